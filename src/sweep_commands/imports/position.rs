//! Where a new import goes: among those of its kind, in order, as an import sorter would have it.

use crate::languages::common::prologue;
use crate::languages::import_style::{
    Edit, Group, ImportStyle, NewImport, is_top_level, statement,
};
use crate::syntax::{Import, Node, Role, Source, Span};

/// An import with lines of its own: a statement, or a line of a block.
struct Unit<'a> {
    import: &'a Import,
    span: Span,
    group: Group,
}

/// The edit that puts `new` on a line of its own.
pub(super) fn insertion(
    style: &dyn ImportStyle,
    source: &Source,
    new: &NewImport,
) -> Result<Edit, String> {
    let written = style.write(source, new);
    let units = units(style, source);
    let group = style.group(&new.module, !new.modifier.is_empty());
    let neighbours = neighbours(source, &units, group, &new.module);

    let earlier = if neighbours.is_empty() {
        units.iter().rfind(|unit| unit.group < group)
    } else {
        let key = style.sort_key(&new.module, &new.imported);
        neighbours
            .iter()
            .copied()
            .rfind(|unit| style.sort_key(&unit.import.module, &unit.import.imported) <= key)
    };
    let Some(unit) = earlier.or(neighbours.first().copied()).or(units.first()) else {
        return first_import(style, source, &written);
    };

    let is_in_block = unit.span == unit.import.span;
    let keyword = style
        .block_keyword()
        .filter(|_| !is_in_block)
        .unwrap_or_default();
    let line = format!("{}{keyword}{written}", indentation(source, unit));
    let gap = if neighbours.is_empty() && style.separates_groups() {
        "\n"
    } else {
        ""
    };
    Ok(if earlier.is_some() {
        below(source, unit, &line, gap)
    } else {
        above(source, unit, &line, gap)
    })
}

/// The imports that a new one may stand beside.
fn units<'a>(style: &dyn ImportStyle, source: &'a Source) -> Vec<Unit<'a>> {
    let mut units: Vec<Unit<'_>> = Vec::new();
    for import in &source.outline().imports {
        let node = statement(source, import);
        let is_in_block = style.block_keyword().is_some() && node.text().contains('(');
        let span = if is_in_block {
            import.span.clone()
        } else {
            node.span()
        };
        let is_plain = is_top_level(node) && !import.exported && !style.stands_apart(node);
        if is_plain && units.last().is_none_or(|last| last.span != span) {
            units.push(Unit {
                import,
                span,
                group: style.group(&import.module, style.has_modifier(node)),
            });
        }
    }

    // An import further down, after code that may already need the new name, is no place for it.
    if style.imports_run_in_order(source)
        && let Some(last) = units
            .array_windows()
            .position(|[a, b]| has_code_between(source, a, b))
    {
        units.truncate(last + 1);
    }
    units
}

fn has_code_between(source: &Source, first: &Unit<'_>, second: &Unit<'_>) -> bool {
    let imports = &source.outline().imports;
    let after = std::iter::successors(statement(source, first.import).next_sibling(), |node| {
        node.next_sibling()
    });
    let mut between = after.take_while(|node| node.end() <= second.span.start);
    between.any(|node| {
        node.is_statement() && imports.iter().all(|import| import.statement != node.id())
    })
}

/// The imports of one group that no blank line parts from the one whose module is most like `module`.
fn neighbours<'a>(
    source: &Source,
    units: &'a [Unit<'a>],
    group: Group,
    module: &str,
) -> Vec<&'a Unit<'a>> {
    let peers = || units.iter().filter(|unit| unit.group == group);
    let common_prefix = |unit: &&Unit<'_>| {
        unit.import
            .module
            .bytes()
            .zip(module.bytes())
            .take_while(|(a, b)| a == b)
            .count()
    };
    let Some(closest) = peers().rev().max_by_key(common_prefix) else {
        return Vec::new();
    };
    let is_with_closest = |unit: &&Unit<'_>| {
        let both = unit.span.start.min(closest.span.start)..unit.span.end.max(closest.span.end);
        unit.span == closest.span
            || source
                .slice(&both)
                .lines()
                .all(|line| !line.trim().is_empty())
    };
    peers().filter(is_with_closest).collect()
}

/// The line that holds the byte at `offset`, without its line break.
fn line_at(source: &Source, offset: usize) -> Span {
    source.line_span(source.line_of(offset)).unwrap_or_default()
}

fn indentation<'a>(source: &'a Source, unit: &Unit<'_>) -> &'a str {
    let lead = source.slice(&(line_at(source, unit.span.start).start..unit.span.start));
    if lead.trim().is_empty() { lead } else { "" }
}

fn below(source: &Source, unit: &Unit<'_>, line: &str, gap: &str) -> Edit {
    let end = line_at(source, unit.span.end - 1).end;
    (end..end, format!("{gap}\n{line}"))
}

fn above(source: &Source, unit: &Unit<'_>, line: &str, gap: &str) -> Edit {
    let start = line_at(source, unit.span.start).start;
    let block = statement(source, unit.import).parent();
    let prologue_end = block
        .and_then(|block| prologue::prologue_end(source, block))
        .unwrap_or_default();
    if start < prologue_end {
        // The import shares its line with a directive, or is `from __future__`.
        let end = line_at(source, prologue_end - 1).end;
        return (end..end, format!("\n{line}"));
    }

    let start = above_comments(
        source,
        source.tree().smallest_containing(&unit.span),
        start,
        prologue_end,
    );
    (start..start, format!("{line}\n{gap}"))
}

/// A comment above an import may be a directive for it, so nothing comes between the two. But one
/// that opens the file, or is in its prologue, stays on top.
fn above_comments(
    source: &Source,
    import: Node<'_>,
    line_start: usize,
    prologue_end: usize,
) -> usize {
    let mut start = line_start;
    for comment in std::iter::successors(import.prev_sibling(), |node| node.prev_sibling()) {
        let own_line = line_at(source, comment.start());
        let is_attached = comment.role() == Role::Comment
            && source.line_of(comment.end() - 1) + 1 == source.line_of(start)
            && source
                .slice(&(own_line.start..comment.start()))
                .trim()
                .is_empty();
        if !is_attached || comment.start() < prologue_end {
            break;
        }
        if comment.start() == 0 && !prologue::is_about_next(comment) {
            // These are the file's header, but for a last line that is about the import.
            let last = import
                .prev_sibling()
                .filter(|last| prologue::is_about_next(*last));
            return last.map_or(line_start, Node::start);
        }
        start = own_line.start;
    }
    start
}

/// In a file with no import: below what has to come first, such as a licence, a docstring or `package`.
fn first_import(style: &dyn ImportStyle, source: &Source, written: &str) -> Result<Edit, String> {
    let block = style
        .import_block(source)
        .ok_or("the file has no script to hold it")?;
    let keyword = style.block_keyword().unwrap_or_default();

    if let Some(last) = last_of_header(source, block) {
        let end = line_at(source, last.end() - 1).end;
        let is_spaced = source.text()[end..]
            .lines()
            .nth(1)
            .is_none_or(|line| line.trim().is_empty());
        return Ok((
            end..end,
            format!(
                "\n\n{keyword}{written}{}",
                if is_spaced { "" } else { "\n" }
            ),
        ));
    }

    let first = block.children().next().map_or(block.start(), Node::start);
    let indent = source.text()[..first]
        .rsplit('\n')
        .next()
        .filter(|lead| lead.trim().is_empty())
        .unwrap_or_default();
    let is_wide = block
        .named_children()
        .next()
        .is_some_and(|statement| style.wants_two_blank_lines(statement));
    let gap = if is_wide { "\n" } else { "" };
    Ok((first..first, format!("{keyword}{written}\n\n{gap}{indent}")))
}

/// The last of the directives and comments that have to stay at the top of `block`.
fn last_of_header<'a>(source: &Source, block: Node<'a>) -> Option<Node<'a>> {
    let prologue_end = prologue::prologue_end(source, block).unwrap_or_default();
    let named = block.children().filter(|node| node.is_named());
    let opening =
        named.take_while(|node| node.role() == Role::Comment || node.end() <= prologue_end);
    opening
        .filter(|node| node.end() <= prologue_end || stands_alone(source, *node))
        .last()
}

/// A comment belongs to the code under it, unless a blank line parts them.
fn stands_alone(source: &Source, comment: Node<'_>) -> bool {
    let next = source.line_span(source.line_of(comment.end() - 1) + 1);
    !prologue::is_about_next(comment)
        && next.is_none_or(|line| source.slice(&line).trim().is_empty())
}
