//! What the change does to the code under test: whether it edits any, and what it takes away.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::Arc;

use rayon::prelude::*;

use super::files::is_readable;
use crate::change::{FileChange, hunks};
use crate::paths;
use crate::policy::PathClass;
use crate::rungs::Context;
use crate::suites::{Renames, Site, Suite, Term, TermKind, name_words, terms_of};
use crate::syntax::{Language, Node, Role, Source, holds, is_prose, words::words};

/// A shorter name or message is too likely to match by chance.
const SHORTEST_NAME: usize = 3;
const SHORTEST_MESSAGE: usize = 8;

pub(super) struct Sources<'a> {
    cx: &'a Context<'a>,
    pub renames: Renames,
    any_changes: OnceCell<bool>,
    removed: OnceCell<Removed>,
}

/// What one version of a source file has, outside its inline tests.
#[derive(Default)]
struct Code {
    terms: Vec<Term>,
    definitions: BTreeSet<String>,
    /// The terms of each branch, by the function that it is in.
    branches: BTreeMap<String, Vec<BTreeSet<Arc<str>>>>,
}

#[derive(Default)]
struct Removed {
    /// Definitions that no changed file has any more, and the names of deleted modules.
    symbols: BTreeSet<String>,
    /// Names and strings that left a file, and did not arrive in another.
    mentions: BTreeSet<Arc<str>>,
    /// The functions that lost a branch.
    pruned: BTreeSet<String>,
    /// The names and strings in the lost branches.
    branch_terms: BTreeSet<Arc<str>>,
}

fn is_branch(node: Node<'_>) -> bool {
    const BRANCHES: [&str; 14] = [
        "if_statement",
        "if_expression",
        "elif_clause",
        "else_clause",
        "ternary_expression",
        "conditional_expression",
        "switch_case",
        "switch_label",
        "expression_case",
        "type_case",
        "match_arm",
        "case_clause",
        "catch_clause",
        "except_clause",
    ];
    BRANCHES.contains(&node.kind())
}

impl Code {
    fn of(source: Option<Arc<Source>>) -> Self {
        let Some(source) = source else { return Self::default() };
        let inline = Suite::test_code_of(&source);
        let is_code = |at: usize| !inline.iter().any(|test| test.contains(&at));
        let terms: Vec<_> = terms_of(&source).into_iter().filter(|term| is_code(term.at)).collect();
        let definitions: Vec<_> =
            source.outline().definitions.iter().filter(|definition| is_code(definition.span.start)).collect();
        let mut branches: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for branch in source.tree().root().descendants().filter(|node| is_branch(*node) && is_code(node.start())) {
            let owner = definitions.iter().rfind(|definition| holds(&definition.span, &branch.span()));
            let inside = terms[terms.partition_point(|term| term.at < branch.start())..]
                .iter()
                .take_while(|term| term.at < branch.end());
            let name = owner.map(|definition| definition.name.clone()).unwrap_or_default();
            branches.entry(name).or_default().push(inside.map(|term| term.text.clone()).collect());
        }
        Self { definitions: definitions.iter().map(|definition| definition.name.clone()).collect(), terms, branches }
    }

    fn texts(&self) -> BTreeSet<&Arc<str>> {
        self.terms.iter().map(|term| &term.text).collect()
    }
}

impl<'a> Sources<'a> {
    pub fn new(cx: &'a Context<'a>) -> Self {
        Self { cx, renames: Renames::default(), any_changes: OnceCell::new(), removed: OnceCell::new() }
    }

    fn files(&self) -> impl Iterator<Item = &'a FileChange> {
        use PathClass::{Ci, Fixture, LintConfig, Lockfile, Snapshot, Test};
        let cx = self.cx;
        let is_source = move |path: &str| {
            !is_prose(path)
                && !cx.claim.is_bookkeeping(path)
                && ![Test, Snapshot, Fixture, Ci, LintConfig, Lockfile].iter().any(|class| cx.policy.is(*class, path))
        };
        cx.change.files.iter().filter(move |file| file.paths().any(is_source))
    }

    /// Whether any source changes in more than layout, comments and inline tests.
    pub fn any_changes(&self) -> bool {
        let change = self.cx.change;
        let changes = |file: &FileChange| {
            let sides = is_readable(change, file).then(|| change.before(file).zip(change.after(file))).flatten();
            sides.is_none_or(|(old, new)| match old.language {
                Language::Rust => production_tokens(&old) != production_tokens(&new),
                _ => !old.has_same_code(&new),
            })
        };
        *self.any_changes.get_or_init(|| self.files().any(changes))
    }

    pub fn find_renames(&mut self) {
        let change = self.cx.change;
        let is_code = |file: &&FileChange| Language::of(file.path()) != Language::Other && is_readable(change, file);
        let sides: Vec<_> =
            change.files.iter().filter(is_code).map(|file| (change.before(file), change.after(file))).collect();
        let mut lines = Vec::new();
        for (old, new) in sides.iter().filter_map(|(old, new)| old.as_ref().zip(new.as_ref())) {
            let even = hunks(old, new).into_iter().filter(|hunk| hunk.old.len() == hunk.new.len());
            let spans = even
                .flat_map(|hunk| hunk.old.zip(hunk.new))
                .filter_map(|(a, b)| old.line_span(a).zip(new.line_span(b)));
            lines.extend(spans.map(|(a, b)| (old.slice(&a), new.slice(&b))));
        }
        self.renames =
            Renames::find(lines.into_iter(), sides.iter().filter_map(|(_, new)| new.as_deref()).map(Source::text));
    }

    fn removed(&self) -> Removed {
        let change = self.cx.change;
        let files: Vec<_> = self.files().filter(|file| is_readable(change, file)).collect();
        let sides: Vec<_> =
            files.par_iter().map(|file| (Code::of(change.before(file)), Code::of(change.after(file)))).collect();
        let mut removed = Removed::default();
        let mut arrived = BTreeSet::new();
        for (old, new) in &sides {
            let (before, after) = (old.texts(), new.texts());
            removed.mentions.extend(before.difference(&after).map(|text| (*text).clone()));
            arrived.extend(after.difference(&before).map(|text| (*text).clone()));
            removed.symbols.extend(old.definitions.difference(&new.definitions).cloned());
            for (function, branches) in &old.branches {
                let kept = new.branches.get(function).map_or(&[][..], Vec::as_slice);
                if kept.len() < branches.len() && (function.is_empty() || new.definitions.contains(function)) {
                    removed.pruned.insert(function.clone());
                    removed
                        .branch_terms
                        .extend(branches.iter().filter(|branch| !kept.contains(branch)).flatten().cloned());
                }
            }
        }
        let has_moved = |name: &String| {
            sides.iter().any(|(old, new)| new.definitions.contains(name) && !old.definitions.contains(name))
        };
        removed.symbols.retain(|name| !has_moved(name) && !self.renames.has(name));
        removed
            .symbols
            .extend(files.iter().filter(|file| file.new.is_none()).map(|file| paths::stem(file.path()).to_owned()));
        removed.mentions.retain(|text| !arrived.contains(text) && !self.renames.has(text));
        removed
    }

    /// The symbol, option, branch or message that `site` names and the change removes.
    /// `survivors` is what the site's file is in head.
    pub fn gone_subject(&self, site: &Site<'_>, survivors: Option<&Suite>) -> Option<String> {
        let removed = self.removed.get_or_init(|| self.removed());
        let terms: Vec<&Term> = match site.check {
            Some(check) => check.context().collect(),
            None => site.test.terms.iter().chain(site.test.checks.iter().flat_map(|check| &check.inputs)).collect(),
        };
        let still_used: HashSet<&str> = survivors
            .iter()
            .flat_map(|suite| &suite.tests)
            .flat_map(|test| &test.terms)
            .map(|term| &*term.text)
            .collect();
        let is_telling = |text: &str| {
            text.len() >= SHORTEST_NAME && text.contains(char::is_alphabetic) && !still_used.contains(text)
        };
        let is_local = |term: &Term| {
            term.kind == TermKind::Variable && site.suite.source.outline().import_of(&term.text).is_none()
        };
        let is_gone = |term: &&&Term| {
            let text = &*term.text;
            let is_dropped = removed.mentions.contains(text) || removed.branch_terms.contains(text);
            !term.is_plain() && !is_local(term) && (removed.symbols.contains(text) || is_dropped) && is_telling(text)
        };
        if let Some(term) = terms.iter().find(is_gone) {
            return Some(format!("`{}`", crate::syntax::words::excerpt(&term.text)));
        }
        let strings = || terms.iter().filter(|term| term.kind == TermKind::Value && is_telling(&term.text));
        let quotes = |message: &&Arc<str>| strings().any(|string| is_same_message(message, &string.text));
        if let Some(message) = removed.mentions.iter().find(quotes) {
            return Some(format!("`{}`", crate::syntax::words::excerpt(message)));
        }
        let title: BTreeSet<_> = name_words(&site.test.name).into_iter().collect();
        let is_in_title = |symbol: &&String| {
            let words = name_words(symbol);
            words.len() > 1 && words.iter().all(|word| title.contains(word)) && !still_used.contains(symbol.as_str())
        };
        if let Some(symbol) = removed.symbols.iter().find(is_in_title).filter(|_| site.check.is_none()) {
            return Some(format!("`{symbol}`"));
        }
        let called = terms.iter().find(|term| term.kind == TermKind::Member && removed.pruned.contains(&*term.text))?;
        Some(format!("a branch of `{}`", called.text))
    }
}

/// Whether a test's string quotes a source's, or a part of it, or is an option that it spells.
fn is_same_message(source: &str, test: &str) -> bool {
    let is_option = test.starts_with('-') && test.trim_start_matches('-').split('=').next() == Some(source);
    let is_phrase = |text: &str| text.len() >= SHORTEST_MESSAGE && words(text).count() > 1;
    let mut fixed_parts = source.split(['{', '}', '%']).map(str::trim).filter(|part| is_phrase(part));
    is_option || (is_phrase(test) && source.contains(test)) || fixed_parts.any(|part| test.contains(part))
}

fn production_tokens(source: &Arc<Source>) -> Vec<&str> {
    let inline = Suite::test_code_of(source);
    let tokens = source.tokens().into_iter().filter(|token| !token.soft && token.role != Role::Comment);
    tokens
        .filter(|token| !inline.iter().any(|test| holds(test, &token.span)))
        .map(|token| source.slice(&token.span))
        .collect()
}
