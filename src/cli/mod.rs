//! The command line: the only place that reads arguments and the environment, prints, or picks an
//! exit status.

mod agents;
mod anchors;
mod args;
mod ci;
mod claim_args;
mod describe;
mod examples;
mod expectations;
mod explain;
mod github;
mod gitlab;
mod hooks;
mod init;
mod input;
mod judge_args;
mod panics;
mod replay;
mod review_args;
mod run_time;
mod self_test;
mod summary;
mod supplied;
mod sweep_commands;
mod unstaged;
mod verbose;

use std::io::{IsTerminal, Write};
use std::process::ExitCode;

use args::{Cli, Command};
use clap::CommandFactory;
use judge_args::JudgeArgs;

use crate::error::{Error, Result};
use crate::finding::Verdict;
use crate::report::{self, Look};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Exit {
    Pass = 0,
    Fail = 1,
    BadInput = 2,
    SelfTestFailed = 3,
    Undecided = 4,
}

impl From<Verdict> for Exit {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Pass | Verdict::Flagged | Verdict::NotApplicable => Self::Pass,
            Verdict::Fail => Self::Fail,
            Verdict::NotRun | Verdict::PendingReview | Verdict::Skipped => Self::Undecided,
        }
    }
}

pub fn main() -> ExitCode {
    let read_and_run = || match Cli::read() {
        Ok(cli) => run(&cli),
        Err(error) => Ok(args::answer(&error)),
    };
    let exit = panics::guarded(read_and_run).unwrap_or_else(|error| {
        tell(&report::diagnostic::error(&error, look(&std::io::stderr())));
        Exit::BadInput
    });
    ExitCode::from(exit as u8)
}

fn run(cli: &Cli) -> Result<Exit> {
    if cli.verbose {
        verbose::start();
    }
    let repo = &cli.judge.input.repo;
    if matches!(cli.command, None | Some(Command::Hook(_))) {
        crate::engine::in_memory::warm_up();
    }
    match &cli.command {
        Some(Command::Workflow(command)) => sweep_commands::run(repo, command),
        Some(Command::Init(args)) => init::run(repo, args),
        Some(Command::Install(args)) => agents::install(repo, args),
        Some(Command::Uninstall(args)) => agents::uninstall(repo, args),
        Some(Command::Doctor(args)) => hooks::doctor(repo, args),
        Some(Command::Summary(summary::Command::Summary(args))) => summary::run(repo, args),
        Some(Command::Route(args)) => anchors::route(repo, args),
        Some(Command::Outline(args)) => anchors::outline(repo, args),
        Some(Command::Mark(args)) => anchors::mark(repo, args),
        Some(Command::Explain(args)) => explain::run(args),
        Some(Command::Hook(args)) => hooks::run(repo, args),
        Some(Command::AgentHook(args)) => agents::run(repo, args),
        Some(Command::Github(args)) => github::run(repo, args),
        Some(Command::Gitlab(args)) => gitlab::run(repo, args),
        Some(Command::Schema) => describe::schema(),
        Some(Command::Completions(args)) => describe::completions(Cli::command(), args),
        Some(Command::Man(args)) => describe::man(Cli::command(), args),
        None if cli.judge.self_test || cli.judge.fix_runs.is_some() => replay::run(&cli.judge),
        None => judge(&cli.judge),
    }
}

fn judge(args: &JudgeArgs) -> Result<Exit> {
    let start = std::time::Instant::now();
    let outcome = input::judge(args)?;
    let look = look(&std::io::stdout());
    print(&match args.report_format() {
        report::Format::Human if args.quiet => report::quiet(&outcome, look),
        format => report::render(&outcome, format, look),
    })?;
    if args.timings {
        tell(&report::timings(&outcome, start.elapsed()));
    }
    Ok(outcome.verdict().into())
}

/// Narrower than this, little fits on a line; wider, and a sentence is hard to follow.
const WIDTHS: std::ops::RangeInclusive<usize> = 40..=100;

fn look(stream: &impl IsTerminal) -> Look {
    let variable = |name| std::env::var_os(name).filter(|value| !value.is_empty());
    let is_forced = variable("CLICOLOR_FORCE").is_some_and(|value| value != "0");
    let is_capable = stream.is_terminal() && variable("TERM").is_none_or(|term| term != "dumb");
    // A Windows console prints the codes of colours as text, until it is asked not to.
    #[cfg(windows)]
    let is_capable = is_capable && anstyle_query::windows::enable_ansi_colors() != Some(false);

    let asked = variable("COLUMNS").and_then(|columns| columns.to_str()?.parse().ok());
    let measured = || {
        let size = stream.is_terminal().then(terminal_size::terminal_size)?;
        size.map(|(columns, _)| usize::from(columns.0))
    };
    let width = asked.or_else(measured);
    Look {
        colour: variable("NO_COLOR").is_none() && (is_forced || is_capable),
        width: width.map(|width| width.clamp(*WIDTHS.start(), *WIDTHS.end())),
        verbose: verbose::is_on(),
    }
}

/// Says each line of `sentences` on standard error, after gate's name.
fn say(sentences: &str) {
    tell(&look(&std::io::stderr()).messages(sentences));
}

/// Writes to standard error. If that is gone, the exit status is all that is left to say it with.
fn tell(text: &str) {
    let _ = std::io::stderr().write_all(text.as_bytes());
}

/// Writes each line of `text` to standard output, wrapped to the terminal.
fn print_wrapped(text: &str) -> Result<()> {
    print(&look(&std::io::stdout()).paragraphs(text))
}

/// Writes to standard output. A reader that has left, such as `head`, does not change the verdict.
fn print(text: &str) -> Result<()> {
    panics::check()?;
    let mut stdout = std::io::stdout().lock();
    match stdout
        .write_all(text.as_bytes())
        .and_then(|()| stdout.flush())
    {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
            Err(Error::io("write the report")(error))
        }
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::Exit;

    /// No input makes the built-in suite fail, so `tests/cli/compat.rs` cannot pin this one.
    #[test]
    fn a_failed_self_test_exits_with_3() {
        assert_eq!(Exit::SelfTestFailed as u8, 3);
    }
}
