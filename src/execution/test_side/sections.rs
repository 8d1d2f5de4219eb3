//! The sections of a manifest that is edited as text: INI, XML, or lines and blocks.

use std::iter::Peekable;

use roxmltree::Node;

use super::rules::{Format, Manifest};
use crate::support::json::MAX_DEPTH;
use crate::support::{parser_limits, text};
use crate::syntax::{Part, PartKind, Span};

/// `None` if the text is not of the manifest's format.
pub(super) fn of(manifest: &Manifest, text: &str) -> Option<Part> {
    let mut parts = match manifest.format {
        _ if text.is_empty() => Vec::new(),
        Format::Xml => elements(parser_limits::xml(text).ok()?.root(), 0),
        Format::Ini => ini_sections(text),
        _ => statements(text, &mut lines(text).peekable(), 0),
    };
    mark_tests(manifest, &mut parts, "");
    Some(Part::file(text, parts))
}

fn mark_tests(manifest: &Manifest, parts: &mut [Part], around: &str) {
    for part in parts {
        let heading = format!("{around}{}", part.name);
        if manifest.except.iter().any(|it| it.is_in(&part.name)) {
            continue;
        }
        if manifest.sections.iter().any(|it| it.is_in(&heading)) {
            part.kind = PartKind::Tests;
            part.children.clear();
        }
        mark_tests(manifest, &mut part.children, &format!("{heading} > "));
    }
}

/// An element is named by its tag and, as a plugin or a profile is, by its id.
fn elements(parent: Node<'_, '_>, depth: usize) -> Vec<Part> {
    let mut parts = Vec::new();
    for element in parent.children().filter(Node::is_element) {
        let tag = element.tag_name().name();
        let id = element
            .children()
            .find(|child| ["artifactId", "id"].contains(&child.tag_name().name()))
            .and_then(|id| id.text())
            .filter(|_| depth > 0);
        let name = id.map_or(tag.to_owned(), |id| format!("{tag} {}", id.trim()));

        let mut part = Part::leaf(PartKind::Product, name, element.range());
        if let Some(first) = element.first_child().filter(|_| depth < MAX_DEPTH) {
            part.opening = first.range().start;
            part.children = elements(element, depth + 1);
        }
        parts.push(part);
    }
    parts
}

fn ini_sections(text: &str) -> Vec<Part> {
    let mut parts: Vec<Part> = Vec::new();
    for span in lines(text) {
        let line = &text[span.clone()];
        match parts.last_mut() {
            Some(section) if !line.starts_with('[') => section.span.end = span.end,
            _ => parts.push(Part::leaf(PartKind::Product, line, span)),
        }
    }
    parts
}

/// The statements up to the line that closes their block. A line that leaves a brace open starts a block.
fn statements(
    text: &str,
    lines: &mut Peekable<impl Iterator<Item = Span>>,
    depth: usize,
) -> Vec<Part> {
    let mut parts = Vec::new();
    let goes_on = |span: &Span| depth == 0 || !text[span.clone()].trim_start().starts_with('}');
    while let Some(span) = lines.next_if(goes_on) {
        let line = text[span.clone()].trim();
        if line.starts_with("//") || line.starts_with("/*") || line.starts_with('*') {
            continue;
        }

        let mut part = Part::leaf(PartKind::Product, text::squeeze(line), span.clone());
        part.opening = span.end;
        let mut is_open = line.matches('{').count() > line.matches('}').count();
        while is_open && depth < MAX_DEPTH {
            part.children.extend(statements(text, lines, depth + 1));
            let closing = lines.next();
            part.span.end = closing.as_ref().map_or(text.len(), |span| span.end);
            // As `} else {` does.
            is_open = closing.is_some_and(|span| text[span].ends_with('{'));
        }
        parts.push(part);
    }
    parts
}

/// The lines that are not blank, without the white space at their ends.
fn lines(text: &str) -> impl Iterator<Item = Span> {
    let mut end = 0;
    let spans = text.split_inclusive('\n').map(move |line| {
        let start = end;
        end += line.len();
        start..start + line.trim_end().len()
    });
    spans.filter(|span| !span.is_empty())
}
