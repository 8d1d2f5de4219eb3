//! Runs the decorators, attributes and annotations of a test.

use super::Run;
use super::calls::is_function;
use super::value::{Item, Meaning, Value};
use crate::analysis::test_suites::patterns::expansion;
use crate::languages::test_syntax::chain::Link;
use crate::syntax::{Node, Role};

impl<'a> Run<'_, 'a> {
    /// The test's function, after each of its decorators that is defined on the test side.
    pub(super) fn decorated(&mut self, function: Node<'a>) -> Value {
        let mut value = self.function_value(self.code(function), function);
        for mark in self.file().reader.syntax.marks(function).into_iter().rev() {
            if !self.is_own_decorator(mark) {
                continue;
            }
            let decorator = self.sequence(&mark.named_children().collect::<Vec<_>>());
            if let Meaning::Function(decorator) = decorator.meaning {
                let site = self.site(function.span());
                value = self.invoke(
                    decorator,
                    &[Item {
                        key: None,
                        value,
                        site,
                    }],
                    mark,
                );
            } else {
                self.step(decorator, mark);
            }
        }
        value
    }

    fn is_own_decorator(&self, mark: Node<'a>) -> bool {
        let (file, here) = (self.file(), self.code(mark));
        let name = mark.descendants().find(|it| it.role() == Role::Name);
        let name = name.filter(|_| file.reader.nodes.decorators.has(mark));
        let found = name.map_or_else(Vec::new, |it| self.files.named(here.file, it, it.text()));
        found
            .first()
            .is_some_and(|it| is_function(&self.files.get(it.file).node(it.node)))
    }

    pub(super) fn mark_steps(&mut self, item: Node<'a>) {
        for mark in self.file().reader.syntax.marks(item) {
            let value = self.mark(mark, item);
            self.step(value, mark);
        }
        let reader = &self.file().reader;
        for mark in reader.syntax.comment_marks(item) {
            if reader.framework.steering_comments.has(mark.name) {
                self.step(self.text(mark.name, mark.node), mark.node);
            }
        }
    }

    fn mark(&mut self, mark: Node<'a>, item: Node<'a>) -> Value {
        let is_unit = self.is_in_own_file() && item.span() == self.unit;
        let counts = Link::of_mark(mark).is_some_and(|link| !self.is_read_apart(mark, &link));
        if !counts || (is_unit && self.is_own_decorator(mark)) {
            return Value::default();
        }
        self.sequence(&mark.named_children().collect::<Vec<_>>())
    }

    /// The marks on `item` that may change what it does. Skips, tables and the marks that make a test are read apart.
    pub(super) fn marks_of(&mut self, item: Node<'a>) -> Value {
        let mut value = Value::default();
        for mark in self.file().reader.syntax.marks(item) {
            value.append(self.mark(mark, item));
        }
        value
    }

    fn is_read_apart(&self, mark: Node<'a>, link: &Link<'a>) -> bool {
        let reader = &self.file().reader;
        let framework = reader.framework;
        let lists = [
            &framework.marks,
            &framework.remarks,
            &framework.setups,
            &framework.throw_marks,
            &expansion().inert_marks,
        ];
        let is_bare_fixture =
            expansion().fixture_marks.has(link.name) && link.arguments().is_empty();
        lists.iter().any(|names| names.has(link.name))
            || is_bare_fixture
            || self.is_table(link)
            || reader.syntax.build_mark(link).is_some()
            || reader.marked_skip(mark).is_some()
    }
}
