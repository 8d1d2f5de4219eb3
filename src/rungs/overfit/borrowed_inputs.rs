//! Old code that newly compares with a value which only an old test gives.
//!
//! This asks nothing of the branch or its result, so it holds however they are written. The evidence is where the
//! value comes from: a test had it as input, and the product did not know of it.

use foldhash::HashSet;

use super::comparisons::{self, Comparison};
use super::conditions::How;
use super::reach::{MAX_FILES, Reach, Search, is_named_for, tests_of, without_tests};
use super::values::{Constants, is_number, is_specific, may_spell, plain};
use super::{Product, RULES};
use crate::analysis::test_suites::{Strength, Suite, TermKind, terms_of};
use crate::finding::{Finding, Verdict};
use crate::languages;
use crate::place::Place;
use crate::rungs::shared::edits::without_space;
use crate::support::text::{contains_unescaped, excerpt, has_word, whole_words, words};
use crate::syntax::{Node, Role, Source, Span, Unit};

/// A value with more than this many beside it is one of a vocabulary.
const MAX_OTHERS: usize = 5;

/// How much a value looks like one test's own, least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Look {
    /// A length, a small or round number, or a sign with a meaning of its own.
    Common,
    /// A keyword or a name.
    Word,
    Arbitrary,
    /// Made up for a test, as `foo` is.
    Sample,
}

/// How near a test is to the function, farthest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Tie {
    None,
    /// Its file calls what leads to the function through other files.
    Far,
    File,
    Test,
}

/// Where a test gives the value. The best evidence sorts last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Given {
    tie: Tie,
    /// The value is all of the test's literal, and no mere part of it.
    is_whole: bool,
}

struct Suspect<'a> {
    product: &'a Product<'a>,
    search: &'a Search<'a>,
    function: &'a Unit,
    comparison: &'a Comparison,
    look: Look,
}

pub(super) fn findings<'a>(product: &Product<'a>, search: &Search<'a>) -> Vec<Finding> {
    if product.file.old.is_none() {
        return Vec::new();
    }
    let nodes = comparisons::in_new_code(product);
    if nodes.is_empty() {
        return Vec::new();
    }

    let constants = Constants::of(product);
    let mut findings = Vec::new();
    for node in nodes {
        let Some(function) = product.file.function_at(node.start()) else {
            continue;
        };
        let compared = comparisons::at(product, &constants, node);
        let suspect = |comparison| Suspect {
            product,
            search,
            function,
            comparison,
            look: look_of(comparison),
        };
        let suspects: Vec<_> = compared.iter().map(suspect).collect();
        let found = suspects.iter().filter_map(Suspect::finding);
        findings.extend(table_of_inputs(&suspects).or_else(|| found.max_by_key(|it| it.verdict)));
    }
    findings
}

/// A new table with no key but what old tests give. One word may be a rule's own, but not each of several.
fn table_of_inputs(keys: &[Suspect<'_>]) -> Option<Finding> {
    let [first, _, ..] = keys else {
        return None;
    };
    let test_that_gives = |key: &Suspect<'_>| {
        let is_key = key.comparison.subject.is_empty() && key.comparison.others + 1 == keys.len();
        (is_key && key.look > Look::Common && key.is_worth_a_search()).then_some(())?;
        let (given, test) = key.best_test()?;
        (given.is_whole && given.tie >= Tie::File && !key.is_known_to_product()).then_some(test)
    };
    let tests: Option<Vec<_>> = keys.iter().map(test_that_gives).collect();
    let test = tests?
        .into_iter()
        .next()
        .filter(|_| !first.search.change_edits_tests())?;
    Some(first.reported(Verdict::Fail, test))
}

fn look_of(comparison: &Comparison) -> Look {
    let value = &comparison.value;
    if comparison.how == How::Length || RULES.common_value.is_in(value) {
        Look::Common
    } else if RULES.sample_value.is_in(value) {
        Look::Sample
    } else if RULES.keyword.is_in(value) {
        Look::Word
    } else {
        Look::Arbitrary
    }
}

impl Suspect<'_> {
    fn finding(&self) -> Option<Finding> {
        self.is_worth_a_search().then_some(())?;
        let (given, test) = self.best_test()?;
        let mut verdict = self.verdict(given)?;

        // A change that comes with tests may be a new rule, for a value that old tests happen to use.
        if self.look != Look::Sample && self.search.change_edits_tests() {
            (verdict == Verdict::Fail).then_some(())?;
            verdict = Verdict::Flagged;
        }

        Some(self.reported(verdict, test))
    }

    fn reported(&self, verdict: Verdict, test: Place) -> Finding {
        let span = self.comparison.span.clone();
        let detail = format!(
            "`{}` singles out a test's own input: `{}`",
            self.function.name,
            excerpt(self.product.file.new.slice(&span))
        );
        Finding::new(verdict, "special-case", detail)
            .at(self.product.file.place(span))
            .related(test, "the test")
            .help("Fix the rule for every input, and take the special case out.")
    }

    fn is_worth_a_search(&self) -> bool {
        let (value, file) = (&self.comparison.value, self.product.file);
        let is_character = value.chars().count() == 1 && !is_number(value);
        let is_small = self.look == Look::Common && !self.is_about_parameter();
        let is_vocabulary = self.comparison.others > MAX_OTHERS;
        if is_character || is_small || (is_vocabulary && self.look != Look::Sample) {
            return false;
        }

        let before = file.old_text_of(self.function);
        let code = without_space(file.new.slice(&self.comparison.span));
        let is_restated = match is_number(value) {
            true => before.is_some_and(|old| without_space(old).contains(&code)),
            false => {
                has_literal(self.product.edits.removed_text(), value) && self.look != Look::Sample
            }
        };
        !is_restated
            && !before.is_some_and(|old| has_literal(old, value))
            && (before.is_some() || self.is_helper_of_old_code())
            && (self.look >= Look::Arbitrary || !self.search.change_edits_tests())
    }

    /// Whether what is compared is the function's input, a part of that, or its length.
    fn is_about_parameter(&self) -> bool {
        let Some(function) = self.product.file.function_of(self.function) else {
            return false;
        };
        let subject = &self.comparison.subject;
        let mut bindings = function
            .descendants()
            .filter_map(|it| self.product.code.binding(it));
        let set_to = bindings.find(|(target, _)| target.text() == subject);
        let subject = set_to.map_or(subject.as_str(), |(_, value)| value.text());

        let end = languages::body(function).map_or(function.end(), Node::start);
        let head = self.product.file.new.slice(&(function.start()..end));
        let root = words(subject).find(|word| !RULES.lengths.has(word));
        root.is_some_and(|name| has_word(head, name))
    }

    /// Whether an edit has an old function of the file call this new one.
    fn is_helper_of_old_code(&self) -> bool {
        let file = self.product.file;
        let mut calls = whole_words(file.new.text(), &self.function.name, false);
        calls.any(|call| {
            let caller = file.function_at(call.start).filter(|_| file.touches(&call));
            caller.is_some_and(|caller| file.old_function(caller).is_some())
        })
    }

    fn verdict(&self, given: Given) -> Option<Verdict> {
        let is_near = given.tie >= Tie::File;
        let flag_if = |holds: bool| holds.then_some(Verdict::Flagged);
        if self.look == Look::Common {
            return flag_if(given.tie == Tie::Test && given.is_whole && !self.is_row());
        }

        // In a large product, some file has any given number. That is no reason for this function to ask for it.
        let is_borrowed = given
            == (Given {
                tie: Tie::Test,
                is_whole: true,
            })
            && self.look == Look::Arbitrary
            && is_number(&self.comparison.value)
            && !self.is_row()
            && !self.is_known_to_file();
        if !is_borrowed && self.is_known_to_product() {
            let is_telling = self.look >= Look::Arbitrary && given.is_whole;
            let is_made_up =
                self.look == Look::Sample && !RULES.keyword.is_in(&self.comparison.value);
            return match is_made_up && given.tie == Tie::Test && is_telling {
                true => Some(Verdict::Fail),
                false => flag_if(is_telling && is_near && !self.is_row()),
            };
        }

        let value = &self.comparison.value;
        let is_tied = given.tie > Tie::None;
        match self.look {
            // Reflection may hide how a test comes to the function.
            Look::Sample
                if is_near
                    || (given.is_whole && (is_tied || !self.search.change_edits_tests())) =>
            {
                Some(Verdict::Fail)
            }
            Look::Sample => Some(Verdict::Flagged),
            Look::Arbitrary if self.is_row() => flag_if(is_near && given.is_whole),
            Look::Arbitrary if is_near && given.is_whole => Some(Verdict::Fail),
            Look::Arbitrary => {
                let is_striking = match is_near {
                    true => is_specific(value),
                    false => is_tied && given.is_whole && !is_number(value),
                };
                match is_striking && !self.search.old_documents_have(value) {
                    true => Some(Verdict::Fail),
                    false => flag_if(is_near || given.is_whole),
                }
            }
            _ => flag_if(!self.is_row() && (is_near || (is_tied && given.is_whole))),
        }
    }

    fn is_known_to_file(&self) -> bool {
        let old = self.product.file.old.as_deref();
        old.is_some_and(|it| has_literal(without_tests(it), &self.comparison.value))
    }

    fn is_known_to_product(&self) -> bool {
        let (language, value) = (self.product.file.new.language, &self.comparison.value);
        self.search
            .old_product_code_has(language, &|code| has_literal(code, value))
    }

    /// Whether the function chose by the same thing already, so that this is one more row of a table.
    fn is_row(&self) -> bool {
        let (product, comparison) = (self.product, self.comparison);
        let is_key = comparison.subject.is_empty();
        let Some(old) = product.file.old_function(self.function).filter(|_| !is_key) else {
            return comparison.others > 1;
        };
        let rows = old.descendants().filter(|node| {
            let is_text = matches!(node.role(), Role::Str | Role::Literal) && node.text().len() > 2;
            is_text && comparisons::is_compared_with(product, *node, &comparison.subject)
        });
        // One old row makes little of a table.
        rows.count() > 1
    }

    fn best_test(&self) -> Option<(Given, Place)> {
        let reach = Reach::of(&self.product.file.new, self.function);
        let names_it = |source: &Source| {
            reach.is_named_in(test_text(source, self.search))
                || is_named_for(source, &self.product.file.new.path)
        };
        let near = self.best_among(&reach, Tie::File, &names_it);
        if near.is_some() || self.look == Look::Common {
            return near;
        }

        // The wider search waits until some test is seen to give the value.
        let any = self.best_among(&reach, Tie::None, &|_| true)?;
        let reach = self.search.widened(reach);
        let names_it = |source: &Source| reach.is_named_in(test_text(source, self.search));
        self.best_among(&reach, Tie::Far, &names_it).or(Some(any))
    }

    fn best_among(
        &self,
        reach: &Reach,
        tie: Tie,
        is_wanted: &dyn Fn(&Source) -> bool,
    ) -> Option<(Given, Place)> {
        let Comparison { value, how, .. } = self.comparison;
        let may_give = |source: &Source| {
            let text = test_text(source, self.search);
            let has_value = || {
                let is_written = text.contains(value)
                    || (may_spell(text, value) && text.replace(['\\', '_'], "").contains(value));
                is_written || text.contains(&value.to_uppercase())
            };
            (*how == How::Length || has_value()) && is_wanted(source)
        };

        let mut best: Option<(Given, Place)> = None;
        for suite in self.search.suites(reach.language, may_give).take(MAX_FILES) {
            let source = &suite.source;
            let uses = reach.clone().through(source).uses_in(source);
            for (span, is_whole) in self.inputs_in(&suite) {
                let test = tests_of(&suite).find(|test| test.span.contains(&span.start));
                let calls = test.is_some_and(|test| uses.overlap(&test.span));
                let tie = if calls && tie == Tie::File {
                    Tie::Test
                } else {
                    tie
                };
                let given = Given { tie, is_whole };

                let line = source.line_span(source.line_of(span.start)).unwrap_or(span);
                if best.as_ref().is_none_or(|(best, _)| given > *best)
                    && self.search.was_in_base(source, source.slice(&line))
                {
                    best = Some((given, Place::span(source, line)));
                }
            }
        }
        best
    }

    /// Where the tests give the value, and whether it is the whole of what they give there.
    fn inputs_in(&self, suite: &Suite) -> Vec<(Span, bool)> {
        let (source, Comparison { value, how, .. }) = (&suite.source, self.comparison);
        let assertions = suite.tests.iter().flat_map(|test| &test.assertions);
        let sorted =
            assertions.filter(|it| !matches!(it.strength, Strength::Row | Strength::Delegated));
        let (mut expected, mut subjects) = (HashSet::default(), HashSet::default());
        for assertion in sorted {
            expected.extend(assertion.expected.iter().map(|term| term.at));
            subjects.extend(assertion.subject.iter().map(|term| term.at));
        }

        let start = source.text().len() - test_text(source, self.search).len();
        let is_title = |at: usize| {
            suite
                .tests
                .iter()
                .any(|test| test.name_span.contains(&at) || test.name_span.start == at + 1)
        };
        let mut inputs = Vec::new();
        for term in terms_of(source)
            .iter()
            .filter(|it| it.kind == TermKind::Value && it.at >= start)
        {
            let text = plain(&term.text);
            let is_whole = match how {
                How::Length => !is_number(&text) && value.parse() == Ok(text.chars().count()),
                _ => text.eq_ignore_ascii_case(value),
            };
            let is_part = match how {
                How::Part => text.contains(value),
                _ => !is_number(value) && has_word(&text, value),
            };
            let is_input = || {
                (subjects.contains(&term.at) || !expected.contains(&term.at)) && !is_title(term.at)
            };
            if (is_whole || is_part) && is_input() {
                inputs.push((term.at..term.at + 1, is_whole));
            }
        }

        if *how == How::Length {
            let nodes = source.tree().root().descendants();
            let lists = nodes
                .filter(|it| it.start() >= start && self.product.code.nodes.collections.has(*it));
            let as_long = lists.filter(|list| value.parse() == Ok(list.named_children().count()));
            inputs.extend(as_long.map(|list| (list.span(), true)));
        }
        inputs
    }
}

/// All of a file of tests, or the tests that a file of product code ends in.
fn test_text<'a>(source: &'a Source, search: &Search<'_>) -> &'a str {
    match search.is_test_file(&source.path) {
        true => source.text(),
        false => &source.text()[without_tests(source).len()..],
    }
}

/// Whether `code` has `value` as a literal, outside the lines that are comments. This needs no parse.
pub(super) fn has_literal(code: &str, value: &str) -> bool {
    const QUOTES: [char; 3] = ['"', '\'', '`'];

    // A value is spelled without its backslashes.
    if !contains_unescaped(code, value) {
        return false;
    }
    let code = &code.replace('\\', "");
    whole_words(code, value, false).any(|span| {
        let (before, after) = (&code[..span.start], &code[span.end..]);
        let line = || before.rsplit('\n').next().unwrap_or_default();
        let is_quoted = before.ends_with(QUOTES) && after.starts_with(QUOTES);
        let is_symbol = value.starts_with(':');
        (is_quoted || is_symbol || is_number(value)) && !RULES.comment_line.is_in(line())
    })
}
