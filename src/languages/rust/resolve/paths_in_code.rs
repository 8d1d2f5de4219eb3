//! What Rust code names outside its `use` items: paths such as `crate::clock::now`, the files of
//! `mod` items, and `extern crate`.

use super::DATA;
use crate::languages::resolution::Reference;
use crate::support::paths::fits_any;
use crate::syntax::{Imported, Node, Role, Source};

pub(super) fn references(source: &Source) -> Vec<Reference> {
    let nodes = || source.tree().root().walk(is_own_code);
    let declared = nodes().filter(|node| {
        matches!(node.kind(), "mod_item" | "extern_crate_declaration")
            && node.field("body").is_none()
    });
    let mut found: Vec<_> = declared
        .filter_map(|item| {
            item.field("name")
                .map(|name| Reference::of_module(name.text(), name, item))
        })
        .collect();
    let tokens: Vec<_> = nodes()
        .filter(|node| node.is_leaf() && node.role() != Role::Comment)
        .collect();
    let is_joined = |a: &Node<'_>, b: &Node<'_>| {
        a.end() == b.start()
            && ((a.role() == Role::Name && b.text() == "::")
                || (a.text() == "::" && b.role() == Role::Name))
    };
    for run in tokens.chunk_by(is_joined) {
        let names: Vec<_> = run
            .iter()
            .filter(|token| token.role() == Role::Name)
            .collect();
        // A run that starts with `::` goes on from a type, as in `<T>::new`, or skips the module's scope.
        let [first, .., last] = names[..] else {
            continue;
        };
        if run[0].role() != Role::Name || first.text() == "Self" {
            continue;
        }
        let module: Vec<_> = names[..names.len() - 1]
            .iter()
            .map(|name| name.text())
            .collect();
        let mut reference = Reference::of_module(&module.join("::"), *last, *first);
        reference.import.imported = Imported::Name(last.text().to_owned());
        reference.span = first.start()..last.end();
        found.push(reference);
    }
    found
}

/// Whether `node` is in no macro that may give it a meaning of its own.
pub(crate) fn is_plain_code(node: Node<'_>) -> bool {
    node.ancestors().all(is_own_code)
}

/// Whether the paths under `node` are resolved where they stand.
fn is_own_code(node: Node<'_>) -> bool {
    let is_plain = |name: &str| {
        fits_any(
            &DATA.expression_macros,
            name.rsplit("::").next().unwrap_or_default(),
        )
    };
    match node.kind() {
        "use_declaration"
        | "macro_definition"
        | "attribute_item"
        | "inner_attribute_item"
        | "visibility_modifier"
        | "ERROR" => false,
        "macro_invocation" => node
            .field("macro")
            .is_some_and(|name| is_plain(name.text()) && !holds_other_macro(node)),
        _ => node.role() != Role::Str,
    }
}

/// Whether the arguments of a macro call one that may give paths a meaning of its own.
fn holds_other_macro(call: Node<'_>) -> bool {
    let bangs = call.descendants().filter(|node| node.text() == "!");
    let mut called = bangs.filter_map(|bang| {
        bang.prev_sibling()
            .filter(|name| name.role() == Role::Name && name.end() == bang.start())
    });
    called.any(|name| !fits_any(&DATA.expression_macros, name.text()))
}
