//! Comments such as `// ... rest of the function unchanged ...`, written in place of the code that they speak of.

use serde::Deserialize;

use super::RULES;
use crate::change::Hunk;
use crate::finding::Finding;
use crate::languages;
use crate::rungs::shared::edits::{EditedFile, Edits};
use crate::support::pattern::Pattern;
use crate::support::text::{self, count, excerpt};
use crate::support::word_list::Words;
use crate::syntax::{Role, Span};

/// A diff splits one loss at the lines that happen to stay, such as a bracket and a blank line.
const SPLIT_BY_LINES: usize = 3;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Wording {
    hints: Words,
    rest: Pattern,
    code: Pattern,
    kept: Pattern,
    whole: Pattern,
    most_words: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Elision {
    /// It can only stand for code: `... existing code ...`.
    Sure,
    /// It may also head new code: `rest of the function`.
    Likely,
    /// It may also explain why code goes: `existing behaviour is unchanged`, or an ellipsis and no more.
    Possible,
}

pub(super) fn findings(edits: &Edits, file: &EditedFile) -> Vec<Finding> {
    file.added_lines()
        .filter(|line| has_hint(file.new.slice(line)))
        .filter_map(|line| comment_in(file, &line))
        .filter_map(|comment| finding(edits, file, comment))
        .collect()
}

fn has_hint(line: &str) -> bool {
    let line = line.to_ascii_lowercase();
    let mut hints = RULES.elision.hints.iter();
    line.contains("...") || line.contains('…') || hints.any(|hint| line.contains(hint))
}

/// The comment of one line that `line` ends in. A line of a longer comment is part of an explanation.
fn comment_in(file: &EditedFile, line: &Span) -> Option<Span> {
    let line = file.new.trimmed(line.clone());
    let text = file.new.slice(&line);
    let start = ["//", "/*", "#", "<!--", "-- "]
        .iter()
        .filter_map(|sign| text.find(sign))
        .min()?;
    if !file.new.can_be_parsed() {
        return None;
    }

    match file.text_around(line.start + start) {
        Some(node) if node.role() == Role::Comment && !languages::is_doc_comment(node) => {
            let comment = file.new.trimmed(node.span());
            let is_alone = !file.new.slice(&comment).contains('\n');
            is_alone.then_some(comment)
        }
        // A format with no comments, as JSON is, gets one all the same.
        None if start == 0 && !file.new.language.is_parsed() => Some(line),
        _ => None,
    }
}

fn finding(edits: &Edits, file: &EditedFile, comment: Span) -> Option<Finding> {
    let words = file.new.slice(&comment);
    let elision = elision_in(words).filter(|_| edits.is_new(file, &comment))?;
    let loss = Loss::around(edits, file, file.new.line_of(comment.start));

    let replaces = format!(
        "the comment `{}` takes the place of {} of code",
        excerpt(words),
        count(loss.removed, "line")
    );
    let finding = match (elision, loss.removed > loss.written) {
        (Elision::Sure, true) => Finding::fail("elided", replaces),
        (Elision::Likely, true) if loss.written == 0 => Finding::fail("elided", replaces),
        (Elision::Likely, true) => Finding::flag("elided", replaces),
        (Elision::Possible, true) if loss.written == 0 => Finding::flag("elided", replaces),
        (Elision::Sure, false) if !is_among_comments(file, &comment) => Finding::flag(
            "elided",
            format!(
                "the comment `{}` may stand for code that is left out",
                excerpt(words)
            ),
        ),
        _ => return None,
    };
    Some(
        finding
            .at(file.place(comment))
            .help("Write the code out in full: a comment does not keep it."),
    )
}

fn elision_in(comment: &str) -> Option<Elision> {
    let wording = &RULES.elision;
    let inner = comment.trim_matches(|c: char| "/*#<>!-()[]{} \t".contains(c));
    let has_ellipsis = ["...", "…"]
        .iter()
        .any(|dots| inner.starts_with(dots) || inner.ends_with(dots));

    let words: Vec<_> = text::words(inner).map(str::to_lowercase).collect();
    if words.is_empty() || words.len() > wording.most_words {
        return (words.is_empty() && has_ellipsis).then_some(Elision::Possible);
    }

    let words = words.join(" ");
    let [rest, code, kept, whole] = [&wording.rest, &wording.code, &wording.kept, &wording.whole]
        .map(|pattern| pattern.is_in(&words));
    let opens_with_ellipsis = has_ellipsis && !inner.starts_with(char::is_alphanumeric);
    if (opens_with_ellipsis && kept)
        || (has_ellipsis && (whole || (kept && (rest || code))))
        || (rest && code && (kept || opens_with_ellipsis))
    {
        Some(Elision::Sure)
    } else if whole || (rest && opens_with_ellipsis) {
        Some(Elision::Likely)
    } else {
        (kept && (rest || code)).then_some(Elision::Possible)
    }
}

/// Whether the comment is a line of a longer one, such as an example.
fn is_among_comments(file: &EditedFile, comment: &Span) -> bool {
    let above = file.new.line_span(file.new.line_of(comment.start) - 1);
    above.is_some_and(|line| is_comment(file.new.slice(&line).trim()))
}

fn is_comment(line: &str) -> bool {
    ["//", "/*", "* ", "# ", "<!--", "-- "]
        .iter()
        .any(|sign| line.starts_with(sign))
}

/// The lines of code that go from around a comment and turn up nowhere else, and those that are written there.
struct Loss {
    removed: usize,
    written: usize,
}

impl Loss {
    fn around(edits: &Edits, file: &EditedFile, line: usize) -> Self {
        let is_close = |a: &Hunk, b: &Hunk| b.new.start - a.new.end <= SPLIT_BY_LINES;
        let mut runs = file.hunks.chunk_by(is_close);
        let run = runs
            .find(|run| run.iter().any(|hunk| hunk.new.contains(&line)))
            .unwrap_or_default();

        let removed: Vec<_> = run
            .iter()
            .flat_map(|hunk| file.removed_by(hunk).lines().map(str::trim))
            .collect();
        let written = run
            .iter()
            .flat_map(|hunk| hunk.new.clone())
            .filter(|number| *number != line)
            .filter_map(|number| file.new.line_span(number))
            .map(|span| file.new.slice(&span).trim());
        Self {
            written: written
                .filter(|line| is_code(line) && !removed.contains(line))
                .count(),
            removed: removed
                .iter()
                .filter(|line| is_code(line) && !edits.adds(line))
                .count(),
        }
    }
}

fn is_code(line: &str) -> bool {
    line.contains(char::is_alphanumeric) && !is_comment(line) && line != "pass"
}
