//! Code that expects one of its imports not to resolve, or not until it runs.

use crate::analysis::imports::Reference;
use crate::syntax::{Role, Source};

pub(super) fn is_guarded(source: &Source, reference: &Reference) -> bool {
    let node = source.tree().smallest_containing(&reference.span);
    let lines = [node.statement().unwrap_or(node), node].map(|node| source.line_of(node.start()));
    let is_excused = |line: usize| {
        ends_in_comment(source, line - 1, &["@ts-expect-error", "@ts-ignore"])
            || ends_in_comment(source, line, &["type: ignore", "pyright: ignore"])
    };
    let guards = |outer| {
        source.language.guards_import(
            outer,
            &reference.import.module,
            reference.members.is_empty(),
        )
    };
    node.ancestors().any(guards) || lines.into_iter().any(is_excused)
}

fn ends_in_comment(source: &Source, line: usize, signs: &[&str]) -> bool {
    source
        .line_span(line)
        .map(|span| source.trimmed(span))
        .is_some_and(|span| {
            let last = source
                .tree()
                .smallest_containing(&(span.end.saturating_sub(1)..span.end));
            last.role() == Role::Comment && signs.iter().any(|sign| last.text().contains(sign))
        })
}
