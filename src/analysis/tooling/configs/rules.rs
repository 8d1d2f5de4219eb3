//! The rules that a tool has, and which of them each of its releases has on by default.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::sync::{LazyLock, OnceLock};

use serde::Deserialize;

use super::pins::{self, FIRST, LATEST, Release};
use super::schema::{Tool, plain};
use crate::change::Snapshot;

static RUFF: LazyLock<Rules> = crate::ladder_data!("ruff.yaml");

/// A list of rules that is too long to load with every config.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RuleList {
    Ruff,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    since: BTreeMap<String, Vec<String>>,
    categories: BTreeMap<String, BTreeMap<String, String>>,
    #[serde(skip)]
    category_by_id: OnceLock<BTreeMap<String, String>>,
}

/// The rules that are on when a config says nothing.
#[derive(Clone, Default, PartialEq)]
pub struct Defaults {
    /// The first release that has them.
    pub since: Release,
    pub ids: BTreeSet<String>,
}

impl Rules {
    pub fn codes(&self) -> impl Iterator<Item = &String> {
        self.categories.values().flat_map(BTreeMap::keys)
    }

    pub fn code_of(&self, name: &str) -> Option<&str> {
        self.categories
            .values()
            .flatten()
            .find(|(_, own)| *own == name)
            .map(|(code, _)| code.as_str())
    }

    pub fn category_of(&self, id: &str) -> Option<&str> {
        let index = self.category_by_id.get_or_init(|| {
            let mut index = BTreeMap::new();
            for (category, rules) in &self.categories {
                index.extend(rules.keys().map(|code| (plain(code), category.clone())));
            }
            index
        });
        index.get(id).map(String::as_str)
    }
}

impl Tool {
    pub fn rules(&self) -> Option<&'static Rules> {
        self.rule_list.map(|RuleList::Ruff| &*RUFF)
    }

    /// The defaults of the oldest and of the newest release that the project in `folder` may run.
    pub fn defaults_in(&self, snapshot: &Snapshot, folder: &str) -> [Defaults; 2] {
        let mut allowed = None;
        for range in self
            .package
            .iter()
            .flat_map(|package| pins::around(snapshot, folder, package))
        {
            let [oldest, newest] = self.defaults_at_ends(&range);
            if oldest == newest {
                return [oldest, newest];
            }
            // A range that spans a change of defaults holds only if no lock file or hook says more.
            allowed.get_or_insert(range);
        }
        self.defaults_at_ends(&allowed.unwrap_or(FIRST..=LATEST))
    }

    fn defaults_at_ends(&self, range: &RangeInclusive<Release>) -> [Defaults; 2] {
        [range.start(), range.end()].map(|release| self.defaults_at(*release))
    }

    fn defaults_at(&self, release: Release) -> Defaults {
        let changes = self.rules().map_or(&self.since, |rules| &rules.since);
        let dated = changes
            .iter()
            .filter_map(|(since, names)| Some((*pins::range(since)?.start(), names)));
        let (since, names) = dated
            .filter(|(since, _)| *since <= release)
            .max()
            .unwrap_or((FIRST, &self.defaults));
        Defaults {
            since,
            ids: names.iter().map(|name| plain(name)).collect(),
        }
    }
}
