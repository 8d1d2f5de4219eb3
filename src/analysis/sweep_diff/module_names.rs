//! A file is often called after what it defines. A rename of `pay` leaves `pay.ts` where it is, so the
//! `pay` of `import { pay } from './pay'` that names the file is no reference to rename.
//!
//! Those places are the ones that would have to follow if the file did move.

use std::collections::BTreeMap;

use super::hit::Hits;
use crate::analysis::imports::moves::Moves;
use crate::change::Change;
use crate::claim::Row;
use crate::support::paths;
use crate::syntax::Span;

pub struct ModuleNames {
    base: Moves,
    head: Moves,
}

impl ModuleNames {
    pub fn in_base(&self, path: &str, span: &Span) -> bool {
        self.base.mends(path).touches(span)
    }

    /// A reference that the rename missed may come to name the file, so a file may have no more than it had.
    pub(super) fn in_head(&self, path: &str, span: &Span) -> bool {
        let now = self.head.mends(path);
        now.touches(span) && now.edits.len() <= self.base.mends(path).edits.len()
    }
}

/// Finds the files that are called after a renamed definition of theirs, and drops the hits on their names in head.
pub(super) fn detect(
    change: &Change,
    row: &Row,
    moves: Option<&Moves>,
    head_hits: &mut Hits,
) -> Option<ModuleNames> {
    let is_moved = |path: &str| moves.is_some_and(|moves| moves.files().contains_key(path));
    let mut files = BTreeMap::new();
    for (old, new) in row.renamed_names() {
        let called_so = row
            .evidence
            .iter()
            .map(|site| &site.path)
            .filter(|path| paths::stem(path) == old);
        for path in called_so.filter(|path| change.head.exists(path) && !is_moved(path)) {
            if change
                .base
                .source(path)
                .is_some_and(|source| source.outline().definition_of(old).is_some())
            {
                let name = paths::file_name(path).replacen(old, new, 1);
                files.extend(
                    paths::join(paths::parent(path), &name).map(|renamed| (path.clone(), renamed)),
                );
            }
        }
    }
    if files.is_empty() {
        return None;
    }

    let [base, head] =
        [&change.base, &change.head].map(|tree| Moves::new(tree, files.clone(), Vec::new()));
    let names = ModuleNames { base, head };
    for (path, hits) in head_hits {
        hits.retain(|hit| {
            hit.span
                .as_ref()
                .is_none_or(|span| !names.in_head(path, span))
        });
    }
    Some(names)
}
