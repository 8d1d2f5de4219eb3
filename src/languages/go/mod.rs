//! Go.

mod ast_grep;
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
use super::common::example::Notation;
use super::common::grouping::Grouping;
use super::data::{DataFile, data_file};
use super::import_style::ImportStyle;
use super::resolution::{FileMoves, ImportResolver, NameRules};
use crate::syntax::gaps::Gap;
use crate::syntax::grammar::Grammar;
use crate::syntax::parser::Parser;
use crate::syntax::unit::Naming;
use crate::syntax::{Definition, Import, Imported, Node, UnitKind};

const DATA: DataFile = data_file!("go");

static GRAMMAR: LazyLock<Grammar> =
    LazyLock::new(|| Grammar::new(tree_sitter_go::LANGUAGE.into(), &DATA.section("nodes")));
static GAPS: LazyLock<Vec<Gap>> = LazyLock::new(|| DATA.section("grammar_gaps"));

pub(super) struct Go;

impl LanguageSupport for Go {
    fn extensions(&self) -> &'static [&'static str] {
        &["go"]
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

    fn receiver_type<'a>(&self, method: Node<'a>) -> Option<&'a str> {
        receiver_type(method)
    }

    fn is_public(&self, definition: &Definition, _node: Node<'_>, _head: &str) -> bool {
        definition.name.starts_with(char::is_uppercase)
    }

    fn is_serialised(&self, name: Node<'_>) -> bool {
        is_serialised(name)
    }

    fn example_notation(&self) -> Notation {
        EXAMPLES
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

    fn test_discovery(&self) -> super::values::TestDiscovery {
        super::values::TestDiscovery::ByName
    }

    // Judging sweeps, and running ast-grep rules.

    fn rule_grammars(&self) -> &'static [super::RuleGrammar] {
        &[ast_grep::GRAMMAR]
    }
}

const TRAITS: Traits = Traits {
    sees_neighbours: true,
    imports_folders: true,
    imports_in_blocks: true,
    lacks_globals: true,
    builds_examples: true,
    ..Traits::NONE
};

pub(crate) fn imports(statement: Node<'_>, found: &mut Vec<Import>) {
    if statement.kind() != "import_declaration" {
        return;
    }
    for spec in statement.descendants().filter(|node| node.kind() == "import_spec") {
        let Some(path) = spec.field("path").and_then(Node::string_content) else { continue };
        let (imported, local) = match spec.field("name").map(Node::text) {
            Some("_") => (Imported::Effect, None),
            Some(".") => (Imported::All, None),
            alias => (Imported::Module, alias.or(Some(package_name(path)))),
        };
        found.push(Import::new(path, imported, local, spec, statement));
    }
}

/// The name that a package most likely has, by the conventions that `goimports` assumes.
fn package_name(path: &str) -> &str {
    let is_version = |part: &&str| part.strip_prefix('v').is_some_and(|n| n.parse::<u32>().is_ok());
    let last = path.rsplit('/').find(|part| !is_version(part)).unwrap_or(path);
    last.strip_prefix("go-").unwrap_or(last).split(['.', '-']).next().unwrap_or(last)
}

pub(crate) fn definition(node: Node<'_>) -> Option<Definition> {
    let member = match node.kind() {
        "function_declaration" | "type_spec" | "type_alias" | "const_spec" | "var_spec" => false,
        "method_declaration" | "field_declaration" | "method_elem" => true,
        _ => return None,
    };
    let name = node.field("name")?;
    let whole = node.statement().filter(|statement| !member && statement.named_children().count() == 1).unwrap_or(node);
    // A lower-case name is still visible to the other files of its package.
    Some(Definition::new(name, node, whole, true, member))
}

pub(crate) fn unit(node: Node<'_>) -> Option<Naming<'_>> {
    match node.kind() {
        "function_declaration" => Naming::of(node, UnitKind::Function),
        "method_declaration" => {
            node.field("receiver")?;
            Some(Naming { owner: receiver_type(node), ..Naming::of(node, UnitKind::Function)? })
        }
        "type_spec" => Naming::of(node, UnitKind::Class),
        // A command or a handler is often a variable that holds its code.
        "var_spec" if node.descendants().any(|part| part.kind() == "func_literal") => {
            Naming::of(node, UnitKind::Function)
        }
        _ => None,
    }
}

fn receiver_type(method: Node<'_>) -> Option<&str> {
    method.field("receiver")?.descendants().find(|part| part.kind() == "type_identifier").map(Node::text)
}

/// `Example` functions, with their `// Output:` comments.
const EXAMPLES: Notation = Notation {
    opening: "func ",
    output_follows: false,
    printed: |text, is_output| {
        let opening = ["// Output:", "// Unordered output:"].iter().find_map(|start| text.strip_prefix(start));
        opening.or(text.strip_prefix("//").filter(|_| is_output))
    },
};

/// An exported field that no tag names, in a struct that has tags or a file that encodes: its name is the key.
fn is_serialised(name: Node<'_>) -> bool {
    let Some(field) = name.parent().filter(|field| field.kind() == "field_declaration") else { return false };
    if name.field_name() != Some("name") || !name.text().starts_with(char::is_uppercase) {
        return false;
    }
    if field.field("tag").is_some_and(|tag| gives_key(tag.text())) {
        return false;
    }

    let has_tags = field.parent().is_some_and(|list| list.named_children().any(|other| other.field("tag").is_some()));
    has_tags || name.ancestors().last().is_some_and(encodes)
}

/// Whether a tag gives its field a key. `json:",omitempty"` gives only options.
fn gives_key(tag: &str) -> bool {
    const FORMATS: [&str; 10] = ["json", "yaml", "xml", "toml", "bson", "db", "mapstructure", "env", "form", "msgpack"];
    FORMATS.iter().any(|format| tag.contains(&format!("{format}:\""))) && !tag.contains(":\",")
}

fn encodes(file: Node<'_>) -> bool {
    [".Marshal", ".Unmarshal(", ".NewEncoder(", ".NewDecoder("].iter().any(|call| file.text().contains(call))
}
