//! What a merge changes beyond merging its parents.
//!
//! The merge is redone in memory, on only the files that the other parent touched. Git's and
//! libgit2's tree merges both write objects, and read the whole tree.

use std::collections::BTreeSet;

use git2::{FileFavor, MergeFileInput, MergeFileOptions};

use super::snapshot::{Edits, Entry};
use super::{Change, FileChange};
use crate::syntax::Source;

/// `change` with the work of `theirs` moved into its base. `ours` and `theirs` lead from the merge
/// base to the first parent and to the other one.
pub(super) fn beyond(change: &Change, ours: &Change, theirs: &Change) -> Change {
    let mut merged = Edits::new();
    for file in &theirs.files {
        merge_file(change, ours, theirs, file, &mut merged);
    }
    let touched: BTreeSet<_> =
        change.files.iter().flat_map(FileChange::paths).chain(merged.keys().map(String::as_str)).collect();
    let edits = touched.into_iter().map(|path| (path.to_owned(), change.head.entry(path))).collect();
    Change::new(change.base.edited(merged), edits)
}

fn merge_file(change: &Change, ours: &Change, theirs: &Change, file: &FileChange, merged: &mut Edits) {
    let origin = file.old.as_deref().unwrap_or(file.path());
    let our_change = ours.file(origin);
    let our_path = our_change.map_or(origin, FileChange::path);
    let path = if file.is_renamed() { file.path() } else { our_path };
    let (fork, our_entry, their_entry) =
        (theirs.base.entry(origin), change.base.entry(our_path), theirs.head.entry(file.path()));
    let result = change.head.entry(path);
    let entry = match (&our_entry, &their_entry) {
        _ if change.base.has_same(our_path, fork.as_ref()) => their_entry,
        (Some(our_entry), Some(their_entry)) => {
            let read = [
                theirs.base.bytes(origin),
                change.base.bytes(our_path),
                theirs.head.bytes(file.path()),
                change.head.bytes(path),
            ];
            let [fork_bytes, our_bytes, their_bytes, result_bytes] = read.map(Option::unwrap_or_default);
            let mode =
                if fork.is_some_and(|fork| fork.mode == our_entry.mode) { their_entry.mode } else { our_entry.mode };
            merge_text([&fork_bytes, &our_bytes, &their_bytes], &result_bytes)
                .map(|bytes| Entry::in_memory(mode, &bytes))
                .or(result)
        }
        // One side deleted what the other edited. Either outcome is a parent's own.
        _ => result.and(our_entry.or(their_entry)),
    };
    merged.insert(our_path.to_owned(), None);
    merged.insert(path.to_owned(), entry);
}

/// The three-way merge. Where there are conflicts, the resolution that is closest to `result`,
/// since taking either side of a conflict is still only merging. `None` for a binary file.
fn merge_text(sides: [&[u8]; 3], result: &[u8]) -> Option<Vec<u8>> {
    let result = Source::from_bytes("", result);
    if result.is_binary() {
        return None;
    }
    let [fork, ours, theirs] = sides.map(|bytes| {
        let mut input = MergeFileInput::new();
        input.content(bytes);
        input
    });
    let resolve = |favor| git2::merge_file(&fork, &ours, &theirs, Some(MergeFileOptions::new().favor(favor))).ok();
    let distance = |bytes: &Vec<u8>| {
        super::hunks(&Source::from_bytes("", bytes), &result).iter().map(|h| h.old.len() + h.new.len()).sum::<usize>()
    };
    let resolutions = [FileFavor::Ours, FileFavor::Theirs, FileFavor::Union].into_iter().filter_map(resolve);
    resolutions.filter(|merged| merged.is_automergeable()).map(|merged| merged.content().to_vec()).min_by_key(distance)
}
