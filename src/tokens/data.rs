//! `ladder/tokens.yaml`, and how names are split into the words that it lists.

use std::sync::LazyLock;

use serde::Deserialize;

pub(super) static DATA: LazyLock<Data> = crate::ladder_data!("tokens.yaml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Data {
    pub source_words: Words,
    pub roots: Words,
    pub theme_words: Words,
    pub theme_fillers: Words,
    pub theme_queries: Words,
    pub at_keywords: Words,
}

#[derive(Default, Deserialize)]
pub(super) struct Words(pub Vec<String>);

impl Words {
    pub fn has(&self, word: &str) -> bool {
        self.0.iter().any(|known| known == word)
    }

    /// Whether any word of `name` is listed.
    pub fn occur_in(&self, name: &str) -> bool {
        kebab(name).split('-').any(|word| self.has(word))
    }
}

/// `--fontSize_sm`, `$font-size-sm` and `font.size.sm`, all as `font-size-sm`.
pub(super) fn kebab(name: &str) -> String {
    let mut out = String::with_capacity(name.len());
    let mut last = '-';
    for c in name.chars() {
        let starts_word = !last.is_alphanumeric() || (c.is_uppercase() && last.is_lowercase());
        if c.is_alphanumeric() {
            out.extend((starts_word && !out.is_empty()).then_some('-'));
            out.extend(c.to_lowercase());
        }
        last = c;
    }
    out
}
