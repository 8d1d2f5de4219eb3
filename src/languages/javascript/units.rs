//! A script's functions and classes, many of which are named only by what they are given to.

use crate::syntax::unit::Naming;
use crate::syntax::{Node, Role, UnitKind};

/// How many nodes may stand between a function and its name, as in `memo(forwardRef(() => {}))`.
const WRAPPERS: usize = 6;

pub(super) fn unit(node: Node<'_>) -> Option<Naming<'_>> {
    match node.kind() {
        "function_declaration"
        | "generator_function_declaration"
        | "function_signature"
        | "method_definition" => Naming::of(node, UnitKind::Function),
        "class_declaration"
        | "abstract_class_declaration"
        | "interface_declaration"
        | "enum_declaration"
        | "type_alias_declaration" => Naming::of(node, UnitKind::Class),
        "function_expression" | "generator_function" | "class" => {
            let is_bound = node
                .ancestors()
                .skip(1)
                .take(WRAPPERS)
                .any(|outer| bound(outer).is_some_and(|(_, value)| value == node));
            Naming::of(node, kind_of(node)).filter(|_| !is_bound)
        }
        "call_expression" => handler(node),
        _ => assigned_unit(node),
    }
}

/// A function or a class that is named by what it is given to: `a = () => {}`, `A.prototype.b = function () {}`.
fn assigned_unit(node: Node<'_>) -> Option<Naming<'_>> {
    let (target, value) = bound(node)?;
    let name = match target.field("property").unwrap_or(target) {
        name if matches!(name.text(), "default" | "exports") => value.field("name").unwrap_or(name),
        name => name,
    };

    let owners = target
        .field("object")
        .into_iter()
        .flat_map(|object| object.text().rsplit('.'));
    let owner = owners
        .map(str::trim)
        .find(|part| !["prototype", "exports", "module", "this"].contains(part));
    Some(Naming {
        name: name.string_content().unwrap_or(name.text()).to_owned(),
        kind: kind_of(value),
        owner,
    })
}

fn kind_of(value: Node<'_>) -> UnitKind {
    if value.kind() == "class" {
        UnitKind::Class
    } else {
        UnitKind::Function
    }
}

/// The target that `node` binds a function or a class to, and that function or class.
fn bound(node: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    let (target, mut value) = match node.kind() {
        "variable_declarator" | "public_field_definition" => {
            (node.field("name")?, node.field("value")?)
        }
        "field_definition" => (node.field("property")?, node.field("value")?),
        "pair" => (node.field("key")?, node.field("value")?),
        "assignment_expression" => (node.field("left")?, node.field("right")?),
        "export_statement" => (
            node.children().find(|word| word.text() == "default")?,
            node.field("value")?,
        ),
        _ => return None,
    };
    let is_code = |value: Node<'_>| value.role() == Role::Function || value.kind() == "class";
    for depth in 0..WRAPPERS / 2 + 1 {
        value = value.unwrapped();
        if is_code(value) {
            // A one-line callback, as in `names.map(name => name.trim())`, does not make a function.
            let is_callback = depth > 0 && !value.text().contains('\n');
            return (!is_callback && !target.kind().ends_with("_pattern"))
                .then_some((target, value));
        }
        value = match value.kind() {
            "as_expression" | "satisfies_expression" => value.named_children().next()?,
            _ => value
                .field("arguments")?
                .named_children()
                .find(|part| is_code(*part) || part.kind() == "call_expression")?,
        };
    }
    None
}

/// A statement such as `app.get('/users', () => {})`, which is named `get(/users)`.
fn handler(call: Node<'_>) -> Option<Naming<'_>> {
    call.parent()
        .filter(|statement| statement.kind() == "expression_statement")?;
    let arguments = call.field("arguments")?;
    arguments
        .named_children()
        .last()
        .filter(|last| last.role() == Role::Function && last.field("name").is_none())?;
    let method = call.field("function")?.field("property")?.text();
    let event = arguments
        .named_children()
        .next()?
        .string_content()
        .filter(|text| !text.contains([',', '\n']))?;
    Some(Naming {
        name: format!("{method}({event})"),
        kind: UnitKind::Function,
        owner: None,
    })
}

/// Whether a variable holds the result of a function that is called where it is written.
pub(super) fn runs_at_once(declarator: Node<'_>) -> bool {
    let callee = declarator
        .field("value")
        .and_then(|value| value.unwrapped().field("function"));
    callee.is_some_and(|callee| callee.unwrapped().role() == Role::Function)
}
