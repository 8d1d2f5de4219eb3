//! Which names in Rust need an import or a definition.

use std::sync::LazyLock;

use super::resolve::is_plain_code;
use crate::languages::resolution::names::{NameRules, is_listed};
use crate::syntax::{Node, Source};

static BUILTINS: LazyLock<String> = LazyLock::new(|| super::DATA.section("builtin_names"));

pub(super) struct Names;

impl NameRules for Names {
    fn is_builtin(&self, name: Node<'_>) -> bool {
        is_listed(&BUILTINS, name)
    }

    /// A macro's name may come from `#[macro_use]`, and a path's start is resolved as a crate.
    fn is_decidable(&self, _source: &Source, name: Node<'_>) -> bool {
        let is_capital = name.text().starts_with(char::is_uppercase);
        name.next_sibling()
            .is_none_or(|next| next.text() != "!" && (is_capital || next.text() != "::"))
    }

    fn is_opaque(&self, node: Node<'_>) -> bool {
        matches!(
            node.kind(),
            "attribute_item" | "inner_attribute_item" | "macro_definition" | "lifetime" | "label"
        )
    }

    fn reexports_bind(&self) -> bool {
        true
    }

    /// A macro's arguments have no grammar, so only the dot tells that `abs` is a member in `(a - 1).abs()`.
    fn is_unparsed_member(&self, name: Node<'_>) -> bool {
        let before = name
            .ancestors()
            .take_while(|node| node.start() == name.start())
            .find_map(Node::prev_sibling);
        before.is_some_and(|sign| sign.text() == ".")
            && name
                .ancestors()
                .any(|node| node.kind() == "macro_invocation")
    }

    /// Among a macro's arguments, only a call or the start of a path is sure to be a use.
    fn is_unparsed_use(&self, name: Node<'_>) -> Option<bool> {
        name.ancestors()
            .find(|node| node.kind() == "macro_invocation" && Some(*node) != name.parent())?;
        let is_called = name
            .next_sibling()
            .is_some_and(|next| next.text().starts_with('(') || next.text() == "::");
        Some(is_called && is_plain_code(name))
    }
}
