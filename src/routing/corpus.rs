//! Everything that a request is routed over: the files' digests, their metadata and their history.

use std::borrow::Cow;
use std::collections::HashMap;

use rayon::prelude::*;

use super::digest::{self, Digest};
use super::terms::{self, Term};
use crate::anchors::{SIGN, meta};
use crate::change::{BlobId, Cache, Past, PastCommit, Snapshot};
use crate::checks::has_generator_notice;
use crate::error::Result;
use crate::paths;
use crate::policy::Policy;
use crate::syntax::{Source, lang};

/// Nobody writes a larger source file by hand.
const MAX_BYTES: usize = 1 << 20;
/// How many commits back the subjects are read.
const MAX_COMMITS: usize = 1000;
/// The subject of a commit that changes more files says little about any one.
const MAX_PATHS: usize = 20;

/// What is read from the repository. A [`Corpus`] borrows from it.
pub struct Stock {
    blobs: Vec<(String, Option<BlobId>)>,
    cache: Cache,
    history: Vec<Earlier>,
}

/// An earlier commit.
pub struct Earlier {
    /// Those of its subject, sorted.
    pub terms: Vec<Term>,
    pub paths: Vec<String>,
}

pub struct File<'a> {
    pub path: &'a str,
    bytes: Cow<'a, [u8]>,
    /// Which of the corpus's metadata speaks of its markers.
    meta: Option<usize>,
}

pub struct Corpus<'a> {
    /// Those that have anchors, by path.
    pub files: Vec<File<'a>>,
    /// Newest first.
    pub history: &'a [Earlier],
    metas: Vec<meta::Meta>,
}

impl Stock {
    pub fn read(tree: &Snapshot, past: Option<&Past>, policy: &Policy) -> Self {
        let blobs = || {
            // What the built-in classes say of a path is in its digest, so a warm run need not ask again.
            tree.blobs(&|path| !policy.adds_classes() || policy.is_own_source(path))
        };
        let history = || {
            let commits = past.map(|past| past.recent(MAX_COMMITS)).unwrap_or_default();
            let earlier = |commit: PastCommit| Earlier { terms: terms::of_text(&commit.subject), paths: commit.paths };
            commits.into_par_iter().filter(|commit| commit.paths.len() <= MAX_PATHS).map(earlier).collect()
        };
        let cache = || past.map(|past| past.cache("anchors")).unwrap_or_default();
        let (blobs, (history, cache)) = rayon::join(blobs, || rayon::join(history, cache));
        Self { blobs, cache, history }
    }
}

fn digest_of(tree: &Snapshot, path: &str) -> Option<Vec<u8>> {
    if !Policy::default().is_own_source(path) || tree.size(path)? > MAX_BYTES {
        return digest::empty();
    }
    // Not `tree.source`, which would keep every file's tree in memory.
    let source = Source::from_bytes(path, &tree.bytes(path)?);
    let may_have_anchors = lang::has_units(source.language) || source.text().contains(SIGN);
    if may_have_anchors && !has_generator_notice(source.text()) { digest::of(&source) } else { digest::empty() }
}

impl<'a> Corpus<'a> {
    pub fn new(stock: &'a Stock, tree: &Snapshot) -> Result<Self> {
        // The path decides the language, and its words are in the digest.
        let key = |(path, id): &(String, Option<BlobId>)| Some([id.as_ref()?.as_bytes(), path.as_bytes()].concat());
        let digests = stock.cache.results(&stock.blobs, key, |(path, _)| digest_of(tree, path));
        let mut corpus = Self { files: Vec::new(), history: &stock.history, metas: Vec::new() };
        let mut read = HashMap::new();
        for ((path, _), bytes) in stock.blobs.iter().zip(digests) {
            let mut file = File { path, bytes: bytes.unwrap_or_default(), meta: None };
            let Digest { anchors, has_markers, .. } = file.digest();
            // In a monorepo each project has its own metadata.
            for folder in has_markers.then(|| paths::ancestors(path)).into_iter().flatten() {
                if !read.contains_key(folder) {
                    let source = paths::join(folder, meta::PATH).and_then(|path| tree.followed(&path));
                    read.insert(folder, source.is_some().then_some(corpus.metas.len()));
                    corpus.metas.extend(source.as_deref().map(meta::parse).transpose()?);
                }
                file.meta = file.meta.or(read[folder]);
            }
            corpus.files.extend((anchors > 0).then_some(file));
        }
        Ok(corpus)
    }

    /// What the metadata says of an anchor.
    pub fn meta(&self, file: &File<'_>, entry: &digest::Entry<'_>) -> Option<&meta::Entry> {
        let meta = &self.metas[file.meta?];
        meta.get(entry.name).or_else(|| meta.get(entry.marker))
    }
}

impl File<'_> {
    pub fn digest(&self) -> Digest<'_> {
        Digest::read(&self.bytes).unwrap_or_default()
    }

    pub fn has_meta(&self) -> bool {
        self.meta.is_some()
    }
}
