//! A call that an existing test awaited or returned, and now drops. The reader of tests finds those whose promise the
//! file itself shows; this follows an import to see whether a helper is async, and knows a request's chain.

use std::collections::HashMap;

use super::code::{Code, call, fingerprint};
use super::files::HarnessFile;
use super::rules::has;
use crate::analysis::imports::Resolver;
use crate::analysis::test_suites::{Suite, is_async};
use crate::finding::Finding;
use crate::languages::test_syntax::chain::is_chain;
use crate::place::Place;
use crate::rungs::Context;
use crate::support::text::excerpt;
use crate::syntax::{Imported, Node, holds};

pub(super) fn findings(cx: &Context<'_>, file: &HarnessFile) -> Vec<Finding> {
    let sides = [&file.old, &file.new].map(|it| it.as_ref().and_then(Code::of));
    let [Some(before), Some(after)] = sides else {
        return Vec::new();
    };
    if file.existing_tests.is_empty()
        || !before.source.text().contains("await") && after.harness.lazy_chains.is_none()
    {
        return Vec::new();
    }

    // By its code, how many more times a call is awaited, and how many more it is dropped.
    let mut growth: HashMap<String, [isize; 2]> = HashMap::new();
    for (code, step) in [(before, -1), (after, 1)] {
        for (chain, is_dropped) in statements(code) {
            growth.entry(fingerprint(chain)).or_default()[usize::from(is_dropped)] += step;
        }
    }

    let is_lost = |chain: Node<'_>| {
        let [awaited, dropped] = growth[&fingerprint(chain)];
        let mut tests = file.existing_tests.iter();
        awaited < 0 && dropped > 0 && tests.any(|test| holds(test, &chain.span()))
    };
    statements(after)
        .filter(|(chain, is_dropped)| *is_dropped && is_lost(*chain))
        .filter(|(chain, _)| {
            has(&after.harness.lazy_chains, chain.text()) || calls_async_check(cx, after, *chain)
        })
        .map(|(chain, _)| finding(after, chain))
        .collect()
}

fn finding(code: Code<'_>, chain: Node<'_>) -> Finding {
    let detail = format!(
        "`{}` is no longer awaited, so the test ends before it can fail",
        excerpt(chain.text())
    );
    Finding::fail("swallowed", detail)
        .at(Place::span(code.source, chain.span()))
        .help("Await it, or return it.")
}

/// Each call that is a whole statement, with whether its result is dropped. If not, it is awaited or returned.
fn statements(code: Code<'_>) -> impl Iterator<Item = (Node<'_>, bool)> {
    let chains = code.root().descendants().filter(|node| is_chain(*node));
    chains.filter_map(move |chain| {
        let statement = chain.statement()?;
        let after = code.source.slice(&(chain.end()..statement.end())).trim();
        let is_dropped = match code
            .source
            .slice(&(statement.start()..chain.start()))
            .trim()
        {
            "" | "void" => true,
            "await" | "return" | "return await" => false,
            _ => return None,
        };
        matches!(after, "" | ";").then_some((chain, is_dropped))
    })
}

/// Whether `chain` calls an async function of another file, which asserts something.
fn calls_async_check(cx: &Context<'_>, code: Code<'_>, chain: Node<'_>) -> bool {
    let Some(callee) = call(chain).map(|call| call.name) else {
        return false;
    };
    let (root, member) = callee.split_once('.').unwrap_or((&callee, &callee));
    let Some(import) = code.source.outline().import_of(root) else {
        return false;
    };
    let name = match &import.imported {
        Imported::Name(name) if root == callee => name,
        _ => member,
    };

    let head = &cx.change.head;
    let modules = Resolver::new(head).files(code.source, import);
    let mut suites = modules
        .iter()
        .filter_map(|it| Suite::read(&head.source(it)?));
    suites.any(|suite| {
        let mut helpers = suite.helpers().filter(|it| it.name == name);
        helpers.any(|helper| {
            helper.live_assertions().next().is_some()
                && is_async(suite.source.tree().smallest_containing(&helper.span))
        })
    })
}
