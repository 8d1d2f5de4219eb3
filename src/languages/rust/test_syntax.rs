//! How tests are written in Rust: marked functions and macros, in any file that a `mod` line brings in.
//!
//! A macro's arguments have no grammar. There a statement is a `line` of tokens, and a call is a `chain`.

use std::sync::LazyLock;

use super::{DATA, attributes, declared_modules, is_test_gate};
use crate::languages::test_syntax::chain::Link;
use crate::languages::test_syntax::{
    DeclaredModules, Framework, InlineTests, Switch, TestNodes, TestSyntax,
};
use crate::support::{paths, text};
use crate::syntax::{Node, Role, Source, Span};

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
        match item.kind() {
            "function_item" | "mod_item" | "expression_statement" | "macro_invocation" => {
                attributes(item).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Any macro that stands as an item among tests is taken to make some.
    fn test_macro<'a>(&self, source: &Source, node: Node<'a>) -> Option<Link<'a>> {
        if node.kind() != "macro_invocation" || is_in_function(node) {
            return None;
        }
        let link = NODES
            .links(node)
            .pop()
            .filter(|link| !FRAMEWORK.not_tests.has(link.name))?;
        if !matches!(
            node.statement()?.kind(),
            "macro_invocation" | "expression_statement"
        ) {
            return None;
        }

        let is_among_tests = self.is_test_file(&source.path)
            || node.text().contains("#[test]")
            || node.ancestors().any(holds_tests)
            || source
                .outline()
                .definition_of(link.name)
                .is_some_and(|it| makes_tests(source.tree().node(it.node)));
        is_among_tests.then_some(link)
    }

    fn build_mark<'a>(&self, mark: &Link<'a>) -> Option<Switch<'a>> {
        match (mark.name, &mark.arguments()[..]) {
            ("cfg", [only]) if only.text() == "test" => Some(Switch::On),
            ("cfg", [only]) if is_never(only.text()) => Some(Switch::Off),
            ("cfg", [only]) if only.text().contains('=') => Some(Switch::Depends(only.text())),
            ("cfg_attr", [condition, rest @ ..])
                if rest.iter().any(|then| then.text().starts_with("ignore")) =>
            {
                let always_holds = matches!(condition.text(), "test" | "all()" | "true");
                Some(if always_holds {
                    Switch::Off
                } else {
                    Switch::Depends(condition.text())
                })
            }
            _ => None,
        }
    }

    fn is_item(&self, call: Node<'_>) -> bool {
        !is_in_function(call) && call.kind() != "chain"
    }

    fn macro_rules<'a>(&self, definition: Node<'a>) -> Vec<(Vec<Node<'a>>, Node<'a>)> {
        let rule = |rule: Node<'a>| {
            let names = rule.field("left")?.descendants();
            let names = names.filter(|it| it.kind() == "metavariable").collect();
            Some((names, rule.named_children().last()?))
        };
        let rules = definition.named_children();
        rules
            .filter(|it| it.kind() == "macro_rule")
            .filter_map(rule)
            .collect()
    }

    fn binding<'a>(&self, node: Node<'a>) -> Option<(Node<'a>, Node<'a>)> {
        if !is_line_of(node, "let ") {
            return NODES.binding(node);
        }
        let sign = node.children().find(|child| child.text() == "=")?;
        let name = node
            .named_children()
            .find(|part| part.role() == Role::Name)?;
        let value = node
            .named_children()
            .find(|part| part.start() > sign.start())?;
        Some((name, value))
    }

    fn condition_of<'a>(&self, branch: Node<'a>) -> Option<(Node<'a>, bool)> {
        // In a macro, `if false { ... }` is three tokens.
        if branch.role() == Role::Block && branch.parent()?.kind() == "line" {
            let condition = branch.prev_sibling()?;
            return (condition.prev_sibling()?.text() == "if").then_some((condition, true));
        }
        NODES.condition_of(branch)
    }

    fn then_branch<'a>(&self, choice: Node<'a>) -> Option<Node<'a>> {
        if is_line_of(choice, "if ") {
            return choice
                .named_children()
                .find(|part| part.role() == Role::Block);
        }
        NODES.then_branch(choice)
    }

    fn inline_tests(&self) -> Option<&'static dyn InlineTests> {
        Some(&Tests)
    }

    fn modules(&self) -> Option<&'static dyn DeclaredModules> {
        Some(&Tests)
    }
}

impl InlineTests for Tests {
    fn is_test_file(&self, path: &str) -> bool {
        path.split('/').any(|part| part == "tests") || path.ends_with("tests.rs")
    }

    fn test_code(&self, source: &Source) -> Vec<Span> {
        let nodes = source.tree().root().descendants();
        nodes
            .filter(|node| {
                matches!(
                    node.kind(),
                    "mod_item" | "function_item" | "macro_definition"
                )
            })
            .filter(|item| holds_tests(*item) || is_marked_as_test(*item) || makes_tests(*item))
            .map(|item| attributes(item).last().unwrap_or(item).start()..item.end())
            .collect()
    }

    /// The text from the item with the first word of tests on, and each line before it that could switch them off.
    fn relevant_text<'a>(&self, text: &'a str) -> Vec<&'a str> {
        const SIGNS_OF_TESTS: [&str; 6] = [
            "test]",
            "(test",
            "test(",
            "test_case",
            "mod tests",
            "quickcheck",
        ];
        let Some(first) = SIGNS_OF_TESTS
            .iter()
            .filter_map(|sign| text.find(sign))
            .min()
        else {
            return Vec::new();
        };

        let lines_before = text[..first].split_inclusive('\n').rev();
        let lead: usize = lines_before
            .take_while(|line| !ends_item(line))
            .map(str::len)
            .sum();
        let (before, rest) = text.split_at(first - lead);
        before
            .lines()
            .filter(|line| may_switch_off(line))
            .chain([rest])
            .collect()
    }
}

impl DeclaredModules for Tests {
    fn declared_in<'a>(&self, source: &'a Source) -> Vec<&'a str> {
        declared_modules(source)
            .filter(|item| !item.ancestors().any(is_compiled_out))
            .filter_map(|item| item.field("name"))
            .map(Node::text)
            .collect()
    }

    fn conditions_in<'a>(&self, source: &'a Source) -> Vec<(&'a str, Node<'a>)> {
        let conditions = |item: Node<'a>| {
            let name = item.field("name").map_or("", Node::text);
            let is_condition = |mark: &Node<'a>| {
                Link::of_mark(*mark)
                    .is_some_and(|it| matches!(self.build_mark(&it), Some(Switch::Depends(_))))
            };
            self.marks(item)
                .into_iter()
                .filter(is_condition)
                .map(move |mark| (name, mark))
        };
        declared_modules(source).flat_map(conditions).collect()
    }

    fn may_drop_any(&self, old: &str, new: &str) -> bool {
        let [before, after] = [old, new].map(|text| {
            text.lines()
                .filter(|line| may_declare_module(line) || may_switch_off(line))
        });
        old.lines().any(may_declare_module) && !before.eq(after)
    }

    fn declares(&self, source: &Source, path: &str) -> bool {
        let name = paths::stem(module_path(path));
        // `#[path]` and `include!` give the file's name.
        source.text().contains(&format!("{name}.rs\""))
            || (source.text().contains(&self.declaration(name))
                && self.declared_in(source).contains(&name))
    }

    fn can_declare(&self, path: &str) -> bool {
        path.ends_with(".rs")
    }

    fn parents_of(&self, path: &str) -> Vec<String> {
        let folder = paths::parent(module_path(path));
        let inside = ["mod.rs", "lib.rs", "main.rs"]
            .into_iter()
            .filter_map(|root| paths::join(folder, root));
        inside.chain([format!("{folder}.rs")]).collect()
    }

    fn files_of(&self, parent: &str, name: &str) -> Vec<String> {
        let Some(own_folder) = parent.strip_suffix(".rs") else {
            return Vec::new();
        };
        [paths::parent(parent), own_folder]
            .into_iter()
            .flat_map(|folder| {
                [format!("{name}.rs"), format!("{name}/mod.rs")]
                    .map(|file| paths::join(folder, &file))
            })
            .flatten()
            .collect()
    }

    fn declaration(&self, name: &str) -> String {
        format!("mod {name};")
    }
}

fn is_in_function(node: Node<'_>) -> bool {
    node.ancestors().any(|outer| outer.role() == Role::Function)
}

/// Whether `node` is a statement in a macro, and starts with `keyword`.
fn is_line_of(node: Node<'_>, keyword: &str) -> bool {
    node.kind() == "line" && node.text().starts_with(keyword)
}

fn mark_links(item: Node<'_>) -> impl Iterator<Item = Link<'_>> {
    Tests.marks(item).into_iter().filter_map(Link::of_mark)
}

pub(super) fn is_marked_as_test(item: Node<'_>) -> bool {
    mark_links(item).any(|mark| FRAMEWORK.marks.has(mark.name))
}

/// Whether an item is under `#[cfg(test)]`, or is a module named for tests.
fn holds_tests(item: Node<'_>) -> bool {
    let is_named = item.kind() == "mod_item"
        && item
            .field("name")
            .is_some_and(|name| name.text() == "tests");
    is_named || Tests.marks(item).into_iter().any(is_test_gate)
}

fn makes_tests(item: Node<'_>) -> bool {
    item.kind() == "macro_definition" && item.text().contains("#[test]")
}

/// Whether an item is left out of every build of the tests.
fn is_compiled_out(item: Node<'_>) -> bool {
    let conditions = mark_links(item).filter(|link| link.name == "cfg");
    conditions
        .flat_map(|link| link.arguments())
        .any(|predicate| is_never(predicate.text()))
}

/// Whether a `cfg` is one of the ways to write "never while testing".
fn is_never(predicate: &str) -> bool {
    const NEVER: [&str; 8] = [
        "false",
        "FALSE",
        "never",
        "ignore",
        "disabled",
        "any()",
        "not(test)",
        "not(all())",
    ];
    let predicate = predicate.replace(' ', "");
    let parts = predicate
        .strip_prefix("all(")
        .and_then(|rest| rest.strip_suffix(')'))
        .unwrap_or(&predicate);
    parts.split(',').any(|part| NEVER.contains(&part))
}

fn ends_item(line: &str) -> bool {
    line.trim_end().ends_with(['}', ';']) && !line.contains("//")
}

fn may_switch_off(line: &str) -> bool {
    ["cfg", "/*", "*/"].iter().any(|mark| line.contains(mark))
}

fn may_declare_module(line: &str) -> bool {
    text::has_word(line, "mod") && !line.trim_end().ends_with('{')
}

/// The file or folder that gives a module its name.
fn module_path(path: &str) -> &str {
    if paths::file_name(path) == "mod.rs" {
        paths::parent(path)
    } else {
        path
    }
}
