//! The stretches of text that two versions of a file share.
//!
//! This is no diff. It takes linear time, and may miss a stretch or find one that has moved.

use foldhash::HashMap;

use crate::support::text::{common_prefix, common_suffix, line_spans};
use crate::syntax::{Span, holds};

/// Bytes of the old text that the new one has too.
pub(super) struct Stretch {
    pub old: Span,
    new_start: usize,
}

impl Stretch {
    /// Where the new text has the byte that the old one has at `offset`.
    pub fn moved(&self, offset: usize) -> usize {
        self.new_start + offset - self.old.start
    }
}

/// In the order of the old text. They overlap in neither text.
pub(super) struct Stretches(Vec<Stretch>);

impl Stretches {
    pub fn between(old: &str, new: &str) -> Self {
        let (old, new) = (old.as_bytes(), new.as_bytes());
        let head = common_prefix(old, new);
        let tail = common_suffix(&old[head..], &new[head..]);
        let (old_end, new_end) = (old.len() - tail, new.len() - tail);

        let mut all = Vec::new();
        let mut add = |old: Span, new_start| all.push(Stretch { old, new_start });
        add(0..head, 0);
        add(old_end..old.len(), new_end);

        // In between, the texts fall into step again at a line that the old one has only once.
        let unique = unique_lines(&old[head..old_end]);
        let mut at = head;
        while let Some(line) = line_spans(&new[at..new_end]).next() {
            let Some(Some(start)) = unique.get(&new[at..][line.clone()]) else {
                at += line.len();
                continue;
            };
            let start = head + start;
            let length = common_prefix(&old[start..old_end], &new[at..new_end]);
            add(start..start + length, at);
            at += length;
        }
        Self(without_overlaps(all))
    }

    /// The one that has all of `span`, which is of the old text.
    pub fn holding(&self, span: &Span) -> Option<&Stretch> {
        let after = self.0.partition_point(|it| it.old.start <= span.start);
        self.0[..after].last().filter(|it| holds(&it.old, span))
    }
}

/// Where each line starts, or `None` if there are several like it.
fn unique_lines(text: &[u8]) -> HashMap<&[u8], Option<usize>> {
    let mut starts = HashMap::default();
    starts.reserve(memchr::memchr_iter(b'\n', text).count());
    for line in line_spans(text) {
        let known = starts.entry(&text[line.clone()]);
        known
            .and_modify(|it| *it = None)
            .or_insert(Some(line.start));
    }
    starts
}

/// The new text may have a part of the old one twice.
fn without_overlaps(mut all: Vec<Stretch>) -> Vec<Stretch> {
    all.sort_unstable_by_key(|it| it.old.start);
    let mut taken = 0;
    all.retain_mut(|it| {
        let start = it.old.start.max(taken);
        taken = taken.max(it.old.end);
        (it.new_start, it.old.start) = (it.moved(start), start);
        !it.old.is_empty()
    });
    all
}
