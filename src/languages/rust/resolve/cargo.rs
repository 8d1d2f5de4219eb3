//! `Cargo.toml`: the crates that a file can name.

use std::sync::Arc;

use toml::{Table, Value};

use super::layout::Scope;
use super::{ASSUMED, Step};
use crate::languages::resolution::Resolver;
use crate::support::paths::{self, child};

/// A manifest that parses, and its folder.
struct Manifest {
    folder: String,
    table: Arc<Option<Table>>,
}

impl Manifest {
    fn at(resolver: &Resolver, folder: &str) -> Option<Self> {
        let table = resolver.cache::<super::Cache>().manifests.get(folder, || {
            resolver
                .read(&child(folder, "Cargo.toml"))?
                .text()
                .parse()
                .ok()
        });
        table.is_some().then(|| Self {
            folder: folder.to_owned(),
            table,
        })
    }

    /// The manifest of the package that holds the file at `path`.
    fn of(resolver: &Resolver, path: &str) -> Option<Self> {
        let folder = paths::ancestors(path)
            .find(|folder| resolver.tree.exists(&child(folder, "Cargo.toml")))?;
        Self::at(resolver, folder).filter(|manifest| manifest.get(&["package"]).is_some())
    }

    fn get(&self, keys: &[&str]) -> Option<&Value> {
        let (first, rest) = keys.split_first()?;
        rest.iter()
            .try_fold(self.table.as_ref().as_ref()?.get(*first)?, |value, key| {
                value.get(key)
            })
    }

    fn library_name(&self) -> Option<String> {
        Some(
            self.get(&["lib", "name"])
                .or(self.get(&["package", "name"]))?
                .as_str()?
                .replace('-', "_"),
        )
    }

    fn library(&self, resolver: &Resolver) -> Step {
        let path = self
            .get(&["lib", "path"])
            .and_then(Value::as_str)
            .unwrap_or("src/lib.rs");
        let source = paths::join(&self.folder, path).and_then(|path| resolver.read(&path));
        source.map_or(ASSUMED, |source| Step::Module(Scope::of_file(source)))
    }

    /// Every dependency: for any target, and for tests and build scripts too.
    fn dependencies(&self) -> impl Iterator<Item = (&String, &Value)> {
        let targets = self
            .get(&["target"])
            .and_then(Value::as_table)
            .into_iter()
            .flat_map(Table::values);
        let sections = self
            .table
            .iter()
            .chain(targets.filter_map(Value::as_table))
            .flatten();
        sections
            .filter(|(key, _)| key.ends_with("dependencies"))
            .filter_map(|(_, list)| list.as_table())
            .flatten()
    }

    /// The manifest of a dependency that is in the repository.
    fn local(&self, resolver: &Resolver, key: &str, entry: &Value) -> Option<Self> {
        let at = |folder: &str, entry: &Value| {
            Self::at(
                resolver,
                &paths::join(folder, entry.get("path")?.as_str()?)?,
            )
        };
        if entry.get("workspace").is_none() {
            return at(&self.folder, entry);
        }
        let own = child(&self.folder, "Cargo.toml");
        let mut above = paths::ancestors(&own).filter_map(|folder| Self::at(resolver, folder));
        let workspace = above.find(|manifest| manifest.get(&["workspace"]).is_some())?;
        at(
            &workspace.folder,
            workspace.get(&["workspace", "dependencies", key])?,
        )
    }
}

/// The crate that `name` means in the file at `from`. `None` if the manifest has none.
pub(super) fn dependency(resolver: &Resolver, from: &str, name: &str) -> Option<Step> {
    let Some(manifest) = Manifest::of(resolver, from) else {
        return Some(ASSUMED);
    };
    if let Some((key, entry)) = manifest
        .dependencies()
        .find(|(key, _)| key.replace('-', "_") == name)
    {
        return Some(
            manifest
                .local(resolver, key, entry)
                .map_or(ASSUMED, |local| local.library(resolver)),
        );
    }
    if manifest.library_name().is_some_and(|own| own == name) {
        return Some(manifest.library(resolver));
    }
    manifest
        .dependencies()
        .find_map(|(key, entry)| match manifest.local(resolver, key, entry) {
            Some(local) => (local.library_name()? == name).then(|| local.library(resolver)),
            None => may_be_called(key, name).then_some(ASSUMED),
        })
}

/// Whether a published package's library may have this other name, as with `md-5` and `rust-ini`.
fn may_be_called(package: &str, name: &str) -> bool {
    let bare = |text: &str| -> String {
        let parts = text.split(['-', '_']).filter(|part| {
            !matches!(
                *part,
                "rust" | "rs" | "lib" | "new" | "next" | "ng" | "fork"
            )
        });
        parts
            .collect::<String>()
            .to_lowercase()
            .trim_start_matches("lib")
            .trim_start_matches("rust")
            .trim_end_matches("rs")
            .to_owned()
    };
    bare(package) == bare(name)
}

/// Whether the manifest gives `path` as the root of a library, a binary, a test or the like.
pub(super) fn names_target(resolver: &Resolver, path: &str) -> bool {
    Manifest::of(resolver, path).is_some_and(|manifest| {
        let lists = ["bin", "test", "example", "bench"]
            .into_iter()
            .filter_map(|kind| manifest.get(&[kind])?.as_array());
        let mut paths = lists
            .flatten()
            .chain(manifest.get(&["lib"]))
            .filter_map(|target| target.get("path")?.as_str());
        paths.any(|own| paths::join(&manifest.folder, own).is_some_and(|own| own == path))
    })
}

pub(super) fn is_2015(resolver: &Resolver, path: &str) -> bool {
    let manifest = Manifest::of(resolver, path);
    manifest.is_none_or(|it| {
        it.get(&["package", "edition"])
            .is_none_or(|edition| edition.as_str() == Some("2015"))
    })
}
