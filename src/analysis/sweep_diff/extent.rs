//! The part of a file that an edit can have to do with, so that a comparison can skip the rest.

use crate::support::text::{common_prefix, common_suffix};
use crate::syntax::{Node, Source, Span};

/// The runs of top-level statements, in base and in head, that hold every difference and each of
/// `sites`, with an equal statement before and after. `None` if a side does not parse.
pub(super) fn of(
    base: &Source,
    head: &Source,
    sites: impl Iterator<Item = Span>,
) -> Option<[Span; 2]> {
    (base.language.is_parsed()
        && [base, head]
            .iter()
            .all(|side| side.tree().errors().is_empty()))
    .then_some(())?;
    let (old, new) = (base.text().as_bytes(), head.text().as_bytes());
    let before = common_prefix(old, new);
    let after = common_suffix(&old[before..], &new[before..]);
    let edited = sites.fold(before..old.len() - after, |all, site| {
        all.start.min(site.start)..all.end.max(site.end)
    });
    let in_head = |at: usize| {
        if at < edited.start {
            at
        } else {
            at + new.len() - old.len()
        }
    };
    // Imports are left out of a comparison, so one cannot mark its end.
    let is_margin = |top: &Node<'_>| {
        let span = in_head(top.start())..in_head(top.end());
        let mut twins = head
            .tree()
            .smallest_containing(&span)
            .ancestors()
            .take_while(|node| node.span() == span);
        top.is_statement()
            && base
                .outline()
                .imports
                .binary_search_by(|import| place(import.statement, *top))
                .is_err()
            && twins
                .any(|twin| twin.parent() == Some(head.tree().root()) && twin.kind() == top.kind())
    };
    let tops: Vec<_> = base.tree().root().children().collect();
    let start = tops
        .iter()
        .filter(|top| top.end() < edited.start)
        .rfind(|top| is_margin(top))
        .map_or(0, |top| top.start());
    let end = tops
        .iter()
        .filter(|top| top.start() > edited.end)
        .find(|top| is_margin(top))
        .map_or(old.len(), |top| top.end());
    Some([start..end, start..end + new.len() - old.len()])
}

/// Whether the node with this id comes before `top`, is a part of it, or comes after.
fn place(id: usize, top: Node<'_>) -> std::cmp::Ordering {
    let after = top.next_sibling().map_or(usize::MAX, Node::id);
    if (top.id()..after).contains(&id) {
        std::cmp::Ordering::Equal
    } else {
        id.cmp(&top.id())
    }
}
