//! Writes one import into a file, in the file's own style.

use super::{Wanted, position, statement};
use crate::syntax::{Import, Imported, Language, Node, Source, Span, splice};

pub(super) fn add(source: &Source, wanted: &Wanted) -> Result<String, String> {
    let edit = match joined(source, wanted) {
        Some(edit) => edit,
        None => position::insertion(source, wanted, &written(source, wanted))?,
    };
    Ok(splice(source.text(), vec![edit]).0)
}

/// The entry as it stands in a list: `a`, or `a as b`.
fn entry(wanted: &Wanted, separator: &str) -> String {
    match &wanted.imported {
        Imported::Name(name) if *name != wanted.local => format!("{name}{separator}{}", wanted.local),
        _ => wanted.local.clone(),
    }
}

/// The edit that adds the name to a statement which already takes names from its module.
fn joined(source: &Source, wanted: &Wanted) -> Option<(Span, String)> {
    let is_sibling = |import: &&Import| {
        import.module == wanted.module
            && matches!((&import.imported, &wanted.imported), (Imported::Name(_), Imported::Name(_)))
            && !import.exported
            && position::is_top_level(statement(source, import))
            && statement(source, import).text().starts_with("import type ") == (wanted.modifier == "type ")
            && !statement(source, import).text().contains("require(")
            && source.language != Language::Java
    };
    let first = source.outline().imports.iter().find(is_sibling).filter(|_| !has_a_line_for_each(source))?;
    let (new, node) = (entry(wanted, " as "), source.tree().smallest_containing(&first.span));
    let is_in_list = |import: &&Import| import.statement == first.statement && is_sibling(import);
    let siblings: Vec<_> =
        source.outline().imports.iter().filter(is_in_list).map(|import| import.span.clone()).collect();
    if source.language == Language::Rust && !node.ancestors().any(|outer| outer.kind() == "use_list") {
        let (path, last) = source.slice(&first.span).rsplit_once("::")?;
        let mut both = [last, &new];
        both.sort();
        return Some((first.span.clone(), format!("{path}::{{{}}}", both.join(", "))));
    }
    // In `use a::{b::c, d}` the entry `b::c` is not in a list of `a::b`'s names.
    if siblings.iter().any(|span| source.slice(span).contains("::") || source.slice(span) == "self") {
        return None;
    }
    let lead = source.slice(&(source.line_span(source.line_of(first.span.start))?.start..first.span.start));
    let is_stacked = lead.trim().is_empty()
        && siblings.array_windows().all(|[a, b]| source.line_of(a.start) != source.line_of(b.start));
    let gap = if is_stacked { format!(",\n{lead}") } else { ", ".into() };
    let is_later = |span: &&Span| source.slice(span).to_lowercase() > new.to_lowercase();
    Some(match siblings.iter().find(is_later) {
        Some(next) => (next.start..next.start, format!("{new}{gap}")),
        None => siblings.last().map(|last| (last.end..last.end, format!("{gap}{new}")))?,
    })
}

/// Whether the file shows that it never lists two names in one statement.
fn has_a_line_for_each(source: &Source) -> bool {
    let pairs = || source.outline().imports.array_windows();
    pairs().all(|[a, b]| a.statement != b.statement)
        && (source.language == Language::Rust
            || (source.language == Language::Python && pairs().any(|[a, b]| a.module == b.module)))
}

/// A statement of its own; in Go, only what follows `import`.
fn written(source: &Source, wanted: &Wanted) -> String {
    let Wanted { module, imported, local, modifier } = wanted;
    let named = entry(wanted, " as ");
    match (source.language, imported) {
        (Language::Python, Imported::Name(_)) => format!("from {module} import {named}"),
        (Language::Python, _) if module.split('.').next() == Some(local) => format!("import {module}"),
        (Language::Python, _) => format!("import {module} as {local}"),
        (Language::Go, _) if module.split(['/', '.', '-']).any(|part| part == local) => format!("\"{module}\""),
        (Language::Go, _) => format!("{local} \"{module}\""),
        (Language::Rust, _) if module.is_empty() => format!("use {named};"),
        (Language::Rust, _) => format!("use {module}::{named};"),
        (Language::Java, _) => format!("import {modifier}{module}.{local};"),
        (language, _) if language.is_stylesheet() => {
            let is_own_name = crate::support::paths::stem(module).trim_start_matches('_') == local;
            let alias = if is_own_name { String::new() } else { format!(" as {local}") };
            format!("@use {}{alias}{}", quoted(source, module), if language == Language::Sass { "" } else { ";" })
        }
        _ => in_script(source, wanted),
    }
}

fn in_script(source: &Source, wanted: &Wanted) -> String {
    let Wanted { module, imported, local, modifier } = wanted;
    let statements = || source.outline().imports.iter().map(|import| statement(source, import).text());
    let is_bare = |node: Node<'_>| !node.text().ends_with(';');
    let mut simple = source.tree().root().descendants().filter(|node| {
        matches!(node.kind(), "import_statement" | "lexical_declaration" | "expression_statement" | "return_statement")
    });
    let end = if simple.next().is_some_and(is_bare) { "" } else { ";" };
    let pad = if statements().any(|text| text.contains('{'))
        && !statements().any(|text| text.contains("{ ") || text.contains("{\n") || text.contains("{\r"))
    {
        ""
    } else {
        " "
    };
    let uses_modules = source
        .tree()
        .root()
        .named_children()
        .any(|part| matches!(part.kind(), "import_statement" | "export_statement"));
    let module = quoted(source, module);
    if !uses_modules && (source.text().contains("require(") || source.text().contains("module.exports")) {
        let target = if let Imported::Name(_) = imported {
            format!("{{{pad}{}{pad}}}", entry(wanted, ": "))
        } else {
            local.clone()
        };
        return format!("const {target} = require({module}){end}");
    }
    let clause = match imported {
        Imported::Name(_) => format!("{{{pad}{}{pad}}}", entry(wanted, " as ")),
        Imported::Module => format!("* as {local}"),
        _ => local.clone(),
    };
    format!("import {modifier}{clause} from {module}{end}")
}

/// In the quotes of the file's first string that is no attribute.
fn quoted(source: &Source, text: &str) -> String {
    let is_plain = |node: &Node<'_>| {
        node.kind() == "string" && node.parent().is_none_or(|outer| !outer.kind().ends_with("attribute"))
    };
    let first = source.tree().root().descendants().find(is_plain);
    let quote = if first.is_some_and(|string| string.text().starts_with('\'')) { '\'' } else { '"' };
    format!("{quote}{text}{quote}")
}
