//! Uses that the change leaves as they were, and breaks by taking away the name or the file that they lead to.

use std::cell::LazyCell;
use std::sync::Arc;

use foldhash::HashSet;

use super::guards::is_guarded;
use super::imports::unresolved;
use super::losses::Loss;
use super::sides::Sides;
use super::sweep::is_supplied;
use crate::analysis::generated_files::is_hand_written_in;
use crate::analysis::imports::{Answer, Reference, is_sample, references, unbound_names};
use crate::claim::Row;
use crate::finding::{Finding, Verdict};
use crate::place::Place;
use crate::support::text::WordFinder;
use crate::support::{parallel, paths, text};
use crate::syntax::{Imported, Source};

pub(super) fn check(sides: &Sides<'_>, losses: &[Loss<'_>]) -> Vec<Finding> {
    if losses.is_empty() {
        return Vec::new();
    }
    let tree = &sides.cx.change.head;
    let in_folders;
    let searched = match losses
        .iter()
        .map(Loss::folder)
        .collect::<Option<HashSet<_>>>()
    {
        Some(folders) => {
            let mut files: Vec<_> = folders.into_iter().flat_map(|it| tree.list(it)).collect();
            files.sort();
            in_folders = files;
            &in_folders[..]
        }
        // Only a public name makes it worth listing the tree.
        None => tree.files(),
    };

    let is_reached = |path: &str| losses.iter().any(|loss| loss.may_reach(path));
    let sources = parallel::filter(searched, |path| is_reached(path) && sides.is_source(path));
    let lost = WordFinder::new(losses.iter().flat_map(|it| &it.words).map(String::as_str));
    parallel::flat_map(&sources, |path| {
        left_behind(sides, losses, &lost, path).unwrap_or_default()
    })
}

/// The broken uses in the file at `path`. It is parsed only if it spells the word of a loss.
fn left_behind(
    sides: &Sides<'_>,
    losses: &[Loss<'_>],
    lost: &WordFinder,
    path: &str,
) -> Option<Vec<Finding>> {
    let mut losses: Vec<_> = losses.iter().filter(|it| it.may_reach(path)).collect();
    let head = sides.head.read(losses.first().and(Some(path))?)?;
    let words: HashSet<_> = lost.words_in(head.text()).collect();
    losses.retain(|loss| loss.may_be_used_in(&head, &words));
    let row = losses.first()?.row;

    let old_path = match sides.cx.change.file(path) {
        Some(file) => file.old.as_deref()?,
        None => path,
    };
    let base = sides.base.read(old_path)?;
    let is_moved = paths::parent(old_path) != paths::parent(path);
    // The imports of a file that moves are judged as new ones.
    if is_moved || !base.can_be_parsed() || !head.can_be_parsed() {
        return None;
    }

    let mut broken = broken_imports(sides, &base, &head, &words, row.is_some());
    broken.extend(broken_names(sides, &base, &head, &losses));
    let explained = broken.into_iter().map(|it| explain(sides, it, path, row));
    Some(explained.collect())
}

fn broken_imports(
    sides: &Sides<'_>,
    base: &Source,
    head: &Source,
    lost: &HashSet<&str>,
    is_claimed: bool,
) -> Vec<Finding> {
    let before = LazyCell::new(|| references(base));
    let mut findings = Vec::new();
    let mut reported = HashSet::default();

    for reference in references(head).iter().filter(|it| may_lead_to(it, lost)) {
        let Answer::Missing(missing) = sides.head.follow(head, reference) else {
            continue;
        };
        let is_same = |old: &&Reference| old.key() == reference.key();
        let Some(old) = before.iter().find(is_same) else {
            continue;
        };
        let did_resolve = match sides.base.follow(base, old) {
            Answer::Module(_) | Answer::Defined(..) => true,
            // Unless a row says so, what only a library or a build could have supplied has not been shown to go.
            Answer::Assumed | Answer::Unsure(_) => is_claimed,
            Answer::Missing(_) => false,
        };

        if did_resolve && reported.insert(missing.clone()) {
            let mut finding = unresolved(sides, head, reference, &missing);
            if !is_claimed && is_guarded(head, reference) {
                finding.verdict = Verdict::Flagged;
            }
            findings.push(finding);
        }
    }
    findings
}

/// Whether `reference` spells one of the `lost` words. One such as `..` spells none, and may lead anywhere.
fn may_lead_to(reference: &Reference, lost: &HashSet<&str>) -> bool {
    let import = &reference.import;
    let original = match &import.imported {
        Imported::Name(name) => name,
        _ => "",
    };
    let parts = [
        &import.module,
        original,
        import.local.as_deref().unwrap_or_default(),
    ]
    .into_iter();
    let parts = parts.chain(reference.members.iter().map(String::as_str));
    text::words(&import.module).next().is_none()
        || parts.flat_map(text::words).any(|word| lost.contains(word))
}

/// Uses of a lost name that came from the file's own package, or through a star import.
fn broken_names(
    sides: &Sides<'_>,
    base: &Arc<Source>,
    head: &Arc<Source>,
    losses: &[&Loss<'_>],
) -> Vec<Finding> {
    let mut findings = Vec::new();
    for name in unbound_names(head) {
        let word = name.text();
        if losses.iter().any(|loss| loss.words.contains(word))
            && !sides.head.may_supply(head, name)
            && is_supplied(sides, base, word)
        {
            let finding = Finding::fail("unbound", format!("nothing defines `{word}`"));
            findings.push(finding.at(Place::span(head, name.span())));
        }
    }
    findings
}

/// Names the cause of a broken use. With no row, one in an example or a generated file is only flagged.
fn explain(sides: &Sides<'_>, mut finding: Finding, path: &str, row: Option<&Row>) -> Finding {
    finding.shape = "left-behind";
    if let Some(row) = row {
        finding.detail = format!("the rename breaks this: {}", finding.detail);
        return finding.row(&row.id).help(match row.stated {
            Some(_) => "Use the new name here too.",
            None => "Use the new name here too, and add this file to the row's scope.",
        });
    }

    if is_sample(path) || !is_hand_written_in(&sides.cx.change.base, sides.cx.policy, path) {
        finding.verdict = Verdict::Flagged;
    }
    finding.detail = format!("the change takes away what this uses: {}", finding.detail);
    finding.help("Update this use too, or keep what it refers to.")
}
