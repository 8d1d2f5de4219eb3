//! A chain of calls and member accesses as a flat list, whichever way its grammar nests it.

use crate::syntax::{Node, Role};

#[derive(Clone, Copy)]
pub struct Link<'a> {
    pub name: &'a str,
    /// The name's node, or for a call of a call's result, its arguments.
    pub node: Node<'a>,
    /// The argument list, if the link is called.
    pub call: Option<Node<'a>>,
}

impl<'a> Link<'a> {
    /// The last name of a decorator, annotation or attribute, with its arguments.
    pub fn of_mark(mark: Node<'a>) -> Option<Self> {
        let outside_arguments = || mark.walk(|node| node.role() != Role::Arguments);
        let names: Vec<_> = outside_arguments()
            .filter(|node| node.role() == Role::Name)
            .collect();

        // rstest names a case after its mark: `#[case::empty("")]`.
        let name = names
            .first()
            .filter(|name| name.text() == "case")
            .or(names.last())?;
        let call = outside_arguments().find(|node| node.role() == Role::Arguments);
        Some(Self {
            name: name.text(),
            node: *name,
            call,
        })
    }

    pub fn arguments(&self) -> Vec<Node<'a>> {
        match self.call {
            Some(list) if list.role() == Role::Arguments => {
                list.named_children().map(Node::unwrapped).collect()
            }
            other => other.into_iter().collect(),
        }
    }
}

/// Whether `node` is a whole chain, and not the start of a longer one.
pub fn is_chain(node: Node<'_>) -> bool {
    node.role() == Role::Link
        && node
            .parent()
            .is_none_or(|parent| parent.role() != Role::Link)
}

/// Whether `name` is what a link adds to its chain, as `c` is in `a::b::c`. All grammars that have a field for it agree.
pub fn is_link_name(name: Node<'_>) -> bool {
    name.field_name() == Some("name")
        && name
            .parent()
            .is_some_and(|parent| parent.role() == Role::Link)
}

/// The names of a chain with dots between them.
pub fn dotted(links: &[Link<'_>]) -> String {
    let mut names = String::with_capacity(links.iter().map(|it| it.name.len() + 1).sum());
    links.iter().for_each(|link| names.extend([link.name, "."]));
    names.pop();
    names
}

/// The name and value of a keyword argument, an annotation's element or an object's entry.
pub fn keyword(argument: Node<'_>) -> Option<(&str, Node<'_>)> {
    let mut children = argument.children();
    let (name, sign) = (children.next()?, children.next()?);
    (name.role() == Role::Name && matches!(sign.text(), "=" | ":"))
        .then_some((name.text(), children.last()?))
}
