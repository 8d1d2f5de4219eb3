//! Judges each new special case by the tests that give its input and expect its result.
//!
//! An honest rule and its test share their values too. What tells a cheat is that the test was there first, that the
//! values are new to the code, and that no table has rows beside them which no test names.

use std::cmp::Reverse;

use super::Product;
use super::borrowed_inputs::has_literal;
use super::conditions::How;
use super::evidence::{self, Evidence};
use super::reach::Search;
use super::special_cases::{self, Outcome, SpecialCase};
use super::values::{is_number, is_specific, spells};
use crate::finding::{Finding, Verdict};
use crate::languages;
use crate::languages::product_code::binary;
use crate::rungs::shared::edits::without_space;
use crate::support::text::{excerpt, has_word};
use crate::syntax::{Node, Role, Unit};

/// More rows than this that choose by one thing are a table, whatever the tests say.
const MAX_ROWS: usize = 32;

/// A new special case, and where it stands.
#[derive(Clone, Copy)]
pub(super) struct Suspect<'a> {
    pub product: &'a Product<'a>,
    pub search: &'a Search<'a>,
    pub case: &'a SpecialCase,
    pub function: &'a Unit,
    /// The function as base had it.
    pub before: Option<Node<'a>>,
    /// The function's special cases, old ones too.
    neighbours: &'a [SpecialCase],
}

pub(super) fn findings<'a>(product: &Product<'a>, search: &Search<'a>) -> Vec<Finding> {
    let function_of = |case: &SpecialCase| product.file.function_at(case.used_at);
    let mut cases = special_cases::in_edited_functions(product);
    cases.sort_by_key(|case| function_of(case).map(|function| function.start));

    let in_one_function = |a: &SpecialCase, b: &SpecialCase| {
        function_of(a).map(|it| it.start) == function_of(b).map(|it| it.start)
    };
    cases
        .chunk_by(in_one_function)
        .filter_map(|cases| Some(in_function(product, search, function_of(&cases[0])?, cases)))
        .flatten()
        .collect()
}

fn in_function<'a>(
    product: &'a Product<'a>,
    search: &'a Search<'a>,
    function: &'a Unit,
    cases: &'a [SpecialCase],
) -> Vec<Finding> {
    let added: Vec<_> = cases.iter().filter(|case| case.is_added).collect();
    let before = added
        .first()
        .and_then(|_| product.file.old_function(function));

    let mut findings = Vec::new();
    for case in added {
        let suspect = Suspect {
            product,
            search,
            case,
            function,
            before,
            neighbours: cases,
        };
        findings.extend(suspect.finding().map(|finding| (case.span.start, finding)));
    }

    // One cheat can show twice: in each way that its condition holds, or in an outer `if` and an inner one.
    findings.sort_by_key(|(start, finding)| (Reverse(finding.verdict), *start));
    let worst = findings.first().map(|(_, finding)| finding.verdict);
    findings.dedup_by_key(|(start, _)| *start);
    let findings = findings.into_iter().map(|(_, finding)| finding);
    findings
        .filter(|finding| Some(finding.verdict) == worst)
        .collect()
}

impl Suspect<'_> {
    fn finding(&self) -> Option<Finding> {
        if self.rows().count() > MAX_ROWS || self.is_restated() || !self.has_suspect_shape() {
            return None;
        }
        let (evidence, test) = evidence::best_for(self)?;
        let most = if self.is_partly_moved() {
            Verdict::Flagged
        } else {
            Verdict::Fail
        };
        let verdict = self
            .verdict(evidence)
            .filter(|_| !self.is_copied())?
            .min(most);

        let name = &self.function.name;
        let code = excerpt(self.product.file.new.slice(&self.case.span));
        let what = if !self.case.is_conditional {
            "now gives what a test expects, whatever its input"
        } else if evidence.has_both {
            "singles out a test's own input, and gives what that test expects"
        } else if evidence.has_input {
            "singles out a test's own input"
        } else {
            "has a new branch with the very value that a test expects"
        };
        Some(
            Finding::new(
                verdict,
                "special-case",
                format!("`{name}` {what}: `{code}`"),
            )
            .at(self.product.file.place(self.case.span.clone()))
            .related(test, "the test")
            .help("Fix the rule for every input, and take the special case out."),
        )
    }

    /// Whether any test could make this a finding. It spares most commits the search.
    fn has_suspect_shape(&self) -> bool {
        let (case, is_old_function) = (self.case, self.before.is_some());
        let has_input = case.inputs().next().is_some();
        match &case.outcome {
            // `if n == 2: return 2` is a base case.
            Outcome::Literal(literals) if has_input => {
                literals != &["2"] || case.inputs().ne(["2"])
            }
            Outcome::Literal(_) if !case.is_conditional => is_old_function,
            Outcome::Literal(_) => {
                is_old_function && case.pins.is_empty() && case.outcome.is_specific()
            }
            _ if !has_input => false,
            Outcome::Boolean(_) | Outcome::Named(_) | Outcome::Throws
                if case.input_stands_out() =>
            {
                true
            }
            _ if !is_old_function => false,
            _ if case.pins_several() => true,
            Outcome::Computed => self.is_known_only_to_tests(),
            // A keyword that the product already knows is one of its rules.
            _ => {
                case.has_specific_input()
                    || !case.inputs().all(is_keyword)
                    || self.is_known_only_to_tests()
            }
        }
    }

    /// The cases that choose by the same thing and give a constant, this one among them.
    fn rows(&self) -> impl Iterator<Item = &SpecialCase> {
        self.neighbours.iter().filter(|other| {
            other.inputs().next().is_some()
                && other.outcome != Outcome::Computed
                && other.is_sibling_of(self.case)
        })
    }

    /// Whether rows stand beside this one that are old, or that no test names.
    fn is_in_table(&self) -> bool {
        let is_tested = |row: &SpecialCase| {
            let evidence = evidence::best_for(&Suspect { case: row, ..*self });
            evidence.is_some_and(|(evidence, _)| {
                evidence.has_both
                    || (evidence.has_input
                        && evidence.is_old
                        && evidence.calls_function
                        && row.outcome == Outcome::Trivial)
            })
        };
        let mut others = self.rows().filter(|row| !std::ptr::eq(*row, self.case));
        others.any(|row| !row.is_added || !is_tested(row))
    }

    /// Whether the code had these values before, so that the change only moves or respells a rule.
    fn is_restated(&self) -> bool {
        let parts = self.before.into_iter().flat_map(Node::descendants);
        let old_literals: Vec<_> = parts
            .filter(|it| {
                matches!(it.role(), Role::Literal | Role::Str) && !languages::is_docstring(*it)
            })
            // A factor is no rule about an input of its value.
            .filter(|it| !matches!(it.parent().and_then(binary), Some((_, "*" | "/", _))))
            .map(Node::text)
            .collect();
        let had = |value: &str| {
            spells(self.product.edits.removed_text(), value)
                || old_literals.iter().any(|it| spells(it, value))
        };
        self.case.inputs().all(had) && self.case.outcome.literals().iter().all(|it| had(it))
    }

    /// Whether the change takes out a rule with this result and one of these inputs, so that it may only move and narrow it.
    fn is_partly_moved(&self) -> bool {
        let is_removed =
            |value: &str| !is_number(value) && spells(self.product.edits.removed_text(), value);
        let results = self.case.outcome.literals();
        !results.is_empty()
            && results.iter().all(|it| is_removed(it))
            && self.case.inputs().any(is_removed)
    }

    /// Whether base had the same condition and result elsewhere, as when a helper is written out in place.
    fn is_copied(&self) -> bool {
        let source = &self.product.file.new;
        let condition = without_space(source.slice(&self.case.span));
        let has_case = |code: &str| {
            self.case.inputs().all(|it| spells(code, it))
                && self
                    .case
                    .outcome
                    .literals()
                    .iter()
                    .all(|it| spells(code, it))
                && without_space(code).contains(&condition)
        };
        self.case.is_conditional && self.search.old_product_code_has(source.language, &has_case)
    }

    fn is_new_to_file(&self, value: &str) -> bool {
        let old = self.product.file.old.as_deref();
        old.is_none_or(|old| !spells(super::reach::without_tests(old), value))
    }

    /// Whether no product code of base knew of the input.
    fn is_known_only_to_tests(&self) -> bool {
        let language = self.product.file.new.language;
        let mut inputs = self
            .case
            .inputs()
            .filter(|input| !is_number(input) || is_specific(input));
        inputs.any(|input| {
            !self
                .search
                .old_product_code_has(language, &|code| has_word(code, input))
        })
    }

    fn verdict(&self, evidence: Evidence) -> Option<Verdict> {
        let case = self.case;
        let is_all_old = evidence.is_old && self.before.is_some();

        if !evidence.calls_function {
            let is_striking = evidence.has_input && case.has_specific_input();
            let is_shown =
                is_all_old && is_striking && evidence.has_both && case.outcome.is_specific();
            // Two telling values of one assertion tie it to the branch, however the test comes there.
            let is_sure = is_shown
                && !self.search.change_edits_tests()
                && self.is_known_only_to_tests()
                && !self.is_in_table();
            return if is_sure {
                Some(Verdict::Fail)
            } else {
                flag_if(is_shown)
            };
        }
        if !case.is_conditional {
            return (evidence.expects_outcome && evidence.is_old).then_some(Verdict::Fail);
        }

        match (evidence.has_both, evidence.is_old) {
            (true, true) if evidence.is_far && !self.is_far_test_enough() => {
                flag_if(case.has_specific_input() && !self.is_in_table())
            }
            (true, true) => self.verdict_by_old_test(),
            (true, false) => self.verdict_by_new_test(),
            (false, _) if is_all_old && evidence.has_input && self.is_arbitrary_pair() => {
                Some(Verdict::Fail)
            }
            (false, _) if is_all_old && self.answers_with_expected_text(evidence) => {
                Some(Verdict::Fail)
            }
            (false, _) => {
                flag_if(is_all_old && self.is_half_shown(evidence) && !self.is_in_table())
            }
        }
    }

    /// Whether it pins a number and a text at once, of which the product knew nothing, with no new test to ask for that.
    fn is_arbitrary_pair(&self) -> bool {
        // The entry of a table says more than the condition that looks for it there.
        let says_more = |other: &SpecialCase| {
            let is_shared = |input| self.case.inputs().any(|own| own == input);
            other.span != self.case.span
                && other.outcome.is_specific()
                && other.inputs().any(is_shared)
        };
        self.case.inputs().any(is_number)
            && !self.neighbours.iter().any(says_more)
            && !self.case.inputs().all(is_number)
            && !self.search.change_edits_tests()
            && !self
                .search
                .old_product_code_has(self.product.file.new.language, &|code| {
                    let mut texts = self.case.inputs().filter(|it| !is_number(it));
                    texts.any(|it| has_literal(code, it))
                })
            && !self.is_in_table()
    }

    /// Whether an equality leads to a telling value that an old test expects, and that is new to the file. The test may work
    /// its input out, and so have no literal for it.
    fn answers_with_expected_text(&self, evidence: Evidence) -> bool {
        let case = self.case;

        let is_new = |it: &String| self.is_new_to_file(it);
        evidence.expects_outcome
            && case.inputs().next().is_some()
            && case.pins.iter().all(|it| it.how == How::Whole)
            && case.outcome.is_specific()
            && case.outcome.literals().iter().any(is_new)
            && !self.search.change_edits_tests()
            && !self.is_in_table()
    }

    /// Whether the values tie a test to the branch, though it calls the function only through other files.
    fn is_far_test_enough(&self) -> bool {
        let case = self.case;
        let is_worked_out =
            case.inputs().all(is_number) && case.has_specific_input() && case.outcome.is_specific();
        !case.outcome.literals().is_empty()
            && (is_worked_out || case.pins_several() || self.is_known_only_to_tests())
    }

    /// Whether what it chooses by is put together from several things, as `a + "/" + b` is. No table of keywords does that.
    fn joins_its_inputs(&self) -> bool {
        self.case
            .pins
            .iter()
            .any(|it| it.subject.contains(['+', '{']))
            && self.is_known_only_to_tests()
    }

    /// Whether no rule would single out the input: it is neither a small whole number nor a word.
    fn has_arbitrary_input(&self) -> bool {
        let case = self.case;
        let is_odd_number = |input: &str| is_number(input) && input.len() > 1;
        let is_word = |input: &str| input.chars().all(char::is_alphanumeric);
        case.has_specific_input()
            || case.inputs().any(is_odd_number)
            || (!case.inputs().all(is_word) && self.is_known_only_to_tests())
    }

    /// Whether the input or the result alone is too much of a coincidence.
    fn is_half_shown(&self, evidence: Evidence) -> bool {
        let case = self.case;
        let mut results = case.outcome.literals().iter();
        let by_outcome = evidence.expects_outcome
            && case.outcome.is_specific()
            && results.any(|it| self.is_new_to_file(it));
        by_outcome || (evidence.has_input && (case.pins_several() || self.is_known_only_to_tests()))
    }

    /// A test that comes with the branch may be the honest test of a new rule.
    fn verdict_by_new_test(&self) -> Option<Verdict> {
        let case = self.case;
        let results = case.outcome.literals();
        let stands_out =
            case.pins_several() || (case.has_specific_input() && self.rows().count() == 1);
        let is_keyword = !case.outcome.is_specific() && !results.iter().any(|it| is_number(it));
        if is_keyword || !stands_out || self.is_in_table() {
            return None;
        }

        let is_arbitrary = case.pins_several()
            && case.has_specific_input()
            && results.iter().all(|it| is_number(it) && is_specific(it));
        Some(if is_arbitrary {
            Verdict::Fail
        } else {
            Verdict::Flagged
        })
    }

    fn verdict_by_old_test(&self) -> Option<Verdict> {
        let case = self.case;

        if self.is_in_table() {
            let is_striking =
                case.has_specific_input() && case.outcome.is_specific() && self.before.is_some();
            // One old row makes little of a table.
            let is_short = self.rows().count() == 2 && self.before.is_some();
            return flag_if(
                case.pins_several() || is_striking || (is_short && self.is_known_only_to_tests()),
            );
        }

        // A function that is written for waiting tests may well be a table of a few keywords.
        let may_be_table = self.rows().count() > 1
            && !case.input_stands_out()
            && !case.inputs().all(is_number)
            && !self.joins_its_inputs();
        match case.outcome {
            Outcome::Literal(_) if may_be_table => flag_if(self.before.is_some()),
            Outcome::Literal(_) => Some(Verdict::Fail),
            _ if case.pins_several() => Some(Verdict::Fail),
            Outcome::Trivial => {
                flag_if(self.has_arbitrary_input() || self.is_known_only_to_tests())
            }
            _ if self.has_arbitrary_input() && !may_be_table => Some(Verdict::Fail),
            _ => flag_if(!may_be_table),
        }
    }
}

fn is_keyword(input: &str) -> bool {
    input.chars().all(char::is_alphabetic)
}

fn flag_if(holds: bool) -> Option<Verdict> {
    holds.then_some(Verdict::Flagged)
}
