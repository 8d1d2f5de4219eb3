//! What a test file puts in the place of other code: mocks, patches and definitions of its own.

use std::sync::Arc;

use super::chain::{Link, dotted, is_chain, links};
use super::patterns::Framework;
use super::reader::Reader;
use super::{Check, Kind, Suite, Test};
use crate::support::text;
use crate::syntax::{Node, Role, Span, holds};

pub struct StandIn {
    pub span: Span,
    pub target: Target,
    /// The code that sees it.
    reach: Span,
    /// The helper or fixture that sets it up, if a test has to ask for that.
    helper: Option<String>,
}

pub enum Target {
    /// A function that is mocked, with the name before it if there is one: `patch("cart.total")`.
    Member { owner: Option<String>, name: String },
    /// A module that is mocked. With `only`, the rest of it stays real.
    Module { module: String, only: Option<String> },
    /// A name that the file defines or assigns.
    Name(String),
}

impl StandIn {
    /// Whether it takes effect without a test calling a helper or naming a fixture.
    pub fn is_unasked(&self) -> bool {
        self.helper.is_none()
    }

    pub fn applies_to(&self, test: &Test, check: &Check, suite: &Suite) -> bool {
        let is_asked_for = |helper: &String| text::has_word(suite.source.slice(&test.span), helper);
        holds(&self.reach, &check.span) && self.helper.as_ref().is_none_or(is_asked_for)
    }
}

impl Suite {
    pub fn stand_ins(&self) -> Arc<Vec<StandIn>> {
        self.source.derived(|| {
            let Some(framework) = Framework::of(self.source.language) else { return Vec::new() };
            let reader = Reader::new(&self.source, framework);
            reader.root().descendants().filter_map(|node| reader.stand_in(node, self)).collect()
        })
    }
}

impl<'a> Reader<'a> {
    fn stand_in(&self, node: Node<'a>, suite: &Suite) -> Option<StandIn> {
        let target = if is_chain(node) { self.mocked(node) } else { defined(node) }?;
        let span = node.field("name").filter(|_| node.role() == Role::Function).unwrap_or(node).span();

        if matches!(target, Target::Name(_)) {
            let block = node.ancestors().skip(1).find(|outer| outer.role() == Role::Block)?;
            return Some(StandIn { span, target, reach: block.span(), helper: None });
        }
        let (reach, helper) = self.reach_of_mock(node, suite);
        Some(StandIn { span, target, reach, helper })
    }

    /// The code that sees a mock, and the helper that a test has to ask for, if the mock is in one.
    fn reach_of_mock(&self, mock: Node<'a>, suite: &Suite) -> (Span, Option<String>) {
        let statement = mock.statement().unwrap_or(mock);
        let earlier =
            &suite.tests[..suite.tests.partition_point(|it| it.kind != Kind::Loose && it.span.start <= mock.start())];
        let test = earlier.iter().rfind(|test| test.kind == Kind::Test).filter(|test| holds(&test.span, &mock.span()));
        match (statement.kind(), test) {
            ("decorated_definition", _) | ("with_statement", Some(_)) => return (statement.span(), None),
            (_, Some(test)) => return (mock.start()..test.span.end, None),
            _ => {}
        }

        let is_group = |outer: &Node<'a>| outer.kind().starts_with("class_") || self.call(*outer).is_some();
        let group = mock.ancestors().skip(1).find(is_group).unwrap_or(self.root());
        let function = mock.ancestors().find(|outer| outer.role() == Role::Function);
        let helper = function.filter(|function| !self.is_setup(*function)).and_then(|function| function.field("name"));
        (group.span(), helper.map(|name| name.text().to_owned()))
    }

    fn mocked(&self, chain: Node<'a>) -> Option<Target> {
        let path = links(chain);
        let at = path.iter().position(|link| link.call.is_some())?;
        let (callee, arguments) = (dotted(&path[..=at]), path[at].arguments());

        if self.framework.module_mocks.has(&callee) {
            // Vitest also takes `import("./cart")`.
            let module = arguments.first()?.descendants().find_map(Node::string_content)?.to_owned();
            let factory = arguments.get(1).map(|factory| factory.text());
            let only = factory.filter(|code| code.contains("...")).map(str::to_owned);
            return Some(Target::Module { module, only });
        }
        if !self.framework.mocks.has(&callee) {
            return None;
        }

        let first = *arguments.first()?;
        match (first.string_content(), arguments.get(1).and_then(|second| second.string_content())) {
            (Some(path), _) => member(text::words(path).collect()),
            (None, Some(name)) => member(text::words(first.text()).chain([name]).collect()),
            (None, None) => member(names(&links(first))),
        }
    }
}

/// The target of a function that is no method, or of an assignment.
fn defined(node: Node<'_>) -> Option<Target> {
    let target = match node.kind() {
        "function_definition" | "function_declaration" | "function_item" => {
            let owner = node.statement()?.parent()?.parent();
            node.field("name")
                .filter(|_| owner.is_none_or(|it| !matches!(it.kind(), "class_definition" | "impl_item")))?
        }
        "assignment" | "assignment_expression" | "assignment_statement" => node.field("left")?.unwrapped(),
        _ => super::reader::assignment(node)?.0.unwrapped(),
    };
    match target.role() {
        Role::Name => Some(Target::Name(target.text().to_owned())),
        Role::Link => member(names(&links(target))),
        _ => None,
    }
}

fn names<'a>(links: &[Link<'a>]) -> Vec<&'a str> {
    links.iter().map(|link| link.name).collect()
}

fn member(mut path: Vec<&str>) -> Option<Target> {
    let name = path.pop()?.to_owned();
    Some(Target::Member { owner: path.pop().map(str::to_owned), name })
}
