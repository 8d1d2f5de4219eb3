//! Rust.

mod ast_grep;

use super::LanguageSupport;
use super::Traits;
use super::data::{DataFile, data_file};
use crate::support::text;
use crate::syntax::unit::Naming;
use crate::syntax::{Definition, Import, Imported, Node, Role, Source, Span, UnitKind};

const DATA: DataFile = data_file!("rust");

pub(super) struct Rust;

impl LanguageSupport for Rust {
    fn extensions(&self) -> &'static [&'static str] {
        &["rs"]
    }

    fn data(&self) -> DataFile {
        DATA
    }

    fn traits(&self) -> &'static Traits {
        &TRAITS
    }

    // Reading a file.

    fn imports(&self, statement: Node<'_>, found: &mut Vec<Import>) {
        imports(statement, found)
    }

    fn definition(&self, node: Node<'_>) -> Option<Definition> {
        definition(node)
    }

    fn unit<'a>(&self, node: Node<'a>) -> Option<Naming<'a>> {
        unit(node)
    }

    // Resolving imports.

    // Writing imports.

    // Reading tests.

    // Reading values and settings.

    // Judging sweeps, and running ast-grep rules.

    fn folder_module(&self) -> Option<&'static str> {
        Some("mod")
    }

    fn library_root(&self) -> Option<&'static str> {
        Some("lib")
    }

    fn imports_namespaces_by_name(&self) -> bool {
        true
    }

    fn rule_grammars(&self) -> &'static [super::RuleGrammar] {
        &[ast_grep::GRAMMAR]
    }
}

/// The node that holds a macro's or an attribute's unparsed arguments.
pub(crate) const MACRO_BODY: &str = "token_tree";

const TRAITS: Traits = Traits {
    imports_traits: true,
    lacks_globals: true,
    declares_modules: true,
    builds_examples: true,
    has_inline_tests: true,
    has_doctests: true,
    ..Traits::NONE
};

pub(crate) fn role(kind: &str) -> Role {
    match kind {
        "line_comment" | "block_comment" => Role::Comment,
        "string_literal" | "raw_string_literal" => Role::Str,
        "integer_literal" | "float_literal" | "char_literal" | "boolean_literal" => Role::Literal,
        "identifier"
        | "type_identifier"
        | "field_identifier"
        | "shorthand_field_identifier"
        | "primitive_type"
        | "self"
        | "crate"
        | "super"
        | "metavariable" => Role::Name,
        "call_expression"
        | "field_expression"
        | "index_expression"
        | "macro_invocation"
        | "scoped_identifier"
        | "scoped_type_identifier"
        | "generic_function"
        | "generic_type"
        | "try_expression"
        | "await_expression"
        | "struct_expression" => Role::Link,
        "arguments" | "type_arguments" | "field_initializer_list" => Role::Arguments,
        "function_item" | "closure_expression" => Role::Function,
        "block" | "declaration_list" | "field_declaration_list" | "enum_variant_list" | "match_block" => Role::Block,
        "binary_expression"
        | "unary_expression"
        | "assignment_expression"
        | "compound_assignment_expr"
        | "type_cast_expression"
        | "range_expression" => Role::Operator,
        "parenthesized_expression" => Role::Group,
        _ => Role::Other,
    }
}

/// rustfmt braces a closure's or a match arm's expression when it no longer fits the line.
pub(crate) fn is_soft_block(block: Node<'_>) -> bool {
    // Inside a macro there is no tree to ask, only the closure's bar before the brace.
    let in_macro = || block.prev_sibling().is_some_and(|before| before.kind() == "|" || before.kind() == "||");
    block.parent().is_some_and(|parent| {
        matches!(parent.kind(), "closure_expression" | "match_arm") || parent.kind() == "argument" && in_macro()
    }) && block.kind() == "block"
        && block.named_children().count() == 1
        && !block.named_children().any(|only| only.text().ends_with(';'))
}

fn is_public(item: Node<'_>) -> bool {
    item.named_children().any(|part| part.kind() == "visibility_modifier")
}

pub(crate) fn imports(statement: Node<'_>, found: &mut Vec<Import>) {
    let Some(argument) = statement.field("argument").filter(|_| statement.kind() == "use_declaration") else { return };
    let segments = |path: Node<'_>| {
        path.text().split("::").map(|part| part.trim().to_owned()).filter(|part| !part.is_empty()).collect::<Vec<_>>()
    };
    let mut pending = vec![(Vec::new(), argument)];
    let first = found.len();
    while let Some((mut path, node)) = pending.pop() {
        if let Some(list) = node.field("list").or((node.kind() == "use_list").then_some(node)) {
            path.extend(node.field("path").map(segments).unwrap_or_default());
            pending.extend(list.named_children().map(|part| (path.clone(), part)));
            continue;
        }
        let alias = node.field("alias").map(Node::text);
        path.extend(segments(node.field("path").filter(|_| alias.is_some()).unwrap_or(node)));
        if path.len() > 1 {
            path.pop_if(|last| last == "self");
        }
        let Some(name) = path.pop() else { continue };
        let mut import = match name.as_str() {
            "*" => Import::new(&path.join("::"), Imported::All, None, node, statement),
            _ => Import::new(&path.join("::"), Imported::Name(name.clone()), alias.or(Some(&name)), node, statement),
        };
        import.exported = is_public(statement);
        found.push(import);
    }
    found[first..].sort_by_key(|import| import.span.start);
}

/// The attributes written above an item, nearest first.
fn attributes(item: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let before = std::iter::successors(item.prev_sibling(), |node| node.prev_sibling());
    before.filter(|node| node.role() != Role::Comment).take_while(|node| node.kind() == "attribute_item")
}

pub(crate) fn definition(node: Node<'_>) -> Option<Definition> {
    let is_item = node.kind().ends_with("_item")
        || matches!(node.kind(), "macro_definition" | "field_declaration" | "enum_variant");
    let name = node.field("name").filter(|_| is_item)?;
    let owner = node.parent().and_then(Node::parent);
    let member = owner.is_some_and(|owner| owner.kind() != "mod_item");
    let mut definition =
        Definition::new(name, node, node, is_public(node) || node.kind() == "macro_definition", member);
    definition.span.start = attributes(node).last().unwrap_or(node).start();
    Some(definition)
}

pub(crate) fn unit(node: Node<'_>) -> Option<Naming<'_>> {
    match node.kind() {
        "function_item" | "macro_definition" => Naming::of(node, UnitKind::Function),
        "struct_item" | "enum_item" | "union_item" | "trait_item" => Naming::of(node, UnitKind::Class),
        _ => None,
    }
}

/// The type that an `impl` is for, without its path and parameters.
pub(crate) fn implemented_type(block: Node<'_>) -> Option<&str> {
    let is_name = |part: &Node<'_>| matches!(part.kind(), "type_identifier" | "primitive_type");
    block.field("type")?.descendants().find(is_name).map(Node::text)
}

/// Whether an attribute keeps its item to test builds: `#[cfg(test)]`.
pub fn is_test_gate(mark: Node<'_>) -> bool {
    let text = mark.text();
    text.starts_with("#[cfg(") && text::has_word(text, "test") && !text.contains("not(test")
}

/// Whether an item is a test, is under `#[cfg(test)]`, or is a module named for tests.
pub(crate) fn is_test_only(item: Node<'_>) -> bool {
    let is_test = |text: &str| text == "#[test]" || text.ends_with("::test]");
    let is_named = item.kind() == "mod_item" && item.field("name").is_some_and(|name| name.text() == "tests");
    is_named
        || (item.is_statement()
            && item.kind() != "attribute_item"
            && attributes(item).any(|mark| is_test_gate(mark) || is_test(mark.text())))
}

/// A field or variant of a type that derives serde's traits, unless an attribute pins its name.
pub(crate) fn is_serialised(name: Node<'_>) -> bool {
    let Some(field) = name.parent().filter(|field| matches!(field.kind(), "field_declaration" | "enum_variant")) else {
        return false;
    };
    let derives = |item| attributes(item).any(|attribute| attribute.text().contains("erialize"));
    name.field_name() == Some("name")
        && field.ancestors().skip(1).any(derives)
        && !attributes(field)
            .any(|attribute| attribute.text().contains("rename") || attribute.text().contains("(skip)"))
}

/// The modules that a file declares and keeps in other files.
pub fn declared_modules(source: &Source) -> impl Iterator<Item = Node<'_>> {
    source.tree().root().descendants().filter(|node| node.kind() == "mod_item" && node.field("body").is_none())
}

/// `head` is the text before the name.
pub(crate) fn is_offered(definition: &Definition, node: Node<'_>, head: &str) -> bool {
    (definition.exported && !head.contains("pub("))
        || node.kind() == "enum_variant"
        || super::is_inside(node, "trait_item")
}

/// Whether `node` is among a macro's arguments, which have no statements.
pub(crate) fn is_in_macro(node: Node<'_>) -> bool {
    node.ancestors().any(|outer| outer.kind() == "argument")
}

/// The formatting macros capture a variable that a string names in braces.
pub(crate) fn captures(source: &Source, string: Node<'_>, name: &Span) -> bool {
    let (before, after) = (&source.text()[..name.start], &source.text()[name.end..]);
    before.ends_with('{')
        && !before.ends_with("{{")
        && after.starts_with(['}', ':'])
        && string.parent().is_some_and(|outer| outer.kind() == "argument")
}

/// Whether a token is a part of `pub` or `pub(crate)`.
pub fn is_visibility(token: Node<'_>) -> bool {
    token.ancestors().take(2).any(|node| node.kind() == "visibility_modifier")
}
