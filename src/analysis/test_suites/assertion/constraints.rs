//! Assertions whose matchers follow their subject, as `a.ShouldBe(b)`, or are a value of their own, as `.to eq(b)`.

use super::fluent::{Subject, expected_by};
use super::qualified;
use crate::analysis::test_suites::condition::Statement;
use crate::analysis::test_suites::patterns::{Relation, vocabulary};
use crate::analysis::test_suites::reader::Reader;
use crate::analysis::test_suites::{Assertion, Flaw, Strength};
use crate::languages::product_code::binary;
use crate::languages::test_syntax::chain::Link;
use crate::syntax::{Node, Role};

/// How many matchers inside matchers are read. Deeper ones are taken as written.
const MAX_DEPTH: usize = 16;

impl<'a> Reader<'a> {
    /// `a.ShouldBe(b)`, `a shouldBe b`, `a.Should().Be(b)`, `_(a).must_equal b`. Each later opener has a subject of its own.
    pub(super) fn after_subject(
        &self,
        chain: Node<'a>,
        links: &[Link<'a>],
    ) -> Option<Vec<Assertion>> {
        let opens = |link: &Link<'a>| {
            link.call.is_some()
                && link.node.start() > chain.start()
                && self.framework.subject_first.has(link.name)
        };
        // The product may have a `ShouldRetry` too, whose result is then used.
        let is_sure = |link: &Link<'a>| opens(link) && vocabulary().matcher(link.name).is_some();
        let first = (links.iter().position(is_sure))
            .or_else(|| {
                links
                    .iter()
                    .position(opens)
                    .filter(|_| self.nodes.stands_alone(chain))
            })
            .filter(|_| self.call(chain).is_none())?;

        let groups = links[first..].chunk_by(|_, next| !opens(next));
        let assertions = groups.flat_map(|group| {
            // In `must_raise(Refusal).message.must_equal`, what has no brackets leads to the next subject.
            let is_last = group.last().map(|it| it.node) == links.last().map(|it| it.node);
            let leads_on =
                |link: &&Link<'a>| !is_last && link.call.is_none_or(|it| it.span().is_empty());
            let own = group.len() - group[1..].iter().rev().take_while(leads_on).count();
            self.applied(chain, &self.subject_before(chain, &group[0]), &group[..own])
        });
        let mut assertions: Vec<_> = assertions.collect();

        // `a?.ShouldNotBeNull()` is not asked of a null.
        let is_optional = self
            .source
            .slice(&(chain.start()..links[first].node.start()))
            .ends_with("?.");
        let rules_out_null = |it: &&mut Assertion| {
            it.is_negated && matches!(&it.expected[..], [only] if &*only.text == "null")
        };
        if let Some(assertion) = assertions
            .first_mut()
            .filter(|it| is_optional && rules_out_null(it))
        {
            assertion.flaw = Some(Flaw::AlwaysTrue);
        }
        Some(assertions)
    }

    fn subject_before(&self, chain: Node<'a>, opener: &Link<'a>) -> Subject<'a> {
        let receiver = opener.node.parent().and_then(|it| it.children().next());
        let Some(receiver) = receiver.filter(|it| it.is_named() && it.start() == chain.start())
        else {
            return Subject {
                span: chain.start()..opener.node.start(),
                argument: None,
            };
        };
        let wrapped = match self.nodes.links(receiver)[..] {
            [only] if self.framework.subject_wrappers.has(only.name) => {
                only.arguments().first().copied()
            }
            _ => None,
        };
        wrapped.unwrap_or(receiver.unwrapped()).into()
    }

    /// NUnit's `Assert.That(a, Is.EqualTo(b))`.
    pub(super) fn constraint_call(
        &self,
        chain: Node<'a>,
        links: &[Link<'a>],
    ) -> Option<Vec<Assertion>> {
        let [.., owner, last] = links else {
            return None;
        };
        let is_meant =
            self.framework.constraint_calls.has(last.name) && vocabulary().modules.has(owner.name);
        match *is_meant.then(|| last.arguments())? {
            [subject, matcher, ..] if matcher.role() == Role::Link => {
                Some(self.constrained(chain, &subject.into(), matcher, false, 0))
            }
            _ => None,
        }
    }

    /// What `links` assert. The first is a matcher, or takes one, or only opens the assertion.
    pub(super) fn applied(
        &self,
        chain: Node<'a>,
        subject: &Subject<'a>,
        links: &[Link<'a>],
    ) -> Vec<Assertion> {
        let [first, rest @ ..] = links else {
            return Vec::new();
        };
        let stated = vocabulary().matcher(first.name);
        let is_negated = stated.is_some_and(|(_, negates)| negates);
        match first.arguments().first() {
            Some(matcher) if self.framework.matcher_links.has(first.name) => {
                self.constrained(chain, subject, *matcher, is_negated, 0)
            }
            None if stated.is_some_and(|(relation, _)| relation == Relation::Equal) => {
                self.constraints(chain, subject, rest, is_negated, 0)
            }
            _ => self.constraints(chain, subject, links, false, 0),
        }
    }

    /// What the expression `matcher` asserts.
    fn constrained(
        &self,
        chain: Node<'a>,
        subject: &Subject<'a>,
        matcher: Node<'a>,
        is_negated: bool,
        depth: usize,
    ) -> Vec<Assertion> {
        // RSpec's `be > 3`.
        if let Some((_, sign, limit)) = binary(matcher).filter(|(verb, ..)| verb.text() == "be")
            && let Some(assertion) =
                self.compared(chain, subject.span.clone(), sign, limit, is_negated)
        {
            return vec![assertion];
        }
        let links = self.nodes.links(matcher);
        if !links.is_empty() && depth < MAX_DEPTH {
            return self.constraints(chain, subject, &links, is_negated, depth + 1);
        }
        let statement = Statement::new(
            Relation::State,
            is_negated,
            subject.span.clone(),
            Some(matcher.span()),
        );
        vec![Assertion {
            strength: Strength::Delegated,
            ..self.assertion(statement, chain.span(), "")
        }]
    }

    /// What a run of matchers asserts. Every link that is called counts, known or not.
    fn constraints(
        &self,
        chain: Node<'a>,
        subject: &Subject<'a>,
        links: &[Link<'a>],
        mut is_negated: bool,
        depth: usize,
    ) -> Vec<Assertion> {
        let known = vocabulary();
        let is_joint = |link: &Link<'a>| {
            known.conjunctions.has(link.name) || known.disjunctions.has(link.name)
        };
        if let Some(at) = links
            .iter()
            .position(is_joint)
            .filter(|_| depth < MAX_DEPTH)
        {
            let left = self.constraints(chain, subject, &links[..at], is_negated, depth + 1);
            let right = match links[at].arguments().first() {
                Some(matcher) => self.constrained(chain, subject, *matcher, is_negated, depth + 1),
                None => self.constraints(chain, subject, &links[at + 1..], is_negated, depth + 1),
            };
            return match known.conjunctions.has(links[at].name) {
                true => [left, right].concat(),
                false => vec![self.either(chain, [left, right])],
            };
        }

        let is_tolerance =
            |link: &Link<'a>| link.call.is_some() && known.tolerance_names.has(link.name);
        let has_tolerance = links.iter().any(is_tolerance);
        let mut assertions = Vec::new();
        for (index, link) in links.iter().enumerate() {
            is_negated ^= known.negations.has(link.name);
            let is_matcher =
                link.call.is_some() || (index + 1 == links.len() && assertions.is_empty());
            if is_matcher && !is_tolerance(link) && !known.remarks.has(link.name) {
                // NUnit's `Has.Count.EqualTo(3)`.
                let is_of_size = |it: &Link<'a>| it.call.is_none() && known.sizes.has(it.name);
                let equality = match links[..index].last() {
                    Some(before) if is_of_size(before) => Relation::Size,
                    _ if has_tolerance => Relation::Near,
                    _ => Relation::Equal,
                };
                let quantifiers = links[..index]
                    .iter()
                    .filter(|it| known.constraint_qualifiers.has(it.name));
                let qualifiers: Vec<_> = quantifiers.map(|it| it.node.span()).collect();
                assertions.extend(qualified(
                    self.constraint(chain, subject, link, is_negated, equality),
                    &qualifiers,
                ));
            }
        }
        assertions
    }

    /// `equality` is what the links around `matcher` make of one.
    fn constraint(
        &self,
        chain: Node<'a>,
        subject: &Subject<'a>,
        matcher: &Link<'a>,
        is_negated: bool,
        equality: Relation,
    ) -> Vec<Assertion> {
        let Some((relation, negates)) = vocabulary().matcher(matcher.name) else {
            return vec![self.custom(chain, subject.span.clone(), matcher, is_negated)];
        };
        let (is_negated, operands) = (is_negated != negates, matcher.arguments());
        // Minitest's `must_be :>, 3`.
        if let [sign, limit] = operands[..]
            && let Some(sign) = sign.text().strip_prefix(':')
            && let Some(assertion) =
                self.compared(chain, subject.span.clone(), sign, limit, is_negated)
        {
            return vec![assertion];
        }

        // Shouldly's `ShouldBe(1.5, 0.01)`.
        let has_delta = vocabulary().delta_matchers.has(matcher.name)
            && matches!(operands[..], [_, delta] if self.has_amount(delta));
        let relation = match relation {
            Relation::Equal if has_delta => Relation::Near,
            Relation::Equal => equality,
            other => other,
        };
        let expected = match (
            self.nodes.type_arguments(matcher),
            expected_by(matcher, relation),
        ) {
            (Some(types), _) if operands.is_empty() => Some(types.span()),
            (Some(types), Some(rest)) if relation == Relation::Throws => {
                Some(types.start()..rest.end)
            }
            (_, expected) => expected.filter(|span| !span.is_empty()),
        };
        let statement = Statement::new(relation, is_negated, subject.span.clone(), expected);
        self.stated(statement, subject.argument, chain.span(), matcher.name)
    }

    /// Whether `operand` is a number, or one with its unit: `TimeSpan.FromSeconds(1)`.
    fn has_amount(&self, operand: Node<'a>) -> bool {
        let last = operand
            .descendants()
            .filter(|it| matches!(it.role(), Role::Literal | Role::Str))
            .last();
        self.amount(&last.unwrap_or(operand).span()).is_some()
    }

    fn either(&self, chain: Node<'a>, sides: [Vec<Assertion>; 2]) -> Assertion {
        let statements =
            |side: Vec<Assertion>| side.into_iter().filter_map(|it| it.statement).collect();
        let alternatives: Vec<Vec<Statement>> = sides.map(statements).into();
        let operands = alternatives.iter().flatten().flat_map(Statement::operands);
        let whole = operands
            .cloned()
            .reduce(|a, b| a.start.min(b.start)..a.end.max(b.end));
        let statement = Statement::new(Relation::True, false, whole.unwrap_or_default(), None);
        self.assertion(
            Statement {
                alternatives,
                ..statement
            },
            chain.span(),
            "or",
        )
    }
}
