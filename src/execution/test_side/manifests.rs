//! Head's manifest, with the runner's share of it as base has it. Dependencies and all else stay head's.

use super::launch::Reach;
use super::rules::{Format, Manifest};
use super::sections;
use crate::analysis::config_files::{self, Map, Value};
use crate::support::paths;
use crate::syntax::{Source, with_tests_of};

pub(super) enum Merged {
    /// The runner's share is the same on both sides.
    Same,
    Text(String),
    /// A side cannot be read, so the shares cannot be told apart.
    Unreadable,
}

/// A side that has no such file is `None`.
pub(super) fn merge(
    manifest: &Manifest,
    [base, head]: [Option<&Source>; 2],
    reach: &Reach,
) -> Merged {
    let merged = match manifest.format {
        Format::Json | Format::Toml => merge_keys(manifest, [base, head], reach),
        Format::Ini | Format::Xml | Format::Blocks => merge_sections(manifest, [base, head]),
    };
    merged.unwrap_or(Merged::Unreadable)
}

fn merge_sections(manifest: &Manifest, sides: [Option<&Source>; 2]) -> Option<Merged> {
    let [base, head] = sides.map(|side| side.map_or("", Source::text));
    let base_parts = sections::of(manifest, base)?;
    let head_parts = sections::of(manifest, head)?;
    let text = with_tests_of((head, &head_parts), (base, &base_parts));
    Some(if text == head {
        Merged::Same
    } else {
        Merged::Text(text)
    })
}

fn merge_keys(manifest: &Manifest, sides: [Option<&Source>; 2], reach: &Reach) -> Option<Merged> {
    let [base, head] = sides.map(|side| match side {
        Some(source) => config_files::read(source).ok(),
        None => Some(Map::new().into()),
    });
    let (base, head) = (base?, head?);

    let mut merged = head.clone();
    for path in &manifest.keys {
        restore(&mut merged, &base, &path.split(' ').collect::<Vec<_>>());
    }
    if let Some(table) = &manifest.scripts {
        let scripts = [&base, &head].map(|side| config_files::entries(&side[table]));
        for (name, _) in scripts.into_iter().flatten() {
            if reach.starts_script(name) {
                restore(&mut merged, &base, &[table, name]);
            }
        }
    }

    if merged == head {
        return Some(Merged::Same);
    }
    let text = match manifest.format {
        Format::Toml => toml::to_string(&merged).ok()?,
        _ => serde_json::to_string_pretty(&merged).ok()?,
    };
    Some(Merged::Text(text))
}

/// Makes what lies at `keys` in `head` what it is in `base`, or takes it out if base has nothing there.
fn restore(head: &mut Value, base: &Value, keys: &[&str]) {
    let Some((pattern, rest)) = keys.split_first() else {
        *head = base.clone();
        return;
    };

    // The tables of a list, such as a package's programs, are paired by name.
    if let Value::Array(tables) = head {
        for table in tables {
            let mut in_base = config_files::items(base).into_iter();
            let twin = in_base.find(|twin| twin["name"] == table["name"]);
            restore(table, twin.unwrap_or(&Value::Null), keys);
        }
        return;
    }

    let names: Vec<_> = config_files::entries(head)
        .chain(config_files::entries(base))
        .map(|(name, _)| name.clone())
        .filter(|name| paths::name_matches(pattern, name))
        .collect();
    for name in names {
        let mut value = head[&name].clone();
        restore(&mut value, &base[&name], rest);
        if head.is_null() && !value.is_null() {
            *head = Map::new().into();
        }
        match head.as_object_mut() {
            Some(table) if value.is_null() => _ = table.shift_remove(&name),
            Some(table) => _ = table.insert(name, value),
            None => {}
        }
    }
}
