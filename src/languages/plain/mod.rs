//! Any file that has no grammar. It is read as words, strings and comments, by `ladder/dialects.yaml`.

mod ast_grep;

use super::LanguageSupport;
use super::data::{DataFile, data_file};
use crate::syntax::unit::Naming;
use crate::syntax::{Definition, Import, Node};

const DATA: DataFile = data_file!("plain");

pub(super) struct Plain;

impl LanguageSupport for Plain {
    fn extensions(&self) -> &'static [&'static str] {
        &[]
    }

    fn data(&self) -> DataFile {
        DATA
    }

    // Reading a file.

    fn imports(&self, _statement: Node<'_>, _found: &mut Vec<Import>) {}

    fn definition(&self, _node: Node<'_>) -> Option<Definition> {
        None
    }

    fn unit<'a>(&self, _node: Node<'a>) -> Option<Naming<'a>> {
        None
    }

    // Resolving imports.

    // Writing imports.

    // Reading tests.

    // Reading values and settings.

    // Judging sweeps, and running ast-grep rules.

    fn rule_grammars(&self) -> &'static [super::RuleGrammar] {
        ast_grep::GRAMMARS
    }
}
