//! The lines at the two ends of a file that markers must leave where they are.
//!
//! Tools look for their settings in a file's first or last comments: a shebang, an encoding, a tool's version,
//! a pragma, a licence, a modeline, a source map. No list of them could be whole, so every such comment stays.

use std::sync::LazyLock;

use regex::Regex;
use serde::Deserialize;

use crate::syntax::{Role, Source, Unit};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MarginRules {
    first_line: Vec<String>,
    fences: Vec<String>,
    next_line: Vec<String>,
}

static RULES: LazyLock<MarginRules> = crate::ladder_data!("margins.yaml");
static FIRST_LINE: LazyLock<Regex> = LazyLock::new(|| any_of(&RULES.first_line));
static NEXT_LINE: LazyLock<Regex> = LazyLock::new(|| any_of(&RULES.next_line));

fn any_of(patterns: &[String]) -> Regex {
    Regex::new(&patterns.join("|")).expect("a test compiles this")
}

/// The first and the last line that markers may enclose.
pub(super) fn inner_lines(source: &Source, units: &[Unit]) -> (usize, usize) {
    (
        header_end(source, units) + 1,
        footer_start(source, units) - 1,
    )
}

/// The last line that must stay above every marker, or 0.
fn header_end(source: &Source, units: &[Unit]) -> usize {
    let mut end = fixed_lines(source);

    // The comment on a definition goes with it, if an earlier paragraph holds the top of the file.
    let first_unit = units.first().map(|unit| source.line_of(unit.span.start));
    for line in end + 1..=source.line_count() {
        if text(source, line).is_empty() {
            continue;
        }
        let starts_paragraph = end > 0 && line > end + 1;
        if !starts_in_comment(source, line) || (starts_paragraph && first_unit == Some(line)) {
            break;
        }
        end = line;
        if !ends_in_comment(source, line) {
            return end;
        }
    }

    // A directive for the next line must still be just above it.
    while end > 0 && !text(source, end + 1).is_empty() && is_next_line_directive(source, end) {
        end = comment_start(source, end) - 1;
    }
    end
}

/// How many lines at the top are no comments, and yet must come first.
fn fixed_lines(source: &Source) -> usize {
    let first = text(source, 1);
    if RULES.fences.iter().any(|fence| fence == first) {
        return (2..=source.line_count())
            .find(|line| text(source, *line) == first)
            .unwrap_or(0);
    }
    usize::from(FIRST_LINE.is_match(first))
}

/// The first of the comment lines that end the file, or the line after its last.
fn footer_start(source: &Source, units: &[Unit]) -> usize {
    let last_unit = units
        .iter()
        .map(|unit| source.line_of(unit.span.end.saturating_sub(1)))
        .max()
        .unwrap_or(0);
    let mut start = source.line_count() + 1;

    for line in (last_unit + 1..=source.line_count())
        .rev()
        .filter(|line| !text(source, *line).is_empty())
    {
        if !starts_in_comment(source, line) || !ends_in_comment(source, line) {
            break;
        }
        // A marker cannot go in the middle of a comment.
        if comment_start(source, line) == line {
            start = line;
        }
    }
    start
}

fn is_next_line_directive(source: &Source, line: usize) -> bool {
    starts_in_comment(source, line) && NEXT_LINE.is_match(text(source, comment_start(source, line)))
}

fn text(source: &Source, line: usize) -> &str {
    source
        .slice(&source.line_span(line).unwrap_or_default())
        .trim()
}

fn starts_in_comment(source: &Source, line: usize) -> bool {
    comment_at(
        source,
        source
            .trimmed(source.line_span(line).unwrap_or_default())
            .start,
    )
    .is_some()
}

fn ends_in_comment(source: &Source, line: usize) -> bool {
    comment_at(
        source,
        source
            .trimmed(source.line_span(line).unwrap_or_default())
            .end
            .saturating_sub(1),
    )
    .is_some()
}

/// The first line of the comment in which `line` starts.
fn comment_start(source: &Source, line: usize) -> usize {
    let offset = source
        .trimmed(source.line_span(line).unwrap_or_default())
        .start;
    comment_at(source, offset).map_or(line, |start| source.line_of(start))
}

/// Where the comment that holds `offset` starts.
fn comment_at(source: &Source, offset: usize) -> Option<usize> {
    let around = source
        .tree()
        .smallest_containing(&(offset..offset + 1))
        .ancestors();
    around
        .filter(|node| node.role() == Role::Comment)
        .last()
        .map(|comment| comment.start())
}
