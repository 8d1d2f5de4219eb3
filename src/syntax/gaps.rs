//! Paints over the valid syntax that a grammar lacks.
//!
//! A file that does not parse is read again with these places painted over, byte for byte. Tokens are taken from the
//! original text, so an edit to such a place is still seen.

use std::sync::OnceLock;

use regex::Regex;
use serde::Deserialize;

/// An entry of the `grammar_gaps` section of a language's data file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gap {
    /// A regex, whose first group is painted.
    at: Pattern,
    /// A match in which this regex is found stays as it is.
    unless: Option<Pattern>,
    /// If given, just this character of the group is painted.
    only: Option<char>,
    /// The character to paint with.
    paint: char,
}

/// A regex that is compiled on first use, so that one language does not pay for the others.
#[derive(Deserialize)]
#[serde(from = "String")]
struct Pattern(String, OnceLock<Regex>);

impl From<String> for Pattern {
    fn from(text: String) -> Self {
        Self(text, OnceLock::new())
    }
}

impl Pattern {
    fn regex(&self) -> &Regex {
        // Unicode's `\w` takes many times longer to compile, and its `\b` to search for.
        let ascii = || {
            self.0
                .replace(r"\w", "[0-9A-Za-z_]")
                .replace(r"\b", r"(?-u:\b)")
        };
        self.1.get_or_init(|| {
            Regex::new(&ascii()).expect("a test compiles the patterns of each language")
        })
    }
}

/// `text` with every gap painted over. It keeps its length, so spans hold.
pub(crate) fn paint_over(gaps: &[Gap], text: &str) -> String {
    let mut painted = text.to_owned();
    for gap in gaps {
        gap.paint_over(text, &mut painted);
    }
    painted
}

impl Gap {
    fn paint_over(&self, original: &str, painted: &mut String) {
        let mut from = 0;
        while let Some(found) = self.at.regex().captures_at(original, from) {
            let Some(group) = found.get(1) else { return };
            // The next gap may start in the context that this one needed.
            from = group.end();
            if self
                .unless
                .as_ref()
                .is_some_and(|unless| unless.regex().is_match(&found[0]))
            {
                continue;
            }

            let paint = self.paint.to_string();
            let coat = match self.only {
                Some(only) => painted[group.range()].replace(only, &paint),
                None => paint.repeat(group.len()),
            };
            painted.replace_range(group.range(), &coat);
        }
    }
}
