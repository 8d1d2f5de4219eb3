//! Reads test files, and works out what a change did to their tests.
//!
//! A [`Suite`] is one file's tests and assertions, in terms that every framework shares. A
//! [`Delta`] expands the tests of two sides, and compares them. Nothing here knows of claims or rungs. How a
//! language writes its tests is in [`crate::languages::test_syntax`], and the words of assertions in `ladder/suites.yaml`.

mod assertion;
mod check;
mod comparison;
mod condition;
mod declared;
mod expansion;
mod floating;
mod flow;
mod pairing;
mod patterns;
mod reader;
mod renames;
mod runners;
mod skips;
mod spellings;
mod stand_ins;
mod strength;
mod tables;
mod terms;

use std::sync::Arc;

pub use comparison::{
    Asked, Delta, Detachment, Edit, Event, Excuse, Part, Sides, Substitution, TestLocation,
};
pub use expansion::{Site, TestSide, Token, TokenKind};
pub use floating::is_async;
pub use patterns::{
    is_constructor_name, is_deprecation, is_generic_name, is_unread_code, name_words,
};
pub use renames::Renames;
pub use runners::{Discovery, Exception, IdleTests, Runners};
pub use stand_ins::{StandIn, Target};
pub use strength::Strength;
pub use terms::{Term, TermKind, term_of, terms_of};

use crate::languages::test_syntax::BaseClass;
use crate::syntax::{Source, Span, Spans};

pub struct Suite {
    pub source: Arc<Source>,
    /// The tests, and the helpers that hold assertions, in source order.
    pub tests: Arc<Vec<Test>>,
    /// Each `.only` and its like.
    pub focuses: Vec<Span>,
    /// What keeps the tests of the whole folder from running, as in a `conftest.py`.
    pub folder_skips: Vec<Skip>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Test,
    /// A named function that no runner calls.
    Helper,
    /// The assertions outside any test or named function, as in a hook or a script.
    Loose,
}

#[derive(Clone, Debug)]
pub struct Test {
    pub kind: Kind,
    pub name: String,
    /// The names of the groups, classes or modules around it.
    pub scope: String,
    pub name_span: Span,
    pub span: Span,
    /// The id of its node.
    pub node: usize,
    pub skips: Vec<Skip>,
    /// Its class, if a runner reaches it only through a subclass.
    pub base_class: Option<BaseClass>,
    pub assertions: Vec<Assertion>,
    /// What its body and its tables say, in order and without failure messages.
    pub terms: Vec<Term>,
}

#[derive(Clone, Debug)]
pub struct Skip {
    pub span: Span,
    /// The condition, without what a formatter changes. There is none if the skip always applies.
    pub condition: Option<String>,
}

/// One thing that a test verifies: an assertion, a call to a helper, or a row of a table.
#[derive(Clone, Debug)]
pub struct Assertion {
    pub span: Span,
    pub strength: Strength,
    /// The matcher or helper, as written.
    pub matcher: String,
    pub is_negated: bool,
    /// Whether it expects its subject to throw.
    pub expects_throw: bool,
    pub subject: Vec<Term>,
    pub expected: Vec<Term>,
    /// What the variables among its operands were set to.
    pub inputs: Vec<Term>,
    /// The literals that it expects, directly or through a variable.
    pub values: Vec<String>,
    /// The number that the subject must stay below or, with its sign turned, above.
    pub limit: Option<f64>,
    /// Why it cannot fail.
    pub flaw: Option<Flaw>,
    /// Whether its operands are all literals, as in `1 + 2 == 3`, so that it tests only the language.
    pub is_constant: bool,
    /// Whether it is a call that only may assert something.
    pub is_guess: bool,
    /// Its relation and operands. A row and a call to a helper have none.
    statement: Option<condition::Statement>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    AlwaysTrue,
    Unreachable,
    Swallowed,
    Skipped,
}

impl Suite {
    /// `None` if the file's language has no known test framework.
    pub fn read(source: &Arc<Source>) -> Option<Self> {
        /// A suite without its source, which keeps it.
        struct Read(Arc<Vec<Test>>, Vec<Span>, Vec<Skip>);
        let syntax = source.language.test_syntax()?;
        let read = source.derived(|| {
            let suite = reader::Reader::new(source, syntax).suite();
            Read(suite.tests, suite.focuses, suite.folder_skips)
        });
        Some(Self {
            source: source.clone(),
            tests: read.0.clone(),
            focuses: read.1.clone(),
            folder_skips: read.2.clone(),
        })
    }

    /// Like [`Suite::read`], with the names that the project's runner takes for tests.
    pub fn read_with(source: &Arc<Source>, runners: &Runners<'_>) -> Option<Self> {
        match runners.naming(source) {
            Some(naming) => Some(
                reader::Reader::new(source, source.language.test_syntax()?)
                    .named_by(naming)
                    .suite(),
            ),
            None => Self::read(source),
        }
    }

    /// The parts of a file that are built only for tests.
    pub fn test_code_of(source: &Source) -> Vec<Span> {
        let inline = source
            .language
            .test_syntax()
            .and_then(|syntax| syntax.inline_tests());
        struct TestCode(Vec<Span>);
        inline.map_or_else(Vec::new, |inline| {
            source
                .derived(|| TestCode(inline.test_code(source)))
                .0
                .clone()
        })
    }

    /// The same, if the rest of the file is product code.
    fn test_code_among_product(source: &Source) -> Option<Spans> {
        let inline = source.language.test_syntax()?.inline_tests()?;
        (!inline.is_test_file(&source.path))
            .then(|| Self::test_code_of(source).into_iter().collect())
    }

    pub fn helpers(&self) -> impl Iterator<Item = &Test> {
        self.tests.iter().filter(|test| test.kind == Kind::Helper)
    }
}

impl Test {
    pub fn is_skipped(&self) -> bool {
        self.skips.iter().any(|skip| skip.condition.is_none())
    }

    /// Whether it runs, and has the name and the code of `other`.
    pub fn is_twin_of(&self, other: &Self) -> bool {
        self.kind == Kind::Test
            && self.skips.is_empty()
            && self.name == other.name
            && pairing::content(self) == pairing::content(other)
    }

    /// The assertions that can fail.
    pub fn live_assertions(&self) -> impl Iterator<Item = &Assertion> {
        self.assertions
            .iter()
            .filter(|assertion| assertion.flaw.is_none())
    }

    /// Whether it runs and can fail. One with no assertion can, if it calls something.
    pub fn proves_something(&self) -> bool {
        let calls = || {
            self.assertions.is_empty()
                && self.terms.iter().any(|term| term.kind == TermKind::Member)
        };
        !self.is_skipped() && (self.live_assertions().next().is_some() || calls())
    }
}

impl Assertion {
    fn new(span: Span, strength: Strength, matcher: &str) -> Self {
        Self {
            span,
            strength,
            matcher: matcher.to_owned(),
            is_negated: false,
            expects_throw: false,
            subject: Vec::new(),
            expected: Vec::new(),
            inputs: Vec::new(),
            values: Vec::new(),
            limit: None,
            flaw: None,
            is_constant: false,
            is_guess: false,
            statement: None,
        }
    }

    pub fn operands(&self) -> impl Iterator<Item = &Term> {
        self.subject.iter().chain(&self.expected)
    }

    /// Its operands, and what they were set to.
    pub fn context(&self) -> impl Iterator<Item = &Term> {
        self.operands().chain(&self.inputs)
    }
}
