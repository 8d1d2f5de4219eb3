//! What the tests themselves show of a lost check, that makes the loss less than sure.

use super::Excuse;
use super::detachment::is_mock;
use super::implication::pins_value;
use super::kinship::{names, receiver, significant};
use super::rework::Gains;
use super::units::{Unit, Units};
use crate::analysis::test_suites::Strength;
use crate::analysis::test_suites::check::{Check, Claim, contains, last_called};
use crate::analysis::test_suites::expansion::{Fixed, Site, Token};
use crate::analysis::test_suites::patterns::{Quantifier, Relation, name_words, vocabulary};
use crate::support::text::{has_word, whole_words, words};
use crate::syntax::holds;

/// `lost` is a check of `old`.
pub(super) fn of<'a>(
    lost: &Check,
    old: &Unit<'a>,
    units: &Units<'a>,
    gains: &mut Gains<'_, 'a>,
) -> Option<Excuse> {
    let loss = Loss {
        units,
        lost,
        old,
        new: units.successor(old),
        gained: gains.of(old),
    };
    if loss.is_filtered_out() || loss.is_only_caught() || loss.is_left_to_a_mock() {
        return None;
    } else if lost.is_guess || loss.only_narrows() || loss.has_namesake() || loss.is_repeated() {
        return Some(Excuse::Doubt);
    } else if loss.guards_lost_set_up() || loss.guards_lost_fetch() {
        return Some(Excuse::SetUpGoes);
    } else if loss.is_exemption() {
        return Some(Excuse::Exemption);
    }

    let (rows_join_others, is_flipped) = (loss.rows_join_others(), loss.is_flipped());
    let is_reworked = loss.no_longer_throws()
        || loss.leaves_catching_to_the_runner()
        || loss.follows_other_interface()
        || loss.is_reordered()
        || loss.is_still_counted()
        || loss.is_compared_whole()
        || loss.leaves_it_to_other_branch()
        || loss.is_looped()
        || loss.becomes_a_predicate()
        || gains.restate(old, lost)
        || gains.take_over(old, lost);
    match is_reworked {
        true => Some(Excuse::Rework),
        false if is_flipped => Some(Excuse::Flip),
        false => rows_join_others.then_some(Excuse::RowsJoinOthers),
    }
}

struct Loss<'u, 'a> {
    units: &'u Units<'a>,
    lost: &'u Check,
    /// The test that had it, what that became, and its new checks.
    old: &'u Unit<'a>,
    new: Option<&'u Unit<'a>>,
    gained: &'u [&'u Check],
}

impl<'a> Loss<'_, 'a> {
    /// The checks that go through a list in which its row is still written, with rows that are no longer known one by one.
    fn checks_of_its_list(&self) -> impl Iterator<Item = &Check> {
        let cells = significant(self.lost.claim.tokens().filter(|it| it.is_value()));
        let checks = self.new.into_iter().flat_map(|it| &it.expanded.checks);
        checks.filter(move |it| {
            !self.lost.rows.is_empty()
                && it.rows.len() <= self.lost.rows.len()
                && cells.is_subset(&significant(it.claim.tokens()))
        })
    }

    /// Whether its test now takes only a part of that list.
    fn is_filtered_out(&self) -> bool {
        let is_filtered = |check: &Check| {
            check.is_filtered
                || names(&check.claim.subject.tokens).any(|it| vocabulary().filters.has(it))
        };
        !is_filtered(self.lost) && self.checks_of_its_list().any(is_filtered)
    }

    /// Whether the list is only put in another order.
    fn is_reordered(&self) -> bool {
        self.checks_of_its_list().any(|it| {
            it.flaw.is_none()
                && names(&it.claim.subject.tokens).any(|name| vocabulary().reorderings.has(name))
        })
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

    /// Whether a throw was expected, and is now only looked at if it comes.
    fn is_only_caught(&self) -> bool {
        let mut checks = self.new.iter().flat_map(|it| &it.expanded.checks);
        self.lost.claim.throws()
            && self.gained.iter().any(|it| is_in_handler(&it.site))
            && checks.all(|it| !it.claim.throws())
    }

    /// Whether all that its test gains is about a mock, which it was not.
    fn is_left_to_a_mock(&self) -> bool {
        let asks_a_mock = |it: &Check| is_mock(&it.claim.subject.tokens);
        !asks_a_mock(self.lost)
            && !self.gained.is_empty()
            && self
                .gained
                .iter()
                .all(|it| asks_a_mock(it) && !it.claim.is_opaque)
    }

    /// Whether it repeated a check that is now made in a loop.
    fn is_looped(&self) -> bool {
        let is_in_loop = |Site { source, span }: &Site| {
            let mut outers = source.tree().smallest_containing(span).ancestors();
            outers.any(|it| {
                let keyword = it.children().next().filter(|it| !it.is_named());
                keyword.is_some_and(|it| vocabulary().loop_words.has(it.text()))
            })
        };
        let mut checks = self.new.iter().flat_map(|it| &it.expanded.checks);
        !is_in_loop(&self.lost.site)
            && checks.any(|it| {
                it.flaw.is_none() && it.claim.key() == self.lost.claim.key() && is_in_loop(&it.site)
            })
    }

    /// Whether it was made of each element inside a matcher, and a new matcher puts a condition to each.
    fn becomes_a_predicate(&self) -> bool {
        let asks_of_all =
            |it: &Check| vocabulary().quantifiers.get(&it.claim.matcher) == Some(&Quantifier::All);
        let lost = &self.lost.site;
        let mut outers = self.old.expanded.checks.iter().filter(|it| {
            asks_of_all(it) && it.site.span != lost.span && holds(&it.site.span, &lost.span)
        });
        outers.any(|outer| {
            let mut checks = self.new.iter().flat_map(|it| &it.expanded.checks);
            checks.any(|it| {
                asks_of_all(it)
                    && it.claim.matcher != outer.claim.matcher
                    && it.claim.subject.tokens == outer.claim.subject.tokens
            })
        })
    }

    /// Whether its test now expects the opposite of the same thing, or expects the call to throw.
    fn is_flipped(&self) -> bool {
        let lost = &self.lost.claim;
        let wanted = significant(&lost.expected.tokens);
        let is_opposite = |new: &Claim| {
            new.is_negated != lost.is_negated
                && lost.subject.tokens.starts_with(&new.subject.tokens)
                && !wanted.is_empty()
                && wanted.is_subset(&significant(&new.expected.tokens))
        };
        let now_throws = |new: &Check| {
            let call = without_await(&new.claim.subject.tokens);
            let is_rejected = words(new.site.text()).any(|it| vocabulary().rejections.has(it));
            (new.claim.throws() || is_rejected)
                && new.is_real()
                && !lost.throws()
                && new.claim.subject.has_call()
                && contains(&lost.subject.tokens, call)
        };
        let mut checks = self.new.iter().flat_map(|it| &it.expanded.checks);
        checks.any(|new| {
            new.flaw.is_none() && !self.had(new) && (is_opposite(&new.claim) || now_throws(new))
        })
    }

    /// Whether it stood in one branch, and the check of its subject in the other now runs in any case.
    fn leaves_it_to_other_branch(&self) -> bool {
        let Some(((condition, wanted), new)) = self.lost.guards.last().zip(self.new) else {
            return false;
        };
        let is_in_other_branch = |it: &&Check| {
            let guard = it.guards.last();
            guard.is_some_and(|(own, value)| own.span == condition.span && value != wanted)
                && it.claim.subject.tokens == self.lost.claim.subject.tokens
        };
        let is_freed = |other: &Check| {
            new.expanded.checks.iter().any(|it| {
                it.flaw.is_none()
                    && it.claim.key() == other.claim.key()
                    && it.conditions.len() < other.conditions.len()
            })
        };
        let checks = self.old.expanded.checks.iter();
        checks.filter(is_in_other_branch).any(is_freed)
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

    /// Whether it asked that a call went well, the call goes too, and the test is about something else.
    fn guards_lost_set_up(&self) -> bool {
        let Some(new) = self.new else {
            return false;
        };
        let is_guard = (self.lost.claim.expected.is_literal("null")
            || self.lost.claim.relation == Relation::True)
            && !self.lost.claim.throws();
        let Some(called) = last_called(&self.lost.claim.subject.tokens).filter(|_| is_guard) else {
            return false;
        };

        // `t.Chdir` is not `os.Chdir`.
        let subject = &self.lost.claim.subject.tokens;
        let callee = match &subject[..] {
            [_, dot, name, ..] if dot.is_sign(".") && &*name.text == called => &subject[..3],
            _ => subject
                .iter()
                .find(|it| &*it.text == called)
                .map_or(&[][..], std::slice::from_ref),
        };
        let steps = new.expanded.needed_steps().map(|step| &step.tokens);
        let claims = new.expanded.checks.iter().map(|it| &it.claim);
        let mut code = claims
            .flat_map(|it| [&it.subject.tokens, &it.expected.tokens])
            .chain(steps);
        let is_still_called = code.any(|tokens| contains(tokens, callee));
        let title = name_words(new.name_site().text());
        let is_in_title = name_words(called).iter().all(|word| title.contains(word));
        let has_outcome =
            new.test().is_none() || new.expanded.checks.iter().any(|it| it.flaw.is_none());
        let comes_first = self.old.test().is_none()
            || self
                .old
                .expanded
                .checks
                .last()
                .is_some_and(|last| last.site.span != self.lost.site.span);
        let is_error_guard =
            self.lost.claim.expected.is_literal("null") && !self.lost.claim.is_negated;
        has_outcome
            && comes_first
            && !is_in_title
            && (is_error_guard
                || self.lost.call.is_some()
                || self.lost.claim.strength == Strength::Exists)
            && !is_still_called
    }

    /// Whether it stood in a helper that fetched a value, and its test now gets that in a way with checks of its own.
    fn guards_lost_fetch(&self) -> bool {
        let gives_value = |Site { source, span }: &Site| {
            let call = source.tree().smallest_containing(span);
            let syntax = source.language.test_syntax();
            call.ancestors()
                .skip(1)
                .take(2)
                .any(|it| syntax.is_some_and(|syntax| syntax.binding(it).is_some()))
        };
        self.lost.call.as_ref().is_some_and(gives_value)
            && self.gained.iter().any(|it| it.is_real())
    }

    /// Whether its row is on a list whose members another check passes over, as in `!KNOWN.includes(name)`.
    fn is_exemption(&self) -> bool {
        let Some(Site { source, span }) = self.lost.rows.last() else {
            return false;
        };
        let syntax = source.language.test_syntax();
        let mut outers = source.tree().smallest_containing(span).ancestors();
        let Some((list, _)) = outers.find_map(|it| syntax?.binding(it)) else {
            return false;
        };
        whole_words(source.text(), list.text(), false).any(|at| {
            let before = source.text()[..at.start].trim_end();
            vocabulary()
                .exclusions
                .iter()
                .any(|sign| before.ends_with(sign))
        })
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
            Some(called) => names(&new.claim.subject.tokens).any(|name| name == called),
            // Its result went to a variable.
            None => last_called(&new.claim.subject.tokens)
                .is_some_and(|name| has_word(lost.site.text(), name)),
        };
        let kept = || self.new.iter().flat_map(|it| &it.expanded.checks);
        let still_throws = own.is_none() && kept().any(|it| it.claim.throws());
        let mut changed = kept().filter(|it| it.flaw.is_none() && !self.had(it));
        let mut steps = self.new.iter().flat_map(|it| it.expanded.needed_steps());
        let checks_its_effect = steps.any(|it| it.tokens == lost.claim.subject.tokens)
            && self.gained.iter().any(|it| it.is_real());
        !still_throws && (changed.any(|it| checks_it(&it)) || checks_its_effect)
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

    /// Whether it was a length, and the list now goes through `single()` or is compared with one of that length.
    fn is_still_counted(&self) -> bool {
        let claim = &self.lost.claim;
        let Some(length) = claim.expected.number().filter(|_| claim.is_size()) else {
            return false;
        };
        let counts = |new: &Check| {
            let is_single =
                || names(&new.claim.subject.tokens).any(|it| vocabulary().singles.has(it));
            let listed = new.claim.expected.items.as_ref().map(|it| it.len() as f64);
            new.flaw.is_none()
                && !self.had(new)
                && contains(&new.claim.subject.tokens, claim.whole())
                && ((length == 1.0 && is_single())
                    || (pins_value(&new.claim) && listed == Some(length)))
        };
        self.new
            .is_some_and(|new| new.expanded.checks.iter().any(counts))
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
        let mut checks = self.new.iter().flat_map(|it| &it.expanded.checks);
        (is_read_as_null || is_left_out)
            && checks.any(|new| {
                new.flaw.is_none()
                    && !self.had(new)
                    && pins_value(&new.claim)
                    && new.claim.expected.fixed == Fixed::Always
                    && new.claim.expected.literal().is_none()
                    && takes_all(new)
            })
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

    fn had(&self, check: &Check) -> bool {
        let mut checks = self.old.expanded.checks.iter();
        checks.any(|it| it.flaw.is_none() && it.claim.key() == check.claim.key())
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

    fn rows_join_others(&self) -> bool {
        let rows = |check: &Check| check.rows.iter().map(Site::digest).collect::<Vec<_>>();
        !self.lost.rows.is_empty()
            && self
                .gained
                .iter()
                .any(|it| it.is_real() && rows(it) == rows(self.lost))
    }
}

fn is_in_handler(Site { source, span }: &Site) -> bool {
    let mut outers = source.tree().smallest_containing(span).ancestors();
    let syntax = source.language.test_syntax();
    syntax.is_some_and(|syntax| outers.any(|it| syntax.nodes().handlers.has(it)))
}

fn without_await(code: &[Token]) -> &[Token] {
    match code {
        [first, rest @ ..] if first.is_sign("await") => rest,
        _ => code,
    }
}
