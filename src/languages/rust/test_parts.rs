//! Which items of a Rust file belong to its tests.

use super::test_syntax::is_marked_as_test;
use crate::support::text;
use crate::syntax::{Node, Part, PartKind, Role, Source};

/// A crate that defines one of these changes what its tests assert.
const ASSERTIONS: [&str; 3] = ["assert", "assert_eq", "assert_ne"];
/// Modules nest a few deep. The limit keeps a hostile file from overflowing the stack.
const DEEPEST: usize = 32;

pub(super) fn parts(source: &Source) -> Part {
    let root = source.tree().root();
    let is_gate = |node: Node<'_>| node.kind() == "inner_attribute_item" && is_gate(node);
    if root.children().any(is_gate) {
        let whole = Part::leaf(PartKind::Tests, "", 0..source.text().len());
        return Part::file(source.text(), vec![whole]);
    }
    Part {
        opening: opening_of(root),
        ..Part::file(source.text(), items_of(root, 0))
    }
}

/// No item may come before a module's own documentation and attributes.
fn opening_of(list: Node<'_>) -> usize {
    let is_prologue = |node: &Node<'_>| {
        matches!(node.kind(), "{" | "inner_attribute_item")
            || (node.role() == Role::Comment && !node.text().starts_with("///"))
    };
    let last = list.children().take_while(is_prologue).last();
    last.map_or(0, Node::end)
}

fn items_of(list: Node<'_>, depth: usize) -> Vec<Part> {
    let mut parts = Vec::new();
    // The comments and attributes since the last item.
    let mut lead: Vec<Node<'_>> = Vec::new();
    for node in list.children().filter(|node| node.is_named()) {
        if node.role() == Role::Comment || node.kind() == "attribute_item" {
            lead.push(node);
            continue;
        }

        let name = name_of(node);
        parts.extend(docs(&lead, "//!", ""));
        if is_for_tests(node) {
            let is_own = |node: &&Node<'_>| {
                node.kind() == "attribute_item" || node.text().starts_with("///")
            };
            let start = lead.iter().find(is_own).unwrap_or(&node).start();
            parts.push(Part::leaf(PartKind::Tests, name, start..node.end()));
        } else {
            parts.extend(docs(&lead, "///", &name));
            parts.push(product(node, name, depth));
        }
        lead.clear();
    }
    parts
}

fn product(item: Node<'_>, name: String, depth: usize) -> Part {
    let mut part = Part::leaf(PartKind::Product, name, item.span());
    let body = item.field("body");
    if let Some(body) = body.filter(|body| body.kind() == "declaration_list" && depth < DEEPEST) {
        part.opening = opening_of(body);
        part.children = items_of(body, depth + 1);
    }
    part
}

/// The first run of comments in `lead` that start with `sign`.
fn docs(lead: &[Node<'_>], sign: &str, owner: &str) -> Option<Part> {
    let is_doc = |node: &&Node<'_>| node.text().starts_with(sign);
    let mut run = lead.iter().skip_while(|node| !is_doc(node));
    let first = run.next()?;
    let last = run.take_while(is_doc).last().unwrap_or(first);
    Some(Part::leaf(PartKind::Docs, owner, first.start()..last.end()))
}

fn name_of(item: Node<'_>) -> String {
    let names: Vec<_> = ["name", "trait", "type", "macro"]
        .iter()
        .filter_map(|field| item.field(field))
        .map(Node::text)
        .collect();
    if names.is_empty() {
        text::squeeze(item.text())
    } else {
        format!("{} {}", item.kind(), names.join(" "))
    }
}

fn is_for_tests(item: Node<'_>) -> bool {
    let name = item.field("name").map_or("", Node::text);
    let by_kind = match item.kind() {
        "mod_item" => name == "tests",
        "macro_definition" => ASSERTIONS.contains(&name),
        "macro_invocation" | "expression_statement" => item.text().contains("#[test]"),
        // Such as `#![cfg(not(test))]`, which takes a module's tests with it.
        "inner_attribute_item" => item.text().starts_with("#![cfg(") && names_test(item),
        _ => false,
    };
    by_kind || is_marked_as_test(item) || super::attributes(item).any(is_gate)
}

/// Whether only a build of the tests has what the attribute is on. `any(test, feature = "std")` is product too.
fn is_gate(attribute: Node<'_>) -> bool {
    let text = attribute.text().replace([' ', '!'], "");
    let demands_all = text.starts_with("#[cfg(test") || text.starts_with("#[cfg(all(");
    demands_all && names_test(attribute) && !text.contains("not(test") && !text.contains("any(test")
}

fn names_test(attribute: Node<'_>) -> bool {
    let mut outside_strings = attribute.text().split('"').step_by(2);
    outside_strings.any(|code| text::has_word(code, "test"))
}
