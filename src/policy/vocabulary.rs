//! The ledger's verbs, classes, tiers and states. See `ladder/ledger.yaml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

pub static VOCABULARY: LazyLock<Vocabulary> = crate::ladder_data!("ledger.yaml");

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vocabulary {
    pub default_path: String,
    pub verbs: BTreeMap<String, Verb>,
    classes: BTreeMap<String, Class>,
    pub tiers: Vec<String>,
    pub oracle_tiers: Vec<String>,
    pub closed_states: Vec<String>,
    pub other_states: Vec<String>,
    pub stopped_states: Vec<String>,
    pub final_states: Vec<String>,
    pub people_fields: Vec<String>,
    pub refused_moves: Vec<RefusedMove>,
    pub locked_fields: Vec<String>,
    pub other_terms: Vec<String>,
    pub locked_classes: Vec<super::PathClass>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Verb {
    pub footprint: Footprint,
}

/// What a row may change beside its matched expressions.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq, Hash)]
#[serde(rename_all = "lowercase")]
pub enum Footprint {
    #[default]
    Replace,
    Remove,
    Uncomment,
    Inline,
    Dedupe,
    Rename,
    Wrap,
    Extract,
    Constant,
    Bump,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    pub name: String,
    pub route: Option<String>,
    #[serde(default)]
    pub carve_out: bool,
    #[serde(default)]
    pub visible: bool,
    #[serde(default)]
    pub bans: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RefusedMove {
    pub from: String,
    pub to: Vec<String>,
    pub unless: Option<String>,
    pub because: String,
}

/// A class in its usual spelling. `al-5` is `AL-05`.
pub fn class_id(typed: &str) -> String {
    let lower = typed.to_ascii_lowercase();
    let number = lower
        .strip_prefix("al")
        .and_then(|rest| rest.trim_start_matches('-').parse::<u32>().ok());
    number.map_or(lower, |number| format!("AL-{number:02}"))
}

impl Vocabulary {
    /// The class with this id or legacy name.
    pub fn class(&self, typed: &str) -> Option<&Class> {
        self.classes.get(&class_id(typed))
    }

    pub fn is_closed(&self, status: &str) -> bool {
        self.closed_states.iter().any(|closed| closed == status)
    }
}
