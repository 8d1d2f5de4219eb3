//! Turns text into one kind of tree, whatever the language.
//!
//! Callers see [`Role`]s, [`Class`]es, tokens, imports and definitions. What a grammar calls its nodes is known
//! only to [`crate::languages`]. Nothing here knows of git, claims or rungs.

mod brackets;
pub(crate) mod builder;
mod code_blocks;
mod damage;
mod derived;
mod encoding;
mod faults;
mod flatten;
pub(crate) mod gaps;
pub(crate) mod grammar;
mod incremental;
pub(crate) mod kind;
pub(crate) mod lexical;
mod outline;
pub(crate) mod parser;
mod parts;
mod property;
pub(crate) mod reshape;
mod same_code;
mod source;
mod spans;
mod splice;
mod token;
mod tokenizer;
mod tree;
pub(crate) mod unit;

pub use brackets::{Hole, Replacement, add_brackets};
pub use encoding::Encoding;
pub use faults::Faults;
pub use incremental::Versions;
pub use kind::{Class, Role};
pub use outline::{Definition, Import, Imported, Outline};
pub use parts::{Part, PartKind, with_tests_of};
pub use property::Property;
pub use source::Source;
pub use spans::Spans;
pub use splice::splice;
pub use token::{Stream, Token};
pub use tree::{Node, Tree};
pub use unit::{Unit, UnitKind};

pub use crate::languages::Language;

/// A range of bytes in a [`Source`]'s text.
pub type Span = std::ops::Range<usize>;

/// Whether `outer` holds all of `inner`.
pub fn holds(outer: &Span, inner: &Span) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

/// Whether two spans share at least one byte.
pub fn overlaps(a: &Span, b: &Span) -> bool {
    a.start < b.end && b.start < a.end
}

/// Whether the file is in a language that has imports, and is only split into words.
pub fn is_code_without_grammar(path: &str) -> bool {
    !Language::of(path).is_parsed() && !lexical::Dialect::of(path).imports.is_empty()
}

/// Whether the file is written for people, and so holds no code.
pub fn is_prose(path: &str) -> bool {
    let is_list = path.ends_with(".txt")
        && ["requirements", "constraints", "CMakeLists"]
            .iter()
            .any(|name| path.contains(name));
    !Language::of(path).is_parsed() && lexical::Dialect::of(path).prose && !is_list
}

#[cfg(test)]
mod tests;
