//! Judges a range as one change, for the rungs whose findings add up or cancel out across commits.

use std::collections::BTreeMap;
use std::sync::PoisonError;

use foldhash::HashSet;

use super::Run;
use super::comparison::{self, Comparison, Renames};
use super::patterns::Trace;
use crate::change::{Change, Commit};
use crate::claim::{Claim, Declared};
use crate::engine::{
    Early, Found, Report, Request, Step, climb, unclaimed_class, verdict_of, waivers,
};
use crate::error::Result;
use crate::execution::Setup;
use crate::finding::{Finding, Verdict};
use crate::policy::rungs::{RUNGS, Rung};
use crate::rungs::Context;
use crate::support::parallel;

/// What tells a finding from the others of its commit, from one climb to the next.
type FindingId = (&'static str, String, String);

fn id_of(step: &Step) -> FindingId {
    let place = step
        .finding
        .place
        .as_ref()
        .map(ToString::to_string)
        .unwrap_or_default();
    (step.check, place, step.finding.detail.clone())
}

/// A finding with no place, such as a fall in coverage, is measured and not read from the diff.
fn is_comparable(step: &Step) -> bool {
    step.finding.verdict.is_notable() && step.finding.place.is_some()
}

impl Run<'_> {
    /// Marks in `reports` the findings that the net diff does not bear out, and returns what only it shows.
    /// `reports` are this shard's, by their place in the range. `traces` has one for each commit.
    pub(super) fn net_diff(
        &self,
        reports: &mut BTreeMap<usize, Report>,
        traces: &[Trace],
    ) -> Vec<Step> {
        if self.is_one_change() || self.net_rungs().next().is_none() {
            return Vec::new();
        }

        let renames = Renames::new(traces.iter().flat_map(|trace| &trace.renames));
        let net = match self.repository.net_change(&self.range.forks, self.tip) {
            Ok(change) => self.net_steps(&change, &renames),
            // A commit that cannot be read has said so, and blocks.
            Err(error) => return vec![Step::of_input(not_as_one_change(&error.to_string()))],
        };
        let blocks_any = reports.values().any(|report| report.verdict.blocks());
        if net.is_empty() && !blocks_any {
            return Vec::new();
        }

        let commits = self.range.commits.iter().enumerate();
        let of_commits = parallel::map_owned(commits, |(index, commit)| {
            self.comparable_steps(commit, reports.get(&index))
        });
        let mut comparison = Comparison::new(&net, of_commits.iter().flatten().collect(), &renames);
        self.excuse_net_findings(&mut comparison, traces, &of_commits, &renames);
        self.settle_commits(reports, &of_commits, comparison.undone());
        comparison
            .net_only()
            .into_iter()
            .map(|step| self.across_commits(step))
            .collect()
    }

    /// Runs the net rungs that a failed commit's ladder did not come to, while its files are still parsed, and keeps
    /// all that is `found`. Where commands run, a rung's findings depend on what ran before, so nothing is kept.
    pub(super) fn prepare_for_net_diff(&self, commit: &Commit, cx: &Context<'_>, mut found: Found) {
        if self.is_one_change() || self.request.setup.runs(&self.policy) {
            return;
        }
        for rung in self.net_rungs() {
            found.of(cx, rung, &mut Early::default());
        }
        let mut failed = self.failed.lock().unwrap_or_else(PoisonError::into_inner);
        failed.insert(commit.id, found);
    }

    fn found_in(&self, commit: &Commit) -> Found {
        let failed = self.failed.lock().unwrap_or_else(PoisonError::into_inner);
        failed.get(&commit.id).cloned().unwrap_or_default()
    }

    /// Lets each commit answer for the findings of the net diff in the files that it edits and the checks that it waives.
    fn excuse_net_findings(
        &self,
        comparison: &mut Comparison<'_>,
        traces: &[Trace],
        of_commits: &[Vec<Step>],
        renames: &Renames,
    ) {
        for ((commit, trace), steps) in self.range.commits.iter().zip(traces).zip(of_commits) {
            let open = comparison.unexplained();
            if open.is_empty() {
                break;
            }
            let edited: HashSet<_> = trace.paths().map(|path| renames.first_name(path)).collect();
            let has_waived = |check: &str| {
                steps
                    .iter()
                    .any(|step| step.check == check && step.waived.is_some())
            };
            let related = open
                .iter()
                .filter(|(check, file)| edited.contains(file) || has_waived(check));
            let checks = related.map(|(check, _)| *check).collect();
            comparison.excuse(
                &self
                    .answered_for(commit, steps, checks, renames)
                    .unwrap_or_default(),
            );
        }
    }

    /// Marks in each of `reports` its own `undone` findings, which are among `of_commits`.
    fn settle_commits(
        &self,
        reports: &mut BTreeMap<usize, Report>,
        of_commits: &[Vec<Step>],
        undone: &[&Step],
    ) {
        // Two commits can have equal findings, so a step is known by its address.
        let address = |step: &Step| std::ptr::from_ref(step).addr();
        let undone: HashSet<_> = undone.iter().map(|step| address(step)).collect();
        parallel::map_owned(reports, |(index, report)| {
            let own = of_commits[*index]
                .iter()
                .filter(|step| undone.contains(&address(step)));
            self.settle(
                &self.range.commits[*index],
                report,
                own.map(id_of).collect(),
            );
        });
    }

    fn net_rungs(&self) -> impl Iterator<Item = &'static Rung> + Clone {
        RUNGS
            .iter()
            .filter(|rung| rung.net_diff && self.is_wanted(&rung.check))
    }

    /// The findings of several commits as one change. It claims nothing, and no commit's waiver applies.
    fn net_steps(&self, change: &Change, renames: &Renames) -> Vec<Step> {
        let added = change.files.iter().filter_map(|file| file.new.as_deref());
        let moves: BTreeMap<_, _> = added.map(|path| (renames.first_name(path), path)).collect();
        let change = change.with_moves(|path| moves.get(path).map(|new| (*new).to_owned()));

        let claim = Claim {
            declared: Declared {
                waivers: self.request.declared.waivers.clone(),
                ..Declared::default()
            },
            supplied: self.request.supplied.clone(),
            ledger_paths: vec![self.policy.ledger_path()],
            ..Claim::default()
        };
        self.static_steps(&change, &claim)
    }

    /// What the net rungs find in a change without running anything.
    fn static_steps(&self, change: &Change, claim: &Claim) -> Vec<Step> {
        self.steps_of_rungs(self.net_rungs(), change, claim, Found::default())
    }

    fn steps_of_rungs(
        &self,
        rungs: impl Iterator<Item = &'static Rung> + Clone,
        change: &Change,
        claim: &Claim,
        mut found: Found,
    ) -> Vec<Step> {
        let setup = Setup {
            forced: Some(false),
            ..self.request.setup.clone()
        };
        let cx =
            Context::new(change, claim, &self.policy, self.request.strict).running(&setup, None);
        let mut early = Early::check(&cx, rungs.clone().filter(|it| found.lacks(it)));
        let class = change.base.without_faults(|| unclaimed_class(change));
        let mut steps = Vec::new();
        for rung in rungs {
            steps.extend(
                found
                    .of(&cx, rung, &mut early)
                    .into_iter()
                    .map(|finding| Step::new(rung, class, finding)),
            );
        }
        steps.retain(is_comparable);
        waivers::apply(&cx, &mut steps);
        steps
    }

    /// A commit's findings in the net rungs. Those that its ladder did not come to are run now, as all are for
    /// another shard's commit.
    fn comparable_steps(&self, commit: &Commit, report: Option<&Report>) -> Vec<Step> {
        let is_net = |step: &&Step| self.net_rungs().any(|rung| rung.check == step.check);
        let known = report.iter().flat_map(|it| &it.steps).filter(is_net);
        let mut steps: Vec<_> = known.filter(|it| is_comparable(it)).cloned().collect();

        let is_left = |rung: &&Rung| {
            report.is_none_or(|it| it.verdict_for(&rung.check) == Some(Verdict::Skipped))
        };
        let mut left = self.net_rungs().filter(is_left).peekable();
        if left.peek().is_some()
            && let Ok((change, claim)) = self.claimed_change(commit)
        {
            steps.extend(self.steps_of_rungs(left, &change, &claim, self.found_in(commit)));
        }
        steps
    }

    /// What `commit` adds to the net diff, in those of `checks` for which it may: it has a waiver, it is held to
    /// rows, or it is an exact revert. `own` are its findings.
    fn answered_for(
        &self,
        commit: &Commit,
        own: &[Step],
        mut checks: HashSet<&'static str>,
        renames: &Renames,
    ) -> Result<Vec<Step>> {
        if checks.is_empty() {
            return Ok(Vec::new());
        }
        let (change, claim) = self.claimed_change(commit)?;
        let cx = Context::new(&change, &claim, &self.policy, self.request.strict);
        checks.retain(|check| {
            // Looking for the reverted commit is slow, and a revert that loses something is always flagged.
            let is_revert = || {
                own.iter().any(|step| step.check == *check) && change.reverted_commit().is_some()
            };
            claim.claims_rows() || waivers::covers(&cx, check) || is_revert()
        });
        if checks.is_empty() {
            return Ok(Vec::new());
        }

        let (after, before) = self
            .repository
            .net_changes_around(&self.range.forks, commit)?;
        let before: Vec<_> = before
            .iter()
            .flat_map(|change| self.net_steps(change, renames))
            .collect();
        let mut gained = comparison::gained(&before, &self.net_steps(&after, renames), renames);
        gained.retain(|step| checks.contains(step.check));
        waivers::apply(&cx, &mut gained);
        Ok(gained)
    }

    /// Marks a commit's `undone` findings, and climbs on if they were all that stopped its ladder.
    fn settle(&self, commit: &Commit, report: &mut Report, undone: HashSet<FindingId>) {
        // The net diff starts after a history's first commit, and so says nothing of it.
        let is_first = self.range.forks.iter().any(|fork| fork.id == commit.id);
        if is_first || !report.verdict.blocks() || (undone.is_empty() && report.rows.is_empty()) {
            return;
        }
        let Ok((change, claim)) = self.claimed_change(commit) else {
            return;
        };
        let cx = self.context(commit, &change, &claim);
        // The net diff claims no rows, so it cannot bear out what a row's terms forbid.
        let mark = |report: &mut Report| match claim.claims_rows() {
            true => self.mark_undone_under_rows(commit, &cx, report),
            false => report
                .steps
                .iter_mut()
                .filter(|step| undone.contains(&id_of(step)))
                .for_each(mark_undone),
        };

        mark(report);
        if !self.request.all
            && report.verdict == Verdict::Fail
            && verdict_of(&report.steps) != Verdict::Fail
        {
            *report = climb(
                &cx,
                &Request {
                    all: true,
                    ..self.request.clone()
                },
                &mut self.found_in(commit),
            );
            mark(report);
        }
    }

    /// Judges all from just before `commit` up to the tip under its rows, and marks what is gone by then.
    fn mark_undone_under_rows(&self, commit: &Commit, cx: &Context<'_>, report: &mut Report) {
        let is_blocked = self
            .net_rungs()
            .any(|rung| report.verdict_for(&rung.check).is_some_and(Verdict::blocks));
        if !is_blocked || commit.id == self.tip.id {
            return;
        }
        let Ok(since) = self.repository.change_since(commit, self.tip) else {
            return;
        };
        let since = since.with_moves(|path| cx.claim.moved(path));
        let renames = Renames::new(
            cx.change
                .files
                .iter()
                .chain(&since.files)
                .filter(|file| file.is_renamed()),
        );

        let (left, own) = (
            self.static_steps(&since, cx.claim),
            self.comparable_steps(commit, Some(report)),
        );
        let comparison = Comparison::new(&left, own.iter().collect(), &renames);
        let undone: HashSet<_> = comparison.undone().iter().map(|step| id_of(step)).collect();
        report
            .steps
            .iter_mut()
            .filter(|step| undone.contains(&id_of(step)))
            .for_each(mark_undone);
    }

    /// A finding of the net diff alone, worded for the report.
    fn across_commits(&self, mut step: Step) -> Step {
        let is_strict = self.request.strict || self.policy.config.strict;
        let finding = &mut step.finding;
        if finding.verdict == Verdict::NotRun && !is_strict {
            // Each commit was within the limits, or has said that it is not. Only their sum is too much.
            *finding = Finding {
                place: finding.place.take(),
                ..not_as_one_change(&finding.detail)
            };
            return step;
        }

        finding.detail.insert_str(
            waivers::without_note(&finding.detail).len(),
            ", in the net diff of the range",
        );
        if finding.verdict.blocks() && self.policy.allows_waivers(self.request.strict) {
            let waiver = format!(
                "If it is meant, add `Gate-Waive: {}: <reason>` to the commit that does it.",
                step.check
            );
            finding.help = Some(
                finding
                    .help
                    .iter()
                    .chain([&waiver])
                    .cloned()
                    .collect::<Vec<_>>()
                    .join(" "),
            );
        }
        step
    }
}

fn not_as_one_change(why: &str) -> Finding {
    Finding::flag(
        "net-unread",
        format!("the range is judged only commit by commit: {why}"),
    )
    .help("Check that the commits do not add up to a loss, or judge a shorter range.")
}

fn mark_undone(step: &mut Step) {
    step.undone = true;
    step.finding
        .detail
        .push_str(" (the range as a whole does not bear this out)");
}
