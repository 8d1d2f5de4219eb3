//! Snapshots, golden files and test data that change or go. They hold a test's inputs and expected values, so an edit
//! is listed whatever else changes. New files and new entries are silent.

use std::sync::LazyLock;

use foldhash::HashSet;
use serde::Deserialize;

use crate::analysis::config_files::{self, Value};
use crate::analysis::test_suites::is_unread_code;
use crate::change::{FileChange, hunks};
use crate::finding::Finding;
use crate::languages::test_syntax::{Framework, Names};
use crate::place::Place;
use crate::policy::PathClass;
use crate::rungs::Context;
use crate::rungs::lock_count::files::is_readable;
use crate::support::paths;
use crate::support::text::count;
use crate::syntax::{Language, Source};

/// A snapshot run may rewrite hundreds of files. This many are shown beside the first.
const MAX_SHOWN: usize = 9;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TestData {
    golden: Names,
    stand_ins: Names,
    not_data: Names,
    entry_starts: Vec<String>,
    lists_of_cases: Names,
    pub skip_lists: Names,
}

pub(super) static DATA: LazyLock<TestData> = crate::ladder_data!("test-data.yaml");

/// One flag for all such files.
pub(super) fn finding(cx: &Context<'_>) -> Option<Finding> {
    let altered: Vec<_> = cx
        .change
        .files
        .iter()
        .filter(|file| file.old.as_ref().is_some_and(|old| is_test_data(cx, old)))
        .filter_map(|file| Some((file, first_alteration(cx, file)?)))
        .collect();
    let ((first, place), others) = altered.split_first()?;

    let detail = match others.len() {
        0 if first
            .paths()
            .any(|it| cx.policy.is(PathClass::Snapshot, it)) =>
        {
            format!("a snapshot is {}", first.action())
        }
        0 => format!("a file of test data is {}", first.action()),
        _ => format!(
            "{} of snapshots or test data change or go",
            count(altered.len(), "file")
        ),
    };
    let mut finding = Finding::flag("snapshot", detail)
        .at(place.clone())
        .help("Check that what the tests now expect is what the code should do.");
    for (file, place) in others.iter().take(MAX_SHOWN) {
        finding = finding.related(place.clone(), file.action());
    }
    Some(finding)
}

fn is_test_data(cx: &Context<'_>, path: &str) -> bool {
    let is = |class| cx.policy.is(class, path);
    if is(PathClass::Vendored) || is(PathClass::Lockfile) {
        return false;
    }
    if is(PathClass::Snapshot)
        || (is(PathClass::Test) && path.split('/').any(|it| DATA.stand_ins.has(it)))
    {
        return true;
    }
    if !is(PathClass::Fixture) && !is(PathClass::Test) && !path.contains("golden") {
        return false;
    }

    if DATA.not_data.has(paths::file_name(path)) {
        return false;
    }
    let is_code = Framework::of(Language::of(path)).is_some() || is_unread_code(path);
    let is_config = is(PathClass::Build) || is(PathClass::LintConfig) || is(PathClass::Ci);
    let is_golden = path.split('/').any(|part| DATA.golden.has(part));
    is(PathClass::Fixture) || ((is(PathClass::Test) || is_golden) && !is_code && !is_config)
}

/// `None` if the file only moves, or only gains entries.
fn first_alteration(cx: &Context<'_>, file: &FileChange) -> Option<Place> {
    let change = cx.change;
    if change.keeps_content(file) {
        return None;
    }
    let texts = is_readable(change, file).then(|| change.both(file));
    let Some((old, new)) = texts.flatten().filter(|(old, _)| !old.is_binary()) else {
        return Some(Place::file(file.path()));
    };
    if keeps_snapshots(&old, &new) || keeps_cases(&old, &new) {
        return None;
    }

    let hunks = hunks(&old, &new);
    let replaced = hunks.iter().find(|hunk| !hunk.old.is_empty());
    Some(Place::line(&new, replaced.or(hunks.first())?.new.start))
}

/// Whether a file of several snapshots still has each of them as it was.
fn keeps_snapshots(old: &Source, new: &Source) -> bool {
    let before = snapshots_in(old);
    !before.is_empty() && before.is_subset(&snapshots_in(new))
}

fn snapshots_in(file: &Source) -> HashSet<Vec<&str>> {
    let mut entries: Vec<Vec<&str>> = Vec::new();
    for line in file.text().lines() {
        if DATA.entry_starts.iter().any(|it| line.starts_with(it)) {
            entries.push(Vec::new());
        }
        if let Some(entry) = entries.last_mut() {
            entry.push(line);
        }
    }

    // The blank line between two entries belongs to neither.
    for entry in &mut entries {
        entry.pop_if(|line| line.is_empty());
    }
    entries.into_iter().collect()
}

/// Whether a file that lists cases still has each of them as it was.
fn keeps_cases(old: &Source, new: &Source) -> bool {
    if !DATA.lists_of_cases.has(paths::file_name(&old.path)) {
        return false;
    }
    match (config_files::read(old), config_files::read(new)) {
        (Ok(Value::Array(before)), Ok(Value::Array(after))) => {
            let after: HashSet<_> = after.iter().collect();
            before.iter().all(|case| after.contains(case))
        }
        _ => false,
    }
}
