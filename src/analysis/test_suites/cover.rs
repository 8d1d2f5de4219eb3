//! Whether something that a change adds does the work of an assertion that it takes away.
//!
//! One helper, table or comparison of a whole value may stand for many assertions, so this is not a
//! one-to-one matching.

use std::collections::HashMap;

use super::pairing::Unit;
use super::terms::{Bag, bag, same, share, significant_terms};
use super::{Assertion, Kind, Strength, Term, TermKind};
use crate::support::text::words;

/// How many calls deep helpers are followed.
const MAX_HOPS: usize = 3;
/// How much of an assertion's context another test must have, to be testing the same thing.
const SAME_CONTEXT: f64 = 0.75;

/// What one test of head verifies that it did not in base, itself or through its helpers.
pub(super) struct AddedCoverage<'a> {
    assertions: Vec<&'a Assertion>,
    /// The terms of those assertions, and the words in their strings.
    fresh: Bag<'a>,
    /// Every term of the test and its helpers.
    known: Bag<'a>,
    /// Whether a helper, table or loop is among them.
    is_plural: bool,
    /// Its new calls to helpers and matchers that lie outside the change, each with the index of the unit that it is in.
    opaque: Vec<(usize, &'a Assertion)>,
}

fn with_words<'a>(terms: impl Iterator<Item = &'a Term>) -> Bag<'a> {
    terms
        .flat_map(|term| words(&term.text).chain([&*term.text]))
        .collect()
}

/// The added coverage of each unit of head. `gained` has each unit's new live assertions.
pub(super) fn added_coverage<'a>(
    units: &[Unit<'a>],
    gained: &[Vec<&'a Assertion>],
) -> Vec<Option<AddedCoverage<'a>>> {
    let mut helpers: HashMap<&str, Vec<usize>> = HashMap::new();
    for (index, unit) in units
        .iter()
        .enumerate()
        .filter(|(_, unit)| unit.test.kind != Kind::Test)
    {
        helpers.entry(&unit.test.name).or_default().push(index);
    }
    let coverage = |index: usize| {
        let unit = units[index];
        let mut assertions = gained[index].clone();
        let mut known = bag(&unit.test.terms);
        let hooks = helpers
            .get("")
            .into_iter()
            .flatten()
            .filter(|hook| units[**hook].file == unit.file);
        assertions.extend(hooks.flat_map(|hook| &gained[*hook]));
        let mut seen = vec![index];
        let mut fresh_terms: Vec<&Term> = Vec::new();
        for _ in 0..MAX_HOPS {
            let named = known
                .iter()
                .filter(|name| !name.is_empty())
                .filter_map(|name| helpers.get(name))
                .flatten();
            for helper in named
                .filter(|helper| !seen.contains(helper))
                .copied()
                .collect::<Vec<_>>()
            {
                let test = units[helper].test;
                let calls = |assertion: &&Assertion| {
                    assertion.matcher == test.name
                        || assertion.context().any(|term| *term.text == test.name)
                };
                if assertions.iter().any(calls) {
                    assertions.extend(test.live_assertions());
                    fresh_terms.extend(&test.terms);
                } else {
                    assertions.extend(&gained[helper]);
                }
                known.extend(bag(&test.terms));
                seen.push(helper);
            }
        }
        if assertions.is_empty() || unit.test.is_skipped() {
            return None;
        }
        let is_opaque = |assertion: &&Assertion| {
            assertion.strength == Strength::Delegated && !helpers.contains_key(&*assertion.matcher)
        };
        let holder = |call: &Assertion| {
            let has_it = |at: &usize| {
                units[*at]
                    .test
                    .assertions
                    .iter()
                    .any(|own| std::ptr::eq(own, call))
            };
            seen.iter().copied().find(has_it).unwrap_or(index)
        };
        let opaque: Vec<_> = assertions
            .iter()
            .copied()
            .filter(is_opaque)
            .map(|call| (holder(call), call))
            .collect();
        let has_rows = assertions
            .iter()
            .any(|assertion| assertion.strength == Strength::Row);
        let is_plural = has_rows || !opaque.is_empty() || assertions.len() > gained[index].len();
        fresh_terms.extend(assertions.iter().flat_map(|assertion| assertion.context()));
        let fresh = with_words(fresh_terms.into_iter());
        // A new row is judged by the assertions that the test already had.
        assertions.extend(unit.test.live_assertions().filter(|_| has_rows));
        Some(AddedCoverage {
            assertions,
            fresh,
            known,
            is_plural,
            opaque,
        })
    };
    (0..units.len()).map(coverage).collect()
}

impl<'a> AddedCoverage<'a> {
    /// `is_successor` says whether this is the test that `lost` was in.
    pub fn covers(&self, lost: &Assertion, is_successor: bool) -> bool {
        self.does_work_of(lost, is_successor, self.has_opaque_call())
    }

    pub fn has_opaque_call(&self) -> bool {
        !self.opaque.is_empty()
    }

    /// For an assertion that it covers: the call that has to be taken on trust for that, if one has to.
    pub fn trusted_call(
        &self,
        lost: &Assertion,
        is_successor: bool,
    ) -> Option<(usize, &'a Assertion)> {
        let is_same_helper = |(_, call): &(usize, &Assertion)| call.matcher == lost.matcher;
        let is_shown = match lost.strength {
            Strength::Row => true,
            Strength::Delegated => {
                self.opaque.iter().any(is_same_helper) || self.assertions.len() > self.opaque.len()
            }
            _ => self.does_work_of(lost, is_successor, false),
        };
        let shared = |(_, call): &&(usize, &Assertion)| {
            bag(call.context())
                .intersection(&bag(lost.operands()))
                .count()
        };
        self.opaque
            .iter()
            .rev()
            .max_by_key(shared)
            .copied()
            .filter(|_| !is_shown)
    }

    /// With `is_opaque`, a call to a helper that is not read counts as checking whatever it is given.
    fn does_work_of(&self, lost: &Assertion, is_successor: bool, is_opaque: bool) -> bool {
        let has =
            |term: &Term| self.fresh.contains(&*term.text) || self.known.contains(&*term.text);
        let context: Vec<_> = lost
            .context()
            .filter(|term| term.is_significant())
            .collect();
        let is_same_context = context.iter().filter(|term| has(term)).count() as f64
            >= SAME_CONTEXT * context.len() as f64;
        if !is_successor && (context.is_empty() || !is_same_context) {
            return false;
        }
        if self
            .assertions
            .iter()
            .any(|whole| holds_part(whole, lost) || looks_closer(whole, lost))
            || self.checks_message_apart(lost)
        {
            return true;
        }
        let (values, members): (Vec<_>, Vec<_>) = lost
            .operands()
            .filter(|term| term.is_significant())
            .partition(|term| term.kind == TermKind::Value);
        let is_as_strong = |assertion: &&Assertion| {
            !matches!(assertion.strength, Strength::Row | Strength::Delegated)
                // Field by field is as good as whole, once every value is accounted for.
                && (assertion.strength == Strength::Exact || !assertion.is_weaker_than(lost))
                && assertion.expects_throw == lost.expects_throw && assertion.wider_slack(lost).is_none()
        };
        let is_named = |assertion: &&Assertion| {
            !members.is_empty()
                && significant_terms(members.iter().copied()).is_subset(&bag(assertion.context()))
        };
        let is_addressed =
            self.is_plural || !values.is_empty() || self.assertions.iter().any(is_named);
        // A message may move into a pattern: `raises(ValueError, match=".*too long")`.
        let is_quoted = |value: &&Term| {
            let mut patterns = self
                .assertions
                .iter()
                .filter(|assertion| assertion.expects_throw)
                .flat_map(|assertion| &assertion.expected);
            value.text.contains(' ') && patterns.any(|pattern| pattern.text.contains(&*value.text))
        };
        let is_call = matches!(lost.strength, Strength::Row | Strength::Delegated);
        is_addressed
            && values
                .iter()
                .all(|value| self.fresh.contains(&*value.text) || is_quoted(value))
            && (is_opaque
                || values.iter().any(is_quoted)
                || members.iter().all(|member| has(member)))
            && (is_opaque
                || is_call
                || values.iter().any(is_quoted)
                || self.assertions.iter().any(is_as_strong))
    }

    /// Whether an exception is still expected, and what it said of its message is now asserted of what was caught.
    fn checks_message_apart(&self, lost: &Assertion) -> bool {
        let names = |assertion: &'_ Assertion| {
            let types = assertion
                .expected
                .iter()
                .filter(|term| term.text.starts_with(char::is_uppercase));
            types
                .filter(|term| term.kind != TermKind::Value)
                .map(|term| term.text.clone())
                .collect::<Vec<_>>()
        };
        let throws_alike = |assertion: &&Assertion| {
            assertion.expects_throw
                && same(&assertion.subject, &lost.subject)
                && names(assertion) == names(lost)
        };
        let is_asserted = |message: &String| {
            let has_words = |value: &String| words(message).all(|word| value.contains(word));
            let asserts = |assertion: &&&Assertion| {
                !assertion.is_negated && assertion.strength >= Strength::Partial
            };
            self.assertions
                .iter()
                .filter(asserts)
                .any(|assertion| assertion.values.iter().any(has_words))
        };
        lost.expects_throw
            && !lost.values.is_empty()
            && self.assertions.iter().any(throws_alike)
            && lost.values.iter().all(is_asserted)
    }

    /// Whether it runs all that a test with no assertion ran.
    pub fn runs(&self, code: &Bag<'_>) -> bool {
        share(code, &self.known.union(&self.fresh).copied().collect()) >= 0.9
    }
}

/// Whether `whole` pins down a value of which `part` checks a piece, as `a == {..}` does for `a.b`.
fn holds_part(whole: &Assertion, part: &Assertion) -> bool {
    let names = |terms: &'_ [Term]| {
        terms
            .iter()
            .map(|term| term.text.clone())
            .collect::<Vec<_>>()
    };
    let (root, subject) = (names(&whole.subject), names(&part.subject));
    let is_piece = !root.is_empty()
        && (subject.len() > root.len() || part.strength != Strength::Exact)
        && subject.windows(root.len()).any(|run| run == root);
    let is_of_input = || {
        matches!(whole.subject[..], [_])
            && part.inputs.iter().any(|term| term.text == root[0])
            && subject != root
    };
    let is_null = whole.expected.iter().any(Term::is_plain) && whole.expected.len() == 1;
    whole.strength == Strength::Exact
        && !is_null
        && part.strength != Strength::Row
        && (is_piece || is_of_input())
}

/// Whether `closer` pins down something in a value that `vague` only found to be there.
fn looks_closer(closer: &Assertion, vague: &Assertion) -> bool {
    let is_presence = match vague.strength {
        Strength::Exists => vague.expected.iter().all(Term::is_plain) && !vague.expects_throw,
        Strength::Truth => !vague.is_negated && matches!(vague.subject[..], [_]),
        _ => false,
    };
    is_presence
        && matches!(closer.strength, Strength::Exact | Strength::Partial)
        && !vague.subject.is_empty()
        && bag(&vague.subject).is_subset(&bag(closer.context()))
}
