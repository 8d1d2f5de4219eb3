//! A `rename` row that moves files: which ones, the lines that have to follow, and what is left behind.
//!
//! [`crate::analysis::imports::moves`] works out the edits. Here they become the row's hits and its footprint.

use std::collections::BTreeMap;
use std::sync::Arc;

use rayon::prelude::*;

use super::definitions::Definitions;
use super::file::Pair;
use super::{Detection, FileSweep, Hit, Inputs, Swap, Sweep};
use crate::analysis::generated_files;
use crate::analysis::imports::moves::{Mend, Moves, SnagKind, is_class_file, is_manifest, misnamed_class};
use crate::change::{Change, FileChange, Snapshot};
use crate::claim::Row;
use crate::finding::Finding;
use crate::place::Place;
use crate::policy::PathClass;
use crate::policy::vocabulary::Footprint;
use crate::support::paths;
use crate::support::text::excerpt;
use crate::syntax::{Language, Source, is_prose};

fn is_in(tree: &Snapshot, path: &str) -> bool {
    tree.exists(path) || tree.is_folder(path)
}

/// A row that only moves files has their references for its hits. That holds after the move too, when it has none.
pub(super) fn needs_no_detector(base: &Snapshot, row: &Row) -> bool {
    let is_real = |(old, new): &(String, String)| is_in(base, old) || is_in(base, new);
    let is_cited = || row.evidence.iter().any(|site| row.moved(&site.path).is_some());
    row.renamed_names().next().is_none() && !row.moves.is_empty() && (row.moves.iter().any(is_real) || is_cited())
}

/// The files that a row moves: those that it names, and that of each class which it renames.
fn moves_of(base: &Snapshot, row: &Row) -> Option<Moves> {
    let mut paths = Vec::new();
    let mut folders = Vec::new();
    for (old, new) in &row.moves {
        if base.exists(old) {
            paths.push(old.clone());
        } else if base.is_folder(old) {
            paths.extend(base.select_under(old, &|_| true));
            folders.push((old.clone(), new.clone()));
        } else {
            paths.extend(row.evidence.iter().map(|site| site.path.clone()).filter(|it| paths::file_name(it) == old));
        }
    }

    for (old, _) in row.renamed_names() {
        for site in row.evidence.iter().filter(|site| paths::stem(&site.path) == old) {
            let Some(source) = base.source(&site.path).filter(|source| is_class_file(source, old)) else { continue };
            let declared = source.outline().definition_of(old).map(|class| source.line_of(class.name_span.start));
            paths.extend((site.line.is_none() || site.line == declared).then(|| site.path.clone()));
        }
    }

    let present = paths.into_iter().filter(|path| base.exists(path));
    let files: BTreeMap<_, _> = present.filter_map(|old| row.moved(&old).map(|new| (old, new))).collect();
    (!files.is_empty()).then(|| Moves::new(base, files, folders))
}

/// Adds a hit on each line of `paths` that has to follow a move, and on the first line of a file that is named to move.
pub(super) fn detect(base: &Snapshot, row: &Row, paths: &[String], detection: &mut Detection) {
    detection.moves = (row.footprint == Footprint::Rename).then(|| moves_of(base, row)).flatten();
    let Some(moves) = &detection.moves else { return };

    let lines_in = |path: &String| {
        let mends = moves.mends(path);
        let by_hand = mends.snags.iter().filter(|snag| snag.kind == SnagKind::ByHand).map(|snag| snag.span.start);
        let offsets = mends.edits.iter().map(|edit| edit.span.start).chain(by_hand);
        let mut lines: Vec<_> =
            offsets.filter_map(|at| base.source(path).map(|it| it.line_of(at).min(it.line_count().max(1)))).collect();
        lines.extend((moves.files().contains_key(path) && !row.moves.is_empty()).then_some(1));
        lines
    };
    for (path, lines) in paths.iter().zip(paths.par_iter().map(lines_in).collect::<Vec<_>>()) {
        let hits = detection.base.entry(path.clone()).or_default();
        for line in lines {
            if hits.iter().all(|hit| hit.line != line) {
                hits.push(Hit { line, span: None });
            }
        }
        hits.sort_by_key(|hit| hit.line);
    }
}

/// Base's text of a file with the edits that the moves of some row ask for, if there are any.
fn mended(detections: &[Detection], base: &Source) -> Option<String> {
    let mut all = detections.iter().filter_map(|found| found.moves.as_ref()).map(|moves| moves.mends(&base.path));
    all.find(|mends| !mends.edits.is_empty()).map(|mends| mends.applied_to(base))
}

/// A file may follow a move as `gate fix` has it, or in any other way that only substitutes the new path.
pub(super) fn judge_file(inputs: &Inputs<'_>, definitions: &Definitions, pair: &Pair<'_>) -> (FileSweep, Vec<Swap>) {
    let faults = |judged: &FileSweep| judged.findings.iter().filter(|finding| finding.verdict.blocks()).count();
    let plain = pair.judge(inputs, definitions);
    let has_moves = pair.rows.iter().any(|row| inputs.detections[*row].moves.is_some());
    if faults(&plain.0) == 0 || !has_moves || !pair.matches.is_empty() {
        return plain;
    }
    let text = mended(inputs.detections, &pair.base).unwrap_or_else(|| pair.base.text().to_owned());

    let against_mended = pair.mended(Arc::new(Source::new(&pair.base.path, &text))).judge(inputs, definitions);
    if faults(&against_mended.0) < faults(&plain.0) { against_mended } else { plain }
}

impl Sweep {
    /// Whether the only edits to a file are those that a move asks for.
    pub fn only_follows_a_move(&self, change: &Change, file: &FileChange) -> bool {
        let sides = change.both(file).filter(|_| !file.is_renamed());
        sides.is_some_and(|(base, head)| mended(&self.detections, &base).is_some_and(|text| text == head.text()))
    }
}

/// What a row that renames leaves undone, whatever its verb. Imports are for `names` to follow.
pub(super) fn judge(inputs: &Inputs<'_>, row: &Row, detection: &Detection) -> Vec<Finding> {
    let change = inputs.change;
    let in_scope = change.files.iter().filter(|file| file.paths().any(|path| row.scope.matches(path)));
    let mut findings: Vec<_> = in_scope.filter_map(|file| class_in_wrong_file(change, row, file)).collect();

    if let Some(moves) = &detection.moves {
        let (stayed, gone): (Vec<_>, Vec<_>) = moves.files().iter().partition(|(old, _)| change.head.exists(old));
        // Where both paths are there already, the row only turns references from the one to the other.
        let unmoved = stayed.into_iter().filter(|(_, new)| !row.moves.is_empty() && !change.base.exists(new));
        findings.extend(unmoved.map(|(old, new)| {
            let finding = Finding::fail("unmoved", format!("{old} is not moved to {new}")).at(Place::file(old));
            finding.help(format!("Move it, or run `gate fix --row={}`.", row.id))
        }));

        if !gone.is_empty() {
            let paths = change.base.files().par_iter().filter(|path| may_break(inputs, path));
            findings.extend(paths.flat_map_iter(|path| left_behind(inputs, moves, path)).collect::<Vec<_>>());
        }
    }
    findings.into_iter().map(|finding| finding.row(&row.id)).collect()
}

fn class_in_wrong_file(change: &Change, row: &Row, file: &FileChange) -> Option<Finding> {
    if !Language::of(file.path()).names_files_after_classes() {
        return None;
    }
    let head = change.head.source(file.path())?;
    let base = file.old.as_deref().and_then(|old| change.base.source(old));
    let class = misnamed_class(&head).filter(|_| base.as_deref().and_then(misnamed_class).is_none())?;

    let mut detail = format!("the public class `{}` is in {}", class.name, paths::file_name(&head.path));
    let mut help = "Give the class and its file the same name.";
    // Only a rename may move the file. `scan` refuses any other row, and shows the detail alone.
    if base.is_some() && row.renames.is_empty() {
        detail += &format!("; `--rename='{}->{}'` moves the file too", paths::stem(&head.path), class.name);
        help = "Undo the edit, park this row, and run `gate scan` with that option.";
    }
    Some(Finding::fail("class-file", detail).at(Place::span(&head, class.name_span.clone())).help(help))
}

/// Documents may follow a move, and need not. What a tool writes follows when the tool next runs.
fn may_break(inputs: &Inputs<'_>, path: &str) -> bool {
    let is_recorded = [PathClass::Snapshot, PathClass::Lockfile].iter().any(|class| inputs.policy.is(*class, path));
    (is_manifest(path) || !is_prose(path)) && !is_recorded && !inputs.claim.is_bookkeeping(path)
}

fn left_behind(inputs: &Inputs<'_>, moves: &Moves, path: &str) -> Vec<Finding> {
    let (change, mends) = (inputs.change, moves.mends(path));
    if mends.edits.is_empty() && mends.snags.is_empty() {
        return Vec::new();
    }
    let now = change.file(path).map_or(path, FileChange::path);
    let Some((base, head)) = change.base.source(path).zip(change.head.source(now)) else { return Vec::new() };
    if !generated_files::is_hand_written_in(&change.base, inputs.policy, path) {
        return Vec::new();
    }

    let mut findings = Vec::new();
    for snag in &mends.snags {
        let finding = match snag.kind {
            SnagKind::Breaks => {
                Finding::fail("move-breaks", &snag.reason).help("Put that right in a commit before the move.")
            }
            SnagKind::Doubt => Finding::flag("move-doubt", &snag.reason).help("Check that it still builds and runs."),
            SnagKind::ByHand if base.text() == head.text() => {
                Finding::flag("move-doubt", &snag.reason).help("Mend it by hand.")
            }
            SnagKind::ByHand => continue,
        };
        findings.push(finding.at(Place::span(&base, snag.span.clone())));
    }

    let expected = mends.applied_to(&base);
    let is_left = |mention: &&Mend| {
        let old = base.slice(&mention.span);
        mention.is_mention && head.text().matches(old).count() > expected.matches(old).count()
    };
    for mention in mends.edits.iter().filter(is_left) {
        let detail = format!("`{}` is left here, and has moved", excerpt(base.slice(&mention.span)));
        let finding =
            if is_manifest(path) { Finding::fail("old-path", detail) } else { Finding::flag("old-path", detail) };
        let help = format!("Write `{}`. `gate scan --row` adds this file to a row that lacks it.", mention.text);
        findings.push(finding.at(Place::span(&base, mention.span.clone())).help(help));
    }
    findings
}
