//! JavaScript's constants and objects.

use std::sync::LazyLock;

use super::DATA;
use crate::languages::values::{
    ConstantRules, ConstantSyntax, ObjectSyntax, key_text, lacks_key, own_name,
};
use crate::support::text;
use crate::syntax::{Node, Source};

/// How many casts and names are followed to reach a value. It also ends a ring of constants.
const MAX_LINKS: usize = 7;

static RULES: LazyLock<ConstantRules> = LazyLock::new(|| DATA.section("constants"));

pub(super) struct Constants;

impl ConstantSyntax for Constants {
    fn rules(&self) -> &'static ConstantRules {
        &RULES
    }

    fn needs_receiver(&self, block: Node<'_>, _user: Node<'_>) -> bool {
        block.kind() == "class_body"
    }

    fn lacks_member(&self, source: &Source, holder: Node<'_>, member: &str) -> bool {
        match holder.kind() {
            "object" => lacks_key(holder, member, |key| {
                key.kind().contains("property_identifier")
            }),
            "enum_declaration" => {
                // A namespace of the same name is merged into the enum.
                let namespace = format!("namespace {}", own_name(holder).unwrap_or_default());
                !text::has_word(holder.text(), member) && !source.text().contains(&namespace)
            }
            _ => false,
        }
    }
}

pub(super) struct Objects;

impl ObjectSyntax for Objects {
    fn is_object(&self, node: Node<'_>) -> bool {
        node.kind() == "object"
    }

    fn is_list(&self, node: Node<'_>) -> bool {
        node.kind() == "array"
    }

    fn entries<'a>(&self, source: &'a Source, object: Node<'a>) -> Vec<(&'a str, Node<'a>)> {
        if !self.is_object(object) {
            return Vec::new();
        }
        let written = object
            .named_children()
            .map(Entry::of)
            .filter_map(|entry| match entry {
                Entry::Pair(key, value) => Some((key, value)),
                Entry::Spread(spread) => Some(("", spread.named_children().next()?)),
                Entry::Other(part) if part.kind() == "pair" => None,
                Entry::Other(part) => Some((part.text(), part)),
            });
        written
            .map(|(key, value)| (key, followed(source, value)))
            .collect()
    }

    fn entry_around<'a>(&self, value: Node<'a>) -> Node<'a> {
        value
            .parent()
            .filter(|parent| parent.kind() == "pair")
            .unwrap_or(value)
    }
}

/// One part of an object literal.
pub(super) enum Entry<'a> {
    /// A key, without its quotes, and its value.
    Pair(&'a str, Node<'a>),
    /// `...other`.
    Spread(Node<'a>),
    /// A lone name, a method, or a pair that did not parse.
    Other(Node<'a>),
}

impl<'a> Entry<'a> {
    pub fn of(part: Node<'a>) -> Self {
        match (part.field("key"), part.field("value")) {
            (Some(key), Some(value)) => Self::Pair(key_text(key), value),
            _ if part.kind() == "spread_element" => Self::Spread(part),
            _ => Self::Other(part),
        }
    }
}

/// Whether `node` only brackets its first child, or gives it a type.
pub(super) fn is_wrapper(node: Node<'_>) -> bool {
    matches!(
        node.kind(),
        "as_expression" | "satisfies_expression" | "parenthesized_expression"
    )
}

pub(super) fn is_variable(node: Node<'_>) -> bool {
    matches!(node.kind(), "identifier" | "shorthand_property_identifier")
}

/// The expression without casts, and followed to its constant if it is the name of one.
fn followed<'a>(source: &'a Source, mut node: Node<'a>) -> Node<'a> {
    for _ in 0..MAX_LINKS {
        let next = if is_wrapper(node) {
            node.named_children().next()
        } else if is_variable(node) {
            let definition = source.outline().definition_of(node.text());
            definition.and_then(|definition| source.tree().node(definition.node).field("value"))
        } else {
            None
        };
        let Some(next) = next else { break };
        node = next;
    }
    node
}
