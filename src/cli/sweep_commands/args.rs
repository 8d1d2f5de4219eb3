//! The flags of the commands that run a sweep.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{ArgGroup, Args, Subcommand};

use crate::claim::ProofClass;
use crate::cli::examples;
use crate::cli::run_time::RunArgs;
use crate::sweep_commands::fix::Sample;

#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Make a rename, a rewrite or a row's edit in the work tree
    #[command(after_help = examples::FIX)]
    Fix(FixArgs),
    /// Find every hit of a regex or a rule, and add rows for them to the ledger
    #[command(after_help = examples::SCAN)]
    Scan(Box<ScanArgs>),
    /// Say whether a row is still to be fixed, and by which proof; write nothing
    #[command(after_help = examples::DETECT)]
    Detect(RowArgs),
    /// Say which token a value could become; exit 0 only if one is exact
    #[command(after_help = examples::LOOKUP)]
    Lookup(LookupArgs),
    /// Judge the work tree against HEAD, and write the row's next state to the ledger
    #[command(after_help = examples::RECORD)]
    Record(RecordArgs),
    /// Show the ledger's progress; exit 1 if it disagrees with git
    #[command(after_help = examples::STATUS)]
    Status(Common),
}

#[derive(Debug, Args)]
pub struct Common {
    /// The ledger [default: ai/align/ledger.md]
    #[arg(long, value_name = "FILE", overrides_with = "ledger")]
    pub ledger: Option<PathBuf>,
    /// Print one JSON document
    #[arg(long, overrides_with = "json")]
    pub json: bool,
}

#[derive(Debug, Default, Args)]
pub struct Sources {
    /// A folder whose rules.tsv declares rule ids
    #[arg(long, value_name = "DIR", overrides_with = "oracle")]
    pub oracle: Option<PathBuf>,
    /// One more token source
    #[arg(long, value_name = "PATH")]
    pub tokens: Vec<PathBuf>,
}

#[derive(Debug, Args)]
#[command(group = ArgGroup::new("detector").required(true).multiple(true))]
pub struct ScanArgs {
    /// Scan this row again, in place; any other flag replaces that term of the row
    #[arg(
        long,
        value_name = "ID",
        group = "detector",
        conflicts_with = "max_files"
    )]
    pub row: Option<String>,
    /// A Python regex, run line by line
    #[arg(
        long = "re",
        value_name = "REGEX",
        group = "detector",
        allow_hyphen_values = true
    )]
    pub regex: Option<String>,
    /// What each match becomes, with $1 for a group; a token swap needs none
    #[arg(
        long,
        value_name = "TEXT",
        requires = "regex",
        allow_hyphen_values = true
    )]
    pub rewrite: Option<String>,
    /// A committed ast-grep rule; its `fix` is the rewrite
    #[arg(long, value_name = "FILE", group = "detector", conflicts_with_all = ["regex", "rewrite", "rename"])]
    pub rule: Option<PathBuf>,
    /// A name to rename, as a whole word unless --re is more exact; or a file or folder to move
    #[arg(
        long,
        value_name = "OLD->NEW",
        group = "detector",
        allow_hyphen_values = true
    )]
    pub rename: Vec<String>,
    /// The files to search: a path, folder or glob, from the repository's root
    #[arg(long = "in", value_name = "GLOB", required_unless_present = "row")]
    pub globs: Vec<String>,
    /// The convention: 'PATH "quote"', or tool:rule-id with --oracle
    #[arg(long, value_name = "ORACLE", required_unless_present = "row")]
    pub cite: Option<String>,
    /// The class of the rows, such as AL-05
    #[arg(long, value_name = "AL-NN", required_unless_present = "row")]
    pub class: Option<String>,
    /// The closure verb [default: replace-with-shared]
    #[arg(long)]
    pub verb: Option<String>,
    /// Split into rows of at most N files [default: the policy's max_files]
    #[arg(long, value_name = "N")]
    pub max_files: Option<NonZeroUsize>,
    /// The file, or the token, that the replacement must use
    #[arg(long, value_name = "PATH", allow_hyphen_values = true)]
    pub shared: Option<String>,
    /// An import that the replacement needs, as the language writes it
    #[arg(long, value_name = "STATEMENT")]
    pub import: Vec<String>,
    /// The idiom that a functional verb must use
    #[arg(long, value_name = "PATH:LINE")]
    pub idiom: Option<String>,
    /// The test that an FN row adds
    #[arg(long, value_name = "PATH")]
    pub witness: Option<String>,
    /// EQ, VC or FN [default: what the edit needs]
    #[arg(long, value_name = "CLASS", value_parser = proof_class)]
    pub proof_class: Option<ProofClass>,
    /// The phase that the rows are planned for [default: 1]
    #[arg(long, value_name = "N")]
    pub phase: Option<u32>,
    /// trivial, standard, or heavy, which needs a reviewer [default: standard]
    #[arg(long)]
    pub tier: Option<String>,
    /// List only the lines that `gate fix` can close
    #[arg(long)]
    pub fixable: bool,
    /// Write a row even if the ladder would stop the edit that `gate fix` makes
    #[arg(long)]
    pub force: bool,
    /// Show the rows, and write nothing
    #[arg(long)]
    pub dry_run: bool,
    #[command(flatten)]
    pub common: Common,
    #[command(flatten)]
    pub sources: Sources,
}

fn proof_class(typed: &str) -> Result<ProofClass, &'static str> {
    let all = [
        ProofClass::Equivalent,
        ProofClass::Visible,
        ProofClass::Functional,
    ];
    all.into_iter()
        .find(|class| class.name().eq_ignore_ascii_case(typed))
        .ok_or("write EQ, VC or FN")
}

#[derive(Debug, Args)]
pub struct RowArgs {
    /// The ledger row
    #[arg(long, value_name = "ID")]
    pub row: String,
    #[command(flatten)]
    pub common: Common,
    #[command(flatten)]
    pub sources: Sources,
}

#[derive(Debug, Args)]
#[command(group = ArgGroup::new("edit").required(true).multiple(true))]
pub struct FixArgs {
    /// Rename a name or a path everywhere, stage it, and print the trailer
    #[arg(
        long,
        value_name = "OLD -> NEW",
        group = "edit",
        allow_hyphen_values = true
    )]
    pub rename: Vec<String>,
    /// The same for a rewrite, in ast-grep's syntax
    #[arg(
        long,
        value_name = "PATTERN -> REPLACEMENT",
        group = "edit",
        allow_hyphen_values = true
    )]
    pub rewrite: Vec<String>,
    /// Also rename the definitions and files whose names hold the old one, in any letter case
    #[arg(long, requires = "rename")]
    pub family: bool,
    /// An import that the replacement needs, as the language writes it
    #[arg(long, value_name = "STATEMENT", requires = "rewrite")]
    pub import: Vec<String>,
    /// The files that may change [default: all]
    #[arg(long, value_name = "GLOB")]
    pub scope: Vec<String>,
    /// Make this ledger row's edit
    #[arg(long, value_name = "ID", group = "edit", conflicts_with_all = ["rename", "rewrite", "scope"])]
    pub row: Option<String>,
    #[command(flatten)]
    pub common: Common,
    #[command(flatten)]
    pub sources: Sources,
    /// Print the edit as a diff, and write nothing
    #[arg(long)]
    pub dry_run: bool,
    /// Edit only N of a row's files, or N% of them; a later run does the rest
    #[arg(long, value_name = "N", conflicts_with_all = ["rename", "rewrite"], num_args = 0..=1, default_missing_value = "10%")]
    pub sample: Option<Sample>,
}

#[derive(Debug, Args)]
pub struct RecordArgs {
    #[command(flatten)]
    pub target: RowArgs,
    /// Judge the index, and leave the rest of the work tree out
    #[arg(long)]
    pub staged: bool,
    /// Go on after the first failure
    #[arg(long)]
    pub all: bool,
    /// Fail on the flags of weakened tests and checks
    #[arg(long)]
    pub strict: bool,
    /// Approvals, coverage, judge verdicts and match counts, as JSON
    #[arg(long, value_name = "FILE")]
    pub run_json: Option<PathBuf>,
    /// A judge's verdicts, as JSON or TSV
    #[arg(long, value_name = "FILE")]
    pub judge: Vec<PathBuf>,
    #[command(flatten)]
    pub run_time: RunArgs,
}

#[derive(Debug, Args)]
pub struct LookupArgs {
    /// A CSS value, such as '#b3263e' or 8px
    #[arg(allow_hyphen_values = true)]
    pub value: String,
    /// The property that it is a value of
    #[arg(long, value_name = "PROPERTY", allow_hyphen_values = true)]
    pub prop: String,
    /// The file that it stands in, perhaps with :LINE; its package decides which tokens count
    #[arg(long, value_name = "PATH")]
    pub site: Option<String>,
    /// One more token source
    #[arg(long, value_name = "PATH")]
    pub tokens: Vec<PathBuf>,
    /// Print one JSON document
    #[arg(long, overrides_with = "json")]
    pub json: bool,
}
