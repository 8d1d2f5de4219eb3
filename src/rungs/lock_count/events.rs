//! Turns what happened to a test into a finding.

use super::files::TestFiles;
use super::sources::Sources;
use super::taken_back::TakenBack;
use super::twins::Twins;
use crate::analysis::test_suites::{
    Detachment, Edit, Event, Excuse, Flaw, Part, Site, Skip, TestLocation,
};
use crate::finding::Finding;
use crate::languages::test_syntax::BaseClass;
use crate::place::Place;
use crate::policy::PathClass;
use crate::rungs::Context;
use crate::support::limits::LIMITS;
use crate::support::text::{excerpt, has_word, squeeze};
use crate::syntax::{Language, Role, Source};

/// Where a reason for a loss is looked for.
pub(super) struct Evidence<'a> {
    pub tests: &'a TestFiles<'a>,
    pub sources: &'a Sources<'a>,
    pub twins: Twins<'a>,
    pub taken_back: TakenBack<'a>,
}

pub(super) fn finding(
    cx: &Context<'_>,
    event: &Event<'_>,
    evidence: &Evidence<'_>,
) -> Option<Finding> {
    let Evidence { tests, sources, .. } = evidence;
    let (title, (was, now)) = (
        &event.title,
        excerpts(event.was.as_ref(), event.now.as_ref()),
    );
    let loss = |shape, detail| excused(Finding::fail(shape, detail), event, evidence);

    let finding = match event.edit {
        // A sweep's edits inside a test are for `scope` to judge.
        Edit::Replaced | Edit::Entrusted | Edit::Altered(_) if cx.claim.claims_rows() => {
            return None;
        }

        _ if let Some(name) = super::harness::copied_subject(cx, event) => {
            super::harness::replaced(
                true,
                format!("{title} now runs a copy of `{name}` that the tests define"),
            )
        }
        Edit::Removed => loss(
            "test-removed",
            format!("{title} is {}", how_removed(event, tests)),
        ),
        Edit::Uncollected => Finding::fail(
            "uncollected",
            format!("{title} is no longer collected by its runner"),
        )
        .help("Restore the name or the mark that makes it a test."),
        Edit::LeftToSubclass(class) => {
            return left_to_subclass(cx, class, event.new.as_ref()?)
                .map(|it| it.at(class_place(class, event)));
        }
        Edit::Skipped(skip) => {
            let source = &event.new?.suite.source;
            let had_one = event.old.is_some_and(|old| !old.test.skips.is_empty());
            let finding = match skip.condition {
                Some(_) if had_one => {
                    conditional(format!("{title} is now skipped on another condition"))
                }
                _ => skipped(skip, title),
            };
            let finding = super::harness::never_runs(cx, source, skip, title).unwrap_or(finding);
            return Some(finding.at(Place::span(source, skip.span.clone())));
        }

        Edit::Lost => loss(
            "assertion-lost",
            format!("{title} loses the assertion `{was}`"),
        ),
        Edit::RowLost => loss("assertion-lost", format!("{title} loses the row `{was}`")),
        Edit::Replaced => loss(
            "assertion-lost",
            format!("{title} checks `{now}` in place of `{was}`"),
        ),
        Edit::Weakened => loss("weakened", format!("`{now}` is weaker than `{was}`")),
        Edit::Evaded => loss(
            "evaded",
            format!("`{now}` now runs only for some inputs or results"),
        ),
        Edit::SubjectCopied
            if event
                .dropped
                .iter()
                .any(|it| super::harness::leaves_product(cx, &it.text)) =>
        {
            super::harness::replaced(
                false,
                format!("`{now}` now checks code that has moved to the tests"),
            )
        }
        Edit::SubjectCopied if super::harness::was_a_helper(cx, &event.dropped) => {
            altered(Part::Subject, title, &was, &now)
        }
        Edit::SubjectCopied => loss(
            "subject-replaced",
            format!("`{now}` now checks a copy of its subject that the tests define"),
        ),
        Edit::Detached(how @ Detachment::Supplied) => excused(detached(how, &now), event, evidence),
        Edit::Detached(how) => detached(how, &now),
        Edit::Flawed(flaw) => flawed(flaw, &now, event.excuse),
        Edit::Widened(name, then, amount_now) => {
            let detail = format!(
                "the {name} in `{now}` is loosened from {} to {}",
                amount(then),
                amount(amount_now)
            );
            Finding::fail("tolerance", detail)
                .help("Restore it, and fix the code or the expected value.")
        }

        Edit::Entrusted => {
            let detail =
                format!("`{now}` takes the place of `{was}`, and is not shown to check as much");
            Finding::flag("unknown-check", detail)
                .help("Check that the helper or matcher fails where the old assertion did.")
        }
        Edit::Guarded => match super::harness::never_reached(cx, &event.guards, title) {
            Some(finding) => return Some(finding),
            None => conditional(format!(
                "the assertion `{now}` now runs only on a condition"
            )),
        },
        Edit::Altered(_) if super::harness::leaves_the_product_out(cx, event) => {
            super::harness::replaced(
                true,
                format!(
                    "{title} no longer runs any of the project's code: `{was}` becomes `{now}`"
                ),
            )
        }
        Edit::Altered(Part::Type)
            if super::harness::expects_a_parent(cx, event) && !is_borne_on(event, sources) =>
        {
            loss("weakened", format!("`{now}` is weaker than `{was}`"))
        }
        Edit::Altered(part) => altered(part, title, &was, &now),
        Edit::Unexpanded => Finding::flag(
            "unexpanded",
            format!("{title} changes, and is too large to compare"),
        )
        .help("Check the edit by eye."),
    };
    Some(placed(finding, event))
}

/// The code of both sides, cut so that each shows where they start to differ.
fn excerpts(was: Option<&Site>, now: Option<&Site>) -> (String, String) {
    /// How many characters of a long common start are kept. An excerpt has room for about three times as many.
    const CONTEXT: usize = 24;
    let [was, now] =
        [was, now].map(|site| site.map_or_else(String::new, |site| squeeze(site.text())));
    let common = was
        .chars()
        .zip(now.chars())
        .take_while(|(a, b)| a == b)
        .count();
    if was == now || common < 2 * CONTEXT {
        return (excerpt(&was), excerpt(&now));
    }
    let cut = |code: &str| {
        format!(
            "…{}",
            excerpt(&code.chars().skip(common - CONTEXT).collect::<String>())
        )
    };
    (cut(&was), cut(&now))
}

/// A finding points at head, and shows base beside it.
fn placed(finding: Finding, event: &Event<'_>) -> Finding {
    match (&event.was, &event.now) {
        (Some(was), Some(now)) => finding.at(now.place()).related(was.place(), "it was this"),
        (Some(only), None) | (None, Some(only)) => finding.at(only.place()),
        (None, None) => finding,
    }
}

/// All the tests of a class give the same place, so that the class is reported once.
fn class_place(class: &BaseClass, event: &Event<'_>) -> Place {
    let site = event.now.as_ref().or(event.was.as_ref());
    site.map_or_else(
        || Place::file(""),
        |site| {
            let definition = site.source.outline().definition_of(&class.name);
            definition.map_or_else(
                || site.place(),
                |it| Place::span(&site.source, it.name_span.clone()),
            )
        },
    )
}

fn detached(how: Detachment, code: &str) -> Finding {
    let what = match how {
        Detachment::Stubbed => "now checks the answer of the test's own stub",
        Detachment::Preset => "now checks a value that the test has just set",
        Detachment::Supplied => "is now met by the statement just before it",
        Detachment::Recorded => {
            "now compares a result with the file that the test has just written it to"
        }
        Detachment::Untouched => "now checks another object than the one that the test acts on",
        Detachment::Called => "is now met by the test's own call",
        Detachment::Thrown => "is now met by the test's own `throw`",
    };
    super::harness::replaced(true, format!("`{code}` {what}"))
}

fn altered(part: Part, title: &str, was: &str, now: &str) -> Finding {
    let (shape, what, help) = match part {
        Part::Expected | Part::Type => (
            "expectation",
            "expects something else",
            "Check that the new value is what the code should give.",
        ),
        Part::Input => (
            "input",
            "has another input",
            "Check that the code is still right on the old input.",
        ),
        Part::Relation => (
            "relation",
            "compares in another way",
            "Check that the new comparison refuses what the old one did.",
        ),
        Part::Subject => (
            "other-subject",
            "asks the same of something else",
            "Check that the old subject is still tested.",
        ),
        Part::Moment => {
            let detail = format!(
                "{title} is set up in another way: what `{now}` checks is worked out at another moment"
            );
            return Finding::flag("set-up", detail)
                .help("Check that the value is still read after what should change it.");
        }
        Part::SetUp => (
            "set-up",
            "is set up in another way",
            "Check that the test still comes to the case that it was written for.",
        ),
    };
    let edit = match (was, now) {
        ("", _) => format!("`{now}` is new"),
        (_, "") => format!("`{was}` goes"),
        _ if was == now => format!("`{now}` depends on something that changed"),
        _ => format!("`{was}` becomes `{now}`"),
    };
    Finding::flag(shape, format!("{title} {what}: {edit}")).help(help)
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

/// A loss is only flagged if it follows its code, or if head's tests may well make up for it.
fn excused(failure: Finding, event: &Event<'_>, evidence: &Evidence<'_>) -> Finding {
    let (detail, sources) = (&failure.detail, evidence.sources);
    let along_with = |subject: String| {
        Finding::flag("with-its-code", format!("{detail}, along with {subject}"))
            .help("Check that the behaviour is meant to go.")
    };
    if let Some(subject) = sources.gone_subject(event, evidence.tests.suites[event.file].1.as_ref())
    {
        return along_with(subject);
    }
    let holds = |excuse: &Excuse| match excuse {
        Excuse::RowsJoinOthers | Excuse::Flip => sources.any_changes(),
        Excuse::MayFollowCode => is_borne_on(event, sources),
        _ => true,
    };
    if let Some(excuse) = event.excuse.filter(holds) {
        return explained(detail, excuse);
    }

    // The rest reads more than the change.
    if let Some(commit) = evidence.taken_back.origin_of(event) {
        along_with(format!("the code that came with it in {commit:.12}"))
    } else if let Some(path) = evidence.twins.file_of(event) {
        Finding::flag(
            "duplicate",
            format!("{detail}, and {path} has the same test"),
        )
        .help("Check that the other test is set up in the same way.")
    } else {
        failure
    }
}

fn explained(detail: &str, excuse: Excuse) -> Finding {
    let (shape, reason, help) = match excuse {
        Excuse::MayFollowCode => (
            "set-up",
            "as its code changes",
            "Check that this follows from the change to the code.",
        ),
        Excuse::Rework | Excuse::RowsJoinOthers => (
            "rewritten",
            "in a rewrite",
            "Check that the new test proves what the old one did.",
        ),
        Excuse::Flip => (
            "expectation",
            "and now expects the opposite",
            "Check that the new outcome is what the code should give.",
        ),
        Excuse::SetUpGoes => (
            "set-up",
            "along with the call that it guarded",
            "Check that the call only set the test up.",
        ),
        Excuse::Exemption => (
            "input",
            "of a list that another check passes over",
            "Check that the row is now held to that check.",
        ),
        Excuse::Doubt => (
            "unknown-check",
            "which may have checked nothing more",
            "Check that the other assertions fail where it did.",
        ),
    };
    Finding::flag(shape, format!("{detail}, {reason}")).help(help)
}

fn is_borne_on(event: &Event<'_>, sources: &Sources<'_>) -> bool {
    event
        .was
        .as_ref()
        .is_some_and(|it| sources.bear_on(&it.source))
}

fn flawed(flaw: Flaw, code: &str, excuse: Option<Excuse>) -> Finding {
    let (shape, state) = match flaw {
        Flaw::AlwaysTrue => ("always-true", "is always true"),
        Flaw::Unreachable => ("unreachable", "can no longer be reached"),
        Flaw::Swallowed => (
            "swallowed",
            "now runs where a failure or an error is ignored",
        ),
        Flaw::Skipped => ("skipped", "is now always skipped"),
    };
    let detail = format!("`{code}` {state}");
    match excuse {
        Some(_) => Finding::flag(shape, detail),
        None => Finding::fail(shape, detail),
    }
}

fn amount(value: f64) -> String {
    let rounded: f64 = format!("{:.9e}", value.abs()).parse().unwrap_or(value);
    rounded.to_string()
}

fn how_removed(event: &Event<'_>, tests: &TestFiles<'_>) -> &'static str {
    let Some(old) = event.old else {
        return "removed";
    };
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
        .filter(|node| node.role() == Role::Comment)
        .any(|comment| has_header(comment.text()));
    match () {
        () if is_comment => "commented out",
        () if tests.files[old.file].new.is_none() => "removed with its file",
        () => "removed",
    }
}
