//! Runs a row's detector on base and on head, and settles which evidence lines it is held to.

use std::collections::{BTreeMap, BTreeSet};

use fancy_regex::Regex;
use rayon::prelude::*;

use super::matcher::Matcher;
use super::module_names::{
    ModuleNames, {self},
};
use super::structural::Structural;
use super::{Inputs, command, moves};
use crate::analysis::ast_grep::Rule;
use crate::analysis::imports::moves::Moves;
use crate::change::Snapshot;
use crate::claim::{Evidence, Row};
use crate::finding::Finding;
use crate::place::Place;
use crate::syntax::{Source, Span};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hit {
    pub line: usize,
    /// `None` if the detector names only the line.
    pub span: Option<Span>,
}

impl Hit {
    pub fn place(&self, source: &Source) -> Place {
        self.span.clone().map_or_else(|| Place::line(source, self.line), |span| Place::span(source, span))
    }
}

/// Hits by path, in order.
pub type Hits = BTreeMap<String, Vec<Hit>>;

#[derive(Default)]
pub struct Detection {
    /// Why there are no hits to go by: no detector, or one that could not run.
    pub fault: Option<Finding>,
    pub regex: Option<Regex>,
    /// The row's ast-grep rule if it names one, or why that cannot run.
    pub structural: Option<Result<Structural, Box<Finding>>>,
    /// The files that the row moves, if there are any.
    pub moves: Option<Moves>,
    /// Where a name that the row renames stands for a file, which keeps it.
    pub module_names: Option<ModuleNames>,
    pub base: Hits,
    pub head: Hits,
    /// Whether the canary was flagged, if there is one.
    pub canary: Option<bool>,
    /// The row's evidence, in whichever numbering fits base, by path.
    pub evidence: BTreeMap<String, Vec<Evidence>>,
}

impl Detection {
    pub(super) fn new(inputs: &Inputs<'_>, row: &Row) -> Self {
        let mut detection = Self::default();
        let cited: BTreeSet<_> = row.evidence.iter().chain(&row.renumbered).map(|site| site.path.as_str()).collect();
        let touched: Vec<_> = inputs.change.files.par_iter().filter(|file| !inputs.is_beside_the_sweep(file)).collect();
        let paths = |snapshot: &Snapshot, touched: Vec<&str>| -> Vec<String> {
            let all: BTreeSet<_> = touched.into_iter().chain(cited.iter().copied()).collect();
            all.into_iter().filter(|path| snapshot.exists(path)).map(str::to_owned).collect()
        };
        let base_paths = paths(&inputs.change.base, touched.iter().filter_map(|file| file.old.as_deref()).collect());
        let head_paths = paths(&inputs.change.head, touched.iter().filter_map(|file| file.new.as_deref()).collect());
        let structural = Structural::new(&inputs.change.base, row, &base_paths);
        let outcome = if let Some(pattern) = row.terms.text("detector_re") {
            detection.by_regex(inputs, row, pattern, &base_paths, &head_paths)
        } else if let Some(structural) = &structural {
            structural.as_ref().map_err(Box::clone).map(|structural| {
                [detection.base, detection.head] = structural.hits(&inputs.change.head, &head_paths);
                detection.canary = structural.canary;
            })
        } else if row.terms.field("detector_cmd").is_some() {
            command::detect(inputs, row, &base_paths, &head_paths, &mut detection)
        } else if moves::needs_no_detector(&inputs.change.base, row) {
            Ok(())
        } else {
            Err(Box::new(
                Finding::not_run("no-detector", "the row has no detector")
                    .at(row.terms.place.clone())
                    .help("Add a detector_re, a detector_rule or a detector_cmd to the row."),
            ))
        };
        moves::detect(&inputs.change.base, row, &base_paths, &mut detection);
        module_names::detect(inputs.change, row, &mut detection);
        detection.structural = structural;
        detection.fault = outcome.err().map(|fault| fault.row(&row.id));
        detection.settle_evidence(row);
        detection
    }

    fn by_regex(
        &mut self,
        inputs: &Inputs<'_>,
        row: &Row,
        pattern: &str,
        base_paths: &[String],
        head_paths: &[String],
    ) -> Result<(), Box<Finding>> {
        let place = row.terms.place_of("detector_re");
        let fault = |why: String| {
            Box::new(
                Finding::not_run("regex", format!("{place}: detector_re {why}"))
                    .at(place.clone())
                    .help("Correct the regex."),
            )
        };
        let matcher = Matcher::new(from_python(pattern));
        let regex = matcher
            .regex()
            .map_err(|error| fault(format!("does not parse: {}", crate::support::text::squeeze(&error))))?;
        let numbers = row.terms.text("rewrite").into_iter().flat_map(|template| {
            template
                .replace("$$", "")
                .split('$')
                .skip(1)
                .filter_map(|rest| rest.chars().next()?.to_digit(10))
                .collect::<Vec<_>>()
        });
        if let Some(group) = numbers.max().filter(|group| *group as usize >= regex.captures_len()) {
            return Err(fault(format!("has no group {group}, which the row's rewrite uses")));
        }
        let scan = |snapshot: &Snapshot, paths: &[String]| {
            let in_file = |path: &String| Some((path.clone(), find(&matcher, &*snapshot.source(path)?)));
            let found: Vec<_> = paths.par_iter().filter_map(in_file).collect();
            if matcher.is_spent() {
                return Err(fault("backtracks too much on these files".into()));
            }
            found
                .into_iter()
                .map(|(path, hits)| Ok((path, hits.map_err(fault)?)))
                .collect::<Result<Hits, Box<Finding>>>()
        };
        self.base = scan(&inputs.change.base, base_paths)?;
        self.head = scan(&inputs.change.head, head_paths)?;
        let canary = row.terms.text("canary").map(|canary| find(&matcher, &Source::new("the canary", canary)));
        self.canary = canary.transpose().map_err(fault)?.map(|hits| !hits.is_empty());
        self.regex = Some(regex.clone());
        Ok(())
    }

    /// Head may renumber a file's evidence or add to it. Its list is taken only where the detector
    /// bears it out and no site of base that is still a hit goes missing.
    fn settle_evidence(&mut self, row: &Row) {
        let by_path = |sites: &[Evidence]| {
            let mut grouped = BTreeMap::<String, Vec<Evidence>>::new();
            sites.iter().for_each(|site| grouped.entry(site.path.clone()).or_default().push(site.clone()));
            grouped
        };
        self.evidence = by_path(&row.evidence);
        for (path, relisted) in by_path(&row.renumbered) {
            let is_hit = |site: &Evidence| self.hits_at(site).next().is_some();
            let listed = self.evidence.get(&path).map_or(&[][..], Vec::as_slice);
            let keeps_all = listed.iter().all(|site| relisted.iter().any(|other| other.line == site.line));
            if relisted.iter().all(is_hit) && (keeps_all || !listed.iter().all(is_hit)) {
                self.evidence.insert(path, relisted);
            }
        }
    }

    /// The hits in base at an evidence site.
    pub fn hits_at<'a>(&'a self, site: &'a Evidence) -> impl Iterator<Item = &'a Hit> {
        let hits = self.base.get(&site.path).map_or(&[][..], Vec::as_slice);
        let first = hits.partition_point(|hit| Some(hit.line) < site.line);
        hits[first..].iter().take_while(|hit| site.line.is_none_or(|line| line == hit.line))
    }

    pub fn rule(&self) -> Option<&Rule> {
        Some(&self.working_rule()?.rule)
    }

    pub(super) fn working_rule(&self) -> Option<&Structural> {
        self.structural.as_ref()?.as_ref().ok()
    }

    /// Whether the row says what each match becomes, by its `rewrite` or by its rule's `fix`.
    pub fn states_rewrite(&self, row: &Row) -> bool {
        row.terms.field("rewrite").is_some() || self.rule().is_some_and(Rule::has_fix)
    }

    /// The parts of the hit at `span` of base that the detector matched without spelling them out.
    pub fn open_parts(&self, base: &Source, span: &Span) -> Vec<Span> {
        let structural = self.working_rule().filter(|_| self.regex.is_none());
        structural.map(|structural| structural.open_parts(base, span)).unwrap_or_default()
    }

    /// The rest of that hit.
    pub fn spelt_parts(&self, base: &Source, span: &Span) -> Vec<Span> {
        let open = self.open_parts(base, span);
        let starts = std::iter::once(span.start).chain(open.iter().map(|part| part.end));
        let ends = open.iter().map(|part| part.start).chain([span.end]);
        starts.zip(ends).map(|(start, end)| start..end).filter(|part| !part.is_empty()).collect()
    }

    pub fn cites(&self, path: &str, line: usize) -> bool {
        self.evidence_in(path).iter().any(|site| site.line.is_none_or(|cited| cited == line))
    }

    pub fn evidence_in(&self, path: &str) -> &[Evidence] {
        self.evidence.get(path).map_or(&[], Vec::as_slice)
    }
}

/// The matches of `regex`, line by line.
fn find(matcher: &Matcher, source: &Source) -> Result<Vec<Hit>, String> {
    let mut hits = Vec::new();
    for (line, span) in source.lines() {
        let all = matcher.matches(source.slice(&span));
        for found in all.map_err(|error| format!("gave up on {}:{line}: {error}", source.path))? {
            let matched = span.start + found.start..span.start + found.end;
            // A regex of look-arounds alone matches no text, and so names only the line.
            let hit = Hit { line, span: (!source.slice(&matched).trim().is_empty()).then_some(matched) };
            if hits.last() != Some(&hit) {
                hits.push(hit);
            }
        }
    }
    if matcher.is_spent() { Err("backtracks too much".into()) } else { Ok(hits) }
}

/// A Python regex in the syntax of ours, where the two differ.
fn from_python(pattern: &str) -> String {
    let mut out = String::new();
    let mut in_class = false;
    let mut chars = pattern.char_indices();
    while let Some((at, c)) = chars.next() {
        let rest = &pattern[at + c.len_utf8()..];
        let is_count = || {
            rest.split_once('}')
                .is_some_and(|(count, _)| !count.is_empty() && count.chars().all(|c| c.is_ascii_digit() || c == ','))
        };
        match c {
            '\\' => match chars.next().map(|(_, c)| c) {
                Some('Z') => out.push_str("\\z"),
                // To Python these are plain characters; here they would be word boundaries.
                Some(plain @ ('<' | '>')) => out.push(plain),
                escaped => out.extend(std::iter::once(c).chain(escaped)),
            },
            '[' | '&' | '~' if in_class => out.extend(['\\', c]),
            '{' if !in_class && !is_count() && !out.ends_with("\\p") => out.push_str("\\{"),
            _ => {
                let closes = c == ']' && !out.ends_with("[^") && (!out.ends_with('[') || out.ends_with("\\["));
                in_class = (in_class && !closes) || c == '[';
                out.push(c);
            }
        }
    }
    out
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn python_regexes_mean_what_they_mean_in_python() {
        let cases = [
            (r"\<button\b", "<button>", "<button"),
            (r"style={{", "style={{a}}", "style={{"),
            (r"a{2}[[(]", "aa(", "aa("),
            (r"[]a]+[&&]", "]a&", "]a&"),
            (r"(?<!\.)(?P<n>old)(?=\()\b", "a.old(old(", "old"),
            (r"b\Z", "bb\r\n", "b"),
        ];
        for (pattern, line, expected) in cases {
            let source = Source::new("a", line);
            let hits = find(&Matcher::new(from_python(pattern)), &source).unwrap();
            assert_eq!(
                hits.iter().map(|hit| source.slice(hit.span.as_ref().unwrap())).collect::<Vec<_>>(),
                [expected],
                "{pattern}"
            );
        }
    }
}
