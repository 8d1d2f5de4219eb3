//! Which releases of a tool a project allows. See `ladder/pins.yaml`.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use regex::Regex;
use serde::Deserialize;

use crate::analysis::tooling::is_named;
use crate::change::Snapshot;
use crate::support::limits::LIMITS;
use crate::support::paths;

static PLACES: LazyLock<Vec<Place>> = crate::ladder_data!("pins.yaml");

/// One bound of a range: its operator, and up to three numbers.
static BOUND: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"([<>=~^]*)\s*v?(\d+)(?:\.(\d+))?(?:\.(\d+))?[\w.-]*").expect("it is valid")
});

/// A major and a minor version. No default changes in a patch.
pub type Release = (u32, u32);

pub const FIRST: Release = (0, 0);
pub const LATEST: Release = (u32::MAX, u32::MAX);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Place {
    files: Vec<String>,
    pattern: String,
    #[serde(default)]
    lock: bool,
    /// The pattern for each package, since one change may edit thousands of manifests.
    #[serde(skip)]
    compiled: Mutex<BTreeMap<String, Arc<Regex>>>,
}

/// What the files in `folder` and above it allow of `package`, nearest first. Files are read on demand.
pub fn around<'a>(
    snapshot: &'a Snapshot,
    folder: &'a str,
    package: &'a str,
) -> impl Iterator<Item = RangeInclusive<Release>> + 'a {
    let folders = std::iter::once(folder)
        .filter(|folder| !folder.is_empty())
        .chain(paths::ancestors(folder));
    let candidates = folders.flat_map(|folder| candidates(snapshot, folder));
    candidates.filter_map(move |(place, path)| place.read(snapshot, &path, package))
}

/// What the file at `path` allows of `package`, unless it is a lock file.
pub fn declared_in(
    snapshot: &Snapshot,
    path: &str,
    package: &str,
) -> Option<RangeInclusive<Release>> {
    let mut places = PLACES
        .iter()
        .filter(|place| !place.lock && is_named(&place.files, path));
    places.find_map(|place| place.read(snapshot, path, package))
}

fn candidates(snapshot: &Snapshot, folder: &str) -> Vec<(&'static Place, String)> {
    let mut files = snapshot.list(folder);
    // pip's lists are often kept in a folder of their own, under any name.
    let lists = paths::join(folder, "requirements")
        .map(|lists| snapshot.list(&lists))
        .unwrap_or_default();
    files.extend(lists);

    let mut found = Vec::new();
    for place in PLACES.iter() {
        found.extend(
            files
                .iter()
                .filter(|path| is_named(&place.files, path))
                .map(|path| (place, path.clone())),
        );
    }
    found
}

impl Place {
    fn read(
        &self,
        snapshot: &Snapshot,
        path: &str,
        package: &str,
    ) -> Option<RangeInclusive<Release>> {
        // A lock file of any size must not block a change.
        snapshot
            .size(path)
            .filter(|size| *size <= LIMITS.text_bytes)?;
        let source = snapshot
            .source(path)
            .filter(|source| source.text().contains(package))?;
        self.regex(package)
            .captures_iter(source.text())
            .find_map(|found| range(found.get(1)?.as_str()))
    }

    fn regex(&self, package: &str) -> Arc<Regex> {
        let mut compiled = self.compiled.lock().unwrap_or_else(PoisonError::into_inner);
        let regex = compiled.entry(package.to_owned()).or_insert_with(|| {
            let pattern = self.pattern.replace("NAME", &regex::escape(package));
            Arc::new(Regex::new(&pattern).expect("the patterns in ladder/pins.yaml are valid"))
        });
        Arc::clone(regex)
    }
}

/// The releases that a requirement of npm, pip or Poetry allows.
pub fn range(requirement: &str) -> Option<RangeInclusive<Release>> {
    if matches!(requirement.trim(), "latest" | "next") {
        return Some(LATEST..=LATEST);
    }

    let (mut lowest, mut highest) = (Vec::new(), Vec::new());
    for bound in BOUND.captures_iter(requirement) {
        let [major, minor, patch] =
            [2, 3, 4].map(|group| bound.get(group)?.as_str().parse::<u32>().ok());
        let major = major?;
        let start = (major, minor.unwrap_or(0));
        let end = (major, minor.unwrap_or(u32::MAX));

        match &bound[1] {
            ">" | ">=" => lowest.push(start),
            "<" if patch.unwrap_or(0) == 0 => highest.push(before(start)),
            "<" | "<=" => highest.push(end),
            operator => {
                let takes_any_minor =
                    (operator == "^" && major > 0) || (operator == "~=" && patch.is_none());
                lowest.push(start);
                highest.push(if takes_any_minor {
                    (major, u32::MAX)
                } else {
                    end
                });
            }
        }
    }

    let (lowest, highest) = (lowest.into_iter().min(), highest.into_iter().max());
    lowest
        .or(highest)
        .map(|_| lowest.unwrap_or(FIRST)..=highest.unwrap_or(LATEST))
}

fn before((major, minor): Release) -> Release {
    minor
        .checked_sub(1)
        .map_or((major.saturating_sub(1), u32::MAX), |minor| (major, minor))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn requirements_are_ranges() {
        let any = u32::MAX;
        for (requirement, expected) in [
            ("^5.4.2", Some((5, 4)..=(5, any))),
            ("^0.15", Some((0, 15)..=(0, 15))),
            ("7", Some((7, 0)..=(7, any))),
            ("6.0.0-dev.20260101", Some((6, 0)..=(6, 0))),
            ("^5 || ^6", Some((5, 0)..=(6, any))),
            ("~=0.15", Some((0, 15)..=(0, any))),
            ("~=0.15.1", Some((0, 15)..=(0, 15))),
            (">=0.14, <0.16", Some((0, 14)..=(0, 15))),
            ("<6", Some(FIRST..=(5, any))),
            (">=0.17", Some((0, 17)..=LATEST)),
            ("catalog:", None),
            ("99999999999999999999", None),
        ] {
            assert_eq!(range(requirement), expected, "{requirement}");
        }
    }
}
