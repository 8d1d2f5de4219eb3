//! Starts an expansion: of a test with all that surrounds it, of a file's own statements, or of one definition.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use typed_arena::Arena;

use super::calls::is_function;
use super::definitions::{Files, is_scope};
use super::value::{Meaning, TokenKind, Value};
use super::variables::Frame;
use super::{Circumstances, Expanded, Run, TestSide};
use crate::analysis::test_suites::{Flaw, Test};
use crate::languages;
use crate::syntax::{Definition, Node, Role, Source, holds};

/// What to expand.
#[derive(Clone, Copy)]
pub enum Root<'t> {
    Test(&'t Test),
    /// The statements of the file that are in no test, hook or definition.
    Statements,
    /// A helper, a constant or a class, with no caller.
    Definition(&'t Definition),
}

pub fn expand(side: &TestSide<'_>, source: &Arc<Source>, roots: &[Root<'_>]) -> Vec<Expanded> {
    let sources = Arena::new();
    let files = Files::new(side, &sources);
    if roots.is_empty() || files.open(source).is_none() {
        return roots.iter().map(|_| Expanded::default()).collect();
    }
    roots
        .iter()
        .map(|root| Run::new(&files).root(*root))
        .collect()
}

impl<'r, 'a> Run<'r, 'a> {
    pub(super) fn new(files: &'r Files<'a>) -> Self {
        let first = Frame {
            file: 0,
            outer: None,
            variables: HashMap::default(),
        };
        Self {
            files,
            unit: 0..0,
            out: Expanded::default(),
            last_step: None,
            frames: vec![first],
            variables: Vec::new(),
            members: HashMap::default(),
            constants: HashMap::default(),
            now: Circumstances::default(),
            calls: Vec::new(),
            exit: None,
            results: Vec::new(),
            flaw_at_yield: None,
            oldest_use: usize::MAX,
            seen: HashSet::default(),
            dead: Vec::new(),
            entered: HashSet::default(),
            held: Vec::new(),
            depth: 0,
            tokens_made: 0,
        }
    }

    fn root(mut self, root: Root<'_>) -> Expanded {
        match root {
            Root::Test(test) => self.test(test),
            Root::Statements => self.statements(),
            Root::Definition(definition) => self.definition(self.file().node(definition.node)),
        }
        self.files
            .tokens_made
            .update(|made| made + self.tokens_made);
        self.out.sum_up_steps();
        self.out
    }

    fn test(&mut self, test: &Test) {
        let file = self.file();
        let node = file.node(test.node);
        self.unit = test.span.clone();

        let mut outers: Vec<_> = node.ancestors().collect();
        outers.reverse();
        let body = Some(node).filter(is_function).or_else(|| {
            let is_inner_test = |it: Node<'a>| it != node && file.reader.call(it).is_some();
            let own = node.walk(|it| !is_function(&it) && !is_inner_test(it));
            let arguments = file.reader.call(node)?.arguments;
            own.filter(is_function)
                .filter(|it| arguments.iter().any(|own| holds(&own.span(), &it.span())))
                .last()
        });
        // Whether the body runs is up to the project's function, so to turn to another is never silent.
        if let Some(call) = file.reader.call(node).filter(|it| it.is_own) {
            self.add_condition(&self.as_written(call.links[0].node), true, node);
        }
        self.for_each_table(&outers, body, &|run| {
            for block in outers.iter().filter(|it| is_scope(**it) && **it != node) {
                run.inherited_surroundings(*block);
                run.surroundings(*block);
            }
            run.test_body(test, &outers, body);
        });
        self.unrun_functions(test);
        self.unseen_assertions(test);
    }

    fn test_body(&mut self, test: &Test, outers: &[Node<'a>], body: Option<Node<'a>>) {
        let node = self.file().node(test.node);
        for outer in outers {
            self.mark_steps(*outer);
        }
        let Some(body) = body else {
            return self.body_in_macro(test, node);
        };

        let throw_marks = test.assertions.iter().filter(|it| {
            it.expects_throw && !holds(&languages::body(body).unwrap_or(body).span(), &it.span)
        });
        if let Some(mark) = throw_marks.into_iter().next() {
            self.enter(self.code(body));
            return self.assert_written(mark);
        }

        let frames = self.frames.len();
        let decorated = self.decorated(body);
        let decorated_meaning = decorated.meaning;
        let result = match decorated.meaning {
            Meaning::Function(function) => self.invoke(function, &[], node),
            _ => decorated,
        };
        match self.now.expected_result.clone() {
            Some(expected) => self.assert_result(result, &expected),
            None => self.discard(result, node),
        }
        let is_wrapped = !matches!(decorated_meaning, Meaning::Function(it) if (it.file, it.node) == (0, body.id()));
        if is_wrapped
            && !test
                .assertions
                .iter()
                .any(|it| self.seen.contains(&it.span))
        {
            self.never_runs(body);
        }
        // What is met later, such as an expected output, sees the test's variables.
        self.now.frame = frames.min(self.frames.len() - 1);
    }

    /// A test with no function of its own: a macro's arguments, or a call that names its body.
    fn body_in_macro(&mut self, test: &Test, call: Node<'a>) {
        if self.expands_to_test(call) {
            return;
        }
        if test.assertions.iter().any(|it| it.span == call.span()) {
            let whole = self.as_written(call);
            return self.assert_by_helper(call, whole);
        }
        let arguments = self
            .file()
            .reader
            .nodes
            .links(call)
            .pop()
            .map(|it| it.arguments());
        for argument in arguments
            .into_iter()
            .flatten()
            .filter(|it| it.start() >= test.name_span.end)
        {
            let body = argument
                .walk(|it| it.role() != Role::Block)
                .find(|it| it.role() == Role::Block);
            let value = self.value_of(body.unwrap_or(argument));
            self.step(value, argument);
        }
    }

    /// Runs what a macro of the test side makes of its arguments, of which the first names the test.
    fn expands_to_test(&mut self, call: Node<'a>) -> bool {
        let reader = &self.file().reader;
        let link = reader.nodes.links(call).pop();
        let Some((link, Meaning::Class(definition))) =
            link.map(|it| (it, self.name(it.node).meaning))
        else {
            return false;
        };
        let takes_code = link.arguments().iter().any(|it| {
            it.descendants().any(|part| part.role() == Role::Block) && it.text().starts_with('|')
        });
        if takes_code {
            return false;
        }

        let mut arguments = self.items(link.arguments().into_iter());
        if let Some(name) = arguments
            .first_mut()
            .filter(|it| it.value.tokens.len() == 1 && it.value.literal().is_none())
        {
            name.value = Value::of(self.token(TokenKind::Name, "$0", call));
        }
        let checks = self.out.checks.len();
        let Some(header) = self.expand_macro(definition, &arguments, link.node) else {
            return false;
        };
        let lists = [&reader.framework.skip, &reader.framework.throw_marks];
        let [is_skipped, throws] =
            lists.map(|names| header.tokens.iter().any(|it| names.has(&it.text)));
        let flaw = is_skipped
            .then_some(Flaw::Skipped)
            .or(throws.then_some(Flaw::Swallowed));
        for check in &mut self.out.checks[checks..] {
            check.flaw = check.flaw.or(flaw);
        }
        self.seen.insert(call.span());
        self.step(header, call);
        true
    }
}
