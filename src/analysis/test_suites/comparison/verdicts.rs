//! Turns the links between checks into events.

use foldhash::HashSet;

use super::matching::{Link, Links};
use super::rework::Gains;
use super::units::{Unit, Units};
use super::{Delta, Edit, Event, Excuse, TestLocation, callbacks, substitution, turns};
use crate::analysis::test_suites::check::Check;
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
    let mut seen = HashSet::default();
    let is_first = |it: &TestLocation<'a>| seen.insert(it.assertion.map(std::ptr::from_ref));
    delta.gains.retain(is_first);
    let mut seen = HashSet::default();
    delta.pairs.retain(|(old, new)| {
        seen.insert([old, new].map(|it| it.assertion.map(std::ptr::from_ref)))
    });
}

/// Its methods for edits, losses, set-ups and locations are in the files of those names.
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
        let (mut kept, mut lost) = (Vec::new(), Vec::new());
        let mut set_up = None;
        let is_copied = new.is_some_and(|new| new.is_copy_of(old));
        for (index, link) in links {
            let check = &old.expanded.checks[*index];
            let (Link::Kept(id) | Link::Implied(id) | Link::Edited(id)) = *link else {
                lost.push(check);
                continue;
            };
            kept.push((check, id));
            self.pair(old, check, id);
            // The keys leave out how a check is written.
            if !is_copied || !is_written_alike(check, self.units.new_check(id)) {
                events.extend(self.edit(old, check, *link, id));
            }
            if set_up.is_none() {
                set_up = self.set_up_of(old, check, id);
            }
        }
        if is_run(old) {
            events.extend(self.losses(old, &lost, links.len()));
        }

        events.extend(new.and_then(|new| callbacks::loss(old, new)));
        if events.is_empty() {
            events.extend(turns::swap(self.units, old, &kept));
        }

        // Any event puts the test before a reader, so its set-up needs none of its own.
        if events.is_empty() && !(old.is_told && old.test().is_some()) {
            events.extend(set_up.or_else(|| self.lost_steps(old, links.is_empty())));
        }
        let is_altered =
            |it: &&mut Event<'a>| matches!(it.edit, Edit::Altered(_) | Edit::SubjectCopied);
        if let Some((event, new)) = events.iter_mut().find(is_altered).zip(new) {
            event.substitution = substitution::between(old, new);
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

fn is_written_alike(old: &Check, new: &Check) -> bool {
    old.site.text() == new.site.text()
        && old.claim.matcher == new.claim.matcher
        && old.evasions == new.evasions
        && !new.claim.differs_in_nothings(&old.claim)
}
