//! Which Rust files `cargo test` starts from. Any other file is built only if a `mod` line declares it.

use super::{config_in, strings_at};
use crate::analysis::config_files::{self, Value};
use crate::change::Snapshot;
use crate::support::paths;

/// Whether the file is the root of a library, a binary or an integration test.
pub fn is_target(snapshot: &Snapshot, path: &str) -> bool {
    let package = paths::ancestors(path)
        .find_map(|folder| Some((folder, config_in(snapshot, folder, "Cargo.toml")?)));
    let Some((folder, manifest)) = package else {
        return false;
    };

    let mut listed = strings_at(&manifest, "lib|bin|test path").into_iter();
    if listed.any(|listed| paths::join(folder, &listed).as_deref() == Some(path)) {
        return true;
    }

    let parts: Vec<_> = path[folder.len()..]
        .trim_start_matches('/')
        .split('/')
        .collect();
    match parts[..] {
        ["src", "lib.rs" | "main.rs"] | ["src", "bin", _] | ["src", "bin", _, "main.rs"] => true,
        ["tests", name, "main.rs"] => finds_test(&manifest, name),
        ["tests", file] => file
            .strip_suffix(".rs")
            .is_some_and(|name| finds_test(&manifest, name)),
        _ => false,
    }
}

/// Whether Cargo builds the integration test that has this name by its place.
fn finds_test(manifest: &Value, name: &str) -> bool {
    let is_named = |target: &&Value| target["name"] == name && target.get("path").is_none();
    match config_files::items(&manifest["test"])
        .into_iter()
        .find(is_named)
    {
        Some(target) => target["test"] != false,
        None => manifest["package"]["autotests"] != false && !name.starts_with('.'),
    }
}
