//! Assertions that stay, and no longer reach the code that they were about: it is mocked, written again in the test
//! file, or swapped for a built-in. It fails where the code was the project's own and what takes its place surely does
//! not run it. The rest goes by names, and is flagged.

use std::collections::BTreeSet;

use foldhash::HashMap;
use rayon::prelude::*;

use super::fakes::{self, is_same_module};
use crate::analysis::imports::{Resolver, is_builtin, standard_module};
use crate::analysis::test_suites::{
    Assertion, Sides, StandIn, Strength, Suite, Target, TermKind, TestLocation,
};
use crate::finding::Finding;
use crate::place::Place;
use crate::policy::PathClass;
use crate::rungs::Context;
use crate::support::text::{excerpt, has_word, is_word_char, whole_words, words};
use crate::syntax::{Import, Role, Source, Span, holds};

/// A function that an assertion calls, as its file spells it.
#[derive(Clone, Copy)]
pub(super) struct Callee<'a> {
    pub name: &'a str,
    /// The name before the dot. It is empty after anything else, such as a literal or a call.
    pub owner: Option<&'a str>,
    /// Where the first of the two starts.
    at: usize,
}

/// What is new in one file that could replace a subject.
struct News {
    imports_change: bool,
    /// The indexes of the stand-ins that base did not have.
    stand_ins: Vec<usize>,
}

/// `pairs` has each assertion of base with what it became.
pub(super) fn findings(
    cx: &Context<'_>,
    suites: &[Sides],
    pairs: &[(TestLocation<'_>, TestLocation<'_>)],
) -> Vec<Finding> {
    let files: BTreeSet<_> = pairs.iter().map(|(_, new)| new.file).collect();
    let news: HashMap<_, _> = files
        .into_par_iter()
        .filter_map(|file| Some((file, News::of(&suites[file])?)))
        .collect();
    pairs
        .iter()
        .filter_map(|(old, new)| finding(cx, old, new, news.get(&new.file)?))
        .collect()
}

impl News {
    fn of((old, new): &Sides) -> Option<Self> {
        let new = new.as_ref()?;
        let mut had: HashMap<&str, usize> = HashMap::default();
        if let Some(old) = old {
            old.stand_ins()
                .iter()
                .for_each(|it| *had.entry(old.source.slice(&it.span)).or_default() += 1);
        }

        // Of two that read the same, either may be the new one.
        let all = new.stand_ins();
        let mut has: HashMap<&str, usize> = HashMap::default();
        all.iter()
            .for_each(|it| *has.entry(new.source.slice(&it.span)).or_default() += 1);
        let is_new = |at: &usize| {
            let code = new.source.slice(&all[*at].span);
            has.get(code) > had.get(code)
        };

        let imports = |suite: &Suite| {
            suite
                .source
                .outline()
                .imports
                .iter()
                .map(|it| (it.module.clone(), it.local.clone()))
                .collect::<Vec<_>>()
        };
        let imports_change = old.as_ref().is_none_or(|old| imports(old) != imports(new));
        Some(Self {
            imports_change,
            stand_ins: (0..all.len()).filter(is_new).collect(),
        })
    }
}

fn finding(
    cx: &Context<'_>,
    old: &TestLocation<'_>,
    new: &TestLocation<'_>,
    news: &News,
) -> Option<Finding> {
    let (before, after) = old.assertion.zip(new.assertion)?;
    let is_edited = !before
        .context()
        .map(|term| &term.text)
        .eq(after.context().map(|term| &term.text))
        || old.suite.source.slice(&before.span) != new.suite.source.slice(&after.span);
    if !is_edited && !news.imports_change && news.stand_ins.is_empty() {
        return None;
    }

    // What is asserted of a mock is meant to be about the mock.
    if before.strength == Strength::Row || after.matcher.to_lowercase().contains("called") {
        return None;
    }

    let was = subject(&old.suite.source, before)?;
    let source = &new.suite.source;
    let (fate, span, is_sure) = match subject(source, after) {
        Some(now) if (now.owner, now.name) != (was.owner, was.name) => {
            let is_redone = is_redone_by_builtin(cx, old, new, was);
            is_redone.then(|| ("gives way to a built-in", after.span.clone(), true))?
        }
        Some(now) => match stand_in(cx, (old, was), (new, now), news)
            .or_else(|| stand_in_for_class(cx, (old, was), (new, now), news))
        {
            Some(replaced) => replaced,
            None => {
                let import = import_astray(cx, old, new, was)?;
                let is_sure = fakes::is_imported_copy(cx, source, import, was);
                let fate = "now comes from outside the code under test";
                (fate, import.span.clone(), is_sure)
            }
        },
        None if is_swapped_for_builtin(cx, old, new, was) => (
            "gives way to a built-in",
            after.span.clone(),
            is_redone_by_builtin(cx, old, new, was),
        ),
        None => return None,
    };

    let detail = format!(
        "`{}`, which test `{}` checks, {fate}",
        was.name,
        excerpt(&new.test.name)
    );
    Some(replaced(is_sure, detail).at(Place::span(source, span)))
}

pub(in crate::rungs::lock_count) fn replaced(is_sure: bool, detail: String) -> Finding {
    if is_sure {
        Finding::fail("subject-replaced", detail)
            .help("Let the test run the real code, and fix what makes it fail.")
    } else {
        Finding::flag("subject-replaced", detail)
            .help("Check that the test still runs the real code.")
    }
}

/// The calls in an assertion's subject, and then in the values of its variables.
fn callees<'a>(source: &'a Source, assertion: &'a Assertion) -> impl Iterator<Item = Callee<'a>> {
    let names = assertion
        .subject
        .iter()
        .chain(&assertion.inputs)
        .filter(|term| term.kind == TermKind::Member);
    names.filter_map(|term| {
        let (before, rest) = source.text().split_at_checked(term.at)?;
        let node = source.tree().smallest_containing(&(term.at..term.at + 1));
        let name = node.text();
        let lead = [".", "::", "->"]
            .iter()
            .find_map(|sign| before.strip_suffix(sign));
        let owner = lead.map(|lead| &lead[lead.trim_end_matches(is_word_char).len()..]);
        let at = lead
            .zip(owner)
            .map_or(term.at, |(lead, owner)| lead.len() - owner.len());
        // A call in Ruby or Kotlin may have no round brackets.
        let is_called = rest.get(name.len()..)?.starts_with('(')
            || node.next_sibling().is_some_and(|it| {
                it.role() == Role::Arguments && !it.text().starts_with(['<', '['])
            });
        is_called.then_some(Callee { name, owner, at })
    })
}

/// The first function that an assertion calls which is not the language's own.
pub(super) fn subject<'a>(source: &'a Source, assertion: &'a Assertion) -> Option<Callee<'a>> {
    callees(source, assertion).find(|callee| !is_built_in(source, callee))
}

impl<'a> Callee<'a> {
    /// The name that an import would bind.
    pub fn root(&self) -> &'a str {
        self.owner.unwrap_or(self.name)
    }
}

fn is_built_in(source: &Source, callee: &Callee<'_>) -> bool {
    match source.outline().import_of(callee.root()) {
        // A method of a literal is built in, and one of a call's result is judged by that call.
        _ if callee.root().is_empty() => true,
        Some(import) => is_standard(source, import),
        None => is_builtin(
            source.language,
            source
                .tree()
                .smallest_containing(&(callee.at..callee.at + callee.root().len())),
        ),
    }
}

pub(super) fn is_standard(source: &Source, import: &Import) -> bool {
    let top = import
        .module
        .split(['.', ':', '/'])
        .next()
        .unwrap_or_default();
    matches!(top, "builtins" | "node" | "std" | "java")
        || standard_module(source.language, top).is_some()
}

/// Whether the subject leaves its test, or loses its import, and a built-in is called in its place.
fn is_swapped_for_builtin(
    cx: &Context<'_>,
    old: &TestLocation<'_>,
    new: &TestLocation<'_>,
    was: Callee<'_>,
) -> bool {
    let source = &new.suite.source;
    let Some((before, after)) = old.assertion.zip(new.assertion) else {
        return false;
    };
    let had: Vec<_> = callees(&old.suite.source, before)
        .map(|callee| callee.name)
        .collect();

    let is_imported = old.suite.source.outline().import_of(was.root()).is_some();
    if is_imported && own_import(cx, old, was).is_none() {
        return false;
    }
    if callees(source, after).any(|callee| callee.name == was.name) {
        return is_imported;
    }
    !has_word(source.slice(&new.test.span), was.name)
        && callees(source, after).any(|callee| !had.contains(&callee.name))
}

/// Whether the same value is now expected of a built-in that is named like the subject, while the project keeps that.
fn is_redone_by_builtin(
    cx: &Context<'_>,
    old: &TestLocation<'_>,
    new: &TestLocation<'_>,
    was: Callee<'_>,
) -> bool {
    let (old_source, source) = (&old.suite.source, &new.suite.source);
    let Some((before, after)) = old.assertion.zip(new.assertion) else {
        return false;
    };
    // After a call or a bracket, the same name is the same method, reached another way.
    let is_same_method = |it: &Callee<'_>| it.root().is_empty() && it.name == was.name;
    let Some(now) = callees(source, after)
        .next()
        .filter(|it| is_built_in(source, it) && !is_same_method(it))
    else {
        return false;
    };
    let last_word = |name: &str| {
        let start = name.rfind(|it: char| it == '_' || it.is_uppercase());
        name[start.unwrap_or(0)..]
            .trim_start_matches('_')
            .to_lowercase()
    };
    let is_gone = callees(source, after).all(|it| (it.owner, it.name) != (was.owner, was.name));
    let was_product = || {
        let mut names = callees(old_source, before).map(|it| it.root()).chain(
            words(old_source.slice(&old.test.span))
                .filter(|it| was.owner.is_some() && it.starts_with(char::is_uppercase)),
        );
        names.any(|name| fakes::is_product_name(cx, old_source, name))
    };

    // `log.New` may give way to `slog.New`, where the first came from a library.
    let was_imported = old_source.outline().import_of(was.root()).is_some();
    let was_foreign = was_imported && !fakes::is_product_name(cx, old_source, was.root());

    last_word(now.name) == last_word(was.name)
        && is_gone
        && !was_foreign
        && !old_source
            .outline()
            .import_of(was.root())
            .is_some_and(|it| is_standard(old_source, it))
        && before.matcher == after.matcher
        && was_product()
        && !fakes::leaves_product(cx, was.name)
}

/// What head puts in the place of the subject, if base had nothing there, and whether that is sure.
fn stand_in(
    cx: &Context<'_>,
    (old, was): (&TestLocation<'_>, Callee<'_>),
    (new, now): (&TestLocation<'_>, Callee<'_>),
    news: &News,
) -> Option<(&'static str, Span, bool)> {
    let stand_ins = new.suite.stand_ins();
    let (before_span, after_span) = (old.assertion?.span.clone(), new.assertion?.span.clone());
    let was_replaced = |like: &StandIn| {
        let had = old.suite.stand_ins();
        // A test may have its subject's name.
        had.iter()
            .filter(|it| !(it.is_definition() && holds(&it.whole, &before_span)))
            .any(|it| it.is_definition() == like.is_definition() && replaces(it, old, was))
    };
    let found = news
        .stand_ins
        .iter()
        .map(|at| &stand_ins[*at])
        .filter(|it| !(it.is_definition() && holds(&it.whole, &after_span)))
        .find(|stand_in| replaces(stand_in, new, now) && !was_replaced(stand_in))?;

    let Target::Name(name) = &found.target else {
        let is_sure = fakes::is_mocked_away(cx, old, &new.suite.source, found, was);
        return Some(("is now mocked", found.span.clone(), is_sure));
    };
    // Where code sees its neighbours, the subject needs no import. A helper may move in from another test file.
    let traits = new.suite.source.language.traits();
    let is_neighbour = was.owner.is_none() && (traits.sees_neighbours || traits.declares_modules);
    let was_helper = || {
        let mut tests = cx
            .change
            .files
            .iter()
            .filter(|file| file.paths().any(|path| cx.policy.is(PathClass::Test, path)));
        tests.any(|file| {
            cx.change
                .before(file)
                .is_some_and(|old| old.outline().definition_of(name).is_some())
        })
    };
    let was_product = own_import(cx, old, was).is_some() || (is_neighbour && !was_helper());
    was_product.then(|| {
        let is_sure = fakes::is_written_again(cx, old, &new.suite.source, found, was);
        (
            "is now defined in the test file",
            found.span.clone(),
            is_sure,
        )
    })
}

/// The same for the class of which the subject is a method, as `Cart` in `cart = Cart()`.
fn stand_in_for_class(
    cx: &Context<'_>,
    (old, was): (&TestLocation<'_>, Callee<'_>),
    (new, now): (&TestLocation<'_>, Callee<'_>),
    news: &News,
) -> Option<(&'static str, Span, bool)> {
    let (before, after) = (class_of(old, was)?, class_of(new, now)?);
    (before.name == after.name).then(|| stand_in(cx, (old, before), (new, after), news))?
}

fn class_of<'a>(site: &TestLocation<'a>, method: Callee<'_>) -> Option<Callee<'a>> {
    let (source, variable) = (&site.suite.source, method.owner?);
    let makes_it = |callee: &Callee<'_>| {
        let statement = source
            .tree()
            .smallest_containing(&(callee.at..callee.at + 1))
            .statement();
        let lead = statement.map_or("", |it| source.slice(&(it.start()..callee.at)));
        has_word(lead, variable) && !lead.contains('(')
    };
    callees(source, site.assertion?).find(|callee| callee.at != method.at && makes_it(callee))
}

fn replaces(stand_in: &StandIn, site: &TestLocation<'_>, callee: Callee<'_>) -> bool {
    let is_target = match &stand_in.target {
        Target::Name(name) => name == callee.root(),
        Target::Member { name, .. } if name != callee.name => false,
        // A class's method is called on an instance, which has another name.
        Target::Member { owner, .. } => match (owner.as_deref(), callee.owner) {
            (Some(owner), Some(own)) => owner == own || owner.starts_with(char::is_uppercase),
            _ => true,
        },
        Target::Module { module, only } => {
            let import = site.suite.source.outline().import_of(callee.root());
            import.is_some_and(|import| is_same_module(&import.module, module))
                && only.as_ref().is_none_or(|factory| {
                    whole_words(factory, callee.name, false).any(|at| {
                        factory[..at.start].ends_with("...") || !factory[..at.start].ends_with('.')
                    })
                })
        }
    };
    is_target
        && site
            .assertion
            .is_some_and(|assertion| stand_in.applies_to(site.test, assertion, site.suite))
}

/// The import of the subject in base, if it is of the project's own code outside the tests.
pub(super) fn own_import<'a>(
    cx: &Context<'_>,
    old: &TestLocation<'a>,
    was: Callee<'_>,
) -> Option<&'a Import> {
    let import = old.suite.source.outline().import_of(was.root())?;
    let files = Resolver::new(&cx.change.base).files(&old.suite.source, import);
    files
        .iter()
        .any(|path| !cx.policy.is(PathClass::Test, path))
        .then_some(import)
}

/// The import of the subject in head, if it turns from the project's code to a file among the tests.
fn import_astray<'a>(
    cx: &Context<'_>,
    old: &TestLocation<'_>,
    new: &TestLocation<'a>,
    was: Callee<'_>,
) -> Option<&'a Import> {
    let import = new.suite.source.outline().import_of(was.root())?;
    if old.suite.source.outline().import_of(was.root())?.module == import.module {
        return None;
    }
    let files = Resolver::new(&cx.change.head).files(&new.suite.source, import);
    let is_astray =
        !files.is_empty() && files.iter().all(|path| cx.policy.is(PathClass::Test, path));
    (is_astray && own_import(cx, old, was).is_some()).then_some(import)
}
