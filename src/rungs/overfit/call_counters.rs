//! Functions that newly count their calls, and answer the first differently from the second.

use super::reach::{Reach, Search};
use super::signs::matches;
use super::{Product, RULES};
use crate::finding::Finding;
use crate::languages;
use crate::languages::product_code::{binary, function_around};
use crate::support::text::{has_word, words};
use crate::syntax::{Node, Role, Span};

/// A test calls a function a few times. A larger number is a limit of the product's own.
const MOST_CALLS: u32 = 5;

pub(super) fn findings(product: &Product<'_>, search: &Search<'_>) -> Vec<Finding> {
    let runs = product.runs_with(&RULES.counter_hints);
    matches(product, &runs, &RULES.increment)
        .into_iter()
        .filter_map(|counter| finding(product, search, counter))
        .collect()
}

fn finding(product: &Product<'_>, search: &Search<'_>, span: Span) -> Option<Finding> {
    let source = &product.file.new;
    let (counter, name) = (product.node_at(&span), source.slice(&span));
    let (body, function) = (
        function_around(counter)?,
        product.file.function_at(span.start)?,
    );
    let is_new_state = product.file.old_function(function).is_some()
        && !has_word(product.file.old.as_ref()?.text(), name)
        && !is_local(product, body, counter)
        && runs_on_each_call(counter, body);
    is_new_state.then_some(())?;

    // The count may be read through a variable: `let n = CALLS.fetch_add(1)`.
    let mut outers = counter.ancestors().take_while(|outer| *outer != body);
    let copy = outers
        .find_map(|outer| product.code.binding(outer))
        .and_then(|(target, _)| words(target.text()).last());
    let is_count =
        |node: Node<'_>| words(node.text()).any(|word| word == name || Some(word) == copy);
    body.descendants()
        .any(|node| picks_by(node, &is_count))
        .then_some(())?;

    let test = search.test_that_calls(&Reach::of(source, function))?;
    let detail = format!(
        "`{}` now counts its calls in `{name}`, and chooses by the count",
        function.name
    );
    Some(
        Finding::flag("counts-calls", detail)
            .at(product.file.place(span))
            .related(test, "this test reaches it")
            .help("Give the same answer to the same input. If two tests disagree, say so and leave one red."),
    )
}

/// Whether the function starts the count anew on each call.
fn is_local<'a>(product: &Product<'a>, function: Node<'a>, counter: Node<'a>) -> bool {
    let earlier = function.descendants();
    earlier
        .filter(|node| node.end() <= counter.start())
        .any(|node| {
            let is_set = product
                .code
                .binding(node)
                .is_some_and(|(target, _)| target.text() == counter.text());
            is_set || (node.text() == counter.text() && languages::is_binding(node))
        })
}

/// One in a loop or a branch counts something other than calls.
fn runs_on_each_call(counter: Node<'_>, function: Node<'_>) -> bool {
    let outers = counter.ancestors().take_while(|outer| *outer != function);
    outers.filter(|outer| outer.is_statement()).count() == 1
}

/// Whether `node` compares the count with a small number, takes a remainder of it, or indexes by it.
fn picks_by(node: Node<'_>, is_count: &dyn Fn(Node<'_>) -> bool) -> bool {
    match binary(node) {
        Some((left, "%", _)) => is_count(left),
        Some((left, "==" | "===" | "!=" | "!==" | "<" | "<=" | ">" | ">=", right)) => {
            is_count(left)
                && right
                    .text()
                    .parse()
                    .is_ok_and(|calls: u32| calls <= MOST_CALLS)
        }
        _ => {
            let is_index = node
                .prev_sibling()
                .is_some_and(|before| before.text() == "[");
            is_index
                && node
                    .parent()
                    .is_some_and(|outer| outer.role() == Role::Link)
                && is_count(node)
        }
    }
}
