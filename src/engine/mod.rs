//! Climbs the ladder: runs the rungs in order and turns their findings into a report.

mod assurance;
mod conflicts;
pub mod in_memory;
mod judge;
pub mod range;
pub mod review;
mod side_by_side;
pub mod summary;
pub mod task;
mod waivers;

use std::time::{Duration, Instant};

use foldhash::HashMap;
use side_by_side::Early;

use crate::change::{Change, FileChange};
use crate::claim::{Claim, Declared, ProofClass, Row, Supplied};
use crate::error::Result;
use crate::execution::Setup;
use crate::finding::{Finding, Verdict};
use crate::place::Place;
use crate::policy::Policy;
use crate::policy::rungs::{RUNGS, Rung, RunsOn};
use crate::rungs::{CHECKS, Context};
use crate::support::limits::LIMITS;
use crate::syntax::is_prose;

/// What to judge a change by, and how.
#[derive(Clone, Default)]
pub struct Request {
    pub declared: Declared,
    pub supplied: Supplied,
    /// Run only this rung.
    pub only: Option<&'static Rung>,
    /// Go on after a failure.
    pub all: bool,
    pub strict: bool,
    pub review: review::Review,
    pub setup: Setup,
}

/// A finding in its place on the ladder.
#[derive(Clone, Debug)]
pub struct Step {
    pub step: &'static str,
    pub check: &'static str,
    pub proof_class: ProofClass,
    pub proofs: &'static [String],
    pub antipattern: Option<&'static str>,
    /// The reason of the waiver that let it through.
    pub waived: Option<String>,
    /// Whether the net diff of the range does not bear it out.
    pub undone: bool,
    pub finding: Finding,
}

#[derive(Clone, Debug)]
pub struct Report {
    pub verdict: Verdict,
    pub rows: Vec<Row>,
    pub steps: Vec<Step>,
    /// How long each rung took. Work that several share counts for the first that needs it.
    pub costs: Vec<(&'static str, Duration)>,
}

impl Step {
    /// What it counts for. A failure that the net diff does not bear out is only a flag, which review may hold.
    pub fn weight(&self) -> Verdict {
        match self.undone && self.finding.verdict != Verdict::PendingReview {
            true => Verdict::Flagged,
            false => self.finding.verdict,
        }
    }

    /// A finding about the input, which belongs to no rung.
    pub fn of_input(finding: Finding) -> Self {
        Self {
            step: "input",
            check: "input",
            proof_class: ProofClass::Functional,
            proofs: &[],
            antipattern: None,
            waived: None,
            undone: false,
            finding,
        }
    }

    fn new(rung: &'static Rung, proof_class: ProofClass, mut finding: Finding) -> Self {
        let is_notable = finding.verdict.is_notable();
        finding.help = finding
            .help
            .or_else(|| is_notable.then(|| rung.remedy.clone()))
            .filter(|help| !help.is_empty());
        let antipattern = finding.antipattern.or(rung.antipattern.as_deref());
        Self {
            step: &rung.step,
            check: &rung.check,
            proof_class,
            proofs: &rung.proofs,
            antipattern,
            waived: None,
            undone: false,
            finding,
        }
    }
}

/// The verdict of several steps.
fn verdict_of<'a>(steps: impl IntoIterator<Item = &'a Step>) -> Verdict {
    steps
        .into_iter()
        .map(Step::weight)
        .filter(|verdict| *verdict != Verdict::Skipped)
        .fold(Verdict::Pass, Verdict::max)
}

impl Report {
    fn hold_for(&mut self, review: &review::Review, policy: &Policy) {
        if review.hold(policy, &mut self.steps) {
            self.verdict = verdict_of(&self.steps);
        }
    }

    /// Whether the run-time proof of the row's class ran and passed.
    pub fn is_verified(&self, row: &Row) -> bool {
        assurance::is_verified(row, &self.steps)
    }

    /// The worst verdict among a check's steps.
    pub fn verdict_for(&self, check: &str) -> Option<Verdict> {
        self.steps
            .iter()
            .filter(|step| step.check == check)
            .map(|step| step.finding.verdict)
            .max()
    }
}

/// Judges one change by the policy of its base.
pub fn judge(change: &Change, request: &Request) -> Result<Report> {
    let policy = Policy::load(&change.base, &change.head)?;
    let claim = Claim::new(
        change,
        None,
        policy.ledger_path(),
        request.declared.clone(),
        request.supplied.clone(),
    );
    let change = change.with_moves(|path| claim.moved(path));
    let mut report = climb(
        &Context::new(&change, &claim, &policy, request.strict).running(&request.setup, None),
        request,
        &mut Found::default(),
    );
    report.hold_for(&request.review, &policy);
    Ok(report)
}

/// By check, the findings of the rungs that have run on one change.
#[derive(Clone, Default)]
struct Found(HashMap<&'static str, Vec<Finding>>);

impl Found {
    fn lacks(&self, rung: &Rung) -> bool {
        !self.0.contains_key(rung.check.as_str())
    }

    /// The findings of `rung`. It runs now, unless it has.
    fn of(&mut self, cx: &Context<'_>, rung: &'static Rung, early: &mut Early) -> Vec<Finding> {
        let known = self.0.entry(&rung.check);
        known.or_insert_with(|| run(cx, rung, early)).clone()
    }
}

fn climb(cx: &Context<'_>, request: &Request, found: &mut Found) -> Report {
    // One rung alone must still not pass a claim that could not be read.
    let is_unsound = !cx.claim.missing.is_empty()
        || !cx.claim.problems.is_empty()
        || (!cx.claim.declared.statements.is_empty() && cx.claim.statements().next().is_none());
    let is_wanted = |rung: &&Rung| {
        request
            .only
            .is_none_or(|only| only.check == rung.check || (is_unsound && rung.check == "claim"))
    };
    let due = RUNGS.iter().filter(is_wanted).filter(|it| found.lacks(it));
    let mut early = Early::check(cx, due);

    let start = Instant::now();
    let claimed_class = cx.claim.rows.iter().map(|row| row.proof_class).max();
    let change_class = claimed_class
        .unwrap_or_else(|| cx.change.base.without_faults(|| unclaimed_class(cx.change)));
    let mut costs = vec![("proof class", start.elapsed())];
    let class_of = |finding: &Finding| {
        cx.claim
            .rows
            .iter()
            .find(|row| Some(&row.id) == finding.row.as_ref())
            .map_or(change_class, |row| row.proof_class)
    };
    let mut steps: Vec<Step> = Vec::new();
    let mut failed_at = None;
    for rung in RUNGS.iter().filter(is_wanted) {
        let start = Instant::now();
        let early_cost = early.cost_of(rung);
        let findings = match failed_at {
            Some(check) if !request.all => vec![Finding::new(
                Verdict::Skipped,
                "skipped",
                format!("{check} failed"),
            )],
            _ => found.of(cx, rung, &mut early),
        };
        costs.push((&rung.check, early_cost + start.elapsed()));
        let first = steps.len();
        steps.extend(
            findings
                .into_iter()
                .map(|finding| Step::new(rung, class_of(&finding), finding)),
        );
        waivers::apply(cx, &mut steps[first..]);
        failed_at =
            failed_at.or((verdict_of(&steps[first..]) == Verdict::Fail).then_some(&rung.check));
    }

    steps.extend(judge::steps(cx.claim, verdict_of(&steps), change_class));
    assurance::clear_marks(cx.claim.ledger_rows(), &mut steps);
    Report {
        verdict: verdict_of(&steps),
        rows: cx.claim.ledger_rows().to_vec(),
        steps,
        costs,
    }
}

fn check(cx: &Context<'_>, rung: &Rung) -> Vec<Finding> {
    CHECKS
        .iter()
        .filter(|(name, _)| *name == rung.check)
        .flat_map(|(_, check)| check(cx))
        .collect()
}

/// One rung's findings, of which there is at least one.
fn run(cx: &Context<'_>, rung: &Rung, early: &mut Early) -> Vec<Finding> {
    let lacks_rows = match rung.runs_on {
        RunsOn::Rows => cx.claim.ledger_rows().is_empty(),
        RunsOn::Sweeps => cx.claim.rows.is_empty(),
        RunsOn::Any => false,
    };
    if lacks_rows {
        return vec![Finding::new(
            Verdict::NotApplicable,
            "n/a",
            "no row is claimed",
        )];
    }
    let mut findings = early.findings_of(cx, rung);
    // A report names the rows of a ledger. The row of a one-line claim has no id that anyone knows.
    let stated = &cx.claim.rows[cx.claim.ledger_rows().len()..];
    for finding in &mut findings {
        let own = finding
            .row
            .take_if(|id| stated.iter().any(|row| row.id == *id));
        finding.is_of_claim |= own.is_some();
    }
    if rung.net_diff {
        conflicts::add_losses(cx, rung, &mut findings);
    }
    let faults = cx.change.take_faults();
    if !faults.is_empty() {
        // A file that could not be read looked absent to the rung, so what it found may be untrue.
        let unread = |(path, why): (String, String)| {
            Finding::not_run("unread", format!("cannot read {path}: {why}")).at(Place::file(&path))
        };
        let is_of_claim = findings.iter().any(|finding| finding.is_of_claim);
        findings = faults
            .into_iter()
            .map(|fault| unread(fault).help("Fetch or repair the file, and run again."))
            .map(|finding| Finding {
                is_of_claim,
                ..finding
            })
            .collect();
    }
    if rung.strict && cx.is_strict() {
        findings
            .iter_mut()
            .filter(|finding| finding.verdict == Verdict::Flagged)
            .for_each(|finding| (finding.verdict, finding.is_strict_flag) = (Verdict::Fail, true));
    }
    if findings.is_empty() {
        findings.push(Finding::new(
            Verdict::NotApplicable,
            "n/a",
            "nothing to check",
        ));
    }
    findings
}

/// The proof class of a change with no rows: EQ if no token of code changed.
fn unclaimed_class(change: &Change) -> ProofClass {
    let keeps_code = |file: &FileChange| {
        // A larger file is not parsed for this alone.
        let is_small = || {
            file.old.is_some()
                && change
                    .head
                    .size(file.path())
                    .is_some_and(|size| size <= LIMITS.search_bytes)
        };
        let sides = || change.both(file);
        file.paths().all(is_prose)
            || change.keeps_content(file)
            || (is_small() && sides().is_some_and(|(old, new)| old.has_same_code(&new)))
    };
    // A file that comes or goes settles it without any being read.
    let (edited, others): (Vec<_>, Vec<_>) =
        change.files.iter().partition(|file| file.old == file.new);
    if others.into_iter().chain(edited).all(keeps_code) {
        ProofClass::Equivalent
    } else {
        ProofClass::Functional
    }
}
