//! What the change does to the code under test: whether it edits any, and what it takes away.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rayon::prelude::*;

use super::RARE;
use super::files::{is_readable, may_hold_tests};
use crate::analysis::test_suites::{
    Renames, Suite, Term, TermKind, Test, TestLocation, name_words, terms_of,
};
use crate::change::{FileChange, hunks};
use crate::languages;
use crate::policy::PathClass;
use crate::rungs::Context;
use crate::support::paths;
use crate::support::text::{excerpt, is_word_char, words};
use crate::syntax::{Language, Role, Source, holds, is_prose};

/// A shorter name or message is too likely to match by chance.
const SHORTEST_NAME: usize = 3;
const SHORTEST_MESSAGE: usize = 8;

pub struct Sources<'a> {
    cx: &'a Context<'a>,
    /// The changed files outside the `test` class that a runner collects.
    collected: BTreeSet<&'a str>,
    pub renames: Renames,
    any_changes: OnceCell<bool>,
    removed: OnceCell<Removed>,
}

/// What one version of a source file has, outside its inline tests.
#[derive(Default)]
struct Code {
    terms: Vec<Term>,
    /// How many definitions have each name.
    definitions: BTreeMap<String, usize>,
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

impl Code {
    fn of(source: Option<Arc<Source>>) -> Self {
        let Some(source) = source else {
            return Self::default();
        };
        let inline = Suite::test_code_of(&source);
        let is_code = |at: usize| !inline.iter().any(|test| test.contains(&at));
        let terms: Vec<_> = terms_of(&source)
            .into_iter()
            .filter(|term| is_code(term.at))
            .collect();
        let definitions: Vec<_> = source
            .outline()
            .definitions
            .iter()
            .filter(|definition| is_code(definition.span.start))
            .collect();
        let mut branches: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for branch in source
            .tree()
            .root()
            .descendants()
            .filter(|node| languages::is_branch(*node) && is_code(node.start()))
        {
            let owner = definitions
                .iter()
                .rfind(|definition| holds(&definition.span, &branch.span()));
            let inside = terms[terms.partition_point(|term| term.at < branch.start())..]
                .iter()
                .take_while(|term| term.at < branch.end());
            let name = owner
                .map(|definition| definition.name.clone())
                .unwrap_or_default();
            branches
                .entry(name)
                .or_default()
                .push(inside.map(|term| term.text.clone()).collect());
        }
        let mut counts = BTreeMap::new();
        definitions
            .iter()
            .for_each(|definition| *counts.entry(definition.name.clone()).or_default() += 1);
        Self {
            definitions: counts,
            terms,
            branches,
        }
    }

    /// Whether this version defines `name`, and `old` did not.
    fn adds(&self, name: &str, old: &Self) -> bool {
        self.definitions.contains_key(name) && !old.definitions.contains_key(name)
    }

    fn texts(&self) -> BTreeSet<&Arc<str>> {
        self.terms.iter().map(|term| &term.text).collect()
    }
}

impl<'a> Sources<'a> {
    pub fn new(cx: &'a Context<'a>, tests: &[&'a FileChange]) -> Self {
        let is_only_tests =
            |file: &&&FileChange| !file.paths().any(|path| may_hold_tests(cx.policy, path));
        let collected = tests
            .iter()
            .filter(is_only_tests)
            .map(|file| file.path())
            .collect();
        Self {
            cx,
            collected,
            renames: Renames::default(),
            any_changes: OnceCell::new(),
            removed: OnceCell::new(),
        }
    }

    fn files(&self) -> impl Iterator<Item = &'a FileChange> {
        use PathClass::{Ci, Fixture, LintConfig, Lockfile, Snapshot, Test};
        let cx = self.cx;
        let is_source = move |path: &str| {
            !is_prose(path)
                && !cx.claim.is_bookkeeping(path)
                && ![Test, Snapshot, Fixture, Ci, LintConfig, Lockfile]
                    .iter()
                    .any(|class| cx.policy.is(*class, path))
        };
        cx.change.files.iter().filter(move |file| {
            file.paths().any(is_source) && !self.collected.contains(file.path())
        })
    }

    /// Whether any source changes in more than layout, comments and inline tests.
    pub fn any_changes(&self) -> bool {
        let change = self.cx.change;
        let changes = |file: &FileChange| {
            let sides = is_readable(change, file)
                .then(|| change.both(file))
                .flatten();
            sides.is_none_or(|(old, new)| {
                if old.language.traits().has_inline_tests {
                    production_tokens(&old) != production_tokens(&new)
                } else {
                    !old.has_same_code(&new)
                }
            })
        };
        *self.any_changes.get_or_init(|| self.files().any(changes))
    }

    pub fn find_renames(&mut self) {
        let change = self.cx.change;
        let is_code =
            |file: &&FileChange| Language::of(file.path()).is_parsed() && is_readable(change, file);
        let sides: Vec<_> = change
            .files
            .iter()
            .filter(is_code)
            .map(|file| (change.before(file), change.after(file)))
            .collect();
        let mut lines = Vec::new();
        for (old, new) in sides
            .iter()
            .filter_map(|(old, new)| old.as_ref().zip(new.as_ref()))
        {
            let even = hunks(old, new)
                .into_iter()
                .filter(|hunk| hunk.old.len() == hunk.new.len());
            let spans = even
                .flat_map(|hunk| hunk.old.zip(hunk.new))
                .filter_map(|(a, b)| old.line_span(a).zip(new.line_span(b)));
            lines.extend(spans.map(|(a, b)| (old.slice(&a), new.slice(&b))));
        }
        self.renames = Renames::find(
            lines.into_iter(),
            sides
                .iter()
                .filter_map(|(old, _)| old.as_deref())
                .map(Source::text),
            sides.iter().filter_map(|(_, new)| new.as_deref()),
        );
    }

    fn removed(&self) -> Removed {
        let change = self.cx.change;
        let files: Vec<_> = self
            .files()
            .filter(|file| is_readable(change, file))
            .collect();
        let sides: Vec<_> = files
            .par_iter()
            .with_max_len(1)
            .map(|file| (Code::of(change.before(file)), Code::of(change.after(file))))
            .collect();

        let mut removed = Removed::default();
        let mut arrived = BTreeSet::new();
        for (old, new) in &sides {
            let (before, after) = (old.texts(), new.texts());
            removed
                .mentions
                .extend(before.difference(&after).map(|text| (*text).clone()));
            arrived.extend(after.difference(&before).map(|text| (*text).clone()));
            removed.add_definitions(old, new);
            removed.add_branches(old, new);
        }

        // What moves to another file, or is renamed, is still there to be tested.
        removed.symbols.retain(|name| {
            !sides.iter().any(|(old, new)| new.adds(name, old)) && !self.renames.has(name)
        });
        removed
            .mentions
            .retain(|text| !arrived.contains(text) && !self.renames.has(text));

        let deleted = files.iter().filter(|file| file.new.is_none());
        removed
            .symbols
            .extend(deleted.map(|file| paths::stem(file.path()).to_owned()));
        removed
    }

    /// The symbol, option, branch or message that `site` names and the change removes.
    /// `survivors` is what the site's file is in head.
    pub fn gone_subject(
        &self,
        site: &TestLocation<'_>,
        survivors: Option<&Suite>,
    ) -> Option<String> {
        let removed = self.removed.get_or_init(|| self.removed());
        let named = Named::by(site, survivors);
        let gone = removed
            .name(&named)
            .or_else(|| removed.module(&named))
            .or_else(|| removed.message(&named));
        let gone = gone.or_else(|| removed.behind_helper(&named, &self.renames));
        let gone = gone
            .or_else(|| removed.in_title(&named))
            .map(|text| format!("`{}`", excerpt(text)));
        gone.or_else(|| Some(format!("a branch of `{}`", removed.branch(&named)?)))
    }
}

/// What a lost test or assertion names.
struct Named<'a> {
    site: &'a TestLocation<'a>,
    terms: Vec<&'a Term>,
    /// The tests that its file still has.
    survivors: &'a [Test],
}

impl<'a> Named<'a> {
    fn by(site: &'a TestLocation<'a>, survivors: Option<&'a Suite>) -> Self {
        let mut terms: Vec<&Term> = match site.assertion {
            Some(assertion) => assertion.context().collect(),
            None => site
                .test
                .terms
                .iter()
                .chain(
                    site.test
                        .assertions
                        .iter()
                        .flat_map(|assertion| &assertion.inputs),
                )
                .collect(),
        };
        let is_local = |term: &Term| {
            term.kind == TermKind::Variable
                && site.suite.source.outline().import_of(&term.text).is_none()
        };
        terms.retain(|term| {
            !term.is_plain()
                && !is_local(term)
                && term.text.len() >= SHORTEST_NAME
                && term.text.contains(char::is_alphabetic)
        });
        Self {
            site,
            terms,
            survivors: survivors.map_or(&[], |suite| &suite.tests),
        }
    }

    /// How many of the surviving tests name `text` too.
    fn users(&self, text: &str) -> usize {
        self.survivors
            .iter()
            .filter(|test| test.terms.iter().any(|term| &*term.text == text))
            .count()
    }

    /// A name that most of a file's tests use says nothing about one of them.
    fn is_rare(&self, text: &str) -> bool {
        self.users(text) * RARE <= self.survivors.len()
    }
}

/// How many of `branches` have the name or string `text`.
fn branches_with(branches: &[BTreeSet<Arc<str>>], text: &str) -> usize {
    branches
        .iter()
        .filter(|branch| branch.contains(text))
        .count()
}

impl Removed {
    fn add_definitions(&mut self, old: &Code, new: &Code) {
        for (name, count) in &old.definitions {
            match new.definitions.get(name) {
                None => self.symbols.insert(name.clone()),
                // An overload that goes is like a branch that goes.
                Some(kept) => kept < count && self.pruned.insert(name.clone()),
            };
        }
    }

    /// Notes each function that stays and has fewer branches. The top level, which has no name, always stays.
    fn add_branches(&mut self, old: &Code, new: &Code) {
        for (function, branches) in &old.branches {
            let kept = new.branches.get(function).map_or(&[][..], Vec::as_slice);
            let stays = function.is_empty() || new.definitions.contains_key(function);
            if !stays || kept.len() >= branches.len() {
                continue;
            }

            self.pruned.insert(function.clone());
            let named: BTreeSet<_> = branches.iter().flatten().collect();
            let lost = named
                .into_iter()
                .filter(|text| branches_with(kept, text) < branches_with(branches, text));
            self.branch_terms.extend(lost.cloned());
        }
    }

    fn name<'a>(&self, named: &Named<'a>) -> Option<&'a str> {
        let is_gone = |text: &&str| {
            let is_dropped = self.symbols.contains(*text)
                || self.mentions.contains(*text)
                || self.branch_terms.contains(*text);
            is_dropped && named.is_rare(text)
        };
        named.terms.iter().map(|term| &*term.text).find(is_gone)
    }

    /// A definition that the test reached through a helper, which goes with it.
    fn behind_helper<'a>(&self, named: &Named<'a>, renames: &Renames) -> Option<&'a str> {
        // A helper that gives way to another looks renamed, and its calls are already respelled.
        let is_called = |helper: &&Test| {
            named
                .terms
                .iter()
                .any(|term| *term.text == *renames.spelling(&helper.name))
        };
        let helpers = named.site.suite.helpers().filter(is_called);
        let dropped = helpers.filter(|helper| named.users(&helper.name) == 0);
        let members = dropped
            .flat_map(|helper| &helper.terms)
            .filter(|term| term.kind == TermKind::Member);
        members
            .map(|term| &*term.text)
            .find(|name| self.symbols.contains(*name) && named.users(name) == 0)
    }

    /// A module that is deleted, or a package that leaves the manifest.
    fn module<'a>(&self, named: &Named<'a>) -> Option<&'a str> {
        let imports = named.terms.iter().filter_map(|term| {
            named
                .site
                .suite
                .source
                .outline()
                .import_of(&term.text)
                .filter(|_| named.users(&term.text) == 0)
        });
        let is_gone = |module: &&str| {
            self.mentions.contains(*module) || self.symbols.contains(paths::stem(module))
        };
        imports.map(|import| import.module.as_str()).find(is_gone)
    }

    fn message(&self, named: &Named<'_>) -> Option<&str> {
        let strings: Vec<_> = named
            .terms
            .iter()
            .filter(|term| term.kind == TermKind::Value && named.users(&term.text) == 0)
            .collect();
        self.mentions
            .iter()
            .map(|message| &**message)
            .find(|message| {
                strings
                    .iter()
                    .any(|string| is_same_message(message, &string.text))
            })
    }

    fn in_title(&self, named: &Named<'_>) -> Option<&str> {
        let title = name_words(&named.site.test.name);
        let is_in_title = |symbol: &&str| {
            let words = name_words(symbol);
            let is_shared = |word: &&String| {
                word.len() > SHORTEST_NAME
                    && title
                        .iter()
                        .any(|own| own.trim_end_matches('s') == word.trim_end_matches('s'))
            };
            symbol.chars().all(is_word_char)
                && words.iter().filter(is_shared).count() > 1
                && named.users(symbol) == 0
        };
        self.symbols
            .iter()
            .map(String::as_str)
            .chain(self.mentions.iter().map(|name| &**name))
            .find(is_in_title)
            .filter(|_| named.site.assertion.is_none())
    }

    fn branch<'a>(&self, named: &Named<'a>) -> Option<&'a str> {
        let calls = named
            .terms
            .iter()
            .filter(|term| term.kind == TermKind::Member);
        calls
            .map(|term| &*term.text)
            .find(|name| self.pruned.contains(*name))
    }
}

/// Whether a test's string quotes a source's, or a part of it, or is an option that it spells.
fn is_same_message(source: &str, test: &str) -> bool {
    let is_option =
        test.starts_with('-') && test.trim_start_matches('-').split('=').next() == Some(source);
    let is_phrase = |text: &str| text.len() >= SHORTEST_MESSAGE && words(text).count() > 1;
    let mut fixed_parts = source
        .split(['{', '}', '%'])
        .map(str::trim)
        .filter(|part| is_phrase(part));
    is_option
        || (is_phrase(test) && source.contains(test))
        || fixed_parts.any(|part| test.contains(part))
}

/// The tokens of a file outside its comments and inline tests.
pub fn production_tokens(source: &Arc<Source>) -> Vec<&str> {
    let inline = Suite::test_code_of(source);
    let tokens = source
        .tokens()
        .into_iter()
        .filter(|token| !token.soft && token.role != Role::Comment);
    tokens
        .filter(|token| !inline.iter().any(|test| holds(test, &token.span)))
        .map(|token| source.slice(&token.span))
        .collect()
}
