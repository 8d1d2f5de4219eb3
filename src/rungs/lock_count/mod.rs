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
mod removed;
mod sources;
mod taken_back;
mod twins;
mod unparsed;
mod unread;

use foldhash::HashSet;

pub(super) use discovery::is_collected;
use files::TestFiles;
pub(super) use files::is_readable;
use sources::Sources;
pub(super) use sources::production_tokens;

use super::Context;
use crate::analysis::test_suites::{Asked, Delta, Renames, Sides, Skip, Suite, TestSide};
use crate::change::FileChange;
use crate::claim::Coverage;
use crate::finding::{Finding, Verdict, or_pass};
use crate::place::Place;
use crate::policy::PathClass;
use crate::support::paths;
use crate::support::text::count;
use crate::syntax::{Language, Span, overlaps};

/// A smaller fall in coverage, in points, may be noise between two runs.
const NOTABLE_FALL: f64 = 0.5;

pub fn check(cx: &Context<'_>) -> Vec<Finding> {
    let (mut tests, sources) = compared_tests(cx, &|_| true);
    let mut findings = std::mem::take(&mut tests.findings);
    let delta = delta(cx, &tests.suites, &sources.renames, Asked::Events);
    let evidence = events::Evidence {
        tests: &tests,
        sources: &sources,
        twins: twins::Twins::new(cx, &delta.events),
        taken_back: taken_back::TakenBack::new(cx, &sources),
    };
    for event in &delta.events {
        findings.extend(
            unparsed::in_place_of(event, &tests.suites)
                .or_else(|| events::finding(cx, event, &evidence)),
        );
    }
    // Where the harness names what a new statement does, that it is new goes without saying.
    let mut of_harness = harness::findings(cx, &tests.suites, &delta.pairs);
    let says_as_much = |it: &Finding, finding: &Finding| {
        !finding.verdict.blocks() || (it.shape == finding.shape && it.verdict.blocks())
    };
    findings.retain(|finding| {
        !of_harness
            .iter()
            .any(|it| says_as_much(it, finding) && share_a_line(it, finding))
    });
    // The harness points at the definition that takes the subject's place, which says more unless it is less sure.
    let replaces = |it: &Finding| it.shape == "subject-replaced";
    let is_sure = |all: &[Finding]| all.iter().any(|it| replaces(it) && it.verdict.blocks());
    if is_sure(&findings) && !is_sure(&of_harness) {
        of_harness.retain(|it| !replaces(it));
    } else if of_harness.iter().any(replaces) {
        findings.retain(|it| !replaces(it));
    }
    findings.extend(of_harness);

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
    findings.extend(tests.suites.iter().filter_map(unread::idle_file));
    let exempt = exempt::check(cx);
    findings.extend(exempt.findings);

    // One mark on a group, or one edit to a shared table, shows in every test under it.
    let mut seen = HashSet::default();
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

fn share_a_line(first: &Finding, second: &Finding) -> bool {
    let lines = |finding: &Finding| {
        let place = finding.place.as_ref()?;
        let spot = place.spot.as_ref()?;
        let breaks = spot.text.get(spot.span.clone())?.matches('\n').count();
        Some((place.path.clone(), spot.line..spot.line + breaks + 1))
    };
    lines(first)
        .zip(lines(second))
        .is_some_and(|(a, b)| a.0 == b.0 && overlaps(&a.1, &b.1))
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
    sources.find_renames(&tests.files);
    let of_base = tests.suites.iter_mut().filter_map(|(old, _)| old.as_mut());
    of_base.for_each(|old| sources.renames.apply(old));
    (tests, sources)
}

/// What the change did to the tests of `suites`. It is refused if they are too many to compare.
pub(super) fn delta<'a>(
    cx: &Context<'_>,
    suites: &'a [Sides],
    renames: &Renames,
    asked: Asked,
) -> Delta<'a> {
    let policy = cx.policy;
    let includes = |path: &str| policy.is(PathClass::Test, path);
    let (old, new) = (suites.iter().map(|it| &it.0), suites.iter().map(|it| &it.1));
    let (sources, unchanged) = (|suite: &Suite| suite.source.clone(), Renames::default());
    let sides = [
        TestSide {
            snapshot: &cx.change.base,
            includes: &includes,
            changed: old.flatten().map(sources).collect(),
            renames,
        },
        TestSide {
            snapshot: &cx.change.head,
            includes: &includes,
            changed: new.flatten().map(sources).collect(),
            renames: &unchanged,
        },
    ];

    let delta = Delta::of(suites, &sides, asked);
    if delta.is_too_large {
        let why = "too many tests change at once to compare them; split the change";
        let path = sides[1].changed.first().map_or("", |source| &source.path);
        cx.change.head.refuse(path, why.into());
    }
    delta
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
