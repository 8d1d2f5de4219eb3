//! What a repository adds to the words that routing knows.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::schema::{Entries, OrBlank};

/// What a request asks for, or what an anchor does.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[schemars(transform = super::schema::or_lower_case)]
#[serde(rename_all = "UPPERCASE")]
pub enum Verb {
    #[serde(alias = "mutate")]
    Mutate,
    #[serde(alias = "create")]
    Create,
    #[serde(alias = "delete")]
    Delete,
    #[serde(alias = "read")]
    Read,
}

impl std::fmt::Display for Verb {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&format!("{self:?}").to_uppercase())
    }
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema, PartialEq, Eq)]
#[serde(default, deny_unknown_fields)]
pub struct Additions {
    /// More words for each verb.
    #[schemars(with = "OrBlank<BTreeMap<Verb, Entries>>")]
    pub verbs: BTreeMap<Verb, Words>,
    /// A word of requests, and the words that the code uses for it.
    #[schemars(with = "OrBlank<BTreeMap<String, Entries>>")]
    pub glossary: BTreeMap<String, Words>,
}

/// A list of words, or one.
#[derive(Clone, Debug, Deserialize, PartialEq, Eq)]
pub struct Words(#[serde(deserialize_with = "super::config::list")] pub Vec<String>);
