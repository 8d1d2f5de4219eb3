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

use super::vocabulary;
use crate::languages::{declares_package, is_docstring};
use crate::syntax::{Language, Node, Role, Source};

/// A statement or comment that belongs in the prologue of its block.
pub struct Opener<'a> {
    pub node: Node<'a>,
    /// Whether it still comes before all code, and so takes effect.
    pub leads: bool,
}

/// Every opener of a file, at any depth, in order.
pub fn openers(source: &Source) -> Vec<Opener<'_>> {
    let mut openers = Vec::new();
    for block in source.tree().root().descendants().filter(|node| node.role() == Role::Block) {
        let mut follows_code = false;
        for node in block.children().filter(|node| node.is_named()) {
            if is_opener(source.language, node) {
                // Python's docstring has to come before `from __future__`, too.
                let follows_opener = source.language == Language::Python
                    && is_docstring(node)
                    && block.named_children().next() != Some(node);
                let is_late_shebang = is_shebang(node) && node.start() > 0;
                openers.push(Opener { node, leads: !follows_code && !follows_opener && !is_late_shebang });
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
    let before_code = named.take_while(|node| node.role() == Role::Comment || is_opener(source.language, *node));
    before_code.filter(|node| is_opener(source.language, *node)).last().map(Node::end)
}

fn is_shebang(node: Node<'_>) -> bool {
    node.text().starts_with("#!") && !node.text().starts_with("#![")
}

fn is_opener(language: Language, node: Node<'_>) -> bool {
    match node.kind() {
        _ if is_shebang(node) => true,
        _ if node.role() == Role::Comment => {
            let is_inner_doc =
                language == Language::Rust && ["//!", "/*!"].iter().any(|it| node.text().starts_with(it));
            is_inner_doc || vocabulary::is_file_pragma(node.text())
        }
        "inner_attribute_item" | "future_import_statement" => true,
        _ if language == Language::Python => is_docstring(node),
        "expression_statement" => node.named_children().next().is_some_and(|only| only.kind() == "string"),
        "at_rule" => node.text().starts_with("@charset"),
        _ if language == Language::Other => {
            ["package ", "@file:", "<?php", "declare(strict_types"].iter().any(|it| node.text().starts_with(it))
        }
        _ => declares_package(node),
    }
}

/// Whether `node` is an attribute or a comment that is about the one item below it.
pub fn is_about_next(node: Node<'_>) -> bool {
    let is_outer_doc =
        crate::languages::is_doc_comment(node) && !node.text().starts_with("//!") && !node.text().starts_with("/*!");
    crate::languages::decorates_next(node)
        || (node.role() == Role::Comment && node.kind() == "line_comment" && is_outer_doc)
        || (node.role() == Role::Comment && vocabulary::is_line_pragma(node.text()))
}
