//! The line diff of two versions of a file.

use std::ops::Range;

use similar::{Algorithm, DiffTag};

use crate::syntax::Source;

/// A run of lines that differs. Both ranges are 1-based and either may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hunk {
    pub old: Range<usize>,
    pub new: Range<usize>,
}

/// The lines that differ between two texts, line endings aside.
pub fn hunks(old: &Source, new: &Source) -> Vec<Hunk> {
    let (old, new): (Vec<_>, Vec<_>) = (old.text().lines().collect(), new.text().lines().collect());
    let from_one = |range: Range<usize>| range.start + 1..range.end + 1;
    if let Some(line) = only_edit(&old, &new) {
        return vec![Hunk {
            old: from_one(line..line + 1),
            new: from_one(line..line + 1),
        }];
    }
    let ops = similar::capture_diff_slices(Algorithm::Patience, &old, &new);
    let differing = ops.iter().filter(|op| op.tag() != DiffTag::Equal);
    differing
        .map(|op| Hunk {
            old: from_one(op.old_range()),
            new: from_one(op.new_range()),
        })
        .collect()
}

/// The one line that differs, as in most files of a sweep.
fn only_edit(old: &[&str], new: &[&str]) -> Option<usize> {
    let line = old.iter().zip(new).position(|(a, b)| a != b)?;
    (old[line + 1..] == new[line + 1..]).then_some(line)
}
