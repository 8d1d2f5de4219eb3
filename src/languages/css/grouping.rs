//! A stylesheet's arithmetic, painted as script expressions so that a grammar can tell how it groups.

use crate::languages::common::canvas::Canvas;
use crate::languages::common::grouping::Grouping;
use crate::languages::{is_inside, javascript};
use crate::syntax::{Language, Node, Role, Source};

pub(super) struct Rules;

impl Grouping for Rules {
    fn lacks_operators(&self, _node: Node<'_>) -> bool {
        true
    }

    fn with_operators(&self, source: &Source) -> Option<Source> {
        let mut canvas = Canvas::for_source(source);
        paint_statements(&mut canvas, source, source.tree().root());
        Some(javascript::grouping::read_expressions(&canvas.into_text()))
    }
}

/// Paints the values of every declaration and at-rule in `sheet`.
pub(in crate::languages) fn paint_statements(
    canvas: &mut Canvas,
    source: &Source,
    sheet: Node<'_>,
) {
    for node in sheet.walk(|node| node.kind() != "declaration") {
        if matches!(node.kind(), "declaration" | "at_rule") {
            paint_values(canvas, source, node);
        }
    }
}

/// Each value becomes a name, and values side by side get commas: `0 $a * 2` becomes `x,xx * x`.
fn paint_values(canvas: &mut Canvas, source: &Source, statement: Node<'_>) {
    canvas.put(statement.start(), b';');
    let values = statement
        .children()
        .skip_while(|child| !child.is_named())
        .skip(1);
    let values =
        values.filter(|child| child.role() != Role::Block && !matches!(child.text(), ":" | ";"));

    // Among plain values, as in `grid-area: 1 / 3`, a slash only separates.
    let computes =
        source.language != Language::Css && statement.text().contains(['$', '@', '*', '+']);
    let mut follows_value = false;
    for token in values
        .flat_map(Node::descendants)
        .filter(|node| node.is_leaf() && node.role() != Role::Comment)
    {
        let (text, at) = (token.text(), token.start());
        let is_spaced = source.text()[..at].ends_with(char::is_whitespace);
        let is_sign = text == "-"
            && is_spaced
            && !source.text()[token.end()..].starts_with(char::is_whitespace);
        let starts_value = token.is_named() || is_sign || matches!(text, "(" | "#{" | "@{");
        if follows_value && starts_value && is_spaced {
            canvas.put(at - 1, b',');
        }

        match text {
            "(" | "#{" | "@{" => canvas.put(at, b'('),
            ")" | "}" => canvas.put(at, b')'),
            "+" | "-" | "*" | "/" | "%" if computes || is_inside(token, "function") => {
                canvas.copy(source, token.span())
            }
            _ if token.is_named() => {
                // The minus of `-f(1)` is read as a part of the name.
                let is_negated = text.starts_with('-') && !text.starts_with("--");
                canvas.put(at, if is_negated { b'-' } else { b'x' });
                token.span().for_each(|at| canvas.put(at, b'x'));
            }
            _ if follows_value => canvas.put(at, b','),
            _ => {}
        }
        follows_value = token.is_named() || matches!(text, ")" | "}");
    }
}
