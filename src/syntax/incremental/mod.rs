//! The latest parses, so that a file is parsed once in a range, and its next version only where it differs.
//!
//! This only saves time: the tree that comes of it is the one that a parse from nothing gives.

pub(super) mod string_only_edit;

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use similar::{Algorithm, DiffTag};
use tree_sitter::{InputEdit, Point};

use super::parsed::Parsed;
use super::{Span, Tree};

/// Enough for the two sides of a file, which are parsed one after the other. Tree-sitter's own
/// tree takes about fifty times the room of its text.
const BYTES_FOR_A_CHANGE: usize = 32 << 10;
/// Enough for the files that a stretch of history keeps coming back to.
const BYTES_FOR_A_RANGE: usize = 6 << 20;
/// Commits that are judged side by side need neighbouring versions of one file.
const VERSIONS_OF_A_FILE: usize = 3;
/// With more pairs of differing lines, everything between the first and the last is parsed again.
const MAX_LINE_PAIRS: usize = 25_000_000;

/// A text as one grammar read it.
pub(super) struct Reading {
    pub text: Arc<str>,
    pub syntax: tree_sitter::Tree,
}

pub(super) struct Version {
    pub path: String,
    /// Each attempt, in order. If the tree has no error, it was made of the last.
    pub readings: Vec<Reading>,
    pub parsed: Arc<Parsed>,
}

impl Version {
    pub fn tree(&self) -> &Tree {
        &self.parsed.tree
    }

    /// The tree of `text`, if that differs from this version only in the plain words of strings.
    pub fn with_reworded_strings(&self, text: &Arc<str>) -> Option<Tree> {
        let tree = self.tree();
        let ends =
            (self.readings.len() == 1 && tree.errors().is_empty()).then(|| string_only_edit::ends(tree, text))??;
        let moved = |at: u32| match ends[..ends.partition_point(|[old, _]| *old <= at)].last() {
            Some([old, new]) => at - old + new,
            None => at,
        };
        // The usual case, with no search, is a loop that the compiler vectorises.
        let bounds = match ends[..] {
            [[old, new]] => {
                tree.bounds.iter().map(|it| it.map(|at| if at < old { at } else { at - old + new })).collect()
            }
            _ => tree.bounds.iter().map(|it| it.map(moved)).collect(),
        };
        Some(Tree {
            language: tree.language,
            text: text.clone(),
            slots: tree.slots.clone(),
            bounds,
            kinds: tree.kinds.clone(),
            fields: tree.fields.clone(),
            errors: Vec::new(),
            refusal: None,
        })
    }
}

#[derive(Default)]
struct Kept {
    /// The longest unused first.
    versions: VecDeque<Arc<Version>>,
    bytes: usize,
    is_range: bool,
}

#[derive(Default)]
pub struct Versions(Mutex<Kept>);

impl Versions {
    fn lock(&self) -> std::sync::MutexGuard<'_, Kept> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Keeps files from one commit to the next.
    pub fn keep_for_a_range(&self) {
        self.lock().is_range = true;
    }

    /// The version of the file that has this text, or else the one that was last used. One change
    /// has no third side, so there it is handed over, to be freed while it is still in the CPU's cache.
    pub(super) fn nearest(&self, path: &str, text: &str) -> Option<Arc<Version>> {
        let Kept { versions, bytes, is_range } = &mut *self.lock();
        let same = versions.iter().rposition(|version| version.path == path && version.tree().text() == text);
        let at = same.or_else(|| versions.iter().rposition(|version| version.path == path))?;
        let version = versions.remove(at)?;
        if *is_range {
            versions.push_back(version.clone());
        } else {
            *bytes -= version.tree().text().len();
        }
        Some(version)
    }

    /// `is_first` says that it was parsed from nothing.
    pub(super) fn keep(&self, version: Version, is_first: bool) {
        // Freeing a tree takes a while, so it waits until the lock is free.
        let mut dropped = Vec::new();
        let mut kept = self.lock();
        if !is_first && !kept.is_range {
            return;
        }
        let mut own = (0..kept.versions.len()).rev().filter(|at| kept.versions[*at].path == version.path);
        let mut next = own.nth(VERSIONS_OF_A_FILE - 1);
        let budget = if kept.is_range { BYTES_FOR_A_RANGE } else { BYTES_FOR_A_CHANGE };
        let room = budget.saturating_sub(version.tree().text().len());
        while let Some(old) = next.take().or((kept.bytes > room).then_some(0)).and_then(|at| kept.versions.remove(at)) {
            kept.bytes -= old.tree().text().len();
            dropped.push(old);
        }
        kept.bytes += version.tree().text().len();
        kept.versions.push_back(Arc::new(version));
        drop(kept);
    }
}

/// The runs of lines in which two texts differ, in order, each as if those before it were made.
pub(super) struct Edits(Vec<InputEdit>);

impl Edits {
    pub fn between(old: &str, new: &str) -> Self {
        let [old, new] = [old, new].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
        let start = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
        let end = old[start..].iter().rev().zip(new[start..].iter().rev()).take_while(|(a, b)| a == b).count();
        let (olds, news) = (start..old.len() - end, start..new.len() - end);
        let runs = if olds.len().saturating_mul(news.len()) > MAX_LINE_PAIRS {
            vec![(olds, news)]
        } else {
            let ops = similar::capture_diff(Algorithm::Myers, &old, olds, &new, news);
            ops.iter().filter(|op| op.tag() != DiffTag::Equal).map(|op| (op.old_range(), op.new_range())).collect()
        };
        // Only the lengths of the runs and of the equal lines between them are taken from the diff.
        let (mut old_line, mut new_line, mut at) = (0, 0, (0, Point::default()));
        let mut edits = Vec::new();
        for (olds, news) in runs {
            let equal = if olds.is_empty() { news.start - new_line } else { olds.start - old_line };
            (old_line, new_line) = (old_line + equal, new_line + equal);
            let start = past(at, &new[new_line - equal..new_line]);
            let old_end = past(start, &old[old_line..old_line + olds.len()]);
            at = past(start, &new[new_line..new_line + news.len()]);
            (old_line, new_line) = (old_line + olds.len(), new_line + news.len());
            edits.push(InputEdit {
                start_byte: start.0,
                old_end_byte: old_end.0,
                new_end_byte: at.0,
                start_position: start.1,
                old_end_position: old_end.1,
                new_end_position: at.1,
            });
        }
        Self(edits)
    }

    /// `syntax`, ready for the parser to reuse.
    pub fn applied_to(&self, syntax: &tree_sitter::Tree) -> tree_sitter::Tree {
        let mut syntax = syntax.clone();
        self.0.iter().for_each(|edit| syntax.edit(edit));
        syntax
    }

    /// A function from a span of the new text to the same bytes in the old, unless an edit touches
    /// them. It must be asked in the order of the spans' starts.
    pub fn origins(&self) -> impl FnMut(&Span) -> Option<Span> {
        let (mut ahead, mut shift) = (self.0.iter().peekable(), 0_usize);
        move |span| {
            while let Some(edit) = ahead.next_if(|edit| edit.new_end_byte <= span.start) {
                shift = shift.wrapping_add(edit.old_end_byte).wrapping_sub(edit.new_end_byte);
            }
            let is_clear = ahead.peek().is_none_or(|edit| span.end <= edit.start_byte);
            is_clear.then(|| span.start.wrapping_add(shift)..span.end.wrapping_add(shift))
        }
    }
}

/// The offset and the position that `lines` lead to from `at`.
fn past(at: (usize, Point), lines: &[&str]) -> (usize, Point) {
    lines.iter().fold(at, |(offset, Point { row, column }), line| {
        let point = if line.ends_with('\n') { Point::new(row + 1, 0) } else { Point::new(row, column + line.len()) };
        (offset + line.len(), point)
    })
}

#[cfg(test)]
mod tests;
