//! Questions about the history of HEAD and about the work tree, for the commands that run a sweep.

use super::inputs::{Commit, Repository};
use crate::error::Result;
use crate::support::paths;

impl Repository {
    fn listed(&self, args: &[&str]) -> Result<Vec<Commit>> {
        let listed = self.git.text(&[&["rev-list"], args].concat())?;
        listed
            .lines()
            .map(|hex| self.load(self.objects.id(hex)?))
            .collect()
    }

    /// The commits that changed the file at `path`, newest first.
    pub fn touching(&self, path: &str, most: Option<usize>) -> Result<Vec<Commit>> {
        let most = most.map_or("--max-count=-1".into(), |most| {
            format!("--max-count={most}")
        });
        self.listed(&[&most, "HEAD", "--", &format!(":(literal){path}")])
    }

    /// The commits, merges aside, whose message has one of `texts` in any letter case. Each comes before its parents.
    pub fn mentioning(&self, texts: &[&str]) -> Result<Vec<Commit>> {
        let filters: Vec<_> = texts.iter().map(|text| format!("--grep={text}")).collect();
        let options = [
            "--topo-order",
            "--no-merges",
            "--regexp-ignore-case",
            "--fixed-strings",
        ];
        self.listed(
            &options
                .into_iter()
                .chain(filters.iter().map(String::as_str))
                .chain(["HEAD", "--"])
                .collect::<Vec<_>>(),
        )
    }

    /// Whether HEAD is `commit` or descends from it.
    pub fn contains(&self, commit: &Commit) -> bool {
        self.git
            .run(&[
                "merge-base",
                "--is-ancestor",
                &commit.id.to_string(),
                "HEAD",
            ])
            .is_ok()
    }

    /// The files that git neither tracks nor ignores.
    pub fn untracked(&self) -> Result<Vec<String>> {
        Ok(self
            .untracked_bytes()?
            .iter()
            .map(|path| paths::from_bytes(path).into())
            .collect())
    }
}
