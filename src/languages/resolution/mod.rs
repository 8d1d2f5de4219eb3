//! Resolves imports against a tree of files, as each language's own tools would.
//!
//! Nothing is installed or built, so many questions have no answer here. [`Answer::Missing`] is
//! given only where the repository proves it; everything else is [`Answer::Assumed`].
//!
//! This folder has what the languages share, and the three traits that one may implement:
//!
//! | Trait | Answers | In a language's folder |
//! |---|---|---|
//! | [`ImportResolver`] | What does this import name? | `resolve` |
//! | [`NameRules`] | Which names need an import? | `names` |
//! | [`FileMoves`] | What has to follow when a file moves? | `moves` |

mod answer;
pub mod generated;
mod memo;
mod mends;
pub mod moves;
pub mod names;
pub mod references;
mod resolver;
pub mod specifiers;

use std::collections::BTreeSet;
use std::sync::Arc;

pub use answer::{Answer, Missing};
pub use memo::Memo;
pub use moves::FileMoves;
pub use names::NameRules;
pub use references::{Reference, references};
pub use resolver::Resolver;

use crate::syntax::{Import, Node, Source};

/// How many re-exports are followed before the answer is assumed.
pub const MAX_HOPS: usize = 32;

/// How one language finds what an import names. Callers ask a [`Resolver`], which passes the question on.
pub trait ImportResolver: Sync {
    /// What `import` names or, with `members`, what `local.first.second` does.
    fn lookup(
        &self,
        resolver: &Resolver,
        from: &Source,
        import: &Import,
        members: &[&str],
    ) -> Answer;

    /// All that a file takes from other modules, in any order.
    fn references(&self, source: &Source) -> Vec<Reference> {
        references::of_imports(source)
    }

    /// Whether the imports of a file of this name resolve in the repository.
    fn reads(&self, _path: &str) -> bool {
        true
    }

    /// Whether an import of a definition stands for the file that holds it, as that of a class does.
    fn imports_name_files(&self) -> bool {
        false
    }

    /// A text that each file of another folder must have, to use anything in the file at `path`.
    fn spelt_by_users<'a>(&self, _resolver: &Resolver, _path: &'a str) -> Option<&'a str> {
        None
    }

    /// Whether a name that its file does not bind may be in scope all the same.
    fn may_supply(&self, _resolver: &Resolver, _from: &Arc<Source>, _name: Node<'_>) -> bool {
        false
    }

    /// What a name stands for that its file may inherit. `None` if that cannot be looked up.
    fn inherited(
        &self,
        _resolver: &Resolver,
        _from: &Arc<Source>,
        _name: Node<'_>,
    ) -> Option<Answer> {
        None
    }

    /// The module of the standard library that is called `name` in code.
    fn standard_module(&self, _name: &str) -> Option<&'static str> {
        None
    }

    /// Whether an import is from a package of the file's own workspace.
    fn is_in_workspace(&self, _resolver: &Resolver, _from: &Source, _import: &Import) -> bool {
        false
    }

    /// Whether a file can load a package that only another member of its workspace declares.
    fn is_hoisted(&self, _resolver: &Resolver, _from: &Source, _package: &str) -> bool {
        false
    }

    /// The props of the component that a tag names, if they are all known.
    fn props(
        &self,
        _resolver: &Resolver,
        _from: &Arc<Source>,
        _tag: &str,
    ) -> Option<BTreeSet<String>> {
        None
    }
}
