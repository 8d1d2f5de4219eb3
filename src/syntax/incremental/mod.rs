//! The latest parses, so that a file is parsed once in a range, and its next version only where it differs.
//!
//! This only saves time: the tree that comes of it is the one that a parse from nothing gives.

mod edits;
pub(super) mod string_only_edit;

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

pub(super) use edits::Edits;

use super::Tree;
use super::parsed::Parsed;

/// Enough for the two sides of a file, which are parsed one after the other. Tree-sitter's own
/// tree takes about fifty times the room of its text.
const BYTES_FOR_A_CHANGE: usize = 32 << 10;
/// Enough for the files that a stretch of history keeps coming back to.
const BYTES_FOR_A_RANGE: usize = 6 << 20;
/// Commits that are judged side by side need neighbouring versions of one file.
const VERSIONS_OF_A_FILE: usize = 3;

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
        let ends = (self.readings.len() == 1 && tree.errors().is_empty())
            .then(|| string_only_edit::ends(tree, text))??;
        let moved = |at: u32| match ends[..ends.partition_point(|[old, _]| *old <= at)].last() {
            Some([old, new]) => at - old + new,
            None => at,
        };
        // The usual case, with no search, is a loop that the compiler vectorises.
        let bounds = match ends[..] {
            [[old, new]] => tree
                .bounds
                .iter()
                .map(|it| it.map(|at| if at < old { at } else { at - old + new }))
                .collect(),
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

impl Kept {
    /// Takes out the oldest version of the same file if there are enough, and then the longest unused of any file
    /// until `version` fits.
    fn make_room_for(&mut self, version: &Version) -> Vec<Arc<Version>> {
        let mut same_file = (0..self.versions.len())
            .rev()
            .filter(|at| self.versions[*at].path == version.path);
        let surplus = same_file.nth(VERSIONS_OF_A_FILE - 1);
        let mut evicted = Vec::from_iter(surplus.and_then(|at| self.remove(at)));

        let budget = if self.is_range {
            BYTES_FOR_A_RANGE
        } else {
            BYTES_FOR_A_CHANGE
        };
        let room = budget.saturating_sub(version.tree().text().len());
        while self.bytes > room
            && let Some(oldest) = self.remove(0)
        {
            evicted.push(oldest);
        }
        evicted
    }

    fn remove(&mut self, at: usize) -> Option<Arc<Version>> {
        let version = self.versions.remove(at)?;
        self.bytes -= version.tree().text().len();
        Some(version)
    }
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
        let Kept {
            versions,
            bytes,
            is_range,
        } = &mut *self.lock();
        let same = versions
            .iter()
            .rposition(|version| version.path == path && version.tree().text() == text);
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
        let mut kept = self.lock();
        if !is_first && !kept.is_range {
            return;
        }

        let evicted = kept.make_room_for(&version);
        kept.bytes += version.tree().text().len();
        kept.versions.push_back(Arc::new(version));

        // Freeing a tree takes a while, so it waits until the lock is free.
        drop(kept);
        drop(evicted);
    }
}

#[cfg(test)]
mod tests;
