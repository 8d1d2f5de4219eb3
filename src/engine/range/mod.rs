//! Judges a range: every commit in turn, by the policy of the range's base, then the whole.

mod base_tests;
mod comparison;
mod net_diff;
mod patterns;
mod statements;

use std::collections::BTreeMap;
use std::sync::Mutex;

use patterns::Trace;
use rayon::prelude::*;

use super::{Found, Report, Request, Step, climb, verdict_of};
use crate::change::{BlobId, Change, Commit, Range, Repository, Snapshot};
use crate::claim::{Claim, Declared, ProofClass};
use crate::error::{Error, Result};
use crate::execution::InRange;
use crate::finding::{Finding, Verdict};
use crate::policy::{Policy, rungs};
use crate::rungs::{Context, consistency};
use crate::support::parallel;

pub struct CommitReport {
    pub id: String,
    pub subject: String,
    pub report: Report,
}

impl CommitReport {
    fn new(commit: &Commit, report: Report) -> Self {
        Self {
            id: commit.id.to_string(),
            subject: commit.subject().to_owned(),
            report,
        }
    }
}

pub struct RangeReport {
    pub verdict: Verdict,
    pub commits: Vec<CommitReport>,
    /// What holds only across commits.
    pub steps: Vec<Step>,
}

/// Every `count`th commit of a range, so that the shards of an uneven history take about as long.
#[derive(Clone, Copy, Debug)]
pub struct Shard {
    /// From 1.
    number: usize,
    count: usize,
}

impl Shard {
    pub const WHOLE: Self = Self {
        number: 1,
        count: 1,
    };

    pub fn is_first(self) -> bool {
        self.number == 1
    }

    /// The places in the range of the commits that this shard reports on.
    pub fn of(self, range: &Range) -> Vec<usize> {
        (self.number - 1..range.commits.len())
            .step_by(self.count)
            .collect()
    }
}

impl std::str::FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
        let numbers = text
            .split_once('/')
            .and_then(|(number, count)| number.parse().ok().zip(count.parse().ok()));
        let shard = numbers.map(|(number, count)| Self { number, count });
        shard
            .filter(|shard| (1..=shard.count).contains(&shard.number))
            .ok_or("write K/N, with K from 1 to N")
    }
}

struct Run<'a> {
    repository: &'a Repository,
    range: &'a Range,
    request: &'a Request,
    base: Snapshot,
    /// Where the commits branch off. The base of `A..B` may have moved on, and what it gained is not their loss.
    start: Snapshot,
    policy: Policy,
    tip: &'a Commit,
    /// What was found in each commit that failed.
    failed: Mutex<BTreeMap<BlobId, Found>>,
}

/// `on_judged` is called once for each commit of the shard, from any thread.
pub fn judge(
    repository: &Repository,
    range: &Range,
    request: &Request,
    shard: Shard,
    on_judged: &(dyn Fn() + Sync),
) -> Result<RangeReport> {
    let base = repository.snapshot(&range.base);
    let tip = range.commits.last().unwrap_or(&range.base);
    let policy = Policy::load(&base, &repository.snapshot(tip))?;
    let start = repository.snapshot(range.forks.first().unwrap_or(&range.base));
    let run = Run {
        repository,
        range,
        request,
        policy,
        base,
        start,
        tip,
        failed: Mutex::default(),
    };

    // Threads take the commits in order, so that each finds its files' last versions freshly parsed.
    repository.expect_a_range();
    let judge_commit = |index: usize| {
        let judged = run.commit(&range.commits[index]);
        on_judged();
        let (report, trace) = judged.unwrap_or_else(|error| (unread(&error), Trace::default()));
        ((index, report), (index, trace))
    };
    let (mut reports, traces): (BTreeMap<_, _>, _) = shard
        .of(range)
        .into_iter()
        .par_bridge()
        .map(judge_commit)
        .unzip();

    let traces = run.all_traces(traces);
    let net_steps = run.net_diff(&mut reports, &traces);
    // So that the shards add up, only the first reports what holds across commits.
    let mut steps = match shard.number {
        1 => [
            run.statements(),
            run.consistency(&traces),
            run.course(&traces),
            net_steps,
        ]
        .concat(),
        _ => Vec::new(),
    };
    if shard.number == 1 {
        let own = reports.values().flat_map(|report| &report.steps);
        let has_failed = verdict_of(own.chain(&steps)) == Verdict::Fail;
        steps.extend(run.base_tests(&traces, has_failed));
    }
    let Declared {
        fixes,
        rows,
        anchors,
        intents,
        ..
    } = &request.declared;
    if range.commits.is_empty()
        && ([rows, anchors, intents, fixes]
            .iter()
            .any(|claims| !claims.is_empty())
            || !request.declared.statements.is_empty())
    {
        let finding = Finding::not_run(
            "empty",
            "the range has no commit, so nothing does what is claimed",
        );
        steps.push(Step::of_input(
            finding.help("Check the two ends of the range."),
        ));
    }

    request.review.hold(&run.policy, &mut steps);
    for report in reports.values_mut() {
        report.hold_for(&request.review, &run.policy);
    }

    let commits: Vec<_> = reports
        .into_iter()
        .map(|(index, report)| CommitReport::new(&range.commits[index], report))
        .collect();
    let verdict = verdict_of(
        commits
            .iter()
            .flat_map(|commit| &commit.report.steps)
            .chain(&steps),
    );
    Ok(RangeReport {
        verdict,
        commits,
        steps,
    })
}

/// The report on a commit that cannot be read. The other commits are still judged.
fn unread(error: &Error) -> Report {
    let finding =
        Finding::not_run("unread", error.to_string()).help("Fetch what is missing, and run again.");
    Report {
        verdict: Verdict::NotRun,
        rows: Vec::new(),
        steps: vec![Step::of_input(finding)],
        costs: Vec::new(),
    }
}

impl Run<'_> {
    fn is_wanted(&self, check: &str) -> bool {
        self.request.only.is_none_or(|only| only.check == check)
    }

    /// The net diff of one commit is that commit. A merge, though, is judged only beyond what it merges.
    fn is_one_change(&self) -> bool {
        matches!(&self.range.commits[..], [] | [_]) && !self.tip.is_merge()
    }

    /// What the caller claims of each commit. A test is fixed once and a name renamed once, so those claims are of the
    /// range as a whole.
    fn declared_of_each(&self) -> Declared {
        let mut declared = self.request.declared.clone();
        if !self.is_one_change() {
            declared.fixes.clear();
            declared.statements.clear();
        }
        declared
    }

    /// What a commit does, and what it claims.
    fn claimed_change(&self, commit: &Commit) -> Result<(Change, Claim)> {
        let change = self.repository.change_of(commit)?;
        let (declared, supplied) = (self.declared_of_each(), self.request.supplied.clone());
        let ledger = self.policy.ledger_path();
        let claim = match &commit.squash {
            None => Claim::new(
                &change,
                Some(&self.base),
                ledger,
                declared.with_message(&commit.message),
                supplied,
            ),
            Some(squash) => Claim::of_squash(squash, &commit.message, ledger, declared, supplied)
                .stating(&change),
        };
        Ok((change.with_moves(|path| claim.moved(path)), claim))
    }

    fn context<'a>(&'a self, commit: &Commit, change: &'a Change, claim: &'a Claim) -> Context<'a> {
        let in_range = InRange {
            start: self.start.clone(),
            is_last: commit.id == self.tip.id,
            is_whole: self.is_one_change(),
        };
        Context::new(change, claim, &self.policy, self.request.strict)
            .running(&self.request.setup, Some(in_range))
    }

    fn commit(&self, commit: &Commit) -> Result<(Report, Trace)> {
        let (change, claim) = self.claimed_change(commit)?;
        // A history's first commit gives the policy for the others, but must not grade itself.
        let report = if commit.id == self.range.base.id {
            let declared = self.declared_of_each().with_message(&commit.message);
            super::judge(
                &change,
                &Request {
                    declared,
                    // The range holds its commits for review at the end.
                    review: Default::default(),
                    ..self.request.clone()
                },
            )?
        } else {
            let (cx, mut found) = (self.context(commit, &change, &claim), Found::default());
            let report = climb(&cx, self.request, &mut found);
            if report.verdict == Verdict::Fail {
                self.prepare_for_net_diff(commit, &cx, found);
            }
            report
        };
        Ok((report, Trace::of(&change, &claim)))
    }

    /// A trace for each commit, given those of this shard. A commit that cannot be read leaves an empty one.
    fn all_traces(&self, mut known: BTreeMap<usize, Trace>) -> Vec<Trace> {
        let trace = |commit| {
            self.claimed_change(commit)
                .map(|(change, claim)| Trace::of(&change, &claim))
        };
        let commits: Vec<_> = self
            .range
            .commits
            .iter()
            .zip(0..)
            .map(|(commit, at)| (commit, known.remove(&at)))
            .collect();
        parallel::map_owned(commits, |(commit, known)| {
            known.unwrap_or_else(|| trace(commit).unwrap_or_default())
        })
    }

    /// The findings of one rung across commits, if that rung is wanted.
    fn steps_across(
        &self,
        check: &str,
        traces: &[Trace],
        findings: impl FnOnce() -> Vec<Finding>,
    ) -> Vec<Step> {
        let Some(rung) = rungs::named(check).ok().filter(|_| self.is_wanted(check)) else {
            return Vec::new();
        };
        let class = traces
            .iter()
            .flat_map(|trace| &trace.rows)
            .map(|row| row.proof_class)
            .max();
        let class = class.unwrap_or(ProofClass::Functional);
        findings()
            .into_iter()
            .map(|finding| Step::new(rung, class, finding))
            .collect()
    }

    /// The antipatterns of the whole range.
    fn course(&self, traces: &[Trace]) -> Vec<Step> {
        let open_rows = self.steps_across("claim", traces, || {
            patterns::open_rows(traces, &self.repository.snapshot(self.tip))
        });
        [
            open_rows,
            self.steps_across("workload", traces, || patterns::oscillations(traces)),
        ]
        .concat()
    }

    /// `consistency` over all the commits that claim rows, where there are several.
    fn consistency(&self, traces: &[Trace]) -> Vec<Step> {
        let commits = self.range.commits.iter().zip(traces);
        let with_rows: Vec<_> = commits
            .filter(|(_, trace)| trace.rows.iter().any(|row| row.stated.is_none()))
            .map(|(commit, _)| commit)
            .collect();
        if with_rows.len() < 2 {
            return Vec::new();
        }
        let choices_of = |commit: &Commit| match self.claimed_change(commit) {
            Ok((change, claim)) => {
                consistency::choices(&Context::new(&change, &claim, &self.policy, false))
            }
            Err(_) => Vec::new(),
        };
        self.steps_across("consistency", traces, || {
            let choices = parallel::flat_map(&with_rows, |commit| choices_of(commit));
            consistency::judge(&choices)
        })
    }
}
