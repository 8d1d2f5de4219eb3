//! Tells a test that is written anew from one that only loses something.
//!
//! After a rewrite, which old assertion a new one stands for is a guess, and a guess is only flagged.

use std::collections::BTreeSet;

use crate::suites::{Check, Sides, Site, Strength, Suite, Term, Test};

/// How many names and literals a set-up must both lose and gain to count as another one.
const LEAST_CHANGE: usize = 2;

fn texts<'a>(terms: impl IntoIterator<Item = &'a Term>) -> Vec<&'a str> {
    terms.into_iter().map(|term| &*term.text).collect()
}

/// The names and literals of a test outside its assertions.
fn setup(test: &Test) -> BTreeSet<&str> {
    let is_asserted = |term: &Term| test.checks.iter().any(|check| check.span.contains(&term.at));
    test.terms.iter().filter(|term| !term.is_plain() && !is_asserted(term)).map(|term| &*term.text).collect()
}

/// Whether the test has another set-up, and a real assertion that it did not have.
pub(super) fn is_rewritten(old: &Test, new: &Test) -> bool {
    let (before, after) = (setup(old), setup(new));
    let is_new = |check: &Check| old.checks.iter().all(|had| texts(had.operands()) != texts(check.operands()));
    before.difference(&after).count() >= LEAST_CHANGE
        && after.difference(&before).count() >= LEAST_CHANGE
        && new.live_checks().any(|check| check.strength != Strength::Exists && !check.is_guess && is_new(check))
}

pub(super) fn has_same_subject(old: &Site<'_>, new: &Site<'_>) -> bool {
    old.check.zip(new.check).is_some_and(|(old, new)| {
        texts(&old.subject) == texts(&new.subject) && texts(&old.inputs) == texts(&new.inputs)
    })
}

/// Whether a helper is inlined, or an assertion expects what it did of an API that its file has given up.
pub(super) fn is_restyled(old: &Site<'_>, new: &Site<'_>) -> bool {
    let Some((before, after)) = old.check.zip(new.check) else { return false };
    let is_used = |name: &str| new.suite.tests.iter().any(|test| test.terms.iter().any(|term| &*term.text == name));
    let uses =
        |name: &str| old.suite.tests.iter().flat_map(|test| &test.terms).filter(|term| &*term.text == name).count();
    let is_given_up = |name: &str| uses(name) > 1 && !is_used(name);
    let is_swapped = texts(&before.expected) == texts(&after.expected)
        && before.subject.iter().any(|term| term.is_essential() && is_given_up(&term.text));
    is_swapped || (before.strength == Strength::Delegated && !is_used(&before.matcher))
}

/// Whether the test's file is deleted, and a new one has real tests about much the same things.
pub(super) fn has_successor_file(old: &Site<'_>, files: &[Sides]) -> bool {
    let own: BTreeSet<_> = texts(old.test.terms.iter().filter(|term| term.is_essential())).into_iter().collect();
    let mut added = files.iter().filter(|(old, _)| old.is_none()).filter_map(|(_, new)| new.as_ref());
    let succeeds = |suite: &Suite| {
        let known: BTreeSet<_> = suite.tests.iter().flat_map(|test| texts(&test.terms)).collect();
        let checks = |suite: &Suite| suite.tests.iter().flat_map(Test::live_checks).count();
        let is_copy = |test: &Test| old.suite.tests.iter().any(|had| texts(&had.terms) == texts(&test.terms));
        own.intersection(&known).count() * 3 >= own.len()
            && checks(suite) >= checks(old.suite)
            && !suite.tests.iter().any(is_copy)
    };
    files[old.file].1.is_none() && added.any(succeeds)
}
