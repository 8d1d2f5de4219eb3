//! Runs a test once for each row of the tables around it.

use std::rc::Rc;

use super::Run;
use super::tables::{Column, Table};
use super::value::{Item, TokenKind, Value};
use super::variables::Binding;
use crate::analysis::test_suites::Flaw;
use crate::analysis::test_suites::patterns::expansion;
use crate::syntax::Node;

impl<'a> Run<'_, 'a> {
    /// Runs `test` for the rows of each of `outers`. An inner table may be a cell of an outer one.
    pub(super) fn for_each_table(
        &mut self,
        outers: &[Node<'a>],
        body: Option<Node<'a>>,
        test: &dyn Fn(&mut Self),
    ) {
        let [outer, inner @ ..] = outers else {
            return test(self);
        };
        let tables = self.tables_of(*outer, body);
        if tables.iter().any(|table| table.rows.is_empty()) {
            self.never_runs(*outer);
        }
        self.for_each_combination(&tables, &|run| run.for_each_table(inner, body, test));
    }

    /// Runs `test` for each way to take one row of every table.
    fn for_each_combination(&mut self, tables: &[Table<'a>], test: &dyn Fn(&mut Self)) {
        let [table, inner @ ..] = tables else {
            return test(self);
        };
        for row in &table.rows {
            if self.out.is_cut {
                return;
            }
            let last_step = self.last_step;
            let known = (self.constants.clone(), self.frames[0].variables.clone());
            self.apart(|run| {
                run.take_row(table, row);
                run.for_each_combination(inner, test);
            });
            // Each row has its own fixtures, and runs the hooks again.
            (self.constants, self.frames[0].variables) = known;
            self.members.clear();
            self.last_step = last_step;
        }
    }

    fn take_row(&mut self, table: &Table<'a>, row: &Item) {
        self.now.rows.push(row.site.clone());
        let mut value = Value {
            is_instance: false,
            ..row.value.clone()
        };
        let written = self
            .file()
            .reader
            .source
            .tree()
            .smallest_containing(&row.site.span);
        if row.site.source.path == self.file().reader.source.path {
            match self.file().reader.skip_of_row(written) {
                Some(skip) if skip.condition.is_none() => self.now.flaw = Some(Flaw::Skipped),
                Some(_) => self.add_condition(&self.literal("skip", written), true, written),
                None => {}
            }
        }

        // `param(1, 2, id="a")` wraps the cells of a row.
        let is_wrapped = row.value.is_instance
            && row
                .value
                .tokens
                .iter()
                .take(3)
                .any(|it| expansion().row_builders.has(&it.text));
        if let Some(cells) = value.items.clone().filter(|_| is_wrapped) {
            let cells = cells
                .iter()
                .filter(|cell| cell.key.is_none())
                .cloned()
                .collect();
            value = self.list_of(cells, ["(", ")"], written);
        }
        self.now.expected_result = self.take_expected_result(&mut value, written);
        let is_record = value
            .items
            .iter()
            .flat_map(|it| it.iter())
            .any(|it| it.key.is_some());
        let is_one_cell = value.items.is_none() && table.columns.len() == 1;
        let is_whole = (table.is_whole && !is_wrapped) || is_record || is_one_cell;

        for (index, column) in table.columns.iter().enumerate() {
            let position = self.token(TokenKind::Literal, &index.to_string(), written);
            let mut cell = match index {
                0 if is_whole => value.clone(),
                _ if is_whole || (value.items.is_some() && value.part(&position).is_none()) => {
                    break;
                }
                _ => self.part_of(value.clone(), position),
            };
            // A cell that the test does not read may be read by what is not followed.
            let step = cell
                .callbacks
                .is_empty()
                .then(|| self.row_step(cell.clone(), row))
                .flatten();
            // Two cells with one value are the same input.
            cell.variable = step;
            match column {
                Column::Named(name) => self.bind_name(name, cell, written, step),
                Column::Pattern(pattern) => self.bind(*pattern, cell, Binding::Declaration, step),
            }
        }
        if table.columns.is_empty() {
            self.row_step(value, row);
        }
    }

    /// Takes the cell out of `row` that says what the test must return.
    fn take_expected_result(&mut self, row: &mut Value, at: Node<'a>) -> Option<Rc<Item>> {
        let column = self.file().reader.framework.result_column.as_deref()?;
        let mut cells = row.items.as_deref()?.to_vec();
        let is_it = |cell: &Item| cell.key.as_ref().is_some_and(|key| &*key.text == column);
        let expected = cells.remove(cells.iter().position(is_it)?);
        *row = self.list_of(cells, ["(", ")"], at);
        Some(Rc::new(expected))
    }

    fn row_step(&mut self, value: Value, row: &Item) -> Option<usize> {
        let step = self.step(value, self.file().reader.root())?;
        self.out.steps[step].site = row.site.clone();
        Some(step)
    }
}
