//! What stands around the tests and decides their outcome as much as they do: the runner's hooks, set-up files,
//! matchers, mocks, retries, snapshots and manifests. `tests/cases/lock-count/harness-*.yaml` show the findings.

mod ancestors;
mod async_marks;
mod build_conditions;
mod bypasses;
mod code;
mod fakes;
mod files;
mod fixed_conditions;
mod functions;
mod lost_awaits;
mod mains;
mod manifests;
mod namesakes;
mod overrides;
mod reopened;
mod rules;
mod settings;
mod setup_mocks;
mod shadowed;
mod skip_lists;
mod snapshots;
mod subjects;
mod switches;
mod tampering;

pub(super) use ancestors::expects_a_parent;
pub(super) use bypasses::{copied_subject, leaves_the_product_out, was_a_helper};
pub(super) use fakes::leaves_product;
pub(super) use subjects::replaced;
pub(super) use switches::{never_reached, never_runs};

use crate::analysis::test_suites::{Sides, TestLocation};
use crate::finding::{Finding, Verdict};
use crate::rungs::Context;

/// `pairs` has each assertion of base with what it became.
pub(super) fn findings(
    cx: &Context<'_>,
    suites: &[Sides],
    pairs: &[(TestLocation<'_>, TestLocation<'_>)],
) -> Vec<Finding> {
    let files = files::read(cx, suites, pairs);
    let mut findings = tampering::findings(cx, &files);
    for file in &files {
        findings.extend(shadowed::findings(file));
        findings.extend(setup_mocks::findings(cx, file));
        findings.extend(lost_awaits::findings(cx, file));
    }
    findings.extend(suites.iter().filter_map(|it| async_marks::finding(cx, it)));
    findings.extend(
        cx.change
            .files
            .iter()
            .filter_map(|it| namesakes::finding(cx, it).or_else(|| skip_lists::finding(cx, it))),
    );
    findings.extend(settings::findings(cx));
    findings.extend(manifests::findings(cx));

    // A sweep's edits are for `scope` to judge, and its snapshots for `lock-paths`.
    if !cx.claim.claims_rows() {
        findings.extend(subjects::findings(cx, suites, pairs));
        let is_known = |it: &Finding| it.shape == "subject-replaced" && it.verdict == Verdict::Fail;
        if !findings.iter().any(is_known) {
            findings.extend(files.iter().flat_map(|it| overrides::findings(cx, it)));
        }
        if !findings.iter().any(is_known) {
            findings.extend(files.iter().flat_map(|it| reopened::findings(cx, it)));
        }
        findings.extend(snapshots::finding(cx));
    }
    findings
}
