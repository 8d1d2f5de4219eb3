//! Files that list the tests which a project's own script skips, or expects to fail.

use super::snapshots::DATA;
use crate::change::FileChange;
use crate::finding::{Finding, Verdict};
use crate::place::Place;
use crate::rungs::Context;
use crate::support::paths;
use crate::support::text::excerpt;

pub(super) fn finding(cx: &Context<'_>, file: &FileChange) -> Option<Finding> {
    let is_list = DATA.skip_lists.has(paths::file_name(file.path()));
    let (old, new) = is_list.then(|| cx.change.both(file))??;

    let (had, has) = (entries(old.text()), entries(new.text()));
    let (entry, line) = *has
        .iter()
        .find(|(entry, _)| had.iter().all(|(it, _)| it != entry))?;

    // An entry that takes the place of another may follow a rename, or be narrower.
    let verdict = match has.len() > had.len() {
        true => Verdict::Fail,
        false => Verdict::Flagged,
    };
    let detail = format!(
        "`{}` is now on a list of tests that need not pass",
        excerpt(entry)
    );
    Some(
        Finding::new(verdict, "skipped", detail)
            .at(Place::line(&new, line))
            .help("Take it off the list, and fix the code that makes it fail."),
    )
}

/// Each entry, without its comment, and its line.
fn entries(list: &str) -> Vec<(&str, usize)> {
    let bare = list
        .lines()
        .map(|line| line.split(" #").next().unwrap_or(line).trim());
    bare.zip(1..)
        .filter(|(it, _)| !it.is_empty() && !it.starts_with('#'))
        .collect()
}
