//! How much an assertion says, and when one expects another value than it did.

use super::Assertion;
use super::patterns::name_words;
use super::terms::{Term, TermKind, same};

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

impl Assertion {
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

    /// Whether it calls a variant of what `old` called, as `safeParse` is of `parse`.
    fn is_other_call_than(&self, old: &Self) -> bool {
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
        if self.limit.is_some() && self.limit != old.limit {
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
}
