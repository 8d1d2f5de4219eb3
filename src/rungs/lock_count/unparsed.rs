//! Test files that do not parse in full. Around an error the parser guesses, so tests may hide there or only seem lost.

use crate::analysis::test_suites::{Edit, Event, Sides, Suite, TestLocation};
use crate::finding::Finding;
use crate::place::Place;
use crate::syntax::Source;

/// An existing test file with an error on either side is never a plain pass.
pub(super) fn finding((old, new): &Sides) -> Option<Finding> {
    let old = old.as_ref()?;
    if let Some(new) = new
        .as_ref()
        .filter(|new| !old.tests.is_empty() && new.source.is_broken_since(&old.source))
    {
        let finding = Finding::not_run(
            "unparsed",
            "this test file no longer parses, so its tests cannot be compared",
        );
        return Some(finding.at(first_error(new)?).help("Fix the syntax error."));
    }
    new.as_ref().and_then(flag).or_else(|| flag(old))
}

fn flag(suite: &Suite) -> Option<Finding> {
    let detail =
        "a part of this test file does not parse, so a test in or after that part may go unseen";
    let help = "Fix the syntax. If it is valid and newer than the grammar, check this file's tests by eye.";
    Some(
        Finding::flag("unparsed", detail)
            .at(first_error(suite)?)
            .help(help),
    )
}

fn first_error(suite: &Suite) -> Option<Place> {
    Some(Place::span(
        &suite.source,
        suite.source.tree().errors().first()?.clone(),
    ))
}

/// The flag that stands for an event, if the event may come of a parse error and not of the change.
pub(super) fn in_place_of(event: &Event<'_>, suites: &[Sides]) -> Option<Finding> {
    // A skip is there to be seen, whatever is around it.
    if matches!(event.edit, Edit::Skipped(_)) {
        return None;
    }
    if let Some(new) = event.new.filter(touches_error) {
        return flag(new.suite);
    }
    let old = event.old?;
    if touches_error(&old) {
        return finding(&suites[event.file]);
    }

    let heads = suites.iter().filter_map(|(_, new)| new.as_ref());
    let mut misread = heads.filter(|new| !new.source.tree().errors().is_empty());
    flag(misread.find(|new| is_still_written(&old, &new.source))?)
}

fn touches_error(site: &TestLocation<'_>) -> bool {
    let test = &site.test.span;
    site.suite
        .source
        .tree()
        .errors()
        .iter()
        .any(|error| error.start <= test.end && test.start <= error.end)
}

/// Whether the text of an assertion is still in `head`, or the name or all the assertions of a test.
fn is_still_written(old: &TestLocation<'_>, head: &Source) -> bool {
    let base = &old.suite.source;
    let stays = |span| {
        let code = base.slice(span);
        head.text().matches(code).count()
            >= if head.path == base.path {
                base.text().matches(code).count()
            } else {
                1
            }
    };
    match old.assertion {
        Some(assertion) => stays(&assertion.span),
        None => {
            let assertions = &old.test.assertions;
            stays(&old.test.name_span)
                || (!assertions.is_empty()
                    && assertions.iter().all(|assertion| stays(&assertion.span)))
        }
    }
}
