//! The entries that a GitHub job's matrix loses, though its commands stay the same.

use std::collections::{BTreeMap, BTreeSet};

use crate::analysis::config_files::{self, Value, entries, items, strings};
use crate::analysis::tooling::weakening::{Kind, Weakening, place_of};
use crate::change::{Change, FileChange};

/// A flag for each job that `runs_checks` and that no longer runs for some value. One value that
/// gives way to another is an upgrade.
pub(super) fn dropped(
    change: &Change,
    file: &FileChange,
    runs_checks: &dyn Fn(&str) -> bool,
) -> Vec<Weakening> {
    let (Some(old), Some(new)) = (change.before(file), change.after(file)) else {
        return Vec::new();
    };
    if !old.text().contains("matrix") {
        return Vec::new();
    }
    let [old, new] = [old, new].map(|source| config_files::read(&source).unwrap_or_default());

    let mut found = Vec::new();
    for (name, job) in entries(&old["jobs"]).filter(|(name, _)| runs_checks(name)) {
        let after = values(&new["jobs"][name]);
        let lost = values(job).into_iter().find_map(|(key, before)| {
            let after = after.get(key).filter(|after| after.is_subset(&before))?;
            Some((
                key,
                before
                    .difference(after)
                    .find(|value| !is_outdated(value, after))?
                    .clone(),
            ))
        });
        if let Some((key, value)) = lost {
            let detail = format!("the checks in `{name}` no longer run with `{key}: {value}`");
            let place = place_of(change, file.path(), &format!("{key} {value}"));
            found.push(Weakening::new(Kind::StepNarrowed, detail, place).certain_if(false));
        }
    }
    found
}

/// Whether a value is a release older than all of its kind that stay. Support for such a one ends in time.
fn is_outdated(value: &str, kept: &BTreeSet<String>) -> bool {
    let Some((name, numbers)) = release(value) else {
        return false;
    };
    // `macos-13` goes, and `macos-latest` stays.
    let latest = format!("{name}latest");
    if !name.is_empty() && kept.iter().any(|other| other.eq_ignore_ascii_case(&latest)) {
        return true;
    }

    let alike = kept
        .iter()
        .filter_map(|other| release(other))
        .filter(|(own, _)| *own == name);
    alike.min().is_some_and(|(_, oldest)| numbers < oldest)
}

/// `py3.9` as `py`, and 3 and 9.
fn release(value: &str) -> Option<(&str, Vec<u32>)> {
    let (name, rest) = value.split_at(value.find(|c: char| c.is_ascii_digit())?);
    Some((
        name,
        rest.split(|c: char| !c.is_ascii_digit())
            .map_while(|number| number.parse().ok())
            .collect(),
    ))
}

/// The values of each key of a job's matrix.
fn values(job: &Value) -> BTreeMap<&String, BTreeSet<String>> {
    let matrix = &job["strategy"]["matrix"];
    let mut found = BTreeMap::<_, BTreeSet<_>>::new();
    for (key, list) in std::iter::once(matrix)
        .chain(items(&matrix["include"]))
        .flat_map(entries)
    {
        found.entry(key).or_default().extend(strings(list));
    }
    // These describe an entry, and choose nothing.
    found.retain(|key, _| !matches!(key.as_str(), "name" | "experimental"));
    found
}
