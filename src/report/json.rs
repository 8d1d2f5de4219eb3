//! JSON, schema 1. These types are the contract: a field may be added, and none renamed or removed.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Outcome, totals};
use crate::claim::ProofClass;
use crate::engine;
use crate::finding::Verdict;
use crate::place::Place;

#[derive(Serialize)]
struct Document<T> {
    schema: u32,
    #[serde(flatten)]
    body: T,
}

#[derive(Serialize)]
struct Change<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    commit: Option<&'a str>,
    verdict: Verdict,
    rows: Vec<Row<'a>>,
    steps: Vec<Step<'a>>,
}

#[derive(Serialize)]
struct Range<'a> {
    verdict: Verdict,
    commits: Vec<Change<'a>>,
    steps: Vec<Step<'a>>,
    /// The number of commits, by check and then by verdict.
    totals: BTreeMap<&'a str, BTreeMap<&'a str, usize>>,
}

#[derive(Serialize)]
struct Row<'a> {
    id: &'a str,
    proof_class: ProofClass,
    assurance: &'static str,
}

#[derive(Serialize)]
struct Step<'a> {
    step: &'a str,
    check: &'a str,
    row: Option<&'a str>,
    verdict: Verdict,
    detail: &'a str,
    proof_class: ProofClass,
    proofs: &'a [String],
    antipattern: Option<&'a str>,
    path: Option<&'a str>,
    line: Option<usize>,
    help: Option<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    related: Vec<Related<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    table: Vec<Pair<'a>>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    output: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    pictures: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    waived: Option<&'a str>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    undone: bool,
}

#[derive(Serialize)]
struct Related<'a> {
    path: &'a str,
    line: Option<usize>,
    label: &'a str,
}

#[derive(Serialize)]
struct Pair<'a> {
    before: &'a str,
    after: &'a str,
}

pub(super) fn render(outcome: &Outcome) -> String {
    let text = match outcome {
        Outcome::One(report) => serde_json::to_string_pretty(&Document {
            schema: 1,
            body: change(None, report),
        }),
        Outcome::Range(range) => {
            let commits = range
                .commits
                .iter()
                .map(|commit| change(Some(&commit.id), &commit.report))
                .collect();
            let by_verdict = |commits| {
                totals::COLUMNS
                    .map(Verdict::name)
                    .into_iter()
                    .zip(commits)
                    .collect()
            };
            let totals = totals::by_check(range)
                .iter()
                .map(|total| (total.check, by_verdict(total.commits)))
                .collect();
            let body = Range {
                verdict: range.verdict,
                commits,
                steps: range.steps.iter().map(step).collect(),
                totals,
            };
            serde_json::to_string_pretty(&Document { schema: 1, body })
        }
    };
    text.expect("strings, numbers and lists always serialise") + "\n"
}

fn change<'a>(commit: Option<&'a str>, report: &'a engine::Report) -> Change<'a> {
    let assurance = |row| {
        if report.is_verified(row) {
            "verified"
        } else {
            "static"
        }
    };
    let row = |row| Row {
        assurance: assurance(row),
        id: &row.id,
        proof_class: row.proof_class,
    };
    let rows = report.rows.iter().map(row).collect();
    Change {
        commit,
        verdict: report.verdict,
        rows,
        steps: report.steps.iter().map(step).collect(),
    }
}

fn step(step: &engine::Step) -> Step<'_> {
    let finding = &step.finding;
    Step {
        step: step.step,
        check: step.check,
        row: finding.row.as_deref(),
        verdict: finding.verdict,
        detail: &finding.detail,
        proof_class: step.proof_class,
        proofs: step.proofs,
        antipattern: step.antipattern,
        path: finding.place.as_ref().map(|place| place.path.as_str()),
        line: finding.place.as_ref().and_then(Place::line_number),
        help: finding.help.as_deref(),
        related: finding
            .related
            .iter()
            .map(|(place, label)| Related {
                path: &place.path,
                line: place.line_number(),
                label,
            })
            .collect(),
        table: finding
            .table
            .iter()
            .map(|(before, after)| Pair { before, after })
            .collect(),
        output: &finding.output,
        pictures: finding
            .pictures
            .as_ref()
            .map(|page| page.display().to_string()),
        waived: step.waived.as_deref(),
        undone: step.undone,
    }
}
