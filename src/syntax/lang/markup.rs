//! Vue, Svelte and HTML, outside their script and style blocks.

use super::Traits;
use crate::syntax::Node;

pub(super) const TRAITS: Traits = Traits { has_closed_objects: true, is_page: true, ..Traits::NONE };

/// Whether `node` is an element of a page or a template, and not one inside an expression.
pub fn is_page_element(node: Node<'_>) -> bool {
    node.kind() == "element"
}

pub(super) fn is_in_style_block(node: Node<'_>) -> bool {
    node.ancestors().any(|outer| outer.kind() == "style_block")
}
