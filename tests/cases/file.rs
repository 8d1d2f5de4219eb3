//! Reads a file of cases. Each YAML document in it is a group.

use std::collections::BTreeMap;
use std::path::Path;

use libtest_mimic::Failed;
use serde::Deserialize;

use crate::case::Case;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Group {
    /// What the cases show together. It becomes part of their names.
    name: Option<String>,
    /// The name of an earlier group, whose `given` comes before this one's.
    uses: Option<String>,
    check: Option<String>,
    /// What every case starts from.
    #[serde(default)]
    given: Case,
    #[serde(default)]
    cases: BTreeMap<String, Case>,
}

/// The cases of a file by name, each complete with what its group gives it.
pub fn read(path: &Path) -> Result<BTreeMap<String, Case>, Failed> {
    let text = std::fs::read_to_string(path)?;

    // A map keeps the last of two equal keys and so would lose a case, but a `Value` refuses them.
    for document in serde_yaml::Deserializer::from_str(&text) {
        serde_yaml::Value::deserialize(document)?;
    }

    let mut setups: BTreeMap<String, Case> = BTreeMap::new();
    let mut cases = BTreeMap::new();
    for document in serde_yaml::Deserializer::from_str(&text) {
        let group = Group::deserialize(document)?;
        let mut given = group.given;
        if given.has_expectation() {
            return Err("an expectation belongs to a case, not to `given`".into());
        }
        given.check = given.check.or(group.check);
        if let Some(name) = &group.uses {
            given = given.on_top_of(
                setups
                    .get(name)
                    .ok_or_else(|| format!("no earlier group is named `{name}`"))?,
            );
        }

        let prefix = group
            .name
            .as_ref()
            .map(|name| format!("{name}::"))
            .unwrap_or_default();
        for (name, case) in group.cases {
            if cases
                .insert(format!("{prefix}{name}"), case.on_top_of(&given))
                .is_some()
            {
                return Err(format!("two cases are named `{prefix}{name}`").into());
            }
        }
        setups.extend(group.name.map(|name| (name, given)));
    }

    if cases.is_empty() {
        return Err("the file holds no case".into());
    }
    Ok(cases)
}
