//! The line diff of two versions of a file.

use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use similar::{Algorithm, DiffTag};

use crate::support::digest::digest;
use crate::support::text::{common_prefix, common_suffix, line_spans};
use crate::syntax::{Source, Span, Spans};

/// A run of lines that differs. Both ranges are 1-based and either may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hunk {
    pub old: Range<usize>,
    pub new: Range<usize>,
}

/// The lines that differ between two texts, line endings aside.
pub fn hunks(old: &Source, new: &Source) -> Vec<Hunk> {
    /// Several rungs ask about the same two sides. The net diff of a range asks about another base than the commit did.
    #[derive(Default)]
    struct Latest(Mutex<Option<(Arc<str>, Vec<Hunk>)>>);

    let latest = new.derived_from_text(Latest::default);
    let mut latest = latest.0.lock().unwrap_or_else(PoisonError::into_inner);
    latest.take_if(|(base, _)| **base != *old.text());
    let (_, hunks) = latest.get_or_insert_with(|| (old.shared_text(), compare(old, new)));
    hunks.clone()
}

/// Where `new` has lines that `old` lacks. Where lines only go, it is the byte on either side.
pub fn edited_spans(old: &Source, new: &Source) -> Spans {
    let span_of = |hunk: Hunk| match new.span_of_lines(&hunk.new) {
        gap if gap.is_empty() => gap.start.saturating_sub(1)..gap.end + 1,
        lines => lines,
    };
    hunks(old, new).into_iter().map(span_of).collect()
}

fn compare(old: &Source, new: &Source) -> Vec<Hunk> {
    let [old, new] = [old, new].map(|it| it.text().as_bytes());
    let (before, after) = shared_ends(old, new);
    let first = memchr::memchr_iter(b'\n', &old[..before]).count() + 1;
    let numbered = |range: Range<usize>| range.start + first..range.end + first;

    let [old, new] = [old, new].map(|text| line_digests(&text[before..text.len() - after]));
    if let Some(line) = only_edit(&old, &new) {
        return vec![Hunk {
            old: numbered(line..line + 1),
            new: numbered(line..line + 1),
        }];
    }

    let ops = similar::capture_diff_slices(Algorithm::Patience, &old, &new);
    let differing = ops.iter().filter(|op| op.tag() != DiffTag::Equal);
    differing
        .map(|op| Hunk {
            old: numbered(op.old_range()),
            new: numbered(op.new_range()),
        })
        .collect()
}

/// How many bytes of whole lines two texts start with alike and end with alike, but for a margin beside the edits.
fn shared_ends(old: &[u8], new: &[u8]) -> (usize, usize) {
    /// A hunk may slide over lines that repeat, to where it reads best.
    const MARGIN_LINES: usize = 30;
    let same_start = common_prefix(old, new);
    let same_end = common_suffix(&old[same_start..], &new[same_start..]);
    let before = memchr::memrchr_iter(b'\n', &old[..same_start]).nth(MARGIN_LINES);
    let after = memchr::memchr_iter(b'\n', &old[old.len() - same_end..]).nth(MARGIN_LINES);
    (
        before.map_or(0, |at| at + 1),
        after.map_or(0, |at| same_end - at - 1),
    )
}

/// Numbers are quicker to hash and to compare than the lines.
fn line_digests(text: &[u8]) -> Vec<u64> {
    let digest_of = |line: Span| match &text[line] {
        [words @ .., b'\r', b'\n'] | [words @ .., b'\n'] | words => digest(words),
    };
    line_spans(text).map(digest_of).collect()
}

/// The one line that differs, as in most files of a sweep.
fn only_edit(old: &[u64], new: &[u64]) -> Option<usize> {
    let line = old.iter().zip(new).position(|(a, b)| a != b)?;
    (old[line + 1..] == new[line + 1..]).then_some(line)
}
