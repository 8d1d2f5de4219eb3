//! Drops the imports that only the replaced code used. One that was unused before is not the sweep's to drop.

use std::sync::Arc;

use super::{is_member, statement};
use crate::languages;
use crate::support::paths;
use crate::support::text::whole_words;
use crate::sweep_commands::removal::with_its_space;
use crate::syntax::{Import, Language, Node, Role, Source, Span, holds, splice};

pub(super) fn unused(base: &Source, mut head: Arc<Source>) -> Arc<Source> {
    // A package's `__init__` imports names to pass them on, and a stylesheet's `@use` also emits rules.
    if paths::stem(&base.path) == "__init__" || base.language.is_stylesheet() {
        return head;
    }
    let names =
        base.outline().imports.iter().filter(|import| !import.exported).filter_map(|import| import.local.as_deref());
    for name in names {
        let is_orphan = |import: &&Import| import.local.as_deref() == Some(name) && !import.exported;
        let Some(import) = head.outline().imports.iter().find(is_orphan) else { continue };
        if !is_used(&head, name)
            && is_used(base, name)
            && let Some(edit) = removal(&head, import)
        {
            head = Arc::new(Source::new(&head.path, &splice(head.text(), vec![edit]).0));
        }
    }
    head
}

fn is_used(source: &Source, name: &str) -> bool {
    let is_in_import = |span: &Span| {
        source.outline().imports.iter().any(|import| {
            holds(&statement(source, import).span(), span)
                && !import.exported
                && !import.module.starts_with(&format!("{name}::"))
        })
    };
    let is_use = |span: Span| !is_in_import(&span) && refers(source, &span);
    // JSX compiles to calls on `React`, and a template may spell `MyCard` as `my-card`.
    let has_element = |wanted: &dyn Fn(Node<'_>) -> bool| source.tree().root().descendants().any(wanted);
    whole_words(source.text(), name, false).any(is_use)
        || (name == "React" && has_element(&|node| node.role() == Role::Element))
        || has_element(&|node| {
            node.kind() == "tag_name"
                && node.text().contains('-')
                && node.text().replace('-', "").eq_ignore_ascii_case(name)
        })
}

/// Whether the word at `span` refers to an import of that name.
fn refers(source: &Source, span: &Span) -> bool {
    let (node, before) = (source.tree().smallest_containing(span), &source.text()[..span.start]);
    let mut around = node.ancestors().take_while(|outer| outer.role() != Role::Interpolation).take(3);
    match around.find(|outer| matches!(outer.role(), Role::Str | Role::Comment | Role::Text)) {
        // A string may be a Python annotation, a template's expression or a Rust format.
        Some(text) if text.role() == Role::Str => {
            text.ancestors().any(|outer| outer.kind() == "type")
                || languages::is_export_list(text)
                || source.language == Language::Markup
                || (source.language == Language::Rust && before.ends_with('{'))
        }
        // A doc comment may link to a type.
        Some(text) => text.text().starts_with("/**") && before.trim_end_matches("@link ").ends_with('{'),
        None => !is_member(node),
    }
}

fn removal(source: &Source, import: &Import) -> Option<(Span, String)> {
    let whole = statement(source, import);
    let others: Vec<_> = source
        .outline()
        .imports
        .iter()
        .filter(|it| it.statement == import.statement && it.span != import.span)
        .collect();
    if others.is_empty() {
        let is_only_statement =
            whole.parent().is_some_and(|block| block.parent().is_some() && block.named_children().count() == 1);
        let has_attribute = whole.prev_sibling().is_some_and(|before| before.kind() == "attribute_item");
        return (!is_only_statement && !has_attribute).then(|| (with_its_lines(source, whole.span()), String::new()));
    }
    if source.language == Language::Go {
        return Some((with_its_lines(source, import.span.clone()), String::new()));
    }
    // The largest part that holds no other entry: `{ b }` of `import a, { b }`.
    let is_own = |node: &Node<'_>| !others.iter().any(|other| holds(&node.span(), &other.span));
    let part = source.tree().smallest_containing(&import.span).ancestors().take_while(is_own).last()?;
    let list = part.parent()?;
    let rest: Vec<_> = list.named_children().filter(|other| *other != part).collect();
    if let ("use_list", [only]) = (list.kind(), &rest[..])
        && only.text() != "self"
    {
        return Some((list.span(), only.text().to_owned()));
    }
    let comma = |node: Option<Node<'_>>| node.filter(|node| node.text() == ",").map(Node::span);
    let span = match (comma(part.prev_sibling()), comma(part.next_sibling())) {
        (_, Some(after)) => with_its_space(source, part.start()..after.end),
        (Some(before), None) => before.start..part.end(),
        (None, None) => return None,
    };
    // After an opening bracket, the space that follows the entry goes and the one before it stays.
    let is_first =
        part.prev_sibling().is_none_or(|before| before.text() != ",") && !source.slice(&span).ends_with('\n');
    let next = rest.iter().find(|other| other.start() > part.start()).filter(|_| is_first);
    Some((next.map_or(span, |next| part.start()..next.start()), String::new()))
}

/// The lines of `span`, with the comment that ends them, and the blank line of a group that is left empty.
fn with_its_lines(source: &Source, span: Span) -> Span {
    let text = source.text();
    let end = source.line_span(source.line_of(span.end - 1)).unwrap_or_default().end.max(span.end);
    let tail = source.trimmed(span.end..end);
    let has_comment = !tail.is_empty() && source.tree().smallest_containing(&tail).role() == Role::Comment;
    let lines = with_its_space(source, span.start..if has_comment { tail.end } else { span.end });
    let (before, after) = (&text[..lines.start], &text[lines.end..]);
    let blank_after = after.strip_prefix("\r\n").or(after.strip_prefix('\n'));
    let blank_before = before.strip_suffix("\r\n").or(before.strip_suffix('\n')).filter(|rest| rest.ends_with('\n'));
    match (blank_before, blank_after) {
        _ if !source.slice(&lines).ends_with('\n') => lines,
        (_, Some(_)) if before.is_empty() => 0..text.len() - after.trim_start_matches(['\r', '\n']).len(),
        (_, Some(rest)) if blank_before.is_some() || before.trim_end().ends_with(['(', ':', '{']) => {
            lines.start..text.len() - rest.len()
        }
        (Some(rest), None) if after.trim_start().starts_with(')') => rest.len()..lines.end,
        _ => lines,
    }
}
