//! What a Python file imports and defines.

use crate::syntax::unit::Naming;
use crate::syntax::{Definition, Import, Imported, Node, Role, UnitKind};

pub(super) fn imports(statement: Node<'_>, found: &mut Vec<Import>) {
    let from = match statement.kind() {
        "import_statement" => None,
        "import_from_statement" => statement.field("module_name").map(Node::text),
        "future_import_statement" => Some("__future__"),
        _ => return,
    };
    for entry in statement
        .named_children()
        .filter(|part| part.field_name() != Some("module_name"))
    {
        let name = entry.field("name").unwrap_or(entry).text();
        let local = entry
            .field("alias")
            .map(Node::text)
            .or(name.split('.').next());
        found.push(match from {
            _ if entry.kind() == "line_continuation" => continue,
            Some(module) if entry.kind() == "wildcard_import" => {
                Import::new(module, Imported::All, None, entry, statement)
            }
            Some(module) => Import::new(
                module,
                Imported::Name(name.to_owned()),
                local,
                entry,
                statement,
            ),
            None => Import::new(name, Imported::Module, local, entry, statement),
        });
    }
}

pub(super) fn definition(node: Node<'_>) -> Option<Definition> {
    let name = match node.kind() {
        "function_definition" | "class_definition" => node.field("name")?,
        "assignment" | "type_alias_statement" => node.field("left")?.unwrapped(),
        _ => return None,
    };
    let member = node
        .ancestors()
        .skip(1)
        .any(|outer| outer.kind() == "class_definition");
    // An underscore is only a convention: any module can still import the name.
    (name.role() == Role::Name).then_some(Definition::new(
        name,
        node,
        node.statement()?,
        true,
        member,
    ))
}

pub(super) fn unit(node: Node<'_>) -> Option<Naming<'_>> {
    match node.kind() {
        "function_definition" => Naming::of(node, UnitKind::Function),
        "class_definition" => Naming::of(node, UnitKind::Class),
        _ => None,
    }
}
