//! The verbs that only take away. The ledger reads an empty `rewrite` as none, so they need their own edit.

use crate::analysis::sweep_diff::Hit;
use crate::policy::vocabulary::Footprint;
use crate::syntax::{Node, Role, Source, Span};

/// Removes the comment that holds the hit, or the statement or prop that starts with it.
pub(super) fn edit(
    footprint: Footprint,
    base: &Source,
    hit: &Hit,
) -> Result<(Span, String), String> {
    let span = base.trimmed(
        hit.span
            .clone()
            .or(base.line_span(hit.line))
            .unwrap_or_default(),
    );
    let node = base.tree().smallest_containing(&span);
    let is_whole = |outer: &Node<'_>| {
        outer.start() == span.start && (outer.is_statement() || outer.role() == Role::Prop)
    };
    let unit = match node.ancestors().find(|outer| outer.role() == Role::Comment) {
        Some(comment) => comment,
        None if footprint == Footprint::Uncomment => {
            return Err("the hit is not in a comment".into());
        }
        None => node
            .ancestors()
            .find(is_whole)
            .ok_or("the hit starts no statement or prop, so it is not plain what goes")?,
    };
    let is_alone = unit.is_statement()
        && unit
            .parent()
            .is_some_and(|block| block.named_children().count() == 1);
    if is_alone && base.language.forbids_empty_blocks() {
        return Err("it is the only statement of its block".into());
    }
    Ok((
        with_its_space(base, base.trimmed(unit.span())),
        String::new(),
    ))
}

/// `span` with its lines if it has them to itself, else with the space on one side.
pub(super) fn with_its_space(source: &Source, span: Span) -> Span {
    let text = source.text();
    let before = text[..span.start].trim_end_matches([' ', '\t']);
    let after = text[span.end..].trim_start_matches([' ', '\t']);
    let starts_line = before.is_empty() || before.ends_with('\n');
    match after
        .strip_prefix("\r\n")
        .or(after.strip_prefix('\n'))
        .or(after.is_empty().then_some(""))
    {
        Some(rest) if starts_line => before.len()..text.len() - rest.len(),
        _ if starts_line => span.start..text.len() - after.len(),
        _ => before.len()..span.end,
    }
}
