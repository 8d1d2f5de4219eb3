//! Which names in Python need an import or a definition.

use std::sync::LazyLock;

use crate::languages::resolution::names::{NameRules, is_listed};
use crate::syntax::{Node, Source};

static BUILTINS: LazyLock<String> = LazyLock::new(|| super::DATA.section("builtin_names"));

pub(super) struct Names;

impl NameRules for Names {
    fn is_builtin(&self, name: Node<'_>) -> bool {
        is_listed(&BUILTINS, name)
    }

    /// The interpreter sets names such as `__file__`.
    fn is_decidable(&self, _source: &Source, name: Node<'_>) -> bool {
        !name.text().starts_with("__")
    }

    fn has_unseen_names(&self, source: &Source) -> bool {
        ["globals()", "exec("]
            .iter()
            .any(|call| source.text().contains(call))
    }
}
