//! What the tests of hooks and of the Action share. Their policy locks `legal/`, so an edit there blocks.

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use crate::common::{Repo, Run};

pub const TERMS: &str = "legal/terms.txt";
pub const WAIVER: &str = "Gate-Waive: lock-paths: counsel agreed";
pub const FILES: [(&str, &str); 3] = [
    (".gate.yaml", "locked: [legal]\n"),
    (TERMS, "one\n2\n3\n4\n5\n6\n7\n8\nnine\n"),
    ("docs/notes.txt", "notes\n"),
];

impl Repo {
    /// The usual files, with no hooks.
    pub fn locked() -> Self {
        Self::new(&FILES)
    }

    /// The usual files, with the hooks installed.
    pub fn hooked() -> Self {
        Self::locked().installed()
    }

    #[track_caller]
    pub fn installed(self) -> Self {
        self.gate(&["install"]).assert_passes();
        self
    }

    /// A clone over the real protocol, which unlike a plain path honours depths and filters.
    pub fn cloned(&self, options: &[&str]) -> Self {
        let clone = Self::folder();
        self.git(&["config", "uploadpack.allowFilter", "true"]);
        clone.git(&[&["clone", "-q"], options, &[&self.url(), "."]].concat());
        clone
    }

    pub fn url(&self) -> String {
        format!("file://{}", self.path().display())
    }

    /// Runs git, which may fail.
    pub fn attempt(&self, args: &[&str]) -> Run {
        Run::of(self.command("git").args(args))
    }

    /// `git commit -a`, with hooks.
    pub fn attempt_commit(&self, paragraphs: &[&str]) -> Run {
        let messages = paragraphs.iter().flat_map(|paragraph| ["-m", paragraph]);
        self.attempt(
            &["commit", "-qa"]
                .into_iter()
                .chain(messages)
                .collect::<Vec<_>>(),
        )
    }

    /// Writes a file and commits everything, past the hooks.
    #[track_caller]
    pub fn record(&self, path: &str, text: &str, message: &str) {
        self.write(path, text);
        self.git(&["add", "-A"]);
        self.git(&["commit", "-qn", "-m", message]);
    }

    /// Edits the locked file and commits, past the hooks.
    #[track_caller]
    pub fn record_edit(&self, from: &str, to: &str) {
        self.edit(TERMS, from, to);
        self.git(&["commit", "-qan", "-m", "Edit the terms"]);
    }

    pub fn script(&self, path: &str, text: &str) {
        self.write(path, text);
        fs::set_permissions(self.path().join(path), fs::Permissions::from_mode(0o755)).unwrap();
    }

    #[track_caller]
    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path().join(path)).unwrap()
    }

    /// Every file in the folder, those under `.git` too.
    pub fn contents(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        fn files(path: &Path) -> Vec<(PathBuf, Vec<u8>)> {
            match fs::read_dir(path) {
                Ok(entries) => entries
                    .flat_map(|entry| files(&entry.unwrap().path()))
                    .collect(),
                Err(_) => vec![(path.to_owned(), fs::read(path).unwrap_or_default())],
            }
        }
        files(self.path()).into_iter().collect()
    }
}

impl Run {
    pub fn output(&self) -> String {
        format!("{}{}", self.stdout, self.stderr)
    }

    #[track_caller]
    pub fn assert_passes(&self) -> &Self {
        assert_eq!(self.code, 0, "{self:#?}");
        self
    }

    #[track_caller]
    pub fn assert_quiet(&self) {
        assert_eq!((self.code, self.output().as_str()), (0, ""));
    }

    #[track_caller]
    pub fn assert_says(&self, text: &str) -> &Self {
        assert!(
            self.output().contains(text),
            "`{text}` is not in:\n{}",
            self.output()
        );
        self
    }

    /// Git was stopped, with exactly one report, which names `path` as locked.
    #[track_caller]
    pub fn assert_blocks(&self, path: &str) -> &Self {
        assert_ne!(self.code, 0, "{self:#?}");
        assert_eq!(
            self.output().matches("verdict FAIL").count(),
            1,
            "{}",
            self.output()
        );
        self.assert_says(&format!("{path} is locked"))
    }
}
