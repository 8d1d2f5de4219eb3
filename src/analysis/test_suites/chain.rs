//! A chain of calls and member accesses as a flat list, whichever way its grammar nests it.

use crate::syntax::{Node, Role};

#[derive(Clone, Copy)]
pub(super) struct Link<'a> {
    pub name: &'a str,
    /// The name's node, or for a call of a call's result, its arguments.
    pub node: Node<'a>,
    /// The argument list, if the link is called.
    pub call: Option<Node<'a>>,
}

impl<'a> Link<'a> {
    pub fn arguments(&self) -> Vec<Node<'a>> {
        match self.call {
            Some(list) if list.role() == Role::Arguments => list.named_children().map(Node::unwrapped).collect(),
            other => other.into_iter().collect(),
        }
    }
}

/// Whether `node` is a whole chain, and not the start of a longer one.
pub(super) fn is_chain(node: Node<'_>) -> bool {
    node.role() == Role::Link && node.parent().is_none_or(|parent| parent.role() != Role::Link)
}

pub(super) fn links(chain: Node<'_>) -> Vec<Link<'_>> {
    let mut links: Vec<Link<'_>> = Vec::new();
    for node in chain.walk(|node| node.role() == Role::Link) {
        let is_call = node.field_name() == Some("arguments")
            || (node.role() == Role::Arguments && !matches!(node.kind(), "type_arguments" | "literal_value"));
        match links.last_mut() {
            _ if node.role() == Role::Name => links.push(Link { name: node.text(), node, call: None }),
            Some(last) if is_call && last.call.is_none() => last.call = Some(node),
            _ if is_call => links.push(Link { name: "", node, call: Some(node) }),
            _ => {}
        }
    }
    links
}

/// The names of a chain with dots between them.
pub(super) fn dotted(links: &[Link<'_>]) -> String {
    links.iter().map(|link| link.name).collect::<Vec<_>>().join(".")
}

/// The name and value of a keyword argument, an annotation's element or an object's entry.
pub(super) fn keyword(argument: Node<'_>) -> Option<(&str, Node<'_>)> {
    let mut children = argument.children();
    let (name, sign) = (children.next()?, children.next()?);
    (name.role() == Role::Name && matches!(sign.text(), "=" | ":")).then_some((name.text(), children.last()?))
}

/// Whether nothing uses the value of `node`, other than to wait for it or to return it.
pub(super) fn stands_alone(node: Node<'_>) -> bool {
    let passes_on = |outer: &Node<'_>| outer.kind().starts_with("await") || outer.kind() == "expression_statement";
    let outer = node.ancestors().skip(1).find(|outer| !passes_on(outer));
    match outer {
        Some(line) if line.kind() == "line" => line.start() == node.start(),
        Some(outer) => matches!(outer.role(), Role::Block | Role::Function) || outer.kind() == "match_arm",
        None => false,
    }
}
