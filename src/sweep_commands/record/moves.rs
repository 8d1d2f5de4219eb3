//! The state that a row goes to, and the fields that the state needs.

use std::collections::BTreeSet;

use super::{Recorder, notes};
use crate::claim::edit::{Draft, Entry};
use crate::claim::{ProofClass, RunData, Supplied};
use crate::engine::{Report, Step};
use crate::error::Result;
use crate::finding::Verdict;
use crate::policy::vocabulary::{Footprint, VOCABULARY};
use crate::report::inert;
use crate::support::text::squeeze;
use crate::sweep_commands::data::DATA;
use crate::sweep_commands::detect::Standing;

/// A row's next state, with all that goes with it.
#[derive(Default)]
pub(super) struct Move {
    /// `None` leaves the row as it is.
    pub status: Option<&'static str>,
    pub detail: String,
    pub next: String,
    pub fields: Vec<(&'static str, Entry)>,
    /// The gate's sentence in `notes`.
    pub sentence: String,
    pub halt_note: Option<String>,
    pub review_note: Option<String>,
}

impl Move {
    pub fn closes(&self) -> bool {
        self.status
            .is_some_and(|status| VOCABULARY.is_closed(status))
    }
}

/// Whether a step says that the ledger's row asks less than HEAD's.
pub(super) fn is_loosening(step: &Step) -> bool {
    step.check == "claim"
        && step.finding.shape == "loosened"
        && step.finding.verdict == Verdict::Fail
}

impl Recorder<'_> {
    pub(super) fn by_standing(&self, standing: Standing) -> Move {
        let (detail, status) = (self.triage.detail.clone(), standing.next_status());
        let set_aside = Move {
            status,
            detail: detail.clone(),
            next: "Commit the ledger alone; the row gets no sweep.".into(),
            ..Move::default()
        };
        match (standing, DATA.routed_to(self.terms())) {
            (Standing::Routed, Some((to, owner))) => {
                let command = to
                    .split([' ', ','])
                    .next()
                    .filter(|word| word.starts_with('/'))
                    .unwrap_or(to);
                let owner = ["", "align"]
                    .contains(&self.terms().word("owner").as_str())
                    .then(|| ("owner", owner.into()));
                Move {
                    fields: [("routed", format!("{command} {}", self.id).into())]
                        .into_iter()
                        .chain(owner)
                        .collect(),
                    ..set_aside
                }
            }
            (Standing::Unratified, _) => Move {
                sentence: detail,
                next: "Commit the ledger, and have the oracle ratified.".into(),
                ..set_aside
            },
            (Standing::AgedOut, _) => Move {
                sentence: detail,
                ..set_aside
            },
            _ => self.halted(standing.name(), "", &detail, None),
        }
    }

    pub(super) fn by_verdict(
        &self,
        draft: &Draft,
        report: &Report,
        class: ProofClass,
    ) -> Result<Move> {
        let blocking: Vec<_> = report
            .steps
            .iter()
            .filter(|step| step.finding.verdict.blocks())
            .collect();
        let Some(worst) = blocking
            .iter()
            .find(|step| step.finding.verdict == report.verdict)
            .or(blocking.first())
        else {
            let status = if report.verdict == Verdict::PendingReview {
                "pending-review"
            } else {
                "fixed"
            };
            return Ok(self.closing(status, class, Some(report)));
        };
        let is_refused_move = |step: &Step| step.check == "claim" && step.finding.shape == "status";
        if let Some(step) = blocking
            .iter()
            .find(|step| is_loosening(step) || is_refused_move(step))
        {
            return Ok(self.held(step.finding.detail.clone()));
        }
        let is_visible =
            |step: &&Step| step.check == "computed" && step.finding.verdict == Verdict::Fail;
        if blocking.iter().all(is_visible) {
            return Ok(self.awaiting_approval(&worst.finding.located_detail()));
        }
        if !blocking
            .iter()
            .any(|step| step.check == "approval" && step.finding.row.as_deref() == Some(self.id))
        {
            return Ok(self.halted(
                worst.check,
                worst.finding.shape,
                &worst.finding.located_detail(),
                Some(report),
            ));
        }
        if self
            .triage
            .job
            .row()
            .evidence
            .iter()
            .all(|site| self.change.file(&site.path).is_none())
        {
            return Ok(self.awaiting_approval(&worst.finding.detail));
        }
        // An approval lifts other failures too, so the ladder says what one would leave. This one is never written.
        let approved = Supplied {
            run: RunData::approving(self.id, "reviewer@2000-01-01"),
            ..self.workspace.supplied.clone()
        };
        let rest = self.judge(draft, &approved)?;
        Ok(
            match rest.steps.iter().find(|step| step.finding.verdict.blocks()) {
                Some(step) => self.halted(
                    step.check,
                    step.finding.shape,
                    &step.finding.located_detail(),
                    Some(&rest),
                ),
                None => {
                    let pictures = rest
                        .steps
                        .iter()
                        .find_map(|step| step.finding.pictures.as_ref());
                    let see = pictures
                        .map(|page| format!(" (see {})", page.display()))
                        .unwrap_or_default();
                    self.awaiting_approval(&format!("{}{see}", worst.finding.detail))
                }
            },
        )
    }

    /// Why the ledger's own state cannot lead to `fixed`. The ladder sees this only where HEAD has the row.
    pub(super) fn refused_move(&self) -> Option<String> {
        let from = self.terms().word("status");
        let rule = VOCABULARY
            .refused_moves
            .iter()
            .find(|rule| rule.from == from && rule.to.iter().any(|to| to == "fixed"))?;
        Some(format!(
            "the row cannot move from {from} to fixed: {}",
            rule.because
        ))
    }

    /// The edit may be sound, but the ledger has to change in a commit before it.
    pub(super) fn held(&self, detail: String) -> Move {
        let plan = if self.refused_move().is_some() {
            "Set `status: planned`. "
        } else {
            ""
        };
        let next = format!(
            "{plan}Commit {} alone, then run `gate record --row={}` again.",
            self.workspace.ledger.name, self.id
        );
        Move {
            detail,
            next,
            ..Move::default()
        }
    }

    pub(super) fn closing(
        &self,
        status: &'static str,
        class: ProofClass,
        report: Option<&Report>,
    ) -> Move {
        let (row, sites) = (
            self.triage.job.row(),
            self.triage.job.row().evidence.len().to_string(),
        );
        let verb = if row.footprint == Footprint::Rename {
            "rename"
        } else {
            "replace-with-shared"
        };
        let unset = [
            ("closure_verb", verb),
            ("proof_class", class.name()),
            ("fixed_at", self.now),
        ];
        let mut fields: Vec<_> = unset
            .into_iter()
            .filter(|(name, _)| row.terms.field(name).is_none())
            .map(|(name, text)| (name, text.into()))
            .collect();
        fields.extend([
            ("gaps_in", sites.as_str().into()),
            ("gaps_closed", sites.as_str().into()),
        ]);
        let mut next = Move {
            status: Some(status),
            fields,
            ..Move::default()
        };
        let Some(report) = report else { return next };
        let passed = report
            .steps
            .iter()
            .filter(|step| matches!(step.finding.verdict, Verdict::Pass | Verdict::Flagged));
        // An EQ row passes `approval` by needing none, which proves nothing about a visual diff.
        let passed =
            passed.filter(|step| step.check != "approval" || step.finding.shape == "approved");
        let proofs: BTreeSet<_> = passed
            .flat_map(|step| step.proofs)
            .map(String::as_str)
            .collect();
        next.fields
            .push(("proof", Vec::from_iter(proofs).join(" ").into()));
        next.detail = format!("the ladder says {}", report.verdict);
        next.next = "Commit the edit and the ledger together.".into();
        if let Some(step) = report
            .steps
            .iter()
            .find(|step| step.finding.verdict == Verdict::PendingReview)
        {
            let files = self
                .change
                .files
                .iter()
                .map(|file| file.path().to_owned())
                .filter(|path| row.scope.matches(path));
            next.review_note = Some(notes::review(self.id, files.collect(), report));
            next.fields.push((
                "impact_analysis_path",
                self.workspace
                    .ledger
                    .note(&format!("{}-review.md", self.id))
                    .1
                    .into(),
            ));
            next.detail = step.finding.detail.clone();
            next.next =
                "Commit the edit, the ledger and the note together, and ask for a review.".into();
        }
        next
    }

    fn awaiting_approval(&self, detail: &str) -> Move {
        let ask = "a person is to look at the change, and commit `approval: name@date` to this row";
        Move {
            status: Some("pending-approval"),
            detail: detail.to_owned(),
            next: format!(
                "Commit the ledger alone. Once a person has committed an approval, run `gate record --row={}` again.",
                self.id
            ),
            fields: vec![("proof_class", ProofClass::Visible.name().into())],
            sentence: format!("{detail}: {ask}"),
            ..Move::default()
        }
    }

    fn halted(&self, check: &str, shape: &str, detail: &str, report: Option<&Report>) -> Move {
        let reason = inert(&squeeze(&format!("{check}: {detail}")));
        let destination = DATA.destination(self.terms(), check, shape);
        Move {
            status: Some("halted"),
            next: format!("Destination: {destination}."),
            sentence: format!("Destination: {destination}."),
            halt_note: Some(notes::halt(self.id, &reason, &destination, report)),
            fields: vec![("halt_reason", reason.as_str().into())],
            detail: reason,
            ..Move::default()
        }
    }
}
