//! Whether a test checks nothing but what it told a mock to say.

use crate::analysis::test_suites::{Assertion, Test};
use crate::languages::product_code::ProductCode;
use crate::support::text::{has_word, words};
use crate::syntax::{Node, Role, Source, holds};

use super::RULES;

pub(super) fn are_all_that_it_checks(source: &Source, test: &Test, code: &ProductCode) -> bool {
    let text = source.slice(&test.span);
    let lower = text.to_ascii_lowercase();
    if test.assertions.is_empty() || !RULES.mock_hints.iter().any(|hint| lower.contains(hint)) {
        return false;
    }

    let body = source.tree().smallest_containing(&test.span);
    let bindings: Vec<_> = body
        .descendants()
        .filter_map(|node| code.binding(node))
        .collect();
    let mocks = bindings
        .iter()
        .filter(|(target, value)| target.role() == Role::Name && code.mock.is_in(value.text()));
    let idle: Vec<_> = mocks
        .map(|(name, _)| *name)
        .filter(|name| !is_handed_on(body, test, *name))
        .map(Node::text)
        .collect();

    let checks_mock = |assertion: &Assertion| {
        let Some(subject) = subject_of(source, code, assertion, &bindings) else {
            return false;
        };
        words(subject.text())
            .find(|word| *word != "await")
            .is_some_and(|first| idle.contains(&first))
            || echoes_stub(code, text, assertion, subject)
    };
    test.assertions.iter().all(checks_mock)
}

/// The expression that an assertion is about, or the one that its variable was set to.
fn subject_of<'a>(
    source: &'a Source,
    code: &ProductCode,
    assertion: &Assertion,
    bindings: &[(Node<'a>, Node<'a>)],
) -> Option<Node<'a>> {
    let at = assertion.subject.first()?.at;
    let first = source.tree().smallest_containing(&(at..at + 1));
    let chain = first
        .ancestors()
        .take_while(|it| *it == first || it.role() == Role::Link)
        .last()?;

    let set = bindings
        .iter()
        .rfind(|(target, _)| target.text() == chain.text());
    let result = set
        .map(|(_, value)| *value)
        .filter(|value| !code.mock.is_in(value.text()));
    Some(result.unwrap_or(chain))
}

/// Whether other code gets hold of the mock, so that what it is told or asked says something of that code.
fn is_handed_on(body: Node<'_>, test: &Test, mock: Node<'_>) -> bool {
    let mut uses = body
        .descendants()
        .filter(|it| it.role() == Role::Name && it.text() == mock.text() && *it != mock);
    uses.any(|name| {
        let chain = name
            .ancestors()
            .take_while(|it| it.start() == name.start() && (*it == name || it.role() == Role::Link))
            .last()
            .unwrap_or(name);
        let statement = name.statement().unwrap_or(body);
        let is_in_callback = name
            .ancestors()
            .take_while(|it| *it != body)
            .filter(|it| it.role() == Role::Function)
            .count()
            > usize::from(body.role() != Role::Function);
        let opens_statement = statement.start() == name.start();
        let is_called = chain != name && chain.text().ends_with(')');
        let is_asserted = test.assertions.iter().any(|it| {
            holds(&it.span, &name.span())
                && it
                    .subject
                    .first()
                    .is_some_and(|term| term.at == name.start())
        });
        let is_set_up = RULES.mock_set_up.is_in(statement.text());
        is_in_callback || !(opens_statement || is_called || is_asserted || is_set_up)
    })
}

/// Whether the subject is a call of a function that the test stubs, and the expected value is the stubbed one.
fn echoes_stub(code: &ProductCode, test: &str, assertion: &Assertion, subject: Node<'_>) -> bool {
    let callee = subject
        .text()
        .split('(')
        .next()
        .and_then(|path| words(path).last());
    code.stubbed_result.find_in(test).any(|span| {
        let line = test
            .get(span.start..)
            .and_then(|rest| rest.lines().next())
            .unwrap_or_default();
        let has_values = !assertion.values.is_empty()
            && assertion
                .values
                .iter()
                .flat_map(|value| words(value))
                .all(|word| has_word(line, word));
        subject.text().ends_with(')') && test.get(span) == callee && has_values
    })
}
