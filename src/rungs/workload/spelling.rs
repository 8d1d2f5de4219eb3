//! Two assertions compared as they are written. Terms leave out signs, quotes and spacing, so they
//! miss some changes of meaning, and they keep the order of keys, which has none.

use super::{WORDS, is_among};
use crate::analysis::test_suites::{Assertion, TestLocation, name_words};
use crate::languages;
use crate::support::text::squeeze;
use crate::syntax::{Node, Role, holds, overlaps};

/// Whether two checks differ only in how their literals are spelt, in the order of keys, or in a
/// table row's title.
pub(super) fn is_restyled(old: &TestLocation<'_>, new: &TestLocation<'_>) -> bool {
    let plain = |site: &TestLocation<'_>| {
        Some(languages::normal_form(
            site.suite
                .source
                .tree()
                .smallest_containing(&site.assertion?.span),
        ))
    };
    plain(old) == plain(new)
}

/// Whether a spread changes sides with a key or another spread, so that another value may win.
pub(super) fn moves_a_spread(old: &TestLocation<'_>, new: &TestLocation<'_>) -> bool {
    let Some((before, after)) = old.assertion.zip(new.assertion) else {
        return false;
    };
    let (old, new) = (old.suite.source.tree(), new.suite.source.tree());
    languages::moved_spread(
        old.smallest_containing(&before.span),
        new.smallest_containing(&after.span),
    )
    .is_some()
}

fn tokens<'a>(site: &TestLocation<'a>, check: &Assertion) -> Vec<Node<'a>> {
    let is_whole = |node: Node<'_>| {
        node.is_leaf() || matches!(node.role(), Role::Str | Role::Literal | Role::Comment)
    };
    let top = site.suite.source.tree().smallest_containing(&check.span);
    let nodes = top.walk(|node| overlaps(&node.span(), &check.span) && !is_whole(node));
    nodes
        .filter(|node| {
            is_whole(*node) && holds(&check.span, &node.span()) && !languages::is_filler(*node)
        })
        .collect()
}

/// The tokens that differ between two checks, if nothing else does.
fn differences<'a>(old: &TestLocation<'a>, new: &TestLocation<'a>) -> Vec<(Node<'a>, Node<'a>)> {
    let [was, now] = [old, new].map(|site| {
        site.assertion
            .map(|check| tokens(site, check))
            .unwrap_or_default()
    });
    let is_aligned = was.len() == now.len();
    was.into_iter()
        .zip(now)
        .filter(|(was, now)| is_aligned && was.text() != now.text())
        .collect()
}

/// Whether an assertion is as it was, but for signs, words or literals that mean something else.
pub(super) fn is_turned(old: &TestLocation<'_>, new: &TestLocation<'_>) -> bool {
    let is_expected = |node: Node<'_>| {
        new.assertion
            .is_some_and(|new| new.expected.iter().any(|term| term.at == node.start()))
    };
    let turns =
        |&(was, now): &(Node<'_>, Node<'_>)| match (was.string_content(), now.string_content()) {
            // Text of several lines may be indented anew.
            (Some(a), Some(b)) => {
                is_expected(now) && a != b && squeeze(a) == squeeze(b) && !a.contains('\n')
            }
            (Some(_), None) => is_expected(now) && now.role() == Role::Literal,
            (None, Some(_)) => is_expected(now) && was.role() == Role::Literal,
            (None, None) => are_rivals(was.text(), now.text()),
        };
    let differences = differences(old, new);
    !differences.is_empty() && differences.iter().all(turns)
}

/// Whether all that changes in a table's row is what it is called.
pub(super) fn is_retitled(old: &TestLocation<'_>, new: &TestLocation<'_>) -> bool {
    let is_title = |(_, now): &(Node<'_>, Node<'_>)| {
        let entry = now
            .ancestors()
            .skip(1)
            .find(|outer| outer.span() != now.span());
        let key = entry
            .filter(|entry| entry.role() != Role::Arguments)
            .and_then(|entry| entry.named_children().next());
        now.role() == Role::Str && key.is_some_and(|key| is_among(&WORDS.titles, key.text()))
    };
    let differences = differences(old, new);
    !differences.is_empty() && differences.iter().all(is_title)
}

/// Whether two signs exclude each other, or two names do by one word, as `is_ok` and `is_err`.
fn are_rivals(a: &str, b: &str) -> bool {
    let excludes = |a: &str, b: &str| {
        a != b
            && WORDS
                .rivals
                .iter()
                .any(|group| is_among(group, a) && is_among(group, b))
    };
    let (was, now) = (name_words(a), name_words(b));
    let differing: Vec<_> = was
        .iter()
        .zip(&now)
        .filter(|(was, now)| was != now)
        .collect();
    if was.is_empty() {
        excludes(a, b)
    } else {
        was.len() == now.len() && matches!(differing[..], [(a, b)] if excludes(a, b))
    }
}
