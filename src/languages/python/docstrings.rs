//! Python's docstrings, which doctest may run.

use crate::syntax::{Node, Part, PartKind, Role, Source};

pub(super) fn parts(source: &Source) -> Part {
    let nodes = source.tree().root().descendants();
    Part::file(source.text(), nodes.filter_map(docstring).collect())
}

fn docstring(owner: Node<'_>) -> Option<Part> {
    let body = match owner.kind() {
        "module" => owner,
        "function_definition" | "class_definition" => owner.field("body")?,
        _ => return None,
    };
    let first = body
        .named_children()
        .find(|node| node.role() != Role::Comment)?;
    let string = first
        .named_children()
        .next()
        .filter(|node| first.kind() == "expression_statement" && node.kind() == "string")?;

    let names: Vec<_> = std::iter::once(owner)
        .chain(owner.ancestors())
        .filter_map(|node| node.field("name"))
        .map(Node::text)
        .collect();
    Some(Part::leaf(
        PartKind::Docs,
        names.join(" in "),
        string.span(),
    ))
}
