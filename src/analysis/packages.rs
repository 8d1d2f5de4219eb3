//! Which of several files is the one that a site most likely loads.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::change::Snapshot;
use crate::support::paths;
use crate::support::word_list::Words;

static LAYOUT: LazyLock<Layout> = crate::ladder_data!("packages.yaml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Layout {
    manifests: Words,
    package_folders: Words,
    aside: Words,
}

/// The folder of the package that holds `path`; empty for the repository's own.
pub(super) fn package_of<'a>(snapshot: &Snapshot, path: &'a str) -> &'a str {
    let has = |folder: &str, name: &str| {
        paths::join(folder, name).is_some_and(|path| snapshot.exists(&path))
    };
    let is_package = |folder: &&str| {
        LAYOUT
            .package_folders
            .has(paths::file_name(paths::parent(folder)))
            || LAYOUT.manifests.iter().any(|name| has(folder, name))
    };
    paths::ancestors(path).find(is_package).unwrap_or_default()
}

/// How far a file is from a site, nearest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Distance {
    /// In the site's own package (zero) or one that many folders above it.
    Enclosing(usize),
    Dependency,
    Elsewhere,
    /// In build output, documentation or the like.
    Aside,
}

/// The distance of the file at `path`, in the package `package`, from the file at `site`.
pub(super) fn distance(snapshot: &Snapshot, site: &str, path: &str, package: &str) -> Distance {
    let own = package_of(snapshot, site);
    let mut unshared = paths::ancestors(path)
        .take_while(|folder| !paths::is_within(site, folder))
        .map(paths::file_name);
    if unshared.any(|folder| LAYOUT.aside.has(folder))
        || (path != site && LAYOUT.aside.has(paths::stem(path)))
    {
        Distance::Aside
    } else if paths::is_within(own, package) {
        Distance::Enclosing(
            own[package.len()..]
                .split('/')
                .filter(|part| !part.is_empty())
                .count(),
        )
    } else if depends_on(snapshot, own, package).unwrap_or(false) {
        Distance::Dependency
    } else {
        Distance::Elsewhere
    }
}

pub(super) fn manifest(snapshot: &Snapshot, package: &str) -> Option<serde_json::Value> {
    serde_json::from_str(
        snapshot
            .source(&paths::join(package, "package.json")?)?
            .text(),
    )
    .ok()
}

/// The packages that a `package.json` depends on.
pub(super) fn dependencies(manifest: &serde_json::Value) -> impl Iterator<Item = &str> {
    let lists = ["dependencies", "devDependencies", "peerDependencies"]
        .map(|key| manifest[key].as_object());
    lists
        .into_iter()
        .flatten()
        .flat_map(|list| list.keys())
        .map(String::as_str)
}

fn depends_on(snapshot: &Snapshot, user: &str, used: &str) -> Option<bool> {
    let (user, used) = (manifest(snapshot, user)?, manifest(snapshot, used)?);
    let name = used["name"].as_str()?;
    Some(dependencies(&user).any(|dependency| dependency == name))
}
