//! Rust's tests run only if their file is a target of Cargo, or a `mod` line declares it.

use std::collections::HashSet;
use std::sync::Arc;

use super::files::{is_readable, may_switch_off};
use crate::analysis::test_suites::{Kind, Suite, cargo};
use crate::change::{FileChange, Snapshot};
use crate::finding::Finding;
use crate::place::Place;
use crate::rungs::Context;
use crate::support::{paths, text};
use crate::syntax::{Language, Source};

/// Whether a file was built at `old`, and is not at `new`.
pub(super) fn is_left_out(cx: &Context<'_>, old: &str, new: &str) -> bool {
    let is_built = |side: &Snapshot, path: &str| cargo::is_target(side, path) || is_declared(cx, side, path);
    !is_built(&cx.change.head, new) && is_built(&cx.change.base, old)
}

/// Whether a changed file, or the module above, brings a Rust file in on one side of the change.
fn is_declared(cx: &Context<'_>, side: &Snapshot, path: &str) -> bool {
    let module = if paths::file_name(path) == "mod.rs" { paths::parent(path) } else { path };
    let (folder, name) = (paths::parent(module), paths::stem(module));
    let declares = |source: Arc<Source>| {
        // `#[path]` and `include!` give the file's name.
        source.text().contains(&format!("{name}.rs\""))
            || (source.text().contains(&format!("mod {name};")) && Suite::modules_of(&source).contains(&name))
    };

    let roots = ["mod.rs", "lib.rs", "main.rs"].into_iter().filter_map(|root| paths::join(folder, root));
    let changed = cx.change.files.iter().filter(|file| is_readable(cx.change, file)).flat_map(FileChange::paths);
    let changed = changed.filter(|other| other.ends_with(".rs")).map(str::to_owned);
    roots.chain([format!("{folder}.rs")]).chain(changed).filter_map(|other| side.source(&other)).any(declares)
}

/// Files of Rust tests that stay, while the `mod` line that compiled them goes.
pub(super) fn dropped(cx: &Context<'_>, file: &FileChange) -> Vec<Finding> {
    let change = cx.change;
    let is_read = Language::of(file.path()).traits().declares_modules && is_readable(change, file);
    let Some((old, new)) = is_read.then(|| change.both(file)).flatten() else {
        return Vec::new();
    };
    // A parse is spared if every line that could declare a module, or switch one off, is as it was.
    let may_declare = |line: &str| text::has_word(line, "mod") && !line.trim_end().ends_with('{');
    let [before, after] =
        [&old, &new].map(|source| source.text().lines().filter(|line| may_declare(line) || may_switch_off(line)));
    if !old.text().lines().any(may_declare) || before.eq(after) {
        return Vec::new();
    }
    let dropped = |name: &str| {
        let folders = [paths::parent(&new.path), new.path.strip_suffix(".rs")?];
        let places = folders
            .into_iter()
            .flat_map(|folder| [format!("{name}.rs"), format!("{name}/mod.rs")].map(|file| paths::join(folder, &file)));
        let module = places.flatten().find_map(|path| change.head.source(&path))?;
        let is_target = cargo::is_target(&change.head, &module.path);
        let has_tests = Suite::read(&module)?.tests.iter().any(|test| test.kind == Kind::Test);
        let detail = format!("`mod {name};` goes or is switched off, so the tests in {} no longer run", module.path);
        (has_tests && !is_target && !is_declared(cx, &change.head, &module.path))
            .then(|| Finding::fail("uncollected", detail).at(Place::file(&new.path)).help("Declare the module again."))
    };
    let kept: HashSet<_> = Suite::modules_of(&new).into_iter().collect();
    Suite::modules_of(&old).into_iter().filter(|name| !kept.contains(name)).filter_map(dropped).collect()
}
