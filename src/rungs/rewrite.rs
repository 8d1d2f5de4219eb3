//! L5 `rewrite`: head is the row's rewrite applied to base, plus imports and re-wrapping.

use super::Context;
use crate::claim::Row;
use crate::finding::{Finding, or_pass};
use crate::place::Place;
use crate::sweep::Detection;
use crate::syntax::words::{count, excerpt};

pub fn check(cx: &Context<'_>) -> Vec<Finding> {
    let rows = cx.claim.rows.iter().zip(&cx.sweep().detections);
    let judge = |(row, detection): (&Row, &Detection)| {
        let findings =
            row.terms.text("rewrite").map(|template| judge(cx, row, detection, template)).unwrap_or_default();
        findings.into_iter().map(|finding| finding.row(&row.id)).collect::<Vec<_>>()
    };
    rows.flat_map(judge).collect()
}

fn judge(cx: &Context<'_>, row: &Row, detection: &Detection, template: &str) -> Vec<Finding> {
    if detection.regex.is_none() {
        let finding =
            Finding::not_run("no-regex", "a rewrite needs a detector_re that works, to take its matches from");
        return vec![finding.at(row.terms.place_of("rewrite")).help("Add or correct the row's detector_re.")];
    }
    let mut findings = Vec::new();
    for path in detection.evidence.keys() {
        let file = cx.change.file(path).and_then(|file| cx.sweep().files.get(file.path()));
        match file.and_then(|file| file.rewrite.as_ref()) {
            Some(differences) => findings.extend(differences.iter().cloned()),
            None => findings.push(
                Finding::fail("unapplied", format!("{path} does not have the rewrite applied")).at(Place::file(path)),
            ),
        }
    }
    or_pass(findings, || {
        format!(
            "head is base with `{}` at {}",
            excerpt(template),
            count(detection.evidence.values().map(Vec::len).sum(), "site")
        )
    })
}
