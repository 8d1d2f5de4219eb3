//! Tables: the rows that a test is run for, and the lists that a loop runs over.

use serde_json::Value as Json;

use super::calls::{is_function, is_generator};
use super::value::{Code, Fixed, Item, Meaning, Site, Token, TokenKind, Value};
use super::{Exit, Run};
use crate::analysis::test_suites::check::token;
use crate::analysis::test_suites::patterns::expansion;
use crate::analysis::test_suites::terms;
use crate::languages;
use crate::languages::test_syntax::chain::{Link, keyword};
use crate::support::paths;
use crate::syntax::{Node, Role};

/// The rows that a mark, a call or a loop around a test gives it.
pub(super) struct Table<'a> {
    /// The names or patterns that take the cells of a row.
    pub columns: Vec<Column<'a>>,
    pub rows: Vec<Item>,
    /// Whether a row is one value, even if that is a list.
    pub is_whole: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Column<'a> {
    Named(&'a str),
    Pattern(Node<'a>),
}

impl<'a> Run<'_, 'a> {
    pub(super) fn for_each_row(
        &mut self,
        list: &Value,
        body: Node<'a>,
        pass: impl Fn(&mut Self, usize, &Item),
    ) {
        let rows = list.items.clone().unwrap_or_default();
        // A list that is written as a literal holds what it says, even if other code has seen it.
        for (index, row) in rows.iter().enumerate() {
            let mut row = row.clone();
            row.value.is_instance = false;
            self.apart(|run| {
                run.now.rows.push(row.site.clone());
                pass(run, index, &row);
            });
            match self.exit.take() {
                Some(exit @ (Exit::Return | Exit::Skip)) => self.exit = Some(exit),
                Some(Exit::Break) => {}
                _ => continue,
            }
            break;
        }
        if rows.is_empty() {
            self.never_runs(body);
        }
    }

    /// `forEach(rows, function)`, which gives the function each row and then its key.
    pub(super) fn for_each_entry(&mut self, rows: &Value, function: Code, at: Node<'a>) {
        self.for_each_row(rows, at, |run, index, row| {
            let mut cells = run
                .numbered(index, row, at)
                .items
                .unwrap_or_default()
                .to_vec();
            cells.reverse();
            cells.truncate(
                super::parameters::of(run.files.get(function.file).node(function.node)).len(),
            );
            let result = run.invoke(function, &cells, at);
            run.step(result, at);
        });
    }

    /// A row with its key or its index before it.
    pub(super) fn numbered(&mut self, index: usize, row: &Item, at: Node<'a>) -> Value {
        let key = row.key.clone().map(|key| self.key_as_value(key));
        let cells = [
            key.unwrap_or_else(|| self.literal(&index.to_string(), at)),
            row.value.clone(),
        ];
        let cell = |value| Item {
            key: None,
            value,
            site: row.site.clone(),
        };
        self.list_of(cells.map(cell).into(), ["(", ")"], at)
    }

    /// In Ruby, the key of `size: 1` is the symbol `:size`.
    fn key_as_value(&self, key: Token) -> Value {
        let is_symbol = key.kind == TokenKind::Name
            && self.file().reader.framework.names_are_messages
            && key.text.starts_with(char::is_lowercase);
        Value::of(match is_symbol {
            true => Token::new(
                TokenKind::Literal,
                &format!(":{}", key.text),
                key.site.clone(),
            ),
            false => key,
        })
    }

    /// What `function` is given when it is called for `row`.
    pub(super) fn spread(&mut self, row: &Item, function: Node<'a>) -> Vec<Item> {
        let cells = match (self.spreads_rows(function), &row.key) {
            (true, Some(_)) => self.numbered(0, row, function).items,
            (true, None) => row.value.items.clone(),
            (false, _) => None,
        };
        cells.map_or_else(|| vec![row.clone()], |cells| cells.to_vec())
    }

    fn spreads_rows(&self, function: Node<'a>) -> bool {
        self.file().reader.framework.rows_spread && super::parameters::of(function).len() > 1
    }

    /// The rows of `list`, as a call such as `iter()` or `items()` gives them.
    pub(super) fn view(&mut self, list: &Value, call: &str, at: Node<'a>) -> Option<Value> {
        let items = list.items.clone().filter(|_| !list.is_instance)?;
        if expansion().list_views.has(call) {
            return Some(list.clone());
        }
        let pair = |(index, row): (usize, &Item)| Item {
            key: None,
            value: self.numbered(index, row, at),
            site: row.site.clone(),
        };
        let pairs = expansion()
            .pair_views
            .has(call)
            .then(|| items.iter().enumerate().map(pair).collect())?;
        Some(self.list_of(pairs, ["[", "]"], at))
    }

    /// The list that a call only puts together or passes on: `List.of(1, 2)`, `enumerate(rows)`.
    pub(super) fn built_list(
        &mut self,
        callee: &Value,
        arguments: &[Item],
        at: Node<'a>,
    ) -> Option<Value> {
        // A method of an object may have such a name, and gives what that object holds.
        let name = match &callee.tokens[..] {
            [name] => &*name.text,
            [.., class, _, name] if class.text.starts_with(char::is_uppercase) => &*name.text,
            _ => return None,
        };
        if let [only] = arguments
            && expansion().pair_views.has(name)
        {
            return self.view(&only.value, name, at);
        }
        let owner = at.parent()?.named_children().next()?.text();
        let is_builder = expansion().list_builders.has(name)
            || expansion().list_builders.has(&format!("{owner}.{name}"));
        is_builder.then(|| self.list_of(arguments.to_vec(), ["[", "]"], at))
    }

    /// `Type{...}`. The rows of a list of records get the names of their fields, and the zeros of those left out.
    pub(super) fn typed_list(&mut self, kind: Value, list: Node<'a>) -> Value {
        let mut rows = self.items(list.named_children());
        let declared = list
            .prev_sibling()
            .map_or_else(Vec::new, |it| self.fields_of(it));
        let is_collection = list
            .prev_sibling()
            .is_some_and(|it| it.text().contains('['));
        if is_collection {
            for row in &mut rows {
                self.name_cells(&mut row.value, &declared);
            }
        }

        let rows = self.list_of(rows, ["{", "}"], list);
        if is_collection {
            return rows;
        }
        let mut instance = kind;
        instance.append(rows.clone());
        Value {
            items: rows.items,
            is_instance: true,
            ..instance
        }
    }

    /// Each field of the record type that `kind` writes out or names, with its type.
    fn fields_of(&mut self, kind: Node<'a>) -> Vec<(Node<'a>, &'a str)> {
        let first_block = |node: Node<'a>| node.descendants().find(|it| it.role() == Role::Block);
        let list = first_block(kind).or_else(|| {
            let name = kind
                .descendants()
                .filter(|it| it.role() == Role::Name)
                .last()?;
            let Meaning::Class(code) = self.name(name).meaning else {
                return None;
            };
            first_block(self.files.get(code.file).node(code.node))
        });

        let mut fields = Vec::new();
        for declaration in list.into_iter().flat_map(Node::named_children) {
            let (names, rest): (Vec<_>, Vec<_>) = declaration
                .named_children()
                .partition(|it| languages::is_own_name(*it));
            let kind = rest.first().map_or("", |it| it.text());
            fields.extend(names.into_iter().map(|name| (name, kind)));
        }
        fields
    }

    fn name_cells(&mut self, row: &mut Value, fields: &[(Node<'a>, &'a str)]) {
        let Some(cells) = row.items.as_deref() else {
            return;
        };
        let (mut cells, zeros) = (cells.to_vec(), &self.file().reader.framework.zero_values);
        let Some(site) = row.tokens.first().map(|first| first.site.clone()) else {
            return;
        };
        let token = |kind, text: &str| Token::new(kind, text, site.clone());

        for (index, (name, kind)) in fields.iter().enumerate() {
            let key = token(
                TokenKind::Name,
                self.files.side.renames.spelling(name.text()),
            );
            if let Some(cell) = cells.get_mut(index).filter(|cell| cell.key.is_none()) {
                cell.key = Some(key);
            } else if !cells
                .iter()
                .any(|cell| cell.key.as_ref().is_some_and(|it| it.text == key.text))
            {
                let zero = zeros
                    .iter()
                    .find(|(pattern, _)| paths::name_matches(pattern, kind));
                let zero = match zero.map_or("null", |(_, zero)| zero) {
                    "" => token(TokenKind::Text, ""),
                    zero => token(TokenKind::Literal, zero),
                };
                cells.push(Item {
                    key: Some(key),
                    value: Value::of(zero),
                    site: site.clone(),
                });
            }
        }
        row.items = Some(cells.into());
    }

    /// The tables that `outer` runs the test in it for. `function` is the one that takes their cells.
    pub(super) fn tables_of(
        &mut self,
        outer: Node<'a>,
        function: Option<Node<'a>>,
    ) -> Vec<Table<'a>> {
        let reader = &self.file().reader;
        let parameters = |function: Option<Node<'a>>| -> Vec<_> {
            let all = function.into_iter().flat_map(super::parameters::of);
            all.map(|it| Column::Pattern(it.target)).collect()
        };
        if let Some(list) = reader.syntax.iterated(outer) {
            let callback = reader
                .nodes
                .links(outer)
                .pop()
                .filter(|_| outer.role() == Role::Link);
            let callback = callback.and_then(|it| it.arguments().into_iter().find(is_function));
            let target = outer.children().find(|it| languages::is_declared_part(*it));
            let mut columns = parameters(callback);
            let mut rows = self.rows_in(list);
            let spreader = callback.filter(|it| self.spreads_rows(*it));
            if let Some(function) = spreader {
                for row in rows.iter_mut().filter(|row| row.key.is_some()) {
                    row.value = self.numbered(0, row, function);
                }
            } else {
                columns.truncate(1);
            }
            columns.extend(target.map(Column::Pattern));
            return vec![Table {
                columns,
                rows,
                is_whole: spreader.is_none(),
            }];
        }

        let call = reader.call(outer);
        let callback = call
            .as_ref()
            .and_then(|it| it.arguments.iter().copied().rfind(is_function));
        let links = reader
            .mark_links(outer)
            .chain(call.into_iter().flat_map(|it| it.links));
        let links: Vec<_> = links.filter(|link| self.is_table(link)).collect();

        let mut tables: Vec<Table<'a>> = Vec::new();
        for link in &links {
            let names = self.column_names(link);
            let rows = self.rows_of(link, !names.is_empty(), function);
            match tables.last_mut() {
                // Marks that name no columns add their rows to one table.
                Some(table) if names.is_empty() => table.rows.extend(rows),
                _ => tables.push(Table {
                    is_whole: names.len() == 1 || expansion().whole_row_tables.has(link.name),
                    columns: if names.is_empty() {
                        parameters(callback.or(function))
                    } else {
                        names
                    },
                    rows,
                }),
            }
        }
        tables
    }

    pub(super) fn is_table(&self, link: &Link<'a>) -> bool {
        self.file().reader.framework.tables.has(link.name)
            && !expansion().fixture_marks.has(link.name)
    }

    /// The columns that a mark names in its first argument: `"a, b"` or `["a", "b"]`.
    fn column_names(&self, link: &Link<'a>) -> Vec<Column<'a>> {
        let first = link.arguments().first().copied();
        let first = first.filter(|_| expansion().named_column_tables.has(link.name));
        let strings = first
            .into_iter()
            .flat_map(Node::descendants)
            .filter_map(Node::string_content);
        strings
            .flat_map(crate::support::text::words)
            .map(Column::Named)
            .collect()
    }

    fn rows_of(
        &mut self,
        link: &Link<'a>,
        names_columns: bool,
        test: Option<Node<'a>>,
    ) -> Vec<Item> {
        let framework = self.file().reader.framework;
        let Some(list) = link.call.or(test) else {
            return Vec::new();
        };
        if framework.row_methods.has(link.name) {
            return self.rows_from_method(link, test);
        }
        if link.node.role() == Role::Comment {
            return self.rows_of_comment(link.node);
        }
        if framework.marks_are_rows {
            let cells = self.items(
                link.arguments()
                    .into_iter()
                    .filter(|it| !describes_rows(it)),
            );
            let (value, site) = (
                self.list_of(cells, ["(", ")"], list),
                self.site(list.span()),
            );
            return vec![Item {
                key: None,
                value,
                site,
            }];
        }

        if expansion().one_row_tables.has(link.name) {
            return self.items(link.arguments().into_iter().take(1));
        }

        let sources = link
            .arguments()
            .into_iter()
            .skip(usize::from(names_columns));
        let sources: Vec<_> = sources.filter(|it| !describes_rows(it)).collect();
        let mut rows = Vec::new();
        for source in sources {
            rows.extend(self.rows_in(keyword(source).map_or(source, |(_, value)| value)));
        }
        if framework.rows_split_at_commas && expansion().text_tables.has(link.name) {
            for row in &mut rows {
                let line = row
                    .value
                    .literal()
                    .map(|it| it.text.clone())
                    .unwrap_or_default();
                if !line.is_empty() {
                    row.value = self.cells_of(&line, ',', list);
                }
            }
        }
        rows
    }

    /// The rows that a member of the test's class holds, returns or yields.
    fn rows_from_method(&mut self, link: &Link<'a>, test: Option<Node<'a>>) -> Vec<Item> {
        let (Some(test), file) = (test, self.file()) else {
            return Vec::new();
        };
        let name = file.reader.provider(link, test).unwrap_or_default();
        let class = test
            .ancestors()
            .find(|it| it.role() == Role::Block && file.is_class_body(*it));
        let mut found = class.map_or_else(Vec::new, |body| self.files.members(0, body, name));
        if found.is_empty() {
            found = self.files.named(0, test, name);
        }
        found.retain(|it| (it.file, it.node) != (0, test.id()));

        let rows = match found
            .first()
            .map(|it| (*it, self.files.get(it.file).node(it.node)))
        {
            Some((method, node)) if is_function(&node) && is_generator(node) => {
                let row = |value: Value| {
                    let site = value.tokens.first()?.site.clone();
                    Some(Item {
                        key: None,
                        value,
                        site,
                    })
                };
                return self
                    .results_of(method, &[], link.node)
                    .into_iter()
                    .filter_map(row)
                    .collect();
            }
            Some((method, node)) if is_function(&node) => Some(self.invoke(method, &[], link.node)),
            _ => self
                .defined(&found, link.node)
                .filter(|it| matches!(it.meaning, Meaning::Unknown | Meaning::Result(_))),
        };
        let rows = rows.unwrap_or_else(|| match link.call {
            Some(list) => self.as_written(list),
            None => self.text(link.name, link.node),
        });
        self.rows_from(rows, link.node)
    }

    fn rows_in(&mut self, list: Node<'a>) -> Vec<Item> {
        if list.role() == Role::Str && list.text().contains('\n') {
            return self.rows_of_text(list);
        }
        let value = self.value_of(list);
        self.rows_from(value, list)
    }

    /// A list whose rows are not known is one row, which stands for any of them.
    fn rows_from(&mut self, mut list: Value, at: Node<'a>) -> Vec<Item> {
        if let Some(rows) = list.items.as_deref().filter(|_| !list.is_instance) {
            return rows.to_vec();
        }
        self.add_condition(&list, true, at);
        list.push(self.token(TokenKind::Sign, "gives", at));
        list.push(self.token(TokenKind::Name, "$0", at));
        vec![Item {
            key: None,
            value: list,
            site: self.site(at.span()),
        }]
    }

    /// A table in a template, whose first line names its columns, or in a block of text.
    fn rows_of_text(&mut self, table: Node<'a>) -> Vec<Item> {
        let source = self.file().reader.source;
        let lines = source.line_of(table.start()) + 1..source.line_of(table.end());
        let spans = lines
            .filter_map(|line| source.line_span(line))
            .map(|span| source.trimmed(span));
        let mut spans = spans.filter(|span| !span.is_empty());

        let holes: Vec<_> = table
            .children()
            .filter(|it| it.role() == Role::Interpolation)
            .collect();
        let header = (!holes.is_empty()).then(|| spans.next()).flatten();
        let mut rows = Vec::new();
        for span in spans {
            let value = match &header {
                Some(header) => {
                    let own = holes
                        .iter()
                        .copied()
                        .filter(|hole| span.contains(&hole.start()));
                    let mut cells = self.items(own.map(Node::unwrapped));
                    for (cell, name) in cells.iter_mut().zip(source.slice(header).split('|')) {
                        cell.key = Some(self.token(TokenKind::Name, name.trim(), table));
                    }
                    self.list_of(cells, ["{", "}"], table)
                }
                None => self.text(source.slice(&span), table),
            };
            let site = self.site(span);
            rows.push(Item {
                key: None,
                value,
                site,
            });
        }
        rows
    }

    /// The lines of a comment that end in a JSON array, as those of PHPUnit's `@testWith` do.
    fn rows_of_comment(&mut self, comment: Node<'a>) -> Vec<Item> {
        let (mut rows, mut end) = (Vec::new(), comment.start());
        for line in comment.text().split_inclusive('\n') {
            let start = end;
            end += line.len();
            let Some((open, close)) = line.find('[').zip(line.rfind(']')) else {
                continue;
            };
            if let Some(Ok(cells)) = line.get(open..=close).map(serde_json::from_str) {
                let site = self.site(start + open..start + close + 1);
                rows.push(self.json_item(None, &cells, &site, comment));
            }
        }
        rows
    }

    fn json_item(&mut self, key: Option<&str>, json: &Json, site: &Site, at: Node<'a>) -> Item {
        let mut list = |parts: Vec<(Option<&str>, &Json)>| {
            let parts = parts.into_iter();
            let items = parts
                .map(|(key, it)| self.json_item(key, it, site, at))
                .collect();
            self.list_of(items, ["[", "]"], at)
        };
        let value = match json {
            Json::Array(all) => list(all.iter().map(|it| (None, it)).collect()),
            Json::Object(all) => list(all.iter().map(|(key, it)| (Some(&**key), it)).collect()),
            Json::String(text) => Value::of(token(TokenKind::Text, text, site)),
            other => Value::of(token(TokenKind::Literal, &other.to_string(), site)),
        };
        Item {
            key: key.map(|it| token(TokenKind::Text, it, site)),
            value,
            site: site.clone(),
        }
    }

    fn cells_of(&mut self, line: &str, separator: char, at: Node<'a>) -> Value {
        let cell = |text: &str| {
            let text = text.trim();
            let value = match terms::number(text) {
                Some(number) => self.literal(&number.to_string(), at),
                None if matches!(text, "true" | "false") => self.literal(text, at),
                None => self.text(text.trim_matches('\''), at),
            };
            Item {
                key: None,
                value,
                site: self.site(at.span()),
            }
        };
        let cells = line.split(separator).map(cell).collect();
        Value {
            fixed: Fixed::Always,
            ..self.list_of(cells, ["(", ")"], at)
        }
    }
}

fn describes_rows(argument: &Node<'_>) -> bool {
    keyword(*argument).is_some_and(|(name, _)| expansion().row_options.has(name))
}
