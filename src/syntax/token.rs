//! A file as a list of tokens, marked with what a formatter may add or drop.

use std::ops::Range;

use super::{Class, Node, Role, Source, Span, Tree};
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
        self.tokens.get(index).map_or("", |token| self.source.slice(&token.span))
    }

    pub fn node(&self, index: usize) -> Node<'a> {
        self.source.tree().node(self.tokens.get(index).map_or(0, |token| token.node))
    }

    /// The tokens that overlap `span`.
    pub fn range(&self, span: &Span) -> Range<usize> {
        let first = self.tokens.partition_point(|token| token.span.end <= span.start);
        first..self.tokens.partition_point(|token| token.span.start < span.end).max(first)
    }

    /// From the first token of `range` to its last. An empty range gives the point where it stands.
    pub fn span(&self, range: &Range<usize>) -> Span {
        let start = self.tokens.get(range.start).map_or(self.source.text().len(), |token| token.span.start);
        start..self.tokens.get(range.clone()).and_then(<[Token]>::last).map_or(start, |token| token.span.end)
    }

    /// The node that is exactly the tokens of `range`, if there is one.
    pub fn node_of(&self, range: &Range<usize>) -> Option<Node<'a>> {
        Some(self.source.tree().smallest_containing(&self.span(range)))
            .filter(|node| self.range(&node.span()) == *range)
    }

    /// The token ranges inside `within` that grouping brackets hold together.
    pub fn groups(&self, within: &Range<usize>) -> Vec<Range<usize>> {
        let around = self.source.tree().smallest_containing(&self.span(within));
        let is_telling =
            |node: &Node<'_>| node.role() == Role::Group && !languages::common::grouping::is_associative(*node);
        let groups = around.descendants().filter(is_telling).map(|group| self.range(&group.span()));
        groups.filter(|group| group.len() > 1 && super::holds(within, group)).collect()
    }

    /// Whether both have the same tokens in the same statements, grouped in the same way.
    pub fn is_same(&self, other: &Self) -> bool {
        let all = 0..self.tokens.len();
        let groups_hold = |a: &Self, b: &Self| a.groups(&all).iter().all(|group| b.node_of(group).is_some());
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

pub(super) fn tokens(source: &Source, part: &Span) -> Vec<Token> {
    let (tree, text, reads_indentation) = (source.tree(), source.text(), source.reads_indentation());
    let mut found: Vec<Token> = Vec::with_capacity(tree.root().after().min(part.len() / 2));
    let mut statement: Option<(usize, u32)> = None;
    // The columns of the enclosing statements, as Python's tokenizer keeps them.
    let mut columns: Vec<usize> = Vec::new();
    let mut covered = part.start;
    let tops = tree.root().children().filter(|top| super::holds(part, &top.span()));
    for node in tops.flat_map(|top| top.walk(|node| !is_atom(node))) {
        if node.is_statement() && !node.parent().is_some_and(languages::is_soft_block) {
            let indent = || text[covered.min(node.start())..node.start()].rsplit_once('\n').map(|(_, own)| own.len());
            if let Some(column) = reads_indentation
                .then(|| indent().or((covered == part.start).then(|| node.start() - covered)))
                .flatten()
            {
                columns.retain(|outer| *outer < column);
                columns.push(column);
            }
            statement = Some((node.start(), 1 + columns.len() as u32));
        }
        if !is_atom(node) || node.span().is_empty() {
            continue;
        }
        // A grammar may hide a token from its tree. Nothing may hide from a comparison.
        if text.as_bytes().get(covered..node.start()).is_some_and(|gap| !gap.trim_ascii_start().is_empty()) {
            push_words(&mut found, text, covered..node.start(), node.id(), Role::Other);
        }
        covered = covered.max(node.end());
        let first = found.len();
        match node.role() {
            Role::Text => push_words(&mut found, text, node.span(), node.id(), Role::Text),
            _ if node.text().trim_start().is_empty() && !in_string(node) => {}
            role => {
                let role = if role == Role::Other && in_string(node) { Role::Str } else { role };
                found.push(Token {
                    span: node.span(),
                    node: node.id(),
                    role,
                    level: 0,
                    after_space: false,
                    soft: is_soft(node),
                });
            }
        }
        if let Some(token) = found.get_mut(first).filter(|token| !token.soft && token.role != Role::Comment) {
            token.level = statement.take().map_or(0, |(_, level)| level);
        }
    }
    push_words(&mut found, text, covered..part.end, 0, Role::Other);
    mark_spaces(tree, &mut found);
    found
}

fn mark_spaces(tree: &Tree, tokens: &mut [Token]) {
    let mut before: Option<Token> = None;
    for token in tokens.iter_mut().filter(|token| !token.soft) {
        if let Some(before) = before.filter(|before| before.span.end < token.span.start) {
            let gap = &tree.text()[before.span.end..token.span.start];
            let is_sign = |token: &Token| {
                tree.node(token.node).is(Class::FlatSign) && "+-*/&|<>=".contains(&tree.text()[token.span.clone()])
            };
            let is_text = before.role == Role::Text && token.role == Role::Text;
            let may_be_rendered =
                || before.role == Role::Text || matches!(&tree.text()[before.span.clone()], ">" | "/>" | "}");
            // JSX drops space that holds a line break, unless it stands between two words.
            token.after_space = if may_be_rendered()
                && tree.smallest_containing(&(before.span.end - 1..token.span.start + 1)).is(Class::RendersSpace)
            {
                is_text || !gap.contains('\n') || !gap.trim().is_empty()
            } else {
                is_sign(&before)
                    && is_sign(token)
                    && !tree.node(token.node).ancestors().any(|outer| outer.role() == Role::Element)
            };
        }
        before = Some(token.clone());
    }
}

fn push_words(found: &mut Vec<Token>, text: &str, span: Span, node: usize, role: Role) {
    let mut at = span.start;
    for piece in text.get(span).unwrap_or_default().split_inclusive(char::is_whitespace) {
        let word = piece.trim_end();
        if !word.is_empty() {
            found.push(Token {
                span: at..at + word.len(),
                node,
                role,
                level: 0,
                after_space: false,
                soft: word == "\\",
            });
        }
        at += piece.len();
    }
}

fn in_string(node: Node<'_>) -> bool {
    node.parent().is_some_and(|parent| parent.role() == Role::Str)
}

/// Whether the node is one token. A string is, unless it holds code.
fn is_atom(node: Node<'_>) -> bool {
    let holds_code = || node.children().any(|child| child.role() == Role::Interpolation);
    match node.role() {
        _ if node.is_leaf() => true,
        Role::Str => !holds_code(),
        Role::Literal | Role::Name => true,
        Role::Interpolation => languages::is_spacer(node),
        _ => in_string(node),
    }
}

fn is_soft(node: Node<'_>) -> bool {
    let Some(parent) = node.parent() else { return false };
    match node.text() {
        _ if matches!(node.role(), Role::Str | Role::Text | Role::Name) || in_string(node) => false,
        "(" | ")" => languages::has_optional_brackets(parent),
        "{" | "}" => languages::is_soft_block(parent),
        "," => is_trailing(node, parent),
        _ => languages::is_spacer(node) || languages::is_soft(node),
    }
}

fn is_trailing(comma: Node<'_>, parent: Node<'_>) -> bool {
    let after = |node: &Node<'_>| node.role() != Role::Comment;
    let next = std::iter::successors(comma.next_sibling(), |node| node.next_sibling()).find(after);
    let closes = match next {
        Some(next) => matches!(next.text(), ")" | "]" | "}" | ">"),
        None => parent.is(Class::OptionalComma),
    };
    let follows_item = comma.prev_sibling().is_some_and(|before| before.is_named());
    closes && follows_item && !(parent.is(Class::Tuple) && parent.children().filter(|c| c.text() == ",").count() == 1)
}
