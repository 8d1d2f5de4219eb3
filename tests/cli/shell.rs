//! What the tests of the manual and of compatibility share: they run lines as a person would type them.

use std::path::{Path, PathBuf};

use assert_fs::prelude::*;

use crate::common::{GATE, Repo, Run};

/// A path of this project.
pub fn own(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

#[track_caller]
pub fn text_of(path: &str) -> String {
    std::fs::read_to_string(own(path)).unwrap()
}

impl Repo {
    /// A repository whose first commit is a folder of this project.
    pub fn copy_of(folder: &str) -> Self {
        let repo = Self::folder();
        assert_fs::fixture::ChildPath::new(repo.path())
            .copy_from(own(folder), &["**"])
            .unwrap();
        repo.git(&["init", "-q", "-b", "main"]);
        repo.commit("Add the base");
        repo
    }

    /// Runs a line in a shell that has gate on its `PATH`.
    pub fn shell(&self, line: &str) -> Run {
        let path = format!(
            "{}:{}",
            Path::new(GATE).parent().unwrap().display(),
            std::env::var("PATH").unwrap()
        );
        Run::of(self.command("sh").env("PATH", path).args(["-c", line]))
    }

    /// Runs gate in a folder that is no repository, where it can judge nothing, and asserts that it
    /// got as far as trying.
    #[track_caller]
    pub fn assert_understands(&self, words: &[String]) {
        let run = Run::of(self.command(GATE).args(words));
        let is_refused = run.stderr.starts_with("error:") || run.stderr.contains("the nearest is");
        assert!(!is_refused, "gate {}\n{}", words.join(" "), run.stderr);
    }
}
