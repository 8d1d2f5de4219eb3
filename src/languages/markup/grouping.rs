//! A component's scripts, template expressions and styles, painted as one script so that a grammar can tell how
//! they group.

use crate::languages::common::canvas::Canvas;
use crate::languages::common::grouping::Grouping;
use crate::languages::{css, javascript};
use crate::syntax::{Node, Source};

pub(super) struct Rules;

impl Grouping for Rules {
    fn needs_brackets(&self, node: Node<'_>, parent: Node<'_>) -> bool {
        javascript::grouping::Rules.needs_brackets(node, parent)
    }

    fn lacks_operators(&self, _node: Node<'_>) -> bool {
        true
    }

    fn with_operators(&self, source: &Source) -> Option<Source> {
        let mut canvas = Canvas::for_source(source);
        for node in source.tree().root().walk(|node| !is_code(node)) {
            match node.kind() {
                "script_block" => paint_script(&mut canvas, source, node),
                "template_expression" => paint_expression(&mut canvas, source, node),
                "style_block" => css::grouping::paint_statements(&mut canvas, source, node),
                _ => {}
            }
        }
        Some(javascript::grouping::read_expressions(&canvas.into_text()))
    }

    fn has_optional_semicolon(&self, statement: Node<'_>) -> bool {
        !super::is_in_style_block(statement)
    }

    fn follows_open_statement(&self, source: &Source, statement: Node<'_>) -> bool {
        javascript::grouping::follows_open_statement(source, statement, "script.ts")
    }
}

fn is_code(node: Node<'_>) -> bool {
    matches!(
        node.kind(),
        "script_block" | "template_expression" | "style_block"
    )
}

/// A script stays as it is, between semicolons. The line break ends a comment on its last line.
fn paint_script(canvas: &mut Canvas, source: &Source, script: Node<'_>) {
    canvas.put(script.start().saturating_sub(1), b';');
    canvas.copy(source, script.span());
    canvas.put(script.end(), b'\n');
    canvas.put(script.end() + 1, b';');
}

/// `{{ a }}`, `{a}` and `"a"` become `[a]`.
fn paint_expression(canvas: &mut Canvas, source: &Source, expression: Node<'_>) {
    let Some((open, close)) = expression
        .children()
        .next()
        .zip(expression.children().last())
    else {
        return;
    };
    let code = source.slice(&(open.end()..close.start()));
    // Svelte's `{#if a}` and `{:else if a}`.
    let without_keyword = match code.strip_prefix(['#', ':', '@', '/']) {
        Some(block) => block
            .trim_start_matches("else ")
            .trim_start_matches(char::is_alphabetic),
        None => code,
    };

    canvas.put(open.start().saturating_sub(1), b';');
    canvas.put(open.start(), b'[');
    canvas.copy(source, close.start() - without_keyword.len()..close.start());
    canvas.put(close.start(), b']');
}
