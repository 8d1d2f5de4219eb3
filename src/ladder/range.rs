//! Judges a range: every commit in turn, by the policy of the range's base, then the whole.

use rayon::prelude::*;

use super::{Report, Request, Step, climb, run, verdict_of};
use crate::change::{Commit, Range, Repository, Snapshot};
use crate::error::Result;
use crate::finding::{Finding, Verdict};
use crate::policy::Policy;
use crate::policy::rungs::RUNGS;
use crate::rungs::Context;

pub struct CommitReport {
    pub id: String,
    pub subject: String,
    pub report: Report,
}

pub struct RangeReport {
    pub verdict: Verdict,
    pub commits: Vec<CommitReport>,
    /// What holds only across commits.
    pub steps: Vec<Step>,
}

struct Run<'a> {
    repository: &'a Repository,
    request: &'a Request,
    base: Snapshot,
    policy: Policy,
    tip: &'a Commit,
}

pub fn judge(repository: &Repository, range: &Range, request: &Request) -> Result<RangeReport> {
    let base = repository.snapshot(&range.base);
    let tip = range.commits.last().unwrap_or(&range.base);
    let run = Run { repository, request, policy: Policy::load(&base, &repository.snapshot(tip))?, base, tip };
    let commits: Vec<_> = range.commits.par_iter().map(|commit| run.commit(commit)).collect::<Result<_>>()?;
    let steps = Vec::new();
    let verdict = verdict_of(commits.iter().flat_map(|commit| &commit.report.steps).chain(&steps));
    Ok(RangeReport { verdict, commits, steps })
}

impl Run<'_> {
    fn commit(&self, commit: &Commit) -> Result<CommitReport> {
        let mut request =
            Request { declared: self.request.declared.clone().with_message(&commit.message), ..self.request.clone() };
        let change = self.repository.change_of(commit)?;
        let claim = request.claim(&change, Some(&self.base), &self.policy);
        let cx = Context::new(&change, &claim, &self.policy, request.strict);
        let mut report = climb(&cx, &request);
        if self.mark_undone(commit, &cx, &mut report)? && !request.all {
            // The failure that stopped the ladder does not block, so the rungs above it must run.
            request.all = true;
            report = climb(&cx, &request);
            self.mark_undone(commit, &cx, &mut report)?;
        }
        Ok(CommitReport {
            id: commit.id.to_string(),
            subject: commit.message.lines().next().unwrap_or_default().to_owned(),
            report,
        })
    }

    /// Marks the blocking findings that are gone by the end of the range, and says if there were any.
    fn mark_undone(&self, commit: &Commit, cx: &Context<'_>, report: &mut Report) -> Result<bool> {
        let blocked: Vec<_> = RUNGS
            .iter()
            .filter(|rung| rung.undoable && report.verdict_for(&rung.check).is_some_and(Verdict::blocks))
            .collect();
        if blocked.is_empty() || commit.id == self.tip.id {
            return Ok(false);
        }
        let net = self.repository.change_since(commit, self.tip)?;
        let net_cx = Context::new(&net, cx.claim, &self.policy, self.request.strict);
        // A file may have moved since, so findings are matched by where their file started.
        let origin = |cx: &Context<'_>, finding: &Finding| {
            let path = &finding.place.as_ref()?.path;
            Some(cx.change.file(path).and_then(|file| file.old.clone()))
        };
        for rung in blocked {
            let left: Vec<_> = run(&net_cx, rung).into_iter().filter(|finding| finding.verdict.blocks()).collect();
            for step in report.steps.iter_mut().filter(|step| step.check == rung.check && step.finding.verdict.blocks())
            {
                let own = &step.finding;
                step.undone =
                    !left.iter().any(|other| other.detail == own.detail || origin(&net_cx, other) == origin(cx, own));
                if step.undone {
                    step.finding.detail.push_str(" (a later commit undoes this)");
                }
            }
        }
        Ok(report.steps.iter().any(|step| step.undone))
    }
}
