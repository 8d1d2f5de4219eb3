//! Which commits of HEAD's history claim which rows.

use std::collections::{BTreeMap, BTreeSet};

use crate::change::{Change, Repository};
use crate::claim::row::evidence_of;
use crate::claim::{self, Declared, Record};
use crate::error::Result;

/// What `git revert` writes before the id.
const REVERTS: &str = "This reverts commit ";
const SHORTEST_ID: usize = 7;

#[derive(Default)]
pub(super) struct History {
    /// The commits that claim each row, oldest first, reverted or not.
    pub claims: BTreeMap<String, Vec<String>>,
    /// Ids as revert messages give them, whole or cut short.
    reverted: BTreeSet<String>,
}

impl History {
    /// The claims that commit messages make.
    pub fn read(repository: &Repository) -> Result<Self> {
        let mut history = Self::default();
        // Newest first, so a revert that was itself reverted is known to be void when it is met.
        for commit in repository.mentioning(&["align/", "gate-row", REVERTS])? {
            let id = commit.id.to_string();
            if !history.is_reverted(&id) {
                let hex = |rest: &str| rest.chars().take_while(char::is_ascii_hexdigit).collect();
                history
                    .reverted
                    .extend(commit.message.split(REVERTS).skip(1).map(hex));
            }
            for row in
                BTreeSet::from_iter(Declared::default().with_message(&commit.message).row_ids())
            {
                history.claims.entry(row).or_default().insert(0, id.clone());
            }
        }
        Ok(history)
    }

    fn is_reverted(&self, id: &str) -> bool {
        (SHORTEST_ID..=id.len()).any(|length| self.reverted.contains(&id[..length]))
    }

    /// The commits that claim a row, and were not reverted.
    pub fn standing(&self, row: &str) -> Vec<String> {
        self.claims
            .get(row)
            .into_iter()
            .flatten()
            .filter(|id| !self.is_reverted(id))
            .cloned()
            .collect()
    }

    fn add(&mut self, row: &Record, id: String) {
        let claims = self.claims.entry(row.id.clone()).or_default();
        claims.extend((!claims.contains(&id)).then_some(id));
    }

    /// Adds the commit that a row's own `commit` names. False if HEAD does not descend from it.
    pub fn add_named(&mut self, repository: &Repository, row: &Record) -> bool {
        let commit = repository
            .commit(&row.word("commit"))
            .ok()
            .filter(|commit| repository.contains(commit));
        commit
            .map(|commit| self.add(row, commit.id.to_string()))
            .is_some()
    }

    /// Adds, for each of `rows`, the last commit that closed it in the ledger at `path` and edited its evidence.
    pub fn add_closings(
        &mut self,
        repository: &Repository,
        path: &str,
        mut rows: Vec<&Record>,
    ) -> Result<()> {
        let commits = if rows.is_empty() {
            Vec::new()
        } else {
            repository.touching(path, None)?
        };
        // A shallow clone's oldest commit has no change to show.
        let mut changes = commits
            .iter()
            .filter_map(|commit| Some((commit, repository.change_of(commit).ok()?)));
        while !rows.is_empty()
            && let Some((commit, change)) = changes.next()
        {
            for row in rows.extract_if(.., |row| sweeps(&change, path, row)) {
                self.add(row, commit.id.to_string());
            }
        }
        Ok(())
    }
}

fn sweeps(change: &Change, ledger: &str, row: &Record) -> bool {
    let is_edited = |path: &str| change.base.exists(path) && change.file(path).is_some();
    evidence_of(row)
        .unwrap_or_default()
        .iter()
        .any(|site| is_edited(&site.path))
        && claim::closes(change, ledger, std::slice::from_ref(&row.id))
}
