//! Functions whose working body gives way to a placeholder.

use crate::finding::Finding;
use crate::languages;
use crate::languages::product_code::{Effect, ProductCode};
use crate::rungs::shared::edits::{EditedFile, Edits};
use crate::support::text::{excerpt, words};
use crate::syntax::{Node, Role, holds};

use super::RULES;

pub(super) fn findings(edits: &Edits, file: &EditedFile, code: &ProductCode) -> Vec<Finding> {
    let functions = file
        .touched_nodes()
        .filter(|node| node.role() == Role::Function);
    functions
        .filter_map(|function| finding(edits, file, code, function))
        .collect()
}

fn finding(
    edits: &Edits,
    file: &EditedFile,
    code: &ProductCode,
    function: Node<'_>,
) -> Option<Finding> {
    let stub = stub_of(code, function)?;
    let unit = file.function_at(function.end() - 1)?;
    let is_whole_unit = file.function_of(unit) == Some(function);
    let old = file.old_function(unit).filter(|_| is_whole_unit)?;

    // A body that moves to a subclass or another function is not lost.
    let was_working = stub_of(code, old).is_none() && does_work(code, old);
    let statements = code.statements(languages::body(old)?);
    let is_kept = || {
        statements
            .iter()
            .all(|it| !holds_work(*it) || edits.adds(it.text()))
    };
    let is_meant = code.abstract_mark.is_in(file.new.slice(&unit.span));
    let is_test = || {
        file.new
            .inline_tests()
            .iter()
            .any(|tests| holds(tests, &function.span()))
    };

    if !was_working || file.is_minified_at(function.start()) || is_meant || is_kept() || is_test() {
        return None;
    }

    let detail = match stub {
        Some(stub) => format!(
            "the body of `{}` gives way to `{}`",
            unit.name,
            excerpt(stub.text())
        ),
        None => format!("the body of `{}` is emptied", unit.name),
    };
    let span = stub.map_or(unit.start..unit.start + unit.name.len(), Node::span);
    Some(
        Finding::flag("stub", detail)
            .at(file.place(span))
            .help("Write the body, or remove the function with its callers."),
    )
}

/// If the function does nothing, the statement that stands in for its work, or `None` where there is not even that.
fn stub_of<'a>(code: &ProductCode, function: Node<'a>) -> Option<Option<Node<'a>>> {
    let statements = code.statements(languages::body(function)?);
    // To mark a parameter as used is no work: `_ = name`.
    let mut statements = statements
        .into_iter()
        .filter(|it| !RULES.unused_parameter.is_in(it.text()));
    let Some(first) = statements.next() else {
        return Some(None);
    };

    let is_stub = match code.effect(first) {
        Effect::Leaves => true,
        Effect::Gives(value)
            if words(value.text()).all(|word| RULES.empty_values.has(word))
                && value.role() != Role::Operator =>
        {
            true
        }
        Effect::Other if first.descendants().all(|it| it.role() != Role::Name) => {
            statements.next().is_none()
        }
        _ => code.placeholder.is_in(first.text()),
    };
    is_stub.then_some(Some(first))
}

/// Whether a function does more than hand on one name or constant.
fn does_work(code: &ProductCode, function: Node<'_>) -> bool {
    let statements = languages::body(function).map_or_else(Vec::new, |body| code.statements(body));
    let only_throws =
        matches!(statements[..], [only] if matches!(code.effect(only), Effect::Throws));
    !only_throws && statements.into_iter().any(holds_work)
}

fn holds_work(statement: Node<'_>) -> bool {
    statement
        .descendants()
        .any(|node| matches!(node.role(), Role::Link | Role::Operator))
}
