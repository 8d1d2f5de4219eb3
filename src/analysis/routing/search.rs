//! The first stage: finds each concept in every anchor, and keeps the best few hundred by BM25.

use rayon::prelude::*;

use super::corpus::{Corpus, File};
use super::digest::{Digest, Entry, Field, Hit, LOOSE, PATH, Size};
use super::request::{Concept, Form, Part, Request};
use super::terms::{
    Term, {self},
};

/// How many anchors go on to be ranked by every signal.
pub const POOL: usize = 300;

/// BM25's usual constants: how soon repeats stop counting, and how much length dilutes them.
const SATURATION: f64 = 1.2;
const DILUTION: f64 = 0.75;
/// What a mention in each [`Field`] is worth.
const FIELD_WEIGHTS: [f64; 6] = [3.0, 1.0, 1.0, 1.0, 1.0, 3.0];
/// What the request's own verb is worth beside its other words.
const ORDER_WEIGHT: f64 = 0.3;

pub struct Candidate<'a> {
    /// An index into [`Found::files`].
    pub file: usize,
    pub entry: Entry<'a>,
    pub size: Size,
    /// Its number in the digest.
    pub number: u16,
    /// One for each concept.
    pub hits: Vec<Hit>,
    pub bm25: f64,
}

pub struct FileHits<'a> {
    pub file: &'a File<'a>,
    /// By concept, then by anchor.
    pub hits: Vec<Holding>,
}

/// That an anchor holds a concept.
#[derive(Clone, Copy)]
pub struct Holding {
    anchor: u16,
    pub concept: u16,
    pub hit: Hit,
}

pub struct Found<'a> {
    /// The files that hold any concept.
    pub files: Vec<FileHits<'a>>,
    /// For each concept, how much finding it says: more, the fewer anchors have it. Zero if nothing does.
    pub worth: Vec<f64>,
    /// The same among files.
    pub file_worth: Vec<f64>,
    /// By path and line.
    pub pool: Vec<Candidate<'a>>,
}

/// BM25's inverse document frequency of a concept that `holders` out of `all` texts have.
pub fn worth(concept: &Concept, holders: usize, all: usize) -> f64 {
    let rarity = ((all.saturating_sub(holders) as f64 + 0.5) / (holders as f64 + 0.5)).ln_1p();
    match concept.part {
        _ if holders == 0 => 0.0,
        Part::Order => ORDER_WEIGHT * rarity,
        _ => rarity,
    }
}

/// What `count` mentions are worth in a text that is `length` times as long as the average.
pub fn saturated(count: f64, length: f64) -> f64 {
    count * (SATURATION + 1.0) / (count + SATURATION * (1.0 - DILUTION + DILUTION * length))
}

impl Hit {
    pub fn mentions(&self) -> f64 {
        self.counts.iter().zip(FIELD_WEIGHTS).map(|(count, weight)| f64::from(*count) * weight).sum()
    }

    fn merge(&mut self, other: &Self, counts: fn(u8, u8) -> u8) {
        self.counts = std::array::from_fn(|field| counts(self.counts[field], other.counts[field]));
    }
}

/// The anchors that hold all of `terms`.
fn spelt<'a>(digest: &'a Digest<'a>, terms: &'a [Term]) -> impl Iterator<Item = (u16, Hit)> + 'a {
    digest.hits(terms.first().copied().unwrap_or_default()).filter_map(move |(anchor, mut hit)| {
        for term in terms.iter().skip(1) {
            hit.merge(&digest.hits(*term).find(|(other, _)| *other == anchor)?.1, u8::min);
        }
        (!hit.is_empty()).then_some((anchor, hit))
    })
}

impl<'a> FileHits<'a> {
    fn new(corpus: &Corpus<'_>, file: &'a File<'a>, concepts: &[Concept], hits: &mut Vec<Holding>) -> Self {
        let entries = if file.has_meta() { file.digest.entries() } else { Vec::new() };
        let said = |(entry, anchor)| {
            let meta = corpus.meta(file, entry)?;
            Some((anchor, terms::of_text(&format!("{} {} {}", meta.intent, meta.description, meta.aliases.join(" ")))))
        };
        let intents: Vec<_> = entries.iter().zip(0..).filter_map(said).collect();
        let mut in_intent = Hit::default();
        in_intent.counts[Field::Intent as usize] = 1;
        hits.clear();
        for (concept, index) in concepts.iter().zip(0..) {
            let first = hits.len();
            for terms in &concept.spellings {
                spelt(&file.digest, terms).for_each(|(anchor, hit)| hits.push(Holding { anchor, concept: index, hit }));
            }
            let by_intent = intents.iter().filter(|(_, said)| concept.is_among(said));
            hits.extend(by_intent.map(|(anchor, _)| Holding { anchor: *anchor, concept: index, hit: in_intent }));
            // One spelling gives each anchor once, and in order.
            if !hits[first..].is_sorted_by(|a, b| a.anchor < b.anchor) {
                let mut own = hits.split_off(first);
                own.sort_unstable_by_key(|holding| holding.anchor);
                own.dedup_by(|next, kept| {
                    (next.anchor == kept.anchor).then(|| kept.hit.merge(&next.hit, u8::saturating_add)).is_some()
                });
                hits.append(&mut own);
            }
        }
        Self { file, hits: hits.clone() }
    }

    /// One hit, perhaps empty, for each of `count` concepts.
    pub fn row(&self, anchor: u16, count: usize) -> Vec<Hit> {
        let find = |concept| self.hits.binary_search_by_key(&(concept, anchor), |own| (own.concept, own.anchor));
        (0..count as u16).map(|concept| find(concept).map_or(Hit::default(), |at| self.hits[at].hit)).collect()
    }
}

/// An anchor's place in the first stage.
struct Rough {
    score: f64,
    bm25: f64,
    size: Size,
    /// The numbers of its file and of itself.
    at: (usize, u16),
}

pub fn search<'a>(corpus: &'a Corpus<'a>, request: &Request) -> Found<'a> {
    let concepts = &request.concepts;
    let files =
        corpus.files.par_iter().map_init(Vec::new, |buffer, file| FileHits::new(corpus, file, concepts, buffer));
    let files: Vec<_> = files.filter(|file| !file.hits.is_empty()).collect();
    let sizes = corpus.files.iter().map(|file| &file.digest).map(|digest| (digest.anchors as usize, digest.words));
    let (anchors, words) = sizes.fold((0, 0), |sum, size| (sum.0 + size.0, sum.1 + size.1));

    let (mut in_anchors, mut in_files) = (vec![0; concepts.len()], vec![0; concepts.len()]);
    for holdings in files.iter().flat_map(|file| file.hits.chunk_by(|a, b| a.concept == b.concept)) {
        let index = usize::from(holdings[0].concept);
        in_anchors[index] += holdings.partition_point(|holding| holding.anchor < LOOSE);
        in_files[index] += 1;
    }
    let each = || concepts.iter().zip(in_anchors.iter().zip(&in_files));
    let mut found = Found {
        worth: each()
            .map(|(concept, (in_anchors, in_files))| worth(concept, *in_anchors.max(in_files), anchors))
            .collect(),
        file_worth: each().map(|(concept, (_, in_files))| worth(concept, *in_files, corpus.files.len())).collect(),
        files,
        pool: Vec::new(),
    };
    found.fill_pool(concepts, (words as f64 / anchors.max(1) as f64).max(1.0));
    found
}

impl Found<'_> {
    fn fill_pool(&mut self, concepts: &[Concept], average_words: f64) {
        let cut = |mut best: Vec<Rough>, past: usize| {
            if best.len() > past {
                best.select_nth_unstable_by(POOL, |a, b| b.score.total_cmp(&a.score).then(a.at.cmp(&b.at)));
                best.truncate(POOL);
            }
            best
        };
        // Cutting as it goes keeps a common word from listing every anchor.
        let add = |mut best: Vec<Rough>, number| {
            self.rough(number, concepts, average_words, &mut best);
            cut(best, 16 * POOL)
        };
        let mut best = cut((0..self.files.len()).into_par_iter().fold(Vec::new, add).flatten_iter().collect(), POOL);
        best.sort_by_key(|rough| rough.at);
        for group in best.chunk_by(|a, b| a.at.0 == b.at.0) {
            let file = group[0].at.0;
            for (entry, anchor) in self.files[file].file.digest.entries().into_iter().zip(0..) {
                let Some(rough) = group.iter().find(|rough| rough.at.1 == anchor) else { continue };
                self.pool.push(Candidate {
                    file,
                    entry,
                    size: rough.size,
                    number: anchor,
                    hits: self.files[file].row(anchor, concepts.len()),
                    bm25: rough.bm25,
                });
            }
        }
    }

    /// Adds each anchor of the file at `number` to `all`.
    fn rough(&self, number: usize, concepts: &[Concept], average_words: f64, all: &mut Vec<Rough>) {
        let (file, first) = (&self.files[number], all.len());
        let start = |(size, anchor): (Size, u16)| Rough { score: 0.0, bm25: 0.0, size, at: (number, anchor) };
        all.extend(file.file.digest.sizes().zip(0..).map(start));
        let (own, mut by_path) = (&mut all[first..], 0.0);
        for Holding { anchor, concept, hit } in &file.hits {
            let (form, worth) = (concepts[usize::from(*concept)].form, self.worth[usize::from(*concept)]);
            by_path += if *anchor == PATH && form == Form::Word { worth } else { 0.0 };
            let Some(rough) = own.get_mut(usize::from(*anchor)) else { continue };
            let worth = worth * saturated(hit.mentions(), f64::from(rough.size.words) / average_words);
            match form {
                Form::Word => rough.bm25 += worth,
                Form::Identifier => rough.score += worth,
                _ => rough.score += worth / 4.0,
            }
        }
        own.iter_mut().for_each(|rough| rough.score += rough.bm25 + by_path + f64::from(rough.size.code_words).ln_1p());
    }
}
