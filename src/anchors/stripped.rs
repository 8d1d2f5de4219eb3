//! Finds the anchors that lose their markers while their code stays.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::{Anchor, Anchors, Kind, SIGN};
use crate::syntax::{Source, words};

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

    fn text_of(&self, anchor: &Anchor) -> &str {
        let [first, last] =
            [anchor.lines.start(), anchor.lines.end()].map(|line| self.source.line_span(*line).unwrap_or_default());
        self.source.slice(&(first.start..last.end))
    }

    /// Each line that says something, with its number.
    fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        let lines = self.source.lines().map(|(line, span)| (line, self.source.slice(&span).trim()));
        lines.filter(|(_, text)| text.contains(char::is_alphanumeric) && !text.contains(SIGN))
    }

    /// The lines on which a function or class called `name` is defined.
    fn definitions(&self, name: &str) -> Vec<usize> {
        let units = if self.source.text().contains(name) { self.source.units() } else { Vec::new() };
        units.iter().filter(|unit| unit.name == name).map(|unit| self.source.line_of(unit.start)).collect()
    }
}

/// Each stripped anchor, with the file of base that had it. Code may move between `files`, and
/// markers may take a new name.
pub fn find(files: &[Sides]) -> Vec<(&Marked, &Anchor)> {
    let mut found = Vec::new();
    for file in files {
        let mut reported = HashSet::new();
        for (name, anchor) in file.old.marked() {
            let namesakes = |side: &Marked| side.marked().filter(|(own, _)| *own == name).count();
            let is_gone = namesakes(&file.new) < namesakes(&file.old);
            let holds_its_code = |(own, other): (&str, &Anchor)| {
                own == name && other.unit.iter().zip(&anchor.unit).any(|(new, old)| new.name == old.name)
            };
            let is_half_marked = file.new.anchors.damaged.iter().any(|marker| marker.name == name);
            let is_untouched = || file.new.source.text().contains(file.old.text_of(anchor));
            if is_half_marked || (!is_gone && (file.new.marked().any(holds_its_code) || is_untouched())) {
                continue;
            }
            // What is nested in it may move to other files with markers of its own.
            let has_inner = file.old.marked().any(|(_, other)| other.lines != anchor.lines && anchor.holds(other));
            let files = if is_gone && !has_inner { files } else { std::slice::from_ref(file) };
            let search = Search { files, file, anchor };
            if search.stays() && reported.insert(name) {
                found.push((&file.old, anchor));
            }
        }
    }
    found
}

/// Looks for the code of `anchor`, from `file`, among what `files` have outside its markers.
struct Search<'a> {
    files: &'a [Sides],
    file: &'a Sides,
    anchor: &'a Anchor,
}

impl<'a> Search<'a> {
    fn stays(&self) -> bool {
        // A region may be edited as it is stripped. Among other files its words alone would prove nothing.
        let in_place = Self { files: std::slice::from_ref(self.file), ..*self };
        self.is_still_defined()
            || self.surviving(|line| vec![line]) > 0.5
            || (self.anchor.unit.is_none() && in_place.surviving(|line| words::words(line).collect()) > 0.6)
    }

    /// Whether a line of head has markers that may be the anchor's: under its name, or under a new one.
    fn is_marked(&self, file: &Sides, line: usize) -> bool {
        let is_heir = |(name, other): (&str, &Anchor)| {
            let has_the_name =
                self.anchor.marker.as_deref() == Some(name) || file.old.marked().all(|(old, _)| old != name);
            has_the_name && (other.kind != Kind::File || self.anchor.kind == Kind::File)
        };
        file.new.marked().filter(|(_, other)| other.lines.contains(&line)).any(is_heir)
    }

    /// Whether a line of base is outside the anchor and its namesakes.
    fn is_elsewhere(&self, file: &Sides, line: usize) -> bool {
        !file.old.marked().any(|(_, own)| own.marker == self.anchor.marker && own.lines.contains(&line))
    }

    /// A function's body that turns up in another function was inlined.
    fn is_inlined(&self, file: &Sides, line: usize) -> bool {
        let owner = file.new.anchors.owner(line).map(|index| &file.new.anchors.all[index]);
        let was_there = |owner: &Anchor| file.old.anchors.all.iter().any(|old| old.name == owner.name);
        self.anchor.kind == Kind::Function
            && owner.is_some_and(|owner| owner.kind == Kind::Function && was_there(owner))
    }

    fn is_still_defined(&self) -> bool {
        let Some(unit) = &self.anchor.unit else { return false };
        let unmarked = |file: &Sides| {
            file.new.definitions(&unit.name).into_iter().filter(|line| !self.is_marked(file, *line)).count()
        };
        let others = |file: &Sides| {
            file.old.definitions(&unit.name).into_iter().filter(|line| self.is_elsewhere(file, *line)).count()
        };
        self.files.iter().map(unmarked).sum::<usize>() > self.files.iter().map(others).sum()
    }

    /// How much of the anchor's text, in `pieces`, head has gained outside its markers.
    fn surviving(&self, pieces: fn(&'a str) -> Vec<&'a str>) -> f64 {
        let lines = self.file.old.lines().filter(|(line, _)| self.anchor.lines.contains(line));
        let own: Vec<_> = lines.flat_map(|(_, text)| pieces(text)).collect();
        let mut surplus: HashMap<&str, isize> = own.iter().map(|piece| (*piece, 0)).collect();
        for file in self.files {
            let is_loose = |line| !self.is_marked(file, line) && !self.is_inlined(file, line);
            let sides: [(_, &dyn Fn(usize) -> bool, _); 2] =
                [(&file.new, &is_loose, 1), (&file.old, &|line| self.is_elsewhere(file, line), -1)];
            for (side, counts, step) in sides {
                for (line, piece) in
                    side.lines().flat_map(|(line, text)| pieces(text).into_iter().map(move |piece| (line, piece)))
                {
                    surplus.get_mut(piece).filter(|_| counts(line)).into_iter().for_each(|count| *count += step);
                }
            }
        }
        let survivors =
            own.iter().filter(|piece| *surplus.entry(piece).and_modify(|count| *count -= 1).or_default() >= 0);
        let surviving: usize = survivors.map(|piece| piece.len()).sum();
        surviving as f64 / own.iter().map(|piece| piece.len()).sum::<usize>().max(1) as f64
    }
}
