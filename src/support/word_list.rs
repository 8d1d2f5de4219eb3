//! Lists of words in rule data, and how a name is split into such words.

use serde::Deserialize;

use super::text::identifier_words;

#[derive(Default, Deserialize)]
pub struct Words(Vec<String>);

impl Words {
    pub fn has(&self, word: &str) -> bool {
        self.0.iter().any(|known| known == word)
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    /// Whether any word of `name` is listed.
    pub fn occur_in(&self, name: &str) -> bool {
        kebab(name).split('-').any(|word| self.has(word))
    }
}

/// `--fontSize_sm`, `$font-size-sm` and `font.size.sm`, all as `font-size-sm`.
pub fn kebab(name: &str) -> String {
    let mut out = String::with_capacity(name.len());
    for word in identifier_words(name, |before, c, _| {
        c.is_uppercase() && before.is_lowercase()
    }) {
        out.extend((!out.is_empty()).then_some('-'));
        out.extend(word.chars().flat_map(char::to_lowercase));
    }
    out
}
