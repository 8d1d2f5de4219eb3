//! What a sweep replaced, and with what.

use std::sync::Arc;

use crate::syntax::{Source, Span};

/// One matched expression and what replaced it.
#[derive(Clone, Debug)]
pub struct Swap {
    /// The index of its row in [`crate::claim::Claim::rows`].
    pub row: usize,
    pub base: Arc<Source>,
    pub head: Arc<Source>,
    pub old: Span,
    pub new: Span,
    /// Whether `old` is a literal value: a whole one with its quotes, a CSS value, text between
    /// tags, or the matched part of a longer string. Then `new` is the like in head.
    pub is_literal: bool,
    pub kind: SwapKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SwapKind {
    Literal,
    /// A name, call or element, with both sides spelt without their arguments.
    Code {
        before: String,
        after: String,
        is_call: bool,
    },
    /// The same tokens, spaced another way.
    Respaced,
    /// Something that follows a definition or a module to its new place, or is in a comment.
    Moved,
}
