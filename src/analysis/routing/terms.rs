//! Text as the terms that requests and code are matched by.
//!
//! Nothing here depends on a repository's lexicon, so what is cached of a file never goes stale.

use std::borrow::Cow;

use rust_stemmers::{Algorithm, Stemmer};
use unicode_normalization::{UnicodeNormalization, is_nfc};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::support::text::{identifier_words, split_before};

/// A hash stands for each term, so that a file's index is an array of numbers.
pub type Term = u32;

/// Words that agree in this many letters are taken as related: `config`, `configuration`.
const PREFIX: usize = 5;
/// A longer run of letters is data, not a name.
const LONGEST: usize = 80;

fn hash(text: &str, kind: u64) -> Term {
    xxh3_64_with_seed(text.as_bytes(), kind) as Term
}

pub fn stem(word: &str) -> Cow<'_, str> {
    Stemmer::create(Algorithm::English).stem(word)
}

/// A lower-case word, in any inflection.
pub fn word(word: &str) -> Term {
    hash(&stem(word), 0)
}

/// A whole identifier, in any case style: `loginAttempts` is `LOGIN_ATTEMPTS`.
pub fn identifier(name: &str) -> Term {
    hash(&name.to_lowercase().replace(['_', '-', '$', '#'], ""), 1)
}

/// The term under which code that uses `name` is found.
pub fn of_whole_name(name: &str) -> Term {
    match &parts(name)[..] {
        [only] => word(only),
        _ => identifier(name),
    }
}

pub fn prefix(word: &str) -> Option<Term> {
    word.get(..PREFIX)
        .filter(|start| start.is_ascii())
        .map(|start| hash(start, 2))
}

fn is_syllable(c: char) -> bool {
    ('가'..='힣').contains(&c)
}

pub fn is_korean(word: &str) -> bool {
    word.starts_with(is_syllable)
}

/// The terms that a Korean text has if it holds `word`: its pairs of syllables, or its only one.
/// Particles and compounds then need no dictionary on the side of the code.
pub fn syllable_pairs(word: &str) -> Vec<Term> {
    let syllables: Vec<_> = word.chars().collect();
    syllables
        .windows(syllables.len().clamp(1, 2))
        .map(|pair| hash(&String::from_iter(pair), 3))
        .collect()
}

/// macOS and some editors store Korean as separate letters.
pub fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || is_nfc(text) {
        text.into()
    } else {
        text.nfc().collect::<String>().into()
    }
}

/// The identifiers and words of a text. Korean ends one, since a particle follows without a space.
pub fn names(text: &str) -> impl Iterator<Item = &str> {
    let runs = text
        .split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|run| !run.is_empty());
    let names = runs
        .flat_map(|run| split_before(run, |before, c, _| is_syllable(before) != is_syllable(c)));
    names.filter(|name| name.len() <= LONGEST)
}

pub fn lower_names(text: &str) -> Vec<String> {
    names(&composed(text)).map(str::to_lowercase).collect()
}

/// The lower-case words of an identifier: `parseHTTPHeader2` has `parse`, `http`, `header` and `2`.
pub fn parts(name: &str) -> Vec<String> {
    let starts_word = |before: char, c: char, after: &str| {
        // The `s` of `URLs` starts nothing.
        let is_plural = after
            .strip_prefix('s')
            .is_some_and(|rest| !rest.starts_with(char::is_lowercase));
        let starts_after_acronym =
            before.is_uppercase() && after.starts_with(char::is_lowercase) && !is_plural;
        before.is_numeric() != c.is_numeric()
            || (c.is_uppercase() && (before.is_lowercase() || starts_after_acronym))
    };
    identifier_words(name, starts_word)
        .map(str::to_lowercase)
        .collect()
}

/// Every term under which one of [`names`] is found, and how many words it has.
pub fn of_name(name: &str) -> (Vec<Term>, usize) {
    if is_korean(name) {
        let mut terms = syllable_pairs(name);
        terms.extend(syllable_pairs(&name[..name.ceil_char_boundary(1)]));
        terms.dedup();
        return (terms, 1);
    }
    let parts = parts(name);
    let mut terms: Vec<_> = parts
        .iter()
        .flat_map(|part| [Some(word(part)), prefix(part)])
        .flatten()
        .collect();
    terms.extend(parts.windows(2).map(|pair| word(&pair.concat())));
    terms.extend((parts.len() > 1).then(|| identifier(name)));
    (terms, parts.len())
}

/// The terms of a short text, sorted.
pub fn of_text(text: &str) -> Vec<Term> {
    let mut terms: Vec<_> = names(&composed(text))
        .flat_map(|name| of_name(name).0)
        .collect();
    terms.sort_unstable();
    terms
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn identifiers_split_at_case_digits_and_scripts() {
        assert_eq!(parts("parseHTTPHeader2"), ["parse", "http", "header", "2"]);
        assert_eq!(parts("__list_URLs"), ["list", "urls"]);
        assert_eq!(
            lower_names("login_attempts를 0으로 (Reset)"),
            ["login_attempts", "를", "0", "으로", "reset"]
        );
    }

    #[test]
    fn a_word_is_found_inflected_joined_or_before_a_particle() {
        assert!(of_name("addSubCommands").0.contains(&word("subcommand")));
        assert!(
            of_name("LOGIN_ATTEMPTS")
                .0
                .contains(&identifier("loginAttempts"))
        );
        assert!(
            syllable_pairs("레시피")
                .iter()
                .all(|pair| of_name("레시피를").0.contains(pair))
        );
        assert_eq!(composed("\u{1112}\u{1161}\u{11ab}"), "한");
    }
}
