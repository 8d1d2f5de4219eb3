//! What the change does to the code under test: what it renames, and what it takes away.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::sync::Arc;

use super::files::{is_readable, may_hold_tests};
use super::removed::Removed;
use crate::analysis::test_suites::{
    Event, Renames, Suite, Term, is_generic_name, name_words, terms_of,
};
use crate::change::{Change, FileChange, edited_spans, hunks};
use crate::claim::{Family, Row};
use crate::policy::PathClass;
use crate::rungs::Context;
use crate::support::paths;
use crate::support::text::has_word;
use crate::syntax::{Language, Role, Source, holds, is_prose};

pub struct Sources<'a> {
    cx: &'a Context<'a>,
    /// The changed files outside the `test` class that a runner collects.
    collected: BTreeSet<&'a str>,
    pub renames: Renames,
    removed: OnceCell<Removed>,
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
            removed: OnceCell::new(),
        }
    }

    fn files(&self) -> impl Iterator<Item = &'a FileChange> {
        self.among(self.cx.change)
    }

    /// The files of product code in `change`, which may be an earlier one.
    pub fn among<'c>(&self, change: &'c Change) -> impl Iterator<Item = &'c FileChange> {
        use PathClass::{Ci, Fixture, LintConfig, Lockfile, Snapshot, Test};
        let cx = self.cx;
        let is_source = move |path: &str| {
            !is_prose(path)
                && !cx.claim.is_bookkeeping(path)
                && ![Test, Snapshot, Fixture, Ci, LintConfig, Lockfile]
                    .iter()
                    .any(|class| cx.policy.is(*class, path))
        };
        change.files.iter().filter(move |file| {
            file.paths().any(is_source) && !self.collected.contains(file.path())
        })
    }

    pub fn any_changes(&self) -> bool {
        self.files().next().is_some()
    }

    /// Whether the change edits a file that `tests` are named for, or a definition that they name.
    pub fn bear_on(&self, tests: &Source) -> bool {
        let change = self.cx.change;
        let edits_what_they_name = |(old, new): (Arc<Source>, Arc<Source>)| {
            let (edited, inline) = (edited_spans(&old, &new), Suite::test_code_of(&new));
            let mut definitions = new.outline().definitions.iter();
            definitions.any(|it| {
                edited.overlap(&it.span)
                    && !inline.iter().any(|test| holds(test, &it.name_span))
                    && !is_generic_name(&it.name)
                    && has_word(tests.text(), &it.name)
            })
        };
        self.files().any(|file| {
            (file.path() != tests.path && is_named_for(&tests.path, file.path()))
                || (is_readable(change, file)
                    && change.both(file).is_some_and(edits_what_they_name))
        })
    }

    /// This reads every changed file, so it is not done for a change that only adds to `tests`.
    pub fn find_renames(&mut self, tests: &[&FileChange]) {
        let change = self.cx.change;
        let mut of_tests = tests
            .iter()
            .filter(|file| file.old.is_some())
            .map(|file| change.both(file));
        if of_tests.all(|sides| {
            sides.is_some_and(|(old, new)| hunks(&old, &new).iter().all(|it| it.old.is_empty()))
        }) {
            return;
        }

        let is_code =
            |file: &&FileChange| Language::of(file.path()).is_parsed() && is_readable(change, file);
        let files = change.files.iter().filter(is_code);
        let sides: Vec<_> = files
            .map(|file| (change.before(file), change.after(file)))
            .collect();
        let edited = sides
            .iter()
            .filter_map(|(old, new)| old.as_ref().zip(new.as_ref()));
        let (before, after) = (
            sides.iter().filter_map(|it| it.0.as_deref()),
            sides.iter().filter_map(|it| it.1.as_deref()),
        );

        // A test that only turns to another function has renamed nothing. Nor has code that only throws another error.
        let owns = |source: &Source, name: &str| {
            let must_define =
                self.cx.policy.is(PathClass::Test, &source.path) || is_error_type(name);
            has_word(source.text(), name)
                && (!must_define || source.outline().definition_of(name).is_some())
        };
        let is_own = |old: &str, new: &str| {
            before.clone().any(|it| owns(it, old)) && after.clone().any(|it| owns(it, new))
        };
        let is_defined_anew = |name: &str| {
            let defines = |source: &Source| source.outline().definition_of(name).is_some();
            after.clone().any(defines) && !before.clone().any(defines)
        };
        let stated = self.cx.claim.rows.iter().filter(|row| row.stated.is_some());
        let claimed = stated.flat_map(Row::renamed_names);
        let families: Vec<_> = claimed.map(|(old, new)| Family::new(old, new)).collect();
        let is_claimed = |old: &str, new: &str| families.iter().any(|it| it.explains(old, new));
        let lines = edited.flat_map(|(old, new)| edited_lines(old, new));
        self.renames = Renames::find(
            lines,
            before.clone().map(Source::text),
            after.clone(),
            is_own,
            is_defined_anew,
            is_claimed,
        );
    }

    /// The symbol, option, branch or message that a test loses and the change removes from the source.
    /// `survivors` is what the test's file is in head.
    pub fn gone_subject(&self, event: &Event<'_>, survivors: Option<&Suite>) -> Option<String> {
        let removed = self.removed.get_or_init(|| {
            let files = self
                .files()
                .filter(|file| is_readable(self.cx.change, file));
            Removed::by(self.cx.change, &files.collect::<Vec<_>>(), &self.renames)
        });
        removed.subject_of(event, survivors)
    }
}

fn is_error_type(name: &str) -> bool {
    name.starts_with(char::is_uppercase)
        && name_words(name)
            .iter()
            .any(|it| matches!(&**it, "error" | "exception" | "err"))
}

/// Whether the name of a file of tests has all the words of that of the file at `path`.
pub(super) fn is_named_for(tests: &str, path: &str) -> bool {
    let (title, words) = (
        name_words(paths::file_name(tests)),
        name_words(paths::stem(path)),
    );
    !words.is_empty() && title.windows(words.len()).any(|it| it == words)
}

/// Each line that a hunk edits in place, before and after.
fn edited_lines<'a>(old: &'a Source, new: &'a Source) -> impl Iterator<Item = (&'a str, &'a str)> {
    let even = hunks(old, new)
        .into_iter()
        .filter(|hunk| hunk.old.len() == hunk.new.len());
    even.flat_map(|hunk| hunk.old.zip(hunk.new))
        .filter_map(|(a, b)| Some((old.slice(&old.line_span(a)?), new.slice(&new.line_span(b)?))))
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

/// The names and literals of a file outside its inline tests.
pub(super) fn production_terms(source: &Source) -> Vec<Term> {
    let (terms, inline) = (terms_of(source), Suite::test_code_of(source));
    let is_code = |term: &&Term| !inline.iter().any(|test| test.contains(&term.at));
    terms.iter().filter(is_code).cloned().collect()
}
