//! Runs the statements that can catch a failure: `try` and `with`.

use super::Run;
use super::value::{Meaning, Value};
use super::variables::Binding;
use crate::analysis::test_suites::Flaw;
use crate::analysis::test_suites::patterns::{expansion, vocabulary};
use crate::languages;
use crate::languages::test_syntax::chain::{dotted, is_chain};
use crate::support::text::has_word;
use crate::syntax::{Class, Node, Role};

impl<'a> Run<'_, 'a> {
    pub(super) fn attempt(&mut self, attempt: Node<'a>) {
        let reader = &self.file().reader;
        let (mut caught, first_step) = (None, self.out.steps.len());
        for part in attempt.named_children() {
            if reader.is_try_body(part) {
                if self.expects_throw_from(part) {
                    caught = self.out.checks.last().map(|check| check.caught());
                    continue;
                }
                self.within(|run| {
                    run.note_handlers(attempt, part);
                    let value = run.value_of(part);
                    run.step(value, part);
                });
                continue;
            }

            // A handler, or what runs in any case, does so after a `return` too.
            let exit = self.exit.take();
            let is_handler = reader.nodes.handlers.has(part);
            let last_step = self.last_step;
            let value = match part
                .named_children()
                .last()
                .filter(|it| it.role() == Role::Block)
            {
                // The handler of what is expected to be thrown is sure to run.
                Some(body) if is_handler && caught.is_some() => {
                    let name = caught_name(part, body);
                    if let Some((name, error)) = name.zip(caught.take()) {
                        self.bind(name, error, Binding::Declaration, None);
                    }
                    self.value_of(body)
                }
                _ if is_handler => self.compound(part),
                Some(body) => self.value_of(body),
                None => self.resources(part),
            };
            self.step(value, part);
            if is_handler && reader.passes_failure_on(part) {
                self.last_step = last_step;
            } else if is_handler && self.only_ends_the_test(part) {
                self.assume_no_error(first_step);
            }
            self.exit = exit.or(self.exit);
        }
    }

    /// Whether all that `handler` does is to return from the test's own function, which then passes.
    fn only_ends_the_test(&self, handler: Node<'a>) -> bool {
        let last = handler
            .named_children()
            .last()
            .and_then(|body| body.named_children().last());
        self.calls.len() == 1
            && !self.now.enters_tests
            && last.is_some_and(|it| it.is(Class::Return) && it.named_children().next().is_none())
            && self.only_carries_on(handler)
    }

    /// Notes that what follows runs only if the steps from `first` on went well.
    fn assume_no_error(&mut self, first: usize) {
        let tokens = self.out.steps[first..]
            .iter()
            .flat_map(|it| it.tokens.clone())
            .collect();
        self.now.assumed.push((
            Value {
                tokens,
                ..Value::default()
            }
            .into(),
            true,
        ));
    }

    /// A handler that catches a failure may drop it, or pass it on only on a condition.
    fn note_handlers(&mut self, attempt: Node<'a>, body: Node<'a>) {
        let reader = &self.file().reader;
        let handlers = || {
            attempt
                .named_children()
                .filter(|it| reader.nodes.handlers.has(*it))
        };
        // To drop the subject's own error is to drop the failure too. To skip for it is a condition.
        let is_quiet = |it: &Node<'a>| !reader.passes_failure_on(*it) && self.only_carries_on(*it);
        let handler = handlers()
            .find(|it| reader.catches_failures(*it))
            .or_else(|| handlers().find(is_quiet));
        if handler.is_none()
            && let Some(other) = handlers().find(|it| !reader.passes_failure_on(*it))
        {
            self.add_condition(&self.literal("handled", other), true, other);
        }
        let statements = handler
            .and_then(|it| it.named_children().last())
            .into_iter()
            .flat_map(Node::named_children);

        let mut is_dropped = handler.is_some();
        for statement in statements {
            let choice = Some(statement.unwrapped()).filter(|it| reader.nodes.ifs.has(*it));
            let condition = choice.and_then(|it| reader.nodes.fields.condition.of(it));
            let passes_on = reader.passes_failure_on(statement);
            match condition.map(|it| (it, self.decide(it))) {
                Some((condition, None)) => {
                    self.add_condition(&self.as_written(condition), true, condition);
                    is_dropped &= !passes_on;
                }
                Some((_, Some(false))) => {}
                _ if passes_on || statement.is(Class::Return) => {
                    is_dropped &= !passes_on;
                    break;
                }
                _ => {}
            }
        }
        match handler.filter(|it| self.is_second_chance(*it)) {
            Some(retry) if self.repeats_checks(retry, body) => {
                self.add_condition(&self.literal("retried", retry), true, retry)
            }
            Some(_) => is_dropped = true,
            None => {}
        }
        if is_dropped || reader.has_quiet_handler(body) {
            self.now.flaw.get_or_insert(Flaw::Swallowed);
        }
    }

    /// Whether a handler only has checks of its own, which neither look at the failure nor are sure to fail.
    fn is_second_chance(&self, handler: Node<'a>) -> bool {
        let (file, Some(body)) = (self.file(), handler.named_children().last()) else {
            return false;
        };
        let (nodes, framework) = (file.reader.nodes, file.reader.framework);
        let fails = |it: Node<'a>| {
            nodes.throws.has(it)
                || (is_chain(it) && framework.fail_calls.has(&dotted(&nodes.links(it))))
                || file.assertions_at(it).iter().any(|it| it.is_constant)
        };
        let has_checks = body
            .descendants()
            .any(|it| !file.assertions_at(it).is_empty());
        has_checks
            && !caught_name(handler, body).is_some_and(|it| has_word(body.text(), it.text()))
            && !body.descendants().any(fails)
    }

    /// Whether a handler makes each check of `body` again.
    fn repeats_checks(&self, handler: Node<'a>, body: Node<'a>) -> bool {
        let file = self.file();
        let checks = |code: Node<'a>| {
            code.descendants()
                .filter(|it| !file.assertions_at(*it).is_empty())
                .map(Node::text)
        };
        checks(body).all(|check| checks(handler).any(|it| it == check))
    }

    /// Whether a handler leaves nothing for a later check to see.
    fn only_carries_on(&self, handler: Node<'a>) -> bool {
        let body = handler.named_children().last();
        let mut calls = body
            .into_iter()
            .flat_map(Node::descendants)
            .filter(|it| is_chain(*it));
        let sets = body.is_some_and(|it| {
            it.descendants()
                .any(|it| self.file().reader.nodes.assignments.has(it))
        });
        !sets && calls.all(|call| self.is_inert(call))
    }

    /// What a `try` opens and will close.
    pub(super) fn resources(&mut self, list: Node<'a>) -> Value {
        for resource in list.named_children() {
            match languages::own_name(resource).zip(languages::default_value(resource)) {
                Some((name, value)) => drop(self.assign(resource, name, value)),
                None => drop(self.value_of(resource)),
            }
        }
        Value::default()
    }

    /// Runs a body inside its context managers, which may drop its failures or expect it to throw.
    pub(super) fn with(&mut self, with: Node<'a>) {
        let reader = &self.file().reader;
        let Some(body) = languages::body(with) else {
            return;
        };
        let (flaw, managers) = (self.now.flaw, self.now.managers);
        let mut swallows = reader.is_swallower(with);
        let mut expectations = Vec::new();

        let header =
            with.walk(|it| it.role() != Role::Link && it != body && it.role() != Role::Name);
        let mut managed: Option<Value> = None;
        for part in header.filter(|it| it.end() <= body.start()) {
            let is_target = part
                .parent()
                .is_some_and(|it| it.span() == part.span() && it.is(Class::Pattern));
            match part.role() {
                Role::Name
                    if is_target
                        && managed.is_none()
                        && let Some((_, name)) = expectations.last_mut() =>
                {
                    *name = Some(part)
                }
                Role::Name if is_target => {
                    let value = managed.take().unwrap_or_default();
                    self.bind(part, value, Binding::Declaration, None);
                }
                Role::Link
                    if self
                        .file()
                        .assertions_at(part)
                        .iter()
                        .any(|it| it.expects_throw) =>
                {
                    expectations.push((part, None));
                    managed = None;
                }
                Role::Link | Role::Name => {
                    self.flaw_at_yield = None;
                    let is_subtest = reader
                        .nodes
                        .links(part)
                        .pop()
                        .is_some_and(|it| expansion().subtests.has(it.name));
                    let value = if is_subtest {
                        Value::default()
                    } else {
                        self.value_of(part)
                    };
                    let suppresses = reader
                        .nodes
                        .links(part)
                        .pop()
                        .is_some_and(|it| vocabulary().swallowers.has(it.name));
                    swallows |=
                        suppresses || self.flaw_at_yield.is_some() || self.exits_quietly(part);
                    self.now.managers = self.now.managers.saturating_add(u8::from(!is_subtest));
                    self.step(value.clone(), part);
                    managed = Some(value);
                }
                _ => {}
            }
        }

        // The body runs inside all the managers, also those that come after the one which expects it to throw.
        for (expectation, name) in &expectations {
            self.asserts(*expectation);
            if let Some((name, check)) = name.zip(self.out.checks.last()) {
                self.bind(name, check.caught(), Binding::Declaration, None);
            }
        }
        if expectations.is_empty() {
            self.now.flaw = flaw.or(swallows.then_some(Flaw::Swallowed));
            let value = self.value_of(body);
            self.step(value, body);
            self.now.flaw = flaw;
        }
        self.now.managers = managers;
    }

    /// Whether `manager` makes an instance of a class whose way out always drops a failure.
    fn exits_quietly(&mut self, manager: Node<'a>) -> bool {
        let name = manager.descendants().find(|it| it.role() == Role::Name);
        let Some(Meaning::Class(class)) = name.map(|name| self.name(name).meaning) else {
            return false;
        };
        let file = self.files.get(class.file);
        let is_way_out = |it: &Node<'a>| {
            languages::own_name(*it).is_some_and(|name| expansion().exit_methods.has(name.text()))
        };
        let methods = file.node(class.node).descendants().filter(is_way_out);
        let mut returns = methods
            .flat_map(Node::descendants)
            .filter(|it| it.is(Class::Return));
        returns.any(|it| {
            let result = languages::without_return(it).text();
            result.eq_ignore_ascii_case("true") || result.contains("AssertionError")
        })
    }
}

/// The variable of a handler, which comes after its type or, with a colon, before it.
fn caught_name<'a>(handler: Node<'a>, body: Node<'a>) -> Option<Node<'a>> {
    let header = handler.descendants();
    let header = header.take_while(|it| it.start() < body.start());
    let names: Vec<_> = header.filter(|it| it.role() == Role::Name).collect();
    let has_type_after = |name: &&Node<'a>| {
        let sign = name.next_sibling().filter(|it| it.text() == ":");
        sign.is_some_and(|sign| names.iter().any(|it| it.start() >= sign.end()))
    };
    names.iter().find(has_type_after).or(names.last()).copied()
}
