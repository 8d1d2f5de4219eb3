//! Checks whose subject came from the project's code, and is now made in the test: from libraries and literals alone, or by
//! a copy of that code.

use super::fakes::{definition_in, is_defined_in, is_defined_in_head};
use crate::analysis::test_suites::{Event, Site, Substitution, Token, TokenKind, is_generic_name};
use crate::policy::PathClass;
use crate::rungs::Context;
use crate::support::text::has_word;

pub(in crate::rungs::lock_count) fn leaves_the_product_out(
    cx: &Context<'_>,
    event: &Event<'_>,
) -> bool {
    let Some(([before, after], test)) = event.origins.as_ref().zip(event.new) else {
        return false;
    };
    // A name in lower case may be a fixture, or a helper of a library that drives the product.
    let is_type = |name: &&str| name.starts_with(char::is_uppercase);
    if !roots(after).all(|it| is_type(&it))
        || roots(before).all(|it| roots(after).any(|own| own == it))
    {
        return false;
    }

    // In `Cart cart = new(3)`, the type is no part of the value.
    // A function that was not followed may make anything.
    if after
        .iter()
        .any(|it| follows_bare_new(it) || it.is_sign("function"))
    {
        return false;
    }

    let language = test.suite.source.language;
    let is_product = |path: &str| cx.policy.is_own_source(path);
    let is_ours = |path: &str| is_product(path) || cx.policy.is(PathClass::Test, path);
    let is_imported = |name: &str| test.suite.source.outline().import_of(name).is_some();
    roots(before)
        .filter(is_type)
        .any(|name| is_defined_in_head(cx, language, &is_product, &[name]))
        && !roots(after)
            .any(|name| is_imported(name) || is_defined_in_head(cx, language, &is_ours, &[name]))
        && !methods(after).any(|name| is_defined_in_head(cx, language, &is_product, &[name]))
}

/// The function of the product that a new helper stands in for. The helper may use what that does, and no other code of the
/// project.
pub(in crate::rungs::lock_count) fn copied_subject<'e>(
    cx: &Context<'_>,
    event: &'e Event<'_>,
) -> Option<&'e str> {
    /// A helper with fewer names only hands on to another function, as one does that replaces a deprecated wrapper.
    const SMALLEST_COPY: usize = 3;

    let (Substitution { subjects, brought }, test) = event.substitution.as_ref().zip(event.new)?;
    let tests = &test.suite.source;
    let is_product = |path: &str| cx.policy.is_own_source(path);
    let is_ours = |path: &str| is_product(path) || cx.policy.is(PathClass::Test, path);
    let is_copied = |name: &&String| {
        let Some((source, definition)) = definition_in(&cx.change.head, tests, &is_product, name)
        else {
            return false;
        };
        let original = source.slice(&definition);
        let (shared, own): (Vec<_>, Vec<_>) = brought
            .iter()
            .filter(|it| it.len() > 2 && !is_generic_name(it))
            .partition(|it| has_word(original, it));
        let leads_to_product =
            |name: &&String| is_defined_in_head(cx, tests.language, &is_ours, &[name]);
        !shared.is_empty()
            && !own.iter().any(leads_to_product)
            && (brought.len() >= SMALLEST_COPY || !shared.iter().any(leads_to_product))
    };
    subjects.iter().find(is_copied).map(String::as_str)
}

/// Whether base's tests defined one of the functions that `code` names. It was then only not followed.
pub(in crate::rungs::lock_count) fn was_a_helper(cx: &Context<'_>, code: &[Token]) -> bool {
    let is_test = |path: &str| cx.policy.is(PathClass::Test, path);
    let is_called = |name: &&Token| {
        let Site { source, span } = &name.site;
        name.kind == TokenKind::Name && source.text()[span.end..].starts_with('(')
    };
    code.iter().filter(is_called).any(|name| {
        let language = name.site.source.language;
        is_defined_in(&cx.change.base, language, &is_test, &[&name.text])
    })
}

/// The names that are no members of something else.
fn roots(code: &[Token]) -> impl Iterator<Item = &str> {
    let is_root = |at: &usize| {
        code[*at].kind == TokenKind::Name && !code[..*at].last().is_some_and(|it| it.is_sign("."))
    };
    (0..code.len()).filter(is_root).map(|at| &*code[at].text)
}

/// The members that are called. The product may add one to a type of the language.
fn methods(code: &[Token]) -> impl Iterator<Item = &str> {
    let calls = code
        .windows(3)
        .filter(|it| it[0].is_sign(".") && it[2].is_sign("call"));
    calls.map(|it| &*it[1].text)
}

fn follows_bare_new(token: &Token) -> bool {
    let before = &token.site.source.text()[..token.site.span.start];
    token.kind == TokenKind::Sign && before.trim_end().ends_with("new")
}
