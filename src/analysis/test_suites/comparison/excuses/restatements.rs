//! Lost checks whose test now says the same, or its own new outcome, in another way.

use super::super::implication::pins_value;
use super::super::kinship::{names, receiver, significant, topic};
use super::super::units::Unit;
use super::{Loss, is_in_handler, wraps_checks};
use crate::analysis::test_suites::Strength;
use crate::analysis::test_suites::check::{Check, Claim, contains, last_called};
use crate::analysis::test_suites::expansion::{Fixed, Site, Token, TokenKind};
use crate::analysis::test_suites::patterns::{Quantifier, Relation, name_words, vocabulary};
use crate::analysis::test_suites::terms::{Bag, share};
use crate::support::text::{has_word, whole_words, words};

/// A loop's variable takes the place of one name in four at most.
const SAME_NAMES: f64 = 0.75;

impl<'a> Loss<'_, 'a> {
    pub(super) fn is_said_otherwise(&self) -> bool {
        self.is_reordered()
            || self.is_looped()
            || self.becomes_a_predicate()
            || self.joins_other_branch()
            || self.no_longer_throws()
            || self.gets_its_error_as_a_result()
            || self.leaves_catching_to_the_runner()
            || self.is_still_counted()
            || self.is_compared_whole()
            || self.follows_other_interface()
            || self.becomes_a_status()
            || self.was_of_own_flag()
            || self.joins_other_case()
            || self.is_compared_at_once()
    }

    /// Whether it stood in a case of a `switch`, and another case makes the same claim.
    fn joins_other_case(&self) -> bool {
        let is_in_case = |Site { source, span }: &Site| {
            let mut outers = source.tree().smallest_containing(span).ancestors();
            source
                .language
                .test_syntax()
                .is_some_and(|syntax| outers.any(|it| syntax.nodes().cases.has(it)))
        };
        let is_its_like = |it: &Check| {
            it.flaw.is_none() && it.claim.key() == self.lost.claim.key() && is_in_case(&it.site)
        };
        let labels = |unit: &Unit<'a>| {
            unit.test()
                .map(|it| whole_words(unit.suite.source.slice(&it.span), "case", false).count())
        };
        is_in_case(&self.lost.site)
            && self.new.is_some_and(|new| labels(new) == labels(self.old))
            && self.checks_of_head().any(is_its_like)
    }

    /// Whether it was a part of a list that is still expected, now of one value: `span()` for `(start, end)`.
    fn is_compared_at_once(&self) -> bool {
        let parts = self
            .old
            .expanded
            .checks
            .iter()
            .filter(|it| it.site.span == self.lost.site.span && it.scope == self.lost.scope);
        let parts: Vec<_> = parts.map(|it| &it.claim.expected.tokens).collect();
        let expects_them = |it: &Check| {
            let listed = it
                .claim
                .expected
                .items
                .iter()
                .flat_map(|it| it.iter())
                .map(|it| &it.value.tokens);
            it.is_real()
                && pins_value(&it.claim)
                && it.claim.subject.items.is_none()
                && listed.eq(parts.iter().copied())
        };
        parts.len() > 1 && self.checks_of_head().any(expects_them)
    }

    /// Whether it only read a flag or a count that the test kept itself, and the test now watches the product in another way.
    fn was_of_own_flag(&self) -> bool {
        let subject = &self.lost.claim.subject;
        let is_set_by_test = match &subject.tokens[..] {
            [kind, call, _] if call.is_sign("call") => vocabulary().conversions.has(&kind.text),
            [_, dot, name] if dot.is_sign(".") => {
                name_words(&name.text).iter().any(|it| it == "called")
            }
            code => {
                !code.is_empty()
                    && code.iter().all(|it| {
                        it.kind != TokenKind::Name && it.kind != TokenKind::Text && !it.is_sign("[")
                    })
            }
        };
        let is_plain = self.lost.claim.relation == Relation::True
            || self.lost.claim.expected.number().is_some();
        let is_new =
            |it: &&Check| it.flaw.is_none() && !self.had(it) && it.evasions <= self.lost.evasions;
        let watches = |it: &Check| {
            it.claim.throws()
                || it.claim.asks_for_calls()
                || it.claim.expected.items.is_some()
                || it.claim.is_size()
        };
        // A callback that must not run may as well fail.
        let failures = |unit: &Unit<'a>| {
            let source = &unit.suite.source;
            let fails = |word: &&str| vocabulary().failure_words.has(word);
            unit.test()
                .map_or(0, |it| words(source.slice(&it.span)).filter(fails).count())
        };
        let fails_instead = self.lost.claim.is_negated
            && self
                .new
                .is_some_and(|new| failures(new) > failures(self.old));
        is_set_by_test
            && is_plain
            && (fails_instead || self.checks_of_head().filter(is_new).any(watches))
    }

    /// Whether it asked if a response is of some kind, and its test now gives the status.
    fn becomes_a_status(&self) -> bool {
        let pins_status = |it: &&Check| {
            it.is_real()
                && pins_value(&it.claim)
                && name_words(it.site.text())
                    .iter()
                    .any(|word| word == "status")
        };
        self.lost.claim.relation == Relation::True
            && topic(&self.lost.claim).is_some_and(|it| vocabulary().status_predicates.has(it))
            && self.gained.iter().any(pins_status)
    }

    /// Whether the list is only put in another order.
    fn is_reordered(&self) -> bool {
        self.checks_of_its_list().any(|it| {
            it.flaw.is_none()
                && names(&it.claim.subject.tokens).any(|name| vocabulary().reorderings.has(name))
        })
    }

    /// Whether its like is now made in a loop, whose passes are not known.
    fn is_looped(&self) -> bool {
        let is_in_loop = |Site { source, span }: &Site| {
            let mut outers = source.tree().smallest_containing(span).ancestors();
            outers.any(|it| {
                let keyword = it.children().next().filter(|it| !it.is_named());
                keyword.is_some_and(|it| vocabulary().loop_words.has(it.text()))
            })
        };
        let lost = &self.lost.claim;
        let is_its_like = |new: &Claim| {
            let [was, now] = [lost, new].map(|it| names(&it.subject.tokens).collect::<Bag<'_>>());
            new.predicate() == lost.predicate()
                && topic(new) == topic(lost)
                && (new.key() == lost.key() || share(&was, &now) >= SAME_NAMES)
        };
        let is_newly_looped = |check: &Check, test: &Unit<'a>| {
            let before = test
                .partner
                .iter()
                .flat_map(|at| &self.units.old[*at].expanded.checks);
            check.flaw.is_none()
                && check.rows.is_empty()
                && is_in_loop(&check.site)
                && !before
                    .into_iter()
                    .any(|it| is_in_loop(&it.site) && is_its_like(&it.claim))
        };
        // A test that goes may have joined another of its file.
        let is_heir = |test: &&Unit<'a>| match self.new {
            Some(own) => std::ptr::eq(own, *test),
            None => test.file == self.old.file && !test.is_untouched,
        };
        self.units.new.iter().filter(is_heir).any(|test| {
            let mut checks = test.expanded.checks.iter();
            checks.any(|it| is_its_like(&it.claim) && is_newly_looped(it, test))
        })
    }

    /// Whether it was made of each element, and a new check puts the same condition to all of them.
    fn becomes_a_predicate(&self) -> bool {
        let known = vocabulary();
        let asks_of_all = |it: &Check| {
            let written = || words(it.site.text());
            written().any(|word| known.quantifiers.get(word) == Some(&Quantifier::All))
                && !it
                    .claim
                    .tokens()
                    .any(|it| !it.is_value() && (known.filters.has(&it.text) || it.is_sign("if")))
                && self
                    .lost
                    .claim
                    .values()
                    .filter(|it| it.is_significant())
                    .all(|value| it.site.text().contains(&*value.text))
        };
        let mut checks = self.checks_of_head();
        self.was_made_of_each()
            && checks.any(|it| {
                it.flaw.is_none() && !self.had(it) && !wraps_checks(it, self.new) && asks_of_all(it)
            })
    }

    /// Whether it stood in one of two branches, and a check of the same thing now runs in either case.
    fn joins_other_branch(&self) -> bool {
        let Some((condition, wanted)) = self.lost.guards.last() else {
            return false;
        };
        let is_in_other_branch = |it: &Check| {
            let guard = it.guards.last();
            guard.is_some_and(|(own, value)| own.span == condition.span && value != wanted)
        };
        let asked = significant(
            self.lost
                .claim
                .subject
                .tokens
                .iter()
                .filter(|it| it.is_value()),
        );
        let takes_both = |new: &Check| {
            let own = &new.claim.subject.tokens;
            new.is_real()
                && new.conditions.len() < self.lost.conditions.len()
                && (*own == self.lost.claim.subject.tokens
                    || (!self.had(new) && !asked.is_empty() && asked.is_subset(&significant(own))))
        };
        self.old.expanded.checks.iter().any(is_in_other_branch)
            && self.checks_of_head().any(takes_both)
    }

    /// Whether what was expected to throw still runs, and its test now checks the result or the effect.
    fn no_longer_throws(&self) -> bool {
        // What was asked of the error goes with it.
        let is_its_throw = |it: &&Check| {
            it.claim.throws()
                && self
                    .lost
                    .claim
                    .subject
                    .tokens
                    .starts_with(&it.claim.subject.tokens)
        };
        let own = Some(self.lost).filter(|it| it.claim.throws());
        let Some(lost) = own.or_else(|| self.old.expanded.checks.iter().find(is_its_throw)) else {
            return false;
        };
        let called = last_called(&lost.claim.subject.tokens);
        let checks_it = |new: &&Check| match called {
            Some(called) => {
                names(&new.claim.subject.tokens).any(|name| name == called)
                    && !has_other_input(&new.claim, &lost.claim)
            }
            // Its result went to a variable.
            None => last_called(&new.claim.subject.tokens)
                .is_some_and(|name| has_word(lost.site.text(), name)),
        };
        let kept = || self.checks_of_head();
        let still_throws = own.is_none() && kept().any(|it| it.claim.throws());
        let mut changed = kept()
            .filter(|it| it.flaw.is_none() && !self.had(it) && (own.is_some() || it.is_real()));
        let mut steps = self.new.iter().flat_map(|it| it.expanded.needed_steps());
        let checks_its_effect = steps.any(|it| it.tokens == lost.claim.subject.tokens)
            && self.gained.iter().any(|it| it.is_real());
        !still_throws && (changed.any(|it| checks_it(&it)) || checks_its_effect)
    }

    /// Whether what was expected to throw gives way to its twin that returns the error, and that result is checked.
    fn gets_its_error_as_a_result(&self) -> bool {
        let lost = &self.lost.claim;
        let called = last_called(&lost.subject.tokens);
        let inputs = significant(lost.subject.tokens.iter().filter(|it| it.is_value()));
        let calls_twin = |new: &Claim| {
            let mut twins = vocabulary().quieter_calls.iter();
            twins.any(|(throwing, quiet)| {
                called == Some(throwing) && last_called(&new.subject.tokens) == Some(quiet)
            })
        };
        lost.throws()
            && self.checks_of_head().any(|new| {
                calls_twin(&new.claim)
                    && new.is_real()
                    && pins_value(&new.claim)
                    && new.evasions <= self.lost.evasions
                    && inputs.is_subset(&significant(&new.claim.subject.tokens))
                    && !self.had(new)
            })
    }

    /// Whether it looked at what a handler caught, and what was tried is now asserted to throw.
    fn leaves_catching_to_the_runner(&self) -> bool {
        let is_caught = |token: &Token| is_in_handler(&token.site);
        let was_tried = |new: &Check| {
            let mut steps = self.old.expanded.steps.iter();
            new.flaw.is_none()
                && new.claim.throws()
                && steps.any(|it| it.tokens == new.claim.subject.tokens)
        };
        let mut checks = self.units.new.iter().flat_map(|it| &it.expanded.checks);
        self.lost.claim.subject.tokens.iter().any(is_caught) && checks.any(was_tried)
    }

    /// Whether it was a length, and the list now goes through `single()`, is unpacked, or is compared with one of that length.
    fn is_still_counted(&self) -> bool {
        let claim = &self.lost.claim;
        let Some(length) = claim.expected.number().filter(|_| claim.is_size()) else {
            return false;
        };
        let counts = |new: &Check| {
            let is_single = || {
                names(&new.claim.subject.tokens).any(|it| vocabulary().singles.has(it))
                    || name_words(&new.claim.matcher).iter().any(|it| it == "once")
                    || (new.claim.matcher.starts_with("containsExactly")
                        && new.claim.expected.items.is_none())
            };
            let (list, other) = match new.claim.expected.tokens == claim.whole() {
                true => (&new.claim.expected, &new.claim.subject),
                false => (&new.claim.subject, &new.claim.expected),
            };
            let listed = other.items.as_ref().map(|it| it.len() as f64);
            new.flaw.is_none()
                && contains(&list.tokens, claim.whole())
                && !self.had(new)
                && ((length == 1.0 && is_single())
                    || (new.claim.strength == Strength::Exact && listed == Some(length)))
        };
        let unpacks = |(list, names): &(Vec<Token>, usize)| {
            *names as f64 == length && list.starts_with(claim.whole())
        };
        self.new.is_some_and(|new| {
            new.expanded.checks.iter().any(counts) || new.expanded.unpacked.iter().any(unpacks)
        })
    }

    /// Whether it said that a record lacks a key, and all of that record is now compared with one that is written out.
    fn is_compared_whole(&self) -> bool {
        let lost = &self.lost.claim;
        let record = receiver(lost);
        let is_read_as_null = pins_value(lost)
            && lost.expected.is_literal("null")
            && last_called(&lost.subject.tokens[record.len()..]).is_none();
        let is_left_out = lost.relation == Relation::Partial && lost.is_negated;

        let takes_all = |new: &Check| {
            let rest = new.claim.subject.tokens.strip_prefix(record);
            rest.is_some_and(|rest| {
                significant(rest)
                    .iter()
                    .all(|name| vocabulary().record_views.has(name))
            })
        };
        let mut checks = self.checks_of_head();
        (is_read_as_null || is_left_out)
            && checks.any(|new| {
                new.flaw.is_none()
                    && pins_value(&new.claim)
                    && new.claim.expected.fixed == Fixed::Always
                    && new.claim.expected.literal().is_none()
                    && takes_all(new)
                    && !self.had(new)
            })
    }

    /// Whether its test says the same of something else, and its file gives up a function that several tests used.
    fn follows_other_interface(&self) -> bool {
        let Some(new) = self.new else {
            return false;
        };
        let uses =
            |unit: &Unit<'a>, name| whole_words(unit.suite.source.text(), name, false).count();
        let is_given_up = |name| {
            uses(self.old, name)
                > 1 + usize::from(self.old.suite.source.outline().import_of(name).is_some())
                && uses(new, name) == 0
        };
        let says_the_same = |it: &&Check| {
            it.claim.predicate() == self.lost.claim.predicate()
                && it.claim.expected.tokens == self.lost.claim.expected.tokens
        };
        self.gained.iter().any(says_the_same)
            && last_called(&self.lost.claim.subject.tokens).is_some_and(is_given_up)
    }
}

/// Whether two subjects are the same code with other literals.
fn has_other_input(new: &Claim, old: &Claim) -> bool {
    let (now, was) = (&new.subject.tokens, &old.subject.tokens);
    now != was
        && now.len() == was.len()
        && now
            .iter()
            .zip(was)
            .all(|(a, b)| a == b || (a.is_value() && b.is_value()))
}
