//! JavaScript as code that runs in a page.

use crate::languages::only_types;
use crate::languages::styles::PageCode;
use crate::syntax::{Node, Role, Span};

pub(super) struct Scripts;

impl PageCode for Scripts {
    fn is_operand(&self, node: Node<'_>) -> bool {
        // The text of a string is two levels below the operator that takes the string.
        node.ancestors()
            .take(3)
            .any(|outer| matches!(outer.kind(), "binary_expression" | "unary_expression"))
    }

    fn label<'a>(&self, node: Node<'a>) -> Option<Node<'a>> {
        node.field("name").or(node.field("left"))
    }

    fn trace_evaluation(&self, node: Node<'_>, marker: &str) -> Option<Vec<(Span, String)>> {
        let mut within = node
            .ancestors()
            .take_while(|node| !matches!(node.role(), Role::Block | Role::Function));
        let expression = within.find(|node| can_follow_comma(*node))?;

        let starts_statement = expression
            .statement()
            .is_some_and(|statement| statement.start() == expression.start());
        let (open, close) = match expression.parent()?.role() {
            Role::Element | Role::Prop => ("{(", ")}"),
            // A bracket at the start of a line would call the line above it.
            _ if starts_statement => ("", ""),
            _ => ("(", ")"),
        };

        let Span { start, end } = expression.span();
        let set = format!("{open}Reflect.set(globalThis, '{marker}', 1), ");
        Some(vec![(start..start, set), (end..end, close.to_owned())])
    }
}

/// Whether `node` is a whole expression that is read, so that `(other, node)` can take its place.
fn can_follow_comma(node: Node<'_>) -> bool {
    let is_passed = node.parent().is_some_and(|parent| {
        matches!(parent.role(), Role::Arguments | Role::Interpolation)
            || node.field_name() == Some("value")
    });
    let is_whole =
        matches!(node.role(), Role::Link | Role::Element) && node.field_name() != Some("left");
    let chain_goes_on = node
        .parent()
        .is_some_and(|parent| parent.role() == Role::Link && parent.start() == node.start());
    (is_whole || (is_passed && node.role() == Role::Name)) && !chain_goes_on && !only_types(node)
}
