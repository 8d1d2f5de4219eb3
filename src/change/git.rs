//! The one place that runs `git`.
//!
//! Git answers what libgit2 gets wrong or cannot open: refs in a reftable, split and sparse
//! indexes, intent-to-add entries and `safe.directory`. Only plumbing is run, so a user's diff
//! settings change nothing.

use std::ffi::OsStr;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, OnceLock};

use tempfile::TempDir;

use crate::error::{Error, Result};
use crate::support::disk_paths::DiskPath;

/// The first git whose `rev-parse` takes `--end-of-options`, without which a revision could pass for an option.
const OLDEST: (u32, u32) = (2, 30);

/// Git, run in one folder. It inherits a hook's `GIT_DIR` and `GIT_INDEX_FILE`.
#[derive(Clone, Debug)]
pub struct Git {
    folder: PathBuf,
    /// An object folder that stands in front of the repository's own.
    scratch: Option<Arc<TempDir>>,
    /// Where git's age was not known at the start: once it is, why git cannot be used.
    age: Option<Arc<OnceLock<Option<String>>>>,
}

impl Git {
    pub fn new(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
            scratch: None,
            age: None,
        }
    }

    /// Git whose version is checked while its first command runs.
    pub(super) fn of_unknown_age(folder: &Path) -> Self {
        Self {
            age: Some(Arc::default()),
            ..Self::new(folder)
        }
    }

    /// An error if git is missing or too old. It is asked only once.
    pub(super) fn check_age(&self) -> Result<()> {
        let ask = || Self::new(&self.folder).check_version().err();
        let age = self.age.as_ref();
        let fault = age.and_then(|it| it.get_or_init(|| Some(ask()?.to_string())).clone());
        fault.map_or(Ok(()), |why| Err(Error::Git(why)))
    }

    /// Git that reads `objects`, and puts whatever it fetches on demand in a temporary folder.
    pub(super) fn with_scratch(self, objects: &Path) -> Result<Self> {
        let create = || {
            let scratch = tempfile::Builder::new().prefix("gate-objects-").tempdir()?;
            ["info", "pack"]
                .iter()
                .try_for_each(|name| std::fs::create_dir(scratch.path().join(name)))?;
            let line = [objects.real_path()?.as_os_str().as_encoded_bytes(), b"\n"].concat();
            std::fs::write(scratch.path().join("info/alternates"), line).map(|()| scratch)
        };
        Ok(Self {
            scratch: Some(Arc::new(
                create().map_err(Error::io("create a temporary object folder"))?,
            )),
            ..self
        })
    }

    /// Git whose new objects go into the repository, and so outlast this run.
    pub fn for_writing(&self) -> Self {
        Self::new(&self.folder)
    }

    pub(super) fn scratch(&self) -> Option<&Path> {
        self.scratch.as_deref().map(TempDir::path)
    }

    /// An error if git is too old. It costs a process, so it is for when something else suggests that.
    pub(super) fn check_version(&self) -> Result<()> {
        let said = self.text(&["version"])?;
        let version = said.trim_start_matches("git version ");
        let mut numbers = version.split('.').map_while(|part| part.parse().ok());
        match numbers.next().zip(numbers.next()) {
            Some(found) if found < OLDEST => Err(Error::Git(format!(
                "gate needs git {}.{} or later, and the git on PATH is {version}",
                OLDEST.0, OLDEST.1
            ))),
            _ => Ok(()),
        }
    }

    pub fn is_shallow(&self) -> Result<bool> {
        Ok(self.text(&["rev-parse", "--is-shallow-repository"])? == "true")
    }

    pub fn is_bare(&self) -> Result<bool> {
        Ok(self.text(&["rev-parse", "--is-bare-repository"])? == "true")
    }

    /// Where git keeps `name`, such as `hooks`, after settings and linked work trees have had their say.
    pub fn path(&self, name: &str) -> Result<PathBuf> {
        self.answered_path(&["rev-parse", "--git-path", name])
    }

    /// The git folder that linked work trees share.
    pub fn common_folder(&self) -> Result<PathBuf> {
        self.answered_path(&["rev-parse", "--git-common-dir"])
    }

    /// The other object folders that this repository borrows from.
    pub(super) fn alternates(&self) -> Result<Vec<PathBuf>> {
        let counts = self.run(&["-c", "core.quotePath=false", "count-objects", "-v"])?;
        let paths = counts
            .split(|byte| *byte == b'\n')
            .filter_map(|line| line.strip_prefix(b"alternate: "));
        Ok(paths
            .map(|path| self.folder.join(super::folder::os_path(path)))
            .collect())
    }

    fn answered_path(&self, question: &[&str]) -> Result<PathBuf> {
        let line = self.run(question)?;
        Ok(self.folder.join(super::folder::os_path(
            line.strip_suffix(b"\n").unwrap_or(&line),
        )))
    }

    pub fn run(&self, args: &[impl AsRef<OsStr>]) -> Result<Vec<u8>> {
        self.feed(args, None)
    }

    /// The output as text, without its final newline.
    pub fn text(&self, args: &[impl AsRef<OsStr>]) -> Result<String> {
        Ok(String::from_utf8_lossy(&self.run(args)?)
            .trim_end()
            .to_owned())
    }

    pub fn feed(&self, args: &[impl AsRef<OsStr>], input: Option<&[u8]>) -> Result<Vec<u8>> {
        let output = std::thread::scope(|scope| {
            if self.age.as_ref().is_some_and(|it| it.get().is_none()) {
                // Without the thread, it is asked afterwards.
                drop(std::thread::Builder::new().spawn_scoped(scope, || self.check_age()));
            }
            self.output_of(args, input)
        });
        self.check_age().and(output)
    }

    fn output_of(&self, args: &[impl AsRef<OsStr>], input: Option<&[u8]>) -> Result<Vec<u8>> {
        let mut command = Command::new("git");
        if let Some(scratch) = self.scratch() {
            command.env("GIT_OBJECT_DIRECTORY", scratch).args([
                "-c",
                "maintenance.auto=false",
                "-c",
                "gc.auto=0",
            ]);
        }
        command.arg("-C").arg(&self.folder).args(args);
        // Objects are read as stored, so git must not substitute others either.
        command
            .env("GIT_OPTIONAL_LOCKS", "0")
            .env("GIT_NO_REPLACE_OBJECTS", "1");
        command.stdin(if input.is_some() {
            Stdio::piped()
        } else {
            Stdio::null()
        });
        let mut child = command
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .map_err(Error::io("run git"))?;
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
        let name = args
            .first()
            .map(|name| name.as_ref().to_string_lossy())
            .unwrap_or_default();
        let said = crate::support::secrets::masked(&String::from_utf8_lossy(&output.stderr));
        Err(Error::Git(format!(
            "git {name} failed in {}: {}",
            self.folder.display(),
            said.trim().trim_start_matches("fatal: ")
        )))
    }
}
