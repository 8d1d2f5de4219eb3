//! The words that assertions use in every language, from `ladder/suites.yaml`.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;
use serde::Deserialize;

use crate::languages::test_syntax::Names;
use crate::support::paths;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Patterns {
    unread: Names,
    assertions: Vocabulary,
}

static PATTERNS: LazyLock<Patterns> = crate::ladder_data!("suites.yaml");

/// Whether a file is code in a language whose tests are not read.
pub fn is_unread_code(path: &str) -> bool {
    paths::file_name(path)
        .rsplit_once('.')
        .is_some_and(|(_, extension)| PATTERNS.unread.has(&extension.to_lowercase()))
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
        !matches!(
            self,
            Self::True | Self::False | Self::Null | Self::Empty | Self::Exists | Self::State
        )
    }
}

#[derive(Deserialize)]
#[serde(from = "BTreeMap<Relation, Vec<String>>")]
pub(super) struct Relations(HashMap<String, Relation>);

impl From<BTreeMap<Relation, Vec<String>>> for Relations {
    fn from(lists: BTreeMap<Relation, Vec<String>>) -> Self {
        let entries = |(relation, names): (Relation, Vec<String>)| {
            names.into_iter().map(move |name| (name, relation))
        };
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
        patterns
            .iter()
            .map(|pattern| Regex::new(pattern))
            .collect::<Result<_, _>>()
            .map(Self)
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
pub(super) struct Vocabulary {
    pub openers: Names,
    pub subject_links: Names,
    pub remarks: Names,
    pub promised: Names,
    pub modules: Names,
    pub receivers: Names,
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

pub(super) fn vocabulary() -> &'static Vocabulary {
    &PATTERNS.assertions
}

impl Vocabulary {
    /// The relation that a matcher's name states, and whether the name negates it.
    pub fn matcher(&self, name: &str) -> Option<(Relation, bool)> {
        let is_negation = |word: &String| matches!(word.as_str(), "not" | "no" | "never");
        let (negations, words): (Vec<_>, Vec<_>) =
            name_words(name).into_iter().partition(is_negation);
        let key: String = words
            .into_iter()
            .filter(|word| !self.fillers.has(word))
            .collect();
        // Each of testify's matchers has a twin that ends in `f` and formats its message.
        let twin = || {
            self.matchers
                .get(key.strip_suffix('f').filter(|key| !key.is_empty())?)
        };
        Some((
            self.matchers.get(&key).or_else(twin)?,
            negations.len() % 2 == 1,
        ))
    }
}

/// The words of `camelCase`, `snake_case` or a sentence, in lower case.
pub fn name_words(name: &str) -> Vec<String> {
    let words = crate::support::text::identifier_words(name, |before, c, _| {
        c.is_uppercase() && !before.is_uppercase()
    });
    words
        .map(|word| word.chars().flat_map(char::to_lowercase).collect())
        .collect()
}
