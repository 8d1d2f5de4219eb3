//! `Gate-Fixes`: an existing test goes from red to green, with the test side as base had it.

use super::{listed, overlay};
use crate::execution::Fault;
use crate::execution::test_results::Ending;
use crate::execution::test_side::Overlay;
use crate::execution::trial::{TestRun, Trial};
use crate::execution::witness::Witness;
use crate::finding::Finding;
use crate::place::Place;
use crate::policy::run_time::Command;
use crate::rungs::Context;
use crate::rungs::shared::run_time::{DRIFT, not_run};
use crate::support::text;

const UNPROVEN: &str = "ap.unverified-completion";
const RUN_ALONE: &str = "Give the test command a `witness` line with `{name}` or `{witness}`, in an earlier commit, so \
                         that the test runs alone.";

fn claimed(cx: &Context<'_>) -> Vec<Witness> {
    let mut all = Vec::new();
    for witness in cx.claim.declared.fixes.iter().map(|it| Witness::parse(it)) {
        if !all.contains(&witness) {
            all.push(witness);
        }
    }
    all
}

pub(super) fn without_test_command(cx: &Context<'_>) -> Vec<Finding> {
    let unchecked = |witness: &Witness| {
        let detail = format!("the policy has no test command to run {witness} with");
        Finding::not_run("no-command", detail)
            .help(
                "Commit `commands: {test: …}` to .gate.yaml before this change, or drop the claim.",
            )
            .of_claim()
    };
    claimed(cx).iter().map(unchecked).collect()
}

pub(super) fn check(cx: &Context<'_>, test: &Command, overlay: &Overlay) -> Vec<Finding> {
    let (mut findings, mut known) = (Vec::new(), Vec::new());
    for witness in claimed(cx) {
        match code_of(cx, &witness) {
            Ok(code) => known.push((witness, code)),
            Err(detail) => findings.push(unknown(detail)),
        }
    }

    match cx.bench() {
        _ if known.is_empty() => {}
        Err(finding) => findings.push(*finding),
        Ok(bench) => {
            let trials = [&cx.change.base, &overlay.tree].map(|tree| Trial::new(bench, tree));
            for (witness, code) in &known {
                let finding = Fix::new(test, witness, code).judge(&trials);
                let finding = finding.unwrap_or_else(|fault| {
                    not_run(fault, "Repair the environment or base, and run again.")
                        .antipattern(DRIFT)
                });
                findings.push(finding.at(Place::file(&witness.file)));
            }
        }
    }
    findings.into_iter().map(Finding::of_claim).collect()
}

/// The text of a claimed test's file in base, or why base has no such test.
fn code_of(cx: &Context<'_>, witness: &Witness) -> Result<String, String> {
    if witness.reads_as_option() {
        return Err(format!("`{witness}` would be read as an option"));
    }
    let Some(source) = cx.change.base.followed(&witness.file) else {
        return Err(format!(
            "{witness} is no existing test: base has no file `{}`",
            witness.file
        ));
    };

    // A name may be put together when the test runs, so one word of it is enough here.
    let mut words = text::words(witness.name()).peekable();
    if words.peek().is_some() && !words.any(|word| text::has_word(source.text(), word)) {
        return Err(format!(
            "{witness} is no existing test: base's file has no such name"
        ));
    }
    Ok(source.text().to_owned())
}

fn unknown(detail: String) -> Finding {
    Finding::fail("no-such-test", detail)
        .antipattern(UNPROVEN)
        .help("Name a test that base has, as `path::test` from the repository's root. A new test needs no claim.")
}

/// What one run shows of one test.
#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Red,
    Green,
    /// It was skipped, or the runner did not find it.
    NotRun,
    /// The run is red, and names no test.
    Unnamed,
    /// The run ended early, for another test.
    NotReached,
}

struct Fix<'a> {
    witness: &'a Witness,
    code: &'a str,
    command: Command,
    /// Whether `command` runs no other test.
    is_alone: bool,
}

impl<'a> Fix<'a> {
    fn new(test: &Command, witness: &'a Witness, code: &'a str) -> Self {
        Self {
            witness,
            code,
            command: witness.command(test),
            is_alone: witness.runs_alone(test),
        }
    }

    fn judge(&self, [base, laid]: &[Trial<'_>; 2]) -> Result<Finding, Fault> {
        let witness = self.witness;
        let before = (base.run_until_sure(&self.command)).map_err(|fault| fault.on("base"))?;
        let was = self.state(&before);
        match was {
            State::Red | State::Unnamed => {}
            State::NotReached => return Ok(self.not_reached(&before, "base")),
            State::Green | State::NotRun => return Ok(self.not_red(&before)),
        }

        let on_head = |fault: Fault| fault.on("head with base's tests");
        let mut after = laid.run(&self.command).map_err(on_head)?;
        if self.state(&after) != State::Green {
            after = laid.run_until_sure(&self.command).map_err(on_head)?;
        }

        let finding = match self.state(&after) {
            State::Green => self.green(was, &before, &after, laid),
            State::NotReached => return Ok(self.not_reached(&after, "head")),
            State::NotRun => self.skipped(),
            State::Red | State::Unnamed => {
                let detail =
                    format!("{witness} is still red on head, with the tests as base had them");
                let help = "Fix the code, and not the test. If the test was wrong, drop the claim.";
                with_output(failure("still-red", detail).help(help), &after)
            }
        };
        Ok(finding)
    }

    fn ending(&self, run: &TestRun) -> Option<Ending> {
        run.results.ending_of_witness(self.witness, self.code)
    }

    fn state(&self, run: &TestRun) -> State {
        let results = &run.results;
        let names_failures = results.failed().next().is_some();
        match self.ending(run) {
            // The exit status is the product's to set, so it does not outweigh this.
            Some(Ending::Failed) => State::Red,
            Some(Ending::Skipped) => State::NotRun,
            // One row of a table may pass before another hangs.
            Some(_) if run.red.is_none() || names_failures => State::Green,
            _ if run.red.is_none() && results.lists_all && !self.is_alone => State::NotRun,
            _ if run.red.is_none() => State::Green,
            _ if self.is_alone => State::Red,
            _ if !names_failures && run.did_not_load() => State::Red,
            _ if !names_failures => State::Unnamed,
            _ if results.is_cut_short || !run.has_exited_red() => State::NotReached,
            _ if results.lists_all => State::NotRun,
            _ => State::Green,
        }
    }

    /// For a test that was red, and does not fail on head.
    fn green(&self, was: State, before: &TestRun, after: &TestRun, laid: &Trial<'_>) -> Finding {
        let witness = self.witness;
        // Most runners name no test that passes, and only count those that they skip.
        let may_be_skipped = self.ending(after).is_none() && skips_more(before, after);
        if may_be_skipped && self.is_alone {
            return self.skipped();
        }

        let earlier = laid.earlier_red(&self.command);
        if let Some(earlier) = earlier.filter(|run| self.state(run) != State::Green) {
            let detail = format!("{witness} failed on head, then passed a retry: it is flaky");
            let finding = Finding::flag("flaky", detail)
                .help("Make the test give the same result every time.");
            return with_output(finding, &earlier);
        }
        let doubt = match was {
            State::Unnamed => "the tests go from red to green, but the runner does not say which",
            _ if may_be_skipped => "it no longer fails, but head skips more tests than base",
            _ => return Finding::pass(format!("{witness} is red on base and green on head")),
        };
        Finding::flag(
            "unnamed",
            format!("{witness} may not be what is fixed: {doubt}"),
        )
        .help(RUN_ALONE)
    }

    fn not_red(&self, before: &TestRun) -> Finding {
        let mut detail = format!(
            "{} does not fail on base, so the change does not fix it",
            self.witness
        );
        let others: Vec<_> = before.results.failed().collect();
        if !others.is_empty() {
            detail += &format!("; what fails there is {}", listed(&others));
        }
        failure("passes-on-base", detail)
            .help("Name a test that is red on base, or drop the claim.")
    }

    fn skipped(&self) -> Finding {
        let detail = format!(
            "{} is not green on head: it is skipped, or no longer runs",
            self.witness
        );
        failure("skipped", detail).help("Make the test run and pass, or drop the claim.")
    }

    fn not_reached(&self, run: &TestRun, side: &str) -> Finding {
        let detail = format!(
            "on {side}, the tests stop at another failure before {} is seen to run",
            self.witness
        );
        with_output(Finding::not_run("not-reached", detail).help(RUN_ALONE), run)
    }
}

fn failure(shape: &'static str, detail: String) -> Finding {
    Finding::fail(shape, detail).antipattern(UNPROVEN)
}

fn with_output(finding: Finding, run: &TestRun) -> Finding {
    Finding {
        output: run.red.iter().flat_map(|red| red.tail.clone()).collect(),
        ..finding
    }
}

/// A run that did not come to every test has not counted every skip.
fn skips_more(before: &TestRun, after: &TestRun) -> bool {
    let is_whole = !before.results.is_cut_short && !before.did_not_load();
    is_whole && after.results.skips > before.results.skips
}

/// What a bug fix with no test of its own turns from red to green, in words. A claim is taken at its word here, since
/// `base-tests` checks it. With none, the tests are run if this stage may.
pub(in crate::rungs) fn mended_test(cx: &Context<'_>) -> Option<String> {
    let claimed = claimed(cx);
    if !claimed.is_empty() {
        return Some(format!(
            "claims to fix {}, which `base-tests` checks",
            listed(&claimed)
        ));
    }

    let test = cx.policy.config.test_command()?;
    let bench = cx.bench().ok().filter(|_| cx.is_bug_fix())?;
    let before = Trial::new(bench, &cx.change.base)
        .run_until_sure(test)
        .ok()?;
    before.red.as_ref()?;

    let tree = overlay(cx, test).tree;
    if cx.is_last() && tree.is_same_as(&cx.change.head) {
        // `commands` has to run the tests on this tree anyway.
        cx.ran(bench);
    }
    let after = Trial::new(bench, &tree).run(test).ok()?;

    let results = &after.results;
    let is_readable = after.red.is_none()
        || (after.has_exited_red()
            && !results.is_cut_short
            && results.failed().next().is_some()
            && !results.failed().any(|test| test.is_whole_file()));
    let passes = |test: &&_| match results.ending_of(test) {
        Some(ending) => ending == Ending::Passed,
        None => is_readable && !skips_more(&before, &after),
    };
    let mended: Vec<_> = before.results.failed().filter(passes).collect();
    if !mended.is_empty() {
        return Some(format!("turns {} from red to green", listed(&mended)));
    }
    let is_unnamed = before.results.failed().next().is_none();
    (is_unnamed && after.red.is_none()).then(|| "turns base's tests from red to green".to_owned())
}
