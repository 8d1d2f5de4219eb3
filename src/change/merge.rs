//! What a merge changes beyond merging its parents.
//!
//! The merge is redone in memory, on only the files that the other parent touched. Git's and
//! libgit2's tree merges both write objects, and read the whole tree.

use std::collections::BTreeSet;

use super::snapshot::{Edits, Entry};
use super::{Change, FileChange, conflicts};
use crate::support::paths;

/// A file as it would be had our side won its conflicts, and had theirs.
type Sides = [Option<Entry>; 2];

struct Merge<'a> {
    /// From the parents that are merged so far to the result.
    change: &'a Change,
    /// From the merge base to the parents that are merged so far.
    ours: &'a Change,
    /// From the merge base to the next parent.
    theirs: &'a Change,
}

/// `change` with the work of `theirs` moved into its base. `ours` and `theirs` lead from the merge
/// base to the base of `change` and to the other parent.
pub(super) fn beyond(change: &Change, ours: &Change, theirs: &Change) -> Change {
    let merge = Merge {
        change,
        ours,
        theirs,
    };
    let (mut vacated, mut filled) = (Edits::new(), Edits::new());
    let mut conflicts = change.conflicts.clone();
    for file in &theirs.files {
        let origin = file.old.as_deref().unwrap_or(file.path());
        let our_path = ours.file(origin).map_or(origin, FileChange::path);
        let path = merge.destination(file, our_path);
        vacated.insert(our_path.to_owned(), None);
        let (entry, sides) = merge.entry(file, [origin, our_path, &path]);
        for (all, side) in conflicts.iter_mut().zip(sides.into_iter().flatten()) {
            all.insert(path.clone(), side);
        }
        filled.insert(path, entry);
    }
    for path in ours
        .files
        .iter()
        .filter(|file| file.old.is_none())
        .map(FileChange::path)
    {
        if let Some(moved) = merge
            .in_moved_folder(path, theirs)
            .filter(|moved| !filled.contains_key(moved))
        {
            vacated.insert(path.to_owned(), None);
            filled.insert(moved, change.base.entry(path));
        }
    }
    let merged: Edits = vacated.into_iter().chain(filled).collect();
    let touched: BTreeSet<_> = change
        .files
        .iter()
        .flat_map(FileChange::paths)
        .chain(merged.keys().map(String::as_str))
        .collect();
    let edits = touched
        .into_iter()
        .map(|path| (path.to_owned(), change.head.entry(path)))
        .collect();
    Change {
        conflicts,
        ..Change::new(change.base.edited(merged), edits)
    }
}

impl Merge<'_> {
    /// Where merging leaves a file that they changed and that we have at `our_path`.
    fn destination(&self, file: &FileChange, our_path: &str) -> String {
        let is_kept = |path: &str| self.change.head.exists(path);
        let we_renamed = file.old.as_deref().is_some_and(|old| old != our_path);
        let keeps_our_name = we_renamed && is_kept(our_path) && !is_kept(file.path());
        let path = if file.is_renamed() && !keeps_our_name {
            file.path()
        } else {
            our_path
        };
        let is_new_there = file.new.is_some() && file.old != file.new;
        is_new_there
            .then(|| self.in_moved_folder(path, self.ours))
            .flatten()
            .unwrap_or_else(|| path.to_owned())
    }

    /// Where the result has a file that one side put in a folder which the `other` side moved.
    fn in_moved_folder(&self, path: &str, other: &Change) -> Option<String> {
        let Change { base, head, .. } = self.change;
        if head.exists(path) {
            return None;
        }
        let folders = other
            .files
            .iter()
            .filter(|file| file.is_renamed())
            .flat_map(|file| {
                paths::ancestors(file.old.as_deref().unwrap_or_default())
                    .zip(paths::ancestors(file.path()))
            });
        let mut moved = folders
            .filter_map(|(old, new)| paths::join(new, path.strip_prefix(old)?.strip_prefix('/')?));
        moved.find(|moved| head.exists(moved) && !base.exists(moved))
    }

    /// What merging makes of a file, given its paths in the merge base, on our side and in the result.
    fn entry(
        &self,
        file: &FileChange,
        [origin, our_path, path]: [&str; 3],
    ) -> (Option<Entry>, Option<Sides>) {
        let Self { change, theirs, .. } = self;
        let fork = theirs.base.entry(origin);
        let (our_entry, their_entry) =
            (change.base.entry(our_path), theirs.head.entry(file.path()));
        let is_moved_and_deleted = origin != our_path && their_entry.is_none();
        if change.base.has_same(our_path, fork.as_ref()) && !is_moved_and_deleted {
            return (their_entry, None);
        }
        let (Some(our_entry), Some(their_entry)) = (&our_entry, &their_entry) else {
            // One side deleted what the other edited or moved. Either outcome is a parent's own.
            let sides = [our_entry.clone(), their_entry.clone()];
            return (
                change.head.entry(path).and(our_entry.or(their_entry)),
                Some(sides),
            );
        };
        let mode = if fork.is_some_and(|fork| fork.mode == our_entry.mode) {
            their_entry.mode
        } else {
            our_entry.mode
        };
        let [fork, ours, theirs, result] = [
            theirs.base.bytes(origin),
            change.base.bytes(our_path),
            theirs.head.bytes(file.path()),
            change.head.bytes(path),
        ]
        .map(Option::unwrap_or_default);
        let merged = conflicts::merge([&fork, &ours, &theirs], &result);
        let entry = |bytes: Vec<u8>| Some(Entry::in_memory(mode, &bytes));
        (
            entry(merged.closest),
            merged.sides.map(|sides| sides.map(entry)),
        )
    }
}
