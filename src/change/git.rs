//! The one place that runs `git`.
//!
//! Git answers what libgit2 gets wrong or cannot open: refs in a reftable, split and sparse
//! indexes, intent-to-add entries and `safe.directory`. Only plumbing is run, so a user's diff
//! settings change nothing.

use std::ffi::OsStr;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use crate::error::{Error, Result};

/// The variables that tie a process to one repository, as `git rev-parse --local-env-vars` lists them.
pub const REPOSITORY_VARIABLES: [&str; 15] = [
    "GIT_ALTERNATE_OBJECT_DIRECTORIES",
    "GIT_CONFIG",
    "GIT_CONFIG_PARAMETERS",
    "GIT_CONFIG_COUNT",
    "GIT_OBJECT_DIRECTORY",
    "GIT_DIR",
    "GIT_WORK_TREE",
    "GIT_IMPLICIT_WORK_TREE",
    "GIT_GRAFT_FILE",
    "GIT_INDEX_FILE",
    "GIT_NO_REPLACE_OBJECTS",
    "GIT_REPLACE_REF_BASE",
    "GIT_PREFIX",
    "GIT_SHALLOW_FILE",
    "GIT_COMMON_DIR",
];

/// Git, run in one folder. It inherits a hook's `GIT_DIR` and `GIT_INDEX_FILE`.
#[derive(Clone, Debug)]
pub struct Git(pub PathBuf);

impl Git {
    pub fn run(&self, args: &[impl AsRef<OsStr>]) -> Result<Vec<u8>> {
        self.feed(args, None)
    }

    /// The output as text, without its final newline.
    pub fn text(&self, args: &[impl AsRef<OsStr>]) -> Result<String> {
        Ok(String::from_utf8_lossy(&self.run(args)?).trim_end().to_owned())
    }

    pub fn feed(&self, args: &[impl AsRef<OsStr>], input: Option<&[u8]>) -> Result<Vec<u8>> {
        let mut command = Command::new("git");
        command.arg("-C").arg(&self.0).args(args);
        // Objects are read as stored, so git must not substitute others either.
        command.env("GIT_OPTIONAL_LOCKS", "0").env("GIT_NO_REPLACE_OBJECTS", "1");
        command.stdin(if input.is_some() { Stdio::piped() } else { Stdio::null() });
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().map_err(Error::io("run git"))?;
        let output = std::thread::scope(|scope| {
            if let Some((mut pipe, input)) = child.stdin.take().zip(input) {
                // If git stops reading, its exit status says why.
                scope.spawn(move || pipe.write_all(input));
            }
            child.wait_with_output().map_err(Error::io("run git"))
        })?;
        if output.status.success() {
            return Ok(output.stdout);
        }
        let name = args.first().map(|name| name.as_ref().to_string_lossy()).unwrap_or_default();
        let said = String::from_utf8_lossy(&output.stderr);
        Err(Error::Git(format!(
            "git {name} failed in {}: {}",
            self.0.display(),
            said.trim().trim_start_matches("fatal: ")
        )))
    }
}
