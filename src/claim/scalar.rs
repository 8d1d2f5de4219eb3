//! A ledger value: quoted or bare text, a block of prose, or a list.
//!
//! Whether `[a-z]` is a list or a regex depends on the field, so a [`Value`] holds both readings.

use crate::syntax::{Source, Span};

#[derive(Clone, Debug, Default)]
pub struct Value {
    /// The value as one text. Empty means unset.
    pub text: String,
    /// The value as a list, with the span of the line that each item is on.
    pub items: Vec<(String, Span)>,
    /// Whether it was written as a list.
    pub is_list: bool,
}

impl Value {
    pub fn list(&self) -> Vec<&str> {
        self.items.iter().map(|(item, _)| item.as_str()).collect()
    }
}

/// Whether `rest` opens a block of prose: `|`, `>-` and the like.
pub(super) fn is_block(rest: &str) -> bool {
    uncommented(rest)
        .strip_prefix(['|', '>'])
        .is_some_and(|flags| flags.chars().all(|c| "+-".contains(c)))
}

/// Reads `rest`, which ends its line at `end`, and the lines `below` it.
pub(super) fn value(
    source: &Source,
    rest: &str,
    end: usize,
    below: &[Span],
) -> Result<Value, String> {
    let here = end - rest.len()..end;
    let lines = || below.iter().map(|span| source.slice(span));
    if is_block(rest) {
        let text = lines()
            .collect::<Vec<_>>()
            .join(if rest.starts_with('|') { "\n" } else { " " });
        return Ok(Value {
            items: below
                .iter()
                .map(|span| (source.slice(span).to_owned(), span.clone()))
                .collect(),
            text,
            is_list: false,
        });
    }
    if uncommented(rest).is_empty()
        && lines()
            .next()
            .is_some_and(|line| line.starts_with("- ") || line == "-")
    {
        let item = |span: &Span| {
            Ok((
                text(source.slice(span).trim_start_matches('-').trim_start())?,
                span.clone(),
            ))
        };
        let mut items = below.iter().map(item).collect::<Result<Vec<_>, String>>()?;
        items.retain(|(item, _)| !item.is_empty());
        let text = items
            .iter()
            .map(|(item, _)| item.as_str())
            .collect::<Vec<_>>()
            .join(", ");
        return Ok(Value {
            text,
            items,
            is_list: true,
        });
    }
    let is_quoted = rest.starts_with(['"', '\'']);
    let pieces = std::iter::once(rest)
        .chain(lines())
        .map(|piece| if is_quoted { piece } else { uncommented(piece) });
    let whole = pieces.collect::<Vec<_>>().join(" ");
    let whole = whole.trim();
    let text = text(whole)?;
    // A path may start with a bracket, as `[id]/page.tsx` does; a list also ends with one.
    let listed = whole.strip_prefix('[').and_then(|inner| {
        inner
            .split(" #")
            .next()
            .filter(|cut| cut.ends_with(']'))
            .unwrap_or(inner)
            .strip_suffix(']')
    });
    let items = match listed {
        None if is_quoted || text.is_empty() => vec![text.clone()],
        _ => split(listed.unwrap_or(&text))
            .map(|item| self::text(item).unwrap_or_else(|_| item.to_owned()))
            .collect(),
    };
    let items: Vec<_> = items
        .into_iter()
        .filter(|item| !item.is_empty())
        .map(|item| (item, here.clone()))
        .collect();
    Ok(Value {
        text: if listed.is_some_and(|inner| inner.trim().is_empty()) {
            String::new()
        } else {
            text
        },
        items,
        is_list: listed.is_some(),
    })
}

/// Splits at the commas that are outside quotes, braces and brackets.
fn split(list: &str) -> impl Iterator<Item = &str> {
    let (mut depth, mut quote, mut at_start) = (0_usize, None, true);
    let is_separator = move |c: char| {
        match c {
            _ if quote.is_some() => quote = quote.filter(|open| *open != c),
            '"' | '\'' if at_start => quote = Some(c),
            '{' | '[' | '(' => depth += 1,
            '}' | ']' | ')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        let separates = c == ',' && depth == 0 && quote.is_none();
        at_start = separates || (at_start && c.is_whitespace());
        separates
    };
    list.split(is_separator).map(str::trim)
}

/// `text` without a trailing ` # comment`. A `#` with no space after it is data, as in `#d92d20`,
/// and so is one between double quotes.
fn uncommented(text: &str) -> &str {
    let last_quote = text.rfind('"');
    let mut is_in_quotes = false;
    let is_comment = |(at, sign): &(usize, &str)| {
        is_in_quotes ^= *sign == "\"";
        *sign == "#"
            && text[..*at]
                .chars()
                .next_back()
                .is_none_or(char::is_whitespace)
            && text[at + 1..]
                .chars()
                .next()
                .is_none_or(char::is_whitespace)
            && !(is_in_quotes && last_quote > Some(*at))
    };
    text.match_indices(['#', '"'])
        .find(is_comment)
        .map_or(text, |(at, _)| text[..at].trim_end())
}

/// One scalar, unquoted.
fn text(typed: &str) -> Result<String, String> {
    let Some(quote) = typed.chars().next().filter(|c| "\"'".contains(*c)) else {
        let bare = uncommented(typed);
        return Ok(if matches!(bare, "~" | "null" | "<unassigned>") {
            ""
        } else {
            bare
        }
        .to_owned());
    };
    let mut text = String::new();
    let mut rest = &typed[1..];
    while let Some(c) = rest.chars().next() {
        rest = &rest[c.len_utf8()..];
        // Only a quote and a backslash are escaped. Other escapes are a regex's own, such as `\s`.
        let is_escape = if quote == '"' {
            c == '\\' && rest.starts_with(['"', '\\'])
        } else {
            c == quote && rest.starts_with(quote)
        };
        let ends_value = || {
            rest.is_empty()
                || (rest.starts_with(char::is_whitespace) && rest.trim_start().starts_with('#'))
        };
        if is_escape {
            text.push_str(&rest[..1]);
            rest = &rest[1..];
        } else if c == quote && ends_value() {
            return Ok(text);
        } else {
            text.push(c);
        }
    }
    // `"a" + b` starts with a quote and is bare all the same.
    if typed[1..].contains(quote) {
        Ok(uncommented(typed).to_owned())
    } else {
        Err(format!("opens a quote ({quote}) and never closes it"))
    }
}
