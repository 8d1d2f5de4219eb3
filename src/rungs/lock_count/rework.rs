//! Tells a test that is written anew from one that only loses something.
//!
//! After a rewrite, which old assertion a new one stands for is a guess, and a guess is only flagged.

use std::collections::BTreeSet;

use super::RARE;
use crate::analysis::test_suites::{Check, Kind, Sides, Site, Strength, Suite, Term, TermKind, Test, name_words};
use crate::support::paths;
use crate::syntax::{Span, Spans, holds};

/// How many names and literals a set-up must both lose and gain to count as another one.
const LEAST_CHANGE: usize = 2;

fn texts<'a>(terms: impl IntoIterator<Item = &'a Term>) -> Vec<&'a str> {
    terms.into_iter().map(|term| &*term.text).collect()
}

fn is_real(check: &Check) -> bool {
    check.strength != Strength::Exists && !check.is_guess
}

/// The names and literals of a test outside its own assertions.
fn setup(test: &Test) -> BTreeSet<&str> {
    let own = test.checks.iter().filter(|check| check.strength != Strength::Delegated);
    let asserted: Spans = own.map(|check| check.span.clone()).collect();
    test.terms.iter().filter(|term| !term.is_plain() && !asserted.contain(term.at)).map(|term| &*term.text).collect()
}

/// Whether the test has real assertions that it did not have, and either another set-up or no old assertion left.
pub(super) fn is_rewritten(old: &Test, new: &Test) -> bool {
    let (before, after) = (setup(old), setup(new));
    let had: BTreeSet<_> = texts(&old.terms).into_iter().collect();
    let checked: BTreeSet<_> = old.checks.iter().map(|had| texts(had.operands())).collect();
    let is_new = |check: &&Check| !checked.contains(&texts(check.operands()));
    let fresh = new.live_checks().filter(|check| is_real(check)).filter(is_new).count();
    let drops_setup = before.difference(&after).count() >= LEAST_CHANGE;
    let has_other_setup = drops_setup && after.difference(&had).count() >= LEAST_CHANGE;
    let is_all_new = drops_setup && fresh == new.checks.len() && fresh >= LEAST_CHANGE;
    fresh > 0 && (has_other_setup || is_all_new)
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
        && before.is_negated == after.is_negated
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
        let bodies: BTreeSet<_> = old.suite.tests.iter().map(|had| texts(&had.terms)).collect();
        let is_copy = |test: &Test| bodies.contains(&texts(&test.terms));
        own.intersection(&known).count() * 3 >= own.len()
            && checks(suite) >= checks(old.suite)
            && !suite.tests.iter().any(is_copy)
    };
    files[old.file].1.is_none() && added.any(succeeds)
}

/// Whether the test's group is gone, and a new group in its file is as large, mostly new, and about the same things.
pub(super) fn has_successor_group(old: &Site<'_>, files: &[Sides], gains: &[Site<'_>]) -> bool {
    let Some(head) = &files[old.file].1 else { return false };
    let group = |suite, scope| members(suite, scope).collect::<Vec<_>>();
    if old.test.scope.is_empty() || !group(head, &old.test.scope).is_empty() {
        return false;
    }
    let size =
        |tests: &[&Test]| tests.iter().flat_map(|test| test.live_checks()).filter(|check| is_real(check)).count();
    let least = size(&group(old.suite, &old.test.scope));
    let own: BTreeSet<_> = texts(old.test.terms.iter().filter(|term| term.is_essential())).into_iter().collect();
    let gains: Vec<_> = gains.iter().filter(|gain| gain.file == old.file && gain.check.is_some_and(is_real)).collect();
    let scopes: BTreeSet<_> = gains.iter().map(|gain| gain.test.scope.as_str()).collect();
    scopes.into_iter().filter(|scope| group(old.suite, scope).is_empty()).any(|scope| {
        let tests = group(head, scope);
        let known: BTreeSet<_> = tests.iter().flat_map(|test| texts(&test.terms)).collect();
        let fresh = gains.iter().filter(|gain| gain.test.scope == scope).count();
        size(&tests) >= least && fresh * 2 > least && own.intersection(&known).count() * 2 >= own.len()
    })
}

/// The tests of one group that run.
fn members<'a>(suite: &'a Suite, scope: &'a str) -> impl Iterator<Item = &'a Test> {
    suite.tests.iter().filter(move |test| test.kind == Kind::Test && test.scope == scope && !test.is_skipped())
}

/// Whether a lost check was in a loop that is gone, and whose rows have all joined the test's other loops.
pub(super) fn has_rows_elsewhere(old: &Site<'_>, heir: &Test) -> bool {
    let Some(lost) = old.check else { return false };
    let (before, after) = (loops(old.test), loops(heir));
    let Some((_, own)) = before.iter().rfind(|(runner, _)| holds(runner, &lost.span)) else { return false };
    let runs = |loops: &[Loop<'_>], row: &Vec<&str>| loops.iter().filter(|(_, rows)| rows.contains(row)).count();
    after.len() < before.len()
        && after.iter().all(|(_, rows)| rows != own)
        && own.iter().all(|row| runs(&after, row) >= runs(&before, row))
}

/// A loop over a written list, and the terms of each of its rows.
type Loop<'a> = (&'a Span, Vec<Vec<&'a str>>);

fn loops(test: &Test) -> Vec<Loop<'_>> {
    let rows: Vec<_> = test.live_checks().filter_map(|row| Some((row.run_by.as_ref()?, texts(&row.subject)))).collect();
    let lists = rows.chunk_by(|(a, _), (b, _)| a == b);
    lists.map(|list| (list[0].0, list.iter().map(|(_, row)| row.clone()).collect())).collect()
}

fn helpers_of<'a>(site: &Site<'a>) -> impl Iterator<Item = &'a Test> {
    site.suite.helpers().filter(|helper| site.test.terms.iter().any(|term| *term.text == helper.name))
}

/// Whether new tests take over the topic of a test that loses something: a word that set its title
/// apart, most of what it names, and if only one check is lost, that check's subject.
pub(super) fn is_superseded(old: &Site<'_>, gains: &[Site<'_>]) -> bool {
    if gains.is_empty() {
        return false;
    }
    let names: BTreeSet<_> = old.suite.tests.iter().map(|had| &had.name).collect();
    let title = |test: &Test| {
        name_words(&test.name).into_iter().filter(|word| word.len() > 3 && word != "test").collect::<BTreeSet<_>>()
    };
    let is_apart = |word: &String| {
        old.suite.tests.iter().filter(|test| title(test).contains(word)).count() * RARE <= old.suite.tests.len()
    };
    let topic: Vec<_> = title(old.test).into_iter().filter(is_apart).collect();
    let is_on_topic = |gain: &&Site<'_>| {
        let words =
            name_words(&format!("{} {} {}", gain.test.name, gain.test.scope, paths::stem(&gain.suite.source.path)));
        !names.contains(&gain.test.name)
            && gain.check.is_some_and(|check| check.strength != Strength::Exists)
            && topic.iter().any(|word| words.contains(word))
    };
    let heirs: Vec<_> = gains.iter().filter(is_on_topic).collect();
    // A helper that base had is shared set-up, and shows nothing of what a new test is about.
    let is_new_helper = |helper: &&Test| !names.contains(&helper.name);
    let helpers = heirs.iter().flat_map(|heir| helpers_of(heir)).filter(is_new_helper);
    let bodies = heirs.iter().map(|heir| heir.test).chain(helpers);
    let known: BTreeSet<_> = bodies.flat_map(|test| texts(&test.terms)).collect();
    let own: BTreeSet<_> = texts(old.test.terms.iter().filter(|term| term.is_essential())).into_iter().collect();
    let checks_subject = |lost: &Check| {
        let member = lost.subject.iter().rfind(|term| term.kind == TermKind::Member);
        let mut operands = heirs.iter().filter_map(|heir| heir.check).flat_map(Check::operands);
        member.is_some_and(|member| operands.any(|term| term.text == member.text))
    };
    !heirs.is_empty() && own.intersection(&known).count() * 2 >= own.len() && old.check.is_none_or(checks_subject)
}
