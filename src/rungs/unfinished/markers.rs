//! Conflict markers that a change adds.

use super::RULES;
use crate::finding::Finding;
use crate::rungs::shared::edits::EditedFile;
use crate::syntax::Span;

/// Git writes each marker with this many signs, unless an attribute says otherwise.
const WIDTH: usize = 7;

/// One finding for the file, at its first marker.
pub(super) fn finding(file: &EditedFile) -> Option<Finding> {
    let markers: Vec<_> = file
        .added_lines()
        .filter(|line| is_marker(file.new.slice(line)) && !is_quoted(file, line))
        .collect();
    let first = markers.first()?;

    let detail = format!("the conflict marker `{}` is left in", file.new.slice(first));
    let finding = if may_be_in_here_document(file, first) {
        Finding::flag("conflict-marker", detail)
    } else {
        Finding::fail("conflict-marker", detail)
    };
    Some(
        finding
            .at(file.place(first.clone()))
            .help("Resolve the conflict, and remove its markers."),
    )
}

/// The line of `=` between the two sides is left out: it is also an underline.
fn is_marker(line: &str) -> bool {
    ['<', '>', '|'].into_iter().any(|sign| {
        let label = line.trim_start_matches(sign);
        line.len() - label.len() == WIDTH && (label.is_empty() || label.starts_with(' '))
    })
}

fn is_quoted(file: &EditedFile, line: &Span) -> bool {
    file.new.can_be_parsed() && file.text_around(line.start).is_some()
}

/// With no grammar, the end of a here-document is found by its word alone.
fn may_be_in_here_document(file: &EditedFile, line: &Span) -> bool {
    if file.new.language.is_parsed() {
        return false;
    }
    let before = file.new.slice(&(0..line.start));
    let last = RULES.here_document.find_in(before).last();
    last.is_some_and(|start| {
        let word = before[start.clone()].trim_start_matches(['<', '-', '~', ' ', '"', '\'']);
        !before[start.end..].lines().any(|line| line.trim() == word)
    })
}
