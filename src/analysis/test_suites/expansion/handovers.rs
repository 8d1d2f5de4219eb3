//! What an assertion hands on: the exception of `assertThrows`, or the subject of `assertNotNull`.

use super::Run;
use super::calls::links_of;
use super::value::Value;
use crate::analysis::test_suites::Assertion;
use crate::analysis::test_suites::check::Check;
use crate::analysis::test_suites::patterns::vocabulary;
use crate::syntax::{Node, Role, holds};

impl<'a> Run<'_, 'a> {
    /// What `assertion` gives a variable, or the assertion around it. Its checks start at `first`.
    pub(super) fn handed_to_variable(&self, assertion: Node<'a>, first: usize) -> Option<Value> {
        let reader = &self.file().reader;
        let mut outers = assertion.ancestors().skip(1);
        let holder = outers.find(|it| !reader.nodes.awaits.has(*it))?;
        (self.now.is_operand || reader.syntax.binding(holder).is_some()).then_some(())?;
        self.handed_on_by(&self.out.checks[first..])
    }

    /// The value of a chain that starts with an assertion and reads its result, as `assertThrows(..).getMessage()` does.
    pub(super) fn after_assertion(&mut self, chain: Node<'a>) -> Option<Value> {
        let (assertion, written) = self.assertion_that_starts(chain)?;
        let first = self.out.checks.len();
        self.makes(assertion, &written).then_some(())?;
        let handed_on = self.handed_on_by(&self.out.checks[first..]);
        self.drop_repeated_checks(first);

        let mut rest = links_of(chain);
        rest.retain(|it| it.start() >= assertion.end());
        Some(self.sequence_after(handed_on.unwrap_or_default(), without_handovers(&rest)))
    }

    /// The longest start of `chain` that ends in a call, and asserts something that has a result.
    fn assertion_that_starts(&self, chain: Node<'a>) -> Option<(Node<'a>, Vec<Assertion>)> {
        let file = self.file();
        let is_start = |it: &Node<'a>| it.role() == Role::Link && it.start() == chain.start();
        let shorter = |it: &Node<'a>| it.children().next().filter(is_start);
        let ends_in_call = |it: &Node<'a>| {
            let last = it.children().last();
            last.is_some_and(|last| file.reader.nodes.is_argument_list(last))
        };
        let has_result =
            |it: &Assertion| it.expects_throw || file.reader.framework.assertions_give_subject;
        let starts = std::iter::successors(shorter(&chain), shorter);
        starts.filter(ends_in_call).find_map(|start| {
            let written = file.reader.called_assertions(start)?;
            written.iter().any(has_result).then_some((start, written))
        })
    }

    fn handed_on_by(&self, checks: &[Check]) -> Option<Value> {
        let last = checks.last()?;
        let of_same_assertion = checks.iter().filter(|it| it.site.span == last.site.span);
        match of_same_assertion.rev().find(|it| it.claim.throws()) {
            Some(check) => Some(check.caught()),
            None => (self.file().reader.framework.assertions_give_subject)
                .then(|| last.claim.subject.clone()),
        }
    }

    /// In `a.Should().Throw().And.Name.Should().Be(b)`, the whole has made the checks of its start already.
    fn drop_repeated_checks(&mut self, first: usize) {
        let mut new = self.out.checks.split_off(first);
        new.retain(|check| {
            let earlier = self.out.checks.iter().rev();
            let mut of_whole = earlier.take_while(|it| holds(&it.site.span, &check.site.span));
            !of_whole
                .any(|it| it.site.span != check.site.span && it.claim.key() == check.claim.key())
        });
        self.out.checks.extend(new);
    }
}

/// `links`, from the first that does more than give the same value again.
fn without_handovers<'p, 'a>(mut links: &'p [Node<'a>]) -> &'p [Node<'a>] {
    while let [_, name, rest @ ..] = links
        && vocabulary().handovers.has(name.text())
    {
        let brackets = rest.iter().take_while(|it| it.role() == Role::Arguments);
        links = &rest[brackets.count()..];
    }
    links
}
