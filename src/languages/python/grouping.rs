//! Where Python demands brackets that its grammar does not.

use crate::languages::common::grouping::Grouping;
use crate::syntax::{Node, Role};

pub(super) struct Rules;

impl Grouping for Rules {
    fn needs_brackets(&self, node: Node<'_>, parent: Node<'_>) -> bool {
        precedence(node) < lowest_allowed(node, parent) || breaks_line(node)
    }
}

/// How tightly an expression binds, loosest first. The grammar takes a looser one as the last operand of a tighter.
#[derive(PartialEq, PartialOrd)]
enum Precedence {
    Yield,
    Walrus,
    Conditional,
    Logical,
    Arithmetic,
    Atom,
}

fn precedence(node: Node<'_>) -> Precedence {
    match node.kind() {
        _ if !node.is_named() => Precedence::Atom,
        "yield" => Precedence::Yield,
        "named_expression" => Precedence::Walrus,
        "lambda" | "conditional_expression" => Precedence::Conditional,
        "boolean_operator" | "not_operator" | "comparison_operator" => Precedence::Logical,
        "binary_operator" | "unary_operator" | "await" => Precedence::Arithmetic,
        _ => Precedence::Atom,
    }
}

/// The lowest precedence that may stand where `node` does.
fn lowest_allowed(node: Node<'_>, parent: Node<'_>) -> Precedence {
    let outer = parent.parent().map_or("", Node::kind);
    match parent.kind() {
        "await" => Precedence::Atom,
        "binary_operator" | "unary_operator" | "comparison_operator" => Precedence::Arithmetic,
        "dictionary_splat" | "list_splat" if outer != "argument_list" => Precedence::Arithmetic,
        "boolean_operator" | "not_operator" | "for_in_clause" => Precedence::Logical,
        "if_clause" if outer != "case_clause" => Precedence::Logical,
        "conditional_expression" if node.end() < parent.end() => Precedence::Logical,
        "conditional_expression" | "lambda" | "keyword_argument" | "pair" | "return_statement" => {
            Precedence::Conditional
        }
        "dictionary_splat" | "list_splat" | "assert_statement" => Precedence::Conditional,
        "assignment" | "augmented_assignment" if node.kind() != "yield" => Precedence::Conditional,
        "argument_list" | "list" | "subscript" => Precedence::Walrus,
        _ => Precedence::Yield,
    }
}

/// Whether an expression goes on in the next line, with no bracket open.
fn breaks_line(node: Node<'_>) -> bool {
    if !matches!(node.role(), Role::Operator | Role::Link) && node.kind() != "concatenated_string" {
        return false;
    }
    let Some(statement) = node.statement().filter(|_| node.text().contains('\n')) else {
        return false;
    };

    let is_token = |inner: &Node<'_>| inner.is_leaf() || inner.role() == Role::Str;
    let tokens = statement.walk(|inner| !is_token(&inner)).filter(is_token);
    let (mut depth, mut end) = (0_usize, node.start());
    for token in tokens.take_while(|token| token.start() < node.end()) {
        let gap = node
            .text()
            .get(end.saturating_sub(node.start())..token.start().saturating_sub(node.start()));
        if depth == 0 && gap.is_some_and(|gap| gap.contains('\n') && !gap.contains('\\')) {
            return true;
        }
        match token.text() {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth = depth.saturating_sub(1),
            _ => {}
        }
        end = token.end();
    }
    false
}
