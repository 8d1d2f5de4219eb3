//! Which commit brought a piece of text into a file.

use std::sync::Arc;

use foldhash::HashMap;
use git2::Oid;
use memchr::memmem;

use super::objects::Objects;
use super::{Change, Snapshot};

/// How many first parents back an origin is looked for. Only their ids are read, but for a few dozen.
const MAX_COMMITS: usize = 2_000;
/// A commit may come in by a branch, which is merged into a release branch, which is merged into the main one.
const MAX_MERGES: usize = 3;
/// One search reads about twenty versions of a file, and the next for the same commit none. No search starts after so many.
const MAX_VERSIONS: usize = 400;

/// The history before a change, as far as it has been read.
pub struct Origins {
    objects: Arc<Objects>,
    start: Oid,
    /// The tree and the parents of each commit. A shallow clone lacks some.
    commits: HashMap<Oid, Option<(Oid, Vec<Oid>)>>,
    /// By commit and path, a file's text without white space, which a formatter may have changed.
    texts: HashMap<(Oid, String), Vec<u8>>,
}

impl Change {
    /// `None` if base is no commit.
    pub fn origins(&self) -> Option<Origins> {
        self.past.as_ref().map(|past| Origins {
            objects: past.objects.clone(),
            start: past.parent,
            commits: HashMap::default(),
            texts: HashMap::default(),
        })
    }
}

impl Origins {
    /// The commit that brought `code` into the file at `path`, and then each merge that brought that commit in.
    /// There is none if base has the code twice, since nothing tells the copies apart.
    pub fn of(&mut self, path: &str, code: &str) -> Vec<Oid> {
        let code = without_spaces(code.as_bytes());
        let has_it = |origins: &mut Self, id| origins.count(id, path, &code) > 0;

        let is_in_reach =
            self.texts.len() < MAX_VERSIONS && self.count(self.start, path, &code) == 1;
        let (mut found, mut tip) = (Vec::new(), is_in_reach.then_some(self.start));
        while let Some(id) = tip.filter(|_| found.len() <= MAX_MERGES)
            && let Some(origin) = self.oldest_with(id, has_it)
        {
            found.insert(0, origin);
            tip = self.parent(origin, 1).filter(|it| has_it(self, *it));
        }
        found
    }

    /// What a commit changed in its first parent. A history's first commit changed nothing, and neither did one that
    /// follows an empty tree: it only shows how things began.
    pub fn change_of(&mut self, id: Oid) -> Option<Change> {
        let parent = self.parent(id, 0)?;
        let (before, after) = (self.commit(parent)?.0, self.commit(id)?.0);
        let base = Snapshot::of_tree(self.objects.clone(), Some(before));
        let edits = self.objects.diff(Some(before), Some(after)).ok()?;
        (!base.list("").is_empty()).then(|| Change::new(base, edits))
    }

    /// Among `tip` and its first parents, a commit that `has_it` and whose parent does not. It steps back twice as far
    /// each time, and then bisects.
    fn oldest_with(&mut self, tip: Oid, has_it: impl Fn(&mut Self, Oid) -> bool) -> Option<Oid> {
        let mut line = vec![tip];
        loop {
            let known = line.len();
            while line.len() < (known * 2).min(MAX_COMMITS)
                && let Some(parent) = self.parent(line[line.len() - 1], 0)
            {
                line.push(parent);
            }
            let further = &line[known..];
            if !has_it(self, *further.last()?) {
                return Some(line[known - 1 + further.partition_point(|it| has_it(self, *it))]);
            }
        }
    }

    fn commit(&mut self, id: Oid) -> Option<&(Oid, Vec<Oid>)> {
        let read = || self.objects.commit(id).ok().map(|it| (it.tree, it.parents));
        self.commits.entry(id).or_insert_with(read).as_ref()
    }

    fn parent(&mut self, id: Oid, number: usize) -> Option<Oid> {
        let parent = *self.commit(id)?.1.get(number)?;
        self.commit(parent).map(|_| parent)
    }

    /// How often a commit's file has `code`.
    fn count(&mut self, id: Oid, path: &str, code: &[u8]) -> usize {
        let tree = self.commit(id).map(|it| it.0);
        let read = || {
            let bytes = Snapshot::of_tree(self.objects.clone(), tree).bytes(path);
            without_spaces(&bytes.unwrap_or_default())
        };
        let text = self.texts.entry((id, path.to_owned())).or_insert_with(read);
        memmem::find_iter(text, code).count()
    }
}

fn without_spaces(text: &[u8]) -> Vec<u8> {
    let visible = text.iter().filter(|it| !it.is_ascii_whitespace());
    visible.copied().collect()
}
