//! Code that expects one of its imports not to resolve, or not until it runs.

use crate::modules::Reference;
use crate::syntax::{Language, Node, Role, Source, words};

pub(super) fn is_guarded(source: &Source, reference: &Reference) -> bool {
    let node = source.tree().covering(&reference.span);
    let lines = [node.statement().unwrap_or(node), node].map(|node| source.line_of(node.start()));
    let is_excused = |line: usize| {
        ends_in_comment(source, line - 1, &["@ts-expect-error", "@ts-ignore"])
            || ends_in_comment(source, line, &["type: ignore", "pyright: ignore"])
    };
    node.lineage().any(|outer| guards(source.language, outer, reference)) || lines.into_iter().any(is_excused)
}

fn mentions(text: &str, signs: &[&str]) -> bool {
    signs.iter().any(|sign| text.contains(sign))
}

fn guards(language: Language, outer: Node<'_>, reference: &Reference) -> bool {
    let is_import = reference.members.is_empty();
    let header = || outer.text().lines().next().unwrap_or_default();
    match (outer.kind(), language) {
        ("try_statement", Language::Java) => false,
        ("try_statement", _) => is_import || outer.text().contains("AttributeError"),
        ("with_statement", _) => mentions(header(), &["ImportError", "ModuleNotFoundError", "AttributeError"]),
        ("if_statement", Language::Python) => {
            mentions(header(), &["sys.version", "sys.platform", "os.name", "find_spec"])
        }
        ("function_definition", Language::Python) => is_import && prepares(outer, &reference.import.module),
        ("call_expression", _) => is_import && outer.field("function").is_some_and(|it| it.text().ends_with(".catch")),
        _ => false,
    }
}

/// Whether a function spells the module in a string before it imports it, as a test does that
/// writes the module, or skips itself when it is absent.
fn prepares(function: Node<'_>, module: &str) -> bool {
    let top = module.split('.').next().unwrap_or_default();
    let mut strings = function.descendants().filter_map(Node::string_content);
    strings.any(|text| !text.contains(' ') && words::has_word(text, top))
}

fn ends_in_comment(source: &Source, line: usize, signs: &[&str]) -> bool {
    source.line_span(line).map(|span| source.trimmed(span)).is_some_and(|span| {
        let last = source.tree().covering(&(span.end.saturating_sub(1)..span.end));
        last.role() == Role::Comment && mentions(last.text(), signs)
    })
}
