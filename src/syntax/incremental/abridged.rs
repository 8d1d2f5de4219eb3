//! A text without the statements that an earlier tree already has.
//!
//! Of each run of unchanged statements, the ends stay and the middle is cut out. If the parser reads those ends as it did
//! before, in the same kind of place, it would read what stood between them as it did too. An edit that changes the
//! meaning of later lines, as an open quote or bracket does, shows in the ends.

use std::ops::Range;

use super::stretches::{Stretch, Stretches};
use crate::syntax::{Node, Role, Span, Tree, overlaps};

/// Statements of the earlier tree that are left out, from `first` up to `after`.
pub(super) struct Cut<'a> {
    /// The statement that stays before them.
    before: Node<'a>,
    first: Node<'a>,
    /// The statement that stays after them.
    after: Node<'a>,
    /// Where `first` starts in the whole text.
    pub start: usize,
}

impl<'a> Cut<'a> {
    /// Its nodes in the earlier tree.
    pub fn ids(&self) -> Range<usize> {
        self.first.id()..self.after.id()
    }

    /// Its bytes in the earlier text.
    pub fn old_span(&self) -> Span {
        self.first.start()..self.after.start()
    }

    fn new_span(&self) -> Span {
        self.start..self.start + self.old_span().len()
    }

    /// The middle of a `run` of statements, which are all in `stretch`.
    fn of(run: &[Node<'a>], stretch: &Stretch) -> Option<Self> {
        // An edit just above a statement is often a part of it, as a decorator is.
        let block = run.first()?.parent()?;
        let follows_edit = stretch.old.start > block.start().saturating_sub(1);
        let [before, first, .., after] = run[usize::from(follows_edit)..] else {
            return None;
        };
        (indentation(first)? == indentation(after)?).then(|| Self {
            before,
            first,
            after,
            start: stretch.moved(first.start()),
        })
    }

    /// Where the whole text has a byte that the earlier one has before the cut, in the same stretch.
    fn moved(&self, offset: usize) -> usize {
        self.start - (self.first.start() - offset)
    }
}

pub(super) struct Abridged<'a> {
    /// In the order of the text, each with its seam: the offset in the abridged text at which it is left out.
    cuts: Vec<(Cut<'a>, usize)>,
}

impl<'a> Abridged<'a> {
    /// `None` if nothing can be left out of `whole`. If the fallback read `earlier`, it would read `whole` as `painted`.
    pub fn new(earlier: &'a Tree, whole: &str, painted: Option<&str>) -> Option<Self> {
        let mut found = cuts(earlier, &Stretches::between(earlier.text(), whole));
        if let Some((old, new)) = earlier.fallback.as_ref().zip(painted) {
            found.retain(|cut| old.painted.get(cut.old_span()) == new.get(cut.new_span()));
        }
        found.sort_unstable_by_key(|cut| cut.start);

        let mut left_out = 0;
        let with_seam = |cut: Cut<'a>| {
            let seam = cut.start - left_out;
            left_out += cut.old_span().len();
            (cut, seam)
        };
        let cuts: Vec<_> = found.into_iter().map(with_seam).collect();
        (!cuts.is_empty()).then_some(Self { cuts })
    }

    /// What is left of the whole text, or of its painted copy.
    pub fn of(&self, whole: &str) -> String {
        let (mut text, mut from) = (String::new(), 0);
        for (cut, _) in &self.cuts {
            text.push_str(&whole[from..cut.start]);
            from = cut.new_span().end;
        }
        text + &whole[from..]
    }

    /// Each cut, with the node that it goes in front of in `tree`, which is of this text. `None` if one does not fit.
    pub fn places<'t>(&self, tree: &'t Tree) -> Option<Vec<(&Cut<'a>, Node<'t>)>> {
        let cuts = self.cuts.iter();
        cuts.map(|(cut, seam)| Some((cut, self.place(cut, *seam, tree)?)))
            .collect()
    }

    /// The node that starts at the `seam`, if the statements on both sides of that read as they did.
    fn place<'t>(&self, cut: &Cut<'_>, seam: usize, tree: &'t Tree) -> Option<Node<'t>> {
        // An edit may add to the end of this one, so only its start counts.
        let after = (tree.smallest_containing(&(seam..seam + 1)).ancestors())
            .take_while(|node| node.start() == seam)
            .find(|node| is_placed_alike(*node, cut.after))?;

        let is_same = |node: Node<'_>, old: Node<'_>| {
            let [start, end] = [old.start(), old.end()].map(|at| self.offset_of(cut.moved(at)));
            node.span() == (start..end) && is_placed_alike(node, old)
        };
        let (mut node, mut old) = (after, cut.first);
        while old != cut.before {
            (node, old) = (node.prev_sibling()?, old.prev_sibling()?);
            is_same(node, old).then_some(())?;
        }
        (block_indentation(after) == block_indentation(cut.after)).then_some(after)
    }

    /// Where this text has what the whole one has at `offset`.
    fn offset_of(&self, offset: usize) -> usize {
        let passed = self.cuts.partition_point(|(cut, _)| cut.start < offset);
        self.cuts[..passed].last().map_or(offset, |(cut, seam)| {
            seam + (offset - cut.start).saturating_sub(cut.old_span().len())
        })
    }
}

/// The cuts of every block, but for the blocks that are themselves cut out.
fn cuts<'a>(earlier: &'a Tree, stretches: &Stretches) -> Vec<Cut<'a>> {
    let (mut all, mut pending) = (Vec::new(), vec![earlier.root()]);
    while let Some(node) = pending.pop() {
        let own = match node.role() {
            Role::Block => cuts_of_block(node, earlier, stretches),
            _ => Vec::new(),
        };
        let is_cut = |child: &Node<'_>| {
            let next = own.partition_point(|cut| cut.ids().end <= child.id());
            own.get(next).is_some_and(|it| it.ids().start <= child.id())
        };
        pending.extend(node.children().filter(|it| !it.is_leaf() && !is_cut(it)));
        all.extend(own);
    }
    all
}

fn cuts_of_block<'a>(block: Node<'a>, earlier: &Tree, stretches: &Stretches) -> Vec<Cut<'a>> {
    // What made the fallback necessary has to stay, so that the abridged text is read by it too.
    let stretch_of = |statement: &Node<'_>| {
        let span = statement.span();
        let is_rejected = (earlier.fallback.iter()).any(|it| overlaps(&it.rejected, &span));
        stretches.holding(&span).filter(|_| !is_rejected)
    };
    let start_of = |statement: &Node<'_>| stretch_of(statement).map(|it| it.old.start);

    let statements: Vec<_> = block.children().filter(|it| it.is_statement()).collect();
    statements
        .chunk_by(|a, b| start_of(a) == start_of(b))
        .filter_map(|run| Cut::of(run, stretch_of(&run[0])?))
        .collect()
}

/// Whether two nodes, and all that hold them, are of the same kinds and fill the same fields.
fn is_placed_alike(node: Node<'_>, other: Node<'_>) -> bool {
    let place = |it: Node<'_>| (it.kind(), it.field_name());
    node.ancestors().map(place).eq(other.ancestors().map(place))
}

/// The white space before a node that starts its line.
fn indentation(node: Node<'_>) -> Option<&str> {
    let before = node.file_text().get(..node.start())?;
    let margin = before.trim_end_matches([' ', '\t']);
    (margin.is_empty() || margin.ends_with('\n')).then(|| &before[margin.len()..])
}

/// Where indentation is read, the first statement of a block sets it for the others.
fn block_indentation(statement: Node<'_>) -> Option<&str> {
    indentation(statement.parent()?.named_children().next()?)
}
