//! A snapshot, as the languages see it.

use std::sync::Arc;

use super::{Mode, Snapshot};
use crate::languages::Files;
use crate::syntax::Source;

impl Files for Snapshot {
    fn exists(&self, path: &str) -> bool {
        Snapshot::exists(self, path)
    }

    fn is_folder(&self, path: &str) -> bool {
        Snapshot::is_folder(self, path)
    }

    fn is_link_or_submodule(&self, path: &str) -> bool {
        matches!(self.mode(path), Some(Mode::Link | Mode::Submodule))
    }

    fn list(&self, folder: &str) -> Vec<String> {
        Snapshot::list(self, folder)
    }

    fn files(&self) -> &[String] {
        Snapshot::files(self)
    }

    fn find(&self, folder: &str, wanted: &dyn Fn(&str) -> bool) -> Option<String> {
        Snapshot::find(self, folder, wanted)
    }

    fn select_under(&self, folder: &str, wanted: &(dyn Fn(&str) -> bool + Sync)) -> Vec<String> {
        Snapshot::select_under(self, folder, wanted)
    }

    fn size(&self, path: &str) -> Option<usize> {
        Snapshot::size(self, path)
    }

    fn source(&self, path: &str) -> Option<Arc<Source>> {
        Snapshot::source(self, path)
    }

    fn followed(&self, path: &str) -> Option<Arc<Source>> {
        Snapshot::followed(self, path)
    }

    fn boxed(&self) -> Box<dyn Files> {
        Box::new(self.clone())
    }
}
