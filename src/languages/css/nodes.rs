//! What the nodes of a parsed stylesheet are.

use crate::support::text;
use crate::syntax::{Node, Role};

/// What a node of a stylesheet is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StylePart {
    /// A rule, an at-rule or a block.
    Frame,
    Selector,
    Declaration,
    Property,
    /// All that follows a property's colon.
    Value,
    Function,
    Word,
}

impl StylePart {
    pub fn of(node: Node<'_>) -> Option<Self> {
        Some(match node.kind() {
            "rule" | "at_rule" | "block" => Self::Frame,
            "selector" => Self::Selector,
            "declaration" => Self::Declaration,
            "property" => Self::Property,
            "value" => Self::Value,
            "function" => Self::Function,
            "word" => Self::Word,
            _ => return None,
        })
    }

    pub fn is(self, node: Node<'_>) -> bool {
        Self::of(node) == Some(self)
    }
}

/// Whether `node` is a rule with selectors, as `a { top: 0 }` is.
pub fn is_selector_rule(node: Node<'_>) -> bool {
    node.kind() == "rule"
}

pub fn is_at_rule(node: Node<'_>) -> bool {
    node.kind() == "at_rule"
}

/// Whether `node` is a rule of either kind.
pub fn is_rule(node: Node<'_>) -> bool {
    is_selector_rule(node) || is_at_rule(node)
}

/// Whether `node` is the word that starts an at-rule.
pub fn is_at_keyword(node: Node<'_>) -> bool {
    node.kind() == "at_keyword"
}

/// Whether `node` is `!important`, or a flag like it such as `!default`.
pub fn is_important(node: Node<'_>) -> bool {
    node.kind() == "important"
}

/// The rules of either kind that are or hold `node`, innermost first.
pub fn rules_around(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    node.ancestors().filter(|outer| is_rule(*outer))
}

/// All of a rule before its block, as written.
pub fn head(rule: Node<'_>) -> &str {
    let block = rule
        .named_children()
        .find(|part| part.role() == Role::Block);
    &rule.text()[..block.map_or(rule.end(), Node::start) - rule.start()]
}

/// A rule's selectors, or an at-rule's keyword and parameters, on one line.
pub fn prelude(rule: Node<'_>) -> String {
    text::squeeze(head(rule))
}

/// Whether `node` is in an `@apply`, which names classes.
pub fn is_applied(node: Node<'_>) -> bool {
    node.ancestors()
        .any(|outer| is_at_rule(outer) && outer.text().starts_with("@apply"))
}
