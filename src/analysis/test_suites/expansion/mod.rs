//! Expands a test: runs it on paper, to learn what it calls, on what input, and what it expects.
//!
//! Variables, constants, helpers, fixtures, hooks, decorators and tables of the test side are followed. Product code
//! and libraries are not: a call to them stays as it is written. So two tests that differ only in how they are put
//! together expand to the same [`Check`]s and [`Step`]s, and an edit to anything that a test reaches shows in them.

mod assertions;
mod assignments;
mod calls;
mod control_flow;
mod counted_loops;
mod decisions;
mod definitions;
mod destructuring;
mod evasions;
mod expressions;
mod failures;
mod handlers;
mod handovers;
mod lists;
mod loose;
mod marks;
mod names;
mod optional;
mod parameters;
mod records;
mod rows;
mod surroundings;
mod tables;
mod unheeded;
mod units;
mod unreached;
mod value;
mod variables;

use std::rc::Rc;
use std::sync::Arc;

use foldhash::{HashMap, HashSet};

pub use definitions::TestSide;
pub(super) use units::{Root, expand};
pub(super) use value::{Fixed, Value, digest_of};
pub use value::{Site, Token, TokenKind};

use super::Flaw;
use super::check::Check;
use super::flow::Exit;
use super::patterns::{expansion, vocabulary};
use crate::support::digest::digest;
use crate::syntax::{Node, Span};
use definitions::{File, Files};
use variables::{Frame, Variable};

/// What a test does, in order.
#[derive(Default)]
pub(super) struct Expanded {
    pub checks: Vec<Check>,
    pub steps: Vec<Step>,
    /// The path and the start of each definition that was followed.
    pub followed: HashSet<(String, usize)>,
    /// The name at each call that was followed into test code.
    pub helpers: Vec<Site>,
    /// Each list that must have as many elements as a pattern has names, with that count.
    pub unpacked: Vec<(Vec<Token>, usize)>,
    /// Whether it is so large that a part of it was taken as written.
    pub is_cut: bool,
}

/// A statement that asserts nothing, and may change what a later check sees.
#[derive(Clone)]
pub(super) struct Step {
    pub tokens: Vec<Token>,
    pub site: Site,
    /// Stands for its tokens and the conditions on which it runs.
    pub key: u64,
    /// The step before it. Those of another row or subtest are passed over.
    pub previous: Option<usize>,
    /// False for a declaration whose value stands in the place of its variable.
    pub is_needed: bool,
    /// Whether an error in it would not fail the test.
    pub is_swallowed: bool,
    pub is_conditional: bool,
    /// Whether it calls a helper that was not followed, and that may assert.
    pub may_assert: bool,
}

impl Expanded {
    /// The steps that lead to `last`, in order.
    pub fn steps_to(&self, last: Option<usize>) -> Vec<&Step> {
        let back = std::iter::successors(last, |at| self.steps[*at].previous);
        let mut steps: Vec<_> = back
            .map(|at| &self.steps[at])
            .filter(|step| step.is_needed)
            .collect();
        steps.reverse();
        steps
    }

    pub fn needed_steps(&self) -> impl Iterator<Item = &Step> {
        self.steps.iter().filter(|step| step.is_needed)
    }

    /// Gives each check one number for all the steps that lead to it.
    fn sum_up_steps(&mut self) {
        let mut sums: Vec<u64> = Vec::with_capacity(self.steps.len());
        for step in &self.steps {
            let before = step.previous.map_or(0, |at| sums[at]);
            sums.push(if step.is_needed {
                digest((before, step.key))
            } else {
                before
            });
        }
        for check in &mut self.checks {
            check.set_up = check.last_step.map_or(0, |at| sums[at]);
            let moment =
                |it: value::Moment| (it.last_step.map_or(0, |at| sums[at as usize]), it.managers);
            check.moments =
                [&check.claim.subject, &check.claim.expected].map(|it| it.called_at.map(moment));
        }
    }
}

/// The state of one expansion.
struct Run<'r, 'a> {
    files: &'r Files<'a>,
    /// The code that is being expanded. It is in the first of `files`.
    unit: Span,
    out: Expanded,
    last_step: Option<usize>,

    /// The first frame has what hooks and tables give the whole test.
    frames: Vec<Frame<'a>>,
    variables: Vec<Variable>,
    /// The variables that were set on `self` or `this`.
    members: HashMap<&'a str, usize>,
    /// The constants and fixtures that were worked out, by file and node. `None` while that goes on.
    constants: HashMap<(usize, usize), Option<usize>>,

    now: Circumstances,
    /// The functions that are running, by file and node.
    calls: Vec<(usize, usize)>,
    exit: Option<Exit>,
    /// What the running function may return.
    results: Vec<Value>,
    /// Why a failure at the last `yield` would not get out.
    flaw_at_yield: Option<Flaw>,
    /// The earliest step at which a variable was set that the current operands use.
    oldest_use: usize,

    /// The assertions of the unit's own file that were met, and the code there that was shown not to run.
    seen: HashSet<Span>,
    dead: Vec<Span>,
    /// The functions of that file which were run.
    entered: HashSet<usize>,
    /// The functions that were put in a variable, and have not been run since.
    held: Vec<value::Code>,
    depth: usize,
    tokens_made: usize,
}

/// What holds of the code that is running.
#[derive(Clone, Default)]
struct Circumstances {
    frame: usize,
    /// Each condition that decides whether it runs.
    conditions: Vec<Condition>,
    /// What is known to be true or false here. Unlike the conditions, it has those on which the test is skipped.
    assumed: Vec<(Rc<Value>, bool)>,
    /// The rows of the tables and loops around it.
    rows: Vec<Site>,
    /// What the row says that the test must return.
    expected_result: Option<Rc<value::Item>>,
    /// The call in the unit that led here, if this is a helper.
    call: Option<Site>,
    flaw: Option<Flaw>,
    /// Counts up for each row and subtest.
    scope: usize,
    /// Whether its statements are a part of a value, as those that are expected to throw are.
    is_operand: bool,
    /// Whether it ran before, and only its value is wanted.
    is_repeat: bool,
    /// Whether a condition is read again, so that its operands ran before.
    is_reread: bool,
    is_hook: bool,
    /// Whether it is a fixture or a constant.
    is_shared: bool,
    /// How many context managers are open.
    managers: u8,
    /// Whether it is in a callback, which code that is not followed may never run.
    is_called_back: bool,
    /// Whether the tests that it declares run too. Otherwise each is expanded by itself.
    enters_tests: bool,
}

#[derive(Clone)]
struct Condition {
    key: u64,
    holds: bool,
    /// Whether it may leave out some rows of a list.
    is_filter: bool,
    is_loop: bool,
    site: Site,
}

impl<'a> Run<'_, 'a> {
    fn file(&self) -> Rc<File<'a>> {
        self.files.get(self.frames[self.now.frame].file)
    }

    fn site(&self, span: Span) -> Site {
        Site {
            source: Arc::clone(self.file().reader.source),
            span,
        }
    }

    fn site_of(&self, code: value::Code) -> Site {
        let file = self.files.get(code.file);
        Site {
            source: Arc::clone(file.reader.source),
            span: file.node(code.node).span(),
        }
    }

    fn is_in_own_file(&self) -> bool {
        self.frames[self.now.frame].file == 0
    }

    /// Runs `code`, and then returns to the circumstances from before it.
    fn within<T>(&mut self, code: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.now.clone();
        let result = code(self);
        self.now = before;
        result
    }

    /// Runs a row or a subtest. If it checks anything, its steps are its own and lead to no later check.
    fn apart(&mut self, code: impl FnOnce(&mut Self)) {
        let (last_step, checks) = (self.last_step, self.out.checks.len());
        self.within(|run| {
            run.now.scope = checks + 1;
            code(run);
        });
        if self.out.checks.len() > checks {
            self.last_step = last_step;
        }
    }

    /// Notes that the statement `node` computes `value`. Returns the step, unless the value says nothing.
    fn step(&mut self, value: Value, node: Node<'a>) -> Option<usize> {
        let value = self.with_callbacks_run(value, &Value::default());
        if value.tokens.is_empty() || self.now.is_repeat {
            return None;
        }

        let conditions: Vec<_> = self.now.conditions.iter().map(|it| it.key).collect();
        self.out.steps.push(Step {
            key: digest((value.digest(), conditions, self.now.flaw.is_some())),
            is_swallowed: self.now.flaw == Some(Flaw::Swallowed),
            is_conditional: !self.now.conditions.is_empty(),
            tokens: value.tokens,
            site: self.site(node.span()),
            previous: self.last_step,
            is_needed: true,
            may_assert: false,
        });
        self.last_step = Some(self.out.steps.len() - 1);
        self.last_step
    }

    /// `None` in a hook, a fixture, a constant or a callback, which do not run where they are written.
    fn moment(&self) -> Option<value::Moment> {
        (!self.now.is_hook && !self.now.is_shared && !self.now.is_called_back).then(|| {
            value::Moment {
                last_step: self.last_step.map(|it| it as u32),
                managers: self.now.managers,
            }
        })
    }

    fn add_condition(&mut self, value: &Value, holds: bool, node: Node<'a>) {
        let condition = Condition {
            key: digest((value.digest(), holds)),
            holds,
            is_loop: value
                .tokens
                .first()
                .is_some_and(|it| vocabulary().loop_words.has(&it.text))
                || matches!(&value.tokens[..], [.., gives, _] if gives.is_sign("gives")),
            is_filter: value
                .tokens
                .iter()
                .any(|it| !it.is_value() && expansion().row_filters.has(&it.text)),
            site: self.site(node.span()),
        };
        self.now.conditions.push(condition);
    }

    /// Notes that the statement `node` comes to `value`, which nothing takes. A function that is dropped does not run.
    fn discard(&mut self, value: Value, node: Node<'a>) {
        match value.meaning {
            value::Meaning::Function(function) if value.variable.is_none() => {
                self.held.push(function)
            }
            _ => drop(self.step(value, node)),
        }
    }

    fn never_runs(&mut self, node: Node<'a>) {
        if self.is_in_own_file() {
            self.dead.push(node.span());
        }
    }
}
