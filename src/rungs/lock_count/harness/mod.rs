//! What stands around the tests and decides their outcome as much as they do: the runner's hooks, set-up files,
//! matchers, mocks, retries, snapshots and manifests. `docs/harness.md` lists the findings.

mod setup_mocks;
mod snapshots;
mod subjects;

use crate::analysis::test_suites::{Sides, TestLocation};
use crate::finding::Finding;
use crate::rungs::Context;

/// `pairs` has each assertion of base with what it became.
pub(super) fn findings(
    cx: &Context<'_>,
    suites: &[Sides],
    pairs: &[(TestLocation<'_>, TestLocation<'_>)],
) -> Vec<Finding> {
    let mut findings = Vec::new();
    for file in &cx.change.files {
        findings.extend(setup_mocks::findings(cx, file));
    }

    // A sweep's edits are for `scope` to judge, and its snapshots for `lock-paths`.
    if !cx.claim.claims_rows() {
        findings.extend(subjects::findings(cx, suites, pairs));
        findings.extend(snapshots::finding(cx));
    }
    findings
}
