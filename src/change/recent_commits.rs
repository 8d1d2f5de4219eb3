//! The commits that came before a change.

use std::sync::Arc;

use git2::Oid;
use serde::{Deserialize, Serialize};

use super::Cache;
use super::objects::Objects;

/// The commit that a change is made on top of, with its ancestors.
#[derive(Clone)]
pub struct Past {
    pub(super) objects: Arc<Objects>,
    pub(super) parent: Oid,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct PastCommit {
    pub subject: String,
    pub paths: Vec<String>,
}

impl Past {
    /// The cache called `name`, which all work trees of the repository share.
    pub fn cache(&self, name: &str) -> Cache {
        self.objects.cache(name)
    }

    /// The newest `count` commits that are no merges, newest first, as far as the clone has them.
    pub fn recent(&self, count: usize) -> Vec<PastCommit> {
        let (limit, tip) = (format!("--max-count={count}"), self.parent.to_string());
        let listed = self.objects.git.text(&[
            "rev-list",
            "--min-parents=1",
            "--max-parents=1",
            &limit,
            &tip,
            "--",
        ]);
        let ids: Vec<_> = listed
            .unwrap_or_default()
            .lines()
            .filter_map(|hex| self.objects.id(hex).ok())
            .collect();
        let cache = self.cache("commits");
        let make = |id: &Oid| postcard::to_stdvec(&self.summary(*id)?).ok();
        let results = cache.results(&ids, |id| Some(id.as_bytes().to_vec()), make);
        results
            .iter()
            .flatten()
            .filter_map(|bytes| postcard::from_bytes(bytes).ok())
            .collect()
    }

    fn summary(&self, id: Oid) -> Option<PastCommit> {
        let commit = self.objects.commit(id).ok()?;
        let trees = [
            self.objects.commit(*commit.parents.first()?).ok()?.tree,
            commit.tree,
        ];
        // A clone without trees would fetch them one by one.
        trees
            .iter()
            .all(|tree| self.objects.has(*tree))
            .then_some(())?;
        let paths = self
            .objects
            .diff_trees(Some(trees[0]), Some(trees[1]))
            .ok()?
            .into_keys()
            .collect();
        Some(PastCommit {
            subject: commit.message.lines().next().unwrap_or_default().to_owned(),
            paths,
        })
    }
}
