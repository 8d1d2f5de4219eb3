//! How tests are written in Python, for pytest and unittest.

use std::sync::LazyLock;

use super::DATA;
use crate::languages::test_syntax::{
    BaseClass, Framework, Function, TestNaming, TestNodes, TestSyntax,
};
use crate::support::text;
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

    fn marks<'a>(&self, item: Node<'a>) -> Vec<Node<'a>> {
        if !matches!(item.kind(), "function_definition" | "class_definition") {
            return Vec::new();
        }
        let whole = item
            .parent()
            .filter(|parent| parent.kind() == "decorated_definition");
        whole
            .into_iter()
            .flat_map(Node::named_children)
            .filter(|part| part.kind() == "decorator")
            .collect()
    }

    /// The usual names hold in a `TestCase`, whatever names the project sets.
    fn is_test(&self, function: &Function<'_>, naming: &TestNaming) -> bool {
        let Some(own_names) = &naming.functions else {
            return function.is_named;
        };
        let may_be_test_case = function
            .node
            .ancestors()
            .any(|outer| outer.field("superclasses").is_some());
        own_names.has(function.name) || (function.is_named && may_be_test_case)
    }

    fn is_searched(
        &self,
        class: Node<'_>,
        naming: &TestNaming,
        is_unused: &dyn Fn(&str) -> bool,
    ) -> bool {
        if !is_class(class) {
            return true;
        }
        let Some(name) = class.field("name").map(Node::text) else {
            return true;
        };

        // A class with a parent may be a `TestCase`, and one that is named elsewhere may be a parent.
        let mut bases = class
            .field("superclasses")
            .into_iter()
            .flat_map(Node::named_children);
        if bases.any(|base| base.text() != "object") || !is_unused(name) {
            return true;
        }

        // pytest makes its own instances, and passes over a class that has a constructor.
        if names_test_class(name, naming) {
            !has_constructor(class)
        } else {
            FRAMEWORK.base_classes.has(name)
        }
    }

    fn base_class(&self, test: Node<'_>, naming: &TestNaming) -> Option<BaseClass> {
        for class in test.ancestors().filter(|outer| is_class(*outer)) {
            let name = class.field("name")?.text();
            if !names_test_class(name, naming) && !extends_test_case(class) {
                let is_certain = parents(class).all(|parent| parent == "object");
                return Some(BaseClass {
                    name: name.to_owned(),
                    is_certain,
                });
            }
        }
        None
    }

    fn subclasses(&self, root: Node<'_>, base: &str) -> Vec<bool> {
        root.descendants()
            .filter(|node| is_class(*node) && parents(*node).any(|parent| parent == base))
            .map(|class| {
                class
                    .field("name")
                    .is_some_and(|it| it.text().starts_with("Test"))
                    || extends_test_case(class)
            })
            .collect()
    }

    /// `self` and `pytest` have many methods that assert nothing. Of those not named `assert…`, `raises` and its like do.
    fn receiver_asserts(
        &self,
        _source: &Source,
        receiver: &str,
        expects_throw: &dyn Fn() -> bool,
    ) -> bool {
        receiver == "pytest" && expects_throw()
    }
}

fn is_class(node: Node<'_>) -> bool {
    node.kind() == "class_definition"
}

fn names_test_class(name: &str, naming: &TestNaming) -> bool {
    naming
        .classes
        .as_ref()
        .unwrap_or(&FRAMEWORK.classes)
        .has(name)
}

fn has_constructor(class: Node<'_>) -> bool {
    let mut members = class
        .field("body")
        .into_iter()
        .flat_map(Node::named_children);
    members.any(|member| {
        member
            .field("name")
            .is_some_and(|name| name.text() == "__init__")
    })
}

/// Every word in the brackets after a class's name.
fn parents(class: Node<'_>) -> impl Iterator<Item = &str> {
    text::words(class.field("superclasses").map_or("", Node::text))
}

fn extends_test_case(class: Node<'_>) -> bool {
    parents(class).any(|parent| parent.contains("TestCase"))
}
