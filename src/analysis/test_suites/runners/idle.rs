//! Tests that stay as they are, and that a change of their manifest keeps from running.

use super::{Runners, cargo, engines};
use crate::support::paths;

pub struct IdleTests {
    /// One of the files that hold them.
    pub path: String,
    /// Why they do not run, as a clause.
    pub cause: String,
    pub exception: Exception,
}

/// What would make them run after all.
pub enum Exception {
    None,
    /// A command that has one of these words.
    Command(Vec<String>),
    /// Something that the manifests do not show.
    Unknown,
}

impl Runners<'_> {
    /// The tests that ran under `base`, and do not under this side's version of the manifest at `path`.
    pub fn idle_under(&self, base: &Self, path: &str) -> Vec<IdleTests> {
        let (old, new) = (base.snapshot, self.snapshot);
        match paths::file_name(path) {
            "Cargo.toml" => cargo::idle(old, new, paths::parent(path)),
            "pom.xml" | "build.gradle" | "build.gradle.kts" => engines::idle(old, new, path),
            _ => Vec::new(),
        }
    }
}
