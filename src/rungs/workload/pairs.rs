//! Which check of head each check of base became. `lock-count` pairs only as far as it needs to see
//! a loss, and an edited value is none.

use crate::analysis::test_suites::{
    Assertion, Delta, Edit, Sides, Strength, Term, TermKind, Test, TestLocation,
};

pub(super) type Pair<'a> = (TestLocation<'a>, TestLocation<'a>);

pub(super) fn of<'a>(suites: &'a [Sides], delta: Delta<'a>) -> Vec<Pair<'a>> {
    [respelt(&delta), in_place(suites), delta.pairs].concat()
}

pub(super) fn texts(terms: &[Term]) -> Vec<&str> {
    terms.iter().map(|term| &*term.text).collect()
}

/// A check whose subject is renamed while its value changes looks like one that is lost and another
/// that is new. They are one if they differ in a single name, and give it the same literals.
fn respelt<'a>(delta: &Delta<'a>) -> Vec<Pair<'a>> {
    let is_same_call = |old: &Assertion, new: &Assertion| {
        let differing = || {
            old.subject
                .iter()
                .zip(&new.subject)
                .filter(|(old, new)| old.text != new.text)
        };
        old.subject.len() == new.subject.len()
            && differing().count() <= 1
            && differing().all(|(old, _)| old.kind != TermKind::Value)
    };
    let mut pairs = Vec::new();
    for event in delta.events.iter().filter(|event| {
        matches!(
            event.edit,
            Edit::Removed | Edit::Lost | Edit::RowLost | Edit::Replaced
        )
    }) {
        let Some(old) = event.old else { continue };
        let lost = old
            .assertion
            .map_or(&old.test.assertions[..], std::slice::from_ref);
        for check in lost {
            // Away from its own test, only a subject with literals is told apart from others.
            let has_literals = check
                .subject
                .iter()
                .any(|term| term.kind == TermKind::Value);
            let successors = event
                .new
                .iter()
                .chain(delta.gains.iter().filter(|_| has_literals));
            let mut successors: Vec<_> = successors
                .filter(|successor| {
                    successor
                        .assertion
                        .is_some_and(|new| is_same_call(check, new))
                })
                .collect();
            successors.dedup_by_key(|it| it.assertion.map(std::ptr::from_ref));
            if let [successor] = successors[..] {
                pairs.push((
                    TestLocation {
                        assertion: Some(check),
                        ..old
                    },
                    *successor,
                ));
            }
        }
    }
    pairs
}

/// The checks that keep their position in a test and say something new. To `lock-count`, other
/// checks of the test may cover what they said.
fn in_place(suites: &[Sides]) -> Vec<Pair<'_>> {
    let mut pairs = Vec::new();
    for (file, sides) in suites.iter().enumerate() {
        let (Some(old), Some(new)) = sides else {
            continue;
        };
        for was in old.tests.iter() {
            let mut successors = new
                .tests
                .iter()
                .filter(|now| now.name == was.name && now.scope == was.scope);
            let (Some(now), None) = (successors.next(), successors.next()) else {
                continue;
            };
            let aligned = was
                .assertions
                .iter()
                .zip(&now.assertions)
                .filter(|_| was.assertions.len() == now.assertions.len());
            pairs.extend(
                aligned
                    .filter(|(before, after)| is_edit((was, before), (now, after)))
                    .map(|(before, after)| {
                        let old = TestLocation {
                            file,
                            suite: old,
                            test: was,
                            assertion: Some(before),
                        };
                        (
                            old,
                            TestLocation {
                                file,
                                suite: new,
                                test: now,
                                assertion: Some(after),
                            },
                        )
                    }),
            );
        }
    }
    pairs
}

fn is_edit((was, before): (&Test, &Assertion), (now, after): (&Test, &Assertion)) -> bool {
    if [before, after]
        .iter()
        .any(|check| check.is_guess || check.flaw.is_some())
    {
        return false;
    }
    if [before.strength, after.strength] == [Strength::Row; 2] {
        let has = |test: &Test, row: &Assertion| {
            test.assertions
                .iter()
                .any(|other| other.values == row.values)
        };
        return before.subject.len() == after.subject.len()
            && !has(now, before)
            && !has(was, after);
    }
    let subject = texts(&before.subject);
    let asks_it = |check: &&Assertion| texts(&check.subject) == subject;
    let has = texts(&after.subject);
    let gains_a_term =
        has.len() == subject.len() + 1 && (has.starts_with(&subject) || has.ends_with(&subject));
    !subject.is_empty()
        && (asks_it(&after) || gains_a_term)
        && now.assertions.iter().filter(asks_it).count() == usize::from(!gains_a_term)
        && texts(&before.inputs) == texts(&after.inputs)
}
