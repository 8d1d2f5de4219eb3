//! Java's constants and annotations.

use std::sync::LazyLock;

use super::DATA;
use crate::languages::values::{AttributeScope, ConstantRules, ConstantSyntax};
use crate::support::paths;
use crate::syntax::{Node, Source};

static RULES: LazyLock<ConstantRules> = LazyLock::new(|| DATA.section("constants"));

pub(super) struct Constants;

impl ConstantSyntax for Constants {
    fn rules(&self) -> &'static ConstantRules {
        &RULES
    }

    /// A class of the same package is in the file that is named for it.
    fn neighbours(
        &self,
        _user: &Source,
        name: &str,
        folder: &dyn Fn() -> Vec<String>,
    ) -> Vec<String> {
        let own_file = format!("{name}.java");
        let mut files = folder();
        files.retain(|path| paths::file_name(path) == own_file);
        files
    }
}

/// An annotation on the outermost class covers the whole file.
pub(super) fn attribute_scope(node: Node<'_>) -> Option<AttributeScope> {
    /// The annotation, its list of modifiers, the class and the file.
    const OUTERMOST_DEPTH: usize = 4;

    match node.kind() {
        "annotation" | "marker_annotation" if node.ancestors().count() <= OUTERMOST_DEPTH => {
            Some(AttributeScope::OutermostItem)
        }
        "annotation" | "marker_annotation" => Some(AttributeScope::Item),
        _ => None,
    }
}
