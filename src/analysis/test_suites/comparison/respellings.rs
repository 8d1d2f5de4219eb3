//! Edits whose new matcher is of a looser kind, and that may still say all that the old one did.

use super::implication::{pins_value, widening};
use super::kinship::{names, significant};
use crate::analysis::test_suites::Strength;
use crate::analysis::test_suites::check::{Claim, contains, last_called};
use crate::analysis::test_suites::expansion::{Token, TokenKind};
use crate::analysis::test_suites::patterns::{Relation, vocabulary};

pub(super) fn may_say_the_same(new: &Claim, old: &Claim) -> bool {
    [
        names_member_and_value,
        matches_same_field,
        expects_the_same_entry,
        names_the_error,
        asks_for_the_same_type,
        asks_the_same_predicate,
        lists_the_same_values,
        matches_same_end,
        searches_for_the_same,
        spells_value_as_pattern,
        compares_in_a_guard,
        gains_tiny_tolerance,
        asks_for_the_same_case,
    ]
    .iter()
    .any(|is_it| is_it(new, old))
}

/// Whether `old` pinned a plain field, and `new` is a partial match that gives that field the same value.
fn matches_same_field(new: &Claim, old: &Claim) -> bool {
    let [.., dot, key] = &old.subject.tokens[..] else {
        return false;
    };
    let field = new.expected.part(key).and_then(|it| it.value.literal());
    new.relation == Relation::Partial
        && !new.is_negated
        && dot.is_sign(".")
        && key.kind != TokenKind::Literal
        && field.is_some_and(|value| old.expected.literal() == Some(value))
}

/// Whether an error that was known by its text is now known by its identity.
fn names_the_error(new: &Claim, old: &Claim) -> bool {
    vocabulary().identities.has(&new.matcher) && !new.is_negated && old.values().next().is_some()
}

/// Whether `old` asked for a type, and `new` hands the same subject to a predicate that names that type.
fn asks_for_the_same_type(new: &Claim, old: &Claim) -> bool {
    let (whole, part) = (&new.subject.tokens, &old.subject.tokens);
    let Some(callee) = whole
        .len()
        .checked_sub(part.len() + 2)
        .map(|end| &whole[..end])
    else {
        return false;
    };
    let is_spelt = |name: &str| callee.iter().any(|it| it.text.ends_with(name));
    (old.relation, new.relation) == (Relation::Kind, Relation::True)
        && old.is_negated == new.is_negated
        && whole[callee.len()].is_sign("call")
        && whole[callee.len() + 1..].starts_with(part)
        && names(&old.expected.tokens).next().is_some_and(is_spelt)
}

/// Whether `old` compared the result of a predicate such as `preg_match`, and `new` has its operands for its own.
fn asks_the_same_predicate(new: &Claim, old: &Claim) -> bool {
    let call = &old.subject.tokens;
    let relation = last_called(call).and_then(|name| vocabulary().predicates.get(name));
    relation == Some(new.relation)
        && old.expected.is_literal("1") != new.is_negated
        && contains(call, &new.subject.tokens)
        && contains(call, &new.expected.tokens)
}

/// Whether `isIn(a, b)` becomes `isAnyOf(a, b)`.
fn lists_the_same_values(new: &Claim, old: &Claim) -> bool {
    (old.relation, new.relation) == (Relation::Partial, Relation::Kind)
        && old.values().nth(1).is_some()
        && old.values().eq(new.values())
}

/// Whether `old` cut an end off its subject to compare it, and `new` asks for the same prefix or suffix.
fn matches_same_end(new: &Claim, old: &Claim) -> bool {
    let cut = old.subject.tokens.strip_prefix(&new.subject.tokens[..]);
    let is_slice = |it: &Token| !it.is_value() && vocabulary().slice_calls.has(&it.text);
    matches!(&*new.manner, "prefix" | "suffix")
        && new.expected.tokens == old.expected.tokens
        && cut.is_some_and(|it| it.iter().any(is_slice))
}

/// Whether `a.get(key) == value` becomes a matcher of `a` that is given both.
fn expects_the_same_entry(new: &Claim, old: &Claim) -> bool {
    let Some(path) = old.subject.tokens.strip_prefix(&new.subject.tokens[..]) else {
        return false;
    };
    let mut keys = significant(path);
    keys.retain(|it| !vocabulary().getters.has(it));
    new.relation == Relation::Partial
        && !new.is_negated
        && pins_value(old)
        && !keys.is_empty()
        && keys.is_subset(&significant(&new.expected.tokens))
        && contains(&new.expected.tokens, &old.expected.tokens)
        && new.wildcards() == 0
        && !names(&new.expected.tokens).any(|it| vocabulary().partial_values.has(it))
}

/// Whether `new` asks `indexOf` or its like for the part that `old` looked for.
fn searches_for_the_same(new: &Claim, old: &Claim) -> bool {
    let is_search =
        last_called(&new.subject.tokens).is_some_and(|it| vocabulary().searches.has(it));
    let values = significant(old.tokens().filter(|it| it.is_value()));
    let bound = new.expected.literal().map(|it| &*it.text);
    let is_found = match (new.relation, bound) {
        (Relation::Equal, Some("-1")) => new.is_negated,
        (Relation::Equal, Some("null")) => {
            new.is_negated
                && last_called(&new.subject.tokens)
                    .is_some_and(|it| vocabulary().pattern_searches.has(it))
        }
        (Relation::Greater, Some("-1")) => !new.allows_equal,
        (Relation::Greater, Some("0")) => new.allows_equal,
        _ => false,
    };
    is_search
        && is_found
        && !new.is_alternative
        && !old.is_size()
        && matches!(old.strength, Strength::Partial | Strength::Truth)
        && matches!(&*old.manner, "" | "contains" | "match")
        && values.is_subset(&significant(new.tokens()))
}

/// Whether a value becomes a pattern that leaves nothing open, as in `matches!(a, Some(1))`.
fn spells_value_as_pattern(new: &Claim, old: &Claim) -> bool {
    let pattern = &new.expected.tokens;
    new.manner == "match"
        && !new.is_negated
        && pins_value(old)
        && pattern
            .iter()
            .any(|it| it.is_sign("call") || it.is_sign("("))
        && significant(&old.expected.tokens).is_subset(&significant(pattern))
        && !pattern
            .iter()
            .any(|it| matches!(&*it.text, "_" | ".." | "|" | "..=") || it.kind == TokenKind::Text)
}

/// Whether the comparison moves to the guard of a pattern, as in `matches!(a, n if n == 3)`.
fn compares_in_a_guard(new: &Claim, old: &Claim) -> bool {
    let guard = new.expected.tokens.strip_suffix(&old.expected.tokens[..]);
    new.manner == "match"
        && !new.is_negated
        && pins_value(old)
        && matches!(guard, Some([_, keyword, _, sign]) if &*keyword.text == "if" && sign.is_sign("=="))
}

/// Floats are rightly compared with a tiny tolerance.
fn gains_tiny_tolerance(new: &Claim, old: &Claim) -> bool {
    let is_fraction = old.expected.number().is_none_or(|it| it.fract() != 0.0);
    (old.relation, new.relation) == (Relation::Equal, Relation::Near)
        && is_fraction
        && new.expected.tokens == old.expected.tokens
        && widening(new, old).is_none()
}

/// Whether `matches!(a, Err(_))` becomes `a.is_err()`.
fn asks_for_the_same_case(new: &Claim, old: &Claim) -> bool {
    let case = names(&old.expected.tokens).next();
    old.strength == Strength::Exists
        && case.is_some_and(|it| new.matcher.strip_prefix("is_") == Some(&it.to_lowercase()))
}

/// `toHaveProperty("a", 1)` may say what `.a` equal to 1 did.
fn names_member_and_value(new: &Claim, old: &Claim) -> bool {
    vocabulary().member_matchers.has(&new.matcher)
        && !new.is_negated
        && matches!(new.expected.items.as_deref(), Some([_, value]) if value.value.literal().is_some() && value.value.tokens == old.expected.tokens)
}
