//! The rows of parametrised tests, and of the lists that a test loops over.

use super::chain::{
    is_chain, links, {self},
};
use super::declared::{mark_link, marks};
use super::patterns::assertions;
use super::reader::Reader;
use super::terms::Term;
use super::{Check, Flaw, Strength};
use crate::syntax::{Language, Node, Role, Span, holds};

/// The expression that `node` loops over, if it is a loop or a `forEach`.
pub(super) fn iterated(node: Node<'_>) -> Option<Node<'_>> {
    match node.kind() {
        "for_statement" => node.field("right").or_else(|| node.named_children().next()?.field("right")),
        "for_in_statement" => node.field("right"),
        "for_expression" | "enhanced_for_statement" => node.field("value"),
        "call_expression" => {
            let callee = node.field("function")?;
            callee.field("object").filter(|_| callee.field("property").is_some_and(|name| name.text() == "forEach"))
        }
        _ => None,
    }
}

fn is_list(node: Node<'_>) -> bool {
    const LISTS: [&str; 11] = [
        "array",
        "object",
        "list",
        "tuple",
        "set",
        "dictionary",
        "literal_value",
        "array_expression",
        "array_initializer",
        "element_value_array_initializer",
        "brackets",
    ];
    let builder = || node.prev_sibling().filter(|_| node.role() == Role::Arguments).map(Node::text);
    LISTS.contains(&node.kind()) || matches!(builder(), Some("of" | "asList" | "!"))
}

impl<'a> Reader<'a> {
    pub fn rows(&self, test: Node<'a>, checks: &[Check]) -> Vec<Check> {
        let mut rows = Vec::new();
        for outer in test.ancestors() {
            let marked = marks(outer).into_iter().filter_map(mark_link);
            let called = self.call(outer).into_iter().flat_map(|call| call.links);
            for link in marked.chain(called).filter(|link| self.framework.tables.has(link.name)) {
                rows.extend(self.linked_rows(&link, test));
            }
        }
        let asserts = |node: &Node<'a>| checks.iter().any(|check| holds(&node.span(), &check.span));
        let loops = test.descendants().chain(test.ancestors().skip(1)).filter(|node| iterated(*node).is_some());
        for runner in loops.filter(asserts) {
            let listed = iterated(runner).into_iter().flat_map(|list| self.listed_rows(list));
            rows.extend(listed.map(|row| Check { run_by: Some(runner.span()), ..row }));
        }
        rows.sort_by_key(|row| row.span.start);
        rows.dedup_by_key(|row| row.span.start);
        rows
    }

    fn linked_rows(&self, link: &chain::Link<'a>, test: Node<'a>) -> Vec<Check> {
        let arguments = link.arguments();
        let value = |argument: &Node<'a>| chain::keyword(*argument).map_or(*argument, |(_, value)| value);
        match link.name {
            _ if self.is(Language::Rust) => link.call.map(|case| self.row(case)).into_iter().collect(),
            "MethodSource" => {
                let name =
                    arguments.first().map(value).and_then(Node::string_content).or(test.field("name").map(Node::text));
                let is_source = |method: &Node<'a>| *method != test && method.field("name").map(Node::text) == name;
                let source = self.root().descendants().filter(|node| node.role() == Role::Function).find(is_source);
                let list = source.and_then(|source| source.field("body")?.descendants().find(|node| is_list(*node)));
                list.into_iter().flat_map(Node::named_children).map(|row| self.row(row)).collect()
            }
            _ => {
                // pytest's first argument names the columns.
                let lists = arguments.iter().skip(usize::from(link.name == "parametrize"));
                let lists = lists
                    .filter(|list| chain::keyword(**list).is_none_or(|(name, _)| !matches!(name, "ids" | "indirect")));
                lists.map(value).flat_map(|list| self.listed_rows(list)).collect()
            }
        }
    }

    /// The elements of the list that `expression` is, names or wraps.
    fn listed_rows(&self, expression: Node<'a>) -> Vec<Check> {
        let value = self.resolved(expression);
        if value.role() == Role::Str {
            return self.text_rows(value);
        }
        let list_in = |node: Node<'a>| node.walk(|inner| inner.role() != Role::Function).find(|inner| is_list(*inner));
        // `cases.iter()`, `&CASES`, `Object.entries(cases)`, `enumerate(cases)`.
        let named = || {
            let names = value.descendants().filter(|node| node.role() == Role::Name);
            names.filter_map(|name| Some((written_list(self.value_of(name.text(), name.start())?)?, name))).next()
        };
        let own =
            if is_chain(value) && value.kind() != "composite_literal" { written_list(value) } else { list_in(value) };
        let own = if is_list(expression) { Some(expression) } else { own };
        let Some((list, mention)) = own.map(|list| (list, list)).or_else(named) else { return Vec::new() };
        let rows: Vec<_> = list.named_children().filter(|row| row.kind() != "attribute_item").collect();
        let after = self.source.text().get(mention.end()..value.end()).unwrap_or_default();
        let kept = assertions().slices.kept(after, rows.len());
        rows.into_iter().take(kept.end).skip(kept.start).map(|row| self.row(row)).collect()
    }

    /// The lines of a table in a template or a text block.
    fn text_rows(&self, table: Node<'a>) -> Vec<Check> {
        let lines = self.source.line_of(table.start()) + 1..self.source.line_of(table.end());
        let row = |span: Span| {
            let cells = self
                .source
                .slice(&span)
                .split(['|', ','])
                .map(|cell| cell.trim_matches([' ', '$', '{', '}', '"', '\'']));
            let subject: Vec<_> = cells.map(|cell| Term::value(cell, span.start)).collect();
            let values = subject.iter().map(|cell| cell.text.to_string()).collect();
            Check { subject, values, ..Check::new(span, Strength::Row, "") }
        };
        let spans = lines.filter_map(|line| self.source.line_span(line)).map(|span| self.source.trimmed(span));
        spans.filter(|span| !span.is_empty()).map(row).collect()
    }

    fn row(&self, node: Node<'a>) -> Check {
        let marks =
            node.descendants().filter_map(chain::keyword).find(|(name, _)| *name == "marks").map(|(_, marks)| marks);
        let skip = marks.into_iter().flat_map(Node::descendants).filter(|mark| is_chain(*mark));
        let skip = skip.filter_map(|mark| self.linked_skip(mark, links(mark).last()?)).next();
        let mut subject = self.terms(&(node.start()..marks.map_or(node.end(), Node::start))).to_vec();
        if let Some(line) = node.string_content().filter(|line| self.is(Language::Java) && line.contains(',')) {
            subject = line.split(',').map(|cell| Term::value(cell.trim(), node.start())).collect();
        }
        Check {
            values: super::assertion::literals(&subject),
            subject,
            flaw: skip.as_ref().filter(|skip| skip.condition.is_none()).map(|_| Flaw::Skipped),
            guards: usize::from(skip.is_some()),
            ..Check::new(node.span(), Strength::Row, "")
        }
    }
}

/// The list that `value` writes out, as against one that it passes to a function.
fn written_list(value: Node<'_>) -> Option<Node<'_>> {
    value.walk(|node| !matches!(node.role(), Role::Arguments | Role::Function)).find(|node| is_list(*node))
}
