//! Signals that need the other candidates: verbs among siblings, and callers in the entry layer.

use std::collections::HashSet;

use super::digest::{Field, Hit, PATH};
use super::lexicon::WORD_LISTS;
use super::request::{Concept, Form, Part};
use super::search::Candidate;
use super::signals::{Reader, Signal, plain};
use super::{terms, verbs};
use crate::analysis::anchors::Kind;
use crate::policy::Verb;
use crate::support::paths;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    Matches,
    Neutral,
    Contradicts,
}

/// How a candidate's verb stands to the request.
pub struct Standing {
    pub fit: Fit,
    /// Whether it has one of the request's nouns.
    is_on_topic: bool,
    /// Whether a sibling with such a noun stands the other way.
    pub has_twin: bool,
}

impl Reader<'_> {
    /// The verb of a candidate's name, and that of its intent. A class or a file does nothing itself.
    fn verbs(&self, candidate: &Candidate<'_>) -> [Option<Verb>; 2] {
        if matches!(candidate.entry.kind, Kind::Class | Kind::File) {
            return [None, None];
        }
        let meta = self
            .corpus
            .meta(self.found.files[candidate.file].file, &candidate.entry);
        [
            verbs::of_name(self.lexicon, candidate.entry.symbol),
            meta.and_then(|meta| verbs::of_text(self.lexicon, &meta.intent)),
        ]
    }

    fn fit_of(&self, verb: Option<Verb>) -> Fit {
        match verb {
            Some(verb) if self.request.operation == Some(verb) => Fit::Matches,
            Some(verb) if self.request.contradicts(verb) => Fit::Contradicts,
            _ => Fit::Neutral,
        }
    }

    /// How a candidate's verb stands to the request's. One that the request names never contradicts it.
    fn fit(&self, candidate: &Candidate<'_>) -> Fit {
        let fits = self.verbs(candidate).map(|verb| self.fit_of(verb));
        let is_named = || {
            let mut concepts = self.request.concepts.iter().zip(&candidate.hits);
            concepts.any(|(concept, hit)| concept.form == Form::Identifier && hit.has(Field::Name))
        };
        // A handler is where something new is often added.
        let can_take_it = || {
            self.request.operation == Some(Verb::Create)
                && self.verbs(candidate)[0] == Some(Verb::Mutate)
                && terms::parts(candidate.entry.symbol)
                    .iter()
                    .any(|word| WORD_LISTS.vague.contains(word))
        };
        match fits {
            _ if fits.contains(&Fit::Matches) => Fit::Matches,
            _ if fits.contains(&Fit::Contradicts) && !is_named() && !can_take_it() => {
                Fit::Contradicts
            }
            _ => Fit::Neutral,
        }
    }

    /// The request's words, other than verbs, that a candidate's name, class or intent has.
    fn objects(&self, candidate: &Candidate<'_>) -> HashSet<usize> {
        let is_object = |(_, (concept, hit)): &(usize, (&Concept, &Hit))| {
            let is_its_own = is_labelled(hit) || hit.has(Field::Owner);
            concept.form == Form::Word
                && is_its_own
                && self.lexicon.operation(&concept.text).is_none()
        };
        self.request
            .concepts
            .iter()
            .zip(&candidate.hits)
            .enumerate()
            .filter(is_object)
            .map(|(index, _)| index)
            .collect()
    }

    /// For each candidate of the pool.
    pub fn standings(&self) -> Vec<Standing> {
        let pool = &self.found.pool;
        let fits: Vec<_> = pool.iter().map(|candidate| self.fit(candidate)).collect();
        let objects: Vec<_> = pool
            .iter()
            .map(|candidate| self.objects(candidate))
            .collect();
        let standing = |index: usize| {
            // Where the verb is only about the edit, a noun in common does not make siblings of strangers.
            let is_near =
                |other: usize| self.request.is_firm || pool[other].file == pool[index].file;
            let is_twin =
                |other: &usize| is_near(*other) && !objects[*other].is_disjoint(&objects[index]);
            let opposite = if fits[index] == Fit::Matches {
                Fit::Contradicts
            } else {
                Fit::Matches
            };
            let has_twin = (0..pool.len())
                .filter(|other| fits[*other] == opposite)
                .any(|other| is_twin(&other));
            Standing {
                fit: fits[index],
                is_on_topic: !objects[index].is_empty(),
                has_twin,
            }
        };
        (0..pool.len()).map(standing).collect()
    }

    pub fn verb_signals(&self, candidate: &Candidate<'_>, standing: &Standing) -> Vec<Signal> {
        let meta = self
            .corpus
            .meta(self.found.files[candidate.file].file, &candidate.entry);
        let has_intent = meta.is_some_and(|meta| !meta.intent.is_empty());
        let (matches, contradicts) = (
            standing.fit == Fit::Matches,
            standing.fit == Fit::Contradicts,
        );
        // A verb alone, in an anchor about something else, says nothing.
        let fits = matches && standing.is_on_topic;
        let [by_name, by_intent] = self.verbs(candidate);
        let verb = if matches {
            self.request.operation
        } else {
            by_name.or(by_intent)
        };
        let found = [
            ("verb_matches", matches),
            ("verb_contradicts", contradicts),
            ("verb_and_object", fits),
            ("verb_beats_sibling", matches && standing.has_twin),
            ("verb_loses_to_sibling", contradicts && standing.has_twin),
            ("operation_matches", self.request.is_firm && fits),
            (
                "operation_loses",
                self.request.is_firm && contradicts && standing.has_twin,
            ),
            ("intent_matches", has_intent && fits),
            ("intent_contradicts", has_intent && contradicts),
        ];
        found
            .map(|(name, holds)| Signal {
                evidence: verb.iter().map(Verb::to_string).collect(),
                ..plain(name, holds)
            })
            .into()
    }

    /// For each candidate: how it stands to the one at `leader`, given the `scores` so far.
    ///
    /// Something new is wired in where users reach it. So where a helper leads on words, a page or
    /// a handler that uses the helper's module, and is itself spoken of, is the likelier place.
    pub fn layer_signals(&self, leader: usize, scores: &[f64]) -> Vec<Vec<Signal>> {
        let (pool, files) = (&self.found.pool, &self.found.files);
        let helper = files[pool[leader].file].file;
        let wants_entry =
            self.request.verb == Some(Verb::Create) && !is_in_entry_layer(helper.path);
        let module = terms::of_whole_name(paths::stem(helper.path));
        let symbols: Vec<_> = helper
            .digest
            .entries()
            .iter()
            .map(|entry| terms::of_whole_name(entry.symbol))
            .collect();

        let mut all = Vec::with_capacity(pool.len());
        for (candidate, score) in pool.iter().zip(scores) {
            let digest = &files[candidate.file].file.digest;
            let is_entry = wants_entry && self.is_entry_point(candidate);

            // The anchor itself may call the helper's code, or its file may only name the helper's module.
            let is_call =
                |(anchor, hit): (u16, Hit)| anchor == candidate.number && hit.has(Field::Code);
            let calls = is_entry
                && symbols
                    .iter()
                    .any(|symbol| digest.hits(*symbol).any(is_call));
            let imports =
                calls || (is_entry && digest.hits(module).any(|(anchor, _)| anchor != PATH));

            // The helper's words say what to add, and the occasion says where: the place inherits their worth.
            let lag = if imports && self.is_named_for_occasion(candidate) {
                scores[leader] - score
            } else {
                0.0
            };

            let found = [
                plain("entry_layer", imports),
                plain("entry_caller", calls),
                plain("entry_occasion", lag),
            ];
            all.push(
                found
                    .map(|signal| Signal {
                        evidence: vec![helper.path.to_owned()],
                        ..signal
                    })
                    .into(),
            );
        }
        all
    }

    /// Whether a candidate is a part of a page or a handler, and is about one of the request's nouns.
    fn is_entry_point(&self, candidate: &Candidate<'_>) -> bool {
        is_in_entry_layer(self.found.files[candidate.file].file.path)
            && candidate.entry.kind != Kind::File
            && !self.objects(candidate).is_empty()
    }

    /// Whether a candidate's name or intent has a word that says when the new thing is to happen.
    fn is_named_for_occasion(&self, candidate: &Candidate<'_>) -> bool {
        let mut concepts = self.request.concepts.iter().zip(&candidate.hits);
        concepts.any(|(concept, hit)| concept.part == Part::Occasion && is_labelled(hit))
    }
}

fn is_in_entry_layer(path: &str) -> bool {
    terms::lower_names(path)
        .iter()
        .any(|part| WORD_LISTS.entry_layer.contains(part))
}

fn is_labelled(hit: &Hit) -> bool {
    hit.has(Field::Name) || hit.has(Field::Intent)
}
