//! Checks that are written as a call that fails, on a condition or after code that has to throw.

use super::Run;
use super::calls::is_function;
use super::value::Code;
use crate::analysis::test_suites::Assertion;
use crate::analysis::test_suites::flow::Exit;
use crate::analysis::test_suites::patterns::vocabulary;
use crate::languages::test_syntax::chain::is_chain;
use crate::syntax::{Node, Role};

impl<'a> Run<'_, 'a> {
    /// Whether `branch` fails the test, so that its `if` asserts the opposite of `condition`. If so, that is added.
    pub(super) fn asserts_by_failing(&mut self, branch: Node<'a>, condition: Node<'a>) -> bool {
        let file = self.file();
        let nodes = file.reader.nodes;
        let own =
            branch.walk(|it| !nodes.ifs.has(it) && !is_function(&it) && it.role() != Role::Link);
        let failures = own.filter(|it| is_chain(*it) || nodes.throws.has(*it));
        let failures: Vec<_> = failures.collect();
        let mut found = failures.iter().map(|it| file.assertions_at(*it));
        let stated = found.find(|all| all.iter().any(|it| it.span == condition.span()));
        let by_helper = || {
            let call = failures.iter().find(|it| self.calls_failing_helper(**it))?;
            let written = file.reader.conditional_failure(*call)?;
            (written.iter().any(|it| it.span == condition.span())).then(|| written.into())
        };
        let Some(written) = stated.or_else(by_helper) else {
            return false;
        };
        let first = self.out.checks.len();
        written
            .iter()
            .for_each(|assertion| self.assert_written(assertion));

        // A way out before the failure lets some wrong results pass.
        let failure = failures
            .iter()
            .find(|it| !file.assertions_at(**it).is_empty());
        let leaves = failure.is_some_and(|it| self.may_leave_before(branch, it.start()));
        self.out.checks[first..]
            .iter_mut()
            .for_each(|it| it.evasions += usize::from(leaves));
        true
    }

    /// Whether `call` is a statement that calls a helper which always fails the test.
    fn calls_failing_helper(&self, call: Node<'a>) -> bool {
        let nodes = self.file().reader.nodes;
        let [callee] = nodes.links(call)[..] else {
            return false;
        };
        let found = self
            .files
            .named(self.code(call).file, callee.node, callee.name);
        let always_fails = |helper: &Code| {
            let file = self.files.get(helper.file);
            file.reader.always_fails(file.node(helper.node))
        };
        callee.call.is_some() && nodes.stands_alone(call) && found.first().is_some_and(always_fails)
    }

    /// The same for `if ok { continue }`, where a failure comes next.
    pub(super) fn asserts_by_failing_after(
        &mut self,
        choice: Node<'a>,
        condition: Node<'a>,
    ) -> bool {
        let later = std::iter::successors(choice.statement(), |it| it.next_sibling()).skip(1);
        let next = later.into_iter().find(|it| it.is_statement());
        next.is_some_and(|next| self.asserts_by_failing(next, condition))
    }

    /// Whether the body of a `try` ends in a failure, and so is expected to throw. If so, that is added.
    pub(super) fn expects_throw_from(&mut self, body: Node<'a>) -> bool {
        let file = self.file();
        let last = body.named_children().last();
        let call = last.and_then(|it| it.descendants().find(|it| is_chain(*it)));
        let written = call.map(|it| file.assertions_at(it)).unwrap_or_default();
        let is_of_body = |it: &&Assertion| {
            it.statement
                .as_ref()
                .is_some_and(|it| it.subject.start == body.start())
        };
        let Some(assertion) = written.iter().find(is_of_body) else {
            return false;
        };
        self.assert_written(assertion);
        true
    }

    /// Whether a jump in `branch` that ends before `end` may leave it.
    fn may_leave_before(&self, branch: Node<'a>, end: usize) -> bool {
        let nodes = self.file().reader.nodes;
        // A jump in a function, a loop or a switch of its own leads no further.
        let takes_jumps = |it: Node<'a>| {
            is_function(&it)
                || nodes.cases.has(it)
                || it
                    .children()
                    .next()
                    .is_some_and(|word| vocabulary().loop_words.has(word.text()))
        };
        let is_jump = |word: Node<'a>| {
            !word.is_named()
                && Exit::by(word.text()).is_some()
                && word.parent().is_some_and(|jump| jump.end() <= end)
        };
        let mut before = branch
            .walk(|it| !takes_jumps(it))
            .take_while(|it| it.start() < end);
        before.any(is_jump)
    }
}
