//! The parts of a test that its run did not come to. Code that is not followed may yet run them.

use super::Run;
use super::calls::is_function;
use crate::analysis::test_suites::{Flaw, Strength, Test};
use crate::languages;
use crate::syntax::{Node, Role, holds, overlaps};

impl<'a> Run<'_, 'a> {
    /// Takes each function of the test that the run did not enter as it is written. What is not followed may call it.
    pub(super) fn unrun_functions(&mut self, test: &Test) {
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
    pub(super) fn unseen_assertions(&mut self, test: &Test) {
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
}
