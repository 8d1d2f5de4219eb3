//! An expression, apart from how its literals are spelt and the order of its keys.

use crate::support::text::unescaped;
use crate::syntax::{Node, Role};

/// How deep an expression is followed before its text has to do.
const MAX_DEPTH: usize = 32;

/// A text that is equal for two spellings of one expression.
pub fn normal_form(node: Node<'_>) -> String {
    plain(node, MAX_DEPTH)
}

fn plain(node: Node<'_>, depth: usize) -> String {
    let node = node.unwrapped();
    let inner = |part: Node<'_>| plain(part, depth - 1);
    let content = |part: Node<'_>| unescaped(part.string_content().unwrap_or(part.text()));
    let parts = || node.named_children().filter(|part| part.role() != Role::Comment);
    match (node.kind(), node.role()) {
        ("concatenated_string", _) => format!("{:?}", parts().map(content).collect::<String>()),
        (_, Role::Str) => format!("{:?}", content(node)),
        ("integer_literal", _) => node.text().split(['u', 'i']).next().unwrap_or_default().replace('_', ""),
        _ if node.is_leaf() || depth == 0 => node.text().to_owned(),
        _ if let Some((key, value)) = crate::languages::entry(node) => {
            format!("{}: {}", content(key), inner(value))
        }
        ("object" | "dictionary" | "set", _) if !node.text().contains("...") && !node.text().contains("**") => {
            let mut entries: Vec<_> = parts().map(inner).collect();
            entries.sort();
            format!("{{{}}}", entries.join(" "))
        }
        _ => node.children().filter(|part| !is_filler(*part)).map(inner).collect::<Vec<_>>().join(" "),
    }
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
        orders.iter().any(|order| order.first == first && order.second == second)
    };
    let is_turned =
        |order: &&Order<'_>| has(&before, order.second, order.first) && !has(&before, order.first, order.second);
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
        for other in spread.parent().into_iter().flat_map(Node::named_children).filter(|other| *other != spread) {
            let (first, second) = if other.start() < spread.start() { (other, spread) } else { (spread, other) };
            orders.push(Order { spread, first: key_of(first), second: key_of(second) });
        }
    }
    orders
}

fn is_spread(node: Node<'_>) -> bool {
    match node.kind() {
        "spread_element" | "list_splat" => true,
        // In a call a keyword cannot be given twice, so there the order does not count.
        "dictionary_splat" => node.parent().is_some_and(|outer| outer.role() != Role::Arguments),
        "jsx_expression" | "attribute" => node.text().starts_with("{...") || node.text().starts_with("v-bind="),
        _ => false,
    }
}

fn key_of(entry: Node<'_>) -> &str {
    let is_keyed = !is_spread(entry) && (entry.role() == Role::Prop || crate::languages::entry(entry).is_some());
    entry.named_children().next().filter(|_| is_keyed).unwrap_or(entry).text().trim_matches(['"', '\''])
}
