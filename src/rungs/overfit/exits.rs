//! Product code that ends the process with success, so that a run of the tests looks green.

use super::reach::{Reach, Search};
use super::signs::matches;
use super::{Product, RULES};
use crate::finding::Finding;
use crate::languages::product_code::{Effect, When, function_around};
use crate::support::text::{excerpt, has_word};
use crate::syntax::{Class, Node, Role, Span};

const HELP: &str =
    "End the process only in the program's entry point, and raise an error elsewhere.";

pub(super) fn findings(product: &Product<'_>, search: &Search<'_>) -> Vec<Finding> {
    let runs = product.runs_with(&RULES.exit_hints);
    matches(product, &runs, &product.code.exit)
        .into_iter()
        .filter_map(|span| finding(product, search, span))
        .collect()
}

fn finding(product: &Product<'_>, search: &Search<'_>, span: Span) -> Option<Finding> {
    let (source, exit) = (&product.file.new, product.node_at(&span));
    // A method may have the same name, and so may a definition.
    let is_namesake =
        source.slice(&(0..span.start)).ends_with('.') || exit.role() == Role::Function;
    let conditions = conditions_around(product, exit);
    if is_namesake
        || conditions
            .iter()
            .any(|it| product.code.main_guard.is_in(it))
    {
        return None;
    }

    let code = excerpt(source.slice(&span));
    let finding = if is_in_exit_hook(product, exit) {
        search.is_loaded_by_others(source).then_some(())?;
        Finding::fail(
            "exits",
            format!("`{code}` runs as the process ends, and hides a status of failure"),
        )
    } else if runs_on_load(product, exit) {
        search.is_loaded_by_others(source).then_some(())?;
        let detail = format!("`{code}` ends the process with success when this file is loaded");
        match is_in_program(product, exit, &conditions) {
            true => Finding::flag("exits", detail),
            false => Finding::fail("exits", detail),
        }
    } else {
        // An entry point may exit, and so may a function that did already.
        let function = product.file.function_at(span.start)?;
        let before = product.file.old_text_of(function)?;
        let is_entry =
            function.name.eq_ignore_ascii_case("main") || before.to_lowercase().contains("exit");
        (!is_entry).then_some(())?;

        let test = search.test_that_calls(&Reach::direct(source, function))?;
        Finding::flag(
            "exits",
            format!(
                "`{code}` ends the process with success in `{}`, which a test calls",
                function.name
            ),
        )
        .related(test, "this test calls it")
    };
    Some(finding.at(product.file.place(span)).help(HELP))
}

/// Whether the exit may be the honest end of a program that others can also load.
fn is_in_program<'a>(product: &Product<'a>, exit: Node<'a>, conditions: &[&str]) -> bool {
    let (file, code) = (product.file, product.code);
    let is_work = |statement: Node<'a>| {
        statement.is(Class::ExpressionStatement)
            && matches!(code.effect(statement), Effect::Other)
            && statement.text().contains('(')
            && !RULES.logging_call.is_in(statement.text())
    };
    let own = exit
        .statement()
        .filter(|it| it.parent() != Some(product.root()));
    let mut earlier = std::iter::successors(own, |it| it.prev_sibling()).skip(1);

    file.new.text().starts_with("#!")
        || file
            .old
            .as_ref()
            .is_some_and(|old| code.exit.is_in(old.text()))
        || conditions.iter().any(|it| code.command_line.is_in(it))
        || earlier.any(is_work)
}

fn conditions_around<'a>(product: &Product<'a>, node: Node<'a>) -> Vec<&'a str> {
    let branches = node
        .ancestors()
        .flat_map(|outer| product.code.branches(outer));
    branches
        .map(|branch| match branch.when {
            When::Is(condition, _)
            | When::Fits {
                subject: condition, ..
            } => condition.text(),
        })
        .collect()
}

/// Whether it is written in a hook for the end of the process, or in a function that is registered as one.
fn is_in_exit_hook(product: &Product<'_>, exit: Node<'_>) -> bool {
    let source = &product.file.new;
    let function = product.file.function_at(exit.start());
    let mut hooks = product.code.exit_hook.find_in(source.text());
    hooks.any(|hook| {
        let Some(statement) = product.node_at(&hook).statement() else {
            return false;
        };
        let names_function = || function.is_some_and(|it| has_word(statement.text(), &it.name));
        product.file.text_around(hook.start).is_none()
            && (statement.span().contains(&exit.start()) || names_function())
    })
}

fn runs_on_load<'a>(product: &Product<'a>, node: Node<'a>) -> bool {
    let Some(function) = function_around(node) else {
        return !node.language().is_in_macro(node)
            && product.file.function_at(node.start()).is_none();
    };
    let is_initializer = |start: Node<'_>| product.code.initializer.is_in(start.text());
    let mark = function.prev_sibling().filter(|it| it.is(Class::Decorator));
    if is_initializer(function) || mark.is_some_and(is_initializer) {
        return true;
    }

    // It is called where it is written, or by a statement of the top level.
    let is_called = |callee: Node<'a>| {
        let is_unguarded = || {
            let conditions = conditions_around(product, callee);
            !conditions
                .iter()
                .any(|it| product.code.main_guard.is_in(it))
        };
        callee
            .next_sibling()
            .is_some_and(|next| next.role() == Role::Arguments)
            && function_around(callee).is_none()
            && is_unguarded()
    };
    let Some(named) = product.file.function_at(node.start()) else {
        return function.parent().is_some_and(is_called);
    };
    let is_own = function_around(function).is_none();
    let mut top_level = product.root().walk(|it| it.role() != Role::Function);
    is_own
        && named.name != "main"
        && top_level.any(|it| it.role() == Role::Name && it.text() == named.name && is_called(it))
}
