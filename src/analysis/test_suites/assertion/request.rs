//! Assertions that follow a request in its own chain, as `request(app).get("/").expect(200)` does.

use crate::analysis::test_suites::condition::Statement;
use crate::analysis::test_suites::patterns::{Relation, vocabulary};
use crate::analysis::test_suites::reader::Reader;
use crate::analysis::test_suites::{Assertion, Flaw};
use crate::languages;
use crate::languages::test_syntax::chain::{Link, is_chain};
use crate::support::text::whole_words;
use crate::syntax::{Node, Role, Span};

impl<'a> Reader<'a> {
    /// The subject of each is the request: all that comes before the first of them.
    pub(super) fn request(&self, chain: Node<'a>, links: &[Link<'a>]) -> Option<Vec<Assertion>> {
        let framework = self.framework;
        let opener = links
            .iter()
            .position(|link| link.call.is_some() && framework.response_openers.has(link.name));
        let is_after_opener =
            |link: &Link<'a>| opener.is_some_and(|at| links[at].node.end() < link.node.start());
        let is_check = |link: &Link<'a>| {
            link.call.is_some()
                && (framework.request_checks.has(link.name)
                    || (is_after_opener(link) && framework.response_checks.has(link.name)))
        };
        let first = links.iter().position(is_check)?;
        // `chai.expect(a).to.equal(b)` opens with its subject, and goes on with a matcher.
        let goes_on = |link: &Link<'a>| is_check(link) || vocabulary().request_ends.has(link.name);
        let is_request = links[..first].iter().any(|link| link.call.is_some())
            || links[first..].iter().all(goes_on);
        if first == 0 || !is_request {
            return None;
        }

        let request = chain.start()..links[first].node.start();
        let flaw = self.goes_unheard(chain, links).then_some(Flaw::Swallowed);
        let checks = links[first..].iter().filter(|link| is_check(link));
        let assertions = checks.flat_map(|link| {
            let span = link.node.start()..link.call.map_or(link.node.end(), Node::end);
            let asserted = |(relation, expected)| {
                let statement = Statement::new(relation, false, request.clone(), Some(expected));
                let assertion = self.assertion(statement, span.clone(), link.name);
                Assertion {
                    flaw: flaw.or(assertion.flaw),
                    ..assertion
                }
            };
            expectations(link)
                .into_iter()
                .map(asserted)
                .collect::<Vec<_>>()
        });
        Some(assertions.collect::<Vec<_>>()).filter(|found| !found.is_empty())
    }

    /// Whether nothing waits for the request, or the callback that it ends in makes no use of its error.
    fn goes_unheard(&self, chain: Node<'a>, links: &[Link<'a>]) -> bool {
        let Some(last) = links.last().filter(|_| self.framework.requests_are_async) else {
            return false;
        };
        // `.then(finish, finish)` does the same whatever comes.
        if let ("then", [passed, failed]) = (last.name, &last.arguments()[..]) {
            let is_deaf = failed.role() == Role::Function
                && languages::parameters(*failed)
                    .is_none_or(|it| it.named_children().next().is_none())
                && !self.passes_failure_on(*failed);
            return is_deaf || (passed.text() == failed.text() && !is_callback(failed));
        }
        let is_statement = chain
            .parent()
            .is_some_and(|it| self.nodes.expression_statements.has(it));
        let takes_callback = self.framework.request_checks.has(last.name) || last.name == "end";
        // Which link sends the request, and so gets its error.
        let ends = links
            .iter()
            .filter(|it| self.framework.request_checks.has(it.name) || it.name == "end");
        let callback = ends
            .flat_map(Link::arguments)
            .rfind(|it| it.role() == Role::Function || it.role() == Role::Name);
        match callback {
            Some(function)
                if function.role() == Role::Function
                    && (takes_callback && last.arguments().last() == Some(&function))
                    && (last.name == "end" || last.arguments().len() > 1) =>
            {
                let parameters = languages::parameters(function)
                    .into_iter()
                    .flat_map(Node::descendants);
                let error = parameters.into_iter().find(|it| it.role() == Role::Name);
                error
                    .is_none_or(|name| whole_words(function.text(), name.text(), false).count() < 2)
            }
            Some(_) => false,
            None => is_statement && takes_callback && !self.is_used_later(chain, links),
        }
    }

    /// Whether the request is a variable's, and a later statement sends it or waits for it: `request.end(done)`.
    fn is_used_later(&self, chain: Node<'a>, links: &[Link<'a>]) -> bool {
        let Some(variable) = links.first().filter(|it| it.call.is_none()) else {
            return false;
        };
        let later = std::iter::successors(chain.statement(), |it| it.next_sibling()).skip(1);
        let mut uses = later
            .flat_map(Node::descendants)
            .filter(|it| it.role() == Role::Name && it.text() == variable.name);
        uses.any(|name| {
            match name
                .ancestors()
                .take_while(|it| it.start() == name.start())
                .find(|it| is_chain(*it))
            {
                Some(other) => {
                    let links = self.nodes.links(other);
                    let sends = |it: &Link<'a>| {
                        vocabulary().request_ends.has(it.name)
                            || it.arguments().iter().any(is_callback)
                    };
                    !self.is_dropped(other) || links.iter().any(sends)
                }
                None => true,
            }
        })
    }
}

fn is_callback(argument: &Node<'_>) -> bool {
    argument.role() == Role::Function || vocabulary().request_callbacks.has(argument.text())
}

/// The text in a predicate such as `starts_with("a")`.
fn searched_for(value: Node<'_>) -> Option<Node<'_>> {
    let last = value.language().test_syntax()?.nodes().links(value).pop()?;
    let [part] = last.arguments()[..] else {
        return None;
    };
    (vocabulary().predicates.get(last.name) == Some(Relation::Partial)).then_some(part)
}

/// What one link expects: a status, a body or both, or a header by its name. A callback is none of these.
fn expectations(link: &Link<'_>) -> Vec<(Relation, Span)> {
    let values: Vec<_> = link
        .arguments()
        .into_iter()
        .filter(|it| !is_callback(it))
        .collect();
    let relation =
        |value: Node<'_>| match value.role() == Role::Literal && value.text().starts_with('/') {
            true => Relation::Partial,
            false => Relation::Equal,
        };

    match values[..] {
        [] if link.arguments().is_empty() => {
            vec![(Relation::State, link.node.end()..link.node.end())]
        }
        [header, value] if header.role() == Role::Str => {
            vec![(relation(value), header.start()..value.end())]
        }
        [value] if let Some(part) = searched_for(value) => vec![(Relation::Partial, part.span())],
        _ => values.iter().map(|it| (relation(*it), it.span())).collect(),
    }
}
