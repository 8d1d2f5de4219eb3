//! Runs the policy's commands on head and, where that leaves a question, again and on base.
//!
//! There are up to four rounds, each in a fresh copy:
//!
//! | Round | Tree | Asks |
//! |---|---|---|
//! | 1 | head | Is the command green? |
//! | 2 | head | If it exited with an error, does it do so again? |
//! | 3 | head, with base's scripts | If it is green and head edits its script, is it green without that edit? |
//! | 4 | base | Was it red already, and what was its coverage? |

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
struct Attempt {
    red: Option<Red>,
    coverage: Option<Result<f64, String>>,
}

impl Attempt {
    fn run(bench: Bench<'_>, copy: &Workspace, tree: &Snapshot, command: &Command) -> Self {
        // `base-tests` may have the same question about the same tree.
        let red = match bench.policy.config.test_command() == Some(command) {
            true => bench.log.run(copy, tree, command, true).red.clone(),
            false => copy.run(command).err(),
        };
        let coverage = command
            .coverage
            .as_ref()
            .map(|report| coverage::read(&copy.root(), &report.0));
        Self { red, coverage }
    }
}

/// What the rounds so far have shown of one command.
struct Record<'a> {
    name: &'a str,
    command: &'a Command,
    is_measured: bool,
    first: Attempt,
    retry: Option<Attempt>,
    /// Its script, if head edits that and the command is green.
    edited_script: Option<String>,
    /// How it failed with that script as base has it.
    red_with_base_script: Option<Red>,
    on_base: Option<Attempt>,
}

impl<'a> Record<'a> {
    fn new(name: &'a str, command: &'a Command, measures_coverage: bool, first: Attempt) -> Self {
        let is_measured = measures_coverage && command.coverage.is_some();
        Self {
            name,
            command,
            is_measured,
            first,
            retry: None,
            edited_script: None,
            red_with_base_script: None,
            on_base: None,
        }
    }

    /// Only a command that ran to its end is tried again.
    fn may_be_flaky(&self) -> bool {
        self.first
            .red
            .as_ref()
            .is_some_and(|red| matches!(red.failure, Failure::Exited(_)))
    }

    fn last_on_head(&self) -> &Attempt {
        self.retry.as_ref().unwrap_or(&self.first)
    }

    fn needs_base(&self) -> bool {
        self.last_on_head().red.is_some() || self.red_with_base_script.is_some() || self.is_measured
    }

    fn outcome(&self) -> Outcome {
        let is_red_on_base = self
            .on_base
            .as_ref()
            .is_some_and(|attempt| attempt.red.is_some());
        match (&self.first.red, &self.last_on_head().red) {
            (None, _) => match (&self.edited_script, &self.red_with_base_script) {
                // A script that was red on base too has only been mended.
                (Some(script), Some(red)) if !is_red_on_base => {
                    Outcome::Rescripted(script.clone(), red.clone())
                }
                _ => Outcome::Green,
            },
            (Some(red), None) => Outcome::Flaky(red.clone()),
            (_, Some(red)) if is_red_on_base => Outcome::RedOnBase(red.clone()),
            (_, Some(red)) => Outcome::Broken(red.clone()),
        }
    }

    fn coverage(&self) -> Option<[Result<f64, String>; 2]> {
        let on_base = self.on_base.as_ref().filter(|_| self.is_measured)?;
        Some([
            on_base.coverage.clone()?,
            self.last_on_head().coverage.clone()?,
        ])
    }

    fn summary(&self) -> Ran {
        Ran {
            name: self.name.to_owned(),
            command: self.command.clone(),
            outcome: self.outcome(),
            coverage: self.coverage(),
        }
    }
}

/// Runs `setup`, then `listed`. With `measures_coverage`, coverage is read on both sides.
pub fn run(
    bench: Bench<'_>,
    [base, head]: [&Snapshot; 2],
    listed: &[(&str, &Command)],
    measures_coverage: bool,
) -> Result<Vec<Ran>, String> {
    let setup = bench
        .policy
        .config
        .setup
        .iter()
        .map(|command| ("setup", command));
    let named: Vec<_> = setup.chain(listed.iter().copied()).collect();

    let commands: Vec<_> = named.iter().map(|(_, command)| *command).collect();
    let mut records = Vec::new();
    for ((name, command), first) in named
        .into_iter()
        .zip(run_in_fresh_copy(bench, head, &commands)?)
    {
        records.push(Record::new(name, command, measures_coverage, first));
    }

    // The retry has a copy of its own, or a command that mends what it finds would pass it.
    for (record, attempt) in rerun(bench, head, &mut records, Record::may_be_flaky)? {
        record.retry = Some(attempt);
    }

    // A change cannot grade itself, so a script that it edits is also run as it was.
    for record in &mut records {
        record.edited_script =
            edited_script(record.command, [base, head]).filter(|_| record.first.red.is_none());
    }
    let scripts: Vec<_> = records
        .iter()
        .filter_map(|record| record.edited_script.as_deref())
        .collect();
    let with_base_scripts = head.with_files_of(base, &scripts);
    for (record, attempt) in rerun(bench, &with_base_scripts, &mut records, |record| {
        record.edited_script.is_some()
    })? {
        record.red_with_base_script = attempt.red;
    }

    for (record, attempt) in rerun(bench, base, &mut records, Record::needs_base)? {
        record.on_base = Some(attempt);
    }

    Ok(records.iter().map(Record::summary).collect())
}

/// One more attempt of each command that `is_wanted`. All before the last of those run too, since a command may need
/// what an earlier one built.
fn rerun<'r, 'a>(
    bench: Bench<'_>,
    snapshot: &Snapshot,
    records: &'r mut [Record<'a>],
    is_wanted: fn(&Record<'a>) -> bool,
) -> Result<Vec<(&'r mut Record<'a>, Attempt)>, String> {
    let count = records
        .iter()
        .rposition(is_wanted)
        .map_or(0, |last| last + 1);
    let commands: Vec<_> = records[..count]
        .iter()
        .map(|record| record.command)
        .collect();
    let attempts = run_in_fresh_copy(bench, snapshot, &commands)?;
    Ok(records
        .iter_mut()
        .zip(attempts)
        .filter(|(record, _)| is_wanted(record))
        .collect())
}

/// Runs `commands` in order. With none, no copy is made.
fn run_in_fresh_copy(
    bench: Bench<'_>,
    snapshot: &Snapshot,
    commands: &[&Command],
) -> Result<Vec<Attempt>, String> {
    if commands.is_empty() {
        return Ok(Vec::new());
    }
    let copy = Workspace::copy(bench, snapshot)?;
    Ok(commands
        .iter()
        .map(|command| Attempt::run(bench, &copy, snapshot, command))
        .collect())
}

/// The script of a command, which is the first file that it names, if head edits it. A test is no script.
pub fn edited_script(command: &Command, [base, head]: [&Snapshot; 2]) -> Option<String> {
    let script = command
        .run
        .0
        .iter()
        .map(|word| paths::tidy(word))
        .find(|path| base.exists(path))?;
    let holds_tests = || {
        let suite = head.source(&script).and_then(|source| {
            Suite::read(&source).map(|suite| suite.tests.iter().any(|test| test.kind == Kind::Test))
        });
        suite == Some(true)
    };
    (base.bytes(&script) != head.bytes(&script) && !holds_tests()).then_some(script)
}
