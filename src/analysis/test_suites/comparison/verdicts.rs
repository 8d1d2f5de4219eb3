//! Turns the links between checks into events.

use std::collections::HashSet;

use super::excuses::Excuses;
use super::implication::{accepts_more_errors, implies, is_looser_matcher, is_weaker, widening};
use super::kinship::names;
use super::matching::{Id, Link, Links};
use super::sites::{self, differing};
use super::units::{Unit, Units};
use super::{Delta, Edit, Event, Excuse, Part, TestLocation, set_up};
use crate::analysis::test_suites::check::contains;
use crate::analysis::test_suites::check::{Check, Claim};
use crate::analysis::test_suites::expansion::{Root, Site, Step, Token};
use crate::analysis::test_suites::patterns::expansion;
use crate::analysis::test_suites::{Kind, Strength, Suite};
use crate::languages::test_syntax::Framework;
use crate::syntax::holds;

pub(super) fn record<'a>(units: &Units<'a>, links: &Links, delta: &mut Delta<'a>) {
    let steps = units
        .new
        .iter()
        .flat_map(|unit| unit.expanded.needed_steps());
    let mut judge = Judge {
        units,
        excuses: Excuses::new(units, links),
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

struct Judge<'u, 'a> {
    units: &'u Units<'a>,
    excuses: Excuses<'u, 'a>,
    steps_of_head: HashSet<u64>,
    delta: &'u mut Delta<'a>,
}

impl<'u, 'a> Judge<'u, 'a> {
    fn successor(&self, old: &Unit<'a>) -> Option<&'u Unit<'a>> {
        old.partner.map(|at| &self.units.new[at])
    }

    fn unit(&mut self, old: &'u Unit<'a>, links: &[(usize, Link)]) {
        let new = self.successor(old);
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
            let is_reworked = self.excuses.gained_by(old).iter().any(takes_over)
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
            let is_reworked = (self.excuses.is_restated(old, before)
                && !self.excuses.gained_by(old).is_empty()
                && !accepts_more_errors(&claim, &before.claim))
                || (!(is_in_place && after.set_up == before.set_up)
                    && self.excuses.is_taken_over(old, before));
            event.excuse = is_reworked.then_some(Excuse::Rework);
        }
        Some(event)
    }

    fn set_up_of(&self, old: &Unit<'a>, before: &Check, id: Id) -> Option<Event<'a>> {
        let (new, after) = (&self.units.new[id.0], self.units.new_check(id));
        if before.set_up == after.set_up {
            return None;
        }
        let steps = (
            old.expanded.steps_to(before.last_step),
            new.expanded.steps_to(after.last_step),
        );
        let (lost, added) = set_up::difference(&steps.0, &steps.1, [old, new])?;
        Some(set_up_event(old, Some(new), lost, added))
    }

    /// What follows the last check may be what the test is about, and a test with no check is only that.
    fn lost_steps(&self, old: &Unit<'a>, has_no_check: bool) -> Option<Event<'a>> {
        let new = self.successor(old);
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
            !is_kept && !new.is_some_and(|new| set_up::is_checked(step, new))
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
                return test.proves_something().then(|| self.removed(old, None));
            }
        }
        // A step that a helper gains runs before the checks of its callers.
        // A new matcher bears only on the checks that use it.
        let adds_matcher = |step: &Step| {
            step.tokens
                .iter()
                .take(3)
                .any(|it| expansion().matcher_registries.has(&it.text))
        };
        let added = added.find(|step| !adds_matcher(step) || lost.is_some());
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

    fn removed(&self, old: &Unit<'a>, excuse: Option<Excuse>) -> Event<'a> {
        let checks = old.expanded.checks.iter().flat_map(|it| it.claim.tokens());
        let steps = old.expanded.needed_steps().flat_map(|it| &it.tokens);
        Event {
            dropped: checks
                .chain(steps)
                .filter(|it| it.is_significant())
                .cloned()
                .collect(),
            excuse,
            ..old.event(Edit::Removed, None)
        }
    }

    fn losses(&mut self, old: &'u Unit<'a>, lost: &[&'u Check], counted: usize) -> Vec<Event<'a>> {
        let new = self.successor(old);
        let mut spare = self.excuses.gained_by(old).to_vec();
        let mut events: Vec<Event<'a>> = lost
            .iter()
            .map(|check| self.loss(old, check, &mut spare))
            .collect();

        let is_mostly_gone = lost.len() * 2 >= counted && !lost.is_empty();
        if new.is_none() && old.test().is_some() && is_mostly_gone {
            let is_entrusted = |event: &Event<'a>| matches!(event.edit, Edit::Entrusted);
            if !events.iter().all(is_entrusted) {
                // A test is reworked if most of its checks are.
                let excused: Vec<_> = events
                    .iter()
                    .filter_map(|it| it.excuse.or(is_entrusted(it).then_some(Excuse::Rework)))
                    .collect();
                let excuse = excused.first().filter(|_| excused.len() * 2 > events.len());
                events = vec![self.removed(old, excuse.copied())];
            }
        }
        events
    }

    /// `spare` are the new checks of the same test, of which one may stand in the place of `lost`.
    fn loss(&mut self, old: &Unit<'a>, lost: &Check, spare: &mut Vec<&'u Check>) -> Event<'a> {
        let new = self.successor(old);
        let kept: Vec<_> = new
            .iter()
            .flat_map(|it| &it.expanded.checks)
            .filter(|it| it.flaw.is_none())
            .collect();
        let is_gone = |site: &&Site, of: fn(&Check) -> Vec<&Site>| {
            let digest = site.digest();
            !kept
                .iter()
                .flat_map(|it| of(it))
                .any(|it| it.span.len() <= site.span.len() * 2 && it.digest() == digest)
        };
        let has_assertion = || kept.iter().any(|it| it.written() == lost.written());
        let row = lost
            .rows
            .iter()
            .find(|it| is_gone(it, |check| check.rows.iter().collect()));
        let row = row
            .or(lost.rows.last())
            .filter(|_| has_assertion() || kept.is_empty() && self.has_no_rows(old, lost));
        let call = lost
            .call
            .as_ref()
            .filter(|it| is_gone(it, |check| check.call.iter().collect()));

        let mut event = old.event(
            if row.is_some() {
                Edit::RowLost
            } else {
                Edit::Lost
            },
            new,
        );
        event.old = self.locate(old, lost).next().or(event.old);
        event.was = Some(row.or(call).unwrap_or(&lost.site).clone());
        event.now = None;
        let steps = old.expanded.steps_to(lost.last_step);
        let own_steps = steps
            .iter()
            .filter(|it| !self.steps_of_head.contains(&it.key))
            .flat_map(|it| &it.tokens);
        event.dropped = lost
            .claim
            .tokens()
            .chain(own_steps)
            .filter(|it| it.is_significant())
            .cloned()
            .collect();

        if let Some(helper) = self
            .excuses
            .entrusted_with(old, lost)
            .filter(|_| row.is_none())
        {
            (event.edit, event.now) = (Edit::Entrusted, Some(helper));
            return event;
        }
        event.excuse = self.excuses.of(old, lost);
        let stand_in = spare
            .iter()
            .position(|it| !it.is_guess && !is_weaker(&it.claim, &lost.claim));
        if let (Some(at), Some(new), None) = (stand_in, new, row) {
            let after = spare.remove(at);
            event.edit = Edit::Replaced;
            event.new = self.locate(new, after).next().or(event.new);
            event.now = Some(after.outermost().clone());
            event.added = differing(lost.claim.tokens(), after.claim.tokens()).1;
        }
        event
    }

    /// Whether the assertion of `lost` is still written, and its table has no row left.
    fn has_no_rows(&self, old: &Unit<'a>, lost: &Check) -> bool {
        let mut checks = self
            .successor(old)
            .into_iter()
            .flat_map(|it| &it.expanded.checks);
        checks.any(|it| it.written() == lost.written())
    }

    fn pair(&mut self, old: &Unit<'a>, before: &Check, id: Id) {
        let (new, after) = (&self.units.new[id.0], self.units.new_check(id));
        let written = self
            .locate(old, before)
            .next()
            .zip(self.locate(new, after).next());
        let helpers = before.call.as_ref().and(after.call.as_ref()).and_then(|_| {
            self.assertion_at(old, &before.site, before)
                .zip(self.assertion_at(new, &after.site, after))
        });
        let rows = before.rows.iter().zip(&after.rows);
        let rows = rows.filter_map(|(was, now)| {
            self.assertion_at(old, was, before)
                .zip(self.assertion_at(new, now, after))
        });
        let pairs: Vec<_> = written.into_iter().chain(helpers).chain(rows).collect();
        self.delta.pairs.extend(pairs);
    }

    fn gain(&mut self, id: Id) {
        let (unit, check) = (&self.units.new[id.0], self.units.new_check(id));
        let row = check
            .rows
            .last()
            .and_then(|row| self.assertion_at(unit, row, check));
        let found = row
            .or_else(|| self.locate(unit, check).next())
            .or(unit.location());
        self.delta.gains.extend(found);
    }

    /// The assertions that a check comes of: in its test, and then in a helper.
    fn locate(&self, unit: &Unit<'a>, check: &Check) -> std::vec::IntoIter<TestLocation<'a>> {
        let sites = check.call.iter().chain([&check.site]);
        let found = sites.filter_map(|site| self.assertion_at(unit, site, check));
        found.collect::<Vec<_>>().into_iter()
    }

    fn assertion_at(
        &self,
        unit: &Unit<'a>,
        site: &Site,
        check: &Check,
    ) -> Option<TestLocation<'a>> {
        let is_of = |suite: &&'a Suite| std::sync::Arc::ptr_eq(&suite.source, &site.source);
        let (file, suite) = match Some(unit.suite).filter(is_of) {
            Some(suite) => (unit.file, suite),
            None => self
                .units
                .files
                .iter()
                .enumerate()
                .find_map(|(file, (old, new))| Some((file, old.iter().chain(new).find(is_of)?)))?,
        };
        let own = unit.test().filter(|_| file == unit.file);
        let holders = suite.tests.iter().filter(|it| {
            it.kind != Kind::Test && (it.kind == Kind::Loose || holds(&it.span, &site.span))
        });
        own.into_iter().chain(holders).find_map(|test| {
            // One statement may make several assertions, each with operands of its own.
            let there = || test.assertions.iter().filter(|it| it.span == site.span);
            let is_source = |it: &&crate::analysis::test_suites::Assertion| {
                it.operands().any(|term| {
                    check
                        .claim
                        .tokens()
                        .last()
                        .is_some_and(|token| token.site.span.start == term.at)
                })
            };
            let assertion = there().find(is_source).or_else(|| there().next())?;
            Some(TestLocation {
                file,
                suite,
                test,
                assertion: Some(assertion),
            })
        })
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

fn set_up_event<'a>(
    old: &Unit<'a>,
    new: Option<&Unit<'a>>,
    lost: Option<&Step>,
    added: Option<&Step>,
) -> Event<'a> {
    let tokens = |step: Option<&Step>| step.map_or_else(Vec::new, |it| it.tokens.clone());
    let (dropped, gained) = differing(tokens(lost).iter(), tokens(added).iter());
    let (was, now) = sites::of_steps(lost, added);
    Event {
        was,
        now,
        dropped,
        added: gained,
        ..old.event(Edit::Altered(Part::SetUp), new)
    }
}
