//! Runs statements: blocks, conditions, loops and jumps.

use std::rc::Rc;

use super::value::{Fixed, TokenKind, Value};
use super::variables::{Binding, is_update};
use super::{Exit, Run};
use crate::languages;
use crate::syntax::{Class, Node, Role};

impl<'a> Run<'_, 'a> {
    /// Runs a block. Its value is that of its last expression, in a language where blocks have one.
    pub(super) fn block(&mut self, block: Node<'a>) -> Value {
        let file = self.file();
        let mut value = Value::default();
        let mut statements = block.named_children().peekable();
        while let Some(statement) = statements.next() {
            if self.exit.is_some() {
                // A function declaration is hoisted over a `return`.
                if statement.role() != Role::Function {
                    self.never_runs(statement);
                }
                continue;
            }
            if file.is_import(statement) {
                continue;
            }

            let result = self.value_of(statement);
            // The next case is run for another value, however this one ends.
            if file.reader.nodes.cases.has(statement) {
                self.exit = None;
            }
            let is_tail = file.reader.framework.blocks_have_values
                && statements.peek().is_none()
                && !statement.text().ends_with(';');
            if self.now.is_operand || is_tail {
                value = joined(value, result);
            } else {
                self.discard(result, statement);
            }
        }
        value
    }

    /// Runs `node`, unless it is an expression.
    pub(super) fn statement(&mut self, node: Node<'a>) -> Option<Value> {
        let file = self.file();
        let (nodes, syntax) = (file.reader.nodes, file.reader.syntax);
        let first_word = node.children().next().filter(|it| !it.is_named());
        let updates = || {
            node.children()
                .any(|it| !it.is_named() && is_update(it.text()))
        };

        if self.asserts(node) {
            return Some(Value::default());
        } else if let Some((target, value)) = syntax.binding(node).filter(|_| !updates()) {
            if target.text() == "_" && self.now.is_operand {
                return Some(self.value_of(value));
            }
            return Some(self.assign(node, target, value));
        } else if nodes.assignments.has(node) && !updates() {
            return self.assign_to_member(node);
        } else if nodes.ifs.has(node) {
            return Some(self.choice(node).0);
        } else if let Some(list) = syntax.iterated(node) {
            self.each(node, list);
        } else if self.counted_loop(node).is_some() {
            return Some(Value::default());
        } else if nodes.tries.has(node) {
            self.attempt(node);
        } else if nodes.withs.has(node) {
            self.with(node);
        } else if let Some(word) =
            first_word.filter(|it| it.text() == "yield" || Exit::by(it.text()).is_some())
        {
            return Some(self.jump(node, word));
        } else if first_word.is_some_and(|it| it.text() == "go") {
            // The test may end before a goroutine has run.
            let start = Value::of(self.token(TokenKind::Sign, "go", node));
            let (mut value, _) = self.maybe(&start, true, node, |run| {
                run.sequence(&node.named_children().collect::<Vec<_>>())
            });
            value.append(start);
            return Some(value);
        } else if nodes.decorated.has(node) {
            self.value_of(node.named_children().last()?);
        } else if node.is(Class::Wrapper) || node.is(Class::ExpressionStatement) {
            return Some(self.sequence(&node.named_children().collect::<Vec<_>>()));
        } else if only_declares(node) {
            let parts = node.named_children().filter(|it| !it.is(Class::Type));
            for part in parts.filter(|it| {
                only_declares(*it) || it.role() == Role::Block || syntax.binding(*it).is_some()
            }) {
                self.value_of(part);
            }
            self.declare_empty(node);
        } else if nodes.cases.has(node)
            || node
                .children()
                .any(|it| it.role() == Role::Block || nodes.cases.has(it))
        {
            return Some(self.compound(node));
        } else {
            return None;
        }
        Some(Value::default())
    }

    /// A variable that starts with no value is known by its type, as in `var out bytes.Buffer`.
    fn declare_empty(&mut self, declaration: Node<'a>) {
        let kind = declaration
            .children()
            .find(|it| it.is(Class::Type) && !it.is(Class::Qualifier));
        let (Some(kind), Some(name)) = (kind, languages::own_name(declaration)) else {
            return;
        };
        let mut value = self.as_written(kind);
        let arguments = self.list_of(Vec::new(), ["call", ")"], kind);
        value.append(arguments);
        let step = self.step(value.clone(), declaration);
        self.bind(name, value, Binding::Declaration, step);
    }

    fn assign_to_member(&mut self, assignment: Node<'a>) -> Option<Value> {
        let fields = &self.file().reader.nodes.fields;
        let target = fields.left.of(assignment)?;
        // An annotation alone sets nothing.
        let Some(value) = fields.right.of(assignment) else {
            return Some(self.as_written(assignment));
        };
        if self.own_member(target).is_some() {
            self.assign(assignment, target, value);
            return Some(Value::default());
        }

        if self.fill_entry(target, value).is_some() {
            return Some(Value::default());
        }

        let owner = target.descendants().find(|it| it.role() == Role::Name);
        self.may_have_changed(owner.and_then(|it| self.variable(it.text())), true);
        None
    }

    /// Runs an `if`, and says whether a branch is sure to be taken.
    fn choice(&mut self, choice: Node<'a>) -> (Value, bool) {
        let fields = &self.file().reader.nodes.fields;
        let (Some(condition), Some(then)) =
            (fields.condition.of(choice), fields.consequence.of(choice))
        else {
            return (self.compound(choice), false);
        };
        let others = choice
            .named_children()
            .filter(|it| fields.alternative.is(*it));
        let others: Vec<_> = others.collect();
        for first in choice
            .named_children()
            .take_while(|it| *it != condition && *it != then)
        {
            let value = self.value_of(first);
            self.step(value, first);
        }

        // `if got != want { fail() }` is an assertion, and what follows it runs on no condition.
        let failing = std::iter::once(then)
            .chain(others.iter().copied())
            .find(|branch| self.asserts_by_failing(*branch, condition));
        if failing.is_none() && self.asserts_by_failing_after(choice, condition) {
            return (self.branch(then), true);
        }
        let is_taken = failing
            .map(|it| it != then)
            .or_else(|| self.decide(condition));
        match is_taken {
            Some(true) => {
                others.iter().for_each(|it| self.never_runs(*it));
                return (self.branch(then), true);
            }
            Some(false) => {
                self.never_runs(then);
                return (self.alternatives(&others), false);
            }
            None => {}
        }

        let test = self.value_of(condition);
        let test = self.with_callbacks_run(test, &Value::default());
        let mut value = Value::default();
        let (mut goes_on, shared) = (None, Rc::new(test.clone()));
        for holds in [true, false] {
            let (result, exit) = self.maybe(&test, holds, condition, |run| {
                run.now.assumed.push((shared.clone(), holds));
                match holds {
                    true => run.branch(then),
                    false => run.alternatives(&others),
                }
            });
            value = joined(value, result);
            goes_on = exit.map(|exit| (exit, !holds)).or(goes_on);
        }
        if let Some((exit, holds)) = goes_on.filter(|_| !test.is_empty()) {
            self.now.assumed.push((shared, holds));
            // The conditions of skips are compared apart.
            if exit != Exit::Skip {
                self.add_condition(&test, holds, condition);
            }
        }
        if !value.is_empty() {
            value.append(test);
            value.fixed = Fixed::No;
        }
        (value, false)
    }

    fn alternatives(&mut self, branches: &[Node<'a>]) -> Value {
        let mut value = Value::default();
        for (index, branch) in branches.iter().enumerate() {
            let (result, is_taken) = match self.file().reader.nodes.ifs.has(*branch) {
                true => self.choice(*branch),
                false => (self.branch(*branch), true),
            };
            value = joined(value, result);
            if is_taken {
                branches[index + 1..]
                    .iter()
                    .for_each(|it| self.never_runs(*it));
                break;
            }
        }
        value
    }

    /// Runs a branch, which may be a block, one statement, or either after its `else`.
    fn branch(&mut self, branch: Node<'a>) -> Value {
        let starts_with_else = branch
            .children()
            .next()
            .is_some_and(|it| it.text() == "else");
        let body = branch.named_children().last().filter(|_| starts_with_else);
        let value = self.value_of(body.unwrap_or(branch));
        if self.now.is_operand || self.file().reader.framework.blocks_have_values {
            return value;
        }
        self.step(value, branch);
        Value::default()
    }

    /// Runs `code` on a condition. Also says how it then leaves its function or loop, if it does.
    fn maybe(
        &mut self,
        condition: &Value,
        holds: bool,
        at: Node<'a>,
        code: impl FnOnce(&mut Self) -> Value,
    ) -> (Value, Option<Exit>) {
        let value = self.within(|run| {
            if !condition.is_empty() {
                run.add_condition(condition, holds, at);
            }
            code(run)
        });
        (value, self.exit.take())
    }

    /// Any other statement that holds blocks: a `switch`, a `while`, a class. Its header is their condition.
    pub(super) fn compound(&mut self, node: Node<'a>) -> Value {
        let (nodes, syntax) = (self.file().reader.nodes, self.file().reader.syntax);
        // The case of a `switch` with no value is an `if` by another name.
        let own_condition = node
            .children()
            .find_map(|it| Some((it, syntax.condition_of(it)?.0)));
        if own_condition.is_some_and(|(body, condition)| self.asserts_by_failing(body, condition)) {
            return Value::default();
        }
        let is_body = |it: &Node<'a>| it.role() == Role::Block || nodes.cases.has(*it);
        let (bodies, header): (Vec<_>, Vec<_>) = node.children().partition(is_body);
        let mut condition = self.sequence(&header);
        condition = self.with_callbacks_run(condition, &Value::default());
        let is_bare_switch =
            bodies.iter().all(|it| syntax.is_conditional_case(*it)) && condition.tokens.len() <= 3;
        if is_bare_switch && !bodies.is_empty() {
            return self.sequence(&bodies);
        }
        condition.push(self.token(TokenKind::Sign, "then", node));

        let mut value = Value::default();
        let (checks, steps) = (self.out.checks.len(), self.out.steps.len());
        for body in bodies {
            let (result, _) = self.maybe(&condition, true, node, |run| run.value_of(body));
            value = joined(value, result);
        }
        // With nothing under it, the header would go unseen.
        let is_seen = self.out.checks.len() > checks || self.out.steps.len() > steps;
        if !value.is_empty() || !is_seen {
            value.append(condition);
            value.fixed = Fixed::No;
        }
        value
    }

    /// A loop over `list`. If its rows are known, it runs once for each.
    fn each(&mut self, node: Node<'a>, list: Node<'a>) {
        let file = self.file();
        let header = list.parent().unwrap_or(node);
        let declared = || {
            header
                .children()
                .find(|it| languages::is_declared_part(*it))
        };
        let target = file.reader.nodes.fields.left.of(header).or_else(declared);
        let Some(body) = languages::body(node) else {
            return;
        };
        let rows = self.value_of(list);
        if rows.is_literal("null") && rows.fixed == Fixed::Always {
            return self.never_runs(body);
        }

        let pass = |run: &mut Self, row: Value| {
            if let Some(target) = target {
                run.bind(target, row, Binding::Declaration, None);
            }
            let value = run.value_of(body);
            run.step(value, body);
        };
        if rows.items.is_some() && !rows.is_instance {
            let framework = file.reader.framework;
            let gives_index =
                framework.loops_give_index || target.is_some_and(|it| it.is(Class::Pair));
            self.for_each_row(&rows, body, |run, index, row| {
                let pair = gives_index.then(|| run.numbered(index, row, body));
                let has_one_name = target.is_some_and(|it| it.unwrapped().role() == Role::Name);
                let value = match (pair, &row.key) {
                    (Some(pair), _) if has_one_name => pair
                        .items
                        .iter()
                        .flat_map(|it| it.first())
                        .map(|it| it.value.clone())
                        .next()
                        .unwrap_or_default(),
                    (Some(pair), _) => pair,
                    (None, Some(key)) if !framework.loops_give_values => Value::of(key.clone()),
                    (None, _) => row.value.clone(),
                };
                pass(run, value);
            });
            return;
        }

        let mut any = self.with_callbacks_run(rows, &Value::default());
        any.push(self.token(TokenKind::Sign, "gives", list));
        any.push(self.token(TokenKind::Name, "$0", list));
        let first = self.out.checks.len();
        let (_, exit) = self.maybe(&any.clone(), true, list, |run| {
            pass(run, any);
            Value::default()
        });
        // A loop that always ends in its first pass checks one element.
        if exit == Some(Exit::Break) {
            self.out.checks[first..]
                .iter_mut()
                .for_each(|it| it.evasions += 1);
        }
    }

    fn jump(&mut self, statement: Node<'a>, word: Node<'a>) -> Value {
        // A row may be yielded under a name, and in C# after a second keyword.
        let parts = statement
            .children()
            .skip(1)
            .filter(|it| it.text() != "return");
        let parts: Vec<_> = parts
            .map(|it| languages::entry(it).map_or(it, |(_, row)| row))
            .collect();
        let value = self.sequence(&parts);
        match Exit::by(word.text()) {
            Some(exit) => self.exit = Some(exit),
            None => self.flaw_at_yield = self.now.flaw,
        }

        // Which result a function gives depends on the conditions, and a step keeps those.
        if !self.now.conditions.is_empty() && !value.is_empty() && !self.results.is_empty()
            || self.is_on_a_branch(statement)
        {
            let mut jump = Value::of(self.token(TokenKind::Sign, word.text(), word));
            jump.tokens.extend(value.tokens.iter().cloned());
            self.step(jump, statement);
        }
        if !value.is_empty() {
            self.results.push(value);
        }
        Value::default()
    }

    /// Whether a condition of its own function, which could not be decided, leads to `statement`.
    fn is_on_a_branch(&self, statement: Node<'a>) -> bool {
        let function = statement.ancestors().find(|it| it.role() == Role::Function);
        let (last, source) = (self.now.conditions.last(), self.file().reader.source);
        last.zip(function).is_some_and(|(last, function)| {
            last.site.source.path == source.path
                && last.site.span.start > function.start()
                && last.site.span.start < statement.start()
        })
    }
}

/// Whether a statement only declares variables. Its parts give them their values, if any.
fn only_declares(node: Node<'_>) -> bool {
    (node.is(Class::DeclarationList) || node.is(Class::Binder))
        && !node.is(Class::Type)
        && languages::body(node).is_none()
        && node.role() == Role::Other
        && node.parent().is_some_and(|outer| {
            outer.role() == Role::Block || only_declares(outer) || languages::body(outer).is_some()
        })
        && !node
            .children()
            .any(|it| matches!(it.text(), "type" | "range" | "for"))
}

/// Both values, or the only one that says anything.
fn joined(mut first: Value, second: Value) -> Value {
    if first.is_empty() {
        return second;
    }
    if !second.is_empty() {
        first.append(second);
    }
    first
}
