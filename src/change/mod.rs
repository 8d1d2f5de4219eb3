//! A change: a base snapshot, a head snapshot and their diff.
//!
//! Every input (the index, a commit, a patch) is turned into the same [`Change`], and only this
//! module knows which it was. It knows nothing of claims or rungs, and writes to a repository
//! only to complete a CI [`Checkout`].

mod authors;
mod binary;
mod cache;
mod checkout;
mod conflicts;
mod files;
mod folder;
mod git;
mod head_queries;
mod inputs;
mod inventory;
mod layout;
mod lines;
mod merge;
mod objects;
mod origins;
mod patch;
mod ranges;
mod recent_commits;
mod recent_objects;
mod remerge;
mod renames;
mod revert;
mod sections;
mod snapshot;
mod squash;
mod task;
mod walk;

use std::collections::BTreeMap;
use std::sync::Arc;

use foldhash::HashSet;

pub use authors::Author;
pub use cache::Cache;
pub use checkout::Checkout;
pub use git2::Oid as BlobId;
pub use inputs::{Commit, Repository};
pub use lines::{Hunk, edited_spans, hunks};
pub use origins::Origins;
pub use patch::patched;
pub use ranges::{Known, Range};
pub use recent_commits::{Past, PastCommit};
use snapshot::Edits;
pub use snapshot::{Mode, Snapshot};
pub use squash::Squash;
pub use task::{Checkpoint, Task};

use crate::support::sort;
use crate::syntax::Source;

pub struct Change {
    pub base: Snapshot,
    pub head: Snapshot,
    /// Sorted by path.
    pub files: Vec<FileChange>,
    /// What came before base, where base is a commit.
    pub past: Option<Past>,
    /// In a merge, the files with conflicts as they would be had our side won each, and had theirs.
    conflicts: [Edits; 2],
}

/// One file that was added, deleted, edited or renamed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileChange {
    /// Its path in base, unless it was added.
    pub old: Option<String>,
    /// Its path in head, unless it was deleted.
    pub new: Option<String>,
}

impl FileChange {
    /// Its path in head or, if it was deleted, in base.
    pub fn path(&self) -> &str {
        self.paths().last().unwrap_or_default()
    }

    /// Its one path, or the old and the new one.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.old
            .as_deref()
            .into_iter()
            .chain(self.new.as_deref().filter(|_| self.old != self.new))
    }

    pub fn is_renamed(&self) -> bool {
        self.paths().count() == 2
    }

    /// `added`, `deleted`, `renamed` or `edited`.
    pub fn action(&self) -> &'static str {
        match (&self.old, &self.new) {
            (None, _) => "added",
            (_, None) => "deleted",
            _ if self.is_renamed() => "renamed",
            _ => "edited",
        }
    }
}

impl Change {
    /// `base` with `edits` on top. An edit that changes nothing is dropped.
    fn new(base: Snapshot, mut edits: Edits) -> Self {
        edits.retain(|path, entry| !base.has_same(path, entry.as_ref()));
        let head = base.edited(edits.clone());
        let files = renames::pair_up(&base, &head, edits.into_keys());
        Self {
            base,
            head,
            files,
            past: None,
            conflicts: Default::default(),
        }
    }

    /// A change between two lists of `(path, text)`, for tests and the self-test.
    pub fn between(base: &[(&str, &str)], head: &[(&str, &str)]) -> Self {
        let entries = |files: &[(&str, &str)]| -> Edits {
            files
                .iter()
                .map(|(path, text)| {
                    (
                        (*path).to_owned(),
                        Some(snapshot::Entry::in_memory(Mode::File, text.as_bytes())),
                    )
                })
                .collect()
        };
        let mut edits: Edits = base
            .iter()
            .map(|(path, _)| ((*path).to_owned(), None))
            .collect();
        edits.extend(entries(head));
        Self::new(Snapshot::empty().edited(entries(base)), edits)
    }

    /// `base` with other bytes in some files, which keep their modes.
    pub fn proposed<'a>(
        base: &Snapshot,
        files: impl IntoIterator<Item = (&'a str, &'a [u8])>,
    ) -> Self {
        Self::new(
            base.clone(),
            files
                .into_iter()
                .map(|(path, bytes)| base.writing(path, bytes))
                .collect(),
        )
    }

    /// Like [`Change::proposed`], after `moves`. `files` are named by their new paths.
    pub fn proposed_with_moves<'a>(
        base: &Snapshot,
        moves: &BTreeMap<String, String>,
        files: impl IntoIterator<Item = (&'a str, &'a [u8])>,
    ) -> Self {
        let (moved, mut edits) = (base.with_moves(moves), base.moving(moves));
        edits.extend(
            files
                .into_iter()
                .map(|(path, bytes)| moved.writing(path, bytes)),
        );
        Self::new(base.clone(), edits)
    }

    /// The same change, with `bytes` as the file at `path` in head.
    pub fn with_file(&self, path: &str, bytes: &[u8]) -> Self {
        let mut edits = self.head.edits().clone();
        edits.extend([self.head.writing(path, bytes)]);
        Self::new(self.base.clone(), edits)
    }

    /// The same change, with each deleted file paired with the added one that `moved` names for it,
    /// however little the two have in common.
    pub fn with_moves(&self, moved: impl Fn(&str) -> Option<String>) -> Self {
        let is_added = |path: &String| self.head.exists(path) && !self.base.exists(path);
        let sources = self
            .files
            .iter()
            .filter_map(|file| file.old.as_deref())
            .filter(|old| !self.head.exists(old));
        let moves: BTreeMap<_, _> = sources
            .filter_map(|old| Some((moved(old).filter(is_added)?, old)))
            .collect();
        let taken: HashSet<_> = moves
            .iter()
            .flat_map(|(new, old)| [new.as_str(), old])
            .collect();
        let keep =
            |path: &Option<String>| path.clone().filter(|path| !taken.contains(path.as_str()));
        let others = self.files.iter().map(|file| FileChange {
            old: keep(&file.old),
            new: keep(&file.new),
        });
        let mut files: Vec<_> = others
            .filter(|file| file.paths().next().is_some())
            .collect();
        files.extend(moves.iter().map(|(new, old)| FileChange {
            old: Some((*old).to_owned()),
            new: Some(new.clone()),
        }));
        sort::by(&mut files, |a, b| a.path().cmp(b.path()));
        Self {
            base: self.base.clone(),
            head: self.head.clone(),
            files,
            past: self.past.clone(),
            conflicts: self.conflicts.clone(),
        }
    }

    /// What is left of the change once base has become `tree`, which differs from it at `paths`.
    pub fn since(&self, tree: &Snapshot, paths: &[String]) -> Self {
        let own = self.files.iter().flat_map(FileChange::paths);
        let all = own.chain(paths.iter().map(String::as_str));
        let edits = all.map(|path| (path.to_owned(), self.head.entry(path)));
        Self::new(tree.clone(), edits.collect())
    }

    pub fn conflicted_paths(&self) -> impl Iterator<Item = &str> {
        self.conflicts[0].keys().map(String::as_str)
    }

    /// For each side of a merge's conflicts, the change from that side to how they were resolved.
    pub fn resolutions(&self) -> impl Iterator<Item = Self> {
        self.conflicts
            .iter()
            .filter(|side| !side.is_empty())
            .map(|side| {
                let resolved = side
                    .keys()
                    .map(|path| (path.clone(), self.head.entry(path)))
                    .collect();
                Self::new(self.head.edited(side.clone()), resolved)
            })
    }

    /// The file's text in base. `None` if it was added, or cannot be read.
    pub fn before(&self, file: &FileChange) -> Option<Arc<Source>> {
        self.base.source(file.old.as_deref()?)
    }

    /// The file's text in head. `None` if it was deleted, or cannot be read.
    pub fn after(&self, file: &FileChange) -> Option<Arc<Source>> {
        self.head.source(file.new.as_deref()?)
    }

    /// The file's text in base and in head, if it has both.
    pub fn both(&self, file: &FileChange) -> Option<(Arc<Source>, Arc<Source>)> {
        self.before(file).zip(self.after(file))
    }

    /// The changed file that has `path` on either side.
    pub fn file(&self, path: &str) -> Option<&FileChange> {
        let by_path = self
            .files
            .binary_search_by(|file| file.path().cmp(path))
            .ok()
            .map(|index| &self.files[index]);
        by_path.or_else(|| {
            self.files
                .iter()
                .find(|file| file.old.as_deref() == Some(path))
        })
    }

    /// Whether the file's bytes are the same on both sides, as after a pure move or a mode change.
    pub fn keeps_content(&self, file: &FileChange) -> bool {
        let entries = file
            .old
            .as_deref()
            .and_then(|old| self.base.entry(old))
            .zip(self.head.entry(file.path()));
        entries.is_some_and(|(old, new)| self.base.same_content(file.path(), &old, &new))
    }

    /// Takes the reasons why files could not be read since the last call.
    pub fn take_faults(&self) -> Vec<(String, String)> {
        self.base.take_faults()
    }
}
