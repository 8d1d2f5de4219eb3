//! Whether a row is `verified`: the run-time proof of its class ran and passed, and nothing is in doubt.

use super::Step;
use crate::claim::{ProofClass, Row};
use crate::finding::{Finding, Verdict};

/// The shape of `claim`'s flag on a row that is marked verified.
const MARKED: &str = "unverified";

pub(super) fn is_verified(row: &Row, steps: &[Step]) -> bool {
    let proof = match row.proof_class {
        ProofClass::Equivalent => "computed",
        ProofClass::Visible => "visual",
        ProofClass::Functional => "failing-first",
    };
    let bears_on_row = |step: &&Step| step.finding.row.as_ref().is_none_or(|id| *id == row.id);
    let mut own = steps.iter().filter(bears_on_row);
    let is_doubt = |step: &Step| match step.finding.verdict {
        Verdict::NotApplicable | Verdict::Pass | Verdict::Skipped => false,
        // A flaky suite is not green.
        Verdict::Flagged => step.check == "commands",
        Verdict::PendingReview | Verdict::NotRun | Verdict::Fail => true,
    };
    let is_proof = |step: &Step| {
        step.check == proof && step.finding.row.is_some() && step.finding.verdict == Verdict::Pass
    };
    !own.clone().any(is_doubt) && own.any(is_proof)
}

/// `claim` comes first on the ladder, so it flags a move to `verified` before the proof has run.
pub(super) fn clear_marks(rows: &[Row], steps: &mut [Step]) {
    let verified: Vec<_> = rows.iter().filter(|row| is_verified(row, steps)).collect();
    for step in steps
        .iter_mut()
        .filter(|step| step.check == "claim" && step.finding.shape == MARKED)
    {
        if let Some(row) = verified
            .iter()
            .find(|row| step.finding.row.as_ref() == Some(&row.id))
        {
            step.finding =
                Finding::pass("the row is marked verified, and its run-time proof passed")
                    .row(&row.id);
        }
    }
}
