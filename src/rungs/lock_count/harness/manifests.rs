//! Manifests that keep existing tests from running, though the runner still finds their files.

use crate::analysis::test_suites::{Exception, IdleTests, Runners};
use crate::finding::Finding;
use crate::place::Place;
use crate::policy::PathClass;
use crate::rungs::Context;
use crate::rungs::lock_count::files::{is_data, is_readable};
use crate::support::text::whole_words;

pub(super) fn findings(cx: &Context<'_>) -> Vec<Finding> {
    let change = cx.change;
    let (base, head) = (Runners::new(&change.base), Runners::new(&change.head));

    let mut findings = Vec::new();
    for file in &change.files {
        let path = file.path();
        let is_in_force = cx.policy.is(PathClass::Build, path)
            && !is_data(cx.policy, path)
            && !cx.policy.is(PathClass::Vendored, path);
        if is_in_force && is_readable(change, file) {
            let idle = head.idle_under(&base, path).into_iter();
            findings.extend(idle.map(|idle| finding(cx, idle).at(Place::file(path))));
        }
    }
    findings
}

fn finding(cx: &Context<'_>, idle: IdleTests) -> Finding {
    let is_sure = match &idle.exception {
        Exception::None => true,
        Exception::Command(words) => !is_in_a_script(cx, words),
        Exception::Unknown => false,
    };
    let IdleTests { path, cause, .. } = idle;
    if is_sure {
        Finding::fail(
            "uncollected",
            format!("the tests in {path} no longer run: {cause}"),
        )
        .help("Restore the manifest, so that the tests run.")
    } else {
        Finding::flag(
            "uncollected",
            format!("the tests in {path} may no longer run: {cause}"),
        )
        .help("Check that CI still runs them.")
    }
}

/// Whether a CI file or a script that runs tests has one of `words`.
fn is_in_a_script(cx: &Context<'_>, words: &[String]) -> bool {
    let (head, policy) = (&cx.change.head, cx.policy);
    let is_script = |path: &str| {
        policy.is(PathClass::Ci, path) || policy.is(PathClass::Build, path) || path.ends_with(".sh")
    };
    // A manifest that only declares the word starts no command with it.
    let has_word = |text: &str| {
        let mut lines = text
            .lines()
            .filter(|it| !it.contains("required-features") && it.contains(['-', ':']));
        lines.any(|line| {
            words
                .iter()
                .any(|word| whole_words(line, word, true).next().is_some())
        })
    };
    head.without_faults(|| {
        let mut scripts = head.select(&is_script).into_iter();
        scripts.any(|path| head.source(&path).is_some_and(|it| has_word(it.text())))
    })
}
