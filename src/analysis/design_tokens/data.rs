//! `ladder/tokens.yaml`, and how names are split into the words that it lists.

use std::collections::BTreeMap;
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
    pub component_words: Words,
    pub theme_queries: Words,
    pub at_keywords: Words,
    pub manifests: Words,
    pub package_folders: Words,
    pub aside: Words,
    pub style_folders: Words,
    pub shells: Words,
    pub templates: Words,
    pub build_configs: Words,
    pub library_prefixes: Words,
    pub families: Vec<super::family::Family>,
    pub properties: Vec<super::family::Properties>,
    pub unitless: Words,
    pub keywords: BTreeMap<String, BTreeMap<String, String>>,
    pub plain_functions: Words,
    pub reach: super::lookup::Reach,
    pub palette_words: Words,
    pub tailwind: super::utility::Tailwind,
    pub inherited_members: Words,
    pub extenders: Words,
    pub catalogs: super::message::Conventions,
}

#[derive(Default, Deserialize)]
pub(super) struct Words(Vec<String>);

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
pub(super) fn kebab(name: &str) -> String {
    let mut out = String::with_capacity(name.len());
    for word in crate::support::text::identifier_words(name, |before, c, _| c.is_uppercase() && before.is_lowercase()) {
        out.extend((!out.is_empty()).then_some('-'));
        out.extend(word.chars().flat_map(char::to_lowercase));
    }
    out
}
