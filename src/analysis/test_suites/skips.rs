//! Why a test may not run: marks, modifiers, calls in its body, and switches over its whole file.

use super::condition::constant;
use super::declared::Setting;
use super::flow::within_function;
use super::reader::Reader;
use super::{Assertion, Skip};
use crate::languages::test_syntax::Switch;
use crate::languages::test_syntax::chain::{Link, dotted, is_chain, keyword};
use crate::support::paths;
use crate::syntax::{Imported, Node, Role};

fn always(at: Node<'_>) -> Skip {
    Skip {
        span: at.span(),
        condition: None,
    }
}

fn sometimes(at: Node<'_>, condition: &str) -> Skip {
    let is_layout = |it: char| it.is_whitespace() || "\"'(){},;".contains(it);
    Skip {
        span: at.span(),
        condition: Some(condition.replace(is_layout, "")),
    }
}

fn switched(at: Node<'_>, switch: Switch<'_>) -> Option<Skip> {
    match switch {
        Switch::On => None,
        Switch::Off => Some(always(at)),
        Switch::Depends(condition) => Some(sometimes(at, condition)),
    }
}

impl<'a> Reader<'a> {
    pub fn skips(&self, test: Node<'a>, assertions: &[Assertion]) -> Vec<Skip> {
        let mut skips = Vec::new();
        for outer in test.ancestors() {
            let mut known = self.inherited_skips.borrow_mut();
            skips.extend_from_slice(
                known
                    .entry(outer.id())
                    .or_insert_with(|| self.skips_around(outer)),
            );
        }
        let own = self
            .may_skip(test)
            .then(|| test.walk(|node| node == test || self.call(node).is_none()));
        skips.extend(
            own.into_iter()
                .flatten()
                .filter_map(|node| self.called_skip(node)),
        );
        skips.extend(
            self.early_exits(test, assertions)
                .into_iter()
                .map(|branch| sometimes(branch, branch.text())),
        );
        if self.is_dead(test) {
            skips.push(always(test));
        }
        skips
    }

    fn skips_around(&self, outer: Node<'a>) -> Vec<Skip> {
        let marked = self
            .syntax
            .marks(outer)
            .into_iter()
            .filter_map(|mark| self.marked_skip(mark));
        let statements = outer
            .named_children()
            .filter(|_| outer.role() == Role::Block);
        let commented = self.syntax.comment_marks(outer).into_iter();
        let commented = commented.filter(|link| self.framework.skip_if.has(link.name));
        let guard = self
            .syntax
            .condition_of(outer)
            .map(|(condition, _)| condition);
        let guard = guard.filter(|it| constant(self.nodes, self.resolved(*it)).is_none());
        marked
            .chain(commented.map(|link| sometimes(link.node, link.name)))
            .chain(guard.map(|condition| sometimes(condition, condition.text())))
            .chain(self.call_skips(outer))
            .chain(statements.flat_map(|statement| self.block_skips(statement)))
            .collect()
    }

    /// A quick look for the last name of any call that skips.
    fn may_skip(&self, node: Node<'a>) -> bool {
        let lists = [
            &self.framework.skip_calls,
            &self.framework.skip_if_calls,
            &self.framework.run_if_calls,
        ];
        lists
            .iter()
            .flat_map(|names| names.endings())
            .any(|name| node.text().contains(name))
    }

    /// A skip that applies when `condition` is `when`.
    fn conditional(&self, at: Node<'a>, condition: Option<Node<'a>>, when: bool) -> Option<Skip> {
        match condition.map(|condition| (constant(self.nodes, self.resolved(condition)), condition))
        {
            Some((Some(value), _)) => (value == when).then(|| always(at)),
            Some((None, condition)) => Some(sometimes(at, condition.text())),
            None => Some(always(at)),
        }
    }

    /// The skip of a mark or modifier such as `skip`, `skipif(condition)` or `runIf(condition)`.
    pub fn linked_skip(&self, at: Node<'a>, link: &Link<'a>) -> Option<Skip> {
        let framework = self.framework;
        let condition = link
            .arguments()
            .into_iter()
            .find_map(|argument| match keyword(argument) {
                Some((name, value)) => (name == "condition").then_some(value),
                None => Some(argument),
            });
        match link.name {
            name if framework.skip.has(name) => Some(always(at)),
            // JUnit's conditions are in the annotation's name, and pytest evaluates one in a string.
            name if framework.skip_if.has(name) && framework.condition_is_in_name => {
                Some(sometimes(at, at.text()))
            }
            name if framework.skip_if.has(name) => match condition.and_then(Node::string_content) {
                Some(code) if framework.conditions_may_be_text && code != "True" => {
                    Some(sometimes(at, code))
                }
                _ => self.conditional(at, condition, true),
            },
            // In `cfg(feature = "x")` the condition only looks like a keyword argument.
            name if framework.run_if.has(name)
                && condition.is_none()
                && !link.arguments().is_empty() =>
            {
                Some(sometimes(at, at.text()))
            }
            name if framework.run_if.has(name) => self.conditional(at, condition, false),
            _ => None,
        }
    }

    pub fn marked_skip(&self, mark: Node<'a>) -> Option<Skip> {
        let mut link = Link::of_mark(mark)?;
        let import = self.source.outline().import_of(link.name);
        if let Some(Imported::Name(own_name)) = import.map(|it| &it.imported) {
            link.name = own_name;
        }
        if let Some(switch) = self.syntax.build_mark(&link) {
            return switched(mark, switch);
        }
        self.linked_skip(mark, &link)
            .or_else(|| self.skip_in_options(&link))
            .or_else(|| self.skip_in_variable(mark, link.name))
    }

    /// The skip among the options of the mark that makes a test: `[Fact(Skip = "slow")]`. A condition limits it.
    fn skip_in_options(&self, mark: &Link<'a>) -> Option<Skip> {
        let is_row = self.framework.tables.has(mark.name);
        let options = mark.arguments().into_iter().filter_map(Setting::of);
        let skips = options.filter_map(|option| self.optional_skip(&option));
        skips
            .filter(|_| self.framework.marks.has(mark.name) && !is_row)
            .max_by_key(|skip| skip.condition.is_some())
    }

    pub fn optional_skip(&self, option: &Setting<'a>) -> Option<Skip> {
        let framework = self.framework;
        let skips = framework.skip.has(option.name) || framework.skip_if.has(option.name);
        (skips || framework.run_if.has(option.name))
            .then(|| self.conditional(option.node, option.value, skips))?
    }

    /// The skip of a mark that is a variable: `needs_git = pytest.mark.skipif(...)`.
    fn skip_in_variable(&self, mark: Node<'a>, name: &str) -> Option<Skip> {
        let value = self
            .value_of(name, mark.start())
            .filter(|_| self.framework.marks_are_values)?;
        self.linked_skip(mark, self.nodes.links(value).last()?)
    }

    fn call_skips(&self, node: Node<'a>) -> Vec<Skip> {
        let Some(call) = self.call(node) else {
            return Vec::new();
        };
        let linked = call
            .links
            .iter()
            .filter_map(|link| self.linked_skip(link.node, link));
        linked
            .chain(
                self.options(&call)
                    .iter()
                    .filter_map(|option| self.optional_skip(option)),
            )
            .chain(call.title_with(&self.framework.skip_prefix).map(always))
            // Mocha takes the second argument for the body, and with none it leaves the test pending.
            .chain(
                call.arguments
                    .get(1)
                    .filter(|it| it.text() == "null")
                    .copied()
                    .map(always),
            )
            .collect()
    }

    /// The skips that one statement of a module, class or group lays on the tests beside it.
    fn block_skips(&self, statement: Node<'a>) -> Vec<Skip> {
        let inner = statement
            .named_children()
            .next()
            .filter(|_| self.nodes.expression_statements.has(statement))
            .unwrap_or(statement);
        match self
            .syntax
            .binding(inner)
            .map(|(target, value)| (target.text(), value))
        {
            Some(("pytestmark", value)) => {
                let marks = value
                    .walk(|node| node.role() != Role::Link)
                    .filter(|node| node.role() == Role::Link);
                marks
                    .filter_map(|mark| self.linked_skip(mark, self.nodes.links(mark).last()?))
                    .collect()
            }
            Some(("__test__", value)) => self
                .conditional(inner, Some(value), false)
                .into_iter()
                .collect(),
            _ if self.nodes.inner_attributes.has(inner) => {
                self.marked_skip(inner).into_iter().collect()
            }
            _ => {
                let enters = |node: Node<'a>| {
                    (node.role() != Role::Function || self.is_setup(node))
                        && !self.nodes.class_parts.has(node)
                };
                let nodes = self
                    .may_skip(statement)
                    .then(|| statement.walk(enters))
                    .into_iter()
                    .flatten();
                nodes.filter_map(|node| self.called_skip(node)).collect()
            }
        }
    }

    /// Whether the runner calls `function` before the tests beside it.
    pub fn is_setup(&self, function: Node<'a>) -> bool {
        let setups = &self.framework.setups;
        let is_on = |argument| {
            keyword(argument).is_some_and(|(name, it)| {
                setups.has(name) && constant(self.nodes, it) == Some(true)
            })
        };
        let mut marks = self.mark_links(function);
        let call = function
            .parent()
            .filter(|list| list.role() == Role::Arguments)
            .and_then(Node::parent);
        self.nodes
            .fields
            .name
            .of(function)
            .is_some_and(|name| setups.has(name.text()))
            || self.nodes.initializers.has(function)
            || marks.any(|mark| setups.has(mark.name) || mark.arguments().into_iter().any(is_on))
            || call
                .and_then(|call| self.nodes.links(call).pop())
                .is_some_and(|last| setups.has(last.name))
    }

    /// The skip that a call such as `t.Skip()` or `assumeTrue(condition)` makes.
    fn called_skip(&self, node: Node<'a>) -> Option<Skip> {
        let framework = self.framework;
        if !is_chain(node) || self.nodes.decorators.has(node.parent()?) {
            return None;
        }
        let links = self.nodes.links(node);
        let name = dotted(&links);
        let first = links
            .last()
            .filter(|last| last.call.is_some())?
            .arguments()
            .first()
            .copied();
        let condition = first.filter(|first| first.role() != Role::Str);
        let skip = if framework.skip_calls.has(&name) && self.call(node).is_none() {
            self.conditional(
                node,
                condition.filter(|_| framework.skip_calls_take_condition),
                true,
            )?
        } else if framework.skip_if_calls.has(&name) || framework.run_if_calls.has(&name) {
            let on_condition =
                || self.conditional(node, condition, framework.skip_if_calls.has(&name));
            if condition.is_some() {
                on_condition()?
            } else {
                sometimes(node, node.text())
            }
        } else {
            return None;
        };
        self.where_it_stands(node, skip)
    }

    /// `skip`, under the conditions that decide whether `node` runs.
    fn where_it_stands(&self, node: Node<'a>, skip: Skip) -> Option<Skip> {
        // A test that returns early proves no more than one that skips. A hook that does lets its tests run.
        let function = node
            .ancestors()
            .find(|outer| outer.role() == Role::Function);
        let exit = || {
            function
                .filter(|it| self.is_setup(*it))
                .and_then(|_| self.exit_on_the_way_to(node))
        };
        match self.guards(node).first().copied().or_else(exit) {
            _ if self.is_dead(node) => None,
            Some(guard) => Some(sometimes(node, guard.text())),
            None => Some(skip),
        }
    }

    /// The skips that this file lays on the tests of its whole folder.
    pub fn folder_skips(&self) -> Vec<Skip> {
        let mut skips: Vec<_> = self
            .root()
            .named_children()
            .filter_map(|node| self.idle_main(node))
            .map(always)
            .collect();
        if self
            .framework
            .folder_files
            .has(paths::file_name(&self.source.path))
        {
            skips.extend(
                self.root()
                    .named_children()
                    .flat_map(|statement| self.block_skips(statement)),
            );
            skips.extend(
                self.root()
                    .descendants()
                    .filter(|node| is_chain(*node))
                    .filter_map(|it| self.added_skip(it)),
            );
        }
        skips
    }

    /// The name of `function`, if it is there to run a package's tests and never uses the parameter that would.
    fn idle_main(&self, function: Node<'a>) -> Option<Node<'a>> {
        let fields = &self.nodes.fields;
        let name = fields
            .name
            .of(function)
            .filter(|name| self.framework.mains.has(name.text()))?;
        let [parameters, body] = [&fields.parameters, &fields.body].map(|field| {
            field
                .of(function)
                .map_or(&[][..], |part| self.terms(&part.span()))
        });

        let uses_handle = parameters
            .first()
            .is_some_and(|handle| body.iter().any(|term| term.text == handle.text));
        (function.role() == Role::Function && !uses_handle).then_some(name)
    }

    /// The skip of a mark that a hook gives to tests: `item.add_marker(pytest.mark.skip)`.
    fn added_skip(&self, call: Node<'a>) -> Option<Skip> {
        let last = self
            .nodes
            .links(call)
            .pop()
            .filter(|last| self.framework.mark_calls.has(last.name))?;
        let mark = self.resolved(*last.arguments().first()?);
        let named = mark.string_content().map(|name| Link {
            name,
            node: mark,
            call: None,
        });
        let skip = self.linked_skip(call, &named.or_else(|| self.nodes.links(mark).pop())?)?;
        // A loop over anything but a plain name may have picked its tests.
        let picks = within_function(call)
            .filter_map(|outer| self.syntax.iterated(outer))
            .find(|list| self.resolved(*list).role() != Role::Name);
        let in_hook = call
            .ancestors()
            .any(|outer| outer.role() == Role::Function && self.is_setup(outer));
        let skip = match picks {
            None if in_hook => skip,
            _ => sometimes(call, picks.unwrap_or(call).text()),
        };
        self.where_it_stands(call, skip)
    }

    /// The skips of the comments at the top of the file, which may keep it out of a build.
    pub fn file_skips(&self) -> Vec<Skip> {
        let comments = self
            .root()
            .children()
            .take_while(|node| node.role() == Role::Comment);
        comments
            .filter_map(|comment| switched(comment, self.syntax.build_comment(comment.text())?))
            .collect()
    }
}
