//! Which names of fields are also names on the wire or in a database.

use crate::syntax::{Node, Role};

/// An environment variable, a request's field, a decorated field, or a key of an object given to a
/// serialiser or schema.
pub(super) fn is_serialised(name: Node<'_>) -> bool {
    let Some(parent) = name
        .parent()
        .filter(|_| name.kind().contains("property_identifier"))
    else {
        return false;
    };

    parent
        .field("object")
        .or_else(|| destructured_value(name))
        .is_some_and(comes_from_outside)
        || (parent.kind().ends_with("field_definition") && parent.field("decorator").is_some())
        || (parent.role() != Role::Link && is_given_to_serialiser(name))
}

/// The `b` of `const { name } = b`. The pattern is at most two steps up, past a pair or a default.
fn destructured_value(name: Node<'_>) -> Option<Node<'_>> {
    name.ancestors()
        .take(3)
        .find(|node| node.kind() == "object_pattern")?
        .parent()?
        .field("value")
}

/// Whether `object` is the environment, or a part of a request.
fn comes_from_outside(object: Node<'_>) -> bool {
    let request = object
        .text()
        .strip_prefix("req.")
        .or(object.text().strip_prefix("request."));
    object.text().ends_with(".env") || matches!(request, Some("body" | "query" | "params"))
}

/// The arguments are at most four steps up from a key: past its pair, its object and one wrapper, such as an array.
fn is_given_to_serialiser(key: Node<'_>) -> bool {
    let callee = key
        .ancestors()
        .take(5)
        .find(|node| node.kind() == "arguments")
        .and_then(Node::prev_sibling);
    callee.is_some_and(|callee| {
        [".stringify", ".json", ".object", "Schema"]
            .iter()
            .any(|end| callee.text().ends_with(end))
    })
}
