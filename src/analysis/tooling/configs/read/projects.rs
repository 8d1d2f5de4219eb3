//! The projects that a config lists, each as the files that it checks.

use std::collections::BTreeSet;

use super::{FileReader, Reader};
use crate::analysis::config_files::{Value, items, select, strings};
use crate::analysis::tooling::configs::model::{Config, Reaches};
use crate::analysis::tooling::configs::schema::Setting;
use crate::analysis::tooling::file_patterns::{Pattern, Reach, Syntax};
use crate::support::limits::LIMITS;
use crate::support::paths;

/// An entry that ends in one of these names a project's config, and not its folder.
const CONFIG_ENDINGS: [&str; 7] = [".json", ".js", ".mjs", ".cjs", ".ts", ".mts", "}"];

impl FileReader<'_> {
    /// Reads a list of folders, globs, config files and tables. The config's own paths must have been read.
    pub(super) fn projects(&mut self, setting: &Setting, list: &Value) {
        if self.reader.is_in_project {
            return;
        }
        let names_itself = strings(list)
            .iter()
            .any(|name| self.path_of(name).as_deref() == Some(self.folder));
        if setting.beside_own || names_itself {
            self.config.projects.push(self.config.reaches.clone());
        }

        let mut folders = Reach::default();
        let mut followed = BTreeSet::new();
        // One more than the limit is enough for the config to be refused.
        for entry in items(list).into_iter().take(LIMITS.settings + 1) {
            let Some(name) = entry.get("path").unwrap_or(entry).as_str() else {
                let project = self.inline_project(entry);
                self.config.projects.push(project);
                continue;
            };
            match self.config_beside(name) {
                Some(path) => drop(followed.insert(path)),
                None if self.path_of(name).as_deref() == Some(self.folder) => {}
                None => {
                    folders
                        .included
                        .push(Pattern::new(self.folder, folder_of(name), Syntax::Path))
                }
            }
        }

        if !folders.included.is_empty() {
            self.config.projects.push(Reaches::from([("", folders)]));
        }
        for path in followed {
            // A file that does not parse is reported when it changes.
            let config = self.project_reader().alone(&path).ok().flatten();
            self.config
                .projects
                .push(config.unwrap_or_default().reaches);
        }
    }

    fn path_of(&self, entry: &str) -> Option<String> {
        paths::join(self.folder, &entry.replace("<rootDir>", "."))
    }

    fn project_reader(&self) -> Reader<'_> {
        Reader {
            is_in_project: true,
            ..*self.reader
        }
    }

    /// The file that an entry names, if it shares this config's folder. Only its own lists then tell what it checks.
    fn config_beside(&self, name: &str) -> Option<String> {
        let path = self.path_of(name)?;
        (paths::parent(&path) == self.folder && self.reader.snapshot.exists(&path)).then_some(path)
    }

    /// A project that is written out in the list. It adds to the paths of the config around it.
    fn inline_project(&self, table: &Value) -> Reaches {
        let roots = select(table, "** root|rootDir");
        let root = roots
            .first()
            .map_or(Some(".".to_owned()), |found| strings(found.value).pop());
        let Some(folder) = root.and_then(|root| self.path_of(&root)) else {
            // With a computed root it may check any file.
            return Reaches::new();
        };

        let mut config = Config::default();
        if table["extends"] != false {
            config.reaches = self.config.reaches.clone();
        }
        let included = config.reaches.keys().copied().collect();
        let reader = self.project_reader();
        FileReader {
            config: &mut config,
            reader: &reader,
            path: self.path,
            folder: &folder,
            included,
        }
        .table(table);

        let whole_folder = vec![Pattern::new(&folder, ".", Syntax::Path)];
        config.reaches.insert(
            "project",
            Reach {
                included: whole_folder,
                ignored: Vec::new(),
            },
        );
        config.reaches
    }
}

/// `packages/*` for `packages/*/vitest.config.ts`.
fn folder_of(entry: &str) -> &str {
    let name = paths::file_name(entry);
    let is_config =
        name.contains("config") && CONFIG_ENDINGS.iter().any(|ending| name.ends_with(ending));
    match entry.rsplit_once('/') {
        _ if !is_config => entry,
        Some((folder, _)) => folder,
        None => ".",
    }
}
