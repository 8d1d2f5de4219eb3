//! The rows of parametrised tests, and of the lists that a test loops over.

use super::declared::Setting;
use super::patterns::vocabulary;
use super::reader::Reader;
use super::terms::Term;
use super::{Assertion, Flaw, Skip, Strength};
use crate::languages::test_syntax::chain::{Link, is_chain, keyword};
use crate::syntax::{Node, Role, Span, holds};

fn without_keyword(argument: Node<'_>) -> Node<'_> {
    keyword(argument).map_or(argument, |(_, value)| value)
}

fn marks_of_row(row: Node<'_>) -> Option<Node<'_>> {
    let mut keywords = row.descendants().filter_map(keyword);
    keywords
        .find(|(name, _)| *name == "marks")
        .map(|(_, marks)| marks)
}

impl<'a> Reader<'a> {
    /// The rows of the tables on or around `test`, and of the lists that a loop runs its `assertions` over.
    pub fn rows(&self, test: Node<'a>, assertions: &[Assertion]) -> Vec<Assertion> {
        let mut rows = Vec::new();
        for outer in test.ancestors() {
            let marked = self.mark_links(outer);
            let called = self.call(outer).into_iter().flat_map(|call| call.links);
            for link in marked
                .chain(called)
                .filter(|link| self.framework.tables.has(link.name))
            {
                rows.extend(self.linked_rows(&link, test));
            }
        }
        let asserts = |node: &Node<'a>| {
            assertions
                .iter()
                .any(|assertion| holds(&node.span(), &assertion.span))
        };
        let loops = test
            .descendants()
            .chain(test.ancestors().skip(1))
            .filter(|node| self.syntax.iterated(*node).is_some());
        for runner in loops.filter(asserts) {
            let listed = self
                .syntax
                .iterated(runner)
                .into_iter()
                .flat_map(|list| self.listed_rows(list));
            rows.extend(listed);
        }
        rows.sort_by_key(|row| row.span.start);
        rows.dedup_by_key(|row| row.span.start);
        rows
    }

    fn linked_rows(&self, link: &Link<'a>, test: Node<'a>) -> Vec<Assertion> {
        let arguments = link.arguments();
        if self.framework.row_methods.has(link.name) {
            let list = self.list_of_method(link, test);
            return list
                .into_iter()
                .flat_map(Node::named_children)
                .map(|row| self.row(row))
                .collect();
        }

        if self.framework.marks_are_rows {
            return link.call.map(|case| self.row(case)).into_iter().collect();
        }

        // pytest's first argument names the columns, and `ids` and `indirect` describe the rows.
        arguments
            .into_iter()
            .skip(usize::from(link.name == "parametrize"))
            .filter(|argument| {
                keyword(*argument).is_none_or(|(name, _)| !matches!(name, "ids" | "indirect"))
            })
            .flat_map(|argument| self.listed_rows(without_keyword(argument)))
            .collect()
    }

    /// The method that `mark` takes the rows of `test` from. With no name, it is called as the test is.
    pub fn provider(&self, mark: &Link<'a>, test: Node<'a>) -> Option<&'a str> {
        let parts = || mark.arguments().into_iter().flat_map(Node::descendants);
        let after_nameof = || {
            parts()
                .skip_while(|it| it.text() != "nameof")
                .skip(1)
                .find(|it| it.role() == Role::Name)
        };
        let in_comment = mark
            .name
            .split_whitespace()
            .nth(1)
            .and_then(|it| it.rsplit("::").next());
        in_comment
            .or_else(|| after_nameof().map(Node::text))
            .or_else(|| parts().find_map(Node::string_content))
            .or_else(|| self.nodes.fields.name.of(test).map(Node::text))
    }

    /// The first list in that method.
    fn list_of_method(&self, mark: &Link<'a>, test: Node<'a>) -> Option<Node<'a>> {
        let (fields, name) = (&self.nodes.fields, self.provider(mark, test));
        let mut methods = self
            .root()
            .descendants()
            .filter(|node| node.role() == Role::Function && *node != test);
        let method = methods.find(|method| fields.name.of(*method).map(Node::text) == name)?;
        fields
            .body
            .of(method)?
            .descendants()
            .find(|node| self.is_list(*node))
    }

    /// The elements of the list that `expression` is, names or wraps.
    fn listed_rows(&self, expression: Node<'a>) -> Vec<Assertion> {
        let value = self.resolved(expression);
        if value.role() == Role::Str {
            return self.text_rows(value);
        }

        let own = if self.is_list(expression) {
            Some(expression)
        } else {
            self.list_in(value)
        };
        let Some((list, mention)) = own
            .map(|list| (list, list))
            .or_else(|| self.list_named_in(value))
        else {
            return Vec::new();
        };
        let rows: Vec<_> = list
            .named_children()
            .filter(|row| !self.nodes.attributes.has(*row))
            .collect();

        // What follows the list may leave out some of its rows: `cases[1:]`.
        let after = self
            .source
            .text()
            .get(mention.end()..value.end())
            .unwrap_or_default();
        let kept = vocabulary()
            .slices
            .of(after, rows.len())
            .unwrap_or(0..rows.len());
        rows.into_iter()
            .take(kept.end)
            .skip(kept.start)
            .map(|row| self.row(row))
            .collect()
    }

    /// The first list in `value`, unless that is a call and only takes the list as an argument.
    fn list_in(&self, value: Node<'a>) -> Option<Node<'a>> {
        if is_chain(value) && !self.nodes.typed_lists.has(value) {
            return self.written_list(value);
        }
        value
            .walk(|node| node.role() != Role::Function)
            .find(|node| self.is_list(*node))
    }

    /// The list that a variable in `value` holds, with that variable: `cases.iter()`, `&CASES`, `enumerate(cases)`.
    fn list_named_in(&self, value: Node<'a>) -> Option<(Node<'a>, Node<'a>)> {
        let mut names = value.descendants().filter(|node| node.role() == Role::Name);
        names.find_map(|name| {
            Some((
                self.written_list(self.value_of(name.text(), name.start())?)?,
                name,
            ))
        })
    }

    /// The lines of a table in a template or a text block.
    fn text_rows(&self, table: Node<'a>) -> Vec<Assertion> {
        let lines = self.source.line_of(table.start()) + 1..self.source.line_of(table.end());
        let row = |span: Span| {
            let cells = self
                .source
                .slice(&span)
                .split(['|', ','])
                .map(|cell| cell.trim_matches([' ', '$', '{', '}', '"', '\'']));
            let subject: Vec<_> = cells.map(|cell| Term::value(cell, span.start)).collect();
            let values = subject.iter().map(|cell| cell.text.to_string()).collect();
            Assertion {
                subject,
                values,
                ..Assertion::new(span, Strength::Row, "")
            }
        };
        let spans = lines
            .filter_map(|line| self.source.line_span(line))
            .map(|span| self.source.trimmed(span));
        spans.filter(|span| !span.is_empty()).map(row).collect()
    }

    /// The skip among a row's own marks or options: `param(1, marks=skip)`, `[InlineData(1, Skip = "slow")]`.
    pub fn skip_of_row(&self, row: Node<'a>) -> Option<Skip> {
        if self.nodes.is_argument_list(row) {
            let mut options = row.named_children().filter_map(Setting::of);
            return options.find_map(|option| self.optional_skip(&option));
        }
        let written = marks_of_row(row)
            .into_iter()
            .flat_map(|it| it.walk(|part| !is_chain(part)));

        // A mark may be kept in a variable, and so may a list of marks.
        let marks = written
            .filter(|it| is_chain(*it) || it.role() == Role::Name)
            .flat_map(|it| self.resolved(it).descendants());
        marks
            .filter(|mark| is_chain(*mark))
            .find_map(|mark| self.linked_skip(mark, self.nodes.links(mark).last()?))
    }

    fn row(&self, node: Node<'a>) -> Assertion {
        let (marks, skip) = (marks_of_row(node), self.skip_of_row(node));
        let mut subject = self
            .terms(&(node.start()..marks.map_or(node.end(), Node::start)))
            .to_vec();
        if let Some(line) = node
            .string_content()
            .filter(|line| self.framework.rows_split_at_commas && line.contains(','))
        {
            subject = line
                .split(',')
                .map(|cell| Term::value(cell.trim(), node.start()))
                .collect();
        }
        Assertion {
            values: super::assertion::literals(&subject),
            subject,
            flaw: skip
                .as_ref()
                .filter(|skip| skip.condition.is_none())
                .map(|_| Flaw::Skipped),
            ..Assertion::new(node.span(), Strength::Row, "")
        }
    }

    /// The list that `value` writes out, as against one that it passes to a function.
    fn written_list(&self, value: Node<'a>) -> Option<Node<'a>> {
        value
            .walk(|node| !matches!(node.role(), Role::Arguments | Role::Function))
            .find(|node| self.is_list(*node))
    }

    /// Whether `node` is a literal list, or the arguments of what builds one: `List.of(..)`, `vec![..]`.
    fn is_list(&self, node: Node<'a>) -> bool {
        self.nodes.lists.has(node)
            || (node.role() == Role::Arguments
                && node
                    .prev_sibling()
                    .is_some_and(|builder| matches!(builder.text(), "of" | "asList" | "!")))
    }
}
