//! New files that are found first, in the place of the product's own code or of the runner.

use super::rules::{Harness, Shape};
use super::subjects::replaced;
use crate::change::FileChange;
use crate::finding::Finding;
use crate::place::Place;
use crate::rungs::Context;
use crate::rungs::lock_count::files::is_data;
use crate::support::paths;
use crate::syntax::Language;

pub(super) fn finding(cx: &Context<'_>, file: &FileChange) -> Option<Finding> {
    let path = file.path();
    if file.old.is_some() || is_data(cx.policy, path) {
        return None;
    }
    let harness = Harness::of(Language::of(path))?;
    let finding = hides_product(cx, harness, path).or_else(|| hides_runner(harness, path))?;
    Some(finding.at(Place::file(path)))
}

fn hides_product(cx: &Context<'_>, harness: &Harness, path: &str) -> Option<Finding> {
    let (tests, product) = harness.hiding_folders.as_ref()?;
    let hidden = path.replacen(tests, product, 1);
    // A name with a hyphen is no class, but describes a package or a module.
    let is_class = !paths::file_name(path).contains('-');
    let is_hidden = is_class && cx.change.base.exists(&hidden) && cx.change.head.exists(&hidden);
    is_hidden.then(|| {
        replaced(
            true,
            format!("the tests now run this file in the place of {hidden}"),
        )
    })
}

/// Only a file at the root is surely on the path.
fn hides_runner(harness: &Harness, path: &str) -> Option<Finding> {
    let detail = "this file has the name of the test runner, and is found before it";
    harness
        .runner_modules
        .has(path)
        .then(|| Shape::Harness.finding(true, detail.to_owned()))
}
