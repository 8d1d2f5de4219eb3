//! Finds the fewest brackets with which each of some spans is read as one expression.

use crate::languages::common::grouping;
use crate::syntax::{Node, Role, Source, Span, holds, splice};

/// A span that is meant as one expression.
pub(super) struct Expression {
    pub span: Span,
    pub origin: Origin,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    /// It was one node of the source. If it is an optional chain, that may have ended with it.
    Captured { ended_chain: bool },
    /// The rewrite put it together, and may mean a list of arguments.
    Written,
    /// It was the name of a call's function. A prefix that it gains is for the call: `await load(a)`.
    Callee,
}

/// The spans of `text` to put in brackets. `path` gives its language.
pub(super) fn brackets(path: &str, text: &str, mut expressions: Vec<Expression>) -> Vec<Span> {
    for Expression { span, .. } in &mut expressions {
        let start = span.end - text[span.clone()].trim_start().len();
        *span = start..start + text[span.clone()].trim().len();
    }
    // Inner ones first, since their brackets may be all that an outer one lacks.
    expressions.retain(|expression| !expression.span.is_empty());
    expressions.sort_by_key(|expression| (expression.span.len(), expression.span.start));
    expressions.dedup_by_key(|expression| expression.span.clone());

    let mut reading = Reading::new(path, text, Vec::new());
    let mut refused: Vec<Expression> = Vec::new();
    while let Some(index) = expressions
        .iter()
        .position(|expression| !reading.keeps_whole(expression))
    {
        let expression = &expressions[index];
        let span = expression.span.clone();
        let tried = Reading::new(
            path,
            text,
            [&reading.brackets[..], std::slice::from_ref(&span)].concat(),
        );
        if reading.is_meant_to_join(expression) || !tried.improves_on(&reading, expression) {
            refused.push(expressions.remove(index));
            continue;
        }

        // What the parser refused inside the new pair, it may take now.
        expressions.splice(
            0..0,
            refused.extract_if(.., |inner| holds(&span, &inner.span)),
        );
        reading = tried;
    }

    // An outer pair may have made an inner one needless.
    for span in reading.brackets.clone().into_iter().rev().skip(1) {
        let others = reading
            .brackets
            .iter()
            .filter(|other| **other != span)
            .cloned()
            .collect();
        let tried = Reading::new(path, text, others);
        if tried.errors() <= reading.errors()
            && expressions
                .iter()
                .all(|expression| tried.keeps_whole(expression))
        {
            reading = tried;
        }
    }

    let is_needed = |span: &&Span| !reading.group(span).is_some_and(grouping::is_associative);
    reading.brackets.iter().filter(is_needed).cloned().collect()
}

/// Each bracket with its offset, in order.
pub(super) fn signs(brackets: &[Span]) -> Vec<(usize, &'static str)> {
    let mut signs: Vec<_> = brackets
        .iter()
        .flat_map(|span| [(span.start, "("), (span.end, ")")])
        .collect();
    signs.sort_by_key(|(at, sign)| (*at, *sign == "("));
    signs
}

/// The text with some brackets, as the parser reads it. Spans are those of the text without them.
struct Reading {
    code: Source,
    brackets: Vec<Span>,
}

impl Reading {
    fn new(path: &str, text: &str, brackets: Vec<Span>) -> Self {
        let (text, _) = splice(
            text,
            signs(&brackets)
                .into_iter()
                .map(|(at, sign)| (at..at, sign)),
        );
        let source = Source::new(path, &text);
        Self {
            code: source
                .language
                .grouping()
                .with_operators(&source)
                .unwrap_or(source),
            brackets,
        }
    }

    fn errors(&self) -> usize {
        self.code.tree().errors().len()
    }

    fn has_error_in(&self, node: Node<'_>) -> bool {
        self.code
            .tree()
            .errors()
            .iter()
            .any(|error| holds(&node.span(), error))
    }

    /// To recover from `-not a`, the parser drops the sign and keeps the operand.
    fn follows_error(&self, node: Node<'_>) -> bool {
        let end_before = self.code.text()[..node.start()].trim_end().len();
        self.code
            .tree()
            .errors()
            .iter()
            .any(|error| error.end == end_before)
    }

    /// Where `span` now is, with its own brackets and those inside it.
    fn moved(&self, span: &Span) -> Span {
        let (inner, outer): (Vec<_>, Vec<_>) =
            self.brackets.iter().partition(|pair| holds(span, pair));
        let opened = outer.iter().filter(|pair| pair.start <= span.start).count();
        let closed = outer.iter().filter(|pair| pair.end <= span.start).count();

        let start = span.start + opened + closed;
        start..start + span.len() + 2 * inner.len()
    }

    /// The node that is all of `span`.
    fn node(&self, span: &Span) -> Option<Node<'_>> {
        let span = self.moved(span);
        Some(self.code.tree().smallest_containing(&span)).filter(|node| node.span() == span)
    }

    fn group(&self, span: &Span) -> Option<Node<'_>> {
        self.node(span).filter(|node| node.role() == Role::Group)
    }

    fn keeps_whole(&self, expression: &Expression) -> bool {
        if self.brackets.contains(&expression.span) {
            return true;
        }
        let Some(node) = self.node(&expression.span) else {
            return false;
        };

        // After an arrow, an object is read as a block.
        let may_be_misread =
            node.role() == Role::Block || self.has_error_in(node) || self.follows_error(node);
        let lengthens_chain = expression.origin == Origin::Captured { ended_chain: true }
            && grouping::lengthens_optional_chain(node);
        !may_be_misread
            && !lengthens_chain
            && !grouping::is_invalid_without_brackets(self.code.language, node)
    }

    fn is_meant_to_join(&self, expression: &Expression) -> bool {
        grouping::completes_construction(&self.code, &self.moved(&expression.span))
    }

    /// Whether the brackets that this reading has around `expression` group it, and break nothing.
    fn improves_on(&self, before: &Self, expression: &Expression) -> bool {
        let Some(group) = self.group(&expression.span) else {
            return false;
        };
        let Some(inner) = group.named_children().next() else {
            return false;
        };
        if self.has_error_in(group)
            || self.errors() > before.errors()
            || inner.role() == Role::Block
        {
            return false;
        }

        let has_comma = |node: Node<'_>| node.children().any(|child| child.text() == ",");
        let is_list = has_comma(group) || (inner.role() == Role::Operator && has_comma(inner));
        match expression.origin {
            Origin::Captured { .. } => true,
            Origin::Written => !is_list,
            Origin::Callee => !is_list && !grouping::is_prefixed(inner),
        }
    }
}
