//! Definitions that a sweep may drop or add: a copy, a wrapper, an orphaned helper, a constant.

use std::collections::HashSet;
use std::sync::Arc;

use rayon::prelude::*;

use super::inputs::Inputs;
use super::pair::FilePair;
use super::site::Match;
use crate::analysis::imports::Resolver;
use crate::languages;
use crate::policy::vocabulary::Footprint;
use crate::support::paths;
use crate::support::text::{has_word, whole_words, words};
use crate::syntax::{Definition, Imported, Language, Role, Source, Span, holds, overlaps};

/// A definition that is on one side of the change only, with the row that accounts for it.
pub(super) struct Moved {
    pub source: Arc<Source>,
    pub definition: Definition,
    pub row: usize,
    /// Whether the row's evidence is in it.
    pub is_cited: bool,
}

#[derive(Default)]
pub(super) struct Definitions {
    pub dropped: Vec<Moved>,
    pub added: Vec<Moved>,
}

/// The outermost definitions of `own` that `other` has none of.
fn only_in<'a>(own: &'a Source, other: &Source) -> Vec<&'a Definition> {
    fn keys(source: &Source) -> impl Iterator<Item = (&str, bool)> {
        source.outline().definitions.iter().map(|def| (def.name.as_str(), def.member))
    }
    if keys(own).eq(keys(other)) {
        return Vec::new();
    }
    let there: HashSet<_> = keys(other).collect();
    let is_there = |def: &Definition| there.contains(&(def.name.as_str(), def.member));
    let mut found: Vec<&Definition> = Vec::new();
    for def in own.outline().definitions.iter().filter(|def| !is_there(def)) {
        if !found.last().is_some_and(|outer| holds(&outer.span, &def.span)) {
            found.push(def);
        }
    }
    found
}

/// Where code in `source` names `name`, outside `except`.
pub(super) fn references(source: &Source, name: &str, except: &Span) -> Vec<Span> {
    let is_code = |span: &Span| source.tree().smallest_containing(span).role() == Role::Name && !holds(except, span);
    whole_words(source.text(), name, source.language.is_stylesheet()).filter(is_code).collect()
}

impl Definitions {
    pub fn new(inputs: &Inputs<'_>, pairs: &[FilePair<'_>]) -> Self {
        let gone: Vec<_> = pairs
            .par_iter()
            .flat_map_iter(|pair| only_in(&pair.base, &pair.head).into_iter().map(move |def| (pair, def)))
            .collect();
        let mut found = Self::default();
        let mut swept: HashSet<&str> = pairs
            .iter()
            .flat_map(|pair| {
                pair.matches.iter().flat_map(|found| words(pair.base.slice(&statement_at(&pair.base, &found.span))))
            })
            .collect();
        let mut pending = gone;
        // Dropping one helper may leave another with no reference.
        while let Some((at, moved)) =
            pending.iter().enumerate().find_map(|(at, (pair, def))| Some((at, may_drop(inputs, pair, def, &swept)?)))
        {
            let (pair, def) = pending.remove(at);
            swept.extend(words(pair.base.slice(&def.span)));
            found.dropped.push(moved);
        }
        for pair in pairs {
            let adds =
                |row: &&usize| matches!(inputs.claim.rows[**row].footprint, Footprint::Extract | Footprint::Constant);
            let Some(row) = pair.rows.iter().find(adds) else { continue };
            let moved = |def: &Definition| Moved {
                source: pair.head.clone(),
                definition: def.clone(),
                row: *row,
                is_cited: false,
            };
            found.added.extend(only_in(&pair.head, &pair.base).into_iter().map(moved));
        }
        found
    }
}

fn statement_at(source: &Source, span: &Span) -> Span {
    source.tree().smallest_containing(span).statement().map_or(span.clone(), |statement| statement.span())
}

fn may_drop(inputs: &Inputs<'_>, pair: &FilePair<'_>, def: &Definition, swept: &HashSet<&str>) -> Option<Moved> {
    let footprint = |row: usize| inputs.claim.rows[row].footprint;
    // A matched name that gives way to another is a replacement, and the definition stays.
    let is_name_swap = |found: &Match| {
        matches!(footprint(found.row), Footprint::Replace | Footprint::Rename) && overlaps(&def.name_span, &found.span)
    };
    if pair.matches.iter().any(is_name_swap) && !only_in(&pair.head, &pair.base).is_empty() {
        return None;
    }
    let header = pair.base.line_span(pair.base.line_of(def.name_span.start))?;
    let cites = |found: &&Match| match footprint(found.row) {
        Footprint::Dedupe | Footprint::Inline | Footprint::Extract => overlaps(&def.span, &found.span),
        // The copy makes way for an import of the same name.
        Footprint::Replace => overlaps(&header, &found.span) && pair.head.outline().import_of(&def.name).is_some(),
        _ => false,
    };
    let moved = |row, is_cited| Moved { source: pair.base.clone(), definition: def.clone(), row, is_cited };
    if let Some(found) = pair.matches.iter().find(cites) {
        return Some(moved(found.row, true));
    }
    let row = pair
        .rows
        .iter()
        .copied()
        .find(|row| !matches!(footprint(*row), Footprint::Rename | Footprint::Uncomment | Footprint::Bump))?;
    let is_own_match = pair.matches.iter().any(|found| overlaps(&def.span, &found.span));
    let was_used = if is_own_match {
        !references(&pair.base, &def.name, &def.span).is_empty() || swept_elsewhere(inputs, pair, def)
    } else {
        swept.contains(def.name.as_str())
    };
    let is_rebound = pair.head.outline().import_of(&def.name).is_some();
    let is_left = !is_rebound && !references(&pair.head, &def.name, &(0..0)).is_empty();
    (was_used
        && !is_left
        && (!is_rebound || footprint(row) == Footprint::Inline)
        && !is_used_elsewhere(inputs, &pair.base, def))
    .then(|| moved(row, false))
}

/// Whether another changed file named the definition in base.
fn swept_elsewhere(inputs: &Inputs<'_>, pair: &FilePair<'_>, def: &Definition) -> bool {
    let others = inputs.change.files.iter().filter(|file| {
        file.old.as_deref() != Some(&pair.base.path) && Language::of(file.path()).shares_names_with(pair.base.language)
    });
    def.exported
        && others
            .filter_map(|file| inputs.change.before(file))
            .any(|other| !references(&other, &def.name, &(0..0)).is_empty())
}

/// Whether a file of head still refers to a definition that `home` had in base. Only a sweep that
/// drops an exported definition pays for this search.
pub(super) fn is_used_elsewhere(inputs: &Inputs<'_>, home: &Source, def: &Definition) -> bool {
    if !def.exported {
        return false;
    }
    let (head, resolver) = (&inputs.change.head, Resolver::new(&inputs.change.base));
    let refers = |other: &Source| {
        let found = references(other, &def.name, &(0..0));
        let leads_home = |import: &crate::syntax::Import| {
            let member = (import.imported != Imported::Name(def.name.clone())).then_some(def.name.as_str());
            let is_qualifier = || {
                found.iter().any(|span| {
                    import.local.as_ref().is_some_and(|local| {
                        other.text()[..span.start].trim_end_matches(['.', ':']).ends_with(local.as_str())
                    })
                })
            };
            (member.is_none() || import.local.is_none() || is_qualifier())
                && resolver.definition(other, import, member).is_some_and(|(source, _)| source.path == home.path)
        };
        let is_neighbour =
            home.language.traits().sees_neighbours && paths::parent(&other.path) == paths::parent(&home.path);
        let is_member = |span: &Span| languages::is_member_name(other.tree().smallest_containing(span));
        let is_direct = found.iter().any(|span| {
            if def.member { is_member(span) } else { home.language.is_stylesheet() || is_neighbour && !is_member(span) }
        });
        !found.is_empty() && (is_direct || other.outline().imports.iter().any(leads_home))
    };
    let others = head.select(&|path| path != home.path && Language::of(path).shares_names_with(home.language));
    others
        .par_iter()
        .filter_map(|path| head.source(path))
        .any(|other| has_word(other.text(), &def.name) && refers(&other))
}

/// The span of a statement, with the comments that stand directly above it and at the end of its line.
pub(super) fn with_comments(source: &Source, span: &Span) -> Span {
    let comment_at =
        |at: usize| Some(source.tree().smallest_containing(&(at..at + 1))).filter(|node| node.role() == Role::Comment);
    let mut all = span.clone();
    loop {
        let before = source.text()[..all.start].trim_end();
        let is_adjacent = source.text()[before.len()..all.start].matches('\n').count() <= 1;
        let starts_line =
            |at: usize| source.text()[..at].rsplit('\n').next().is_some_and(|indent| indent.trim().is_empty());
        match before
            .len()
            .checked_sub(1)
            .and_then(comment_at)
            .filter(|comment| is_adjacent && starts_line(comment.start()))
        {
            Some(comment) => all.start = comment.start(),
            None => break,
        }
    }
    let after = source.text().len() - source.text()[span.end..].trim_start_matches([' ', '\t', ',', ';']).len();
    all.start..comment_at(after).map_or(span.end, |comment| comment.end())
}
