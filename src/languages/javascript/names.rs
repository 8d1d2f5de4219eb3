//! Which names in a script need an import or a definition.

use std::sync::LazyLock;

use crate::languages::resolution::names::{NameRules, is_listed};
use crate::support::text;
use crate::syntax::{Node, Role, Source};

static BUILTINS: LazyLock<String> = LazyLock::new(|| super::DATA.section("builtin_names"));

pub(crate) struct Names;

impl NameRules for Names {
    fn is_builtin(&self, name: Node<'_>) -> bool {
        // The browser has a `Text` and an `Image`, but neither is a component.
        !is_tag(name) && is_listed(&BUILTINS, name)
    }

    /// Libraries and compilers supply names that start with `$` or `_`.
    fn is_decidable(&self, source: &Source, name: Node<'_>) -> bool {
        let text = name.text();
        let is_html_tag = is_tag(name) && !text.starts_with(char::is_uppercase);
        !text.starts_with(['$', '_']) && !is_html_tag && !is_declared_in_comment(source, text)
    }

    /// The parts of a component that lie outside its script.
    fn is_opaque(&self, node: Node<'_>) -> bool {
        matches!(node.kind(), "template_expression" | "style_block")
    }
}

fn is_tag(name: Node<'_>) -> bool {
    name.parent().is_some_and(|parent| {
        parent.kind().starts_with("jsx_") && parent.role() != Role::Interpolation
    })
}

/// ESLint's `/* global name */`.
fn is_declared_in_comment(source: &Source, name: &str) -> bool {
    source
        .text()
        .split("/* global")
        .skip(1)
        .filter_map(|rest| rest.split("*/").next())
        .any(|list| text::has_word(list, name))
}
