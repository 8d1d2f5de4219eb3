//! The languages, each in a folder of its own behind [`LanguageSupport`]. Only this module names a language or a
//! grammar's node.

pub mod common;
pub mod css;
mod data;
mod files;
pub(crate) mod go;
pub mod import_style;
pub(crate) mod java;
pub(crate) mod javascript;
mod language;
pub(crate) mod markup;
mod plain;
pub(crate) mod python;
pub mod resolution;
mod rule_grammar;
pub(crate) mod rust;
pub mod styles;
mod support;
pub mod test_syntax;
pub mod values;

pub use css::nodes::StylePart;
pub use files::Files;
pub use language::{Language, Traits};
pub use rule_grammar::RuleGrammar;
pub use rust::{declared_modules, is_test_gate};
pub use support::LanguageSupport;

pub use crate::languages::common::example::{Example, examples};
pub use crate::languages::common::formatting::*;
pub use crate::languages::common::nodes::*;
pub use crate::languages::common::spelling::{is_filler, moved_spread, normal_form};
pub use crate::languages::common::vocabulary::{is_constant_name, is_global, joins_classes, only_declares};
use crate::syntax::{Definition, Node, Source, Span};

/// Whether `node` is in a stylesheet or a component's style block.
pub fn is_style(language: Language, node: Node<'_>) -> bool {
    language.is_style(node)
}

/// Whether a file in this language can have functions or classes that we can find.
pub fn has_units(language: Language) -> bool {
    language.has_units()
}

/// What goes before and after a one-line comment in a file of program code or styles.
pub fn comment_signs(source: &Source) -> Option<(&'static str, &'static str)> {
    source.language.comment_signs(&source.path)
}

/// Whether only a test build has this item.
pub fn is_test_only(language: Language, item: Node<'_>) -> bool {
    language.is_test_only(item)
}

/// Whether a field's name is also its name on the wire or in a database.
pub fn is_serialised(language: Language, name: Node<'_>) -> bool {
    language.is_serialised(name)
}

/// Whether `outer` allows for an import of `module` inside it to fail, or, unless `is_import`, the use of a member.
pub fn guards_import(language: Language, outer: Node<'_>, module: &str, is_import: bool) -> bool {
    language.guards_import(outer, module, is_import)
}

/// What a file exports apart from its definition, as the local name and the exported one.
pub fn listed_exports(source: &Source) -> Vec<(&str, Node<'_>)> {
    source.language.listed_exports(source)
}

/// Whether a definition is meant for code outside its package.
pub fn is_public(source: &Source, definition: &Definition) -> bool {
    let node = source.tree().node(definition.node);
    let head = source.slice(&(definition.span.start..definition.name_span.start.max(definition.span.start)));
    source.language.is_public(definition, node, head)
}

/// Whether `node` is among a macro's arguments.
pub fn is_in_macro(language: Language, node: Node<'_>) -> bool {
    language.is_in_macro(node)
}

/// Whether a name in a plain string is a use of the variable.
pub fn captures(source: &Source, string: Node<'_>, name: &Span) -> bool {
    source.language.captures(source, string, name)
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

/// The type that a method is defined on from outside it: by a receiver, or in an `impl`.
pub fn receiver_type(method: Node<'_>) -> Option<&str> {
    method.language().receiver_type(method)
}

/// The name of each prop that a file's code gives to a component, with that component's tag.
pub fn attributes(source: &Source) -> impl Iterator<Item = (&str, Node<'_>)> {
    source.language.component_props(source).into_iter()
}

/// The function whose result is all that `statement` declares, if it is called by name and with only strings.
pub fn declared_call(statement: Node<'_>) -> Option<&str> {
    statement.language().declared_call(statement)
}

#[cfg(test)]
mod tests;
