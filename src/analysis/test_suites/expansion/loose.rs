//! Expands test code that no test leads to: a file's own statements, and a definition with no caller.

use super::Run;
use super::calls::is_function;
use super::value::{Meaning, Value};
use crate::analysis::test_suites::patterns::expansion;
use crate::analysis::test_suites::{Kind, Suite};
use crate::languages;
use crate::syntax::{Class, Node, Role, Span, holds};

impl<'a> Run<'_, 'a> {
    pub(super) fn statements(&mut self) {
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

    pub(super) fn definition(&mut self, node: Node<'a>) {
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
}
