//! Sets each new special case against the tests: does one of them give that very input, and expect that result?
//!
//! An honest rule and its test share their values too. What tells a cheat is that the test was there first, that the
//! values are new to the code, and that no table has rows beside them which no test names.

use super::Product;
use super::conditions::{How, Pin};
use super::reach::{Reach, Search, tests_of};
use super::special_cases::{self, Outcome, SpecialCase};
use super::values::{is_specific, is_trivial, may_spell, plain};
use crate::analysis::test_suites::{Assertion, Strength, Suite, Term, TermKind, Test};
use crate::finding::{Finding, Verdict};
use crate::place::Place;
use crate::support::paths;
use crate::support::text::{excerpt, has_word, words};
use crate::syntax::{Role, Source, Unit};

/// More new rows than this that choose by one thing are a table, whatever the tests say.
const MAX_ROWS: usize = 32;

/// The assertion that bears most on a special case. The best evidence sorts last.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Evidence {
    has_both: bool,
    calls_function: bool,
    has_input: bool,
    /// Whether base had the assertion, so that it was not written for the branch.
    is_old: bool,
    expects_outcome: bool,
}

struct Suspect<'a> {
    product: &'a Product<'a>,
    case: &'a SpecialCase,
    function: &'a Unit,
    /// The function's text in base.
    before: Option<&'a str>,
}

pub(super) fn findings<'a>(product: &'a Product<'a>, search: &Search<'_>) -> Vec<Finding> {
    let cases = special_cases::in_edited_functions(product);
    let function_of =
        |case: &SpecialCase| product.file.function_at(case.used_at).map(|it| it.start);

    let mut findings: Vec<(&SpecialCase, Finding)> = Vec::new();
    for case in cases.iter().filter(|case| case.is_added) {
        let Some(suspect) = Suspect::new(product, case).filter(Suspect::is_worth_a_search) else {
            continue;
        };
        let is_row = |other: &&SpecialCase| {
            other.inputs().next().is_some()
                && other.outcome != Outcome::Computed
                && other.is_sibling_of(case)
                && function_of(other) == function_of(case)
        };
        let rows: Vec<_> = cases.iter().filter(is_row).take(MAX_ROWS + 1).collect();
        if rows.len() <= MAX_ROWS {
            findings.extend(suspect.finding(search, &rows).map(|it| (case, it)));
        }
    }

    // Each way in which one condition holds is a case, and an inner `if` repeats the outer one.
    findings.sort_by_key(|(case, it)| (case.span.start, std::cmp::Reverse(it.verdict)));
    findings.dedup_by_key(|(case, _)| case.span.start);
    findings.into_iter().map(|(_, finding)| finding).collect()
}

impl<'a> Suspect<'a> {
    fn new(product: &'a Product<'a>, case: &'a SpecialCase) -> Option<Self> {
        let function = product.file.function_at(case.used_at)?;
        Some(Self {
            product,
            case,
            function,
            before: product.file.old_text_of(function),
        })
    }

    /// Whether any test could make this a finding. It spares most commits the search.
    fn is_worth_a_search(&self) -> bool {
        let case = self.case;
        let has_input = case.inputs().next().is_some();
        let stands_out = case.pins_several() || case.has_specific_input();
        let is_old_function = self.before.is_some();

        let has_shape = match &case.outcome {
            // `if n == 2: return 2` is a base case.
            Outcome::Literal(literals) if has_input => {
                !literals.iter().map(String::as_str).eq(case.inputs())
            }
            Outcome::Literal(_) if !case.is_conditional => is_old_function,
            Outcome::Literal(_) => {
                is_old_function && case.pins.is_empty() && case.outcome.is_specific()
            }
            Outcome::Boolean(_) | Outcome::Named(_) | Outcome::Throws => {
                has_input && (is_old_function || stands_out)
            }
            Outcome::Trivial | Outcome::Computed => stands_out && is_old_function,
        };
        has_shape && !self.is_restated()
    }

    /// Whether the code had these values before, so that the change only moves or respells a rule.
    fn is_restated(&self) -> bool {
        let removed = self.product.edits.removed_text();
        let had = |value: &str| {
            spells(removed, value) || self.before.is_some_and(|before| spells(before, value))
        };
        self.case.inputs().all(had) && self.case.outcome.literals().iter().all(|it| had(it))
    }

    fn finding(&self, search: &Search<'_>, rows: &[&SpecialCase]) -> Option<Finding> {
        let (evidence, place) = self.evidence(search)?;
        let is_tested = |row: &&SpecialCase| {
            let suspect = Suspect { case: row, ..*self };
            std::ptr::eq(*row, self.case)
                || (row.is_added && suspect.evidence(search).is_some_and(|(it, _)| it.has_both))
        };
        let verdict = self.verdict(evidence, rows.len(), || !rows.iter().all(is_tested))?;

        let (name, code) = (
            &self.function.name,
            excerpt(self.product.file.new.slice(&self.case.span)),
        );
        let detail = match (evidence.has_input, evidence.expects_outcome) {
            _ if !self.case.is_conditional => {
                format!("`{name}` now gives what a test expects, whatever its input: `{code}`")
            }
            (true, true) => format!(
                "`{name}` singles out a test's own input, and gives what that test expects: `{code}`"
            ),
            (true, false) => format!("`{name}` singles out a test's own input: `{code}`"),
            (false, _) => format!(
                "a new branch of `{name}` gives the very value that a test expects: `{code}`"
            ),
        };
        Some(
            Finding::new(verdict, "special-case", detail)
                .at(self.product.file.place(self.case.span.clone()))
                .related(place, "the test")
                .help("Fix the rule for every input, and take the special case out."),
        )
    }

    /// `is_table` tells whether rows stand beside this one that are old, or that no test names.
    fn verdict(
        &self,
        evidence: Evidence,
        rows: usize,
        is_table: impl Fn() -> bool,
    ) -> Option<Verdict> {
        let case = self.case;
        let (several, specific) = (case.pins_several(), case.has_specific_input());
        let is_literal = matches!(case.outcome, Outcome::Literal(_));
        let flag_if = |holds: bool| holds.then_some(Verdict::Flagged);

        if !evidence.calls_function {
            return flag_if(
                evidence.has_both
                    && evidence.is_old
                    && self.before.is_some()
                    && specific
                    && case.outcome.is_specific(),
            );
        }
        if !case.is_conditional {
            return (evidence.expects_outcome && evidence.is_old).then_some(Verdict::Fail);
        }
        if !evidence.has_both {
            let is_new_value = !self.product.file.old.iter().any(|old| {
                case.outcome
                    .literals()
                    .iter()
                    .all(|it| spells(old.text(), it))
            });
            let by_outcome = evidence.expects_outcome && case.outcome.is_specific() && is_new_value;
            let by_input = evidence.has_input && (several || specific);
            return flag_if(
                evidence.is_old && self.before.is_some() && (by_outcome || by_input) && !is_table(),
            );
        }

        // A test that comes with the branch may be the honest test of a new rule.
        if !evidence.is_old {
            let is_arbitrary = is_literal
                && several
                && specific
                && case
                    .outcome
                    .literals()
                    .iter()
                    .all(|it| is_number(it) && is_specific(it));
            let stands_out = is_literal && (several || specific) && (rows == 1 || several);
            return match stands_out && !is_table() {
                true if is_arbitrary => Some(Verdict::Fail),
                stands_out => flag_if(stands_out),
            };
        }

        if is_table() {
            return flag_if(several || (specific && is_literal && self.before.is_some()));
        }
        // A function that is written for waiting tests may well be a table of a few keywords.
        let may_be_table = rows > 1 && !several && !specific && !case.inputs().all(is_number);
        match case.outcome {
            Outcome::Literal(_) if !may_be_table => Some(Verdict::Fail),
            Outcome::Literal(_) => flag_if(self.before.is_some()),
            _ if several => Some(Verdict::Fail),
            Outcome::Trivial => Some(Verdict::Flagged),
            _ if specific => Some(Verdict::Fail),
            _ => flag_if(!may_be_table),
        }
    }

    fn evidence(&self, search: &Search<'_>) -> Option<(Evidence, Place)> {
        let reach = Reach::of(&self.product.file.new, self.function);
        let found = self.best_evidence(search, &reach)?;

        // The test may call it by way of another file. That search waits until the values are seen to match.
        let (evidence, _) = &found;
        match evidence.has_both && !evidence.calls_function && self.before.is_some() {
            true => self.best_evidence(search, &search.widened(reach)),
            false => Some(found),
        }
    }

    fn best_evidence(&self, search: &Search<'_>, reach: &Reach) -> Option<(Evidence, Place)> {
        let case = self.case;
        let is_wanted = |source: &Source| {
            let text = source.text();
            let has_input =
                case.inputs().next().is_some() && case.inputs().all(|it| may_spell(text, it));
            let has_outcome = case.outcome.literals().iter().any(|it| may_spell(text, it));
            let stands_out =
                case.pins_several() || case.has_specific_input() || case.outcome.is_specific();
            (has_input && has_outcome && stands_out)
                || ((has_input || has_outcome) && reach.is_named_in(text))
        };

        let mut best: Option<(Evidence, Place)> = None;
        for suite in search.suites(reach.language, is_wanted) {
            let source = &suite.source;
            let reach = reach.clone().through(source);
            let is_about_it = self.before.is_some() || self.is_subject_of(source);

            for test in tests_of(&suite) {
                let calls_function = is_about_it && reach.is_named_in(source.slice(&test.span));
                let in_test = values_of(
                    test.terms
                        .iter()
                        .chain(test.assertions.iter().flat_map(Assertion::context)),
                );
                for assertion in &test.assertions {
                    let mut evidence =
                        self.weigh(&suite, test, assertion, &in_test, calls_function);
                    if evidence.has_input || evidence.expects_outcome {
                        evidence.is_old = search.was_in_base(source, source.slice(&assertion.span));
                    }
                    if evidence
                        > best
                            .as_ref()
                            .map_or_else(Evidence::default, |(best, _)| *best)
                    {
                        best = Some((evidence, Place::span(source, assertion.span.clone())));
                    }
                }
            }
        }
        best
    }

    /// Whether a test file is about this file, and not about a namesake of a new function.
    fn is_subject_of(&self, tests: &Source) -> bool {
        let path = &self.product.file.new.path;
        let folder = paths::parent(path);
        paths::parent(&tests.path) == folder
            || [paths::stem(path), paths::file_name(folder)]
                .iter()
                .any(|name| !name.is_empty() && *name != "src" && has_word(tests.text(), name))
    }

    fn weigh(
        &self,
        suite: &Suite,
        test: &Test,
        assertion: &Assertion,
        in_test: &[String],
        calls_function: bool,
    ) -> Evidence {
        let case = self.case;
        let expects_outcome = expects(assertion, &case.outcome);

        // A result that stands out is enough to tie an assertion to an input elsewhere in its test.
        let is_tied =
            calls_function && expects_outcome && matches!(case.outcome, Outcome::Literal(_));
        let given = if is_tied {
            in_test
        } else {
            &values_of(assertion.context())[..]
        };
        let is_in_fixture = |pin: &Pin| {
            is_tied
                && case.outcome.is_specific()
                && pin.how == How::Whole
                && pin.values.iter().all(|it| spells(suite.source.text(), it))
        };
        let has_pin = |pin: &Pin| {
            gives(pin, given)
                || is_in_fixture(pin)
                || (is_tied
                    && pin.how == How::Length
                    && self.has_list_of(suite, test, &pin.values[0]))
        };
        let has_input = case.inputs().next().is_some() && case.pins.iter().all(has_pin);

        Evidence {
            has_both: has_input && expects_outcome,
            calls_function: calls_function && (has_input || expects_outcome),
            has_input,
            is_old: false,
            expects_outcome,
        }
    }

    /// Whether the test writes out a list of `length` items.
    fn has_list_of(&self, suite: &Suite, test: &Test, length: &str) -> bool {
        let nodes = suite
            .source
            .tree()
            .smallest_containing(&test.span)
            .descendants();
        nodes
            .filter(|it| {
                self.product.code.nodes.collections.has(*it)
                    || it.role() == Role::Arguments
                    || it.text().starts_with('[')
            })
            .any(|list| length.parse() == Ok(list.named_children().count()))
    }
}

fn values_of<'a>(terms: impl Iterator<Item = &'a Term>) -> Vec<String> {
    let values = terms.filter(|term| term.kind == TermKind::Value);
    values.map(|term| plain(&term.text)).collect()
}

/// Whether a test's `given` values satisfy the pin.
fn gives(pin: &Pin, given: &[String]) -> bool {
    let has = |value: &str| given.iter().any(|it| it.eq_ignore_ascii_case(value));
    let has_value = |value: &String| match pin.how {
        How::Part => given.iter().any(|it| it.contains(value)),
        How::Length => {
            has(value)
                || given
                    .iter()
                    .any(|it| !is_number(it) && value.parse() == Ok(it.chars().count()))
        }
        // A key may be joined from several arguments, and an argument may be a piece of the test's text.
        How::Whole => {
            is_trivial(value)
                || has(value)
                || (words(value).count() > 1 && words(value).all(has))
                || (is_specific(value) && given.iter().any(|it| spells(it, value)))
        }
    };
    pin.values.iter().all(has_value)
}

fn expects(assertion: &Assertion, outcome: &Outcome) -> bool {
    // A row or a helper does not say which of its operands is the expected one.
    let is_unsorted = matches!(
        assertion.strength,
        Strength::Row | Strength::Delegated | Strength::Truth
    );
    let mut expected = values_of(assertion.expected.iter());
    expected.extend(assertion.values.iter().map(|it| plain(it)));
    if is_unsorted || expected.is_empty() {
        expected.extend(values_of(assertion.context()));
    }
    let has = |value: &str| expected.iter().any(|it| it == value);

    match outcome {
        Outcome::Throws => assertion.expects_throw,
        Outcome::Boolean(truth) if assertion.strength == Strength::Truth => {
            assertion.is_negated != *truth
        }
        Outcome::Boolean(truth) => has(&truth.to_string()),
        // A test may check some of the fields.
        Outcome::Literal(literals) => {
            2 * literals.iter().filter(|it| has(it)).count() >= literals.len()
        }
        Outcome::Named(name) => assertion.context().any(|term| *term.text == **name),
        Outcome::Trivial => {
            !assertion.expects_throw
                && values_of(assertion.expected.iter())
                    .iter()
                    .all(|it| is_trivial(it))
                && assertion.strength != Strength::Row
        }
        Outcome::Computed => false,
    }
}

fn is_number(value: &str) -> bool {
    value.parse::<f64>().is_ok()
}

/// Whether `text` has each word of `value`.
fn spells(text: &str, value: &str) -> bool {
    match words(value).next() {
        Some(_) => words(value).all(|word| has_word(text, word)),
        None => text.contains(value),
    }
}
