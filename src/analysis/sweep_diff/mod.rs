//! Reads a change as a sweep: finds each row's matched expressions in base, what replaced them in
//! head, and every edit that is neither one of those nor the footprint of the row's verb.
//!
//! `scope`, `rewrite`, `redetect`, `consistency` and `roundtrip` all need this, so it is done once.
//!
//! | Step | Files |
//! |---|---|
//! | Find the hits, and the matches on evidence lines | `detector`, `command`, `structural`, `matches` |
//! | Widen each match to its expression | `site` |
//! | Line up the tokens, with those expressions as holes | `compare`, `extent`, `align`, `anchors`, `layout` |
//! | Judge what fills each hole | `inside`, `literal`, `expression`, `parts`, `shared` |
//! | Make a stated rewrite, to compare head with | `rewrite`, `doubts` |
//! | Allow each verb its footprint | `verbs`, `imports`, `prologue`, `rename`, `leftovers`, `moves`, `module_names`, `removal`, `wrap`, `definitions`, `copies`, `translator` |

mod align;
pub mod apply;
mod command;
mod compare;
mod copies;
mod definitions;
mod detector;
mod doubts;
mod expression;
mod extent;
mod file;
mod imports;
mod inside;
mod layout;
mod leftovers;
mod literal;
mod matcher;
mod matches;
mod module_names;
mod moves;
mod parts;
mod prologue;
mod removal;
mod rename;
mod rewrite;
mod shared;
mod site;
mod structural;
mod token_diff;
mod translator;
mod verbs;
mod wrap;

use std::collections::BTreeMap;
use std::sync::Arc;

use definitions::Definitions;
pub use detector::{Detection, Hit};
pub use doubts::OTHER_VALUE;
pub use expression::ARGUMENTS;
pub use file::FileSweep;
use file::Pair;
pub use inside::unchanged;
use rayon::iter::Either;
use rayon::prelude::*;

use crate::analysis::tooling::baselines;
use crate::change::{Change, FileChange, Mode};
use crate::claim::row::path_and_lines;
use crate::claim::{Claim, ProofClass, Row};
use crate::finding::Finding;
use crate::policy::vocabulary::Footprint;
use crate::policy::{PathClass, Policy};
use crate::syntax::{Source, Span};

/// One matched expression and what replaced it.
#[derive(Clone, Debug)]
pub struct Swap {
    /// The index of its row in [`Claim::rows`].
    pub row: usize,
    pub base: Arc<Source>,
    pub head: Arc<Source>,
    pub old: Span,
    pub new: Span,
    /// Whether `old` is a literal value: a whole one with its quotes, a CSS value, text between
    /// tags, or the matched part of a longer string. Then `new` is the like in head.
    pub is_literal: bool,
    pub kind: SwapKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SwapKind {
    Literal,
    /// A name, call or element, with both sides spelt without their arguments.
    Code {
        before: String,
        after: String,
        is_call: bool,
    },
    /// The same tokens, spaced another way.
    Respaced,
    /// Something that follows a definition or a module to its new place, or is in a comment.
    Moved,
}

#[derive(Default)]
pub struct Sweep {
    /// One for each row of the claim.
    pub detections: Vec<Detection>,
    /// The changed text files that some row has in scope, by [`FileChange::path`].
    pub files: BTreeMap<String, FileSweep>,
    pub swaps: Vec<Swap>,
    /// What `scope` has to say that takes more than one file to see.
    pub findings: Vec<Finding>,
    /// The files in scope that are over a limit on parsing, and so were left out.
    pub unparsed: Vec<Arc<Source>>,
    /// The files that it needed and could not read, with the reasons.
    pub unread: Vec<(String, String)>,
}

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
            file.is_renamed() && file.old.as_deref().and_then(|old| row.moved(old)).as_deref() == Some(file.path())
        };
        let covers = |row: &Row| {
            file.paths().all(|path| row.scope.matches(path))
                || (is_moved_by(row) && file.paths().any(|path| row.scope.matches(path)))
        };
        self.claim.rows.iter().enumerate().filter(|(_, row)| covers(row)).map(|(index, _)| index).collect()
    }

    /// Whether `file` is the new test that an FN row names as its witness.
    pub fn is_witness(&self, file: &FileChange) -> bool {
        let names_it = |row: &Row| {
            row.terms
                .text("witness")
                .is_some_and(|witness| path_and_lines(witness.split("::").next().unwrap_or(witness)).0 == file.path())
        };
        file.old.is_none()
            && self.claim.rows.iter().any(|row| row.proof_class == ProofClass::Functional && names_it(row))
    }

    /// Whether `file` is the lock file of a row that bumps a dependency.
    pub fn is_bumped_lock(&self, file: &FileChange) -> bool {
        let bumps = |row: &Row| row.footprint == Footprint::Bump && row.scope.matches(file.path());
        self.claim.rows.iter().any(bumps) && self.policy.is(PathClass::Lockfile, file.path())
    }

    /// Whether `file` holds no code to compare: it is judged as a whole or not at all.
    fn is_beside_the_sweep(&self, file: &FileChange) -> bool {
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

impl Sweep {
    pub fn new(change: &Change, claim: &Claim, policy: &Policy) -> Self {
        let inputs = Inputs { change, claim, policy, detections: &[] };
        // Libgit2 reads one object at a time, so reading goes with parsing and not with the quick detectors.
        let (unparsed, mut pairs): (Vec<_>, Vec<_>) = change
            .files
            .par_iter()
            .with_max_len(1)
            .filter_map(|file| Pair::new(&inputs, file))
            .partition_map(Either::from);
        let detections: Vec<_> = claim.rows.iter().map(|row| Detection::new(&inputs, row)).collect();
        let inputs = Inputs { detections: &detections, ..inputs };
        pairs.par_iter_mut().for_each(|pair| pair.find_matches(&inputs));
        let definitions = Definitions::new(&inputs, &pairs);
        let (judged, swaps): (Vec<_>, Vec<_>) =
            pairs.par_iter().with_max_len(1).map(|pair| moves::judge_file(&inputs, &definitions, pair)).unzip();
        let swaps: Vec<_> = swaps.into_iter().flatten().collect();
        let mut findings = copies::judge(&inputs, &definitions, &pairs, &swaps);
        findings.extend(shared::judge(&inputs, &swaps));
        findings.extend(verbs::judge(&inputs, &definitions, &swaps));
        findings.extend(
            claim.rows.iter().zip(&detections).flat_map(|(row, detection)| leftovers::find(&inputs, row, detection)),
        );
        findings.extend(claim.rows.iter().zip(&detections).flat_map(|(row, found)| moves::judge(&inputs, row, found)));
        let files = pairs.iter().map(|pair| pair.file.path().to_owned()).zip(judged).collect();
        Self { detections, files, swaps, findings, unparsed, unread: change.take_faults() }
    }
}
