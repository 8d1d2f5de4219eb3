//! The built-in suite: `ladder/self-test.yaml`, judged in memory, so that it runs anywhere.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::expectations::{Expectations, Replayed};
use crate::engine::in_memory::Trial;
use crate::support::parallel;
use crate::syntax::Source;

static SUITE: LazyLock<Suite> = crate::ladder_data!("self-test.yaml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Suite {
    files: BTreeMap<String, String>,
    rows: BTreeMap<String, BTreeMap<String, String>>,
    cases: Vec<Case>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Case {
    name: String,
    row: Option<String>,
    /// Fields to set on the row.
    with: BTreeMap<String, String>,
    /// `[path, from, to]`.
    edits: Vec<(String, String, String)>,
    run: Option<String>,
    expect: Vec<String>,
    /// The expectation is wrong on purpose, and the suite fails unless that is noticed.
    control: bool,
}

pub(super) fn run() -> Vec<(String, Replayed)> {
    parallel::map(&SUITE.cases, |case| {
        (format!("built-in/{}", case.name), judge(case))
    })
}

fn judge(case: &Case) -> Replayed {
    let ledger = case
        .row
        .as_ref()
        .and_then(|name| SUITE.rows.get(name))
        .map(|row| {
            let fields: BTreeMap<_, _> = row.iter().chain(&case.with).collect();
            fields
                .iter()
                .fold("- id: A1\n".to_owned(), |text, (name, value)| {
                    format!("{text}  {name}: {value}\n")
                })
        });
    let trial = Trial {
        base: SUITE.files.clone(),
        head: SUITE.files.clone(),
        ledger,
        run_json: case.run.clone(),
        ..Trial::default()
    };
    let report = case
        .edits
        .iter()
        .try_fold(trial, |trial, (path, from, to)| trial.edit(path, from, to))?
        .judge()?;
    let mismatches =
        Expectations::parse(&Source::new(&case.name, &case.expect.join("\n")))?.mismatches(&report);
    let unnoticed = || {
        mismatches
            .is_empty()
            .then(|| "the control was expected to mismatch, and did not".to_owned())
            .into_iter()
            .collect()
    };
    Ok((
        report.verdict,
        Some(if case.control {
            unnoticed()
        } else {
            mismatches
        }),
    ))
}
