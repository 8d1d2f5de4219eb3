//! Whether an assertion is reached, and whether its failure gets out.

use super::condition::constant;
use super::patterns::vocabulary;
use super::reader::Reader;
use super::{Assertion, Flaw, Strength, Term};
use crate::languages::test_syntax::chain::{Link, dotted, is_chain};
use crate::support::text;
use crate::syntax::{Class, Node, Role};

/// `node` and what holds it, up to the function that it is in.
pub(super) fn within_function(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    node.ancestors()
        .take_while(move |outer| *outer == node || outer.role() != Role::Function)
}

/// The statements of a branch, whether or not it has braces.
fn statements(branch: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let is_list = |node: Node<'_>| node.role() == Role::Block;
    branch
        .walk(is_list)
        .filter(move |node| node.is_named() && !is_list(*node) && node.role() != Role::Comment)
}

/// How a keyword leaves the code that it is in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Exit {
    Return,
    Skip,
    Continue,
    Break,
}

impl Exit {
    pub fn by(keyword: &str) -> Option<Self> {
        match keyword {
            "return" | "return@" => Some(Self::Return),
            "continue" | "continue@" | "next" => Some(Self::Continue),
            "break" | "break@" => Some(Self::Break),
            _ => None,
        }
    }
}

fn is_jump(statement: Node<'_>) -> bool {
    // Ruby's `return if done` starts with a block.
    let first = statement
        .walk(|it| it.role() != Role::Block)
        .find(|it| it.is_leaf() || it.role() == Role::Block);
    first.is_some_and(|word| !word.is_named() && Exit::by(word.text()).is_some())
}

impl<'a> Reader<'a> {
    /// `assertion` with what its position at `node` says of it.
    pub fn placed(&self, assertion: Assertion, node: Node<'a>) -> Assertion {
        let unreachable = || self.is_dead(node).then_some(Flaw::Unreachable);
        let swallowed = || self.is_swallowed(node).then_some(Flaw::Swallowed);
        Assertion {
            flaw: assertion.flaw.or_else(unreachable).or_else(swallowed),
            ..assertion
        }
    }

    /// The conditions, cases and handlers that decide whether `node` runs, innermost first.
    pub fn guards(&self, node: Node<'a>) -> Vec<Node<'a>> {
        let guard = |outer: Node<'a>| match self.syntax.condition_of(outer) {
            Some((condition, _)) => self.constant_of(condition).is_none().then_some(condition),
            None if self.syntax.is_conditional_case(outer) => None,
            None if self.nodes.handlers.has(outer) || self.nodes.cases.has(outer) => {
                outer.children().next()
            }
            None => None,
        };
        within_function(node).filter_map(guard).collect()
    }

    fn constant_of(&self, condition: Node<'a>) -> Option<bool> {
        let value = self.resolved(condition);
        // A flag that starts as a constant is usually set again before it is read.
        let name = condition.unwrapped().text();
        let is_fixed = || text::whole_words(self.source.text(), name, false).count() == 2;
        constant(self.nodes, value).filter(|_| value == condition.unwrapped() || is_fixed())
    }

    pub fn is_dead(&self, node: Node<'a>) -> bool {
        node.ancestors().any(|outer| {
            let is_ruled_out = |(condition, wanted): (Node<'a>, bool)| {
                self.constant_of(condition) == Some(!wanted)
            };
            self.syntax.condition_of(outer).is_some_and(is_ruled_out)
                || self.follows_exit(outer)
                || self.is_never_called(outer)
                || self.loops_over_nothing(outer)
        })
    }

    fn follows_exit(&self, statement: Node<'a>) -> bool {
        // A function declaration is hoisted over a `return`.
        let is_ordered = statement.is_statement() && statement.role() != Role::Function;
        let block = statement.parent().filter(|block| {
            is_ordered && block.parent().is_some() && !self.nodes.case_lists.has(*block)
        });
        let Some(block) = block else { return false };
        let first_exit = || {
            block
                .named_children()
                .find(|part| self.exit_of(*part) == Some(None))
                .map(Node::end)
        };
        self.exits
            .borrow_mut()
            .entry(block.id())
            .or_insert_with(first_exit)
            .is_some_and(|end| end <= statement.start())
    }

    /// If `statement` may leave its block: the condition on which it does, if there is one.
    fn exit_of(&self, statement: Node<'a>) -> Option<Option<Node<'a>>> {
        if is_jump(statement) {
            return Some(None);
        }
        let choice = statement.unwrapped();
        let branch = self.syntax.then_branch(choice)?;
        let condition = self
            .syntax
            .condition_of(branch)
            .map_or(choice, |(condition, _)| condition);
        statements(branch).find(|statement| is_jump(*statement))?;
        match self.constant_of(condition) {
            Some(holds) => holds.then_some(None),
            None => Some(Some(condition)),
        }
    }

    /// The condition on which the statement just before `node` leaves their block.
    pub fn exit_before(&self, node: Node<'a>) -> Option<Node<'a>> {
        let mut earlier =
            std::iter::successors(node.statement()?.prev_sibling(), |node| node.prev_sibling());
        self.exit_of(earlier.find(|node| node.is_named() && node.role() != Role::Comment)?)?
    }

    /// The first condition on which the function that holds `node` leaves a block before it gets there.
    pub fn exit_on_the_way_to(&self, node: Node<'a>) -> Option<Node<'a>> {
        let blocks = within_function(node).filter(|outer| outer.role() == Role::Block);
        let find = |block: Node<'a>| {
            block
                .named_children()
                .find_map(|statement| Some((statement, self.exit_of(statement)??)))
        };
        let first = |block: Node<'a>| {
            *self
                .early_exits
                .borrow_mut()
                .entry(block.id())
                .or_insert_with(|| find(block))
        };
        blocks
            .filter_map(first)
            .find(|(statement, _)| statement.end() <= node.start())
            .map(|(_, condition)| condition)
    }

    /// The conditions on which a test returns before it has asserted anything.
    pub fn early_exits(&self, test: Node<'a>, assertions: &[Assertion]) -> Vec<Node<'a>> {
        let first = assertions
            .first()
            .map_or(0, |assertion| assertion.span.start);
        let body = test.descendants().find(|node| node.role() == Role::Block);
        let before = body
            .into_iter()
            .flat_map(statements)
            .take_while(|statement| statement.end() <= first);
        before
            .filter_map(|statement| self.exit_of(statement).flatten())
            .collect()
    }

    /// Whether `node` is a function inside another, and nothing names it.
    fn is_never_called(&self, node: Node<'a>) -> bool {
        if node.role() != Role::Function || !self.syntax.marks(node).is_empty() {
            return false;
        }
        let holder = node.statement().filter(|statement| {
            statement
                .parent()
                .is_some_and(|block| !self.nodes.class_parts.has(block))
        });
        let is_local = holder
            .and_then(Node::parent)
            .and_then(Node::parent)
            .is_some_and(|outer| outer.role() == Role::Function);
        let own_name = self
            .nodes
            .fields
            .name
            .of(node)
            .filter(|_| node.is_statement());
        let name = own_name.or_else(|| {
            self.syntax
                .binding(node.parent()?)
                .map(|(target, _)| target)
        });
        is_local && name.is_some_and(|name| self.is_unused(name.text()))
    }

    fn loops_over_nothing(&self, node: Node<'a>) -> bool {
        let is_empty = |list: Node<'a>| matches!(list.text(), "[]" | "()" | "range(0)" | "0..0");

        let never_calls_back =
            |line: &str| vocabulary().empty_loops.has(line) && !has_elements(line);
        self.syntax.iterated(node).is_some_and(is_empty)
            || (node.role() == Role::Link
                && node.text().lines().next().is_some_and(never_calls_back))
    }

    /// Whether a failure at `node` would not fail the test.
    fn is_swallowed(&self, node: Node<'a>) -> bool {
        within_function(node).any(|outer| self.is_try_body(outer) && self.has_quiet_handler(outer))
            || self.is_floating(node)
            || self.is_collected_for_nobody(node)
            || self.follows_expected_throw(node)
            || node
                .ancestors()
                .any(|outer| self.is_meant_to_throw(outer) || self.is_swallower(outer))
    }

    /// Whether an earlier statement has said that the test will throw, so that it ends or fails before `node`.
    fn follows_expected_throw(&self, node: Node<'a>) -> bool {
        let announcers = &self.framework.throws_ahead;
        let announces = |call: Node<'a>| {
            self.nodes
                .links(call)
                .last()
                .is_some_and(|it| announcers.has(it.name))
        };
        if announcers.is_empty() || announces(node) {
            return false;
        }
        let statements = within_function(node).filter(|it| it.is_statement());
        let mut earlier = statements
            .flat_map(|it| std::iter::successors(it.prev_sibling(), |it| it.prev_sibling()));
        earlier.any(|it| it.named_children().next().is_some_and(announces))
    }

    /// Whether a soft assertion reports to a collector that is never asked for its failures.
    fn is_collected_for_nobody(&self, node: Node<'a>) -> bool {
        let first = node.descendants().find(|it| it.role() == Role::Name);
        let Some(collector) = first.and_then(|name| self.value_of(name.text(), name.start()))
        else {
            return false;
        };
        let is_unasked = |(maker, report): &(String, String)| {
            collector.text().starts_with(maker)
                && !self.source.text()[collector.end()..].contains(report)
        };
        vocabulary().soft_collectors.iter().any(is_unasked)
    }

    pub fn is_try_body(&self, node: Node<'a>) -> bool {
        self.nodes.fields.body.is(node)
            && node
                .parent()
                .is_some_and(|parent| self.nodes.tries.has(parent))
    }

    pub fn has_quiet_handler(&self, try_body: Node<'a>) -> bool {
        let mut parts = try_body.parent().into_iter().flat_map(Node::named_children);
        parts.any(|part| match part.named_children().last() {
            _ if self.nodes.handlers.has(part) => {
                self.catches_failures(part) && !self.passes_failure_on(part)
            }
            // A `return` in `finally` takes the place of whatever was thrown.
            Some(last) if part != try_body && last.role() == Role::Block => {
                last.named_children().any(|it| it.is(Class::Return))
            }
            _ => false,
        })
    }

    /// A test that is meant to throw passes when an assertion in it fails.
    fn is_meant_to_throw(&self, test: Node<'a>) -> bool {
        let marks = &self.framework.throw_marks;
        let linked = (!marks.is_empty()).then(|| self.call(test)).flatten();
        let mut links = self
            .mark_links(test)
            .chain(linked.into_iter().flat_map(|it| it.links));
        links.any(|link| marks.has(link.name))
    }

    pub fn catches_failures(&self, handler: Node<'a>) -> bool {
        let Some(body) = handler.named_children().last() else {
            return false;
        };
        let types = self.terms(&(handler.start()..body.start()));
        self.framework.handlers_catch_all
            || types.is_empty()
            || types
                .iter()
                .any(|name| self.framework.catches.has(&name.text))
    }

    pub fn passes_failure_on(&self, handler: Node<'a>) -> bool {
        handler.descendants().any(|node| {
            self.nodes.throws.has(node)
                || ((self.nodes.asserts.has(node)
                    || (is_chain(node) && self.reports_failure(node)))
                    && !self.accepts_any_error(node))
        })
    }

    /// Whether `node` asserts only what holds of a failed assertion too: that there is an error.
    fn accepts_any_error(&self, node: Node<'a>) -> bool {
        let is_vague = |it: &Assertion| {
            let is_broad = |name: &Term| {
                vocabulary().broad_errors.has(&name.text) || self.framework.catches.has(&name.text)
            };
            match it.strength {
                Strength::Bound => it.expected.iter().all(is_broad),
                Strength::Exists => true,
                Strength::Truth => !it.is_negated && it.subject.len() == 1,
                _ => false,
            }
        };
        let is_failure = is_chain(node)
            && self
                .framework
                .fail_calls
                .has(&dotted(&self.nodes.links(node)));
        let found = if is_failure {
            Vec::new()
        } else {
            self.assertions_at(node)
        };
        !found.is_empty() && found.iter().all(is_vague)
    }

    /// Whether a call fails the test, hands an error to its callback or promise, or asserts something.
    fn reports_failure(&self, call: Node<'a>) -> bool {
        let links = self.nodes.links(call);
        let name = dotted(&links);
        self.framework.fail_calls.has(&name)
            || name == "reject"
            || (name == "done" && links.iter().any(|it| !it.arguments().is_empty()))
            // The type that a handler names, such as `Minitest::Assertion`, calls nothing.
            || (links.iter().any(|link| link.call.is_some())
                && links.iter().any(|link| vocabulary().helpers.has(link.name)))
    }

    /// Whether `node` drops the failures of the code that it holds.
    pub fn is_swallower(&self, node: Node<'a>) -> bool {
        if self.nodes.withs.has(node) {
            return node
                .named_children()
                .next()
                .is_some_and(|context| self.suppresses_failures(context));
        }
        is_chain(node)
            && ((self.nodes.callback_calls.has(node) && self.catches_quietly(node))
                || self.drops_collected_errors(node))
    }

    /// `gather(task, return_exceptions=True)`, if nothing reads its result.
    fn drops_collected_errors(&self, call: Node<'a>) -> bool {
        let mut options = call
            .children()
            .last()
            .into_iter()
            .flat_map(Node::named_children);
        options.any(|it| vocabulary().swallowing_options.has(it.text()))
            && self.nodes.stands_alone(call)
    }

    /// `with suppress(AssertionError)` or `with raises(AssertionError)`.
    fn suppresses_failures(&self, context: Node<'a>) -> bool {
        let names = self.terms(&context.span());
        let suppresses = names.iter().any(|name| {
            vocabulary().swallowers.has(&name.text)
                || (&*name.text == "raises" && context.text().contains("AssertionError"))
        });
        suppresses
            && names
                .iter()
                .any(|name| self.framework.catches.has(&name.text))
    }

    /// `.catch(() => {})`, or a `catch_unwind` whose result is dropped.
    fn catches_quietly(&self, call: Node<'a>) -> bool {
        let (known, links) = (vocabulary(), self.nodes.links(call));
        let Some(last) = links.last() else {
            return false;
        };

        if self.framework.catch_calls.has(last.name) {
            let mut handlers = last
                .arguments()
                .into_iter()
                .filter(|argument| argument.role() == Role::Function);
            return handlers.any(|handler| !self.passes_failure_on(handler));
        }

        // What follows may only look at the failure: `runCatching { }.onFailure { log(it) }`.
        let only_looks = |link: &&Link<'a>| {
            known.failure_views.has(link.name)
                && link.call.is_none_or(|it| !self.passes_failure_on(it))
        };
        let catcher = &links[..links.len() - links.iter().rev().take_while(only_looks).count()];
        let catches = catcher
            .last()
            .is_some_and(|it| known.swallowers.has(it.name))
            || known.swallowers.has(&dotted(catcher));
        catches && (self.nodes.stands_alone(call) || self.is_dropped(call))
    }
}

/// Whether a call of `Array` is given its elements, or is followed by a call that makes them. `Array(3)` has only holes.
fn has_elements(code: &str) -> bool {
    let call = code
        .split_once("Array(")
        .and_then(|(_, rest)| rest.split_once(')'));
    call.is_some_and(|(size, after)| size.contains(',') || !after.starts_with(".forEach"))
}
