//! Recognises assertions: statements, direct calls, fluent chains, and failures under a condition.

use std::collections::HashSet;

use super::condition::{Statement, statements};
use super::flow::within_function;
use super::patterns::{Relation, assertions, name_words};
use super::reader::Reader;
use super::terms::{Term, TermKind};
use super::{Check, Flaw, Strength};
use crate::languages::test_syntax::chain::{Link, dotted, is_chain, keyword};
use crate::syntax::{Node, Role, Span};

pub(super) fn literals<'a>(terms: impl IntoIterator<Item = &'a Term>) -> Vec<String> {
    terms.into_iter().filter(|term| term.kind == TermKind::Value).map(|term| term.text.to_string()).collect()
}

fn span_of(nodes: &[Node<'_>]) -> Option<Span> {
    Some(nodes.first()?.start()..nodes.last()?.end())
}

/// Whether a failure message comes before the operands. If one may also come last, that is taken for it.
fn starts_with_message(operands: &[Node<'_>]) -> bool {
    let is_text = |operand: &Node<'_>| operand.text().starts_with('"') || operand.role() == Role::Function;
    operands.first().is_some_and(is_text) && !operands.last().is_some_and(is_text)
}

impl<'a> Reader<'a> {
    /// The checks that `node` makes, if it is an assertion.
    pub fn assertions(&self, node: Node<'a>) -> Vec<Check> {
        let found = if is_chain(node) {
            self.called_assertions(node)
        } else if self.nodes.asserts.has(node) {
            node.named_children().next().map(|test| self.holds(test, true, node.span(), "assert"))
        } else if self.framework.any_throw_fails && self.nodes.throws.has(node) {
            self.conditional_failure(node)
        } else {
            None
        };
        found.unwrap_or_default()
    }

    fn called_assertions(&self, chain: Node<'a>) -> Option<Vec<Check>> {
        let links = self.nodes.links(chain);
        if self.is_failure(chain, &links) {
            return self.failure(chain);
        }
        self.fluent(chain, &links).or_else(|| self.direct(chain, &links)).or_else(|| self.message_check(chain, &links))
    }

    fn holds(&self, condition: Node<'a>, wanted: bool, span: Span, matcher: &str) -> Vec<Check> {
        statements(self.nodes, condition, wanted)
            .into_iter()
            .map(|statement| self.check(statement, span.clone(), matcher))
            .collect()
    }

    fn is_failure(&self, node: Node<'a>, links: &[Link<'a>]) -> bool {
        let is_raised = || node.parent().is_some_and(|parent| self.nodes.throws.has(parent));
        links.last().is_some_and(|last| last.call.is_some())
            && self.framework.fail_calls.has(&dotted(links))
            && if links[0].name.ends_with("Error") { is_raised() } else { self.nodes.stands_alone(node) }
    }

    /// The spans of the calls that report a failure. Their arguments are only wording.
    pub fn failure_messages(&self, span: &Span) -> Vec<Span> {
        let chains = self.source.tree().smallest_containing(span).descendants().filter(|node| is_chain(*node));
        chains.filter(|node| self.is_failure(*node, &self.nodes.links(*node))).map(Node::span).collect()
    }

    /// `fail()` asserts that it is not reached: that a condition is false, or that a call threw.
    fn failure(&self, call: Node<'a>) -> Option<Vec<Check>> {
        let is_attempt = |outer: Node<'a>| {
            self.nodes.fields.body.is(outer) && outer.parent().is_some_and(|parent| self.nodes.tries.has(parent))
        };
        let decides = |outer: &Node<'a>| {
            self.syntax.condition_of(*outer).is_some()
                || is_attempt(*outer)
                || self.nodes.handlers.has(*outer)
                || self.nodes.cases.has(*outer)
        };
        let Some(outer) = within_function(call).find(decides) else {
            let condition = self.exit_before(call)?;
            return Some(self.holds(condition, true, condition.span(), "if"));
        };
        if is_attempt(outer) {
            let handler = outer.parent()?.named_children().find(|part| self.nodes.handlers.has(*part))?;
            let caught = self.terms(&(handler.start()..handler.named_children().last()?.start()));
            let expected = caught.iter().find(|term| term.kind == TermKind::Member).map(|term| term.at..term.at + 1);
            let statement = Statement::new(Relation::Throws, false, outer.start()..call.start(), expected);
            return Some(vec![self.check(statement, call.span(), "fail")]);
        }
        if self.syntax.condition_of(outer).is_some() {
            return self.conditional_failure(call);
        }
        // A handler that fails only rewords an exception, as an `Err` arm does. Any other case is ruled out.
        if outer.text().starts_with("Err(") {
            return None;
        }
        let choice = outer
            .ancestors()
            .skip(1)
            .find_map(|choice| self.nodes.fields.value.of(choice))
            .filter(|_| !self.nodes.handlers.has(outer))?;
        let statement = Statement::new(Relation::State, false, choice.span(), None);
        Some(vec![self.check(statement, call.span(), "fail")])
    }

    fn conditional_failure(&self, failure: Node<'a>) -> Option<Vec<Check>> {
        let (branch, (condition, when)) =
            within_function(failure).find_map(|outer| Some((outer, self.syntax.condition_of(outer)?)))?;
        let is_earlier_failure = |node: Node<'a>| {
            node.end() <= failure.start() && is_chain(node) && self.is_failure(node, &self.nodes.links(node))
        };
        if branch.descendants().any(is_earlier_failure) {
            return None;
        }
        let checks = self.holds(condition, !when, condition.span(), "if");
        // A `throw` may be a stub's behaviour, or narrow a type, and not be meant as an assertion.
        let is_guess = self.nodes.throws.has(failure);
        Some(checks.into_iter().map(|check| Check { is_guess, ..check }).collect())
    }

    /// `expect(a).not.toBe(b)`, `assertThat(a).hasSize(1).contains(b)`, `a.should.equal(b)`.
    fn fluent(&self, node: Node<'a>, links: &[Link<'a>]) -> Option<Vec<Check>> {
        let known = assertions();
        let at = links.iter().position(|link| known.openers.has(link.name))?;
        let (opener, rest) = (&links[at], &links[at + 1..]);
        let is_suffix = opener.name == "should" && at > 0;
        // Rust's `.expect("...")` is no assertion, and nor is a method that happens to be called `verify`.
        let is_qualified = links[..at].iter().all(|link| link.call.is_none());
        let is_foreign = opener.name == "expect" && !self.framework.expect_takes_owner && at > 0;
        if !is_suffix && (!is_qualified || is_foreign || (opener.name == "verify" && !self.framework.verify_is_opener))
        {
            return None;
        }
        let holder =
            rest.iter().find(|link| known.subject_links.has(link.name) && link.call.is_some()).unwrap_or(opener);
        let arguments = holder.arguments();
        if rest.is_empty() && arguments.len() > 1 && self.framework.matcher_may_be_argument {
            return Some(self.hamcrest(node, &arguments));
        }
        let subject = match arguments.first() {
            _ if is_suffix => node.start()..opener.node.start(),
            Some(subject) => subject.span(),
            None if holder.call.is_some() => holder.node.end()..rest.first()?.node.start(),
            None => return None,
        };
        let mut is_negated = false;
        let mut checks = Vec::new();
        for (index, link) in rest.iter().enumerate() {
            is_negated ^= matches!(link.name, "not" | "ToNot" | "NotTo");
            let is_last = index + 1 == rest.len();
            // Chai has matchers that are not called. Jest's do nothing unless they are.
            let is_matcher = link.call.is_some() || (is_last && !link.name.starts_with("to"));
            if !is_matcher || link.node == holder.node || known.remarks.has(link.name) {
                continue;
            }
            let Some((relation, negates)) = known.matcher(link.name) else {
                checks.extend(is_last.then(|| self.custom(node, subject.clone(), link, is_negated)));
                continue;
            };
            let operands = link.arguments();
            let typed = || Some(link.node.end()..link.call?.end());
            let expected = if relation == Relation::Near {
                operands.first().map(|first| first.span())
            } else {
                span_of(&operands).or_else(typed)
            };
            let statement = Statement::new(relation, is_negated != negates, subject.clone(), expected);
            checks.extend(self.stated(
                statement,
                arguments.first().copied().filter(|_| !is_suffix),
                node.span(),
                link.name,
            ));
        }
        let is_floating = rest.iter().any(|link| known.promised.has(link.name))
            && node.parent().is_some_and(|parent| self.nodes.expression_statements.has(parent));
        checks.iter_mut().filter(|_| is_floating).for_each(|check| check.flaw = Some(Flaw::Swallowed));
        Some(checks)
    }

    fn custom(&self, node: Node<'a>, subject: Span, matcher: &Link<'a>, is_negated: bool) -> Check {
        let statement = Statement::new(Relation::State, is_negated, subject, matcher.call.map(Node::span));
        Check { strength: Strength::Delegated, ..self.check(statement, node.span(), matcher.name) }
    }

    /// The checks of a statement. One that says that `subject` is true or false is read as that condition.
    fn stated(&self, statement: Statement, subject: Option<Node<'a>>, span: Span, matcher: &str) -> Vec<Check> {
        let expected = statement.expected.as_ref().map(|expected| self.source.slice(expected));
        let wanted = match (statement.relation, expected) {
            (Relation::True, _) | (Relation::Equal, Some("true" | "True")) => Some(!statement.is_negated),
            (Relation::False, _) | (Relation::Equal, Some("false" | "False")) => Some(statement.is_negated),
            _ => None,
        };
        match subject.zip(wanted) {
            Some((subject, wanted)) => self.holds(subject, wanted, span, matcher),
            None => {
                let expected = statement.expected.clone().filter(|_| statement.relation.takes_expected());
                vec![self.check(Statement { expected, ..statement }, span, matcher)]
            }
        }
    }

    /// `assertThat(a, is(not(equalTo(b))))`.
    fn hamcrest(&self, node: Node<'a>, arguments: &[Node<'a>]) -> Vec<Check> {
        let [.., subject, mut matcher] = *arguments else { return Vec::new() };
        let mut statement = Statement::new(Relation::Equal, false, subject.span(), Some(matcher.span()));
        while let Some(link) = self.nodes.links(matcher).pop().filter(|link| link.call.is_some()) {
            let Some((relation, negates)) = assertions().matcher(link.name) else {
                if matcher == arguments[arguments.len() - 1] {
                    return vec![self.custom(node, subject.span(), &link, false)];
                }
                break;
            };
            let inner = link.arguments().first().copied();
            statement =
                Statement::new(relation, statement.is_negated != negates, subject.span(), inner.map(Node::span));
            match inner {
                Some(inner) if matches!(link.name, "is" | "not") => matcher = inner,
                _ => break,
            }
        }
        self.stated(statement, Some(subject), node.span(), "assertThat")
    }

    /// `assertEquals(a, b)`, `assert.Equal(t, a, b)`, `assert!(a)`, `mock.assert_called_with(a)`.
    fn direct(&self, node: Node<'a>, links: &[Link<'a>]) -> Option<Vec<Check>> {
        let known = assertions();
        let (last, before) = links.split_last().filter(|(last, _)| last.call.is_some())?;
        let owner = before.last().map_or("", |link| link.name);
        let words = if last.name.contains("ssert") { name_words(last.name) } else { Vec::new() };
        let is_named = words.iter().take(2).any(|word| word == "assert");
        let is_imported = || {
            let import = self.source.outline().import_of(last.name).filter(|_| before.is_empty());
            import.is_some_and(|import| import.module.contains("assert") || import.module == "pytest")
        };
        let is_method = before.len() == 1 && known.receivers.has(owner) && self.may_be_matcher(owner, last.name);
        if !(is_named || known.modules.has(owner) || is_method || is_imported()) || last.name == "approx" {
            return None;
        }
        let mut operands = last.arguments();
        if operands.first().is_some_and(|first| self.framework.handles.has(first.text())) {
            operands.remove(0);
        }
        let is_bare = words.last().is_some_and(|word| word == "assert");
        let (mut relation, is_negated) = match known.matcher(last.name) {
            _ if is_bare => (Relation::True, false),
            Some(found) => found,
            None if known.modules.has(owner) && last.name != "New" => return Some(vec![self.helper_call(node)]),
            None => return None,
        };
        if relation == Relation::Throws {
            return Some(vec![self.throws(node, &operands, is_negated, last.name)]);
        }
        let arity = 1 + usize::from(relation.takes_expected());
        if self.framework.message_may_come_first && operands.len() > arity && starts_with_message(&operands) {
            operands.remove(0);
        }
        if self.framework.delta_follows_operands
            && relation == Relation::Equal
            && operands.get(2).is_some_and(|delta| self.amount(&delta.span()).is_some())
        {
            relation = Relation::Near;
        }
        let is_of_receiver = last.name.starts_with("assert_")
            && !before.is_empty()
            && (words.contains(&"called".to_owned()) || operands.len() < arity);
        let (subject, expected) = match operands[..] {
            _ if is_of_receiver => {
                let statement =
                    Statement::new(relation, is_negated, node.start()..last.node.start(), span_of(&operands));
                return Some(self.stated(statement, None, node.span(), last.name));
            }
            [member, container, ..] if matches!(last.name, "assertIn" | "assertNotIn") => (container, Some(member)),
            [expected, subject, ..] if arity == 2 && matches!(expected.text(), "true" | "false") => {
                (subject, Some(expected))
            }
            [subject, expected, ..] if arity == 2 => (subject, Some(expected)),
            [subject, ..] => (subject, None),
            [] => return None,
        };
        let statement = Statement::new(relation, is_negated, subject.span(), expected.map(Node::span));
        Some(self.stated(statement, Some(subject), node.span(), last.name))
    }

    /// pytest's `caught.match("text")`.
    fn message_check(&self, node: Node<'a>, links: &[Link<'a>]) -> Option<Vec<Check>> {
        let [caught, method] = links else { return None };
        let is_check = self.framework.message_calls.has(method.name) && self.nodes.stands_alone(node);
        let [pattern] = *is_check.then(|| method.arguments())? else { return None };
        let statement = Statement::new(Relation::Partial, false, caught.node.span(), Some(pattern.span()));
        Some(vec![self.check(statement, node.span(), method.name)])
    }

    fn may_be_matcher(&self, receiver: &str, name: &str) -> bool {
        let expects_throw = || assertions().matcher(name).is_some_and(|(relation, _)| relation == Relation::Throws);
        self.syntax.receiver_asserts(self.source, receiver, &expects_throw)
    }

    /// The subject is the function that is passed, or the body of the `with`. The rest is expected.
    fn throws(&self, node: Node<'a>, operands: &[Node<'a>], is_negated: bool, matcher: &str) -> Check {
        let body = node
            .statement()
            .filter(|statement| self.nodes.withs.has(*statement))
            .and_then(|with| self.nodes.fields.body.of(with));
        let at = match operands {
            _ if body.is_some() => operands.len(),
            _ if self.framework.throwing_code_comes_first => 0,
            _ => operands.iter().position(|operand| operand.role() == Role::Function).unwrap_or(1).min(operands.len()),
        };
        let (expected, subject) = match operands.split_at(at) {
            ([], [subject, expected @ ..]) => (span_of(expected), Some(subject.span())),
            (expected, subject) => (span_of(expected), span_of(subject)),
        };
        let subject = body.map(Node::span).or(subject).unwrap_or_default();
        self.check(Statement::new(Relation::Throws, is_negated, subject, expected), node.span(), matcher)
    }

    /// What a test asserts outside its body: that it throws, what it prints, or whatever its macro does.
    pub fn implied_checks(&self, test: Node<'a>, body: usize, has_none: bool) -> Vec<Check> {
        let throws = |mark: Node<'a>| {
            let link = Link::of_mark(mark)?;
            let expected = link.arguments().into_iter().filter_map(keyword).find(|(name, _)| *name == "expected");
            let is_throw = self.framework.throw_marks.has(link.name) || (link.name == "Test" && expected.is_some());
            let statement =
                Statement::new(Relation::Throws, false, body..test.end(), expected.map(|(_, value)| value.span()));
            is_throw.then(|| self.check(statement, mark.span(), link.name))
        };
        let mut checks: Vec<_> = self.syntax.marks(test).into_iter().filter_map(throws).collect();
        if has_none && self.nodes.macro_calls.has(test) {
            let subject = self.terms(&(body..test.end())).to_vec();
            let name = self.nodes.links(test).pop().map_or("", |link| link.name);
            checks.push(Check {
                values: literals(&subject),
                subject,
                ..Check::new(test.span(), Strength::Delegated, name)
            });
        }
        if let Some(opening) = &self.framework.output_comment
            && let Some(output) =
                test.descendants().find(|it| it.role() == Role::Comment && it.text().starts_with(opening))
        {
            let printed = crate::support::text::squeeze(self.source.slice(&(output.start()..test.end())));
            let expected = vec![Term::value(&printed, output.start())];
            checks.push(Check {
                expected,
                values: vec![printed],
                ..Check::new(output.span(), Strength::Exact, "Output")
            });
        }
        checks
    }

    /// Whether a call that stands alone is to one of `helpers`, or is named like an assertion.
    pub fn calls_helper(&self, call: Node<'a>, helpers: &HashSet<&str>) -> bool {
        let known = assertions();
        let links = self.nodes.links(call);
        let Some((last, before)) = links.split_last().filter(|(last, _)| last.call.is_some()) else { return false };
        let is_own = before.iter().all(|link| matches!(link.name, "self" | "this" | "s" | "suite"));
        let is_named =
            known.helpers.has(last.name) && !known.not_helpers.has(last.name) && !known.openers.has(last.name);
        !self.syntax.is_item(call) && (is_named || (is_own && helpers.contains(last.name)))
    }

    /// Whether a call is handed the test, or comes from a module of test support.
    pub fn may_assert(&self, call: Node<'a>) -> bool {
        let known = assertions();
        let links = self.nodes.links(call);
        let (Some(first), Some(last)) = (links.first(), links.last().filter(|last| last.call.is_some())) else {
            return false;
        };
        let is_handed_test = (self.framework.test_handle.as_ref())
            .is_some_and(|handle| last.arguments().iter().any(|it| it.text() == handle));
        let import = self.source.outline().import_of(first.name);
        let is_support =
            import.is_some_and(|import| name_words(&import.module).iter().any(|word| known.support.has(word)));
        is_handed_test || (is_support && self.call(call).is_none() && !call.text().contains('\n'))
    }

    pub fn helper_call(&self, call: Node<'a>) -> Check {
        let last = self.nodes.links(call).pop();
        let is_name = |term: &&Term| last.is_some_and(|last| last.node.start() == term.at);
        let subject: Vec<_> = self.terms(&call.span()).iter().filter(|term| !is_name(term)).cloned().collect();
        let check = Check::new(call.span(), Strength::Delegated, last.map_or("", |last| last.name));
        Check { inputs: self.inputs(&subject), values: literals(&subject), subject, ..check }
    }
}
