//! Compares the statements that lead to a check, and those that follow the last one.

use std::collections::HashMap;

use super::units::Unit;
use crate::analysis::test_suites::check::contains;
use crate::analysis::test_suites::expansion::Step;

/// A step that base had, and the one that head has in its place. Either may be missing.
pub(super) type Difference<'u> = (Option<&'u Step>, Option<&'u Step>);

/// Whether a statement is still run, as a part of a check: `save()` may become `assert save()`.
pub(super) fn is_checked(step: &Step, unit: &Unit<'_>) -> bool {
    let mut checks = unit.expanded.checks.iter();
    checks.any(|check| contains(&check.claim.subject.tokens, &step.tokens))
}

/// The first way in which two runs of steps differ.
pub(super) fn difference<'u>(
    old: &[&'u Step],
    new: &[&'u Step],
    [before, after]: [&Unit<'_>; 2],
) -> Option<Difference<'u>> {
    let only_in = |own: &[&'u Step], other: &[&'u Step], other_unit: &Unit<'_>| {
        let mut counts: HashMap<u64, usize> = HashMap::new();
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
            rest.into_iter().find(|step| !is_checked(step, other_unit)),
        )
    };
    let ((old_shared, lost), (new_shared, added)) =
        (only_in(old, new, after), only_in(new, old, before));
    if lost.is_some() || added.is_some() {
        return Some((lost, added));
    }

    let mut in_order = old_shared.into_iter().zip(new_shared);
    in_order
        .find(|(old, new)| old.key != new.key)
        .map(|(old, new)| (Some(old), Some(new)))
}
