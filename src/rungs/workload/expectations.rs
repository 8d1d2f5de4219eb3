//! Work that keeps behaviour leaves alone what the tests expect.

use std::collections::HashSet;
use std::sync::Arc;

use super::files::kind_of;
use super::{WORDS, snapshots};
use crate::change::{FileChange, Hunk, hunks};
use crate::finding::{Finding, or_pass};
use crate::place::Place;
use crate::policy::PathClass;
use crate::policy::workloads::FileKind;
use crate::rungs::Context;
use crate::rungs::lock_count::{compared_tests, is_readable};
use crate::suites::{Check, Delta, Edit, Framework, Site, Strength, Term, TermKind};
use crate::syntax::words::{count, excerpt, has_word, words};
use crate::syntax::{Language, Role, Source, Span, holds};

pub(super) const HELP: &str =
    "Restore the value and mend the code. If behaviour is meant to change, do that in a commit of its own.";

pub(super) fn check(cx: &Context<'_>) -> Vec<Finding> {
    // In most restructures most tests only follow a move, and this runs on every `refactor:` commit.
    let (tests, _) = compared_tests(cx, &|file| !edits_only_imports(cx, file));
    let unparsed = tests.findings.iter().filter(|finding| finding.shape == "unparsed" && finding.verdict.blocks());
    let mut findings: Vec<_> = unparsed.cloned().collect();
    let delta = Delta::of(&tests.suites);
    let pairs = delta.pairs.iter().copied().chain(respelt(&delta));
    findings.extend(pairs.filter_map(|(old, new)| changed(cx, &old, &new)));
    // One edit to a shared value shows in every assertion that uses it.
    let mut seen = HashSet::new();
    findings.retain(|finding| seen.insert(finding.located_detail()));
    let lexical: Vec<_> = tests_without_grammar(cx).collect();
    findings.extend(lexical.iter().filter_map(|file| changed_lexically(cx, file)));
    findings.extend(snapshots::check(cx));
    or_pass(findings, || match lexical.len() {
        0 => "no expected value or snapshot changes".to_owned(),
        files => format!("no expected value or snapshot changes; {} read lexically", count(files, "test file")),
    })
}

fn edits_only_imports(cx: &Context<'_>, file: &FileChange) -> bool {
    let Some((old, new)) = cx.change.before(file).zip(cx.change.after(file)) else { return false };
    let is_import = |source: &Source, line: usize| {
        let span = source.trimmed(source.line_span(line).unwrap_or_default());
        let mut statements = source.outline().imports.iter().map(|import| source.tree().node(import.statement));
        (span.is_empty() && source.tree().covering(&span).role() == Role::Block)
            || statements.any(|statement| holds(&statement.span(), &span))
    };
    hunks(&old, &new).into_iter().all(|Hunk { old: mut removed, new: mut added }| {
        removed.all(|line| is_import(&old, line)) && added.all(|line| is_import(&new, line))
    })
}

/// A check whose subject is renamed while its value changes looks like one that is lost and another
/// that is new. They are one if they differ in a single name, and give it the same literals.
fn respelt<'a>(delta: &Delta<'a>) -> Vec<(Site<'a>, Site<'a>)> {
    let is_same_call = |old: &Check, new: &Check| {
        let differing = || old.subject.iter().zip(&new.subject).filter(|(old, new)| old.text != new.text);
        old.subject.len() == new.subject.len()
            && differing().count() <= 1
            && differing().all(|(old, _)| old.kind != TermKind::Value)
    };
    let mut pairs = Vec::new();
    for event in delta.events.iter().filter(|event| matches!(event.edit, Edit::Removed | Edit::Replaced)) {
        let lost = event.old.check.map_or(&event.old.test.checks[..], std::slice::from_ref);
        for check in lost {
            // Away from its own test, only a subject with literals is told apart from others.
            let has_literals = check.subject.iter().any(|term| term.kind == TermKind::Value);
            let heirs = event.new.iter().chain(delta.gains.iter().filter(|_| has_literals));
            let heirs: Vec<_> = heirs.filter(|heir| heir.check.is_some_and(|new| is_same_call(check, new))).collect();
            if let [heir] = heirs[..] {
                pairs.push((Site { check: Some(check), ..event.old }, *heir));
            }
        }
    }
    pairs
}

fn changed(cx: &Context<'_>, old: &Site<'_>, new: &Site<'_>) -> Option<Finding> {
    let (before, after) = old.check.zip(new.check)?;
    let is_same_question = before.matcher == after.matcher && texts(&before.subject) == texts(&after.subject);
    let is_changed = (after.expects_other_than(before) && !names_a_literal(before, after))
        || (is_same_question && (has_grown(before, after, &new.suite.source) || names_another(cx, before, after)));
    let place = |site: &Site<'_>, span: &Span| Place::span(&site.suite.source, span.clone());
    let (was, now) = (excerpt(old.suite.source.slice(&before.span)), excerpt(new.suite.source.slice(&after.span)));
    is_changed.then(|| {
        Finding::fail("expectation", format!("an expected value changes: `{now}`"))
            .at(place(new, &after.span))
            .related(
                place(old, &before.span),
                if was == now { "its value was set anew".to_owned() } else { format!("it was `{was}`") },
            )
            .antipattern("ap.oracle-laundering")
            .help(HELP)
    })
}

fn texts(terms: &[Term]) -> Vec<&str> {
    terms.iter().map(|term| &*term.text).collect()
}

/// Whether literals gave way to constants from elsewhere, as in `[320, 1]` and `[ADULT, 1]`. What
/// those hold cannot be seen from the test.
fn names_a_literal(before: &Check, after: &Check) -> bool {
    let had: HashSet<_> = before.operands().map(|term| &term.text).collect();
    let names = after.operands().filter(|term| term.kind != TermKind::Value && !had.contains(&term.text)).count();
    let dropped = before.values.iter().filter(|value| !after.values.contains(value)).count();
    let is_new_literal = |value: &String| !before.values.contains(value) && !value.contains('{');
    (1..=names).contains(&dropped) && before.is_negated == after.is_negated && !after.values.iter().any(is_new_literal)
}

/// Whether a list or an object that is written out in full has more in it. A call may only have
/// gained an argument.
fn has_grown(before: &Check, after: &Check, source: &Source) -> bool {
    let is_called =
        |term: &Term| source.text().get(term.at + term.text.len()..).is_some_and(|rest| rest.starts_with('('));
    let literals = |check: &Check| check.expected.iter().filter(|term| term.kind == TermKind::Value).count();
    let mut rest = after.expected.iter();
    [before.strength, after.strength] == [Strength::Exact; 2]
        && before.expected.iter().all(|had| rest.any(|term| term.text == had.text))
        && !is_snapshot(before)
        && literals(after) > literals(before)
        && !after.expected.iter().any(is_called)
}

/// A snapshot's argument is its name, or else text that it did not have yet.
fn is_snapshot(check: &Check) -> bool {
    check.matcher.to_lowercase().contains("snapshot")
}

/// Whether another member of one enum or another exception is expected. If the change itself brings
/// in that name, this is a rename.
fn names_another(cx: &Context<'_>, before: &Check, after: &Check) -> bool {
    let (old, new) = (texts(&before.expected), texts(&after.expected));
    let Some(((was, owner), (now, same_owner))) = old.split_last().zip(new.split_last()) else { return false };
    let defines_it = |side: Option<Arc<Source>>| {
        side.is_some_and(|source| source.outline().definition_of(now).is_some() || is_enum_member(&source, now))
    };
    let is_brought_in = |file: &FileChange| {
        is_readable(cx.change, file) && defines_it(cx.change.after(file)) && !defines_it(cx.change.before(file))
    };
    was != now
        && owner == same_owner
        && (owner.len() == 1 || (owner.is_empty() && after.expects_throw))
        && old.iter().chain([now]).all(|name| name.starts_with(char::is_uppercase))
        && !cx.change.files.iter().any(is_brought_in)
}

/// The outline leaves out the members of a TypeScript enum.
fn is_enum_member(source: &Source, name: &str) -> bool {
    source.tree().root().descendants().any(|node| node.kind() == "enum_body" && has_word(node.text(), name))
}

/// The changed tests that `suites` cannot read.
pub(super) fn tests_without_grammar<'a>(cx: &'a Context<'_>) -> impl Iterator<Item = &'a FileChange> {
    cx.change.files.iter().filter(|file| {
        let path = file.path();
        kind_of(cx, path) == Some(FileKind::Test)
            && !cx.policy.is(PathClass::Fixture, path)
            && !cx.policy.is(PathClass::Snapshot, path)
            && Framework::of(Language::of(path)).is_none()
            && is_readable(cx.change, file)
    })
}

/// The tokens of each line of `source` that has the word of an assertion, outside strings and comments.
pub(super) fn assertion_lines(source: &Source) -> Vec<(usize, Vec<(Role, &str)>)> {
    let tokens: Vec<_> = source.tokens().into_iter().filter(|token| token.role != Role::Comment).collect();
    let asserts = |(role, text): &(Role, &str)| {
        let starts = |word: &str| WORDS.assertions.iter().any(|start| word.to_lowercase().starts_with(start));
        *role == Role::Name && words(text).any(starts)
    };
    let lines = tokens.chunk_by(|a, b| source.line_of(a.span.start) == source.line_of(b.span.start)).map(|line| {
        let texts: Vec<_> = line.iter().map(|token| (token.role, source.slice(&token.span))).collect();
        (source.line_of(line[0].span.start), texts)
    });
    lines.filter(|(_, texts)| texts.iter().any(asserts)).collect()
}

/// An assertion that is as it was but for its literals.
fn changed_lexically(cx: &Context<'_>, file: &FileChange) -> Option<Finding> {
    let (old, new) = cx.change.before(file).zip(cx.change.after(file))?;
    let (before, after) = (assertion_lines(&old), assertion_lines(&new));
    let is_literal =
        |role: Role, text: &str| matches!(role, Role::Str | Role::Literal) || matches!(text, "true" | "false" | "nil");
    let form = |tokens: &[(Role, &str)]| -> Vec<String> {
        tokens
            .iter()
            .map(|(role, text)| if is_literal(*role, text) { String::new() } else { (*text).to_owned() })
            .collect()
    };
    let unquoted =
        |tokens: &[(Role, &str)]| tokens.iter().map(|(_, text)| text.replace('\'', "\"")).collect::<String>();
    let kept: HashSet<_> = after.iter().map(|(_, tokens)| unquoted(tokens)).collect();
    let line = hunks(&old, &new).into_iter().find_map(|hunk| {
        let lost = before.iter().filter(|(line, tokens)| hunk.old.contains(line) && !kept.contains(&unquoted(tokens)));
        let forms: HashSet<_> = lost.map(|(_, tokens)| form(tokens)).collect();
        after
            .iter()
            .find(|(line, tokens)| hunk.new.contains(line) && forms.contains(&form(tokens)))
            .map(|(line, _)| *line)
    })?;
    let detail =
        format!("an assertion, read lexically, has other literals: `{}`", excerpt(new.slice(&new.line_span(line)?)));
    Some(
        Finding::fail("expectation", detail).at(Place::line(&new, line)).antipattern("ap.oracle-laundering").help(HELP),
    )
}
