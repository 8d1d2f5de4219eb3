//! A rule's examples: BAD code that it must flag, and GOOD code that it must not.

use serde_yaml::{Mapping, Value};

use super::document::Document;
use crate::error::{Error, Result};
use crate::place::Place;
use crate::support::text::excerpt;

const BAD: [&str; 2] = ["invalid", "bad"];
const GOOD: [&str; 2] = ["valid", "good"];
/// Keys that the two lists may stand under.
const GROUPS: [&str; 4] = ["cases", "tests", "examples", "metadata"];

#[derive(Clone, Debug)]
pub struct Case {
    /// The rule that it is for. Empty: any rule of the file.
    pub id: String,
    pub is_bad: bool,
    pub code: String,
    pub place: Place,
}

fn is_among(key: &str, names: &[&str]) -> bool {
    names.iter().any(|name| name.eq_ignore_ascii_case(key))
}

/// Whether a key of a document may hold cases.
pub(super) fn is_key(key: &str) -> bool {
    is_among(key, &BAD) || is_among(key, &GOOD) || is_among(key, &GROUPS)
}

impl Case {
    /// What to tell the author of a rule that does not flag this BAD case.
    pub fn as_missed(&self) -> String {
        format!(
            "{}: the rule misses its own BAD case `{}`",
            self.place,
            excerpt(&self.code)
        )
    }

    pub(super) fn all(document: &Document) -> Result<Vec<Self>> {
        let mut cases = Vec::new();
        for (key, list) in lists(&document.keys) {
            let from = document.source.text().find(&format!("{key}:")).unwrap_or(0);
            for item in list
                .as_sequence()
                .map_or(std::slice::from_ref(list), Vec::as_slice)
            {
                let code = match item {
                    Value::Null => continue,
                    Value::String(code) => code.clone(),
                    Value::Number(number) => number.to_string(),
                    Value::Bool(truth) => truth.to_string(),
                    _ => {
                        let message = format!(
                            "a case under `{key}` is not text; put it in quotes, or after `|`"
                        );
                        return Err(Error::input(place_of(document, from, key), message));
                    }
                };
                let place = place_of(document, from, code.trim().lines().next().unwrap_or(key));
                cases.push(Self {
                    id: document.id(),
                    is_bad: is_among(key, &BAD),
                    code,
                    place,
                });
            }
        }
        Ok(cases)
    }
}

fn lists(keys: &Mapping) -> Vec<(&str, &Value)> {
    let entries = keys
        .iter()
        .filter_map(|(key, value)| Some((key.as_str()?, value)));
    let inner = entries.flat_map(|(key, value)| {
        match value.as_mapping().filter(|_| is_among(key, &GROUPS)) {
            Some(group) => lists(group),
            None => vec![(key, value)],
        }
    });
    inner
        .filter(|(key, _)| is_among(key, &BAD) || is_among(key, &GOOD))
        .collect()
}

/// Where `text` next stands. YAML's escapes can hide it, and then the place is the document's.
fn place_of(document: &Document, from: usize, text: &str) -> Place {
    let at = document.source.text()[from..]
        .find(text)
        .map(|at| from + at);
    at.map_or_else(
        || document.place(),
        |at| Place::span(&document.source, at..at + text.len()),
    )
}
