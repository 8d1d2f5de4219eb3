//! The shape of `ladder/messages.yaml`, which explains each key.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::support::word_list::Words;

pub(super) static CONVENTIONS: LazyLock<Conventions> = crate::ladder_data!("messages.yaml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Conventions {
    pub folders: Words,
    pub calls: Words,
    pub fields: BTreeMap<String, String>,
    pub scopes: Words,
    pub hooks: Vec<String>,
    pub long_locales: Words,
}
