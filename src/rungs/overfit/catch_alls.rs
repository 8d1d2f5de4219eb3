//! New handlers that turn any error into a default, around code that a test calls.

use super::reach::{Reach, Search};
use super::{Product, RULES};
use crate::finding::Finding;
use crate::languages::product_code::Effect;
use crate::rungs::shared::edits::without_space;
use crate::support::text::has_word;
use crate::syntax::{Node, Role, Unit};

pub(super) fn findings(product: &Product<'_>, search: &Search<'_>) -> Vec<Finding> {
    if product.runs_with(&RULES.catch_hints).is_empty() {
        return Vec::new();
    }
    let nodes = product.file.touched_nodes();
    nodes
        .filter(|node| is_catch_all(product, *node))
        .filter_map(|handler| finding(product, search, handler))
        .collect()
}

fn is_catch_all(product: &Product<'_>, node: Node<'_>) -> bool {
    (product.code.nodes.handlers.has(node) || node.role() == Role::Link)
        && product.code.catch_all.is_in(node.text())
}

fn finding<'a>(product: &Product<'a>, search: &Search<'_>, handler: Node<'a>) -> Option<Finding> {
    let function = product.file.function_at(handler.start())?;
    let is_suspect = hides_error(product, handler)
        && wraps_old_code(product, function, handler)
        && !product.is_test_code(&handler.span());
    is_suspect.then_some(())?;

    let test = search.test_that_calls(&Reach::of(&product.file.new, function))?;
    let first_line = handler.text().lines().next()?;
    let detail = format!(
        "`{}` now catches every error, and carries on with a default",
        function.name
    );
    Some(
        Finding::flag("catch-all", detail)
            .at(product
                .file
                .place(handler.start()..handler.start() + first_line.len()))
            .related(test, "this test reaches it")
            .help("Catch only the error that you expect, and let the others through."),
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

/// Whether errors that used to leave the function are now caught. New code may be meant to do its best and no more.
fn wraps_old_code<'a>(product: &Product<'a>, function: &Unit, handler: Node<'a>) -> bool {
    let Some(old) = product.file.old_function(function) else {
        return false;
    };
    let handlers_in = |function: Node<'_>| {
        function
            .descendants()
            .filter(|it| is_catch_all(product, *it))
            .count()
    };
    if handlers_in(product.file.function_of(function).unwrap_or(old)) <= handlers_in(old) {
        return false;
    }

    let Some(attempt) = handler
        .parent()
        .filter(|it| product.code.nodes.tries.has(*it))
    else {
        return true;
    };
    let old = without_space(old.text());
    let guarded = attempt
        .descendants()
        .take_while(|it| !product.code.nodes.handlers.has(*it));
    guarded
        .filter(|it| matches!(it.role(), Role::Link | Role::Operator))
        .any(|code| old.contains(&without_space(code.text())))
}
