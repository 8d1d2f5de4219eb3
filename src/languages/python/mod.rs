//! Python.

mod ast_grep;

use super::LanguageSupport;
use super::Traits;
use super::common::example::Notation;
use super::data::{DataFile, data_file};
use crate::support::text;
use crate::syntax::unit::Naming;
use crate::syntax::{Definition, Import, Imported, Node, Role, UnitKind};

const DATA: DataFile = data_file!("python");

pub(super) struct Python;

impl LanguageSupport for Python {
    fn extensions(&self) -> &'static [&'static str] {
        &["py", "pyi", "pyw"]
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
        Some("__init__")
    }

    fn package_marker(&self) -> Option<&'static str> {
        Some("__init__.py")
    }

    fn forbids_empty_blocks(&self) -> bool {
        true
    }

    fn imports_namespaces_by_name(&self) -> bool {
        true
    }

    fn rule_grammars(&self) -> &'static [super::RuleGrammar] {
        &[ast_grep::GRAMMAR]
    }

    fn rule_grammars_in(&self, _path: &str) -> Vec<ast_grep_language::SupportLang> {
        vec![ast_grep::GRAMMAR.id]
    }
}

const TRAITS: Traits = Traits {
    passes_imports_on: true,
    has_closed_objects: true,
    has_doctests: true,
    has_transcripts: true,
    ..Traits::NONE
};

pub(crate) fn role(kind: &str) -> Role {
    match kind {
        "comment" => Role::Comment,
        "string" => Role::Str,
        "interpolation" => Role::Interpolation,
        "integer" | "float" | "true" | "false" | "none" | "ellipsis" => Role::Literal,
        "identifier" => Role::Name,
        "call" | "attribute" | "subscript" | "generic_type" | "member_type" => Role::Link,
        "argument_list" | "type_parameter" => Role::Arguments,
        "function_definition" | "lambda" => Role::Function,
        "block" => Role::Block,
        "binary_operator"
        | "boolean_operator"
        | "comparison_operator"
        | "unary_operator"
        | "not_operator"
        | "conditional_expression"
        | "named_expression"
        | "await"
        | "yield"
        | "assignment"
        | "augmented_assignment" => Role::Operator,
        "parenthesized_expression" | "tuple" => Role::Group,
        _ => Role::Other,
    }
}

pub(crate) fn imports(statement: Node<'_>, found: &mut Vec<Import>) {
    let from = match statement.kind() {
        "import_statement" => None,
        "import_from_statement" => statement.field("module_name").map(Node::text),
        "future_import_statement" => Some("__future__"),
        _ => return,
    };
    for entry in statement.named_children().filter(|part| part.field_name() != Some("module_name")) {
        let name = entry.field("name").unwrap_or(entry).text();
        let local = entry.field("alias").map(Node::text).or(name.split('.').next());
        found.push(match from {
            _ if entry.kind() == "line_continuation" => continue,
            Some(module) if entry.kind() == "wildcard_import" => {
                Import::new(module, Imported::All, None, entry, statement)
            }
            Some(module) => Import::new(module, Imported::Name(name.to_owned()), local, entry, statement),
            None => Import::new(name, Imported::Module, local, entry, statement),
        });
    }
}

pub(crate) fn definition(node: Node<'_>) -> Option<Definition> {
    let name = match node.kind() {
        "function_definition" | "class_definition" => node.field("name")?,
        "assignment" | "type_alias_statement" => node.field("left")?.unwrapped(),
        _ => return None,
    };
    let member = node.ancestors().skip(1).any(|outer| outer.kind() == "class_definition");
    // An underscore is only a convention: any module can still import the name.
    (name.role() == Role::Name).then_some(Definition::new(name, node, node.statement()?, true, member))
}

pub(crate) fn unit(node: Node<'_>) -> Option<Naming<'_>> {
    match node.kind() {
        "function_definition" => Naming::of(node, UnitKind::Function),
        "class_definition" => Naming::of(node, UnitKind::Class),
        _ => None,
    }
}

/// Whether a string documents its module, class or function.
pub fn is_docstring(string: Node<'_>) -> bool {
    string.unwrapped().role() == Role::Str
        && string.statement().is_some_and(|statement| statement.span() == string.span())
}

/// Whether a string is in the list of what its module exports.
pub fn is_export_list(string: Node<'_>) -> bool {
    string.statement().is_some_and(|statement| statement.text().starts_with("__all__"))
}

/// A field of a model, schema or table class, or of any class in a file that turns objects into dictionaries.
pub(crate) fn is_serialised(name: Node<'_>) -> bool {
    let class =
        name.statement().filter(|statement| statement.start() == name.start()).and_then(|s| s.parent()?.parent());
    let Some(class) = class.filter(|class| class.kind() == "class_definition") else { return false };
    let dumps =
        |file: Node<'_>| ["asdict(", ".__dict__", "dataclass_json"].iter().any(|mark| file.text().contains(mark));
    let is_model = |base: &str| {
        ["Model", "Schema", "Serializer", "TypedDict", "Settings", "Base", "Struct"]
            .iter()
            .any(|end| base.ends_with(end))
    };
    class.field("superclasses").is_some_and(|bases| text::words(bases.text()).any(is_model))
        || class.ancestors().last().is_some_and(dumps)
}

/// Whether `outer` asks if the module is there, or sees to it.
pub(crate) fn arranges_import(outer: Node<'_>, module: &str, is_import: bool) -> bool {
    match outer.kind() {
        "if_statement" => super::header_mentions(outer, &["sys.version", "sys.platform", "os.name", "find_spec"]),
        "function_definition" => is_import && prepares(outer, module),
        _ => false,
    }
}

/// Whether a function spells the module in a string before it imports it, as a test does that
/// writes the module, or skips itself when it is absent.
fn prepares(function: Node<'_>, module: &str) -> bool {
    let top = module.split('.').next().unwrap_or_default();
    let mut strings = function.descendants().filter_map(Node::string_content);
    strings.any(|text| !text.contains(' ') && text::has_word(text, top))
}

pub(crate) fn is_offered(definition: &Definition) -> bool {
    !definition.name.starts_with('_')
}

/// Doctests.
pub(crate) const EXAMPLES: Notation = Notation {
    opening: ">>> ",
    output_follows: true,
    printed: |text, is_output| {
        Some(text.trim_end_matches("\"\"\"").trim_end_matches("'''")).filter(|text| is_output && !text.is_empty())
    },
};
