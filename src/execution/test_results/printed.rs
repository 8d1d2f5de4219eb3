//! Reads a runner's own output, by the patterns of `ladder/test-output.yaml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::bytes::Captures;
use serde::Deserialize;

use super::{Ending, Home, Results, TestName};
use crate::support::pattern::LinePattern;

static RUNNERS: LazyLock<Vec<Runner>> = crate::ladder_data!("test-output.yaml");

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Runner {
    runner: String,
    sign: LinePattern,
    failed: Vec<LinePattern>,
    not_failed: LinePattern,
    after: LinePattern,
    passed: Vec<LinePattern>,
    skipped: Vec<LinePattern>,
    heading: LinePattern,
    lists_all: bool,
    cut_short: LinePattern,
    skips: LinePattern,
}

pub(super) fn read(output: &str) -> Results {
    let mut results = Results::default();
    for runner in RUNNERS.iter().filter(|it| it.sign.is_in(output)) {
        tracing::debug!("reading the output as that of {}", runner.runner);
        let passed = runner.tests(Ending::Passed, output);
        results.lists_all |= runner.lists_all && !passed.is_empty();
        results.is_cut_short |= runner.cut_short.is_in(output);
        results.skips += runner.skips(output);

        results.tests.extend(passed);
        results.tests.extend(runner.tests(Ending::Failed, output));
        results.tests.extend(runner.tests(Ending::Skipped, output));
    }
    results
}

impl Runner {
    /// Where two patterns match at one place, the first counts.
    fn tests(&self, ending: Ending, output: &str) -> Vec<(Ending, TestName)> {
        let patterns = match ending {
            Ending::Failed => &self.failed,
            Ending::Passed => &self.passed,
            Ending::Skipped => &self.skipped,
        };
        let start = (self.after.captures_in(output).next()).map_or(0, |it| it.get_match().end());
        let headings: BTreeMap<_, _> = (self.heading.captures_in(output))
            .map(|found| (found.get_match().start(), text_of(&found, "file")))
            .collect();

        let mut tests = BTreeMap::new();
        for found in patterns.iter().flat_map(|it| it.captures_in(output)) {
            let span = found.get_match().range();
            if span.start < start || self.not_failed.is_in(&output[span.clone()]) {
                continue;
            }
            let heading = headings.range(..span.start).next_back();
            let home = home_of(&found, heading.map_or("", |(_, file)| file));
            let test = TestName::new(home, text_of(&found, "group"), text_of(&found, "name"));
            tests.entry(span.start).or_insert((ending, test));
        }
        tests.into_values().collect()
    }

    fn skips(&self, output: &str) -> usize {
        (self.skips.captures_in(output))
            .filter_map(|found| text_of(&found, "count").parse::<u32>().ok())
            .map(|count| count as usize)
            .sum()
    }
}

fn home_of(found: &Captures<'_>, heading: &str) -> Home {
    match ["file", "module", "package"].map(|group| text_of(found, group)) {
        ["", "", ""] if heading.is_empty() => Home::Unknown,
        ["", "", ""] => Home::File(heading.to_owned()),
        ["", "", package] => Home::Package(package.to_owned()),
        ["", module, _] => Home::Module(module.trim_end_matches('.').to_owned()),
        [file, ..] => Home::File(file.to_owned()),
    }
}

fn text_of<'a>(found: &Captures<'a>, group: &str) -> &'a str {
    let bytes = found.name(group).map_or(&[][..], |it| it.as_bytes());
    str::from_utf8(bytes).unwrap_or_default()
}
