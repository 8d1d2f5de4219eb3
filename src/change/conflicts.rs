//! The three-way merge of one file. Taking either side of a conflict, or both, is still only merging.

use std::collections::BTreeSet;

use git2::{MergeFileInput, MergeFileOptions};

use crate::syntax::Source;

/// Longer than any marker that a file has of its own.
const MARKER_SIZE: u16 = 61;
/// In a file with more conflicts, the rest are all resolved the same way.
const MAX_WEIGHED: usize = 100;

/// The ways to resolve a conflict: the sides that are kept, in order.
const RESOLUTIONS: [&[usize]; 4] = [&[0], &[1], &[0, 1], &[1, 0]];

/// Lines that merged, then our and their side of the conflict that follows them.
#[derive(Default)]
struct Part {
    merged: Vec<u8>,
    sides: [Vec<u8>; 2],
}

pub(super) struct Merged {
    /// With each conflict resolved as close to the result as it can be.
    pub closest: Vec<u8>,
    /// If there are conflicts: with all of them resolved our way, and their way.
    pub sides: Option<[Vec<u8>; 2]>,
}

/// The merge of `[fork, ours, theirs]`, of which a merge commit has made `result`.
pub(super) fn merge(versions: [&[u8]; 3], result: &[u8]) -> Merged {
    let [_, ours, theirs] = versions;
    let Some(parts) = parts(versions) else {
        return Merged {
            closest: if result == theirs { theirs } else { ours }.to_vec(),
            sides: None,
        };
    };
    let one_way = |side: usize| {
        parts
            .iter()
            .flat_map(|part| [&part.merged, &part.sides[side]])
            .flatten()
            .copied()
            .collect()
    };
    Merged {
        closest: closest(&parts, result),
        sides: (parts.len() > 1).then(|| [0, 1].map(one_way)),
    }
}

fn closest(parts: &[Part], result: &[u8]) -> Vec<u8> {
    let text = |choices: &[&[usize]]| {
        let pieces = parts.iter().zip(choices).flat_map(|(part, kept)| {
            std::iter::once(&part.merged).chain(kept.iter().map(|side| &part.sides[*side]))
        });
        pieces.map(Vec::as_slice).collect::<Vec<_>>().concat()
    };
    let uniform = RESOLUTIONS.map(|kept| vec![kept; parts.len()]);
    if parts.len() == 1 {
        return text(&uniform[0]);
    }
    if only_merges(parts, result) {
        return result.to_vec();
    }
    // Every choice has the same lines before the first conflict and after the last.
    let (first, last) = (&parts[0].merged, &parts[parts.len() - 1].merged);
    let before = shared_bytes(lines(first).zip(lines(result)));
    let after = shared_bytes(lines(last).rev().zip(lines(&result[before..]).rev()));
    let middle = |text: &[u8]| Source::from_bytes("", &text[before..text.len() - after]);
    let wanted = middle(result);
    let distance = |choices: &Vec<&[usize]>| {
        let hunks = super::hunks(&middle(&text(choices)), &wanted);
        hunks
            .iter()
            .map(|hunk| hunk.old.len() + hunk.new.len())
            .sum::<usize>()
    };
    let mut choices = uniform.into_iter().min_by_key(distance).unwrap_or_default();
    for conflict in 0..(parts.len() - 1).min(MAX_WEIGHED) {
        let with = |kept| [&choices[..conflict], &[kept], &choices[conflict + 1..]].concat();
        choices = RESOLUTIONS
            .map(with)
            .into_iter()
            .min_by_key(distance)
            .unwrap_or_default();
    }
    let merged = text(&choices);
    // Git ends each side of a conflict with a newline, which the file itself may lack.
    if merged.trim_ascii_end() == result.trim_ascii_end() {
        result.to_vec()
    } else {
        merged
    }
}

fn lines(text: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    text.split_inclusive(|byte| *byte == b'\n')
}

/// The length of the pairs of lines up to the first that differs.
fn shared_bytes<'a>(pairs: impl Iterator<Item = (&'a [u8], &'a [u8])>) -> usize {
    pairs
        .take_while(|(a, b)| a == b)
        .map(|(line, _)| line.len())
        .sum()
}

/// Whether some choice of resolutions gives exactly `result`, as in most merges. This needs no diff.
fn only_merges(parts: &[Part], result: &[u8]) -> bool {
    // How far into `result` each choice for the parts so far has come.
    let step = |offsets: BTreeSet<usize>, part: &Part| {
        let past = |at: usize, piece: &Vec<u8>| {
            result[at..].starts_with(piece).then_some(at + piece.len())
        };
        let resolved = |at| {
            RESOLUTIONS.map(|kept| {
                kept.iter()
                    .try_fold(at, |at, side| past(at, &part.sides[*side]))
            })
        };
        offsets
            .into_iter()
            .take(MAX_WEIGHED)
            .filter_map(|at| past(at, &part.merged))
            .flat_map(resolved)
            .flatten()
            .collect()
    };
    parts
        .iter()
        .fold(BTreeSet::from([0]), step)
        .contains(&result.len())
}

/// The merged file, cut at its conflicts. `None` for a binary file.
fn parts(versions: [&[u8]; 3]) -> Option<Vec<Part>> {
    if versions.iter().any(|bytes| bytes.contains(&0)) {
        return None;
    }
    super::objects::start_libgit2();
    let [fork, ours, theirs] = versions.map(|bytes| {
        let mut input = MergeFileInput::new();
        input.content(bytes);
        input
    });
    let merged = git2::merge_file(
        &fork,
        &ours,
        &theirs,
        Some(MergeFileOptions::new().marker_size(MARKER_SIZE)),
    )
    .ok()?;
    let (mut parts, mut part, mut side) = (Vec::new(), Part::default(), None);
    for line in lines(merged.content()) {
        let is_marker = |sign: u8| {
            line.iter().take_while(|byte| **byte == sign).count() == usize::from(MARKER_SIZE)
        };
        match side {
            None if is_marker(b'<') && !merged.is_automergeable() => side = Some(0),
            None => part.merged.extend(line),
            Some(0) if is_marker(b'=') => side = Some(1),
            Some(1) if is_marker(b'>') => {
                parts.push(std::mem::take(&mut part));
                side = None;
            }
            Some(side) => part.sides[side].extend(line),
        }
    }
    parts.push(part);
    Some(parts)
}

#[cfg(test)]
mod tests {
    /// Each word stands for a line.
    fn merge(versions: [&str; 3], result: &str) -> String {
        let versions = versions.map(|words| words.replace(' ', "\n"));
        let merged = super::merge(
            versions.each_ref().map(String::as_bytes),
            result.replace(' ', "\n").as_bytes(),
        );
        String::from_utf8(merged.closest)
            .unwrap()
            .replace('\n', " ")
    }

    #[test]
    fn each_conflict_is_resolved_by_itself() {
        let versions = ["a k l m n b", "a1 k l m n b1", "a2 k l m n b2"];
        for result in ["a1 k l m n b2", "a2 k l m n b1", "a2 a1 k l m n b1 b2"] {
            assert_eq!(merge(versions, result), result);
        }
    }

    #[test]
    fn an_edit_beside_a_conflict_is_no_part_of_the_merge() {
        assert_eq!(
            merge(["a k l ", "a1 k l ", "a2 k l "], "a2 k x "),
            "a2 k l "
        );
    }

    #[test]
    fn a_binary_file_is_one_side_or_the_other() {
        assert_eq!(merge(["\0a", "\0b", "\0c"], "\0c"), "\0c");
        assert_eq!(merge(["\0a", "\0b", "\0c"], "\0d"), "\0b");
    }
}
