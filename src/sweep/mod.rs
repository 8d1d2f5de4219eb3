//! Reads a change as a sweep.

use std::sync::Arc;

use crate::change::Change;
use crate::claim::Claim;
use crate::policy::Policy;
use crate::syntax::{Source, Span};

/// One matched expression and what replaced it.
#[derive(Clone, Debug)]
pub struct Swap {
    /// The index of its row in [`Claim::rows`].
    pub row: usize,
    pub base: Arc<Source>,
    pub head: Arc<Source>,
    pub old: Span,
    pub new: Span,
    /// Whether `old` is a literal value: a whole one with its quotes, a CSS value, text between
    /// tags, or the matched part of a longer string. Then `new` is the like in head.
    pub is_literal: bool,
}

#[derive(Default)]
pub struct Sweep {
    pub swaps: Vec<Swap>,
}

impl Sweep {
    pub fn new(_: &Change, _: &Claim, _: &Policy) -> Self {
        Self::default()
    }
}
