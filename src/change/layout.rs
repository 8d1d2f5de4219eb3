//! Where a repository keeps its parts.
//!
//! Git has the last word, but to start it takes a fifth of the time of a usual commit. So the plain case, the top folder
//! of a repository with nothing in the environment to redirect it, can be read through libgit2.

use std::path::{Path, PathBuf};

use git2::{ErrorCode, ObjectFormat, Oid, RepositoryOpenFlags};

use super::git::Git;
use super::{folder, objects};
use crate::error::{Error, Result};
use crate::support::disk_paths::DiskPath;

pub(super) struct Layout {
    /// The top of the work tree, or the git folder of a bare repository.
    pub root: PathBuf,
    pub objects: PathBuf,
    /// The git folder that linked work trees share.
    pub common: PathBuf,
    pub merge_head: PathBuf,
    pub index: PathBuf,
    pub format: ObjectFormat,
    pub head: Option<Oid>,
}

/// How the variables start that have no say in where a repository is, after `GIT_`.
const BYSTANDERS: [&str; 12] = [
    "ASKPASS",
    "AUTHOR_",
    "COMMITTER_",
    "EDITOR",
    "EXEC_PATH",
    "INDEX_FILE",
    "LFS_",
    "PAGER",
    "PREFIX",
    "SSH",
    "SSL_",
    "TERMINAL_PROMPT",
];

/// These name other configs, which can forbid the use of a bare repository but cannot move one.
const OTHER_CONFIGS: [&str; 3] = ["CONFIG_GLOBAL", "CONFIG_NOSYSTEM", "CONFIG_SYSTEM"];

impl Layout {
    pub fn from_git(folder: &Path) -> Result<Self> {
        /// It has no effect where it stands. A git before 2.31 prints it back, as any option that it does not know.
        const AGE_PROBE: &str = "--path-format=absolute";

        let git = Git::new(folder);
        // One process answers everything. `--revs-only` drops HEAD if it is unborn, and
        // `--show-cdup` comes last because it prints no line outside a work tree.
        let ask = [
            "rev-parse",
            "--show-object-format",
            "--git-path",
            "objects",
            "--git-path",
            "MERGE_HEAD",
            "--git-path",
            "index",
            "--git-common-dir",
            "--show-cdup",
            AGE_PROBE,
            "--revs-only",
            "HEAD",
        ];
        let output = git.run(&ask)?;
        let (echoed, lines): (Vec<_>, Vec<_>) = output
            .split(|byte| *byte == b'\n')
            .partition(|line| *line == AGE_PROBE.as_bytes());
        if !echoed.is_empty() {
            git.check_version()?;
        }
        let [format, objects, merge_head, index, common, rest @ ..] = &lines[..] else {
            return Err(Error::Git("git rev-parse gave no answer".into()));
        };
        let is_id = |line: &&&[u8]| line.len() >= 40 && line.iter().all(u8::is_ascii_hexdigit);
        let absolute = |relative: &[u8]| folder.join(folder::os_path(relative));
        let up = rest
            .first()
            .filter(|line| !is_id(line))
            .copied()
            .unwrap_or_default();
        let root = absolute(up)
            .real_path()
            .map_err(Error::io(format!("open {}", folder.display())))?;
        let format = match *format {
            b"sha256" => ObjectFormat::Sha256,
            _ => ObjectFormat::Sha1,
        };
        let head = rest.iter().find(is_id);
        Ok(Self {
            root,
            objects: absolute(objects),
            common: absolute(common),
            merge_head: absolute(merge_head),
            index: absolute(index),
            format,
            head: head
                .map(|hex| objects::id(&String::from_utf8_lossy(hex), format))
                .transpose()?,
        })
    }

    /// `None` if there is any doubt that git would say the same. Like git, libgit2 refuses another user's repository,
    /// and one with an extension that it does not know.
    pub fn if_plain(folder: &Path) -> Option<Self> {
        let names = std::env::vars_os().filter_map(|(name, _)| {
            let name = name.to_str()?.to_ascii_uppercase();
            name.strip_prefix("GIT_").map(str::to_owned)
        });
        let others: Vec<_> = names
            .filter(|name| !BYSTANDERS.iter().any(|it| name.starts_with(it)))
            .collect();
        if !others.iter().all(|it| OTHER_CONFIGS.contains(&it.as_str())) {
            return None;
        }

        objects::start_libgit2();
        let root = folder.real_path().ok()?;
        let ceilings: [&str; 0] = [];
        let opened =
            git2::Repository::open_ext(root.to_str()?, RepositoryOpenFlags::NO_SEARCH, ceilings)
                .ok()?;
        let is_root = |path: &Path| path.real_path().is_ok_and(|it| it == root);
        let is_plain = match is_root(opened.path()) {
            // Git may refuse a git folder that it is run in, or find it a work tree elsewhere.
            true => others.is_empty() && lacks(&opened, &["safe.bareRepository", "core.worktree"]),
            false => opened.workdir().is_some_and(is_root),
        };
        is_plain.then_some(())?;

        let index = std::env::var_os("GIT_INDEX_FILE");
        Some(Self {
            objects: opened.commondir().join("objects"),
            common: opened.commondir().to_owned(),
            merge_head: opened.path().join("MERGE_HEAD"),
            index: index.map_or_else(|| opened.path().join("index"), |path| root.join(path)),
            format: opened.object_format(),
            head: Some(opened.refname_to_id("HEAD").ok()?),
            root,
        })
    }
}

fn lacks(repository: &git2::Repository, settings: &[&str]) -> bool {
    repository.config().is_ok_and(|config| {
        let mut values = settings.iter().map(|name| config.get_string(name));
        values.all(|value| value.is_err_and(|error| error.code() == ErrorCode::NotFound))
    })
}
