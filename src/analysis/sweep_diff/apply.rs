//! The sweep's own readings of a row, for the commands that make a change and do not judge one.
//! What they write is then what the ladder expects.

use std::sync::Arc;

use super::detection::Detection;
use super::hit::Hits;
use super::inputs::Inputs;
use super::{matches, rewrite, shared};
use crate::change::{Hunk, Snapshot, hunks};
use crate::claim::{Evidence, Row};
use crate::syntax::{Source, Span};

/// Runs the row's detector on its evidence files.
pub fn detect(inputs: &Inputs<'_>, row: &Row) -> Detection {
    Detection::new(inputs, row)
}

/// A file with the claimed rows' rewrites made at their evidence, and what each one put in.
pub fn rewritten(inputs: &Inputs<'_>, base: &Source) -> Option<(Arc<Source>, Vec<Span>)> {
    let made = rewrite::apply(inputs, base, &matches::of(inputs, base, base).0)?;
    Some((
        made.source,
        made.spots.into_iter().map(|spot| spot.span).collect(),
    ))
}

/// The file or folder that a row's `shared_equivalent` names, and the names that it singles out.
pub fn shared_equivalent(row: &Row, base: &Snapshot) -> (Option<String>, Vec<String>) {
    let Some(cited) = shared::names(row, "shared_equivalent", base) else {
        return Default::default();
    };
    let is_named = cited.is_specific || cited.path.is_none();
    (cited.path, if is_named { cited.names } else { Vec::new() })
}

/// The sites of a row that the change takes the hit from, whether or not it claims the row.
pub fn swept_sites<'a>(inputs: &Inputs<'_>, row: &'a Row) -> Vec<&'a Evidence> {
    let detection = Detection::new(inputs, row);
    let is_swept = |site: &&Evidence| {
        let Some(file) = inputs.change.file(&site.path) else {
            return false;
        };
        let Some((base, head)) = inputs.change.both(file) else {
            return false;
        };
        if let Some(moves) = detection
            .moves
            .as_ref()
            .filter(|_| row.renamed_names().next().is_none())
        {
            return moves
                .files()
                .keys()
                .any(|old| !inputs.change.head.exists(old));
        }

        let is_at_site = |hunk: &Hunk| site.line.is_none_or(|line| hunk.old.contains(&line));
        let hits = |all: &Hits, path: &str| all.get(path).map_or(0, Vec::len);
        let has_lost_a_hit = detection.hits_at(site).next().is_some()
            && hits(&detection.head, file.path()) < hits(&detection.base, &site.path);
        (file.is_renamed() || hunks(&base, &head).iter().any(is_at_site))
            && (has_lost_a_hit || detection.fault.is_some())
    };
    row.evidence.iter().filter(is_swept).collect()
}
