//! Vue, Svelte and HTML, outside their script and style blocks.

mod ast_grep;
pub mod parser;

use super::LanguageSupport;
use super::Traits;
use super::data::{DataFile, data_file};
use super::{css, javascript};
use crate::syntax::Node;
use crate::syntax::unit::Naming;
use crate::syntax::{Definition, Import};

const DATA: DataFile = data_file!("markup");

pub(super) struct Markup;

impl LanguageSupport for Markup {
    fn extensions(&self) -> &'static [&'static str] {
        &["vue", "svelte", "html", "htm"]
    }

    fn data(&self) -> DataFile {
        DATA
    }

    fn traits(&self) -> &'static Traits {
        &TRAITS
    }

    // Reading a file.

    fn imports(&self, statement: Node<'_>, found: &mut Vec<Import>) {
        embedded(statement).imports(statement, found)
    }

    fn definition(&self, node: Node<'_>) -> Option<Definition> {
        embedded(node).definition(node)
    }

    fn unit<'a>(&self, node: Node<'a>) -> Option<Naming<'a>> {
        if node.kind() == "at_rule" { css::unit(node) } else { javascript::unit(node) }
    }

    // Resolving imports.

    // Writing imports.

    // Reading tests.

    // Reading values and settings.

    // Judging sweeps, and running ast-grep rules.

    fn has_component_hooks(&self) -> bool {
        true
    }

    fn shared_notation(&self) -> Option<&'static str> {
        Some("script")
    }

    fn rule_grammars(&self) -> &'static [super::RuleGrammar] {
        &[ast_grep::GRAMMAR]
    }

    fn rule_grammars_in(&self, _path: &str) -> Vec<ast_grep_language::SupportLang> {
        ast_grep::IN_A_FILE.to_vec()
    }

    fn embedded_regions(
        &self,
        source: &crate::syntax::Source,
    ) -> Vec<(ast_grep_language::SupportLang, crate::syntax::Span)> {
        ast_grep::blocks(source)
    }
}

/// The language of the block that `node` is in. A template's expressions are JavaScript.
fn embedded(node: Node<'_>) -> &'static dyn LanguageSupport {
    if is_in_style_block(node) { &css::Stylesheet::Css } else { &javascript::JavaScript::Plain }
}

const TRAITS: Traits = Traits { has_closed_objects: true, is_page: true, ..Traits::NONE };

/// Whether `node` is an element of a page or a template, and not one inside an expression.
pub fn is_page_element(node: Node<'_>) -> bool {
    node.kind() == "element"
}

pub(crate) fn is_in_style_block(node: Node<'_>) -> bool {
    node.ancestors().any(|outer| outer.kind() == "style_block")
}
