//! What every command starts from: the repository at HEAD, its policy and its ledger.

use std::path::Path;
use std::sync::Arc;

use super::store::LedgerFile;
use crate::analysis::sweep_diff::{Detection, Hit, Inputs, apply};
use crate::change::{Change, Repository, Snapshot};
use crate::claim::edit::Draft;
use crate::claim::ledger::row_id;
use crate::claim::{Claim, Declared, Ledger, LedgerChoice, Row, Supplied};
use crate::engine::{self, Report, Request};
use crate::error::{Error, Result};
use crate::execution::Setup;
use crate::finding::Finding;
use crate::policy::{Policy, rungs};
use crate::support::paths;
use crate::syntax::Source;

pub struct Workspace {
    pub(super) repository: Repository,
    /// HEAD.
    pub(super) base: Snapshot,
    pub(super) policy: Policy,
    pub(super) ledger: LedgerFile,
    /// The ledger as HEAD has it.
    pub(super) committed: Ledger,
    /// The files that the caller named, beside the ledger.
    pub(super) supplied: Supplied,
    pub(super) is_ledger_named: bool,
}

/// One row, with what its detector finds in HEAD.
pub(super) struct Job {
    pub claim: Claim,
    pub detection: Detection,
}

impl Job {
    pub fn row(&self) -> &Row {
        &self.claim.rows[0]
    }

    /// Whether a hit is on the name of a file, which a rename of what the file defines leaves alone.
    pub fn names_a_file(&self, path: &str, hit: &Hit) -> bool {
        let both = self.detection.module_names.as_ref().zip(hit.span.as_ref());
        both.is_some_and(|(names, span)| names.in_base(path, span))
    }

    /// The hits at the evidence in one file.
    pub fn hits<'a>(&'a self, path: &str) -> impl Iterator<Item = &'a Hit> {
        self.detection
            .evidence_in(path)
            .iter()
            .flat_map(|site| self.detection.hits_at(site))
    }
}

impl Workspace {
    pub fn open(repository: Repository, ledger: Option<&Path>, supplied: Supplied) -> Result<Self> {
        let unborn =
            || Error::Usage("the repository has no commit yet, and a sweep starts from one".into());
        let base = repository.snapshot(&repository.head()?.ok_or_else(unborn)?);
        let policy = Policy::load(&base, &base)?;
        let file = LedgerFile::locate(&repository.root, ledger, &policy.ledger_path());
        let usual = policy.ledger_path();
        // A clone must not choose a file outside it to be written. The user's own link may.
        let is_by_commit = usual.split('/').any(|part| part == "..")
            || std::iter::once(&*usual)
                .chain(paths::ancestors(&usual))
                .any(|path| base.exists(path));
        let is_outside = file
            .in_tree
            .as_ref()
            .is_none_or(|path| paths::is_within(path, ".git"));
        if ledger.is_none() && is_by_commit && is_outside {
            let why = format!("the ledger {usual} leads out of the tree, to {}", file.name);
            return Err(Error::Usage(format!(
                "{why}; if that is meant, name it with --ledger"
            )));
        }
        let committed = file
            .in_tree
            .as_ref()
            .and_then(|path| base.source(path))
            .map(|source| Ledger::parse(&source));
        Ok(Self {
            repository,
            base,
            policy,
            ledger: file,
            committed: committed.unwrap_or_default(),
            supplied,
            is_ledger_named: ledger.is_some(),
        })
    }

    pub fn root(&self) -> &Path {
        &self.repository.root
    }

    pub(super) fn is_ledger_committed(&self) -> bool {
        self.ledger
            .in_tree
            .as_ref()
            .is_some_and(|path| self.base.exists(path))
    }

    /// Names the uncommitted edits in the files that `was_read` picks, if there are any.
    pub(super) fn unseen_edits(&self, was_read: impl Fn(&str) -> bool) -> Result<Option<String>> {
        let edited = self.repository.work_tree("HEAD")?;
        let mut unseen = edited
            .files
            .iter()
            .map(|file| file.path())
            .filter(|path| was_read(path));
        Ok(unseen.next().map(|first| match unseen.count() {
            0 => format!("the uncommitted edits in {first}"),
            more => format!("the uncommitted edits in {first} and {more} more"),
        }))
    }

    /// Takes a file from the work tree, as if it had been committed. False if HEAD has it so already, or
    /// the work tree does not.
    pub(super) fn assume_committed(&mut self, path: &str) -> Result<bool> {
        let edited = self.repository.work_tree("HEAD")?;
        let differs = edited.file(path).is_some() && edited.head.exists(path);
        if differs {
            self.base = self.base.with_files_of(&edited.head, &[path]);
        }
        Ok(differs)
    }

    /// The id of the row that `typed` names.
    pub(super) fn id_in(&self, draft: &Draft, typed: &str) -> Result<String> {
        let id = row_id(typed.trim()).filter(|id| draft.ledger().row(id).is_some());
        id.ok_or_else(|| {
            Error::Usage(format!(
                "there is no row {typed} in {}; `gate status` lists them",
                self.ledger.name
            ))
        })
    }

    /// The row as `draft` has it, whatever HEAD says. Its command still has to come from where one may.
    pub(super) fn claim(&self, draft: &Draft, id: &str) -> Result<Claim> {
        let command = |ledger: &Ledger| {
            ledger
                .row(id)
                .and_then(|row| row.text("detector_cmd").map(str::to_owned))
        };
        let is_named = command(&self.committed) == command(draft.ledger())
            || (self.is_ledger_named && !self.is_ledger_committed());
        let untracked = Some(Arc::new(Source::new(&self.ledger.name, draft.text())));
        let ledger = LedgerChoice {
            path: Some(self.ledger.name.clone()),
            untracked,
            is_named,
            claims_all: false,
        };
        let declared = Declared {
            rows: vec![id.to_owned()],
            ..Declared::default()
        };
        let supplied = Supplied {
            ledger,
            ..self.supplied.clone()
        };
        let claim = Claim::new(
            &unchanged(&self.base),
            None,
            self.policy.ledger_path(),
            declared,
            supplied,
        );
        match claim.problems.first() {
            Some((_, problem)) => Err(Error::input(problem.place.clone(), &problem.message)),
            None if claim.rows.is_empty() => Err(Error::Usage(format!(
                "there is no row {id} in {}",
                self.ledger.name
            ))),
            None => Ok(claim),
        }
    }

    pub(super) fn job(&self, claim: Claim) -> Job {
        Job {
            detection: self.detect_in(&self.base, &claim, &claim.rows[0]),
            claim,
        }
    }

    pub(super) fn detect_in(&self, tree: &Snapshot, claim: &Claim, row: &Row) -> Detection {
        apply::detect(
            &Inputs {
                change: &unchanged(tree),
                claim,
                policy: &self.policy,
                detections: &[],
            },
            row,
        )
    }

    /// Runs `read` on the job as the sweep's own code sees it.
    pub(super) fn with_inputs<T>(&self, job: &Job, read: impl FnOnce(&Inputs<'_>) -> T) -> T {
        let detections = std::slice::from_ref(&job.detection);
        read(&Inputs {
            change: &unchanged(&self.base),
            claim: &job.claim,
            policy: &self.policy,
            detections,
        })
    }

    /// What the ladder's static rungs, or only one of them, say of `change`.
    pub(super) fn rehearse(
        &self,
        change: &Change,
        claim: &Claim,
        only: Option<&str>,
    ) -> Result<Report> {
        let only = only.map(rungs::named).transpose().map_err(Error::Usage)?;
        let (declared, supplied) = (claim.declared.clone(), claim.supplied.clone());
        let setup = Setup {
            forced: Some(false),
            ..Setup::default()
        };
        engine::judge(
            change,
            &Request {
                declared,
                supplied,
                only,
                setup,
                all: true,
                ..Request::default()
            },
        )
    }

    /// What a rung has against the row itself, before any edit.
    pub(super) fn objection(&self, claim: &Claim, check: &str) -> Result<Option<Finding>> {
        let report = self.rehearse(&unchanged(&self.base), claim, Some(check))?;
        Ok(report
            .steps
            .into_iter()
            .map(|step| step.finding)
            .find(|finding| finding.verdict.blocks()))
    }
}

fn unchanged(tree: &Snapshot) -> Change {
    Change::proposed(tree, [])
}
