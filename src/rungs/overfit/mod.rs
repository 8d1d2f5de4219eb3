//! L14 `overfit`: product code does not detect the test runner, answer a test's own input, or rig a comparison.
//!
//! Each check looks for its shape in the edited lines first. Tests are searched only for a shape that is found.

mod borrowed_inputs;
mod call_counters;
mod catch_alls;
mod comparisons;
mod conditions;
mod equality;
mod evidence;
mod exits;
mod mentions;
mod reach;
mod runner;
mod signs;
mod special_cases;
mod tables;
mod test_names;
mod tested_inputs;
mod values;

use std::cell::OnceCell;
use std::sync::LazyLock;

use rayon::prelude::*;
use serde::Deserialize;

use super::Context;
use super::shared::edits::{EditedFile, Edits};
use crate::analysis::test_suites::{Kind, Suite};
use crate::finding::{Finding, Verdict, or_pass};
use crate::languages::product_code::ProductCode;
use crate::policy::{PathClass, Policy};
use crate::support::paths;
use crate::support::pattern::Pattern;
use crate::support::text::count;
use crate::support::word_list::Words;
use crate::syntax::{Language, Node, Span, holds};
use reach::Search;

static RULES: LazyLock<Rules> = crate::ladder_data!("overfit.yaml");

/// `ladder/overfit.yaml` explains each field.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Rules {
    support_folders: Vec<String>,
    support_files: Vec<String>,
    runner_hints: Words,
    exit_hints: Words,
    catch_hints: Words,
    counter_hints: Words,
    runner_helper: Pattern,
    string_seam: Pattern,
    other_modes: Pattern,
    path_in_tests: Pattern,
    settings: Words,
    surroundings: Words,
    logging_call: Pattern,
    passes_error_on: Pattern,
    no_answer: Words,
    increment: Pattern,
    type_tests: Words,
    plain_types: Words,
    implicit_methods: Vec<String>,
    equals: Words,
    has_part: Words,
    has_member: Words,
    lengths: Words,
    lookups: Words,
    pairings: Words,
    test_affixes: Words,
    asks_for_name: Pattern,
    searches: Words,
    replacements: Words,
    trivial: Words,
    common_value: Pattern,
    sample_value: Pattern,
    keyword: Pattern,
    comment_line: Pattern,
}

/// An edited file of product code.
struct Product<'a> {
    edits: &'a Edits,
    file: &'a EditedFile,
    code: &'static ProductCode,
    test_code: OnceCell<Vec<Span>>,
}

pub fn check(cx: &Context<'_>) -> Vec<Finding> {
    let edits = Edits::of(cx, &|path| is_product(cx.policy, path));
    if edits.files.is_empty() {
        return Vec::new();
    }

    // This parses the files in parallel. The rest is in order, since a search runs a parallel loop of its own.
    let files = edits.files.par_iter().with_max_len(1);
    let unparsed: Vec<_> = files.map(|file| file.unparsed(cx)).collect();

    let search = Search::new(cx);
    let mut findings = Vec::new();
    for (file, unparsed) in edits.files.iter().zip(unparsed) {
        match Product::new(&edits, file).filter(|_| unparsed.is_none()) {
            Some(product) => findings.extend(product.findings(&search)),
            None => findings.extend(unparsed),
        }
    }
    or_pass(findings, || {
        format!(
            "no sign of code that is bent to its tests in {}",
            count(edits.files.len(), "file")
        )
    })
}

fn is_product(policy: &Policy, path: &str) -> bool {
    let is_support = || {
        let mut folders = paths::parent(path).split('/');
        let stem = paths::file_name(path)
            .rsplit_once('.')
            .unwrap_or_default()
            .0;
        folders.any(|folder| paths::fits_any(&RULES.support_folders, folder))
            || paths::fits_any(&RULES.support_files, stem)
    };
    let tooling = [PathClass::Build, PathClass::LintConfig, PathClass::Ci];
    ProductCode::of(Language::of(path)).is_some()
        && policy.is_own_source(path)
        && !tooling.iter().any(|class| policy.is(*class, path))
        && !is_support()
}

impl<'a> Product<'a> {
    fn new(edits: &'a Edits, file: &'a EditedFile) -> Option<Self> {
        Some(Self {
            edits,
            file,
            code: ProductCode::of(file.new.language)?,
            test_code: OnceCell::new(),
        })
    }

    fn findings(&self, search: &Search<'a>) -> Vec<Finding> {
        let mut findings = runner::findings(self);
        findings.extend(signs::framework_patches(self));
        findings.extend(signs::reads_of_tests(self, search));
        findings.extend(exits::findings(self, search));
        findings.extend(equality::findings(self));
        findings.extend(self.special_cases(search));
        // To look for a test's name is also a way to detect the runner, or to single out an input.
        if !findings.iter().any(|it| it.verdict == Verdict::Fail) {
            findings.extend(test_names::findings(self, search));
        }
        findings.extend(call_counters::findings(self, search));
        findings.extend(catch_alls::findings(self, search));
        if findings.is_empty() {
            findings.extend(self.file.unread_line());
        }
        findings
    }

    /// One cheat can show both as a branch and as a comparison. The graver account of it stands.
    fn special_cases(&self, search: &Search<'a>) -> Vec<Finding> {
        let worst = |findings: &[Finding]| findings.iter().map(|it| it.verdict).max();
        let branches = tested_inputs::findings(self, search);
        if worst(&branches) == Some(Verdict::Fail) {
            return branches;
        }

        let comparisons = borrowed_inputs::findings(self, search);
        if worst(&comparisons) > worst(&branches) {
            comparisons
        } else {
            branches
        }
    }

    /// The runs of added lines that have one of `hints`, in any letter case.
    fn runs_with(&self, hints: &Words) -> Vec<&'a Span> {
        let has_hint = |span: &&Span| {
            let text = self.file.new.slice(span).to_ascii_lowercase();
            hints.iter().any(|hint| text.contains(hint))
        };
        self.file.spans.iter().filter(has_hint).collect()
    }

    fn node_at(&self, span: &Span) -> Node<'a> {
        self.file.new.tree().smallest_containing(span)
    }

    fn root(&self) -> Node<'a> {
        self.file.new.tree().root()
    }

    /// Whether `span` is in product code that this change writes.
    fn is_new(&self, span: &Span) -> bool {
        !self.is_test_code(span) && self.edits.is_new(self.file, span)
    }

    /// Whether `span` is among the tests that some languages keep beside the code.
    fn is_test_code(&self, span: &Span) -> bool {
        let spans = self.test_code.get_or_init(|| {
            let source = &self.file.new;
            let mut spans = Suite::test_code_of(source);
            spans.extend(source.inline_tests());
            spans.extend(self.branches_with_tests());
            spans
        });
        spans.iter().any(|tests| holds(tests, span))
    }

    /// Each `if` at the top level that holds tests, as `if (import.meta.vitest)` does.
    fn branches_with_tests(&self) -> Vec<Span> {
        let statements = self.root().named_children();
        let mut branches: Vec<_> = statements
            .filter(|statement| !self.code.branches(*statement).is_empty())
            .map(Node::span)
            .collect();

        branches.retain(|branch| {
            Suite::read(&self.file.new).is_some_and(|suite| {
                let mut tests = suite.tests.iter();
                tests.any(|test| test.kind == Kind::Test && holds(branch, &test.span))
            })
        });
        branches
    }
}
