//! The items of a list, a record or a call's arguments.

use foldhash::HashSet;

use super::Run;
use super::value::{Item, Token, TokenKind, Value};
use crate::languages;
use crate::syntax::{Class, Node, Role};

impl<'a> Run<'_, 'a> {
    pub(super) fn is_list(&self, node: Node<'a>) -> bool {
        let nodes = self.file().reader.nodes;
        nodes.lists.has(node) || nodes.expression_lists.has(node) || nodes.tuple_values.has(node)
    }

    pub(super) fn list(&mut self, list: Node<'a>) -> Value {
        let items = without_overwritten(self.items(list.named_children()));
        let brackets = match list.text().chars().next() {
            Some('{') => ["{", "}"],
            Some('[') => ["[", "]"],
            // `array(1)` and `new[] { 1 }`.
            _ if list
                .children()
                .next()
                .is_some_and(|it| !it.is_named() && it.text() != "(") =>
            {
                ["[", "]"]
            }
            _ => ["(", ")"],
        };
        self.list_of(items, brackets, list)
    }

    pub(super) fn items(&mut self, nodes: impl Iterator<Item = Node<'a>>) -> Vec<Item> {
        let mut items = Vec::new();
        for node in nodes.filter(|node| node.role() != Role::Comment) {
            let (key, inner) = (self.keyed(node).or_else(|| self.keyed_by_constant(node))).unzip();
            let spread = node.named_children().next().filter(|_| is_spread(node));
            let mut value = self.value_of(spread.or(inner).unwrap_or(node));

            match value.items.as_deref() {
                Some(parts) if spread.is_some() && !value.is_instance => {
                    items.extend_from_slice(parts);
                    // The keys of a record become keywords.
                    let added = items.len() - parts.len();
                    let keys = items[added..].iter_mut().filter_map(|it| it.key.as_mut());
                    keys.filter(|_| node.parent().is_some_and(|it| it.role() == Role::Arguments))
                        .for_each(|key| key.kind = TokenKind::Name);
                    continue;
                }
                _ if spread.is_some() => {
                    value
                        .tokens
                        .insert(0, self.token(TokenKind::Sign, "...", node));
                }
                _ => {}
            }
            let site = self.site(node.span());
            items.push(Item { key, value, site });
        }
        items
    }

    /// The key and the value of an entry, a keyword argument, a method, or a name that is both.
    pub(super) fn keyed(&self, node: Node<'a>) -> Option<(Token, Node<'a>)> {
        let node = node.unwrapped();
        if node.is(Class::Shorthand) {
            return Some((self.name_token(node), node));
        }
        if node.role() == Role::Function {
            return Some((self.name_token(languages::own_name(node)?), node))
                .filter(|_| node.parent().is_some_and(|it| it.is(Class::Unordered)));
        }

        let parts: Vec<_> = node.children().take(4).collect();
        let [key, sign, value] = parts[..] else {
            return None;
        };
        let is_entry = node.is(Class::Pair)
            || (matches!(sign.text(), ":" | "=") && node.role() == Role::Other);
        let key = Some(key.unwrapped()).filter(|_| is_entry)?;
        let is_variable = node.is(Class::Pair) && !key.is(Class::MemberName);
        match key.role() {
            Role::Name if !is_variable => Some((self.name_token(key), value)),
            Role::Str => Some((
                self.token(TokenKind::Text, key.string_content()?, key),
                value,
            )),
            // In Ruby, `:size => 1` is `size: 1`.
            Role::Literal if let Some(name) = key.text().strip_prefix(':') => {
                Some((self.token(TokenKind::Name, name, key), value))
            }
            Role::Literal => Some((self.token(TokenKind::Literal, key.text(), key), value)),
            _ => None,
        }
    }

    /// The same for an entry whose key is a member of something, as in `{http.MethodGet: 200}`.
    fn keyed_by_constant(&mut self, entry: Node<'a>) -> Option<(Token, Node<'a>)> {
        let [key, sign, value] = entry.children().take(4).collect::<Vec<_>>()[..] else {
            return None;
        };
        let key = key.unwrapped();
        let is_path = key.role() == Role::Link && !key.text().contains(['(', '[']);
        (is_path && (entry.is(Class::Pair) || sign.text() == ":")).then_some(())?;

        let meant = self.value_of(key);
        let path = || meant.tokens.iter().map(|it| &*it.text).collect::<String>();
        let literal = meant.literal().cloned();
        let key = literal.unwrap_or_else(|| self.token(TokenKind::Name, &path(), key));
        Some((key, value))
    }

    pub(super) fn list_of(&mut self, items: Vec<Item>, brackets: [&str; 2], at: Node<'a>) -> Value {
        let mut list = Value::of(self.token(TokenKind::Sign, brackets[0], at));
        for item in &items {
            if !list.tokens[1..].is_empty() {
                list.push(self.token(TokenKind::Sign, ",", at));
            }
            if let Some(key) = &item.key {
                list.tokens.push(key.clone());
                list.push(self.token(TokenKind::Sign, ":", at));
            }
            list.append(item.value.clone());
        }
        list.push(self.token(TokenKind::Sign, brackets[1], at));
        list.items = Some(items.into());
        list
    }
}

/// Of the entries that have one literal key, only the last is kept.
fn without_overwritten(mut entries: Vec<Item>) -> Vec<Item> {
    let mut later = HashSet::default();
    entries.reverse();
    entries.retain(|it| {
        let key = it.key.as_ref().filter(|key| key.is_value());
        key.is_none_or(|key| later.insert((key.text.clone(), key.kind == TokenKind::Text)))
    });
    entries.reverse();
    entries
}

fn is_spread(node: Node<'_>) -> bool {
    node.is(Class::Spread)
        || node.is(Class::KeywordSpread)
        || node.children().last().is_some_and(|it| it.text() == "...")
}
