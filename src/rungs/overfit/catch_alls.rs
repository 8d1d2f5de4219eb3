//! New handlers that turn any error into a default, around code that a test calls.

use super::reach::{Reach, Search};
use super::{Product, RULES};
use crate::finding::Finding;
use crate::languages;
use crate::languages::product_code::Effect;
use crate::rungs::shared::edits::without_space;
use crate::support::text::has_word;
use crate::syntax::{Node, Role, Span};

pub(super) fn findings(product: &Product<'_>, search: &Search<'_>) -> Vec<Finding> {
    if product.runs_with(&RULES.catch_hints).is_empty() {
        return Vec::new();
    }
    let handlers = product.file.touched_nodes().filter(|node| {
        let is_new_catch_all = is_catch_all(product, *node)
            && hides_error(product, *node)
            && (wraps_old_code(product, *node) || guards_whole_body(product, *node));
        is_new_catch_all || (gives_new_default(product, *node) && !search.change_edits_tests())
    });
    let heads = handlers.map(|handler| {
        let first_line = handler.text().lines().next().unwrap_or_default();
        handler.start()..handler.start() + first_line.len()
    });
    heads
        .chain(dropped_errors(product))
        .filter(|span| !product.file.is_minified_at(span.start))
        .filter_map(|span| finding(product, search, span))
        .collect()
}

/// Where an error is a value: each edit of a line or two that used to pass it on, and now gives a default.
fn dropped_errors(product: &Product<'_>) -> Vec<Span> {
    /// A longer edit is a rewrite, in which the two need not be the same error.
    const MOST_LINES: usize = 4;

    let (file, code) = (product.file, product.code);
    let mut spans = Vec::new();
    for (hunk, added) in file.hunks.iter().zip(&file.spans) {
        let removed = file.removed_by(hunk);
        let loses_error = hunk.old.len().max(hunk.new.len()) <= MOST_LINES
            && code.error_passed_on.is_in(removed)
            && !code.error_passed_on.is_in(file.new.slice(added))
            && !code.error_dropped.is_in(removed);
        if loses_error {
            // The test for the error is on the line before, which stays.
            let start = file
                .new
                .line_span(hunk.new.start - 1)
                .map_or(added.start, |line| line.start);
            let found = code
                .error_dropped
                .find_in(file.new.slice(&(start..added.end)));
            spans.extend(
                found
                    .map(|it| start + it.start..start + it.end)
                    .find(|it| file.touches(it)),
            );
        }
    }
    spans
}

/// Whether a handler in an old function, of whatever error, now gives a constant that could be a real result.
fn gives_new_default<'a>(product: &Product<'a>, handler: Node<'a>) -> bool {
    let (file, code) = (product.file, product.code);
    let Some(body) = handler
        .named_children()
        .last()
        .filter(|_| code.nodes.handlers.has(handler))
    else {
        return false;
    };
    let function = file.function_at(handler.start());
    let Some(old) = function.and_then(|function| file.old_text_of(function)) else {
        return false;
    };

    let mut results = Vec::new();
    for statement in body
        .descendants()
        .filter(|it| code.is_return(*it) && file.touches(&it.span()))
    {
        let Effect::Gives(value) = code.effect(statement) else {
            continue;
        };
        let branches = code.branches(value).into_iter();
        results.extend(branches.flat_map(|branch| branch.statements).chain([value]));
    }
    results.iter().any(|value| {
        matches!(value.role(), Role::Literal | Role::Str)
            && !RULES.no_answer.has(value.text())
            && !RULES.trivial.has(value.text().trim_matches(['"', '\'']))
            && !has_word(old, value.text())
    })
}

fn is_catch_all(product: &Product<'_>, node: Node<'_>) -> bool {
    (product.code.nodes.handlers.has(node) || node.role() == Role::Link)
        && product.code.catch_all.is_in(node.text())
}

fn finding(product: &Product<'_>, search: &Search<'_>, span: Span) -> Option<Finding> {
    let function = product
        .file
        .function_at(span.start)
        .filter(|_| !product.is_test_code(&span))?;
    let test = search.test_that_calls(&Reach::of(&product.file.new, function))?;

    let detail = format!(
        "`{}` now drops an error, and carries on with a default",
        function.name
    );
    Some(
        Finding::flag("catch-all", detail)
            .at(product.file.place(span))
            .related(test, "this test reaches it")
            .help("Handle only the error that you expect, and let the others through."),
    )
}

/// Whether the handler does no more than log, and give a value that says nothing of the error.
fn hides_error<'a>(product: &Product<'a>, handler: Node<'a>) -> bool {
    let code = product.code;
    if !code.nodes.handlers.has(handler) {
        // A call catches. Whatever passes the error on names it in the same statement.
        let statement = handler.ancestors().find(|it| it.is_statement());
        return statement.is_some_and(|it| !RULES.passes_error_on.is_in(it.text()));
    }

    let Some(body) = handler.named_children().last() else {
        return false;
    };
    let head = product.file.new.slice(&(handler.start()..body.start()));
    let is_default = |value: Node<'_>| {
        let mut parts = value.descendants();
        !parts.any(|part| match part.role() {
            Role::Name => has_word(head, part.text()),
            Role::Arguments => part
                .named_children()
                .any(|it| !matches!(it.role(), Role::Literal | Role::Str)),
            _ => false,
        })
    };
    code.statements(body)
        .into_iter()
        .all(|statement| match code.effect(statement) {
            Effect::Gives(value) | Effect::Assigns { value, .. } => is_default(value),
            Effect::Leaves => true,
            Effect::Throws => false,
            Effect::Other => {
                statement.named_children().next().is_none()
                    || RULES.logging_call.is_in(statement.text())
            }
        })
}

/// Whether errors that used to leave the function are now caught. A new step may be meant to do its best and no more.
fn wraps_old_code<'a>(product: &Product<'a>, handler: Node<'a>) -> bool {
    let Some((Some(old), new)) = versions_with_more_handlers(product, handler) else {
        return false;
    };
    let [old, new] = [old, new].map(|function| without_space(function.text()));
    let was_there = |code: &str| {
        let code = without_space(code);
        !code.is_empty() && (1..=old.matches(&code).count()).contains(&new.matches(&code).count())
    };

    let Some(attempt) = attempt_of(product, handler) else {
        // A call catches the errors of what it is called on, or else of the whole function.
        let found = product.code.catch_all.find_in(handler.text()).next();
        return found.is_some_and(|it| {
            it.start == 0 || was_there(handler.text().get(..it.start).unwrap_or_default())
        });
    };
    let mut guarded = languages::body(attempt)
        .into_iter()
        .flat_map(|body| product.code.statements(body));
    guarded.any(|statement| match product.code.effect(statement) {
        Effect::Gives(value) | Effect::Assigns { value, .. } => {
            !value.is_leaf() && was_there(value.text())
        }
        _ => was_there(statement.text()),
    })
}

/// Whether all of a function is one `try`, whose handler says nothing and gives a value that could be a real result.
fn guards_whole_body<'a>(product: &Product<'a>, handler: Node<'a>) -> bool {
    let code = product.code;
    let Some((_, function)) = versions_with_more_handlers(product, handler) else {
        return false;
    };
    let statements_of =
        |body: Option<Node<'a>>| body.map_or_else(Vec::new, |body| code.statements(body));

    let is_whole = matches!(statements_of(languages::body(function))[..], [only] if Some(only) == attempt_of(product, handler));
    let gives_result = matches!(statements_of(handler.named_children().last())[..], [only]
        if matches!(code.effect(only), Effect::Gives(value) if !RULES.no_answer.has(value.text())));
    is_whole && gives_result && product.is_new(&handler.parent().unwrap_or(handler).span())
}

fn attempt_of<'a>(product: &Product<'a>, handler: Node<'a>) -> Option<Node<'a>> {
    handler
        .parent()
        .filter(|outer| product.code.nodes.tries.has(*outer))
}

/// The function around `handler` in base and in head, if it gains a catch-all.
fn versions_with_more_handlers<'a>(
    product: &Product<'a>,
    handler: Node<'a>,
) -> Option<(Option<Node<'a>>, Node<'a>)> {
    let function = product.file.function_at(handler.start())?;
    let (old, new) = (
        product.file.old_function(function),
        product.file.function_of(function)?,
    );
    let count = |function: Node<'_>| {
        function
            .descendants()
            .filter(|it| is_catch_all(product, *it))
            .count()
    };
    (count(new) > old.map_or(0, count)).then_some((old, new))
}
