//! A blanket suppression of a whole file fails, and any other that is added is flagged.

use rayon::prelude::*;

use crate::analysis::generated_files::is_hand_written;
use crate::analysis::tooling::moves::is_set_elsewhere;
use crate::analysis::tooling::suppressions::{self, Occurrence};
use crate::change::{FileChange, Snapshot};
use crate::finding::{Finding, Verdict};
use crate::place::Place;
use crate::policy::PathClass;
use crate::rungs::Context;
use crate::support::limits::{LIMITS, larger_than};
use crate::support::text::excerpt;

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
    let files: Vec<_> = cx.change.files.par_iter().filter(is_judged).collect();
    let sites = suppressions::added(cx.change, &files);
    let is_one_comment = |a: &Occurrence<'_>, b: &Occurrence<'_>| {
        a.file == b.file && a.suppression.span == b.suppression.span
    };
    let mut findings: Vec<_> = sites
        .chunk_by(is_one_comment)
        .map(|rules| added(cx, rules))
        .collect();
    let demands: Vec<_> = files
        .par_iter()
        .flat_map_iter(|file| suppressions::dropped_demands(cx.change, file))
        .collect();
    findings.extend(demands.iter().filter_map(|site| dropped(cx, site)));
    findings
}

/// The finding for one comment or attribute, given those of its rules that are new.
fn added(cx: &Context<'_>, rules: &[Occurrence<'_>]) -> Finding {
    let Occurrence {
        file,
        source,
        suppression,
    } = &rules[0];
    let text = excerpt(source.slice(&suppression.span));
    let is_blanket = rules
        .iter()
        .any(|site| site.suppression.is_file_wide && site.suppression.rule.is_none());
    // Test data is often wrong on purpose.
    let finding = if is_blanket
        && !cx.policy.is(
            PathClass::Fixture,
            file.old.as_deref().unwrap_or(file.path()),
        ) {
        Finding::fail(
            "blanket",
            format!("`{text}` switches checks off for the whole file"),
        )
        .help("Remove it and fix what is reported, or suppress one named rule on one line.")
    } else {
        Finding::flag("suppression", format!("the suppression `{text}` is added"))
            .help("Check that the rule does not apply here, or fix what it hides.")
    };
    finding.at(Place::span(source, suppression.span.clone()))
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
