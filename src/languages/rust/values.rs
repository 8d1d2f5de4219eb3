//! Rust's constants and attributes.

use std::sync::LazyLock;

use super::DATA;
use crate::languages::values::{AttributeScope, ConstantRules, ConstantSyntax};
use crate::syntax::{Node, Source};

static RULES: LazyLock<ConstantRules> = LazyLock::new(|| DATA.section("constants"));

pub(super) struct Constants;

impl ConstantSyntax for Constants {
    fn rules(&self) -> &'static ConstantRules {
        &RULES
    }

    fn qualified<'p>(&self, first: &str, rest: &[&'p str]) -> Option<(String, &'p str)> {
        let (name, modules) = rest.split_last()?;
        Some(([&[first], modules].concat().join("::"), name))
    }

    fn implementations<'a>(&self, source: &'a Source, name: &str) -> Vec<Node<'a>> {
        let blocks = source
            .tree()
            .root()
            .named_children()
            .filter(|item| item.kind() == "impl_item");
        blocks
            .filter(|block| block.field("type").is_some_and(|of| of.text() == name))
            .collect()
    }
}

/// An inner attribute at the top level covers the whole file.
pub(super) fn attribute_scope(node: Node<'_>) -> Option<AttributeScope> {
    match node.kind() {
        "inner_attribute_item" if node.parent().is_some_and(|outer| outer.parent().is_none()) => {
            Some(AttributeScope::File)
        }
        "inner_attribute_item" | "attribute_item" => Some(AttributeScope::Item),
        _ => None,
    }
}
