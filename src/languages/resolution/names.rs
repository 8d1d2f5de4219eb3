//! Which mentions of a name are uses, and which names need no import.
//!
//! Only a few positions are known to be uses. Any other mention of a name is taken for a binding,
//! so that syntax which is not known here can hide an unbound name but never invent one.

use crate::languages::{self, Language};
use crate::support::paths;
use crate::syntax::{Node, Role, Source};

/// What a language has to say before a name in it can be called unbound.
pub trait NameRules: Sync {
    /// Whether the language itself binds the name.
    fn is_builtin(&self, name: Node<'_>) -> bool;

    /// Whether the name is of a kind that can be told to be unbound.
    fn is_decidable(&self, source: &Source, name: Node<'_>) -> bool;

    /// Whether the names under `node` are neither uses nor bindings, as those of an attribute are.
    fn is_opaque(&self, _node: Node<'_>) -> bool {
        false
    }

    /// Whether an import that passes a name on also binds it in its own file.
    fn reexports_bind(&self) -> bool {
        false
    }

    /// Whether the file makes names when it runs, or has a class that inherits or generates some.
    fn has_unseen_names(&self, _source: &Source) -> bool {
        false
    }

    /// Whether `name` can be one of a file's unseen names.
    fn may_be_unseen(&self, _name: &str) -> bool {
        true
    }

    /// Whether a name that the grammar files with members is called with nothing before it.
    fn is_bare_call(&self, _name: Node<'_>) -> bool {
        false
    }

    /// Whether a name is a member, in code that has no grammar to say so.
    fn is_unparsed_member(&self, _name: Node<'_>) -> bool {
        false
    }

    /// Whether a name in code that has no grammar is a use. `None` for a name in any other code.
    fn is_unparsed_use(&self, _name: Node<'_>) -> Option<bool> {
        None
    }
}

/// Whether `name` fits one of `patterns`, which have spaces between them.
pub fn is_listed(patterns: &str, name: Node<'_>) -> bool {
    patterns
        .split_ascii_whitespace()
        .any(|pattern| paths::name_matches(pattern, name.text()))
}

/// Whether a name belongs to what comes before it.
pub fn is_member(language: Language, name: Node<'_>) -> bool {
    languages::is_member_name(name)
        && !language
            .name_rules()
            .is_some_and(|rules| rules.is_bare_call(name))
}

/// Whether a name stands alone, and is no member of what comes before it.
pub fn is_variable(rules: &dyn NameRules, name: Node<'_>) -> bool {
    let is_plain = matches!(
        name.kind(),
        "identifier" | "type_identifier" | "package_identifier"
    ) || name.kind().starts_with("shorthand_");
    let follows_path = name
        .prev_sibling()
        .is_some_and(|before| before.text() == "::");
    is_plain
        && !follows_path
        && !rules.is_unparsed_member(name)
        && (!languages::is_member_name(name) || rules.is_bare_call(name))
}

/// Whether a variable stands where it can only be read.
pub fn is_use(rules: &dyn NameRules, name: Node<'_>) -> bool {
    let Some(parent) = name.parent() else {
        return false;
    };
    !is_in_pattern(name)
        && rules
            .is_unparsed_use(name)
            .unwrap_or_else(|| is_read_by(parent, name))
}

/// Patterns and type aliases bind names in the places where an expression would use them.
fn is_in_pattern(name: Node<'_>) -> bool {
    let mut outer = name
        .ancestors()
        .skip(1)
        .take_while(|node| node.role() != Role::Block);
    outer.any(|node| {
        node.kind() == "type_alias_statement"
            || (node.kind().contains("pattern") && node.kind() != "as_pattern")
    })
}

fn is_read_by(parent: Node<'_>, name: Node<'_>) -> bool {
    match (name.field_name(), parent.kind()) {
        (_, "jsx_opening_element" | "jsx_self_closing_element" | "jsx_closing_element") => true,
        (Some("left"), kind) => kind.starts_with("binary_") || kind == "boolean_operator",
        (Some("name"), kind) => matches!(
            kind,
            "generic_type" | "method_invocation" | "struct_expression"
        ),
        (Some("value"), kind) => kind != "pair_pattern",
        (Some("right" | "type" | "condition" | "return_type" | "result"), _) => true,
        (_, "expression_list") => {
            parent.field_name() != Some("left") && parent.field_name() != Some("alias")
        }
        (
            _,
            "return_statement" | "array" | "list" | "object" | "decorator" | "type_annotation"
            | "pointer_type",
        ) => true,
        (_, "type") => parent.parent().is_some_and(|outer| {
            matches!(
                outer.kind(),
                "function_definition" | "typed_parameter" | "assignment"
            )
        }),
        _ => matches!(
            parent.role(),
            Role::Link | Role::Arguments | Role::Operator | Role::Interpolation
        ),
    }
}

/// The function outside which a binding is not seen.
pub fn binding_scope(name: Node<'_>) -> Option<Node<'_>> {
    let parent = name
        .parent()
        .filter(|parent| parent.kind() != "global_statement")?;
    let names_function = parent.role() == Role::Function && name.field_name() == Some("name");
    parent
        .ancestors()
        .skip(usize::from(names_function))
        .find(|node| node.role() == Role::Function)
}
