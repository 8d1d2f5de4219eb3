//! Makes a file's tree from that of another version, so that the work follows the edit and not the file.
//!
//! This only saves time: the tree that comes of it is the one that a parse from nothing gives. The exception is
//! code that the grammar can read in two ways, where tree-sitter's choice can depend on distant text.

mod abridged;
mod graft;
mod kept;
mod stretches;
pub(super) mod string_only_edit;

use std::sync::Arc;

use abridged::Abridged;
pub(super) use kept::Version;
pub use kept::Versions;

use super::builder::Builder;
use super::parser::{self, Parser};
use super::{Tree, gaps};
use crate::support::limits::LIMITS;

/// The tree of `text`. `None` if it has to be parsed from nothing.
pub(super) fn reparse(earlier: &Tree, path: &str, text: &Arc<str>) -> Option<Tree> {
    let is_usable = matches!(earlier.language.parser(), Parser::TreeSitter(_))
        && earlier.errors().is_empty()
        && text.len() <= LIMITS.parse_bytes;
    is_usable.then_some(())?;
    string_only_edit::tree(earlier, text).or_else(|| around_edits(earlier, path, text))
}

/// Parses the edited statements with what holds them, and takes the others from `earlier`.
fn around_edits(earlier: &Tree, path: &str, text: &Arc<str>) -> Option<Tree> {
    // A gap is found by a pattern that can span statements, so the text is painted as a whole.
    let paint = |_| gaps::paint_over(earlier.language.grammar_gaps(), text);
    let painted = earlier.fallback.as_ref().map(paint);
    let abridged = Abridged::new(earlier, text, painted.as_deref())?;

    let mut builder = Builder::like(earlier, abridged.of(text).into());
    builder.painted = painted.as_deref().map(|it| abridged.of(it));
    let tree = parser::parse_file(builder, path);

    // How the parser recovers from an error depends on all of the text, and the fallback may read a statement otherwise.
    let is_read_alike = tree.errors().is_empty() && tree.fallback.is_some() == painted.is_some();
    let cuts = abridged.places(&tree).filter(|_| is_read_alike)?;
    Some(graft::graft(&tree, earlier, &cuts, text.clone(), painted))
}

#[cfg(test)]
mod tests;
