//! Turns the input flags into a change, and has the ladder judge it.

use std::path::Path;

use indicatif::{ProgressBar, ProgressStyle};

use super::claim_args::ClaimArgs;
use super::judge_args::{Input, JudgeArgs};
use super::supplied::{self, Tree};
use crate::change::{self, Change, Commit, Range, Repository, Snapshot};
use crate::claim::{self, Supplied};
use crate::engine::range::{RangeReport, Shard};
use crate::engine::{self, Report, Request};
use crate::error::{Error, Result};
use crate::policy::run_time::Stage;
use crate::policy::{CONFIG_PATH, Policy, rungs};
use crate::report::Outcome;
use crate::support::disk_paths::DiskPath;
use crate::support::limits::{self, LIMITS};

/// A range of fewer commits is over before a progress bar could be read.
const LONG_RANGE: usize = 25;

pub(super) fn judge(args: &JudgeArgs) -> Result<Outcome> {
    let input = &args.input;
    let only = (args.check != "ladder")
        .then(|| rungs::named(&args.check))
        .transpose()
        .map_err(Error::Usage)?;
    let mut setup = args.run_time.setup(super::run_time::stage());
    // Naming a check is asking for it to run.
    setup.forced = setup
        .forced
        .or(only.is_some_and(|rung| rung.runs_things).then_some(true));
    let mut request = Request {
        only,
        all: args.all,
        review: args.review.review(Default::default()),
        setup,
        ..request(&args.claim, args.strict)?
    };
    if let Some((folder, patch)) = input.patch_input()? {
        return patch_run(folder, None, patch, &args.claim, request).map(Outcome::One);
    }
    let repository = Repository::open_to_judge(&input.repo)?;
    if let Some(range) = &input.range {
        let shard = args.shard.unwrap_or(Shard::WHOLE);
        let range = repository.range(range)?;
        let outcome = judge_range(&repository, &range, shard, &args.claim, request);
        repository.leak_files();
        return outcome;
    }
    let change = match (&input.commit, between_refs(&repository, input)) {
        (Some(revision), _) => {
            let commit = repository.commit(revision)?;
            request.declared = request.declared.with_message(&commit.message);
            repository.change_of(&commit)?
        }
        (_, Some(change)) => change?,
        _ => return judge_index(&repository, args, request),
    };
    // The work tree's snapshot holds untracked files too, so there only the index can tell.
    let is_work_tree = input.base.is_some() && input.head.is_none();
    request.supplied = named_files(
        &repository,
        &args.claim,
        [&change.base, &change.head],
        is_work_tree,
    )?;
    judge_change(&change, &request)
}

/// The change that `--base` asks for, if it is given.
pub(super) fn between_refs(repository: &Repository, input: &Input) -> Option<Result<Change>> {
    let base = input.base.as_ref()?;
    Some(match &input.head {
        Some(head) => repository.two_refs(base, head),
        None => repository.work_tree(base),
    })
}

fn judge_index(repository: &Repository, args: &JudgeArgs, request: Request) -> Result<Outcome> {
    // Git would take the missing index for one from which every file is deleted.
    if repository.index_size() == 0 && repository.git().is_bare()? {
        return Err(Error::Usage(
            "a bare repository has nothing staged; give --commit or --range, \
             or run `gate hook pre-receive` in that hook"
                .into(),
        ));
    }

    let staged = repository.staged()?;
    let is_empty = staged.files.is_empty();
    let mut outcome = judge_staged(repository, staged, &args.claim, request)?;

    super::unstaged::mention(repository, &mut outcome, is_empty, args.report_format())?;
    Ok(outcome)
}

fn judge_change(change: &Change, request: &Request) -> Result<Outcome> {
    let report = engine::judge(change, request);
    [&change.base, &change.head]
        .into_iter()
        .for_each(Snapshot::leak_files);
    report.map(Outcome::One)
}

/// A request for the whole ladder, before the files that `args` names are read.
pub(super) fn request(args: &ClaimArgs, strict: bool) -> Result<Request> {
    let setup = super::run_time::RunArgs::default().setup(Stage::Commit);
    Ok(Request {
        declared: supplied::declared(args)?,
        strict,
        setup,
        ..Request::default()
    })
}

pub(super) fn judge_staged(
    repository: &Repository,
    staged: Change,
    args: &ClaimArgs,
    mut request: Request,
) -> Result<Outcome> {
    request.supplied = named_files(repository, args, [&staged.base, &staged.head], false)?;
    request.supplied.unstaged_ledger =
        supplied::unstaged_ledger(&repository.root, &request.supplied.ledger);
    judge_change(&amended(repository, &request)?.unwrap_or(staged), &request)
}

pub(super) fn judge_range(
    repository: &Repository,
    range: &Range,
    shard: Shard,
    args: &ClaimArgs,
    request: Request,
) -> Result<Outcome> {
    // A first push has no base to give a policy. It is judged as if it had been pushed after each change of policy.
    let parts = match range.is_whole_history() {
        true => repository.cut(range, |parent, commit| {
            sets_policy(repository, parent, commit)
        })?,
        false => Vec::new(),
    };
    let (last, earlier) = parts.split_last().unwrap_or((range, &[]));

    let mut report = judge_commits(repository, last, shard, args, request.clone())?;
    for part in earlier.iter().rev() {
        // The commands of long ago would not run with today's dependencies.
        let mut request = request.clone();
        request.setup.forced = Some(false);

        let before = judge_commits(repository, part, shard, args, request)?;
        report.verdict = report.verdict.max(before.verdict);
        report.commits.splice(..0, before.commits);
        report.steps.splice(..0, before.steps);
    }
    Ok(Outcome::Range(report))
}

/// Whether `commit` leaves another policy than its parent has, and one that can be read.
fn sets_policy(repository: &Repository, parent: &Commit, commit: &Commit) -> bool {
    let [before, after] = [parent, commit].map(|commit| repository.snapshot(commit));
    before.fingerprint(CONFIG_PATH) != after.fingerprint(CONFIG_PATH) && Policy::of(&after).is_ok()
}

fn judge_commits(
    repository: &Repository,
    range: &Range,
    shard: Shard,
    args: &ClaimArgs,
    mut request: Request,
) -> Result<RangeReport> {
    let [base, tip] = [&range.base, range.commits.last().unwrap_or(&range.base)]
        .map(|end| repository.snapshot(end));
    request.supplied = named_files(repository, args, [&base, &tip], false)?;
    let progress = progress_bar(shard.of(range).len());
    let report = engine::range::judge(repository, range, &request, shard, &|| progress.inc(1));
    progress.finish_and_clear();
    report
}

/// The bar is drawn on standard error, and only if that is a terminal.
fn progress_bar(commits: usize) -> ProgressBar {
    match ProgressStyle::with_template("gate {wide_bar} {pos}/{len} commits, {eta} left") {
        Ok(style) if commits >= LONG_RANGE => ProgressBar::new(commits as u64).with_style(style),
        _ => ProgressBar::hidden(),
    }
}

pub(super) fn named_files(
    repository: &Repository,
    args: &ClaimArgs,
    [base, head]: [&Snapshot; 2],
    is_work_tree: bool,
) -> Result<Supplied> {
    let tracks = |path: &str| {
        base.exists(path)
            || if is_work_tree {
                repository.tracks(path).unwrap_or(true)
            } else {
                head.exists(path)
            }
    };
    Tree {
        root: &repository.root,
        tracks: &tracks,
        is_patch: false,
    }
    .supplied(args, &Policy::load(base, head)?.ledger_path())
}

/// A staged change that claims a row which HEAD itself closed amends HEAD.
fn amended(repository: &Repository, request: &Request) -> Result<Option<Change>> {
    let ids = request.declared.row_ids();
    let Some(head) = repository.head()?.filter(|_| !ids.is_empty()) else {
        return Ok(None);
    };
    let ledger = &request.supplied.ledger;
    let is_amend = match (&ledger.path, &ledger.untracked) {
        // A clone too shallow to show what HEAD did cannot be amending a row's commit.
        (Some(path), None) => repository
            .change_of(&head)
            .is_ok_and(|change| claim::closes(&change, path, &ids)),
        _ => claim::Declared::default()
            .with_message(&head.message)
            .row_ids()
            .iter()
            .any(|id| ids.contains(id)),
    };
    is_amend.then(|| repository.amending(&head)).transpose()
}

/// Judges `patch` applied to `folder`, of which `excluded` is no part.
pub(super) fn patch_run(
    folder: &Path,
    excluded: Option<&Path>,
    patch: &Path,
    args: &ClaimArgs,
    mut request: Request,
) -> Result<Report> {
    let change = patched(folder, excluded, patch)?;
    let root = folder
        .real_path()
        .map_err(Error::io(format!("open {}", folder.display())))?;
    let tracks = |path: &str| change.base.exists(path) || change.head.exists(path);
    let usual_ledger = Policy::load(&change.base, &change.head)?.ledger_path();
    request.supplied = Tree {
        root: &root,
        tracks: &tracks,
        is_patch: true,
    }
    .supplied(args, &usual_ledger)?;
    engine::judge(&change, &request)
}

pub(super) fn patched(folder: &Path, excluded: Option<&Path>, patch: &Path) -> Result<Change> {
    let read = if patch == Path::new("-") {
        limits::read(std::io::stdin(), LIMITS.patch_bytes)
    } else {
        std::fs::File::open(patch).and_then(|file| limits::read(file, LIMITS.patch_bytes))
    };
    let bytes = read.map_err(Error::io(format!("read {}", patch.display())))?;
    change::patched(folder, excluded, &patch.to_string_lossy(), &bytes)
}
