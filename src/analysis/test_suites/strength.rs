//! How much an assertion says, and when one says less than another.

use super::Assertion;
use super::patterns::{name_words, vocabulary};
use super::terms::{self, Term, TermKind, bag, same};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Strength {
    /// Rules out one value: defined, not null, not equal, throws something.
    Exists,
    /// A limit or a type.
    Bound,
    /// A part of the value: a substring, a member, a length.
    Partial,
    Exact,
    /// A predicate or flag holds. It is as strong as the predicate, which is not known.
    Truth,
    /// A helper or a custom matcher.
    Delegated,
    /// A row of a table.
    Row,
}

/// The name in [`Assertion::slack`] of a limit that the subject must stay within.
pub(super) const LIMIT: &str = "limit";

impl Assertion {
    /// Whether this accepts what `old` refused, given that both are about one subject.
    pub fn is_weaker_than(&self, old: &Self) -> bool {
        use Strength::{Delegated, Exact, Exists, Partial, Row, Truth};
        let is_looser = |(from, to): &(String, String)| *from == old.matcher && *to == self.matcher;

        match (old.strength, self.strength) {
            _ if self.expects_other_outcome_than(old) => false,
            (Delegated, new) => new == Exists,
            (Row, _) | (_, Delegated | Row) => false,
            _ if vocabulary().looser.iter().any(is_looser) && same(&old.subject, &self.subject) => {
                true
            }
            (Truth, new) => new == Exists && bag(&self.subject).is_subset(&bag(&old.subject)),
            (Exists, _) => false,
            _ if self.accepts_more_errors_than(old) => true,
            _ if self.counts_in_place_of(old) => false,
            (_, Truth) => self.drops_value_of(old),
            (Partial, Partial) => self.expects_fewer_parts_than(old),
            (Exact, Exact) => self.compares_one_field_of(old),
            (old_strength, new) => new < old_strength,
        }
    }

    /// Whether this, which only says that something holds, leaves unsaid a value that `old` expected.
    fn drops_value_of(&self, old: &Self) -> bool {
        // `a == 1` gave way to `b == true`: another flag, and not the same one looked at less closely.
        let known = bag(old.context());
        if self
            .subject
            .iter()
            .any(|term| term.kind == TermKind::Value && !known.contains(&*term.text))
        {
            return false;
        }

        let was_null = old.strength == Strength::Exact
            && bag(&old.expected).contains("null")
            && same(&old.subject, &self.subject);
        let said = bag(self.context());
        was_null
            || old
                .expected
                .iter()
                .any(|term| !term.is_plain() && !said.contains(&*term.text))
    }

    /// Whether some of the expected parts are struck out, and the rest are as they were.
    fn expects_fewer_parts_than(&self, old: &Self) -> bool {
        let mut parts = old.expected.iter();
        same(&old.subject, &self.subject)
            && self.expected.len() < old.expected.len()
            && self
                .expected
                .iter()
                .all(|kept| parts.any(|part| part.text == kept.text))
    }

    /// Whether this compares one field of a value that `old` compared whole.
    fn compares_one_field_of(&self, old: &Self) -> bool {
        let is_field = self.subject.len() > old.subject.len()
            && same(&old.subject, &self.subject[..old.subject.len()]);
        is_field
            && self.values.len() < old.values.len()
            && self.values.iter().all(|value| old.values.contains(value))
    }

    /// Whether a value gave way to a failure, nothing to something, or a claim to its opposite.
    /// Neither of such a pair says less than the other.
    fn expects_other_outcome_than(&self, old: &Self) -> bool {
        let is_refusal =
            self.strength == Strength::Truth && self.is_negated && self.is_other_call_than(old);
        let is_opposite = self.is_negated != old.is_negated
            && !old.expected.is_empty()
            && same(self.operands(), old.operands());
        let is_filled = (old.strength, self.strength) == (Strength::Exact, Strength::Partial)
            && matches!(&old.expected[..], [only] if only.is_plain())
            && self.expected.iter().any(Term::is_significant);
        is_refusal
            || is_opposite
            || is_filled
            || (self.expects_throw != old.expects_throw
                && (self.expects_throw || self.strength == Strength::Exact))
    }

    /// Whether it names a wider type of exception than `old` did, or a further one.
    fn accepts_more_errors_than(&self, old: &Self) -> bool {
        let known = vocabulary();
        let types = |assertion| {
            bag(Self::names_expected(assertion).filter(|term| known.errors.has(&term.text)))
        };
        let (now, then) = (types(self), types(old));
        let has_wide =
            |types: &terms::Bag<'_>| types.iter().any(|name| known.wide_errors.has(name));
        let has_more = now.len() > then.len() && !then.is_empty() && now.is_superset(&then);
        let was_narrow = old.names_expected().any(|term| {
            term.text.starts_with(char::is_uppercase) && !known.broad_errors.has(&term.text)
        });
        self.expects_throw
            && old.expects_throw
            && was_narrow
            && !has_wide(&then)
            && (has_more || has_wide(&now))
    }

    fn names_expected(&self) -> impl Iterator<Item = &Term> {
        self.expected
            .iter()
            .filter(|term| term.kind != TermKind::Value)
    }

    /// Whether `cart.total()` gave way to `cart.count()`: another member, and not the size of the old one.
    pub(super) fn counts_in_place_of(&self, old: &Self) -> bool {
        (old.strength, self.strength) == (Strength::Exact, Strength::Partial)
            && self.subject.len() == old.subject.len()
            && self
                .subject
                .last()
                .is_some_and(|last| vocabulary().sizes.has(&last.text))
            && !same(&self.subject, &old.subject)
            && same(&self.expected, &old.expected)
    }

    /// Whether it calls a variant of what `old` called, as `safeParse` is of `parse`.
    pub(super) fn is_other_call_than(&self, old: &Self) -> bool {
        let differing = self
            .subject
            .iter()
            .zip(&old.subject)
            .find(|(new, old)| new.text != old.text);
        differing.is_some_and(|(new, old)| {
            let (a, b) = (name_words(&new.text), name_words(&old.text));
            new.kind == TermKind::Member && (a.ends_with(&b) || b.ends_with(&a))
        })
    }

    /// Whether this expects another value than `old`, as against the same one in another style.
    pub fn expects_other_than(&self, old: &Self) -> bool {
        if self.slack.iter().any(|(name, _)| *name == LIMIT) && self.slack != old.slack {
            return false;
        }
        let is_value =
            |assertion: &Self| matches!(assertion.strength, Strength::Exact | Strength::Partial);
        let is_same_form = self.strength == old.strength
            || (is_value(self) && is_value(old) && self.matcher == old.matcher);
        let is_flipped = same(self.operands(), old.operands())
            && (self.is_negated != old.is_negated
                || (self.strength == Strength::Delegated && self.matcher != old.matcher));
        let is_dropped = |value: &String| {
            !self.values.contains(value) && !self.context().any(|term| *term.text == **value)
        };
        let is_reordered = self.values != old.values
            && self.values.len() == old.values.len()
            && same(&self.subject, &old.subject);
        self.expects_other_outcome_than(old)
            || is_same_form
                && (is_flipped
                    || is_reordered
                    || (!self.values.is_empty() && old.values.iter().any(is_dropped)))
    }

    /// An allowance that is larger here than in `old`: its name, what it was and what it is.
    pub fn wider_slack(&self, old: &Self) -> Option<(&'static str, f64, f64)> {
        let tolerances = || {
            old.slack
                .iter()
                .filter(|(name, _)| *name != LIMIT)
                .map(|(_, amount)| *amount)
        };
        self.slack.iter().find_map(|&(name, now)| {
            let then = match old.slack.iter().find(|(old_name, _)| *old_name == name) {
                Some((_, then)) => *then,
                None if name == LIMIT || old.strength != Strength::Exact => return None,
                // Floats are rightly compared with a tiny tolerance, so gaining one is no growth.
                None => tolerances().fold(vocabulary().default_tolerance, f64::max),
            };
            // Two spellings of one amount may differ by a rounding error.
            (now > then + then.abs() * 1e-9).then_some((name, then, now))
        })
    }
}
