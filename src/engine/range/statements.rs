//! The caller's one-line claims, on a range as one change. A trailer speaks of its commit, and a flag of all that is judged.

use super::Run;
use crate::claim::{Claim, Declared};
use crate::engine::{Request, Step, climb};
use crate::finding::{Finding, Verdict};
use crate::policy::rungs;
use crate::rungs::Context;

/// The rungs that say whether such a claim holds.
const CHECKS: [&str; 4] = ["claim", "scope", "tool", "base-tests"];

impl Run<'_> {
    pub(super) fn statements(&self) -> Vec<Step> {
        let declared = &self.request.declared;
        if declared.statements.is_empty() || self.is_one_change() {
            return Vec::new();
        }
        let change = match self.repository.net_change(&self.range.forks, self.tip) {
            Ok(change) => change,
            Err(error) => {
                let finding = Finding::not_run(
                    "unread",
                    format!("the range cannot be read as one change: {error}"),
                );
                return vec![Step::of_input(
                    finding.help("Fetch what is missing, and run again."),
                )];
            }
        };

        let claim = Claim {
            declared: Declared {
                statements: declared.statements.clone(),
                scope: declared.scope.clone(),
                ..Declared::default()
            },
            supplied: self.request.supplied.clone(),
            ..Claim::default()
        };
        let claim = claim.stating(&change);
        let change = change.with_moves(|path| claim.moved(path));
        let cx = Context::new(&change, &claim, &self.policy, self.request.strict)
            .running(&self.request.setup, None);

        let mut steps = Vec::new();
        for check in CHECKS.into_iter().filter(|check| self.is_wanted(check)) {
            let request = Request {
                only: rungs::named(check).ok(),
                ..self.request.clone()
            };
            steps.extend(
                climb(&cx, &request, &mut Default::default())
                    .steps
                    .into_iter()
                    .filter(|step| step.check == check),
            );
        }
        steps.retain(|step| step.finding.verdict != Verdict::NotApplicable);
        steps
    }
}
