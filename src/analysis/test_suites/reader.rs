//! Reads one file into a [`Suite`]: finds its tests, and gives each its assertions, rows and skips.

use std::cell::{OnceCell, RefCell};
use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use super::terms::{self, Term, TermKind};
use super::{Assertion, Kind, Strength, Suite, Test};
use crate::languages::product_code::function_around;
use crate::languages::test_syntax::chain::{Link, is_chain};
use crate::languages::test_syntax::{Framework, TestNaming, TestNodes, TestSyntax};
use crate::syntax::{Node, Role, Source, Span, Spans, holds};

/// How many assignments are followed back from a variable.
const MAX_HOPS: usize = 3;
/// How many values that other functions give a name are passed over in search of its own.
const MAX_NAMESAKES: usize = 1000;
/// A value with more terms than this is a fixture, and says little about one assertion.
const MAX_INPUTS: usize = 200;

pub(super) struct Reader<'a> {
    pub source: &'a Arc<Source>,
    pub syntax: &'static dyn TestSyntax,
    pub framework: &'static Framework,
    pub nodes: &'static TestNodes,
    pub naming: TestNaming,
    terms: Arc<Vec<Term>>,
    /// How often each term is written.
    counts: OnceCell<HashMap<Arc<str>, usize>>,
    /// The values given to each name, in source order.
    bindings: OnceCell<HashMap<&'a str, Vec<Node<'a>>>>,
    /// By node, the skips that it lays on every test inside it.
    pub inherited_skips: RefCell<HashMap<usize, Vec<super::Skip>>>,
    /// By block, the end of the first statement that always leaves it.
    pub exits: RefCell<HashMap<usize, Option<usize>>>,
    /// By block, its first statement that may leave it, with the condition.
    pub early_exits: RefCell<HashMap<usize, Option<(Node<'a>, Node<'a>)>>>,
    /// By node, whether a runner looks for tests inside it.
    pub entered: RefCell<HashMap<usize, bool>>,
}

/// A test or a named function, before its content is read.
pub(super) struct Declared<'a> {
    pub kind: Kind,
    pub name: String,
    pub scope: String,
    pub name_span: Span,
    pub node: Node<'a>,
    /// Where its content starts.
    pub body: usize,
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a Arc<Source>, syntax: &'static dyn TestSyntax) -> Self {
        Self {
            source,
            syntax,
            framework: syntax.framework(),
            nodes: syntax.nodes(),
            naming: TestNaming::default(),
            terms: terms::terms_of(source),
            counts: OnceCell::new(),
            bindings: OnceCell::new(),
            inherited_skips: RefCell::default(),
            exits: RefCell::default(),
            early_exits: RefCell::default(),
            entered: RefCell::default(),
        }
    }

    pub fn named_by(self, naming: TestNaming) -> Self {
        Self { naming, ..self }
    }

    pub fn root(&self) -> Node<'a> {
        self.source.tree().root()
    }

    /// The marks of a function, class or module, each as its name and arguments.
    pub fn mark_links(&self, item: Node<'a>) -> impl Iterator<Item = Link<'a>> + use<'a> {
        self.syntax
            .marks(item)
            .into_iter()
            .filter_map(Link::of_mark)
            .chain(self.syntax.comment_marks(item))
    }

    pub fn terms(&self, span: &Span) -> &[Term] {
        let first = self.terms.partition_point(|term| term.at < span.start);
        &self.terms[first
            ..self
                .terms
                .partition_point(|term| term.at < span.end)
                .max(first)]
    }

    fn read_bindings(&self) -> HashMap<&'a str, Vec<Node<'a>>> {
        let mut bindings: HashMap<_, Vec<_>> = HashMap::default();
        let nodes = self.root().descendants().filter(|node| !node.is_leaf());
        for (target, value) in nodes.filter_map(|node| self.syntax.binding(node)) {
            for name in target.descendants().filter(|it| it.role() == Role::Name) {
                let values = bindings.entry(name.text()).or_default();
                values.push(value.unwrapped());
            }
        }
        bindings
    }

    /// The value that `name` was last given before `at`, in a scope that reaches there.
    pub fn value_of(&self, name: &str, at: usize) -> Option<Node<'a>> {
        let values = self
            .bindings
            .get_or_init(|| self.read_bindings())
            .get(name)?;
        let (before, after) = values.split_at(values.partition_point(|value| value.start() < at));

        // The file's first value is tried however many follow it, since it is often the one at the top level.
        let mut earlier = before
            .iter()
            .rev()
            .take(MAX_NAMESAKES)
            .chain(before.first());
        let nearest = earlier.find(|value| {
            value.end() <= at && function_around(**value).is_none_or(|it| it.span().contains(&at))
        });

        // A function can use what the top level sets further down.
        nearest
            .or_else(|| {
                after
                    .iter()
                    .take(MAX_NAMESAKES)
                    .find(|value| function_around(**value).is_none())
            })
            .copied()
    }

    /// The expression that `node` stands for: itself, or the value of the variable that it is.
    pub fn resolved(&self, node: Node<'a>) -> Node<'a> {
        let step = |node: &Node<'a>| {
            self.value_of(node.text(), node.start())
                .filter(|_| node.role() == Role::Name)
        };
        std::iter::successors(Some(node.unwrapped()), step)
            .take(MAX_HOPS)
            .last()
            .unwrap_or(node)
    }

    /// The terms of the values that the variables among `terms` were given.
    pub fn inputs(&self, terms: &[Term]) -> Vec<Term> {
        let (mut found, mut seen, mut level) = (Vec::new(), HashSet::default(), terms.to_vec());
        for _ in 0..MAX_HOPS {
            let names = level.iter().filter(|term| term.kind != TermKind::Value);
            let values = names.filter_map(|name| self.value_of(&name.text, name.at));
            let values =
                values.filter(|value| value.role() != Role::Function && seen.insert(value.id()));
            level = values
                .flat_map(|value| self.terms(&value.span()))
                .take(MAX_INPUTS)
                .cloned()
                .collect();
            found.extend(level.iter().cloned());
        }
        found
    }

    /// Whether `name` is written only once in the file.
    pub fn is_unused(&self, name: &str) -> bool {
        let count = || {
            let mut counts = HashMap::default();
            self.terms
                .iter()
                .for_each(|term| *counts.entry(term.text.clone()).or_default() += 1);
            counts
        };
        self.counts
            .get_or_init(count)
            .get(name)
            .is_none_or(|count| *count < 2)
    }

    pub fn suite(&self) -> Suite {
        let declared = self.declared();
        let assertions = self.all_assertions(&declared);

        // The last list takes what no test or helper holds.
        let mut owned = vec![Vec::new(); declared.len() + 1];
        for (owner, assertion) in owners(&declared, &assertions).into_iter().zip(assertions) {
            owned[owner.unwrap_or(declared.len())].push(assertion);
        }
        let loose = owned
            .pop()
            .filter(|assertions| !assertions.is_empty())
            .map(loose);

        let file_skips = self.file_skips();
        let tests = declared
            .into_iter()
            .zip(owned)
            .map(|(declared, assertions)| self.test(declared, assertions, &file_skips));
        let mut tests: Vec<Test> = tests.chain(loose).collect();
        self.drop_production_code(&mut tests);

        Suite {
            source: self.source.clone(),
            tests: tests.into(),
            focuses: self.focuses(),
            folder_skips: self.folder_skips(),
        }
    }

    /// Every assertion in the file, in source order.
    fn all_assertions(&self, declared: &[Declared<'a>]) -> Vec<Assertion> {
        let mut assertions = Vec::new();
        let mut other_calls = Vec::new();
        for node in self.root().descendants().filter(|node| node.is_named()) {
            let found = self.assertions_at(node);
            if found.is_empty() && is_chain(node) && self.nodes.stands_alone(node) {
                other_calls.push(node);
            }
            assertions.extend(
                found
                    .into_iter()
                    .map(|assertion| self.placed(assertion, node)),
            );
        }

        self.add_helper_calls(declared, other_calls, &mut assertions);
        assertions
    }

    /// Where tests share a file with production code, an assertion in that code is no test, and a list there no table.
    fn drop_production_code(&self, tests: &mut Vec<Test>) {
        let Some(test_code) = Suite::test_code_among_product(self.source) else {
            return;
        };

        tests.retain(|test| test.kind == Kind::Test || test_code.hold(&test.span));
        for test in tests {
            test.assertions.retain(|assertion| {
                holds(&test.span, &assertion.span) || test_code.hold(&assertion.span)
            });
        }
    }

    /// Adds the calls that assert through a helper, which may itself call one.
    fn add_helper_calls(
        &self,
        declared: &[Declared<'a>],
        mut calls: Vec<Node<'a>>,
        assertions: &mut Vec<Assertion>,
    ) {
        for _ in 0..MAX_HOPS {
            assertions.sort_by_key(|assertion| assertion.span.start);
            let asserts =
                |helper: &&Declared<'a>| within(assertions, helper.node.span()).next().is_some();
            let helpers = declared
                .iter()
                .filter(|helper| helper.kind == Kind::Helper)
                .filter(asserts);
            let names: HashSet<&str> = helpers.map(|helper| helper.name.as_str()).collect();
            let is_helper = |call: &mut Node<'a>| self.calls_helper(*call, &names);
            let found: Vec<_> = calls.extract_if(.., is_helper).collect();
            if found.is_empty() {
                break;
            }
            assertions.extend(
                found
                    .into_iter()
                    .map(|call| self.placed(self.helper_call(call), call)),
            );
        }
        let guesses = calls.into_iter().filter(|call| self.may_assert(*call));
        assertions.extend(guesses.map(|call| Assertion {
            is_guess: true,
            ..self.placed(self.helper_call(call), call)
        }));
        assertions.sort_by_key(|assertion| assertion.span.start);
    }

    fn test(
        &self,
        declared: Declared<'a>,
        mut assertions: Vec<Assertion>,
        file_skips: &[super::Skip],
    ) -> Test {
        let Declared {
            kind,
            name,
            scope,
            name_span,
            node,
            body,
        } = declared;
        let mut terms = self.content(&(body..node.end()), &assertions);
        let mut skips = self.skips(node, &assertions);
        if kind == Kind::Test {
            skips.extend_from_slice(file_skips);
            assertions.extend(self.implied_assertions(node, body, assertions.is_empty()));
        }
        let rows = self.rows(node, &assertions);
        terms.extend(
            rows.iter()
                .flat_map(|row| &row.subject)
                .filter(|term| !(body..node.end()).contains(&term.at))
                .cloned(),
        );
        assertions.extend(rows);
        Test {
            kind,
            name,
            scope,
            name_span,
            span: node.span(),
            node: node.id(),
            skips,
            base_class: self.syntax.base_class(node, &self.naming),
            assertions,
            terms,
        }
    }

    /// The terms in `span`, without the names and messages of its assertions.
    fn content(&self, span: &Span, assertions: &[Assertion]) -> Vec<Term> {
        let operands: HashSet<usize> = assertions
            .iter()
            .flat_map(Assertion::operands)
            .map(|term| term.at)
            .collect();
        let spans: Spans = assertions
            .iter()
            .filter(|assertion| assertion.strength != Strength::Delegated)
            .map(|assertion| assertion.span.clone())
            .collect();
        let is_wording = |at: usize| !operands.contains(&at) && spans.contain(at);
        let messages: Spans = self.failure_messages(span).into_iter().collect();
        let is_content = |term: &&Term| !is_wording(term.at) && !messages.contain(term.at);
        self.terms(span)
            .iter()
            .filter(is_content)
            .cloned()
            .collect()
    }
}

fn loose(assertions: Vec<Assertion>) -> Test {
    let span = assertions
        .first()
        .map_or(0..0, |assertion| assertion.span.clone());
    let terms = assertions
        .iter()
        .flat_map(Assertion::context)
        .cloned()
        .collect();
    let (name, scope) = (String::new(), String::new());
    Test {
        kind: Kind::Loose,
        name,
        scope,
        name_span: span.clone(),
        span,
        node: 0,
        skips: Vec::new(),
        base_class: None,
        assertions,
        terms,
    }
}

/// The indexes of those of `assertions`, which are in source order, that lie in `span`.
fn within(assertions: &[Assertion], span: Span) -> impl Iterator<Item = usize> {
    let [first, end] = [span.start, span.end + 1]
        .map(|at| assertions.partition_point(|assertion| assertion.span.start < at));
    (first..end).filter(move |at| holds(&span, &assertions[*at].span))
}

/// For each assertion, the innermost test that holds it, or else the outermost helper.
fn owners(declared: &[Declared<'_>], assertions: &[Assertion]) -> Vec<Option<usize>> {
    let mut owners = vec![None; assertions.len()];
    for (index, one) in declared.iter().enumerate() {
        for at in within(assertions, one.node.span()) {
            owners[at] = owners[at]
                .filter(|_| one.kind != Kind::Test)
                .or(Some(index));
        }
    }
    owners
}
