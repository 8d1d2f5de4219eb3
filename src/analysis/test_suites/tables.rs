//! The rows of parametrised tests, and of the lists that a test loops over.

use super::patterns::assertions;
use super::reader::Reader;
use super::terms::Term;
use super::{Check, Flaw, Strength};
use crate::languages::test_syntax::chain::{Link, is_chain, keyword};
use crate::syntax::{Node, Role, Span, holds};

impl<'a> Reader<'a> {
    pub fn rows(&self, test: Node<'a>, checks: &[Check]) -> Vec<Check> {
        let mut rows = Vec::new();
        for outer in test.ancestors() {
            let marked = self.mark_links(outer);
            let called = self.call(outer).into_iter().flat_map(|call| call.links);
            for link in marked.chain(called).filter(|link| self.framework.tables.has(link.name)) {
                rows.extend(self.linked_rows(&link, test));
            }
        }
        let asserts = |node: &Node<'a>| checks.iter().any(|check| holds(&node.span(), &check.span));
        let loops =
            test.descendants().chain(test.ancestors().skip(1)).filter(|node| self.syntax.iterated(*node).is_some());
        for runner in loops.filter(asserts) {
            let listed = self.syntax.iterated(runner).into_iter().flat_map(|list| self.listed_rows(list));
            rows.extend(listed.map(|row| Check { run_by: Some(runner.span()), ..row }));
        }
        rows.sort_by_key(|row| row.span.start);
        rows.dedup_by_key(|row| row.span.start);
        rows
    }

    fn linked_rows(&self, link: &Link<'a>, test: Node<'a>) -> Vec<Check> {
        let arguments = link.arguments();
        let value = |argument: &Node<'a>| keyword(*argument).map_or(*argument, |(_, value)| value);
        match link.name {
            _ if self.framework.marks_are_rows => link.call.map(|case| self.row(case)).into_iter().collect(),
            table if self.framework.row_methods.has(table) => {
                let name = arguments.first().map(value).and_then(Node::string_content).or(self
                    .nodes
                    .fields
                    .name
                    .of(test)
                    .map(Node::text));
                let is_source =
                    |method: &Node<'a>| *method != test && self.nodes.fields.name.of(*method).map(Node::text) == name;
                let source = self.root().descendants().filter(|node| node.role() == Role::Function).find(is_source);
                let list = source.and_then(|source| {
                    self.nodes.fields.body.of(source)?.descendants().find(|node| self.is_list(*node))
                });
                list.into_iter().flat_map(Node::named_children).map(|row| self.row(row)).collect()
            }
            _ => {
                // pytest's first argument names the columns.
                let lists = arguments.iter().skip(usize::from(link.name == "parametrize"));
                let lists =
                    lists.filter(|list| keyword(**list).is_none_or(|(name, _)| !matches!(name, "ids" | "indirect")));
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
        let list_in =
            |node: Node<'a>| node.walk(|inner| inner.role() != Role::Function).find(|inner| self.is_list(*inner));
        // `cases.iter()`, `&CASES`, `Object.entries(cases)`, `enumerate(cases)`.
        let named = || {
            let names = value.descendants().filter(|node| node.role() == Role::Name);
            names.filter_map(|name| Some((self.written_list(self.value_of(name.text(), name.start())?)?, name))).next()
        };
        let own = if is_chain(value) && !self.nodes.typed_lists.has(value) {
            self.written_list(value)
        } else {
            list_in(value)
        };
        let own = if self.is_list(expression) { Some(expression) } else { own };
        let Some((list, mention)) = own.map(|list| (list, list)).or_else(named) else { return Vec::new() };
        let rows: Vec<_> = list.named_children().filter(|row| !self.nodes.attributes.has(*row)).collect();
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
        let marks = node.descendants().filter_map(keyword).find(|(name, _)| *name == "marks").map(|(_, marks)| marks);
        let skip = marks.into_iter().flat_map(Node::descendants).filter(|mark| is_chain(*mark));
        let skip = skip.filter_map(|mark| self.linked_skip(mark, self.nodes.links(mark).last()?)).next();
        let mut subject = self.terms(&(node.start()..marks.map_or(node.end(), Node::start))).to_vec();
        if let Some(line) =
            node.string_content().filter(|line| self.framework.rows_split_at_commas && line.contains(','))
        {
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

    /// The list that `value` writes out, as against one that it passes to a function.
    fn written_list(&self, value: Node<'a>) -> Option<Node<'a>> {
        value.walk(|node| !matches!(node.role(), Role::Arguments | Role::Function)).find(|node| self.is_list(*node))
    }

    /// Whether `node` is a literal list, or the arguments of what builds one: `List.of(..)`, `vec![..]`.
    fn is_list(&self, node: Node<'a>) -> bool {
        self.nodes.lists.has(node)
            || (node.role() == Role::Arguments
                && node.prev_sibling().is_some_and(|builder| matches!(builder.text(), "of" | "asList" | "!")))
    }
}
