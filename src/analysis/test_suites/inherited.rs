//! Tests in a class that no runner collects by itself, and the subclasses through which they run.

use super::declared::has_modifier;
use super::reader::Reader;
use crate::support::text;
use crate::syntax::{Node, Source};

/// The class that a test needs a subclass of, in order to run.
#[derive(Clone, Debug)]
pub struct BaseClass {
    pub name: String,
    /// False if the class has a parent, which may be what makes a runner collect it.
    pub is_certain: bool,
}

impl<'a> Reader<'a> {
    pub fn base_class(&self, test: Node<'a>) -> Option<BaseClass> {
        for class in test.ancestors().filter(|outer| is_class(*outer)) {
            let name = class.field("name")?.text();
            let parents = parents(class).filter(|parent| *parent != "object").collect::<Vec<_>>();
            let is_passed_over = match class.kind() {
                "class_definition" => !self.names_test_class(name) && !parents.iter().any(|it| it.contains("TestCase")),
                _ => has_modifier(class, "abstract"),
            };
            if is_passed_over {
                let is_certain = class.kind() != "class_definition" || parents.is_empty();
                return Some(BaseClass { name: name.to_owned(), is_certain });
            }
            // A static class of Java runs whatever the class around it is.
            if has_modifier(class, "static") {
                break;
            }
        }
        None
    }
}

/// For each class of `source` that extends `base`, whether it looks like one that a runner collects.
pub fn subclasses(source: &Source, base: &str) -> Vec<bool> {
    if !text::has_word(source.text(), base) {
        return Vec::new();
    }
    let classes = source.tree().root().descendants().filter(|node| is_class(*node));
    let heirs = classes.filter(|class| parents(*class).any(|parent| parent == base));
    heirs.map(is_runnable).collect()
}

fn is_runnable(class: Node<'_>) -> bool {
    let name = class.field("name").map_or("", Node::text);
    match class.kind() {
        "class_definition" => name.starts_with("Test") || parents(class).any(|parent| parent.contains("TestCase")),
        _ => !has_modifier(class, "abstract"),
    }
}

fn is_class(node: Node<'_>) -> bool {
    matches!(node.kind(), "class_definition" | "class_declaration")
}

fn parents(class: Node<'_>) -> impl Iterator<Item = &str> {
    let list = class.field("superclasses").or(class.field("superclass"));
    text::words(list.map_or("", Node::text))
}
