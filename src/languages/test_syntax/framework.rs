//! The names that a language's test frameworks use: the `tests` section of its data.

use foldhash::HashSet;
use serde::Deserialize;

use crate::languages::Language;
use crate::support::paths;

/// A mark is a decorator, annotation or attribute, named by its last part. What is left out is empty or false.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Framework {
    // Which files hold tests.
    /// The file names, without their extension, that are usual for tests. They decide where the runner is not known.
    files: Names,
    /// Those of them that a runner passes over.
    hidden: Names,
    /// Folders in which any file is a test.
    folders: Names,
    /// How a test's first line starts. Outside the `test` class, only a file with such a line is asked about.
    first_words: Vec<String>,
    /// What reads the configs of the language's runners. Its own data is the `runners` section.
    pub discovery: Option<RunnerFamily>,
    /// Whether assertions in hooks and at the top level of a test file count as run.
    pub runs_loose_code: bool,

    // Tests that are functions.
    /// The names of tests.
    pub functions: Names,
    /// Text that a file must have for those names to count.
    pub functions_need: String,
    /// The names of classes that a runner collects.
    pub classes: Names,
    /// Classes whose tests are read, since a class in another file may inherit them.
    pub base_classes: Names,
    /// Marks that make a function a test.
    pub marks: Names,
    /// Marks that make a function no test, and macros that stand among tests and make none.
    pub not_tests: Names,
    /// Marks that do not make an inner class run.
    pub remarks: Names,
    /// Marks on a class that may make its inner classes run.
    pub runner_marks: Names,
    /// Whether a later definition of a name replaces an earlier one.
    pub redefinition_replaces: bool,

    // Tests that are calls, as in `it("adds", body)`.
    /// Calls that declare a test.
    pub test_calls: Names,
    /// Calls that declare a group of tests.
    pub group_calls: Names,
    /// Names that may come before either, as in `Deno.test`.
    pub call_owners: Names,
    /// Links after either that do not change what runs.
    pub modifiers: Names,
    /// Whether such a call declares nothing unless it is given a function.
    pub calls_need_body: bool,
    /// Whether a string declares a test if a function follows it: `"adds" { ... }`.
    pub titles_declare: bool,
    /// How a title starts that skips its test, and one that keeps all others from running.
    pub skip_prefix: Option<String>,
    pub focus_prefix: Option<String>,
    /// Links and options that keep all other tests from running.
    pub focus: Names,

    // Skips.
    /// Marks, links and options that always skip.
    pub skip: Names,
    /// Those that skip if their condition holds.
    pub skip_if: Names,
    /// Those that skip unless their condition holds.
    pub run_if: Names,
    /// Whether the name of a `skip_if` mark is a part of its condition, as in `@DisabledOnOs(MAC)`.
    pub condition_is_in_name: bool,
    /// Whether a string in the place of a condition is code, and no reason.
    pub conditions_may_be_text: bool,
    /// Marks in comments by which a runner may be told to pick or order tests.
    pub steering_comments: Names,
    /// Whether a variable can hold a mark.
    pub marks_are_values: bool,
    /// Code that is given a function or a class may read its defaults and the types of its fields, so they are input.
    pub signatures_are_data: bool,
    /// Whether `{name}` in a string that a macro is given stands for that variable.
    pub strings_capture_names: bool,
    /// Modules of assertions to which a text after the code that must throw is a message, and not what is expected.
    pub wordy_modules: Names,
    /// Calls that skip the test which makes them.
    pub skip_calls: Names,
    /// Whether their first argument, unless it is a string, is a condition.
    pub skip_calls_take_condition: bool,
    /// Calls that skip if their argument holds.
    pub skip_if_calls: Names,
    /// Calls that skip unless their argument holds.
    pub run_if_calls: Names,
    /// What runs before the tests beside it: a function's name, its mark, a mark's flag, or the call that it is passed to.
    pub setups: Names,
    /// Functions that run a package's tests, through their parameter.
    pub mains: Names,
    /// Files whose hooks apply to a whole folder.
    pub folder_files: Names,
    /// Calls by which a hook marks a test.
    pub mark_calls: Names,

    // Tables.
    /// Marks and links that give a test its rows.
    pub tables: Names,
    /// Whether each of those is one row, and not a list of them.
    pub marks_are_rows: bool,
    /// Those of them that name a method which returns the rows.
    pub row_methods: Names,
    /// Whether a row that is a string has its cells between commas.
    pub rows_split_at_commas: bool,

    // Assertions. The words that all languages share are in `ladder/suites.yaml`.
    /// Calls that fail the test, and exceptions that do when they are thrown.
    pub fail_calls: Names,
    /// Whether any `throw` under a condition may be meant as an assertion.
    pub any_throw_fails: bool,
    /// Functions of the language that throw unless their first argument is true.
    pub truth_calls: Names,
    /// The keyword of the cell in a row that says what the test must return.
    pub result_column: Option<String>,
    /// The library whose `containsExactly` takes any order.
    pub orderless_library: Option<String>,
    /// Marks and links of a test that is meant to throw.
    pub throw_marks: Names,
    /// Calls which say that the rest of the test is meant to throw.
    pub throws_ahead: Names,
    /// Whether an assertion that something throws takes the code first, and the exception after it.
    pub throwing_code_comes_first: bool,
    /// Methods of a caught exception that assert on its message.
    pub message_calls: Names,
    /// How a comment starts that states what the test prints.
    pub output_comment: Option<String>,
    /// Ways to write the test's handle, which comes before the operands.
    pub handles: Names,
    /// Its usual name. Any function that is handed it may assert.
    pub test_handle: Option<String>,
    /// How a test makes a handle of its own, whose failures no runner sees.
    pub own_handle: Option<String>,
    /// Text by which a file takes its assertions from a strict module, and what the loose matchers then stand for.
    pub strict_modules: Names,
    pub strict_matchers: Vec<(String, String)>,
    /// Whether a request is sent, and reports a failure, only through a promise or a callback.
    pub requests_are_async: bool,
    /// Whether `chai.expect(a)` opens an assertion, as `expect(a)` does.
    pub expect_takes_owner: bool,
    /// Whether `verify(mock)` opens an assertion.
    pub verify_is_opener: bool,
    /// Whether an opener's last argument may be its matcher, as in Hamcrest's `assertThat(a, is(b))`.
    pub matcher_may_be_argument: bool,
    /// Calls that assert, though their names do not say so.
    pub assertion_calls: Names,
    /// Those assertions that take the expected value before the subject.
    pub expected_first: Names,
    /// Links that assert something of all that comes before them: `total.ShouldBe(3)`.
    pub subject_first: Names,
    /// Calls that only hand their argument on to such a link: `_(total).must_equal 3`.
    pub subject_wrappers: Names,
    /// Links whose argument is a matcher, and calls whose second argument is: `.to eq(3)`, `That(a, Is.Null)`.
    pub matcher_links: Names,
    pub constraint_calls: Names,
    /// Whether a failure message may come before the operands.
    pub message_may_come_first: bool,
    /// Whether a number after the operands of an equality is a tolerance.
    pub delta_follows_operands: bool,

    /// Links that check the response to the request before them.
    pub request_checks: Names,
    /// Links after which a chain is about the response, and the links that then check it.
    pub response_openers: Names,
    pub response_checks: Names,

    // Names and values, for the expansion of a test.
    /// Whether a method needs `self` or `this` to name another member of its class.
    pub members_need_receiver: bool,
    /// Whether to assign to a name in a function is to declare it there.
    pub assignment_declares: bool,
    /// What starts the name of a variable that belongs to the test's object.
    pub member_sigil: Option<String>,
    /// Whether a method is called by its bare name, and is then looked up from the running test, wherever the name stands.
    pub names_are_messages: bool,
    /// Names that stand for others.
    pub aliases: Vec<(String, String)>,
    /// Whether a test may call a helper of any other file of the tests, with no import that names it.
    pub helpers_are_global: bool,
    /// Whether a helper can be written as a method of another's type.
    pub has_extensions: bool,
    /// Whether a null before `?.` passes over all the rest of a chain, and not only its next link.
    pub null_ends_chain: bool,
    /// The word between two values that makes a pair of them.
    pub pair_word: Option<String>,
    /// Whether an assertion whose result is kept gives its subject, as `assertNotNull` does.
    pub assertions_give_subject: bool,
    /// The name by which a method runs the block that it is given, and that of a lambda's unnamed parameter.
    pub block_name: Option<String>,
    pub implicit_parameter: Option<String>,
    /// Methods that call the function which they are a method of.
    pub invocations: Names,
    /// Calls that run their argument only when their result is read.
    pub lazy_calls: Names,
    /// Whether a runner fills a test's parameters from fixtures.
    pub has_fixtures: bool,
    /// Whether a block's last expression is its value.
    pub blocks_have_values: bool,
    /// Whether a loop's first variable is the index or key.
    pub loops_give_index: bool,
    /// Whether a loop with one variable gets a map's values, and not its keys.
    pub loops_give_values: bool,
    /// Whether a row is spread over the parameters of a function that is called for each.
    pub rows_spread: bool,
    /// What follows a module of assertions, to make an object that has them as methods.
    pub asserter_maker: Option<String>,
    /// Whether `[a, b] = list` fails unless the list has two elements.
    pub patterns_check_length: bool,
    /// By type, what a field is that a record leaves out. For any other type it is null.
    pub zero_values: Vec<(String, String)>,

    // Failures that are caught.
    /// The exception types whose handler also catches a failed assertion. A handler with no type always does.
    pub catches: Names,
    /// Whether handlers name a variable and never a type.
    pub handlers_catch_all: bool,
    /// Methods that take a handler.
    pub catch_calls: Names,

    // Mocks.
    /// Calls that put a mock in the place of a function.
    pub mocks: Names,
    /// Calls that put a mock in the place of a whole module.
    pub module_mocks: Names,
    /// Tables of loaded modules, in which an entry takes the place of the module of its name.
    pub module_tables: Names,

    // Waiting.
    /// Calls that give a promise and run their callback later, or that give one which may fail.
    pub promise_calls: Names,
    /// Calls that wait for no callback that is async.
    pub impatient_calls: Names,
    /// Calls that run their callback after the test has returned, unless the file has one of `fake_clocks`.
    pub timers: Names,
    pub fake_clocks: Vec<String>,
    /// The first names of chains that the runner itself waits for.
    pub queued_by: Names,
    /// Matchers that give a promise in a file that has one of `promise_signs`.
    pub promised_matchers: Names,
    pub promise_signs: Vec<String>,
}

impl Framework {
    /// `None` if the language's tests are not read.
    pub fn of(language: Language) -> Option<&'static Self> {
        Some(language.test_syntax()?.framework())
    }

    /// Whether a line of `text` starts as a test does. This needs no parse.
    pub fn may_declare_tests(&self, text: &str) -> bool {
        let starts_test = |line: &str| self.first_words.iter().any(|start| line.starts_with(start));
        !self.first_words.is_empty() && text.lines().map(str::trim_start).any(starts_test)
    }

    /// Whether the file has a name that some runner collects with no configuration.
    pub fn collects(&self, path: &str) -> bool {
        let name = paths::file_name(path);
        // `cart.test.skip.js` is no test, so the extension is cut off and not matched.
        let name = name.rsplit_once('.').map_or(name, |(name, _)| name);
        (self.files.has(name) && !self.hidden.has(name))
            || paths::parent(path)
                .split('/')
                .any(|part| self.folders.has(part))
    }
}

/// Test runners that are set up alike. Each has a reader in `analysis/test_suites/runners`.
#[derive(Clone, Copy, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "snake_case")]
pub enum RunnerFamily {
    Cargo,
    GoTest,
    MavenAndGradle,
    /// Runners that a `package.json` installs or starts, and those that are built into a runtime.
    Npm,
    /// pytest and unittest.
    Pytest,
    /// Rake's tasks for Minitest, and RSpec.
    Rake,
}

/// The names that a project gives its test functions and classes, in place of the framework's.
#[derive(Default)]
pub struct TestNaming {
    pub functions: Option<Names>,
    pub classes: Option<Names>,
}

/// Names in which `*` is any text.
#[derive(Default, Deserialize)]
#[serde(from = "Vec<String>")]
pub struct Names {
    all: Vec<String>,
    /// Most have no star, and are looked up at once.
    plain: HashSet<String>,
    /// The others, each with its [`letters_of`].
    starred: Vec<(u32, String)>,
}

/// A bit for each letter that `text` has, in either case. A name cannot fit a pattern that has a letter which it lacks.
fn letters_of(text: &str) -> u32 {
    let letters = text.bytes().filter(u8::is_ascii_alphabetic);
    letters.fold(0, |bits, letter| bits | 1 << (letter % 32))
}

impl From<Vec<String>> for Names {
    fn from(all: Vec<String>) -> Self {
        let has_star = |name: &String| name.contains('*');
        Self {
            plain: all.iter().filter(|it| !has_star(it)).cloned().collect(),
            starred: all
                .iter()
                .filter(|it| has_star(it))
                .map(|it| (letters_of(it), it.clone()))
                .collect(),
            all,
        }
    }
}

impl FromIterator<String> for Names {
    fn from_iter<T: IntoIterator<Item = String>>(names: T) -> Self {
        Vec::from_iter(names).into()
    }
}

impl Names {
    /// What each name ends in, after its last dot or star.
    pub fn endings(&self) -> impl Iterator<Item = &str> {
        let all = self.all.iter();
        all.filter_map(|name| name.rsplit(['.', '*']).next())
    }

    /// Of each name, the longest stretch with no dot or star.
    pub fn longest_pieces(&self) -> impl Iterator<Item = &str> {
        let all = self.all.iter();
        all.filter_map(|name| name.split(['.', '*']).max_by_key(|piece| piece.len()))
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.all.iter().map(String::as_str)
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn has(&self, name: &str) -> bool {
        let fits_a_star = || {
            let own = letters_of(name);
            let mut starred = self.starred.iter();
            starred
                .any(|(needed, pattern)| needed & !own == 0 && paths::name_matches(pattern, name))
        };
        self.plain.contains(name) || (!self.starred.is_empty() && fits_a_star())
    }
}
