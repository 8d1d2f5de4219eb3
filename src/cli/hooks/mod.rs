//! Git hooks: `gate hook`, which they call, and the commands that manage them.

mod amend;
mod commit;
mod configured;
mod doctor;
mod folder;
mod install;
mod managers;
mod own;
mod passed;
mod program;
mod push;
mod receive;
mod script;
mod updates;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub(super) use doctor::{DoctorArgs, Health, doctor};
pub(super) use install::{install, uninstall};
pub(super) use program::program;

use super::{Exit, look, say, tell};
use crate::change::Repository;
use crate::engine::{Report, Step};
use crate::error::{Error, Result};
use crate::finding::Verdict;
use crate::policy::rungs;
use crate::report::{self, Outcome};

#[derive(Debug, clap::Args)]
pub struct HookArgs {
    /// The hook that git is running
    hook: Caller,
    /// Fail on the flags of weakened tests and checks, and allow no waivers
    #[arg(long)]
    strict: bool,
    /// What git passes to the hook
    args: Vec<OsString>,
}

/// The hooks that may call gate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Caller {
    PreCommit,
    CommitMsg,
    PrePush,
    PreReceive,
}

/// Those of a clone, which `gate install` writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Hook {
    PreCommit,
    CommitMsg,
    PrePush,
}

impl Hook {
    const ALL: [Self; 3] = [Self::PreCommit, Self::CommitMsg, Self::PrePush];

    fn name(self) -> &'static str {
        match self {
            Self::PreCommit => "pre-commit",
            Self::CommitMsg => "commit-msg",
            Self::PrePush => "pre-push",
        }
    }
}

pub(super) fn run(repo: &Path, args: &HookArgs) -> Result<Exit> {
    let repository = Repository::open_to_judge(repo)?;
    let mut passes = Vec::new();
    let exit = match (args.hook, args.args.first()) {
        (Caller::PreCommit, _) => commit::before_message(&repository, args.strict, &mut passes),
        (Caller::CommitMsg, Some(message)) => {
            commit::with_message(&repository, Path::new(message), args.strict, &mut passes)
        }
        (Caller::CommitMsg, None) => {
            let message = message_file(&repository)?;
            commit::with_message(&repository, &message, args.strict, &mut passes)
        }
        (Caller::PrePush, _) => push::judge(&repository, args.strict, &mut passes),
        (Caller::PreReceive, _) => receive::judge(&repository, args.strict, &mut passes),
    };

    // The server's path to this program is of no use to the pusher.
    let program = match args.hook {
        Caller::PreReceive => "gate".to_owned(),
        _ => program(),
    };
    passed::tell_of(&repository, &passes, &program);
    exit
}

/// The file that git gave to commit-msg, where a manager has not passed it on. The pre-commit framework does not,
/// if the `files` or `exclude` at the top of its configuration leave it out.
fn message_file(repository: &Repository) -> Result<PathBuf> {
    // `git commit` writes the one just before the hook, and `git merge` the other.
    let files = [
        repository.git().path("MERGE_MSG")?,
        repository.git().path("COMMIT_EDITMSG")?,
    ];
    let dated = files
        .into_iter()
        .filter_map(|file| Some((file.metadata().ok()?.modified().ok()?, file)));

    // Unless git runs the hook, both are left over from earlier commits.
    let is_run_by_git = std::env::var_os("GIT_INDEX_FILE").is_some();
    let newest = dated
        .max_by_key(|(time, _)| *time)
        .filter(|_| is_run_by_git);
    newest
        .map(|(_, file)| file)
        .ok_or_else(|| Error::Usage("commit-msg needs the file that holds the message".into()))
}

/// Shows what needs reading, and `advice` if git is to stop. A pass is kept in `passes`, to be told in short.
fn conclude(outcome: Outcome, advice: &str, passes: &mut Vec<Outcome>) -> Exit {
    if outcome.verdict() < Verdict::PendingReview {
        passes.push(outcome);
        return Exit::Pass;
    }

    tell(&report::brief(&outcome, look(&std::io::stderr())));
    let verdict = outcome.verdict();
    if verdict.blocks() {
        say(advice);
        return verdict.into();
    }
    if verdict == Verdict::PendingReview {
        say("this goes through, but a person has to review it before it is merged.");
    }
    Exit::Pass
}

/// Whether a waiver could excuse `step` of `report`, where the policy allows waivers.
fn is_waivable(report: &Report, step: &Step) -> bool {
    let is_claim = step.check == "claim" || step.finding.is_of_claim;
    report.rows.is_empty() && !is_claim && rungs::named(step.check).is_ok()
}
