//! Lost checks that may have said nothing which the remaining ones do not.

use super::super::kinship::significant;
use super::super::turns;
use super::{Loss, wraps_checks};
use crate::analysis::test_suites::Strength;
use crate::analysis::test_suites::check::{Check, contains};
use crate::analysis::test_suites::comparison::units::Unit;
use crate::analysis::test_suites::expansion::Token;
use crate::analysis::test_suites::patterns::{Relation, vocabulary};
use crate::support::text::{has_word, words};

impl Loss<'_, '_> {
    pub(super) fn may_say_nothing_more(&self) -> bool {
        self.only_narrows()
            || self.has_namesake()
            || self.is_inherited()
            || self.is_repeated()
            || self.is_asked_again()
            || self.is_left_to_a_call()
            || self.asks_for_a_key_that_is_read()
            || self.only_rules_out_other_cases()
            || self.only_includes_a_group()
            || wraps_checks(self.lost, Some(self.old))
    }

    /// Whether a test with the same title stays, and makes the same claim.
    fn has_namesake(&self) -> bool {
        let title = self
            .old
            .test()
            .filter(|_| self.old.partner.is_none())
            .map(|it| &it.name);
        let namesakes = self
            .units
            .new
            .iter()
            .filter(|new| title.is_some() && new.test().map(|it| &it.name) == title);
        let mut checks = namesakes.flat_map(|new| &new.expanded.checks);
        // The name of a header may be written in any case.
        let folded = |it: &Check| {
            let tokens = it.claim.tokens().map(|it| it.text.to_lowercase());
            (it.claim.predicate(), tokens.collect::<Vec<_>>())
        };
        checks.any(|it| {
            it.flaw.is_none()
                && (it.claim.key() == self.lost.claim.key() || folded(it) == folded(self.lost))
        })
    }

    /// Whether its test goes, and its file now names a class that newly has a test of that name. Several classes may share it.
    fn is_inherited(&self) -> bool {
        let (Some(test), (old, Some(new)), None) =
            (self.old.test(), &self.units.files[self.old.file], self.new)
        else {
            return false;
        };
        let is_new_parent = |class: &str| {
            has_word(new.source.text(), class)
                && old
                    .as_ref()
                    .is_some_and(|it| !has_word(it.source.text(), class))
        };
        let mut heirs = self.units.new.iter().filter_map(Unit::test);
        heirs.any(|it| {
            it.name == test.name
                && it.proves_something()
                && it
                    .base_class
                    .as_ref()
                    .is_some_and(|class| is_new_parent(&class.name))
        })
    }

    /// Whether it only gave a value its type, or said that it is there, and its test goes on to look inside.
    fn only_narrows(&self) -> bool {
        let whole = self.lost.claim.whole();
        let looks_inside = |new: &Check| {
            new.flaw.is_none()
                && new.evasions <= self.lost.evasions
                && new.claim.subject.tokens.len() > whole.len()
                && contains(&new.claim.subject.tokens, whole)
                && new.claim.key() != self.lost.claim.key()
        };
        let is_vague = self.lost.claim.relation == Relation::Kind
            || (self.lost.claim.strength == Strength::Exists
                && self
                    .lost
                    .claim
                    .expected
                    .literal()
                    .is_some_and(Token::is_plain));
        is_vague
            && self
                .new
                .is_some_and(|new| new.expanded.checks.iter().any(looks_inside))
    }

    /// Whether a test of its file still asks the same after the same steps, and no answer there shows that the checks change the state.
    fn is_asked_again(&self) -> bool {
        let lost = self.lost;
        let is_steady = || {
            let checks = self.old.expanded.checks.iter();
            let stage = checks.filter(|it| it.set_up == lost.set_up && it.scope == lost.scope);
            turns::changed_answers(stage.map(|it| (it, ())))
                .next()
                .is_none()
        };
        let mut tests = self.units.new.iter().filter(|it| it.file == self.old.file);
        let is_same = |it: &Check| {
            it.flaw.is_none()
                && it.set_up == lost.set_up
                && it.conditions == lost.conditions
                && it.claim.key() == lost.claim.key()
        };
        // Each row has an input of its own, and a callback a call of its own.
        let is_comparable = lost.rows.is_empty() && !lost.claim.is_opaque;
        let asks = |test: &Unit<'_>| {
            test.claims(&lost.claim)
                && (lost.conditions.is_empty() || test.has_steps_of(self.old))
                && test.expanded.checks.iter().any(is_same)
        };
        is_comparable && tests.any(asks) && is_steady()
    }

    /// Whether it checked a type just after the very same line, which stays.
    fn is_repeated(&self) -> bool {
        let lost = self.lost;
        let is_twin = |it: &&Check| it.flaw.is_none() && it.written() == lost.written();
        let is_just_before = |twin: &Check| {
            let between = lost
                .site
                .source
                .text()
                .get(twin.site.span.end..lost.site.span.start);
            between.is_some_and(|text| words(text).next().is_none())
        };
        let has_type_argument = lost
            .claim
            .subject
            .tokens
            .get(1)
            .is_some_and(|it| it.is_sign("<"));
        ((lost.claim.is_opaque && has_type_argument) || lost.claim.relation == Relation::Kind)
            && self
                .old
                .expanded
                .checks
                .iter()
                .filter(is_twin)
                .any(is_just_before)
            && self
                .new
                .is_some_and(|new| new.expanded.checks.iter().any(|it| is_twin(&it)))
    }

    /// Whether it said that a call does not throw or that a value is there, and the test still fails by itself if not.
    fn is_left_to_a_call(&self) -> bool {
        let Some(new) = self.new else {
            return false;
        };
        let lost = &self.lost.claim;
        let subject = &lost.subject.tokens[..];
        let mut steps = new.expanded.needed_steps().filter(|it| !it.is_swallowed);
        if lost.is_opaque {
            return self.checks_of_head().any(|it| {
                it.flaw.is_none()
                    && it.claim.subject.tokens.len() > subject.len()
                    && it.claim.subject.tokens.starts_with(subject)
                    && !self.had(it)
            });
        }
        if lost.relation == Relation::Throws {
            return lost.is_negated && steps.any(|it| it.tokens == subject);
        }

        let unwraps = |code: &[Token]| match code.strip_prefix(subject) {
            Some([_, name, ..]) => vocabulary().unwrappers.has(&name.text),
            _ => false,
        };
        lost.strength == Strength::Exists && steps.any(|it| unwraps(&it.tokens))
    }

    /// Whether it said that a record has a key, and the value of that key is still checked.
    fn asks_for_a_key_that_is_read(&self) -> bool {
        let lost = &self.lost.claim;
        let Some(key) = lost.expected.literal() else {
            return false;
        };
        let reads_it = |new: &Check| {
            let path = new
                .claim
                .subject
                .tokens
                .strip_prefix(&lost.subject.tokens[..]);
            new.is_real()
                && !new.claim.is_negated
                && new.conditions.len() <= self.lost.conditions.len()
                && matches!(path, Some([dot, name, ..]) if dot.is_sign(".") && name == key)
        };
        lost.manner == "contains" && !lost.is_negated && self.checks_of_head().any(reads_it)
    }

    /// Whether it ran a shared group of its own file by name, and that group's tests no longer need it.
    fn only_includes_a_group(&self) -> bool {
        let lost = &self.lost.claim;
        let name = lost.subject.tokens.iter().find(|it| it.is_value());
        let Some((name, new)) = name.zip(self.new) else {
            return false;
        };
        let mut tests = self.old.suite.tests.iter();
        lost.is_opaque
            && tests.any(|it| it.scope.contains(&*name.text))
            && !new.suite.source.text().contains(&*name.text)
    }

    /// Whether it was the arm of a `match` that fails, and its subject is now compared with one of the other cases.
    fn only_rules_out_other_cases(&self) -> bool {
        let lost = &self.lost.claim;
        let names_a_case = |new: &Check| {
            new.is_real()
                && !self.had(new)
                && new.claim.subject.tokens == lost.subject.tokens
                && !significant(&new.claim.expected.tokens).is_empty()
        };
        lost.relation == Relation::State
            && lost.matcher == "fail"
            && self.checks_of_head().any(names_a_case)
    }
}
