//! `gate summary`: says what a change is, and what of it must be read.

use std::path::Path;

use super::judge_args::Input;
use super::{Exit, examples, input, look, print};
use crate::change::{Change, Range, Repository};
use crate::engine::summary;
use crate::error::Result;
use crate::report::summary::{Format, render};

// Clap cannot defer this one: its own `--repo` has to be there before the global one is handed down.
#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Say what a change is: the rules that recur in it, and the rest, which must be read
    #[command(after_help = examples::SUMMARY)]
    Summary(SummaryArgs),
}

#[derive(Debug, clap::Args)]
pub struct SummaryArgs {
    /// How to print the summary
    #[arg(long, value_enum, default_value_t, overrides_with_all = ["format", "json"])]
    format: Format,
    /// The same as --format=json
    #[arg(long, overrides_with = "json")]
    json: bool,
    #[command(flatten, next_help_heading = "Input")]
    input: Input,
}

pub(super) fn run(repo: &Path, args: &SummaryArgs) -> Result<Exit> {
    let change = change(repo, &args.input)?;
    let format = if args.json { Format::Json } else { args.format };
    let text = render(&summary::report(&change)?, format, look(&std::io::stdout()));
    change.base.leak_files();
    change.head.leak_files();
    print(&text)?;
    Ok(Exit::Pass)
}

fn change(repo: &Path, input: &Input) -> Result<Change> {
    if let Some((folder, patch)) = input.patch_input()? {
        return input::patched(folder, None, patch);
    }

    let repository = Repository::open(repo)?;
    match (&input.range, &input.commit) {
        (Some(range), _) => net_change(&repository, &repository.range(range)?),
        (_, Some(revision)) => repository.change_of(&repository.commit(revision)?),
        _ => input::between_refs(&repository, input).unwrap_or_else(|| repository.staged()),
    }
}

pub(super) fn net_change(repository: &Repository, range: &Range) -> Result<Change> {
    match range.commits.last() {
        Some(tip) => repository.net_change(&range.forks, tip),
        None => Ok(Change::between(&[], &[])),
    }
}
