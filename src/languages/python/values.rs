//! Python's constants, its decorators, and the settings that a module holds.

use std::sync::LazyLock;

use serde_json::{Map, Value};

use super::DATA;
use crate::languages::values::{AttributeScope, ConstantRules, ConstantSyntax, lacks_key};
use crate::support::{json, text};
use crate::syntax::{Node, Role, Source};

static RULES: LazyLock<ConstantRules> = LazyLock::new(|| DATA.section("constants"));

pub(super) struct Constants;

impl ConstantSyntax for Constants {
    fn rules(&self) -> &'static ConstantRules {
        &RULES
    }

    /// Only a function or a class opens a scope.
    fn shares_scope(&self, node: Node<'_>) -> bool {
        !is_class(node) && node.role() != Role::Function
    }

    /// A bare name means a member only in the class's own body, and not in its methods.
    fn needs_receiver(&self, block: Node<'_>, user: Node<'_>) -> bool {
        block.parent().is_some_and(is_class)
            && user.statement().and_then(Node::parent) != Some(block)
    }

    fn has_own_variables(&self, node: Node<'_>) -> bool {
        is_class(node)
    }

    fn lacks_member(&self, _source: &Source, holder: Node<'_>, member: &str) -> bool {
        match holder.kind() {
            "dictionary" => member != "get" && lacks_key(holder, member, |_| false),
            "class_definition" => !text::has_word(holder.text(), member) && is_closed_class(holder),
            _ => false,
        }
    }
}

fn is_class(node: Node<'_>) -> bool {
    node.kind() == "class_definition"
}

/// A decorator, or any base class but an enum's, may add members.
fn is_closed_class(class: Node<'_>) -> bool {
    let is_decorated = class
        .parent()
        .is_some_and(|parent| parent.kind() == "decorated_definition");
    let mut bases = class
        .field("superclasses")
        .into_iter()
        .flat_map(Node::named_children);
    !is_decorated
        && bases.all(|base| {
            matches!(
                base.text().trim_start_matches("enum."),
                "Enum" | "IntEnum" | "StrEnum"
            )
        })
}

pub(super) fn attribute_scope(node: Node<'_>) -> Option<AttributeScope> {
    (node.kind() == "decorator").then_some(AttributeScope::Item)
}

/// The strings that a module puts in each of its names, on no condition.
pub(super) fn settings(source: &Source) -> Value {
    let mut table = Map::new();
    for statement in source
        .tree()
        .root()
        .named_children()
        .filter(|node| node.kind() == "expression_statement")
    {
        let name = text::words(statement.text()).next().unwrap_or_default();
        json::append(
            &mut table,
            name,
            statement
                .descendants()
                .filter_map(Node::string_content)
                .collect(),
        );
    }
    table.into()
}
