//! Resolves imports against a snapshot, as each language's own tools would. It knows nothing of rungs.
//!
//! Nothing is installed or built, so many questions have no answer here. [`Answer::Missing`] is
//! given only where the repository proves it; everything else is [`Answer::Assumed`].

mod generated;
mod go;
mod java;
pub mod moves;
mod python;
mod references;
mod rust;
mod script;
mod style;
mod unbound;

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

pub use references::{Reference, is_read, references};
use serde::Deserialize;
pub use unbound::{doubtful_names, is_builtin, unbound_names};

use crate::change::Snapshot;
use crate::languages;
use crate::support::limits::LIMITS;
use crate::support::paths;
use crate::syntax::{Definition, Import, Imported, Language, Node, Source};

/// How many re-exports are followed before the answer is assumed.
const MAX_HOPS: usize = 32;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Data {
    generated: Vec<String>,
    test_inputs: Vec<String>,
    samples: Vec<String>,
}

static DATA: LazyLock<Data> = crate::ladder_data!("modules.yaml");

/// What an import, or a name reached through one, turns out to be.
#[derive(Clone, Debug)]
pub enum Answer {
    /// A module or package of the repository, by its files. A namespace package has only its folder.
    Module(Vec<String>),
    Defined(Arc<Source>, Definition),
    /// It exists outside the repository, or the repository cannot tell.
    Assumed,
    /// A module of the repository does not spell it, but may inherit or generate it.
    Unsure(Missing),
    Missing(Missing),
}

/// What does not exist. Two imports that lack the same thing give equal values, however spelled.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Missing {
    /// No enclosing manifest declares it.
    Package(String),
    /// Nothing is at this path, with any extension that the language would try.
    File(String),
    /// The file or folder `module` has no such name.
    Name { name: String, module: String },
}

impl Answer {
    fn no_name(name: &str, module: &str) -> Self {
        Self::Missing(Missing::Name { name: name.to_owned(), module: module.to_owned() })
    }

    fn unsure(name: &str, module: &str) -> Self {
        Self::Unsure(Missing::Name { name: name.to_owned(), module: module.to_owned() })
    }

    fn no_package(name: &str) -> Self {
        Self::Missing(Missing::Package(name.to_owned()))
    }

    pub fn missing(&self) -> Option<&Missing> {
        if let Self::Missing(missing) = self { Some(missing) } else { None }
    }

    /// The best of the answers from several places: the first that is found, else one that is
    /// assumed, else one that is unsure, else the first that is missing.
    fn best(answers: impl IntoIterator<Item = Self>) -> Option<Self> {
        let mut best = None;
        for answer in answers {
            match answer {
                Self::Module(_) | Self::Defined(..) => return Some(answer),
                Self::Assumed => best = Some(answer),
                Self::Unsure(_) => best = best.filter(|best| best.missing().is_none()).or(Some(answer)),
                Self::Missing(_) => best = best.or(Some(answer)),
            }
        }
        best
    }

    /// For a name that a module passes on. A broken re-export is a fault of its own file, not of
    /// each file that imports through it.
    fn or_assumed(self) -> Self {
        if matches!(self, Self::Missing(_) | Self::Unsure(_)) { Self::Assumed } else { self }
    }
}

/// Values by path, each worked out on first use and outside the lock.
struct Memo<T>(Mutex<HashMap<String, Arc<T>>>);

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T> Memo<T> {
    fn get(&self, key: &str, make: impl FnOnce() -> T) -> Arc<T> {
        let lock = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known = lock().get(key).cloned();
        known.unwrap_or_else(|| {
            let value = Arc::new(make());
            lock().insert(key.to_owned(), value.clone());
            value
        })
    }
}

#[derive(Default)]
pub struct Resolver {
    tree: Snapshot,
    go: go::Cache,
    python: python::Cache,
    rust: rust::Cache,
    script: script::Cache,
}

impl Resolver {
    /// Reads nothing until it is asked something.
    pub fn new(snapshot: &Snapshot) -> Self {
        Self { tree: snapshot.clone(), ..Self::default() }
    }

    /// What `import` names or, with `members`, what `local.first.second` does. `from` need not be
    /// in the snapshot.
    pub fn lookup(&self, from: &Source, import: &Import, members: &[&str]) -> Answer {
        match from.language {
            Language::Go => go::lookup(self, from, import, members),
            Language::Java => java::lookup(self, from, import, members),
            Language::Python => python::lookup(self, from, import, members),
            Language::Rust => rust::lookup(self, from, import, members),
            Language::Other => Answer::Assumed,
            language if languages::is_style(language, from.tree().node(import.statement)) => {
                style::lookup(self, from, import, members)
            }
            _ => script::lookup(self, from, import, members),
        }
    }

    /// What one of the [`references`] of `from` names.
    pub fn follow(&self, from: &Source, reference: &Reference) -> Answer {
        let members: Vec<_> = reference.members.iter().map(String::as_str).collect();
        self.lookup(from, &reference.import, &members)
    }

    /// Whether a name that its file does not bind may come from the file's package, or through an
    /// import of every name.
    pub fn may_supply(&self, from: &Arc<Source>, name: Node<'_>) -> bool {
        let text = name.text();
        let mut stars = from.outline().imports.iter().filter(|it| it.imported == Imported::All && !it.exported);
        let mut is_starred = || stars.any(|import| self.lookup(from, import, &[text]).missing().is_none());
        match from.language {
            Language::Go => is_starred() || go::declared(self, paths::parent(&from.path), text, true).is_some(),
            Language::Java => is_starred() || java::is_in_own_package(self, from, text),
            Language::Python => is_starred(),
            Language::Rust => rust::may_be_in_scope(self, from, name, text),
            _ => script::may_be_global(self, from, text),
        }
    }

    /// What one of the [`doubtful_names`] of `from` stands for.
    pub fn inherited(&self, from: &Arc<Source>, name: Node<'_>) -> Answer {
        match from.language {
            Language::Java => java::inherited(self, from, name),
            _ => Answer::unsure(name.text(), &from.path),
        }
    }

    /// The definition in the repository that an import names, following re-exports. `member` is
    /// the name used on an imported module or package.
    pub fn definition(
        &self,
        from: &Source,
        import: &Import,
        member: Option<&str>,
    ) -> Option<(Arc<Source>, Definition)> {
        match self.lookup(from, import, member.as_slice()) {
            Answer::Defined(source, definition) => Some((source, definition)),
            _ => None,
        }
    }

    /// The files of the import's module; none if it is external or unknown.
    pub fn files(&self, from: &Source, import: &Import) -> Vec<String> {
        let whole = Import { imported: Imported::Module, ..import.clone() };
        let mut files = match self.lookup(from, import, &[]) {
            Answer::Module(files) => files,
            Answer::Defined(source, _) if from.language == Language::Java => vec![source.path.clone()],
            _ => match self.lookup(from, &whole, &[]) {
                Answer::Module(files) => files,
                _ => Vec::new(),
            },
        };
        files.retain(|path| self.tree.exists(path));
        files
    }

    /// Whether a script imports from a package of its own workspace, even one whose entry only the build makes.
    pub fn is_in_workspace(&self, from: &Source, import: &Import) -> bool {
        from.language.is_script() && script::in_workspace(self, &from.path, &import.module).is_some()
    }

    /// Whether a script can load a package that only another workspace declares.
    pub fn is_hoisted(&self, from: &Source, package: &str) -> bool {
        from.language.is_script() && script::is_hoisted(self, &from.path, package)
    }

    /// The props of the component that a JSX tag names, if it is the repository's own and its props
    /// type is closed.
    pub fn props(&self, from: &Arc<Source>, tag: &str) -> Option<BTreeSet<String>> {
        script::props::of_tag(self, from, tag)
    }

    /// A file's text, unless it is too large to be source code.
    pub fn read(&self, path: &str) -> Option<Arc<Source>> {
        self.tree.size(path).filter(|size| *size <= LIMITS.imports_bytes)?;
        self.tree.followed(path)
    }

    /// The answer for a path at which nothing was found, tried with each of `endings`.
    fn absent(&self, path: &str, endings: &[&str]) -> Answer {
        if generated::may_appear(self, path, endings) {
            Answer::Assumed
        } else {
            Answer::Missing(Missing::File(path.to_owned()))
        }
    }

    /// The folders that a workspace's pattern, such as `packages/*`, names under `root`.
    fn folders(&self, root: &str, pattern: &str) -> Vec<String> {
        /// How far `**` reaches.
        const DEEPEST: usize = 3;
        let children = |folders: &[String]| -> Vec<String> {
            let entries = folders.iter().flat_map(|folder| self.tree.list(folder));
            entries.filter(|path| !self.tree.exists(path) && paths::file_name(path) != "node_modules").collect()
        };
        let mut found = vec![root.to_owned()];
        for part in pattern.split('/') {
            if part == "**" {
                let levels = std::iter::successors(Some(found), |level| Some(children(level)));
                found = levels.take(DEEPEST + 1).flatten().collect();
            } else if part.contains('*') {
                found = children(&found);
                found.retain(|path| paths::name_matches(part, paths::file_name(path)));
            } else {
                found = found.iter().filter_map(|folder| paths::join(folder, part)).collect();
            }
        }
        found
    }
}

/// Whether a file is code that a test reads as text, or a template that is no code yet.
pub fn is_test_input(path: &str) -> bool {
    path.contains("{{") || path.contains("src/test/resources/") || is_under(&DATA.test_inputs, path)
}

/// The module of the standard library that is called `name` in code, in Python and Go.
pub fn standard_module(language: Language, name: &str) -> Option<&'static str> {
    match language {
        Language::Python => python::standard_module(name),
        Language::Go => go::standard_package(name),
        _ => None,
    }
}

/// Whether a file is an example, which the project's own manifest need not provide for.
pub fn is_sample(path: &str) -> bool {
    is_under(&DATA.samples, path)
}

fn is_under(folders: &[String], path: &str) -> bool {
    paths::parent(path).split('/').any(|folder| fits_any(folders, folder))
}

/// `name` in `folder`.
fn child(folder: &str, name: &str) -> String {
    if folder.is_empty() { name.to_owned() } else { format!("{folder}/{name}") }
}

/// Whether `text` fits one of `patterns`, in which `*` is any text.
fn fits_any(patterns: &[String], text: &str) -> bool {
    patterns.iter().any(|pattern| paths::name_matches(pattern, text))
}
