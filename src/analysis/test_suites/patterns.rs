//! The words that assertions use in every language, from `ladder/suites.yaml`.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

use foldhash::HashMap;
use regex::Regex;
use serde::Deserialize;

use crate::languages::test_syntax::Names;
use crate::support::paths;
use crate::support::pattern::Pattern;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Patterns {
    unread: Names,
    generic_names: Names,
    constructors: Names,
    deprecation: Pattern,
    assertions: Vocabulary,
    expansion: Expansion,
}

static PATTERNS: LazyLock<Patterns> = crate::ladder_data!("suites.yaml");

/// Whether a file is code in a language whose tests are not read.
pub fn is_unread_code(path: &str) -> bool {
    paths::file_name(path)
        .rsplit_once('.')
        .is_some_and(|(_, extension)| PATTERNS.unread.has(&extension.to_lowercase()))
}

/// Whether a name is so common that to lose it says nothing of what some code did.
pub fn is_generic_name(name: &str) -> bool {
    PATTERNS.generic_names.has(name)
}

/// Whether a mark or a statement says that its function is deprecated.
pub fn is_deprecation(code: &str) -> bool {
    PATTERNS.deprecation.is_in(code)
}

pub fn is_constructor_name(name: &str) -> bool {
    PATTERNS.constructors.has(name)
}

/// What a matcher says of its subject.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
    /// Whether it only asks for the type of its subject, or that it is there.
    pub fn only_looks(self) -> bool {
        matches!(self, Self::Kind | Self::Null | Self::Exists | Self::True)
    }
}

impl Relation {
    /// The same relation, with its operands the other way round.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Less => Self::Greater,
            Self::Greater => Self::Less,
            other => other,
        }
    }

    /// What a sign says, and whether it lets the subject reach the expected value.
    pub fn of_sign(sign: &str) -> Option<(Self, bool)> {
        match sign {
            "==" => Some((Self::Equal, false)),
            "!=" => Some((Self::Unequal, false)),
            "<" | "<=" => Some((Self::Less, sign == "<=")),
            ">" | ">=" => Some((Self::Greater, sign == ">=")),
            _ => None,
        }
    }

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

/// Of how many elements of a list a condition is to hold.
#[derive(Clone, Copy, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub(super) enum Quantifier {
    All,
    Any,
    None,
}

/// One way for a subject to be there, such as a result that is `Ok` or a mock that was called.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Case {
    matchers: Names,
    pub shown_by: Names,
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
    /// The indexes that are left of a list of `length`, if the code that follows it takes a part.
    pub fn of(&self, after: &str, length: usize) -> Option<Range<usize>> {
        let found = self.0.iter().find_map(|slice| slice.captures(after))?;
        let bound = |name: &str| {
            let index: isize = found.name(name)?.as_str().parse().ok()?;
            Some(usize::try_from(index).unwrap_or(length.saturating_add_signed(index)))
        };
        Some(bound("from").unwrap_or(0)..bound("to").unwrap_or(length))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Vocabulary {
    pub openers: Names,
    pub subject_links: Names,
    pub remarks: Names,
    pub chain_words: Names,
    pub matcher_shapes: Names,
    pub navigations: Names,
    pub constraint_qualifiers: Names,
    pub message_names: Names,
    pub idle_ends: Names,
    pub handovers: Names,
    pub loop_words: Names,
    pub catching_openers: Names,
    pub idle_matchers: Names,
    pub empty_loops: Names,
    pub negations: Names,
    pub conjunctions: Names,
    pub disjunctions: Names,
    pub promised: Names,
    pub rejections: Names,
    pub modules: Names,
    pub receivers: Names,
    pub helpers: Names,
    pub not_helpers: Names,
    pub support: Names,
    fillers: Names,
    matchers: Relations,
    pub predicates: Relations,
    pub looser: Vec<(String, String)>,
    pub same_for_literals: Names,
    pub looser_endings: Names,
    pub loose_booleans: Pattern,
    pub list_words: Names,
    pub units: Names,
    pub endless: Names,
    pub completions: Names,
    pub matcher_unions: Names,
    synonyms: Vec<Vec<String>>,
    pub orderless: Names,
    inclusive: Names,
    pub fillings: Names,
    pub request_ends: Names,
    pub request_callbacks: Names,
    pub sizes: Names,
    pub boolean_calls: Names,

    pub kinds: Names,
    pub warning_matchers: Names,
    pub identities: Names,
    pub slice_calls: Names,
    pub lossy_calls: Names,
    pub looser_calls: Vec<(String, String)>,
    pub exact_counts: Names,
    pub loose_counts: Names,
    pub soft_collectors: Vec<(String, String)>,
    pub exclusions: Vec<String>,
    numbers: HashMap<String, (Relation, String)>,
    ordered: Names,
    exact_names: BTreeMap<String, (Relation, bool)>,
    pub conversions: Names,
    pub record_views: Names,
    pub approximations: Names,
    pub relative_names: Names,
    pub wildcards: Names,
    pub partial_values: Names,
    pub broad_errors: Names,
    pub wide_errors: Names,
    pub any_text: Vec<String>,
    pub pattern_macros: Vec<String>,
    pub slices: Slices,
    pub swallowers: Names,
    pub swallowing_options: Names,

    pub failure_views: Names,
    pub filters: Names,
    pub intersections: Names,

    pub reorderings: Names,
    pub mock_checks: Names,
    pub mock_expectations: Names,
    pub singles: Names,
    pub quieter_calls: Vec<(String, String)>,
    pub orders: Names,
    pub default_modes: Names,
    pub holders: Names,
    pub case_pairs: Vec<[String; 2]>,
    pub cases: Vec<Case>,
    pub undefined_matchers: Names,
    pub bare_objects: Names,
    pub unwrappers: Names,
    pub searches: Names,
    pub pattern_searches: Names,
    pub getters: Names,
    pub member_matchers: Names,
    pub passages: Names,
    pub ranges: Names,

    pub delta_matchers: Names,
    pub matcher_members: Names,
    pub status_predicates: Names,
    pub predicate_matchers: Names,
    pub element_calls: Names,
    pub removals: Names,
    pub setters: Names,
    pub mock_resets: Names,
    pub file_writes: Names,
    pub formats: Names,
    pub top_types: Names,
    pub emptiness_calls: HashMap<String, bool>,
    pub fallbacks: Names,
    pub pairing_calls: Names,
    pub leniencies: Names,
    pub any_arguments: Names,
    pub no_calls: Names,
    pub stubs: Names,
    pub class_stubs: Names,
    pub real_answers: Names,
    pub mock_makers: Names,
    pub mock_views: Names,
    pub throw_words: Names,
    pub failure_words: Names,

    pub drivers: Names,
    pub quantifiers: HashMap<String, Quantifier>,
    pub tolerance_names: Names,
    pub places_names: Names,
    pub places_matchers: BTreeMap<String, f64>,
    pub whole_places: Names,
    pub default_tolerance: f64,
}

/// The names that the expansion of a test gives a meaning. `ladder/suites.yaml` explains each.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Expansion {
    pub support_modules: Names,
    pub receivers: Names,
    pub unsaid: Vec<String>,
    pub inert_calls: Names,
    pub inert_marks: Names,
    pub inert_names: Names,
    pub hiding_modifiers: Names,
    pub optional_signs: Names,
    pub choice_signs: Names,
    pub fixture_marks: Names,
    pub subtests: Names,
    pub plain_runners: Names,
    pub looking_calls: Names,

    pub function_makers: Names,
    pub deferring_calls: Names,
    pub lazy_sources: Names,
    pub lazy_steps: Names,
    pub threads: Names,
    pub tasks: Names,
    pub task_results: Names,
    pub picking_calls: Names,
    pub environment: Names,
    pub hooks: Names,
    pub matcher_registries: Names,
    pub exit_methods: Names,
    pub mutators: Names,
    pub each_calls: Names,
    pub list_builders: Names,
    pub list_views: Names,
    pub list_makers: Names,
    pub pair_views: Names,
    pub row_builders: Names,
    pub row_filters: Names,
    pub row_options: Names,
    pub named_column_tables: Names,
    pub whole_row_tables: Names,
    pub one_row_tables: Names,
    pub text_tables: Names,
}

pub(super) fn expansion() -> &'static Expansion {
    &PATTERNS.expansion
}

pub(super) fn vocabulary() -> &'static Vocabulary {
    &PATTERNS.assertions
}

impl Vocabulary {
    pub fn case_of(&self, matcher: &str) -> Option<usize> {
        self.cases.iter().position(|it| it.matchers.has(matcher))
    }

    /// The relation and the number that a matcher has in its name.
    pub fn number_of(&self, name: &str) -> Option<(Relation, &str)> {
        let (relation, number) = self.numbers.get(&self.key(name).0)?;
        Some((*relation, number))
    }

    /// A matcher's name without its fillers, and whether the name negates it.
    fn key(&self, name: &str) -> (String, bool) {
        let is_negation =
            |word: &String| matches!(word.as_str(), "not" | "no" | "never" | "refute" | "wont");
        let (negations, words): (Vec<_>, Vec<_>) =
            name_words(name).into_iter().partition(is_negation);
        let words = words.into_iter().filter(|word| !self.fillers.has(word));
        (words.collect(), negations.len() % 2 == 1)
    }

    /// What a matcher means within its relation. The synonyms of a known one all give the same word.
    pub fn manner(&self, name: &str, is_unknown: bool) -> String {
        if is_unknown {
            return name.to_owned();
        } else if self.ordered.has(name) {
            return String::new();
        }
        let key = self.key(name).0;
        let is_it = |word: &String| {
            *word == key || (key.strip_suffix('f') == Some(word) && !word.is_empty())
        };
        let group = self.synonyms.iter().find(|group| group.iter().any(is_it));
        group
            .and_then(|group| group.first())
            .cloned()
            .unwrap_or(key)
    }

    /// Whether a matcher for a limit lets the subject reach it.
    pub fn allows_equal(&self, relation: Relation, name: &str) -> bool {
        matches!(relation, Relation::Less | Relation::Greater)
            && self.inclusive.has(&self.key(name).0)
    }

    /// The relation that a matcher's name states, and whether the name negates it.
    pub fn matcher(&self, name: &str) -> Option<(Relation, bool)> {
        if let Some(known) = self.exact_names.get(name) {
            return Some(*known);
        }
        let (key, is_negated) = self.key(name);
        // Each of testify's matchers has a twin that ends in `f` and formats its message.
        let twin = || {
            self.matchers
                .get(key.strip_suffix('f').filter(|key| !key.is_empty())?)
        };
        Some((self.matchers.get(&key).or_else(twin)?, is_negated))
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
