//! Which Rust files `cargo test` starts from. Any other file is built only if a `mod` line declares it.

use std::collections::BTreeSet;

use super::idle::{Exception, IdleTests};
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

/// The targets in `folder` whose tests a plain `cargo test` ran in base, and does not in head.
pub(super) fn idle(base: &Snapshot, head: &Snapshot, folder: &str) -> Vec<IdleTests> {
    let [Some(before), Some(after)] = [base, head].map(|it| config_in(it, folder, "Cargo.toml"))
    else {
        return Vec::new();
    };

    let mut idle = Vec::new();
    for kind in ["lib", "bin", "test"] {
        for target in config_files::items(&after[kind]) {
            let mut earlier = config_files::items(&before[kind]).into_iter();
            let was = earlier.find(|it| kind == "lib" || it["name"] == target["name"]);
            let Some((cause, exception)) = obstacle(&after, target) else {
                continue;
            };
            if was.is_some_and(|was| obstacle(&before, was).is_some()) {
                continue;
            }

            let mut roots = roots_of(kind, target)
                .into_iter()
                .filter_map(|it| paths::join(folder, &it));
            let root = roots.find(|it| has_tests(base, it) && has_tests(head, it));
            idle.extend(root.map(|path| IdleTests {
                path,
                cause,
                exception,
            }));
        }
    }
    idle
}

/// Why a plain `cargo test` does not run the `#[test]` functions of a target.
fn obstacle(manifest: &Value, target: &Value) -> Option<(String, Exception)> {
    if target["harness"] == false {
        let cause = "with `harness = false` nothing calls its `#[test]` functions";
        return Some((cause.to_owned(), Exception::None));
    }

    let defaults = default_features(manifest);
    let mut required = config_files::strings(&target["required-features"]).into_iter();
    let feature = required.find(|it| !defaults.contains(it))?;
    let cause = format!("it needs the feature `{feature}`, which is not on by default");

    // Another feature may switch this one on, and so may another member of the workspace.
    let features = config_files::entries(&manifest["features"]);
    let mut words: Vec<_> = features
        .filter(|(_, enabled)| config_files::strings(enabled).contains(&feature))
        .map(|(name, _)| name.clone())
        .collect();
    words.extend([feature, "--all-features".to_owned(), "hack".to_owned()]);
    Some((cause, Exception::Command(words)))
}

fn default_features(manifest: &Value) -> BTreeSet<String> {
    let mut enabled = BTreeSet::new();
    let mut pending = vec!["default".to_owned()];
    while let Some(feature) = pending.pop() {
        if enabled.insert(feature.clone()) {
            pending.extend(config_files::strings(&manifest["features"][&feature]));
        }
    }
    enabled
}

/// Where the first file of a target may be.
fn roots_of(kind: &str, target: &Value) -> Vec<String> {
    let name = target["name"].as_str().unwrap_or_default();
    match (target["path"].as_str(), kind) {
        (Some(path), _) => vec![path.to_owned()],
        (None, "lib") => vec!["src/lib.rs".to_owned()],
        (None, "bin") => vec![format!("src/bin/{name}.rs"), "src/main.rs".to_owned()],
        _ => vec![format!("tests/{name}.rs"), format!("tests/{name}/main.rs")],
    }
}

fn has_tests(side: &Snapshot, path: &str) -> bool {
    let marks = ["#[test]", "::test]", "#[rstest]", "#[cfg(test)]"];
    side.source(path)
        .is_some_and(|it| marks.iter().any(|mark| it.text().contains(mark)))
}
