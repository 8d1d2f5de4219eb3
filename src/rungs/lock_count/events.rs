//! Turns what happened to a test into a finding.

use super::files::{TestFiles, is_readable};
use super::rework;
use super::sources::Sources;
use crate::analysis::test_suites::{Edit, Event, Flaw, Kind, Skip, Strength, TestLocation};
use crate::change::FileChange;
use crate::finding::Finding;
use crate::languages::test_syntax::BaseClass;
use crate::place::Place;
use crate::policy::PathClass;
use crate::rungs::Context;
use crate::support::limits::LIMITS;
use crate::support::text::{excerpt, has_word};
use crate::syntax::{Language, Source};

/// What else the change does, which may excuse a loss.
pub(super) struct Evidence<'a, 'cx> {
    pub tests: &'a TestFiles<'a>,
    pub sources: &'a Sources<'cx>,
    pub gains: &'a [TestLocation<'a>],
}

fn place(site: &TestLocation<'_>) -> Place {
    Place::span(
        &site.suite.source,
        site.assertion
            .map_or(&site.test.name_span, |assertion| &assertion.span)
            .clone(),
    )
}

fn code(site: &TestLocation<'_>) -> String {
    site.assertion.map_or_else(String::new, |assertion| {
        excerpt(site.suite.source.slice(&assertion.span))
    })
}

fn title(site: &TestLocation<'_>) -> String {
    match site.test.kind {
        Kind::Test => format!("test `{}`", excerpt(&site.test.name)),
        Kind::Helper => format!("helper `{}`", site.test.name),
        Kind::Loose => "the file".to_owned(),
    }
}

fn noun(site: &TestLocation<'_>) -> &'static str {
    if site
        .assertion
        .is_some_and(|assertion| assertion.strength == Strength::Row)
    {
        "row"
    } else {
        "assertion"
    }
}

pub(super) fn finding(
    cx: &Context<'_>,
    event: &Event<'_>,
    evidence: &Evidence<'_, '_>,
) -> Option<Finding> {
    let Evidence { tests, sources, .. } = evidence;
    let (old, new) = (&event.old, event.new.as_ref().unwrap_or(&event.old));
    let at_head = |finding: Finding| finding.at(place(new)).related(place(old), "it was this");
    let loss = |shape, detail| excused(Finding::fail(shape, detail), event, evidence);
    Some(match event.edit {
        Edit::Removed if old.assertion.is_none() => loss(
            "test-removed",
            format!("{} is {}", title(old), how_removed(old, tests)),
        )
        .at(place(old)),
        Edit::Removed => loss(
            "assertion-lost",
            format!("{} loses the {} `{}`", title(old), noun(old), code(old)),
        )
        .at(place(old)),
        // A sweep's edit inside an assertion is for `scope` to judge.
        Edit::Replaced if cx.claim.claims_rows() || rework::is_restyled(old, new) => return None,
        Edit::Replaced => at_head(loss(
            "assertion-lost",
            format!(
                "{} checks `{}` in place of `{}`",
                title(new),
                code(new),
                code(old)
            ),
        )),
        Edit::Uncollected => at_head(Finding::fail(
            "uncollected",
            format!("{} is no longer collected by its runner", title(old)),
        ))
        .help("Restore the name or the mark that makes it a test."),
        Edit::LeftToSubclass(class) => at_head(left_to_subclass(cx, class, new)?),
        Edit::Entrusted if cx.claim.claims_rows() || is_renamed_helper(cx, old, new, sources) => {
            return None;
        }
        Edit::Entrusted => {
            let detail = format!(
                "`{}` takes the place of `{}`, and is not shown to check as much",
                code(new),
                code(old)
            );
            at_head(Finding::flag("unknown-check", detail))
                .help("Check that the helper or matcher fails where the old assertion did.")
        }
        Edit::Skipped(skip) => {
            skipped(skip, &title(new)).at(Place::span(&new.suite.source, skip.span.clone()))
        }
        Edit::Guarded => at_head(conditional(format!(
            "the {} `{}` now runs only on a condition",
            noun(old),
            code(new)
        ))),
        Edit::Flawed(flaw) => at_head(flawed(flaw, new)),
        Edit::Weakened => at_head(loss(
            "weakened",
            format!("`{}` is weaker than `{}`", code(new), code(old)),
        )),
        Edit::Widened(name, then, now) => {
            let detail = format!(
                "the {name} in `{}` is loosened from {} to {}",
                code(new),
                amount(then),
                amount(now)
            );
            at_head(Finding::fail("tolerance", detail))
                .help("Restore it, and fix the code or the expected value.")
        }
        Edit::ExpectationChanged | Edit::Retargeted
            if cx.claim.claims_rows() || sources.any_changes() =>
        {
            return None;
        }
        Edit::Retargeted => {
            let detail = format!(
                "{} checks `{}` in place of `{}`, and no source changes",
                title(new),
                code(new),
                code(old)
            );
            at_head(Finding::flag("other-subject", detail))
                .help("Check that the old subject is still tested.")
        }
        Edit::ExpectationChanged => {
            let detail = format!(
                "{} expects another value while no source changes: `{}`",
                title(new),
                code(new)
            );
            at_head(Finding::flag("expectation", detail))
                .help("Check that the new value is what the code should give.")
        }
    })
}

/// For each class of `source` that extends `base`, whether it looks like one that a runner collects.
fn subclasses(source: &Source, base: &str) -> Vec<bool> {
    match source.language.test_syntax() {
        Some(syntax) if has_word(source.text(), base) => {
            syntax.subclasses(source.tree().root(), base)
        }
        _ => Vec::new(),
    }
}

/// Nothing is lost if the change has a subclass that runs. Any other subclass may run, and with none the test cannot.
fn left_to_subclass(
    cx: &Context<'_>,
    class: &BaseClass,
    test: &TestLocation<'_>,
) -> Option<Finding> {
    let head = &cx.change.head;
    let is_test = |path: &str| {
        Language::of(path) == test.suite.source.language && cx.policy.is(PathClass::Test, path)
    };
    let subclasses_in = |path: &str| {
        let is_small = || {
            head.size(path)
                .is_some_and(|size| size <= LIMITS.parse_bytes)
        };
        let source = (is_test(path) && is_small())
            .then(|| head.source(path))
            .flatten();
        source.map_or(Vec::new(), |source| subclasses(&source, &class.name))
    };
    if cx
        .change
        .files
        .iter()
        .any(|file| subclasses_in(file.path()).contains(&true))
    {
        return None;
    }

    let has_subclass = || {
        head.find("", &|path| !subclasses_in(path).is_empty())
            .is_some()
    };
    Some(if class.is_certain && !has_subclass() {
        let detail = format!(
            "no runner collects the class `{}` any more, and no class extends it",
            class.name
        );
        Finding::fail("uncollected", detail)
            .help("Restore the class, or add a subclass that the runner collects.")
    } else {
        let detail = format!(
            "the tests of `{}` may now run only through a subclass",
            class.name
        );
        Finding::flag("maybe-uncollected", detail).help("Check that they still run.")
    })
}

/// Whether a helper only has a new name, which a changed file defines.
fn is_renamed_helper(
    cx: &Context<'_>,
    old: &TestLocation<'_>,
    new: &TestLocation<'_>,
    sources: &Sources<'_>,
) -> bool {
    let Some((before, after)) = old.assertion.zip(new.assertion) else {
        return false;
    };
    let defines_it = |file: &FileChange| {
        let source = is_readable(cx.change, file)
            .then(|| cx.change.after(file))
            .flatten();
        source.is_some_and(|it| {
            it.text().contains(&after.matcher)
                && it.outline().definition_of(&after.matcher).is_some()
        })
    };
    before.strength == Strength::Delegated
        && sources.renames.spelling(&before.matcher) == after.matcher
        && cx.change.files.iter().any(defines_it)
}

fn conditional(detail: String) -> Finding {
    Finding::flag("conditional-skip", detail).help("Check that it still runs somewhere.")
}

pub(super) fn skipped(skip: &Skip, what: &str) -> Finding {
    match skip.condition {
        None => Finding::fail("skipped", format!("{what} is now always skipped"))
            .help("Remove the skip, and fix the code that makes the test fail."),
        Some(_) => conditional(format!("{what} is now skipped on a condition")),
    }
}

/// A loss is only flagged if its subject goes too, or if the test is written anew.
fn excused(failure: Finding, event: &Event<'_>, evidence: &Evidence<'_, '_>) -> Finding {
    let Evidence {
        tests,
        sources,
        gains,
    } = evidence;
    let detail = &failure.detail;
    // A subject that is still asserted on, only less strictly, has gone nowhere.
    let is_in_place = matches!(event.edit, Edit::Weakened)
        && event
            .new
            .is_some_and(|new| rework::has_same_subject(&event.old, &new));
    if is_in_place {
        return failure;
    }
    if let Some(subject) = sources.gone_subject(&event.old, tests.suites[event.old.file].1.as_ref())
    {
        return Finding::flag("with-its-code", format!("{detail}, along with {subject}"))
            .help("Check that the behaviour is meant to go.");
    }
    let is_rewritten = match &event.new {
        Some(new) => {
            rework::is_rewritten(event.old.test, new.test)
                || (rework::has_rows_elsewhere(&event.old, new.test) && sources.any_changes())
        }
        None => {
            rework::has_successor_file(&event.old, &tests.suites)
                || rework::has_successor_group(&event.old, &tests.suites, gains)
        }
    };
    match is_rewritten || rework::is_superseded(&event.old, gains) {
        true => Finding::flag("rewritten", format!("{detail}, in a rewrite"))
            .help("Check that the new test proves what the old one did."),
        false => failure,
    }
}

fn flawed(flaw: Flaw, site: &TestLocation<'_>) -> Finding {
    let (shape, state) = match flaw {
        Flaw::AlwaysTrue => ("always-true", "is always true"),
        Flaw::Unreachable => ("unreachable", "can no longer be reached"),
        Flaw::Swallowed => ("swallowed", "can no longer fail its test"),
        Flaw::Skipped => ("skipped", "is now always skipped"),
    };
    Finding::fail(
        shape,
        format!("the {} `{}` {state}", noun(site), code(site)),
    )
}

fn amount(value: f64) -> String {
    let rounded: f64 = format!("{:.9e}", value.abs()).parse().unwrap_or(value);
    rounded.to_string()
}

fn how_removed(old: &TestLocation<'_>, tests: &TestFiles<'_>) -> &'static str {
    let source = &old.suite.source;
    let header = source
        .line_span(source.line_of(old.test.name_span.start))
        .map_or("", |span| source.slice(&span).trim());
    let has_header = |text: &str| text.contains(header);
    let comments = tests.suites[old.file]
        .1
        .iter()
        .flat_map(|new| new.source.tree().root().descendants());
    let is_comment = comments
        .filter(|node| node.role() == crate::syntax::Role::Comment)
        .any(|comment| has_header(comment.text()));
    match () {
        () if is_comment => "commented out",
        () if tests.files[old.file].new.is_none() => "removed with its file",
        () => "removed",
    }
}
