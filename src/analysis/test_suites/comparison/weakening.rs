//! Whether an edited claim accepts what the old one refused, and refuses nothing new.

use super::implication::{
    accepts_more_errors, holds_all_of, implies, is_looser_matcher, pins_value, reaches_limit_anew,
};
use super::kinship::{count, names, significant};
use super::respellings::may_say_the_same;
use crate::analysis::test_suites::Strength;
use crate::analysis::test_suites::check::{Claim, contains};
use crate::analysis::test_suites::expansion::{Token, TokenKind, Value};
use crate::analysis::test_suites::patterns::{Relation, vocabulary};

/// Whether `new` accepts what `old` refused and refuses nothing new, given that both are about one thing.
pub(super) fn is_weaker(new: &Claim, old: &Claim) -> bool {
    use Strength::{Delegated, Exact, Exists, Truth};
    let is_same_subject = new.subject.tokens == old.subject.tokens;
    let is_dropped = |value: &Token| !new.tokens().any(|it| it.text == value.text);

    match (old.strength, new.strength) {
        _ if expects_other_outcome(new, old) || may_say_the_same(new, old) => false,
        // Where nothing is expected, a linter may ask for the shorter spelling.
        _ if is_nothing(old)
            && is_nothing(new)
            && !is_looser_matcher(new, old)
            && !old.expected.is_literal("null") =>
        {
            false
        }
        _ if has_looser_call(new, old) && new.expected.tokens == old.expected.tokens => true,
        (Delegated, Delegated) => counts_less_exactly(new, old) || loses_arguments(new, old),
        (Delegated, strength) => strength == Exists,
        (_, Delegated) => false,
        _ if is_same_subject && (is_looser_matcher(new, old) || reaches_limit_anew(new, old)) => {
            true
        }
        _ if is_same_subject && implies(old, new) && old.key() != new.key() => true,
        _ if accepts_more_errors(new, old) || has_wider_pattern(new, old) => true,
        _ if looks_at_a_part(new, old)
            || expects_its_subject(new, old)
            || loses_detail_of_both(new, old) =>
        {
            true
        }
        (Exists, _) => false,
        (Truth, Truth) => {
            comparisons(new) < comparisons(old)
                && names(&old.subject.tokens)
                    .any(|name| !names(&new.subject.tokens).any(|it| it == name))
        }
        (Truth, strength) => {
            strength == Exists
                && (contains(&old.subject.tokens, &new.subject.tokens)
                    || contains(&new.subject.tokens, &old.subject.tokens))
        }
        (_, Truth) => {
            is_same_subject
                || may_be_plain_true(new, old)
                || allows_a_range(new, old)
                || old
                    .expected
                    .tokens
                    .iter()
                    .filter(|it| it.is_significant())
                    .any(is_dropped)
        }
        _ if new.wildcards() > old.wildcards() => {
            old.values().any(is_dropped)
                || old.expected.items.as_ref().map(|it| it.len())
                    == new.expected.items.as_ref().map(|it| it.len())
        }
        // One field of a value that was compared whole.
        (Exact, Exact) => !is_same_subject && implies(old, new) && old.values().any(is_dropped),
        // `cart.total()` may give way to `cart.count()`, which is not the size of the total.
        (Exact, _) if new.is_size() && new.expected.tokens == old.expected.tokens => {
            contains(&new.subject.tokens, &old.subject.tokens)
        }
        (then, now) => now < then,
    }
}

/// Whether a matcher that was given something is now given nothing, as in `Received()`.
fn loses_arguments(new: &Claim, old: &Claim) -> bool {
    new.matcher == old.matcher
        && !new.is_negated
        && new.subject.tokens == old.subject.tokens
        && old.values().next().is_some()
        && !new
            .expected
            .tokens
            .iter()
            .any(|it| it.kind != TokenKind::Sign)
}

/// Whether a claim is that its subject is empty, zero or false.
fn is_nothing(claim: &Claim) -> bool {
    (pins_value(claim) && claim.expected.literal().is_some_and(Token::is_plain))
        || (claim.relation == Relation::True && claim.is_negated)
}

/// Whether `new` expects what `old` ruled out. Neither of such a pair says less than the other.
fn expects_other_outcome(new: &Claim, old: &Claim) -> bool {
    let is_opposite = new.is_negated != old.is_negated
        && new.relation == old.relation
        && new.expected.tokens == old.expected.tokens;
    let was_nothing = is_nothing(old);
    let is_something = match new.relation {
        _ if new.is_alternative => false,
        Relation::True | Relation::Partial | Relation::Kind => !new.is_negated,
        Relation::Greater => !new.allows_equal || new.expected.number().is_some_and(|it| it > 0.0),
        Relation::Less if new.is_size() => false,
        Relation::Equal if new.is_negated => {
            new.is_size() || vocabulary().fillings.has(&new.matcher)
        }
        _ => !new.is_negated && new.expected.tokens.iter().any(Token::is_significant),
    };
    let is_refusal = new.is_negated
        && matches!(new.relation, Relation::True | Relation::Partial)
        && !old.is_negated
        && !was_nothing;
    let is_no_longer_thrown = old.throws() && !new.throws() && new.strength != Strength::Exists;
    is_opposite
        || (was_nothing && is_something)
        || is_refusal
        || is_no_longer_thrown
        || (new.throws() && !old.throws())
}

/// How many equalities a predicate has inside it, as in `items.some(it => it.id === 3)`.
fn comparisons(claim: &Claim) -> usize {
    let is_equality = |it: &&Token| it.is_sign("==") || it.is_sign("===");
    claim.subject.tokens.iter().filter(is_equality).count()
}

/// Whether a pattern or an expected message is cut short or gains an alternative, or a snapshot is struck out.
fn has_wider_pattern(new: &Claim, old: &Claim) -> bool {
    if new.subject.tokens != old.subject.tokens
        || new.predicate() != old.predicate()
        || old.is_negated
    {
        return false;
    }
    let pattern = |claim: &Claim| {
        claim
            .values()
            .last()
            .map(|it| it.text.trim_matches('/').to_owned())
    };
    let differing = old.values().zip(new.values()).filter(|(a, b)| a != b);
    let other_values_stay = old.values().count() == new.values().count() && differing.count() == 1;
    match (pattern(old), pattern(new)) {
        (Some(_), None) => old.relation == Relation::Equal && new.expected.is_empty(),
        (Some(was), Some(now))
            if matches!(old.relation, Relation::Partial | Relation::Throws)
                && other_values_stay
                && was != now =>
        {
            was.contains(&now) || now.trim_matches(['(', ')']).split('|').any(|it| it == was)
        }
        _ => false,
    }
}

/// Whether `whole` has all that `part` has, and more.
pub(super) fn is_proper_part(part: &Value, whole: &Value) -> bool {
    let text = |value: &Value| {
        value
            .literal()
            .filter(|it| it.kind == TokenKind::Text)
            .map(|it| it.text.trim().len())
    };
    let size = |value: &Value| text(value).or(value.items.as_ref().map(|it| it.len()));
    size(part)
        .zip(size(whole))
        .is_some_and(|(part, whole)| part < whole)
        && holds_all_of(whole, part, "")
}

/// Whether a whole value was pinned, and now only a slice of it is, or those of its parts that a loop comes to.
fn looks_at_a_part(new: &Claim, old: &Claim) -> bool {
    let loops = |claim: &Claim| claim.expected.tokens.iter().any(|it| it.is_sign("gives"));
    let is_wrapped = new.subject.tokens != old.subject.tokens
        && contains(&new.subject.tokens, &old.subject.tokens);
    pins_value(old)
        && pins_value(new)
        && is_wrapped
        && old.strength == Strength::Exact
        && (is_proper_part(&new.expected, &old.expected)
            || (loops(new) && !loops(old) && old.expected.items.is_some()))
}

/// Whether the expected value is now made, in part, of the subject itself.
fn expects_its_subject(new: &Claim, old: &Claim) -> bool {
    let is_merged =
        old.expected.items.is_some() && contains(&new.expected.tokens, &old.expected.tokens);
    let only_converts = new.expected.tokens.len() > old.subject.tokens.len()
        && significant(&new.expected.tokens)
            .difference(&significant(&old.subject.tokens))
            .all(|it| {
                let is_count = it.parse::<i64>().is_ok();
                is_count || vocabulary().conversions.has(it) || vocabulary().lossy_calls.has(it)
            })
        && old.subject.has_call();
    let is_fallback = |it: &Token| vocabulary().fallbacks.has(&it.text) || it.is_sign("?");
    let borrows = |claim: &Claim| contains(&claim.expected.tokens, &old.subject.tokens);
    pins_value(new)
        && (new.expected.items.is_some()
            || is_merged
            || only_converts
            || new.expected.tokens.iter().any(is_fallback))
        && new.subject.tokens == old.subject.tokens
        && borrows(new)
        && !borrows(old)
}

/// Whether both operands now go through one call that makes unlike values equal, as `round` does.
fn loses_detail_of_both(new: &Claim, old: &Claim) -> bool {
    let loses = |now: &Value, was: &Value| {
        let lossy = &vocabulary().lossy_calls;
        contains(&now.tokens, &was.tokens) && count(&now.tokens, lossy) > count(&was.tokens, lossy)
    };
    pins_value(old)
        && pins_value(new)
        && loses(&new.subject, &old.subject)
        && loses(&new.expected, &old.expected)
}

/// Whether a predicate asks of any element what it asked of all, or is no longer called.
fn has_looser_call(new: &Claim, old: &Claim) -> bool {
    let (was, now) = (&old.subject.tokens, &new.subject.tokens);
    let is_looser = |(from, to): &(&Token, &Token)| {
        vocabulary()
            .looser_calls
            .iter()
            .any(|pair| (&*pair.0, &*pair.1) == (&*from.text, &*to.text))
    };
    let differing: Vec<_> = was.iter().zip(now).filter(|(a, b)| a != b).collect();
    // What is expected to throw is called by the assertion.
    let is_uncalled = new.relation == Relation::True
        && matches!(was.strip_prefix(&now[..]), Some([call, _]) if call.is_sign("call"));
    !new.is_negated
        && !old.is_negated
        && (is_uncalled
            || (was.len() == now.len() && matches!(differing[..], [only] if is_looser(&only))))
}

/// Whether a mock's check of how often it was called turns from a number to a limit, or to any.
fn counts_less_exactly(new: &Claim, old: &Claim) -> bool {
    let known = vocabulary();
    let (exact, loose) = (&known.exact_counts, &known.loose_counts);
    // With no count, Moq and MockK take any number of calls but none.
    let loses_count = known.mock_checks.has(&new.matcher)
        && count(old.tokens(), exact) > 0
        && count(new.tokens(), exact) == 0
        && !old.tokens().any(|it| known.no_calls.has(&it.text));
    let gains_limit = count(new.tokens(), exact) <= count(old.tokens(), exact)
        && count(new.tokens(), loose) > count(old.tokens(), loose);
    loses_count || (gains_limit && count(old.tokens(), loose) == 0)
}

/// Whether a value that was pinned need only be within bounds, as in `(3..=4).contains(&n)`.
fn allows_a_range(new: &Claim, old: &Claim) -> bool {
    let [_, _, sign, _, _, _, asks, rest @ ..] = &new.subject.tokens[..] else {
        return false;
    };
    pins_value(old)
        && (sign.is_sign("..") || sign.is_sign("..="))
        && vocabulary().predicates.get(&asks.text) == Some(Relation::Partial)
        && contains(rest, &old.subject.tokens)
}

/// Whether a comparison is now one arm of a choice whose other arm is true, or is put in a list, which is.
fn may_be_plain_true(new: &Claim, old: &Claim) -> bool {
    let has_true = |claim: &Claim| {
        claim
            .tokens()
            .any(|it| it.kind == TokenKind::Literal && &*it.text == "true")
    };
    let chooses = new
        .subject
        .tokens
        .iter()
        .any(|it| it.is_sign("else") || it.is_sign("?"));
    !new.is_negated
        && ((chooses && has_true(new) && !has_true(old))
            || (new.subject.items.is_some() && !new.subject.is_instance))
}
