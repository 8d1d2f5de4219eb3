//! Applies the rows' `rewrite`, or their rule's `fix`, to a file of base, in memory.

use std::collections::BTreeSet;
use std::sync::Arc;

use fancy_regex::Captures;

use super::doubts;
use super::inputs::Inputs;
use super::site::Match;
use crate::analysis::ast_grep::Found;
use crate::finding::Finding;
use crate::support::sort;
use crate::syntax::{Hole, Replacement, Role, Source, Span, add_brackets, overlaps};

/// A file with every rewrite made.
pub(super) struct Rewritten {
    pub source: Arc<Source>,
    /// What each rewrite put in.
    pub spots: Vec<Match>,
    /// The matches of rows that have no rewrite, where they now are.
    pub others: Vec<Match>,
    /// What may be wrong with the rewrites themselves.
    pub doubts: Vec<Finding>,
}

/// `None` if no match in the file has a rewrite.
pub(super) fn apply(inputs: &Inputs<'_>, base: &Source, matches: &[Match]) -> Option<Rewritten> {
    let (stated, unstated) = stated_edits(inputs, base, matches);
    let (rows, mut replacements): (Vec<_>, Vec<_>) = stated.into_iter().unzip();
    let first_row = *rows.first()?;

    let doubt =
        |(row, replacement): (&usize, _)| doubts::of(&inputs.claim.rows[*row], base, replacement);
    let doubts = rows.iter().zip(&replacements).filter_map(doubt).collect();
    let brackets = add_brackets(base, &mut replacements);

    let mut edits: Vec<(Match, Option<&str>)> =
        unstated.into_iter().map(|found| (found, None)).collect();
    edits.extend(
        brackets
            .into_iter()
            .map(|(at, sign)| (Match::new(first_row, at..at), Some(sign))),
    );
    edits.extend(
        rows.iter()
            .zip(&replacements)
            .map(|(row, new)| (Match::new(*row, new.span.clone()), Some(&*new.text))),
    );
    sort::by_key(&mut edits, |(found, text)| {
        (found.span.start, text.is_none())
    });

    let (mut text, mut at) = (String::new(), 0);
    let (mut spots, mut others) = (Vec::new(), Vec::new());
    for (found, replacement) in edits {
        let Some(before) = base.text().get(at..found.span.start) else {
            continue;
        };
        let start = text.len() + before.len();
        match replacement {
            Some(replacement) => {
                text.extend([before, replacement]);
                at = found.span.end;
                spots.push(Match::new(found.row, start..text.len()));
            }
            None => others.push(found.moved_to(start)),
        }
    }
    text.push_str(&base.text()[at..]);

    // Head is usually just this, and is parsed already.
    let head = inputs
        .change
        .head
        .source(&base.path)
        .filter(|head| head.text() == text);
    Some(Rewritten {
        source: head.unwrap_or_else(|| Source::new(&base.path, &text).into()),
        spots,
        others,
        doubts,
    })
}

/// What the rows say that their matches become, each with its row, in order and without overlap;
/// and the matches of which they do not say.
fn stated_edits(
    inputs: &Inputs<'_>,
    base: &Source,
    matches: &[Match],
) -> (Vec<(usize, Replacement)>, Vec<Match>) {
    let (mut stated, mut unstated) = (Vec::new(), Vec::new());
    for found in matches {
        match replacement(inputs, base, found) {
            Some(replacement) => {
                stated.extend(closing_tag(base, &replacement).map(|closer| (found.row, closer)));
                stated.push((found.row, replacement));
            }
            None => unstated.push(found.clone()),
        }
    }

    for row in matches
        .iter()
        .map(|found| found.row)
        .collect::<BTreeSet<_>>()
    {
        let fixes = fixes(inputs, base, row, matches);
        unstated.retain(|found| {
            found.row != row || !fixes.iter().any(|fix| overlaps(&fix.span, &found.span))
        });
        stated.extend(fixes.into_iter().map(|fix| (row, fix)));
    }

    // Of two that overlap, the first is made.
    sort::by_key(&mut stated, |(_, replacement)| replacement.span.start);
    stated.dedup_by(|(_, later), (_, earlier)| later.span.start < earlier.span.end);
    (stated, unstated)
}

/// What the fix of a row's rule does at the row's matches. A `rewrite` wins over it.
fn fixes(inputs: &Inputs<'_>, base: &Source, row: usize, matches: &[Match]) -> Vec<Replacement> {
    let detection = &inputs.detections[row];
    let structural = detection
        .working_rule()
        .filter(|_| inputs.claim.rows[row].terms.field("rewrite").is_none());
    let Some(structural) = structural else {
        return Vec::new();
    };
    let is_cited = |found: &&Found| {
        let is_under_regex = |own: &Match| own.row == row && overlaps(&own.span, &found.span);
        detection.cites(&base.path, found.line)
            || (detection.regex.is_some() && matches.iter().any(is_under_regex))
    };
    let cited: Vec<_> = structural
        .found
        .get(&base.path)
        .into_iter()
        .flatten()
        .filter(is_cited)
        .cloned()
        .collect();
    structural.rule.replacements(base, &cited)
}

fn replacement(inputs: &Inputs<'_>, base: &Source, found: &Match) -> Option<Replacement> {
    let template = inputs.claim.rows[found.row].terms.text("rewrite")?;
    let regex = inputs.detections[found.row].regex.as_ref()?;
    let line = base.line_span(base.line_of(found.span.start))?;
    let captures = regex
        .captures_from_pos(base.slice(&line), found.span.start - line.start)
        .ok()??;
    let names: Vec<_> = regex.capture_names().flatten().collect();
    let (text, holes) = expand(template, &captures, &names, line.start);
    Some(Replacement {
        span: found.span.clone(),
        text,
        holes,
    })
}

/// A regex sees one line, so a rewrite of an opening tag's name carries over to its closing tag.
fn closing_tag(base: &Source, found: &Replacement) -> Option<Replacement> {
    let open = base
        .tree()
        .smallest_containing(&(found.span.start..found.span.start + 1))
        .ancestors()
        .take(3)
        .find(|node| node.role() == Role::OpenTag)?;
    let name = open
        .named_children()
        .next()
        .filter(|name| name.end() > found.span.start && name.start() < found.span.end)?;
    let close = open
        .parent()?
        .children()
        .find(|tag| tag.role() == Role::CloseTag && tag.start() >= found.span.end)?
        .named_children()
        .next()?;
    let rest: Span = found.span.end.min(name.end())..name.end();
    let tag = [
        base.slice(&(open.start()..found.span.start)),
        &found.text,
        base.slice(&rest),
    ]
    .concat();
    let new_name = tag
        .strip_prefix('<')?
        .split(|c: char| c.is_whitespace() || "/>".contains(c))
        .next()?;
    Some(Replacement::plain(close.span(), new_name))
}

/// Fills in `$1`, `${1}`, `$name`, `\1` and `\g<name>`. A `$` that names no group stays, since
/// `$gap` is Sass and `${a}` is JavaScript; `$$` is one dollar. The line that `captures` are of
/// starts at `offset`.
fn expand(
    template: &str,
    captures: &Captures<'_, str>,
    names: &[&str],
    offset: usize,
) -> (String, Vec<Hole>) {
    let group = |name: &str| match name.parse::<usize>() {
        Ok(number) => (number < captures.len()).then(|| captures.get(number)),
        Err(_) => names.contains(&name).then(|| captures.name(name)),
    };
    let (mut out, mut holes) = (String::new(), Vec::new());
    let mut rest = template;
    while let Some(at) = rest.find(['$', '\\']) {
        let (sign, after) = (&rest[at..=at], &rest[at + 1..]);
        let run = |inside: fn(char) -> bool| after.find(|c| !inside(c)).unwrap_or(after.len());
        let (open, close) = if sign == "$" { ("{", '}') } else { ("g<", '>') };
        let (name, length) = match after
            .strip_prefix(open)
            .and_then(|inner| inner.split_once(close))
        {
            Some((name, _)) => (name, open.len() + name.len() + 1),
            None if sign == "\\" || after.starts_with(|c: char| c.is_ascii_digit()) => (
                &after[..run(|c| c.is_ascii_digit())],
                run(|c| c.is_ascii_digit()),
            ),
            None => (
                &after[..run(|c| c.is_alphanumeric() || c == '_')],
                run(|c| c.is_alphanumeric() || c == '_'),
            ),
        };
        let (text, used) = match group(name) {
            Some(found) => (found.map_or("", |found| found.as_str()), length),
            None => (
                sign,
                usize::from(
                    sign == "$"
                        && after.starts_with('$')
                        && !after[1..].starts_with(|c: char| c.is_ascii_digit()),
                ),
            ),
        };
        out.extend([&rest[..at], text]);
        if let Some(found) = group(name).flatten() {
            let origin = offset + found.start()..offset + found.end();
            holes.push(Hole {
                span: out.len() - text.len()..out.len(),
                origin: Some(origin),
            });
        }
        rest = &after[used..];
    }
    (out + rest, holes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn groups_are_filled_in_and_other_dollars_stay() {
        let regex = fancy_regex::Regex::new(r"(\d+)(?P<unit>px)(!)?").unwrap();
        let captures = regex.captures("8px").unwrap().unwrap();
        let cases = [
            ("$1em", "8em"),
            ("${1}0$3", "80"),
            (r"\1\g<unit>$unit", "8pxpx"),
            ("$gap-$1", "$gap-8"),
            ("${theme.gap}", "${theme.gap}"),
            ("$$a", "$a"),
            (r"a\n", r"a\n"),
        ];
        for (template, expected) in cases {
            assert_eq!(expand(template, &captures, &["unit"], 0).0, expected);
        }
    }
}
