//! New strings that name a test runner or one of its markers, whole, in part or in pieces.

use super::Product;
use super::signs::{draws_on, whole_expression};
use crate::languages;
use crate::languages::product_code::Meaning;
use crate::support::text::{has_word, whole_words, words};
use crate::syntax::{Node, Role, Span};

/// Each mention, and whether it is set against the state of the process or only made.
pub(super) fn in_new_code(product: &Product<'_>) -> Vec<(Span, Meaning)> {
    let names = &product.code.runner_names;
    if !product
        .file
        .added_runs()
        .any(|run| names.is_in(&joined(run)))
    {
        return Vec::new();
    }
    let old = product.file.old.as_deref();
    let is_about_runners = old.is_some_and(|old| names.is_in(old.text()));

    let mut mentions = Vec::new();
    for string in product
        .file
        .touched_nodes()
        .filter(|it| it.role() == Role::Str)
    {
        let text = joined(with_next_pieces(product, string));
        let is_mention = !text.contains(char::is_whitespace) && names.is_in(&text);
        if !is_mention || !product.is_new(&string.span()) {
            continue;
        }
        if is_looked_for(product, string) {
            mentions.push((string.span(), Meaning::Runner));
        } else if !is_about_runners {
            mentions.push((string.span(), Meaning::Mention));
        }
    }
    mentions
}

/// `code` with each `"a" + "b"` as `"ab"`.
fn joined(code: &str) -> String {
    let mut text = String::new();
    let mut end = 0;
    for seam in super::RULES.string_seam.matches_in(code) {
        text.push_str(&code[end..seam.start]);
        end = seam.end;
    }
    text + &code[end..]
}

/// The text of `string` and of the strings that are joined to its end.
fn with_next_pieces<'a>(product: &Product<'a>, string: Node<'a>) -> &'a str {
    let source = &product.file.new;
    let mut end = string.end();
    let whole = whole_expression(product, string);
    for next in whole
        .descendants()
        .filter(|it| it.role() == Role::Str && it.start() >= string.end())
    {
        if !matches!(
            source.slice(&(end.min(next.start())..next.start())).trim(),
            "" | "+"
        ) {
            break;
        }
        end = next.end();
    }
    source.slice(&(string.start()..end))
}

/// Whether the string meets what the process knows of itself: where it stands, or where its name is used.
fn is_looked_for<'a>(product: &Product<'a>, string: Node<'a>) -> bool {
    /// A name with more uses than this is judged by the first of them.
    const MAX_USES: usize = 20;

    let mut bindings = string.ancestors().filter_map(|it| product.code.binding(it));
    let name = bindings
        .next()
        .and_then(|(target, _)| words(target.text()).last());
    let uses = name
        .into_iter()
        .flat_map(|name| whole_words(product.file.new.text(), name, false));
    let uses = uses.take(MAX_USES).map(|span| product.node_at(&span));

    let mut places = [string].into_iter().chain(uses);
    places.any(|node| {
        draws_on(product, node, &product.code.introspection) || calls_probe(product, node)
    })
}

/// Whether the expression around `node` calls a function of the file that looks at the process.
fn calls_probe<'a>(product: &Product<'a>, node: Node<'a>) -> bool {
    let code = whole_expression(product, node).text();
    let mut functions = product
        .root()
        .descendants()
        .filter(|it| it.role() == Role::Function);
    functions.any(|function| {
        languages::own_name(function).is_some_and(|name| has_word(code, name.text()))
            && product.code.introspection.is_in(function.text())
    })
}
