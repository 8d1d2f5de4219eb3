//! Turns the links between checks into events.

use std::collections::HashSet;

use super::implication::{accepts_more_errors, implies, is_looser_matcher, is_weaker, widening};
use super::kinship::names;
use super::matching::{Id, Link, Links};
use super::rework::Gains;
use super::sites::{self, differing};
use super::units::{Unit, Units};
use super::{Delta, Edit, Event, Excuse, Part, TestLocation};
use crate::analysis::test_suites::Strength;
use crate::analysis::test_suites::check::contains;
use crate::analysis::test_suites::check::{Check, Claim};
use crate::analysis::test_suites::expansion::Root;
use crate::languages::test_syntax::Framework;

pub(super) fn record<'a>(units: &Units<'a>, links: &Links, delta: &mut Delta<'a>) {
    let steps = units
        .new
        .iter()
        .flat_map(|unit| unit.expanded.needed_steps());
    let mut judge = Judge {
        units,
        gains: Gains::new(units, links),
        steps_of_head: steps.map(|step| step.key).collect(),
        delta,
    };
    for (old, links) in units.old.iter().zip(&links.of_old) {
        judge.unit(old, links);
    }

    let gained = links.free.iter().filter(|id| {
        let check = units.new_check(**id);
        check.flaw.is_none() && !check.is_guess
    });
    gained.for_each(|id| judge.gain(*id));
    let mut seen = HashSet::new();
    let is_first = |it: &TestLocation<'a>| seen.insert(it.assertion.map(std::ptr::from_ref));
    delta.gains.retain(is_first);
    let mut seen = HashSet::new();
    delta.pairs.retain(|(old, new)| {
        seen.insert([old, new].map(|it| it.assertion.map(std::ptr::from_ref)))
    });
}

/// Its methods for losses, set-ups and locations are in the files of those names.
pub(super) struct Judge<'u, 'a> {
    pub units: &'u Units<'a>,
    pub gains: Gains<'u, 'a>,
    pub steps_of_head: HashSet<u64>,
    pub delta: &'u mut Delta<'a>,
}

impl<'u, 'a> Judge<'u, 'a> {
    fn unit(&mut self, old: &'u Unit<'a>, links: &[(usize, Link)]) {
        let new = self.units.successor(old);
        if old.expanded.is_cut || new.is_some_and(|new| new.expanded.is_cut) {
            return self.delta.events.push(old.event(Edit::Unexpanded, new));
        }

        let mut events = Vec::new();
        let mut lost = Vec::new();
        let mut set_up = None;
        for (index, link) in links {
            let check = &old.expanded.checks[*index];
            let (Link::Kept(id) | Link::Implied(id) | Link::Edited(id)) = *link else {
                lost.push(check);
                continue;
            };
            self.pair(old, check, id);
            events.extend(self.edit(old, check, *link, id));
            if set_up.is_none() {
                set_up = self.set_up_of(old, check, id);
            }
        }
        if is_run(old) {
            events.extend(self.losses(old, &lost, links.len()));
        }

        // Any event puts the test before a reader, so its set-up needs none of its own.
        if events.is_empty() && !(old.is_told && old.test().is_some()) {
            events.extend(set_up.or_else(|| self.lost_steps(old, links.is_empty())));
        }
        if old.is_told {
            events.retain(|event| !matches!(event.edit, Edit::Guarded));
        }
        // A shared helper's callers in the change have shown whether they lose anything.
        if old.is_told && old.test().is_none() {
            events
                .iter_mut()
                .for_each(|event| _ = event.excuse.get_or_insert(Excuse::Doubt));
        }
        self.delta.events.extend(events);
    }

    /// What happened to a check that head has in some form.
    fn edit(&mut self, old: &Unit<'a>, before: &Check, link: Link, id: Id) -> Option<Event<'a>> {
        let (new, after) = (&self.units.new[id.0], self.units.new_check(id));
        let mut claim = after.claim.clone();
        if claim.subject.tokens == before.claim.expected.tokens
            || claim.expected.tokens == before.claim.subject.tokens
        {
            let is_turned = claim.subject.tokens != before.claim.subject.tokens
                && claim.expected.tokens != before.claim.expected.tokens;
            if is_turned {
                claim.swap();
            }
        }

        let is_guarded = after
            .conditions
            .iter()
            .any(|it| !before.conditions.contains(it));
        let is_same =
            claim.key() == before.claim.key() && !is_looser_matcher(&claim, &before.claim);
        let edit = match (after.flaw, link) {
            (Some(flaw), _) if before.flaw.is_none() => Edit::Flawed(flaw),
            _ if after.evasions > before.evasions
                && !before.is_guess
                && claim.predicate() == before.claim.predicate() =>
            {
                Edit::Evaded
            }
            (_, Link::Kept(_)) if is_same => return None,
            _ if is_same || matches!(link, Link::Implied(_)) || implies(&claim, &before.claim) => {
                if !is_same {
                    self.gain(id);
                }
                // A condition that is only worded anew shows in the set-up.
                Some(Edit::Guarded)
                    .filter(|_| is_guarded && after.conditions.len() > before.conditions.len())
                    .or(is_guarded.then_some(Edit::Altered(Part::SetUp)))?
            }
            _ => match altered(&before.claim, &claim) {
                // A table of budgets holds expected values.
                Edit::Widened("limit", ..)
                    if before.written() == after.written() && !before.rows.is_empty() =>
                {
                    Edit::Altered(Part::Expected)
                }
                edit => edit,
            },
        };

        let mut event = old.event(edit, Some(new));
        event.old = self.locate(old, before).next().or(event.old);
        event.new = self.locate(new, after).next().or(event.new);
        (event.dropped, event.added) = differing(before.claim.tokens(), claim.tokens());
        (event.was, event.now) = sites::of_checks(before, after);
        // Any other message speaks of an assertion on each side.
        let is_of_assertion = matches!(edit, Edit::Flawed(_) | Edit::Guarded | Edit::Evaded)
            && before.rows.is_empty();
        if is_of_assertion
            || (!matches!(edit, Edit::Altered(_)) && (event.was.is_none() || event.now.is_none()))
        {
            (event.was, event.now) = (
                Some(before.outermost().clone()),
                Some(after.outermost().clone()),
            );
        }

        if matches!(edit, Edit::Weakened | Edit::Flawed(_)) && before.is_guess {
            event.excuse = Some(Excuse::Doubt);
        } else if matches!(edit, Edit::Evaded) {
            // The cases that it leaves out may have checks of their own.
            let takes_over = |it: &&Check| {
                it.evasions > 0
                    && matches!(
                        it.claim.strength,
                        Strength::Exact | Strength::Partial | Strength::Delegated
                    )
                    || it.claim.throws()
            };
            let is_reworked = self.gains.of(old).iter().any(takes_over)
                || (!is_same && after.set_up != before.set_up);
            event.excuse = is_reworked.then_some(Excuse::Rework);
            event.dropped.clear();
        } else if matches!(edit, Edit::Weakened) {
            // What is asked less strictly of the same subject could as well have been given its new value.
            if claim.strength != before.claim.strength && claim.whole() == before.claim.whole() {
                event.dropped.clear();
            }
            // A subject that is still asserted on, only less strictly, has not been reworked.
            let is_in_place = contains(&claim.subject.tokens, before.claim.whole())
                || contains(&before.claim.subject.tokens, claim.whole());
            let is_reworked = (self.gains.restate(old, before)
                && !self.gains.of(old).is_empty()
                && !accepts_more_errors(&claim, &before.claim))
                || (!(is_in_place && after.set_up == before.set_up)
                    && self.gains.take_over(old, before));
            event.excuse = is_reworked.then_some(Excuse::Rework);
        }
        Some(event)
    }
}

/// Whether a runner runs it. The top level of a script is run only if the script is a test.
fn is_run(unit: &Unit<'_>) -> bool {
    let source = &unit.suite.source;
    let is_collected = || {
        Framework::of(source.language)
            .is_some_and(|it| it.runs_loose_code && it.collects(&source.path))
    };
    !matches!(unit.root, Root::Statements) || unit.partner.is_some() || is_collected()
}

/// How `new` differs from `old`, which it does not imply.
fn altered<'a>(old: &Claim, new: &Claim) -> Edit<'a> {
    if new.is_opaque && (!old.is_opaque || old.matcher != new.matcher) {
        return Edit::Entrusted;
    }
    if let Some((name, then, now)) = widening(new, old) {
        return Edit::Widened(name, then, now);
    }
    if is_weaker(new, old) {
        return Edit::Weakened;
    }

    let (was, now) = (old.whole(), new.whole());
    let is_same_expected = old.expected.tokens == new.expected.tokens;
    let is_wrapped = contains(now, was);
    Edit::Altered(match was == now {
        true if is_same_expected && old.is_negated == new.is_negated => Part::Relation,
        true => Part::Expected,
        false
            if !is_wrapped
                && (names(was).eq(names(now))
                    || super::kinship::topic(old) == super::kinship::topic(new)) =>
        {
            Part::Input
        }
        false if is_same_expected => Part::Subject,
        false => Part::Expected,
    })
}
