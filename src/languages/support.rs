//! What a language gives to the rest of the program.

use ast_grep_language::SupportLang;

use super::Traits;
use super::data::DataFile;
use super::rule_grammar::RuleGrammar;
use crate::syntax::unit::Naming;
use crate::syntax::{Definition, Import, Node};

/// The few methods with no default are all that a language needs for sweeps and anchors.
/// Every default means "this language has no such thing" or "not supported", and never another language's answer.
pub trait LanguageSupport: Sync {
    /// Of its files, in lower case and without the dot.
    fn extensions(&self) -> &'static [&'static str];

    /// Its file in `ladder/languages/`.
    fn data(&self) -> DataFile;

    fn traits(&self) -> &'static Traits {
        &Traits::NONE
    }

    // Reading a file.

    /// Adds to `found` what `statement` imports.
    fn imports(&self, statement: Node<'_>, found: &mut Vec<Import>);

    /// The name that `node` defines, if any.
    fn definition(&self, node: Node<'_>) -> Option<Definition>;

    /// The function or class that `node` defines, if any.
    fn unit<'a>(&self, node: Node<'a>) -> Option<Naming<'a>>;

    // Resolving imports.

    // Writing imports.

    // Reading tests.

    // Reading values and settings.

    // Judging sweeps, and running ast-grep rules.

    /// The stem of the file that stands for its folder, such as `index`.
    fn folder_module(&self) -> Option<&'static str> {
        None
    }

    /// The stem of the file that is a library's top module.
    fn library_root(&self) -> Option<&'static str> {
        None
    }

    /// The name of the file that makes its folder a package, and whose imports are the package's exports.
    fn package_marker(&self) -> Option<&'static str> {
        None
    }

    /// Whether a file has to be called after its public class.
    fn names_files_after_classes(&self) -> bool {
        false
    }

    /// Whether a block with no statement is a syntax error.
    fn forbids_empty_blocks(&self) -> bool {
        false
    }

    /// Whether components get what they need from hooks, as in `const { t } = useTranslation()`.
    fn has_component_hooks(&self) -> bool {
        false
    }

    /// Whether an import of a lower-case name may bring in a module or a namespace, as `from os import path` does.
    fn imports_namespaces_by_name(&self) -> bool {
        false
    }

    /// A name for its way of writing expressions, if other languages have the same.
    fn shared_notation(&self) -> Option<&'static str> {
        None
    }

    /// The grammars that it adds to those which an ast-grep rule can name.
    fn rule_grammars(&self) -> &'static [RuleGrammar] {
        &[]
    }

    /// The ast-grep grammars of the code that its file at `path` may hold. The first reads the whole file.
    fn rule_grammars_in(&self, path: &str) -> Vec<SupportLang> {
        super::rule_grammar::by_extension(path)
    }

    /// The stretches of a file that another ast-grep grammar reads.
    fn embedded_regions(&self, _source: &crate::syntax::Source) -> Vec<(SupportLang, crate::syntax::Span)> {
        Vec::new()
    }
}
