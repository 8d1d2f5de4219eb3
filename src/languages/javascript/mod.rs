//! TypeScript, TSX and JavaScript.

mod ast_grep;
mod config;
pub(super) mod grouping;
pub(super) mod moves;
pub(super) mod names;
mod page_code;
pub(super) mod resolve;
mod test_syntax;
mod values;
pub(super) mod write_import;

use std::sync::LazyLock;

use super::LanguageSupport;
use super::Traits;
use super::common::grouping::Grouping;
use super::data::{DataFile, data_file};
use super::import_style::ImportStyle;
use super::resolution::{FileMoves, ImportResolver, NameRules};
use crate::syntax::gaps::Gap;
use crate::syntax::grammar::Grammar;
use crate::syntax::kind::NodeTable;
use crate::syntax::parser::Parser;
use crate::syntax::unit::Naming;
use crate::syntax::{Definition, Import, Imported, Node, Role, Source, UnitKind};

const DATA: DataFile = data_file!("javascript");

static NODES: LazyLock<NodeTable> = LazyLock::new(|| DATA.section("nodes"));
static JAVASCRIPT: LazyLock<Grammar> = LazyLock::new(|| Grammar::new(tree_sitter_javascript::LANGUAGE.into(), &NODES));
static TYPESCRIPT: LazyLock<Grammar> =
    LazyLock::new(|| Grammar::new(tree_sitter_typescript::LANGUAGE_TYPESCRIPT.into(), &NODES));
static TSX: LazyLock<Grammar> = LazyLock::new(|| Grammar::new(tree_sitter_typescript::LANGUAGE_TSX.into(), &NODES));
static GAPS: LazyLock<Vec<Gap>> = LazyLock::new(|| DATA.section("grammar_gaps"));

/// The three share everything but their grammar.
pub(super) enum JavaScript {
    Plain,
    TypeScript,
    Tsx,
}

impl LanguageSupport for JavaScript {
    fn extensions(&self) -> &'static [&'static str] {
        match self {
            Self::Plain => &["js", "jsx", "mjs", "cjs"],
            Self::TypeScript => &["ts", "mts", "cts"],
            Self::Tsx => &["tsx"],
        }
    }

    fn data(&self) -> DataFile {
        DATA
    }

    fn traits(&self) -> &'static Traits {
        &TRAITS
    }

    // Reading a file.

    fn parser(&self) -> Parser {
        Parser::TreeSitter(match self {
            Self::Plain => &JAVASCRIPT,
            Self::TypeScript => &TYPESCRIPT,
            Self::Tsx => &TSX,
        })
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

    fn fallback_grammar(&self) -> Option<&'static Grammar> {
        // Flow annotations in a `.js` file mostly read as TypeScript.
        matches!(self, Self::Plain).then(|| &*TSX)
    }

    fn comment_signs(&self, _path: &str) -> Option<(&'static str, &'static str)> {
        Some(("//", ""))
    }

    fn grouping(&self) -> &'static dyn Grouping {
        &grouping::Rules
    }

    fn is_prologue(&self, node: Node<'_>) -> bool {
        // A directive, such as `"use strict"`.
        node.kind() == "expression_statement"
            && node.named_children().next().is_some_and(|only| only.kind() == "string")
    }

    fn owner<'a>(&self, node: Node<'a>) -> Option<&'a str> {
        if node.kind() != "variable_declarator" || runs_at_once(node) {
            return None;
        }
        node.field("name").filter(|name| name.is_leaf()).map(Node::text)
    }

    fn is_public(&self, definition: &Definition, _node: Node<'_>, head: &str) -> bool {
        // What a module exports by default has no name outside it.
        definition.exported && !head.starts_with("export default") && definition.name != "constructor"
    }

    fn listed_exports<'a>(&self, source: &'a Source) -> Vec<(&'a str, Node<'a>)> {
        listed_exports(source)
    }

    fn is_serialised(&self, name: Node<'_>) -> bool {
        is_serialised(name)
    }

    fn component_props<'a>(&self, source: &'a Source) -> Vec<(&'a str, Node<'a>)> {
        attributes(source).collect()
    }

    fn declared_call<'a>(&self, statement: Node<'a>) -> Option<&'a str> {
        declared_call(statement)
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

    // Reading values and settings.

    fn constant_syntax(&self) -> &'static dyn super::values::ConstantSyntax {
        &values::Constants
    }

    fn object_syntax(&self) -> Option<&'static dyn super::values::ObjectSyntax> {
        Some(&values::Objects)
    }

    fn read_config(&self, source: &Source) -> Option<Result<serde_json::Value, String>> {
        Some(config::read(source))
    }

    fn page_code(&self) -> Option<&'static dyn super::styles::PageCode> {
        Some(&page_code::Scripts)
    }

    // Judging sweeps, and running ast-grep rules.

    fn folder_module(&self) -> Option<&'static str> {
        Some("index")
    }

    fn has_component_hooks(&self) -> bool {
        true
    }

    fn shared_notation(&self) -> Option<&'static str> {
        Some("script")
    }

    fn rule_grammars(&self) -> &'static [super::RuleGrammar] {
        match self {
            Self::Plain => &[ast_grep::JAVASCRIPT],
            Self::TypeScript => &[ast_grep::TYPESCRIPT],
            Self::Tsx => &[ast_grep::TSX],
        }
    }
}

const TRAITS: Traits = Traits { has_closed_objects: true, ..Traits::NONE };

pub(crate) fn imports(statement: Node<'_>, found: &mut Vec<Import>) {
    match statement.kind() {
        "import_statement" | "export_statement" => declared(statement, found),
        "lexical_declaration" | "variable_declaration" | "expression_statement" => {
            found.extend(required(statement).unwrap_or_default());
        }
        _ => {}
    }
}

fn declared(statement: Node<'_>, found: &mut Vec<Import>) {
    let clause = statement.named_children().find(|part| part.kind() == "import_require_clause");
    let Some(module) = clause.unwrap_or(statement).field("source").and_then(Node::string_content) else { return };
    let first = found.len();
    for node in statement.descendants() {
        let parent = node.parent().map_or("", Node::kind);
        let (imported, local) = match (node.kind(), parent) {
            ("import_specifier" | "export_specifier", _) => {
                let Some(name) = node.field("name") else { continue };
                let imported = match name.string_content().unwrap_or(name.text()) {
                    "default" => Imported::Default,
                    other => Imported::Name(other.to_owned()),
                };
                (imported, Some(node.field("alias").unwrap_or(name).text()))
            }
            ("identifier", "import_clause") => (Imported::Default, Some(node.text())),
            ("identifier", "namespace_import" | "namespace_export" | "import_require_clause") => {
                (Imported::Module, Some(node.text()))
            }
            ("*", "export_statement") => (Imported::All, None),
            _ => continue,
        };
        found.push(Import::new(module, imported, local, node, statement));
    }
    if found.len() == first {
        found.push(Import::new(module, Imported::Effect, None, statement, statement));
    }
    found[first..].iter_mut().for_each(|import| import.exported = statement.kind() == "export_statement");
}

/// The imports of a statement that is nothing but one `require`, or one member of it.
fn required(statement: Node<'_>) -> Option<Vec<Import>> {
    let only = statement.named_children().next().filter(|_| statement.named_children().count() == 1)?;
    let value = if only.kind() == "variable_declarator" { only.field("value")? } else { only };
    let (call, member) = match value.kind() {
        "member_expression" => (value.field("object")?, value.field("property")),
        _ => (value, None),
    };
    let module = required_module(call)?;

    let Some(target) = only.field("name") else {
        return member.is_none().then(|| vec![Import::new(module, Imported::Effect, None, statement, statement)]);
    };
    match (target.kind(), member) {
        ("identifier", _) => {
            let imported = member.map_or(Imported::Module, |name| Imported::Name(name.text().to_owned()));
            Some(vec![Import::new(module, imported, Some(target.text()), target, statement)])
        }
        ("object_pattern", None) => {
            target.named_children().map(|entry| destructured(module, entry, statement)).collect()
        }
        _ => None,
    }
}

/// The `a` of `require("a")`.
fn required_module(call: Node<'_>) -> Option<&str> {
    call.field("function").filter(|function| function.text() == "require")?;
    let arguments = call.field("arguments").filter(|list| list.named_children().count() == 1)?;
    arguments.named_children().next().filter(|argument| argument.kind() == "string")?.string_content()
}

/// The import that one entry of `const { a, b: c } = require("m")` makes, unless it has a default or a pattern.
fn destructured(module: &str, entry: Node<'_>, statement: Node<'_>) -> Option<Import> {
    let (name, local) = match entry.field("key").zip(entry.field("value")) {
        Some((key, value)) if value.kind() == "identifier" => (key, value),
        _ if entry.is_leaf() => (entry, entry),
        _ => return None,
    };
    Some(Import::new(module, Imported::Name(name.text().to_owned()), Some(local.text()), entry, statement))
}

pub(crate) fn definition(node: Node<'_>) -> Option<Definition> {
    let member = match node.kind() {
        "function_declaration"
        | "generator_function_declaration"
        | "function_signature"
        | "class_declaration"
        | "abstract_class_declaration"
        | "interface_declaration"
        | "type_alias_declaration"
        | "enum_declaration"
        | "internal_module"
        | "variable_declarator" => false,
        "method_definition"
        | "public_field_definition"
        | "field_definition"
        | "property_signature"
        | "method_signature" => true,
        _ => return None,
    };
    let name = node.field("name").or(node.field("property")).filter(|name| name.role() == Role::Name)?;
    let shares_statement = node.kind() == "variable_declarator" && node.parent()?.named_children().count() > 1;
    let whole = if member || shares_statement { node } else { node.statement()? };
    let is_private = name.text().starts_with('#') || node.text().starts_with("private ");
    let exported = if member { !is_private } else { node.statement()?.kind() == "export_statement" };
    Some(Definition::new(name, node, whole, exported, member))
}

pub(crate) fn unit(node: Node<'_>) -> Option<Naming<'_>> {
    match node.kind() {
        "function_declaration" | "generator_function_declaration" | "function_signature" | "method_definition" => {
            Naming::of(node, UnitKind::Function)
        }
        "class_declaration"
        | "abstract_class_declaration"
        | "interface_declaration"
        | "enum_declaration"
        | "type_alias_declaration" => Naming::of(node, UnitKind::Class),
        "function_expression" | "generator_function" | "class" => {
            let is_bound = node
                .ancestors()
                .skip(1)
                .take(WRAPPERS)
                .any(|outer| bound(outer).is_some_and(|(_, value)| value == node));
            Naming::of(node, kind_of(node)).filter(|_| !is_bound)
        }
        "call_expression" => handler(node),
        _ => assigned_unit(node),
    }
}

/// A function or a class that is named by what it is given to: `a = () => {}`, `A.prototype.b = function () {}`.
fn assigned_unit(node: Node<'_>) -> Option<Naming<'_>> {
    let (target, value) = bound(node)?;
    let name = match target.field("property").unwrap_or(target) {
        name if matches!(name.text(), "default" | "exports") => value.field("name").unwrap_or(name),
        name => name,
    };

    let owners = target.field("object").into_iter().flat_map(|object| object.text().rsplit('.'));
    let owner = owners.map(str::trim).find(|part| !["prototype", "exports", "module", "this"].contains(part));
    Some(Naming { name: name.string_content().unwrap_or(name.text()).to_owned(), kind: kind_of(value), owner })
}

/// How many nodes may stand between a function and its name, as in `memo(forwardRef(() => {}))`.
const WRAPPERS: usize = 6;

fn kind_of(value: Node<'_>) -> UnitKind {
    if value.kind() == "class" { UnitKind::Class } else { UnitKind::Function }
}

/// The target that `node` binds a function or a class to, and that function or class.
fn bound(node: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    let (target, mut value) = match node.kind() {
        "variable_declarator" | "public_field_definition" => (node.field("name")?, node.field("value")?),
        "field_definition" => (node.field("property")?, node.field("value")?),
        "pair" => (node.field("key")?, node.field("value")?),
        "assignment_expression" => (node.field("left")?, node.field("right")?),
        "export_statement" => (node.children().find(|word| word.text() == "default")?, node.field("value")?),
        _ => return None,
    };
    let is_code = |value: Node<'_>| value.role() == Role::Function || value.kind() == "class";
    for depth in 0..WRAPPERS / 2 + 1 {
        value = value.unwrapped();
        if is_code(value) {
            // A one-line callback, as in `names.map(name => name.trim())`, does not make a function.
            let is_callback = depth > 0 && !value.text().contains('\n');
            return (!is_callback && !target.kind().ends_with("_pattern")).then_some((target, value));
        }
        value = match value.kind() {
            "as_expression" | "satisfies_expression" => value.named_children().next()?,
            _ => value
                .field("arguments")?
                .named_children()
                .find(|part| is_code(*part) || part.kind() == "call_expression")?,
        };
    }
    None
}

/// A statement such as `app.get('/users', () => {})`, which is named `get(/users)`.
fn handler(call: Node<'_>) -> Option<Naming<'_>> {
    call.parent().filter(|statement| statement.kind() == "expression_statement")?;
    let arguments = call.field("arguments")?;
    arguments.named_children().last().filter(|last| last.role() == Role::Function && last.field("name").is_none())?;
    let method = call.field("function")?.field("property")?.text();
    let event = arguments.named_children().next()?.string_content().filter(|text| !text.contains([',', '\n']))?;
    Some(Naming { name: format!("{method}({event})"), kind: UnitKind::Function, owner: None })
}

/// Whether a variable holds the result of a function that is called where it is written.
pub(crate) fn runs_at_once(declarator: Node<'_>) -> bool {
    let callee = declarator.field("value").and_then(|value| value.unwrapped().field("function"));
    callee.is_some_and(|callee| callee.unwrapped().role() == Role::Function)
}

/// Each JSX attribute's name, with the tag that it is on.
fn attributes(source: &Source) -> impl Iterator<Item = (&str, Node<'_>)> {
    let attributes =
        source.tree().root().descendants().filter(|node| node.role() == Role::Prop && node.kind() == "jsx_attribute");
    attributes
        .filter_map(|attribute| Some((attribute.parent()?.field("name")?.text(), attribute.named_children().next()?)))
}

/// The function whose result is all that `statement` declares, if it is called by name and with only strings.
fn declared_call(statement: Node<'_>) -> Option<&str> {
    if statement.kind() != "lexical_declaration" || statement.named_children().count() != 1 {
        return None;
    }
    let declarator = statement.named_children().next()?;
    declarator.field("name").filter(|name| name.descendants().all(|part| !part.kind().contains("assignment")))?;
    let value = declarator.field("value")?;
    let call = if value.kind() == "await_expression" { value.named_children().next()? } else { value };
    call.field("arguments")
        .filter(|arguments| arguments.named_children().all(|argument| argument.kind() == "string"))?;
    call.field("function").filter(|name| name.role() == Role::Name).map(Node::text)
}

/// An environment variable, a request's field, a decorated field, or a key of an object given to a
/// serialiser or schema.
fn is_serialised(name: Node<'_>) -> bool {
    let Some(parent) = name.parent().filter(|_| name.kind().contains("property_identifier")) else { return false };

    parent.field("object").or_else(|| destructured_value(name)).is_some_and(comes_from_outside)
        || (parent.kind().ends_with("field_definition") && parent.field("decorator").is_some())
        || (parent.role() != Role::Link && is_given_to_serialiser(name))
}

/// The `b` of `const { name } = b`. The pattern is at most two steps up, past a pair or a default.
fn destructured_value(name: Node<'_>) -> Option<Node<'_>> {
    name.ancestors().take(3).find(|node| node.kind() == "object_pattern")?.parent()?.field("value")
}

/// Whether `object` is the environment, or a part of a request.
fn comes_from_outside(object: Node<'_>) -> bool {
    let request = object.text().strip_prefix("req.").or(object.text().strip_prefix("request."));
    object.text().ends_with(".env") || matches!(request, Some("body" | "query" | "params"))
}

/// The arguments are at most four steps up from a key: past its pair, its object and one wrapper, such as an array.
fn is_given_to_serialiser(key: Node<'_>) -> bool {
    let callee = key.ancestors().take(5).find(|node| node.kind() == "arguments").and_then(Node::prev_sibling);
    callee.is_some_and(|callee| {
        [".stringify", ".json", ".object", "Schema"].iter().any(|end| callee.text().ends_with(end))
    })
}

/// What a script exports apart from its definition, as the local name and the exported one:
/// `export { a as b }`, `module.exports = { b: a }` and `exports.b = a`.
pub(crate) fn listed_exports(source: &Source) -> Vec<(&str, Node<'_>)> {
    let mut found = Vec::new();
    for node in source.tree().root().walk(|node| node.role() != Role::Function) {
        match node.kind() {
            "export_specifier" if node.statement().is_some_and(|whole| whole.field("source").is_none()) => {
                found.extend(node.field("name").map(|name| (name.text(), node.field("alias").unwrap_or(name))));
            }
            "assignment_expression" => found.extend(assigned_exports(node)),
            _ => {}
        }
    }
    found
}

/// What an assignment exports in the manner of CommonJS.
fn assigned_exports(assignment: Node<'_>) -> Vec<(&str, Node<'_>)> {
    let Some((left, right)) = assignment.field("left").zip(assignment.field("right")) else { return Vec::new() };

    if is_exports(left) && right.kind() == "object" {
        right.named_children().filter_map(exported_entry).collect()
    } else if left.field("object").is_some_and(is_exports) {
        Vec::from_iter(left.field("property").map(|name| (right.text(), name)))
    } else {
        Vec::new()
    }
}

/// The value and the key of a pair, a method or a shorthand.
fn exported_entry(entry: Node<'_>) -> Option<(&str, Node<'_>)> {
    let key = entry.field("key").or(entry.field("name")).unwrap_or(entry);
    (key.role() == Role::Name).then(|| (entry.field("value").unwrap_or(entry).text(), key))
}

fn is_exports(node: Node<'_>) -> bool {
    matches!(node.text(), "exports" | "module.exports")
}
