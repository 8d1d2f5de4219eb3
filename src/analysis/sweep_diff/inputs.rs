//! What every step of a sweep reads, and which files are a row's business.

use super::detection::Detection;
use crate::analysis::tooling::baselines;
use crate::change::{Change, FileChange, Mode};
use crate::claim::row::path_and_lines;
use crate::claim::{Claim, ProofClass, Row};
use crate::policy::vocabulary::Footprint;
use crate::policy::{PathClass, Policy};

/// What every step reads.
pub struct Inputs<'a> {
    pub change: &'a Change,
    pub claim: &'a Claim,
    pub policy: &'a Policy,
    /// Empty while the detectors run.
    pub detections: &'a [Detection],
}

impl Inputs<'_> {
    /// The rows that have `file` in scope. A file that a row moves is in scope at its destination.
    pub fn rows_over(&self, file: &FileChange) -> Vec<usize> {
        let is_moved_by = |row: &Row| {
            file.is_renamed()
                && file
                    .old
                    .as_deref()
                    .and_then(|old| row.moved(old))
                    .as_deref()
                    == Some(file.path())
        };
        let covers = |row: &Row| {
            file.paths().all(|path| row.scope.matches(path))
                || (is_moved_by(row) && file.paths().any(|path| row.scope.matches(path)))
        };
        self.claim
            .rows
            .iter()
            .enumerate()
            .filter(|(_, row)| covers(row))
            .map(|(index, _)| index)
            .collect()
    }

    /// Whether `file` is the new test that an FN row names as its witness.
    pub fn is_witness(&self, file: &FileChange) -> bool {
        let names_it = |row: &Row| {
            row.terms.text("witness").is_some_and(|witness| {
                path_and_lines(witness.split("::").next().unwrap_or(witness)).0 == file.path()
            })
        };
        file.old.is_none()
            && self
                .claim
                .rows
                .iter()
                .any(|row| row.proof_class == ProofClass::Functional && names_it(row))
    }

    /// Whether `file` is the lock file of a row that bumps a dependency.
    pub fn is_bumped_lock(&self, file: &FileChange) -> bool {
        let bumps = |row: &Row| row.footprint == Footprint::Bump && row.scope.matches(file.path());
        self.claim.rows.iter().any(bumps) && self.policy.is(PathClass::Lockfile, file.path())
    }

    /// Whether `file` holds no code to compare: it is judged as a whole or not at all.
    pub(super) fn is_beside_the_sweep(&self, file: &FileChange) -> bool {
        let is_special = |mode| matches!(mode, Some(Mode::Link | Mode::Submodule));
        file.paths().any(|path| {
            self.claim.is_bookkeeping(path)
                || baselines::is_baseline(path)
                || is_special(self.change.head.mode(path))
                || is_special(self.change.base.mode(path))
        }) || self.is_witness(file)
            || self.is_bumped_lock(file)
    }
}
