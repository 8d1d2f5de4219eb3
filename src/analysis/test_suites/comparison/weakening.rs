//! Whether an edited claim accepts what the old one refused, and refuses nothing new.

use super::dilution::is_of_any_element;
use super::implication::{
    accepts_more_errors, holds_all_of, implies, is_looser_matcher, pins_value, reaches_limit_anew,
};
use super::kinship::{count, names};
use super::respellings::may_say_the_same;
use crate::analysis::test_suites::Strength;
use crate::analysis::test_suites::check::{Claim, contains, last_called, outside_brackets};
use crate::analysis::test_suites::expansion::{Fixed, Token, TokenKind, Value};
use crate::analysis::test_suites::patterns::{Relation, vocabulary};

/// Whether `new` accepts what `old` refused and refuses nothing new, given that both are about one thing.
pub(super) fn is_weaker(new: &Claim, old: &Claim) -> bool {
    use Strength::{Delegated, Exact, Exists, Truth};
    let is_same_subject = new.subject.tokens == old.subject.tokens;
    let is_dropped = |value: &Token| !new.tokens().any(|it| it.text == value.text);

    match (old.strength, new.strength) {
        _ if is_same_subject && takes_either_answer(new, old) => true,
        _ if is_one_alternative(new, old) => true,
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
        (Delegated, strength) => strength == Exists || looks_for_a_part_of_its_text(new, old),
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
                || settles_for_one_element(new, old)
                || (!compares_its_parts(old)
                    && old
                        .expected
                        .tokens
                        .iter()
                        .filter(|it| it.is_significant())
                        .any(is_dropped))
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
            old.subject.literal().is_none() && contains(&new.subject.tokens, &old.subject.tokens)
        }
        (then, now) => now < then,
    }
}

/// Whether a question that had to be answered with yes is now the first of two that may be: `a.is_ok() || b`.
fn is_one_alternative(new: &Claim, old: &Claim) -> bool {
    let rest = new.subject.tokens.strip_prefix(&old.subject.tokens[..]);
    new.is_alternative
        && !old.is_alternative
        && matches!(rest, Some([_, asked, _, _, or, ..]) if *asked.text == old.matcher && or.is_sign("||"))
}

/// Whether a yes or a no gives way to any boolean, as in `expect.any(Boolean)`.
fn takes_either_answer(new: &Claim, old: &Claim) -> bool {
    let is_open = |name: &str| {
        vocabulary().wildcards.has(name)
            || vocabulary().openers.has(name)
            || name.to_lowercase().starts_with("bool")
    };
    old.relation == Relation::True
        && !new.is_negated
        && (new.wildcards() > 0 || new.relation == Relation::Kind)
        && new.values().next().is_none()
        && names(&new.expected.tokens).all(is_open)
}

/// Whether a helper was given a result and a text, and the result is now only searched for a part of that text.
fn looks_for_a_part_of_its_text(new: &Claim, old: &Claim) -> bool {
    let Some(part) = new
        .expected
        .literal()
        .filter(|_| new.relation == Relation::Partial && !new.is_negated)
    else {
        return false;
    };
    let has_more = |text: &Token| {
        text.kind == TokenKind::Text
            && text.text.trim().len() > part.text.len()
            && text.text.contains(&*part.text)
    };
    contains(&old.subject.tokens, &new.subject.tokens)
        && old
            .tokens()
            .filter(|it| !new.subject.tokens.contains(it))
            .any(has_more)
}

/// Whether a value was pinned, and now it is enough that any element of a list has it.
fn settles_for_one_element(new: &Claim, old: &Claim) -> bool {
    pins_value(old)
        && !old.is_size()
        && !new.is_negated
        && is_of_any_element(new)
        && !is_of_any_element(old)
}

/// Whether a limit is itself read from the result, as in a loop that sets each element against the one before it.
fn compares_its_parts(claim: &Claim) -> bool {
    matches!(claim.relation, Relation::Less | Relation::Greater)
        && claim.subject.tokens.first() == claim.expected.tokens.first()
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

/// Whether the expected value is now made, in part, of the subject itself. Either operand may be the subject.
fn expects_its_subject(new: &Claim, old: &Claim) -> bool {
    fn borrowed(claim: &Claim) -> Option<&[Token]> {
        // An earlier value with something added to it says how much the subject grows.
        let borrows = |whole: &Value, part: &Value| {
            part.fixed == Fixed::No
                && !is_construction(part)
                && part.literal().is_none()
                && whole.tokens.len() > part.tokens.len()
                && contains(&whole.tokens, &part.tokens)
                && !(whole.is_operation
                    && whole
                        .tokens
                        .iter()
                        .any(|it| it.is_sign("+") || it.is_sign("-")))
        };
        let (subject, expected) = (&claim.subject, &claim.expected);
        let found = [(expected, subject), (subject, expected)]
            .into_iter()
            .find(|(whole, part)| borrows(whole, part));
        found.map(|(_, part)| &part.tokens[..])
    }

    // A record that was fetched one way may be fetched by its id.
    let is_looked_up = || {
        old.values().next().is_none()
            && new
                .expected
                .tokens
                .windows(old.subject.tokens.len() + 1)
                .any(|it| it.starts_with(&old.subject.tokens) && it[it.len() - 1].is_sign("."))
    };
    pins_value(new)
        && !is_looked_up()
        && borrowed(old).is_none()
        && !contains(&old.expected.tokens, &old.subject.tokens)
        && borrowed(new).is_some_and(|it| it == old.subject.tokens)
}

/// Whether it only makes an object, as `new Date(0)` does. Both operands may start from one such input.
fn is_construction(value: &Value) -> bool {
    let code = &value.tokens;
    matches!(&code[..], [class, call, ..] if class.text.starts_with(char::is_uppercase) && call.is_sign("call"))
        && !outside_brackets(code).any(|at| code[at].is_sign("."))
}

/// Whether both operands now go through one call that makes unlike values equal, as `round` does.
fn loses_detail_of_both(new: &Claim, old: &Claim) -> bool {
    let sides = [(&new.subject, &old.subject), (&new.expected, &old.expected)];
    let lossy = &vocabulary().lossy_calls;
    pins_value(old)
        && pins_value(new)
        && sides
            .iter()
            .all(|(now, was)| count(&now.tokens, lossy) > count(&was.tokens, lossy))
        && match sides
            .iter()
            .filter(|(now, was)| contains(&now.tokens, &was.tokens))
            .count()
        {
            0 => false,
            // One operand may be worked out in a shorter way, now that less of it counts.
            1 => last_called(&new.subject.tokens)
                .is_some_and(|it| lossy.has(it) && last_called(&new.expected.tokens) == Some(it)),
            _ => true,
        }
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
