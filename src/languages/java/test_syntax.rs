//! How tests are written in Java, for JUnit.

use std::sync::LazyLock;

use super::DATA;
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
        if !matches!(
            item.kind(),
            "method_declaration" | "class_declaration" | "field_declaration"
        ) {
            return Vec::new();
        }
        modifiers(item)
            .filter(|part| matches!(part.kind(), "annotation" | "marker_annotation"))
            .collect()
    }

    fn is_test(&self, function: &Function<'_>, _naming: &TestNaming) -> bool {
        (function.is_marked || function.is_named)
            && !has_modifier(function.node, "private")
            && !has_modifier(function.node, "static")
    }

    /// No runner enters an inner class, unless it is annotated to, or something extends the class.
    fn is_searched(
        &self,
        class: Node<'_>,
        _naming: &TestNaming,
        is_unused: &dyn Fn(&str) -> bool,
    ) -> bool {
        let is_member = is_class(class)
            && class
                .parent()
                .is_some_and(|parent| parent.kind() == "class_body");
        if !is_member || has_modifier(class, "static") {
            return true;
        }

        // The project's own annotation may stand for a known one, so any will do on the class itself.
        annotation_names(class).any(|name| !FRAMEWORK.remarks.has(name))
            || class
                .ancestors()
                .flat_map(annotation_names)
                .any(|name| FRAMEWORK.runner_marks.has(name))
            || class
                .field("name")
                .is_none_or(|name| !is_unused(name.text()))
    }

    fn base_class(&self, test: Node<'_>, _naming: &TestNaming) -> Option<BaseClass> {
        for class in test.ancestors().filter(|outer| is_class(*outer)) {
            if has_modifier(class, "abstract") {
                return BaseClass::of(class);
            }
            // A static class runs whatever the class around it is.
            if has_modifier(class, "static") {
                break;
            }
        }
        None
    }

    fn subclasses(&self, root: Node<'_>, base: &str) -> Vec<bool> {
        inherited(root, "superclass", base)
            .map(|class| !has_modifier(class, "abstract"))
            .collect()
    }
}

fn is_class(node: Node<'_>) -> bool {
    node.kind() == "class_declaration"
}

/// The keywords and annotations before a declaration.
fn modifiers(item: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    item.named_children()
        .filter(|part| part.kind() == "modifiers")
        .flat_map(Node::children)
}

fn has_modifier(item: Node<'_>, modifier: &str) -> bool {
    modifiers(item).any(|word| word.text() == modifier)
}

fn annotation_names(item: Node<'_>) -> impl Iterator<Item = &str> {
    Tests
        .marks(item)
        .into_iter()
        .filter_map(Link::of_mark)
        .map(|mark| mark.name)
}
