//! Picks the changed files that hold tests, and reads them.

use std::sync::Arc;

use foldhash::HashSet;
use rayon::prelude::*;

use super::discovery::{Finder, is_collected};
use super::{modules, unparsed};
use crate::analysis::generated_files::is_hand_written;
use crate::analysis::test_suites::{Discovery, Kind, Runners, Sides, Suite};
use crate::change::{Change, FileChange, Snapshot};
use crate::finding::Finding;
use crate::languages::test_syntax::Framework;
use crate::policy::{PathClass, Policy};
use crate::rungs::Context;
use crate::support::limits::{LIMITS, larger_than};
use crate::syntax::{Language, Source};

pub struct TestFiles<'a> {
    pub files: Vec<&'a FileChange>,
    pub suites: Vec<Sides>,
    /// What is wrong with whole files.
    pub findings: Vec<Finding>,
}

pub fn is_readable(change: &Change, file: &FileChange) -> bool {
    let fits = |snapshot: &Snapshot, path: &Option<String>| {
        path.as_ref()
            .and_then(|path| snapshot.size(path))
            .is_none_or(|size| size <= LIMITS.parse_bytes)
    };
    fits(&change.base, &file.old) && fits(&change.head, &file.new)
}

/// Gives up on a file that is too large to compare, unless it is data that lies among the tests.
fn refuse_if_needed(cx: &Context<'_>, file: &FileChange) {
    let change = cx.change;
    let had_tests = |old: &String| match change
        .base
        .size(old)
        .is_some_and(|size| size <= LIMITS.parse_bytes)
    {
        true => change
            .before(file)
            .and_then(|old| Suite::read(&old))
            .is_some_and(|old| !old.tests.is_empty()),
        false => cx.policy.is(PathClass::Test, old) && is_collected(cx, old),
    };
    let is_needed = file.old.as_ref().map_or_else(
        || cx.policy.is(PathClass::Test, file.path()) && is_collected(cx, file.path()),
        had_tests,
    );
    if is_needed && !change.keeps_content(file) && is_hand_written(change, cx.policy, file) {
        change.head.refuse(
            file.path(),
            format!("it holds tests and is {}", larger_than(LIMITS.parse_bytes)),
        );
    }
}

pub(super) fn may_hold_tests(policy: &Policy, path: &str) -> bool {
    let language = Language::of(path);
    (language.traits().has_inline_tests || policy.is(PathClass::Test, path))
        && !is_data(policy, path)
        && Framework::of(language).is_some()
}

pub(super) fn is_data(policy: &Policy, path: &str) -> bool {
    policy.is(PathClass::Fixture, path) || policy.is(PathClass::Snapshot, path)
}

/// All of a source file that bears on the tests inside it.
fn inline_tests(source: &Source) -> Vec<&str> {
    let inline = source
        .language
        .test_syntax()
        .and_then(|syntax| syntax.inline_tests());
    inline.map_or_else(Vec::new, |inline| inline.relevant_text(source.text()))
}

impl<'a> TestFiles<'a> {
    pub fn read(cx: &'a Context<'a>, wanted: &(dyn Fn(&FileChange) -> bool + Sync)) -> Self {
        let (change, finder) = (cx.change, Finder::new(cx));
        let is_candidate = |file: &&FileChange| {
            if !file.paths().any(|path| may_hold_tests(cx.policy, path)) {
                return is_set_up_as_test(cx, &finder, file)
                    && wanted(file)
                    && is_hand_written(change, cx.policy, file);
            } else if !is_readable(change, file) {
                tracing::debug!(path = ?file.path(), "passed over as too large to parse");
                refuse_if_needed(cx, file);
                return false;
            }
            may_change_tests(cx, file) && wanted(file) && is_hand_written(change, cx.policy, file)
        };
        let mut files: Vec<_> = change.files.par_iter().filter(is_candidate).collect();

        let mut findings: Vec<_> = change
            .files
            .iter()
            .flat_map(|file| modules::dropped(cx, file))
            .collect();
        files.retain(|file| {
            let was_data = file.old.as_ref().is_some_and(|old| is_data(cx.policy, old));
            let renamed = if was_data {
                None
            } else {
                finder.renamed_away(file)
            };
            let is_lost = renamed
                .as_ref()
                .is_some_and(|finding| finding.verdict.blocks());
            findings.extend(renamed);
            let only_moves = change.keeps_content(file)
                && file.paths().all(|path| may_hold_tests(cx.policy, path));
            !is_lost && !only_moves
        });

        let mut suites: Vec<_> = files
            .par_iter()
            .with_max_len(1)
            .map(|file| sides(cx, &finder, file))
            .collect();
        for sides in &mut suites {
            if let Some(finding) = unparsed::finding(sides) {
                if finding.verdict.blocks() {
                    *sides = (None, None);
                }
                findings.push(finding);
            }
        }
        disown_orphans(&finder, &files, &mut suites);
        Self {
            files,
            suites,
            findings,
        }
    }
}

/// False for a source file whose inline tests are as they were.
pub(super) fn may_change_tests(cx: &Context<'_>, file: &FileChange) -> bool {
    let is_inline = !file.is_renamed() && !cx.policy.is(PathClass::Test, file.path());
    let [old, new] = [cx.change.before(file), cx.change.after(file)];
    !is_inline
        || old.as_deref().map_or(Vec::new(), inline_tests)
            != new.as_deref().map_or(Vec::new(), inline_tests)
}

/// Whether a runner collects a file that is not in the `test` class, as pytest may be told to take `check_*.py`.
fn is_set_up_as_test(cx: &Context<'_>, finder: &Finder<'_>, file: &FileChange) -> bool {
    let change = cx.change;
    Framework::of(Language::of(file.path())).is_some()
        && is_readable(change, file)
        && (change
            .before(file)
            .is_some_and(|old| is_test_by_runner(cx.policy, &finder.base, &old))
            || change
                .after(file)
                .is_some_and(|new| is_test_by_runner(cx.policy, &finder.head, &new)))
}

/// The configs are read only for a file that has a line like the start of a test.
fn is_test_by_runner(policy: &Policy, runners: &Runners<'_>, file: &Source) -> bool {
    Framework::of(file.language).is_some_and(|framework| framework.may_declare_tests(file.text()))
        && !is_data(policy, &file.path)
        && runners.discover(file) == Some(Discovery::Collected)
}

fn sides(cx: &Context<'_>, finder: &Finder<'_>, file: &FileChange) -> Sides {
    let holds_tests = |runners: &Runners<'_>, source: &Source| {
        may_hold_tests(cx.policy, &source.path) || is_test_by_runner(cx.policy, runners, source)
    };
    let old = cx
        .change
        .before(file)
        .filter(|old| holds_tests(&finder.base, old));
    let new = cx
        .change
        .after(file)
        .filter(|new| holds_tests(&finder.head, new) || is_collected(cx, &new.path));
    rayon::join(
        || Suite::read_with(&old?, &finder.base),
        || Suite::read_with(&new?, &finder.head),
    )
}

/// Tests that leave their file for a new one, which no runner collects, are tests no more.
fn disown_orphans(finder: &Finder<'_>, files: &[&FileChange], suites: &mut [Sides]) {
    let names = |suite: &Option<Suite>| -> HashSet<String> {
        let tests = suite.iter().flat_map(|suite| suite.tests.iter());
        tests
            .filter(|test| test.kind == Kind::Test)
            .map(|test| test.name.clone())
            .collect()
    };
    let left = suites
        .iter()
        .filter(|(old, new)| old.is_some() && !names(old).is_subset(&names(new)));
    let origins: Vec<_> = left
        .filter_map(|(old, _)| Some((old.as_ref()?.source.clone(), names(old))))
        .collect();

    for (_, (_, suite)) in files
        .iter()
        .zip(suites)
        .filter(|(file, _)| file.old.is_none())
    {
        let own = names(suite);
        let Some(new) = suite.as_mut().filter(|_| !own.is_empty()) else {
            continue;
        };
        let mut kin = origins
            .iter()
            .filter(|(origin, _)| origin.language.shares_names_with(new.source.language));
        let origin = kin
            .clone()
            .find(|(_, had)| !had.is_disjoint(&own))
            .or_else(|| kin.next());
        if origin.is_some_and(|(origin, _)| finder.is_orphan(origin, &new.source)) {
            let tests = Arc::make_mut(&mut new.tests).iter_mut();
            tests
                .filter(|test| test.kind == Kind::Test)
                .for_each(|test| test.kind = Kind::Helper);
        }
    }
}
