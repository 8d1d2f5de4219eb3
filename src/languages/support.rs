//! What a language gives to the rest of the program.

use super::Traits;
use super::data::DataFile;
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
}
