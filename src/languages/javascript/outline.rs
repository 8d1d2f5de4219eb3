//! What a script imports, defines and exports.

use crate::syntax::{Definition, Import, Imported, Node, Role, Source};

pub(super) fn imports(statement: Node<'_>, found: &mut Vec<Import>) {
    match statement.kind() {
        "import_statement" | "export_statement" => declared(statement, found),
        "lexical_declaration" | "variable_declaration" | "expression_statement" => {
            found.extend(required(statement).unwrap_or_default());
        }
        _ => {}
    }
}

fn declared(statement: Node<'_>, found: &mut Vec<Import>) {
    let clause = statement
        .named_children()
        .find(|part| part.kind() == "import_require_clause");
    let Some(module) = clause
        .unwrap_or(statement)
        .field("source")
        .and_then(Node::string_content)
    else {
        return;
    };
    let first = found.len();
    for node in statement.descendants() {
        let parent = node.parent().map_or("", Node::kind);
        let (imported, local) = match (node.kind(), parent) {
            ("import_specifier" | "export_specifier", _) => {
                let Some(name) = node.field("name") else {
                    continue;
                };
                let imported = match name.string_content().unwrap_or(name.text()) {
                    "default" => Imported::Default,
                    other => Imported::Name(other.to_owned()),
                };
                (imported, Some(node.field("alias").unwrap_or(name).text()))
            }
            ("identifier", "import_clause") => (Imported::Default, Some(node.text())),
            ("identifier", "namespace_import" | "namespace_export" | "import_require_clause") => {
                (Imported::Module, Some(node.text()))
            }
            ("*", "export_statement") => (Imported::All, None),
            _ => continue,
        };
        found.push(Import::new(module, imported, local, node, statement));
    }
    if found.len() == first {
        found.push(Import::new(
            module,
            Imported::Effect,
            None,
            statement,
            statement,
        ));
    }
    found[first..]
        .iter_mut()
        .for_each(|import| import.exported = statement.kind() == "export_statement");
}

/// The imports of a statement that is nothing but one `require`, or one member of it.
fn required(statement: Node<'_>) -> Option<Vec<Import>> {
    let only = statement
        .named_children()
        .next()
        .filter(|_| statement.named_children().count() == 1)?;
    let value = if only.kind() == "variable_declarator" {
        only.field("value")?
    } else {
        only
    };
    let (call, member) = match value.kind() {
        "member_expression" => (value.field("object")?, value.field("property")),
        _ => (value, None),
    };
    let module = required_module(call)?;

    let Some(target) = only.field("name") else {
        return member.is_none().then(|| {
            vec![Import::new(
                module,
                Imported::Effect,
                None,
                statement,
                statement,
            )]
        });
    };
    match (target.kind(), member) {
        ("identifier", _) => {
            let imported = member.map_or(Imported::Module, |name| {
                Imported::Name(name.text().to_owned())
            });
            Some(vec![Import::new(
                module,
                imported,
                Some(target.text()),
                target,
                statement,
            )])
        }
        ("object_pattern", None) => target
            .named_children()
            .map(|entry| destructured(module, entry, statement))
            .collect(),
        _ => None,
    }
}

/// The `a` of `require("a")`.
fn required_module(call: Node<'_>) -> Option<&str> {
    call.field("function")
        .filter(|function| function.text() == "require")?;
    let arguments = call
        .field("arguments")
        .filter(|list| list.named_children().count() == 1)?;
    arguments
        .named_children()
        .next()
        .filter(|argument| argument.kind() == "string")?
        .string_content()
}

/// The import that one entry of `const { a, b: c } = require("m")` makes, unless it has a default or a pattern.
fn destructured(module: &str, entry: Node<'_>, statement: Node<'_>) -> Option<Import> {
    let (name, local) = match entry.field("key").zip(entry.field("value")) {
        Some((key, value)) if value.kind() == "identifier" => (key, value),
        _ if entry.is_leaf() => (entry, entry),
        _ => return None,
    };
    Some(Import::new(
        module,
        Imported::Name(name.text().to_owned()),
        Some(local.text()),
        entry,
        statement,
    ))
}

pub(super) fn definition(node: Node<'_>) -> Option<Definition> {
    let member = match node.kind() {
        "function_declaration"
        | "generator_function_declaration"
        | "function_signature"
        | "class_declaration"
        | "abstract_class_declaration"
        | "interface_declaration"
        | "type_alias_declaration"
        | "enum_declaration"
        | "internal_module"
        | "variable_declarator" => false,
        "method_definition"
        | "public_field_definition"
        | "field_definition"
        | "property_signature"
        | "method_signature" => true,
        _ => return None,
    };
    let name = node
        .field("name")
        .or(node.field("property"))
        .filter(|name| name.role() == Role::Name)?;
    let shares_statement =
        node.kind() == "variable_declarator" && node.parent()?.named_children().count() > 1;
    let whole = if member || shares_statement {
        node
    } else {
        node.statement()?
    };
    let is_private = name.text().starts_with('#') || node.text().starts_with("private ");
    let exported = if member {
        !is_private
    } else {
        node.statement()?.kind() == "export_statement"
    };
    Some(Definition::new(name, node, whole, exported, member))
}

/// What a script exports apart from its definition, as the local name and the exported one:
/// `export { a as b }`, `module.exports = { b: a }` and `exports.b = a`.
pub(super) fn listed_exports(source: &Source) -> Vec<(&str, Node<'_>)> {
    let mut found = Vec::new();
    for node in source
        .tree()
        .root()
        .walk(|node| node.role() != Role::Function)
    {
        match node.kind() {
            "export_specifier"
                if node
                    .statement()
                    .is_some_and(|whole| whole.field("source").is_none()) =>
            {
                found.extend(
                    node.field("name")
                        .map(|name| (name.text(), node.field("alias").unwrap_or(name))),
                );
            }
            "assignment_expression" => found.extend(assigned_exports(node)),
            _ => {}
        }
    }
    found
}

/// What an assignment exports in the manner of CommonJS.
fn assigned_exports(assignment: Node<'_>) -> Vec<(&str, Node<'_>)> {
    let Some((left, right)) = assignment.field("left").zip(assignment.field("right")) else {
        return Vec::new();
    };

    if is_exports(left) && right.kind() == "object" {
        right.named_children().filter_map(exported_entry).collect()
    } else if left.field("object").is_some_and(is_exports) {
        Vec::from_iter(left.field("property").map(|name| (right.text(), name)))
    } else {
        Vec::new()
    }
}

/// The value and the key of a pair, a method or a shorthand.
fn exported_entry(entry: Node<'_>) -> Option<(&str, Node<'_>)> {
    let key = entry.field("key").or(entry.field("name")).unwrap_or(entry);
    (key.role() == Role::Name).then(|| (entry.field("value").unwrap_or(entry).text(), key))
}

fn is_exports(node: Node<'_>) -> bool {
    matches!(node.text(), "exports" | "module.exports")
}
