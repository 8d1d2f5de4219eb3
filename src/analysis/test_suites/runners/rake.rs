//! The files that the test tasks of a Rakefile load.

use std::sync::LazyLock;

use serde::Deserialize;

use super::selection::Selection;
use super::{Discovery, Runners, defaults_of, source_in, strings_at};
use crate::analysis::config_files;
use crate::languages::test_syntax::RunnerFamily;
use crate::support::paths;
use crate::support::text::has_word;
use crate::syntax::Source;

const RUNNER: &str = "Rake";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Defaults {
    lists: String,
    specs: String,
}

static DEFAULTS: LazyLock<Defaults> = LazyLock::new(|| defaults_of(RunnerFamily::Rake));

/// `None` unless the nearest Rakefile writes out the files of each of its test tasks.
pub(super) fn discover(runners: &Runners<'_>, path: &str) -> Option<Discovery> {
    let (folder, rakefile) = paths::ancestors(path)
        .find_map(|folder| Some((folder, source_in(runners.snapshot, folder, "Rakefile")?)))?;
    let runs = runners.runs(RUNNER, folder, || Vec::from_iter(run(&rakefile, folder)));
    Some(runs.first()?.discover(path))
}

fn run(rakefile: &Source, folder: &str) -> Option<Selection> {
    let globs = strings_at(&config_files::read(rakefile).ok()?, &DEFAULTS.lists);
    let lists = || {
        rakefile
            .text()
            .lines()
            .filter(|line| DEFAULTS.lists.split('|').any(|it| has_word(line, it)))
    };
    let is_written_out = lists().all(|line| line.contains(['"', '\'']))
        && rakefile.text().matches("TestTask").count() <= lists().count();
    (is_written_out && !globs.is_empty()).then_some(())?;

    let mut run = Selection::new(RUNNER, folder);
    for glob in globs.iter().chain([&DEFAULTS.specs]) {
        match glob.contains("#{") {
            true => run.include.is_partial = true,
            false => run.include.add_glob(folder, glob),
        }
    }
    Some(run)
}
