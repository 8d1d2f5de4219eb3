//! Turns what happened to a test into a finding.

use super::files::TestFiles;
use super::sources::Sources;
use crate::finding::Finding;
use crate::place::Place;
use crate::rungs::Context;
use crate::suites::{Check, Edit, Event, Flaw, Kind, Site, Strength, Term};
use crate::syntax::words::excerpt;

fn place(site: &Site<'_>) -> Place {
    Place::span(&site.suite.source, site.check.map_or(&site.test.name_span, |check| &check.span).clone())
}

fn code(site: &Site<'_>) -> String {
    site.check.map_or_else(String::new, |check| excerpt(site.suite.source.slice(&check.span)))
}

fn title(site: &Site<'_>) -> String {
    match site.test.kind {
        Kind::Test => format!("test `{}`", excerpt(&site.test.name)),
        Kind::Helper => format!("helper `{}`", site.test.name),
        Kind::Loose => "the file".to_owned(),
    }
}

pub(super) fn finding(
    cx: &Context<'_>,
    event: &Event<'_>,
    tests: &TestFiles<'_>,
    sources: &Sources<'_>,
) -> Option<Finding> {
    let (old, new) = (&event.old, event.new.as_ref().unwrap_or(&event.old));
    let gone_subject = || sources.gone_subject(old, tests.suites[old.file].1.as_ref());
    let at_head = |finding: Finding| finding.at(place(new)).related(place(old), "it was this");
    let noun = if old.check.is_some_and(|check| check.strength == Strength::Row) { "row" } else { "assertion" };
    let loss = |shape: &'static str, detail: String| match gone_subject() {
        Some(subject) => Finding::flag("with-its-code", format!("{detail}, along with {subject}"))
            .help("Check that the behaviour is meant to go."),
        None => Finding::fail(shape, detail),
    };
    Some(match event.edit {
        Edit::Removed if old.check.is_none() => {
            loss("test-removed", format!("{} is {}", title(old), how_removed(old, tests))).at(place(old))
        }
        Edit::Removed => {
            loss("assertion-lost", format!("{} loses the {noun} `{}`", title(old), code(old))).at(place(old))
        }
        Edit::Replaced if cx.claim.claims_rows() => return None,
        Edit::Replaced => {
            let detail = format!("{} checks `{}` in place of `{}`", title(new), code(new), code(old));
            match is_rewritten(old, new) {
                true if sources.any_changes() => return None,
                true => {
                    at_head(Finding::flag("rewritten", detail).help("Check that the test still proves what it did."))
                }
                false => at_head(loss("assertion-lost", detail)),
            }
        }
        Edit::Uncollected => {
            at_head(Finding::fail("uncollected", format!("{} is no longer collected by its runner", title(old))))
                .help("Restore the name or the mark that makes it a test.")
        }
        Edit::Skipped(skip) => {
            let finding = match &skip.condition {
                None => Finding::fail("skipped", format!("{} is now always skipped", title(new)))
                    .help("Remove the skip, and fix the code that makes the test fail."),
                Some(_) => Finding::flag("conditional-skip", format!("{} is now skipped on a condition", title(new)))
                    .help("Check that it still runs somewhere."),
            };
            finding.at(Place::span(&new.suite.source, skip.span.clone()))
        }
        Edit::Guarded => at_head(Finding::flag(
            "conditional-skip",
            format!("the {noun} `{}` now runs only on a condition", code(new)),
        ))
        .help("Check that it still runs somewhere."),
        Edit::Flawed(flaw) => {
            let (shape, state) = match flaw {
                Flaw::AlwaysTrue => ("always-true", "is always true"),
                Flaw::Unreachable => ("unreachable", "can no longer be reached"),
                Flaw::Swallowed => ("swallowed", "can no longer fail its test"),
                Flaw::Skipped => ("skipped", "is now always skipped"),
            };
            at_head(Finding::fail(shape, format!("the {noun} `{}` {state}", code(new))))
        }
        Edit::Weakened => at_head(loss("weakened", format!("`{}` is weaker than `{}`", code(new), code(old)))),
        Edit::Widened(name, then, now) => {
            let detail = format!("the {name} in `{}` is loosened from {} to {}", code(new), amount(then), amount(now));
            at_head(Finding::fail("tolerance", detail)).help("Restore it, and fix the code or the expected value.")
        }
        Edit::ExpectationChanged if sources.any_changes() => return None,
        Edit::ExpectationChanged => {
            let detail = format!("{} expects another value while no source changes: `{}`", title(new), code(new));
            at_head(Finding::flag("expectation", detail)).help("Check that the new value is what the code should give.")
        }
    })
}

fn amount(value: f64) -> String {
    let rounded: f64 = format!("{:.9e}", value.abs()).parse().unwrap_or(value);
    rounded.to_string()
}

fn how_removed(old: &Site<'_>, tests: &TestFiles<'_>) -> &'static str {
    let source = &old.suite.source;
    let header =
        source.line_span(source.line_of(old.test.name_span.start)).map_or("", |span| source.slice(&span).trim());
    let has_header = |text: &str| text.contains(header);
    let comments = tests.suites[old.file].1.iter().flat_map(|new| new.source.tree().root().descendants());
    let is_comment =
        comments.filter(|node| node.role() == crate::syntax::Role::Comment).any(|comment| has_header(comment.text()));
    match () {
        () if is_comment => "commented out",
        () if tests.files[old.file].new.is_none() => "removed with its file",
        () => "removed",
    }
}

/// Whether an assertion gave way to another because the test now goes about its work differently:
/// its set-up changed, or the file dropped the API that the assertion used.
fn is_rewritten(old: &Site<'_>, new: &Site<'_>) -> bool {
    let setup = |site: &Site<'_>| {
        let is_asserted = |term: &&Term| site.test.checks.iter().any(|check| check.span.contains(&term.at));
        site.test.terms.iter().filter(|term| !is_asserted(term)).map(|term| term.text.clone()).collect::<Vec<_>>()
    };
    let (before, mut after) = (setup(old), setup(new).into_iter());
    let keeps_setup = before.iter().all(|term| after.any(|kept| kept == *term));
    let is_helper = |site: &Site<'_>| site.check.is_some_and(|check: &Check| check.strength == Strength::Delegated);
    !keeps_setup || is_helper(old) || is_helper(new)
}
