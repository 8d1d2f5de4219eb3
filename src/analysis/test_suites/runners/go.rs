//! What `go test ./...` builds.

use serde::Deserialize;

use super::{DATA, Discovery};
use crate::analysis::test_suites::patterns::Names;
use crate::change::Snapshot;
use crate::support::paths;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Data {
    hidden: Names,
    systems: Names,
    processors: Names,
}

pub(super) fn discover(snapshot: &Snapshot, path: &str) -> Discovery {
    let is_module = |folder: &&str| paths::join(folder, "go.mod").is_some_and(|file| snapshot.exists(&file));
    let module = paths::ancestors(path).find(is_module).unwrap_or_default();
    let is_hidden = path[module.len()..].split('/').any(|part| DATA.go.hidden.has(part));
    if is_hidden || !path.ends_with("_test.go") {
        return Discovery::PassedOver("`go test`");
    }

    // The first word is never a constraint: `linux_test.go` is built everywhere.
    let stem = paths::stem(path);
    let words: Vec<_> = stem.strip_suffix("_test").unwrap_or(stem).split('_').skip(1).collect();
    match words[..] {
        [.., system, processor] if DATA.go.systems.has(system) && DATA.go.processors.has(processor) => {
            Discovery::OnlyOn(format!("{system}/{processor}"))
        }
        [.., last] if DATA.go.systems.has(last) || DATA.go.processors.has(last) => Discovery::OnlyOn(last.to_owned()),
        _ => Discovery::Collected,
    }
}
