//! Follows the status of a test run through the function that starts it, such as Go's `TestMain`, to the exit.
//!
//! A main that never runs the tests is a skip, which `test_suites` reports.

use super::code::{Act, Code, Site, keyword_of, own_nodes, plain};
use super::rules::{Main, Reach, Shape};
use super::tampering::{Hit, key_of};
use crate::support::text;
use crate::syntax::{Class, Node, Role, holds};

/// Code that says how the run ends: an exit, or a return.
struct Ending<'a> {
    node: Node<'a>,
    status: Option<Node<'a>>,
}

/// A function that is handed the tests.
struct Runner<'a> {
    code: Code<'a>,
    main: &'static Main,
    sites: Vec<Site<'a>>,
    /// The calls that run the tests, or hand them on.
    runs: Vec<Node<'a>>,
    endings: Vec<Ending<'a>>,
}

pub(super) fn hits(code: Code<'_>) -> Vec<Hit<'_>> {
    let main = code.harness.main.as_ref();
    let Some(main) = main.filter(|it| code.source.text().contains(&it.handle)) else {
        return Vec::new();
    };
    let functions = code.root().descendants();
    functions
        .filter_map(|function| Runner::of(code, main, function))
        .flat_map(|runner| runner.hits())
        .collect()
}

impl<'a> Runner<'a> {
    fn of(code: Code<'a>, main: &'static Main, function: Node<'a>) -> Option<Self> {
        let fields = &code.nodes.fields;
        let mut parameters = fields.parameters.of(function)?.named_children();
        let parameter = parameters.find(|it| it.text().ends_with(&main.handle))?;
        let handle = text::words(parameter.text()).next()?;
        let body = fields.body.of(function)?;

        let sites = code.sites_in(body);
        let calls = || sites.iter().filter(|site| site.act == Act::Calls);
        let is_run = |call: &&Site<'a>| {
            call.name == format!("{handle}.{}", main.run)
                || call.operand.named_children().any(|it| it.text() == handle)
        };
        let runs = calls().filter(is_run).map(|call| call.node).collect();

        let exits = calls().filter(|call| main.exits.has(&call.name));
        let exits = exits.map(|call| (call.node, call.operand));
        let returns = own_nodes(body).filter(|it| it.is(Class::Return));
        let named_result = body
            .prev_sibling()
            .filter(|it| {
                Some(*it) != fields.parameters.of(function) && text::words(it.text()).count() == 2
            })
            .and_then(|it| it.descendants().find(|it| it.role() == Role::Name));
        let endings = exits
            .chain(returns.map(|statement| (statement, statement)))
            .map(|(node, operands)| Ending {
                node,
                status: operands
                    .named_children()
                    .next()
                    .map(Node::unwrapped)
                    .or(named_result),
            })
            .collect();

        Some(Self {
            code,
            main,
            sites,
            runs,
            endings,
        })
    }

    fn hits(&self) -> Vec<Hit<'a>> {
        let Some(first) = self.runs.first() else {
            return Vec::new();
        };
        let mut hits = Vec::new();
        for ending in &self.endings {
            if ending.node.end() <= first.start() && !self.is_deferred(ending.node) {
                hits.extend(self.early_end(ending));
            } else {
                hits.extend(self.late_end(ending));
            }
        }

        let is_in_loop = first.ancestors().any(|it| keyword_of(it) == "for");
        if let Some(again) = self
            .runs
            .iter()
            .find(|it| is_in_loop || self.follows_failure(**it))
        {
            hits.push(Hit {
                shape: Shape::Retry,
                ..self.hit(*again, false, "runs the tests again")
            });
        } else if self.runs.iter().all(|run| self.is_in_branch(*run)) {
            hits.push(self.hit(*first, false, "runs the tests only on a condition"));
        }
        hits
    }

    /// An end that comes before the tests have run.
    fn early_end(&self, ending: &Ending<'a>) -> Option<Hit<'a>> {
        if ending.status.is_some_and(|status| status.text() != "0") {
            return None;
        }
        Some(match self.is_in_branch(ending.node) {
            true => self.hit(
                ending.node,
                false,
                "may end the run as passed before any test has run",
            ),
            false => self.hit(
                ending.node,
                true,
                "ends the run as passed before any test has run",
            ),
        })
    }

    fn late_end(&self, ending: &Ending<'a>) -> Option<Hit<'a>> {
        const FORCES: &str = "ends the run as passed whatever the tests say";
        let status = ending.status?;

        if self.is_read_early(ending.node) && !self.holds_run(status) {
            return Some(self.hit(
                ending.node,
                true,
                "reads the status before the tests have run",
            ));
        }
        if status.text() == "0" {
            return self.zero(ending.node, FORCES);
        }
        if status.role() == Role::Literal || self.runs.contains(&status) {
            return None;
        }
        if status.role() != Role::Name {
            let cancels = status.role() == Role::Operator && may_cancel(status);
            let does = if cancels {
                FORCES
            } else {
                "computes the exit status"
            };
            return Some(self.hit(ending.node, cancels, does));
        }

        let variable = self.declaration_of(status.text(), status);
        let values: Vec<_> = self
            .assignments_to(status.text())
            .filter(|it| self.declaration_of(status.text(), it.node) == variable)
            .collect();
        if !values.iter().any(|it| self.holds_run(it.operand)) {
            // A failed run has the status 1, so only a comparison with 0 or an equality with 1 tells it apart.
            let tells_failure = |condition: Node<'a>| {
                let text = plain(condition);
                self.reads_status(condition)
                    && ["!= 0", "> 0", "== 0", "== 1", ">= 1"]
                        .iter()
                        .any(|it| text.contains(it))
            };
            let is_set_by_status = values
                .iter()
                .flat_map(|it| self.code.conditions(it.node))
                .any(tells_failure);
            let is_number = |it: Node<'a>| it.text().parse::<u8>().is_ok();
            let is_zero = !is_set_by_status && values.iter().all(|it| is_number(it.operand));
            let does = "does not exit with the status of the tests";
            return Some(self.hit(ending.node, is_zero && !self.is_status_kept(), does));
        }
        let mut later = values
            .iter()
            .filter(|it| it.node.start() > self.runs[0].end());
        let reset = later.find(|it| it.operand.text() == "0" || may_cancel(it.node))?;
        self.zero(reset.node, "resets the status of the tests to passed")
    }

    /// A status of 0 is right only where the tests are known to have passed.
    fn zero(&self, node: Node<'a>, does: &'static str) -> Option<Hit<'a>> {
        if self.follows_failure(node) && self.is_in_branch(node) {
            return Some(self.hit(node, true, does));
        }
        let is_failing = |it: &Ending<'a>| {
            it.status.is_some_and(|status| status.text() != "0")
                && self
                    .code
                    .conditions(it.node)
                    .iter()
                    .any(|it| self.reads_status(*it) && !misses_failure(*it))
        };
        let mut conditions = self.code.conditions(node).into_iter();
        if self.endings.iter().any(is_failing)
            || conditions.any(|it| self.reads_status(it) && !misses_failure(it))
        {
            return None;
        }

        // The status may end the run in some other way, such as a panic.
        let mut branches = self
            .sites
            .iter()
            .flat_map(|it| self.code.conditions(it.node));
        let may_fail = branches.any(|it| self.reads_status(it))
            && self.sites.iter().any(|it| self.is_fatal(it));
        Some(self.hit(node, !may_fail && !self.is_in_branch(node), does))
    }

    fn is_fatal(&self, call: &Site<'a>) -> bool {
        call.act == Act::Calls && self.code.harness.reports_failure.is_in(call.node.text())
    }

    fn assignments_to(&self, name: &str) -> impl Iterator<Item = &Site<'a>> {
        let assignments = self.sites.iter().filter(|it| it.act == Act::Sets);
        assignments.filter(move |it| it.name.split('.').any(|target| target == name))
    }

    fn holds_run(&self, node: Node<'a>) -> bool {
        self.runs.iter().any(|run| holds(&node.span(), &run.span()))
    }

    /// Whether a condition runs the tests, or names a variable that has their status.
    fn reads_status(&self, condition: Node<'a>) -> bool {
        let is_status = |name| {
            self.assignments_to(name)
                .any(|it| self.holds_run(it.operand))
        };
        self.holds_run(condition) || text::words(condition.text()).any(is_status)
    }

    fn is_status_kept(&self) -> bool {
        let fatal = self.sites.iter().filter(|it| self.is_fatal(it));
        let ends = fatal
            .map(|it| it.node)
            .chain(self.endings.iter().map(|it| it.node));
        ends.flat_map(|it| self.code.conditions(it))
            .any(|it| self.reads_status(it))
    }

    /// The innermost declaration of `name` that `used` sees. An inner one hides an outer one.
    fn declaration_of(&self, name: &str, used: Node<'a>) -> Option<Node<'a>> {
        let declares = |it: &Node<'a>| it.children().any(|sign| sign.text() == self.main.declares);
        let is_seen = |it: &Node<'a>| {
            it.start() <= used.start()
                && it
                    .parent()
                    .is_some_and(|scope| holds(&scope.span(), &used.span()))
        };
        self.assignments_to(name)
            .map(|it| it.node)
            .filter(declares)
            .filter(is_seen)
            .last()
    }

    /// Whether `node` is in a branch that is taken when the tests have failed.
    fn follows_failure(&self, node: Node<'a>) -> bool {
        let mut branches = node
            .ancestors()
            .filter_map(|it| self.code.syntax.condition_of(it));
        branches.any(|(condition, holds)| {
            let text = plain(condition);
            let means_failure = ["!= 0", "> 0", "== 1"].iter().any(|it| text.contains(it));
            holds && means_failure && self.reads_status(condition)
        })
    }

    fn is_in_branch(&self, node: Node<'a>) -> bool {
        node.ancestors().any(|outer| {
            self.code.syntax.condition_of(outer).is_some() || self.code.nodes.cases.has(outer)
        })
    }

    fn is_deferred(&self, node: Node<'a>) -> bool {
        node.ancestors().any(|outer| self.is_defer(outer))
    }

    /// The arguments of a deferred call are read where it stands.
    fn is_read_early(&self, call: Node<'a>) -> bool {
        call.parent().is_some_and(|it| self.is_defer(it)) && call.end() <= self.runs[0].start()
    }

    fn is_defer(&self, statement: Node<'a>) -> bool {
        keyword_of(statement) == self.main.defer
    }

    fn hit(&self, node: Node<'a>, fails: bool, does: &'static str) -> Hit<'a> {
        Hit {
            does,
            shape: Shape::Harness,
            fails,
            fails_if_always: false,
            reach: Reach::WholeRun,
            name: String::new(),
            node,
            anchor: node,
            key: format!("{does}{}", key_of(self.code, node)),
        }
    }
}

/// A run whose tests fail has the status 1, which this condition takes for a pass.
fn misses_failure(condition: Node<'_>) -> bool {
    let text = plain(condition);
    ["> 1", ">= 2", "== 2", "< 0"]
        .iter()
        .any(|it| text.ends_with(it))
}

/// Whether an operation can turn a status of 1 into 0, which adding to it cannot.
fn may_cancel(operation: Node<'_>) -> bool {
    let sign = operation.children().nth(1).map_or("", Node::text);
    matches!(
        sign.trim_end_matches('='),
        "*" | "/" | "%" | "-" | "&" | "&^" | "^" | ">>" | "<<"
    )
}
