//! Paints over the valid syntax that a grammar lacks, as `ladder/grammar-gaps.yaml` lists it.

use std::sync::{LazyLock, OnceLock};

use regex::Regex;
use serde::Deserialize;

use crate::languages::Language;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Gaps {
    script: Vec<Gap>,
    python: Vec<Gap>,
    go: Vec<Gap>,
    rust: Vec<Gap>,
    java: Vec<Gap>,
}

static GAPS: LazyLock<Gaps> = crate::ladder_data!("grammar-gaps.yaml");

/// The data file explains each field.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Gap {
    at: Pattern,
    unless: Option<Pattern>,
    only: Option<char>,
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
        let ascii = || self.0.replace(r"\w", "[0-9A-Za-z_]").replace(r"\b", r"(?-u:\b)");
        self.1.get_or_init(|| Regex::new(&ascii()).expect("a test compiles the patterns of each language"))
    }
}

/// Another way to parse text that its grammar rejects. The text keeps its length, so spans hold.
pub(crate) fn second_reading(language: Language, text: &str) -> Option<(Language, String)> {
    let (grammar, gaps) = match language {
        // Flow annotations in a `.js` file mostly read as TypeScript.
        Language::JavaScript | Language::Tsx => (Language::Tsx, &GAPS.script),
        Language::TypeScript => (language, &GAPS.script),
        Language::Python => (language, &GAPS.python),
        Language::Go => (language, &GAPS.go),
        Language::Rust => (language, &GAPS.rust),
        Language::Java => (language, &GAPS.java),
        _ => return None,
    };

    let mut painted = text.to_owned();
    for gap in gaps {
        gap.paint_over(text, &mut painted);
    }
    Some((grammar, painted))
}

impl Gap {
    fn paint_over(&self, original: &str, painted: &mut String) {
        let mut from = 0;
        while let Some(found) = self.at.regex().captures_at(original, from) {
            let Some(group) = found.get(1) else { return };
            // The next gap may start in the context that this one needed.
            from = group.end();
            if self.unless.as_ref().is_some_and(|unless| unless.regex().is_match(&found[0])) {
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
