//! The frameworks' vocabulary, from `ladder/suites.yaml`.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;
use serde::Deserialize;

use crate::support::paths;
use crate::syntax::Language;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Patterns {
    languages: BTreeMap<String, Framework>,
    unread: Names,
    assertions: Assertions,
}

static PATTERNS: LazyLock<Patterns> = crate::ladder_data!("suites.yaml");

/// Names in which `*` is any text.
#[derive(Default, Deserialize)]
pub struct Names(Vec<String>);

impl FromIterator<String> for Names {
    fn from_iter<T: IntoIterator<Item = String>>(names: T) -> Self {
        Self(names.into_iter().collect())
    }
}

impl Names {
    /// What each name ends in, after its last dot or star.
    pub(super) fn endings(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|name| name.rsplit(['.', '*']).next())
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|pattern| paths::name_matches(pattern, name))
    }
}

/// The names that a project gives its test functions and classes, in place of the framework's.
#[derive(Default)]
pub struct Naming {
    pub(super) functions: Option<Names>,
    pub(super) classes: Option<Names>,
}

/// Whether a file is code in a language whose tests are not read.
pub fn is_unread_code(path: &str) -> bool {
    paths::file_name(path).rsplit_once('.').is_some_and(|(_, extension)| PATTERNS.unread.has(&extension.to_lowercase()))
}

/// How the tests of one language are declared. The data file explains each field.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Framework {
    files: Names,
    folders: Names,
    hidden: Names,
    first_words: Vec<String>,
    pub(super) functions: Names,
    pub(super) functions_need: String,
    pub(super) classes: Names,
    pub(super) base_classes: Names,
    pub(super) marks: Names,
    pub(super) not_tests: Names,
    pub(super) test_calls: Names,
    pub(super) group_calls: Names,
    pub(super) modifiers: Names,
    pub(super) focus: Names,
    pub(super) skip: Names,
    pub(super) skip_if: Names,
    pub(super) run_if: Names,
    pub(super) skip_calls: Names,
    pub(super) skip_if_calls: Names,
    pub(super) run_if_calls: Names,
    pub(super) setups: Names,
    pub(super) mains: Names,
    pub(super) folder_files: Names,
    pub(super) mark_calls: Names,
    pub(super) message_calls: Names,
    pub(super) remarks: Names,
    pub(super) runner_marks: Names,
    pub(super) tables: Names,
    pub(super) throw_marks: Names,
    pub(super) fail_calls: Names,
    pub(super) catches: Names,
    pub(super) mocks: Names,
    pub(super) module_mocks: Names,
}

impl Framework {
    pub fn of(language: Language) -> Option<&'static Self> {
        let name = match language {
            Language::TypeScript | Language::Tsx | Language::JavaScript => "script",
            Language::Python => "python",
            Language::Go => "go",
            Language::Rust => "rust",
            Language::Java => "java",
            _ => return None,
        };
        PATTERNS.languages.get(name)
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
            || paths::parent(path).split('/').any(|part| self.folders.has(part))
    }
}

/// What a matcher says of its subject.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "lowercase")]
pub(super) enum Relation {
    Equal,
    Unequal,
    Near,
    Partial,
    Size,
    Kind,
    Less,
    Greater,
    True,
    False,
    Null,
    Empty,
    Exists,
    State,
    Throws,
}

impl Relation {
    pub fn takes_expected(self) -> bool {
        !matches!(self, Self::True | Self::False | Self::Null | Self::Empty | Self::Exists | Self::State)
    }
}

#[derive(Deserialize)]
#[serde(from = "BTreeMap<Relation, Vec<String>>")]
pub(super) struct Relations(HashMap<String, Relation>);

impl From<BTreeMap<Relation, Vec<String>>> for Relations {
    fn from(lists: BTreeMap<Relation, Vec<String>>) -> Self {
        let entries = |(relation, names): (Relation, Vec<String>)| names.into_iter().map(move |name| (name, relation));
        Self(lists.into_iter().flat_map(entries).collect())
    }
}

impl Relations {
    pub fn get(&self, name: &str) -> Option<Relation> {
        self.0.get(name).copied()
    }
}

/// The ways to take a part of a list.
#[derive(Deserialize)]
#[serde(try_from = "Vec<String>")]
pub(super) struct Slices(Vec<Regex>);

impl TryFrom<Vec<String>> for Slices {
    type Error = regex::Error;

    fn try_from(patterns: Vec<String>) -> Result<Self, Self::Error> {
        patterns.iter().map(|pattern| Regex::new(pattern)).collect::<Result<_, _>>().map(Self)
    }
}

impl Slices {
    /// The indexes that are left of a list of `length` by the code that follows it.
    pub fn kept(&self, after: &str, length: usize) -> Range<usize> {
        let found = self.0.iter().find_map(|slice| slice.captures(after));
        let bound = |name: &str| {
            let index: isize = found.as_ref()?.name(name)?.as_str().parse().ok()?;
            Some(usize::try_from(index).unwrap_or(length.saturating_add_signed(index)))
        };
        bound("from").unwrap_or(0)..bound("to").unwrap_or(length)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Assertions {
    pub openers: Names,
    pub subject_links: Names,
    pub remarks: Names,
    pub promised: Names,
    pub modules: Names,
    pub receivers: Names,
    pub handles: Names,
    pub helpers: Names,
    pub not_helpers: Names,
    pub support: Names,
    fillers: Names,
    matchers: Relations,
    pub predicates: Relations,
    pub looser: Vec<(String, String)>,
    pub sizes: Names,
    pub wildcards: Names,
    pub partial_values: Names,
    pub broad_errors: Names,
    pub errors: Names,
    pub wide_errors: Names,
    pub any_text: Vec<String>,
    pub slices: Slices,
    pub swallowers: Names,
    pub tolerance_names: Names,
    pub places_names: Names,
    pub places_matchers: BTreeMap<String, f64>,
    pub default_tolerance: f64,
}

pub(super) fn assertions() -> &'static Assertions {
    &PATTERNS.assertions
}

impl Assertions {
    /// The relation that a matcher's name states, and whether the name negates it.
    pub fn matcher(&self, name: &str) -> Option<(Relation, bool)> {
        let is_negation = |word: &String| matches!(word.as_str(), "not" | "no" | "never");
        let (negations, words): (Vec<_>, Vec<_>) = name_words(name).into_iter().partition(is_negation);
        let key: String = words.into_iter().filter(|word| !self.fillers.has(word)).collect();
        // Each of testify's matchers has a twin that ends in `f` and formats its message.
        let twin = || self.matchers.get(key.strip_suffix('f').filter(|key| !key.is_empty())?);
        Some((self.matchers.get(&key).or_else(twin)?, negations.len() % 2 == 1))
    }
}

/// The words of `camelCase`, `snake_case` or a sentence, in lower case.
pub fn name_words(name: &str) -> Vec<String> {
    let words = crate::support::text::identifier_words(name, |before, c, _| c.is_uppercase() && !before.is_uppercase());
    words.map(|word| word.chars().flat_map(char::to_lowercase).collect()).collect()
}
