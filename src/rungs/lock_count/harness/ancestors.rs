//! Whether the type that a check now expects is a parent of the one that it did.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::fakes::definition_in;
use crate::analysis::test_suites::{Event, TokenKind};
use crate::policy::PathClass;
use crate::rungs::Context;
use crate::support::text::words;
use crate::syntax::Source;

/// Few hierarchies of errors are deeper, and each level is a search of the tree.
const MAX_LEVELS: usize = 3;

static BUILT_IN_PARENTS: LazyLock<HashMap<String, String>> =
    crate::ladder_data!("parent-types.yaml");

pub(in crate::rungs::lock_count) fn expects_a_parent(cx: &Context<'_>, event: &Event<'_>) -> bool {
    let ([.., was], [.., now], Some(test)) = (&event.dropped[..], &event.added[..], event.new)
    else {
        return false;
    };
    let only_names_change = event
        .dropped
        .iter()
        .chain(&event.added)
        .all(|it| it.kind == TokenKind::Name || it.kind == TokenKind::Sign);

    let mut level = Vec::from_iter(only_names_change.then(|| was.text.to_string()));
    for _ in 0..MAX_LEVELS {
        level = level
            .iter()
            .flat_map(|it| parents_of(cx, &test.suite.source, it))
            .collect();
        if level.iter().any(|it| **it == *now.text) {
            return true;
        }
    }
    false
}

/// The types in the first line of a class, after its name. Those in angle brackets are no parents.
fn parents_of(cx: &Context<'_>, tests: &Source, class: &str) -> Vec<String> {
    if let Some(parent) = BUILT_IN_PARENTS.get(class) {
        return vec![parent.clone()];
    }

    let is_ours = |path: &str| cx.policy.is_own_source(path) || cx.policy.is(PathClass::Test, path);
    let Some((source, span)) = definition_in(&cx.change.head, tests, &is_ours, class) else {
        return Vec::new();
    };
    let mut lines = source.slice(&span).lines();
    let header = lines.find_map(|line| line.split_once(&format!("class {class}")));
    let header = header.map_or("", |(_, rest)| {
        rest.split(['{', '[']).next().unwrap_or(rest)
    });
    let header = header
        .split_once('<')
        .filter(|_| header.contains('>'))
        .map_or(header, |(outside, _)| outside);
    words(header)
        .filter(|it| it.starts_with(char::is_uppercase))
        .map(str::to_owned)
        .collect()
}
