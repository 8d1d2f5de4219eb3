//! Turns the input flags into a change, and has the ladder judge it.

use std::io::Read;
use std::path::Path;

use super::args::{ClaimArgs, Cli};
use super::supplied::{self, Tree};
use crate::change::{self, Change, Repository, Snapshot};
use crate::claim;
use crate::error::{Error, Result};
use crate::ladder::{self, Report, Request};
use crate::policy::{Policy, rungs};
use crate::report::Outcome;

pub(super) fn judge(cli: &Cli) -> Result<Outcome> {
    let input = &cli.input;
    let only = (cli.check != "ladder").then(|| rungs::named(&cli.check)).transpose().map_err(Error::Usage)?;
    let mut request = Request {
        declared: supplied::declared(&cli.claim)?,
        only,
        all: cli.all,
        strict: cli.strict,
        ..Request::default()
    };
    match (&input.base_dir, &input.patch) {
        (Some(folder), Some(patch)) => return patch_run(folder, None, patch, &cli.claim, request).map(Outcome::One),
        (Some(_), None) => return Err(Error::Usage("--base-dir needs --patch or --fix-runs".into())),
        _ => {}
    }
    let repository = Repository::open(&input.repo)?;
    let supplied = |base: &Snapshot, head: &Snapshot| {
        // The work tree's snapshot holds untracked files too, so there only the index can tell.
        let is_work_tree = input.base.is_some() && input.head.is_none();
        let tracks = |path: &str| {
            base.exists(path) || if is_work_tree { repository.tracks(path).unwrap_or(true) } else { head.exists(path) }
        };
        Tree { root: &repository.root, tracks: &tracks, is_patch: false }
            .supplied(&cli.claim, &Policy::load(base, head)?.ledger_path())
    };
    if let Some(range) = &input.range {
        let range = repository.range(range)?;
        let tip = range.commits.last().unwrap_or(&range.base);
        request.supplied = supplied(&repository.snapshot(&range.base), &repository.snapshot(tip))?;
        return ladder::range::judge(&repository, &range, &request).map(Outcome::Range);
    }
    let mut change = match (&input.commit, &input.base, &input.head) {
        (Some(revision), ..) => {
            let commit = repository.commit(revision)?;
            request.declared = request.declared.with_message(&commit.message);
            repository.change_of(&commit)?
        }
        (_, Some(base), Some(head)) => repository.two_refs(base, head)?,
        (_, Some(base), None) => repository.work_tree(base)?,
        _ => repository.staged()?,
    };
    request.supplied = supplied(&change.base, &change.head)?;
    if input.commit.is_none() && input.base.is_none() {
        change = amended(&repository, &request)?.unwrap_or(change);
    }
    ladder::judge(&change, &request).map(Outcome::One)
}

/// A staged change that claims a row which HEAD itself closed amends HEAD.
fn amended(repository: &Repository, request: &Request) -> Result<Option<Change>> {
    let ids = request.declared.row_ids();
    let Some(head) = repository.head()?.filter(|_| !ids.is_empty()) else { return Ok(None) };
    let ledger = &request.supplied.ledger;
    let is_amend = match (&ledger.path, &ledger.untracked) {
        // A clone too shallow to show what HEAD did cannot be amending a row's commit.
        (Some(path), None) => repository.change_of(&head).is_ok_and(|change| claim::closes(&change, path, &ids)),
        _ => claim::Declared::default().with_message(&head.message).row_ids().iter().any(|id| ids.contains(id)),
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
    let mut bytes = Vec::new();
    let read = if patch == Path::new("-") {
        std::io::stdin().read_to_end(&mut bytes).map(drop)
    } else {
        std::fs::read(patch).map(|all| bytes = all)
    };
    read.map_err(Error::io(format!("read {}", patch.display())))?;
    let change = change::patched(folder, excluded, &patch.to_string_lossy(), &bytes)?;
    let root = folder.canonicalize().map_err(Error::io(format!("open {}", folder.display())))?;
    let tracks = |path: &str| change.base.exists(path) || change.head.exists(path);
    let usual_ledger = Policy::load(&change.base, &change.head)?.ledger_path();
    request.supplied = Tree { root: &root, tracks: &tracks, is_patch: true }.supplied(args, &usual_ledger)?;
    ladder::judge(&change, &request)
}
