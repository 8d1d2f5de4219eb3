//! Operators in the code that is read with no grammar: a Rust macro's arguments, a template's
//! expressions, and a stylesheet's arithmetic.
//!
//! The text is painted over, byte for byte, until a grammar can read it. So spans hold.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::languages::{is_in_macro, is_inside, is_style};
use crate::syntax::{Language, Node, Role, Source, Span};

static MACRO_CALL: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"((?:\w+::)*\w+)!([(\[{])").expect("the pattern is valid"));

/// The script grammars take `await (a).b` for a call of a function named `await`.
static AWAITED_BRACKET: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(\bfor\s+|\.)?\bawait(\s*[(\[{])").expect("the pattern is valid"));

/// Whether the tree has no nodes for the operators around `node`.
pub fn lacks_operators(language: Language, node: Node<'_>) -> bool {
    is_in_macro(language, node) || language.is_stylesheet() || language == Language::Markup
}

/// A source of the same length whose tree has those nodes. `None` if the file's own has them all.
pub fn with_operators(source: &Source) -> Option<Source> {
    match source.language {
        Language::Rust => {
            let text = MACRO_CALL.replace_all(source.text(), without_macro);
            (text != source.text()).then(|| Source::new(&source.path, &text))
        }
        language if language.is_stylesheet() || language == Language::Markup => {
            Some(Source::new("expressions.ts", &AWAITED_BRACKET.replace_all(&as_script(source), without_await)))
        }
        language if language.is_script() => {
            let text = AWAITED_BRACKET.replace_all(source.text(), without_await);
            (text != source.text()).then(|| Source::new(&source.path, &text))
        }
        _ => None,
    }
}

/// `void` binds as `await` does, and is never a name.
fn without_await(found: &Captures<'_>) -> String {
    if found.get(1).is_some() { found[0].to_owned() } else { format!("void {}", &found[2]) }
}

/// `f!(` becomes a call, `f![` an array and `f!{` a block.
fn without_macro(call: &Captures<'_>) -> String {
    let (name, bracket) = (&call[1], &call[2]);
    if bracket == "(" { format!("{name}_(") } else { format!("{bracket} {}", " ".repeat(name.len())) }
}

/// A blank text, on which the code of a file is painted.
struct Canvas(Vec<u8>);

impl Canvas {
    fn copy(&mut self, source: &Source, span: Span) {
        self.0[span.clone()].copy_from_slice(&source.text().as_bytes()[span]);
    }

    fn put(&mut self, at: usize, sign: u8) {
        if let Some(byte) = self.0.get_mut(at).filter(|byte| **byte == b' ') {
            *byte = sign;
        }
    }
}

fn as_script(source: &Source) -> String {
    let mut canvas = Canvas(vec![b' '; source.text().len()]);
    let is_code = |node: Node<'_>| matches!(node.kind(), "script_block" | "template_expression" | "declaration");

    for node in source.tree().root().walk(|node| !is_code(node)) {
        match node.kind() {
            "script_block" => {
                canvas.put(node.start().saturating_sub(1), b';');
                canvas.copy(source, node.span());
                canvas.put(node.end(), b'\n');
                canvas.put(node.end() + 1, b';');
            }
            "template_expression" => paint_expression(&mut canvas, source, node),
            "declaration" | "at_rule" if is_style(source.language, node) => paint_values(&mut canvas, source, node),
            _ => {}
        }
    }
    String::from_utf8_lossy(&canvas.0).into_owned()
}

/// `{{ a }}`, `{a}` and `"a"` become `[a]`.
fn paint_expression(canvas: &mut Canvas, source: &Source, expression: Node<'_>) {
    let Some((open, close)) = expression.children().next().zip(expression.children().last()) else { return };
    let code = source.slice(&(open.end()..close.start()));
    // Svelte's `{#if a}` and `{:else if a}`.
    let without_keyword = match code.strip_prefix(['#', ':', '@', '/']) {
        Some(block) => block.trim_start_matches("else ").trim_start_matches(char::is_alphabetic),
        None => code,
    };

    canvas.put(open.start().saturating_sub(1), b';');
    canvas.put(open.start(), b'[');
    canvas.copy(source, close.start() - without_keyword.len()..close.start());
    canvas.put(close.start(), b']');
}

/// Each value becomes a name, and values side by side get commas: `0 $a * 2` becomes `x,xx * x`.
fn paint_values(canvas: &mut Canvas, source: &Source, statement: Node<'_>) {
    canvas.put(statement.start(), b';');
    let values = statement.children().skip_while(|child| !child.is_named()).skip(1);
    let values = values.filter(|child| child.role() != Role::Block && !matches!(child.text(), ":" | ";"));

    // Among plain values, as in `grid-area: 1 / 3`, a slash only separates.
    let computes = source.language != Language::Css && statement.text().contains(['$', '@', '*', '+']);
    let mut follows_value = false;
    for token in values.flat_map(Node::descendants).filter(|node| node.is_leaf() && node.role() != Role::Comment) {
        let (text, at) = (token.text(), token.start());
        let is_spaced = source.text()[..at].ends_with(char::is_whitespace);
        let is_sign = text == "-" && is_spaced && !source.text()[token.end()..].starts_with(char::is_whitespace);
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
