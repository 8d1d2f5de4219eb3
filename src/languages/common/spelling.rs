//! An expression, apart from how its literals are spelt and the order of its keys.

use super::nodes::entry;
use crate::support::text::unescaped;
use crate::syntax::{Class, Node, Role};

/// How deep an expression is followed before its text has to do.
const MAX_DEPTH: usize = 32;

/// A text that is equal for two spellings of one expression.
pub fn normal_form(node: Node<'_>) -> String {
    normalise(node, MAX_DEPTH)
}

fn normalise(node: Node<'_>, depth: usize) -> String {
    let node = node.unwrapped();
    if node.is(Class::JoinedStrings) {
        return format!(
            "{:?}",
            node.named_children().map(decoded).collect::<String>()
        );
    }
    if node.role() == Role::Str {
        return format!("{:?}", decoded(node));
    }
    if node.is(Class::SuffixedInteger) {
        return node
            .text()
            .split(['u', 'i'])
            .next()
            .unwrap_or_default()
            .replace('_', "");
    }
    if node.is_leaf() || depth == 0 {
        return node.text().to_owned();
    }

    if let Some((key, value)) = entry(node) {
        return format!("{}: {}", decoded(key), normalise(value, depth - 1));
    }

    // Beside a spread the later of two keys wins, so there the order counts.
    if node.is(Class::Unordered) && !node.text().contains("...") && !node.text().contains("**") {
        let mut entries: Vec<_> = node
            .named_children()
            .map(|part| normalise(part, depth - 1))
            .collect();
        entries.sort();
        return format!("{{{}}}", entries.join(" "));
    }

    let parts = node.children().filter(|part| !is_filler(*part));
    parts
        .map(|part| normalise(part, depth - 1))
        .collect::<Vec<_>>()
        .join(" ")
}

/// What a string or a bare key spells.
fn decoded(node: Node<'_>) -> String {
    unescaped(node.string_content().unwrap_or(node.text()))
}

/// A comment or a separator.
pub fn is_filler(node: Node<'_>) -> bool {
    node.role() == Role::Comment || matches!(node.text(), "," | ";")
}

/// A spread of `new` that has changed sides with a key, a prop or another spread since `old`. Of two
/// that set one key the later wins, so their order counts.
pub fn moved_spread<'a>(old: Node<'_>, new: Node<'a>) -> Option<Node<'a>> {
    let (before, after) = (spread_orders(old), spread_orders(new));
    let has = |orders: &[Order<'_>], first: &str, second: &str| {
        orders
            .iter()
            .any(|order| order.first == first && order.second == second)
    };
    let is_turned = |order: &&Order<'_>| {
        has(&before, order.second, order.first) && !has(&before, order.first, order.second)
    };
    after.iter().find(is_turned).map(|order| order.spread)
}

/// Two entries of one list, one of which is `spread`.
struct Order<'a> {
    spread: Node<'a>,
    first: &'a str,
    second: &'a str,
}

fn spread_orders(code: Node<'_>) -> Vec<Order<'_>> {
    let mut orders = Vec::new();
    for spread in code.descendants().filter(|node| is_spread(*node)) {
        for other in spread
            .parent()
            .into_iter()
            .flat_map(Node::named_children)
            .filter(|other| *other != spread)
        {
            let (first, second) = if other.start() < spread.start() {
                (other, spread)
            } else {
                (spread, other)
            };
            orders.push(Order {
                spread,
                first: key_of(first),
                second: key_of(second),
            });
        }
    }
    orders
}

fn is_spread(node: Node<'_>) -> bool {
    if node.is(Class::KeywordSpread) {
        // In a call a keyword cannot be given twice, so there the order does not count.
        node.parent()
            .is_some_and(|outer| outer.role() != Role::Arguments)
    } else if node.is(Class::MaySpread) {
        node.text().starts_with("{...") || node.text().starts_with("v-bind=")
    } else {
        node.is(Class::Spread)
    }
}

fn key_of(item: Node<'_>) -> &str {
    let is_keyed = !is_spread(item) && (item.role() == Role::Prop || entry(item).is_some());
    item.named_children()
        .next()
        .filter(|_| is_keyed)
        .unwrap_or(item)
        .text()
        .trim_matches(['"', '\''])
}
