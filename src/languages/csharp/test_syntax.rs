//! How tests are written in C#, for xUnit, NUnit and MSTest.

use std::sync::LazyLock;

use super::DATA;
use super::outline::{has_modifier, is_type};
use crate::languages::product_code::function_around;
use crate::languages::test_syntax::chain::Link;
use crate::languages::test_syntax::{
    BaseClass, Framework, Function, TestNaming, TestNodes, TestSyntax, inherited,
};
use crate::syntax::Node;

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
        if item.kind() != "method_declaration" && !is_type(item) {
            return Vec::new();
        }
        let lists = item.children().filter(|it| it.kind() == "attribute_list");
        lists
            .flat_map(Node::children)
            .filter(|it| it.kind() == "attribute")
            .collect()
    }

    /// MSTest runs only the public methods of a class that is marked too.
    fn is_test(&self, function: &Function<'_>, _naming: &TestNaming) -> bool {
        let node = function.node;
        let is_collected = |class: Node<'_>| {
            has_mark(class, "TestClass")
                || has_modifier(class, "abstract")
                || has_modifier(class, "partial")
        };
        function.is_marked
            && (!has_mark(node, "TestMethod")
                || (has_modifier(node, "public") && class_of(node).is_some_and(is_collected)))
    }

    /// xUnit looks only in public classes.
    fn is_searched(
        &self,
        class: Node<'_>,
        _naming: &TestNaming,
        _is_unused: &dyn Fn(&str) -> bool,
    ) -> bool {
        class.kind() != "class_declaration"
            || has_modifier(class, "public")
            || has_modifier(class, "partial")
            || !["[Fact", "[Theory"]
                .iter()
                .any(|mark| class.text().contains(mark))
    }

    fn base_class(&self, test: Node<'_>, _naming: &TestNaming) -> Option<BaseClass> {
        BaseClass::of(class_of(test).filter(|it| has_modifier(*it, "abstract"))?)
    }

    fn subclasses(&self, root: Node<'_>, base: &str) -> Vec<bool> {
        let heirs = inherited(root, "base_list", base);
        heirs
            .map(|class| !has_modifier(class, "abstract"))
            .collect()
    }

    fn implied_type<'a>(&self, value: Node<'a>) -> Option<Node<'a>> {
        let is_untyped = value.kind() == "implicit_object_creation_expression"
            || (value.kind() == "collection_expression" && value.text() == "[]");
        let holder = value.parent().filter(|_| is_untyped)?;
        let kind = match holder.kind() {
            "variable_declarator" => holder.parent()?.field("type"),
            "property_declaration" | "local_function_statement" => holder.field("type"),
            "method_declaration" => holder.field("returns"),
            "return_statement" => function_around(holder)?.field("returns"),
            _ => None,
        };
        kind.filter(|it| matches!(it.kind(), "identifier" | "generic_name" | "qualified_name"))
    }

    fn is_extension(&self, function: Node<'_>) -> bool {
        let first = function
            .field("parameters")
            .and_then(|list| list.named_children().next());
        first.is_some_and(|it| it.text().starts_with("this "))
    }

    /// `mock.Setup(it => it.Total())`.
    fn stubbed<'a>(&self, links: &[Link<'a>]) -> Option<Vec<&'a str>> {
        let at = links
            .iter()
            .position(|it| matches!(it.name, "Setup" | "SetupGet"))?;
        let call = links[at].arguments().first()?.field("body")?;
        Some(vec![
            links[..at].last()?.name,
            NODES.links(call).last()?.name,
        ])
    }
}

fn class_of(member: Node<'_>) -> Option<Node<'_>> {
    member.ancestors().find(|it| is_type(*it))
}

fn has_mark(item: Node<'_>, ending: &str) -> bool {
    let mut marks = Tests.marks(item).into_iter().filter_map(Link::of_mark);
    marks.any(|mark| mark.name.ends_with(ending))
}
