//! The flags. Every one is a promise to scripts, so they are added and never changed.

use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{ArgGroup, Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use super::{anchors, describe, examples, github, hooks, init, run_time};
use crate::engine::range::Shard;
use crate::report::Format;

/// Checks that a change did what it claimed, and nothing else.
#[derive(Debug, Parser)]
#[command(name = "gate", version, after_help = examples::GATE, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// `ladder` for every check, or the name of one, such as `scope`
    #[arg(value_name = "CHECK", default_value = "ladder")]
    pub check: String,
    /// Go on after the first failure
    #[arg(long)]
    pub all: bool,
    /// Fail on what would only be flagged, and allow no waivers
    #[arg(long)]
    pub strict: bool,
    /// How to print the report
    #[arg(long, value_enum, default_value_t, overrides_with_all = ["format", "json"])]
    pub format: Format,
    /// The same as --format=json
    #[arg(long, overrides_with = "json")]
    pub json: bool,
    /// Print each rung's cost on standard error
    #[arg(long, conflicts_with_all = ["self_test", "fix_runs"])]
    pub timings: bool,
    /// Run the built-in suite
    #[arg(long, conflicts_with = "change")]
    pub self_test: bool,
    /// Replay every NAME.patch under DIR against its NAME.expect
    #[arg(long, value_name = "DIR", conflicts_with = "change")]
    pub fix_runs: Option<PathBuf>,
    #[command(flatten, next_help_heading = "Input")]
    pub input: Input,
    #[command(flatten, next_help_heading = "Claim")]
    pub claim: ClaimArgs,
    #[command(flatten, next_help_heading = "Run-time proofs")]
    pub run_time: run_time::RunArgs,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Write a .gate.yaml with the commands and token sources that the repository has
    #[command(after_help = examples::INIT)]
    Init(init::InitArgs),
    /// Add the pre-commit, commit-msg and pre-push hooks, and keep the hooks that are there
    #[command(after_help = examples::INSTALL)]
    Install,
    /// Remove the hooks, and put back the ones that were there before
    #[command(after_help = examples::UNINSTALL)]
    Uninstall,
    /// Check that the hooks will run and that the policy can be read
    #[command(after_help = examples::DOCTOR)]
    Doctor(hooks::DoctorArgs),
    #[command(flatten)]
    Workflow(super::sweep_commands::Command),
    /// Say which functions or anchors a request is about
    #[command(after_help = examples::ROUTE)]
    Route(anchors::RouteArgs),
    /// List the anchors, and any damaged markers
    #[command(after_help = examples::OUTLINE)]
    Outline(anchors::OutlineArgs),
    /// Put anchor markers around each file, function and class
    #[command(after_help = examples::MARK)]
    Mark(anchors::MarkArgs),
    /// Say what an id in a report or a ledger means, and which check enforces it
    #[command(after_help = examples::EXPLAIN)]
    Explain(super::explain::ExplainArgs),
    /// Judge a commit or a push, as git's hooks do
    #[command(after_help = examples::HOOK)]
    Hook(hooks::HookArgs),
    /// Judge the commits of a GitHub Actions event, fetching the history that this takes
    #[command(after_help = examples::GITHUB)]
    Github(github::GithubArgs),
    /// Print the JSON Schema of .gate.yaml
    #[command(after_help = examples::SCHEMA)]
    Schema,
    /// Print a shell's completion script
    #[command(after_help = examples::COMPLETIONS)]
    Completions(describe::CompletionsArgs),
    /// Print the man page
    #[command(after_help = examples::MAN)]
    Man(describe::ManArgs),
}

impl Cli {
    /// Reads the command line, or prints what is wrong with it and exits.
    pub fn read() -> Self {
        let mut parser = Self::command();
        let matches = parser.get_matches_mut();
        // Clap would accept `gate --strict hook ...` and drop the flag.
        let own_flags = parser.get_arguments().filter(|arg| !arg.is_global_set()).map(clap::Arg::get_id);
        let is_typed = |id: &clap::Id| matches.value_source(id.as_str()) == Some(ValueSource::CommandLine);
        let has_stray = own_flags.filter(|flag| matches.ids().any(|id| id == *flag)).any(is_typed);
        if let Some(name) = matches.subcommand_name().filter(|_| has_stray) {
            parser.error(ErrorKind::ArgumentConflict, format!("only --repo may come before `{name}`")).exit();
        }
        Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
    }
}

#[derive(Debug, Args)]
#[command(group = ArgGroup::new("change"))]
pub struct Input {
    /// The repository
    #[arg(long, value_name = "DIR", default_value = ".", global = true)]
    pub repo: PathBuf,
    /// Judge the index against HEAD (the default)
    #[arg(long, group = "change")]
    pub staged: bool,
    /// Judge the work tree, or --head, against REF
    #[arg(long, value_name = "REF", group = "change")]
    pub base: Option<String>,
    /// The other side of --base
    #[arg(long, value_name = "REF", requires = "base", conflicts_with_all = ["staged", "commit", "range", "patch"])]
    pub head: Option<String>,
    /// Judge one commit, and read its message
    #[arg(long, value_name = "REV", group = "change")]
    pub commit: Option<String>,
    /// Judge every commit of a range
    #[arg(long, value_name = "A..B", group = "change")]
    pub range: Option<String>,
    /// Judge only the Kth of N parts of the range
    #[arg(long, value_name = "K/N", requires = "range", conflicts_with_all = ["staged", "base", "commit", "patch"])]
    pub shard: Option<Shard>,
    /// The folder that --patch or the fix-runs apply to
    #[arg(long, value_name = "DIR", conflicts_with_all = ["staged", "base", "commit", "range"])]
    pub base_dir: Option<PathBuf>,
    /// Judge a patch to --base-dir; `-` is standard input
    #[arg(long, value_name = "FILE", group = "change", requires = "base_dir")]
    pub patch: Option<PathBuf>,
}

#[derive(Clone, Debug, Default, Args)]
pub struct ClaimArgs {
    /// Claim a ledger row
    #[arg(long, value_name = "ID")]
    pub row: Vec<String>,
    /// The ledger [default: ai/align/ledger.md]
    #[arg(long, value_name = "FILE", overrides_with = "ledger")]
    pub ledger: Option<PathBuf>,
    /// The request; the edits must touch an anchor that it leads to
    #[arg(long, value_name = "TEXT")]
    pub intent: Vec<String>,
    /// Where the edits must land
    #[arg(long, value_name = "[PATH#]NAME")]
    pub anchor: Vec<String>,
    /// The files that may change
    #[arg(long, value_name = "GLOB")]
    pub scope: Vec<String>,
    /// The kind of work, such as wp.issue-to-patch; `gate explain` lists them
    #[arg(long, value_name = "ID")]
    pub workload: Vec<String>,
    /// Let a check's failure through, flagged with the reason
    #[arg(long, value_name = "CHECK: REASON")]
    pub waive: Vec<String>,
    /// The commit message, where there is no commit yet
    #[arg(long, value_name = "FILE")]
    pub message_file: Vec<PathBuf>,
    /// Approvals, coverage, judge verdicts and match counts, as JSON
    #[arg(long, value_name = "FILE", overrides_with = "run_json")]
    pub run_json: Option<PathBuf>,
    /// A judge's verdicts, as JSON or TSV
    #[arg(long, value_name = "FILE")]
    pub judge: Vec<PathBuf>,
    /// A folder whose rules.tsv declares rule ids
    #[arg(long, value_name = "DIR", overrides_with = "oracle")]
    pub oracle: Option<PathBuf>,
    /// One more token source
    #[arg(long, value_name = "PATH")]
    pub tokens: Vec<PathBuf>,
    /// Keep the temporary copies that commands ran in
    #[arg(long)]
    pub keep: bool,
}
