//! The versions of each file that are in memory, so that each is read once, and the next one starts from it.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, Weak};

use foldhash::HashMap;

use crate::syntax::derived::Derived;
use crate::syntax::{Outline, Tree};

/// Commits that are judged side by side, or are on two branches, need neighbouring versions of one file.
const VERSIONS_OF_A_FILE: usize = 2;
/// The bytes of text that a range holds on to: enough for the files that a stretch of history keeps coming back to.
/// With its tree and its tests, a file takes up to twenty times the room of its text.
pub(super) const ROOM_FOR_A_RANGE: usize = 8 << 20;

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// All that is worked out from one path and text, which every commit that has them shares.
pub(in crate::syntax) struct Version {
    text: Arc<str>,
    file: Arc<File>,
    tree: OnceLock<Tree>,
    pub outline: OnceLock<Outline>,
    pub derived: Derived,
}

#[derive(Default)]
struct File {
    /// The one that was last asked for comes last.
    versions: Mutex<Vec<Weak<Version>>>,
    /// Locked while a version is parsed.
    turn: Mutex<()>,
}

impl Version {
    /// The only version of its file.
    pub fn alone(text: &Arc<str>) -> Arc<Self> {
        Arc::<File>::default().version(text)
    }

    /// Its tree, which `parse` makes once. That is given the tree of another version, if there is one.
    #[inline]
    pub fn tree(&self, parse: impl FnOnce(Option<&Tree>) -> Tree) -> &Tree {
        if let Some(tree) = self.tree.get() {
            return tree;
        }

        // Another version may be under way, and this one is many times quicker once that is done.
        let _turn = lock(&self.file.turn);
        self.tree.get_or_init(|| {
            let others = self.file.live_versions();
            parse(others.iter().rev().find_map(|it| it.tree.get()))
        })
    }
}

impl File {
    fn live_versions(&self) -> Vec<Arc<Version>> {
        let versions = lock(&self.versions);
        versions.iter().filter_map(Weak::upgrade).collect()
    }

    fn version(self: &Arc<Self>, text: &Arc<str>) -> Arc<Version> {
        let mut versions = lock(&self.versions);
        let mut live = versions.iter().filter_map(Weak::upgrade);
        let version = live.find(|it| it.text == *text).unwrap_or_else(|| {
            Arc::new(Version {
                text: text.clone(),
                file: self.clone(),
                tree: OnceLock::new(),
                outline: OnceLock::new(),
                derived: Derived::default(),
            })
        });

        let own = Arc::downgrade(&version);
        versions.retain(|it| it.strong_count() > 0 && !it.ptr_eq(&own));
        versions.push(own);
        version
    }
}

/// The versions that outlast their commits, from the longest unused on.
#[derive(Default)]
struct Held {
    versions: VecDeque<Arc<Version>>,
    bytes: usize,
}

impl Held {
    /// Returns those that make room for it.
    fn add(&mut self, version: &Arc<Version>) -> Vec<Arc<Version>> {
        let all = self.versions.iter().enumerate();
        let of_file = all.filter(|(_, it)| Arc::ptr_eq(&it.file, &version.file));
        let of_file: Vec<_> = of_file.collect();
        let same = of_file.iter().find(|(_, it)| Arc::ptr_eq(it, version));
        let oldest = of_file.iter().rev().nth(VERSIONS_OF_A_FILE - 1);
        let replaced = same.or(oldest).map(|(at, _)| *at);

        let mut evicted = Vec::from_iter(replaced.and_then(|at| self.remove(at)));
        while self.bytes + room_of(version) > ROOM_FOR_A_RANGE && !self.versions.is_empty() {
            evicted.extend(self.remove(0));
        }
        self.bytes += room_of(version);
        self.versions.push_back(version.clone());
        evicted
    }

    fn remove(&mut self, at: usize) -> Option<Arc<Version>> {
        let version = self.versions.remove(at)?;
        self.bytes -= room_of(&version);
        Some(version)
    }
}

/// The least that a file counts for keeps the list short enough to search.
fn room_of(version: &Version) -> usize {
    version.text.len().max(4 << 10)
}

/// A version lasts as long as a [`Source`](crate::syntax::Source) has it or, in a range, as long as there is room.
#[derive(Default)]
pub struct Versions {
    files: Mutex<HashMap<String, Arc<File>>>,
    held: OnceLock<Mutex<Held>>,
}

impl Versions {
    /// Keeps files from one commit to the next.
    pub fn keep_for_a_range(&self) {
        self.held.get_or_init(Mutex::default);
    }

    /// Leaves what is kept for the system to free at exit.
    pub fn leak(&self) {
        std::mem::forget(std::mem::take(&mut *lock(&self.files)));
        let held = self.held.get();
        std::mem::forget(held.map(|it| std::mem::take(&mut *lock(it))));
    }

    pub(in crate::syntax) fn version(&self, path: &str, text: &Arc<str>) -> Arc<Version> {
        let file = lock(&self.files)
            .entry(path.to_owned())
            .or_default()
            .clone();
        let version = file.version(text);

        // Freeing a tree takes a while, so it waits until the lock is free.
        let evicted = self.held.get().map(|held| lock(held).add(&version));
        drop(evicted);
        version
    }
}
