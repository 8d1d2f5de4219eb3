//! Which names in Java need an import or a definition.

use std::sync::LazyLock;

use crate::languages::resolution::names::{NameRules, is_listed};
use crate::support::text;
use crate::syntax::{Node, Source};

static BUILTINS: LazyLock<String> = LazyLock::new(|| super::DATA.section("builtin_names"));

pub(super) struct Names;

impl NameRules for Names {
    fn is_builtin(&self, name: Node<'_>) -> bool {
        is_listed(&BUILTINS, name)
    }

    /// Any other name may be the start of a package's.
    fn is_decidable(&self, _source: &Source, name: Node<'_>) -> bool {
        name.text().starts_with(char::is_uppercase) || self.is_bare_call(name)
    }

    fn is_opaque(&self, node: Node<'_>) -> bool {
        node.kind() == "package_declaration"
    }

    fn has_unseen_names(&self, source: &Source) -> bool {
        ["extends", "implements", "lombok"]
            .iter()
            .any(|word| text::has_word(source.text(), word))
            || source.tree().root().descendants().any(is_anonymous_class)
    }

    /// Only members are taken to be inherited or generated. By convention, a name such as `Order` is a type's.
    fn may_be_unseen(&self, name: &str) -> bool {
        !(name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase))
    }

    /// The grammar files the name of `now()` with that of `clock.now()`.
    fn is_bare_call(&self, name: Node<'_>) -> bool {
        name.parent().is_some_and(|call| {
            call.kind() == "method_invocation" && call.field("object").is_none()
        })
    }
}

fn is_anonymous_class(node: Node<'_>) -> bool {
    node.kind() == "class_body"
        && node
            .parent()
            .is_some_and(|outer| outer.kind() == "object_creation_expression")
}
