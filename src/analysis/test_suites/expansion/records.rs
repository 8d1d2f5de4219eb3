//! Lists and records that are only made in order to compare several values in one assertion.

use super::Run;
use super::value::{Fixed, Item, Meaning, Value};
use crate::analysis::test_suites::check::Claim;
use crate::analysis::test_suites::patterns::{Relation, vocabulary};
use crate::syntax::{Node, Role};

/// A longer list is data, and no way to write several checks.
const MAX_PARTS: usize = 32;

impl<'a> Run<'_, 'a> {
    /// Runs `record["key"] = value`, if the record is written out in the running helper.
    pub(super) fn fill_entry(&mut self, target: Node<'a>, value: Node<'a>) -> Option<()> {
        let [name, key] = *target.named_children().collect::<Vec<_>>() else {
            return None;
        };
        let is_in_helper = self.now.call.is_some() || self.now.enters_tests;
        let own = self.frames[self.now.frame].variables.get(name.text());
        let variable = *own.filter(|_| is_in_helper && key.role() == Role::Str)?;
        let record = self.peek(variable);
        let mut items = record
            .items
            .as_deref()
            .filter(|_| !record.is_instance)?
            .to_vec();
        items.iter().all(|it| it.key.is_some()).then_some(())?;

        let key = self.value_of(key).literal()?.clone();
        items.retain(|it| it.key.as_ref().is_none_or(|own| own.text != key.text));
        items.push(Item {
            key: Some(key),
            value: self.value_of(value),
            site: self.site(target.span()),
        });
        let mut filled = self.list_of(items, ["[", "]"], target);
        filled.meaning = Meaning::Filled;

        // The record does not show on what condition it has the entry, so a step does.
        if !self.now.conditions.is_empty() {
            self.step(filled.clone(), target);
        }
        self.replace(variable, filled);
        Some(())
    }
}

/// One claim for each part, if `claim` says that two lists or records which are written out are equal.
pub(super) fn by_part(claim: &Claim) -> Option<Vec<Claim>> {
    let parts = |value: &Value| {
        value.items.clone().filter(|it| {
            (1..=MAX_PARTS).contains(&it.len())
                && !value.is_instance
                && !is_set(value)
                && !value.tokens.iter().any(|it| it.is_sign("..."))
        })
    };
    let (found, expected) = (parts(&claim.subject)?, parts(&claim.expected)?);
    // The product may have changed a list that a variable holds, and then that is what is checked. No one changes a tuple.
    let gathers = |value: &Value| {
        let is_as_written =
            value.variable.is_none() || value.tokens.first().is_some_and(|it| it.is_sign("("));
        let mut parts = value.items.iter().flat_map(|it| it.iter());
        matches!(value.meaning, Meaning::Filled)
            || (is_as_written && parts.any(|it| it.value.fixed != Fixed::Always))
    };
    let is_equality = claim.relation == Relation::Equal
        && !claim.is_negated
        && claim.qualifiers.is_empty()
        && vocabulary().manner(&claim.matcher, false).is_empty();
    if !is_equality
        || found.len() != expected.len()
        || !(gathers(&claim.subject) || gathers(&claim.expected))
    {
        return None;
    }

    let of_part = |(part, in_its_place): (&Item, &Item)| {
        let other = match &part.key {
            Some(key) => claim.expected.part(key)?,
            None => Some(in_its_place).filter(|it| it.key.is_none())?,
        };
        let mut own = Claim {
            subject: part.value.clone(),
            expected: other.value.clone(),
            ..claim.clone()
        };
        own.orient();
        Some(by_part(&own).unwrap_or_else(|| vec![own]))
    };
    let claims: Option<Vec<_>> = found.iter().zip(expected.iter()).map(of_part).collect();
    Some(claims?.concat())
}

/// The elements of a set have no places.
fn is_set(list: &Value) -> bool {
    list.tokens.first().is_some_and(|it| it.is_sign("{"))
        && list
            .items
            .iter()
            .flat_map(|it| it.iter())
            .any(|it| it.key.is_none())
}
