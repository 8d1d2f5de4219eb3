//! The kinds of work, and which of them a repository holds its commits to. See `ladder/workloads.yaml`.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;

use super::schema::OrBlank;
use crate::support::text::nearest;

pub static CATALOG: LazyLock<Catalog> = crate::ladder_data!("workloads.yaml");

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Catalog {
    pub workloads: Vec<Workload>,
    /// Workload ids by Conventional Commits type.
    pub guesses: BTreeMap<String, String>,
}

#[derive(Debug, Deserialize, PartialEq, Eq)]
#[serde(deny_unknown_fields)]
pub struct Workload {
    pub id: String,
    pub name: String,
    pub about: String,
    pub shape: String,
    /// Empty: any file may change.
    #[serde(default)]
    pub only: Vec<FileKind>,
    #[serde(default)]
    pub demands: Vec<Demand>,
    /// Other rungs that act on it.
    #[serde(default)]
    pub also: Vec<String>,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "kebab-case")]
pub enum FileKind {
    Build,
    Test,
    Document,
    Ledger,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "kebab-case")]
pub enum Demand {
    Rows,
    SameBehaviour,
    Measurement,
    NewTest,
    ParallelChange,
    Citations,
    SecondPerson,
}

/// The workload with this id, in any letter case and with or without `wp.`, or else a message that
/// offers the nearest one.
pub fn named(typed: &str) -> Result<&'static Workload, String> {
    let lower = typed.trim().to_lowercase().replace("behaviour", "behavior");
    let id = format!("wp.{}", lower.strip_prefix("wp.").unwrap_or(&lower));
    CATALOG
        .workloads
        .iter()
        .find(|workload| workload.id == id)
        .ok_or_else(|| {
            let nearest = nearest(
                &id,
                CATALOG
                    .workloads
                    .iter()
                    .map(|workload| workload.id.as_str()),
            );
            format!(
                "`{typed}` is not a workload; the nearest is `{}`",
                nearest.unwrap_or_default()
            )
        })
}

/// The `workloads` of `.gate.yaml`.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema, PartialEq, Eq)]
#[serde(
    default,
    deny_unknown_fields,
    expecting = "the keys `always`, `enforce` and `guess`"
)]
pub struct Workloads {
    /// What every change is held to.
    pub always: Choice,
    /// What a commit of each type is held to.
    #[schemars(with = "OrBlank<BTreeMap<String, Choice>>")]
    pub enforce: BTreeMap<String, Choice>,
    /// What a commit of each type is only flagged by, in place of the built-in guess.
    #[schemars(with = "OrBlank<BTreeMap<String, Choice>>")]
    pub guess: BTreeMap<String, Choice>,
}

/// A workload, or `none`.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq)]
#[serde(try_from = "Option<String>")]
pub struct Choice(pub Option<&'static Workload>);

impl TryFrom<Option<String>> for Choice {
    type Error = String;

    fn try_from(typed: Option<String>) -> Result<Self, String> {
        typed
            .filter(|typed| !typed.eq_ignore_ascii_case("none"))
            .as_deref()
            .map(named)
            .transpose()
            .map(Self)
    }
}

impl JsonSchema for Choice {
    fn schema_name() -> Cow<'static, str> {
        "Workload".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let ids = CATALOG
            .workloads
            .iter()
            .map(|workload| workload.id.as_str());
        let bare = ids.clone().map(|id| id.trim_start_matches("wp."));
        let values: Vec<_> = ids
            .chain(bare)
            .chain(["none"])
            .map(Some)
            .chain([None])
            .collect();
        json_schema!({"description": "A workload, or `none`.", "enum": values})
    }
}

fn of_type<'a, T>(map: &'a BTreeMap<String, T>, commit_type: &str) -> Option<&'a T> {
    map.iter()
        .find(|(key, _)| key.eq_ignore_ascii_case(commit_type))
        .map(|(_, value)| value)
}

impl Workloads {
    pub fn enforced_for(&self, commit_type: &str) -> Option<&'static Workload> {
        of_type(&self.enforce, commit_type)?.0
    }

    pub fn guessed_for(&self, commit_type: &str) -> Option<&'static Workload> {
        let built_in = || named(of_type(&CATALOG.guesses, commit_type)?).ok();
        of_type(&self.guess, commit_type).map_or_else(built_in, |choice| choice.0)
    }
}
