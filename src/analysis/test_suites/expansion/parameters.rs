//! Gives a function's parameters their arguments, their defaults, or the fixtures that they name.

use super::Run;
use super::value::{Code, Item, Meaning, Value};
use super::variables::Binding;
use crate::analysis::test_suites::patterns::expansion;
use crate::languages;
use crate::syntax::{Class, Node, Role};

pub(super) struct Parameter<'a> {
    /// Its name, or a pattern of names.
    pub target: Node<'a>,
    default: Option<Node<'a>>,
    /// Whether it takes all the arguments that are left.
    takes_rest: bool,
}

/// The parameters of `function`, without its receiver.
pub(super) fn of(function: Node<'_>) -> Vec<Parameter<'_>> {
    let Some(list) = languages::parameters(function) else {
        return Vec::new();
    };
    let declarations: Vec<_> = match list.role() {
        Role::Name => vec![list],
        _ => list.named_children().collect(),
    };
    let declarations = declarations
        .into_iter()
        .filter(|it| !it.is(Class::Decorator));
    let mut parameters: Vec<_> = declarations.flat_map(declared_by).collect();
    parameters.retain(|it| !expansion().receivers.has(it.target.text()));
    parameters
}

fn declared_by(declaration: Node<'_>) -> Vec<Parameter<'_>> {
    let default = languages::default_value(declaration);
    let header =
        &declaration.text()[..default.map_or(declaration.end(), Node::start) - declaration.start()];
    let takes_rest = header.starts_with('*')
        || header.starts_with("params ")
        || declaration
            .prev_sibling()
            .is_some_and(|it| it.text() == "vararg")
        || (header.contains("...") && !header.contains('{'));

    let mut targets: Vec<_> = declaration
        .children()
        .filter(|it| languages::is_declared_part(*it))
        .collect();
    if targets.is_empty() || takes_rest {
        let is_whole = declaration.text().starts_with(['{', '[', '(']);
        let mut names = declaration.walk(|it| it == declaration || !it.is(Class::Type));
        let name = names.find(|it| it.role() == Role::Name && !it.is(Class::Type));
        targets = Vec::from_iter(if is_whole { Some(declaration) } else { name });
    }
    let parameter = |target| Parameter {
        target,
        default,
        takes_rest,
    };
    targets.into_iter().map(parameter).collect()
}

impl<'a> Run<'_, 'a> {
    /// A parameter that gets nothing stands for itself.
    pub(super) fn bind_parameters(&mut self, function: Code, arguments: &[Item]) {
        let node = self.file().node(function.node);
        let parameters = of(node);
        let (arguments, parameters) = self.bind_unnamed(node, arguments, parameters);
        let is_named = |name: &str| parameters.iter().any(|it| it.target.text() == name);
        let is_left = |it: &&Item| it.key.as_ref().is_some_and(|it| !is_named(&it.text));
        let mut keywords: Vec<_> = arguments.iter().filter(is_left).cloned().collect();
        // In Ruby, the keywords that no parameter has are one more argument.
        let takes_keywords =
            |it: &Parameter<'a>| it.target.prev_sibling().is_some_and(|it| it.text() == "**");
        let options = (self.file().reader.framework.names_are_messages
            && !keywords.is_empty()
            && !parameters.iter().any(takes_keywords))
        .then(|| Item {
            key: None,
            site: keywords[0].site.clone(),
            value: self.list_of(std::mem::take(&mut keywords), ["{", "}"], node),
        });
        let mut in_order = arguments
            .iter()
            .filter(|it| it.key.is_none())
            .chain(&options);

        for (index, parameter) in parameters.iter().enumerate() {
            let (target, name) = (parameter.target, parameter.target.text());
            let has_name = |it: &&Item| it.key.as_ref().is_some_and(|key| &*key.text == name);
            let given = match parameter.takes_rest {
                true if takes_keywords(parameter) => {
                    Some(self.list_of(std::mem::take(&mut keywords), ["{", "}"], target))
                }
                true => {
                    Some(self.list_of(in_order.by_ref().cloned().collect(), ["[", "]"], target))
                }
                false => {
                    let argument = arguments.iter().find(has_name).or_else(|| in_order.next());
                    argument.map(|it| it.value.clone())
                }
            };

            // The runner passes the cells of a row, which the first frame has.
            let is_in_row = |name: Node<'a>| {
                name.role() == Role::Name && self.frames[0].variables.contains_key(name.text())
            };
            if given.is_none()
                && function.file == 0
                && !self.now.rows.is_empty()
                && target.descendants().any(is_in_row)
            {
                continue;
            }
            // A helper that is compared by itself may be given anything, so its default decides nothing.
            let is_uncalled =
                self.now.enters_tests && self.calls.len() == 1 && self.unit.contains(&node.start());
            if let Some(default) = parameter.default.filter(|_| is_uncalled && given.is_none()) {
                let default = self.value_of(default);
                self.step(default, target);
                if let Some(any) = self.itself(target, index) {
                    self.bind(target, any, Binding::Declaration, None);
                }
                continue;
            }
            let value = given
                .or_else(|| {
                    parameter
                        .default
                        .is_none()
                        .then(|| self.provided(function, name))?
                })
                .or_else(|| Some(self.value_of(parameter.default?)));
            // A call that leaves an argument out passes nothing.
            let is_left_out = self.calls.len() > 1
                && self.now.call.is_some()
                && !self.file().reader.framework.has_fixtures;
            let value = value.or_else(|| is_left_out.then(|| self.literal("null", target)));
            let Some(value) = value.or_else(|| self.itself(target, index)) else {
                continue;
            };
            // An argument is worked out even if the function makes no use of it.
            let is_handed_in =
                matches!(&value.tokens[..], [.., gives, _] if gives.is_sign("gives"));
            let is_work = value.has_call()
                && value.callbacks.is_empty()
                && value.variable.is_none()
                && !is_handed_in;
            let step = is_work.then(|| self.step(value.clone(), target)).flatten();
            self.bind(target, value, Binding::Declaration, step);
        }

        // The function may come by the others in a way that is not followed.
        let others: Vec<_> = in_order.cloned().chain(keywords).collect();
        if !others.is_empty() && self.now.call.is_some() {
            let others = self.list_of(others, ["(", ")"], node);
            self.step(others, node);
        }
    }

    /// Binds what a function gets with no parameter for it: Kotlin's `it`, or Ruby's block. Returns the rest of both lists.
    fn bind_unnamed<'i>(
        &mut self,
        function: Node<'a>,
        arguments: &'i [Item],
        mut parameters: Vec<Parameter<'a>>,
    ) -> (&'i [Item], Vec<Parameter<'a>>) {
        let reader = &self.file().reader;
        // An extension that lists no parameter for its object knows it as `this`.
        let arguments = match arguments.split_first() {
            Some((owner, rest))
                if reader.syntax.is_extension(function) && !function.text().contains("(this ") =>
            {
                self.bind_name("this", owner.value.clone(), function, None);
                rest
            }
            _ => arguments,
        };
        let Some((last, others)) = arguments.split_last() else {
            return (arguments, parameters);
        };
        if let Some(name) = &reader.framework.implicit_parameter
            && parameters.is_empty()
            && others.is_empty()
        {
            self.bind_name(name, last.value.clone(), function, None);
        }

        // A lambda is made of a block too, and is an argument like any other.
        let is_block = |it: Code| {
            let function = self.files.get(it.file).node(it.node);
            reader.nodes.fields.block.is(function)
                && (function.span() == last.site.span || last.site.text().starts_with('&'))
        };
        match (&reader.framework.block_name, last.value.meaning) {
            (Some(name), Meaning::Function(block)) if is_block(block) => {
                let own = parameters
                    .pop_if(|it| it.target.prev_sibling().is_some_and(|it| it.text() == "&"));
                for name in own
                    .map(|it| it.target.text())
                    .into_iter()
                    .chain([name.as_str()])
                {
                    self.bind_name(name, last.value.clone(), function, None);
                }
                self.held.push(block);
                (others, parameters)
            }
            _ => (arguments, parameters),
        }
    }

    /// A helper may rename its parameters. Those of a test name what the runner gives it.
    fn itself(&self, target: Node<'a>, index: usize) -> Option<Value> {
        let file = self.file();
        let is_handle = file.reader.framework.handles.has(target.text());
        let name = match self.now.enters_tests && !is_handle {
            true => &format!("${index}"),
            false => target.text(),
        };
        (target.role() == Role::Name || self.now.enters_tests)
            .then(|| Value::of(self.token(super::TokenKind::Name, name, target)))
    }

    /// What the runner passes to a test, a hook or a fixture for the parameter `name`: a cell of its row, or a fixture.
    fn provided(&mut self, function: Code, name: &'a str) -> Option<Value> {
        if !self.file().reader.framework.has_fixtures {
            return None;
        }
        if let Some(cell) = self.frames[0].variables.get(name) {
            return Some(self.read(*cell));
        }

        let fixture = self.files.fixture(function, name)?;
        let key = (fixture.file, fixture.node);
        if !self.constants.contains_key(&key) {
            self.constants.insert(key, None);
            let frame = self.outside_the_test(fixture, |run| {
                let node = run.file().node(fixture.node);
                let marks = run.marks_of(node);
                run.step(marks, node);
                let value = run.invoke(fixture, &[], node);
                let step = value
                    .callbacks
                    .is_empty()
                    .then(|| run.step(value.clone(), node));
                let name = languages::own_name(node).unwrap_or(node);
                run.bind(name, value, Binding::Declaration, step.flatten());
                run.now.frame
            });
            self.constants.insert(key, Some(frame));
        }
        let variable = *self.frames[self.constants[&key]?].variables.get(name)?;
        Some(self.read(variable))
    }

    /// Of the functions that share a name, the last that takes as many arguments as the call at `name` gives.
    pub(super) fn overload_for(&self, functions: &[Code], name: Node<'a>) -> Code {
        let arguments = name
            .next_sibling()
            .filter(|it| it.role() == Role::Arguments);
        let given = arguments.map(|list| list.named_children().count());
        let fits =
            |code: &&Code| Some(of(self.files.get(code.file).node(code.node)).len()) == given;
        let redefines = self.file().reader.framework.members_need_receiver;
        let fitting = functions.iter().rfind(fits).filter(|_| !redefines);
        fitting.copied().unwrap_or(functions[functions.len() - 1])
    }
}
