//! Runs the policy's commands on head and, where that leaves a question, again and on base.

use super::{Bench, Workspace, coverage};
use crate::analysis::test_suites::{Kind, Suite};
use crate::change::Snapshot;
use crate::policy::run_time::Command;
use crate::support::paths;
use crate::support::process::{Failure, Red};

pub enum Outcome {
    Green,
    /// Red, then green in a fresh copy.
    Flaky(Red),
    /// Green, but red with its script as base has it.
    Rescripted(String, Red),
    /// Red on head, and green on base.
    Broken(Red),
    RedOnBase(Red),
}

pub struct Ran {
    pub name: String,
    pub command: Command,
    pub outcome: Outcome,
    /// The percentage of lines covered on base and on head, or why it is not known.
    pub coverage: Option<[Result<f64, String>; 2]>,
}

/// One run of one command.
struct Try {
    red: Option<Red>,
    coverage: Option<Result<f64, String>>,
}

/// Runs `commands` in order in one fresh copy. A later one may need what an earlier one built.
fn round(bench: Bench<'_>, snapshot: &Snapshot, commands: &[(&str, &Command)]) -> Result<Vec<Try>, String> {
    if commands.is_empty() {
        return Ok(Vec::new());
    }
    let copy = Workspace::copy(bench, snapshot)?;
    let attempt = |(_, command): &(&str, &Command)| {
        let red = copy.run(command).err();
        Try { red, coverage: command.coverage.as_ref().map(|report| coverage::read(&copy.root(), &report.0)) }
    };
    Ok(commands.iter().map(attempt).collect())
}

/// The script of a command, which is the first file that it names, if head edits it. A test is no script.
pub fn edited_script(command: &Command, [base, head]: [&Snapshot; 2]) -> Option<String> {
    let script = command.run.0.iter().map(|word| paths::tidy(word)).find(|path| base.exists(path))?;
    let holds_tests = || {
        let suite = head.source(&script).and_then(|source| {
            Suite::read(&source).map(|suite| suite.tests.iter().any(|test| test.kind == Kind::Test))
        });
        suite == Some(true)
    };
    (base.bytes(&script) != head.bytes(&script) && !holds_tests()).then_some(script)
}

/// Runs `setup`, then `listed`. With `measures`, coverage is read on both sides.
pub fn run(
    bench: Bench<'_>,
    [base, head]: [&Snapshot; 2],
    listed: &[(&str, &Command)],
    measures: bool,
) -> Result<Vec<Ran>, String> {
    let setup = bench.policy.config.setup.iter().map(|command| ("setup", command));
    let all: Vec<_> = setup.chain(listed.iter().copied()).collect();
    let up_to =
        |is_needed: &dyn Fn(usize) -> bool| &all[..(0..all.len()).rfind(|at| is_needed(*at)).map_or(0, |at| at + 1)];

    let first = round(bench, head, &all)?;
    // The retry has a copy of its own, or a command that mends what it finds would pass it.
    let may_be_flaky = |at: usize| first[at].red.as_ref().is_some_and(|red| matches!(red.failure, Failure::Exited(_)));
    let second = round(bench, head, up_to(&may_be_flaky))?;
    let last = |at: usize| if may_be_flaky(at) { &second[at] } else { &first[at] };
    let is_measured = |at: usize| measures && all[at].1.coverage.is_some();
    // A change cannot grade itself, so a script that it edits is also run as it was.
    let script = |at: usize| edited_script(all[at].1, [base, head]).filter(|_| first[at].red.is_none());
    let scripts: Vec<_> = (0..all.len()).map(script).collect();
    let restored = head.with_files_of(base, &scripts.iter().flatten().map(String::as_str).collect::<Vec<_>>());
    let as_it_was = round(bench, &restored, up_to(&|at| scripts[at].is_some()))?;
    let rescripted = |at: usize| Some((scripts[at].clone()?, as_it_was[at].red.clone()?));
    let needs_base = |at: usize| last(at).red.is_some() || is_measured(at) || rescripted(at).is_some();
    let on_base = round(bench, base, up_to(&needs_base))?;

    let ran = |(at, (name, command)): (usize, &(&str, &Command))| {
        let outcome = match (first[at].red.clone(), last(at).red.clone()) {
            (None, _) => match rescripted(at) {
                Some((script, red)) if on_base[at].red.is_none() => Outcome::Rescripted(script, red),
                _ => Outcome::Green,
            },
            (Some(red), None) => Outcome::Flaky(red),
            (_, Some(red)) if on_base[at].red.is_some() => Outcome::RedOnBase(red),
            (_, Some(red)) => Outcome::Broken(red),
        };
        let sides = || on_base[at].coverage.clone().zip(last(at).coverage.clone()).map(<[_; 2]>::from);
        let coverage = is_measured(at).then(sides).flatten();
        Ran { name: (*name).to_owned(), command: (*command).clone(), outcome, coverage }
    };
    Ok(all.iter().enumerate().map(ran).collect())
}
