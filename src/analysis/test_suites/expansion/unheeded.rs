//! Calls whose code never runs, or whose failure reaches no test.

use super::Run;
use super::calls::{is_function, is_generator};
use super::value::{Code, Meaning};
use crate::analysis::test_suites::patterns::expansion;
use crate::languages;
use crate::languages::test_syntax::Names;
use crate::languages::test_syntax::chain::{dotted, is_chain};
use crate::support::text::{has_word, whole_words};
use crate::syntax::Node;

impl<'a> Run<'_, 'a> {
    /// Whether `call` runs its callback on another thread, whose failure nothing collects.
    pub(super) fn is_detached(&self, call: Node<'a>) -> bool {
        let (reader, known) = (&self.file().reader, expansion());
        let links = reader.nodes.links(call);
        let is_among = |names: &Names, at: usize| {
            links[at].call.is_some()
                && (names.has(links[at].name) || names.has(&dotted(&links[..=at])))
        };
        let starts = |at: &usize| is_among(&known.threads, *at) || is_among(&known.tasks, *at);
        let Some(at) = (0..links.len()).find(starts) else {
            return false;
        };
        let collects = |name: &str| known.task_results.has(name);
        let handle = call
            .ancestors()
            .take(3)
            .find_map(|it| reader.syntax.binding(it))
            .map(|(name, _)| name.text());
        let function = call.ancestors().find(is_function).unwrap_or(reader.root());
        let uses = function
            .descendants()
            .filter(|it| is_chain(*it) && it.start() >= call.end());

        is_among(&known.threads, at)
            || match handle.filter(|name| *name != "_") {
                _ if links[at..].iter().any(|it| collects(it.name))
                    || call.text().ends_with('?') =>
                {
                    false
                }
                // A handle that is only joined hides the failure. One that is passed on may be read anywhere.
                Some(name) => {
                    let later = reader.source.slice(&(call.end()..function.end()));
                    let only_waits = |chain: &Node<'a>| {
                        let links = reader.nodes.links(*chain);
                        let is_joined = links.first().is_some_and(|it| it.name == name)
                            && !links.iter().any(|it| collects(it.name));
                        is_joined || (reader.is_swallower(*chain) && has_word(chain.text(), name))
                    };
                    let joins = uses.filter(only_waits).count();
                    whole_words(later, name, false).count() == joins
                }
                None => reader.is_dropped(call),
            }
    }

    /// Whether `call` only makes an iterator or a generator, which nothing then runs.
    pub(super) fn is_never_consumed(&mut self, call: Node<'a>) -> bool {
        let reader = &self.file().reader;
        // To ask whether it is true is not to run it.
        let is_unread = || {
            let variable = call.parent().and_then(|it| reader.syntax.binding(it));
            reader.is_dropped(call)
                || call.parent().is_some_and(|it| reader.nodes.asserts.has(it))
                || self.is_only_looked_at(call)
                || variable.is_some_and(|(name, _)| reader.is_unused(name.text()))
        };
        let last = reader
            .nodes
            .links(call)
            .pop()
            .filter(|it| it.call.is_some() && is_unread());
        let Some(last) = last else {
            return false;
        };
        let is_bare = last.node.start() == call.start();
        let yields = |function: Code| {
            let node = self.files.get(function.file).node(function.node);
            let result = languages::body(node).filter(|it| is_chain(*it));
            let maker = result.and_then(|it| reader.nodes.links(it).pop());
            is_generator(node) || maker.is_some_and(|it| reader.framework.lazy_calls.has(it.name))
        };
        let callee = self
            .variable(last.name)
            .filter(|_| is_bare)
            .map(|it| self.peek(it).meaning);
        let defined = || {
            self.files
                .named(self.code(call).file, last.node, last.name)
                .last()
                .copied()
                .filter(|_| is_bare)
        };
        let is_lazy_step = || {
            let mut links = reader.nodes.links(call).into_iter();
            let from_source = links
                .by_ref()
                .any(|it| expansion().lazy_sources.has(it.name));
            from_source && links.all(|it| expansion().lazy_steps.has(it.name))
        };
        reader.framework.lazy_calls.has(last.name)
            || (expansion().lazy_steps.has(last.name) && is_lazy_step())
            || match callee {
                Some(Meaning::Function(function)) => yields(function),
                Some(_) => false,
                None => defined().is_some_and(yields),
            }
    }

    /// Whether `call` is the subject of an assertion that only asks for its type, or that it is there.
    fn is_only_looked_at(&self, call: Node<'a>) -> bool {
        let file = self.file();
        let assertion = call.ancestors().skip(1).find(|it| is_chain(*it));
        let written = assertion
            .map(|it| file.assertions_at(it))
            .unwrap_or_default();
        let mut statements = written.iter().filter_map(|it| it.statement.as_ref());
        statements.any(|it| it.subject == call.span() && it.relation.only_looks())
    }

    /// Whether `call` starts a helper that nothing waits for.
    pub(super) fn drops_promise(&self, call: Node<'a>) -> bool {
        let reader = &self.file().reader;
        reader.nodes.stands_alone(call) && reader.is_floating(call)
    }
}
