//! Calls that fail a test outright, such as `fail()` and `t.Error()`. What they assert follows from where they stand.

use crate::analysis::test_suites::condition::Statement;
use crate::analysis::test_suites::flow::within_function;
use crate::analysis::test_suites::patterns::Relation;
use crate::analysis::test_suites::reader::Reader;
use crate::analysis::test_suites::{Assertion, TermKind};
use crate::languages;
use crate::languages::test_syntax::chain::{Link, dotted, is_chain};
use crate::syntax::{Class, Node, Role, Span};

impl<'a> Reader<'a> {
    /// Whether `node` is a call that fails the test, or an assertion error that is thrown.
    pub(super) fn is_failure(&self, node: Node<'a>, links: &[Link<'a>]) -> bool {
        let is_raised = || {
            node.parent()
                .is_some_and(|parent| self.nodes.throws.has(parent))
        };
        links.last().is_some_and(|last| last.call.is_some())
            && self.framework.fail_calls.has(&dotted(links))
            && if links[0].name.ends_with("Error") {
                is_raised()
            } else {
                self.nodes.stands_alone(node)
            }
    }

    /// Whether `function` fails the test on no condition, and has no way out before that.
    pub fn always_fails(&self, function: Node<'a>) -> bool {
        let Some(body) = languages::body(function) else {
            return false;
        };
        let is_sure = |it: Node<'a>| {
            !it.is(Class::Branch) && !self.nodes.cases.has(it) && it.role() != Role::Function
        };
        let mut calls = body.walk(is_sure).filter(|it| is_chain(*it));
        calls.any(|it| self.is_failure(it, &self.nodes.links(it)))
            && !body.descendants().any(|it| it.is(Class::Return))
    }

    /// The spans of the calls that report a failure. Their arguments are only wording.
    pub fn failure_messages(&self, span: &Span) -> Vec<Span> {
        let chains = self
            .source
            .tree()
            .smallest_containing(span)
            .descendants()
            .filter(|node| is_chain(*node));
        chains
            .filter(|node| self.is_failure(*node, &self.nodes.links(*node)))
            .map(Node::span)
            .collect()
    }

    /// `fail()` asserts that it is not reached: that a condition is false, or that a call threw.
    pub(super) fn failure(&self, call: Node<'a>) -> Option<Vec<Assertion>> {
        for outer in within_function(call) {
            if self.is_try_body(outer) {
                return self.failure_in_try(call, outer);
            } else if self.syntax.condition_of(outer).is_some() {
                return self.conditional_failure(call);
            } else if self.nodes.handlers.has(outer) {
                // A handler that fails only rewords an exception.
                return None;
            } else if self.nodes.cases.has(outer) {
                return self.failure_in_case(call, outer);
            }
        }

        self.failure_after_exit(call)
    }

    /// `if ok { return }` and then `fail()`.
    fn failure_after_exit(&self, failure: Node<'a>) -> Option<Vec<Assertion>> {
        let condition = self.exit_before(failure)?;
        Some(self.holds(condition, true, condition.span(), "if"))
    }

    /// A `throw` may be a stub's behaviour, or narrow a type, so what it asserts is a guess.
    pub(super) fn thrown_failure(&self, throw: Node<'a>) -> Option<Vec<Assertion>> {
        let mut assertions =
            (self.conditional_failure(throw)).or_else(|| self.failure_after_exit(throw))?;
        assertions.iter_mut().for_each(|it| it.is_guess = true);
        Some(assertions)
    }

    /// `try { run(); fail() } catch (Expected e) {}` asserts that the code before the failure throws.
    fn failure_in_try(&self, call: Node<'a>, body: Node<'a>) -> Option<Vec<Assertion>> {
        let handler = body
            .parent()?
            .named_children()
            .find(|part| self.nodes.handlers.has(*part))?;
        let caught = self.terms(&(handler.start()..handler.named_children().last()?.start()));
        let expected = caught
            .iter()
            .find(|term| term.kind == TermKind::Member)
            .map(|term| term.at..term.at + 1);

        let statement = Statement::new(
            Relation::Throws,
            false,
            body.start()..call.start(),
            expected,
        );
        Some(vec![self.assertion(statement, call.span(), "fail")])
    }

    /// A case that fails is ruled out. An `Err` arm is like a handler, and only rewords an error.
    fn failure_in_case(&self, call: Node<'a>, case: Node<'a>) -> Option<Vec<Assertion>> {
        if case.text().starts_with("Err(") {
            return None;
        }
        let chosen_by = case
            .ancestors()
            .skip(1)
            .find_map(|choice| self.nodes.fields.value.of(choice))?;
        let statement = Statement::new(Relation::State, false, chosen_by.span(), None);
        Some(vec![self.assertion(statement, call.span(), "fail")])
    }

    /// `if condition { fail() }` asserts the opposite of the condition. Only the first failure of a branch counts.
    pub fn conditional_failure(&self, failure: Node<'a>) -> Option<Vec<Assertion>> {
        let (branch, (condition, when)) = within_function(failure)
            .find_map(|outer| Some((outer, self.syntax.condition_of(outer)?)))?;
        let is_earlier_failure = |node: Node<'a>| {
            node.end() <= failure.start()
                && is_chain(node)
                && self.is_failure(node, &self.nodes.links(node))
        };
        if branch.descendants().any(is_earlier_failure) {
            return None;
        }

        Some(self.holds(condition, !when, condition.span(), "if"))
    }
}
