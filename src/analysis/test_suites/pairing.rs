//! Says which test of head each test of base became.

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};

use super::patterns::name_words;
use super::terms::{dice_similarity, significant_terms};
use super::{Kind, Suite, Test};
use crate::support::limits::LIMITS;

/// Past this many candidate pairs, only tests of one file are compared by similarity.
const MAX_PAIRS: usize = 250_000;

/// A test or helper, with the changed file that it is in.
#[derive(Clone, Copy)]
pub(super) struct Unit<'a> {
    pub file: usize,
    pub suite: &'a Suite,
    pub test: &'a Test,
}

/// A one-to-one matching between two lists, built up in stages from the surest to the loosest.
pub(super) struct Matching {
    pub forward: Vec<Option<usize>>,
    pub backward: Vec<Option<usize>>,
}

pub(super) fn digest(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl Matching {
    pub fn new(old: usize, new: usize) -> Self {
        Self {
            forward: vec![None; old],
            backward: vec![None; new],
        }
    }

    pub fn free_old(&self) -> Vec<usize> {
        (0..self.forward.len())
            .filter(|old| self.forward[*old].is_none())
            .collect()
    }

    pub fn free_new(&self) -> Vec<usize> {
        (0..self.backward.len())
            .filter(|new| self.backward[*new].is_none())
            .collect()
    }

    fn join(&mut self, old: usize, new: usize) {
        if self.forward[old].is_none() && self.backward[new].is_none() {
            (self.forward[old], self.backward[new]) = (Some(new), Some(old));
        }
    }

    /// Joins, in order, the free items that have one key.
    pub fn by_key<T>(&mut self, old: &[T], new: &[T], key: impl Fn(&T) -> Option<u64>) {
        let mut waiting: HashMap<u64, VecDeque<usize>> = HashMap::new();
        for index in self.free_new() {
            if let Some(key) = key(&new[index]) {
                waiting.entry(key).or_default().push_back(index);
            }
        }
        for index in self.free_old() {
            if let Some(partner) =
                key(&old[index]).and_then(|key| waiting.get_mut(&key)?.pop_front())
            {
                self.join(index, partner);
            }
        }
    }

    /// Joins the free items that have a score, the best first.
    pub fn by_score(&mut self, score: impl Fn(usize, usize) -> Option<f64>) {
        let (free_new, mut scored) = (self.free_new(), Vec::new());
        for old in self.free_old() {
            scored.extend(
                free_new
                    .iter()
                    .filter_map(|new| Some((score(old, *new)?, old, *new))),
            );
        }
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        scored
            .into_iter()
            .for_each(|(_, old, new)| self.join(old, new));
    }
}

/// What a test says, or `None` if it says nothing.
pub(super) fn content(test: &Test) -> Option<u64> {
    (!test.terms.is_empty())
        .then(|| digest(test.terms.iter().map(|term| &term.text).collect::<Vec<_>>()))
}

/// `None` if too many are left to compare by similarity.
pub(super) fn pair_tests(old: &[Unit<'_>], new: &[Unit<'_>]) -> Option<Matching> {
    let mut matching = Matching::new(old.len(), new.len());
    let is_test = |unit: &Unit<'_>| unit.test.kind == Kind::Test;
    let place = |unit: &Unit<'_>| digest((unit.file, &unit.test.scope, &unit.test.name));
    let by = |matching: &mut Matching, reason: &str, key: &dyn Fn(&Unit<'_>) -> Option<u64>| {
        log_new_pairs(matching, [old, new], reason, |matching| {
            matching.by_key(old, new, key)
        });
    };

    // Most tests are as they were, and are not worth a line of the log.
    matching.by_key(old, new, |unit| {
        Some(digest((place(unit), is_test(unit), content(unit.test))))
    });
    by(&mut matching, "their name and code", &|unit| {
        Some(digest((
            &unit.test.name,
            is_test(unit),
            content(unit.test)?,
        )))
    });
    by(&mut matching, "their name and place", &|unit| {
        Some(digest((place(unit), is_test(unit))))
    });
    by(&mut matching, "their code", &|unit| {
        Some(digest((is_test(unit), content(unit.test)?)))
    });
    by(&mut matching, "their name", &|unit| {
        (!is_test(unit)).then(|| digest(&unit.test.name))
    });

    if matching.free_old().len() * matching.free_new().len() > LIMITS.pairs {
        return None;
    }
    log_new_pairs(&mut matching, [old, new], "their similarity", |matching| {
        pair_by_similarity(matching, old, new)
    });

    // What is left may have become a function that no runner collects.
    by(&mut matching, "their code alone", &|unit| {
        content(unit.test)
    });
    by(&mut matching, "their name and file", &|unit| {
        Some(digest((unit.file, &unit.test.name)))
    });
    Some(matching)
}

/// Runs one `stage` of the matching, and under `-v` says which pairs it made.
fn log_new_pairs(
    matching: &mut Matching,
    [old, new]: [&[Unit<'_>]; 2],
    reason: &str,
    stage: impl FnOnce(&mut Matching),
) {
    let was_free = if tracing::enabled!(tracing::Level::DEBUG) {
        matching.free_old()
    } else {
        Vec::new()
    };
    stage(matching);

    let name = |unit: &Unit<'_>| format!("{}::{}", unit.suite.source.path, unit.test.name);
    for index in was_free {
        if let Some(partner) = matching.forward[index] {
            tracing::debug!(old = ?name(&old[index]), new = ?name(&new[partner]), "paired by {reason}");
        }
    }
}

fn pair_by_similarity(matching: &mut Matching, old: &[Unit<'_>], new: &[Unit<'_>]) {
    let profiles = |units: &[Unit<'_>], free: Vec<usize>| -> HashMap<usize, BTreeSet<String>> {
        let words = |index: usize| {
            name_words(&units[index].test.name)
                .into_iter()
                .filter(|word| word != "test")
                .collect()
        };
        free.into_iter()
            .map(|index| (index, words(index)))
            .collect()
    };
    let (old_names, new_names) = (
        profiles(old, matching.free_old()),
        profiles(new, matching.free_new()),
    );
    let old_bags: HashMap<_, _> = old_names
        .keys()
        .map(|index| (*index, significant_terms(&old[*index].test.terms)))
        .collect();
    let new_bags: HashMap<_, _> = new_names
        .keys()
        .map(|index| (*index, significant_terms(&new[*index].test.terms)))
        .collect();
    let crosses_files = old_names.len() * new_names.len() <= MAX_PAIRS;
    matching.by_score(|a, b| {
        let is_same_file = old[a].file == new[b].file;
        let is_same_name = old[a].test.name == new[b].test.name;
        if old[a].test.kind != new[b].test.kind || !(is_same_file || is_same_name || crosses_files)
        {
            return None;
        }
        let (body, name) = (
            dice_similarity(&old_bags[&a], &new_bags[&b]),
            dice_similarity(&old_names[&a], &new_names[&b]),
        );
        let score = body + name / 2.0 + if is_same_file { 0.05 } else { 0.0 };
        (score >= 0.8 && body >= 0.3).then_some(score)
    });
}
