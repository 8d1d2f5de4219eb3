//! The white space between tokens, which may change only where a formatter follows an edit.

use std::ops::Range;

use super::align::{Piece, PieceKind};
use super::comparison::MAX_STRAYS;
use crate::languages;
use crate::syntax::{Node, Role, Source, Span, Stream, holds, is_prose, overlaps};

/// Where an edit lets the layout change.
pub(super) struct Zone {
    /// The statement, which may be re-wrapped.
    statement: Span,
    /// Its bodies, which may not.
    bodies: Vec<Span>,
    /// The lines around it in its block, which may be re-aligned.
    neighbours: Span,
}

impl Zone {
    /// A span in which any layout goes.
    pub fn whole(span: Span) -> Self {
        Self {
            neighbours: span.clone(),
            statement: span,
            bodies: Vec::new(),
        }
    }

    /// The zone of an edit at `span`.
    pub fn around(source: &Source, span: &Span) -> Self {
        let is_one_line =
            |node: Node<'_>| source.line_of(node.start()) == source.line_of(node.end());
        // A block on one line is part of its statement's layout: a formatter opens it when it grows.
        let stands_alone = |node: &Node<'_>| {
            let block = node
                .ancestors()
                .skip(1)
                .take_while(|outer| outer.role() == Role::Block)
                .last();
            let is_inline = block.is_some_and(|block| {
                block.parent().is_some() && is_one_line(block) && block.text().starts_with('{')
            });
            (node.is_statement() && !is_inline && !block.is_some_and(languages::is_soft_block))
                || languages::is_page_element(*node)
        };
        let Some(statement) = source
            .tree()
            .smallest_containing(span)
            .ancestors()
            .find(stands_alone)
        else {
            return Self {
                neighbours: paragraph(source, span),
                ..Self::whole(span.clone())
            };
        };
        let neighbours = paragraph(source, &statement.span());
        if is_prose(&source.path) {
            return Self::whole(neighbours);
        }
        let in_header = |node: Node<'_>| {
            !matches!(node.role(), Role::Block | Role::Link | Role::Element)
                && !languages::blocks_are_values(node)
        };
        let is_body = |node: &Node<'_>| {
            node.role() == Role::Block && !is_one_line(*node) && !overlaps(&node.span(), span)
        };
        let block = statement.parent().unwrap_or(statement);
        Self {
            statement: statement.span(),
            bodies: statement
                .walk(in_header)
                .filter(is_body)
                .map(Node::span)
                .collect(),
            neighbours: neighbours.start.max(block.start())
                ..neighbours.end.min(
                    source
                        .line_span(source.line_of(block.end()))
                        .map_or(block.end(), |line| line.end.max(block.end())),
                ),
        }
    }

    pub fn statement(&self) -> &Span {
        &self.statement
    }

    fn allows(&self, gap: &Span, old: &str, new: &str) -> bool {
        let is_padding =
            |text: &str| !text.is_empty() && text.chars().all(|c| c == ' ' || c == '\t');
        // A closing bracket or trailing comma that the formatter moves can lie in the gap after the statement.
        let after_soft = |text: &'_ str| text[text.trim_end().len()..].to_owned();
        let before_soft = |text: &'_ str| text[..text.len() - text.trim_start().len()].to_owned();
        let touches = |at: usize| (self.statement.start..=self.statement.end).contains(&at);
        match (touches(gap.start), touches(gap.end)) {
            (true, true) => !self.bodies.iter().any(|body| holds(body, gap)),
            (true, false) if after_soft(old) == after_soft(new) => true,
            (false, true) if before_soft(old) == before_soft(new) => true,
            _ => holds(&self.neighbours, gap) && is_padding(old) && is_padding(new),
        }
    }
}

/// The lines around `span`, up to a blank one on either side.
fn paragraph(source: &Source, span: &Span) -> Span {
    /// Alignment never reaches further than this.
    const MAX_LINES: usize = 200;
    let filled = |line: usize| {
        source
            .line_span(line)
            .filter(|line| source.slice(line).chars().any(|c| !c.is_whitespace()))
    };
    let first = (1..=source.line_of(span.start))
        .rev()
        .take(MAX_LINES)
        .map_while(filled)
        .last();
    let last = (source.line_of(span.end)..)
        .take(MAX_LINES)
        .map_while(filled)
        .last();
    first.map_or(span.start, |line| line.start)
        ..last.map_or(span.end, |line| line.end.max(span.end))
}

/// The text before token `index`, or after the last one.
fn gap(stream: &Stream<'_>, index: usize) -> Span {
    let start = index
        .checked_sub(1)
        .map_or(0, |before| stream.tokens[before].span.end);
    start
        ..stream
            .tokens
            .get(index)
            .map_or(stream.source.text().len(), |token| token.span.start)
            .max(start)
}

/// The gaps of head whose layout changed with no edit to account for it.
///
/// `excused` holds, for base and for head, spans that were taken out of the comparison.
pub(super) fn churn(
    base: &Stream<'_>,
    head: &Stream<'_>,
    pieces: &[Piece],
    zones: &[Zone],
    excused: [&[Span]; 2],
) -> Vec<Span> {
    let is_sound = |piece: &Piece| {
        !matches!(piece.kind, PieceKind::Stray | PieceKind::Regrouped)
            && !piece.old.is_empty()
            && !piece.new.is_empty()
    };
    let mut gaps: Vec<(usize, usize)> = Vec::new();
    let mut after_sound = true;
    for piece in pieces {
        let inner: Range<usize> = if piece.kind == PieceKind::Same {
            1..piece.old.len()
        } else {
            0..0
        };
        gaps.extend((after_sound && is_sound(piece)).then_some((piece.old.start, piece.new.start)));
        gaps.extend(inner.map(|n| (piece.old.start + n, piece.new.start + n)));
        after_sound = is_sound(piece);
    }
    gaps.extend(after_sound.then_some((base.tokens.len(), head.tokens.len())));
    let is_churn = |(old, new): &(Span, Span)| {
        let (old_text, new_text) = (base.source.slice(old), head.source.slice(new));
        let is_excused = || {
            excused.iter().zip([old, new]).any(|(spans, gap)| {
                spans
                    .iter()
                    .any(|span| span.start <= gap.end && gap.start <= span.end)
            })
        };
        old_text != new_text
            && !is_excused()
            && !zones
                .iter()
                .any(|zone| zone.allows(old, old_text, new_text))
    };
    gaps.into_iter()
        .map(|(i, j)| (gap(base, i), gap(head, j)))
        .filter(is_churn)
        .take(MAX_STRAYS)
        .map(|(old, new)| first_difference(base.source.slice(&old), head.source, new))
        .collect()
}

/// The end of `new` from the line where it first differs from `old`.
fn first_difference(old: &str, head: &Source, new: Span) -> Span {
    let common = old
        .chars()
        .zip(head.slice(&new).chars())
        .take_while(|(a, b)| a == b)
        .map(|(c, _)| c.len_utf8())
        .sum::<usize>();
    let line = head
        .line_span(head.line_of(new.start + common))
        .unwrap_or(new.clone());
    let span = line.start.max(new.start)..line.end.min(new.end);
    if span.start < span.end { span } else { line }
}
