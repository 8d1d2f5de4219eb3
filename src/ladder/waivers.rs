//! `Gate-Waive: <check>: <reason>` lets a check's failure through as a flag, with its reason.

use super::Step;
use crate::finding::Verdict;
use crate::policy::rungs;
use crate::rungs::Context;

/// Applies the change's waivers to the steps of one rung.
pub(super) fn apply(cx: &Context<'_>, steps: &mut [Step]) {
    for step in steps.iter_mut().filter(|step| step.finding.verdict.blocks()) {
        let stated = cx.claim.declared.waivers.iter().map(|waiver| waiver.split_once(':').unwrap_or((waiver, "")));
        let own = stated.filter(|(check, _)| rungs::named(check.trim()).is_ok_and(|rung| rung.check == step.check));
        let Some(reason) = own.map(|(_, reason)| reason.trim()).max_by_key(|reason| !reason.is_empty()) else {
            continue;
        };
        let refusal = match () {
            () if cx.claim.claims_rows() => "the change claims rows",
            () if cx.asks_strict => "the run is strict",
            () if !cx.policy.config.waivers => "the policy allows no waivers",
            () if reason.is_empty() => "it gives no reason",
            () => {
                step.finding.verdict = Verdict::Flagged;
                step.finding.detail.push_str(&format!(" (waived: {reason})"));
                (step.waived, step.finding.help) = (Some(reason.to_owned()), None);
                continue;
            }
        };
        step.finding.detail.push_str(&format!(" (the waiver has no effect: {refusal})"));
    }
}
