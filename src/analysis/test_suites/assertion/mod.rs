//! Recognises assertions. Each way to write one has a file here, and `operands` fills in what they all share.

mod constraints;
mod direct;
mod failure;
mod fluent;
mod helpers;
mod implied;
mod operands;
mod request;

use super::Assertion;
use super::condition::{Statement, statements};
use super::patterns::{Relation, vocabulary};
use super::reader::Reader;
use super::terms::{Term, TermKind};
use crate::languages::test_syntax::chain::{dotted, is_chain};
use crate::syntax::{Node, Span};

pub(super) fn literals<'a>(terms: impl IntoIterator<Item = &'a Term>) -> Vec<String> {
    terms
        .into_iter()
        .filter(|term| term.kind == TermKind::Value)
        .map(|term| term.text.to_string())
        .collect()
}

fn span_of(nodes: &[Node<'_>]) -> Option<Span> {
    Some(nodes.first()?.start()..nodes.last()?.end())
}

fn qualified(mut assertions: Vec<Assertion>, qualifiers: &[Span]) -> Vec<Assertion> {
    for statement in assertions.iter_mut().filter_map(|it| it.statement.as_mut()) {
        statement.qualifiers.extend_from_slice(qualifiers);
    }
    assertions
}

impl<'a> Reader<'a> {
    /// What `node` asserts. One statement may assert several things, as `a && b` does.
    pub fn assertions_at(&self, node: Node<'a>) -> Vec<Assertion> {
        let found = if is_chain(node) {
            self.called_assertions(node)
        } else if self.nodes.asserts.has(node) {
            node.named_children()
                .next()
                .map(|test| self.holds(test, true, node.span(), "assert"))
        } else if self.framework.any_throw_fails && self.nodes.throws.has(node) {
            self.thrown_failure(node)
        } else {
            None
        };
        found.unwrap_or_default()
    }

    /// What `chain` asserts, which may be only the start of a longer one.
    pub fn called_assertions(&self, chain: Node<'a>) -> Option<Vec<Assertion>> {
        let mut links = self.nodes.links(chain);
        links.pop_if(|last| vocabulary().idle_ends.has(last.name));
        if let [.., opener, last] = &links[..]
            && vocabulary().idle_matchers.has(&dotted(&[*opener, *last]))
        {
            return None;
        }
        if self.is_failure(chain, &links) {
            return self.failure(chain);
        }
        self.request(chain, &links)
            .or_else(|| self.after_subject(chain, &links))
            .or_else(|| self.constraint_call(chain, &links))
            .or_else(|| self.throw_ahead(chain, &links))
            .or_else(|| self.fluent(chain, &links))
            .or_else(|| self.direct(chain, &links))
            .or_else(|| self.message_assertion(chain, &links))
    }

    /// What is asserted by saying that `condition` has the value `wanted`.
    fn holds(
        &self,
        condition: Node<'a>,
        wanted: bool,
        span: Span,
        matcher: &str,
    ) -> Vec<Assertion> {
        statements(self.nodes, condition, wanted)
            .into_iter()
            .map(|statement| self.assertion(statement, span.clone(), matcher))
            .collect()
    }

    /// The assertions of a statement. One that says that `subject` is true or false is read as that condition.
    fn stated(
        &self,
        statement: Statement,
        subject: Option<Node<'a>>,
        span: Span,
        matcher: &str,
    ) -> Vec<Assertion> {
        let expected = statement
            .expected
            .as_ref()
            .map(|expected| self.source.slice(expected));
        let wanted = match (statement.relation, expected) {
            (Relation::True, _) | (Relation::Equal, Some("true" | "True")) => {
                Some(!statement.is_negated)
            }
            (Relation::False, _) | (Relation::Equal, Some("false" | "False")) => {
                Some(statement.is_negated)
            }
            _ => None,
        };
        match subject.zip(wanted) {
            Some((subject, wanted)) => {
                let stated = self.holds(subject, wanted, span, matcher);
                qualified(stated, &statement.qualifiers)
            }
            None => {
                let mut statement = statement;
                let given = statement
                    .expected
                    .take_if(|_| !statement.relation.takes_expected());
                // A matcher of a state may be given options, as `toBeVisible({ visible: false })` is.
                let are_options = |it: &Span| {
                    statement.relation == Relation::State
                        && !self.terms(it).is_empty()
                        && !self.source.slice(it).starts_with(['"', '\''])
                };
                statement.qualifiers.extend(given.filter(are_options));
                vec![self.assertion(statement, span, matcher)]
            }
        }
    }
}
