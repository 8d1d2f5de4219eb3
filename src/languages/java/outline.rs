//! What a Java file imports and defines.

use crate::syntax::unit::Naming;
use crate::syntax::{Definition, Import, Imported, Node, UnitKind};

pub(super) fn imports(statement: Node<'_>, found: &mut Vec<Import>) {
    let Some(path) = statement
        .named_children()
        .next()
        .filter(|_| statement.kind() == "import_declaration")
    else {
        return;
    };
    found.push(
        if statement
            .named_children()
            .any(|part| part.kind() == "asterisk")
        {
            Import::new(path.text(), Imported::All, None, statement, statement)
        } else {
            let (module, name) = path.text().rsplit_once('.').unwrap_or(("", path.text()));
            Import::new(
                module,
                Imported::Name(name.to_owned()),
                Some(name),
                statement,
                statement,
            )
        },
    );
}

pub(super) fn modifiers<'a>(declaration: Node<'a>) -> &'a str {
    declaration
        .named_children()
        .find(|part| part.kind() == "modifiers")
        .map_or("", Node::text)
}

pub(super) fn definition(node: Node<'_>) -> Option<Definition> {
    let is_declaration =
        node.kind().ends_with("_declaration") && node.kind() != "constructor_declaration";
    let name = node.field("name").filter(|_| {
        is_declaration || matches!(node.kind(), "variable_declarator" | "enum_constant")
    })?;
    let whole = node.statement()?;
    let exported = !modifiers(whole)
        .split_whitespace()
        .any(|word| word == "private");
    Some(Definition::new(
        name,
        node,
        whole,
        exported,
        whole.parent()?.parent().is_some(),
    ))
}

pub(super) fn unit(node: Node<'_>) -> Option<Naming<'_>> {
    match node.kind() {
        "method_declaration" | "constructor_declaration" | "compact_constructor_declaration" => {
            Naming::of(node, UnitKind::Function)
        }
        "class_declaration"
        | "interface_declaration"
        | "enum_declaration"
        | "record_declaration"
        | "annotation_type_declaration" => Naming::of(node, UnitKind::Class),
        _ => None,
    }
}
