//! The command line as a whole. Every flag is a promise to scripts, so they are added and never changed.

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use super::judge_args::JudgeArgs;
use super::{Exit, agents, anchors, describe, examples, github, gitlab, hooks, init, look, tell};

/// Clap's own layout, with the first steps above the list of commands.
const HELP: &str = "\
{about-with-newline}
To start, run `gate install`: every commit and push is then judged.
With no command, `gate` judges what is staged.

{usage-heading} {usage}

{all-args}{after-help}";

/// Stops a change that weakens its tests, or does more than it claims.
#[derive(Debug, Parser)]
#[command(name = "gate", version, help_template = HELP, after_help = examples::GATE, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub judge: JudgeArgs,
    /// Show every check, and say on standard error why tests were paired and files passed over
    #[arg(short, long, global = true, help_heading = None)]
    pub verbose: bool,
}

#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Write a .gate.yaml with the repository's lint, build and test commands
    #[command(after_help = examples::INIT)]
    Init(init::InitArgs),
    /// Add the pre-commit, commit-msg and pre-push hooks, and an agent's, and keep those that are there
    #[command(after_help = examples::INSTALL)]
    Install(agents::AgentArgs),
    /// Check that the hooks will run and that the policy can be read
    #[command(after_help = examples::DOCTOR)]
    Doctor(hooks::DoctorArgs),
    /// Remove the hooks, and put back the ones that were there before
    #[command(after_help = examples::UNINSTALL)]
    Uninstall(agents::AgentArgs),
    #[command(flatten)]
    Summary(super::summary::Command),
    /// Say what a check, a tag or any other id in a report means
    #[command(after_help = examples::EXPLAIN)]
    Explain(super::explain::ExplainArgs),
    /// Judge the commits of a GitHub Actions event, fetching the history that this takes
    #[command(after_help = examples::GITHUB)]
    Github(github::GithubArgs),
    /// Judge the commits of a GitLab pipeline, fetching the history that this takes
    #[command(after_help = examples::GITLAB)]
    Gitlab(gitlab::GitlabArgs),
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
    /// Judge a commit or a push, as git's hooks do
    #[command(after_help = examples::HOOK)]
    Hook(hooks::HookArgs),
    /// Answer a coding agent's hook, whose payload is on standard input
    #[command(after_help = examples::AGENT_HOOK)]
    AgentHook(agents::AgentHookArgs),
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
    /// Reads the command line, or gives clap's answer to it: what is wrong, or the help.
    pub fn read() -> Result<Self, clap::Error> {
        let mut parser = Self::command();
        let matches = parser.try_get_matches_from_mut(std::env::args_os())?;
        // Clap would accept `gate --strict hook ...` and drop the flag.
        let own_flags = parser
            .get_arguments()
            .filter(|arg| !arg.is_global_set())
            .map(clap::Arg::get_id);
        let is_typed =
            |id: &clap::Id| matches.value_source(id.as_str()) == Some(ValueSource::CommandLine);
        let has_stray = own_flags
            .filter(|flag| matches.ids().any(|id| id == *flag))
            .any(is_typed);
        if let Some(name) = matches.subcommand_name().filter(|_| has_stray) {
            let why = format!("only --repo may come before `{name}`");
            return Err(parser.error(ErrorKind::ArgumentConflict, why));
        }
        Self::from_arg_matches(&matches)
    }
}

/// Prints what clap has to say. Clap wraps its help to the terminal, but not its errors.
pub(super) fn answer(error: &clap::Error) -> Exit {
    let look = look(&std::io::stderr());
    let text = error.to_string();
    let is_too_wide = |width| text.lines().any(|line| line.chars().count() > width);
    if !error.use_stderr() || !look.width.is_some_and(is_too_wide) {
        error.exit();
    }
    for line in text.lines() {
        let words = line.trim_start();
        tell(&look.wrapped(&line[..line.len() - words.len()], 2, words));
    }
    Exit::BadInput
}
