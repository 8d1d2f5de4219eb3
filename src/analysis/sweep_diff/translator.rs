//! A component that starts to call `t('key')` must first get its `t` from a hook. That statement is
//! to the new code what an import is, but it runs, so it is flagged.

use crate::analysis::translations::Message;
use crate::change::hunks;
use crate::finding::Finding;
use crate::place::Place;
use crate::support::text::excerpt;
use crate::syntax::{Node, Source, Span};

/// The statements such as `const { t } = useTranslation();` that head adds to a function which uses a key.
pub(super) fn added(base: &Source, head: &Source) -> Vec<Span> {
    if !head.language.has_component_hooks()
        || Message::hooks_in(head.text()) <= Message::hooks_in(base.text())
    {
        return Vec::new();
    }
    let changed = hunks(base, head);
    let is_new = |statement: &Node<'_>| {
        let hunk = changed
            .iter()
            .find(|hunk| hunk.new.contains(&head.line_of(statement.start())));
        let has_hook = |line| {
            base.line_span(line)
                .is_some_and(|span| Message::hooks_in(base.slice(&span)) > 0)
        };
        hunk.is_some_and(|hunk| !hunk.old.clone().any(has_hook))
    };
    let is_needed = |statement: &Node<'_>| {
        statement.parent().is_some_and(|block| {
            !Message::all(head.text(), statement.end()..block.end()).is_empty()
                && block
                    .named_children()
                    .filter(|other| is_hook(*other))
                    .count()
                    == 1
        })
    };
    head.tree()
        .root()
        .descendants()
        .filter(|node| is_hook(*node))
        .filter(is_new)
        .filter(is_needed)
        .map(Node::span)
        .collect()
}

/// Whether `statement` declares one thing, as the result of a hook that is given only strings.
fn is_hook(statement: Node<'_>) -> bool {
    statement
        .language()
        .declared_call(statement)
        .is_some_and(|function| Message::hooks_in(function) == 1)
}

pub(super) fn flag(head: &Source, span: &Span) -> Finding {
    Finding::flag(
        "translator",
        format!("`{}` is added for the new keys", excerpt(head.slice(span))),
    )
    .at(Place::span(head, span.clone()))
    .help("Check that a hook may be called here.")
}
