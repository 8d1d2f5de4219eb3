//! Gives each name in a pattern its part of a value.

use super::Run;
use super::value::{TokenKind, Value};
use super::variables::Binding;
use crate::syntax::{Class, Node, Role};

impl<'a> Run<'_, 'a> {
    pub(super) fn destructure(
        &mut self,
        pattern: Node<'a>,
        value: Value,
        binding: Binding,
        step: Option<usize>,
    ) {
        let is_closed = pattern.text().starts_with('[') && !pattern.text().contains(['*', '.']);
        if is_closed && self.file().reader.framework.patterns_check_length {
            self.out.unpacked.push((
                value.tokens.clone(),
                pattern
                    .text()
                    .trim_end_matches([']', ','])
                    .split(',')
                    .count(),
            ));
        }
        let case = case_of(pattern);
        let value = match case {
            Some(case) => self.part_of(value, self.name_token(case)),
            None => value,
        };
        let parts = pattern
            .named_children()
            .filter(|it| !it.is(Class::Type) && case.is_none_or(|case| it.start() >= case.end()));
        for (index, part) in parts.enumerate() {
            let index = index + holes_before(part);
            let (part, default) = with_default(part);
            let (key, inner) = match self.keyed(part) {
                Some((key, inner)) => (key, inner),
                None => (
                    self.token(TokenKind::Literal, &index.to_string(), part),
                    part,
                ),
            };
            let (inner, default) =
                default.map_or_else(|| with_default(inner), |it| (inner, Some(it)));
            let is_left_out =
                value.items.is_some() && !value.is_instance && value.part(&key).is_none();
            let piece = match default.filter(|_| is_left_out) {
                Some(default) => self.value_of(default),
                None => self.part_of(value.clone(), key),
            };
            self.bind(inner, piece, binding, step);
        }
    }
}

/// How many places of its pattern are left empty before `part`, as one is in `[, second]`.
fn holes_before(part: Node<'_>) -> usize {
    let earlier = std::iter::successors(part.prev_sibling(), |it| it.prev_sibling());
    earlier
        .filter(|it| {
            it.text() == ","
                && it
                    .prev_sibling()
                    .is_some_and(|it| matches!(it.text(), "," | "["))
        })
        .count()
}

/// A part of a pattern without its default, and that default: `size = 1`.
fn with_default(part: Node<'_>) -> (Node<'_>, Option<Node<'_>>) {
    match part.children().take(4).collect::<Vec<_>>()[..] {
        [name, sign, default] if sign.text() == "=" => (name, Some(default)),
        _ => (part, None),
    }
}

/// The `Err` of the pattern `Err(error)`.
pub(super) fn case_of(pattern: Node<'_>) -> Option<Node<'_>> {
    let path = pattern
        .children()
        .next()
        .filter(|it| it.is_named() && it.next_sibling().is_some_and(|next| next.text() == "("))?;
    path.descendants()
        .filter(|it| it.role() == Role::Name)
        .last()
}
