//! Redoes a merge of any number of parents, from the merge bases that git would use.

use git2::Oid;

use super::inputs::{Commit, Repository};
use super::snapshot::{Edits, Snapshot};
use super::{Change, merge};
use crate::error::{Error, Result};

/// Merge bases of merge bases are merged this many levels down. Below that, the first one stands for all.
const MAX_DEPTH: usize = 8;

/// A tree that git may not have: a stored one, or the empty one, with edits on top.
#[derive(Default)]
struct Draft {
    tree: Option<Oid>,
    edits: Edits,
}

impl Draft {
    fn of(commit: &Commit, edits: &Edits) -> Self {
        Self {
            tree: Some(commit.tree),
            edits: edits.clone(),
        }
    }
}

impl Repository {
    /// `change`, which starts at the first of `parents`, less what merging the others brings.
    pub(super) fn beyond_merging(&self, change: Change, parents: &[Commit]) -> Result<Change> {
        let past = parents.first().map(|parent| self.past_of(parent.id));
        self.remerge(Change { past, ..change }, parents, 0)
    }

    fn remerge(&self, mut change: Change, parents: &[Commit], depth: usize) -> Result<Change> {
        for (index, next) in parents.iter().enumerate().skip(1) {
            let fork = self.fork(&parents[..index], next, depth)?;
            let ours = self.between_drafts(&fork, Draft::of(&parents[0], change.base.edits()))?;
            let theirs = self.between_drafts(&fork, Draft::of(next, &Edits::new()))?;
            change = merge::beyond(&change, &ours, &theirs);
            if let Some((path, why)) = [ours, theirs].iter().flat_map(Change::take_faults).next() {
                return Err(Error::Git(format!(
                    "cannot redo the merge of {path}: {why}"
                )));
            }
        }
        Ok(change)
    }

    /// Where `next` parted from the `merged` parents. Branches that merged each other have several
    /// merge bases, which are merged in turn. Unrelated histories share the empty tree.
    fn fork(&self, merged: &[Commit], next: &Commit, depth: usize) -> Result<Draft> {
        let ids = std::iter::once(next)
            .chain(merged)
            .map(|commit| commit.id.to_string());
        let args: Vec<_> = ["merge-base", "--all"]
            .map(String::from)
            .into_iter()
            .chain(ids)
            .collect();
        let listed = self.git.text(&args).unwrap_or_default();
        let bases = listed
            .lines()
            .map(|hex| self.load(self.objects.id(hex)?))
            .collect::<Result<Vec<_>>>()?;
        match &bases[..] {
            [] if self.git.is_shallow()? => Err(Error::Git(
                "the merge base is not in this clone; run `git fetch --unshallow`".into(),
            )),
            [] => Ok(Draft::default()),
            [first, _, ..] if depth < MAX_DEPTH => {
                let unchanged = Change::new(self.snapshot(first), Edits::new());
                Ok(Draft::of(
                    first,
                    self.remerge(unchanged, &bases, depth + 1)?.base.edits(),
                ))
            }
            [first, ..] => Ok(Draft::of(first, &Edits::new())),
        }
    }

    fn between_drafts(&self, old: &Draft, new: Draft) -> Result<Change> {
        let [old_tree, new_tree] =
            [old.tree, new.tree].map(|tree| Snapshot::of_tree(self.objects.clone(), tree));
        let mut edits = self.objects.diff(old.tree, new.tree)?;
        edits.extend(
            old.edits
                .keys()
                .map(|path| (path.clone(), new_tree.entry(path))),
        );
        edits.extend(new.edits);
        Ok(Change::new(old_tree.edited(old.edits.clone()), edits))
    }
}
