//! Signals that need the other candidates: verbs among siblings, and callers in the entry layer.

use std::collections::HashSet;

use super::digest::{Field, Hit, PATH};
use super::lexicon::DATA;
use super::request::{Form, Part};
use super::search::Candidate;
use super::signals::{Reader, Signal, plain};
use super::{terms, verbs};
use crate::anchors::Kind;
use crate::paths;
use crate::policy::Verb;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    Matches,
    Neutral,
    Contradicts,
}

impl Reader<'_> {
    /// The verb of a candidate's name, and that of its intent. A class or a file does nothing itself.
    fn verbs(&self, candidate: &Candidate<'_>) -> [Option<Verb>; 2] {
        if matches!(candidate.entry.kind, Kind::Class | Kind::File) {
            return [None, None];
        }
        let meta = self.corpus.meta(self.found.files[candidate.file].file, &candidate.entry);
        [
            verbs::of_name(self.lexicon, candidate.entry.symbol),
            meta.and_then(|meta| verbs::of_text(self.lexicon, &meta.intent)),
        ]
    }

    fn fit_of(&self, verb: Option<Verb>) -> Fit {
        match verb {
            Some(verb) if self.request.operation() == Some(verb) => Fit::Matches,
            Some(verb) if self.request.contradicts(verb) => Fit::Contradicts,
            _ => Fit::Neutral,
        }
    }

    /// How a candidate's verb stands to the request's. One that the request names never contradicts it.
    pub fn fit(&self, candidate: &Candidate<'_>) -> Fit {
        let fits = self.verbs(candidate).map(|verb| self.fit_of(verb));
        let is_named = || {
            let mut concepts = self.request.concepts.iter().zip(&candidate.hits);
            concepts.any(|(concept, hit)| concept.form == Form::Identifier && hit.has(Field::Name))
        };
        // A handler is where something new is often added.
        let can_take_it = || {
            self.request.operation() == Some(Verb::Create)
                && self.verbs(candidate)[0] == Some(Verb::Mutate)
                && terms::parts(candidate.entry.symbol).iter().any(|word| DATA.vague.contains(word))
        };
        match fits {
            _ if fits.contains(&Fit::Matches) => Fit::Matches,
            _ if fits.contains(&Fit::Contradicts) && !is_named() && !can_take_it() => Fit::Contradicts,
            _ => Fit::Neutral,
        }
    }

    /// The request's words, other than verbs, that a candidate's name or intent has.
    fn objects(&self, candidate: &Candidate<'_>) -> HashSet<usize> {
        let concepts = self.request.concepts.iter().zip(&candidate.hits).enumerate();
        let said = concepts.filter(|(_, (concept, hit))| {
            concept.form == Form::Word && is_labelled(hit) && self.lexicon.verb(&concept.text).is_none()
        });
        said.map(|(index, _)| index).collect()
    }

    /// For each candidate of the pool.
    pub fn verb_signals(&self, fits: &[Fit]) -> Vec<Vec<Signal>> {
        let pool = &self.found.pool;
        let objects: Vec<_> = pool.iter().map(|candidate| self.objects(candidate)).collect();
        let signals = |(index, candidate): (usize, &Candidate<'_>)| {
            let [by_name, by_intent] = self.verbs(candidate);
            let has_twin = |wanted: Fit| {
                let is_twin = |other: &usize| {
                    pool[*other].file == candidate.file && !objects[*other].is_disjoint(&objects[index])
                };
                (0..pool.len()).filter(|other| fits[*other] == wanted).any(|other| is_twin(&other))
            };
            let has_intent = self
                .corpus
                .meta(self.found.files[candidate.file].file, &candidate.entry)
                .is_some_and(|meta| !meta.intent.is_empty());
            let (matches, contradicts) = (fits[index] == Fit::Matches, fits[index] == Fit::Contradicts);
            // A verb alone, in an anchor about something else, says nothing.
            let is_on_topic = !objects[index].is_empty();
            let verb = if matches { self.request.operation() } else { by_name.or(by_intent) };
            let verb: Vec<_> = verb.iter().map(Verb::to_string).collect();
            let found = [
                ("verb_matches", matches),
                ("verb_contradicts", contradicts),
                ("verb_and_object", matches && is_on_topic),
                ("verb_of_occasion", matches && self.request.occasion.is_some()),
                ("verb_beats_sibling", matches && has_twin(Fit::Contradicts)),
                ("verb_loses_to_sibling", contradicts && has_twin(Fit::Matches)),
                ("intent_matches", has_intent && matches && is_on_topic),
                ("intent_contradicts", has_intent && contradicts),
            ];

            found.into_iter().map(|(name, holds)| Signal { evidence: verb.clone(), ..plain(name, holds) }).collect()
        };
        pool.iter().enumerate().map(signals).collect()
    }

    /// For each candidate: how it stands to the one at `leader`, given the `scores` so far.
    ///
    /// Something new is wired in where users reach it. So where a helper leads on words, a page or
    /// a handler that uses the helper's module, and is itself spoken of, is the likelier place.
    pub fn layer_signals(&self, leader: usize, scores: &[f64]) -> Vec<Vec<Signal>> {
        let (pool, files) = (&self.found.pool, &self.found.files);
        let helper = files[pool[leader].file].file;
        let is_entry = |path: &str| terms::lower_names(path).iter().any(|part| DATA.entry_layer.contains(part));
        let wants_entry = self.request.verb == Some(Verb::Create) && !is_entry(helper.path);
        let module = terms::of_whole_name(paths::stem(helper.path));
        let symbols: Vec<_> =
            helper.digest().entries().iter().map(|entry| terms::of_whole_name(entry.symbol)).collect();
        let signals = |(candidate, score): (&Candidate<'_>, &f64)| {
            let file = files[candidate.file].file;
            let is_place = candidate.entry.kind != Kind::File && !self.objects(candidate).is_empty();
            let is_above = wants_entry && is_entry(file.path) && is_place;
            let is_call = |(anchor, hit): (u16, Hit)| anchor == candidate.number && hit.has(Field::Code);
            let calls = is_above && symbols.iter().any(|symbol| file.digest().hits(*symbol).any(is_call));
            let imports = calls || (is_above && file.digest().hits(module).any(|(anchor, _)| anchor != PATH));
            let mut concepts = self.request.concepts.iter().zip(&candidate.hits);
            let is_occasion = concepts.any(|(concept, hit)| concept.part == Part::Occasion && is_labelled(hit));
            // The helper's words say what to add, and the occasion says where: the place inherits their worth.
            let lag = if imports && is_occasion { scores[leader] - score } else { 0.0 };
            let found = [plain("entry_layer", imports), plain("entry_caller", calls), plain("entry_occasion", lag)];
            found.map(|signal| Signal { evidence: vec![helper.path.to_owned()], ..signal }).into()
        };
        pool.iter().zip(scores).map(signals).collect()
    }
}

fn is_labelled(hit: &Hit) -> bool {
    hit.has(Field::Name) || hit.has(Field::Intent)
}
