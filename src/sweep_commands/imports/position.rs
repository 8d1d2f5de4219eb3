//! Where a new import goes: among those of its kind, in order, as an import sorter would have it.

use super::{Wanted, statement};
use crate::analysis::imports::standard_module;
use crate::languages::common::prologue;
use crate::syntax::{Import, Imported, Language, Node, Role, Source, Span};

/// An import with lines of its own: a statement, or a line of a Go block.
struct Unit<'a> {
    import: &'a Import,
    span: Span,
    kind: u8,
}

pub(super) fn is_top_level(statement: Node<'_>) -> bool {
    statement.parent().is_some_and(|block| block.parent().is_none() || block.kind() == "script_block")
}

/// The order of the kinds of import: the standard library, other packages, the project's own.
fn kind(language: Language, module: &str, is_static: bool) -> u8 {
    let first = module.split(['.', ':', '/']).next().unwrap_or_default();
    match language {
        Language::Java => u8::from(!is_static),
        Language::Go => 1 + u8::from(module.split('/').next().is_some_and(|host| host.contains('.'))),
        Language::Python if first == "__future__" => 0,
        Language::Python if standard_module(language, first).is_some() => 1,
        Language::Rust if matches!(first, "std" | "core" | "alloc") => 1,
        Language::Rust if matches!(first, "crate" | "super" | "self") => 3,
        _ if module.starts_with('.') => 3,
        _ => 2,
    }
}

fn units(source: &Source) -> Vec<Unit<'_>> {
    let mut units: Vec<Unit<'_>> = Vec::new();
    for import in &source.outline().imports {
        let node = statement(source, import);
        let is_listed = source.language == Language::Go && node.text().contains('(');
        let span = if is_listed { import.span.clone() } else { node.span() };
        // Sass wants every `@use` first, and an attribute above a Rust `use` belongs to that alone.
        let is_apart =
            node.text().starts_with("@import") || node.prev_sibling().is_some_and(|it| it.kind() == "attribute_item");
        let is_plain = is_top_level(node) && !import.exported && !is_apart;
        if is_plain && units.last().is_none_or(|last| last.span != span) {
            units.push(Unit {
                import,
                span,
                kind: kind(source.language, &import.module, node.text().starts_with("import static")),
            });
        }
    }
    // An import further down, after code that may already need the new name, is no place for it.
    let has_code_between = |[a, b]: &[Unit<'_>; 2]| {
        let between = std::iter::successors(statement(source, a.import).next_sibling(), |node| node.next_sibling());
        let is_import = |node: &Node<'_>| source.outline().imports.iter().any(|import| import.statement == node.id());
        between.take_while(|node| node.end() <= b.span.start).any(|node| node.is_statement() && !is_import(&node))
    };
    if source.language == Language::Python || source.language == Language::JavaScript {
        units.truncate(units.array_windows().position(has_code_between).map_or(units.len(), |last| last + 1));
    }
    units
}

/// The edit that puts `written` on a line of its own.
pub(super) fn insertion(source: &Source, wanted: &Wanted, written: &str) -> Result<(Span, String), String> {
    let (units, own) = (units(source), kind(source.language, &wanted.module, !wanted.modifier.is_empty()));
    let group = group_for(source, &units, own, &wanted.module);
    let key = sort_key(source.language, &wanted.module, &wanted.imported);
    let is_earlier = |unit: &&Unit<'_>| sort_key(source.language, &unit.import.module, &unit.import.imported) <= key;
    let (earlier, first) = match group.first() {
        Some(first) => (group.iter().copied().rfind(is_earlier), Some(*first)),
        None => (units.iter().rfind(|unit| unit.kind < own), units.first()),
    };
    let is_new_group = group.is_empty() && !source.language.is_script() && !source.language.is_stylesheet();
    match earlier.or(first) {
        Some(unit) => Ok(beside(source, unit, written, earlier.is_none(), is_new_group)),
        None => first_import(source, written),
    }
}

/// The imports of one kind that no blank line parts from the one whose module is most like `module`.
fn group_for<'a>(source: &Source, units: &'a [Unit<'a>], kind: u8, module: &str) -> Vec<&'a Unit<'a>> {
    let peers = || units.iter().filter(|unit| unit.kind == kind);
    let likeness =
        |unit: &&Unit<'_>| unit.import.module.bytes().zip(module.bytes()).take_while(|(a, b)| a == b).count();
    let Some(closest) = peers().rev().max_by_key(likeness) else { return Vec::new() };
    let is_with_closest = |unit: &&Unit<'_>| {
        let both = unit.span.start.min(closest.span.start)..unit.span.end.max(closest.span.end);
        unit.span == closest.span || source.slice(&both).lines().all(|line| !line.trim().is_empty())
    };
    peers().filter(is_with_closest).collect()
}

/// Python puts `import a` before `from a import b`, Java sorts by the whole name, and a stylesheet comes last.
fn sort_key(language: Language, module: &str, imported: &Imported) -> (bool, String) {
    match (language, imported) {
        (Language::Python, Imported::Name(_)) => (true, module.to_lowercase()),
        (Language::Java, Imported::Name(name)) => (false, format!("{module}.{name}")),
        (_, Imported::Effect) => (true, module.to_lowercase()),
        _ => (false, module.to_lowercase()),
    }
}

fn beside(source: &Source, unit: &Unit<'_>, written: &str, is_before: bool, is_new_group: bool) -> (Span, String) {
    let line = |at: usize| source.line_span(source.line_of(at)).unwrap_or_default();
    let start = line(unit.span.start).start;
    let lead = source.slice(&(start..unit.span.start));
    let indent = if lead.trim().is_empty() { lead } else { "" };
    let keyword = if source.language == Language::Go && unit.span != unit.import.span { "import " } else { "" };
    let gap = if is_new_group { "\n" } else { "" };
    if !is_before {
        let end = line(unit.span.end - 1).end;
        return (end..end, format!("{gap}\n{indent}{keyword}{written}"));
    }

    let block = statement(source, unit.import).parent();
    let prologue_end = block.and_then(|block| prologue::prologue_end(source, block)).unwrap_or_default();
    if start < prologue_end {
        // The import shares its line with a directive, or is `from __future__`.
        let end = line(prologue_end - 1).end;
        return (end..end, format!("\n{indent}{keyword}{written}"));
    }

    let start = above_comments(source, source.tree().smallest_containing(&unit.span), start, prologue_end);
    (start..start, format!("{indent}{keyword}{written}\n{gap}"))
}

/// A comment above an import may be a directive for it, so nothing comes between the two. But one
/// that opens the file, or is in its prologue, stays on top.
fn above_comments(source: &Source, import: Node<'_>, line_start: usize, prologue_end: usize) -> usize {
    let mut start = line_start;
    for comment in std::iter::successors(import.prev_sibling(), |node| node.prev_sibling()) {
        let own_line = source.line_span(source.line_of(comment.start())).unwrap_or_default();
        let is_attached = comment.role() == Role::Comment
            && source.line_of(comment.end() - 1) + 1 == source.line_of(start)
            && source.slice(&(own_line.start..comment.start())).trim().is_empty();
        if !is_attached || comment.start() < prologue_end {
            break;
        }
        if comment.start() == 0 && !prologue::is_about_next(comment) {
            // These are the file's header, but for a last line that is about the import.
            let last = import.prev_sibling().filter(|last| prologue::is_about_next(*last));
            return last.map_or(line_start, Node::start);
        }
        start = own_line.start;
    }
    start
}

/// In a file with no import: below what has to come first, such as a licence, a docstring or `package`.
fn first_import(source: &Source, written: &str) -> Result<(Span, String), String> {
    let root = source.tree().root();
    let block = match source.language {
        Language::Markup => {
            root.descendants().find(|node| node.kind() == "script_block").ok_or("the file has no script to hold it")?
        }
        _ => root,
    };
    let prologue_end = prologue::prologue_end(source, block).unwrap_or_default();
    let is_preamble = |node: &Node<'_>| node.end() <= prologue_end;
    // A comment belongs to the code under it, unless a blank line parts them.
    let is_header = |node: &Node<'_>| {
        let next = source.line_span(source.line_of(node.end() - 1) + 1);
        node.role() == Role::Comment
            && !prologue::is_about_next(*node)
            && next.is_none_or(|line| source.slice(&line).trim().is_empty())
    };
    let opening = block
        .children()
        .filter(|node| node.is_named())
        .take_while(|node| node.role() == Role::Comment || is_preamble(node));
    let written = if source.language == Language::Go { format!("import {written}") } else { written.to_owned() };
    Ok(match opening.filter(|node| is_preamble(node) || is_header(node)).last() {
        Some(last) => {
            let end = source.line_span(source.line_of(last.end() - 1)).unwrap_or_default().end;
            let is_spaced = source.text()[end..].lines().nth(1).is_none_or(|line| line.trim().is_empty());
            (end..end, format!("\n\n{written}{}", if is_spaced { "" } else { "\n" }))
        }
        None => {
            let first = block.children().next().map_or(block.start(), Node::start);
            let indent =
                source.text()[..first].rsplit('\n').next().filter(|lead| lead.trim().is_empty()).unwrap_or_default();
            // Python wants two blank lines above a function or a class.
            let starts_with_definition =
                block.named_children().next().is_some_and(|it| it.kind().ends_with("_definition"));
            let gap = if source.language == Language::Python && starts_with_definition { "\n" } else { "" };
            (first..first, format!("{written}\n\n{gap}{indent}"))
        }
    })
}
