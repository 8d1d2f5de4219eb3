//! The matches that a file's evidence stands for.

use std::cell::LazyCell;

use super::inputs::Inputs;
use super::site::Match;
use super::token_diff::TokenDiff;
use crate::analysis::design_tokens;
use crate::claim::Row;
use crate::finding::Finding;
use crate::place::Place;
use crate::policy::vocabulary::Footprint;
use crate::support::sort;
use crate::syntax::{Role, Source, Span, Stream};

/// The matches on the evidence lines of `base`, and a flag for each line where they are a guess.
pub(super) fn of(inputs: &Inputs<'_>, base: &Source, head: &Source) -> (Vec<Match>, Vec<Finding>) {
    let streams = LazyCell::new(|| {
        let (base, head) = (Stream::new(base, |_| true), Stream::new(head, |_| true));
        (TokenDiff::new(&base, &head), base)
    });
    let (mut matches, mut findings) = (Vec::new(), Vec::new());
    for (index, (row, detection)) in inputs.claim.rows.iter().zip(inputs.detections).enumerate() {
        // A rename has no holes: its substitution says exactly what each token becomes.
        if states_pairs(row) {
            continue;
        }
        for site in detection.evidence_in(&base.path) {
            let hits: Vec<_> = detection
                .hits_at(site)
                .map(|hit| (hit.line, hit.span.clone()))
                .collect();
            let unseen = site
                .line
                .filter(|_| detection.fault.is_some())
                .map(|line| (line, None));
            for (line, span) in hits.into_iter().chain(unseen) {
                let spans = span.map_or_else(
                    || guess(&streams.1, &streams.0, head, line),
                    |span| vec![span],
                );
                if let Some(other) = spans
                    .iter()
                    .find(|span| base.slice(span) != base.slice(&spans[0]))
                {
                    let finding = Finding::flag(
                        "guessed",
                        "the detector names only the line, and several things on it changed",
                    );
                    findings.push(
                        finding
                            .at(Place::span(base, other.clone()))
                            .row(&row.id)
                            .help("Have the detector print path:line:column, or use detector_re."),
                    );
                }
                matches.extend(spans.into_iter().map(|span| Match {
                    row: index,
                    open: detection.open_parts(base, &span),
                    span,
                }));
            }
        }
    }
    sort::by_key(&mut matches, |found| (found.span.start, found.row));
    (matches, findings)
}

fn states_pairs(row: &Row) -> bool {
    row.footprint == Footprint::Rename && !row.renames.is_empty()
}

/// The matches that [`of`] leaves out and a rewrite still needs: those of a rename that states one too.
pub(super) fn of_rewritten_renames(inputs: &Inputs<'_>, base: &Source) -> Vec<Match> {
    let mut matches = Vec::new();
    for (index, (row, detection)) in inputs.claim.rows.iter().zip(inputs.detections).enumerate() {
        if states_pairs(row) && detection.states_rewrite(row) {
            let hits = detection
                .evidence_in(&base.path)
                .iter()
                .flat_map(|site| detection.hits_at(site));
            matches.extend(hits.filter_map(|hit| Some(Match::new(index, hit.span.clone()?))));
        }
    }
    matches
}

/// With only a line to go by, the matches are the names and literals on it that are gone. An
/// operator or keyword never is one, so changed logic still fails.
fn guess(base: &Stream<'_>, diff: &TokenDiff, head: &Source, line: usize) -> Vec<Span> {
    let Some(span) = base.source.line_span(line) else {
        return Vec::new();
    };
    let tokens = base.range(&span);
    let is_gone = |index: &usize| !diff.keeps(*index) && base.tokens[*index].role != Role::Other;
    let mut spans: Vec<Span> = Vec::new();
    for index in tokens.clone().filter(is_gone) {
        let token = &base.tokens[index];
        let values = design_tokens::values(base.text(index))
            .into_iter()
            .map(|(inner, _)| token.span.start + inner.start..token.span.start + inner.end);
        let values: Vec<_> = values
            .filter(|value| token.role == Role::Str && crate::syntax::holds(&span, value))
            .collect();
        let is_rarer = |value: &&Span| {
            head.text().matches(base.source.slice(value)).count()
                < base.source.text().matches(base.source.slice(value)).count()
        };
        let is_closing_tag = base
            .node(index)
            .parent()
            .is_some_and(|tag| tag.role() == Role::CloseTag);
        match spans.last_mut() {
            _ if is_closing_tag => {}
            _ if values.iter().any(|value| is_rarer(&value)) => {
                spans.extend(values.iter().filter(is_rarer).cloned())
            }
            Some(last)
                if matches!(
                    base.source
                        .slice(&(last.end..token.span.start.max(last.end))),
                    "." | "::" | " "
                ) =>
            {
                last.end = token.span.end
            }
            _ => spans.push(token.span.clone()),
        }
    }
    // Nothing went, so something was added: to the first call or element on the line.
    let heads = |index: &usize| {
        base.node(*index).parent().is_some_and(|parent| {
            matches!(parent.role(), Role::Link | Role::OpenTag | Role::Element)
        })
    };
    if spans.is_empty() {
        spans.extend(
            tokens
                .clone()
                .find(heads)
                .or(tokens.min())
                .map(|index| base.tokens[index].span.clone()),
        );
    }
    spans
}
