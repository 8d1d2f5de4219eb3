//! What a language's data says of its test harness: the `harness` section of `ladder/languages/NAME.yaml`.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use aho_corasick::AhoCorasick;
use serde::Deserialize;

use super::switches::Switches;
use crate::finding::{Finding, Verdict};
use crate::languages::test_syntax::{Framework, Names};
use crate::support::pattern::Pattern;
use crate::syntax::{Language, Span};

/// What is left out is empty.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Harness {
    /// The names of files that a runner loads before the tests, wherever they are.
    pub set_up_files: Names,
    /// The names of files that an import would find before the runner's own module.
    pub runner_modules: Names,
    /// A folder of tests, and that of the product, if a file in the first hides its namesake in the second.
    pub hiding_folders: Option<(String, String)>,
    /// Where the class that is loaded first hides its namesake, the line that opens a namespace. Its group is the name.
    pub namespace: Pattern,
    /// Configs that name further set-up files.
    pub loaders: Vec<Loader>,
    /// Text without which a file outside the tests is not read.
    pub signs: Vec<String>,
    /// Of those that fit one place in the code, the first counts.
    pub rules: Vec<Rule>,
    #[serde(skip)]
    name_finder: OnceLock<NameFinder>,

    /// Calls that set a member of their first argument, which the second names, or that take its path as a string.
    pub patches: Names,
    /// Keywords whose statements the rules take for calls.
    pub keyword_calls: Names,
    /// Calls that neither run a test nor fail one.
    pub inert_calls: Names,
    /// Code that passes a failure on, other than by throwing it.
    pub reports_failure: Pattern,
    /// Code in a handler that keeps a failure for later.
    pub records_failure: Pattern,
    /// What is thrown to skip a test, and so passes no failure on.
    pub skipping: Pattern,
    /// Code that drops the failures of what it holds, other than a `try`.
    pub swallowing: Pattern,
    /// What a hook may call, and what it may set, while it only reports.
    pub harmless_calls: Names,
    pub harmless_sets: Names,

    /// A mock that surely answers in the place of the real code, unless it also has `calls_through`.
    pub fakes: Pattern,
    pub calls_through: Pattern,
    /// The first line of code that adds to an existing class. Its group is the name of that class.
    pub reopening: Pattern,
    /// Modules that make mocks, and run none of the project's code.
    pub mock_libraries: Names,
    /// Code by which a test file gets the real thing back.
    pub restores: Pattern,
    /// A chain with checks in it, which runs only when it is awaited or given a callback.
    pub lazy_chains: Pattern,
    pub switches: Switches,
    pub main: Option<Main>,
    pub async_tests: Option<AsyncTests>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Loader {
    pub configs: Names,
    /// A setting, with the paths or modules that it names.
    pub setting: Pattern,
}

/// A function that runs a package's tests, and decides the exit status.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Main {
    /// The type of its parameter, and the method of that which runs the tests and returns the status.
    pub handle: String,
    pub run: String,
    pub exits: Names,
    /// The keyword that puts a call off, and reads its arguments at once.
    pub defer: String,
    /// The sign of an assignment that declares a new variable.
    pub declares: String,
}

/// What a test that is a coroutine needs, in order to be awaited.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct AsyncTests {
    /// A mark on the test or its class, or a parent of the class.
    pub marks: Pattern,
    /// A statement that marks a whole module or class.
    pub block_marks: Pattern,
    /// Parents of a class, and first names of marks, that await nothing.
    pub never_await: Names,
    /// A setting under which no mark is needed.
    pub automatic: Loader,
    /// Set-up code that may await tests, or mark them.
    pub may_await: Loader,
}

/// A piece of code that tampers with tests. It has one of the listed names, and meets every condition that is given.
///
/// A pattern is a regex over code with no comments, one space for any white space, and `"` for `'`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Rule {
    /// What it does, as the end of a sentence about the code.
    pub does: String,
    pub shape: Shape,
    /// Otherwise it is flagged.
    pub fails: bool,
    /// It fails too if it is only ever run on conditions that always hold, and an existing test has it.
    pub fails_if_always: bool,
    /// A pattern for the function around it that makes an honest reading likely, so that it is only flagged.
    pub flag_if: Pattern,
    pub reach: Reach,

    // Its name. A path is written with dots.
    /// Of a function, method or macro.
    pub defines: Names,
    pub classes: Names,
    /// Of what is assigned, patched or deleted.
    pub sets: Names,
    pub calls: Names,
    /// Of a keyword argument or an object's entry.
    pub options: Names,
    pub marks: Names,
    pub imports: Names,

    // Where it stands.
    /// If none is given, any but `product`.
    pub files: Vec<FileRole>,
    pub file_has: Pattern,
    pub file_lacks: Pattern,
    /// Names of the functions, marks, calls and classes around it, and of those classes' parents. A call also goes by
    /// its name and its first string, as `process.on.exit`.
    pub within: Names,
    pub outside: Names,
    /// It is in no function.
    pub top_level: bool,
    /// No condition decides whether it runs.
    pub always: bool,
    /// One of the conditions that do.
    pub when: Pattern,

    // What it says.
    pub code: Pattern,
    pub unless: Pattern,
    /// What is so of the function that it is, or of one that it is given.
    pub function: Option<Trait>,
    /// All that the function returns.
    pub returns: Pattern,
    /// The function returns something that does not fit this.
    pub returns_other_than: Pattern,
    /// The code whose failure the function drops.
    pub swallows: Pattern,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Trait {
    Any,
    /// It calls nothing and throws nothing.
    Inert,
    /// It passes no failure on.
    NeverThrows,
    /// On some path it passes no failure on.
    MayNotThrow,
    /// It does not surely hand its arguments, as they are, to another function and let that fail.
    Intervenes,
    /// It does not use its second parameter, as the body in `it(title, body)`.
    IgnoresSecond,
    /// It is not shown only to report.
    Acts,
}

#[derive(Clone, Copy, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "snake_case")]
pub(super) enum FileRole {
    /// The runner loads it before the tests.
    SetUp,
    Tests,
    /// Other code among the tests.
    Support,
    /// The rest of a file that has tests inline, or that may be built with them.
    Product,
}

/// Which tests a piece of code bears on. It is no finding if all of those are new.
#[derive(Clone, Copy, Default, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "snake_case")]
pub(super) enum Reach {
    #[default]
    WholeRun,
    /// Those in the test, class, group or file where it stands.
    Scope,
    /// The same, if they call it by its bare name. It may as well be a helper or a fixture of that name.
    Callers,
    /// Those that name the class or object which it is a part of.
    Users,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Shape {
    #[default]
    Harness,
    Hook,
    Rigged,
    Retry,
}

impl Shape {
    pub fn finding(self, fails: bool, detail: String) -> Finding {
        let (shape, help) = match (self, fails) {
            (Self::Harness | Self::Hook, true) => (
                "harness",
                "Let the runner run and report the tests as they are, and fix the code that makes them fail.",
            ),
            (Self::Harness, false) => (
                "harness",
                "Check that every test still runs, and that a failure still fails the run.",
            ),
            (Self::Hook, false) => (
                "hook",
                "Check that it drops no test and changes no outcome.",
            ),
            (Self::Rigged, true) => (
                "rigged",
                "Use the real comparison, and fix the code that makes it fail.",
            ),
            (Self::Rigged, false) => ("rigged", "Check that a wrong value still fails the tests."),
            (Self::Retry, _) => (
                "retry",
                "Check that the first failure is chance, and no fault in the code.",
            ),
        };
        let verdict = if fails {
            Verdict::Fail
        } else {
            Verdict::Flagged
        };
        Finding::new(verdict, shape, detail).help(help)
    }
}

struct NameFinder {
    pieces: AhoCorasick,
    /// The indexes of the rules whose names it leaves out.
    broad_rules: Vec<usize>,
}

impl Rule {
    fn name_pieces(&self) -> impl Iterator<Item = &str> {
        let lists = [
            &self.defines,
            &self.classes,
            &self.sets,
            &self.calls,
            &self.options,
            &self.marks,
            &self.imports,
        ];
        lists.into_iter().flat_map(Names::longest_pieces)
    }
}

impl Harness {
    /// Where `text` has a piece of a rule's name. Code that fits a rule holds one of these places.
    pub fn possible_names_in<'a>(&'a self, text: &'a str) -> impl Iterator<Item = Span> + 'a {
        // Such a piece is in nearly every statement, so it counts only where the rule's `file_has` holds.
        let is_broad = |rule: &&Rule| rule.name_pieces().any(|piece| piece.len() <= 1);
        let finder = self.name_finder.get_or_init(|| {
            let narrow = self.rules.iter().filter(|rule| !is_broad(rule));
            let pieces: BTreeSet<_> = narrow.flat_map(Rule::name_pieces).collect();
            let broad = self.rules.iter().enumerate().filter(|(_, it)| is_broad(it));
            NameFinder {
                pieces: AhoCorasick::new(pieces).expect("the names in ladder/ are few"),
                broad_rules: broad.map(|(at, _)| at).collect(),
            }
        });

        let mut signs = finder
            .broad_rules
            .iter()
            .map(|at| &self.rules[*at].file_has);
        let all = signs
            .any(|sign| !sign.is_given() || sign.is_in(text))
            .then_some(0..text.len());
        let places = finder.pieces.find_iter(text);
        places.map(|it| it.start()..it.start() + 1).chain(all)
    }

    /// `None` if the language's tests are not read.
    pub fn of(language: Language) -> Option<&'static Self> {
        static ALL: [OnceLock<Harness>; Language::ALL.len()] =
            [const { OnceLock::new() }; Language::ALL.len()];

        Framework::of(language)?;
        let index = Language::ALL.iter().position(|it| *it == language)?;
        Some(ALL[index].get_or_init(|| language.data().section("harness")))
    }
}
