//! The files that the test tasks of a Rakefile load.

use std::sync::LazyLock;

use serde::Deserialize;

use super::selection::Selection;
use super::{Discovery, Runners, config_in, defaults_of, strings_at};
use crate::languages::test_syntax::RunnerFamily;
use crate::support::paths;

const RUNNER: &str = "Rake";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Defaults {
    lists: String,
    specs: String,
}

static DEFAULTS: LazyLock<Defaults> = LazyLock::new(|| defaults_of(RunnerFamily::Rake));

/// `None` unless a Rakefile above the file lists the tests. Any of them may load it.
pub(super) fn discover(runners: &Runners<'_>, path: &str) -> Option<Discovery> {
    let in_folder = |folder| {
        let runs = runners.runs(RUNNER, folder, || Vec::from_iter(run(runners, folder)));
        runs.first().map(|run| run.discover(path))
    };
    paths::ancestors(path).filter_map(in_folder).min()
}

fn run(runners: &Runners<'_>, folder: &str) -> Option<Selection> {
    let globs = strings_at(
        &config_in(runners.snapshot, folder, "Rakefile")?,
        &DEFAULTS.lists,
    );
    globs.first()?;
    let mut run = Selection::new(RUNNER, folder);
    for glob in globs.iter().chain([&DEFAULTS.specs]) {
        match glob.contains("#{") {
            true => run.include.is_partial = true,
            false => run.include.add_glob(folder, glob),
        }
    }
    Some(run)
}
