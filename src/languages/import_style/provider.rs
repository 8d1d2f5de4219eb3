//! A file that may supply a name.

use super::NewImport;
use crate::support::paths;
use crate::syntax::{Imported, Source};

pub struct Provider<'a> {
    pub source: &'a Source,
    pub name: &'a str,
    /// Whether the name is that of the file's module.
    pub is_module_name: bool,
    /// Whether the row names the file, so that less evidence is needed.
    pub is_cited: bool,
}

impl Provider<'_> {
    /// Whether the file defines and exports the name or, if it is cited, passes it on.
    pub fn exports(&self) -> bool {
        let outline = self.source.outline();
        (self.is_cited
            && outline
                .import_of(self.name)
                .is_some_and(|import| import.exported))
            || outline
                .definition_of(self.name)
                .is_some_and(|definition| !definition.member && definition.exported)
    }

    /// The import of the name from `module`.
    pub fn named(&self, module: String) -> NewImport {
        NewImport::new(module, Imported::Name(self.name.to_owned()), self.name)
    }

    /// The import of all of `module` under the name.
    pub fn whole(&self, module: String) -> NewImport {
        NewImport::new(module, Imported::Module, self.name)
    }

    /// The imports in a language whose modules mirror paths, by each of the `spellings` of a path.
    ///
    /// `has_name` says that the name is in the file. A file whose path ends in one of `folder_files` stands for
    /// its folder.
    pub fn by_path(
        &self,
        has_name: bool,
        folder_files: &[&str],
        spellings: impl Fn(&str) -> Vec<String>,
    ) -> Vec<NewImport> {
        if !has_name && !self.is_module_name {
            return Vec::new();
        }
        let path = self
            .source
            .path
            .rsplit_once('.')
            .map_or(self.source.path.as_str(), |(stem, _)| stem);
        let module = folder_files
            .iter()
            .find_map(|end| path.strip_suffix(end))
            .unwrap_or(path);

        let holders = spellings(if has_name {
            module
        } else {
            paths::parent(module)
        })
        .into_iter();
        holders
            .map(|holder| {
                if holder.is_empty() {
                    self.whole(self.name.into())
                } else {
                    self.named(holder)
                }
            })
            .collect()
    }
}
