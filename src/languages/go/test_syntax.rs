//! How tests are written in Go.

use std::sync::LazyLock;

use super::DATA;
use crate::languages::test_syntax::{
    Framework, Function, Switch, TestNaming, TestNodes, TestSyntax,
};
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

    /// `go test` runs `TestMain` around the tests, and passes over `Testing`, whose first word is not `Test`.
    fn is_test(&self, function: &Function<'_>, _naming: &TestNaming) -> bool {
        let name = function.name;
        let rest = name
            .get(1..)
            .unwrap_or_default()
            .trim_start_matches(char::is_lowercase);
        function.is_named
            && !FRAMEWORK.mains.has(name)
            && !FRAMEWORK
                .functions
                .has(&name[..name.len() - rest.len() - 1])
    }

    fn build_comment<'a>(&self, comment: &'a str) -> Option<Switch<'a>> {
        let tags = comment
            .strip_prefix("//go:build ")
            .or(comment.strip_prefix("// +build "))?;
        let is_off = matches!(
            tags.trim(),
            "ignore" | "never" | "false" | "skip" | "disabled" | "exclude"
        );
        Some(if is_off {
            Switch::Off
        } else {
            Switch::Depends(tags)
        })
    }

    /// `s` is often not a testify suite.
    fn receiver_asserts(
        &self,
        source: &Source,
        receiver: &str,
        _expects_throw: &dyn Fn() -> bool,
    ) -> bool {
        receiver != "t" && source.text().contains("testify/suite")
    }

    fn condition_of<'a>(&self, branch: Node<'a>) -> Option<(Node<'a>, bool)> {
        if branch.kind() == "statement_list" && branch.field_name().is_none() {
            return Some((case_condition(branch.parent()?)?, true));
        }
        NODES.condition_of(branch)
    }

    fn is_conditional_case(&self, case: Node<'_>) -> bool {
        case_condition(case).is_some()
    }
}

/// The only condition of a case in a `switch` that has no value.
fn case_condition(case: Node<'_>) -> Option<Node<'_>> {
    let switch = case.parent().filter(|_| case.kind() == "expression_case")?;
    let mut header = switch.children().take_while(|part| part.text() != "{");
    if header.any(|part| part.field_name() == Some("value")) {
        return None;
    }

    let mut conditions = case.field("value")?.named_children();
    conditions.next().filter(|_| conditions.next().is_none())
}
