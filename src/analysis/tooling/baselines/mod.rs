//! Baselines: the violations that a tool is told to tolerate, counted by file and rule.
//! See `ladder/baselines.yaml`.

mod formats;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use formats::{EVERY_FILE, Entry, Format};
use serde::Deserialize;

use super::is_named;
use super::moves::Transfer;
use crate::analysis::config_files;
use crate::change::{Change, FileChange, Snapshot};
use crate::support::paths;

static BASELINES: LazyLock<Vec<Baseline>> = crate::ladder_data!("baselines.yaml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Baseline {
    tool: String,
    format: Format,
    files: Vec<String>,
    #[serde(default)]
    inside: Vec<String>,
    #[serde(default)]
    up: usize,
    #[serde(default)]
    scattered: bool,
}

/// A (file, rule) that a baseline tolerates more often than before.
#[derive(Debug)]
pub struct Growth {
    pub tool: &'static str,
    /// The baseline's path in head.
    pub baseline: String,
    /// As the baseline spells it.
    pub file: String,
    pub rule: String,
    pub before: u64,
    pub after: u64,
}

/// A baseline that cannot be parsed, and why.
#[derive(Debug)]
pub struct Unreadable {
    pub path: String,
    pub reason: String,
}

/// Counts by (file, rule), with files named from the repository's root.
type Counts = BTreeMap<(String, String), u64>;

/// Whether the file is a baseline by its name. A general config that may hold one, such as
/// `pyproject.toml`, is not; [`only_shrinks`] answers for those too.
pub fn is_baseline(path: &str) -> bool {
    BASELINES
        .iter()
        .any(|baseline| is_named(&baseline.files, path))
}

/// Whether a baseline only loses entries, or they follow a renamed file. Where the baseline lives
/// inside another config, nothing else in that file may change.
pub fn only_shrinks(change: &Change, file: &FileChange) -> bool {
    let Some(baseline) = BASELINES.iter().find(|baseline| baseline.is_in(file)) else {
        return false;
    };
    let rest = |source: Option<std::sync::Arc<_>>| {
        Some(formats::without_ignored_imports(
            config_files::read(&*source?).ok()?,
        ))
    };
    let keeps_rest =
        || rest(change.before(file)).is_some_and(|old| Some(old) == rest(change.after(file)));
    file.old.is_some()
        && (baseline.format != Format::ImportLinter || keeps_rest())
        && growth(change, &[file]).is_empty()
}

/// What grew in the baselines among `files`. Those of one tool count together, so that entries may
/// move between them.
pub fn growth(change: &Change, files: &[&FileChange]) -> Vec<Result<Growth, Unreadable>> {
    let mut found = Vec::new();
    for baseline in BASELINES.iter() {
        let own: Vec<_> = files
            .iter()
            .copied()
            .filter(|file| baseline.is_in(file))
            .collect();
        match baseline.growth(change, &own) {
            Ok(growth) => found.extend(growth.into_iter().map(Ok)),
            Err(unreadable) => found.push(Err(unreadable)),
        }
    }
    found
}

impl Baseline {
    fn may_be_at(&self, path: &str) -> bool {
        is_named(&self.files, path) || is_named(&self.inside, path)
    }

    fn is_in(&self, file: &FileChange) -> bool {
        file.paths().any(|path| self.may_be_at(path))
    }

    /// The entries at `path`, or `None` if there is no baseline there.
    fn read(
        &self,
        snapshot: &Snapshot,
        path: Option<&str>,
    ) -> Result<Option<Vec<Entry>>, Unreadable> {
        let Some(source) = path
            .filter(|path| self.may_be_at(path))
            .and_then(|path| snapshot.followed(path))
        else {
            return Ok(None);
        };
        self.format
            .read(&source, snapshot)
            .map_err(|reason| Unreadable {
                path: source.path.clone(),
                reason,
            })
    }

    fn root_of<'a>(&self, path: &'a str) -> &'a str {
        paths::ancestors(path).nth(self.up).unwrap_or_default()
    }

    /// The file of an entry, named from the repository's root where the format allows.
    fn locate(&self, baseline: &str, entry: &Entry) -> String {
        let from_root = self.format.names_paths() && entry.file != EVERY_FILE;
        let joined =
            from_root.then(|| paths::join(self.root_of(baseline), &entry.file.replace('\\', "/")));
        joined.flatten().unwrap_or_else(|| entry.file.clone())
    }

    /// Whether base has no baseline of this tool for the code that one at `path` covers.
    fn is_first(&self, base: &Snapshot, path: &str) -> bool {
        if self.scattered {
            return base.find("", &|path| self.may_be_at(path)).is_none();
        }
        let listed = self.files.iter().chain(&self.inside).map(String::as_str);
        let names: Vec<_> = listed.chain([paths::file_name(path)]).collect();
        let mut above = paths::ancestors(path)
            .flat_map(|folder| names.iter().filter_map(|name| paths::join(folder, name)));
        above.all(|path| matches!(self.read(base, Some(&path)), Ok(None)))
    }

    fn growth(
        &'static self,
        change: &Change,
        files: &[&FileChange],
    ) -> Result<Vec<Growth>, Unreadable> {
        let (mut before, mut after, mut spelled) = (Counts::new(), Counts::new(), BTreeMap::new());
        for file in files {
            let new = self.read(&change.head, file.new.as_deref())?;
            let old = match self.read(&change.base, file.old.as_deref()) {
                Err(_) if new.as_ref().is_none_or(Vec::is_empty) => continue,
                old => old?,
            };
            if old.is_none() && (new.is_none() || self.is_first(&change.base, file.path())) {
                continue;
            }
            for entry in old.into_iter().flatten() {
                let located = self.locate(file.old.as_deref().unwrap_or_default(), &entry);
                *before.entry((located, entry.rule)).or_default() += entry.count;
            }
            for entry in new.into_iter().flatten() {
                let key = (self.locate(file.path(), &entry), entry.rule);
                *after.entry(key.clone()).or_default() += entry.count;
                spelled.insert(key, (file.path(), entry.file));
            }
        }
        let mut spare: Counts = before
            .iter()
            .map(|(key, count)| {
                (
                    key.clone(),
                    count.saturating_sub(after.get(key).copied().unwrap_or(0)),
                )
            })
            .filter(|(_, count)| *count > 0)
            .collect();
        let mut found = Vec::new();
        for (key, (baseline, file)) in spelled {
            let (old, new) = (before.get(&key).copied().unwrap_or(0), after[&key]);
            let was_off =
                key.0 != EVERY_FILE && before.contains_key(&(EVERY_FILE.to_owned(), key.1.clone()));
            let moved = if new > old && !was_off {
                self.take_moved(change, &mut spare, &key, new - old)
            } else {
                new
            };
            if old + moved < new {
                let (tool, baseline) = (self.tool.as_str(), baseline.to_owned());
                found.push(Growth {
                    tool,
                    baseline,
                    file,
                    rule: key.1,
                    before: old + moved,
                    after: new,
                });
            }
        }
        Ok(found)
    }

    /// Takes up to `wanted` from the entries that shrank because their code went to `file`.
    fn take_moved(
        &self,
        change: &Change,
        spare: &mut Counts,
        (file, rule): &(String, String),
        wanted: u64,
    ) -> u64 {
        let mut taken = 0;
        let is_changed = change
            .files
            .iter()
            .filter_map(|it| it.new.as_deref())
            .any(|path| self.format.names(file, path));
        // Only a file that the change edits can have been given code.
        let own = (file.clone(), String::new())..(format!("{file}\0"), String::new());
        let givers = if is_changed {
            spare.range_mut(..)
        } else {
            spare.range_mut(own)
        };
        for ((old_file, old_rule), count) in givers.filter(|(_, count)| **count > 0) {
            // An import-linter rule is the imported module, which can be renamed too.
            let same_rule = old_rule == rule
                || (self.format == Format::ImportLinter && self.went(change, old_rule, rule));
            if taken < wanted
                && same_rule
                && (old_file == file || self.went(change, old_file, file))
            {
                let share = (*count).min(wanted - taken);
                *count -= share;
                taken += share;
            }
        }
        taken
    }

    /// Whether the file that an entry calls `from` was renamed to `to`, or gave it code.
    fn went(&self, change: &Change, from: &str, to: &str) -> bool {
        let is = |path: &Option<String>, name| {
            path.as_deref()
                .is_some_and(|path| self.format.names(name, path))
        };
        let sources: Vec<_> = change
            .files
            .iter()
            .filter(|file| is(&file.old, from))
            .collect();
        change
            .files
            .iter()
            .filter(|file| is(&file.new, to))
            .any(|target| {
                sources.iter().any(|source| {
                    *source == target || Transfer::between(change, source, target).is_some()
                })
            })
    }
}

#[cfg(test)]
mod tests;
