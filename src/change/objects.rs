//! Git objects, read through libgit2 straight from the object folder.
//!
//! No repository is opened: that would load the config and refuse ref formats that do not matter
//! here, and an object database alone can be shared between threads.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Once, OnceLock};

use git2::{ObjectFormat, Odb, Oid};

use super::Cache;
use super::git::Git;
use super::inventory::Inventory;
use super::recent_objects::RecentObjects;
use super::snapshot::{Content, Edits, Entry, Listing, Mode};
use crate::error::{Error, Result};
use crate::support::paths;
use crate::support::paths::child;
use crate::syntax::Versions;

const ALTERNATES: &str = "GIT_ALTERNATE_OBJECT_DIRECTORIES";

pub(super) struct Objects {
    odb: Odb<'static>,
    format: ObjectFormat,
    pub git: Git,
    folder: PathBuf,
    common_folder: PathBuf,
    /// Taken when the first cache is opened.
    inventory: OnceLock<Arc<Inventory>>,
    pub versions: Arc<Versions>,
    /// Set for a range. One change reads each object once.
    recent: OnceLock<RecentObjects>,
    /// Whether the clone left objects on its remote.
    is_partial: bool,
}

type Pairs = std::collections::BTreeMap<String, [Option<Entry>; 2]>;

pub(super) struct CommitObject {
    pub tree: Oid,
    pub parents: Vec<Oid>,
    pub message: String,
}

/// An entry of a tree object, borrowed from its bytes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct TreeEntry<'a> {
    pub name: &'a [u8],
    pub mode: Mode,
    id: &'a [u8],
}

impl TreeEntry<'_> {
    pub fn owned(&self) -> Entry {
        let id = Oid::from_bytes(self.id).expect("it is as long as the id of its tree");
        Entry {
            mode: self.mode,
            content: Content::Object(id),
        }
    }
}

/// Setting an option starts the library, which git2 leaves undone before some calls, `merge_file` among them.
pub(super) fn start_libgit2() {
    static STARTED: Once = Once::new();
    STARTED.call_once(|| {
        // Git does not hash what it reads either; zlib's checksum still catches a damaged object.
        git2::opts::strict_hash_verification(false);
        // Snapshots keep what they read again.
        git2::opts::enable_caching(false);
    });
}

impl Objects {
    pub fn open(
        git: Git,
        folder: &Path,
        common_folder: PathBuf,
        format: ObjectFormat,
    ) -> Result<Self> {
        start_libgit2();
        let packs = std::fs::read_dir(folder.join("pack"))
            .into_iter()
            .flatten()
            .flatten();
        let is_partial = packs
            .map(|pack| pack.path())
            .any(|pack| pack.extension().is_some_and(|e| e == "promisor"));
        // Git2 takes only UTF-8 paths, but follows an alternates file to any.
        let git = if is_partial || folder.to_str().is_none() {
            git.with_scratch(folder)?
        } else {
            git
        };

        // In a pre-receive hook, `folder` has only the pushed objects, and this variable names the rest.
        let borrowed = if std::env::var_os(ALTERNATES).is_some() {
            git.alternates()?
        } else {
            Vec::new()
        };
        let open = || -> std::result::Result<_, git2::Error> {
            let odb = Odb::new_ext(format)?;
            odb.add_disk_alternate(&git.scratch().unwrap_or(folder).to_string_lossy())?;
            borrowed
                .iter()
                .try_for_each(|other| odb.add_disk_alternate(&other.to_string_lossy()))?;
            Ok(odb)
        };
        let odb = open().map_err(|error| {
            Error::Git(format!(
                "cannot open {}: {}",
                folder.display(),
                error.message()
            ))
        })?;

        let (folder, inventory) = (folder.to_owned(), OnceLock::new());
        Ok(Self {
            odb,
            format,
            git,
            folder,
            common_folder,
            inventory,
            versions: Arc::default(),
            recent: OnceLock::new(),
            is_partial,
        })
    }

    /// Has what is read and parsed for one commit kept for the next.
    pub fn expect_a_range(&self) {
        self.recent.get_or_init(RecentObjects::default);
        self.versions.keep_for_a_range();
    }

    fn remembered(&self, id: Oid) -> Option<Arc<[u8]>> {
        self.recent.get()?.get(id)
    }

    /// The cache called `name`, which all work trees of the repository share.
    pub fn cache(&self, name: &str) -> Cache {
        let inventory = self.inventory.get_or_init(|| {
            let borrows = std::env::var_os(ALTERNATES).is_some()
                || self.folder.join("info/alternates").exists();
            let mut folders = if borrows {
                self.git.alternates().unwrap_or_default()
            } else {
                Vec::new()
            };
            folders.push(self.folder.clone());
            Arc::new(Inventory::take(&folders))
        });
        let can_read = |hex: &str| self.id(hex).is_ok_and(|id| self.odb.read(id).is_ok());
        Cache::open(
            self.common_folder.join("gate-cache").join(name),
            inventory.clone(),
            can_read,
        )
    }

    pub fn id(&self, hex: &str) -> Result<Oid> {
        id(hex, self.format)
    }

    pub fn hash(&self, kind: git2::ObjectType, bytes: &[u8]) -> Result<Oid> {
        Oid::hash_object_ext(kind, bytes, self.format)
            .map_err(|error| Error::Git(error.message().to_owned()))
    }

    pub fn has(&self, id: Oid) -> bool {
        self.odb.exists(id)
    }

    pub fn size(&self, id: Oid) -> Option<usize> {
        let stated = || self.odb.read_header(id).ok().map(|(size, _)| size);
        self.remembered(id).map(|it| it.len()).or_else(stated)
    }

    pub fn is_commit(&self, id: Oid) -> bool {
        let header = self.odb.read_header(id);
        header.is_ok_and(|(_, kind)| kind == git2::ObjectType::Commit)
    }

    pub fn read<T>(
        &self,
        id: Oid,
        with: impl FnOnce(&[u8]) -> T,
    ) -> std::result::Result<T, String> {
        if let Some(bytes) = self.remembered(id) {
            return Ok(with(&bytes));
        }
        let error = match self.odb.read(id) {
            Ok(object) => {
                if let Some(recent) = self.recent.get() {
                    recent.add(id, object.data());
                }
                return Ok(with(object.data()));
            }
            Err(error) => error,
        };
        // A partial clone fetches the object now, into the scratch folder.
        let output = self
            .git
            .feed(&["cat-file", "--batch"], Some(format!("{id}\n").as_bytes()))
            .unwrap_or_default();
        let mut parts = output.splitn(2, |byte| *byte == b'\n');
        let size = parts.next().and_then(|header| {
            std::str::from_utf8(header)
                .ok()?
                .rsplit(' ')
                .next()?
                .parse::<usize>()
                .ok()
        });
        let body = size.and_then(|size| parts.next()?.get(..size));
        body.map(with).ok_or_else(|| match self.is_partial {
            true => format!(
                "object {id} is not in this partial clone; run `git fetch --refetch --no-filter`"
            ),
            false => format!("object {id} is missing or damaged ({})", error.message()),
        })
    }

    pub fn entries<T>(
        &self,
        id: Oid,
        with: impl FnOnce(&[TreeEntry<'_>]) -> T,
    ) -> std::result::Result<T, String> {
        let width = id.as_bytes().len();
        let parse = |mut rest: &[u8]| {
            let mut entries = Vec::with_capacity(rest.len() / (width + 12));
            while !rest.is_empty() {
                let space = rest.iter().position(|byte| *byte == b' ')?;
                let name = std::ffi::CStr::from_bytes_until_nul(&rest[space + 1..])
                    .ok()?
                    .to_bytes();
                let (id, after) = rest[space + name.len() + 2..].split_at_checked(width)?;
                entries.push(TreeEntry {
                    name,
                    mode: mode(&rest[..space])?,
                    id,
                });
                rest = after;
            }
            Some(with(&entries))
        };
        self.read(id, parse)?
            .ok_or_else(|| format!("object {id} is not a tree"))
    }

    pub fn tree(&self, id: Oid) -> std::result::Result<Listing, String> {
        let owned =
            |entry: &TreeEntry<'_>| (paths::from_bytes(entry.name).into_owned(), entry.owned());
        let mut listing: Listing =
            self.entries(id, |entries| entries.iter().map(owned).collect())?;
        listing.sort_by(|a, b| a.0.cmp(&b.0));
        Ok(listing)
    }

    /// The entries of two trees by name, less most of those that both have.
    fn unlike(&self, old: Option<Oid>, new: Option<Oid>) -> std::result::Result<Pairs, String> {
        let pair_up = |mut sides: [&[TreeEntry<'_>]; 2]| {
            let mut pairs = Pairs::new();
            loop {
                let side = match sides {
                    [[], []] => return pairs,
                    [[a, old @ ..], [b, new @ ..]] if a == b => {
                        sides = [old, new];
                        continue;
                    }
                    [[a, ..], [b, ..]] => usize::from(b.name < a.name),
                    [old, _] => usize::from(old.is_empty()),
                };
                let entry = &sides[side][0];
                pairs
                    .entry(paths::from_bytes(entry.name).into_owned())
                    .or_default()[side] = Some(entry.owned());
                sides[side] = &sides[side][1..];
            }
        };
        let against = |old: &[TreeEntry<'_>]| match new {
            Some(new) => self.entries(new, |new| pair_up([old, new])),
            None => Ok(pair_up([old, &[]])),
        };
        old.map_or_else(|| against(&[]), |old| self.entries(old, against)?)
    }

    pub fn commit(&self, id: Oid) -> Result<CommitObject> {
        let text = self
            .read(id, |bytes| String::from_utf8_lossy(bytes).into_owned())
            .map_err(Error::Git)?;
        let (header, message) = text.split_once("\n\n").unwrap_or((&text, ""));
        let ids = |key: &'static str| {
            header
                .lines()
                .filter_map(move |line| line.strip_prefix(key))
                .map(|hex| self.id(hex))
        };
        let tree = ids("tree ")
            .next()
            .ok_or_else(|| Error::Git(format!("object {id} is not a commit")))??;
        Ok(CommitObject {
            tree,
            parents: ids("parent ").collect::<Result<_>>()?,
            message: message.to_owned(),
        })
    }

    /// What turns tree `old` into tree `new`. Equal subtrees are not opened.
    pub fn diff(&self, old: Option<Oid>, new: Option<Oid>) -> Result<Edits> {
        // In a partial clone, the first object that is missing brings all the others in one request.
        let mut unfetched = old.zip(new).filter(|_| self.is_partial);
        self.walk_differences(old, new, |id| {
            if let Some((old, new)) = unfetched.take_if(|_| !self.has(id)) {
                // Whatever this fails to bring is reported if it is read.
                let _ = self.git.run(&[
                    "diff-tree",
                    "-r",
                    "--shortstat",
                    &old.to_string(),
                    &new.to_string(),
                ]);
            }
        })
    }

    /// Like [`Objects::diff`], for a caller that will read none of the files.
    pub fn diff_trees(&self, old: Option<Oid>, new: Option<Oid>) -> Result<Edits> {
        self.walk_differences(old, new, |_| {})
    }

    /// `on_object` is given each tree and blob that differs, a tree before it is opened.
    fn walk_differences(
        &self,
        old: Option<Oid>,
        new: Option<Oid>,
        mut on_object: impl FnMut(Oid),
    ) -> Result<Edits> {
        let mut edits = Edits::new();
        let mut pending = vec![(String::new(), old, new)];
        old.into_iter().chain(new).for_each(&mut on_object);
        while let Some((folder, old, new)) = pending.pop() {
            for (name, [old, new]) in self.unlike(old, new).map_err(Error::Git)? {
                if old
                    .as_ref()
                    .zip(new.as_ref())
                    .is_some_and(|(a, b)| a.mode == b.mode && a.content == b.content)
                {
                    continue;
                }
                for entry in old
                    .iter()
                    .chain(&new)
                    .filter(|entry| entry.mode != Mode::Submodule)
                {
                    if let Content::Object(id) = entry.content {
                        on_object(id);
                    }
                }
                let subtree = |entry: &Option<Entry>| match entry {
                    Some(Entry {
                        mode: Mode::Folder,
                        content: Content::Object(id),
                    }) => Some(*id),
                    _ => None,
                };
                if subtree(&old).or(subtree(&new)).is_some() {
                    pending.push((child(&folder, &name), subtree(&old), subtree(&new)));
                }
                let [old, new] =
                    [old, new].map(|entry| entry.filter(|entry| entry.mode != Mode::Folder));
                if old.is_some() || new.is_some() {
                    edits.insert(child(&folder, &name), new);
                }
            }
        }
        Ok(edits)
    }
}

pub(super) fn id(hex: &str, format: ObjectFormat) -> Result<Oid> {
    Oid::from_str_ext(hex, format)
        .map_err(|_| Error::Git(format!("git gave `{hex}` for an object id")))
}

/// The mode that git writes in octal; `None` for `000000`, which means absent.
pub(super) fn mode(octal: &[u8]) -> Option<Mode> {
    let bits = octal.iter().try_fold(0_u32, |bits, digit| {
        Some(bits << 3 | char::from(*digit).to_digit(8)?)
    })?;
    match bits >> 12 {
        0o04 => Some(Mode::Folder),
        0o10 if bits & 0o100 != 0 => Some(Mode::Executable),
        0o10 => Some(Mode::File),
        0o12 => Some(Mode::Link),
        0o16 => Some(Mode::Submodule),
        _ => None,
    }
}
