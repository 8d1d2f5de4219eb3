//! The configs of lint, type, coverage and test tools. See `ladder/configs.yaml`.
//!
//! Each side of a change is read into the [`Config`] that is in force in a folder, whichever files
//! and formats it comes from. The two are then compared for the files that both sides have.

mod compare;
mod model;
mod read;
mod schema;

use std::collections::BTreeSet;

use super::commands::family;
use super::reach::Subject;
use super::weakening::{Kind, Weakening};
use crate::change::{Change, FileChange};
use crate::paths;
use crate::place::Place;
use crate::policy::Policy;
use compare::Comparison;
use model::Config;
use read::{Reader, Unreadable};
use schema::{Lookup, TOOLS, Tool};

/// A folder with one of these is a project of its own.
const MANIFESTS: [&str; 4] = ["package.json", "pyproject.toml", "setup.py", "go.mod"];

/// What the configs among `files` no longer demand.
pub fn weakenings(change: &Change, policy: &Policy, files: &[&FileChange]) -> Vec<Weakening> {
    let mut found = Vec::new();
    for tool in TOOLS.iter() {
        let mut seen = BTreeSet::new();
        for file in files.iter().filter(|file| tool.may_be_in(file) && seen.insert(tool.unit_of(file.path()))) {
            match compare(change, policy, tool, file) {
                Ok(weakenings) => found.extend(weakenings),
                Err(Unreadable { path, reason }) => found.push(Weakening::unreadable(&path, &reason)),
            }
        }
    }
    // A shared config that is loosened shows in each that extends it.
    let mut seen = BTreeSet::new();
    found.retain(|weakening| seen.insert((weakening.place.path.clone(), weakening.detail.clone())));
    found
}

fn compare(
    change: &Change,
    policy: &Policy,
    tool: &'static Tool,
    file: &FileChange,
) -> Result<Vec<Weakening>, Unreadable> {
    let (old_path, new_path) = (file.old.as_deref().unwrap_or(file.path()), file.path());
    let (base, head) = (Reader { snapshot: &change.base, tool }, Reader { snapshot: &change.head, tool });
    // A config that was broken demanded nothing.
    let Ok(old_own) = base.own(old_path) else { return Ok(Vec::new()) };
    let is_added = old_own.is_none();
    let old = old_own.or_else(|| base.above(old_path).ok().flatten());
    let Some(old) = old.or_else(|| (tool.lookup == Lookup::Always).then(Config::default)) else {
        return Ok(Vec::new());
    };
    let new_own = head.own(new_path)?;
    if new_own.is_none() && (is_added || tool.is_side_file(old_path)) {
        return Ok(Vec::new());
    }
    let new = if new_own.is_some() { new_own } else { head.above(new_path)? };
    let is_removed = new.is_none();
    let mut new = new.unwrap_or_default();
    if is_added {
        // What a new config does not include is still left to the one above.
        new.reaches.values_mut().for_each(|reach| reach.included.clear());
    }
    let folder = tool.folder_of(old_path);
    let is_project =
        is_added && MANIFESTS.iter().filter_map(|name| paths::join(folder, name)).any(|path| change.head.exists(&path));
    let stands_apart = is_project || (is_added && family(&tool.family).is_some_and(|own| own.subject != Subject::Code));
    let comparison = Comparison { change, policy, tool, folder, path: new_path, old: &old, new: &new, stands_apart };
    let mut found = comparison.weakenings();
    if found.is_empty() {
        return Ok(found);
    }
    let has_source = comparison.has_source();
    if is_removed || (file.new.is_none() && !has_source) {
        let detail = format!("{old_path} no longer configures its tool, and nothing takes its place");
        let removed = Weakening::new(Kind::ConfigRemoved, detail, Place::file(old_path));
        let is_certain = found.iter().any(|weakening| weakening.is_certain);
        let counts = has_source && !has_successor(change, tool, file);
        return Ok(counts.then(|| removed.certain_if(is_certain)).into_iter().collect());
    }
    if is_project && !has_source {
        found.iter_mut().for_each(|weakening| weakening.is_certain = false);
    }
    Ok(found)
}

/// Whether the change sets up the same tool elsewhere, or another that can stand in for it.
fn has_successor(change: &Change, tool: &'static Tool, removed: &FileChange) -> bool {
    let sets_up = |other: &'static Tool, file: &FileChange| {
        let of = |snapshot, path: &Option<String>| {
            Reader { snapshot, tool: other }.documents(path.as_deref()?).ok().flatten()
        };
        let (old, new) = (of(&change.base, &file.old), of(&change.head, &file.new));
        let is_same_tool = std::ptr::eq(other, tool);
        new.is_some() && if is_same_tool { old.is_none() && file != removed } else { old != new }
    };
    let mut relatives = TOOLS.iter().filter(|other| other.family == tool.family);
    relatives.any(|other| change.files.iter().any(|file| other.may_be_in(file) && sets_up(other, file)))
}
