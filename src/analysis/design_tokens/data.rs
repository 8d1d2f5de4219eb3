//! The shape of `ladder/tokens.yaml`, which explains each key.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::support::word_list::Words;

pub(super) static DATA: LazyLock<TokenRules> = crate::ladder_data!("tokens.yaml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TokenRules {
    pub source_words: Words,
    pub roots: Words,
    pub theme_words: Words,
    pub theme_fillers: Words,
    pub component_words: Words,
    pub theme_queries: Words,
    pub at_keywords: Words,
    pub style_folders: Words,
    pub shells: Words,
    pub templates: Words,
    pub build_configs: Words,
    pub build_config_extensions: Words,
    pub library_prefixes: Words,
    pub families: Vec<Family>,
    pub properties: Vec<Properties>,
    pub unitless: Words,
    pub keywords: BTreeMap<String, BTreeMap<String, String>>,
    pub plain_functions: Words,
    pub tolerance: Tolerance,
    pub palette_words: Words,
    pub tailwind: Tailwind,
}

#[derive(Deserialize)]
pub(super) struct Family {
    pub name: String,
    pub types: Words,
    pub phrases: Words,
}

#[derive(Deserialize)]
pub(super) struct Properties {
    pub names: Words,
    pub takes: Words,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Tolerance {
    pub colour: f64,
    pub share: f64,
    pub pixels: f64,
}

#[derive(Deserialize)]
pub(super) struct Tailwind {
    pub utilities: Vec<Prefixes>,
    pub sections: BTreeMap<String, Section>,
}

#[derive(Deserialize)]
pub(super) struct Prefixes {
    pub prefixes: Words,
    /// A property for each section, in order.
    pub sections: serde_json::Map<String, serde_json::Value>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Section {
    pub namespace: Option<String>,
    pub step: Option<String>,
    pub values: BTreeMap<String, String>,
    pub unlisted: Words,
}
