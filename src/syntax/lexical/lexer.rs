//! Splits text into words, numbers, strings, comments and signs, and pairs its brackets.

use super::{COMMENT, Dialect, NUMBER, PUNCTUATION, STRING, WORD};
use crate::support::text;
use crate::syntax::Span;
use crate::syntax::kind::Kind;

pub(crate) struct Lexeme {
    pub kind: &'static Kind,
    pub span: Span,
}

/// Splits `span` into lexemes, with `next` measuring the one at the start of its argument.
pub(crate) fn split(
    text: &str,
    span: Span,
    mut next: impl FnMut(&str, usize) -> (&'static Kind, usize),
) -> Vec<Lexeme> {
    let mut found = Vec::new();
    let mut at = span.start;
    loop {
        let rest = text[at..span.end].trim_start();
        if rest.is_empty() {
            return found;
        }
        let start = span.end - rest.len();
        let (kind, length) = next(rest, start);
        at = start + length.max(rest.chars().next().map_or(1, char::len_utf8));
        found.push(Lexeme {
            kind,
            span: start..at,
        });
    }
}

pub(crate) fn lex(text: &str, dialect: &Dialect, span: Span) -> Vec<Lexeme> {
    let (mut strings, mut unclosed) = (Strings::default(), Vec::new());
    split(text, span, |rest, start| {
        let before = text[..start].chars().next_back();
        let first = rest.chars().next().unwrap_or(' ');

        if let Some(length) =
            dialect.comment(rest, before.is_none_or(char::is_whitespace), &mut unclosed)
        {
            (&COMMENT, length)
        } else if let Some(length) = dialect
            .quotes
            .contains(first)
            .then(|| strings.length(rest))
            .flatten()
        {
            (&STRING, length)
        } else if first.is_ascii_digit() {
            (&NUMBER, number_length(rest))
        } else if first == '#' && text::is_hex_colour(&rest[..1 + word_length(&rest[1..])]) {
            (&NUMBER, 1 + word_length(&rest[1..]))
        } else if text::is_word_char(first) {
            (&WORD, word_length(rest))
        } else {
            (&PUNCTUATION, sign_length(rest, before))
        }
    })
}

fn word_length(rest: &str) -> usize {
    rest.find(|c| !text::is_word_char(c)).unwrap_or(rest.len())
}

fn number_length(rest: &str) -> usize {
    let whole = word_length(rest);
    let fraction = rest[whole..]
        .strip_prefix('.')
        .filter(|digits| digits.starts_with(|c: char| c.is_ascii_digit()));
    whole + fraction.map_or(0, |digits| 1 + word_length(digits))
}

/// Only the signs that link a chain are longer than one byte. In `f()?.a` the `?` may be Rust's, and stands alone.
fn sign_length(rest: &str, before: Option<char>) -> usize {
    let is_link = rest.starts_with("::")
        || rest.starts_with("->")
        || (rest.starts_with("?.") && before != Some(')'));
    if is_link { 2 } else { 1 }
}

/// The length of the first line of `text`, without trailing white space.
pub(crate) fn line_length(text: &str) -> usize {
    text.split('\n').next().unwrap_or(text).trim_end().len()
}

/// The length of the string that starts `rest`, if it closes on the same line or is triple-quoted.
pub(crate) fn string_length(rest: &str) -> Option<usize> {
    let quote = rest.chars().next()?;
    if let Some(body) = rest.strip_prefix("\"\"\"") {
        return body.find("\"\"\"").map(|at| at + 6);
    }
    let mut chars = rest.char_indices().skip(1);
    while let Some((at, c)) = chars.next() {
        match c {
            '\\' => drop(chars.next()),
            '\n' if quote != '`' => return None,
            _ if c == quote => return Some(at + 1),
            _ => {}
        }
    }
    None
}

/// Measures the strings of one text in order, and remembers how far a quote was found not to close.
#[derive(Default)]
pub(crate) struct Strings {
    /// By quote, how much of the text is left where its search ended.
    unclosed: Vec<(char, usize)>,
}

impl Strings {
    pub fn length(&mut self, rest: &str) -> Option<usize> {
        let quote = rest.chars().next()?;
        self.unclosed.retain(|(_, left)| *left < rest.len());
        if !rest.starts_with("\"\"\"") && self.unclosed.iter().any(|(own, _)| *own == quote) {
            return None;
        }
        let length = string_length(rest);
        if length.is_none() && !rest.starts_with("\"\"\"") {
            self.unclosed.push((quote, left_after_search(rest, quote)));
        }
        length
    }
}

/// How much of `rest` is left where the search for a closing quote gives up: at the first line break that is not
/// escaped or, for a template, at the end.
fn left_after_search(rest: &str, quote: char) -> usize {
    if quote == '`' {
        return 0;
    }
    let mut breaks = rest.match_indices('\n').map(|(at, _)| at);
    let unescaped = breaks.find(|at| {
        rest[..*at]
            .bytes()
            .rev()
            .take_while(|byte| *byte == b'\\')
            .count()
            % 2
            == 0
    });
    unescaped.map_or(0, |at| rest.len() - at)
}

/// For each opening bracket, the index of the bracket that closes it.
pub(crate) fn closers(text: &str, lexemes: &[Lexeme]) -> Vec<Option<usize>> {
    let mut closers = vec![None; lexemes.len()];
    let mut open: Vec<(usize, &str)> = Vec::new();
    for (index, lexeme) in lexemes
        .iter()
        .enumerate()
        .filter(|(_, lexeme)| !lexeme.kind.named)
    {
        match &text[lexeme.span.clone()] {
            "(" => open.push((index, ")")),
            "[" => open.push((index, "]")),
            "{" | "#{" | "@{" => open.push((index, "}")),
            other => {
                if let Some((opener, _)) = open.pop_if(|(_, wanted)| *wanted == other) {
                    closers[opener] = Some(index);
                }
            }
        }
    }
    closers
}
