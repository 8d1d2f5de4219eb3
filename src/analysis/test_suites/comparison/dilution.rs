//! Edits that keep a check about the same value, and wrap or reword it so that it lets more through.
//!
//! [`weakening`](super::weakening) goes by the strength of two matchers. Here the matcher may be the same, or unknown.

use super::implication::pins_value;
use super::kinship::{count, significant};
use super::units::Unit;
use crate::analysis::test_suites::check::{Check, Claim, contains, last_called};
use crate::analysis::test_suites::expansion::{Token, TokenKind};
use crate::analysis::test_suites::name_words;
use crate::analysis::test_suites::patterns::{Quantifier, Relation, expansion, vocabulary};
use crate::languages::product_code::NEGATIONS;
use crate::support::text::{has_word, words};

/// `It.IsAny<string>()` has this many tokens. A longer stretch does more than stand for an argument.
const LONGEST_WILDCARD: usize = 8;

/// `test` is the one that has `new`.
pub(super) fn is_diluted(new: &Claim, old: &Claim, test: &Unit<'_>) -> bool {
    // With a check of its length beside it, a check of each element may say as much as one of the whole.
    let is_measured = || {
        let mut checks = test.expanded.checks.iter();
        let is_of_list = |it: &Claim| it.is_size() && contains(&new.subject.tokens, it.whole());
        checks.any(|it| it.flaw.is_none() && is_of_list(&it.claim))
    };
    searches_a_part(new, old)
        || loops_over_a_part(new, old)
        || falls_back_on_expected(new, old)
        || formats_less(new, old)
        || asks_of_any(new, old)
        || takes_any_argument(new, old)
        || gains_alternative(new, old)
        || gains_second_matcher(new, old)
        || takes_any_of_several(new, old)
        || ignores_order(new, old)
        || may_throw_elsewhere(new, old)
        || (needs_no_call(new) && !needs_no_call(old) && old.is_of_mock())
        || ((lets_elements_in(new, old)
            || (ignores_length(new) && !is_in_pairs(old) && pins_whole(old)))
            && !is_measured())
}

/// Whether a comparison gains an option such as `ignoreCase`, which is none of its operands.
pub(super) fn gains_leniency(new: &Check, old: &Check) -> bool {
    let count = |check: &Check| {
        let written: Vec<_> = words(check.site.text()).chain([""]).collect();
        let claim = &check.claim;
        let is_endless = |word: &str| {
            let operands = match claim.relation {
                Relation::Less => [&claim.subject; 2],
                _ => [&claim.subject, &claim.expected],
            };
            vocabulary().endless.has(word)
                && !operands
                    .iter()
                    .flat_map(|it| &it.tokens)
                    .any(|it| has_word(&it.text, word))
        };
        let is_on = |it: &&[&str]| {
            is_endless(it[0])
                || (vocabulary().leniencies.has(it[0]) && !it[1].eq_ignore_ascii_case("false"))
        };
        written.windows(2).filter(is_on).count()
    };
    new.claim.subject.tokens == old.claim.subject.tokens
        && !new.claim.is_negated
        && significant(&old.claim.expected.tokens)
            .is_subset(&significant(&new.claim.expected.tokens))
        && count(new) > count(old)
}

/// Whether a boolean was asked for, and now anything but its opposite will do.
pub(super) fn loosens_a_boolean(new: &Check, old: &Check) -> bool {
    // A message may have any words.
    let is_loose = |check: &Check| {
        check
            .site
            .text()
            .split(['"', '\'', '`'])
            .step_by(2)
            .any(|code| vocabulary().loose_booleans.is_in(code))
    };
    let names_one = || {
        name_words(old.site.text())
            .iter()
            .any(|it| it == "true" || it == "false")
    };
    new.claim.relation == Relation::True
        && new.claim.predicate() == old.claim.predicate()
        && new.site.text() != old.site.text()
        && names_one()
        && !old.claim.matcher.ends_with("Truthy")
        && !new.site.text().contains("&&")
        && is_loose(new)
        && !is_loose(old)
}

/// Whether another type, prefix or pattern will do as well as those that were expected.
pub(super) fn gains_alternative(new: &Claim, old: &Claim) -> bool {
    fn alternatives(claim: &Claim) -> Vec<&[Token]> {
        match claim
            .expected
            .items
            .as_deref()
            .filter(|_| !claim.expected.is_instance && claim.manner != "match")
        {
            Some(items) => items.iter().map(|it| &it.value.tokens[..]).collect(),
            None => claim.expected.tokens.split(|it| it.is_sign("|")).collect(),
        }
    }
    let takes_any = old.relation == Relation::Kind
        || old.manner == "match"
        || matches!(&*new.matcher, "startswith" | "endswith");
    let (was, now) = (alternatives(old), alternatives(new));
    takes_any
        && !old.is_negated
        && new.predicate() == old.predicate()
        && new.subject.tokens == old.subject.tokens
        && was.len() < now.len()
        && was.iter().all(|it| now.contains(it))
}

/// Whether a part that had to be found is now in a list of parts, any of which will do.
fn takes_any_of_several(new: &Claim, old: &Claim) -> bool {
    let (Some(part), code) = (old.expected.literal(), &new.subject.tokens) else {
        return false;
    };
    let is_first_of_several =
        |it: &[Token]| it[0].is_sign("[") && it[1] == *part && it[2].is_sign(",");
    old.relation == Relation::Partial
        && !old.is_negated
        && !new.is_negated
        && is_of_any_element(new)
        && contains(code, &old.subject.tokens)
        && code.windows(3).any(is_first_of_several)
        && !old.subject.tokens.windows(3).any(is_first_of_several)
}

/// Whether what was expected is now one arm of an `or` of matchers.
fn gains_second_matcher(new: &Claim, old: &Claim) -> bool {
    let joins = |claim: &Claim| count(&claim.expected.tokens, &vocabulary().matcher_unions);
    old.relation != Relation::Equal
        && !old.is_negated
        && !new.is_negated
        && !old.expected.is_empty()
        && new.subject.tokens == old.subject.tokens
        && contains(&new.expected.tokens, &old.expected.tokens)
        && new.expected.has_call()
        && joins(new) > joins(old)
}

/// Whether a list that had to be equal now only needs the same elements.
fn ignores_order(new: &Claim, old: &Claim) -> bool {
    pins_value(old)
        && new.manner.contains("order")
        && !new.is_negated
        && (&new.subject.tokens, &new.expected.tokens)
            == (&old.subject.tokens, &old.expected.tokens)
        && old.expected.items.as_ref().is_none_or(|it| it.len() > 1)
        && count(
            old.expected
                .tokens
                .iter()
                .filter(|it| it.kind == TokenKind::Name)
                .chain(old.expected.tokens.first()),
            &vocabulary().list_words,
        ) > 0
}

/// Whether the code that has to throw now calls its subject once more, and either call will do.
pub(super) fn may_throw_elsewhere(new: &Claim, old: &Claim) -> bool {
    let Some(called) = last_called(&old.subject.tokens).filter(|_| old.throws() && new.throws())
    else {
        return false;
    };
    let calls = |claim: &Claim| {
        outside_arguments(&claim.subject.tokens)
            .iter()
            .filter(|it| &*it.text == called)
            .count()
    };
    // To repeat a call, or to go on from its result, is how a duplicate or an end is reached.
    let (now, was) = (&new.subject.tokens, &old.subject.tokens);
    let starts: Vec<_> = (0..now.len())
        .filter(|at| now[*at..].starts_with(was))
        .collect();
    let is_once_by_itself =
        matches!(starts[..], [at] if !now.get(at + was.len()).is_some_and(|it| it.is_sign(".")));
    new.expected.tokens == old.expected.tokens && is_once_by_itself && calls(new) > calls(old)
}

/// Whether a list had to be empty, and now its elements only have to meet a condition.
pub(super) fn lets_elements_in(new: &Claim, old: &Claim) -> bool {
    let holds_of_no_elements = |name: &str| {
        let quantifier = vocabulary().quantifiers.get(name);
        quantifier.is_some_and(|it| (*it == Quantifier::Any) == new.is_negated)
    };
    is_emptiness(old)
        && match new.subject.tokens.strip_prefix(old.whole()) {
            Some([]) => holds_of_no_elements(&new.matcher),
            // With no condition, `!any()` says that the list is empty.
            Some([_, name, _, condition @ ..]) => {
                new.relation == Relation::True
                    && condition.len() > 1
                    && holds_of_no_elements(&name.text)
            }
            _ => false,
        }
}

/// Whether it calls `any`, `some` or their like. Go has a type of that name.
pub(super) fn is_of_any_element(claim: &Claim) -> bool {
    let is_any = |name: &Token| {
        !name.is_value() && vocabulary().quantifiers.get(&*name.text) == Some(&Quantifier::Any)
    };
    let mut pairs = claim.subject.tokens.windows(2);
    pairs.any(|it| {
        is_any(&it[0])
            && it[1].is_sign("call")
            && !it[0].site.source.text()[..it[0].site.span.start].ends_with(']')
    })
}

pub(super) fn is_in_pairs(claim: &Claim) -> bool {
    count(&claim.subject.tokens, &vocabulary().pairing_calls) > 0
}

/// Whether it compares the pairs of a `zip` that ends with the shorter list.
fn ignores_length(claim: &Claim) -> bool {
    is_in_pairs(claim) && !claim.tokens().any(|it| &*it.text == "strict")
}

fn pins_whole(claim: &Claim) -> bool {
    pins_value(claim) && !claim.is_size()
}

pub(super) fn is_emptiness(claim: &Claim) -> bool {
    pins_value(claim) && claim.is_size() && claim.expected.is_literal("0")
}

/// Whether something is ruled out of a list that is now filtered first.
fn searches_a_part(new: &Claim, old: &Claim) -> bool {
    let rules_out = is_emptiness(old) || (old.relation == Relation::Partial && old.is_negated);
    let filters = |claim: &Claim| count(claim.whole(), &vocabulary().filters);
    rules_out && wraps_subject(new, old) && filters(new) > filters(old)
}

/// Whether the same is asked of each element of a list that is now filtered first.
fn loops_over_a_part(new: &Claim, old: &Claim) -> bool {
    let Some(((was, asked), (now, now_asked))) = in_loop(old).zip(in_loop(new)) else {
        return false;
    };
    // A list that is built from other arguments is not filtered, whatever those call.
    let is_wrapped = contains(now, was);
    let filters = |list: &[Token]| match is_wrapped {
        true => count(list, &vocabulary().filters),
        false => count(&outside_arguments(list), &vocabulary().filters),
    };
    new.predicate() == old.predicate()
        && new.expected.tokens == old.expected.tokens
        && asked == now_asked
        && significant(was).is_subset(&significant(now))
        && filters(now) > filters(was)
}

/// `code` without what is in round brackets. A comprehension stays, since it may filter.
fn outside_arguments(code: &[Token]) -> Vec<Token> {
    let mut depth = 0_usize;
    let is_outside = |token: &&Token| {
        if token.is_sign("call") || token.is_sign("(") {
            depth += 1;
        } else if token.is_sign(")") {
            depth = depth.saturating_sub(1);
        }
        depth == 0
    };
    code.iter().filter(is_outside).cloned().collect()
}

/// The list whose element the subject is, and what is read of the element.
fn in_loop(claim: &Claim) -> Option<(&[Token], &[Token])> {
    let tokens = &claim.subject.tokens;
    Some(
        match tokens.split_at(tokens.iter().rposition(|it| it.is_sign("gives"))?) {
            ([list @ .., _, each], asked) if expansion().each_calls.has(&each.text) => {
                (list, asked)
            }
            parts => parts,
        },
    )
}

/// Whether the subject now gives way to the expected value, as in `name ?? "Ann"` and `max(total, 3)`.
fn falls_back_on_expected(new: &Claim, old: &Claim) -> bool {
    let expected = &old.expected.tokens;
    let fallbacks = |claim: &Claim| count(claim.whole(), &vocabulary().fallbacks);
    let mentions = |claim: &Claim| {
        claim
            .whole()
            .windows(expected.len())
            .filter(|it| it == expected)
            .count()
    };
    // `?? ""` and `?? 0` are there for a type checker.
    pins_value(old)
        && expected.iter().any(Token::is_significant)
        && wraps_subject(new, old)
        && fallbacks(new) > fallbacks(old)
        && mentions(new) > mentions(old)
}

/// Whether the pattern that a value is written with loses a part, and so does the expected text.
fn formats_less(new: &Claim, old: &Claim) -> bool {
    let is_cut = |now: &Token, was: &Token| now != was && was.text.contains(&*now.text);
    let ([value @ .., format, _, was, _], [same @ .., _, _, now, _]) =
        (&old.subject.tokens[..], &new.subject.tokens[..])
    else {
        return false;
    };
    let texts = new.expected.literal().zip(old.expected.literal());
    pins_value(old)
        && pins_value(new)
        && value == same
        && vocabulary().formats.has(&format.text)
        && is_cut(now, was)
        && texts.is_some_and(|(now, was)| is_cut(now, was))
}

fn wraps_subject(new: &Claim, old: &Claim) -> bool {
    new.predicate() == old.predicate()
        && new.expected.tokens == old.expected.tokens
        && contains(new.whole(), old.whole())
}

/// Whether what had to hold of every element now has to hold of one, however either is worded.
fn asks_of_any(new: &Claim, old: &Claim) -> bool {
    match (Quantified::of(new), Quantified::of(old)) {
        (Some(new), Some(old)) => {
            old.is_of_all && !new.is_of_all && (new.holds, new.words) == (old.holds, old.words)
        }
        _ => false,
    }
}

/// That a condition holds, or does not, of all the elements of a list or of one.
struct Quantified<'c> {
    is_of_all: bool,
    holds: bool,
    /// The names and literals of the list and the condition.
    words: Vec<&'c str>,
}

impl<'c> Quantified<'c> {
    fn of(claim: &'c Claim) -> Option<Self> {
        let tokens = &claim.subject.tokens;
        let quantifier = |it: &Token| vocabulary().quantifiers.get(&*it.text).copied();
        let kind = tokens
            .iter()
            .find_map(quantifier)
            .filter(|_| claim.relation == Relation::True)?;
        let is_negation = |it: &&Token| NEGATIONS.iter().any(|sign| it.is_sign(sign));
        let is_inverted = tokens.iter().filter(is_negation).count() % 2 == 1;

        let words = tokens
            .iter()
            .filter(|it| it.kind != TokenKind::Sign && quantifier(it).is_none());
        Some(Self {
            is_of_all: (kind != Quantifier::Any) != claim.is_negated,
            holds: (kind != Quantifier::None) ^ is_inverted ^ claim.is_negated,
            words: words.map(|it| &*it.text).collect(),
        })
    }
}

/// Whether the only edit to a check of a mock puts a wildcard in the place of a literal argument.
fn takes_any_argument(new: &Claim, old: &Claim) -> bool {
    let [was, now] = [old, new].map(|it| it.tokens().cloned().collect::<Vec<_>>());
    let start = was.iter().zip(&now).take_while(|(a, b)| a == b).count();
    let (was, now) = (&was[start..], &now[start..]);
    let ends = was.iter().rev().zip(now.iter().rev());
    let end = ends.take_while(|(a, b)| a == b).count();

    let put_in = &now[..now.len() - end];
    old.is_opaque
        && new.predicate() == old.predicate()
        && !old.is_negated
        // To rule out a call with any argument is to say more.
        && !old.tokens().any(|it| vocabulary().no_calls.has(&it.text))
        && !vocabulary().no_calls.has(&old.matcher)
        && matches!(&was[..was.len() - end], [only] if only.is_value())
        && put_in.len() <= LONGEST_WILDCARD
        && count(put_in, &vocabulary().any_arguments) > 0
}

/// Whether a mock has to be called at least no times.
fn needs_no_call(claim: &Claim) -> bool {
    let tokens: Vec<_> = claim.tokens().collect();
    let is_least = |word: &Token| word.text.replace('_', "").eq_ignore_ascii_case("atleast");
    tokens
        .windows(3)
        .any(|it| is_least(it[0]) && &*it[2].text == "0")
}
