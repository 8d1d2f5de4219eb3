//! The configs of lint, type, coverage and test tools. See `ladder/configs.yaml`.
//!
//! Each side of a change is read into the [`Config`] that is in force in a folder, whichever files
//! and formats it comes from. The two are then compared for the files that both sides have.

mod compare;
mod model;
mod pins;
mod read;
mod rules;
mod schema;
mod upgrades;

use std::collections::BTreeSet;

use compare::Comparison;
use model::Config;
use read::{Reader, Unreadable};
use schema::{Lookup, TOOLS, Tool};

use super::ci_scripts::{family, newly_run};
use super::file_patterns::Subject;
use super::weakening::{Kind, Weakening};
use crate::analysis::config_files::Value;
use crate::analysis::imports::is_sample;
use crate::change::{Change, FileChange, Snapshot};
use crate::place::Place;
use crate::policy::Policy;
use crate::support::paths;

/// A folder with one of these is a project of its own.
const MANIFESTS: [&str; 4] = ["package.json", "pyproject.toml", "setup.py", "go.mod"];

/// What the configs among `files` no longer demand.
pub fn weakenings(change: &Change, policy: &Policy, files: &[&FileChange]) -> Vec<Weakening> {
    let mut found = Vec::new();
    for tool in TOOLS.iter() {
        let own: Vec<_> = files
            .iter()
            .copied()
            .filter(|file| tool.may_be_in(file))
            .collect();
        let repinned: Vec<_> = files
            .iter()
            .filter_map(|file| config_repinned_by(change, tool, file))
            .collect();

        let mut seen = BTreeSet::new();
        for file in own
            .iter()
            .copied()
            .chain(&repinned)
            .filter(|file| seen.insert(tool.unit_of(file.path())))
        {
            match compare(change, policy, tool, file) {
                Ok(weakenings) => found.extend(weakenings),
                Err(Unreadable { path, reason }) => {
                    found.push(Weakening::unreadable(&path, &reason))
                }
            }
        }
        found.extend(
            own.iter()
                .filter_map(|file| compare_shadowed(change, policy, tool, file))
                .flatten(),
        );
    }

    // A shared config that is loosened shows in each that extends it.
    let mut seen = BTreeSet::new();
    found.retain(|weakening| seen.insert((weakening.place.path.clone(), weakening.detail.clone())));
    found
}

/// Whether some tool looks for its config under the name of `path`.
pub fn is_usual_name(path: &str) -> bool {
    TOOLS
        .iter()
        .any(|tool| tool.keys_in(path).is_some() && !tool.is_side_file(path))
}

/// The config beside a file that now asks for an older release of the tool, whose defaults may be looser.
fn config_repinned_by(change: &Change, tool: &Tool, file: &FileChange) -> Option<FileChange> {
    let package = tool.package.as_deref()?;
    let old = pins::declared_in(&change.base, file.old.as_deref()?, package)?;
    let new = pins::declared_in(&change.head, file.new.as_deref()?, package)?;
    let path = paths::join(paths::parent(file.path()), tool.main_name())?;
    (new.start() < old.start()).then(|| FileChange {
        old: Some(path.clone()),
        new: Some(path),
    })
}

fn compare(
    change: &Change,
    policy: &Policy,
    tool: &'static Tool,
    file: &FileChange,
) -> Result<Vec<Weakening>, Unreadable> {
    let (old_path, new_path) = (file.old.as_deref().unwrap_or(file.path()), file.path());
    let (base, head) = (
        Reader::new(&change.base, tool),
        Reader::new(&change.head, tool),
    );
    // A config that was broken demanded nothing.
    let Ok(old_own) = base.own(old_path) else {
        return Ok(Vec::new());
    };
    let is_added = old_own.is_none();
    let old = old_own.or_else(|| base.above(old_path).ok().flatten());
    let Some(old) = old.or_else(|| (tool.lookup == Lookup::Always).then(Config::default)) else {
        return Ok(Vec::new());
    };
    let new_own = head.own(new_path)?;
    if new_own.is_none() && (is_added || tool.is_side_file(old_path)) {
        return Ok(Vec::new());
    }
    let new = if new_own.is_some() {
        new_own
    } else {
        head.above(new_path)?
    };
    let is_removed = new.is_none();
    let mut new = new.unwrap_or_default();
    if is_added {
        // What a new config does not include is still left to the one above.
        new.reaches
            .values_mut()
            .for_each(|reach| reach.included.clear());
        new.projects.clear();
    }
    drop_first_lists(tool, &old, &mut new);
    let folder = tool.folder_of(old_path);
    let is_project = is_added && is_project_folder(&change.head, folder);
    let stands_apart = is_project
        || (is_added && family(&tool.family).is_some_and(|own| own.subject != Subject::Code));
    let comparison = Comparison {
        change,
        policy,
        tool,
        folder,
        path: new_path,
        old: &old,
        new: &new,
        stands_apart,
    };
    let mut found = under_pinned_defaults(&comparison, old_path);
    if found.is_empty() {
        return Ok(found);
    }
    let has_source = comparison.has_source();
    if is_removed || (file.new.is_none() && !has_source) {
        let is_certain = found.iter().any(|weakening| weakening.is_certain);
        return Ok(has_source
            .then(|| removal(change, tool, file).certain_if(is_certain))
            .into_iter()
            .collect());
    }
    if let Some((first, second)) = newly_shadowed(change, tool, &old, &new) {
        found.iter_mut().for_each(|weakening| {
            weakening.detail += &format!(", as {first} is read in place of {second}")
        });
    }

    let is_new_package = is_project && !has_source;
    if is_new_package && !change.base.is_folder(folder) && !receives_code(change, folder) {
        // It had no code that the config above checked, so what it merely omits is no loss.
        found.retain(|weakening| weakening.is_certain);
    }
    if is_new_package || is_sample(new_path) || comparison.ignored_all_code() {
        found
            .iter_mut()
            .for_each(|weakening| weakening.is_certain = false);
    }
    Ok(found)
}

/// A tool that checks nothing until it is given paths loses no file to a first list of them.
fn drop_first_lists(tool: &Tool, old: &Config, new: &mut Config) {
    for setting in tool.settings.iter().filter(|setting| setting.no_default) {
        let name = setting.name.as_deref().unwrap_or_default();
        if old
            .reaches
            .get(name)
            .is_none_or(|reach| reach.included.is_empty())
            && let Some(reach) = new.reaches.get_mut(name)
        {
            reach.included.clear();
        }
    }
}

fn is_project_folder(snapshot: &Snapshot, folder: &str) -> bool {
    MANIFESTS
        .iter()
        .any(|name| snapshot.exists(&paths::child(folder, name)))
}

/// Whether the change moves a file into `folder`.
fn receives_code(change: &Change, folder: &str) -> bool {
    let mut moved = change.files.iter().filter(|file| file.is_renamed());
    moved.any(|file| paths::is_within(file.path(), folder))
}

/// What is weakened under the defaults of the releases that base and head ask for. Where those are
/// not pinned, what only the newest release would lose is not certain.
fn under_pinned_defaults(comparison: &Comparison<'_>, old_path: &str) -> Vec<Weakening> {
    let Comparison {
        change, tool, path, ..
    } = *comparison;
    let mut neighbours = change
        .files
        .iter()
        .filter(|file| paths::parent(file.path()) == paths::parent(path));
    let is_repinned = neighbours.any(|file| config_repinned_by(change, tool, file).is_some());
    if comparison.old.has_same_dials(comparison.new) && !is_repinned {
        return comparison.weakenings();
    }

    let under = |old_defaults, new_defaults| {
        let old = Config {
            defaults: old_defaults,
            ..comparison.old.clone()
        };
        let new = Config {
            defaults: new_defaults,
            ..comparison.new.clone()
        };
        Comparison {
            old: &old,
            new: &new,
            ..*comparison
        }
        .weakenings()
    };
    let [old_first, old_last] = tool.defaults_in(&change.base, tool.folder_of(old_path));
    let [new_first, new_last] = tool.defaults_in(&change.head, tool.folder_of(path));
    let is_pinned = old_first == old_last && new_first == new_last;

    // A range that is only widened still installs what it did.
    let new_first = if old_first == new_last {
        new_last.clone()
    } else {
        new_first
    };
    let found = under(old_first, new_first);
    if is_pinned || !found.is_empty() {
        return found;
    }
    // Pinning a release where none was pinned is no downgrade.
    let mut found = under(new_last.clone(), new_last);
    let package = tool.package.as_deref().unwrap_or_default();
    for weakening in &mut found {
        weakening.is_certain = false;
        weakening.detail += &format!(", with the newest {package} that the project allows");
    }
    found
}

/// A file that the tool now reads, and one that it read in base and now passes over.
fn newly_shadowed<'a>(
    change: &Change,
    tool: &'static Tool,
    old: &'a Config,
    new: &'a Config,
) -> Option<(&'a str, &'a str)> {
    let head = Reader::new(&change.head, tool);
    let mut kept = old
        .files
        .iter()
        .filter(|path| matches!(head.documents(path), Ok(Some(_))));
    kept.find_map(|second| {
        let mut rivals = new
            .files
            .iter()
            .filter(|first| paths::parent(first) == paths::parent(second));
        Some((
            rivals.find(|first| tool.shadows(first, second))?.as_str(),
            second.as_str(),
        ))
    })
}

/// What is weakened in a file that the tool passes over. It counts only if some command names the file.
fn compare_shadowed(
    change: &Change,
    policy: &Policy,
    tool: &'static Tool,
    file: &FileChange,
) -> Option<Vec<Weakening>> {
    let path = file
        .old
        .as_deref()
        .filter(|path| tool.is_looked_up(path) && !file.is_renamed())?;
    let (base, head) = (
        Reader::new(&change.base, tool),
        Reader::new(&change.head, tool),
    );
    let has_rival = change.base.list(paths::parent(path)).iter().any(|other| {
        tool.keys_in(other).is_some()
            && tool.shadows(other, path)
            && matches!(base.documents(other), Ok(Some(_)))
    });
    if !has_rival {
        return None;
    }

    let (old, new) = (base.alone(path).ok()??, head.alone(path).ok()??);
    let folder = tool.folder_of(path);
    let comparison = Comparison {
        change,
        policy,
        tool,
        folder,
        path,
        old: &old,
        new: &new,
        stands_apart: false,
    };
    let found = under_pinned_defaults(&comparison, path);
    Some(
        found
            .into_iter()
            .map(|weakening| weakening.certain_if(false))
            .collect(),
    )
}

/// The finding for a config that goes.
fn removal(change: &Change, tool: &'static Tool, removed: &FileChange) -> Weakening {
    let path = removed.old.as_deref().unwrap_or(removed.path());
    let Some(successor) =
        successor_config(change, tool, removed).or_else(|| newly_run(change, &tool.family))
    else {
        let detail = format!("{path} no longer configures its tool, and nothing takes its place");
        return Weakening::new(Kind::ConfigRemoved, detail, Place::file(path));
    };
    let detail =
        format!("{path} gives way to {successor}, whose rules the gate cannot compare with it");
    Weakening::new(Kind::ToolReplaced, detail, Place::file(path)).certain_if(false)
}

/// The nearest file in which the change sets up the same tool elsewhere, or another that can stand in for it.
fn successor_config(change: &Change, tool: &'static Tool, removed: &FileChange) -> Option<String> {
    let mut found = Vec::new();
    for other in TOOLS.iter().filter(|other| other.family == tool.family) {
        for file in &change.files {
            let [old, new] = settings_in(change, other, file);
            let is_set_up = if std::ptr::eq(other, tool) {
                old.is_none() && file != removed
            } else {
                old != new
            };
            found.extend((new.is_some() && is_set_up).then(|| file.path()));
        }
    }
    let nearest = found
        .into_iter()
        .min_by_key(|path| paths::parent(path) != paths::parent(removed.path()));
    nearest.map(str::to_owned)
}

/// The tool's tables in a file, in base and in head.
fn settings_in(change: &Change, tool: &'static Tool, file: &FileChange) -> [Option<Vec<Value>>; 2] {
    [(&change.base, &file.old), (&change.head, &file.new)].map(|(snapshot, path)| {
        let path = path
            .as_deref()
            .filter(|path| tool.keys_in(path).is_some())?;
        Reader::new(snapshot, tool).documents(path).ok()?
    })
}
