//! What takes effect only while no code comes before it.
//!
//! | Language | Prologue |
//! |---|---|
//! | Any | A shebang, and the comments that `ladder/names.yaml` lists, such as `@ts-nocheck` or `go:build` |
//! | Scripts | Directives, such as `"use client"` and `"use strict"`, of a file or a function |
//! | Python | The docstring of a module, class or function; `from __future__` |
//! | Rust | `#![…]` and `//!` |
//! | Go, Java, Kotlin | `package` |
//! | Stylesheets | `@charset` |

use super::nodes::is_doc_comment;
use super::vocabulary;
use crate::syntax::{Class, Language, Node, Role, Source};

/// A statement or comment that belongs in the prologue of its block.
pub struct Opener<'a> {
    pub node: Node<'a>,
    /// Whether it still comes before all code, and so takes effect.
    pub leads: bool,
}

/// Every opener of a file, at any depth, in order.
pub fn openers(source: &Source) -> Vec<Opener<'_>> {
    let mut openers = Vec::new();
    for block in source
        .tree()
        .root()
        .descendants()
        .filter(|node| node.role() == Role::Block)
    {
        let mut follows_code = false;
        for node in block.children().filter(|node| node.is_named()) {
            if is_opener(source.language, node) {
                let follows_opener = source.language.must_open_block(node)
                    && block.named_children().next() != Some(node);
                let is_late_shebang = is_shebang(node) && node.start() > 0;
                openers.push(Opener {
                    node,
                    leads: !follows_code && !follows_opener && !is_late_shebang,
                });
            } else {
                follows_code |= node.role() != Role::Comment;
            }
        }
    }
    openers
}

/// Where the prologue of `block` ends, if it has one.
pub fn prologue_end(source: &Source, block: Node<'_>) -> Option<usize> {
    let named = block.children().filter(|node| node.is_named());
    let before_code =
        named.take_while(|node| node.role() == Role::Comment || is_opener(source.language, *node));
    before_code
        .filter(|node| is_opener(source.language, *node))
        .last()
        .map(Node::end)
}

fn is_shebang(node: Node<'_>) -> bool {
    node.text().starts_with("#!") && !node.text().starts_with("#![")
}

fn is_opener(language: Language, node: Node<'_>) -> bool {
    is_shebang(node)
        || (node.role() == Role::Comment && vocabulary::is_file_pragma(node.text()))
        || language.is_prologue(node)
}

/// Whether `node` is an attribute or a comment that is about the one item below it.
pub fn is_about_next(node: Node<'_>) -> bool {
    if node.role() != Role::Comment {
        return node.is(Class::Decorator);
    }
    let is_outer_doc = node.is(Class::LineComment) && is_doc_comment(node) && !is_inner_doc(node);
    is_outer_doc || vocabulary::is_line_pragma(node.text())
}

/// Whether a comment documents the module or the block that it is in.
pub(crate) fn is_inner_doc(comment: Node<'_>) -> bool {
    comment.text().starts_with("//!") || comment.text().starts_with("/*!")
}
