//! Puts the statements that were cut out of a text back into its tree.

use std::ops::Range;
use std::sync::Arc;

use super::abridged::Cut;
use crate::syntax::tree::{Fallback, Slot};
use crate::syntax::{Node, Tree};

/// How far the cuts move what follows them.
#[derive(Clone, Copy, Default)]
struct Shift {
    ids: u32,
    bytes: u32,
}

/// The tree of the `whole` text, which was `painted` if the fallback read it.
/// Each cut comes with the node of `abridged` that it goes in front of.
pub(super) fn graft(
    abridged: &Tree,
    earlier: &Tree,
    cuts: &[(&Cut<'_>, Node<'_>)],
    whole: Arc<str>,
    painted: Option<String>,
) -> Tree {
    let mut shifts = vec![Shift::default()];
    for (cut, _) in cuts {
        let Shift { ids, bytes } = shifts[shifts.len() - 1];
        shifts.push(Shift {
            ids: ids + cut.ids().len() as u32,
            bytes: bytes + cut.old_span().len() as u32,
        });
    }
    let shift_of = |id: u32| shifts[cuts.partition_point(|(_, next)| next.id() <= id as usize)];

    let count = abridged.slots.len() + shifts[cuts.len()].ids as usize;
    let mut nodes = Nodes {
        slots: Vec::with_capacity(count),
        bounds: Vec::with_capacity(count),
    };
    let mut from = 0;
    for (cut, next) in cuts {
        nodes.add_parsed(abridged, from..next.id(), &shift_of);
        from = next.id();
        let block = abridged.slots[from].parent;
        nodes.add_cut(earlier, cut, block + shift_of(block).ids);
    }
    nodes.add_parsed(abridged, from..abridged.slots.len(), &shift_of);

    let moved = |at: usize| {
        let passed = cuts.partition_point(|(_, next)| next.start() <= at);
        at + shifts[passed].bytes as usize
    };
    let fallback = abridged.fallback.as_ref().zip(painted);
    let fallback = fallback.map(|(Fallback { rejected, .. }, painted)| Fallback {
        rejected: moved(rejected.start)..moved(rejected.end - 1) + 1,
        painted,
    });
    Tree {
        language: abridged.language,
        text: whole,
        slots: match *earlier.slots == *nodes.slots {
            true => earlier.slots.clone(),
            false => nodes.slots.into(),
        },
        bounds: nodes.bounds.into(),
        kinds: abridged.kinds.clone(),
        fields: abridged.fields.clone(),
        errors: Vec::new(),
        fallback,
        refusal: None,
    }
}

struct Nodes {
    slots: Vec<Slot>,
    bounds: Vec<[u32; 2]>,
}

impl Nodes {
    /// A node's start moves as the node does, and its end as its last descendant does.
    fn add_parsed(&mut self, abridged: &Tree, ids: Range<usize>, shift_of: &impl Fn(u32) -> Shift) {
        let own = shift_of(ids.start as u32);
        for id in ids {
            let (slot, [start, end]) = (abridged.slots[id], abridged.bounds[id]);
            let last = shift_of(slot.after - 1);
            self.slots.push(Slot {
                parent: slot.parent + shift_of(slot.parent).ids,
                after: slot.after + last.ids,
                ..slot
            });
            self.bounds.push([start + own.bytes, end + last.bytes]);
        }
    }

    /// Adds the nodes of `cut` under the node with the id `block`.
    fn add_cut(&mut self, earlier: &Tree, cut: &Cut<'_>, block: u32) {
        let first = cut.ids().start as u32;
        let ids = (self.slots.len() as u32).wrapping_sub(first);
        let bytes = (cut.start as u32).wrapping_sub(cut.old_span().start as u32);

        let moved = |slot: &Slot| Slot {
            parent: match slot.parent < first {
                true => block,
                false => slot.parent.wrapping_add(ids),
            },
            after: slot.after.wrapping_add(ids),
            ..*slot
        };
        self.slots
            .extend(earlier.slots[cut.ids()].iter().map(moved));
        let bounds = earlier.bounds[cut.ids()].iter();
        self.bounds
            .extend(bounds.map(|ends| ends.map(|at| at.wrapping_add(bytes))));
    }
}
