//! How a language reads the other files of a project.

use std::sync::Arc;

use crate::syntax::Source;

/// A tree of files that can only be read. Paths are relative to its root, with `/` between their parts.
pub trait Files: Send + Sync {
    /// Whether `path` is a file, link or submodule.
    fn exists(&self, path: &str) -> bool;

    /// Whether `path` is a folder with a file somewhere under it.
    fn is_folder(&self, path: &str) -> bool;

    /// Whether `path` is a link or a submodule, behind which the tree does not show what lies.
    fn is_link_or_submodule(&self, path: &str) -> bool;

    /// The sorted paths of the files and folders directly in `folder`.
    fn list(&self, folder: &str) -> Vec<String>;

    /// Every file's path, sorted. The first call walks the whole tree.
    fn files(&self) -> &[String];

    /// Some file under `folder` that `wanted` accepts. It reads no more of the tree than it must.
    fn find(&self, folder: &str, wanted: &dyn Fn(&str) -> bool) -> Option<String>;

    /// The sorted paths of all files under `folder` that `wanted` accepts.
    fn select_under(&self, folder: &str, wanted: &(dyn Fn(&str) -> bool + Sync)) -> Vec<String>;

    /// A file's size in bytes, without reading it.
    fn size(&self, path: &str) -> Option<usize>;

    /// A file's text. A link's is its target.
    fn source(&self, path: &str) -> Option<Arc<Source>>;

    /// Like [`Files::source`], but follows links that stay inside the tree.
    fn followed(&self, path: &str) -> Option<Arc<Source>>;

    /// Another handle on the same tree, for a reader that keeps it.
    fn boxed(&self) -> Box<dyn Files>;
}
