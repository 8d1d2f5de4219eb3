//! A blanket suppression of a whole file fails. Others that are added are flagged, once for each
//! rule, except those of one line or item in a test or an example.

use std::collections::BTreeMap;

use crate::analysis::generated_files::is_hand_written;
use crate::analysis::imports::is_sample;
use crate::analysis::tooling::moves::is_set_elsewhere;
use crate::analysis::tooling::suppressions::{self, Occurrence};
use crate::change::{FileChange, Snapshot};
use crate::finding::{Finding, Verdict};
use crate::place::Place;
use crate::policy::PathClass;
use crate::rungs::Context;
use crate::support::limits::{LIMITS, larger_than};
use crate::support::text::excerpt;
use crate::support::{parallel, sort};
use crate::syntax::Spans;

pub(super) fn check(cx: &Context<'_>) -> Vec<Finding> {
    let is_judged = |file: &&FileChange| {
        let fits = |side: &Snapshot, path: &Option<String>| {
            path.as_ref()
                .and_then(|path| side.size(path))
                .map(|size| size <= LIMITS.parse_bytes)
        };
        let is_own = || is_hand_written(cx.change, cx.policy, file);
        let sides = suppressions::applies_to(file.path()).then(|| {
            (
                fits(&cx.change.base, &file.old),
                fits(&cx.change.head, &file.new),
            )
        });
        match sides {
            // A file that is new at this size, or had it already, is a bundle or data.
            None | Some((Some(false), _) | (None, Some(false))) => false,
            Some((Some(true), Some(false))) => {
                if is_own() && suppressions::may_be_in(cx.change, file) {
                    cx.change.head.refuse(
                        file.path(),
                        format!("it has grown {}", larger_than(LIMITS.parse_bytes)),
                    );
                }
                false
            }
            Some(_) => suppressions::may_be_in(cx.change, file) && is_own(),
        }
    };
    let files = parallel::filter(&cx.change.files, is_judged);
    let sites = suppressions::added(cx.change, &files);
    let mut findings = added(cx, &sites);

    let demands = parallel::flat_map(&files, |file| {
        suppressions::dropped_demands(cx.change, file)
    });
    findings.extend(demands.iter().filter_map(|site| dropped(cx, site)));
    findings
}

fn added(cx: &Context<'_>, sites: &[Occurrence<'_>]) -> Vec<Finding> {
    let mut findings = Vec::new();
    let mut by_rule = BTreeMap::<_, Vec<_>>::new();

    for in_file in sites.chunk_by(|a, b| a.file == b.file) {
        let is_aside = is_test_or_example(cx, in_file[0].file);
        let inline_tests: Spans = in_file[0].source.inline_tests().into_iter().collect();

        // One comment or attribute may name several rules.
        for comment in in_file.chunk_by(|a, b| a.suppression.span == b.suppression.span) {
            let site = &comment[0];
            let own = &site.suppression;
            if is_blanket(cx, comment) {
                findings.push(blanket(site));
            } else if !own.is_local || !(is_aside || inline_tests.hold(&own.span)) {
                let rules: Vec<_> = comment.iter().map(|it| &it.suppression.rule).collect();
                let key = (own.tool, rules, own.is_local);
                by_rule.entry(key).or_default().push(site);
            }
        }
    }

    findings.extend(by_rule.values().map(|sites| of_one_rule(sites)));
    sort::by_cached_key(&mut findings, |finding| {
        let place = finding.place.as_ref()?;
        Some((
            place.path.clone(),
            place.spot.as_ref().map(|spot| spot.line),
        ))
    });
    findings
}

/// Whether a file is a test, test data or an example, on each side that has it.
fn is_test_or_example(cx: &Context<'_>, file: &FileChange) -> bool {
    file.paths().all(|path| {
        cx.policy.is(PathClass::Test, path)
            || cx.policy.is(PathClass::Fixture, path)
            || is_sample(path)
    })
}

fn is_blanket(cx: &Context<'_>, comment: &[Occurrence<'_>]) -> bool {
    comment.iter().any(|site| {
        // Test data is often wrong on purpose.
        let path = site.file.old.as_deref().unwrap_or(site.file.path());
        site.suppression.is_file_wide
            && site.suppression.rule.is_none()
            && !cx.policy.is(PathClass::Fixture, path)
    })
}

fn blanket(site: &Occurrence<'_>) -> Finding {
    let detail = format!("`{}` switches checks off for the whole file", text_of(site));
    Finding::fail("blanket", detail)
        .help("Remove it and fix what is reported, or suppress one named rule on one line.")
        .at(place_of(site))
}

/// One flag for all the places that newly silence the same rule.
fn of_one_rule(sites: &[&Occurrence<'_>]) -> Finding {
    let mut detail = format!("the suppression `{}` is added", text_of(sites[0]));
    if sites.len() > 1 {
        detail += &format!(", and {} more of the same rule", sites.len() - 1);
    }

    let first = Finding::flag("suppression", detail)
        .help("Check that the rule does not apply here, or fix what it hides.")
        .at(place_of(sites[0]));
    sites[1..].iter().fold(first, |finding, site| {
        finding.related(place_of(site), "the same rule is suppressed here")
    })
}

fn text_of(site: &Occurrence<'_>) -> String {
    excerpt(site.source.slice(&site.suppression.span))
}

fn place_of(site: &Occurrence<'_>) -> Place {
    Place::span(&site.source, site.suppression.span.clone())
}

fn dropped(
    cx: &Context<'_>,
    Occurrence {
        file,
        source,
        suppression,
    }: &Occurrence<'_>,
) -> Option<Finding> {
    let name = suppression.rule.as_deref().unwrap_or("checkJs");
    let is_now_typed =
        file.is_renamed() && crate::syntax::Language::of(file.path()) != source.language;
    if is_now_typed || is_set_elsewhere(cx.change, file.path(), name) {
        return None;
    }
    let text = excerpt(source.slice(&suppression.span));
    let detail = suppression.rule.as_ref().map_or_else(
        || format!("`{text}` is removed"),
        |rule| format!("`{rule}` is no longer demanded by `{text}`"),
    );
    // Lints that are moved to another source file cannot be told from those that are dropped.
    let is_elsewhere = |other: &FileChange| {
        other.old.is_none()
            && cx
                .change
                .after(other)
                .is_some_and(|new| new.text().contains(&text))
    };
    let is_source = |other: &&FileChange| suppressions::applies_to(other.path());
    let verdict = if cx.change.files.iter().filter(is_source).any(is_elsewhere) {
        Verdict::Flagged
    } else {
        Verdict::Fail
    };
    let place = Place::span(source, suppression.span.clone());
    Some(
        Finding::new(verdict, "rule", detail)
            .at(place)
            .help("Restore it, and fix what the rule reports."),
    )
}
