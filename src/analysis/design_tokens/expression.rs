//! A CSS value as a list of items, the arithmetic on them, and their canonical spelling.

use super::value::{self, Quantity, number_length};
use crate::support::text::closing_bracket;

/// Calls nested deeper than this are kept as text.
const MAX_DEPTH: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Item {
    Number(Quantity),
    /// A keyword, a colour or a variable.
    Word(String),
    Quoted(String),
    Sign(char),
    /// Bare brackets have an empty name, and a negation is a call of `-`.
    Call(String, Vec<Item>),
}

pub(super) fn parse(text: &str) -> Vec<Item> {
    parse_within(text, MAX_DEPTH)
}

fn parse_within(text: &str, depth: usize) -> Vec<Item> {
    let mut items = Vec::new();
    let mut rest = text.trim();
    while !rest.is_empty() {
        let (item, length) = first_item(rest, depth);
        items.push(item);
        rest = rest[length..].trim_start();
    }
    items
}

fn first_item(text: &str, depth: usize) -> (Item, usize) {
    let first = text.chars().next().unwrap_or(' ');
    let number = number_length(text);
    if number > 0 {
        return (
            Quantity::parse(&text[..number])
                .map_or_else(|| Item::Word(text[..number].into()), Item::Number),
            number,
        );
    }
    if let Some(length) = "\"'"
        .contains(first)
        .then(|| text[1..].find(first))
        .flatten()
    {
        return (Item::Quoted(text[1..=length].to_owned()), length + 2);
    }
    let length = text
        .find(|c: char| !c.is_alphanumeric() && !"-_.$@#!".contains(c))
        .unwrap_or(text.len());
    let word = &text[..length];
    if let Some(close) = text[length..]
        .starts_with('(')
        .then(|| closing_bracket(text, length))
        .flatten()
    {
        let inside = &text[length + 1..close];
        let is_text = depth == 0 || word == "url" || (word == "theme" && !inside.contains("--"));
        let arguments = if is_text {
            vec![Item::Quoted(inside.trim().trim_matches(['"', '\'']).into())]
        } else {
            parse_within(inside, depth - 1)
        };
        return (Item::Call(word.to_ascii_lowercase(), arguments), close + 1);
    }
    match word.strip_prefix('-') {
        _ if word.is_empty() || word == "-" => (Item::Sign(first), first.len_utf8()),
        Some(variable) if variable.contains(['$', '@']) => (
            Item::Call("-".into(), vec![Item::Word(variable.into())]),
            length,
        ),
        _ => (Item::Word(word.to_owned()), length),
    }
}

/// The items between commas.
pub(super) fn arguments(items: &[Item]) -> Vec<&[Item]> {
    items.split(|item| *item == Item::Sign(',')).collect()
}

fn operate(left: Quantity, sign: char, right: Quantity) -> Option<Quantity> {
    let has_one_unit = left.unit == right.unit || left.amount == 0.0 || right.amount == 0.0;
    let unit = if left.amount == 0.0 {
        right.unit
    } else {
        left.unit
    };
    let (amount, unit) = match sign {
        '+' if has_one_unit => (left.amount + right.amount, unit),
        '-' if has_one_unit => (left.amount - right.amount, unit),
        '*' if right.unit.is_empty() => (left.amount * right.amount, left.unit),
        '*' if left.unit.is_empty() => (left.amount * right.amount, right.unit),
        '/' if right.unit.is_empty() => (left.amount / right.amount, left.unit),
        '/' if left.unit == right.unit => (left.amount / right.amount, ""),
        _ => return None,
    };
    amount.is_finite().then_some(Quantity { amount, unit })
}

/// Works out what is constant. A slash is often only a separator, so the caller says if it `divides`.
pub(super) fn fold(items: Vec<Item>, divides: bool) -> Vec<Item> {
    let products = fold_signs(items, if divides { "*/" } else { "*" });
    // A sum beside a product that is not constant must wait for it.
    let is_pending = products
        .iter()
        .any(|item| matches!(item, Item::Sign('*' | '/')));
    if is_pending {
        products
    } else {
        fold_signs(products, "+-")
    }
}

fn fold_signs(items: Vec<Item>, signs: &str) -> Vec<Item> {
    let mut done: Vec<Item> = Vec::new();
    for item in items {
        done.push(item);
        let [
            before @ ..,
            Item::Number(left),
            Item::Sign(sign),
            Item::Number(right),
        ] = done.as_slice()
        else {
            continue;
        };
        let is_bound_leftwards =
            matches!(before.last(), Some(Item::Sign(earlier)) if signs.contains(*earlier));
        if let Some(result) =
            operate(*left, *sign, *right).filter(|_| signs.contains(*sign) && !is_bound_leftwards)
        {
            done.truncate(before.len());
            done.push(Item::Number(result));
        }
    }
    done
}

/// The items as text that is equal exactly when their values are.
pub(super) fn canonical(items: &[Item]) -> String {
    let spell = |item: &Item| match item {
        Item::Number(quantity) => quantity.to_string(),
        Item::Word(word) => value::colour(word).unwrap_or_else(|| word.to_lowercase()),
        Item::Quoted(text) => text.to_lowercase(),
        Item::Sign(sign) => sign.to_string(),
        Item::Call(name, inside) => match inside.as_slice() {
            [Item::Quoted(address)] if name == "url" => format!("url({address})"),
            _ => format!("{name}({})", canonical(inside)),
        },
    };
    items
        .iter()
        .map(spell)
        .collect::<Vec<_>>()
        .join(" ")
        .replace(" ,", ",")
}

/// The colour that a call such as `rgb(0 0 0 / 50%)`, or Sass's `rgba(#000, 0.5)`, gives.
pub(super) fn colour_of(name: &str, inside: &[Item]) -> Option<String> {
    match inside {
        [Item::Word(base), Item::Sign(','), alpha @ Item::Number(_)] if name.starts_with("rgb") => {
            value::colour(&format!(
                "rgb(from {base} r g b / {})",
                canonical(std::slice::from_ref(alpha))
            ))
        }
        _ => value::colour(&format!("{name}({})", canonical(inside))),
    }
}

/// The name of some call among `items`, at any depth, that `is_wanted` accepts.
pub(super) fn find_call<'a>(
    items: &'a [Item],
    is_wanted: &dyn Fn(&str) -> bool,
) -> Option<&'a str> {
    items.iter().find_map(|item| match item {
        Item::Call(name, _) if is_wanted(name) => Some(name.as_str()),
        Item::Call(_, inside) => find_call(inside, is_wanted),
        _ => None,
    })
}
