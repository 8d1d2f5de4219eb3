//! An outside judge is advisory: it can hold a pass for review, and never rescues a failure.

use super::Step;
use crate::claim::ledger::row_id;
use crate::claim::{Claim, Opinion, ProofClass};
use crate::finding::{Finding, Verdict};

pub(super) fn steps(claim: &Claim, verdict: Verdict, change_class: ProofClass) -> Vec<Step> {
    let step = |opinion: &Opinion| {
        let id = row_id(opinion.id.trim());
        let row = claim.rows.iter().find(|row| Some(&row.id) == id.as_ref());
        let other_row = id.as_ref().filter(|_| row.is_none() && claim.claims_rows());
        let said = opinion.verdict.trim();
        let reason = opinion
            .reason
            .as_deref()
            .filter(|reason| !reason.is_empty())
            .map(|reason| format!(": {reason}"))
            .unwrap_or_default();
        let agrees = [Verdict::Pass, Verdict::Flagged]
            .iter()
            .any(|pass| pass.name().eq_ignore_ascii_case(said));
        let mut finding = match (agrees, other_row) {
            (true, Some(_)) => return None,
            // One file may serve several commits, but the id may also be a slip for a claimed row's.
            (false, Some(id)) => Finding::flag(
                "other-row",
                format!("of {id}, which is not claimed, the judge says {said}{reason}"),
            )
            .help("Check that the judge did not mean a row of this change."),
            (true, None) if verdict == Verdict::Fail => Finding::fail(
                "override",
                format!("judge-override-refused: the judge says {said}{reason}"),
            ),
            (true, None) => Finding::pass(format!("the judge says {said}{reason}")),
            (false, None) => Finding::pending("doubt", format!("the judge says {said}{reason}"))
                .help("Have a person review the change."),
        };
        finding.row = row.map(|row| row.id.clone());
        let proof_class = row.map_or(change_class, |row| row.proof_class);
        Some(Step {
            step: "judge",
            check: "judge",
            proof_class,
            proofs: &[],
            antipattern: None,
            waived: None,
            undone: false,
            finding,
        })
    };
    claim
        .supplied
        .run
        .opinions()
        .iter()
        .filter_map(step)
        .collect()
}
