//! Compares the statements that lead to a check, and those that follow the last one.

use foldhash::{HashMap, HashSet};

use super::kinship::{names, significant};
use super::matching::Id;
use super::sites::{self, differing};
use super::units::Unit;
use super::verdicts::Judge;
use super::{Edit, Event, Excuse, Part};
use crate::analysis::test_suites::check::{Check, contains, last_called};
use crate::analysis::test_suites::expansion::{Root, Step, Token, TokenKind};
use crate::analysis::test_suites::patterns::{expansion, vocabulary};
use crate::analysis::test_suites::{Flaw, Kind};
use crate::languages::test_syntax::Names;

/// A step that base had, and the one that head has in its place. Either may be missing.
type Difference<'u> = (Option<&'u Step>, Option<&'u Step>);

impl<'a> Judge<'_, 'a> {
    pub(super) fn set_up_of(&self, old: &Unit<'a>, before: &Check, id: Id) -> Option<Event<'a>> {
        let (new, after) = (&self.units.new[id.0], self.units.new_check(id));
        if before.set_up == after.set_up {
            return is_read_at_another_moment(before, after).then(|| Event {
                was: Some(before.outermost().clone()),
                now: Some(after.outermost().clone()),
                ..old.event(Edit::Altered(Part::Moment), Some(new))
            });
        }
        let steps = (
            old.expanded.steps_to(before.last_step),
            new.expanded.steps_to(after.last_step),
        );
        let (lost, added) = difference(&steps.0, &steps.1, [old, new])?;
        let mut event = set_up_event(old, Some(new), lost, added);
        // Each statement in a block that verifies a mock is a check of its own.
        let loses_call = before.claim.is_of_mock() && lost.is_some_and(|it| before.holds(it));
        if loses_call && added.is_none() && steps.0.len() == steps.1.len() + 1 {
            event.edit = Edit::Lost;
        }
        Some(event)
    }

    /// What follows the last check may be what the test is about, and a test with no check is only that.
    pub(super) fn lost_steps(&mut self, old: &Unit<'a>, has_no_check: bool) -> Option<Event<'a>> {
        let new = self.units.successor(old);
        let has_tests = old.suite.tests.iter().any(|test| test.kind == Kind::Test);
        if matches!(old.root, Root::Statements) && (has_tests || new.is_none()) {
            return None;
        }

        let own: Option<HashSet<_>> =
            new.map(|it| it.expanded.needed_steps().map(|step| step.key).collect());
        let is_lost = |step: &&Step| {
            let is_kept = match (&own, old.test()) {
                (Some(own), None) => own.contains(&step.key),
                (Some(own), Some(_)) if has_no_check || own.contains(&step.key) => {
                    own.contains(&step.key)
                }
                _ => {
                    self.steps_of_head.contains(&step.key)
                        && !self.is_only_in_other_tests(step, new)
                }
            };
            !is_kept && !new.is_some_and(|new| is_checked(step, old, new))
        };
        let lost = old.expanded.needed_steps().find(is_lost);
        let had: HashSet<_> = old.expanded.needed_steps().map(|step| step.key).collect();
        let mut added = new
            .into_iter()
            .flat_map(|it| it.expanded.needed_steps())
            .filter(|it| !had.contains(&it.key));

        if let Some(test) = old.test().filter(|_| has_no_check && lost.is_some()) {
            let is_emptied = new.is_none_or(|new| new.test().is_some_and(|it| it.terms.is_empty()));
            if is_emptied {
                let is_reworked = new.is_none() && self.gains.take_over_calls(old);
                let excuse = is_reworked.then_some(Excuse::Rework);
                return test.proves_something().then(|| self.removed(old, excuse));
            }
        }
        if let Some((lost, new)) = lost
            .zip(new)
            .filter(|(lost, _)| has_no_check && is_own(lost, old))
            && let Some(edit) = loss_of_example(lost, new, &had)
        {
            let event = set_up_event(old, Some(new), Some(lost), None);
            let twin = new
                .expanded
                .needed_steps()
                .find(|it| it.is_swallowed && it.tokens == lost.tokens);
            return Some(Event {
                edit,
                now: twin.map(|it| it.site.clone()),
                ..event
            });
        }

        // A new matcher bears only on the checks that use it.
        let adds_matcher = |step: &Step| {
            step.tokens
                .iter()
                .take(3)
                .any(|it| expansion().matcher_registries.has(&it.text))
        };
        let added = added.find(|step| !adds_matcher(step) || lost.is_some());
        // A step that a helper gains runs before the checks of its callers.
        (lost.is_some() || (added.is_some() && old.test().is_none()))
            .then(|| set_up_event(old, new, lost, added))
    }

    /// Whether head has a step only in tests that had it before. Then it did not move there.
    fn is_only_in_other_tests(&self, step: &Step, successor: Option<&Unit<'a>>) -> bool {
        let has = |unit: &Unit<'a>| unit.expanded.needed_steps().any(|it| it.key == step.key);
        let gains = |unit: &Unit<'a>| {
            !unit.is_untouched
                && has(unit)
                && unit.partner.is_none_or(|at| !has(&self.units.old[at]))
        };
        successor.is_some() && !self.units.new.iter().any(gains)
    }
}

/// Whether a call that both checks look at has moved past a step, or out of a context manager.
fn is_read_at_another_moment(old: &Check, new: &Check) -> bool {
    let [before, after] = [old, new].map(|it| {
        [&it.claim.subject, &it.claim.expected]
            .into_iter()
            .zip(it.moments)
    });
    before.zip(after).any(|((was, then), (now, moment))| {
        was.tokens == now.tokens
            && then
                .zip(moment)
                .is_some_and(|(then, now)| then.0 != now.0 || now.1 < then.1)
    })
}

/// Whether the step is written in the test, and not in the code that sets up its file.
pub(super) fn is_own(step: &Step, unit: &Unit<'_>) -> bool {
    let mut sites = step.tokens.iter().map(|it| &it.site);
    unit.test().is_some_and(|test| {
        sites.any(|it| {
            it.source.path == unit.suite.source.path && test.span.contains(&it.span.start)
        })
    })
}

/// A test with no assertion checks that its calls do not throw. One of them may be swallowed, or go while its like stay.
fn loss_of_example<'a>(lost: &Step, new: &Unit<'_>, had: &HashSet<u64>) -> Option<Edit<'a>> {
    let (called, steps) = (last_called(&lost.tokens)?, || new.expanded.needed_steps());
    if !lost.is_swallowed && steps().any(|it| it.is_swallowed && it.tokens == lost.tokens) {
        return Some(Edit::Flawed(Flaw::Swallowed));
    }
    let gains_nothing = new.expanded.checks.is_empty() && steps().all(|it| had.contains(&it.key));
    (gains_nothing && steps().any(|it| last_called(&it.tokens) == Some(called)))
        .then_some(Edit::Lost)
}

fn set_up_event<'a>(
    old: &Unit<'a>,
    new: Option<&Unit<'a>>,
    lost: Option<&Step>,
    added: Option<&Step>,
) -> Event<'a> {
    let tokens = |step: Option<&Step>| step.map_or_else(Vec::new, |it| it.tokens.clone());
    let (dropped, gained) = differing(tokens(lost).iter(), tokens(added).iter());
    let (was, now) = sites::of_steps(lost, added);
    let edit = match lost.zip(added) {
        Some((was, now)) if loosens_expectation(was, now) || stops_throwing(was, now) => {
            Edit::Weakened
        }
        _ => Edit::Altered(Part::SetUp),
    };
    Event {
        was,
        now,
        dropped,
        added: gained,
        ..old.event(edit, new)
    }
}

/// Whether a mock was told how it must be called, and the same call may now come with any count or any argument.
fn loosens_expectation(old: &Step, new: &Step) -> bool {
    let known = vocabulary();
    let count = |step: &Step, words: &Names| names(&step.tokens).filter(|it| words.has(it)).count();
    let gains = |words| count(new, words) > count(old, words);
    let loses_all = |words| count(old, words) > 0 && count(new, words) == 0;
    let is_looser = gains(&known.loose_counts)
        || gains(&known.any_arguments)
        || loses_all(&known.exact_counts)
        || loses_all(&known.mock_expectations);

    let kinds = [&known.loose_counts, &known.any_arguments, &known.stubs];
    let had = significant(&old.tokens);
    let mut rest = significant(new.tokens.iter().filter(|it| it.kind != TokenKind::Literal));
    rest.retain(|it| !had.contains(it) && !kinds.iter().any(|words| words.has(it)));
    // One new name may be that of the library which has the wildcard.
    let is_same_call = rest.len() <= usize::from(gains(&known.any_arguments));
    count(old, &known.mock_expectations) > 0 && is_looser && is_same_call
}

/// Whether a call that fails the test by throwing gives way to its twin that only returns the error, which nothing reads.
fn stops_throwing(old: &Step, new: &Step) -> bool {
    let is_quieter = |(was, now): (&Token, &Token)| {
        let mut pairs = vocabulary().quieter_calls.iter();
        pairs.any(|pair| (&*pair.0, &*pair.1) == (&*was.text, &*now.text))
    };
    let mut differing = old.tokens.iter().zip(&new.tokens).filter(|(a, b)| a != b);
    old.tokens.len() == new.tokens.len()
        && differing.next().is_some_and(is_quieter)
        && differing.next().is_none()
}

/// Whether a statement of `own` is still run, as a part of a check that only `other` has: `save()` may become `assert save()`.
fn is_checked(step: &Step, own: &Unit<'_>, other: &Unit<'_>) -> bool {
    let mut claims = other.expanded.checks.iter().map(|it| &it.claim);
    claims.any(|it| contains(&it.subject.tokens, &step.tokens) && !it.throws() && !own.claims(it))
}

/// The first way in which two runs of steps differ.
fn difference<'u>(
    old: &[&'u Step],
    new: &[&'u Step],
    [before, after]: [&Unit<'_>; 2],
) -> Option<Difference<'u>> {
    let only_in = |own: &[&'u Step], other: &[&'u Step], [own_unit, other_unit]: [&Unit<'_>; 2]| {
        let mut counts: HashMap<u64, usize> = HashMap::default();
        other
            .iter()
            .for_each(|step| *counts.entry(step.key).or_default() += 1);
        let mut is_shared = |step: &Step| {
            let count = counts.get_mut(&step.key).filter(|count| **count > 0);
            count.map(|count| *count -= 1).is_some()
        };
        let (shared, rest): (Vec<&Step>, Vec<&Step>) = own.iter().partition(|step| is_shared(step));
        (
            shared,
            rest.into_iter()
                .find(|step| !is_checked(step, own_unit, other_unit)),
        )
    };
    let ((old_shared, lost), (new_shared, added)) = (
        only_in(old, new, [before, after]),
        only_in(new, old, [after, before]),
    );
    if lost.is_some() || added.is_some() {
        return Some((lost, added));
    }

    let mut in_order = old_shared.into_iter().zip(new_shared);
    in_order
        .find(|(old, new)| old.key != new.key)
        .map(|(old, new)| (Some(old), Some(new)))
}
