//! The rules and at-rules of a parsed stylesheet.

use crate::support::text;
use crate::syntax::{Node, Role};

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
    let block = rule.named_children().find(|part| part.role() == Role::Block);
    &rule.text()[..block.map_or(rule.end(), Node::start) - rule.start()]
}

/// A rule's selectors, or an at-rule's keyword and parameters, on one line.
pub fn prelude(rule: Node<'_>) -> String {
    text::squeeze(head(rule))
}
