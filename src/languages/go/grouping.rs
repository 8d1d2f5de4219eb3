//! Where Go demands brackets that its grammar does not.

use crate::languages::common::grouping::{Grouping, is_in_header};
use crate::syntax::Node;

pub(super) struct Rules;

impl Grouping for Rules {
    /// In `if a == T{} {`, the first brace would open the body. After `[]T` or `struct{…}` it cannot.
    fn needs_brackets(&self, node: Node<'_>, _parent: Node<'_>) -> bool {
        node.kind() == "composite_literal"
            && is_in_header(node)
            && node
                .field("type")
                .is_some_and(|name| !name.text().contains(['[', '{']))
    }
}
