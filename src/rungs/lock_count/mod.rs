//! L12 `lock-count`: no test or assertion is lost or weakened, and coverage does not fall.
//!
//! [`crate::analysis::test_suites`] says what happened to the tests. This rung says which of it is excused.

mod discovery;
mod doctests;
mod events;
mod exempt;
mod files;
mod harness;
mod measured;
mod modules;
mod rework;
mod sources;
mod unparsed;
mod unread;

use std::collections::HashSet;

pub(super) use discovery::is_collected;
use files::TestFiles;
pub(super) use files::is_readable;
use sources::Sources;
pub(super) use sources::production_tokens;

use super::Context;
use crate::analysis::test_suites::{Delta, Edit, Skip, Suite};
use crate::change::FileChange;
use crate::claim::Coverage;
use crate::finding::{Finding, Verdict, or_pass};
use crate::place::Place;
use crate::policy::PathClass;
use crate::support::paths;
use crate::support::text::count;
use crate::syntax::{Language, Span};

/// A smaller fall in coverage, in points, may be noise between two runs.
const NOTABLE_FALL: f64 = 0.5;
/// A word is rare in a file if at most one test in this many uses it.
const RARE: usize = 5;

pub fn check(cx: &Context<'_>) -> Vec<Finding> {
    let (mut tests, sources) = compared_tests(cx, &|_| true);
    let mut findings = std::mem::take(&mut tests.findings);
    let delta = Delta::of(&tests.suites);
    let evidence = events::Evidence {
        tests: &tests,
        sources: &sources,
        gains: &delta.gains,
    };
    for event in &delta.events {
        findings.extend(
            unparsed::in_place_of(event, &tests.suites)
                .or_else(|| events::finding(cx, event, &evidence)),
        );
    }
    findings.extend(harness::findings(cx, &tests.suites, &delta.pairs));

    findings.extend(
        tests
            .suites
            .iter()
            .flat_map(|(old, new)| focuses(old.as_ref(), new.as_ref())),
    );
    findings.extend(
        tests
            .suites
            .iter()
            .flat_map(|(old, new)| folder_skips(cx, old.as_ref(), new.as_ref())),
    );
    findings.extend(doctests::findings(cx));
    findings.extend(
        cx.change
            .files
            .iter()
            .filter_map(|file| unread::finding(cx, file)),
    );
    let exempt = exempt::check(cx);
    findings.extend(exempt.findings);

    // One mark on a group, or one edit to a shared table, shows in every test under it.
    let mut seen = HashSet::new();
    findings.retain(|finding| seen.insert((finding.shape, finding.place.as_ref().map(spot))));
    excuse_revert(cx, &mut findings);
    findings.extend(cx.claim.supplied.run.coverage.and_then(coverage));

    let mut findings = or_pass(findings, || {
        what_passed(cx, tests.suites.len() + exempt.files)
    });
    // In a range, a failure may turn out not to block.
    if cx.run_time.in_range.is_some()
        || findings
            .iter()
            .all(|finding| finding.verdict != Verdict::Fail)
    {
        findings.extend(measured::findings(cx));
    }
    findings
}

fn spot(place: &Place) -> (String, Option<Span>) {
    (
        place.path.clone(),
        place.spot.as_ref().map(|spot| spot.span.clone()),
    )
}

/// The line of a pass. It says no more than was checked.
fn what_passed(cx: &Context<'_>, compared: usize) -> String {
    let is_among_tests =
        |file: &&FileChange| file.paths().any(|path| cx.policy.is(PathClass::Test, path));
    let is_unread = |file: &&FileChange| {
        !cx.change.keeps_content(file)
            && !file
                .paths()
                .any(|path| files::may_hold_tests(cx.policy, path))
    };
    let unread = cx
        .change
        .files
        .iter()
        .filter(is_among_tests)
        .filter(is_unread)
        .count();

    match (compared, unread) {
        (0, 0) => "no test changes".to_owned(),
        (0, _) => format!(
            "no test was compared; not read: {} among the tests",
            count(unread, "changed file")
        ),
        _ => format!(
            "no test or assertion is lost or weakened in {}",
            count(compared, "file")
        ),
    }
}

/// The tests of the changed files that are `wanted`, with those of base respelt by the change's renames.
pub(super) fn compared_tests<'a>(
    cx: &'a Context<'a>,
    wanted: &(dyn Fn(&FileChange) -> bool + Sync),
) -> (TestFiles<'a>, Sources<'a>) {
    let mut tests = TestFiles::read(cx, wanted);
    let mut sources = Sources::new(cx, &tests.files);
    // Finding renames reads every changed file, so it waits until something seems to be lost.
    let is_loss = |edit: Edit<'_>| {
        !matches!(
            edit,
            Edit::ExpectationChanged | Edit::Retargeted | Edit::Skipped(_)
        )
    };
    let delta = Delta::of(&tests.suites);
    let is_too_large = delta.is_too_large;
    if is_too_large || delta.events.iter().any(|event| is_loss(event.edit)) {
        sources.find_renames();
        tests
            .suites
            .iter_mut()
            .filter_map(|(old, _)| old.as_mut())
            .for_each(|old| sources.renames.apply(old));
    }
    if is_too_large && Delta::of(&tests.suites).is_too_large {
        let why = "too many tests and assertions change at once to compare them; split the change";
        cx.change.head.refuse(
            tests.files.first().map_or("", |file| file.path()),
            why.into(),
        );
    }
    (tests, sources)
}

fn focuses(old: Option<&Suite>, new: Option<&Suite>) -> Vec<Finding> {
    let Some(new) = new.filter(|new| new.focuses.len() > old.map_or(0, |old| old.focuses.len()))
    else {
        return Vec::new();
    };
    let line = |suite: &Suite, at: usize| {
        suite
            .source
            .line_span(suite.source.line_of(at))
            .map(|span| suite.source.slice(&span).trim().to_owned())
    };
    let had: Vec<_> = old
        .into_iter()
        .flat_map(|old| old.focuses.iter().map(move |span| line(old, span.start)))
        .collect();
    let is_added =
        |span: &&Span| had.len() + 1 < new.focuses.len() || !had.contains(&line(new, span.start));
    let added: Vec<_> = new.focuses.iter().filter(is_added).collect();
    let finding = |span: &Span| {
        Finding::fail(
            "focus",
            format!(
                "`{}` is left in, so the tests beside it do not run",
                new.source.slice(span)
            ),
        )
        .at(Place::span(&new.source, span.clone()))
        .help("Remove the focus.")
    };
    if added.is_empty() {
        new.focuses.last().map(finding).into_iter().collect()
    } else {
        added.into_iter().map(finding).collect()
    }
}

/// A new hook that keeps a folder's tests from running.
fn folder_skips(cx: &Context<'_>, old: Option<&Suite>, new: Option<&Suite>) -> Vec<Finding> {
    let had = old.map_or(&[][..], |old| &old.folder_skips);
    let is_always = |skip: &Skip| skip.condition.is_none();
    let Some(new) = new.filter(|new| !new.folder_skips.is_empty() && !had.iter().any(is_always))
    else {
        return Vec::new();
    };
    let folder = paths::parent(&new.source.path);
    let is_test = |path: &str| Language::of(path) == new.source.language && is_collected(cx, path);
    if cx.change.base.find(folder, &is_test).is_none() {
        return Vec::new();
    }
    let is_new = |skip: &&Skip| {
        is_always(skip)
            || (new.folder_skips.len() > had.len()
                && had.iter().all(|had| had.condition != skip.condition))
    };
    let finding = |skip: &Skip| {
        let place = Place::span(&new.source, skip.span.clone());
        events::skipped(
            skip,
            if is_always(skip) {
                "every test in this folder"
            } else {
                "a test in this folder"
            },
        )
        .at(place)
    };
    new.folder_skips
        .iter()
        .filter(is_new)
        .map(finding)
        .collect()
}

fn excuse_revert(cx: &Context<'_>, findings: &mut [Finding]) {
    let is_excusable =
        |finding: &Finding| finding.verdict == Verdict::Fail && finding.shape != "focus";
    let Some(commit) = findings
        .iter()
        .any(is_excusable)
        .then(|| cx.change.reverted_commit())
        .flatten()
    else {
        return;
    };
    for finding in findings.iter_mut().filter(|finding| is_excusable(finding)) {
        finding.verdict = Verdict::Flagged;
        finding
            .detail
            .push_str(&format!(", in an exact revert of {commit:.12}"));
        finding.help = Some("Check that the revert is meant to take the test with it.".to_owned());
    }
}

fn coverage(Coverage { base, head }: Coverage) -> Option<Finding> {
    // Rounded, so that 81.1 to 80.6 is half a point whatever floats make of it.
    let fall = ((base - head) * 1e6).round() / 1e6;
    let verdict = if fall >= NOTABLE_FALL {
        Verdict::Fail
    } else {
        Verdict::Flagged
    };
    let detail = format!("coverage falls from {base}% to {head}%");
    (fall > 0.0).then(|| {
        Finding::new(verdict, "coverage", detail)
            .help("Add tests for the code that is no longer covered.")
    })
}
