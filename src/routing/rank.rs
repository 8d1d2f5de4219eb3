//! Weighs the signals, and says how likely each anchor is to be the one that was meant.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::corpus::Corpus;
use super::lexicon::Lexicon;
use super::relations::Fit;
use super::request::Request;
use super::signals::{Reader, Signal};
use super::{Confidence, Target, search};

/// See `ladder/routing.yaml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Model {
    most_expected: usize,
    rival: f64,
    pub clause: f64,
    high: Bar,
    medium: Bar,
    pub signals: HashMap<String, Weight>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Bar {
    chance: f64,
    coverage: f64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weight {
    weight: f64,
    /// Whether fitting leaves it alone.
    #[serde(default, rename = "set")]
    _is_set: bool,
    /// The line of a rationale; `{}` stands for the evidence.
    says: Option<String>,
}

pub static MODEL: LazyLock<Model> = crate::ladder_data!("routing.yaml");

/// A signal that moves the score by less is not worth a line of the rationale.
const NOTABLE: f64 = 0.1;

fn points(signal: &Signal) -> f64 {
    MODEL.signals.get(signal.name).map_or(0.0, |known| known.weight * signal.value)
}

fn score(signals: &[Signal]) -> f64 {
    signals.iter().map(points).sum()
}

fn rationale(signals: &[Signal]) -> Vec<String> {
    let mut notable: Vec<_> = signals.iter().filter(|signal| points(signal).abs() >= NOTABLE).collect();
    notable.sort_by(|a, b| points(b).total_cmp(&points(a)));
    let line = |signal: &Signal| {
        Some(MODEL.signals.get(signal.name)?.says.as_ref()?.replace("{}", &signal.evidence.join(", ")))
    };
    notable.into_iter().filter_map(line).collect()
}

/// The candidates for a request, best first. The leader and its close rivals are expected.
pub fn rank(corpus: &Corpus<'_>, lexicon: &Lexicon, request: &Request) -> (Vec<Target>, Confidence) {
    let found = search::search(corpus, request);
    let reader = Reader { corpus, lexicon, request, found: &found };
    let fits: Vec<_> = found.pool.iter().map(|candidate| reader.fit(candidate)).collect();
    let mut signals = reader.signals();
    let by_score = |signals: &[Vec<Signal>]| {
        let mut order: Vec<_> = signals.iter().map(|own| score(own)).enumerate().collect();
        order.sort_by(|a, b| b.1.total_cmp(&a.1));
        order
    };
    signals.iter_mut().zip(reader.verb_signals(&fits)).for_each(|(own, more)| own.extend(more));
    let Some(&(leader, _)) = by_score(&signals).first() else { return (Vec::new(), Confidence::Low) };
    let scores: Vec<_> = signals.iter().map(|own| score(own)).collect();
    signals.iter_mut().zip(reader.layer_signals(leader, &scores)).for_each(|(own, more)| own.extend(more));

    let order = by_score(&signals);
    let (leader, best) = order[0];
    let whole: f64 = order.iter().map(|(_, score)| (score - best).exp()).sum();
    let target = |(place, (index, score)): (usize, (usize, f64))| {
        let (candidate, odds) = (&found.pool[index], (score - best).exp());
        let file = found.files[candidate.file].file;
        let is_wrong_sibling =
            index != leader && fits[index] == Fit::Contradicts && candidate.file == found.pool[leader].file;
        let mut rationale = rationale(&signals[index]);
        let warning =
            corpus.meta(file, &candidate.entry).map(|meta| &meta.warning).filter(|warning| !warning.is_empty());
        rationale.extend(warning.map(|warning| format!("warning: {warning}")));
        Target {
            file: file.path.to_owned(),
            anchor: candidate.entry.name.to_owned(),
            kind: candidate.entry.kind,
            start: candidate.entry.start as usize,
            end: candidate.entry.end as usize,
            score: odds / whole,
            expected: place < MODEL.most_expected && odds >= MODEL.rival && !is_wrong_sibling,
            rationale,
            signals: signals[index].iter().map(|signal| (signal.name, signal.value)).collect(),
        }
    };
    let targets: Vec<_> = order.into_iter().enumerate().map(target).collect();
    let is_named = signals[leader].iter().any(|signal| signal.name == "named" && signal.value > 0.0);
    let confidence = confidence(&targets, is_named, reader.coverage(&found.pool[leader]));
    (targets, confidence)
}

/// The chances only compare the candidates. Among few, one shared word would make a leader look sure.
fn confidence(targets: &[Target], is_named: bool, (shared, words): (usize, usize)) -> Confidence {
    let chance: f64 = targets.iter().filter(|target| target.expected).map(|target| target.score).sum();
    let coverage = if is_named { 1.0 } else { shared as f64 / words.max(1) as f64 };
    match chance {
        _ if chance >= MODEL.high.chance && coverage >= MODEL.high.coverage && (is_named || shared > 1) => {
            Confidence::High
        }
        _ if chance >= MODEL.medium.chance && coverage >= MODEL.medium.coverage => Confidence::Medium,
        _ => Confidence::Low,
    }
}
