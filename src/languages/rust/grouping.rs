//! Where Rust demands brackets that its grammar does not, and the operators among a macro's arguments.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::languages::common::grouping::{
    Grouping, chain_goes_on, is_in_header, is_tight_operand, operator,
};
use crate::syntax::{Node, Source};

/// These cannot be chained.
const COMPARISONS: [&str; 6] = ["==", "!=", "<", "<=", ">", ">="];

static MACRO_CALL: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"((?:\w+::)*\w+)!([(\[{])").expect("the pattern is valid"));

pub(super) struct Rules;

impl Grouping for Rules {
    fn needs_brackets(&self, node: Node<'_>, parent: Node<'_>) -> bool {
        match node.kind() {
            "assignment_expression" | "yield_expression" => is_tight_operand(node, parent),
            "binary_expression" => {
                COMPARISONS.contains(&operator(node)) && COMPARISONS.contains(&operator(parent))
            }
            // The `<` would open the type's arguments. What follows a type is read as more of it, or refused.
            "type_cast_expression" => {
                (node.field_name() == Some("left") && matches!(operator(parent), "<" | "<<"))
                    || chain_goes_on(node)
            }
            "struct_expression" => is_in_header(node),
            _ => false,
        }
    }

    fn lacks_operators(&self, node: Node<'_>) -> bool {
        super::is_in_macro(node)
    }

    fn with_operators(&self, source: &Source) -> Option<Source> {
        let text = MACRO_CALL.replace_all(source.text(), without_macro);
        (text != source.text()).then(|| Source::new(&source.path, &text))
    }
}

/// `f!(` becomes a call, `f![` an array and `f!{` a block.
fn without_macro(call: &Captures<'_>) -> String {
    let (name, bracket) = (&call[1], &call[2]);
    if bracket == "(" {
        format!("{name}_(")
    } else {
        format!("{bracket} {}", " ".repeat(name.len()))
    }
}
