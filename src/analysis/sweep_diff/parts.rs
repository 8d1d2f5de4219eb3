//! Takes a matched expression apart into what a replacement must keep.

use std::ops::Range;

use super::site::{MatchSite, Shape};
use crate::languages;
use crate::syntax::{Node, Role, Stream, holds};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// An argument, an index or a prop.
    Argument,
    /// The value that a matched method is called on.
    Receiver,
    /// All that stands between an element's tags.
    Children,
    /// Any other code in the expression that the match does not touch.
    Operand,
}

#[derive(Clone, Debug)]
pub(super) struct Part<'a> {
    pub node: Node<'a>,
    pub tokens: Range<usize>,
    pub kind: Kind,
    /// Whether the match touches it, so that it may also go.
    pub is_matched: bool,
}

/// The largest nodes that lie wholly within `tokens`.
pub(super) fn tops<'a>(stream: &Stream<'a>, tokens: &Range<usize>) -> Vec<Node<'a>> {
    let span = stream.span(tokens);
    let is_within = |node: Node<'_>| {
        let own = stream.range(&node.span());
        !own.is_empty() && holds(tokens, &own)
    };
    let around = stream.source.tree().smallest_containing(&span);
    around
        .walk(|node| !is_within(node) && crate::syntax::overlaps(&node.span(), &span))
        .filter(|node| is_within(*node))
        .collect()
}

/// The tokens between an element's tags.
pub(super) fn children_of(stream: &Stream<'_>, element: Node<'_>) -> Option<Range<usize>> {
    let open = element
        .children()
        .next()
        .filter(|tag| tag.role() == Role::OpenTag)?;
    let end = element
        .children()
        .find(|tag| tag.role() == Role::CloseTag)
        .map_or(element.end(), Node::start);
    Some(stream.range(&(open.end()..end))).filter(|tokens| !tokens.is_empty())
}

pub(super) fn is_argument(node: Node<'_>) -> bool {
    let Some(parent) = node
        .parent()
        .filter(|_| node.is_named() && node.role() != Role::Comment)
    else {
        return false;
    };
    let is_tag = parent.role() == Role::OpenTag
        || (parent.role() == Role::Element
            && parent.children().all(|child| child.role() != Role::OpenTag));
    match parent.role() {
        Role::Arguments => true,
        // A template after a tag and a generator in a call's own brackets are arguments with no list.
        Role::Link => {
            languages::is_index(node)
                || (node.start() > parent.start()
                    && !matches!(
                        node.role(),
                        Role::Name | Role::Link | Role::Arguments | Role::Block
                    )
                    && !node.is_leaf())
        }
        _ => node.role() == Role::Prop || (is_tag && node.role() == Role::Interpolation),
    }
}

/// The parts of the code at `tokens`. With no `site`, as for a replacement, only arguments and children.
pub(super) fn parts<'a>(
    stream: &Stream<'a>,
    tokens: &Range<usize>,
    site: Option<&MatchSite>,
) -> Vec<Part<'a>> {
    let mut found = Vec::new();
    let tops = tops(stream, tokens);
    let mut pending: Vec<_> = tops.iter().rev().copied().collect();
    while let Some(node) = pending.pop() {
        let is_matched = site.is_some_and(|site| site.overlaps(node));
        let mut add = |kind, tokens, is_matched| {
            found.push(Part {
                node,
                tokens,
                kind,
                is_matched,
            })
        };
        let own = stream.range(&node.span());
        let is_top = tops.contains(&node);
        let in_chain = !is_top
            && node.parent().is_some_and(|parent| {
                matches!(
                    parent.role(),
                    Role::Link | Role::OpenTag | Role::CloseTag | Role::Element
                )
            });
        if !is_top && is_argument(node) {
            add(Kind::Argument, own, is_matched);
        } else if let Some(children) = children_of(stream, node)
            .filter(|_| node.role() == Role::Element && (is_matched || site.is_none()))
        {
            let is_covered = site.is_some_and(|site| site.covers(&stream.span(&children)));
            add(Kind::Children, children, is_covered);
            pending.extend(node.children().take(1));
        } else if site.is_none()
            || is_matched
            || !node.is_named()
            || matches!(node.role(), Role::Arguments | Role::Comment)
        {
            pending.extend(
                node.children()
                    .collect::<Vec<_>>()
                    .into_iter()
                    .rev()
                    .filter(|_| node.role() != Role::Str || site.is_none()),
            );
        } else if !in_chain || node.role() == Role::Block {
            add(Kind::Operand, own, false);
        } else if site.is_some_and(|site| site.shape != Shape::Element)
            && node.prev_sibling().is_none()
        {
            add(Kind::Receiver, own, false);
        }
    }
    found
}
