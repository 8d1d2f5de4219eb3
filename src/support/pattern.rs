//! A regular expression in rule data. It is compiled on first use, since most runs need few of them.

use std::ops::Range;
use std::sync::OnceLock;

use regex::bytes::{Captures, Regex, RegexBuilder};
use serde::Deserialize;

/// One that is left out of the data matches nothing.
#[derive(Default, Deserialize)]
#[serde(transparent)]
pub struct Pattern {
    text: Option<String>,
    #[serde(skip)]
    regex: OnceLock<Regex>,
}

impl Pattern {
    fn regex(&self) -> Option<&Regex> {
        let text = self.text.as_deref()?;
        // Unicode's classes take far longer to compile, and the data names only ASCII.
        let compile = || RegexBuilder::new(text).unicode(false).build();
        Some(
            self.regex
                .get_or_init(|| compile().expect("the patterns in ladder/ are valid")),
        )
    }

    pub fn is_given(&self) -> bool {
        self.text.is_some()
    }

    pub fn is_in(&self, text: &str) -> bool {
        self.regex()
            .is_some_and(|regex| regex.is_match(text.as_bytes()))
    }

    /// Where each whole match is.
    pub fn matches_in<'a>(&'a self, text: &'a str) -> impl Iterator<Item = Range<usize>> + 'a {
        let regex = self.regex().into_iter();
        regex.flat_map(|regex| regex.find_iter(text.as_bytes()).map(|found| found.range()))
    }

    /// Where each match is or, if the pattern has groups, the first group that took part in it.
    pub fn find_in<'a>(&'a self, text: &'a str) -> impl Iterator<Item = Range<usize>> + 'a {
        let matches = self
            .regex()
            .into_iter()
            .flat_map(|regex| regex.captures_iter(text.as_bytes()));
        matches.map(|groups| {
            let first = groups.iter().skip(1).flatten().next();
            first.unwrap_or_else(|| groups.get_match()).range()
        })
    }
}

/// A pattern for what a program prints: `^` and `$` match at each line, and names may be in any script.
#[derive(Default, Deserialize)]
#[serde(from = "String")]
pub struct LinePattern(Pattern);

impl From<String> for LinePattern {
    fn from(text: String) -> Self {
        Self(Pattern {
            text: Some(format!("(?muR){text}")),
            regex: OnceLock::new(),
        })
    }
}

impl LinePattern {
    pub fn is_in(&self, text: &str) -> bool {
        self.0.is_in(text)
    }

    pub fn captures_in<'a>(&'a self, text: &'a str) -> impl Iterator<Item = Captures<'a>> {
        let regex = self.0.regex().into_iter();
        regex.flat_map(|regex| regex.captures_iter(text.as_bytes()))
    }
}
