//! The two ways in which a listed site is not replaced. Several steps find them.

use crate::finding::Finding;
use crate::place::Place;
use crate::support::text::excerpt;
use crate::syntax::{Source, Span};

pub(super) fn deleted(base: &Source, span: Span) -> Finding {
    let finding = Finding::fail(
        "deleted",
        format!(
            "`{}` is deleted or commented out, not replaced",
            excerpt(base.slice(&span))
        ),
    );
    finding
        .at(Place::span(base, span))
        .help("Replace it as the row says. Taking code away needs the verb `remove`.")
}

pub fn unchanged(base: &Source, span: Span) -> Finding {
    let finding = Finding::fail(
        "unchanged",
        format!(
            "the evidence site `{}` is unchanged",
            excerpt(base.slice(&span))
        ),
    );
    finding
        .at(Place::span(base, span))
        .antipattern("ap.silent-scope-narrowing")
        .help("Fix every site of the row in one change, or halt the row.")
}
