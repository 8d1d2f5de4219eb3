//! What a test asserts with no statement of its own: that it throws, what it prints, or whatever its macro does.

use super::literals;
use crate::analysis::test_suites::condition::Statement;
use crate::analysis::test_suites::patterns::Relation;
use crate::analysis::test_suites::reader::Reader;
use crate::analysis::test_suites::{Assertion, Strength, Term};
use crate::languages::test_syntax::chain::{Link, keyword};
use crate::support::text;
use crate::syntax::{Node, Role, Span};

impl<'a> Reader<'a> {
    /// `body` is where the test's content starts. `has_none` says that it has no assertion there.
    pub fn implied_assertions(
        &self,
        test: Node<'a>,
        body: usize,
        has_none: bool,
    ) -> Vec<Assertion> {
        let body = body..test.end();
        let marks = self.syntax.marks(test).into_iter();
        let mut assertions: Vec<_> = marks
            .filter_map(|mark| self.expected_throw(mark, &body))
            .collect();

        if has_none && self.nodes.macro_calls.has(test) {
            assertions.push(self.left_to_macro(test, &body));
        }
        assertions.extend(self.expected_output(test));
        assertions
    }

    /// `#[should_panic]`, or JUnit 4's `@Test(expected = E.class)`.
    fn expected_throw(&self, mark: Node<'a>, body: &Span) -> Option<Assertion> {
        let link = Link::of_mark(mark)?;
        let expected = link
            .arguments()
            .into_iter()
            .filter_map(keyword)
            .find(|(name, _)| *name == "expected");
        let is_throw = self.framework.throw_marks.has(link.name)
            || (link.name == "Test" && expected.is_some());

        let statement = Statement::new(
            Relation::Throws,
            false,
            body.clone(),
            expected.map(|(_, value)| value.span()),
        );
        is_throw.then(|| self.assertion(statement, mark.span(), link.name))
    }

    fn left_to_macro(&self, call: Node<'a>, arguments: &Span) -> Assertion {
        let subject = self.terms(arguments).to_vec();
        let name = self.nodes.links(call).pop().map_or("", |link| link.name);
        Assertion {
            values: literals(&subject),
            subject,
            ..Assertion::new(call.span(), Strength::Delegated, name)
        }
    }

    /// The output runs from its comment to the end of the test.
    fn expected_output(&self, test: Node<'a>) -> Option<Assertion> {
        let opening = self.framework.output_comment.as_deref()?;
        let comment = test
            .descendants()
            .find(|it| it.role() == Role::Comment && it.text().starts_with(opening))?;

        let printed = text::squeeze(self.source.slice(&(comment.start()..test.end())));
        let expected = vec![Term::value(&printed, comment.start())];
        Some(Assertion {
            expected,
            values: vec![printed],
            ..Assertion::new(comment.span(), Strength::Exact, "Output")
        })
    }
}
