//! Whether two checks are about the same thing, so that one may be an edit of the other.

use super::dilution::lets_elements_in;
use crate::analysis::test_suites::check::{Check, Claim, contains, nesting};
use crate::analysis::test_suites::expansion::{Token, TokenKind};
use crate::analysis::test_suites::patterns::{Relation, vocabulary};
use crate::analysis::test_suites::terms::{Bag, dice_similarity, share};
use crate::languages::test_syntax::Names;
use crate::support::text::words;
use crate::syntax::holds;

pub(super) fn names(tokens: &[Token]) -> impl Iterator<Item = &str> {
    let names = tokens.iter().filter(|it| it.kind == TokenKind::Name);
    names.map(|it| &*it.text)
}

pub(super) fn significant<'t>(tokens: impl IntoIterator<Item = &'t Token>) -> Bag<'t> {
    let kept = tokens.into_iter().filter(|it| it.is_significant());
    kept.map(|it| &*it.text).collect()
}

/// How many of `tokens` are one of `words`, and no literal that is spelt alike.
pub(super) fn count<'t>(tokens: impl IntoIterator<Item = &'t Token>, words: &Names) -> usize {
    let is_one = |it: &&Token| !it.is_value() && words.has(&it.text);
    tokens.into_iter().filter(is_one).count()
}

/// What a subject is about: the last function, field or key that it names outside any brackets.
pub(super) fn topic(claim: &Claim) -> Option<&str> {
    let mut subject = &claim.subject.tokens[..];
    while let [name, call, inner @ ..] = subject
        && call.is_sign("call")
        && vocabulary().conversions.has(&name.text)
    {
        subject = inner;
    }

    let mut depth = 0;
    let mut found = None;
    for token in subject {
        depth += nesting(token);
        if depth == 0 && matches!(token.kind, TokenKind::Name | TokenKind::Text) {
            found = Some(&*token.text);
        }
    }
    found.or_else(|| names(&claim.subject.tokens).last())
}

/// The kind of outcome that a check expects, if there are only two or three: yes or no, an error or none.
pub(super) fn outcome(claim: &Claim) -> Option<(Relation, bool)> {
    let is_binary = matches!(claim.relation, Relation::True | Relation::Throws)
        || (claim.relation == Relation::Equal && claim.expected.is_literal("null"));
    is_binary.then_some((claim.relation, claim.is_negated))
}

/// Whether two stretches differ only in their literals, and in one name at most.
fn have_one_shape(old: &[Token], new: &[Token]) -> bool {
    let differing = || old.iter().zip(new).filter(|(old, new)| old != new);
    old.len() == new.len()
        && differing()
            .filter(|(old, new)| !old.is_value() || !new.is_value())
            .count()
            <= 1
}

/// Whether two assertions are written with nearly the same words, whatever their variables come to.
fn reads_alike(old: &Check, new: &Check) -> bool {
    /// `assert a.b == 1` and `assert a.c == 2` share half of their words. One word in five may differ.
    const SAME_WORDS: f64 = 0.8;
    let [was, now] = [old, new].map(|it| words(it.outermost().text()).collect::<Bag<'_>>());
    dice_similarity(&was, &now) >= SAME_WORDS
}

/// Whether two conditions are written with the same texts, whatever they look for those in.
fn asks_for_the_same_texts(old: &Check, new: &Check) -> bool {
    fn texts(check: &Check) -> Vec<&Token> {
        let is_own = |it: &&Token| holds(&check.site.span, &it.site.span);
        let all = check.claim.tokens().filter(|it| it.kind == TokenKind::Text);
        all.filter(is_own).collect()
    }
    old.claim.is_alternative
        && new.claim.is_alternative
        && !texts(old).is_empty()
        && texts(old) == texts(new)
}

/// How likely it is that `new` is an edit of `old`, if it is likely at all.
pub(super) fn likeness(old: &Check, new: &Check) -> Option<f64> {
    let (was, now) = (&old.claim, &new.claim);
    let is_same_text = old.written() == new.written();
    let has_rows = !old.rows.is_empty() || !new.rows.is_empty();
    // Another input with the other outcome is another case, and the old one is gone.
    let has_other_outcome = outcome(was)
        .zip(outcome(now))
        .is_some_and(|(was, now)| was != now)
        || (was.throws()
            && !now.throws()
            && topic(was) == topic(now)
            && was.subject.tokens != now.subject.tokens);
    if has_rows && !is_same_text && has_other_outcome {
        return None;
    }

    let [old_names, new_names] = [was, now].map(|it| {
        let all = names(&it.subject.tokens);
        all.filter(|name| !vocabulary().element_calls.has(name))
            .collect::<Bag<'_>>()
    });
    let is_same_expected =
        was.expected.tokens == now.expected.tokens && was.is_negated == now.is_negated;
    let expects_something = was.expected.tokens.iter().any(Token::is_significant);
    let is_same_topic = topic(was).is_some() && topic(was) == topic(now);
    // Every member of a value names all that its size does.
    let is_of_size =
        was.is_size() && !now.is_size() && !is_same_topic && now.expected.items.is_none();
    let is_kin = is_same_text
        || is_same_topic
        || (!old_names.is_empty()
            && !is_of_size
            && share(&old_names, &significant(now.tokens())) == 1.0)
        || (is_same_expected
            && (expects_something
                || receiver(was) == receiver(now)
                || have_one_shape(&was.subject.tokens, &now.subject.tokens)))
        || (!new_names.is_empty() && contains(&was.subject.tokens, &now.subject.tokens))
        || (expects_something && was.expected.tokens == now.subject.tokens)
        || asks_for_the_same_texts(old, new)
        || lets_elements_in(now, was)
        || reads_alike(old, new)
        || (new.flaw.is_some() && (is_same_expected || now.is_constant()));

    let operands = dice_similarity(&significant(was.tokens()), &significant(now.tokens()));
    let agreements = [
        is_same_text,
        is_same_topic,
        is_same_expected,
        was.predicate() == now.predicate(),
    ];
    is_kin.then(|| operands + agreements.iter().filter(|it| **it).count() as f64 / 2.0)
}

/// The subject up to the end of its last call with arguments, without what is then read from the result.
pub(super) fn receiver(claim: &Claim) -> &[Token] {
    let tokens = claim.whole();
    let mut end = tokens.len();
    loop {
        end -= match &tokens[..end] {
            [_, .., dot, _] if dot.is_sign(".") => 2,
            [_, .., dot, _, call, _] if dot.is_sign(".") && call.is_sign("call") => 4,
            _ => return &tokens[..end],
        };
    }
}
