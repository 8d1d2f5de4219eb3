//! The functional verbs: a block may be added around or before a hit, if it uses the cited idiom.

use std::collections::BTreeMap;

use super::align::Piece;
use super::inputs::Inputs;
use super::shared;
use super::site::Match;
use crate::finding::Finding;
use crate::place::Place;
use crate::support::text::{excerpt, has_word};
use crate::syntax::{Role, Source, Span, Stream, holds};

/// Where a block may be added for one match: the function around it, or else its statement.
pub(super) struct Window {
    pub span: Span,
    pub found: Match,
}

impl Window {
    pub fn new(base: &Source, found: &Match) -> Self {
        let node = base.tree().smallest_containing(&found.span);
        let function = node
            .ancestors()
            .find(|outer| outer.role() == Role::Function)
            .unwrap_or(node);
        Self {
            span: function.statement().unwrap_or(function).span(),
            found: found.clone(),
        }
    }

    /// Whether `piece` only inserts tokens, in or next to the window.
    pub fn takes(&self, base: &Stream<'_>, piece: &Piece) -> bool {
        let tokens = base.range(&self.span);
        piece.old.is_empty() && (tokens.start..=tokens.end).contains(&piece.old.start)
    }
}

/// Every statement that is added whole, and all that is added around existing code, must use the idiom.
pub(super) fn judge(
    inputs: &Inputs<'_>,
    row: usize,
    head: &Stream<'_>,
    inserted: &[&Piece],
) -> Vec<Finding> {
    let row = &inputs.claim.rows[row];
    let idiom = shared::names(row, "idiom_cited", &inputs.change.base)
        .map(|cited| cited.names)
        .unwrap_or_default();
    // A diff may cut an insertion a few tokens late, so a statement counts as added by its own tokens.
    let is_inserted = |index: usize| inserted.iter().any(|piece| piece.new.contains(&index));
    let mut blocks = BTreeMap::<Option<usize>, Span>::new();
    let mut wrapping = String::new();
    for index in inserted
        .iter()
        .flat_map(|piece| piece.new.clone())
        .filter(|index| head.tokens[*index].role != Role::Comment)
    {
        let is_added = |statement: &crate::syntax::Node<'_>| {
            let tokens = head.range(&statement.span());
            tokens.clone().filter(|index| is_inserted(*index)).count() * 4 >= tokens.len() * 3
        };
        let whole = head
            .node(index)
            .ancestors()
            .filter(|outer| outer.is_statement())
            .take_while(is_added)
            .last();
        blocks
            .entry(whole.map(|statement| statement.id()))
            .or_insert(whole.map_or(head.tokens[index].span.clone(), |statement| {
                statement.span()
            }));
        if whole.is_none() {
            wrapping.extend([head.text(index), " "]);
        }
    }
    let whole: Vec<_> = blocks
        .iter()
        .filter(|(id, _)| id.is_some())
        .map(|(_, span)| span.clone())
        .collect();
    let uses_idiom = |text: &str| idiom.iter().any(|name| has_word(text, name));
    let is_sound = |id: &Option<usize>, span: &Span| match id {
        Some(_) => {
            uses_idiom(head.source.slice(span))
                || whole
                    .iter()
                    .any(|outer| outer != span && holds(outer, span))
        }
        None => {
            uses_idiom(&wrapping) || !wrapping.contains(char::is_alphanumeric) && !whole.is_empty()
        }
    };
    let finding = |span: &Span| {
        let cited = row
            .terms
            .text("idiom_cited")
            .map_or("the row cites no idiom".to_owned(), |cited| {
                format!("does not use the idiom at {}", excerpt(cited))
            });
        let detail = format!(
            "code is added at `{}`, and {cited}",
            excerpt(head.source.slice(span))
        );
        Finding::fail("idiom", detail)
            .at(Place::span(head.source, span.clone()))
            .row(&row.id)
            .help("Add only the declared idiom, and cite it in `idiom_cited` as path:line.")
    };
    let findings: Vec<_> = blocks
        .iter()
        .filter(|(id, span)| !is_sound(id, span))
        .map(|(_, span)| finding(span))
        .collect();
    if findings.is_empty() {
        beyond_the_idiom(head, inserted, &idiom)
            .map(|finding| finding.row(&row.id))
            .into_iter()
            .collect()
    } else {
        findings
    }
}

/// Flags a call of something else, or an alternative that may bypass the idiom, in the added code.
fn beyond_the_idiom(head: &Stream<'_>, inserted: &[&Piece], idiom: &[String]) -> Option<Finding> {
    let is_extra = |index: &usize| {
        let text = head.text(*index);
        let is_call = head.tokens[*index].role == Role::Name && head.text(index + 1) == "(";
        // A capital marks the error that a gate raises.
        matches!(text, "||" | "or")
            || (is_call
                && !text.starts_with(char::is_uppercase)
                && !idiom.iter().any(|name| name == text))
    };
    let index = inserted
        .iter()
        .flat_map(|piece| piece.new.clone())
        .find(is_extra)?;
    let finding = Finding::flag(
        "beyond-idiom",
        format!(
            "the added code has `{}` beside the cited idiom",
            head.text(index)
        ),
    );
    Some(
        finding
            .at(Place::span(head.source, head.tokens[index].span.clone()))
            .help("Check that it only guards the action."),
    )
}
