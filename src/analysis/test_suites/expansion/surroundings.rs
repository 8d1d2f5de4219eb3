//! Runs what stands around a test: the hooks and statements of its groups, classes and file.

use std::rc::Rc;

use super::calls::is_function;
use super::value::Code;
use super::{Exit, Run};
use crate::analysis::test_suites::Flaw;
use crate::analysis::test_suites::patterns::expansion;
use crate::syntax::{Class, Node, Role};

impl<'a> Run<'_, 'a> {
    pub(super) fn inherited_surroundings(&mut self, block: Node<'a>) {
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
    pub(super) fn surroundings(&mut self, block: Node<'a>) {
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

    pub(super) fn statements_around(&self, block: Node<'a>) -> Rc<[Node<'a>]> {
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
}
