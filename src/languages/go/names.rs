//! Which names in Go need an import or a definition.

use std::sync::LazyLock;

use crate::languages::resolution::names::{NameRules, is_listed};
use crate::syntax::{Imported, Node, Role, Source};

static BUILTINS: LazyLock<String> = LazyLock::new(|| super::DATA.section("builtin_names"));

pub(super) struct Names;

impl NameRules for Names {
    fn is_builtin(&self, name: Node<'_>) -> bool {
        is_listed(&BUILTINS, name)
    }

    fn is_decidable(&self, source: &Source, name: Node<'_>) -> bool {
        name.text().starts_with(char::is_uppercase) || !has_misnamed_import(source)
    }
}

/// Go refuses an unused import, so one that seems unused is not called as its path suggests.
fn has_misnamed_import(source: &Source) -> bool {
    let is_used = |local: &str| {
        source
            .tree()
            .root()
            .descendants()
            .any(|node| node.role() == Role::Name && node.text() == local)
    };
    let packages = source
        .outline()
        .imports
        .iter()
        .filter(|import| import.imported == Imported::Module);
    packages
        .filter(|import| import.module.contains('/'))
        .any(|import| !import.local.as_deref().is_some_and(is_used))
}
