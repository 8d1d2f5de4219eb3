//! What a name stands for: a variable, or a constant, function or class of the test side.

use super::Run;
use super::value::{Code, Fixed, Meaning, Value};
use super::variables::Binding;
use crate::analysis::test_suites::patterns::expansion;
use crate::syntax::{Imported, Node, Role};

impl<'a> Run<'_, 'a> {
    /// What a name that stands alone comes to.
    pub(super) fn name(&mut self, name: Node<'a>) -> Value {
        let (framework, here) = (self.file().reader.framework, self.code(name));
        let alias = framework
            .aliases
            .iter()
            .find(|(alias, _)| alias == name.text());
        let text = alias.map_or(name.text(), |(_, meant)| meant);
        let mut written = Value::of(self.name_token(name));
        if expansion().receivers.has(text)
            && !(framework.has_extensions && self.variable(text).is_some())
        {
            written.tokens[0].text = "self".into();
            written.meaning = Meaning::Receiver(here);
            return written;
        }
        if let Some(variable) = self.variable(text) {
            return self.read(variable);
        }

        let defined = match framework.names_are_messages {
            true => self.message(name, text),
            false => self.defined(&self.files.named(here.file, name, text), name),
        };
        if let Some(value) = defined {
            return value;
        }

        // An import's own name says what it is, whatever the file calls it.
        if let Some(import) = self.file().reader.source.outline().import_of(text) {
            written.meaning = Meaning::Import(here);
            if let Imported::Name(own_name) = &import.imported {
                written.tokens[0].text = self.files.side.renames.spelling(own_name).into();
            }
        }
        written
    }

    /// What the test's object answers to a name. The group nearest to the test decides, and a method needs no brackets.
    fn message(&mut self, name: Node<'a>, text: &str) -> Option<Value> {
        let unit = self
            .files
            .get(0)
            .reader
            .source
            .tree()
            .smallest_containing(&self.unit);
        let mut found = self.files.named(0, unit, text);
        let is_being_defined = |it: &Code| {
            self.is_in_own_file()
                && it.file == 0
                && name.ancestors().any(|outer| outer.id() == it.node)
        };
        if found.is_empty() || found.iter().any(is_being_defined) {
            found = self.files.named(self.code(name).file, name, text);
        }

        let value = self.defined(&found, name)?;
        let is_called = name
            .next_sibling()
            .is_some_and(|it| it.role() == Role::Arguments);
        Some(match value.meaning {
            Meaning::Function(method) if !is_called && value.variable.is_none() => {
                self.invoke(method, &[], name)
            }
            _ => value,
        })
    }

    /// What one of `definitions`, which all have the name that is used at `name`, comes to.
    pub(super) fn defined(&mut self, definitions: &[Code], name: Node<'a>) -> Option<Value> {
        let first = *definitions.first()?;
        let file = self.files.get(first.file);
        let node = file.node(first.node);
        if let Some((target, value)) = file.reader.syntax.binding(node) {
            let variable = self.constant(first, name.text(), target, value)?;
            return Some(self.read(variable));
        }

        let mut code = self.overload_for(definitions, name);
        if code.file == 0 && self.unit.contains(&node.start()) && self.is_in_own_file() {
            code.frame = Some(self.now.frame);
        }
        self.note_local_class(code);
        Some(if node.role() == Role::Function {
            self.function_value(code, name)
        } else {
            Value {
                meaning: Meaning::Class(code),
                ..Value::of(self.name_token(name))
            }
        })
    }

    /// A class inside a group of tests is not compared by itself, so its code is a step of the tests that use it.
    fn note_local_class(&mut self, class: Code) {
        let file = self.files.get(class.file);
        let node = file.node(class.node);
        let is_local = self.is_in_own_file()
            && class.file == 0
            && file.reader.nodes.class_parts.has(node)
            && !self.unit.contains(&node.start())
            && node.ancestors().any(|it| it.role() == Role::Function);
        let key = (file.reader.source.path.clone(), node.start());
        if is_local && !self.now.is_repeat && self.out.followed.insert(key) {
            self.step(self.as_written(node), node);
        }
    }

    /// A variable that is declared outside the running code. It is worked out when it is first used.
    fn constant(
        &mut self,
        code: Code,
        name: &str,
        target: Node<'a>,
        value: Node<'a>,
    ) -> Option<usize> {
        let key = (code.file, code.node);
        let frame = match self.constants.get(&key) {
            Some(frame) => (*frame)?,
            None => {
                self.constants.insert(key, None);
                let frame = self.outside_the_test(code, |run| {
                    let mut value = run.assigned_value(value);
                    if run.is_conditional(target) {
                        value.fixed = Fixed::No;
                    }
                    run.bind(target, value, Binding::Declaration, None);
                    run.now.frame
                });
                self.constants.insert(key, Some(frame));
                frame
            }
        };
        let variables = &self.frames[frame].variables;
        let only = || variables.values().next().filter(|_| variables.len() == 1);
        variables.get(name).or_else(only).copied()
    }

    /// Whether an `if` of its own scope decides whether `target` is set, as in `LIMIT = 3 unless defined? LIMIT`.
    fn is_conditional(&self, target: Node<'a>) -> bool {
        let ifs = &self.file().reader.nodes.ifs;
        let mut outers = target
            .ancestors()
            .take_while(|it| it.role() != Role::Function);
        outers.any(|it| ifs.has(it))
    }

    /// Runs `body` in a frame for `code`, and on none of the conditions of the place that needs it.
    pub(super) fn outside_the_test<T>(
        &mut self,
        code: Code,
        body: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.note_followed(code);
        self.within(|run| {
            run.now = super::Circumstances {
                is_shared: true,
                ..Default::default()
            };
            run.enter(code);
            body(run)
        })
    }

    pub(super) fn note_followed(&mut self, code: Code) {
        let file = self.files.get(code.file);
        let start = file.node(code.node).start();
        let path = file.reader.source.path.clone();
        self.out.followed.insert((path, start));
    }
}
