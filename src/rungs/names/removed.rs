//! Imports that the change leaves as they were, and breaks by taking away the name or the file that they lead to.

use std::collections::HashSet;
use std::sync::Arc;

use rayon::prelude::*;

use super::guards::is_guarded;
use super::imports::unresolved;
use super::sides::Sides;
use crate::analysis::generated_files::is_hand_written_in;
use crate::analysis::imports::{Answer, Reference, is_sample, references};
use crate::change::FileChange;
use crate::finding::{Finding, Verdict};
use crate::support::{paths, text};
use crate::syntax::{Language, Source};

pub(super) fn check(sides: &Sides<'_>) -> Vec<Finding> {
    // A row's rename is followed further, to the uses that need no import.
    if sides
        .cx
        .claim
        .rows
        .iter()
        .any(|row| !row.renames.is_empty())
    {
        return Vec::new();
    }
    let files = sides.cx.change.files.par_iter().with_max_len(1);
    let gone: Vec<_> = files
        .flat_map_iter(|file| gone_words(sides, file))
        .collect();
    if gone.is_empty() {
        return Vec::new();
    }

    // Only now is the tree searched, and only the files that spell one of the words are parsed.
    let languages: HashSet<_> = gone.iter().map(|(language, _)| *language).collect();
    let gone: HashSet<_> = gone.iter().map(|(_, word)| word.as_str()).collect();
    let may_refer = |path: &&String| {
        languages
            .iter()
            .any(|language| Language::of(path).shares_names_with(*language))
            && sides.is_source(path)
    };
    let sources = sides
        .cx
        .change
        .head
        .files()
        .par_iter()
        .filter(may_refer)
        .filter_map(|path| sides.head.read(path));
    let suspects =
        sources.filter(|source| text::words(source.text()).any(|word| gone.contains(word)));
    suspects
        .flat_map_iter(|source| findings(sides, &source))
        .collect()
}

/// For each public name of `file` that goes, and for the file if it does: a word that a reference to it spells.
fn gone_words(sides: &Sides<'_>, file: &FileChange) -> Vec<(Language, String)> {
    let old = file.old.as_deref().filter(|old| sides.is_source(old));
    let Some(base) = old
        .and_then(|old| sides.base.read(old))
        .filter(|base| base.can_be_parsed())
    else {
        return Vec::new();
    };

    let mut gone = Vec::new();
    if file.old != file.new {
        let is_folder_gone =
            |folder: &&str| !folder.is_empty() && !sides.cx.change.head.is_folder(folder);
        let folders = paths::ancestors(&base.path)
            .filter(is_folder_gone)
            .map(paths::file_name);
        let names = folders.chain([super::sweep::old_word(&base.path, true)]);
        gone.extend(names.filter_map(|name| text::words(name).max_by_key(|word| word.len())));
    }
    let head = file
        .new
        .as_deref()
        .map(|new| sides.head.read(new).filter(|head| head.can_be_parsed()));
    match &head {
        None => gone.extend(public_names(&base)),
        Some(Some(head)) if head.reworded_strings(&base).is_none() => {
            gone.extend(public_names(&base).difference(&public_names(head)));
        }
        Some(_) => {}
    }
    gone.into_iter()
        .map(|word| (base.language, word.to_owned()))
        .collect()
}

fn public_names(source: &Source) -> HashSet<&str> {
    let outline = source.outline();
    let defined = outline
        .definitions
        .iter()
        .filter(|it| it.exported && !it.member)
        .map(|it| it.name.as_str());
    // A language may pass every import on, but only a package's own file is written to do so.
    let is_package_file = source.language.traits().passes_imports_on
        && source.language.folder_module() == Some(paths::stem(&source.path));
    let passed_on = outline
        .imports
        .iter()
        .filter(|it| it.exported || is_package_file);
    let listed = source
        .language
        .listed_exports(source)
        .into_iter()
        .map(|(_, name)| name.text());
    defined
        .chain(passed_on.filter_map(|it| it.local.as_deref()))
        .chain(listed)
        .collect()
}

fn findings(sides: &Sides<'_>, head: &Arc<Source>) -> Vec<Finding> {
    let Some(base) = sides
        .base
        .read(&head.path)
        .filter(|base| base.can_be_parsed() && head.can_be_parsed())
    else {
        return Vec::new();
    };
    let (before, after) = (references(&base), references(head));
    // What only a library or a build could have supplied has not been shown to go.
    let resolved = |reference: &Reference| {
        let old = before.iter().find(|old| old.key() == reference.key());
        old.is_some_and(|old| {
            matches!(
                sides.base.follow(&base, old),
                Answer::Module(_) | Answer::Defined(..)
            )
        })
    };

    let mut findings = Vec::new();
    let mut reported = HashSet::new();
    for reference in after.iter() {
        let Answer::Missing(missing) = sides.head.follow(head, reference) else {
            continue;
        };
        if !resolved(reference) || !reported.insert(missing.clone()) {
            continue;
        }
        let is_excused = is_guarded(head, reference)
            || is_sample(&head.path)
            || !is_hand_written_in(&sides.cx.change.base, sides.cx.policy, &head.path);
        let finding = unresolved(sides, head, reference, &missing);
        let finding = Finding {
            verdict: if is_excused {
                Verdict::Flagged
            } else {
                Verdict::Fail
            },
            shape: "left-behind",
            detail: format!("the change takes away what this uses: {}", finding.detail),
            ..finding
        };
        findings.push(finding.help("Update this use too, or keep what it refers to."));
    }
    findings
}
