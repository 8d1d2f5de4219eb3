//! What has to follow in a component's script and style blocks when a file moves.

use std::sync::Arc;

use super::is_in_style_block;
use crate::languages::resolution::moves::{FileMoves, Mends, MoveSet};
use crate::languages::resolution::specifiers::{self, Specifiers};
use crate::languages::{css, javascript};
use crate::syntax::{Node, Source};

pub(super) struct Mover;

impl FileMoves for Mover {
    fn mend(&self, moves: &MoveSet, source: &Arc<Source>, mends: &mut Mends) {
        specifiers::mend(moves, source, mends, language_at);
    }
}

fn language_at(string: Node<'_>) -> &'static dyn Specifiers {
    if is_in_style_block(string) {
        &css::moves::Mover
    } else {
        &javascript::moves::Mover
    }
}
