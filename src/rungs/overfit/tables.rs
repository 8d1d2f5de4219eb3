//! The entries of a constant table that new code looks an input up in. Each is a special case of its own.

use super::conditions::{How, Pin};
use super::special_cases::{Outcome, SpecialCase};
use super::values::Constants;
use super::{Product, RULES};
use crate::syntax::{Node, Role};

/// A table that answers a few tests is small.
const MAX_ENTRIES: usize = 32;

/// The entries of `table`, if the next thing after it is an index or a lookup.
pub(super) fn looked_up_at<'a>(
    product: &Product<'a>,
    constants: &Constants<'a>,
    table: Node<'a>,
) -> Vec<SpecialCase> {
    if !is_looked_up(table) || !product.file.touches(&table.span()) {
        return Vec::new();
    }
    let constant = constants.value_of(table).or(constants.named_value(table));
    let written = constant.unwrap_or(table.unwrapped());
    let entries = entries_of(product, written);
    if entries.len() > MAX_ENTRIES {
        return Vec::new();
    }

    let case = |(key, value): (Node<'a>, Node<'a>)| {
        let is_bare_key = key.role() == Role::Name && constants.value_of(key).is_none();
        let values = if is_bare_key {
            vec![key.text().to_owned()]
        } else {
            constants.literals(key)?
        };
        Some(SpecialCase {
            span: key.start()..value.end(),
            used_at: table.start(),
            pins: vec![Pin::of(
                &format!("the table at {}", written.start()),
                values,
                How::Whole,
            )],
            is_conditional: true,
            outcome: Outcome::of(constants, value),
            is_added: product.file.touches(&key.span()),
        })
    };
    entries.into_iter().filter_map(case).collect()
}

pub(super) fn is_looked_up(table: Node<'_>) -> bool {
    let Some(next) = table
        .next_sibling()
        .filter(|_| table.parent().is_some_and(|it| it.role() == Role::Link))
    else {
        return false;
    };
    match next.text() {
        "[" => true,
        "." | "?." => next
            .next_sibling()
            .is_some_and(|method| RULES.lookups.has(method.text())),
        _ => false,
    }
}

/// The keys and values of `{k: v}`, `new Map([[k, v]])`, `mapOf(k to v)` or `Map.of(k, v)`.
fn entries_of<'a>(product: &Product<'a>, table: Node<'a>) -> Vec<(Node<'a>, Node<'a>)> {
    let nodes = &product.code.nodes;
    let pair = |entry: Node<'a>| {
        let parts: Vec<_> = entry.named_children().map(Node::unwrapped).collect();
        if let [key, verb, value] = parts[..]
            && RULES.pairings.has(verb.text())
        {
            let is_wrapped = value.role() == Role::Arguments;
            return Some((
                key,
                if is_wrapped {
                    value.named_children().next()?
                } else {
                    value
                },
            ));
        }
        let is_entry = nodes.entries.has(entry) || nodes.collections.has(entry);
        <[_; 2]>::try_from(parts)
            .ok()
            .filter(|_| is_entry)
            .map(<(_, _)>::from)
    };

    let lists = table
        .descendants()
        .filter(|it| nodes.collections.has(*it) || it.role() == Role::Arguments);
    let mut lists = lists.filter(|list| !list.text().starts_with('<'));
    let Some(outer) = lists.next() else {
        return Vec::new();
    };
    let items: Vec<_> = outer.named_children().collect();
    let list = if !nodes.collections.has(outer)
        && items.len() == 1
        && pair(items[0]).is_none_or(|_| nodes.collections.has(items[0]))
    {
        lists.next()
    } else {
        Some(outer)
    };

    let pairs: Option<Vec<_>> = list.and_then(|list| list.named_children().map(pair).collect());
    match pairs {
        Some(pairs) => pairs,
        None if outer.role() == Role::Arguments => items
            .as_chunks()
            .0
            .iter()
            .map(|[key, value]| (*key, *value))
            .collect(),
        None => Vec::new(),
    }
}
