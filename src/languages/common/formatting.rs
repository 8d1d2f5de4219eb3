//! What a formatter may add, drop or move without changing the code.

use crate::languages::rust;
use crate::syntax::{Node, Role};

/// Whether a formatter may re-indent the blocks inside this statement when its first line grows.
pub fn blocks_are_values(statement: Node<'_>) -> bool {
    statement.kind() == "let_declaration"
}

/// Braces that a formatter adds and drops around a single expression.
pub fn is_soft_block(node: Node<'_>) -> bool {
    node.role() == Role::Block && rust::is_soft_block(node)
}

/// Whether the round brackets of `node` only group. Around an optional chain they also end it.
pub(crate) fn has_optional_brackets(node: Node<'_>) -> bool {
    let ends_chain = || {
        node.parent().is_some_and(|outer| outer.role() == Role::Link)
            && node.unwrapped().role() == Role::Link
            && node.text().contains("?.")
    };
    node.kind() == "with_clause"
        || (node.role() == Role::Group && node.named_children().next().is_some() && !ends_chain())
}

/// Whether space directly inside `node` can reach the page.
pub(crate) fn renders_space(node: Node<'_>) -> bool {
    matches!(node.kind(), "jsx_element" | "jsx_text")
}

/// `{" "}`, which a formatter writes where a space meets a line break.
pub(crate) fn is_spacer(node: Node<'_>) -> bool {
    node.kind() == "jsx_expression" && matches!(node.text(), "{\" \"}" | "{' '}")
}

/// Other tokens that a formatter adds and drops: a line continuation, the first bar of a union.
pub(crate) fn is_soft(node: Node<'_>) -> bool {
    node.kind() == "line_continuation"
        || (node.text() == "|"
            && node.prev_sibling().is_none()
            && node.next_sibling().is_some_and(|first| !first.text().starts_with('|'))
            && node.parent().is_some_and(|p| p.kind() == "union_type"))
}

/// Whether a comma at the very end of this node is optional.
pub(crate) fn comma_ends(node: Node<'_>) -> bool {
    matches!(node.kind(), "match_arm" | "where_clause")
}

/// Whether a lone comma here is what makes a tuple.
pub(crate) fn comma_makes_tuple(node: Node<'_>) -> bool {
    node.kind().starts_with("tuple") || node.kind() == "subscript"
}
