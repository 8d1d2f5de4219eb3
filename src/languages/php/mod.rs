//! PHP.

mod annotations;
mod grouping;
mod moves;
mod outline;
mod resolve;
mod shape;
mod test_syntax;

use std::sync::LazyLock;

use ast_grep_language::SupportLang;

use super::common::grouping::Grouping;
use super::data::{DataFile, data_file};
use super::{LanguageSupport, PathPart, RuleGrammar, Traits};
use crate::syntax::grammar::Grammar;
use crate::syntax::parser::Parser;
use crate::syntax::unit::Naming;
use crate::syntax::{Definition, Import, Node};

const DATA: DataFile = data_file!("php");

static GRAMMAR: LazyLock<Grammar> = LazyLock::new(|| {
    Grammar::reshaped(
        tree_sitter_php::LANGUAGE_PHP.into(),
        &DATA.section("nodes"),
        shape::reshape,
    )
});

pub(super) struct Php;

impl LanguageSupport for Php {
    fn extensions(&self) -> &'static [&'static str] {
        &["php"]
    }

    fn data(&self) -> DataFile {
        DATA
    }

    fn traits(&self) -> &'static Traits {
        &TRAITS
    }

    fn parser(&self) -> Parser {
        Parser::TreeSitter(&GRAMMAR)
    }

    fn imports(&self, statement: Node<'_>, found: &mut Vec<Import>) {
        outline::imports(statement, found)
    }

    fn definition(&self, node: Node<'_>) -> Option<Definition> {
        outline::definition(node)
    }

    fn unit<'a>(&self, node: Node<'a>) -> Option<Naming<'a>> {
        outline::unit(node)
    }

    fn comment_signs(&self, _path: &str) -> Option<(&'static str, &'static str)> {
        Some(("//", ""))
    }

    fn resolver(&self) -> Option<&'static dyn super::resolution::ImportResolver> {
        Some(&resolve::Imports)
    }

    fn file_moves(&self) -> Option<&'static dyn super::resolution::FileMoves> {
        Some(&moves::Mover)
    }

    fn names_files_after_classes(&self) -> bool {
        true
    }

    fn annotations(&self, comment: Node<'_>) -> Vec<String> {
        annotations::of(comment.text())
    }

    fn is_member_with_sigil(&self, variable: Node<'_>) -> bool {
        outline::is_property(variable)
    }

    fn path_part(&self, name: Node<'_>) -> Option<PathPart> {
        (name.parent()?.kind() == "namespace_name").then_some(PathPart::Module)
    }

    fn grouping(&self) -> &'static dyn Grouping {
        &grouping::Rules
    }

    fn test_discovery(&self) -> super::values::TestDiscovery {
        super::values::TestDiscovery::ByName
    }

    fn test_syntax(&self) -> Option<&'static dyn super::test_syntax::TestSyntax> {
        Some(&test_syntax::Tests)
    }

    fn is_prologue(&self, node: Node<'_>) -> bool {
        matches!(
            node.kind(),
            "php_tag" | "declare_statement" | "namespace_definition"
        )
    }

    fn imports_namespaces_by_name(&self) -> bool {
        true
    }

    fn rule_grammars(&self) -> &'static [RuleGrammar] {
        &[RULES]
    }
}

const TRAITS: Traits = Traits {
    sees_neighbours: true,
    has_raw_single_quotes: true,
    ..Traits::NONE
};

const RULES: RuleGrammar = RuleGrammar {
    contexts: &["$a = …;", "class A { … }", "function a(…) {}", "try {} …"],
    ..RuleGrammar::new(SupportLang::Php)
};
