//! New mocks of a member of the very file that a file of tests is named for. The tests need not name that member.

use super::fakes::{definition_in, is_fake};
use super::subjects::replaced;
use crate::analysis::test_suites::{Sides, StandIn, Suite, Target, TestLocation};
use crate::finding::Finding;
use crate::place::Place;
use crate::rungs::Context;
use crate::rungs::lock_count::sources::{Sources, is_named_for};
use crate::support::text::excerpt;

/// `pairs` has each assertion of base with what it became.
pub(super) fn findings(
    cx: &Context<'_>,
    sources: &Sources<'_>,
    suites: &[Sides],
    pairs: &[(TestLocation<'_>, TestLocation<'_>)],
) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (file, (old, new)) in suites.iter().enumerate() {
        let Some((old, new)) = old.as_ref().zip(new.as_ref()) else {
            continue;
        };
        let kept: Vec<_> = pairs
            .iter()
            .filter(|(was, now)| now.file == file && is_unedited(was, now))
            .map(|(_, now)| now)
            .collect();
        if kept.is_empty() {
            continue;
        }

        let had = old.stand_ins();
        for mock in new.stand_ins().iter() {
            let Some(member) =
                member_of(mock).filter(|it| had.iter().all(|old| member_of(old) != Some(it)))
            else {
                continue;
            };
            let mut users = kept.iter().filter(|it| {
                it.assertion
                    .is_some_and(|assertion| mock.applies_to(it.test, assertion, new))
            });
            // Code that changes may newly call the member, and the test then has a reason to keep it out.
            if let Some(user) = users.next()
                && is_of_unit(cx, new, mock, member)
                && !sources.bear_on(&new.source)
            {
                let detail = format!(
                    "`{member}`, a part of the code that test `{}` is about, is now mocked",
                    excerpt(&user.test.name)
                );
                findings
                    .push(replaced(true, detail).at(Place::span(&new.source, mock.span.clone())));
            }
        }
    }
    findings
}

fn is_unedited(old: &TestLocation<'_>, new: &TestLocation<'_>) -> bool {
    let [was, now] = [old, new].map(|it| Some(it.suite.source.slice(&it.assertion?.span)));
    was == now
}

fn member_of(mock: &StandIn) -> Option<&str> {
    match &mock.target {
        Target::Member { name, .. } => Some(name),
        _ => None,
    }
}

fn is_of_unit(cx: &Context<'_>, suite: &Suite, mock: &StandIn, member: &str) -> bool {
    let tests = &suite.source;
    let is_unit = |path: &str| is_named_for(&tests.path, path) && cx.policy.is_own_source(path);
    is_fake(tests, mock, member)
        && definition_in(&cx.change.head, tests, &is_unit, member).is_some()
}
