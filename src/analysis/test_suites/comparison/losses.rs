//! Says what a test loses: itself, an assertion or a row.

use foldhash::HashSet;

use super::kinship::receiver;
use super::matching::MAX_PAIRS;
use super::sites::differing;
use super::units::Unit;
use super::verdicts::Judge;
use super::weakening::is_weaker;
use super::{Edit, Event, Excuse, excuses};
use crate::analysis::test_suites::Strength;
use crate::analysis::test_suites::check::Check;
use crate::analysis::test_suites::expansion::Site;
use crate::analysis::test_suites::patterns::{Relation, vocabulary};
use crate::support::text::words;

/// What is still written in a test of head.
#[derive(Default)]
struct Kept {
    /// Its assertions, each with the call that leads to it.
    assertions: HashSet<u64>,
    /// The rows and the calls of its checks that can fail.
    rows_and_calls: HashSet<u64>,
}

impl Kept {
    fn by(test: Option<&Unit<'_>>) -> Self {
        let mut kept = Self::default();
        for check in test.iter().flat_map(|it| &it.expanded.checks) {
            kept.assertions.insert(check.written());
            let sites = check
                .rows
                .iter()
                .chain(&check.call)
                .filter(|_| check.flaw.is_none());
            kept.rows_and_calls.extend(sites.map(Site::digest));
        }
        kept
    }
}

impl<'u, 'a> Judge<'u, 'a> {
    /// `lost` are those of the `counted` checks of `old` that head does not have in any form.
    pub(super) fn losses(
        &mut self,
        old: &Unit<'a>,
        lost: &[&Check],
        counted: usize,
    ) -> Vec<Event<'a>> {
        if lost.is_empty() {
            return Vec::new();
        }
        let new = self.units.successor(old);
        // Each lost check is held against each new one.
        if lost.len() * self.gains.of(old).len() > MAX_PAIRS {
            return vec![old.event(Edit::Unexpanded, new)];
        }
        let (kept, mut spare) = (Kept::by(new), self.gains.of(old).to_vec());
        let mut events: Vec<_> = lost
            .iter()
            .map(|check| self.loss(old, check, &kept, &mut spare))
            .collect();

        let is_entrusted = |event: &Event<'a>| matches!(event.edit, Edit::Entrusted);
        let is_mostly_gone = new.is_none() && old.test().is_some() && lost.len() * 2 >= counted;
        if !is_mostly_gone || events.iter().all(is_entrusted) {
            // A test that goes follows its code as a whole, even where other tests have most of its checks.
            if new.is_none() && old.test().is_some() {
                let named = self.removed(old, None).dropped;
                events
                    .iter_mut()
                    .for_each(|it| it.dropped.extend(named.iter().cloned()));
            }
            return events;
        }
        // A test is reworked if most of its checks are.
        let excuse_of = |event: &Event<'a>| {
            event
                .excuse
                .or(is_entrusted(event).then_some(Excuse::Rework))
        };
        let excused: Vec<_> = events.iter().filter_map(excuse_of).collect();
        let excuse = excused.first().filter(|_| excused.len() * 2 > events.len());
        vec![self.removed(old, excuse.copied())]
    }

    pub(super) fn removed(&self, old: &Unit<'a>, excuse: Option<Excuse>) -> Event<'a> {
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

    /// `spare` are the new checks of the same test, of which one may stand in the place of `lost`.
    fn loss(
        &mut self,
        old: &Unit<'a>,
        lost: &Check,
        kept: &Kept,
        spare: &mut Vec<&'u Check>,
    ) -> Event<'a> {
        let new = self.units.successor(old);
        let is_gone = |site: &&Site| !kept.rows_and_calls.contains(&site.digest());
        let row = lost.rows.iter().find(is_gone).or(lost.rows.last());
        let row = row.filter(|_| kept.assertions.contains(&lost.written()));
        let call = lost.call.as_ref().filter(is_gone);

        let mut event = old.event(row.map_or(Edit::Lost, |_| Edit::RowLost), new);
        event.title = old.title();
        event.old = self.locate(old, lost).next().or(event.old);
        (event.was, event.now) = (Some(row.or(call).unwrap_or(&lost.site).clone()), None);
        let steps = old.expanded.steps_to(lost.last_step).into_iter();
        let lost_steps = steps.filter(|it| !self.steps_of_head.contains(&it.key));
        // Where a test stays, a value that leaves the source is a reason to expect another, and not to stop asking.
        let still_has_value = new.is_some()
            && row.is_none()
            && lost.claim.strength == Strength::Exact
            && !lost.claim.throws();
        let expected = lost
            .claim
            .expected
            .tokens
            .iter()
            .filter(|_| !still_has_value);
        let tokens = lost
            .claim
            .subject
            .tokens
            .iter()
            .chain(expected)
            .chain(lost_steps.flat_map(|it| &it.tokens));
        event.dropped = tokens.filter(|it| it.is_significant()).cloned().collect();
        event.is_of_mock = lost.claim.is_of_mock()
            || vocabulary()
                .mock_checks
                .has(words(lost.site.text()).next().unwrap_or_default());
        event.expected = lost.claim.expected.tokens.clone();

        if let Some(helper) = row
            .is_none()
            .then(|| self.gains.entrusted_with(old, lost))
            .flatten()
        {
            (event.edit, event.now) = (Edit::Entrusted, Some(helper));
            return event;
        }
        event.excuse = excuses::of(lost, old, self.units, &mut self.gains);

        // A predicate of the same object may say in a word what a value did.
        let is_predicate = |it: &Check| {
            it.claim.relation == Relation::True && receiver(&it.claim) == receiver(&lost.claim)
        };
        let stands_in =
            |it: &&Check| !it.is_guess && (!is_weaker(&it.claim, &lost.claim) || is_predicate(it));
        if let Some(new) = new.filter(|_| row.is_none())
            && let Some(at) = spare.iter().position(stands_in)
        {
            let after = spare.remove(at);
            event.added = differing(lost.claim.tokens(), after.claim.tokens()).1;
            // Tests that only look alike have no places in common.
            if old.title() == new.title() {
                event.edit = Edit::Replaced;
                event.new = self.locate(new, after).next().or(event.new);
                event.now = Some(after.outermost().clone());
            }
        }
        event
    }
}
