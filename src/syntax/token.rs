//! A file as a list of tokens, marked with what a formatter may add or drop.

use std::ops::Range;

use super::tokenizer::tokens;
use super::{Node, Role, Source, Span};
use crate::languages;

#[derive(Clone, Debug)]
pub struct Token {
    pub span: Span,
    /// The id of the node that the token is, or is a piece of.
    pub node: usize,
    pub role: Role,
    /// Zero inside a statement. At its start one, plus its indentation level if that is read.
    pub level: u32,
    /// Whether space that means something comes before it: in rendered text, or between two signs
    /// that would otherwise be one operator.
    pub after_space: bool,
    /// A trailing comma, a grouping bracket or the like: it says nothing that the tree does not.
    pub soft: bool,
}

/// A file's hard tokens: those that no formatter adds or drops.
pub struct Stream<'a> {
    pub source: &'a Source,
    pub tokens: Vec<Token>,
}

impl<'a> Stream<'a> {
    pub fn new(source: &'a Source, keep: impl Fn(&Token) -> bool) -> Self {
        Self::within(source, &(0..source.text().len()), keep)
    }

    /// The tokens of `part` alone, which is all of the file or a run of its top-level statements.
    pub fn within(source: &'a Source, part: &Span, keep: impl Fn(&Token) -> bool) -> Self {
        let mut tokens = tokens(source, part);
        tokens.retain(|token| !token.soft && keep(token));
        Self { source, tokens }
    }

    /// The text of a token; empty past the end.
    pub fn text(&self, index: usize) -> &'a str {
        self.tokens
            .get(index)
            .map_or("", |token| self.source.slice(&token.span))
    }

    pub fn node(&self, index: usize) -> Node<'a> {
        self.source
            .tree()
            .node(self.tokens.get(index).map_or(0, |token| token.node))
    }

    /// The tokens that overlap `span`.
    pub fn range(&self, span: &Span) -> Range<usize> {
        let first = self
            .tokens
            .partition_point(|token| token.span.end <= span.start);
        first
            ..self
                .tokens
                .partition_point(|token| token.span.start < span.end)
                .max(first)
    }

    /// From the first token of `range` to its last. An empty range gives the point where it stands.
    pub fn span(&self, range: &Range<usize>) -> Span {
        let start = self
            .tokens
            .get(range.start)
            .map_or(self.source.text().len(), |token| token.span.start);
        start
            ..self
                .tokens
                .get(range.clone())
                .and_then(<[Token]>::last)
                .map_or(start, |token| token.span.end)
    }

    /// The node that is exactly the tokens of `range`, if there is one.
    pub fn node_of(&self, range: &Range<usize>) -> Option<Node<'a>> {
        Some(self.source.tree().smallest_containing(&self.span(range)))
            .filter(|node| self.range(&node.span()) == *range)
    }

    /// The token ranges inside `within` that grouping brackets hold together.
    pub fn groups(&self, within: &Range<usize>) -> Vec<Range<usize>> {
        let around = self.source.tree().smallest_containing(&self.span(within));
        let is_telling = |node: &Node<'_>| {
            node.role() == Role::Group && !languages::common::grouping::is_associative(*node)
        };
        let groups = around
            .descendants()
            .filter(is_telling)
            .map(|group| self.range(&group.span()));
        groups
            .filter(|group| group.len() > 1 && super::holds(within, group))
            .collect()
    }

    /// Whether both have the same tokens in the same statements, grouped in the same way.
    pub fn is_same(&self, other: &Self) -> bool {
        let all = 0..self.tokens.len();
        let groups_hold = |a: &Self, b: &Self| {
            a.groups(&all)
                .iter()
                .all(|group| b.node_of(group).is_some())
        };
        all.end == other.tokens.len()
            && all.clone().all(|index| {
                let (own, theirs) = (&self.tokens[index], &other.tokens[index]);
                self.text(index) == other.text(index)
                    && (own.level, own.after_space) == (theirs.level, theirs.after_space)
            })
            && groups_hold(self, other)
            && groups_hold(other, self)
    }
}
