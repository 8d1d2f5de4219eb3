//! Copies tree-sitter's tree into our flat one.

use tree_sitter::TreeCursor;

use super::builder::Builder;
use super::grammar::Grammar;
use super::lexical::{self, Lexeme};
use super::{Class, Role, Span};
use crate::support::limits::LIMITS;

/// Copies the children of the root, moved by `offset`.
pub(super) fn flatten(
    builder: &mut Builder,
    grammar: &'static Grammar,
    syntax: &tree_sitter::Tree,
    offset: usize,
) {
    let Some(mut walk) = Walk::below_root(syntax) else {
        return report_unlocated_error(builder, syntax, offset);
    };
    let (text, max_depth) = (builder.text(), LIMITS.parse_depth);
    let has_errors = syntax.root_node().has_error();
    let mut is_error_located = false;

    loop {
        let node = walk.cursor.node();
        let (kind, span) = (grammar.kind(node), span_of(node, offset));
        if has_errors && (node.is_error() || node.is_missing()) {
            builder.error(span.clone());
            is_error_located = true;
        }

        if kind.is(Class::MacroBody) {
            // A macro's arguments have no grammar, but calls inside them are still calls.
            lexical::arguments(builder, &leaves(grammar, node, offset));
        } else {
            let is_comment = kind.role == Role::Comment;
            builder.open_field(kind, span.start, grammar.field(&walk.cursor));

            if !is_comment
                && walk.open.len() < max_depth
                && walk.enter(node.child_count(), span.end)
            {
                continue;
            }
            builder.close(if is_comment {
                trimmed_end(&text, span)
            } else {
                span.end
            });
        }

        if !walk.advance(builder) {
            break;
        }
    }

    if !is_error_located {
        report_unlocated_error(builder, syntax, offset);
    }
}

/// A walk that counts siblings itself. Asking the cursor for a child or a sibling that is not there costs as much as
/// finding one.
struct Walk<'a> {
    cursor: TreeCursor<'a>,
    /// How many siblings follow the current node.
    siblings: u32,
    /// The end of each open node, and how many siblings follow it.
    open: Vec<(usize, u32)>,
}

impl<'a> Walk<'a> {
    /// Starts at the root's first child, if it has one.
    fn below_root(syntax: &'a tree_sitter::Tree) -> Option<Self> {
        let mut cursor = syntax.walk();
        let siblings = syntax.root_node().child_count().checked_sub(1)?;
        cursor.goto_first_child().then(|| Self {
            cursor,
            siblings,
            open: Vec::new(),
        })
    }

    /// Moves to the first of the current node's `children`, if there is one.
    fn enter(&mut self, children: u32, end: usize) -> bool {
        if children == 0 || !self.cursor.goto_first_child() {
            return false;
        }
        self.open.push((end, self.siblings));
        self.siblings = children - 1;
        true
    }

    /// Moves to the next node that is not below this one, and closes those that it leaves. False at the end.
    fn advance(&mut self, builder: &mut Builder) -> bool {
        while self.siblings == 0 || !self.cursor.goto_next_sibling() {
            let Some((end, siblings)) = self.open.pop() else {
                return false;
            };
            builder.close(end);
            self.siblings = siblings;
            if !self.cursor.goto_parent() {
                return false;
            }
        }
        self.siblings -= 1;
        true
    }
}

pub(super) fn span_of(node: tree_sitter::Node<'_>, offset: usize) -> Span {
    node.start_byte() + offset..node.end_byte() + offset
}

/// Some grammars count the line ending as part of a line comment.
pub(super) fn trimmed_end(text: &str, comment: Span) -> usize {
    comment.start
        + text
            .get(comment)
            .map_or(0, |comment| comment.trim_end().len())
}

/// An error that is in no node of the walk is blamed on the whole text.
pub(super) fn report_unlocated_error(
    builder: &mut Builder,
    syntax: &tree_sitter::Tree,
    offset: usize,
) {
    if syntax.root_node().has_error() {
        builder.error(span_of(syntax.root_node(), offset));
    }
}

/// The tokens under `root`, each string and comment as one.
fn leaves(grammar: &'static Grammar, root: tree_sitter::Node<'_>, offset: usize) -> Vec<Lexeme> {
    let mut found = Vec::new();
    let mut cursor = root.walk();
    loop {
        let node = cursor.node();
        let kind = grammar.kind(node);
        if matches!(kind.role, Role::Str | Role::Literal | Role::Comment)
            || !cursor.goto_first_child()
        {
            found.push(Lexeme {
                kind,
                span: span_of(node, offset),
            });
            while !cursor.goto_next_sibling() {
                if !cursor.goto_parent() {
                    return found;
                }
            }
        }
    }
}
