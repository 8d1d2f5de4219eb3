//! What a Rust file imports and defines.

use super::attributes;
use crate::support::sort;
use crate::syntax::unit::Naming;
use crate::syntax::{Definition, Import, Imported, Node, UnitKind};

pub(super) fn imports(statement: Node<'_>, found: &mut Vec<Import>) {
    let Some(argument) = statement
        .field("argument")
        .filter(|_| statement.kind() == "use_declaration")
    else {
        return;
    };
    let first = found.len();

    // Each part of the tree that is still to be read, with the path that leads to it.
    let mut pending = vec![(Vec::new(), argument)];
    while let Some((mut path, node)) = pending.pop() {
        if let Some(list) = node
            .field("list")
            .or((node.kind() == "use_list").then_some(node))
        {
            path.extend(node.field("path").into_iter().flat_map(segments));
            pending.extend(list.named_children().map(|part| (path.clone(), part)));
        } else {
            found.extend(use_entry(path, node, statement));
        }
    }

    sort::by_key(&mut found[first..], |import| import.span.start);
}

/// The import that a leaf of a `use` tree makes, under the `path` of the lists around it.
fn use_entry<'a>(mut path: Vec<&'a str>, entry: Node<'a>, statement: Node<'_>) -> Option<Import> {
    let alias = entry.field("alias").map(Node::text);
    path.extend(segments(
        entry
            .field("path")
            .filter(|_| alias.is_some())
            .unwrap_or(entry),
    ));
    // `a::{self}` imports `a`.
    if path.len() > 1 {
        path.pop_if(|last| *last == "self");
    }

    let (imported, local) = match path.pop()? {
        "*" => (Imported::All, None),
        name => (Imported::Name(name.to_owned()), alias.or(Some(name))),
    };
    let import = Import::new(&path.join("::"), imported, local, entry, statement);
    Some(Import {
        exported: has_visibility(statement),
        ..import
    })
}

fn segments(path: Node<'_>) -> impl Iterator<Item = &str> {
    path.text()
        .split("::")
        .map(str::trim)
        .filter(|part| !part.is_empty())
}

fn has_visibility(item: Node<'_>) -> bool {
    item.named_children()
        .any(|part| part.kind() == "visibility_modifier")
}

pub(super) fn definition(node: Node<'_>) -> Option<Definition> {
    let is_item = node.kind().ends_with("_item")
        || matches!(
            node.kind(),
            "macro_definition" | "field_declaration" | "enum_variant"
        );
    let name = node.field("name").filter(|_| is_item)?;
    let owner = node.parent().and_then(Node::parent);
    let member = owner.is_some_and(|owner| owner.kind() != "mod_item");
    let mut definition = Definition::new(
        name,
        node,
        node,
        has_visibility(node) || node.kind() == "macro_definition",
        member,
    );
    definition.span.start = attributes(node).last().unwrap_or(node).start();
    Some(definition)
}

pub(super) fn unit(node: Node<'_>) -> Option<Naming<'_>> {
    match node.kind() {
        "function_item" | "macro_definition" => Naming::of(node, UnitKind::Function),
        "struct_item" | "enum_item" | "union_item" | "trait_item" => {
            Naming::of(node, UnitKind::Class)
        }
        _ => None,
    }
}

/// The type that an `impl` is for, without its path and parameters.
pub(super) fn implemented_type(block: Node<'_>) -> Option<&str> {
    let is_name = |part: &Node<'_>| matches!(part.kind(), "type_identifier" | "primitive_type");
    block
        .field("type")?
        .descendants()
        .find(is_name)
        .map(Node::text)
}
