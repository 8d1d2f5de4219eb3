//! Tells a test that is written anew from one that only loses something.
//!
//! After a rewrite, which old assertion a new one stands for is a guess, and a guess is only flagged.

use std::collections::BTreeSet;

use super::RARE;
use crate::analysis::test_suites::{
    Assertion, Kind, Sides, Strength, Suite, Term, TermKind, Test, TestLocation, name_words,
};
use crate::support::paths;
use crate::syntax::{Span, Spans, holds};

/// How many names and literals a set-up must both lose and gain to count as another one.
const LEAST_CHANGE: usize = 2;

fn texts<'a>(terms: impl IntoIterator<Item = &'a Term>) -> Vec<&'a str> {
    terms.into_iter().map(|term| &*term.text).collect()
}

fn is_real(assertion: &Assertion) -> bool {
    assertion.strength != Strength::Exists && !assertion.is_guess
}

/// The names and literals of a test outside its own assertions.
fn setup(test: &Test) -> BTreeSet<&str> {
    let own = test
        .assertions
        .iter()
        .filter(|assertion| assertion.strength != Strength::Delegated);
    let asserted: Spans = own.map(|assertion| assertion.span.clone()).collect();
    test.terms
        .iter()
        .filter(|term| !term.is_plain() && !asserted.contain(term.at))
        .map(|term| &*term.text)
        .collect()
}

/// Whether the test has real assertions that it did not have, and either another set-up or no old assertion left.
pub(super) fn is_rewritten(old: &Test, new: &Test) -> bool {
    let (before, after) = (setup(old), setup(new));
    let had: BTreeSet<_> = texts(&old.terms).into_iter().collect();
    let checked: BTreeSet<_> = old
        .assertions
        .iter()
        .map(|had| texts(had.operands()))
        .collect();
    let is_new = |assertion: &&Assertion| !checked.contains(&texts(assertion.operands()));
    let fresh = new
        .live_assertions()
        .filter(|assertion| is_real(assertion))
        .filter(is_new)
        .count();
    let drops_setup = before.difference(&after).count() >= LEAST_CHANGE;
    let has_other_setup = drops_setup && after.difference(&had).count() >= LEAST_CHANGE;
    let is_all_new = drops_setup && fresh == new.assertions.len() && fresh >= LEAST_CHANGE;
    fresh > 0 && (has_other_setup || is_all_new)
}

pub(super) fn has_same_subject(old: &TestLocation<'_>, new: &TestLocation<'_>) -> bool {
    old.assertion.zip(new.assertion).is_some_and(|(old, new)| {
        texts(&old.subject) == texts(&new.subject) && texts(&old.inputs) == texts(&new.inputs)
    })
}

/// Whether a helper is inlined, or an assertion expects what it did of an API that its file has given up.
pub(super) fn is_restyled(old: &TestLocation<'_>, new: &TestLocation<'_>) -> bool {
    let Some((before, after)) = old.assertion.zip(new.assertion) else {
        return false;
    };
    let is_used = |name: &str| {
        new.suite
            .tests
            .iter()
            .any(|test| test.terms.iter().any(|term| &*term.text == name))
    };
    let uses = |name: &str| {
        old.suite
            .tests
            .iter()
            .flat_map(|test| &test.terms)
            .filter(|term| &*term.text == name)
            .count()
    };
    let is_given_up = |name: &str| uses(name) > 1 && !is_used(name);
    let is_swapped = texts(&before.expected) == texts(&after.expected)
        && before.is_negated == after.is_negated
        && before
            .subject
            .iter()
            .any(|term| term.is_significant() && is_given_up(&term.text));
    is_swapped || (before.strength == Strength::Delegated && !is_used(&before.matcher))
}

/// Whether the test's file is deleted, and a new one has real tests about much the same things.
pub(super) fn has_successor_file(old: &TestLocation<'_>, files: &[Sides]) -> bool {
    let mut added = files
        .iter()
        .filter(|(old, _)| old.is_none())
        .filter_map(|(_, new)| new.as_ref());
    files[old.file].1.is_none() && added.any(|suite| takes_over_file(suite, old))
}

fn takes_over_file(new: &Suite, old: &TestLocation<'_>) -> bool {
    let [before, after] =
        [old.suite, new].map(|suite| suite.tests.iter().flat_map(Test::live_assertions).count());

    // A file that copies a test is a move, in which each loss can be seen.
    let old_bodies: BTreeSet<_> = old
        .suite
        .tests
        .iter()
        .map(|test| texts(&test.terms))
        .collect();
    let has_copy = new
        .tests
        .iter()
        .any(|test| old_bodies.contains(&texts(&test.terms)));

    // A file written anew renames much, so a third of the test's terms is enough.
    let (kept, all) = terms_kept(old.test, new.tests.iter());
    kept * 3 >= all && after >= before && !has_copy
}

/// How many of the significant terms of `old` are in `successors`, and how many it has.
fn terms_kept<'a>(old: &Test, successors: impl IntoIterator<Item = &'a Test>) -> (usize, usize) {
    let own: BTreeSet<_> = texts(old.terms.iter().filter(|term| term.is_significant()))
        .into_iter()
        .collect();
    let known: BTreeSet<_> = successors
        .into_iter()
        .flat_map(|test| texts(&test.terms))
        .collect();
    (own.intersection(&known).count(), own.len())
}

/// Whether `successors` are about the same things as `old`: they have at least half of its significant terms.
fn keeps_topic<'a>(old: &Test, successors: impl IntoIterator<Item = &'a Test>) -> bool {
    let (kept, all) = terms_kept(old, successors);
    kept * 2 >= all
}

/// Whether the test's group is gone, and a new group in its file is as large, mostly new, and about the same things.
pub(super) fn has_successor_group(
    old: &TestLocation<'_>,
    files: &[Sides],
    gains: &[TestLocation<'_>],
) -> bool {
    let Some(head) = &files[old.file].1 else {
        return false;
    };
    if old.test.scope.is_empty() || members(head, &old.test.scope).next().is_some() {
        return false;
    }

    let old_size = group_size(old.suite, &old.test.scope);
    let gains: Vec<_> = gains
        .iter()
        .filter(|gain| gain.file == old.file && gain.assertion.is_some_and(is_real))
        .collect();
    let scopes: BTreeSet<_> = gains.iter().map(|gain| gain.test.scope.as_str()).collect();

    let mut new_scopes = scopes
        .into_iter()
        .filter(|scope| members(old.suite, scope).next().is_none());
    new_scopes.any(|scope| {
        let fresh = gains.iter().filter(|gain| gain.test.scope == scope).count();
        group_size(head, scope) >= old_size
            && fresh * 2 > old_size
            && keeps_topic(old.test, members(head, scope))
    })
}

/// How many real assertions the tests of one group have.
fn group_size(suite: &Suite, scope: &str) -> usize {
    members(suite, scope)
        .flat_map(Test::live_assertions)
        .filter(|assertion| is_real(assertion))
        .count()
}

/// The tests of one group that run.
fn members<'a>(suite: &'a Suite, scope: &'a str) -> impl Iterator<Item = &'a Test> {
    suite
        .tests
        .iter()
        .filter(move |test| test.kind == Kind::Test && test.scope == scope && !test.is_skipped())
}

/// Whether a lost assertion was in a loop that is gone, and whose rows have all joined the test's other loops.
pub(super) fn has_rows_elsewhere(old: &TestLocation<'_>, successor: &Test) -> bool {
    let Some(lost) = old.assertion else {
        return false;
    };
    let (before, after) = (loops(old.test), loops(successor));
    let Some((_, own)) = before.iter().rfind(|(runner, _)| holds(runner, &lost.span)) else {
        return false;
    };
    let runs = |loops: &[Loop<'_>], row: &Vec<&str>| {
        loops.iter().filter(|(_, rows)| rows.contains(row)).count()
    };
    after.len() < before.len()
        && after.iter().all(|(_, rows)| rows != own)
        && own
            .iter()
            .all(|row| runs(&after, row) >= runs(&before, row))
}

/// A loop over a written list, and the terms of each of its rows.
type Loop<'a> = (&'a Span, Vec<Vec<&'a str>>);

fn loops(test: &Test) -> Vec<Loop<'_>> {
    let rows: Vec<_> = test
        .live_assertions()
        .filter_map(|row| Some((row.run_by.as_ref()?, texts(&row.subject))))
        .collect();
    let lists = rows.chunk_by(|(a, _), (b, _)| a == b);
    lists
        .map(|list| (list[0].0, list.iter().map(|(_, row)| row.clone()).collect()))
        .collect()
}

fn helpers_of<'a>(site: &TestLocation<'a>) -> impl Iterator<Item = &'a Test> {
    site.suite
        .helpers()
        .filter(|helper| site.test.terms.iter().any(|term| *term.text == helper.name))
}

/// Whether new tests take over the topic of a test that loses something: a word that set its title
/// apart, most of what it names, and if only one assertion is lost, its subject.
pub(super) fn is_superseded(old: &TestLocation<'_>, gains: &[TestLocation<'_>]) -> bool {
    if gains.is_empty() {
        return false;
    }

    let old_names: BTreeSet<_> = old.suite.tests.iter().map(|test| &test.name).collect();
    let topic = distinctive_words(old);
    let successors: Vec<_> = gains
        .iter()
        .filter(|gain| !old_names.contains(&gain.test.name) && is_on_topic(gain, &topic))
        .collect();
    if successors.is_empty() {
        return false;
    }

    // A helper that base had is shared set-up, and shows nothing of what a new test is about.
    let helpers = successors
        .iter()
        .flat_map(|successor| helpers_of(successor))
        .filter(|helper| !old_names.contains(&helper.name));
    let bodies = successors
        .iter()
        .map(|successor| successor.test)
        .chain(helpers);
    keeps_topic(old.test, bodies)
        && old
            .assertion
            .is_none_or(|lost| covers_subject(&successors, lost))
}

/// The words of a test's title that few other titles in its file have.
fn distinctive_words(old: &TestLocation<'_>) -> Vec<String> {
    let tests = &old.suite.tests;
    let mut words = title_words(old.test);
    words.retain(|word| {
        tests
            .iter()
            .filter(|test| title_words(test).contains(word))
            .count()
            * RARE
            <= tests.len()
    });
    words.into_iter().collect()
}

/// Words of three letters or fewer, such as `the` and `is`, name no topic.
fn title_words(test: &Test) -> BTreeSet<String> {
    name_words(&test.name)
        .into_iter()
        .filter(|word| word.len() > 3 && word != "test")
        .collect()
}

/// Whether a gain says more than that something exists, and its title, group or file has a word of `topic`.
fn is_on_topic(gain: &TestLocation<'_>, topic: &[String]) -> bool {
    let words = name_words(&format!(
        "{} {} {}",
        gain.test.name,
        gain.test.scope,
        paths::stem(&gain.suite.source.path)
    ));
    gain.assertion
        .is_some_and(|assertion| assertion.strength != Strength::Exists)
        && topic.iter().any(|word| words.contains(word))
}

/// Whether one of `gains` names the last function or field in the subject of `lost`.
fn covers_subject(gains: &[&TestLocation<'_>], lost: &Assertion) -> bool {
    let member = lost
        .subject
        .iter()
        .rfind(|term| term.kind == TermKind::Member);
    let mut operands = gains
        .iter()
        .filter_map(|gain| gain.assertion)
        .flat_map(Assertion::operands);
    member.is_some_and(|member| operands.any(|term| term.text == member.text))
}
