//! Follows a call into a function of the test side, and runs the callbacks that any other call is given.

use super::value::{Code, Fixed, Item, Meaning, Site, TokenKind, Value};
use super::{Exit, Run};
use crate::analysis::test_suites::Flaw;
use crate::analysis::test_suites::check::token;
use crate::analysis::test_suites::patterns::{expansion, vocabulary};
use crate::languages;
use crate::languages::test_syntax::chain::{dotted, is_chain};
use crate::support::text::{has_word, words};
use crate::syntax::{Node, Role};

/// How many calls deep helpers are followed. A deeper one is compared by itself, if it changes.
const MAX_CALLS: usize = 8;

impl<'a> Run<'_, 'a> {
    pub(super) fn chain(&mut self, chain: Node<'a>) -> Value {
        let file = self.file();
        if let Some(pair) = self.pair(chain) {
            return pair;
        }
        if is_chain(chain) {
            if file.reader.call(chain).is_some() {
                return self.declared_test(chain);
            }
            let checks = self.out.checks.len();
            if self.asserts(chain) {
                return self.handed_to_variable(chain, checks).unwrap_or_default();
            }
            if self.skips(chain) || self.is_inert(chain) {
                return Value::default();
            }
        }

        let (checks, steps) = (self.out.checks.len(), self.out.steps.len());
        let swallows = is_chain(chain)
            && (file.reader.is_swallower(chain)
                || self.drops_promise(chain)
                || self.is_detached(chain));
        let is_lazy = is_chain(chain) && self.is_never_consumed(chain);
        let mut value = self.within(|run| {
            run.now.flaw = run.now.flaw.or(swallows.then_some(Flaw::Swallowed));
            run.now.flaw = run.now.flaw.or(is_lazy.then_some(Flaw::Unreachable));
            run.after_assertion(chain)
                .unwrap_or_else(|| run.sequence(&links_of(chain)))
        });
        if matches!(value.meaning, Meaning::Unknown) {
            value.meaning = Meaning::Result(self.code(chain));
        }

        let was_followed = self.out.checks.len() > checks || self.out.steps.len() > steps;
        if self.is_in_own_file() {
            self.seen.insert(chain.span());
        }
        // A hook that does nothing is as good as none.
        let is_idle_hook = matches!(&value.tokens[..], [name, _, body, _] if expansion().hooks.has(&name.text) && body.is_sign("function"));
        if is_idle_hook && !was_followed {
            return Value::default();
        }
        // The result of a call that was followed ends in the helper's own code.
        let ends_here = |last: &super::Token| {
            last.site.span.end == chain.end() && last.site.source.path == file.reader.source.path
        };
        if is_chain(chain) && value.tokens.last().is_some_and(ends_here) {
            return self.unfollowed_call(chain, value);
        }
        value
    }

    /// `key to value` is a row of two cells.
    fn pair(&mut self, chain: Node<'a>) -> Option<Value> {
        let word = self.file().reader.framework.pair_word.as_deref()?;
        let [key, verb, value] = *chain.children().collect::<Vec<_>>() else {
            return None;
        };
        (verb.text() == word && key.is_named()).then_some(())?;
        let given = value
            .named_children()
            .next()
            .filter(|_| value.role() == Role::Arguments);
        let cells = self.items([key, given.unwrap_or(value)].into_iter());
        Some(self.list_of(cells, ["[", "]"], chain))
    }

    /// Each test is expanded by itself, but for those that a helper declares anew for each of its callers.
    fn declared_test(&mut self, call: Node<'a>) -> Value {
        let declared = self.file().reader.call(call);
        let body = declared.and_then(|it| it.arguments.into_iter().rfind(is_function));
        if let Some(body) = body
            .filter(|_| self.now.enters_tests && (self.now.call.is_some() || !self.unit.is_empty()))
        {
            self.apart(|run| {
                let result = run.invoke(run.code(body), &[], call);
                run.step(result, call);
            });
        }
        Value::default()
    }

    /// Whether a call only logs.
    pub(super) fn is_inert(&self, call: Node<'a>) -> bool {
        let nodes = self.file().reader.nodes;
        let links = nodes.links(call);
        let arguments = links.iter().filter_map(|link| link.call);
        let mut inner = arguments.flat_map(|list| list.descendants().skip(1));
        links.last().is_some_and(|last| last.call.is_some())
            && expansion().inert_calls.has(&dotted(&links))
            && !inner.any(|node| node.role() == Role::Arguments)
    }

    /// Whether a call in the test itself may skip it. That is no step, since skips are compared apart.
    fn skips(&mut self, call: Node<'a>) -> bool {
        let reader = &self.file().reader;
        let links = reader.nodes.links(call);
        let last = links.last().filter(|last| last.call.is_some());
        let Some(last) =
            last.filter(|_| self.now.call.is_none() && reader.nodes.stands_alone(call))
        else {
            return false;
        };

        let (name, framework) = (dotted(&links), reader.framework);
        let condition = last
            .arguments()
            .into_iter()
            .find(|it| it.role() != Role::Str);
        let runs_if = framework.run_if_calls.has(&name);
        if framework.skip_calls.has(&name) {
            let is_sure = condition.is_none() || !framework.skip_calls_take_condition;
            self.exit = is_sure.then_some(Exit::Skip);
        } else if !runs_if && !framework.skip_if_calls.has(&name) {
            return false;
        } else if let Some(condition) = condition {
            let value = self.value_of(condition);
            self.now.assumed.push((value.into(), runs_if));
        }
        true
    }

    pub(super) fn method_call(
        &mut self,
        owner: Value,
        name: Node<'a>,
        arguments: Node<'a>,
    ) -> Value {
        let (known, method) = (expansion(), name.text());
        let written = self
            .file()
            .reader
            .source
            .slice(&(name.start()..arguments.end()));
        if let Some(slice) = self.slice(&owner, &format!(".{written}"), name) {
            return slice;
        }

        if let Some(view) = self.view(&owner, method, name)
            && arguments.named_children().next().is_none()
        {
            return view;
        }
        if matches!(owner.meaning, Meaning::Function(_))
            && self.file().reader.framework.invocations.has(method)
        {
            return self.call(owner, arguments);
        }
        if let Some(extension) = self.extension(name, arguments) {
            let (site, rest) = (
                self.site(name.span()),
                self.items(arguments.named_children()),
            );
            let owner = Item {
                key: None,
                value: owner,
                site,
            };
            self.out.helpers.push(owner.site.clone());
            return self.invoke(extension, &[vec![owner], rest].concat(), name);
        }
        let callback = arguments
            .named_children()
            .map(Node::unwrapped)
            .find(is_function);
        match callback {
            Some(body) if known.subtests.has(method) && self.is_test_handle(&owner) => {
                self.apart(|run| {
                    let result = run.invoke(run.code(body), &[], name);
                    run.step(result, name);
                });
                return Value::default();
            }
            Some(body) if known.deferring_calls.has(method) => {
                let receiver = Item {
                    key: None,
                    value: owner,
                    site: self.site(name.span()),
                };
                return self.invoke(self.code(body), &[receiver], name);
            }
            Some(body) if known.each_calls.has(method) && owner.items.is_some() => {
                self.for_each_row(&owner, body, |run, _, row| {
                    let arguments = run.spread(row, body);
                    let result = run.invoke(run.code(body), &arguments, name);
                    run.step(result, body);
                });
                return Value::default();
            }
            _ => {}
        }

        self.may_have_changed(owner.variable, known.mutators.has(method));
        // A method of a function may run it, as `apply` does.
        let owner = match owner.meaning {
            Meaning::Function(_) => {
                let method = Value::of(self.name_token(name));
                self.with_callbacks_run(owner, &method)
            }
            _ => owner,
        };
        let callee = self.member(owner, name);
        self.call(callee, arguments)
    }

    /// The function of the test side that `name` calls as a method of another's type.
    pub(super) fn extension(&self, name: Node<'a>, arguments: Node<'a>) -> Option<Code> {
        let reader = &self.file().reader;
        let mut found = match reader.framework.has_extensions {
            true => self.files.named(self.code(name).file, name, name.text()),
            false => Vec::new(),
        };
        let node = |it: &Code| self.files.get(it.file).node(it.node);
        // The library's method of that name may take other arguments, or be what this one calls.
        let fits =
            |it: &Code| super::parameters::of(node(it)).len() >= arguments.named_children().count();
        found.retain(|it| reader.syntax.is_extension(node(it)) && fits(it) && self.may_follow(*it));
        found.pop()
    }

    fn is_test_handle(&self, value: &Value) -> bool {
        let handles = &self.file().reader.framework.handles;
        matches!(&value.tokens[..], [only] if handles.has(&only.text) || expansion().receivers.has(&only.text))
    }

    pub(super) fn call(&mut self, callee: Value, list: Node<'a>) -> Value {
        let mut arguments = match list.role() == Role::Arguments || self.is_list(list) {
            true => self.items(list.named_children()),
            false => self.items(std::iter::once(list)),
        };
        if let Meaning::Function(function) = callee.meaning
            && self.may_follow(function)
        {
            self.out.helpers.extend(self.name_before(list));
            return self.invoke(function, &arguments, list.parent().unwrap_or(list));
        }

        if let Meaning::Class(definition) = callee.meaning
            && let Some(result) = self.expand_macro(definition, &arguments, list)
        {
            return result;
        }

        let name = callee.tokens.last().map(|last| last.text.clone());
        let name = name.as_deref().unwrap_or_default();
        if let Some(rows) = self.built_list(&callee, &arguments, list) {
            return rows;
        }
        if let [only] = &arguments[..]
            && let Meaning::Function(function) = only.value.meaning
            && expansion().plain_runners.has(name)
        {
            return self.invoke(function, &[], list);
        }

        if let [only] = &arguments[..]
            && matches!(only.value.meaning, Meaning::Function(_))
            && expansion().function_makers.has(name)
        {
            return only.value.clone();
        }

        if let [rows, body] = &arguments[..]
            && let Meaning::Function(function) = body.value.meaning
            && rows.value.items.is_some()
            && !rows.value.is_instance
            && expansion().each_calls.has(name)
// The function may be the very one that is tested.
&& callee.tokens.len() > 1 && !self.file().reader.source.path.contains(name)
        {
            self.for_each_entry(&rows.value, function, list);
            return Value::default();
        }
        if expansion().looking_calls.has(name) && callee.tokens.len() == 1 && arguments.len() <= 2 {
            let functions = arguments
                .iter_mut()
                .flat_map(|it| std::mem::take(&mut it.value.callbacks));
            self.held.extend(functions);
        }

        let mut call = self.bracketed(Value {
            callbacks: Vec::new(),
            ..callee.clone()
        });
        for argument in &mut arguments {
            self.may_have_changed(argument.value.variable, false);
            argument.value = self.with_callbacks_run(std::mem::take(&mut argument.value), &callee);
        }
        let is_record = !arguments.is_empty() && arguments.iter().all(|it| it.key.is_some());
        let arguments = self.list_of(arguments, ["call", ")"], list);
        let items = arguments.items.clone();
        call.append(arguments);
        if self.is_asserting_macro(&callee) && !self.now.is_operand {
            self.assert_by_helper(list.parent().unwrap_or(list), call);
            return Value::default();
        }
        Value {
            fixed: Fixed::No,
            called_at: self.moment(),
            items: items.filter(|_| is_record || expansion().row_builders.has(name)),
            is_instance: true,
            ..call
        }
    }

    /// Whether `callee` is a macro of the test side with an assertion in one of its rules.
    fn is_asserting_macro(&self, callee: &Value) -> bool {
        let Meaning::Class(definition) = callee.meaning else {
            return false;
        };
        let file = self.files.get(definition.file);
        let rules = file.reader.syntax.macro_rules(file.node(definition.node));
        let mut names = rules.iter().flat_map(|(_, body)| words(body.text()));
        names.any(|it| vocabulary().helpers.has(it))
    }

    fn name_before(&self, arguments: Node<'a>) -> Option<Site> {
        let name = arguments
            .prev_sibling()
            .filter(|it| it.role() == Role::Name)?;
        Some(self.site(name.span()))
    }

    /// Runs the first rule that takes as many arguments. `None` if `definition` is no macro, or has no such rule.
    pub(super) fn expand_macro(
        &mut self,
        definition: Code,
        arguments: &[Item],
        call: Node<'a>,
    ) -> Option<Value> {
        let file = self.files.get(definition.file);
        let mut rules = file
            .reader
            .syntax
            .macro_rules(file.node(definition.node))
            .into_iter();
        let (names, body) = rules.find(|(names, _)| names.len() == arguments.len())?;
        let key = (definition.file, body.id());
        if self.calls.len() >= MAX_CALLS || self.calls.contains(&key) {
            return None;
        }

        let call = self.site(call.parent().unwrap_or(call).span());
        self.note_followed(definition);
        self.calls.push(key);
        let result = self.within(|run| {
            run.enter(definition);
            run.now.call.get_or_insert(call);
            for (name, argument) in names.into_iter().zip(arguments) {
                run.bind(
                    name,
                    argument.value.clone(),
                    super::variables::Binding::Declaration,
                    None,
                );
            }
            run.sequence(&body.named_children().collect::<Vec<_>>())
        });
        self.calls.pop();
        Some(result)
    }

    fn may_follow(&self, function: Code) -> bool {
        self.calls.len() < MAX_CALLS
            && !self.calls.contains(&(function.file, function.node))
            && languages::body(self.files.get(function.file).node(function.node)).is_some()
    }

    /// Runs a function of the test side, and gives what it returns. `call` is the code that calls it.
    pub(super) fn invoke(&mut self, function: Code, arguments: &[Item], call: Node<'a>) -> Value {
        let mut results = self.results_of(function, arguments, call);
        if results.len() == 1 {
            return results.remove(0);
        }
        let mut either = Value::default();
        for result in results {
            either.append(result);
            either.fixed = Fixed::No;
        }
        either
    }

    /// The same, with each value that it may return or yield apart.
    pub(super) fn results_of(
        &mut self,
        function: Code,
        arguments: &[Item],
        call: Node<'a>,
    ) -> Vec<Value> {
        let node = self.files.get(function.file).node(function.node);
        let Some(body) = languages::body(node).filter(|_| self.may_follow(function)) else {
            return Vec::new();
        };
        let is_callback =
            self.now.call.is_none() && node.parent().is_some_and(|it| it.role() == Role::Arguments);
        let is_own = function.file == 0 && (self.unit.contains(&node.start()) || is_callback);
        let whole_call = call
            .ancestors()
            .take_while(|it| it.role() == Role::Link)
            .last();
        // A callback from another file has no call in this one.
        let call = match call.parent() {
            Some(_) => self.site(whole_call.unwrap_or(call).span()),
            None => self.site_of(function),
        };
        if !is_own {
            self.note_followed(function);
        }

        if function.file == 0 {
            self.entered.insert(function.node);
        }
        self.calls.push((function.file, function.node));
        self.held
            .retain(|it| (it.file, it.node) != (function.file, function.node));
        let outer_results = std::mem::take(&mut self.results);
        self.within(|run| {
            run.enter(function);
            if is_own {
                run.now.call = None;
            } else {
                run.now.call.get_or_insert(call);
                run.now.is_operand = false;
            }
            run.bind_parameters(function, arguments);
            let last = run.value_of(body);
            if !last.is_empty() {
                run.results.push(last);
            }
        });
        self.exit = None;
        self.calls.pop();

        std::mem::replace(&mut self.results, outer_results)
    }

    /// A function where it is written: a value, or a statement that defines it.
    pub(super) fn function(&mut self, function: Node<'a>) -> Value {
        let value = self.function_value(self.code(function), function);
        let statement = function.statement().filter(|it| {
            it.span() == function.span() || self.file().reader.nodes.decorated.has(*it)
        });
        let Some((statement, name)) = statement.zip(languages::own_name(function)) else {
            return value;
        };
        self.bind(
            name,
            value.clone(),
            super::variables::Binding::Declaration,
            None,
        );

        // `def cart.total` puts it in the place of a member of another object.
        let sign = name.prev_sibling().filter(|it| it.text() == ".");
        if let Some(owner) = sign.and_then(Node::prev_sibling)
            && owner.role() == Role::Name
            && !expansion().receivers.has(owner.text())
        {
            let mut stub = self.name(owner);
            stub.push(self.token(TokenKind::Sign, "defines", name));
            stub.push(self.name_token(name));
            stub.append(self.as_written(languages::body(function).unwrap_or(name)));
            self.step(stub, statement);
            return Value::default();
        }

        // Other code calls a method, and a function that a decorator registers.
        let mut header = self.marks_of(function);
        let is_method = statement
            .parent()
            .is_some_and(|it| self.file().is_class_body(it));
        if is_method || !header.is_empty() {
            if is_method {
                header.push(self.name_token(name));
            }
            let result = self.with_callbacks_run(value, &header);
            header.append(result);
            self.step(header, statement);
        }
        Value::default()
    }

    pub(super) fn function_value(&self, function: Code, at: Node<'a>) -> Value {
        Value {
            fixed: Fixed::No,
            meaning: Meaning::Function(function),
            callbacks: vec![function],
            ..Value::of(self.token(TokenKind::Sign, "function", at))
        }
    }

    /// `value`, with what its functions return. Whether they run is up to `callee`, which is not followed.
    pub(super) fn with_callbacks_run(&mut self, mut value: Value, callee: &Value) -> Value {
        let is_one_function = value.tokens.len() == 1;
        for callback in std::mem::take(&mut value.callbacks) {
            let file = self.files.get(callback.file);
            let (node, here) = (file.node(callback.node), self.file().reader.root());
            let is_here = callback.file == self.frames[self.now.frame].file;
            let at = if is_here { node } else { here };

            let arguments = self.arguments_from(callee, node, &self.site_of(callback));
            let result = self.within(|run| {
                run.now.is_called_back |= !callee.is_empty();
                if !run.now.is_operand || !callee.is_empty() {
                    let name = callee.tokens.last().cloned();
                    let picks = |it: &super::Token| {
                        !it.is_value() && expansion().picking_calls.has(&it.text)
                    };
                    if !run.now.is_operand && callee.tokens.iter().rev().take(1).any(picks) {
                        run.now.assumed.push((callee.clone().into(), true));
                    }
                    run.add_condition(&name.map(Value::of).unwrap_or_default(), true, at);
                }
                run.invoke(callback, &arguments, at)
            });
            if is_one_function && self.now.is_operand && callee.is_empty() {
                value = result;
            } else {
                value.append(result);
            }
            let is_read = file.reader.framework.signatures_are_data
                && is_here
                && languages::own_name(node).is_some();
            // Types are left out, since to add them all over a suite changes no test.
            let parameters = languages::parameters(node)
                .filter(|_| is_read)
                .into_iter()
                .flat_map(Node::named_children);
            for default in parameters.filter_map(languages::values::initial_value) {
                value.append(self.as_written(default));
            }
            value.fixed = Fixed::No;
        }
        value
    }

    /// What code that is not followed passes to `function`: each value is known only by who gives it.
    fn arguments_from(&self, callee: &Value, function: Node<'a>, site: &Site) -> Vec<Item> {
        /// The end of a long chain says enough of where its values come from.
        const LONGEST_ORIGIN: usize = 60;
        let origin = &callee.tokens[callee.tokens.len().saturating_sub(LONGEST_ORIGIN)..];

        let argument = |index: usize| {
            let mut value = Value {
                tokens: origin.to_vec(),
                fixed: Fixed::No,
                ..Value::default()
            };
            value.push(token(TokenKind::Sign, "gives", site));
            value.push(token(TokenKind::Name, &format!("${index}"), site));
            Item {
                key: None,
                value,
                site: site.clone(),
            }
        };
        let unnamed = self.file().reader.framework.implicit_parameter.as_deref();
        let takes_unnamed = unnamed.is_some_and(|name| has_word(function.text(), name));
        let count = super::parameters::of(function)
            .len()
            .max(usize::from(takes_unnamed));
        (0..count).map(argument).collect()
    }
}

pub(super) fn is_function(node: &Node<'_>) -> bool {
    node.role() == Role::Function
}

pub(super) fn is_generator(function: Node<'_>) -> bool {
    let mut own = function.walk(|it| it == function || !is_function(&it));
    own.any(|it| !it.is_named() && it.text() == "yield")
}

/// The parts of a chain from left to right, however its grammar nests them.
pub(super) fn links_of(chain: Node<'_>) -> Vec<Node<'_>> {
    let is_start = |node: Node<'_>| node.role() == Role::Link && node.start() == chain.start();
    chain
        .walk(is_start)
        .filter(|node| !is_start(*node) && node.role() != Role::Comment)
        .collect()
}
