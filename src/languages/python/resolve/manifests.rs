//! What a Python project declares: its distributions, and the folders that it imports from.

use std::collections::BTreeSet;
use std::sync::Arc;

use toml::{Table, Value};

use super::DATA;
use crate::languages::resolution::Resolver;
use crate::support::paths::{self, child, fits_any};
use crate::syntax::Source;

/// All the manifests of one folder.
#[derive(Default)]
pub(super) struct Project {
    /// Whether the folder lists dependencies at all. Without a list, none is missing from it.
    pub is_listed: bool,
    /// Whether its build compiles modules.
    pub is_native: bool,
    pub roots: Vec<String>,
    distributions: BTreeSet<String>,
    /// Whether a manifest does not parse, and so may declare anything.
    is_unread: bool,
}

pub(super) fn project(resolver: &Resolver, folder: &str) -> Arc<Project> {
    resolver.cache::<super::Cache>().projects.get(folder, || {
        let entries = resolver.tree.list(folder);
        let is_list_folder = |path: &&String| {
            matches!(
                paths::file_name(path),
                "requirements" | "requirements.d" | "reqs"
            )
        };
        let nested = entries
            .iter()
            .filter(is_list_folder)
            .flat_map(|folder| resolver.tree.list(folder));
        let named = entries
            .iter()
            .filter(|path| fits_any(&DATA.manifests, paths::file_name(path)))
            .cloned();
        let mut project = Project::default();
        named
            .chain(nested)
            .filter_map(|path| resolver.read(&path))
            .for_each(|file| project.add(resolver, folder, &file));
        project
    })
}

impl Project {
    pub fn declares(&self, module: &str) -> bool {
        self.is_unread
            || self
                .distributions
                .iter()
                .any(|distribution| provides(distribution, module))
    }

    fn add(&mut self, resolver: &Resolver, folder: &str, file: &Source) {
        let (name, text) = (paths::file_name(&file.path), file.text());
        self.is_native |= DATA
            .native_builds
            .iter()
            .any(|sign| text.contains(sign.as_str()));
        match name {
            "pyproject.toml" | "Pipfile" | "pixi.toml" | "hatch.toml" => {
                match text.parse::<Table>() {
                    Ok(table) => self.add_table(resolver, folder, &table),
                    Err(_) => self.is_unread = true,
                }
            }
            "setup.py" | "noxfile.py" => {
                self.is_listed |= name == "setup.py";
                let strings = file
                    .tree()
                    .root()
                    .descendants()
                    .filter_map(|node| node.string_content());
                self.distributions
                    .extend(strings.flat_map(str::lines).filter_map(distribution));
            }
            _ => {
                let is_settings = name.ends_with(".cfg") || name.ends_with(".ini");
                self.is_listed |= !is_settings || text.contains("install_requires");
                for line in text.lines() {
                    self.add_line(resolver, folder, line);
                }
            }
        }
    }

    /// A line of a requirements file, an INI file or a conda environment.
    fn add_line(&mut self, resolver: &Resolver, folder: &str, line: &str) {
        let line = line.trim();
        if let Some(included) = line
            .strip_prefix("-r")
            .and_then(|path| paths::join(folder, path.trim()))
        {
            let lines = resolver.read(&included).map(|file| {
                file.text()
                    .lines()
                    .filter_map(distribution)
                    .collect::<Vec<_>>()
            });
            self.distributions.extend(lines.unwrap_or_default());
        } else if line.contains("://") {
            // The last part of an address is the best guess at the name of what it installs.
            self.distributions.extend(
                line.rsplit(['/', '='])
                    .take(2)
                    .filter_map(|part| distribution(part.split('.').next()?)),
            );
        } else if let Some(path) = line
            .trim_start_matches("-e")
            .split_whitespace()
            .next()
            .filter(|it| it.starts_with('.'))
        {
            self.add_root(resolver, folder, path);
        }
        // A name may follow `deps =`, a tox factor's colon or a YAML list's dash.
        let after_key = line.split_once(['=', ':']).map(|(_, value)| value);
        self.distributions.extend(
            [line.trim_start_matches("- ")]
                .into_iter()
                .chain(after_key)
                .filter_map(distribution),
        );
    }

    /// Every tool has its own table, but all call their lists much the same.
    fn add_table(&mut self, resolver: &Resolver, folder: &str, table: &Table) {
        let is_list = |key: &str| {
            ["dependenc", "requires", "deps", "dev-packages"]
                .iter()
                .any(|sign| key.contains(sign))
        };
        let is_root = |key: &str| {
            matches!(
                key,
                "path" | "pythonpath" | "where" | "from" | "members" | "python-source" | ""
            )
        };
        self.is_listed |= table.contains_key("project") || table.contains_key("packages");
        let mut pending: Vec<_> = table
            .iter()
            .map(|(key, value)| (key.as_str(), value, key == "packages"))
            .collect();
        while let Some((key, value, is_inside)) = pending.pop() {
            let is_inside = is_inside || is_list(key);
            match value {
                Value::Table(fields) if is_inside => {
                    self.is_listed = true;
                    self.distributions
                        .extend(fields.keys().filter_map(|name| distribution(name)));
                    pending.extend(
                        fields
                            .iter()
                            .map(|(key, value)| (key.as_str(), value, true)),
                    );
                }
                Value::Table(fields) => pending.extend(
                    fields
                        .iter()
                        .map(|(key, value)| (key.as_str(), value, false)),
                ),
                Value::Array(items) => {
                    pending.extend(items.iter().map(|item| (key, item, is_inside)))
                }
                Value::String(text) if is_root(key) => self.add_root(resolver, folder, text),
                Value::String(text) if is_inside => self.distributions.extend(distribution(text)),
                _ => {}
            }
        }
    }

    fn add_root(&mut self, resolver: &Resolver, folder: &str, pattern: &str) {
        self.roots.extend(
            resolver
                .folders(folder, pattern)
                .into_iter()
                .flat_map(|root| [child(&root, "src"), root]),
        );
    }
}

/// The normalised name at the start of a requirement.
fn distribution(requirement: &str) -> Option<String> {
    let name = requirement
        .trim()
        .split(|c: char| !c.is_ascii_alphanumeric() && !"-_.".contains(c))
        .next()?;
    name.starts_with(|c: char| c.is_ascii_alphabetic())
        .then(|| name.to_ascii_lowercase().replace(['_', '.'], "-"))
}

/// Whether installing `distribution` may make `module` importable. Only the distribution itself
/// knows, so the usual spellings all count: `python-dotenv`, `PyJWT`, `google-cloud-storage`.
fn provides(distribution: &str, module: &str) -> bool {
    let is_listed = DATA
        .provides
        .get(distribution)
        .is_some_and(|names| names.split(' ').any(|name| name == module));
    let module = module
        .trim_matches('_')
        .to_ascii_lowercase()
        .replace('_', "-");
    let bare = |name: &str| -> String {
        let name = name
            .trim_start_matches("python")
            .trim_start_matches("py")
            .trim_end_matches("py");
        name.trim_end_matches(|c: char| c.is_ascii_digit())
            .trim_end_matches('s')
            .replace('-', "")
    };
    is_listed
        || format!("-{distribution}-").contains(&format!("-{module}-"))
        || bare(distribution) == bare(&module)
        || distribution
            .split_once('-')
            .is_some_and(|(_, rest)| bare(rest) == bare(&module))
}

/// Whether a lock file above `from` installs the module, as a dependency's dependency.
pub(super) fn is_locked(resolver: &Resolver, from: &str, module: &str) -> bool {
    let files = paths::ancestors(from)
        .flat_map(|folder| DATA.lock_files.iter().map(|name| child(folder, name)));
    let is_entry = |line: &str| {
        let name = line.strip_prefix("name = \"").or_else(|| {
            line.trim_start()
                .strip_prefix('"')
                .filter(|it| it.ends_with('{'))
        });
        name.and_then(distribution)
            .is_some_and(|name| provides(&name, module))
    };
    files
        .filter_map(|path| resolver.read(&path))
        .any(|file| file.text().lines().any(is_entry))
}

/// Whether a script's own `# /// script` block declares the module.
pub(super) fn in_script_header(source: &Source, module: &str) -> bool {
    let block = source
        .text()
        .lines()
        .skip_while(|line| *line != "# /// script")
        .take_while(|line| line.starts_with('#'));
    block
        .flat_map(|line| line.split(['"', '\'']))
        .filter_map(distribution)
        .any(|name| provides(&name, module))
}
