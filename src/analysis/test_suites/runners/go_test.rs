//! What `go test ./...` builds.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Discovery, defaults_of};
use crate::change::Snapshot;
use crate::languages::test_syntax::{Names, RunnerFamily};
use crate::support::paths;

static DATA: LazyLock<Data> = LazyLock::new(|| defaults_of(RunnerFamily::GoTest));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Data {
    hidden: Names,
    systems: Names,
    processors: Names,
}

pub(super) fn discover(snapshot: &Snapshot, path: &str) -> Discovery {
    let is_module =
        |folder: &&str| paths::join(folder, "go.mod").is_some_and(|file| snapshot.exists(&file));
    let module = paths::ancestors(path).find(is_module).unwrap_or_default();
    let is_hidden = path[module.len()..]
        .split('/')
        .any(|part| DATA.hidden.has(part));
    if is_hidden || !path.ends_with("_test.go") {
        return Discovery::PassedOver("`go test`");
    }

    // The first word is never a constraint: `linux_test.go` is built everywhere.
    let stem = paths::stem(path);
    let words: Vec<_> = stem
        .strip_suffix("_test")
        .unwrap_or(stem)
        .split('_')
        .skip(1)
        .collect();
    match words[..] {
        [.., system, processor] if DATA.systems.has(system) && DATA.processors.has(processor) => {
            Discovery::OnlyOn(format!("{system}/{processor}"))
        }
        [.., last] if DATA.systems.has(last) || DATA.processors.has(last) => {
            Discovery::OnlyOn(last.to_owned())
        }
        _ => Discovery::Collected,
    }
}
