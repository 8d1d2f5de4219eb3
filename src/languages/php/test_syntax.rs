//! How tests are written in PHP, for PHPUnit and Pest.

use std::sync::LazyLock;

use super::DATA;
use super::outline::has_modifier;
use crate::languages::test_syntax::chain::Link;
use crate::languages::test_syntax::{
    BaseClass, Framework, Function, TestNaming, TestNodes, TestSyntax, inherited,
};
use crate::syntax::{Node, Role};

static FRAMEWORK: LazyLock<Framework> = LazyLock::new(|| DATA.section("tests"));
static NODES: LazyLock<TestNodes> = LazyLock::new(|| DATA.section("test_nodes"));

pub(super) struct Tests;

impl TestSyntax for Tests {
    fn framework(&self) -> &'static Framework {
        &FRAMEWORK
    }

    fn nodes(&self) -> &'static TestNodes {
        &NODES
    }

    fn marks<'a>(&self, item: Node<'a>) -> Vec<Node<'a>> {
        let list = item.field("attributes").filter(|_| takes_marks(item));
        list.into_iter().flat_map(Node::named_children).collect()
    }

    /// Each line of the docblock that starts with `@`, or is a further row of `@testWith`.
    fn comment_marks<'a>(&self, item: Node<'a>) -> Vec<Link<'a>> {
        let above = takes_marks(item).then(|| item.prev_sibling()).flatten();
        let Some(docblock) =
            above.filter(|it| it.role() == Role::Comment && it.text().starts_with("/**"))
        else {
            return Vec::new();
        };
        let lines = docblock
            .text()
            .lines()
            .map(|line| line.trim_matches([' ', '\t', '\r', '*', '/']));
        let mark = |name| Link {
            name,
            node: docblock,
            call: None,
        };
        lines
            .filter_map(|line| {
                line.strip_prefix('@')
                    .or(line.starts_with('[').then_some(line))
            })
            .map(mark)
            .collect()
    }

    fn is_test(&self, function: &Function<'_>, _naming: &TestNaming) -> bool {
        let node = function.node;
        (function.is_marked || function.is_named)
            && node.kind() == "method_declaration"
            && !has_modifier(node, "private")
            && !has_modifier(node, "protected")
    }

    /// A class with no parent is no test case.
    fn is_searched(
        &self,
        class: Node<'_>,
        _naming: &TestNaming,
        _is_unused: &dyn Fn(&str) -> bool,
    ) -> bool {
        class.kind() != "class_declaration" || class.children().any(|it| it.kind() == "base_clause")
    }

    fn base_class(&self, test: Node<'_>, _naming: &TestNaming) -> Option<BaseClass> {
        let class = test.ancestors().find(|it| it.kind() == "class_declaration");
        BaseClass::of(class.filter(|it| has_modifier(*it, "abstract"))?)
    }

    fn subclasses(&self, root: Node<'_>, base: &str) -> Vec<bool> {
        let heirs = inherited(root, "base_clause", base);
        heirs
            .map(|class| !has_modifier(class, "abstract"))
            .collect()
    }

    /// `$cart->method('total')->willReturn(3)`, and Mockery's `$cart->shouldReceive('total')`.
    fn stubbed<'a>(&self, links: &[Link<'a>]) -> Option<Vec<&'a str>> {
        let method = links
            .iter()
            .find(|it| matches!(it.name, "method" | "shouldReceive" | "allows"))?;
        let owner = links.iter().take_while(|it| it.call.is_none()).last()?;
        Some(vec![
            owner.name,
            method.arguments().first()?.string_content()?,
        ])
    }
}

fn takes_marks(item: Node<'_>) -> bool {
    matches!(item.kind(), "method_declaration" | "class_declaration")
}
