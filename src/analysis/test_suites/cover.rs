//! Whether something that a change adds does the work of a check that it takes away.
//!
//! One helper, table or comparison of a whole value may stand for many checks, so this is not a
//! one-to-one matching.

use std::collections::HashMap;

use super::pairing::Unit;
use super::terms::{Bag, bag, essence, same, share};
use super::{Check, Kind, Strength, Term, TermKind};
use crate::support::text::words;

/// How many calls deep helpers are followed.
const MAX_HOPS: usize = 3;
/// How much of a check's context another test must have, to be testing the same thing.
const SAME_CONTEXT: f64 = 0.75;

/// What one test of head verifies that it did not in base, itself or through its helpers.
pub(super) struct Offer<'a> {
    checks: Vec<&'a Check>,
    /// The terms of those checks, and the words in their strings.
    fresh: Bag<'a>,
    /// Every term of the test and its helpers.
    known: Bag<'a>,
    /// Whether a helper, table or loop is among them.
    is_plural: bool,
    /// Its new calls to helpers and matchers that lie outside the change, each with the index of the unit that it is in.
    opaque: Vec<(usize, &'a Check)>,
}

fn with_words<'a>(terms: impl Iterator<Item = &'a Term>) -> Bag<'a> {
    terms.flat_map(|term| words(&term.text).chain([&*term.text])).collect()
}

/// The offer of each unit of head. `gained` has each unit's new live checks.
pub(super) fn offers<'a>(units: &[Unit<'a>], gained: &[Vec<&'a Check>]) -> Vec<Option<Offer<'a>>> {
    let mut helpers: HashMap<&str, Vec<usize>> = HashMap::new();
    for (index, unit) in units.iter().enumerate().filter(|(_, unit)| unit.test.kind != Kind::Test) {
        helpers.entry(&unit.test.name).or_default().push(index);
    }
    let offer = |index: usize| {
        let unit = units[index];
        let mut checks = gained[index].clone();
        let mut known = bag(&unit.test.terms);
        let hooks = helpers.get("").into_iter().flatten().filter(|hook| units[**hook].file == unit.file);
        checks.extend(hooks.flat_map(|hook| &gained[*hook]));
        let mut seen = vec![index];
        let mut fresh_terms: Vec<&Term> = Vec::new();
        for _ in 0..MAX_HOPS {
            let named = known.iter().filter(|name| !name.is_empty()).filter_map(|name| helpers.get(name)).flatten();
            for helper in named.filter(|helper| !seen.contains(helper)).copied().collect::<Vec<_>>() {
                let test = units[helper].test;
                let calls =
                    |check: &&Check| check.matcher == test.name || check.context().any(|term| *term.text == test.name);
                if checks.iter().any(calls) {
                    checks.extend(test.live_checks());
                    fresh_terms.extend(&test.terms);
                } else {
                    checks.extend(&gained[helper]);
                }
                known.extend(bag(&test.terms));
                seen.push(helper);
            }
        }
        if checks.is_empty() || unit.test.is_skipped() {
            return None;
        }
        let is_opaque =
            |check: &&Check| check.strength == Strength::Delegated && !helpers.contains_key(&*check.matcher);
        let holder = |call: &Check| {
            let has_it = |at: &usize| units[*at].test.checks.iter().any(|own| std::ptr::eq(own, call));
            seen.iter().copied().find(has_it).unwrap_or(index)
        };
        let opaque: Vec<_> = checks.iter().copied().filter(is_opaque).map(|call| (holder(call), call)).collect();
        let has_rows = checks.iter().any(|check| check.strength == Strength::Row);
        let is_plural = has_rows || !opaque.is_empty() || checks.len() > gained[index].len();
        fresh_terms.extend(checks.iter().flat_map(|check| check.context()));
        let fresh = with_words(fresh_terms.into_iter());
        // A new row is judged by the assertions that the test already had.
        checks.extend(unit.test.live_checks().filter(|_| has_rows));
        Some(Offer { checks, fresh, known, is_plural, opaque })
    };
    (0..units.len()).map(offer).collect()
}

impl<'a> Offer<'a> {
    /// `is_heir` says whether this is the test that `lost` was in.
    pub fn covers(&self, lost: &Check, is_heir: bool) -> bool {
        self.does_work_of(lost, is_heir, self.has_opaque_call())
    }

    pub fn has_opaque_call(&self) -> bool {
        !self.opaque.is_empty()
    }

    /// For a check that it covers: the call that has to be taken on trust for that, if one has to.
    pub fn trusted_call(&self, lost: &Check, is_heir: bool) -> Option<(usize, &'a Check)> {
        let is_same_helper = |(_, call): &(usize, &Check)| call.matcher == lost.matcher;
        let is_shown = match lost.strength {
            Strength::Row => true,
            Strength::Delegated => self.opaque.iter().any(is_same_helper) || self.checks.len() > self.opaque.len(),
            _ => self.does_work_of(lost, is_heir, false),
        };
        let shared = |(_, call): &&(usize, &Check)| bag(call.context()).intersection(&bag(lost.operands())).count();
        self.opaque.iter().rev().max_by_key(shared).copied().filter(|_| !is_shown)
    }

    /// With `is_opaque`, a call to a helper that is not read counts as checking whatever it is given.
    fn does_work_of(&self, lost: &Check, is_heir: bool, is_opaque: bool) -> bool {
        let has = |term: &Term| self.fresh.contains(&*term.text) || self.known.contains(&*term.text);
        let context: Vec<_> = lost.context().filter(|term| term.is_essential()).collect();
        let is_same_context =
            context.iter().filter(|term| has(term)).count() as f64 >= SAME_CONTEXT * context.len() as f64;
        if !is_heir && (context.is_empty() || !is_same_context) {
            return false;
        }
        if self.checks.iter().any(|whole| holds_part(whole, lost) || looks_closer(whole, lost))
            || self.checks_message_apart(lost)
        {
            return true;
        }
        let (values, members): (Vec<_>, Vec<_>) =
            lost.operands().filter(|term| term.is_essential()).partition(|term| term.kind == TermKind::Value);
        let is_as_strong = |check: &&Check| {
            !matches!(check.strength, Strength::Row | Strength::Delegated)
                // Field by field is as good as whole, once every value is accounted for.
                && (check.strength == Strength::Exact || !check.is_weaker_than(lost))
                && check.expects_throw == lost.expects_throw && check.wider_slack(lost).is_none()
        };
        let is_named =
            |check: &&Check| !members.is_empty() && essence(members.iter().copied()).is_subset(&bag(check.context()));
        let is_addressed = self.is_plural || !values.is_empty() || self.checks.iter().any(is_named);
        // A message may move into a pattern: `raises(ValueError, match=".*too long")`.
        let is_quoted = |value: &&Term| {
            let mut patterns = self.checks.iter().filter(|check| check.expects_throw).flat_map(|check| &check.expected);
            value.text.contains(' ') && patterns.any(|pattern| pattern.text.contains(&*value.text))
        };
        let is_call = matches!(lost.strength, Strength::Row | Strength::Delegated);
        is_addressed
            && values.iter().all(|value| self.fresh.contains(&*value.text) || is_quoted(value))
            && (is_opaque || values.iter().any(is_quoted) || members.iter().all(|member| has(member)))
            && (is_opaque || is_call || values.iter().any(is_quoted) || self.checks.iter().any(is_as_strong))
    }

    /// Whether an exception is still expected, and what it said of its message is now asserted of what was caught.
    fn checks_message_apart(&self, lost: &Check) -> bool {
        let names = |check: &'_ Check| {
            let types = check.expected.iter().filter(|term| term.text.starts_with(char::is_uppercase));
            types.filter(|term| term.kind != TermKind::Value).map(|term| term.text.clone()).collect::<Vec<_>>()
        };
        let throws_alike =
            |check: &&Check| check.expects_throw && same(&check.subject, &lost.subject) && names(check) == names(lost);
        let is_asserted = |message: &String| {
            let has_words = |value: &String| words(message).all(|word| value.contains(word));
            let asserts = |check: &&&Check| !check.is_negated && check.strength >= Strength::Partial;
            self.checks.iter().filter(asserts).any(|check| check.values.iter().any(has_words))
        };
        lost.expects_throw
            && !lost.values.is_empty()
            && self.checks.iter().any(throws_alike)
            && lost.values.iter().all(is_asserted)
    }

    /// Whether it runs all that a test with no assertion ran.
    pub fn runs(&self, code: &Bag<'_>) -> bool {
        share(code, &self.known.union(&self.fresh).copied().collect()) >= 0.9
    }
}

/// Whether `whole` pins down a value of which `part` checks a piece, as `a == {..}` does for `a.b`.
fn holds_part(whole: &Check, part: &Check) -> bool {
    let names = |terms: &'_ [Term]| terms.iter().map(|term| term.text.clone()).collect::<Vec<_>>();
    let (root, subject) = (names(&whole.subject), names(&part.subject));
    let is_piece = !root.is_empty()
        && (subject.len() > root.len() || part.strength != Strength::Exact)
        && subject.windows(root.len()).any(|run| run == root);
    let is_of_input =
        || matches!(whole.subject[..], [_]) && part.inputs.iter().any(|term| term.text == root[0]) && subject != root;
    let is_null = whole.expected.iter().any(Term::is_plain) && whole.expected.len() == 1;
    whole.strength == Strength::Exact && !is_null && part.strength != Strength::Row && (is_piece || is_of_input())
}

/// Whether `closer` pins down something in a value that `vague` only found to be there.
fn looks_closer(closer: &Check, vague: &Check) -> bool {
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
