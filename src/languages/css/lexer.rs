//! Splits a stylesheet into words, numbers, strings, comments and signs.

use crate::support::text;
use crate::syntax::kind::Kind;
use crate::syntax::lexical::{self, COMMENT, Lexeme, NUMBER, PUNCTUATION, STRING, WORD};
use crate::syntax::{Class, Language, Role, Span};

pub(super) static IMPORTANT: Kind = Kind::named("important", Role::Other).with(Class::Qualifier);

pub(super) fn lex(text: &str, language: Language, span: Span) -> Vec<Lexeme> {
    // Knowing this spares each unclosed `url(` a search to the end of the text.
    let last_bracket = text[..span.end].rfind(')');
    let mut strings = lexical::Strings::default();

    lexical::split(text, span, |rest, start| {
        if text[..start].ends_with("url(") && !rest.starts_with(['"', '\'', '$', '@', ')']) {
            (
                &STRING,
                last_bracket
                    .filter(|last| *last > start)
                    .and_then(|_| rest.find(')'))
                    .unwrap_or(0),
            )
        } else if let Some(body) = rest.strip_prefix("/*") {
            (
                &COMMENT,
                body.find("*/").map_or(rest.len(), |at| at + "/**/".len()),
            )
        } else if rest.starts_with("//") && language != Language::Css {
            (&COMMENT, lexical::line_length(rest))
        } else if let Some(length) = rest
            .starts_with(['"', '\''])
            .then(|| strings.length(rest))
            .flatten()
        {
            (&STRING, length)
        } else if rest.starts_with("#{") || rest.starts_with("@{") {
            (&PUNCTUATION, 2)
        } else if let Some(length) = number_length(rest) {
            (&NUMBER, length)
        } else if let Some(word) = prefixed_word(rest) {
            word
        } else if let Some(length) = name_length(rest) {
            (&WORD, length)
        } else {
            (&PUNCTUATION, 1)
        }
    })
}

/// The length of a number, with its sign and its unit.
fn number_length(rest: &str) -> Option<usize> {
    let unsigned = rest.strip_prefix(['-', '+']).unwrap_or(rest);
    if !unsigned
        .strip_prefix('.')
        .unwrap_or(unsigned)
        .starts_with(|c: char| c.is_ascii_digit())
    {
        return None;
    }
    let tail = unsigned.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || ".%".contains(c));
    Some(rest.len() - tail.len())
}

/// `!important`, `#fff`, `#id` or `@name`, as its kind and length.
fn prefixed_word(rest: &str) -> Option<(&'static Kind, usize)> {
    let length = 1 + word_length(rest.strip_prefix(['#', '@', '!'])?);
    if length == 1 {
        None
    } else if rest.starts_with('!') {
        Some((&IMPORTANT, length))
    } else if text::is_hex_colour(&rest[..length]) {
        Some((&NUMBER, length))
    } else {
        Some((&WORD, length))
    }
}

/// The length of a name that is more than hyphens. A Sass module's member, `theme.$gap` or `math.div`, is one name.
fn name_length(rest: &str) -> Option<usize> {
    let first = word_length(rest);
    if rest[..first].trim_matches('-').is_empty() {
        return None;
    }
    let member = rest[first..].strip_prefix('.').map_or(0, word_length);
    Some(if member > 0 {
        first + 1 + member
    } else {
        first
    })
}

/// A word may hold hyphens, and any character after a backslash.
fn word_length(rest: &str) -> usize {
    let mut is_escaped = false;
    for (at, c) in rest.char_indices() {
        if !is_escaped && !text::is_word_char(c) && c != '-' && c != '\\' {
            return at;
        }
        is_escaped = c == '\\';
    }
    rest.len()
}
