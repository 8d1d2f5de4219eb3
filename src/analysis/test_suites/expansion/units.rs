//! Starts an expansion: of a test with all that surrounds it, of a file's own statements, or of one definition.

use std::rc::Rc;
use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use typed_arena::Arena;

use super::calls::is_function;
use super::definitions::{Files, is_scope};
use super::tables::{Column, Table};
use super::value::{Code, Item, Meaning, TokenKind, Value};
use super::variables::{Binding, Frame};
use super::{Circumstances, Exit, Expanded, Run, TestSide};
use crate::analysis::test_suites::patterns::expansion;
use crate::analysis::test_suites::{Flaw, Kind, Strength, Suite, Test};
use crate::languages;
use crate::syntax::{Class, Definition, Node, Role, Source, Span, holds, overlaps};

/// What to expand.
#[derive(Clone, Copy)]
pub enum Root<'t> {
    Test(&'t Test),
    /// The statements of the file that are in no test, hook or definition.
    Statements,
    /// A helper, a constant or a class, with no caller.
    Definition(&'t Definition),
}

pub fn expand(side: &TestSide<'_>, source: &Arc<Source>, roots: &[Root<'_>]) -> Vec<Expanded> {
    let sources = Arena::new();
    let files = Files::new(side, &sources);
    if roots.is_empty() || files.open(source).is_none() {
        return roots.iter().map(|_| Expanded::default()).collect();
    }
    roots
        .iter()
        .map(|root| Run::new(&files).root(*root))
        .collect()
}

impl<'r, 'a> Run<'r, 'a> {
    pub(super) fn new(files: &'r Files<'a>) -> Self {
        let first = Frame {
            file: 0,
            outer: None,
            variables: HashMap::default(),
        };
        Self {
            files,
            unit: 0..0,
            out: Expanded::default(),
            last_step: None,
            frames: vec![first],
            variables: Vec::new(),
            members: HashMap::default(),
            constants: HashMap::default(),
            now: Circumstances::default(),
            calls: Vec::new(),
            exit: None,
            results: Vec::new(),
            flaw_at_yield: None,
            oldest_use: usize::MAX,
            seen: HashSet::default(),
            dead: Vec::new(),
            entered: HashSet::default(),
            held: Vec::new(),
            depth: 0,
            tokens_made: 0,
        }
    }

    fn root(mut self, root: Root<'_>) -> Expanded {
        match root {
            Root::Test(test) => self.test(test),
            Root::Statements => self.statements(),
            Root::Definition(definition) => self.definition(self.file().node(definition.node)),
        }
        self.files
            .tokens_made
            .update(|made| made + self.tokens_made);
        self.out.sum_up_steps();
        self.out
    }

    fn test(&mut self, test: &Test) {
        let file = self.file();
        let node = file.node(test.node);
        self.unit = test.span.clone();

        let mut outers: Vec<_> = node.ancestors().collect();
        outers.reverse();
        let body = Some(node).filter(is_function).or_else(|| {
            let is_inner_test = |it: Node<'a>| it != node && file.reader.call(it).is_some();
            let own = node.walk(|it| !is_function(&it) && !is_inner_test(it));
            let arguments = file.reader.call(node)?.arguments;
            own.filter(is_function)
                .filter(|it| arguments.iter().any(|own| holds(&own.span(), &it.span())))
                .last()
        });
        // Whether the body runs is up to the project's function, so to turn to another is never silent.
        if let Some(call) = file.reader.call(node).filter(|it| it.is_own) {
            self.add_condition(&self.as_written(call.links[0].node), true, node);
        }
        self.for_each_table(&outers, body, &|run| {
            for block in outers.iter().filter(|it| is_scope(**it) && **it != node) {
                run.inherited_surroundings(*block);
                run.surroundings(*block);
            }
            run.test_body(test, &outers, body);
        });
        self.unrun_functions(test);
        self.unseen_assertions(test);
    }

    /// Runs `test` for the rows of each of `outers`. An inner table may be a cell of an outer one.
    fn for_each_table(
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

    fn inherited_surroundings(&mut self, block: Node<'a>) {
        if !self.file().is_class_body(block) {
            return;
        }
        for (file, body) in self.files.lineage(0, block).into_iter().skip(1).rev() {
            self.within(|run| {
                run.enter(Code {
                    file,
                    node: body.id(),
                    frame: Some(0),
                });
                run.surroundings(body);
            });
        }
    }

    /// Runs the hooks of a module, class or group, and its statements that declare nothing.
    fn surroundings(&mut self, block: Node<'a>) {
        let file = self.file();
        for statement in self.statements_around(block).iter() {
            let mut functions = statement.walk(|it| !is_function(&it)).filter(is_function);
            let value = match functions.find(|it| file.reader.is_setup(*it)) {
                Some(hook) => self.within(|run| {
                    run.now.is_hook = true;
                    run.invoke(run.code(hook), &[], hook)
                }),
                // A matcher is followed where it is used.
                None if file.adds_matchers(*statement) => continue,
                None => self.value_of(*statement),
            };
            self.step(value, *statement);

            // A loop that declares a test for each row may step over one.
            let is_left = matches!(self.exit.take(), Some(Exit::Continue | Exit::Return));
            let is_before = self.is_in_own_file() && statement.end() <= self.unit.start;
            if is_left && is_before && !self.now.rows.is_empty() {
                self.now.flaw = Some(Flaw::Skipped);
            }
        }
    }

    fn statements_around(&self, block: Node<'a>) -> Rc<[Node<'a>]> {
        let file = self.file();
        let (reader, scope) = (&file.reader, file.scope(block));
        let declares_tests = |statement: Node<'a>| {
            let outside_functions = statement.walk(|it| !is_function(&it));
            outside_functions.into_iter().any(|it| {
                reader.call(it).is_some() || reader.syntax.is_item(it) && it.role() == Role::Link
            }) || (reader.syntax.iterated(statement.unwrapped()).is_some()
                || statement
                    .named_children()
                    .any(|it| reader.syntax.iterated(it).is_some()))
                && statement.descendants().any(|it| reader.call(it).is_some())
        };
        let runs = |statement: &Node<'a>| {
            if file.is_import(*statement) || !file.is_test_code(*statement) {
                return false;
            }
            match file.definitions_in(*statement).first() {
                Some(function) if is_function(function) => reader.is_setup(*function),
                // A name's first value is worked out where it is used.
                Some(later) => {
                    reader.syntax.binding(*later).is_some()
                        && file.names_of(*later).iter().any(|name| {
                            let is_again =
                                *name != "_" && scope.get(name).is_some_and(|all| all[0] != *later);
                            // A call whose result nothing reads is there for what it does.
                            let is_for_effect = || {
                                later.descendants().any(|it| it.role() == Role::Arguments)
                                    && reader.is_unused(name)
                                    && !expansion().inert_names.has(name)
                                    && !later.descendants().any(|it| is_function(&it))
                            };
                            is_again || is_for_effect()
                        })
                }
                None => {
                    let is_code = statement.is(Class::ExpressionStatement)
                        || statement.is(Class::Branch)
                        || statement.is(Class::Try)
                        || reader.nodes.initializers.has(*statement)
                        || (statement.role() == Role::Link
                            && reader.nodes.expression_statements.is_empty())
                        || reader.syntax.iterated(*statement).is_some();
                    is_code && !declares_tests(*statement)
                }
            }
        };
        let mut known = file.surroundings.borrow_mut();
        let find = || block.named_children().filter(runs).collect();
        known.entry(block.id()).or_insert_with(find).clone()
    }

    fn test_body(&mut self, test: &Test, outers: &[Node<'a>], body: Option<Node<'a>>) {
        let node = self.file().node(test.node);
        for outer in outers {
            self.mark_steps(*outer);
        }
        let Some(body) = body else {
            return self.body_in_macro(test, node);
        };

        let throw_marks = test.assertions.iter().filter(|it| {
            it.expects_throw && !holds(&languages::body(body).unwrap_or(body).span(), &it.span)
        });
        if let Some(mark) = throw_marks.into_iter().next() {
            self.enter(self.code(body));
            return self.assert_written(mark);
        }

        let frames = self.frames.len();
        let decorated = self.decorated(body);
        let decorated_meaning = decorated.meaning;
        let result = match decorated.meaning {
            Meaning::Function(function) => self.invoke(function, &[], node),
            _ => decorated,
        };
        match self.now.expected_result.clone() {
            Some(expected) => self.assert_result(result, &expected),
            None => self.discard(result, node),
        }
        let is_wrapped = !matches!(decorated_meaning, Meaning::Function(it) if (it.file, it.node) == (0, body.id()));
        if is_wrapped
            && !test
                .assertions
                .iter()
                .any(|it| self.seen.contains(&it.span))
        {
            self.never_runs(body);
        }
        // What is met later, such as an expected output, sees the test's variables.
        self.now.frame = frames.min(self.frames.len() - 1);
    }

    /// A test with no function of its own: a macro's arguments, or a call that names its body.
    fn body_in_macro(&mut self, test: &Test, call: Node<'a>) {
        if self.expands_to_test(call) {
            return;
        }
        if test.assertions.iter().any(|it| it.span == call.span()) {
            let whole = self.as_written(call);
            return self.assert_by_helper(call, whole);
        }
        let arguments = self
            .file()
            .reader
            .nodes
            .links(call)
            .pop()
            .map(|it| it.arguments());
        for argument in arguments
            .into_iter()
            .flatten()
            .filter(|it| it.start() >= test.name_span.end)
        {
            let body = argument
                .walk(|it| it.role() != Role::Block)
                .find(|it| it.role() == Role::Block);
            let value = self.value_of(body.unwrap_or(argument));
            self.step(value, argument);
        }
    }

    /// Runs what a macro of the test side makes of its arguments, of which the first names the test.
    fn expands_to_test(&mut self, call: Node<'a>) -> bool {
        let reader = &self.file().reader;
        let link = reader.nodes.links(call).pop();
        let Some((link, Meaning::Class(definition))) =
            link.map(|it| (it, self.name(it.node).meaning))
        else {
            return false;
        };
        let takes_code = link.arguments().iter().any(|it| {
            it.descendants().any(|part| part.role() == Role::Block) && it.text().starts_with('|')
        });
        if takes_code {
            return false;
        }

        let mut arguments = self.items(link.arguments().into_iter());
        if let Some(name) = arguments
            .first_mut()
            .filter(|it| it.value.tokens.len() == 1 && it.value.literal().is_none())
        {
            name.value = Value::of(self.token(TokenKind::Name, "$0", call));
        }
        let checks = self.out.checks.len();
        let Some(header) = self.expand_macro(definition, &arguments, link.node) else {
            return false;
        };
        let lists = [&reader.framework.skip, &reader.framework.throw_marks];
        let [is_skipped, throws] =
            lists.map(|names| header.tokens.iter().any(|it| names.has(&it.text)));
        let flaw = is_skipped
            .then_some(Flaw::Skipped)
            .or(throws.then_some(Flaw::Swallowed));
        for check in &mut self.out.checks[checks..] {
            check.flaw = check.flaw.or(flaw);
        }
        self.seen.insert(call.span());
        self.step(header, call);
        true
    }

    /// Takes each function of the test that the run did not enter as it is written. What is not followed may call it.
    fn unrun_functions(&mut self, test: &Test) {
        let file = self.file();
        let is_unrun = |it: &Node<'a>| {
            is_function(it) && !self.entered.contains(&it.id()) && it.id() != test.node
        };
        let is_inner_test = |it: Node<'a>| it.id() != test.node && file.reader.call(it).is_some();
        let is_idle = |function: &Node<'a>| {
            let assertions = test.assertions.iter().map(|it| &it.span);
            self.dead
                .iter()
                .chain(assertions)
                .any(|it| overlaps(it, &function.span()))
                || languages::own_name(*function).is_some_and(|it| {
                    function.is_statement()
                        && file.reader.is_unused(it.text())
                        && file.reader.framework.members_need_receiver
                })
        };
        let functions = file
            .node(test.node)
            .walk(|it| !is_unrun(&it) && !is_inner_test(it));
        for function in functions
            .filter(|it| is_unrun(it) && !is_idle(it))
            .collect::<Vec<_>>()
        {
            self.step(self.as_written(function), function);
        }
    }

    /// Adds the test's assertions that the run did not come to. Unless that was shown, they may run all the same.
    fn unseen_assertions(&mut self, test: &Test) {
        let (own, held) = (self.files.get(0), std::mem::take(&mut self.held));
        self.dead.extend(
            held.iter()
                .filter(|it| it.file == 0)
                .map(|it| own.node(it.node).span()),
        );

        let written = test
            .assertions
            .iter()
            .filter(|it| it.strength != Strength::Row && !it.is_guess);
        for assertion in written {
            if self.seen.contains(&assertion.span) || self.out.is_cut {
                continue;
            }
            let node = self
                .file()
                .reader
                .source
                .tree()
                .smallest_containing(&assertion.span);
            let is_dead = self.dead.iter().any(|dead| holds(dead, &assertion.span));
            self.within(|run| {
                run.now.flaw = is_dead.then_some(Flaw::Unreachable).or(assertion.flaw);
                if node.role() != Role::Comment {
                    run.add_condition(&run.literal("unseen", node), true, node);
                }
                match assertion.statement {
                    None if node.role() == Role::Link => drop(run.value_of(node)),
                    _ => run.assert_written(assertion),
                }
            });
        }
    }

    fn statements(&mut self) {
        let reader = &self.file().reader;
        self.now.enters_tests = true;
        let groups = reader
            .root()
            .descendants()
            .filter_map(|it| reader.call(it))
            .filter(|it| it.is_group);
        let bodies = groups
            .filter_map(|group| languages::body(group.arguments.into_iter().rfind(is_function)?));

        // In Ruby, the body of a class is run too, and may call what declares tests.
        let classes = reader
            .root()
            .descendants()
            .filter(|it| reader.framework.names_are_messages && reader.nodes.scopes.has(*it))
            .filter_map(languages::body);

        for block in std::iter::once(reader.root()).chain(bodies).chain(classes) {
            let last_step = self.last_step;
            for statement in self.statements_around(block).iter() {
                let mut functions = statement.walk(|it| !is_function(&it)).filter(is_function);
                if !functions.any(|it| reader.is_setup(it)) {
                    let value = self.value_of(*statement);
                    self.step(value, *statement);
                }
                self.exit = None;
            }
            self.last_step = last_step;
        }
    }

    /// The parts of a class that are no definitions, such as its constructors. In a class of tests, the tests come to them.
    fn nameless_members(&mut self, class: Node<'a>) {
        let (file, Some(body)) = (self.file(), languages::body(class)) else {
            return;
        };
        let source = file.reader.source;
        let is_in = |span: &Span, it: Node<'a>| holds(&it.span(), span);
        if Suite::read(source).is_some_and(|suite| {
            suite
                .tests
                .iter()
                .any(|it| it.kind == Kind::Test && is_in(&it.span, class))
        }) {
            return;
        }
        let is_defined = |it: Node<'a>| {
            source
                .outline()
                .definitions
                .iter()
                .any(|own| is_in(&own.name_span, it))
        };
        for member in body
            .named_children()
            .filter(|it| !is_defined(*it) && !file.is_import(*it))
        {
            let value = match is_function(&member) {
                true => self.invoke(self.code(member), &[], member),
                false => self.as_written(member),
            };
            self.step(value, member);
        }
    }

    fn definition(&mut self, node: Node<'a>) {
        self.unit = node.span();
        self.now.enters_tests = true;
        let mut value = self.marks_of(node);
        // The marks of a field are on its declaration.
        if let Some(declaration) = node
            .statement()
            .filter(|it| *it != node && languages::body(node).is_none())
        {
            value.append(self.marks_of(declaration));
        }
        let result = match self.file().reader.syntax.binding(node) {
            Some((_, value)) => self.value_of(value.unwrapped()),
            None if is_function(&node) => self.function_value(self.code(node), node),
            // A class's members are definitions of their own.
            None if self.file().reader.nodes.scopes.has(node) => {
                let modifiers = node
                    .descendants()
                    .take_while(|it| !languages::is_own_name(*it));
                modifiers
                    .filter(|it| it.is_leaf() && expansion().hiding_modifiers.has(it.text()))
                    .for_each(|it| value.append(self.as_written(it)));
                let header = node
                    .named_children()
                    .filter(|it| it.role() != Role::Block && !it.is(Class::Decorator));
                header
                    .skip_while(|it| !languages::is_own_name(*it))
                    .for_each(|it| value.append(self.as_written(it)));
                self.nameless_members(node);
                Value::default()
            }
            None if self.file().reader.nodes.macro_definitions.has(node) => {
                for (_, body) in self.file().reader.syntax.macro_rules(node) {
                    value.append(self.sequence(&body.named_children().collect::<Vec<_>>()));
                }
                Value::default()
            }
            None => self.as_written(node),
        };
        let result = match result.meaning {
            Meaning::Function(function) => self.invoke(function, &[], node),
            _ => result,
        };
        value.append(result);
        self.step(value, node);
    }
}
