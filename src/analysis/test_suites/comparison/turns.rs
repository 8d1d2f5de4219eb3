//! Questions that a test asks more than once and gets other answers to, as of `queue.pop()`. Their order is a part of the test.

use foldhash::HashMap;

use super::implication::pins_value;
use super::matching::Id;
use super::units::{Unit, Units};
use super::{Edit, Event, Part};
use crate::analysis::test_suites::check::Check;
use crate::analysis::test_suites::expansion::Fixed;
use crate::analysis::test_suites::patterns::Relation;

/// Each two checks that ask one question in turn, with no step between them, and expect answers that exclude each other.
pub(super) fn changed_answers<'c, T: Copy>(
    checks: impl Iterator<Item = (&'c Check, T)>,
) -> impl Iterator<Item = [(&'c Check, T); 2]> {
    let mut last = HashMap::default();
    checks.filter_map(move |(check, with)| {
        let claim = &check.claim;
        let has_one_answer = claim.relation == Relation::True
            || (pins_value(claim) && claim.expected.fixed == Fixed::Always);
        (has_one_answer && !claim.is_alternative && check.flaw.is_none()).then_some(())?;
        let question = (
            claim.subject.digest(),
            claim.relation,
            check.set_up,
            check.scope,
            &check.conditions,
        );
        let earlier = last.insert(question, (check, with))?;
        (earlier.0.claim.key() != claim.key()).then_some([earlier, (check, with)])
    })
}

/// An event if two such answers change places. `kept` has checks of `old`, in order, each with what it became.
pub(super) fn swap<'a>(
    units: &Units<'a>,
    old: &Unit<'a>,
    kept: &[(&Check, Id)],
) -> Option<Event<'a>> {
    let is_swapped =
        |[(_, first), (_, second)]: &[(&Check, Id); 2]| first.0 == second.0 && second.1 < first.1;
    let [(before, _), (_, id)] = changed_answers(kept.iter().copied()).find(is_swapped)?;
    let (was, now) = super::sites::of_checks(before, units.new_check(id));
    Some(Event {
        was,
        now,
        ..old.event(Edit::Altered(Part::Expected), Some(&units.new[id.0]))
    })
}
