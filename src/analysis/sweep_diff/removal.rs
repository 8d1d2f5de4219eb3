//! The verbs that take code away: which statement, list item or comment a match stands for.

use super::site::{Match, MatchSite};
use super::token_diff::TokenDiff;
use crate::languages;
use crate::syntax::{Node, Role, Source, Span, Stream};

/// What went with the match, if anything did: the largest removable thing around it that starts on
/// its line and is gone from head. `is_cited` says whether a line is in the row's evidence.
pub(super) fn unit(
    base: &Stream<'_>,
    diff: &TokenDiff,
    found: &Match,
    comments_only: bool,
    is_cited: &dyn Fn(usize) -> bool,
) -> Option<Span> {
    let source = base.source;
    let site = MatchSite::of(base, found.clone())?;
    let matched = source.tree().smallest_containing(&base.span(&site.tokens));
    let line = source.line_of(matched.start());
    let is_gone = |node: &Node<'_>| {
        let on_line = base.range(&node.span()).take_while(|index| {
            source.line_of(base.tokens[*index].span.start) <= source.line_of(found.span.start)
        });
        !on_line
            .filter(|index| base.tokens[*index].role != Role::Other)
            .any(|index| diff.keeps(index))
    };
    // Lines that the row does not cite go only as the rest of the matched expression or definition.
    let is_accounted = |node: &Node<'_>| {
        let is_defined_here = source.outline().definitions.iter().any(|def| {
            def.span == node.span() && crate::syntax::overlaps(&def.name_span, &found.span)
        });
        let mut others = base.range(&node.span()).filter(|index| {
            !site.tokens.contains(index) && base.tokens[*index].role != Role::Other
        });
        is_defined_here
            || others.all(|index| is_cited(source.line_of(base.tokens[index].span.start)))
    };
    if matched.role() == Role::Comment || comments_only {
        return Some(matched)
            .filter(|node| node.role() == Role::Comment && is_gone(node))
            .map(Node::span);
    }
    let around = matched.ancestors().take_while(|node| {
        node.parent().is_some() && (source.line_of(node.start()) == line || is_accounted(node))
    });
    around
        .filter(|node| is_removable(*node) && is_accounted(node))
        .take_while(is_gone)
        .last()
        .map(Node::span)
}

/// Whether the code around `node` still stands without it.
fn is_removable(node: Node<'_>) -> bool {
    let is_comma = |other: Option<Node<'_>>| other.is_some_and(|other| other.text() == ",");
    let in_list = node.parent().is_some_and(|parent| {
        matches!(parent.role(), Role::Arguments | Role::Element)
            || parent.text().starts_with(['[', '{']) && parent.role() == Role::Other
    });
    let is_marker = languages::is_qualifier(node);
    node.is_statement()
        || node.is_named()
            && (node.role() == Role::Prop
                || in_list
                || is_marker
                || is_comma(node.next_sibling())
                || is_comma(node.prev_sibling()))
}

/// The commas on either side of a removed list item, of which one goes with it.
pub(super) fn separators(source: &Source, unit: &Span) -> impl Iterator<Item = Span> {
    let (before, after) = (
        source.text()[..unit.start].trim_end(),
        source.text()[unit.end..].trim_start(),
    );
    let after_at = source.text().len() - after.len();
    before
        .ends_with(',')
        .then(|| before.len() - 1..before.len())
        .into_iter()
        .chain(after.starts_with(',').then_some(after_at..after_at + 1))
}
