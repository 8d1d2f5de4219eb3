//! Assertions that are one call, with the subject among its arguments, as `assertEquals(a, b)` is.

use super::span_of;
use crate::analysis::test_suites::Assertion;
use crate::analysis::test_suites::condition::Statement;
use crate::analysis::test_suites::patterns::{Relation, name_words, vocabulary};
use crate::analysis::test_suites::reader::Reader;
use crate::languages::test_syntax::chain::{Link, keyword};
use crate::syntax::{Class, Node, Role, Span, holds};

impl<'a> Reader<'a> {
    /// `assertEquals(a, b)`, `assert.Equal(t, a, b)`, `assert!(a)`, `mock.assert_called_with(a)`.
    pub(super) fn direct(&self, call: Node<'a>, links: &[Link<'a>]) -> Option<Vec<Assertion>> {
        let known = vocabulary();
        let (matcher, before) = links.split_last().filter(|(last, _)| last.call.is_some())?;
        let name = matcher.name;

        // This runs for every call in a file, and few names are worth splitting.
        let words = if name.contains("ssert") {
            name_words(name)
        } else {
            Vec::new()
        };
        let is_truth_call = before.is_empty() && self.framework.truth_calls.has(name);
        let is_named = words.iter().take(2).any(|word| word == "assert")
            || self.framework.assertion_calls.has(name)
            || is_truth_call;
        // `require("a").b()` calls a function of the module `a`.
        let owner = before.last().filter(|it| it.call.is_none());
        let is_of_module = owner.is_some_and(|it| known.modules.has(it.name))
            && !self.framework.invocations.has(name);
        if !(is_named || is_of_module || self.comes_from_framework(before, name))
            || name == "approx"
        {
            return None;
        }

        // Minitest's `assert_operator a, :>, b`.
        if let [subject, sign, limit, ..] = matcher.arguments()[..]
            && let Some(sign) = sign
                .text()
                .strip_prefix(':')
                .filter(|_| name.ends_with("_operator"))
        {
            return Some(vec![self.compared(
                call,
                subject.span(),
                sign,
                limit,
                name.starts_with("refute"),
            )?]);
        }

        let is_bare = is_truth_call || words.last().is_some_and(|word| word == "assert");
        let (relation, is_negated) = match known.matcher(name) {
            _ if is_bare => (Relation::True, false),
            Some(found) => found,
            None if is_of_module && !known.not_helpers.has(name) => {
                return Some(vec![self.helper_call(call)]);
            }
            None => return None,
        };

        let mut operands: Vec<_> = matcher.arguments().into_iter().map(without_role).collect();
        let types = self.nodes.type_arguments(matcher);
        if operands.first().is_some_and(|first| self.is_handle(*first)) {
            operands.remove(0);
        }
        if relation == Relation::Throws {
            return Some(vec![self.throws(call, types, &operands, is_negated, name)]);
        }
        // `assertIs<Cart>(a)`.
        if let (Some(types), [subject], true) = (types, &operands[..], relation.takes_expected()) {
            let statement = Statement::new(
                Relation::Kind,
                is_negated,
                subject.span(),
                Some(types.span()),
            );
            return Some(vec![self.assertion(statement, call.span(), name)]);
        }

        let arity = 1 + usize::from(relation.takes_expected());
        if self.framework.message_may_come_first
            && operands.len() > arity
            && starts_with_message(&operands)
        {
            operands.remove(0);
        }
        let relation = if relation == Relation::Equal && self.has_delta(&operands) {
            Relation::Near
        } else {
            relation
        };

        // A mock's method is about the mock, which comes before it.
        let is_about_receiver = name.starts_with("assert_")
            && !before.is_empty()
            && (words.iter().any(|word| word == "called") || operands.len() < arity);
        if is_about_receiver {
            let receiver = call.start()..matcher.node.start();
            let statement = Statement::new(relation, is_negated, receiver, span_of(&operands));
            return Some(self.stated(statement, None, call.span(), name));
        }

        let (subject, expected) =
            subject_and_expected(&operands, relation, self.framework.expected_first.has(name))?;
        let statement = Statement {
            qualifiers: self.options_among(operands.get(arity..).unwrap_or_default()),
            ..Statement::new(
                relation,
                is_negated,
                subject.span(),
                expected.map(Node::span),
            )
        };
        Some(self.stated(statement, Some(subject), call.span(), name))
    }

    /// Those of the arguments after the operands that are no message, and so may change what is accepted.
    fn options_among(&self, arguments: &[Node<'a>]) -> Vec<Span> {
        let is_wording = |it: Node<'a>| {
            it.role() == Role::Str || (it.is_leaf() && vocabulary().message_names.has(it.text()))
        };
        let is_option = |it: &&Node<'a>| match keyword(**it) {
            Some((name, _)) => !vocabulary().message_names.has(name),
            None => self.framework.delta_follows_operands && !it.descendants().any(is_wording),
        };
        let before_message = arguments.iter().take_while(|it| it.role() != Role::Str);
        before_message
            .filter(is_option)
            .map(|it| it.span())
            .collect()
    }

    fn is_handle(&self, operand: Node<'a>) -> bool {
        let own = self.framework.own_handle.as_ref();
        self.framework.handles.has(operand.text())
            || own.is_some_and(|own| self.resolved(operand).text().contains(own))
    }

    /// Whether the function `name` is imported from a library of assertions, or is a method of what holds them.
    fn comes_from_framework(&self, before: &[Link<'a>], name: &str) -> bool {
        match before {
            [] => {
                let import = self.source.outline().import_of(name);
                import.is_some_and(|import| {
                    import.module.contains("assert") || import.module == "pytest"
                })
            }
            [receiver] => {
                // `must := require.New(t)`.
                let maker = self.framework.asserter_maker.as_deref().and_then(|maker| {
                    self.value_of(receiver.name, receiver.node.start())?
                        .text()
                        .split_once(maker)
                });
                maker.is_some_and(|(module, _)| vocabulary().modules.has(module))
                    || (vocabulary().receivers.has(receiver.name)
                        && self.may_be_matcher(receiver.name, name))
            }
            _ => false,
        }
    }

    /// `assertEquals(expected, actual, 0.01)`.
    fn has_delta(&self, operands: &[Node<'a>]) -> bool {
        let is_amount = |delta: &Node<'a>| {
            let amount = keyword(*delta).map_or(*delta, |(_, value)| value);
            self.amount(&amount.span()).is_some()
        };
        self.framework.delta_follows_operands && operands.get(2).is_some_and(is_amount)
    }

    /// That `subject` stands to `limit` as `sign` says. `None` if that is no comparison.
    pub(super) fn compared(
        &self,
        call: Node<'a>,
        subject: Span,
        sign: &str,
        limit: Node<'a>,
        is_negated: bool,
    ) -> Option<Assertion> {
        let (relation, allows_equal) = Relation::of_sign(sign)?;
        let statement = Statement {
            allows_equal,
            ..Statement::new(relation, is_negated, subject, Some(limit.span()))
        };
        Some(self.assertion(statement, call.span(), sign))
    }

    /// PHPUnit's `expectException(Refusal::class)`. It is the test's last statement that is taken to throw.
    pub(super) fn throw_ahead(&self, call: Node<'a>, links: &[Link<'a>]) -> Option<Vec<Assertion>> {
        let matcher = links
            .last()
            .filter(|it| self.framework.throws_ahead.has(it.name))?;
        let function = call.ancestors().find(|it| it.role() == Role::Function)?;
        let is_other = |it: &Node<'a>| !holds(&it.span(), &call.span());
        let last = self.nodes.fields.body.of(function)?.named_children().last();
        let subject = last.filter(is_other).map(Node::span).unwrap_or_default();
        let statement = Statement::new(
            Relation::Throws,
            false,
            subject,
            span_of(&matcher.arguments()),
        );
        Some(vec![self.assertion(statement, call.span(), matcher.name)])
    }

    /// pytest's `caught.match("text")`.
    pub(super) fn message_assertion(
        &self,
        node: Node<'a>,
        links: &[Link<'a>],
    ) -> Option<Vec<Assertion>> {
        let [caught, method] = links else { return None };
        let is_check =
            self.framework.message_calls.has(method.name) && self.nodes.stands_alone(node);
        let [pattern] = *is_check.then(|| method.arguments())? else {
            return None;
        };
        let statement = Statement::new(
            Relation::Partial,
            false,
            caught.node.span(),
            Some(pattern.span()),
        );
        Some(vec![self.assertion(statement, node.span(), method.name)])
    }

    fn may_be_matcher(&self, receiver: &str, name: &str) -> bool {
        let expects_throw = || {
            vocabulary()
                .matcher(name)
                .is_some_and(|(relation, _)| relation == Relation::Throws)
        };
        self.syntax
            .receiver_asserts(self.source, receiver, &expects_throw)
    }

    /// To Node's `assert.throws`, a text after the code is only the message of a failure.
    fn takes_text_for_message(&self) -> bool {
        let import = self.source.outline().import_of("assert");
        import.is_some_and(|it| self.framework.wordy_modules.has(&it.module))
    }

    /// The subject is the function that is passed, or the body of the `with`. The rest is expected.
    fn throws(
        &self,
        node: Node<'a>,
        types: Option<Node<'a>>,
        operands: &[Node<'a>],
        is_negated: bool,
        matcher: &str,
    ) -> Assertion {
        let body = node
            .statement()
            .filter(|statement| self.nodes.withs.has(*statement))
            .and_then(|with| self.nodes.fields.body.of(with));
        let at = match operands {
            _ if body.is_some() => operands.len(),
            _ if self.framework.throwing_code_comes_first => 0,
            [_] => 0,
            _ => operands
                .iter()
                .position(|operand| operand.role() == Role::Function)
                .unwrap_or(1 + usize::from(matcher.contains("Regex")))
                .min(operands.len()),
        };
        let (expected, subject) = match operands.split_at(at) {
            ([], [subject, text, ..])
                if text.role() == Role::Str && self.takes_text_for_message() =>
            {
                (None, Some(subject.span()))
            }
            ([], [subject, expected @ ..]) => (span_of(expected), Some(subject.span())),
            (expected, subject) => (span_of(expected), span_of(subject)),
        };
        let subject = body.map(Node::span).or(subject).unwrap_or_default();
        let before_subject = expected.clone().filter(|it| it.end <= subject.start);
        let expected = types
            .map(|it| it.start()..before_subject.map_or(it.end(), |it| it.end))
            .or(expected);
        self.assertion(
            Statement::new(Relation::Throws, is_negated, subject, expected),
            node.span(),
            matcher,
        )
    }
}

/// An operand without the keyword that only says which one it is: `expected: 3`.
fn without_role(operand: Node<'_>) -> Node<'_> {
    match keyword(operand) {
        Some(("expected" | "actual", value)) if !operand.is(Class::Pair) => value,
        _ => operand,
    }
}

/// Whether a failure message comes before the operands. If one may also come last, that is taken for it.
fn starts_with_message(operands: &[Node<'_>]) -> bool {
    let is_text =
        |operand: &Node<'_>| operand.text().starts_with('"') || operand.role() == Role::Function;
    operands.first().is_some_and(is_text) && !operands.last().is_some_and(is_text)
}

/// The two operands, as far as their order tells. Those of an equality are put in order later, by how they look.
fn subject_and_expected<'a>(
    operands: &[Node<'a>],
    relation: Relation,
    is_expected_first: bool,
) -> Option<(Node<'a>, Option<Node<'a>>)> {
    Some(match *operands {
        [expected, subject, ..] if is_expected_first && relation.takes_expected() => {
            (subject, Some(expected))
        }
        [first, second, ..] if relation.takes_expected() => match first.text() {
            "true" | "false" => (second, Some(first)),
            _ => (first, Some(second)),
        },
        [subject, ..] => (subject, None),
        [] => return None,
    })
}
