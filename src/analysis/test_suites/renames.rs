//! The names that a change replaces by one other name everywhere.

use std::collections::BTreeMap;
use std::sync::Arc;

use foldhash::HashSet;

use super::patterns::vocabulary;
use super::{Suite, terms_of};
use crate::support::text::{WordFinder, has_word, words};
use crate::syntax::Source;

#[derive(Debug, Default)]
pub struct Renames(BTreeMap<String, Arc<str>>);

impl Renames {
    /// By word, the words that take its place in lines which keep their shape.
    fn votes<'a>(
        lines: impl Iterator<Item = (&'a str, &'a str)>,
    ) -> BTreeMap<&'a str, BTreeMap<&'a str, usize>> {
        let mut votes: BTreeMap<&str, BTreeMap<&str, usize>> = BTreeMap::new();
        for (old, new) in lines {
            let punctuation = |line: &str| {
                line.replace(|c: char| c.is_alphanumeric() || c == '_' || c == ' ', "")
            };
            if words(old).count() != words(new).count() || punctuation(old) != punctuation(new) {
                continue;
            }
            let is_name = |word: &str| !word.starts_with(|c: char| c.is_ascii_digit());
            for (old, new) in words(old)
                .zip(words(new))
                .filter(|(old, new)| old != new && is_name(old))
            {
                *votes.entry(old).or_default().entry(new).or_default() += 1;
            }
        }
        votes
    }

    /// `lines` are edited lines, before and after. `before` and `after` are the whole changed files.
    /// `is_own` says whether the change itself renames the first name to the second, and does not only switch to it.
    /// Where a rename `is_claimed`, it is for `scope` to judge the places that keep the old name or had the new.
    pub fn find<'a>(
        lines: impl Iterator<Item = (&'a str, &'a str)>,
        before: impl Iterator<Item = &'a str>,
        after: impl Iterator<Item = &'a Source> + Clone,
        is_own: impl Fn(&str, &str) -> bool,
        is_defined_anew: impl Fn(&str) -> bool,
        is_claimed: impl Fn(&str, &str) -> bool,
    ) -> Self {
        let votes = Self::votes(lines);
        if votes.is_empty() {
            return Self::default();
        }
        // A word that stays only in a comment or a sentence is no longer a name.
        let is_kept = |old: &str| {
            let mut files = after.clone().filter(|it| has_word(it.text(), old));
            files.any(|file| terms_of(file).iter().any(|term| &*term.text == old))
        };
        // To switch to a name that was already in use is to drop the old thing, not to rename it.
        let new_names = WordFinder::new(votes.values().flat_map(BTreeMap::keys).copied());
        let taken: HashSet<&str> = before.flat_map(|text| new_names.words_in(text)).collect();
        let agreed = |(old, news): (&&str, &BTreeMap<&str, usize>)| {
            let is_evident = |new: &str| {
                news.len() == 1 && (!taken.contains(new) || is_defined_anew(new)) && !is_kept(old)
            };
            let mut candidates = news.keys();
            let new = candidates
                .find(|new| (is_evident(new) || is_claimed(old, new)) && is_own(old, new))?;
            // Nor is an exception renamed to the parent of all.
            (!vocabulary().wide_errors.has(new)).then(|| ((*old).to_owned(), Arc::from(*new)))
        };
        Self(votes.iter().filter_map(agreed).collect())
    }

    pub fn has(&self, old: &str) -> bool {
        self.0.contains_key(old)
    }

    /// What head calls `name`.
    pub fn spelling<'a>(&'a self, name: &'a str) -> &'a str {
        self.0.get(name).map_or(name, |new| new)
    }

    /// Respells the names in a suite of base. Literals stay, since they are what it expects.
    pub fn apply(&self, suite: &mut Suite) {
        if !self.0.keys().any(|old| suite.source.text().contains(old)) {
            return;
        }
        for test in Arc::make_mut(&mut suite.tests) {
            let lists = test.assertions.iter_mut().flat_map(|assertion| {
                [
                    &mut assertion.subject,
                    &mut assertion.expected,
                    &mut assertion.inputs,
                ]
            });
            for term in lists
                .chain([&mut test.terms])
                .flatten()
                .filter(|term| term.kind != super::TermKind::Value)
            {
                if let Some(new) = self.0.get(&*term.text) {
                    term.text = new.clone();
                }
            }
        }
    }
}
