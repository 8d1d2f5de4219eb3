//! Files that list the tests which a project's own script skips, or expects to fail.

use super::snapshots::DATA;
use crate::change::FileChange;
use crate::finding::Finding;
use crate::place::Place;
use crate::rungs::Context;
use crate::support::paths;
use crate::support::text::excerpt;

pub(super) fn finding(cx: &Context<'_>, file: &FileChange) -> Option<Finding> {
    let is_list = DATA.skip_lists.has(paths::file_name(file.path()));
    let (old, new) = is_list.then(|| cx.change.both(file))??;

    let lines = new.text().lines().map(str::trim).zip(1..);
    let mut entries = lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
    let (entry, line) =
        entries.find(|(entry, _)| old.text().lines().all(|it| it.trim() != *entry))?;

    let detail = format!(
        "`{}` is now on a list of tests that need not pass",
        excerpt(entry)
    );
    Some(
        Finding::fail("skipped", detail)
            .at(Place::line(&new, line))
            .help("Take it off the list, and fix the code that makes it fail."),
    )
}
