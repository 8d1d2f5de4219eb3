//! Assertions that open with their subject and go on with matchers, as `expect(a).toBe(b)` does.

use super::{qualified, span_of};
use crate::analysis::test_suites::condition::Statement;
use crate::analysis::test_suites::patterns::{Relation, vocabulary};
use crate::analysis::test_suites::reader::Reader;
use crate::analysis::test_suites::{Assertion, Flaw, Strength};
use crate::languages::test_syntax::chain::Link;
use crate::syntax::{Node, Span};

/// What a chain of matchers is about.
pub(super) struct Subject<'a> {
    pub span: Span,
    /// Its node, if it has one.
    pub argument: Option<Node<'a>>,
}

impl<'a> From<Node<'a>> for Subject<'a> {
    fn from(node: Node<'a>) -> Self {
        Self {
            span: node.span(),
            argument: Some(node),
        }
    }
}

impl<'a> Reader<'a> {
    /// `expect(a).not.toBe(b)`, `assertThat(a).hasSize(1).contains(b)`, `a.should.equal(b)`.
    pub(super) fn fluent(&self, chain: Node<'a>, links: &[Link<'a>]) -> Option<Vec<Assertion>> {
        let known = vocabulary();
        let at = links.iter().position(|link| known.openers.has(link.name))?;
        let (before, opener, rest) = (&links[..at], &links[at], &links[at + 1..]);
        let follows_subject = opener.name == "should" && !before.is_empty();
        if !follows_subject && !self.opens_assertion(before, opener) {
            return None;
        }

        // MockK's `verify { ... }` is one call, and RSpec's `expect(a)` asserts only through `.to`.
        let takes_matcher = |link: &Link<'a>| self.framework.matcher_links.has(link.name);
        let lacks_matcher =
            self.framework.matcher_links.has("to") && !rest.iter().any(takes_matcher);
        if lacks_matcher || (opener.name == "verify" && rest.is_empty()) {
            return None;
        }

        // A later link may take the subject in the opener's place: `expect.soft(a)`.
        let later = rest
            .iter()
            .find(|link| known.subject_links.has(link.name) && link.call.is_some());
        let holder = later.unwrap_or(opener);
        let arguments = holder.arguments();
        if rest.is_empty() && arguments.len() > 1 && self.framework.matcher_may_be_argument {
            return Some(self.hamcrest(chain, &arguments));
        }

        if rest.first().is_some_and(takes_matcher) {
            // RSpec's `is_expected` is its own subject.
            let subject = arguments.first().copied().unwrap_or(opener.node);
            return Some(self.applied(chain, &subject.into(), rest));
        }

        let argument = arguments.first().copied().filter(|_| !follows_subject);
        let span = match argument {
            // Mockito's `verify(a, times(2))`.
            Some(mock)
                if let [_, mode] = arguments[..]
                    && opener.name == "verify" =>
            {
                match known.default_modes.has(mode.text()) {
                    true => mock.span(),
                    false => mock.start()..mode.end(),
                }
            }
            Some(argument) => argument.span(),
            None if follows_subject => chain.start()..opener.node.start(),
            // The subject is a type: `expectTypeOf<A>()`.
            None if holder.call.is_some() => holder.node.end()..rest.first()?.node.start(),
            None => return None,
        };
        let others: Vec<_> = rest
            .iter()
            .filter(|link| link.node != holder.node)
            .copied()
            .collect();
        let subject = Subject { span, argument };
        let mut assertions = match known.catching_openers.has(opener.name) {
            true => self.thrown_by(chain, &subject, opener, &others),
            false => self.matchers(chain, &subject, &others),
        };

        if self.is_floating_promise(chain, rest) {
            assertions
                .iter_mut()
                .for_each(|assertion| assertion.flaw = Some(Flaw::Swallowed));
        }
        Some(assertions)
    }

    /// `result.expect("...")` is no assertion, and nor is a method that happens to be called `verify`.
    fn opens_assertion(&self, before: &[Link<'a>], opener: &Link<'a>) -> bool {
        let is_meant = match opener.name {
            "expect" => before.is_empty() || self.framework.expect_takes_owner,
            "verify" => self.framework.verify_is_opener,
            _ => true,
        };
        is_meant && before.iter().all(|link| link.call.is_none())
    }

    /// `assertThatThrownBy(f).isInstanceOf(E)` is `assertThrows(E, f)`. Any further matcher is about what was thrown.
    fn thrown_by(
        &self,
        chain: Node<'a>,
        subject: &Subject<'a>,
        opener: &Link<'a>,
        links: &[Link<'a>],
    ) -> Vec<Assertion> {
        let names_type =
            |link: &&Link<'a>| vocabulary().matcher(link.name) == Some((Relation::Kind, false));
        let kind = links.first().filter(names_type);
        // An opener that does not take the subject names the type: `assertThatExceptionOfType(E)`, `assertThatIOException()`.
        let comes_first = opener.call.is_some_and(|it| it.end() <= subject.span.start);
        let expected = match comes_first {
            true => span_of(&opener.arguments()).or(Some(opener.node.span())),
            false => kind.and_then(|it| expected_by(it, Relation::Kind)),
        };
        let statement = Statement::new(Relation::Throws, false, subject.span.clone(), expected);

        let mut assertions = vec![self.assertion(statement, chain.span(), "assertThrows")];
        let rest = &links[usize::from(kind.is_some())..];
        match comes_first {
            true => {
                let about_it = |link| self.custom(chain, subject.span.clone(), link, false);
                assertions.extend(rest.iter().map(about_it));
            }
            false => assertions.extend(self.matchers(chain, subject, rest)),
        }
        assertions
    }

    /// What each matcher among the `links` after the opener asserts.
    fn matchers(
        &self,
        chain: Node<'a>,
        subject: &Subject<'a>,
        links: &[Link<'a>],
    ) -> Vec<Assertion> {
        let known = vocabulary();
        let mut is_negated = false;
        let (mut assertions, mut qualifiers) = (Vec::new(), Vec::new());
        for (index, link) in links.iter().enumerate() {
            is_negated ^= known.negations.has(link.name);
            let is_order = |it: &Link<'a>| known.orders.has(it.name);
            let is_read_apart = known.remarks.has(link.name)
                || known.negations.has(link.name)
                || known.tolerance_names.has(link.name)
                || is_order(link);
            let is_last = index + 1 == links.len();

            // Chai has matchers that are not called. Jest's do nothing unless they are.
            let may_be_matcher = link.call.is_some() || (is_last && !link.name.starts_with("to"));
            let stated = known.matcher(link.name).filter(|_| may_be_matcher);
            let is_custom = may_be_matcher
                && (is_last
                    || (known.matcher_shapes.has(link.name) && !known.navigations.has(link.name)));
            if is_read_apart && !(is_last && known.tolerance_names.has(link.name)) {
                continue;
            } else if let Some((relation, negates)) = stated {
                let name = self.by_order(link.name, links.get(index + 1).is_some_and(is_order));
                let statement = Statement::new(
                    relation,
                    is_negated != negates,
                    subject.span.clone(),
                    expected_by(link, relation),
                );
                assertions.extend(qualified(
                    self.stated(statement, subject.argument, chain.span(), name),
                    &qualifiers,
                ));
            } else if is_custom {
                assertions.extend(qualified(
                    vec![self.custom(chain, subject.span.clone(), link, is_negated)],
                    &qualifiers,
                ));
            } else if !known.chain_words.has(link.name) {
                qualifiers.push(link.node.start()..link.call.unwrap_or(link.node).end());
            }
        }
        assertions
    }

    /// What a matcher comes to in a library where it minds the order only if it is told to, as Truth's do.
    fn by_order<'m>(&self, matcher: &'m str, is_told: bool) -> &'m str {
        let library = self.framework.orderless_library.as_deref();
        let is_its = matcher.starts_with("containsExactly")
            && library.is_some_and(|it| self.source.text().contains(it));
        match (is_its, is_told) {
            (false, _) => matcher,
            (true, true) => "containsExactlyInOrder",
            (true, false) => "containsExactlyInSomeOrder",
        }
    }

    /// Whether the chain gives a promise that nothing waits for, so that its failure fails no test.
    fn is_floating_promise(&self, chain: Node<'a>, links: &[Link<'a>]) -> bool {
        links
            .iter()
            .any(|link| vocabulary().promised.has(link.name))
            && chain
                .parent()
                .is_some_and(|parent| self.nodes.expression_statements.has(parent))
    }

    /// A matcher that is not known, and so is the project's own.
    pub(super) fn custom(
        &self,
        node: Node<'a>,
        subject: Span,
        matcher: &Link<'a>,
        is_negated: bool,
    ) -> Assertion {
        let expected = matcher
            .call
            .map(|list| self.nodes.type_arguments(matcher).unwrap_or(list).start()..list.end());
        let statement = Statement::new(Relation::State, is_negated, subject, expected);
        Assertion {
            strength: Strength::Delegated,
            ..self.assertion(statement, node.span(), matcher.name)
        }
    }

    /// `assertThat(a, is(not(equalTo(b))))`.
    fn hamcrest(&self, node: Node<'a>, arguments: &[Node<'a>]) -> Vec<Assertion> {
        let [.., subject, mut matcher] = *arguments else {
            return Vec::new();
        };
        let mut statement =
            Statement::new(Relation::Equal, false, subject.span(), Some(matcher.span()));
        while let Some(link) = self
            .nodes
            .links(matcher)
            .pop()
            .filter(|link| link.call.is_some())
        {
            let Some((relation, negates)) = vocabulary().matcher(link.name) else {
                if matcher == arguments[arguments.len() - 1] {
                    return vec![self.custom(node, subject.span(), &link, false)];
                }
                break;
            };
            let inner = link.arguments().first().copied();
            statement = Statement::new(
                relation,
                statement.is_negated != negates,
                subject.span(),
                inner.and(expected_by(&link, relation)),
            );
            statement.verb = Some(link.node.span());
            statement.allows_equal = vocabulary().allows_equal(relation, link.name);
            match inner {
                Some(inner) if matches!(link.name, "is" | "not") => matcher = inner,
                _ => break,
            }
        }
        self.stated(statement, Some(subject), node.span(), "assertThat")
    }
}

/// The code of what a matcher expects: its arguments, or if it has none, its type arguments.
pub(super) fn expected_by(matcher: &Link<'_>, relation: Relation) -> Option<Span> {
    let operands = matcher.arguments();
    // The arguments after the first are a tolerance.
    if relation == Relation::Near {
        return operands.first().map(|first| first.span());
    }
    span_of(&operands).or_else(|| Some(matcher.node.end()..matcher.call?.end()))
}
