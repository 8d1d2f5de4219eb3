//! Says which check of head each check of base became, from the surest evidence to the least.

use foldhash::{HashMap, HashSet};

use super::implication::implies;
use super::kinship::likeness;
use super::units::{Unit, Units};
use crate::analysis::test_suites::check::Check;
use crate::analysis::test_suites::expansion::{Expanded, Site};
use crate::analysis::test_suites::pairing::Matching;
use crate::support::digest::digest;

/// Past this many pairs of checks, what is left of them is matched by keys alone.
pub(super) const MAX_PAIRS: usize = 250_000;

/// A check, by the index of its unit and its own.
pub(super) type Id = (usize, usize);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Link {
    /// Head has it with the same set-up, on the same conditions.
    Kept(Id),
    /// It holds wherever this one does.
    Implied(Id),
    Edited(Id),
    Lost,
}

pub(super) struct Links {
    /// By unit of base, each of its checks that could fail, with what became of it.
    pub of_old: Vec<Vec<(usize, Link)>>,
    /// The checks of head that base did not have, and that are no edit of one.
    pub free: Vec<Id>,
}

impl<'a> Units<'a> {
    pub fn new_check(&self, (unit, index): Id) -> &Check {
        &self.new[unit].expanded.checks[index]
    }
}

/// For each check, a number for all that decides its outcome.
pub(super) fn keys(expanded: &Expanded) -> Vec<u64> {
    // By key and scope: how often it was asked, and the last check that did, with the calls that checks had made before it.
    let mut asked: HashMap<_, (usize, &Check, usize)> = HashMap::default();
    let mut calls = 0;
    // A call that is only checked to go well sets up the later checks of its row, as a step does.
    let mut guards: HashMap<usize, u64> = HashMap::default();
    let key = |check| {
        let check: &Check = check;
        let outer = guards.get(&0).copied().unwrap_or_default();
        let guarded = guards.entry(check.scope).or_insert(outer);
        let key = digest((
            check.claim.key(),
            &check.conditions,
            check.set_up,
            *guarded,
            check.flaw.is_some(),
        ));
        if check.is_guard() {
            *guarded = digest((*guarded, check.claim.subject.digest()));
        }
        // The answer may have changed in between, or two things may look alike here. Only an echo says nothing new.
        let is_echo = |last: &Check, then: usize| {
            then == calls
                && last.last_step == check.last_step
                && last.site.digest() == check.site.digest()
        };
        let count = asked
            .get(&(key, check.scope))
            .map_or(0, |(count, last, then)| {
                count + usize::from(!is_echo(last, *then))
            });
        asked.insert((key, check.scope), (count, check, calls));
        calls += usize::from(check.makes_a_call());
        digest((key, count))
    };
    expanded.checks.iter().map(key).collect()
}

/// How each check of `unit` that could never fail is written. What head makes of one is no edit of another.
fn idle_assertions(unit: Option<&Unit<'_>>) -> Vec<u64> {
    let checks = unit.iter().flat_map(|it| &it.expanded.checks);
    let idle = checks.filter(|it| it.flaw.is_some() && !it.is_guess);
    idle.map(Check::written).collect()
}

impl Links {
    pub fn of(units: &Units<'_>) -> Self {
        let mut links = Self::of_kept(units);
        links.join_within_tests(units, &[same_claim, same_text_and_topic, same_text]);
        links.join_across_tests(units, same_claim);
        links.find_implied(units);
        links.join_within_tests(units, &[same_question, same_subject]);
        links.join_alike(units);
        links.join_across_tests(units, same_question);
        links.join_repeats(units);
        links.join_by_turn(units);
        links
    }

    /// A check is kept if its own test has it, or a test of its file, or it is new in another file.
    fn of_kept(units: &Units<'_>) -> Self {
        let [old_keys, new_keys] =
            [&units.old, &units.new].map(|side| Vec::from_iter(side.iter().map(|it| &it.keys[..])));
        let mut in_unit = HashMap::default();
        let mut in_file = HashMap::default();
        let mut gained = HashMap::default();
        let mut free = Vec::new();
        for (at, unit) in units.new.iter().enumerate() {
            let had: HashSet<_> = unit.partner.iter().flat_map(|was| old_keys[*was]).collect();
            let mut idle = idle_assertions(unit.partner.map(|was| &units.old[was]));
            for (index, key) in new_keys[at].iter().enumerate() {
                let check = &unit.expanded.checks[index];
                let was_idle = check.flaw.is_some() && {
                    let same = idle.iter().position(|it| *it == check.written());
                    same.map(|at| idle.swap_remove(at)).is_some()
                };
                in_unit.entry((at, key)).or_insert((at, index));
                if unit.test().is_some() {
                    in_file.entry((unit.file, key)).or_insert((at, index));
                }
                if !unit.is_untouched && !had.contains(key) && !was_idle {
                    gained.entry(key).or_insert((at, index));
                    free.push((at, index));
                }
            }
        }

        let mut moved = HashSet::default();
        let mut of_old = Vec::new();
        for (unit, keys) in units.old.iter().zip(old_keys) {
            let checks = unit.expanded.checks.iter().zip(keys).enumerate();
            let counted = checks.filter(|(_, (check, _))| check.flaw.is_none() || check.is_guess);
            let link = |(index, (check, key)): (usize, (&Check, _))| {
                let own = unit.partner.and_then(|at| in_unit.get(&(at, key)));
                let found = own.or_else(|| gained.get(key).inspect(|_| _ = moved.insert(*key)));
                // The call that runs a callback comes after the checks in it, and is no part of their set-up.
                let is_twin =
                    |id: &&Id| check.conditions.is_empty() || units.new[id.0].has_steps_of(unit);
                let found = found.or_else(|| in_file.get(&(unit.file, key)).filter(is_twin));
                (index, found.map_or(Link::Lost, |id| Link::Kept(*id)))
            };
            of_old.push(counted.map(link).collect());
        }
        free.retain(|(unit, index)| !moved.contains(&new_keys[*unit][*index]));
        Self { of_old, free }
    }

    /// The checks of base that have no link yet: each unit, and where `of_old` has the check.
    fn lost(&self) -> Vec<Id> {
        let of_unit = |(unit, links): (usize, &Vec<(usize, Link)>)| {
            let lost = links
                .iter()
                .enumerate()
                .filter(|(_, (_, link))| *link == Link::Lost);
            lost.map(|(at, _)| (unit, at)).collect::<Vec<_>>()
        };
        self.of_old.iter().enumerate().flat_map(of_unit).collect()
    }

    fn old_check<'u>(&self, units: &'u Units<'_>, (unit, at): Id) -> &'u Check {
        &units.old[unit].expanded.checks[self.of_old[unit][at].0]
    }

    /// Runs `stage` on the lost and the free checks of each group, and links the pairs that it makes.
    fn join(
        &mut self,
        units: &Units<'_>,
        is_within_tests: bool,
        stage: impl Fn(&mut Matching, &[&Check], &[&Check]),
    ) {
        let mut groups: HashMap<Option<usize>, (Vec<Id>, Vec<Id>)> = HashMap::default();
        for id in self.lost() {
            match units.old[id.0].partner {
                _ if !is_within_tests => groups.entry(None).or_default().0.push(id),
                Some(successor) => groups.entry(Some(successor)).or_default().0.push(id),
                None => {}
            }
        }
        for id in &self.free {
            let group = groups.get_mut(&Some(id.0).filter(|_| is_within_tests));
            group.into_iter().for_each(|(_, free)| free.push(*id));
        }

        let mut taken = HashSet::default();
        for (lost, free) in groups.into_values() {
            let old: Vec<_> = lost.iter().map(|id| self.old_check(units, *id)).collect();
            let new: Vec<_> = free.iter().map(|id| units.new_check(*id)).collect();
            let mut matching = Matching::new(old.len(), new.len());
            stage(&mut matching, &old, &new);
            for ((unit, at), partner) in lost.into_iter().zip(matching.forward) {
                if let Some(id) = partner.map(|partner| free[partner]) {
                    self.of_old[unit][at].1 = Link::Edited(id);
                    taken.insert(id);
                }
            }
        }
        self.free.retain(|id| !taken.contains(id));
    }

    fn join_within_tests(&mut self, units: &Units<'_>, keys: &[fn(&Check) -> Option<u64>]) {
        self.join(units, true, |matching, old, new| {
            keys.iter()
                .for_each(|key| matching.by_key(old, new, |check| key(check)));
        });
    }

    fn join_across_tests(&mut self, units: &Units<'_>, key: fn(&Check) -> Option<u64>) {
        // With no name in its subject, the same check in another test may well be about something else.
        let is_told_apart = |check: &Check| {
            super::kinship::names(&check.claim.subject.tokens).any(|it| !it.starts_with('$'))
        };
        self.join(units, false, |matching, old, new| {
            matching.by_key(old, new, |check| {
                key(check).filter(|_| is_told_apart(check))
            });
        });
    }

    fn join_alike(&mut self, units: &Units<'_>) {
        self.join(units, true, |matching, old, new| {
            if old.len() * new.len() <= MAX_PAIRS {
                matching.by_score(|a, b| likeness(old[a], new[b]));
            } else {
                matching.by_key(old, new, |check| Some(check.written()));
            }
        });
    }

    /// A check that only repeats the one before it becomes what that one does.
    fn join_repeats(&mut self, units: &Units<'_>) {
        for (unit, at) in self.lost().into_iter().filter(|(_, at)| *at > 0) {
            let [first, second] = [at - 1, at].map(|at| self.old_check(units, (unit, at)));
            let is_repeat =
                first.claim.key() == second.claim.key() && first.set_up == second.set_up;
            if let (true, link @ Link::Edited(_)) = (is_repeat, self.of_old[unit][at - 1].1) {
                self.of_old[unit][at].1 = link;
            }
        }
    }

    /// A test may ask one question twice, and get another answer as its state changes. If head asks it at the same turn and
    /// after the same steps, that is an edit, even if it now repeats the earlier answer.
    fn join_by_turn(&mut self, units: &Units<'_>) {
        for (unit, at) in self.lost() {
            let (old, turn) = (&units.old[unit], self.of_old[unit][at].0);
            let Some(successor) = old.partner else {
                continue;
            };
            let [before, after] = [old, &units.new[successor]].map(|it| &it.expanded.checks);
            let is_edit = |was: &Check, now: &Check| {
                was.rows.is_empty()
                    && now.flaw.is_none()
                    && was.set_up == now.set_up
                    && (same_question(was) == same_question(now)
                        || same_text(was) == same_text(now))
            };
            if before.len() == after.len() && is_edit(&before[turn], &after[turn]) {
                self.of_old[unit][at].1 = Link::Edited((successor, turn));
            }
        }
    }

    /// One check may imply many, so it stays free.
    fn find_implied(&mut self, units: &Units<'_>) {
        let lost = self.lost();
        let is_small = lost.len() * self.free.len() <= MAX_PAIRS;
        for id in lost {
            let (unit, old) = (&units.old[id.0], self.old_check(units, id));
            let previous = self.of_old[id.0][id.1]
                .0
                .checked_sub(1)
                .map(|at| &unit.expanded.checks[at]);
            let is_doubled = previous.is_some_and(|it| it.written() == old.written());
            let own = unit.partner.into_iter().flat_map(|at| {
                let count = units.new[at].expanded.checks.len();
                (0..count)
                    .filter(move |_| count * unit.expanded.checks.len() <= MAX_PAIRS)
                    .map(move |index| (at, index))
            });
            let others = self.free.iter().copied().filter(|_| is_small);
            let is_enough = |new: &Id| {
                let (new, is_gained) =
                    (units.new_check(*new), self.free.binary_search(new).is_ok());
                // A check that base had as well may be about another moment of the test.
                new.flaw.is_none()
                    && (is_gained
                        || (new.set_up == old.set_up
                            && (is_doubled || new.claim.key() != old.claim.key())))
                    && implies(&new.claim, &old.claim)
            };
            if let Some(new) = own.chain(others).find(is_enough) {
                self.of_old[id.0][id.1].1 = Link::Implied(new);
            }
        }
    }
}

fn same_claim(check: &Check) -> Option<u64> {
    Some(check.claim.key())
}

fn same_text(check: &Check) -> Option<u64> {
    let rows: Vec<_> = check.rows.iter().map(Site::digest).collect();
    Some(digest((check.written(), rows, check.claim.predicate())))
}

/// Many checks of one test may read `err != nil`.
fn same_text_and_topic(check: &Check) -> Option<u64> {
    Some(digest((
        same_text(check),
        super::kinship::topic(&check.claim),
    )))
}

fn same_question(check: &Check) -> Option<u64> {
    Some(digest((
        check.claim.subject.digest(),
        check.claim.relation,
        &check.claim.manner,
    )))
}

fn same_subject(check: &Check) -> Option<u64> {
    Some(check.claim.subject.digest())
}
