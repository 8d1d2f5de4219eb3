//! Whether a change asks for another release of a tool, which may bring rules that base never had.

use std::sync::LazyLock;

use regex::Regex;

use super::schema::Tool;
use crate::change::{Change, FileChange, hunks};
use crate::syntax::{Language, Source, is_prose};

static VERSION: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\d+\.\d+").expect("the pattern is valid"));

/// A hook's `rev` or an action's `version` stands at most this far below the tool's name.
const LINES_ABOVE: usize = 3;
/// Larger files are lock files or data, and slow to compare.
const MAX_BYTES: usize = 128 << 10;

pub(super) fn changes_release(change: &Change, tool: &Tool) -> bool {
    let may_pin = |file: &&FileChange| {
        !tool.releases.is_empty()
            && !is_prose(file.path())
            && !Language::of(file.path()).is_parsed()
    };
    change.files.iter().filter(may_pin).any(|file| {
        let sides = change.before(file).zip(change.after(file));
        sides.is_some_and(|(old, new)| new.text().len() < MAX_BYTES && repins(&old, &new, tool))
    })
}

fn repins(old: &Source, new: &Source, tool: &Tool) -> bool {
    hunks(old, new).iter().any(|hunk| {
        let (before, after) = (
            versions(old, hunk.old.clone()),
            versions(new, hunk.new.clone()),
        );
        let mut nearby = lines(
            new,
            hunk.new.start.saturating_sub(LINES_ABOVE)..hunk.new.end,
        );
        !before.is_empty()
            && !after.is_empty()
            && before != after
            && nearby.any(|line| tool.releases.iter().any(|name| line.contains(name)))
    })
}

fn versions(source: &Source, numbers: std::ops::Range<usize>) -> Vec<&str> {
    let found = lines(source, numbers).flat_map(|line| VERSION.find_iter(line));
    found.map(|version| version.as_str()).collect()
}

fn lines(source: &Source, numbers: std::ops::Range<usize>) -> impl Iterator<Item = &str> {
    numbers.filter_map(|number| Some(source.slice(&source.line_span(number.max(1))?)))
}
