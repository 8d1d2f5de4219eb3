//! Where JavaScript and TypeScript demand brackets, or a semicolon, that their grammars do not.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::languages::common::grouping::{
    Grouping, chain_goes_on, has_optional_link, is_tight_operand, operator,
};
use crate::syntax::{Node, Role, Source};

/// The script grammars take `await (a).b` for a call of a function named `await`.
static AWAITED_BRACKET: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(\bfor\s+|\.)?\bawait(\s*[(\[{])").expect("the pattern is valid")
});

pub(in crate::languages) struct Rules;

impl Grouping for Rules {
    fn needs_brackets(&self, node: Node<'_>, parent: Node<'_>) -> bool {
        match node.kind() {
            "assignment_expression"
            | "augmented_assignment_expression"
            | "arrow_function"
            | "yield_expression" => is_tight_operand(node, parent),
            // What follows a type is read as more of it.
            "as_expression" | "satisfies_expression" => {
                chain_goes_on(node) || parent.kind() == "non_null_expression"
            }
            _ if node.field_name() == Some("constructor") => {
                node.role() == Role::Operator || has_optional_link(node)
            }
            "unary_expression" | "await_expression" => {
                node.field_name() == Some("left") && operator(parent) == "**"
            }
            "update_expression" => chain_goes_on(node),
            // In `new A.b` the member belongs to the class's name.
            "new_expression" => chain_goes_on(node) && node.field("arguments").is_none(),
            "binary_expression" => {
                matches!(
                    (operator(node), operator(parent)),
                    ("??", "&&" | "||") | ("&&" | "||", "??")
                )
            }
            // There these would be read as a block and as a declaration.
            "object" => starts(node, &["expression_statement", "arrow_function"]),
            "function_expression" | "class" => starts(node, &["expression_statement"]),
            _ => false,
        }
    }

    fn with_operators(&self, source: &Source) -> Option<Source> {
        let text = AWAITED_BRACKET.replace_all(source.text(), without_await);
        (text != source.text()).then(|| Source::new(&source.path, &text))
    }

    fn has_optional_semicolon(&self, _statement: Node<'_>) -> bool {
        true
    }

    fn follows_open_statement(&self, source: &Source, statement: Node<'_>) -> bool {
        follows_open_statement(source, statement, &source.path)
    }
}

/// Reads the expressions that were painted from a template or a stylesheet.
pub(in crate::languages) fn read_expressions(text: &str) -> Source {
    Source::new(
        "expressions.ts",
        &AWAITED_BRACKET.replace_all(text, without_await),
    )
}

/// Whether the statement above takes `(x)` for its arguments, in the grammar that `path` names.
pub(in crate::languages) fn follows_open_statement(
    source: &Source,
    statement: Node<'_>,
    path: &str,
) -> bool {
    let mut earlier = std::iter::successors(statement.prev_sibling(), |node| node.prev_sibling());
    let Some(above) = earlier.find(|node| node.is_statement()) else {
        return false;
    };

    let both = Source::new(
        path,
        &format!("{}(x)", source.slice(&(above.start()..statement.start()))),
    );
    both.tree().errors().is_empty() && both.tree().root().named_children().count() == 1
}

/// Whether `node` is the first thing in a statement or a body of one of these kinds.
fn starts(node: Node<'_>, kinds: &[&str]) -> bool {
    let led = node
        .ancestors()
        .take_while(|outer| outer.start() == node.start());
    led.filter_map(Node::parent)
        .any(|outer| kinds.contains(&outer.kind()))
}

/// `void` binds as `await` does, and is never a name.
fn without_await(found: &Captures<'_>) -> String {
    if found.get(1).is_some() {
        found[0].to_owned()
    } else {
        format!("void {}", &found[2])
    }
}
