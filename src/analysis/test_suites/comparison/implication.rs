//! Whether one claim holds wherever another does.

use super::kinship::{names, significant};
use crate::analysis::test_suites::Strength;
use crate::analysis::test_suites::check::{Claim, SIZE, contains, last_called};
use crate::analysis::test_suites::expansion::{Token, TokenKind, Value};
use crate::analysis::test_suites::patterns::{Relation, expansion, vocabulary};

/// Whether `old` holds wherever `new` does.
pub(super) fn implies(new: &Claim, old: &Claim) -> bool {
    if new.is_opaque || old.is_opaque || new.is_alternative || is_looser_matcher(new, old) {
        return false;
    }
    if new.qualifiers != old.qualifiers || !is_of_same_case(new, old) {
        return false;
    }
    let (whole, part) = (&new.subject.tokens, &old.subject.tokens);
    if whole == part {
        return !new.differs_in_nothings(old) && implies_of_one_subject(new, old);
    }
    // Equal values have equal sizes. What else follows may be the very thing that is tested, as with a hash code.
    let is_same_part =
        |path: &[Token]| old.expected.tokens.strip_prefix(&new.expected.tokens[..]) == Some(path);
    if pins_value(new)
        && pins_value(old)
        && old.is_size()
        && old.whole() == &whole[..]
        && part.strip_prefix(&whole[..]).is_some_and(is_same_part)
    {
        return true;
    }
    let listed = match &whole[..] {
        [list @ .., _, view, call, _]
            if call.is_sign("call") && expansion().list_views.has(&view.text) =>
        {
            list
        }
        [view, call, list @ .., _]
            if call.is_sign("call") && expansion().list_makers.has(&view.text) =>
        {
            list
        }
        _ => whole,
    };
    let path = part
        .strip_prefix(&whole[..])
        .or(part.strip_prefix(listed).filter(|it| !it.is_empty()));
    if let Some(path) = path.filter(|_| pins_value(new)) {
        return follow(&new.expected, path).is_some_and(|value| is_met_by(old, &value));
    }
    // A partial match pins each plain field that it names, as `toMatchObject({ status: 200 })` does.
    let matches_fields = new.relation == Relation::Partial && !new.is_negated;
    if let Some(path @ [dot, .., last]) = part.strip_prefix(&whole[..]).filter(|_| matches_fields)
        && dot.is_sign(".")
        && !last.is_sign(SIZE)
    {
        let field = follow(&new.expected, path).filter(|it| it.literal().is_some());
        if field.is_some_and(|value| is_met_by(old, &value)) {
            return true;
        }
    }

    // To look inside a value is to say that it is there.
    let is_presence = is_not_null(old)
        || (old.relation == Relation::True && !old.is_negated && !old.subject.has_call());
    let looks_inside = whole
        .strip_prefix(&part[..])
        .is_some_and(|rest| rest[0].is_sign(".") || rest[0].is_sign(SIZE));
    is_presence
        && looks_inside
        && !new.is_negated
        && !new.expected.is_literal("null")
        && !new.throws()
}

/// Whether `new` asks for the case that `old` did, if that asked for one.
fn is_of_same_case(new: &Claim, old: &Claim) -> bool {
    let Some(case) = old.case.filter(|_| new.case != old.case) else {
        return true;
    };
    let shown_by = &vocabulary().cases[case].shown_by;
    let read = new.subject.tokens.strip_prefix(&old.subject.tokens[..]);
    let mut words = read.into_iter().flatten().chain(&new.expected.tokens);
    (shown_by.has(&new.matcher) || words.any(|it| !it.is_value() && shown_by.has(&it.text)))
        && !new.expected.tokens.iter().any(|it| it.is_sign("|"))
}

pub(super) fn pins_value(claim: &Claim) -> bool {
    claim.relation == Relation::Equal && !claim.is_negated && claim.manner.is_empty()
}

pub(super) fn is_not_null(claim: &Claim) -> bool {
    claim.relation == Relation::Equal && claim.is_negated && claim.expected.is_literal("null")
}

/// The part of an expected value that some members lead to.
fn follow(value: &Value, path: &[Token]) -> Option<Value> {
    match path {
        [] => Some(value.clone()),
        [_, getter, call, key, close, rest @ ..]
            if vocabulary().getters.has(&getter.text)
                && call.is_sign("call")
                && close.is_sign(")") =>
        {
            follow(&value.part(key).filter(|_| key.is_value())?.value, rest)
        }
        [dot, key, rest @ ..] if dot.is_sign(".") => follow(&value.part(key)?.value, rest),
        [size] if size.is_sign(SIZE) && !value.is_instance => {
            let text = value.literal().filter(|it| it.text.is_empty()).map(|_| 0);
            let count = text.or(value.items.as_ref().map(|items| items.len()))?;
            Some(Value::of(Token::new(
                TokenKind::Literal,
                &count.to_string(),
                size.site.clone(),
            )))
        }
        _ => None,
    }
}

fn implies_of_one_subject(new: &Claim, old: &Claim) -> bool {
    let is_same_expected = new.expected.tokens == old.expected.tokens;
    let is_same_form = (new.relation, new.is_negated) == (old.relation, old.is_negated);
    if is_same_form && is_same_expected && new.predicate() == old.predicate() {
        return true;
    }
    if pins_value(new) && new.strength != Strength::Bound && is_met_by(old, &new.expected) {
        return true;
    }
    if is_not_null(old) {
        return (!new.is_negated && !new.throws() && !new.expected.is_literal("null"))
            && new.expected.tokens.iter().all(|it| {
                it.kind != TokenKind::Name
                    || new.strength != Strength::Exact
                    || new.expected.has_call()
            });
    }

    match old.relation {
        _ if !is_same_form => false,
        Relation::Near => is_same_expected && widening(new, old).is_none(),
        Relation::Less | Relation::Greater => {
            (is_same_expected
                || (new.expected.number().is_some() && old.expected.number().is_some()))
                && widening(new, old).is_none()
                && !reaches_limit_anew(new, old)
        }
        Relation::Partial if new.manner == old.manner => match old.is_negated {
            false => holds_all_of(&new.expected, &old.expected, &old.manner),
            true => holds_all_of(&old.expected, &new.expected, &old.manner),
        },
        Relation::Throws if new.manner == old.manner && !old.is_negated => {
            let adds_message =
                significant(&old.expected.tokens).is_subset(&significant(&new.expected.tokens));
            (old.strength == Strength::Exists || adds_message || narrows_error(new, old))
                && !accepts_more_errors(new, old)
        }
        _ => is_same_expected && is_looser_matcher(old, new),
    }
}

/// Whether `claim` holds of a subject that is `value`.
fn is_met_by(claim: &Claim, value: &Value) -> bool {
    let is_written_out =
        |it: &Value| it.literal().is_some() || (it.items.is_some() && !it.is_instance);
    let holds = match claim.relation {
        _ if claim.is_alternative => None,
        Relation::Equal | Relation::Near if value.tokens == claim.expected.tokens => {
            (claim.manner.is_empty() || vocabulary().orderless.has(&claim.manner)).then_some(true)
        }
        Relation::Equal if is_written_out(value) && claim.expected.literal().is_some() => {
            Some(false)
        }
        Relation::True => value.truth().or(value
            .items
            .as_ref()
            .filter(|it| !it.is_empty())
            .map(|_| true)),
        Relation::Less | Relation::Greater => {
            value
                .number()
                .zip(claim.expected.number())
                .map(|(number, limit)| match number == limit {
                    true => claim.allows_equal,
                    false => (number < limit) == (claim.relation == Relation::Less),
                })
        }
        Relation::Partial => {
            let is_member = value.items.iter().flat_map(|it| it.iter()).any(|item| {
                item.value.tokens == claim.expected.tokens
                    || item.key.as_ref().is_some_and(|key| {
                        claim
                            .expected
                            .literal()
                            .is_some_and(|it| it.text == key.text)
                    })
            });
            (is_member || holds_all_of(value, &claim.expected, &claim.manner)).then_some(true)
        }
        _ => None,
    };
    holds.is_some_and(|holds| holds != claim.is_negated)
}

/// Whether the text or the record `whole` has all that `part` has.
pub(super) fn holds_all_of(whole: &Value, part: &Value, manner: &str) -> bool {
    if let Some((whole, part)) = whole.literal().zip(part.literal()) {
        let are_texts = whole.kind == TokenKind::Text && part.kind == TokenKind::Text;
        return whole == part
            || are_texts
                && match manner {
                    "prefix" => whole.text.starts_with(&*part.text),
                    "suffix" => whole.text.ends_with(&*part.text),
                    _ => whole.text.contains(&*part.text),
                };
    }
    let Some((all, some)) = whole.items.as_ref().zip(part.items.as_ref()) else {
        return whole.tokens == part.tokens;
    };
    some.iter().all(|wanted| {
        let is_inner_record = wanted.key.is_some() && wanted.value.items.is_some();
        all.iter().any(|item| {
            item.key == wanted.key
                && (item.value.tokens == wanted.value.tokens
                    || (is_inner_record && holds_all_of(&item.value, &wanted.value, manner)))
        })
    })
}

pub(super) fn is_looser_matcher(new: &Claim, old: &Claim) -> bool {
    let is_it = |(from, to): &(String, String)| *from == old.matcher && *to == new.matcher;
    let is_same_scalar = old.expected.literal().is_some()
        && !new.expected.is_empty()
        && vocabulary().same_for_literals.has(&new.matcher);
    let is_of_relation = (new.relation == Relation::True) == (old.relation == Relation::True);
    let ending = new.matcher.strip_prefix(&old.matcher);
    let is_looser = vocabulary().looser.iter().any(is_it)
        || ending.is_some_and(|it| vocabulary().looser_endings.has(it));
    let is_boolean = old.matcher == "is"
        && old
            .subject
            .tokens
            .first()
            .is_some_and(|it| vocabulary().boolean_calls.has(&it.text))
        && last_called(&old.subject.tokens).is_some_and(|it| vocabulary().boolean_calls.has(it));
    is_looser && !is_same_scalar && !is_boolean && is_of_relation
}

/// An allowance that is larger in `new`: its name, what it was and what it is.
pub(super) fn widening(new: &Claim, old: &Claim) -> Option<(&'static str, f64, f64)> {
    // Two spellings of one amount may differ by a rounding error.
    let grows = |then: f64, now: f64| now > then + then.abs() * 1e-9;
    if matches!(new.relation, Relation::Less | Relation::Greater) && new.relation == old.relation {
        let (then, now) = old.expected.number().zip(new.expected.number())?;
        let sign = if new.relation == Relation::Less {
            1.0
        } else {
            -1.0
        };
        let name = if new.is_distance() {
            "tolerance"
        } else {
            "limit"
        };
        return grows(sign * then, sign * now).then_some((name, then, now));
    }

    // `abs(got - want) < 2` is an equality with a tolerance.
    if new.is_distance() && pins_value(old) && contains(&new.subject.tokens, &old.subject.tokens) {
        let (then, now) = (vocabulary().default_tolerance, new.expected.number()?);
        return grows(then, now).then_some(("tolerance", 0.0, now));
    }

    new.tolerances.iter().find_map(|&(name, now)| {
        let amounts = || old.tolerances.iter().map(|(_, amount)| *amount);
        let then = match old.tolerances.iter().find(|(own, _)| *own == name) {
            Some(_) if !units(new).eq(units(old)) => return None,
            Some((_, then)) => *then,
            None if old.strength != Strength::Exact || new.is_negated => return None,
            // Floats are rightly compared with a tiny tolerance, so gaining one is no growth.
            None => amounts().fold(vocabulary().default_tolerance, f64::max),
        };
        (grows(then, now) && new.is_negated == old.is_negated).then_some((name, then, now))
    })
}

/// The units that a claim's tolerance is given in.
fn units(claim: &Claim) -> impl Iterator<Item = &str> {
    let words = claim.settings.iter().map(|it| &*it.text);
    words.filter(|it| vocabulary().units.has(it))
}

pub(super) fn reaches_limit_anew(new: &Claim, old: &Claim) -> bool {
    new.relation == old.relation
        && new.allows_equal
        && !old.allows_equal
        && new.expected.tokens == old.expected.tokens
}

fn error_types(claim: &Claim) -> Vec<&str> {
    let all = names(&claim.expected.tokens);
    all.filter(|name| name.starts_with(char::is_uppercase))
        .collect()
}

fn narrows_error(new: &Claim, old: &Claim) -> bool {
    let is_wide = |name: &&str| vocabulary().wide_errors.has(name);
    error_types(old).iter().any(is_wide)
        && !error_types(new).is_empty()
        && old.values().eq(new.values())
}

/// Whether `new` names a wider type of exception than `old` did, or a further one.
pub(super) fn accepts_more_errors(new: &Claim, old: &Claim) -> bool {
    let known = vocabulary();
    let (now, then) = (error_types(new), error_types(old));
    let has_wide = |types: &[&str]| types.iter().any(|name| known.wide_errors.has(name));
    let has_more = now.len() > then.len() && then.iter().all(|name| now.contains(name));
    let was_narrow = then.iter().any(|name| !known.broad_errors.has(name)) && !has_wide(&then);
    new.throws() && old.throws() && was_narrow && (has_more || has_wide(&now))
}
