//! Rust.

mod ast_grep;
mod doctests;
mod grouping;
mod moves;
mod names;
mod resolve;
mod test_syntax;
mod values;
mod write_import;

use std::sync::LazyLock;

use super::LanguageSupport;
use super::Traits;
use super::common::grouping::Grouping;
use super::common::prologue::is_inner_doc;
use super::data::{DataFile, data_file};
use super::import_style::ImportStyle;
use super::resolution::{FileMoves, ImportResolver, NameRules};
use crate::support::text;
use crate::syntax::gaps::Gap;
use crate::syntax::grammar::Grammar;
use crate::syntax::parser::Parser;
use crate::syntax::unit::Naming;
use crate::syntax::{Definition, Import, Imported, Node, Role, Source, Span, UnitKind};

const DATA: DataFile = data_file!("rust");

static GRAMMAR: LazyLock<Grammar> =
    LazyLock::new(|| Grammar::new(tree_sitter_rust::LANGUAGE.into(), &DATA.section("nodes")));
static GAPS: LazyLock<Vec<Gap>> = LazyLock::new(|| DATA.section("grammar_gaps"));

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

    fn parser(&self) -> Parser {
        Parser::TreeSitter(&GRAMMAR)
    }

    fn imports(&self, statement: Node<'_>, found: &mut Vec<Import>) {
        imports(statement, found)
    }

    fn definition(&self, node: Node<'_>) -> Option<Definition> {
        definition(node)
    }

    fn unit<'a>(&self, node: Node<'a>) -> Option<Naming<'a>> {
        unit(node)
    }

    fn grammar_gaps(&self) -> &'static [Gap] {
        &GAPS
    }

    fn comment_signs(&self, _path: &str) -> Option<(&'static str, &'static str)> {
        Some(("//", ""))
    }

    fn grouping(&self) -> &'static dyn Grouping {
        &grouping::Rules
    }

    fn is_soft_block(&self, block: Node<'_>) -> bool {
        is_soft_block(block)
    }

    fn is_prologue(&self, node: Node<'_>) -> bool {
        node.kind() == "inner_attribute_item" || (node.role() == Role::Comment && is_inner_doc(node))
    }

    fn owner<'a>(&self, node: Node<'a>) -> Option<&'a str> {
        if node.kind() == "impl_item" { implemented_type(node) } else { None }
    }

    fn receiver_type<'a>(&self, method: Node<'a>) -> Option<&'a str> {
        let block = method.ancestors().find(|outer| outer.kind() == "impl_item")?;
        block.field("type")?.descendants().find(|part| part.kind() == "type_identifier").map(Node::text)
    }

    fn is_public(&self, definition: &Definition, node: Node<'_>, head: &str) -> bool {
        (definition.exported && !head.contains("pub("))
            || node.kind() == "enum_variant"
            || super::is_inside(node, "trait_item")
    }

    fn is_test_only(&self, item: Node<'_>) -> bool {
        is_test_only(item)
    }

    fn is_serialised(&self, name: Node<'_>) -> bool {
        is_serialised(name)
    }

    fn is_in_macro(&self, node: Node<'_>) -> bool {
        is_in_macro(node)
    }

    fn captures(&self, source: &Source, string: Node<'_>, name: &Span) -> bool {
        captures(source, string, name)
    }

    // Resolving imports.

    fn resolver(&self) -> Option<&'static dyn ImportResolver> {
        Some(&resolve::Imports)
    }

    fn name_rules(&self) -> Option<&'static dyn NameRules> {
        Some(&names::Names)
    }

    fn file_moves(&self) -> Option<&'static dyn FileMoves> {
        Some(&moves::Mover)
    }

    // Writing imports.

    fn import_style(&self) -> Option<&'static dyn ImportStyle> {
        Some(&write_import::Style)
    }

    // Reading tests.

    fn test_syntax(&self) -> Option<&'static dyn super::test_syntax::TestSyntax> {
        Some(&test_syntax::Tests)
    }

    fn doctests(&self, source: &crate::syntax::Source) -> Vec<super::test_syntax::Doctest> {
        doctests::code_blocks(source)
    }

    // Reading values and settings.

    fn constant_syntax(&self) -> &'static dyn super::values::ConstantSyntax {
        &values::Constants
    }

    fn attribute_scope(&self, node: Node<'_>) -> Option<super::values::AttributeScope> {
        values::attribute_scope(node)
    }

    fn test_discovery(&self) -> super::values::TestDiscovery {
        super::values::TestDiscovery::Everywhere
    }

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

const TRAITS: Traits = Traits {
    imports_traits: true,
    lacks_globals: true,
    declares_modules: true,
    builds_examples: true,
    has_inline_tests: true,
    has_doctests: true,
    ..Traits::NONE
};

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

fn has_visibility(item: Node<'_>) -> bool {
    item.named_children().any(|part| part.kind() == "visibility_modifier")
}

pub(crate) fn imports(statement: Node<'_>, found: &mut Vec<Import>) {
    let Some(argument) = statement.field("argument").filter(|_| statement.kind() == "use_declaration") else { return };
    let first = found.len();

    // Each part of the tree that is still to be read, with the path that leads to it.
    let mut pending = vec![(Vec::new(), argument)];
    while let Some((mut path, node)) = pending.pop() {
        if let Some(list) = node.field("list").or((node.kind() == "use_list").then_some(node)) {
            path.extend(node.field("path").into_iter().flat_map(segments));
            pending.extend(list.named_children().map(|part| (path.clone(), part)));
        } else {
            found.extend(use_entry(path, node, statement));
        }
    }

    found[first..].sort_by_key(|import| import.span.start);
}

/// The import that a leaf of a `use` tree makes, under the `path` of the lists around it.
fn use_entry<'a>(mut path: Vec<&'a str>, entry: Node<'a>, statement: Node<'_>) -> Option<Import> {
    let alias = entry.field("alias").map(Node::text);
    path.extend(segments(entry.field("path").filter(|_| alias.is_some()).unwrap_or(entry)));
    // `a::{self}` imports `a`.
    if path.len() > 1 {
        path.pop_if(|last| *last == "self");
    }

    let (imported, local) = match path.pop()? {
        "*" => (Imported::All, None),
        name => (Imported::Name(name.to_owned()), alias.or(Some(name))),
    };
    let import = Import::new(&path.join("::"), imported, local, entry, statement);
    Some(Import { exported: has_visibility(statement), ..import })
}

fn segments(path: Node<'_>) -> impl Iterator<Item = &str> {
    path.text().split("::").map(str::trim).filter(|part| !part.is_empty())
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
        Definition::new(name, node, node, has_visibility(node) || node.kind() == "macro_definition", member);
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
