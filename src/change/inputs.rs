//! The changes that a git repository offers: the index, the work tree, commits and ranges.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use git2::{ObjectType, Oid};

use super::git::Git;
use super::layout::Layout;
use super::objects::{self, Objects};
use super::snapshot::{Content, Edits, Entry, Mode, Snapshot};
use super::{Change, Past, Squash, folder};
use crate::error::{Error, Result};
use crate::support::limits::LIMITS;
use crate::support::paths;

pub struct Repository {
    pub(super) git: Git,
    pub(super) objects: Arc<Objects>,
    /// The top of the work tree, or the git folder of a bare repository.
    pub root: PathBuf,
    pub(super) merge_head: PathBuf,
    index: PathBuf,
    head: Option<Oid>,
}

#[derive(Clone, Debug)]
pub struct Commit {
    pub id: Oid,
    pub message: String,
    pub(super) tree: Oid,
    pub(super) parents: Vec<Oid>,
    /// Whether a range ends here only because the clone is shallow.
    pub(super) hides_history: bool,
    /// Set where the commit is known to be a squashed pull request.
    pub squash: Option<Squash>,
}

impl Commit {
    pub fn subject(&self) -> &str {
        self.message.lines().next().unwrap_or_default()
    }

    pub fn is_merge(&self) -> bool {
        self.parents.len() > 1
    }
}

/// One line of `git diff-index --raw`.
pub(super) struct RawEdit {
    path: Vec<u8>,
    mode: Option<Mode>,
    /// All zeros if the content is only in the work tree.
    id: Oid,
    pub unmerged: bool,
}

impl RawEdit {
    /// The edit, with its content taken from git's objects.
    pub fn as_stored(&self) -> (String, Option<Entry>) {
        let entry = self.mode.map(|mode| Entry {
            mode,
            content: Content::Object(self.id),
        });
        (paths::from_bytes(&self.path).into_owned(), entry)
    }
}

impl Repository {
    pub fn open(folder: &Path) -> Result<Self> {
        let layout = Layout::from_git(folder)?;
        Self::at(Git::new(&layout.root), layout)
    }

    /// Like [`Repository::open`], but may start no git. Then one that is missing or too old shows only once it is needed.
    pub fn open_to_judge(folder: &Path) -> Result<Self> {
        match Layout::if_plain(folder) {
            Some(layout) => Self::at(Git::of_unknown_age(&layout.root), layout),
            None => Self::open(folder),
        }
    }

    fn at(git: Git, layout: Layout) -> Result<Self> {
        let objects = Objects::open(git, &layout.objects, layout.common, layout.format)?;
        Ok(Self {
            git: objects.git.clone(),
            objects: Arc::new(objects),
            root: layout.root,
            merge_head: layout.merge_head,
            index: layout.index,
            head: layout.head,
        })
    }

    pub fn git(&self) -> &Git {
        &self.git
    }

    pub(super) fn load(&self, id: Oid) -> Result<Commit> {
        let object = self.objects.commit(id)?;
        Ok(Commit {
            id,
            message: object.message,
            tree: object.tree,
            parents: object.parents,
            hides_history: false,
            squash: None,
        })
    }

    fn lookup(&self, revision: &str, kind: &str) -> Result<Oid> {
        // Hooks and CI name commits by their whole id, and to start git takes as long as to judge a small one.
        let is_spelt_out = |id: &Oid| id.to_string() == revision && self.objects.is_commit(*id);
        if kind == "commit"
            && let Some(id) = self.objects.id(revision).ok().filter(is_spelt_out)
        {
            return Ok(id);
        }

        let unknown = |_| {
            let is_shallow = self.git.is_shallow().unwrap_or(false);
            let remedy = if is_shallow {
                "the clone is shallow, so run `git fetch --unshallow`"
            } else {
                "check the name, or fetch it"
            };
            Error::Usage(format!(
                "`{revision}` names no {kind} in {}; {remedy}",
                self.root.display()
            ))
        };
        let hex = self.git.text(&[
            "rev-parse",
            "--verify",
            "--quiet",
            "--end-of-options",
            &format!("{revision}^{{{kind}}}"),
        ]);
        self.git.check_age()?;
        self.objects.id(&hex.map_err(unknown)?)
    }

    pub fn commit(&self, revision: &str) -> Result<Commit> {
        self.load(self.lookup(revision, "commit")?)
    }

    /// The commit that HEAD names, unless the branch is unborn.
    pub fn head(&self) -> Result<Option<Commit>> {
        self.head.map(|id| self.load(id)).transpose()
    }

    pub fn snapshot(&self, commit: &Commit) -> Snapshot {
        Snapshot::of_tree(self.objects.clone(), Some(commit.tree))
    }

    pub(super) fn between(&self, old: Option<Oid>, new: Option<Oid>) -> Result<Change> {
        Ok(Change::new(
            Snapshot::of_tree(self.objects.clone(), old),
            self.objects.diff(old, new)?,
        ))
    }

    pub fn two_refs(&self, base: &str, head: &str) -> Result<Change> {
        let (tree, past) = self.base_named(base, head)?;
        Ok(Change {
            past,
            ..self.between(Some(tree), Some(self.lookup(head, "tree")?))?
        })
    }

    /// The tree that `revision` names and, if it names a commit, its past. As in git, `A...B` names a merge base.
    /// An empty side is `head`.
    fn base_named(&self, revision: &str, head: &str) -> Result<(Oid, Option<Past>)> {
        // After a colon come a path or a message, which may hold dots of their own.
        let sides = revision.split_once("...");
        let commit = match sides.filter(|(left, _)| !left.contains(':')) {
            Some(sides) => {
                let [left, right] =
                    <[_; 2]>::from(sides).map(|side| if side.is_empty() { head } else { side });
                Ok(self.merge_base(left, right)?)
            }
            None => self.commit(revision),
        };
        match commit {
            Ok(commit) => Ok((commit.tree, Some(self.past_of(commit.id)))),
            Err(_) => Ok((self.lookup(revision, "tree")?, None)),
        }
    }

    fn merge_base(&self, left: &str, right: &str) -> Result<Commit> {
        let ids = [self.lookup(left, "commit")?, self.lookup(right, "commit")?];
        let [left_id, right_id] = ids.map(|id| id.to_string());
        match self.git.text(&["merge-base", &left_id, &right_id]) {
            Ok(hex) => self.load(self.objects.id(&hex)?),
            Err(_) if self.git.is_shallow()? => Err(Error::Usage(format!(
                "the merge base of `{left}` and `{right}` is not in this clone; run `git fetch --unshallow`"
            ))),
            Err(_) => Err(Error::Usage(format!(
                "`{left}` and `{right}` have no commit in common"
            ))),
        }
    }

    /// Has what is parsed for one commit kept for the next.
    pub fn expect_a_range(&self) {
        self.objects.expect_a_range();
    }

    /// Leaves what a range has kept for the system to free at exit, which it does far more quickly.
    pub fn leak_files(&self) {
        self.objects.versions.leak();
    }

    pub fn past_of(&self, parent: Oid) -> Past {
        Past {
            objects: self.objects.clone(),
            parent,
        }
    }

    /// The files of the work tree, of which `head` is the commit unless the branch is unborn.
    pub fn work_files(&self, head: Option<&Commit>) -> Result<Snapshot> {
        Ok(self.work_tree_over(head.map(|commit| commit.tree))?.head)
    }

    /// The parents as the commit records them, so that a shallow boundary is never taken for a root.
    fn parents(&self, commit: &Commit) -> Result<Vec<Commit>> {
        let load = |id: &Oid| match self.objects.has(*id) && !commit.hides_history {
            true => self.load(*id),
            false => Err(Error::Git(format!(
                "the parent of {:.12} is not in this clone; run `git fetch --deepen=1` or `git fetch --unshallow`",
                commit.id.to_string()
            ))),
        };
        commit.parents.iter().map(load).collect()
    }

    /// What `commit` did. For a merge, only what it did beyond merging its parents.
    pub fn change_of(&self, commit: &Commit) -> Result<Change> {
        self.change_since(commit, commit)
    }

    /// Everything from just before `first` up to `last`.
    pub fn change_since(&self, first: &Commit, last: &Commit) -> Result<Change> {
        let parents = self.parents(first)?;
        self.beyond_merging(
            self.between(parents.first().map(|parent| parent.tree), Some(last.tree))?,
            &parents,
        )
    }

    /// HEAD against the index. In the middle of a merge, only what goes beyond merging.
    pub fn staged(&self) -> Result<Change> {
        let merging = std::fs::read_to_string(&self.merge_head).unwrap_or_default();
        // A line may name an annotated tag, which git has to peel.
        let others = merging.lines().map(|hex| self.commit(hex));
        self.index_over(
            &self
                .head()?
                .map(Ok)
                .into_iter()
                .chain(others)
                .collect::<Result<Vec<_>>>()?,
        )
    }

    /// The index as an amendment of `head`: against that commit's parents.
    pub fn amending(&self, head: &Commit) -> Result<Change> {
        self.index_over(&self.parents(head)?)
    }

    fn index_over(&self, parents: &[Commit]) -> Result<Change> {
        let tree = parents.first().map(|parent| parent.tree);
        let mut edits = Edits::new();
        for raw in self.diff_index(&["--cached", "--ita-invisible-in-index"], tree)? {
            let (path, entry) = raw.as_stored();
            if raw.unmerged {
                return Err(Error::Usage(format!(
                    "{path} has unresolved conflicts; resolve and stage it first"
                )));
            }
            edits.insert(path, entry);
        }
        self.beyond_merging(
            Change::new(Snapshot::of_tree(self.objects.clone(), tree), edits),
            parents,
        )
    }

    pub(super) fn diff_index(&self, options: &[&str], tree: Option<Oid>) -> Result<Vec<RawEdit>> {
        let tree = tree
            .map_or_else(|| self.objects.hash(ObjectType::Tree, b""), Ok)?
            .to_string();
        let fixed = [
            "diff-index",
            "--raw",
            "-z",
            "--no-renames",
            "--no-abbrev",
            "--ignore-submodules=dirty",
        ];
        let output = self.git.run(&[&fixed, options, &[&tree, "--"]].concat())?;
        let fields: Vec<_> = output.split(|byte| *byte == 0).collect();
        let parse = |[meta, path]: &[&[u8]; 2]| match String::from_utf8_lossy(meta)
            .split(' ')
            .collect::<Vec<_>>()[..]
        {
            [_, mode, _, id, status] => Ok(RawEdit {
                path: path.to_vec(),
                mode: objects::mode(mode.as_bytes()),
                id: self.objects.id(id)?,
                unmerged: status == "U",
            }),
            _ => Err(Error::Git(
                "git diff-index gave a line that is not a raw diff".into(),
            )),
        };
        fields.as_chunks::<2>().0.iter().map(parse).collect()
    }

    /// `base` against the work tree, with the untracked files that git does not ignore.
    pub fn work_tree(&self, base: &str) -> Result<Change> {
        let (tree, past) = self.base_named(base, "HEAD")?;
        Ok(Change {
            past,
            ..self.work_tree_over(Some(tree))?
        })
    }

    /// The files that git neither tracks nor ignores, as the file system names them.
    pub(super) fn untracked_bytes(&self) -> Result<Vec<Vec<u8>>> {
        let listed = self.ls_files(&["--others", "--exclude-standard"])?;
        Ok(listed
            .split(|byte| *byte == 0)
            .filter(|path| !path.is_empty())
            .map(<[u8]>::to_vec)
            .collect())
    }

    /// HEAD, or nothing if the branch is unborn, against the work tree.
    pub fn uncommitted(&self) -> Result<Change> {
        self.work_tree_over(self.head()?.map(|commit| commit.tree))
    }

    pub(super) fn work_tree_over(&self, tree: Option<Oid>) -> Result<Change> {
        let base = Snapshot::of_tree(self.objects.clone(), tree);
        let edits = self.work_edits(tree, &base)?;
        Ok(Change::new(base, edits))
    }

    /// The files of the work tree that may differ from `tree`, of which `base` is the snapshot.
    /// Among them is each that the index has otherwise than `tree`.
    pub(super) fn work_edits(&self, tree: Option<Oid>, base: &Snapshot) -> Result<Edits> {
        let (changed, untracked) =
            rayon::join(|| self.diff_index(&[], tree), || self.untracked_bytes());
        let mut edits = Edits::new();
        let mut on_disk = Vec::new();
        for raw in changed? {
            if raw.unmerged || (raw.mode.is_some() && raw.id.is_zero()) {
                on_disk.push((raw.path, raw.mode));
            } else {
                edits.extend([raw.as_stored()]);
            }
        }
        on_disk.extend(untracked?.into_iter().map(|path| (path, None)));
        for (path, mode) in on_disk {
            let name = paths::from_bytes(path.strip_suffix(b"/").unwrap_or(&path)).into_owned();
            let entry =
                self.work_file(base, &name, self.root.join(folder::os_path(&path)), mode)?;
            edits.insert(name, entry);
        }
        Ok(edits)
    }

    /// A file of the work tree as git would stage it.
    fn work_file(
        &self,
        base: &Snapshot,
        name: &str,
        path: PathBuf,
        mode: Option<Mode>,
    ) -> Result<Option<Entry>> {
        let mut entry = match folder::entry(path.clone()) {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok(None),
            other => other.map_err(Error::io(format!("read {name}")))?,
        };
        if entry.mode == Mode::Folder {
            return Ok(Some(Entry::in_memory(
                Mode::Submodule,
                b"Subproject commit in the work tree\n",
            )));
        }
        // Git knows whether this file system's mode bits can be trusted.
        entry.mode = mode
            .filter(|_| entry.mode != Mode::Link)
            .unwrap_or(entry.mode);
        let is_small = |size: usize| size <= LIMITS.text_bytes;
        let stored = match base.size(name) {
            _ if entry.mode == Mode::Link => None,
            Some(size) => is_small(size).then(|| base.bytes(name)).flatten(),
            // A file that is new, or was moved here, may have its line ends rewritten too.
            None => folder::starts_as_crlf_text(&path).then(Default::default),
        };
        let Some(stored) = stored else {
            return Ok(Some(entry));
        };
        let read = || {
            if is_small(path.metadata()?.len() as usize) {
                std::fs::read(&path)
            } else {
                Ok(Vec::new())
            }
        };
        let bytes = read().map_err(Error::io(format!("read {name}")))?;
        let has_crlf = |bytes: &[u8]| bytes.windows(2).any(|pair| pair == b"\r\n");
        if has_crlf(&bytes) && !has_crlf(&stored) || stored.starts_with(b"version https://git-lfs")
        {
            // Whether `core.autocrlf`, an attribute or a filter rewrites the file is for git to say.
            let staged = self.objects.id(&self.git.text(&[
                "hash-object".as_ref(),
                "--".as_ref(),
                path.as_os_str(),
            ])?)?;
            let is_cr_of_crlf = |at: usize| bytes[at..].starts_with(b"\r\n");
            let with_lf: Vec<u8> = (0..bytes.len())
                .filter(|at| !is_cr_of_crlf(*at))
                .map(|at| bytes[at])
                .collect();
            for candidate in [&*stored, &with_lf] {
                if self.objects.hash(ObjectType::Blob, candidate)? == staged {
                    return Ok(Some(Entry::in_memory(entry.mode, candidate)));
                }
            }
        }
        Ok(Some(entry))
    }

    /// The tracked files whose edits are not staged. Git looks at every file of the work tree for this.
    pub fn unstaged(&self) -> Result<Vec<String>> {
        let listed = self.ls_files(&["--modified"])?;
        let names = listed
            .split(|byte| *byte == 0)
            .filter(|name| !name.is_empty());
        Ok(names
            .map(|name| paths::from_bytes(name).into_owned())
            .collect())
    }

    /// The size of the index in bytes, which grows with the number of tracked files.
    pub fn index_size(&self) -> u64 {
        self.index.metadata().map_or(0, |meta| meta.len())
    }

    /// Whether the index has `path`.
    pub fn tracks(&self, path: &str) -> Result<bool> {
        Ok(!self
            .ls_files(&["--", &format!(":(literal){path}")])?
            .is_empty())
    }

    /// Git writes tree objects when it expands a sparse index. `--sparse` stops that, from git 2.35 on.
    fn ls_files(&self, args: &[&str]) -> Result<Vec<u8>> {
        let run = |options: &[&str]| self.git.run(&[&["ls-files", "-z"], options, args].concat());
        run(&["--sparse"]).or_else(|_| run(&[]))
    }
}
