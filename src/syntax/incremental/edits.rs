//! How two texts differ, as tree-sitter wants to be told.

use std::ops::Range;

use similar::{Algorithm, DiffTag};
use tree_sitter::{InputEdit, Point};

use crate::syntax::Span;

/// With more pairs of differing lines, everything between the first and the last is parsed again.
const MAX_LINE_PAIRS: usize = 25_000_000;

/// The runs of lines in which two texts differ, in order, each as if those before it were made.
pub(in crate::syntax) struct Edits(Vec<InputEdit>);

impl Edits {
    pub fn between(old: &str, new: &str) -> Self {
        let [old, new] = [old, new].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
        let (mut old_line, mut new_line, mut new_end) = (0, 0, Position::default());
        let mut edits = Vec::new();

        // Only the lengths of the runs and of the equal lines between them are taken from the diff.
        for (removed, added) in differing_runs(&old, &new) {
            let equal = if removed.is_empty() {
                added.start - new_line
            } else {
                removed.start - old_line
            };
            let start = new_end.after(&new[new_line..new_line + equal]);
            old_line += equal;
            new_line += equal;

            let old_end = start.after(&old[old_line..old_line + removed.len()]);
            new_end = start.after(&new[new_line..new_line + added.len()]);
            old_line += removed.len();
            new_line += added.len();

            edits.push(InputEdit {
                start_byte: start.byte,
                old_end_byte: old_end.byte,
                new_end_byte: new_end.byte,
                start_position: start.point,
                old_end_position: old_end.point,
                new_end_position: new_end.point,
            });
        }
        Self(edits)
    }

    /// `syntax`, ready for the parser to reuse.
    pub fn applied_to(&self, syntax: &tree_sitter::Tree) -> tree_sitter::Tree {
        let mut syntax = syntax.clone();
        self.0.iter().for_each(|edit| syntax.edit(edit));
        syntax
    }

    /// A function from a span of the new text to the same bytes in the old, unless an edit touches
    /// them. It must be asked in the order of the spans' starts.
    pub fn origins(&self) -> impl FnMut(&Span) -> Option<Span> {
        let (mut ahead, mut shift) = (self.0.iter().peekable(), 0_usize);
        move |span| {
            while let Some(edit) = ahead.next_if(|edit| edit.new_end_byte <= span.start) {
                shift = shift
                    .wrapping_add(edit.old_end_byte)
                    .wrapping_sub(edit.new_end_byte);
            }
            let is_clear = ahead.peek().is_none_or(|edit| span.end <= edit.start_byte);
            is_clear.then(|| span.start.wrapping_add(shift)..span.end.wrapping_add(shift))
        }
    }
}

/// The ranges of lines that differ, in the old text and the new.
fn differing_runs(old: &[&str], new: &[&str]) -> Vec<(Range<usize>, Range<usize>)> {
    let prefix = old.iter().zip(new).take_while(|(a, b)| a == b).count();
    let suffix = old[prefix..]
        .iter()
        .rev()
        .zip(new[prefix..].iter().rev())
        .take_while(|(a, b)| a == b)
        .count();
    let (olds, news) = (prefix..old.len() - suffix, prefix..new.len() - suffix);
    if olds.len().saturating_mul(news.len()) > MAX_LINE_PAIRS {
        return vec![(olds, news)];
    }

    let ops = similar::capture_diff(Algorithm::Myers, old, olds, new, news);
    ops.iter()
        .filter(|op| op.tag() != DiffTag::Equal)
        .map(|op| (op.old_range(), op.new_range()))
        .collect()
}

#[derive(Clone, Copy, Default)]
struct Position {
    byte: usize,
    point: Point,
}

impl Position {
    /// Where `lines` end, if they start here.
    fn after(mut self, lines: &[&str]) -> Self {
        for line in lines {
            let Point { row, column } = self.point;
            self.byte += line.len();
            self.point = if line.ends_with('\n') {
                Point::new(row + 1, 0)
            } else {
                Point::new(row, column + line.len())
            };
        }
        self
    }
}
