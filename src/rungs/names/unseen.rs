//! The names that a sweep starts to use and nothing binds, in a file where something out of sight
//! may: Python's `exec`, or the supertype of a Java class.

use std::sync::Arc;

use super::sides::{Edit, Sides};
use crate::analysis::imports::{Answer, doubtful_names};
use crate::finding::Finding;
use crate::place::Place;
use crate::syntax::{Node, Source};

pub(super) fn check(sides: &Sides<'_>) -> Vec<Finding> {
    if sides.cx.claim.rows.is_empty() {
        return Vec::new();
    }
    let edits = sides
        .edits
        .iter()
        .filter(|edit| edit.reworded_strings().is_none());
    edits
        .flat_map(|edit| {
            new_names(edit)
                .into_iter()
                .filter_map(|name| judge(sides, &edit.head, name))
        })
        .collect()
}

fn new_names(edit: &Edit) -> Vec<Node<'_>> {
    let mut names = doubtful_names(&edit.head);
    let before = edit
        .base
        .as_deref()
        .filter(|_| !names.is_empty())
        .map(doubtful_names)
        .unwrap_or_default();
    names.retain(|name| !before.iter().any(|old| old.text() == name.text()));
    names
}

fn judge(sides: &Sides<'_>, source: &Arc<Source>, name: Node<'_>) -> Option<Finding> {
    if sides.head.may_supply(source, name) {
        return None;
    }
    let text = name.text();

    let finding = match sides.head.inherited(source, name) {
        Answer::Missing(_) => Finding::fail(
            "unbound",
            format!("nothing imports, defines or inherits `{text}`"),
        )
        .help("Add the import."),
        Answer::Unsure(_) if !is_used_so_in_base(sides, source, text) => Finding::flag(
            "unseen",
            format!("nothing imports or defines `{text}`, unless it is inherited or generated"),
        )
        .help("Check that it exists, or add the import."),
        _ => return None,
    };
    Some(finding.at(Place::span(source, name.span())))
}

/// Whether another file gets the name from the same kind of place, as tests do from their base class.
fn is_used_so_in_base(sides: &Sides<'_>, near: &Source, name: &str) -> bool {
    sides.has_precedent(&near.path, name, |source| {
        let mut uses = doubtful_names(source)
            .into_iter()
            .filter(|other| other.text() == name);
        uses.any(|other| !sides.base.may_supply(source, other))
    })
}
