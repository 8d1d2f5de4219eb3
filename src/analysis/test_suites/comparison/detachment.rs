//! Whether a check that stays now gets its answer from the test itself, and no longer from the code under test.

use super::dilution::is_emptiness;
use super::implication::pins_value;
use super::units::Unit;
use crate::analysis::test_suites::check::{Check, contains, outside_brackets};
use crate::analysis::test_suites::expansion::{Step, Token, TokenKind, Value};
use crate::analysis::test_suites::patterns::{Relation, vocabulary};
use crate::languages::test_syntax::Names;
use crate::support::text::{has_word, words};

/// How a check is cut off from the code under test.
#[derive(Clone, Copy, Debug)]
pub enum Detachment {
    /// A mock answers for the member that it reads.
    Stubbed,
    /// The test gives that member the expected value, or empties it, just before.
    Preset,
    /// The test ends by putting what is expected into the result, or by clearing what a mock has seen.
    Supplied,
    /// The test writes the result to the file that has the expected value.
    Recorded,
    /// It looks at a twin of the object that the test acts on.
    Untouched,
    /// The test makes the call that it asks its mock about.
    Called,
    /// The test throws the error that it expects.
    Thrown,
}

/// A check, in its test.
#[derive(Clone, Copy)]
pub(super) struct Placed<'u, 'a> {
    pub unit: &'u Unit<'a>,
    pub check: &'u Check,
}

pub(super) fn between(old: Placed<'_, '_>, new: Placed<'_, '_>) -> Option<Detachment> {
    let (was, now) = (&old.check.claim, &new.check.claim);
    if was.is_of_mock() && was.key() == now.key() {
        return (new.calls_own_mock() && !old.calls_own_mock() && old.text() != new.text())
            .then_some(Detachment::Called);
    }
    if old.check.is_guess || was.predicate() != now.predicate() || now.is_opaque {
        return None;
    }

    if !now.asks_for_calls() && new.is_stubbed() && !old.is_stubbed() && !old.is_about_a_mock() {
        Some(Detachment::Stubbed)
    } else if gains_preset(old, new) {
        Some(Detachment::Preset)
    } else if was.key() == now.key()
        && ends_in_new_step(old, new).is_some_and(|step| new.is_supplied_by(step))
    {
        Some(Detachment::Supplied)
    } else if was.key() == now.key() && new.records_result() && !old.records_result() {
        Some(Detachment::Recorded)
    } else if is_left_untouched(old, new) {
        Some(Detachment::Untouched)
    } else if new.throws_by_itself() && !old.throws_by_itself() && !old.has_a_throw() {
        Some(Detachment::Thrown)
    } else {
        None
    }
}

impl<'u> Placed<'u, '_> {
    fn steps(self) -> Vec<&'u Step> {
        self.unit.expanded.steps_to(self.check.last_step)
    }

    fn text(self) -> &'u str {
        self.unit
            .test()
            .map_or("", |test| self.unit.suite.source.slice(&test.span))
    }

    /// What the subject is read from, and the member that is read.
    fn member(self) -> Option<(&'u [Token], &'u Token)> {
        let (owner, member) = last_member(self.check.claim.whole())?;
        Some((without_view(owner), member))
    }

    fn is_about_a_mock(self) -> bool {
        self.member().is_some_and(|(owner, _)| is_mock(owner))
    }

    /// Whether a mock answers for any member on the way to the subject.
    fn is_stubbed(self) -> bool {
        let last = last_member(self.check.claim.whole());
        let mut members = std::iter::successors(last, |(owner, _)| last_member(owner));
        let is_own_mock = |(owner, member): (&[Token], &Token)| {
            is_mock(owner) && self.stubs(without_view(owner), member)
        };
        self.member()
            .is_some_and(|(owner, member)| self.stubs(owner, member))
            || members.any(is_own_mock)
    }

    fn stubs(self, owner: &[Token], member: &Token) -> bool {
        let known = vocabulary();
        let answers = |code: &[Token]| {
            let names_member = |it: &Token| it.text.trim_start_matches(':') == &*member.text;
            code.iter().any(names_member) && !has_any(code, &known.real_answers)
        };
        let stubs_owner = |step: &&Step| {
            let is_of_class = has_any(&step.tokens, &known.class_stubs)
                && step
                    .tokens
                    .iter()
                    .any(|it| owner.first() == Some(it) || self.is_in_group_of(it));
            (is_of_class || is_receiver_in(&step.tokens, owner))
                && has_any(&step.tokens, &known.stubs)
                && answers(&step.tokens)
        };

        // A stub that takes the rest of the test as a block comes to its end after the check.
        let site = &self.check.outermost();
        let around = self.unit.expanded.needed_steps().filter(|step| {
            step.site.source.path == site.source.path && step.site.span.contains(&site.span.start)
        });
        let steps = || self.steps().into_iter().chain(around);
        (is_mock(owner) && answers(owner))
            || (self.unit.has_stubs() && steps().any(|step| stubs_owner(&step)))
    }

    fn is_in_group_of(self, class: &Token) -> bool {
        let is_class = class.kind == TokenKind::Name && class.text.starts_with(char::is_uppercase);
        is_class
            && self
                .unit
                .test()
                .is_some_and(|it| has_word(&it.scope, &class.text))
    }

    fn is_preset(self) -> bool {
        let claim = &self.check.claim;
        let is_expected = |value: &[Token]| match value {
            [only] if claim.expected.is_empty() => {
                only.is_plain() && (&*only.text == "true") != claim.is_negated
            }
            _ => value == claim.expected.tokens && !claim.is_negated,
        };
        let last = self.steps().pop();
        last.and_then(|step| self.value_set_by(step))
            .is_some_and(is_expected)
    }

    /// Whether the check rules something out of a list that the code gave, and the test has just taken it out.
    fn is_emptied(self) -> bool {
        let claim = &self.check.claim;
        let is_own = |step: &&Step| {
            step.site.source.path == self.unit.suite.source.path
                && self
                    .unit
                    .test()
                    .is_some_and(|it| it.span.contains(&step.site.span.start))
        };
        let last = self.steps().pop().filter(is_own);
        let Some((list, method)) = last.and_then(|step| last_member(&step.tokens)) else {
            return false;
        };
        // What the test made itself, it may well clear as a part of its set-up.
        let is_result =
            last_member(list).is_some_and(|(owner, _)| owner.iter().any(|it| it.is_sign("call")));
        (is_emptiness(claim) || (claim.is_negated && claim.relation != Relation::Equal))
            && vocabulary().removals.has(&method.text)
            && is_result
            && claim.subject.tokens.starts_with(list)
    }

    fn is_supplied_by(self, step: &Step) -> bool {
        let (known, claim) = (vocabulary(), &self.check.claim);
        if is_emptiness(claim) || (claim.case.is_some() && !claim.is_negated) {
            let mut checks = self.unit.expanded.checks.iter();
            let is_next = checks
                .find(|it| it.last_step == self.check.last_step)
                .is_some_and(|it| std::ptr::eq(it, self.check));
            return is_next
                && has_any(&step.tokens, &known.mock_resets)
                && (step.tokens.starts_with(claim.whole()) || claim.case.is_some());
        }

        if self.copies_a_part(step) {
            return true;
        }
        let Some((owner, method)) = last_member(&step.tokens) else {
            return false;
        };
        // A setter of the product's own object is what a test does to it. One of a list that it gave is not.
        let is_result = last_member(owner).is_some()
            || (owner
                .first()
                .is_some_and(|it| it.text.starts_with(char::is_lowercase))
                && owner.iter().any(Token::is_value));
        is_result
            && !claim.is_negated
            && !claim.is_size()
            && claim.values().any(Token::is_significant)
            && known.setters.has(&method.text)
            && claim.subject.tokens.starts_with(owner)
            && contains(&step.tokens[owner.len()..], &claim.expected.tokens)
    }

    /// Whether `step` sets a member of one side of an equality to what the other side has: `got.id = want.id`.
    fn copies_a_part(self, step: &Step) -> bool {
        let (claim, code) = (&self.check.claim, &step.tokens);
        let Some(sign) = outside_brackets(code).find(|at| code[*at].is_sign("=")) else {
            return false;
        };
        let (Some((owner, member)), value) = (last_member(&code[..sign]), &code[sign + 1..]) else {
            return false;
        };
        let is_whole = |it: &Value| {
            it.tokens
                .strip_suffix(owner)
                .is_some_and(|lead| lead.len() <= 1)
        };
        let has_it = |it: &Value| match it.part(member) {
            Some(part) if part.value.tokens == value => true,
            _ => last_member(value)
                .is_some_and(|(own, name)| name == member && it.tokens.ends_with(own)),
        };
        // A field that the code makes up may get a check of its own.
        let is_checked_apart = self
            .unit
            .expanded
            .checks
            .iter()
            .any(|it| [&code[..sign], value].contains(&it.claim.whole()));
        !is_checked_apart
            && pins_value(claim)
            && ((is_whole(&claim.subject) && has_it(&claim.expected))
                || (is_whole(&claim.expected) && has_it(&claim.subject)))
    }

    /// Whether a step always writes an operand to a path that the test also reads.
    fn records_result(self) -> bool {
        let (claim, steps) = (&self.check.claim, &self.unit.expanded.steps);
        let records = |step: &&Step| {
            let operands = [&claim.subject, &claim.expected];
            let Some(result) = operands
                .iter()
                .find(|it| it.has_call() && contains(&step.tokens, &it.tokens))
            else {
                return false;
            };
            let is_path = |it: &&Token| {
                it.kind == TokenKind::Text
                    && it.text.contains(['/', '.'])
                    && !result.tokens.contains(it)
            };
            let is_read = |path: &Token| {
                steps
                    .iter()
                    .any(|other| other.key != step.key && other.tokens.contains(path))
                    || claim.tokens().any(|it| it == path)
            };
            step.tokens.iter().filter(is_path).any(is_read)
        };
        let mut writes = self.unit.file_writes();
        pins_value(claim) && writes.any(|it| !it.is_conditional && records(&it))
    }

    fn sets_subject(self) -> bool {
        let mut steps = self.steps().into_iter();
        steps.any(|step| self.value_set_by(step).is_some())
    }

    fn value_set_by(self, step: &Step) -> Option<&[Token]> {
        // In Ruby, to read a member is to call it.
        let subject = match &self.check.claim.subject.tokens[..] {
            [member @ .., call, _] if call.is_sign("call") => member,
            member => member,
        };
        match step.tokens.strip_prefix(subject)? {
            [sign, value @ ..] if sign.is_sign("=") => Some(value),
            _ => None,
        }
    }

    /// The call of a constructor that the subject starts with.
    fn object(self) -> Option<&'u [Token]> {
        let subject = &self.check.claim.subject.tokens;
        let end = outside_brackets(subject).find(|at| subject[*at].is_sign(")"))?;
        let start = subject.iter().position(|it| it.is_sign("call"))?;
        let is_constructor = match &subject[..start] {
            [class] | [.., class, _, _] => class.text.starts_with(char::is_uppercase),
            _ => false,
        };
        (is_constructor && end + 1 < subject.len()).then(|| &subject[..=end])
    }

    /// Whether an earlier statement uses the very object. A variable's tokens keep the place where they were written.
    fn is_acted_on(self, object: &[Token]) -> bool {
        let is_same = |token: &Token| {
            object.last().is_some_and(|own| {
                own.site.span == token.site.span && own.site.source.path == token.site.source.path
            })
        };
        let steps = self.unit.expanded.steps.iter();
        let mut earlier = steps.take(self.check.last_step.map_or(0, |at| at + 1));
        earlier.any(|step| {
            let is_its_declaration = without_twin_marks(&step.tokens).eq(object);
            !is_its_declaration && step.tokens.iter().any(is_same)
        })
    }

    fn calls_own_mock(self) -> bool {
        let asked: Vec<_> = self.check.claim.tokens().cloned().collect();
        let is_asked_about = |step: &&Step| {
            let Some((mock, method)) = last_member(&step.tokens) else {
                return false;
            };
            let is_verb = vocabulary().mock_checks.has(&method.text)
                || has_any(&step.tokens, &vocabulary().stubs);
            let call = &step.tokens[mock.len()..];
            let is_named = contains(&asked, call)
                || (matches!(call, [_, _, _, close] if close.is_sign(")"))
                    && has_word(self.check.site.text(), &method.text));
            contains(&asked, without_view(mock)) && is_named && !is_verb
        };
        let checks = &self.unit.expanded.checks;
        let mut steps = self
            .steps()
            .into_iter()
            .filter(|step| !checks.iter().any(|it| it.holds(step)));
        steps.any(|step| is_asked_about(&step))
    }

    /// Whether its test throws anywhere, as one does that checks the clean-up after an error.
    fn has_a_throw(self) -> bool {
        let mut openings = self.text().lines().filter_map(|line| words(line).next());
        openings.any(|word| vocabulary().throw_words.has(word))
    }

    fn throws_by_itself(self) -> bool {
        let claim = &self.check.claim;
        let subject = &claim.subject.tokens;
        let throws_expected = |at: usize| {
            let is_expected =
                |it: &Token| it.kind == TokenKind::Name && claim.expected.tokens.contains(it);
            // A helper in another file may have thrown before too, when it was not followed.
            subject[at].site.source.path == self.unit.suite.source.path
                && vocabulary().throw_words.has(&subject[at].text)
                && subject.get(at + 1).is_some_and(is_expected)
        };
        claim.throws() && outside_brackets(subject).any(throws_expected)
    }
}

/// A statement that takes another's place may only respell it, so the test must have one more.
fn gains_preset(old: Placed<'_, '_>, new: Placed<'_, '_>) -> bool {
    let is_new =
        (new.is_preset() && !old.sets_subject()) || (new.is_emptied() && !old.is_emptied());
    is_new && old.steps().len() < new.steps().len()
}

/// The one step that head has after all that base did, if nothing comes between it and the check.
fn ends_in_new_step<'u>(old: Placed<'_, '_>, new: Placed<'u, '_>) -> Option<&'u Step> {
    let last = new
        .unit
        .expanded
        .steps
        .get(new.check.last_step?)
        .filter(|it| it.is_needed && old.check.set_up != new.check.set_up)?;
    let (was, now) = (old.steps(), new.steps());
    let before = &now[..now.len() - 1];
    before
        .iter()
        .map(|it| it.key)
        .eq(was.iter().map(|it| it.key))
        .then_some(last)
}

/// Whether the test does all that it did, to another object than the one that it then checks.
fn is_left_untouched(old: Placed<'_, '_>, new: Placed<'_, '_>) -> bool {
    let Some((was, now)) = old.object().zip(new.object()) else {
        return false;
    };
    if was != now || new.is_acted_on(now) || !old.is_acted_on(was) {
        return false;
    }
    let [before, after] = [old, new].map(|it| {
        let steps = it.steps().into_iter().map(|step| &step.tokens);
        let code = steps.chain([&it.check.claim.subject.tokens]);
        let used = code.filter(|tokens| !without_twin_marks(tokens).eq(was));
        used.flat_map(|tokens| without_twin_marks(tokens))
            .collect::<Vec<_>>()
    });
    before == after
        && old
            .steps()
            .iter()
            .any(|it| it.tokens.len() > was.len() && contains(&it.tokens, was))
}

/// The last member that `code` names outside brackets, after what it is a member of.
fn last_member(code: &[Token]) -> Option<(&[Token], &Token)> {
    let dots = outside_brackets(code).filter(|at| code[*at].is_sign("."));
    let at = dots.last()?;
    Some((&code[..at], code.get(at + 1)?))
}

/// The mock itself, if `owner` is its object.
fn without_view(owner: &[Token]) -> &[Token] {
    match owner {
        [mock @ .., _, view] if vocabulary().mock_views.has(&view.text) => mock,
        _ => owner,
    }
}

fn without_twin_marks(tokens: &[Token]) -> impl Iterator<Item = &Token> {
    tokens.iter().filter(|it| !it.is_sign("another"))
}

/// Whether `code` has `owner` as a whole, and not as the start of a twin.
fn is_receiver_in(code: &[Token], owner: &[Token]) -> bool {
    let mut runs = code.windows(owner.len() + 1);
    runs.any(|run| run.starts_with(owner) && !run[owner.len()].is_sign("another"))
}

/// Whether `owner` is made by a library of mocks. One that is only given a mock is not.
pub(super) fn is_mock(owner: &[Token]) -> bool {
    let known = vocabulary();
    outside_brackets(owner).any(|at| {
        let is_member = owner[..at].last().is_some_and(|it| it.is_sign("."));
        known.mock_makers.has(&owner[at].text)
            || (!is_member && known.bare_objects.has(&owner[at].text))
    })
}

fn has_any(tokens: &[Token], names: &Names) -> bool {
    tokens
        .iter()
        .any(|it| !it.is_value() && names.has(&it.text))
}
