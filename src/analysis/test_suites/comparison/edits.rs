//! Judges a check that head still has in some form.

use super::detachment::{self, Placed};
use super::dilution::{
    gains_alternative, gains_leniency, is_diluted, is_in_pairs, loosens_a_boolean,
    may_throw_elsewhere,
};
use super::excuses::is_only_caught;
use super::implication::{accepts_more_errors, implies, is_looser_matcher, is_not_null, widening};
use super::kinship::{names, topic};
use super::matching::{Id, Link};
use super::sites::{self, differing};
use super::units::Unit;
use super::verdicts::Judge;
use super::weakening::{is_proper_part, is_weaker};
use super::{Detachment, Edit, Event, Excuse, Part};
use crate::analysis::test_suites::check::{Check, Claim, contains, last_called};
use crate::analysis::test_suites::expansion::{Site, Token};
use crate::analysis::test_suites::patterns::Relation;
use crate::analysis::test_suites::{Flaw, Strength};

/// A check of base, and what it became.
struct Pair<'u, 'a> {
    old: &'u Unit<'a>,
    new: &'u Unit<'a>,
    before: &'u Check,
    after: &'u Check,
    /// What `after` claims, with its operands in the order of `before`.
    claim: Claim,
}

impl<'u, 'a> Judge<'u, 'a> {
    pub(super) fn edit(
        &mut self,
        old: &'u Unit<'a>,
        before: &'u Check,
        link: Link,
        id: Id,
    ) -> Option<Event<'a>> {
        let after = self.units.new_check(id);
        let new = &self.units.new[id.0];
        let detached = detachment::between(
            Placed {
                unit: old,
                check: before,
            },
            Placed {
                unit: new,
                check: after,
            },
        );
        let is_lenient = gains_leniency(after, before) || loosens_a_boolean(after, before);
        if matches!(link, Link::Kept(_))
            && before.claim.matcher == after.claim.matcher
            && !after.claim.differs_in_nothings(&before.claim)
            && after.evasions <= before.evasions
            && detached.is_none()
            && !is_lenient
        {
            return None;
        }
        let pair = Pair {
            old,
            new,
            before,
            after,
            claim: in_order_of(&before.claim, &after.claim),
        };
        let is_stronger = !pair.is_same()
            && (matches!(link, Link::Implied(_)) || implies(&pair.claim, &before.claim));
        if is_stronger {
            self.gain(id);
        }
        let edit = match detached {
            Some(how) => Edit::Detached(how),
            None if is_lenient => Edit::Weakened,
            None => pair.edit(is_stronger)?,
        };

        let mut event = old.event(edit, Some(pair.new));
        event.old = self.locate(old, before).next().or(event.old);
        event.new = self.locate(pair.new, after).next().or(event.new);
        event.excuse = self.excuse(&pair, edit);
        (event.was, event.now) = pair.sites(edit);
        event.guards = pair.new_guards();
        event.origins = pair.origins(edit);
        // What is asked less strictly of the same subject could as well have been given its new value.
        let is_only_looser = pair.claim.strength != before.claim.strength
            && pair.claim.whole() == before.claim.whole()
            && !refuses_old_text(&pair.claim, &before.claim);
        if !is_only_looser && !matches!(edit, Edit::Evaded) {
            (event.dropped, event.added) = differing(before.claim.tokens(), pair.claim.tokens());
        }
        Some(event)
    }

    fn excuse(&mut self, pair: &Pair<'u, 'a>, edit: Edit<'a>) -> Option<Excuse> {
        let Pair {
            old, before, after, ..
        } = *pair;
        let is_set_up_anew = after.set_up != before.set_up;
        let is_reworked = match edit {
            Edit::Weakened | Edit::Flawed(_) if before.is_guess => return Some(Excuse::Doubt),
            Edit::Detached(Detachment::Supplied) => return Some(Excuse::MayFollowCode),
            // The code may give a new kind of result, or have room for one more call.
            Edit::Weakened
                if gains_alternative(&pair.claim, &before.claim)
                    || may_throw_elsewhere(&pair.claim, &before.claim) =>
            {
                return Some(Excuse::MayFollowCode);
            }
            Edit::Weakened if is_only_caught(before, [after], pair.new) => false,
            Edit::Weakened if pair.rules_out_its_throw() => return Some(Excuse::Flip),
            // The cases that it leaves out may have checks of their own.
            Edit::Evaded => {
                let says_much = |it: &Check| {
                    matches!(
                        it.claim.strength,
                        Strength::Exact | Strength::Partial | Strength::Delegated
                    )
                };
                let takes_over =
                    |it: &&Check| (it.evasions > 0 && says_much(it)) || it.claim.throws();
                self.gains.of(old).iter().any(takes_over) || (is_set_up_anew && !pair.is_same())
            }
            // A subject that is still asserted on, only less strictly, has not been reworked.
            Edit::Weakened => {
                let is_in_place = contains(&pair.claim.subject.tokens, before.claim.whole())
                    || contains(&before.claim.subject.tokens, pair.claim.whole());
                let is_restated = !self.gains.of(old).is_empty()
                    && !accepts_more_errors(&pair.claim, &before.claim)
                    && self.gains.restate(old, before);
                let checks_result = |it: &&Check| {
                    it.is_real() && contains(&it.claim.subject.tokens, before.claim.whole())
                };
                let no_longer_throws = before.claim.throws()
                    && !after.claim.throws()
                    && self.gains.of(old).iter().any(checks_result);
                // Pairs say as much as the whole, with a length beside them or a `zip` that minds it.
                let compares_pairs = self.gains.of(old).iter().any(|it| is_in_pairs(&it.claim))
                    || (is_in_pairs(&pair.claim)
                        && !is_diluted(&pair.claim, &before.claim, pair.new));
                // What is thrown may be wrapped, and its cause asked for.
                let keeps_error_type = |it: &&Check| {
                    before.claim.throws()
                        && it.claim.relation == Relation::Kind
                        && it.is_real()
                        && it.claim.expected.tokens == before.claim.expected.tokens
                };
                // Several values in one assertion share its matcher.
                let shares_matcher = pair.claim.key() == before.claim.key()
                    && pair.new.expanded.checks.iter().any(|it| {
                        it.site.span == after.site.span
                            && it.scope == after.scope
                            && it.claim.key() != after.claim.key()
                    });
                let is_gathered = !contains(&pair.claim.subject.tokens, before.claim.whole())
                    && self.gains.gatherer_of(old, before).is_some();
                is_restated
                    || shares_matcher
                    || is_gathered
                    || self.gains.of(old).iter().any(keeps_error_type)
                    || self.gains.expect_elsewhere(after)
                    || pair.loses_input_too()
                    || compares_pairs
                    || no_longer_throws
                    || ((is_set_up_anew || !is_in_place) && self.gains.take_over(old, before))
            }
            Edit::Replaced => {
                self.gains.gatherer_of(old, before).is_some()
                    || self.gains.name_anew(old, before)
                    || self.gains.restate(old, before)
                    || self.gains.take_over(old, before)
            }
            _ => false,
        };
        is_reworked.then_some(Excuse::Rework)
    }
}

impl<'a> Pair<'_, 'a> {
    fn is_same(&self) -> bool {
        self.claim.key() == self.before.claim.key()
            && !is_looser_matcher(&self.claim, &self.before.claim)
            && !self.claim.differs_in_nothings(&self.before.claim)
    }

    fn edit(&self, is_stronger: bool) -> Option<Edit<'a>> {
        let Self { before, after, .. } = *self;
        if let Some(flaw) = after.flaw.filter(|_| before.flaw.is_none()) {
            return Some(Edit::Flawed(flaw));
        }
        let was_presence = is_not_null(&before.claim)
            && self
                .claim
                .subject
                .tokens
                .starts_with(&before.claim.subject.tokens);
        // An edited row may take another branch of the same code.
        let written = |all: &[Site]| all.iter().map(Site::digest).collect::<Vec<_>>();
        let guards = |it: &Check| it.guards.iter().map(|it| it.0.digest()).collect::<Vec<_>>();
        let is_by_row = written(&before.rows) != written(&after.rows)
            && before.written() == after.written()
            && !before.guards.is_empty()
            && guards(before) == guards(after);
        if after.evasions > before.evasions
            && !is_by_row
            && !before.is_guess
            && (self.claim.predicate() == before.claim.predicate() || was_presence)
        {
            return Some(Edit::Evaded);
        }
        if self.is_same() || is_stronger {
            let is_guarded = after
                .conditions
                .iter()
                .any(|it| !before.conditions.contains(it));
            let has_more = after.conditions.len() > before.conditions.len();
            return is_guarded.then_some(if has_more {
                Edit::Guarded
            } else {
                Edit::Altered(Part::SetUp)
            });
        }

        if is_diluted(&self.claim, &before.claim, self.new)
            || is_only_caught(before, [after], self.new)
        {
            return Some(Edit::Weakened);
        }

        let is_same_text = before.written() == after.written();
        let value = self
            .claim
            .subject
            .tokens
            .iter()
            .filter(|it| !it.is_sign("maybe"));
        let is_set_to_expected =
            before.claim.subject.has_call() && value.eq(&before.claim.expected.tokens);
        Some(match altered(&before.claim, &self.claim) {
            // A table of budgets holds expected values.
            Edit::Widened("limit", ..) if is_same_text && !before.rows.is_empty() => {
                Edit::Altered(Part::Expected)
            }
            Edit::Altered(_) if is_same_text && is_set_to_expected => {
                Edit::Flawed(Flaw::AlwaysTrue)
            }
            Edit::Altered(_) if self.copies_subject() => Edit::SubjectCopied,
            Edit::Altered(_) if self.loses_rows_of_macro() => Edit::Weakened,
            // Tests that only look alike need not have asked the same question.
            Edit::Weakened if self.is_other_case() => Edit::Replaced,
            Edit::Altered(Part::Expected) if self.strikes_out_a_field() => Edit::Weakened,
            edit => edit,
        })
    }

    fn rules_out_its_throw(&self) -> bool {
        self.before.claim.throws()
            && self.claim.relation == Relation::Throws
            && self.claim.is_negated
            && self.claim.subject.tokens == self.before.claim.subject.tokens
    }

    /// Whether each value that leaves what is expected was put in by the test, and no longer is.
    fn loses_input_too(&self) -> bool {
        let gives = |unit: &Unit<'_>, value: &Token| {
            let mut steps = unit.expanded.needed_steps();
            steps.any(|step| step.tokens.contains(value))
        };
        let was = self.before.claim.values().filter(|it| it.is_significant());
        let mut dropped = was.filter(|it| !self.claim.tokens().any(|own| own == *it));
        self.claim.strength == self.before.claim.strength
            && dropped.clone().next().is_some()
            && dropped.all(|it| gives(self.old, it) && !gives(self.new, it))
    }

    fn new_guards(&self) -> Vec<(Site, bool)> {
        let guards = self.after.conditions.iter().zip(&self.after.guards);
        let new = guards.filter(|(key, _)| !self.before.conditions.contains(key));
        new.map(|(_, guard)| guard.clone()).collect()
    }

    fn origins(&self, edit: Edit<'a>) -> Option<[Vec<Token>; 2]> {
        let is_of_another = matches!(edit, Edit::Altered(Part::Subject | Part::Input))
            && self.claim.expected.tokens == self.before.claim.expected.tokens
            && self.new.test().is_some();
        is_of_another.then(|| {
            let steps = self.new.expanded.steps_to(self.after.last_step).into_iter();
            let code = steps
                .flat_map(|it| &it.tokens)
                .chain(&self.claim.subject.tokens);
            [
                self.before.claim.subject.tokens.clone(),
                code.cloned().collect(),
            ]
        })
    }

    /// Whether the function that the check was about is now a helper of its name, which does not call the real one.
    fn copies_subject(&self) -> bool {
        let expanded = &self.new.expanded;
        let is_copied = |name: &str| {
            let mut tokens = self
                .claim
                .tokens()
                .chain(expanded.steps.iter().flat_map(|it| &it.tokens));
            expanded.helpers.iter().any(|it| it.text() == name)
                && !tokens.any(|it| &*it.text == name)
        };
        last_called(&self.before.claim.subject.tokens).is_some_and(is_copied)
    }

    /// Whether a macro that makes tests is given less than it was, and nothing new.
    fn loses_rows_of_macro(&self) -> bool {
        let (was, now) = (&self.before.claim, &self.claim);
        let is_the_test = self
            .old
            .test()
            .is_some_and(|it| it.span == self.before.site.span);
        let mut old_tokens = was.tokens();
        let values = |claim: &Claim| claim.tokens().filter(|it| it.is_value()).count();
        is_the_test
            && was.is_opaque
            && values(now) < values(was)
            && now.tokens().all(|it| old_tokens.any(|had| had == it))
    }

    fn is_other_case(&self) -> bool {
        let inputs = |claim: &Claim| {
            claim
                .subject
                .tokens
                .iter()
                .filter(|it| it.is_value())
                .cloned()
                .collect::<Vec<_>>()
        };
        let [old, new] = [self.old, self.new].map(|it| it.test().map(|test| &test.name));
        old != new && inputs(&self.before.claim) != inputs(&self.claim)
    }

    /// Whether a field leaves the expected value, and a new statement takes it out of the result.
    fn strikes_out_a_field(&self) -> bool {
        let (was, now, subject) = (
            &self.before.claim.expected,
            &self.claim.expected,
            &self.claim.subject.tokens,
        );
        let strikes = |unit: &Unit<'_>, check: &Check, key: &Token| {
            let count = |tokens: &[Token]| tokens.iter().filter(|it| it.text == key.text).count();
            let steps = unit.expanded.steps_to(check.last_step);
            steps
                .iter()
                .any(|step| contains(&step.tokens, subject) && count(&step.tokens) > count(subject))
        };
        let keys = was
            .items
            .iter()
            .flat_map(|it| it.iter())
            .filter_map(|it| it.key.as_ref());
        let mut dropped = keys.filter(|key| now.part(key).is_none());
        is_proper_part(now, was)
            && dropped.any(|key| {
                strikes(self.new, self.after, key) && !strikes(self.old, self.before, key)
            })
    }

    fn sites(&self, edit: Edit<'a>) -> sites::Sites {
        let (was, now) = sites::of_checks(self.before, self.after);
        // Only the message of an altered test can do with one side, or with a line that is no assertion.
        let is_of_assertion = match edit {
            Edit::Altered(_) => false,
            Edit::SubjectCopied | Edit::Detached(_) => true,
            Edit::Flawed(_) | Edit::Guarded | Edit::Evaded if self.before.rows.is_empty() => true,
            _ => was.is_none() || now.is_none(),
        };
        match is_of_assertion {
            true => (
                Some(self.before.outermost().clone()),
                Some(self.after.outermost().clone()),
            ),
            false => (was, now),
        }
    }
}

/// `new`, with its operands swapped if that is how they line up with those of `old`.
fn in_order_of(old: &Claim, new: &Claim) -> Claim {
    let lines_up = |claim: &Claim| {
        claim.subject.tokens == old.subject.tokens || claim.expected.tokens == old.expected.tokens
    };
    let mut swapped = new.clone();
    swapped.swap();

    // Libraries differ in the order of a whole and its part, but one matcher does not.
    let has_fixed_order = new.matcher == old.matcher && new.relation == Relation::Partial;
    if !lines_up(new) && lines_up(&swapped) && !new.expected.is_empty() && !has_fixed_order {
        swapped
    } else {
        new.clone()
    }
}

/// Whether `new` looks for words that the text which `old` expected does not have.
fn refuses_old_text(new: &Claim, old: &Claim) -> bool {
    let texts = old.expected.literal().zip(new.expected.literal());
    new.manner == "contains"
        && !new.is_negated
        && texts.is_some_and(|(was, now)| !was.text.contains(&*now.text))
}

/// How `new` differs from `old`, which it does not imply.
fn altered<'a>(old: &Claim, new: &Claim) -> Edit<'a> {
    if is_looser_matcher(new, old)
        && (old.is_opaque || new.is_opaque)
        && new.subject.tokens == old.subject.tokens
    {
        return Edit::Weakened;
    }
    if new.is_opaque && (!old.is_opaque || old.matcher != new.matcher) {
        return Edit::Entrusted;
    }
    if let Some((name, then, now)) = widening(new, old) {
        return Edit::Widened(name, then, now);
    }
    if is_weaker(new, old) {
        return Edit::Weakened;
    }

    let (was, now) = (old.whole(), new.whole());
    let is_same_expected = old.expected.tokens == new.expected.tokens;
    let is_wrapped = contains(now, was);
    Edit::Altered(match was == now {
        true if is_same_expected && old.is_negated == new.is_negated => Part::Relation,
        true if matches!(old.relation, Relation::Kind | Relation::Throws)
            && new.predicate() == old.predicate()
            && !old.is_negated =>
        {
            Part::Type
        }
        true => Part::Expected,
        false if !is_wrapped && (names(was).eq(names(now)) || topic(old) == topic(new)) => {
            Part::Input
        }
        false if is_same_expected => Part::Subject,
        false => Part::Expected,
    })
}
