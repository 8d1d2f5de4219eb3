//! The languages, and the one place that asks each of them a question.
//!
//! This file only dispatches. A question that one language alone can answer is passed on from its file.

pub mod common;
pub mod css;
mod data;
mod files;
pub(crate) mod go;
pub(crate) mod java;
pub(crate) mod javascript;
mod language;
pub(crate) mod markup;
mod plain;
pub(crate) mod python;
mod rule_grammar;
pub(crate) mod rust;
mod support;

pub use files::Files;
pub use javascript::{attributes, declared_call, is_enum_member};
pub use language::{Language, Traits};
pub use markup::is_page_element;
pub use python::{is_docstring, is_export_list};
pub use rule_grammar::RuleGrammar;
pub use rust::{declared_modules, is_test_gate, is_visibility};
pub use support::LanguageSupport;

pub use crate::languages::common::example::{Example, examples};
pub use crate::languages::common::formatting::*;
pub(crate) use crate::languages::common::gaps::second_reading;
pub use crate::languages::common::nodes::*;
pub(crate) use crate::languages::common::operators::{lacks_operators, with_operators};
pub use crate::languages::common::spelling::{is_filler, moved_spread, normal_form};
pub use crate::languages::common::vocabulary::{is_constant_name, is_global, joins_classes, only_declares};
use crate::syntax::lexical::Dialect;
use crate::syntax::{Definition, Node, Source, Span};

/// Whether `node` is in a stylesheet or a component's style block.
pub fn is_style(language: Language, node: Node<'_>) -> bool {
    language.is_stylesheet() || (language == Language::Markup && markup::is_in_style_block(node))
}

/// Whether a file in this language can have functions or classes that we can find.
pub fn has_units(language: Language) -> bool {
    !matches!(language, Language::Other | Language::Css)
}

/// What goes before and after a one-line comment in a file of program code or styles.
pub fn comment_signs(source: &Source) -> Option<(&'static str, &'static str)> {
    match source.language {
        Language::Python => Some(("#", "")),
        Language::Css => Some(("/*", " */")),
        Language::Scss if !source.path.ends_with(".scss") => Some(("/*", " */")),
        Language::Other => Dialect::of(&source.path).takes_markers.then_some(("//", "")),
        _ => Some(("//", "")),
    }
}

/// The name that `node` gives to the methods inside it, though it is no class: an `impl`, an object.
pub(crate) fn owner(language: Language, node: Node<'_>) -> Option<&str> {
    match node.kind() {
        "impl_item" => rust::implemented_type(node),
        "variable_declarator" => {
            let has_members = language == Language::Java || !javascript::runs_at_once(node);
            node.field("name").filter(|name| has_members && name.is_leaf()).map(Node::text)
        }
        "enum_constant" => node.field("name").map(Node::text),
        _ => None,
    }
}

/// Whether only a test build has this item.
pub fn is_test_only(language: Language, item: Node<'_>) -> bool {
    language == Language::Rust && rust::is_test_only(item)
}

/// Whether a string documents its module, class or function, or lists what the module exports.
pub fn is_documentation(string: Node<'_>) -> bool {
    python::is_docstring(string) || python::is_export_list(string)
}

/// Whether a field's name is also its name on the wire or in a database.
pub fn is_serialised(language: Language, name: Node<'_>) -> bool {
    match language {
        Language::Python => python::is_serialised(name),
        Language::Go => go::is_serialised(name),
        Language::Rust => rust::is_serialised(name),
        Language::Java => java::is_serialised(name),
        _ => javascript::is_serialised(name),
    }
}

/// Whether `outer` allows for an import of `module` inside it to fail, or, unless `is_import`, the use of a member.
pub fn guards_import(language: Language, outer: Node<'_>, module: &str, is_import: bool) -> bool {
    match language {
        // Its imports are resolved before any handler runs.
        Language::Java => false,
        Language::Python => catches_import(outer, is_import) || python::arranges_import(outer, module, is_import),
        _ => catches_import(outer, is_import),
    }
}

/// What a file exports apart from its definition, as the local name and the exported one.
pub fn listed_exports(source: &Source) -> Vec<(&str, Node<'_>)> {
    if source.language.is_script() { javascript::listed_exports(source) } else { Vec::new() }
}

/// Whether a definition is meant for code outside its package.
pub fn is_public(source: &Source, definition: &Definition) -> bool {
    let node = source.tree().node(definition.node);
    let head = source.slice(&(definition.span.start..definition.name_span.start.max(definition.span.start)));
    match source.language {
        Language::Python => python::is_offered(definition),
        Language::Go => go::is_offered(definition),
        Language::Java => java::is_offered(definition, node, head),
        Language::Rust => rust::is_offered(definition, node, head),
        _ => javascript::is_offered(definition, head),
    }
}

/// Whether `node` is among a macro's arguments.
pub fn is_in_macro(language: Language, node: Node<'_>) -> bool {
    language == Language::Rust && rust::is_in_macro(node)
}

/// Whether a name in a plain string is a use of the variable.
pub fn captures(source: &Source, string: Node<'_>, name: &Span) -> bool {
    source.language == Language::Rust && rust::captures(source, string, name)
}

/// Whether, in some language, a file with this stem stands for its folder.
pub fn is_folder_module(stem: &str) -> bool {
    Language::ALL.iter().any(|language| language.folder_module() == Some(stem))
}

/// Whether, in some language, a file with this stem offers what the files around it define.
pub fn is_barrel(stem: &str) -> bool {
    is_folder_module(stem) || Language::ALL.iter().any(|language| language.library_root() == Some(stem))
}

/// The names of the files that make their folder a package, in every language.
pub fn package_markers() -> impl Iterator<Item = &'static str> {
    Language::ALL.iter().filter_map(|language| language.package_marker())
}
