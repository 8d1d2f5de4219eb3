//! What a Go file imports and defines.

use crate::syntax::unit::Naming;
use crate::syntax::{Definition, Import, Imported, Node, UnitKind};

pub(super) fn imports(statement: Node<'_>, found: &mut Vec<Import>) {
    if statement.kind() != "import_declaration" {
        return;
    }
    for spec in statement
        .descendants()
        .filter(|node| node.kind() == "import_spec")
    {
        let Some(path) = spec.field("path").and_then(Node::string_content) else {
            continue;
        };
        let (imported, local) = match spec.field("name").map(Node::text) {
            Some("_") => (Imported::Effect, None),
            Some(".") => (Imported::All, None),
            alias => (Imported::Module, alias.or(Some(package_name(path)))),
        };
        found.push(Import::new(path, imported, local, spec, statement));
    }
}

/// The name that a package most likely has, by the conventions that `goimports` assumes.
fn package_name(path: &str) -> &str {
    let is_version = |part: &&str| {
        part.strip_prefix('v')
            .is_some_and(|n| n.parse::<u32>().is_ok())
    };
    let last = path
        .rsplit('/')
        .find(|part| !is_version(part))
        .unwrap_or(path);
    last.strip_prefix("go-")
        .unwrap_or(last)
        .split(['.', '-'])
        .next()
        .unwrap_or(last)
}

pub(super) fn definition(node: Node<'_>) -> Option<Definition> {
    let member = match node.kind() {
        "function_declaration" | "type_spec" | "type_alias" | "const_spec" | "var_spec" => false,
        "method_declaration" | "field_declaration" | "method_elem" => true,
        _ => return None,
    };
    let name = node.field("name")?;
    let whole = node
        .statement()
        .filter(|statement| !member && statement.named_children().count() == 1)
        .unwrap_or(node);
    // A lower-case name is still visible to the other files of its package.
    Some(Definition::new(name, node, whole, true, member))
}

pub(super) fn unit(node: Node<'_>) -> Option<Naming<'_>> {
    match node.kind() {
        "function_declaration" => Naming::of(node, UnitKind::Function),
        "method_declaration" => {
            node.field("receiver")?;
            Some(Naming {
                owner: receiver_type(node),
                ..Naming::of(node, UnitKind::Function)?
            })
        }
        "type_spec" => Naming::of(node, UnitKind::Class),
        // A command or a handler is often a variable that holds its code.
        "var_spec" if node.descendants().any(|part| part.kind() == "func_literal") => {
            Naming::of(node, UnitKind::Function)
        }
        _ => None,
    }
}

pub(super) fn receiver_type(method: Node<'_>) -> Option<&str> {
    method
        .field("receiver")?
        .descendants()
        .find(|part| part.kind() == "type_identifier")
        .map(Node::text)
}
