//! Adds a name to a statement that lists several from one module.

use super::{Edit, NewImport, is_top_level, statement};
use crate::syntax::{Import, Imported, Source, Span};

/// The first import whose statement could take `new` too.
pub fn first_sibling<'a>(source: &'a Source, new: &NewImport) -> Option<&'a Import> {
    source
        .outline()
        .imports
        .iter()
        .find(|import| is_sibling(source, import, new))
}

fn is_sibling(source: &Source, import: &Import, new: &NewImport) -> bool {
    let statement = statement(source, import);
    import.module == new.module
        && matches!(
            (&import.imported, &new.imported),
            (Imported::Name(_), Imported::Name(_))
        )
        && !import.exported
        && is_top_level(statement)
        && statement.text().starts_with("import type ") == (new.modifier == "type ")
        && !statement.text().contains("require(")
}

/// Whether no statement of the file imports two names.
pub fn has_no_lists(source: &Source) -> bool {
    source
        .outline()
        .imports
        .array_windows()
        .all(|[a, b]| a.statement != b.statement)
}

/// The edit that puts `new` in the list that starts with `first`, in alphabetical order.
pub fn insertion(source: &Source, first: &Import, new: &NewImport) -> Option<Edit> {
    let in_statement = source
        .outline()
        .imports
        .iter()
        .filter(|import| import.statement == first.statement);
    let siblings: Vec<_> = in_statement
        .filter(|import| is_sibling(source, import, new))
        .map(|it| &it.span)
        .collect();
    // In `use a::{b::c, d}` the entry `b::c` is not in a list of `a::b`'s names.
    if siblings
        .iter()
        .any(|span| source.slice(span).contains("::") || source.slice(span) == "self")
    {
        return None;
    }

    let (entry, gap) = (new.entry(" as "), separator(source, &siblings)?);
    match siblings
        .iter()
        .find(|span| source.slice(span).to_lowercase() > entry.to_lowercase())
    {
        Some(next) => Some((next.start..next.start, format!("{entry}{gap}"))),
        None => siblings
            .last()
            .map(|last| (last.end..last.end, format!("{gap}{entry}"))),
    }
}

/// What stands between two entries: a line break too, if each has its own line.
fn separator(source: &Source, entries: &[&Span]) -> Option<String> {
    let start = entries.first()?.start;
    let lead = source.slice(&(source.line_span(source.line_of(start))?.start..start));
    let is_stacked = lead.trim().is_empty()
        && entries
            .array_windows()
            .all(|[a, b]| source.line_of(a.start) != source.line_of(b.start));
    Some(if is_stacked {
        format!(",\n{lead}")
    } else {
        ", ".into()
    })
}
