//! How tests are written in TypeScript and JavaScript. They are calls, which the language's data describes.

use std::sync::LazyLock;

use super::DATA;
use crate::languages::test_syntax::{Framework, TestNodes, TestSyntax};
use crate::syntax::{Node, Source};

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

    /// AVA and its like hand each test its assertions as `t`.
    fn receiver_asserts(
        &self,
        _source: &Source,
        receiver: &str,
        _expects_throw: &dyn Fn() -> bool,
    ) -> bool {
        receiver == "t"
    }

    fn iterated<'a>(&self, node: Node<'a>) -> Option<Node<'a>> {
        if node.kind() != "call_expression" {
            return NODES.iterated(node);
        }
        let callee = node.field("function")?;
        callee.field("object").filter(|_| {
            callee
                .field("property")
                .is_some_and(|name| name.text() == "forEach")
        })
    }
}
