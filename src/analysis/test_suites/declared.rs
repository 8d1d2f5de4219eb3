//! Finds a file's tests: functions that a runner collects, calls such as `it(...)`, and Rust macros.

use std::collections::HashSet;

use super::Kind;
use super::chain::{
    Link, is_chain, links, {self},
};
use super::patterns::Framework;
use super::reader::{Declared, Reader};
use crate::languages;
use crate::support::text;
use crate::syntax::{Language, Node, Role, Source, Span};

/// A call that declares a test or a group of tests.
pub(super) struct Call<'a> {
    pub is_group: bool,
    pub links: Vec<Link<'a>>,
    pub arguments: Vec<Node<'a>>,
}

/// The decorators, annotations or attributes of a function, class or module.
pub(super) fn marks(item: Node<'_>) -> Vec<Node<'_>> {
    match item.kind() {
        "function_definition" | "class_definition" => {
            let siblings = item.parent().filter(|parent| parent.kind() == "decorated_definition").into_iter();
            siblings.flat_map(Node::named_children).filter(|part| part.kind() == "decorator").collect()
        }
        "method_declaration" | "class_declaration" => {
            let modifiers = item.named_children().filter(|part| part.kind() == "modifiers");
            modifiers.flat_map(Node::named_children).filter(|part| part.kind().ends_with("annotation")).collect()
        }
        "function_item" | "mod_item" | "expression_statement" | "macro_invocation" => {
            let before = std::iter::successors(item.prev_sibling(), |node| node.prev_sibling());
            let before = before.filter(|node| node.role() != Role::Comment);
            before.take_while(|node| node.kind() == "attribute_item").collect()
        }
        _ => Vec::new(),
    }
}

/// The last name of a mark, with its arguments.
pub(super) fn mark_link(mark: Node<'_>) -> Option<Link<'_>> {
    let arguments = |node: &Node<'_>| node.role() == Role::Arguments;
    let outside = || mark.walk(|node| !arguments(&node));
    let names: Vec<_> = outside().filter(|node| node.role() == Role::Name).collect();
    // rstest names a case after its mark: `#[case::empty("")]`.
    let name = names.first().filter(|name| name.text() == "case").or(names.last())?;
    Some(Link { name: name.text(), node: *name, call: outside().find(arguments) })
}

impl<'a> Reader<'a> {
    /// Every test and named function, in source order.
    pub fn declared(&self) -> Vec<Declared<'a>> {
        let one = |node: Node<'a>| match node.role() {
            Role::Function => self.function(node),
            Role::Link if self.is(Language::Rust) => self.macro_test(node),
            Role::Link => self.called_test(node),
            _ if node.kind() == "macro_definition" => self.named(Kind::Helper, node.field("name")?, node),
            _ => None,
        };
        let mut declared: Vec<_> = self.root().descendants().filter_map(one).collect();
        if self.is(Language::Python) {
            // A later definition of the same name replaces an earlier one.
            let mut seen = HashSet::new();
            for test in declared.iter_mut().rev() {
                let block = test.node.statement().and_then(Node::parent).map(Node::id);
                if !seen.insert((block, test.name.clone())) {
                    test.kind = Kind::Helper;
                }
            }
        }
        declared
    }

    fn named(&self, kind: Kind, name: Node<'a>, node: Node<'a>) -> Option<Declared<'a>> {
        let (scope, body) = (self.scope(node), node.field("body").map_or(name.end(), Node::start));
        Some(Declared { kind, name: name.text().to_owned(), scope, name_span: name.span(), node, body })
    }

    fn scope(&self, node: Node<'a>) -> String {
        let name = |outer: Node<'a>| match outer.kind() {
            "class_definition" | "class_declaration" | "mod_item" => Some(outer.field("name")?.text().to_owned()),
            _ => self.call(outer)?.arguments.first().map(|title| title_of(*title)),
        };
        node.ancestors().skip(1).filter_map(name).collect::<Vec<_>>().join(" < ")
    }

    fn function(&self, node: Node<'a>) -> Option<Declared<'a>> {
        let variable = || {
            let holder = node.ancestors().skip(1).find(|outer| outer.kind() != "expression_list")?;
            super::reader::assignment(holder).map(|(target, _)| target)
        };
        let name = node.field("name").or_else(variable)?;
        self.named(if self.is_collected(node, name.text()) { Kind::Test } else { Kind::Helper }, name, node)
    }

    fn is_collected(&self, function: Node<'a>, name: &str) -> bool {
        let framework = self.framework;
        let marks: Vec<_> = marks(function).into_iter().filter_map(mark_link).collect();
        let is_marked = marks.iter().any(|mark| framework.marks.has(mark.name));
        let is_nested = function.ancestors().skip(1).any(|outer| outer.role() == Role::Function);
        let is_named = framework.functions.has(name) && self.source.text().contains(&framework.functions_need);
        let is_reached = |enters: &dyn Fn(Node<'a>) -> bool| {
            function
                .ancestors()
                .all(|outer| *self.entered.borrow_mut().entry(outer.id()).or_insert_with(|| enters(outer)))
        };
        match self.source.language {
            _ if is_nested || marks.iter().any(|mark| framework.not_tests.has(mark.name)) => false,
            Language::Python => {
                self.names_test(function, name, is_named) && is_reached(&|outer| self.class_is_collected(outer))
            }
            // Go passes over `Testing`, and runs `TestMain` around the tests.
            Language::Go => {
                let rest = name.get(1..).unwrap_or_default().trim_start_matches(char::is_lowercase);
                is_named && name != "TestMain" && !framework.functions.has(&name[..name.len() - rest.len() - 1])
            }
            Language::Java => {
                let is_hidden = has_modifier(function, "private") || has_modifier(function, "static");
                (is_marked || is_named) && !is_hidden && is_reached(&|outer| !self.is_passed_over(outer))
            }
            _ => is_marked,
        }
    }

    /// `is_usual` says whether the framework's own pattern fits. That holds in a `TestCase`, whatever the project sets.
    fn names_test(&self, function: Node<'a>, name: &str, is_usual: bool) -> bool {
        let may_be_test_case = || function.ancestors().any(|outer| outer.field("superclasses").is_some());
        self.naming.functions.as_ref().map_or(is_usual, |own| own.has(name) || (is_usual && may_be_test_case()))
    }

    pub fn names_test_class(&self, name: &str) -> bool {
        self.naming.classes.as_ref().unwrap_or(&self.framework.classes).has(name)
    }

    /// A class with a parent may be a `TestCase`, and one that is named elsewhere may be a parent.
    fn class_is_collected(&self, class: Node<'a>) -> bool {
        let Some(name) = class.field("name").filter(|_| class.kind() == "class_definition") else { return true };
        let has_parent =
            class.field("superclasses").is_some_and(|list| list.named_children().any(|base| base.text() != "object"));
        // pytest makes its own instances, and passes over a class that has a constructor.
        let is_constructor = |method: Node<'a>| method.field("name").is_some_and(|name| name.text() == "__init__");
        let is_made_by_hand = || class.field("body").is_some_and(|it| it.named_children().any(is_constructor));
        let is_named = if self.names_test_class(name.text()) {
            !is_made_by_hand()
        } else {
            self.framework.base_classes.has(name.text())
        };
        has_parent || !self.is_unused(name.text()) || is_named
    }

    /// Whether `class` is an inner class of Java that no runner enters, and that nothing extends.
    fn is_passed_over(&self, class: Node<'a>) -> bool {
        let is_inner =
            class.kind() == "class_declaration" && class.parent().is_some_and(|it| it.kind() == "class_body");
        // The project's own annotation may stand for a known one, so any will do on the class itself.
        let mut marks_around = class.ancestors().flat_map(marks).filter_map(mark_link);
        is_inner
            && !has_modifier(class, "static")
            && marks(class).into_iter().filter_map(mark_link).all(|mark| self.framework.remarks.has(mark.name))
            && !marks_around.any(|mark| self.framework.runner_marks.has(mark.name))
            && class.field("name").is_some_and(|name| self.is_unused(name.text()))
    }

    /// The call that `node` is, if it declares a test or a group.
    pub fn call(&self, node: Node<'a>) -> Option<Call<'a>> {
        let framework = self.framework;
        if node.kind() != "call_expression" || !is_chain(node) || !self.source.language.is_script() {
            return None;
        }
        let mut links = links(node);
        if links.len() > 1 && matches!(links[0].name, "t" | "Deno") {
            links.remove(0);
        }
        let declares = |link: &Link<'_>| framework.test_calls.has(link.name) || framework.group_calls.has(link.name);
        let modifiers = [
            &framework.modifiers,
            &framework.focus,
            &framework.skip,
            &framework.skip_if,
            &framework.run_if,
            &framework.tables,
        ];
        let modifies = |link: &Link<'_>| link.name.is_empty() || modifiers.iter().any(|names| names.has(link.name));
        if !declares(links.first()?) || !links.iter().all(|link| declares(link) || modifies(link)) {
            return None;
        }
        let arguments = links.last()?.arguments();
        // Playwright's `test.skip(condition, reason)` declares nothing.
        let has_title = title_in(*arguments.first()?).role() == Role::Str;
        let is_plain = links.iter().all(|link| !framework.skip.has(link.name));
        let has_body = arguments.iter().skip(usize::from(!is_plain)).any(|argument| argument.role() == Role::Function);
        let is_group = links.iter().any(|link| framework.group_calls.has(link.name));
        (has_title || has_body).then_some(Call { is_group, links, arguments })
    }

    fn called_test(&self, node: Node<'a>) -> Option<Declared<'a>> {
        let title = title_in(*self.call(node).filter(|call| !call.is_group)?.arguments.first()?);
        let is_titled = title.role() != Role::Function;
        let name_span = if is_titled { title.span() } else { node.start()..title.start() };
        let name = if is_titled { title_of(title) } else { String::new() };
        Some(Declared { kind: Kind::Test, name, scope: self.scope(node), body: name_span.end, name_span, node })
    }

    /// A macro that stands as an item among tests. Its first argument, if it is a name, names the test.
    fn macro_test(&self, node: Node<'a>) -> Option<Declared<'a>> {
        if node.kind() != "macro_invocation" || node.ancestors().any(|outer| outer.role() == Role::Function) {
            return None;
        }
        let link = links(node).pop().filter(|link| !self.framework.not_tests.has(link.name))?;
        let is_item = matches!(node.statement()?.kind(), "macro_invocation" | "expression_statement");
        if !is_item
            || !(self.is_rust_test_file() || node.text().contains("#[test]") || node.ancestors().any(is_test_only))
        {
            return None;
        }
        let name = link.arguments().first().copied().filter(|first| first.role() == Role::Name);
        let mut declared = self.named(Kind::Test, name.unwrap_or(link.node), node)?;
        declared.scope = format!("{}! < {}", link.name, declared.scope);
        Some(declared)
    }

    pub fn is_rust_test_file(&self) -> bool {
        self.source.path.split('/').any(|part| part == "tests") || self.source.path.ends_with("tests.rs")
    }

    pub fn focuses(&self) -> Vec<Span> {
        let of_call = |call: Call<'a>| {
            let link = call.links.iter().find(|link| self.framework.focus.has(link.name)).map(|link| link.node);
            let is_on = |(name, value): (&str, Node<'_>)| self.framework.focus.has(name) && value.text() == "true";
            link.or_else(|| call.options().find(|option| chain::keyword(*option).is_some_and(is_on))).map(Node::span)
        };
        self.root().descendants().filter_map(|node| self.call(node)).filter_map(of_call).collect()
    }
}

pub(super) fn test_code(source: &Source) -> Vec<Span> {
    let Some(framework) = Framework::of(source.language).filter(|_| source.language == Language::Rust) else {
        return Vec::new();
    };
    let is_marked =
        |item: Node<'_>| marks(item).into_iter().filter_map(mark_link).any(|mark| framework.marks.has(mark.name));
    let items = source.tree().root().descendants().filter(|node| matches!(node.kind(), "mod_item" | "function_item"));
    let tests = items.filter(|item| is_test_only(*item) || is_marked(*item));
    tests.map(|item| marks(item).last().unwrap_or(&item).start()..item.end()).collect()
}

impl<'a> Call<'a> {
    /// The entries of its options object, as in `test("title", { skip: true }, body)`.
    pub fn options(&self) -> impl Iterator<Item = Node<'a>> {
        self.arguments.iter().filter(|argument| argument.kind() == "object").flat_map(|object| object.named_children())
    }
}

pub(super) fn has_modifier(item: Node<'_>, modifier: &str) -> bool {
    let mut words = item.named_children().filter(|part| part.kind() == "modifiers").flat_map(Node::children);
    words.any(|word| word.text() == modifier)
}

/// The first argument of a test's call, or the `name` in it: `Deno.test({ name: "adds", fn() {} })`.
fn title_in(first: Node<'_>) -> Node<'_> {
    let entries = first.named_children().filter(|_| first.kind() == "object").filter_map(chain::keyword);
    entries.into_iter().find(|(key, _)| *key == "name").map_or(first, |(_, title)| title)
}

fn title_of(title: Node<'_>) -> String {
    text::squeeze(title.string_content().unwrap_or(title.text()))
}

/// Whether a Rust item is under `#[cfg(test)]`, or is a module named for tests.
fn is_test_only(item: Node<'_>) -> bool {
    let is_named = item.kind() == "mod_item" && item.field("name").is_some_and(|name| name.text() == "tests");
    is_named || marks(item).into_iter().any(languages::is_test_gate)
}
