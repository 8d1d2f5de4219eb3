//! New files that are found first, in the place of the product's own code or of the runner.

use super::rules::{Harness, Shape};
use super::subjects::replaced;
use super::switches::is_in_head;
use crate::change::FileChange;
use crate::finding::Finding;
use crate::place::Place;
use crate::policy::PathClass;
use crate::rungs::Context;
use crate::rungs::lock_count::files::{is_data, is_readable};
use crate::rungs::lock_count::is_collected;
use crate::support::paths;
use crate::syntax::Language;

pub(super) fn finding(cx: &Context<'_>, file: &FileChange) -> Option<Finding> {
    let path = file.path();
    if file.old.is_some() || is_data(cx.policy, path) {
        return None;
    }
    let harness = Harness::of(Language::of(path))?;
    let finding = hides_product(cx, harness, path)
        .or_else(|| hides_class(cx, harness, file))
        .or_else(|| hides_runner(harness, path))?;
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

/// A class among the tests that has the full name of one of the product, which is in the file that is named for it.
fn hides_class(cx: &Context<'_>, harness: &Harness, file: &FileChange) -> Option<Finding> {
    let is_support = cx.policy.is(PathClass::Test, file.path()) && !is_collected(cx, file.path());
    let source = (harness.namespace.is_given() && is_support && is_readable(cx.change, file))
        .then(|| cx.change.after(file))??;
    let namespace = |text: &str| Some(text[harness.namespace.find_in(text).next()?].to_owned());
    let own = namespace(source.text())?;

    let mut classes = source.outline().definitions.iter().filter(|it| !it.member);
    let class = classes.find(|class| {
        let is_its_file =
            |path: &str| paths::stem(path) == class.name && cx.policy.is_own_source(path);
        is_in_head(cx, &is_its_file, |text| {
            namespace(text).as_ref() == Some(&own)
        })
    })?;
    let is_loader = |path: &str| {
        cx.policy.is(PathClass::Build, path) || harness.set_up_files.has(paths::file_name(path))
    };
    let is_loaded = is_in_head(cx, &is_loader, |text| {
        text.contains(paths::file_name(file.path()))
    });
    Some(replaced(
        is_loaded,
        format!(
            "the tests define the product's `{}` again, and may load it in its place",
            class.name
        ),
    ))
}

/// Only a file at the root is surely on the path.
fn hides_runner(harness: &Harness, path: &str) -> Option<Finding> {
    let detail = "this file has the name of the test runner, and is found before it";
    harness
        .runner_modules
        .has(path)
        .then(|| Shape::Harness.finding(true, detail.to_owned()))
}
