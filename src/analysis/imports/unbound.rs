//! The names that a file uses and does not bind.
//!
//! Only a few positions are known to be uses. Any other mention of a name is taken for a binding,
//! so that syntax which is not known here can hide an unbound name but never invent one.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::LazyLock;

use serde::Deserialize;

use crate::languages;
use crate::support::{paths, text};
use crate::syntax::{Imported, Language, Node, Role, Source, Span, holds};

/// Each language's built-in names, with spaces between them.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Builtins {
    go: String,
    java: String,
    python: String,
    rust: String,
    script: String,
}

static BUILTINS: LazyLock<Builtins> = crate::ladder_data!("modules-builtins.yaml");

/// The first use of each name that neither the file nor its language binds. A file that does not
/// parse has none.
pub fn unbound_names(source: &Source) -> Vec<Node<'_>> {
    free_names(source, false)
}

/// The like, for the names that the file may get in a way that it does not spell out.
pub fn doubtful_names(source: &Source) -> Vec<Node<'_>> {
    if has_unseen_names(source) { free_names(source, true) } else { Vec::new() }
}

fn free_names(source: &Source, wants_doubtful: bool) -> Vec<Node<'_>> {
    let (tree, language) = (source.tree(), source.language);
    if !tree.errors().is_empty() || language.is_stylesheet() || !language.is_parsed() {
        return Vec::new();
    }
    let imports = &source.outline().imports;
    let statements: BTreeSet<_> = imports.iter().map(|import| import.statement).collect();
    let mut bindings: HashMap<&str, Vec<Span>> = HashMap::new();
    for import in imports.iter().filter(|import| !import.exported || language == Language::Rust) {
        bindings.extend(import.local.as_deref().map(|local| (local, vec![tree.root().span()])));
    }
    let is_code = |node: Node<'_>| {
        node.is_leaf()
            || !statements.contains(&node.id())
                && !matches!(
                    node.kind(),
                    "template_expression"
                        | "style_block"
                        | "package_declaration"
                        | "attribute_item"
                        | "inner_attribute_item"
                        | "macro_definition"
                        | "lifetime"
                        | "label"
                )
    };
    let names = tree.root().walk(is_code).filter(|node| node.role() == Role::Name && is_variable(*node));
    let (mut uses, others): (Vec<_>, Vec<_>) = names.partition(|name| is_use(*name));
    for name in others {
        bindings.entry(name.text()).or_default().push(reach(name).unwrap_or_else(|| tree.root()).span());
    }
    let mut seen = HashSet::new();
    let is_open = has_unseen_names(source);
    uses.retain(|name| {
        let is_bound =
            bindings.get(name.text()).is_some_and(|spans| spans.iter().any(|span| holds(span, &name.span())));
        !is_bound && seen.insert(name.text()) && is_decidable(source, *name) && !is_builtin(language, *name)
    });
    uses.retain(|name| wants_doubtful == (is_open && !(language == Language::Java && is_type_name(name.text()))));
    uses
}

/// Whether the file makes names when it runs, or has a class that inherits or generates some.
fn has_unseen_names(source: &Source) -> bool {
    let code = source.text();
    let is_anonymous_class = |node: Node<'_>| {
        node.kind() == "class_body" && node.parent().is_some_and(|it| it.kind() == "object_creation_expression")
    };
    match source.language {
        Language::Python => ["globals()", "exec("].iter().any(|call| code.contains(call)),
        Language::Java => {
            ["extends", "implements", "lombok"].iter().any(|word| text::has_word(code, word))
                || source.tree().root().descendants().any(is_anonymous_class)
        }
        _ => false,
    }
}

/// By Java's convention.
fn is_type_name(name: &str) -> bool {
    name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase)
}

/// Whether a name stands alone, and is no member of what comes before it.
fn is_variable(name: Node<'_>) -> bool {
    let is_plain = matches!(name.kind(), "identifier" | "type_identifier" | "package_identifier")
        || name.kind().starts_with("shorthand_");
    let follows_path = name.prev_sibling().is_some_and(|before| before.text() == "::");
    is_plain && !follows_path && !is_member_in_macro(name) && (!languages::is_member_name(name) || is_bare_call(name))
}

/// A macro's arguments have no grammar, so only the dot tells that `abs` is a member in `(a - 1).abs()`.
fn is_member_in_macro(name: Node<'_>) -> bool {
    let before = name.ancestors().take_while(|node| node.start() == name.start()).find_map(Node::prev_sibling);
    before.is_some_and(|sign| sign.text() == ".") && name.ancestors().any(|node| node.kind() == "macro_invocation")
}

/// Java's `now()`, whose name the grammar files with those of `clock.now()`.
fn is_bare_call(name: Node<'_>) -> bool {
    name.parent().is_some_and(|call| call.kind() == "method_invocation" && call.field("object").is_none())
}

fn is_use(name: Node<'_>) -> bool {
    let Some(parent) = name.parent() else { return false };
    let outer = || name.ancestors().skip(1).take_while(|node| node.role() != Role::Block);
    if outer().any(|node| {
        node.kind() == "type_alias_statement" || (node.kind().contains("pattern") && node.kind() != "as_pattern")
    }) {
        return false;
    }
    if name.ancestors().any(|node| node.kind() == "macro_invocation" && node != parent) {
        let is_called = name.next_sibling().is_some_and(|next| next.text().starts_with('(') || next.text() == "::");
        return is_called && super::rust::is_plain_code(name);
    }
    match (name.field_name(), parent.kind()) {
        (_, "jsx_opening_element" | "jsx_self_closing_element" | "jsx_closing_element") => true,
        (Some("left"), kind) => kind.starts_with("binary_") || kind == "boolean_operator",
        (Some("name"), kind) => matches!(kind, "generic_type" | "method_invocation" | "struct_expression"),
        (Some("value"), kind) => kind != "pair_pattern",
        (Some("right" | "type" | "condition" | "return_type" | "result"), _) => true,
        (_, "expression_list") => parent.field_name() != Some("left") && parent.field_name() != Some("alias"),
        (_, "return_statement" | "array" | "list" | "object" | "decorator" | "type_annotation" | "pointer_type") => {
            true
        }
        (_, "type") => parent
            .parent()
            .is_some_and(|outer| matches!(outer.kind(), "function_definition" | "typed_parameter" | "assignment")),
        _ => matches!(parent.role(), Role::Link | Role::Arguments | Role::Operator | Role::Interpolation),
    }
}

/// The function outside which a binding is not seen.
fn reach(name: Node<'_>) -> Option<Node<'_>> {
    let parent = name.parent().filter(|parent| parent.kind() != "global_statement")?;
    let names_function = parent.role() == Role::Function && name.field_name() == Some("name");
    parent.ancestors().skip(usize::from(names_function)).find(|node| node.role() == Role::Function)
}

/// Whether the name is of a kind that can be told to be unbound.
fn is_decidable(source: &Source, name: Node<'_>) -> bool {
    let text = name.text();
    let is_capital = text.starts_with(char::is_uppercase);
    match source.language {
        Language::Python => !text.starts_with("__"),
        // A macro's name may come from `#[macro_use]`, and a path's start is resolved as a crate.
        Language::Rust => {
            name.next_sibling().is_none_or(|next| next.text() != "!" && (is_capital || next.text() != "::"))
        }
        Language::Go => is_capital || !has_misnamed_import(source),
        Language::Java => is_capital || is_bare_call(name),
        _ => !text.starts_with(['$', '_']) && (is_capital || !is_tag(name)) && !is_declared_in_comment(source, text),
    }
}

fn is_tag(name: Node<'_>) -> bool {
    name.parent().is_some_and(|parent| parent.kind().starts_with("jsx_") && parent.role() != Role::Interpolation)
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

/// Go refuses an unused import, so one that seems unused is not called as its path suggests.
fn has_misnamed_import(source: &Source) -> bool {
    let is_used =
        |local: &str| source.tree().root().descendants().any(|node| node.role() == Role::Name && node.text() == local);
    let packages = source.outline().imports.iter().filter(|import| import.imported == Imported::Module);
    packages.filter(|import| import.module.contains('/')).any(|import| !import.local.as_deref().is_some_and(is_used))
}

pub fn is_builtin(language: Language, name: Node<'_>) -> bool {
    let list = match language {
        Language::Go => &BUILTINS.go,
        Language::Java => &BUILTINS.java,
        Language::Python => &BUILTINS.python,
        Language::Rust => &BUILTINS.rust,
        // The browser has a `Text` and an `Image`, but neither is a component.
        _ if is_tag(name) => return false,
        _ => &BUILTINS.script,
    };
    list.split_whitespace().any(|pattern| paths::name_matches(pattern, name.text()))
}
