//! Git objects, read through libgit2 straight from the object folder.
//!
//! No repository is opened: that would load the config and refuse ref formats that do not matter
//! here, and an object database alone can be shared between threads.

use std::path::Path;
use std::sync::Once;

use git2::{ObjectFormat, Odb, Oid};

use super::git::Git;
use super::snapshot::{Content, Edits, Entry, Listing, Mode, child};
use crate::error::{Error, Result};
use crate::paths;

pub(super) struct Objects {
    odb: Odb<'static>,
    format: ObjectFormat,
    pub git: Git,
    /// Whether the clone left objects on its remote.
    is_partial: bool,
}

pub(super) struct CommitObject {
    pub tree: Oid,
    pub parents: Vec<Oid>,
    pub message: String,
}

/// Setting an option starts the library, which git2 leaves undone before some calls, `merge_file` among them.
pub(super) fn start_libgit2() {
    static STARTED: Once = Once::new();
    // Git does not hash what it reads either; zlib's checksum still catches a damaged object.
    STARTED.call_once(|| git2::opts::strict_hash_verification(false));
}

impl Objects {
    pub fn open(git: Git, folder: &Path, format: &str) -> Result<Self> {
        let format = if format == "sha256" { ObjectFormat::Sha256 } else { ObjectFormat::Sha1 };
        start_libgit2();
        let packs = std::fs::read_dir(folder.join("pack")).into_iter().flatten().flatten();
        let is_partial = packs.map(|pack| pack.path()).any(|pack| pack.extension().is_some_and(|e| e == "promisor"));
        // Git2 takes only UTF-8 paths, but follows an alternates file to any.
        let git = if is_partial || folder.to_str().is_none() { git.with_scratch(folder)? } else { git };
        let open = || {
            let odb = Odb::new_ext(format)?;
            odb.add_disk_alternate(&git.scratch().unwrap_or(folder).to_string_lossy()).map(|()| odb)
        };
        let odb =
            open().map_err(|error| Error::Git(format!("cannot open {}: {}", folder.display(), error.message())))?;
        Ok(Self { odb, format, git, is_partial })
    }

    pub fn id(&self, hex: &str) -> Result<Oid> {
        Oid::from_str_ext(hex, self.format).map_err(|_| Error::Git(format!("git gave `{hex}` for an object id")))
    }

    pub fn hash(&self, kind: git2::ObjectType, bytes: &[u8]) -> Result<Oid> {
        Oid::hash_object_ext(kind, bytes, self.format).map_err(|error| Error::Git(error.message().to_owned()))
    }

    pub fn has(&self, id: Oid) -> bool {
        self.odb.exists(id)
    }

    pub fn size(&self, id: Oid) -> Option<usize> {
        self.odb.read_header(id).ok().map(|(size, _)| size)
    }

    pub fn read<T>(&self, id: Oid, with: impl FnOnce(&[u8]) -> T) -> std::result::Result<T, String> {
        let error = match self.odb.read(id) {
            Ok(object) => return Ok(with(object.data())),
            Err(error) => error,
        };
        // A partial clone fetches the object now, into the scratch folder.
        let output = self.git.feed(&["cat-file", "--batch"], Some(format!("{id}\n").as_bytes())).unwrap_or_default();
        let mut parts = output.splitn(2, |byte| *byte == b'\n');
        let size =
            parts.next().and_then(|header| std::str::from_utf8(header).ok()?.rsplit(' ').next()?.parse::<usize>().ok());
        let body = size.and_then(|size| parts.next()?.get(..size));
        body.map(with).ok_or_else(|| match self.is_partial {
            true => format!("object {id} is not in this partial clone; run `git fetch --refetch --no-filter`"),
            false => format!("object {id} is missing or damaged ({})", error.message()),
        })
    }

    /// In a partial clone, gets the files that differ between two trees in one request, not one each.
    fn prefetch(&self, old: Option<Oid>, new: Option<Oid>) {
        if let Some((old, new)) = old.zip(new).filter(|_| self.is_partial) {
            // Whatever this fails to bring is reported if it is read.
            let _ = self.git.run(&["diff-tree", "-r", "--shortstat", &old.to_string(), &new.to_string()]);
        }
    }

    pub fn tree(&self, id: Oid) -> std::result::Result<Listing, String> {
        let width = id.as_bytes().len();
        let parse = |mut rest: &[u8]| {
            let mut listing = Listing::new();
            while !rest.is_empty() {
                let space = rest.iter().position(|byte| *byte == b' ')?;
                let nul = rest.iter().position(|byte| *byte == 0)?;
                let content = Content::Object(Oid::from_bytes(rest.get(nul + 1..nul + 1 + width)?).ok()?);
                listing.push((
                    paths::from_bytes(rest.get(space + 1..nul)?),
                    Entry { mode: mode(&rest[..space])?, content },
                ));
                rest = &rest[nul + 1 + width..];
            }
            listing.sort_by(|a, b| a.0.cmp(&b.0));
            Some(listing)
        };
        self.read(id, parse)?.ok_or_else(|| format!("object {id} is not a tree"))
    }

    pub fn commit(&self, id: Oid) -> Result<CommitObject> {
        let text = self.read(id, |bytes| String::from_utf8_lossy(bytes).into_owned()).map_err(Error::Git)?;
        let (header, message) = text.split_once("\n\n").unwrap_or((&text, ""));
        let ids =
            |key: &'static str| header.lines().filter_map(move |line| line.strip_prefix(key)).map(|hex| self.id(hex));
        let tree = ids("tree ").next().ok_or_else(|| Error::Git(format!("object {id} is not a commit")))??;
        Ok(CommitObject { tree, parents: ids("parent ").collect::<Result<_>>()?, message: message.to_owned() })
    }

    /// What turns tree `old` into tree `new`. Equal subtrees are not opened.
    pub fn diff(&self, old: Option<Oid>, new: Option<Oid>) -> Result<Edits> {
        self.prefetch(old, new);
        self.diff_trees(old, new)
    }

    /// Like [`Objects::diff`], for a caller that will read none of the files.
    pub fn diff_trees(&self, old: Option<Oid>, new: Option<Oid>) -> Result<Edits> {
        let mut edits = Edits::new();
        let mut pending = vec![(String::new(), old, new)];
        while let Some((folder, old, new)) = pending.pop() {
            let list = |id: Option<Oid>| id.map_or(Ok(Listing::new()), |id| self.tree(id)).map_err(Error::Git);
            let mut pairs = std::collections::BTreeMap::<String, [Option<Entry>; 2]>::new();
            for (side, listing) in [list(old)?, list(new)?].into_iter().enumerate() {
                listing.into_iter().for_each(|(name, entry)| pairs.entry(name).or_default()[side] = Some(entry));
            }
            for (name, [old, new]) in pairs {
                if old.as_ref().zip(new.as_ref()).is_some_and(|(a, b)| a.mode == b.mode && a.content == b.content) {
                    continue;
                }
                let subtree = |entry: &Option<Entry>| match entry {
                    Some(Entry { mode: Mode::Folder, content: Content::Object(id) }) => Some(*id),
                    _ => None,
                };
                if subtree(&old).or(subtree(&new)).is_some() {
                    pending.push((child(&folder, &name), subtree(&old), subtree(&new)));
                }
                let [old, new] = [old, new].map(|entry| entry.filter(|entry| entry.mode != Mode::Folder));
                if old.is_some() || new.is_some() {
                    edits.insert(child(&folder, &name), new);
                }
            }
        }
        Ok(edits)
    }
}

/// The mode that git writes in octal; `None` for `000000`, which means absent.
pub(super) fn mode(octal: &[u8]) -> Option<Mode> {
    let bits = octal.iter().try_fold(0_u32, |bits, digit| Some(bits << 3 | char::from(*digit).to_digit(8)?))?;
    match bits >> 12 {
        0o04 => Some(Mode::Folder),
        0o10 if bits & 0o100 != 0 => Some(Mode::Executable),
        0o10 => Some(Mode::File),
        0o12 => Some(Mode::Link),
        0o16 => Some(Mode::Submodule),
        _ => None,
    }
}
