//! Where a detector matches.

use std::collections::BTreeMap;

use crate::place::Place;
use crate::syntax::{Source, Span};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hit {
    pub line: usize,
    /// `None` if the detector names only the line.
    pub span: Option<Span>,
}

impl Hit {
    pub fn place(&self, source: &Source) -> Place {
        self.span.clone().map_or_else(
            || Place::line(source, self.line),
            |span| Place::span(source, span),
        )
    }
}

/// Hits by path, in order.
pub type Hits = BTreeMap<String, Vec<Hit>>;
