//! L4 `workload`: the change has the shape of its kind of work. See `ladder/workloads.yaml`.
//!
//! A workload that the author or the policy names is enforced. One that is guessed from the subject
//! is only flagged.

mod approvals;
mod citations;
mod examples;
mod expectations;
mod files;
mod migration;
mod new_test;
mod pairs;
mod snapshots;
mod spelling;
mod surface;
mod uses;

use std::sync::LazyLock;

use serde::Deserialize;

use super::Context;
use super::base_tests::mended_test;
use crate::finding::{Finding, Verdict};
use crate::policy::workloads::{Demand, Workload};
use crate::support::text::{excerpt, whole_words};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Words {
    document_folders: Vec<String>,
    attachments: Vec<String>,
    expected: Vec<String>,
    expected_names: Vec<String>,
    inputs: Vec<String>,
    rivals: Vec<Vec<String>>,
    titles: Vec<String>,
    assertions: Vec<String>,
    definers: Vec<String>,
    hiders: Vec<String>,
    code_extensions: Vec<String>,
    data_extensions: Vec<String>,
    foreign_folders: Vec<String>,
    products: Vec<String>,
    manifests: Vec<String>,
}

static WORDS: LazyLock<Words> = crate::ladder_data!("workload-words.yaml");

fn is_among(list: &[String], word: &str) -> bool {
    list.iter().any(|entry| entry.eq_ignore_ascii_case(word))
}

pub fn check(cx: &Context<'_>) -> Vec<Finding> {
    let declared = &cx.claim.declared;
    let unknown = declared.stated_workloads().filter_map(Result::err);
    let mut findings: Vec<_> = unknown
        .map(|why| {
            Finding::not_run("unknown", why)
                .help("Correct the trailer; `gate explain` lists the workloads.")
        })
        .collect();
    for workload in declared.enforced_workloads(cx.policy) {
        findings.extend(
            shape(cx, workload)
                .into_iter()
                .map(|finding| noted(finding, &workload.id)),
        );
    }
    if let Some((workload, commit_type)) = declared
        .guessed_workload(cx.policy)
        .zip(declared.commit_type.as_ref())
    {
        let origin = format!("guessed from `{}:`", commit_type.name);
        // A guess does not block, even on a file that cannot be read. The rungs that need it say so.
        let found = cx.change.base.without_faults(|| shape(cx, workload));
        findings.extend(
            found
                .into_iter()
                .map(|finding| noted(softened(finding), &origin)),
        );
    }
    findings
}

fn noted(finding: Finding, origin: &str) -> Finding {
    Finding {
        detail: format!("{} ({origin})", finding.detail),
        ..finding
    }
}

fn softened(finding: Finding) -> Finding {
    Finding {
        verdict: finding.verdict.min(Verdict::Flagged),
        ..finding
    }
}

/// What is out of shape or, if nothing is, one pass that says what held.
fn shape(cx: &Context<'_>, workload: &Workload) -> Vec<Finding> {
    // A clean merge and a reworded commit do no work of any kind.
    if cx.change.files.is_empty() {
        return vec![Finding::pass("nothing changes")];
    }
    let mut findings = files::only(cx, &workload.only);
    findings.extend(workload.demands.iter().flat_map(|demand| match demand {
        Demand::Rows => vec![rows(cx)],
        Demand::SameBehaviour => expectations::check(cx),
        Demand::Measurement => vec![measurement(&cx.claim.declared.measured)],
        Demand::NewTest => vec![tested(cx)],
        Demand::ParallelChange => migration::check(cx),
        Demand::Citations => citations::check(cx),
        Demand::SecondPerson => approvals::check(cx),
    }));
    let (notable, held): (Vec<_>, Vec<_>) = findings
        .into_iter()
        .partition(|finding| finding.verdict.is_notable());
    let held: Vec<_> = held.into_iter().map(|finding| finding.detail).collect();
    if notable.is_empty() {
        vec![Finding::pass(held.join("; "))]
    } else {
        notable
    }
}

/// A test that was red already does as well as a new one.
fn tested(cx: &Context<'_>) -> Finding {
    let finding = new_test::check(cx);
    let is_wanting = matches!(finding.shape, "untested" | "weak-test");
    match is_wanting.then(|| mended_test(cx)).flatten() {
        Some(how) => Finding::pass(format!("the source change {how}")),
        None => finding,
    }
}

fn rows(cx: &Context<'_>) -> Finding {
    if cx.claim.claims_rows() {
        return Finding::pass("the change claims rows");
    }
    Finding::fail("no-rows", "the change claims no ledger row")
        .help("Describe the sweep in a row, and claim it with --row or a Gate-Row trailer.")
}

fn measurement(stated: &[String]) -> Finding {
    let has_number = |text: &str| text.contains(|c: char| c.is_ascii_digit());
    let is_complete = |text: &&String| {
        let text = text.to_lowercase();
        let [baseline, result] =
            ["baseline", "result"].map(|word| whole_words(&text, word, false).next());
        let Some((baseline, result)) = baseline.zip(result) else {
            return false;
        };
        let (first, second) = (
            baseline.start.min(result.start),
            baseline.start.max(result.start),
        );
        has_number(&text[first..second]) && has_number(&text[second..])
    };
    let failure = match (stated.iter().find(is_complete), stated.first()) {
        (Some(text), _) => return Finding::pass(format!("measured: {}", excerpt(text))),
        (_, Some(text)) => {
            format!(
                "`Gate-Measured: {}` does not give a number for both baseline and result",
                excerpt(text)
            )
        }
        _ => "the message has no Gate-Measured trailer".to_owned(),
    };
    Finding::fail("unmeasured", failure)
        .antipattern("ap.unverified-completion")
        .help("Measure before and after, and add a trailer such as `Gate-Measured: baseline 410 ms, result 95 ms`.")
}
