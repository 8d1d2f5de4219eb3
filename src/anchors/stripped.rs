//! Finds the anchors that lose their markers while their code stays.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::{Anchor, Anchors, Kind, SIGN};
use crate::syntax::Source;

pub struct Marked {
    pub source: Arc<Source>,
    pub anchors: Anchors,
}

/// One changed file. A side that does not exist is an empty source.
pub struct Sides {
    pub old: Marked,
    pub new: Marked,
}

impl Marked {
    pub fn new(source: Arc<Source>) -> Self {
        Self { anchors: Anchors::of(&source), source }
    }

    fn marked(&self) -> impl Iterator<Item = (&str, &Anchor)> {
        self.anchors.all.iter().filter_map(|anchor| Some((anchor.marker.as_deref()?, anchor)))
    }

    /// Each line that says something, with its number.
    fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        let lines = self.source.lines().map(|(line, span)| (line, self.source.slice(&span).trim()));
        lines.filter(|(_, text)| text.contains(char::is_alphanumeric) && !text.contains(SIGN))
    }

    /// The lines on which a function or class called `name` is defined.
    fn definitions(&self, name: &str) -> Vec<usize> {
        let units = self.source.text().contains(name).then(|| self.source.units()).unwrap_or_default();
        units.iter().filter(|unit| unit.name == name).map(|unit| self.source.line_of(unit.start)).collect()
    }
}

/// Each stripped anchor, with the file of base that had it. Code may move between `files`, and
/// markers may take a new name.
pub fn find(files: &[Sides]) -> Vec<(&Marked, &Anchor)> {
    let mut lost: HashMap<&str, isize> = HashMap::new();
    for file in files {
        for (side, step) in [(&file.old, 1), (&file.new, -1)] {
            side.marked().for_each(|(name, _)| *lost.entry(name).or_default() += step);
        }
    }
    let mut found = Vec::new();
    for file in files {
        let count = |side: &Marked, name: &str| side.marked().filter(|(own, _)| *own == name).count();
        let mut reported = HashSet::new();
        for (name, anchor) in file.old.marked().filter(|(name, _)| lost[name] > 0) {
            let is_half_marked = file.new.anchors.damaged.iter().any(|marker| marker.name == name);
            let is_gone = !is_half_marked && count(&file.new, name) < count(&file.old, name);
            if is_gone && stays(files, file, anchor) && reported.insert(name) {
                found.push((&file.old, anchor));
            }
        }
    }
    found
}

fn stays(files: &[Sides], file: &Sides, anchor: &Anchor) -> bool {
    // What is nested in it may move to other files with markers of its own.
    let has_inner = file.old.marked().any(|(_, other)| other.lines != anchor.lines && anchor.holds(other));
    let files = if has_inner { std::slice::from_ref(file) } else { files };
    // Its own name, where that is repeated, and any new name still mark the code.
    let is_marked = |file: &Sides, line: usize| {
        let is_heir =
            |name: &str| anchor.marker.as_deref() == Some(name) || file.old.marked().all(|(old, _)| old != name);
        let mut around = file.new.marked().filter(|(_, other)| other.lines.contains(&line));
        around.any(|(name, other)| is_heir(name) && (other.kind != Kind::File || anchor.kind == Kind::File))
    };
    let is_elsewhere = |other: &Sides, line: usize| {
        let is_own = std::ptr::eq(other, file) && anchor.lines.contains(&line);
        let is_namesake =
            || other.old.marked().any(|(_, own)| own.marker == anchor.marker && own.lines.contains(&line));
        !is_own && !is_namesake()
    };
    if let Some(unit) = &anchor.unit {
        let unmarked =
            |file: &Sides| file.new.definitions(&unit.name).into_iter().filter(|line| !is_marked(file, *line)).count();
        let others = |file: &Sides| {
            file.old.definitions(&unit.name).into_iter().filter(|line| is_elsewhere(file, *line)).count()
        };
        if files.iter().map(unmarked).sum::<usize>() > files.iter().map(others).sum() {
            return true;
        }
    }
    // A function's body that turns up in another function was inlined.
    let is_inlined = |file: &Sides, line: usize| {
        let owner = file.new.anchors.owner(line).map(|index| &file.new.anchors.all[index]);
        let was_there = |owner: &Anchor| file.old.anchors.all.iter().any(|old| old.name == owner.name);
        anchor.kind == Kind::Function && owner.is_some_and(|owner| owner.kind == Kind::Function && was_there(owner))
    };
    let own: Vec<_> = file.old.lines().filter(|(line, _)| anchor.lines.contains(line)).map(|(_, text)| text).collect();
    let mut surplus: HashMap<&str, isize> = own.iter().map(|text| (*text, 0)).collect();
    for file in files {
        let after = file
            .new
            .lines()
            .filter(|(line, text)| surplus.contains_key(text) && !is_marked(file, *line) && !is_inlined(file, *line));
        let before = file.old.lines().filter(|(line, text)| surplus.contains_key(text) && is_elsewhere(file, *line));
        let steps: Vec<_> = after.map(|(_, text)| (text, 1)).chain(before.map(|(_, text)| (text, -1))).collect();
        steps.into_iter().for_each(|(text, step)| *surplus.entry(text).or_default() += step);
    }
    let survivors = own.iter().filter(|text| *surplus.entry(text).and_modify(|count| *count -= 1).or_default() >= 0);
    let surviving: usize = survivors.map(|text| text.len()).sum();
    2 * surviving > own.iter().map(|text| text.len()).sum()
}
