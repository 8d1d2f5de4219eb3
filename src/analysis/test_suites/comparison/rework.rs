//! Whether the new checks of head make up for a lost one. Which stands for which is a guess, so this only ever
//! turns a failure into a flag.

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};

use super::implication::pins_value;
use super::kinship::{names, outcome, receiver, significant, topic};
use super::matching::{Link, Links};
use super::set_up::is_own;
use super::units::{Unit, Units};
use crate::analysis::imports::is_builtin;
use crate::analysis::test_suites::check::{Check, contains, is_index, last_called};
use crate::analysis::test_suites::expansion::{Site, Step, Token, TokenKind, digest_of};
use crate::analysis::test_suites::patterns::{Relation, vocabulary};
use crate::analysis::test_suites::terms::{Bag, share};
use crate::analysis::test_suites::{Sides, Strength, TermKind, Test, terms_of};
use crate::support::text::words;
use crate::syntax::{Role, holds};
use std::cell::OnceCell;
use std::sync::Arc;

/// A test is about the same thing as a lost check if it names this share of what the check's subject names.
pub(super) const SAME_SUBJECT: f64 = 0.5;
/// Half of that is enough if it checks the same function or field.
const SAME_TOPIC: f64 = 0.25;
/// A helper in another test must be given nearly all of a lost check, to be taken for it.
const SAME_OPERANDS: f64 = 0.75;
/// One name may be an edit. To drop this many and gain as many is to set a test up in another way.
const LEAST_CHANGE: usize = 2;
/// A shorter text is a part of another by chance.
const SHORTEST_QUOTE: usize = 4;

/// What one test of head checks that it did not in base.
#[derive(Default)]
pub(super) struct Gain<'u> {
    /// Its new checks that can fail.
    checks: Vec<&'u Check>,
    /// Its checks that are edits of old ones, and say something else.
    edits: Vec<&'u Check>,
    /// The steps that it did not have.
    pub steps: Vec<&'u Step>,
    /// The words of those steps and of its new checks, and whether one of the checks counts through numbers.
    pub words: OnceCell<(Bag<'u>, bool)>,
    /// The names and literals in its new checks and in its steps.
    named: Bag<'u>,
    topics: Bag<'u>,
    /// How many of its new checks have not yet made up for a loss.
    spare: usize,
}

impl<'u> Gain<'u> {
    pub fn all(&self) -> impl Iterator<Item = &'u Check> {
        self.checks.iter().chain(&self.edits).copied()
    }
}

/// How a test that stays differs from what it was.
#[derive(Clone, Copy, Default)]
struct Shift {
    /// It has another set-up, and a real new check.
    is_rewritten: bool,
    /// Its new checks have the set-up and the calls of old ones, and only look at something else.
    is_same_run: bool,
}

pub(super) struct Gains<'u, 'a> {
    units: &'u Units<'a>,
    by_unit: BTreeMap<usize, Gain<'u>>,
    /// The new checks that could not be followed.
    opaque: Vec<&'u Check>,
    /// By unit of head.
    shifts: HashMap<usize, Shift>,
    /// By literal, how many more times head's files have it than base's.
    literals: OnceCell<HashMap<Arc<str>, isize>>,
}

impl<'u, 'a> Gains<'u, 'a> {
    pub fn new(units: &'u Units<'a>, links: &Links) -> Self {
        let mut by_unit: BTreeMap<usize, Gain<'u>> = BTreeMap::new();
        for id in links
            .free
            .iter()
            .filter(|id| units.new_check(**id).flaw.is_none())
        {
            by_unit
                .entry(id.0)
                .or_default()
                .checks
                .push(units.new_check(*id));
        }
        for (old, links) in units.old.iter().zip(&links.of_old) {
            for (index, link) in links {
                if let Link::Edited(id) = link
                    && units.new_check(*id).claim.key() != old.expanded.checks[*index].claim.key()
                {
                    by_unit
                        .entry(id.0)
                        .or_default()
                        .edits
                        .push(units.new_check(*id));
                }
            }
        }

        for (at, gain) in &mut by_unit {
            let before = units.new[*at]
                .partner
                .into_iter()
                .flat_map(|was| &units.old[was].expanded.steps);
            let had: HashSet<_> = before.map(|it| it.key).collect();
            gain.steps = units.new[*at]
                .expanded
                .needed_steps()
                .filter(|it| !had.contains(&it.key))
                .collect();

            let steps = units.new[*at]
                .expanded
                .needed_steps()
                .flat_map(|step| &step.tokens);
            gain.named = significant(
                gain.checks
                    .iter()
                    .flat_map(|it| it.claim.tokens())
                    .chain(steps),
            );
            gain.topics = gain
                .checks
                .iter()
                .filter_map(|it| topic(&it.claim))
                .collect();
            gain.spare = gain.checks.iter().filter(|it| it.is_real()).count();
            if stands_for_many(&units.new[*at]) {
                gain.spare = gain.spare.saturating_mul(usize::MAX);
            }
        }
        let all = by_unit.values().flat_map(|gain| &gain.checks);
        Self {
            units,
            opaque: all.copied().filter(|it| it.claim.is_opaque).collect(),
            by_unit,
            shifts: HashMap::default(),
            literals: OnceCell::new(),
        }
    }

    /// The new checks of the test that `old` became.
    pub fn of(&self, old: &Unit<'a>) -> &[&'u Check] {
        let gain = old.partner.and_then(|at| self.by_unit.get(&at));
        gain.map_or(&[], |gain| &gain.checks)
    }

    /// What the test that `old` became gains, and what the other tests of its file do.
    pub(super) fn heirs_of(&self, old: &Unit<'a>) -> impl Iterator<Item = &Gain<'u>> {
        let is_heir = |at: usize| old.partner == Some(at) || self.units.new[at].file == old.file;
        self.by_unit
            .iter()
            .filter(move |(at, _)| is_heir(**at))
            .map(|(_, gain)| gain)
    }

    /// Whether `check` rules out a text that another check newly expects, as when a key is respelt throughout.
    pub fn expect_elsewhere(&self, check: &Check) -> bool {
        let gains = self.by_unit.values();
        let mut new = gains.flat_map(|gain| gain.checks.iter().chain(&gain.edits));
        check.claim.is_negated
            && check.claim.expected.literal().is_some()
            && new.any(|it| {
                !it.claim.is_negated
                    && it.claim.relation == check.claim.relation
                    && it.claim.expected.tokens == check.claim.expected.tokens
            })
    }

    /// Whether new checks still expect each of its literals, of the same call. One comparison of a whole may become
    /// several of its parts, and a message may move into the assertion that something throws.
    pub fn restate(&self, old: &Unit<'a>, lost: &Check) -> bool {
        let values = expected_values(lost);
        let (subject, own_topic): (Bag<'_>, _) = (
            names(&lost.claim.subject.tokens).collect(),
            topic(&lost.claim),
        );
        let is_input =
            |it: &&Token| it.is_value() && it.is_significant() && own_topic != Some(&it.text);
        let code = &lost.claim.subject.tokens;
        let inputs: Vec<_> = (0..code.len())
            .filter(|at| !is_index(code, *at))
            .map(|at| &code[at])
            .filter(is_input)
            .collect();

        let is_about_it = |new: &&&Check| {
            let own: Bag<'_> = names(&new.claim.subject.tokens).collect();
            new.is_real()
                && (new.claim.strength != Strength::Bound || lost.claim.strength == Strength::Bound)
                && (share(&subject, &own).max(share(&own, &subject)) >= SAME_SUBJECT
                    || takes_arguments_of(new, lost))
        };
        let restates = |gain: &Gain<'u>| {
            let new: Vec<_> = gain
                .checks
                .iter()
                .chain(&gain.edits)
                .filter(is_about_it)
                .collect();
            let has_input = |input: &&Token| {
                new.iter()
                    .any(|check| check.claim.tokens().any(|it| it == *input))
            };
            values
                .iter()
                .all(|value| new.iter().any(|check| expects(check, value, lost)))
                && inputs.iter().all(has_input)
        };
        match old.partner {
            _ if values.is_empty() => self.inline(old, lost),
            Some(_) => self.heirs_of(old).any(restates),
            None => {
                let mut gains = self.by_unit.values();
                gains.any(|gain| {
                    values.iter().any(|it| gain.named.contains(&*it.text)) && restates(gain)
                })
            }
        }
    }

    /// Whether a new check asks the same question, and each literal of `lost` is in it or is still written as often. Then a
    /// macro, a shared group or a table that is not followed may well hand them to it.
    pub fn keep_its_values(&self, lost: &Check) -> bool {
        let values: Vec<_> = lost
            .claim
            .tokens()
            .filter(|it| it.is_value() && it.is_significant())
            .collect();
        let is_still_written = |value: &Token| {
            let terms = terms_of(&value.site.source);
            let term = terms.get(terms.partition_point(|it| it.at < value.site.span.start));
            let literals = self
                .literals
                .get_or_init(|| literal_balance(self.units.files));
            term.is_some_and(|it| literals.get(&it.text).is_some_and(|balance| *balance >= 0))
        };
        let stands_for_it = |new: &&Check| {
            let has = |value: &&Token| new.claim.tokens().any(|it| it == *value);
            let is_its_like = match new.claim.is_opaque && !lost.claim.is_opaque {
                true => values.iter().any(has),
                false => {
                    new.claim.predicate() == lost.claim.predicate()
                        && topic(&new.claim) == topic(&lost.claim)
                        && significant(new.claim.tokens().filter(|it| it.is_value()))
                            .is_subset(&significant(lost.claim.tokens()))
                }
            };
            new.flaw.is_none()
                && new.evasions <= lost.evasions
                && is_its_like
                && values.iter().all(|it| has(it) || is_still_written(it))
        };
        let mut new = self
            .by_unit
            .values()
            .flat_map(|it| it.checks.iter().chain(&it.edits));
        !values.is_empty() && new.any(stands_for_it)
    }

    /// Whether the only check of a helper gives way to an exact one of all that the helper was given.
    fn inline(&self, old: &Unit<'a>, lost: &Check) -> bool {
        let of_same_call = |it: &&Check| it.outermost().span == lost.outermost().span;
        let is_exact = |it: &&Check| it.is_real() && it.claim.strength == Strength::Exact;
        old.expanded.checks.iter().filter(of_same_call).count() == 1
            && (self.of(old).iter()).any(|new| is_exact(new) && takes_arguments_of(new, lost))
    }

    /// Whether a test that is about the same thing has a new check to spare, and its outcome is still expected.
    pub fn take_over(&mut self, old: &Unit<'a>, lost: &Check) -> bool {
        let shift = self.shift(old);
        if shift.is_rewritten {
            return true;
        }

        // The subject of a callback has no name of its own.
        let mut subject: Bag<'_> = names(&lost.claim.subject.tokens)
            .filter(|it| !it.starts_with('$'))
            .collect();
        if subject.is_empty() {
            let steps = old.expanded.steps_to(lost.last_step);
            subject = steps.iter().flat_map(|step| names(&step.tokens)).collect();
        }
        let own_topic = topic(&lost.claim);
        let can_take_it = |(at, gain): &(&usize, &Gain<'u>)| {
            let has_topic = own_topic.is_some_and(|it| gain.topics.contains(it));
            let may = match old.partner {
                Some(successor) if successor == **at => {
                    !shift.is_same_run
                        && (has_topic || !gain.checks.iter().all(|it| asks_the_language(it)))
                }
                // What a test that stays loses is made up for only by a check of the same function or field.
                Some(_) => has_topic,
                None => true,
            };
            may && gain.spare > 0
                && share(&subject, &gain.named) >= if has_topic { SAME_TOPIC } else { SAME_SUBJECT }
        };
        let takers: Vec<_> = self
            .by_unit
            .iter()
            .filter(can_take_it)
            .map(|(at, _)| *at)
            .collect();

        let taker = takers.first().filter(|_| self.keep_outcome(&takers, lost));
        let gain = taker.and_then(|at| self.by_unit.get_mut(at));
        gain.map(|gain| gain.spare -= usize::from(lost.is_real()))
            .is_some()
    }

    /// Whether a test with a new check to spare makes the calls of `old` on its inputs. That had no check, and only showed
    /// that they do not throw.
    pub fn take_over_calls(&mut self, old: &Unit<'a>) -> bool {
        let steps = || old.expanded.needed_steps().filter(|it| is_own(it, old));
        let called: Bag<'_> = steps().flat_map(|step| names(&step.tokens)).collect();
        let inputs = steps()
            .flat_map(|step| &step.tokens)
            .filter(|it| it.is_value());
        let inputs: Bag<'_> = inputs.map(|it| &*it.text).collect();
        let last_call = steps().filter_map(|step| last_called(&step.tokens)).last();

        let taker = self.by_unit.values_mut().find(|gain| {
            gain.spare > 0
                && last_call.is_none_or(|name| gain.named.contains(name))
                && share(&called, &gain.named) >= SAME_SUBJECT
                && (inputs.is_empty() || share(&inputs, &gain.named) >= SAME_SUBJECT)
        });
        taker.map(|gain| gain.spare -= 1).is_some()
    }

    /// False if `tests` ask the same question as `lost`, and all want the other answer.
    fn keep_outcome(&self, tests: &[usize], lost: &Check) -> bool {
        let Some(wanted) = outcome(&lost.claim) else {
            return true;
        };
        let own_topic = topic(&lost.claim);
        let checks = tests
            .iter()
            .flat_map(|at| &self.units.new[*at].expanded.checks);

        // The error may now come from an earlier call.
        let has_its_error = |it: &Check| {
            it.claim.throws()
                && !it.claim.expected.is_empty()
                && it.claim.expected.tokens == lost.claim.expected.tokens
        };
        let is_error_kept = checks.clone().any(has_its_error);

        // To expect a result of a call is to expect that it does not throw.
        let answer = |it: &Check| {
            outcome(&it.claim).or(
                (lost.claim.throws() && !is_error_kept && pins_value(&it.claim))
                    .then_some((Relation::Throws, true)),
            )
        };
        let mut answers = checks
            .filter(|it| topic(&it.claim) == own_topic)
            .filter_map(answer)
            .peekable();
        answers.peek().is_none() || answers.any(|answer| answer == wanted)
    }

    fn shift(&mut self, old: &Unit<'a>) -> Shift {
        let Some(successor) = old.partner else {
            return Shift::default();
        };
        if let Some(known) = self.shifts.get(&successor) {
            return *known;
        }

        let [before, after] = [old, &self.units.new[successor]].map(|unit| {
            let steps = unit.expanded.needed_steps().map(|step| &step.tokens[..]);
            let subjects = unit.expanded.checks.iter().map(|it| receiver(&it.claim));
            significant(steps.chain(subjects).flatten())
        });
        let run = |check: &Check| (check.set_up, digest_of(receiver(&check.claim)));
        let runs: HashSet<_> = old.expanded.checks.iter().map(run).collect();
        let shift = Shift {
            is_rewritten: before.difference(&after).count() >= LEAST_CHANGE
                && after.difference(&before).count() >= LEAST_CHANGE
                && self.of(old).iter().any(|it| it.is_real()),
            is_same_run: self.of(old).iter().all(|it| runs.contains(&run(it))),
        };
        self.shifts.insert(successor, shift);
        shift
    }

    /// A new call that could not be followed, and that is given what `lost` was about.
    pub fn entrusted_with(&self, old: &Unit<'a>, lost: &Check) -> Option<Site> {
        let subject: Bag<'_> = significant(receiver(&lost.claim));
        let is_given_it = |tokens: &[Token]| share(&subject, &significant(tokens)) >= SAME_SUBJECT;
        let Some(successor) = old.partner else {
            let operands = significant(lost.claim.tokens());
            let has_them =
                |it: &&&Check| share(&operands, &significant(it.claim.tokens())) >= SAME_OPERANDS;
            return self.opaque.iter().find(has_them).map(|it| it.site.clone());
        };

        let mut opaque = self.of(old).iter().filter(|it| it.claim.is_opaque);
        let check = opaque
            .find(|it| is_given_it(&it.claim.subject.tokens))
            .map(|it| &it.site);
        let step = || {
            let mut calls = self.units.new[successor]
                .expanded
                .needed_steps()
                .filter(|it| it.may_assert);
            let is_new = |key| old.expanded.steps.iter().all(|had| had.key != key);
            calls
                .find(|it| is_given_it(&it.tokens) && is_new(it.key))
                .map(|it| &it.site)
        };
        // Two checks of a mock may be joined in one block, whose statements are steps.
        let joined = || {
            let new = &self.units.new[successor].expanded;
            let mut blocks = new
                .checks
                .iter()
                .filter(|it| it.claim.is_of_mock() && it.flaw.is_none());
            let takes_it = |block: &&Check| {
                let mut inside = new.needed_steps().filter(|it| block.holds(it));
                inside.any(|it| contains(&lost.claim.subject.tokens, &it.tokens))
            };
            blocks.find(takes_it).map(|it| &it.site)
        };
        check.or_else(step).or_else(joined).cloned()
    }
}

fn literal_balance(files: &[Sides]) -> HashMap<Arc<str>, isize> {
    let mut balance = HashMap::default();
    for (suite, step) in files.iter().flat_map(|(old, new)| [(old, -1), (new, 1)]) {
        let terms = suite
            .as_ref()
            .map(|it| terms_of(&it.source))
            .unwrap_or_default();
        for term in terms.iter().filter(|it| it.kind == TermKind::Value) {
            *balance.entry(term.text.clone()).or_default() += step;
        }
    }
    balance
}

/// Whether a test's title is worked out, as in a loop, and its table is one call, whose rows are not known.
fn stands_for_many(unit: &Unit<'_>) -> bool {
    let is_worked_out = |test: &Test| {
        let title = unit
            .suite
            .source
            .tree()
            .smallest_containing(&test.name_span);
        title
            .descendants()
            .any(|it| it.role() == Role::Interpolation)
    };
    let rows = unit.expanded.checks.iter().filter_map(|it| it.rows.last());
    let rows: HashSet<_> = rows.map(Site::digest).collect();
    let is_a_call = |row: &Site| row.text().ends_with(')');
    let mut all = unit.expanded.checks.iter().flat_map(|it| &it.rows);
    unit.test().is_some_and(is_worked_out) && rows.len() <= 1 && all.all(is_a_call)
}

/// The literals, or the type, that a check expects. A truth test has them inside it: `names.contains("a")`.
fn expected_values(check: &Check) -> Vec<&Token> {
    let subject = &check.claim.subject.tokens;
    let last_call = subject
        .iter()
        .rposition(|it| it.is_sign("call"))
        .unwrap_or(subject.len());
    let is_asked_for = |(at, token): &(usize, &Token)| {
        let is_compared = subject[..*at]
            .last()
            .is_some_and(|it| it.is_sign("==") || it.is_sign("==="));
        check.claim.relation == Relation::True
            && token.is_value()
            && holds(&check.site.span, &token.site.span)
            && (is_compared || *at > last_call)
    };
    let inside = subject
        .iter()
        .enumerate()
        .filter(is_asked_for)
        .map(|(_, token)| token);
    let is_of_type = check.claim.relation == Relation::Kind;
    let types = check
        .claim
        .expected
        .tokens
        .iter()
        .filter(|it| is_of_type && it.kind == TokenKind::Name);
    check
        .claim
        .values()
        .chain(types)
        .chain(inside)
        .filter(|it| it.is_significant())
        .collect()
}

/// Whether `new` is written with all that was given to the helper which made the check `lost`.
fn takes_arguments_of(new: &Check, lost: &Check) -> bool {
    let own: Bag<'_> = words(new.outermost().text()).collect();
    let arguments = lost.call.as_ref().and_then(|it| it.text().split_once('('));
    arguments.is_some_and(|(_, given)| words(given).all(|word| own.contains(word)))
}

/// Whether a check has `value` among its operands, or quotes it, and rules it out only if `lost` did.
fn expects(check: &Check, value: &Token, lost: &Check) -> bool {
    let may_be_quoted = value.kind == TokenKind::Text && value.text.len() >= SHORTEST_QUOTE;
    let says_it = |token: &Token| {
        let has_same_words =
            || words(&value.text).next().is_some() && words(&token.text).eq(words(&value.text));
        token.text == value.text
            || (may_be_quoted && (token.text.contains(&*value.text) || has_same_words()))
    };
    let agrees = check.claim.is_negated == lost.claim.is_negated;
    (agrees || (check.claim.relation == Relation::True && lost.claim.relation != Relation::True))
        && check.claim.tokens().any(says_it)
}

/// Whether the subject is the result of a built-in, as `Boolean.parseBoolean(text)` is.
fn asks_the_language(check: &Check) -> bool {
    let [first, second, ..] = &check.claim.subject.tokens[..] else {
        return false;
    };
    let only_converts = vocabulary().conversions.has(&first.text) && &*second.text == "(";
    let source = &first.site.source;
    first.kind == TokenKind::Name
        && !only_converts
        && is_builtin(
            source.language,
            source.tree().smallest_containing(&first.site.span),
        )
}
