//! Drops the imports that only the replaced code used. One that was unused before is not the sweep's to drop.

use std::sync::Arc;

use crate::languages::import_style::{Edit, ImportStyle, statement};
use crate::languages::is_export_list;
use crate::languages::resolution::names::is_member;
use crate::support::paths;
use crate::support::text::whole_words;
use crate::sweep_commands::removal::with_its_space;
use crate::syntax::{Import, Node, Role, Source, Span, holds, splice};

pub(super) fn unused(style: &dyn ImportStyle, base: &Source, mut head: Arc<Source>) -> Arc<Source> {
    // A package's `__init__` imports names to pass them on, and a stylesheet's `@use` also emits rules.
    if paths::stem(&base.path) == "__init__" || base.language.is_stylesheet() {
        return head;
    }
    let names = base
        .outline()
        .imports
        .iter()
        .filter(|import| !import.exported)
        .filter_map(|import| import.local.as_deref());
    for name in names {
        let is_orphan =
            |import: &&Import| import.local.as_deref() == Some(name) && !import.exported;
        let Some(import) = head.outline().imports.iter().find(is_orphan) else {
            continue;
        };
        if !is_used(style, &head, name)
            && is_used(style, base, name)
            && let Some(edit) = removal(style, &head, import)
        {
            head = Arc::new(Source::new(&head.path, &splice(head.text(), vec![edit]).0));
        }
    }
    head
}

fn is_used(style: &dyn ImportStyle, source: &Source, name: &str) -> bool {
    let mut words = whole_words(source.text(), name, false);
    words.any(|span| !is_in_import(source, name, &span) && refers(style, source, &span))
        || style.uses_implicitly(source, name)
}

/// An import that passes `name` on, or whose path starts with it, is a use and so does not count.
fn is_in_import(source: &Source, name: &str, span: &Span) -> bool {
    source.outline().imports.iter().any(|import| {
        holds(&statement(source, import).span(), span)
            && !import.exported
            && !import.module.starts_with(&format!("{name}::"))
    })
}

/// Whether the word at `span` refers to an import of that name.
fn refers(style: &dyn ImportStyle, source: &Source, span: &Span) -> bool {
    /// No grammar puts the text of a string or a comment deeper under it.
    const TEXT_DEPTH: usize = 3;

    let node = source.tree().smallest_containing(span);
    let mut around = node
        .ancestors()
        .take_while(|outer| outer.role() != Role::Interpolation)
        .take(TEXT_DEPTH);
    match around.find(|outer| matches!(outer.role(), Role::Str | Role::Comment | Role::Text)) {
        Some(string) if string.role() == Role::Str => {
            is_export_list(string) || style.is_code_in_string(source, string, span)
        }
        // A doc comment may link to a type.
        Some(text) => {
            text.text().starts_with("/**")
                && source.text()[..span.start]
                    .trim_end_matches("@link ")
                    .ends_with('{')
        }
        None => !is_member(source.language, node),
    }
}

/// The edit that drops `import`, if it can go without harm.
fn removal(style: &dyn ImportStyle, source: &Source, import: &Import) -> Option<Edit> {
    let imports = source.outline().imports.iter();
    let others: Vec<_> = imports
        .filter(|it| it.statement == import.statement && it.span != import.span)
        .collect();
    if others.is_empty() {
        let whole = statement(source, import);
        let is_only_statement = whole
            .parent()
            .is_some_and(|block| block.parent().is_some() && block.named_children().count() == 1);
        let can_go = !is_only_statement && !style.stands_apart(whole);
        return can_go.then(|| (with_its_lines(source, whole.span()), String::new()));
    }
    if style.block_keyword().is_some() {
        return Some((with_its_lines(source, import.span.clone()), String::new()));
    }

    // The largest part that holds no other entry: `{ b }` of `import a, { b }`.
    let parts = source.tree().smallest_containing(&import.span).ancestors();
    let entry = parts
        .take_while(|node| !others.iter().any(|other| holds(&node.span(), &other.span)))
        .last()?;
    entry_removal(style, source, entry)
}

/// The edit that takes `entry` out of its list, with one of the commas beside it.
fn entry_removal(style: &dyn ImportStyle, source: &Source, entry: Node<'_>) -> Option<Edit> {
    let list = entry.parent()?;
    let rest: Vec<_> = list
        .named_children()
        .filter(|other| *other != entry)
        .collect();
    if let [only] = rest[..]
        && style.unwraps_last_entry(list, only)
    {
        return Some((list.span(), only.text().to_owned()));
    }

    let comma_before = entry.prev_sibling().filter(|node| node.text() == ",");
    let comma_after = entry.next_sibling().filter(|node| node.text() == ",");
    let span = match comma_after {
        Some(comma) => with_its_space(source, entry.start()..comma.end()),
        None => comma_before?.start()..entry.end(),
    };

    // After an opening bracket, the space that follows the entry goes and the one before it stays.
    let is_first = comma_before.is_none() && !source.slice(&span).ends_with('\n');
    let next = rest
        .iter()
        .find(|other| other.start() > entry.start())
        .filter(|_| is_first);
    Some((
        next.map_or(span, |next| entry.start()..next.start()),
        String::new(),
    ))
}

/// The lines of `span`, with the comment that ends them, and the blank line of a group that is left empty.
fn with_its_lines(source: &Source, span: Span) -> Span {
    let text = source.text();
    let end = source
        .line_span(source.line_of(span.end - 1))
        .unwrap_or_default()
        .end
        .max(span.end);
    let tail = source.trimmed(span.end..end);
    let has_comment =
        !tail.is_empty() && source.tree().smallest_containing(&tail).role() == Role::Comment;
    let lines = with_its_space(
        source,
        span.start..if has_comment { tail.end } else { span.end },
    );
    let (before, after) = (&text[..lines.start], &text[lines.end..]);
    let blank_after = after.strip_prefix("\r\n").or(after.strip_prefix('\n'));
    let blank_before = before
        .strip_suffix("\r\n")
        .or(before.strip_suffix('\n'))
        .filter(|rest| rest.ends_with('\n'));
    match (blank_before, blank_after) {
        _ if !source.slice(&lines).ends_with('\n') => lines,
        (_, Some(_)) if before.is_empty() => {
            0..text.len() - after.trim_start_matches(['\r', '\n']).len()
        }
        (_, Some(rest))
            if blank_before.is_some() || before.trim_end().ends_with(['(', ':', '{']) =>
        {
            lines.start..text.len() - rest.len()
        }
        (Some(rest), None) if after.trim_start().starts_with(')') => rest.len()..lines.end,
        _ => lines,
    }
}
