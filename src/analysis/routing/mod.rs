//! Routing: which anchors a request in words is about, and how sure that is.
//!
//! BM25 over every anchor gives a pool, a weighted sum of signals ranks it, and the sums become
//! probabilities. It reads one tree and the commits before it, and knows nothing of rungs.

mod corpus;
mod digest;
mod history;
mod korean;
mod lexicon;
mod rank;
mod relations;
mod request;
mod search;
mod signals;
mod terms;
mod verbs;

pub use corpus::Memory;
use corpus::{Corpus, Stock};
use lexicon::{Lexicon, WORD_LISTS};
use rank::{MODEL, Ranking};
use request::Request;
use serde::Serialize;

use crate::analysis::anchors::Kind;
use crate::change::Snapshot;
use crate::error::Result;
use crate::policy::{Policy, Verb};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Confidence {
    Low,
    Medium,
    High,
}

impl std::fmt::Display for Confidence {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

#[derive(Clone, Debug)]
pub struct Target {
    pub file: String,
    pub anchor: String,
    pub kind: Kind,
    pub start: usize,
    pub end: usize,
    /// The estimated chance that it is the anchor that was meant.
    pub score: f64,
    /// Whether an edit to it meets the request.
    pub expected: bool,
    /// Whether its verb keeps it from being expected.
    is_wrong_sibling: bool,
    pub rationale: Vec<String>,
    /// The value of each signal that it has.
    pub signals: Vec<(&'static str, f64)>,
}

#[derive(Clone, Debug)]
pub struct Route {
    pub verb: Option<Verb>,
    pub confidence: Confidence,
    /// Best first.
    pub targets: Vec<Target>,
    /// Whether the request speaks of tests, and whether of documents.
    pub is_about_tests: bool,
    pub is_about_documents: bool,
}

impl Route {
    pub fn expected(&self) -> impl Iterator<Item = &Target> {
        self.targets.iter().filter(|target| target.expected)
    }
}

/// Routes each of `requests` on `tree`.
pub fn route(
    tree: &Snapshot,
    memory: &Memory,
    policy: &Policy,
    requests: &[String],
) -> Result<Vec<Route>> {
    let (stock, lexicon) = rayon::join(
        || Stock::new(tree, memory, policy),
        || Lexicon::new(&policy.config.lexicon),
    );
    let corpus = Corpus::new(&stock, tree)?;
    Ok(requests
        .iter()
        .map(|text| route_one(&corpus, &lexicon, text))
        .collect())
}

fn route_one(corpus: &Corpus<'_>, lexicon: &Lexicon, text: &str) -> Route {
    let request = Request::new(lexicon, text);
    let Ranking {
        mut targets,
        confidence,
        leader_words,
    } = rank::rank(corpus, lexicon, &request);
    for (clause, own) in request.clauses(lexicon, text) {
        let leader = rank::rank(corpus, lexicon, &own).targets.into_iter().next();
        let clear = leader.filter(|leader| leader.expected && leader.score >= MODEL.clause);
        clear
            .into_iter()
            .for_each(|leader| promote(&mut targets, leader, &clause));
    }
    // In a product that has comments or documents, the words are its own.
    let mut words: Vec<_> = terms::lower_names(text)
        .iter()
        .flat_map(|name| lexicon.words_of(name))
        .collect();
    words.retain(|word| !leader_words.contains(word));
    let speaks_of = |topic: &lexicon::Words| words.iter().any(|word| topic.contains(word));
    let (is_about_tests, is_about_documents) = (
        speaks_of(&WORD_LISTS.about_tests),
        speaks_of(&WORD_LISTS.about_documents),
    );
    // Such a request names a function as often without meaning to edit it.
    let most = if is_about_tests || is_about_documents {
        Confidence::Medium
    } else {
        Confidence::High
    };
    Route {
        verb: request.verb,
        confidence: confidence.min(most),
        targets,
        is_about_tests,
        is_about_documents,
    }
}

/// Puts the leader of one clause right after the leader of the whole request.
fn promote(targets: &mut Vec<Target>, mut leader: Target, clause: &str) {
    let known = targets
        .iter()
        .position(|target| (&target.file, target.start) == (&leader.file, leader.start));
    if targets.is_empty() || known.is_some_and(|at| at == 0 || targets[at].is_wrong_sibling) {
        return;
    }
    known.into_iter().for_each(|at| drop(targets.remove(at)));
    leader.rationale.insert(
        0,
        format!("it leads for this part of the request: {clause}"),
    );
    leader.score = leader.score.clamp(
        targets.get(1).map_or(0.0, |next| next.score),
        targets[0].score,
    );
    targets.insert(1, leader);
}

#[cfg(test)]
mod tests;
