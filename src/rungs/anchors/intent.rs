//! The edits touch an anchor that the request leads to in base.

use super::landing::{Claims, File, Landing};
use crate::analysis::anchors::edits::{Edit, Matter};
use crate::analysis::routing::{self, Confidence, Route, Target};
use crate::error::Error;
use crate::finding::{Finding, Verdict};
use crate::place::Place;
use crate::policy::Verb;
use crate::rungs::Context;
use crate::support::text;
use crate::syntax::is_prose;

pub(super) fn check(cx: &Context<'_>, landing: &Landing<'_>, claims: &Claims) -> Vec<Finding> {
    if claims.intents.is_empty() {
        return Vec::new();
    }
    let requests: Vec<_> = claims
        .intents
        .iter()
        .map(|intent| intent.text.clone())
        .collect();
    let memory = routing::Memory::read(cx.change.past.as_ref());
    let routes = match routing::route(&cx.change.base, &memory, cx.policy, &requests) {
        Ok(routes) => routes,
        Err(Error::Input { place, message }) => {
            return vec![
                Finding::not_run("metadata", message)
                    .at(*place)
                    .help("Repair the file in a commit of its own."),
            ];
        }
        Err(other) => return vec![Finding::not_run("unrouted", other.to_string())],
    };
    // A remark beside the right code does not excuse changing the wrong code.
    let weightiest = landing.edits().map(|(_, edit)| edit.matter).max();
    let edits: Vec<_> = landing
        .edits()
        .filter(|(_, edit)| Some(edit.matter) == weightiest)
        .collect();
    let is_wanted = |(file, edit): &&(&File<'_>, &Edit)| {
        routes.iter().any(|route| met(route, file, edit).is_some())
    };
    let other = edits.iter().find(|edit| !is_wanted(edit));
    let judge = |route: &Route| match (
        edits
            .iter()
            .find_map(|(file, edit)| Some((met(route, file, edit)?, *file, *edit))),
        other,
    ) {
        (Some((_, file, edit)), None) if edit.matter < Matter::Code => Finding::flag(
            "no-code",
            format!(
                "only comments or layout change in {}",
                file.whereabouts(edit)
            ),
        )
        .at(edit.place.clone()),
        (Some((_, file, edit)), None) => Finding::pass(format!(
            "the edits land in {}, as asked",
            file.whereabouts(edit)
        )),
        (Some((_, file, edit)), Some((other_file, other))) => {
            let places = [file.whereabouts(edit), other_file.whereabouts(other)];
            Finding::flag(
                "also-elsewhere",
                format!(
                    "the edits land in {}, as asked, and also in {}",
                    places[0], places[1]
                ),
            )
            .at(other.place.clone())
            .help("Check that the request calls for this edit too.")
        }
        (None, _) => missed(cx, landing, route, edits.first()),
    };
    routes
        .iter()
        .zip(&claims.intents)
        .map(|(route, intent)| Finding {
            row: intent.row.clone(),
            ..judge(route)
        })
        .collect()
}

/// The expected anchor that an edit counts for.
fn met<'a>(route: &'a Route, file: &File<'_>, edit: &Edit) -> Option<&'a Target> {
    let mut expected = route
        .expected()
        .filter(|target| file.change.old.as_ref() == Some(&target.file));
    expected.find(|target| {
        let is_target = |home: usize| {
            file.anchors[home]
                .old
                .as_ref()
                .is_some_and(|old| *old.lines.start() == target.start && old.name == target.anchor)
        };
        file.homes(edit).any(is_target) || (edit.is_in_new && route.verb == Some(Verb::Create))
    })
}

fn missed(
    cx: &Context<'_>,
    landing: &Landing<'_>,
    route: &Route,
    edit: Option<&(&File<'_>, &Edit)>,
) -> Finding {
    let is_spoken_of = |file: &File<'_>| match file.change.path() {
        path if is_prose(path) => route.is_about_documents,
        path if cx.policy.is_footprint(path) => route.is_about_tests,
        _ => route.is_about_documents || route.is_about_tests,
    };
    if edit.is_none()
        && landing
            .files
            .iter()
            .any(|file| !file.edits.is_empty() && is_spoken_of(file))
    {
        return Finding::flag(
            "footprint",
            "only tests, documents or imports change, and the request speaks of them",
        )
        .help("Check that no source was meant to change.");
    }
    let actual = edit.map_or("no source is edited".into(), |(file, edit)| {
        format!("the edits land in {}", file.whereabouts(edit))
    });
    let help = "Edit the expected anchor. If the request does belong here, name the function in it, or declare the anchor and no intent.";
    let finding = match route.expected().next() {
        None => Finding::pending(
            "unrouted",
            format!("no anchor shares a word with the request, and {actual}"),
        ),
        Some(leader) => {
            let verdict = if route.confidence == Confidence::High {
                Verdict::Fail
            } else {
                Verdict::PendingReview
            };
            let expected = text::excerpt(
                &route
                    .expected()
                    .map(|target| target.anchor.as_str())
                    .collect::<Vec<_>>()
                    .join(" or "),
            );
            let finding = Finding::new(
                verdict,
                "elsewhere",
                format!(
                    "the request leads to {expected} ({} confidence), but {actual}",
                    route.confidence
                ),
            );
            let place = cx.change.base.source(&leader.file).map_or_else(
                || Place::file(&leader.file),
                |source| Place::line(&source, leader.start),
            );
            finding.related(
                place,
                format!(
                    "expected: {}",
                    leader.rationale.first().map_or("", String::as_str)
                ),
            )
        }
    };
    Finding {
        place: edit.map(|(_, edit)| edit.place.clone()),
        ..finding.help(help)
    }
}
