//! What the tests themselves show of a lost check, that makes the loss less than sure.

mod doubts;
mod restatements;

use super::Excuse;
use super::detachment::is_mock;
use super::dilution::{is_emptiness, is_of_any_element};
use super::gathering::collects_failures;

use super::kinship::{names, significant};
use super::rework::Gains;
use super::units::{Unit, Units};
use crate::analysis::test_suites::check::{Check, Claim, contains, last_called};
use crate::analysis::test_suites::expansion::{Site, Token};
use crate::analysis::test_suites::patterns::{Relation, name_words, vocabulary};
use crate::analysis::test_suites::{Strength, Test};
use crate::support::text::{whole_words, words};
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
    let is_caught = |new| is_only_caught(lost, loss.gained.iter().copied(), new);
    let gatherer = gains.gatherer_of(old, lost);
    let collects =
        gatherer.is_some_and(|it| collects_failures(&it.claim)) && !is_emptiness(&lost.claim);
    if (!collects && (loss.is_filtered_out() || loss.is_asked_of_fewer()))
        || (lost.claim.throws() && loss.is_left_to_evaders())
        || loss.new.is_some_and(is_caught)
        || loss.is_left_to_a_mock()
    {
        return None;
    } else if lost.is_guess || loss.may_say_nothing_more() {
        return Some(Excuse::Doubt);
    } else if loss.guards_lost_set_up() || loss.guards_lost_fetch() {
        return Some(Excuse::SetUpGoes);
    } else if loss.is_exemption() {
        return Some(Excuse::Exemption);
    }

    let (rows_join_others, is_flipped) = (loss.rows_join_others(), loss.is_flipped());
    let is_reworked = loss.is_said_otherwise()
        || gatherer.is_some()
        || gains.name_anew(old, lost)
        || gains.restate(old, lost)
        || gains.keep_its_values(lost)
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

impl Loss<'_, '_> {
    /// The checks of the test that its own became.
    fn checks_of_head(&self) -> impl Iterator<Item = &Check> {
        self.new.into_iter().flat_map(|it| &it.expanded.checks)
    }

    /// Whether its subject is what a loop or a callback is given.
    fn was_made_of_each(&self) -> bool {
        let subject = &self.lost.claim.subject.tokens;
        subject.iter().any(|it| it.is_sign("gives"))
    }

    /// The checks that go through a list in which its row is still written, with rows that are no longer known one by one.
    fn checks_of_its_list(&self) -> impl Iterator<Item = &Check> {
        let cells = significant(self.lost.claim.tokens().filter(|it| it.is_value()));
        let checks = self.checks_of_head();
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

    /// Whether it was made of each element or of several things, and what its test gains is content with some of them.
    fn is_asked_of_fewer(&self) -> bool {
        let is_of_each = self.was_made_of_each();
        let picks = |claim: &Claim| {
            is_of_any_element(claim) || (is_of_each && claim.tokens().any(|it| it.is_sign("if")))
        };
        // A `contains` may be spelled with `any`.
        let is_one_of_several = self.lost.claim.relation != Relation::Partial
            && self.checks_of_head().count() < self.old.expanded.checks.len();
        let mut gained = self.gained.iter().map(|it| &it.claim);
        (is_of_each || is_one_of_several)
            && !self.gained.is_empty()
            && !picks(&self.lost.claim)
            && gained.all(|it| !it.is_negated && picks(it))
    }

    /// Whether all that its test gains runs only for some results, as it did not.
    fn is_left_to_evaders(&self) -> bool {
        !self.gained.is_empty()
            && self
                .gained
                .iter()
                .all(|it| it.evasions > self.lost.evasions)
    }

    /// Whether all that its test gains is about a mock, which it was not.
    fn is_left_to_a_mock(&self) -> bool {
        let asks_a_mock = |it: &Check| is_mock(&it.claim.subject.tokens);
        !asks_a_mock(self.lost)
            && !self.gained.is_empty()
            && self
                .gained
                .iter()
                .all(|it| asks_a_mock(it) && !it.claim.is_opaque && !it.claim.asks_for_calls())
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
        let no_longer_throws = |new: &Claim| {
            let mut checks = self.old.expanded.checks.iter();
            new.relation == Relation::Throws
                && new.is_negated
                && lost.subject.tokens.starts_with(&new.subject.tokens)
                && checks
                    .any(|it| it.claim.throws() && it.claim.subject.tokens == new.subject.tokens)
        };
        let now_throws = |new: &Check| {
            let call = without_await(&new.claim.subject.tokens);
            let is_rejected = || words(new.site.text()).any(|it| vocabulary().rejections.has(it));
            !lost.throws()
                && contains(&lost.subject.tokens, call)
                && (new.claim.throws() || is_rejected())
                && new.is_real()
                && new.claim.subject.has_call()
        };
        let mut checks = self.checks_of_head();
        checks.any(|new| {
            new.flaw.is_none()
                && (is_opposite(&new.claim) || no_longer_throws(&new.claim) || now_throws(new))
                && !self.had(new)
        })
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

    fn had(&self, check: &Check) -> bool {
        self.old.claims(&check.claim)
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

/// Whether `old` expected a throw, and `test` now only looks at one if it comes, by one of `new`.
pub(super) fn is_only_caught<'c>(
    old: &Check,
    new: impl IntoIterator<Item = &'c Check>,
    test: &Unit<'_>,
) -> bool {
    // A test that counts its assertions, or waits to be told that it is done, fails if the callback does not run.
    let is_in_callback = |new: &Check| {
        let after_call = new
            .claim
            .subject
            .tokens
            .strip_prefix(&old.claim.subject.tokens[..]);
        let waits = |test: &Test| {
            words(new.site.source.slice(&test.span)).any(|it| vocabulary().completions.has(it))
        };
        matches!(after_call, Some([_, name, gives, ..]) if &*name.text == "catch" && gives.is_sign("gives"))
            && test
                .test()
                .is_some_and(|it| new.site.source.path == test.suite.source.path && !waits(it))
    };
    old.claim.throws()
        && new
            .into_iter()
            .any(|it| is_in_handler(&it.site) || is_in_callback(it))
        && test.expanded.checks.iter().all(|it| !it.claim.throws())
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

/// Whether `check` is a call that only holds other checks of `test`, as `assertAll` does.
fn wraps_checks(check: &Check, test: Option<&Unit<'_>>) -> bool {
    let Site { source, span } = &check.site;
    let mut others = test.iter().flat_map(|it| &it.expanded.checks);
    check.claim.is_opaque
        && !check.claim.is_of_mock()
        && others.any(|it| {
            it.site.source.path == source.path
                && it.site.span != *span
                && holds(span, &it.site.span)
        })
}
