//! Turns an assertion, as it is written, into the checks that it makes with the values at hand.

use foldhash::HashSet;

use super::calls::is_function;
use super::value::{Fixed, Item, Meaning, Site, TokenKind, Value};
use super::{Run, records};
use crate::analysis::test_suites::check::{Check, Claim, last_called};
use crate::analysis::test_suites::condition::{Statement, statements};
use crate::analysis::test_suites::patterns::{Relation, expansion, vocabulary};
use crate::analysis::test_suites::{Assertion, Flaw, Strength, Term};
use crate::languages::test_syntax::chain::is_chain;
use crate::support::text::words;
use crate::syntax::{Node, Role, Span, holds, overlaps};

/// How many variables and helpers a condition is followed through, as in `ok = a == b; assert ok`.
const MAX_HOPS: usize = 4;

impl<'a> Run<'_, 'a> {
    /// Whether `node` is an assertion. If so, its checks are added.
    pub(super) fn asserts(&mut self, node: Node<'a>) -> bool {
        let file = self.file();
        let nodes = file.reader.nodes;
        if !(is_chain(node) || nodes.asserts.has(node) || nodes.throws.has(node)) {
            return false;
        }
        self.makes(node, &file.assertions_at(node))
    }

    /// The same, where `written` is what it reads as.
    pub(super) fn makes(&mut self, node: Node<'a>, written: &[Assertion]) -> bool {
        if !written.iter().any(|it| it.statement.is_some()) || self.calls_own_helper(node) {
            return false;
        }

        let (is_optional, first) = (self.may_be_passed_over(node), self.out.checks.len());
        for assertion in written {
            self.assert_written(assertion);
        }
        for check in &mut self.out.checks[first..] {
            check.evasions += usize::from(is_optional);
        }
        self.seen.insert(node.span());
        // Its other arguments may be callbacks that go on with the test.
        let is_operand = |it: Node<'a>| {
            let mut statements = written.iter().filter_map(|it| it.statement.as_ref());
            statements.any(|own| {
                own.operands()
                    .chain(&own.qualifiers)
                    .any(|span| holds(span, &it.span()))
            })
        };
        let callbacks = node.walk(|it| !is_function(&it)).filter(is_function);
        for callback in callbacks.filter(|it| !is_operand(*it)) {
            let is_message = crate::languages::body(callback)
                .is_none_or(|it| it.role() != Role::Block && it.role() != Role::Link);
            if !is_message {
                let origin = self.out.checks.last().map(|it| it.claim.subject.clone());
                let value = self.value_of(callback);
                let result = self.with_callbacks_run(value, &origin.unwrap_or_default());
                self.step(result, callback);
            }
        }
        true
    }

    /// Whether a call is named like a library's assertion, and the test side defines it.
    fn calls_own_helper(&mut self, call: Node<'a>) -> bool {
        let links = self.file().reader.nodes.links(call);
        let method = links.last().filter(|last| last.node.start() > call.start());
        if method
            .and_then(|it| self.extension(it.node, it.call?))
            .is_some()
        {
            return true;
        }
        let callee = self.within(|run| {
            run.now.is_repeat = true;
            match links[..] {
                [only] if is_chain(call) && !only.name.is_empty() => run.name(only.node),
                [owner, method] if expansion().receivers.has(owner.name) => {
                    let owner = run.name(owner.node);
                    run.member(owner, method.node)
                }
                _ => Value::default(),
            }
        });
        match callee.meaning {
            Meaning::Function(it) => !self.calls.contains(&(it.file, it.node)),
            // A macro may wrap the library's one of its own name.
            Meaning::Class(_) => self.now.call.is_none(),
            _ => false,
        }
    }

    pub(super) fn assert_written(&mut self, written: &Assertion) {
        if self.is_in_own_file() {
            self.seen.insert(written.span.clone());
        }
        let Some(statement) = &written.statement else {
            let at = self.node_at(&written.span);
            let mut claim = Claim::new(Relation::Equal, &written.matcher);
            claim.subject = Value::of(self.token(TokenKind::Name, &written.matcher, at));
            claim.expected = self.text(&written.values.concat(), at);
            return self.add_check(claim, written.span.clone(), None, false);
        };
        if written.strength == Strength::Delegated && self.follows_matcher(statement, written) {
            return;
        }
        self.assert_statement(statement, written, MAX_HOPS);
    }

    /// The smallest node of the running file that holds `span`.
    fn node_at(&self, span: &Span) -> Node<'a> {
        self.file().reader.source.tree().smallest_containing(span)
    }

    /// A matcher of the project's own passes if the `pass` of its result holds.
    fn follows_matcher(&mut self, statement: &Statement, written: &Assertion) -> bool {
        let Some(matcher) = self.files.matcher(&written.matcher) else {
            return false;
        };
        let at = self.node_at(&written.span);
        let subject = Item {
            key: None,
            value: self.value_in(&statement.subject),
            site: self.site(statement.subject.clone()),
        };
        let lists = statement
            .expected
            .iter()
            .flat_map(|span| self.nodes_in(span));
        let given = self.items(
            lists
                .flat_map(Node::named_children)
                .collect::<Vec<_>>()
                .into_iter(),
        );

        let result = self.invoke(matcher, &[vec![subject], given].concat(), at);
        let key = self.token(TokenKind::Name, "pass", at);
        let Some(passes) = result.part(&key) else {
            return false;
        };
        let mut claim = Claim::new(Relation::True, &written.matcher);
        (claim.subject, claim.is_negated) = (passes.value.clone(), statement.is_negated);
        self.assert_truth(claim, written, MAX_HOPS);
        true
    }

    fn assert_statement(&mut self, statement: &Statement, written: &Assertion, hops: usize) {
        if let [left, right] = &statement.alternatives[..] {
            let rest = match (self.decide_all(left), self.decide_all(right)) {
                (Some(false), _) => Some(right),
                (_, Some(false)) => Some(left),
                // A row may switch a check off, as in `if wantErr && err == nil`.
                (Some(true), _) | (_, Some(true)) if !self.now.rows.is_empty() => return,
                (Some(true), _) | (_, Some(true)) => {
                    let mut claim = Claim::new(Relation::True, &written.matcher);
                    claim.subject = self.operand(&statement.subject);
                    return self.add_check(
                        claim,
                        written.span.clone(),
                        Some(Flaw::AlwaysTrue),
                        false,
                    );
                }
                _ => None,
            };
            if let Some(rest) = rest {
                return rest
                    .iter()
                    .for_each(|it| self.assert_statement(it, written, hops));
            }
        }

        self.oldest_use = usize::MAX;
        let (checks, steps) = (self.out.checks.len(), self.out.steps.len());
        let mut subject = self.within(|run| {
            // An assertion that fails there is only one more way to throw.
            if statement.relation == Relation::Throws
                && !statement.is_negated
                && !vocabulary().warning_matchers.has(&written.matcher)
            {
                run.now.flaw.get_or_insert(Flaw::Swallowed);
            }
            run.function_looked_at(statement)
                .unwrap_or_else(|| run.operand(&statement.subject))
        });
        // A block with no value is expected to throw in the last thing that it does.
        if statement.relation == Relation::Throws && subject.is_empty() {
            let checked = self.out.checks[checks..]
                .last()
                .map(|it| &it.claim.subject.tokens);
            let done = self.out.steps[steps..].last().map(|it| &it.tokens);
            subject.tokens = checked.or(done).cloned().unwrap_or_default();
            subject.fixed = Fixed::No;
        }
        let subject = self.thrower(subject, statement);
        let expected = statement.expected.as_ref().map(|span| self.operand(span));
        let mut claim = self.claim(statement, written, subject, expected.unwrap_or_default());
        // A table of literals is no more put to a library than two literals are, so the function is the project's own.
        if let Some(verb) = statement
            .verb
            .as_ref()
            .filter(|it| it.end < statement.subject.start)
            && !self.now.rows.is_empty()
            && claim.is_constant()
            && let Some(call) = self
                .node_at(verb)
                .ancestors()
                .find(|it| it.end() >= statement.subject.end)
        {
            let whole = Statement::new(Relation::True, statement.is_negated, call.span(), None);
            return self.assert_statement(&whole, written, 0);
        }
        if let Some(parts) = records::by_part(&claim) {
            return parts.into_iter().for_each(|it| self.finish(it, written));
        }
        claim.orient();

        if claim.relation == Relation::True
            && statement.alternatives.is_empty()
            && claim.qualifiers.is_empty()
        {
            let is_itself = matches!(claim.subject.meaning, Meaning::Result(code)
                if code.frame == Some(self.now.frame) && self.file().node(code.node).span() == statement.subject);
            if !is_itself || statement.relation != Relation::True {
                return self.assert_truth(claim, written, hops);
            }
        }
        self.finish(claim, written);
    }

    /// The function that `statement` names, if it only asks for its type or that it is there. That does not run it.
    fn function_looked_at(&mut self, statement: &Statement) -> Option<Value> {
        let name = self.node_at(&statement.subject);
        if !statement.relation.only_looks() || name.role() != Role::Name {
            return None;
        }
        let variable = self.variable(name.text())?;
        matches!(self.peek(variable).meaning, Meaning::Function(_)).then(|| self.as_written(name))
    }

    /// `raises(E, f, a)` expects of `f` and its arguments what others expect of `f(a)`.
    fn thrower(&mut self, subject: Value, statement: &Statement) -> Value {
        let (root, items) = (self.file().reader.root(), subject.items.clone());
        match items
            .as_deref()
            .filter(|_| statement.relation == Relation::Throws && !subject.is_instance)
        {
            Some([function, arguments @ ..]) => {
                let mut call = function.value.clone();
                call.append(self.list_of(arguments.to_vec(), ["call", ")"], root));
                call
            }
            _ => subject,
        }
    }

    fn claim(
        &mut self,
        statement: &Statement,
        written: &Assertion,
        subject: Value,
        expected: Value,
    ) -> Claim {
        let reader = &self.file().reader;
        let verb = statement
            .verb
            .as_ref()
            .map(|span| reader.source.slice(span));
        let mut claim = Claim::new(
            statement.relation,
            verb.unwrap_or(self.strict_name(&written.matcher)),
        );
        claim.is_negated = statement.is_negated;
        claim.allows_equal = statement.allows_equal;
        claim.is_alternative = !statement.alternatives.is_empty();
        claim.is_opaque = written.strength == Strength::Delegated
            && verb.is_none()
            && statement.relation == Relation::State;
        claim.subject = subject;
        // The brackets of a matcher that takes nothing.
        if expected.tokens.iter().any(|it| it.kind != TokenKind::Sign) || expected.items.is_some() {
            claim.expected = expected;
        }

        if statement.relation == Relation::Near {
            let is_other = |term: &&Term| !statement.operands().any(|span| span.contains(&term.at));
            let others = reader.terms(&written.span).iter().filter(is_other);
            claim.settings = others.map(|term| self.amount_of(term)).collect();
            claim.settings_from = statement.expected.as_ref().map_or(0, |it| it.end);
        } else {
            let qualifiers = statement
                .qualifiers
                .iter()
                .flat_map(|span| self.operand(span).tokens);
            claim.qualifiers = qualifiers.collect();
        }
        claim
    }

    /// What `matcher` is called where it is not taken from a strict module.
    fn strict_name<'m>(&self, matcher: &'m str) -> &'m str {
        let reader = &self.file().reader;
        let (framework, source) = (reader.framework, reader.source);
        let strict = framework
            .strict_matchers
            .iter()
            .find(|(loose, _)| loose == matcher);
        let is_strict = || {
            framework
                .strict_modules
                .iter()
                .any(|it| source.text().contains(it))
        };
        strict
            .filter(|_| is_strict())
            .map_or(matcher, |(_, strict)| strict)
    }

    /// The number that a name stands for, or else the term.
    fn amount_of(&mut self, term: &Term) -> Term {
        let name = self.node_at(&(term.at..term.at + 1));
        let is_variable =
            name.role() == Role::Name && name.next_sibling().is_none_or(|it| it.text() != "=");
        let value = is_variable
            .then(|| self.name(name))
            .filter(|it| it.number().is_some());
        let amount = value.and_then(|it| it.terms().pop());
        amount.map_or_else(
            || term.clone(),
            |amount| Term {
                at: term.at,
                ..amount
            },
        )
    }

    /// Adds a truth test. If its subject is the result of a comparison, that comparison is asserted.
    fn assert_truth(&mut self, claim: Claim, written: &Assertion, hops: usize) {
        if let Meaning::Result(code) = claim.subject.meaning
            && let Some(frame) = code.frame.filter(|_| hops > 0)
        {
            let file = self.files.get(code.file);
            let inner = statements(file.reader.nodes, file.node(code.node), !claim.is_negated);
            let is_plain = matches!(&inner[..], [only] if only.relation == Relation::True && only.alternatives.is_empty() && only.subject == file.node(code.node).span());
            if !is_plain {
                let site = self.site(written.span.clone());
                let checks = self.out.checks.len();
                self.within(|run| {
                    run.now.frame = frame;
                    run.now.is_reread = true;
                    inner
                        .iter()
                        .for_each(|it| run.assert_statement(it, written, hops - 1));
                });
                self.out.checks[checks..]
                    .iter_mut()
                    .for_each(|it| it.site = site.clone());
                return;
            }
        }
        self.finish(claim, written);
    }

    fn finish(&mut self, claim: Claim, written: &Assertion) {
        let compares_itself =
            claim.compares_itself() && !self.has_time_passed(&claim.subject.tokens);
        let is_assumed = self
            .now
            .assumed
            .iter()
            .any(|(condition, holds)| claim.is_stated_by(condition, *holds));
        let is_true =
            compares_itself || is_assumed || claim.is_constant() || claim.takes_every_case();
        let flaw = written.flaw.or(is_true.then_some(Flaw::AlwaysTrue));
        let flaw = flaw.or_else(|| {
            self.reports_to_nobody(&written.span)
                .then_some(Flaw::Swallowed)
        });
        // What only the expansion shows to be idle still counts in base, in case the expansion is wrong.
        let is_doubtful = written.flaw.is_none() && (is_true || self.now.flaw.is_some());

        // A request may be handed a function that makes the checks, and then expects nothing by itself.
        if claim.relation == Relation::Equal
            && claim.expected.is_empty()
            && self
                .file()
                .reader
                .framework
                .request_checks
                .has(&claim.matcher)
        {
            return;
        }
        self.add_check(
            claim,
            written.span.clone(),
            flaw,
            written.is_guess || is_doubtful,
        );
    }

    /// Whether the handle that an assertion reports to is one that the test made itself.
    fn reports_to_nobody(&mut self, assertion: &Span) -> bool {
        let reader = &self.file().reader;
        let Some(own_handle) = &reader.framework.own_handle else {
            return false;
        };
        let node = reader.source.tree().smallest_containing(assertion);
        let argument = reader
            .nodes
            .links(node)
            .pop()
            .and_then(|it| it.arguments().first().copied());
        if argument
            .is_some_and(|it| it.text().contains(own_handle) && it.text().starts_with(['&', 'n']))
        {
            return true;
        }

        // The assertion may be a method of what was made from the handle.
        let receiver = words(node.text()).next().filter(|name| {
            self.variable(name).is_some_and(|it| {
                self.peek(it)
                    .tokens
                    .first()
                    .is_some_and(|it| vocabulary().modules.has(&it.text))
            })
        });
        let variable = receiver
            .into_iter()
            .chain(argument.map(Node::text))
            .chain(reader.framework.test_handle.as_deref());
        let variable = variable.into_iter().find_map(|name| self.variable(name));
        variable.is_some_and(|it| {
            let tokens =
                self.peek(it)
                    .tokens
                    .iter()
                    .take(if receiver.is_some() { usize::MAX } else { 5 });
            tokens
                .map(|it| &*it.text)
                .collect::<String>()
                .contains(own_handle)
        })
    }

    fn operand(&mut self, span: &Span) -> Value {
        self.within(|run| {
            run.now.is_operand = true;
            run.now.is_repeat |= run.now.is_reread;
            let value = run.value_in(span);
            let value = run.with_callbacks_run(value, &Value::default());
            run.exit = None;
            value
        })
    }

    fn add_check(&mut self, claim: Claim, span: Span, flaw: Option<Flaw>, is_guess: bool) {
        if self.now.is_repeat {
            return;
        }
        let site = self.site(span);
        let is_own_condition = |it: &&super::Condition| {
            it.site.source.path == site.source.path
                && overlaps(&it.site.span, &site.span)
                && holds(&site.span, &it.site.span)
        };
        let conditions = self
            .now
            .conditions
            .iter()
            .filter(|it| !is_own_condition(it));
        let evasions = self
            .now
            .assumed
            .iter()
            .filter(|(it, _)| self.evades(it, &claim, &site))
            .count();
        let claim = self.timed(claim, &site);
        self.out.checks.push(Check {
            claim,
            evasions,
            loops: self.now.conditions.iter().filter(|it| it.is_loop).count(),
            is_filtered: self.now.conditions.iter().any(|it| it.is_filter),
            guards: conditions
                .clone()
                .map(|it| (it.site.clone(), it.holds))
                .collect(),
            conditions: conditions.map(|it| it.key).collect(),
            flaw: self.now.flaw.or(flaw),
            is_guess,
            site,
            call: self.now.call.clone(),
            rows: self.now.rows.clone(),
            scope: self.now.scope,
            last_step: self.last_step,
            set_up: 0,
            moments: [None; 2],
        });
    }

    /// Normalises `claim`. What its assertion works out is worked out now, in whichever order its helpers take their steps.
    fn timed(&self, claim: Claim, site: &Site) -> Claim {
        let is_measured =
            last_called(&claim.subject.tokens).is_some_and(|it| vocabulary().sizes.has(it));
        let is_called_here = |value: &Value| {
            let last = value.tokens.iter().rfind(|it| it.is_sign(")"));
            last.is_some_and(|last| {
                self.now
                    .call
                    .iter()
                    .chain([site])
                    .any(|it| holds(&it.span, &last.site.span))
            })
        };
        let mut claim = claim.normalised(site);
        // A matcher or a member takes a size here, as a call in its place would.
        if is_called_here(&claim.subject) || (claim.is_size() && !is_measured) {
            claim.subject.called_at = self.moment();
        }
        if claim.expected.variable.is_none() {
            claim.expected.called_at = claim.expected.called_at.and(self.moment());
        }
        claim
    }

    /// A call that was not followed is a check if it is named like one. Otherwise it keeps its value.
    pub(super) fn unfollowed_call(&mut self, call: Node<'a>, value: Value) -> Value {
        let file = self.file();
        let reader = &file.reader;
        let ends_in_call = value.tokens.last().is_some_and(|it| it.is_sign(")"));
        if !ends_in_call || !reader.nodes.stands_alone(call) || self.now.is_operand {
            return value;
        }
        if reader.calls_helper(call, &HashSet::default()) || !file.assertions_at(call).is_empty() {
            self.assert_by_helper(call, value);
            return Value::default();
        }
        if !reader.may_assert(call) {
            return value;
        }
        if let Some(step) = self.step(value, call) {
            self.out.steps[step].may_assert = true;
        }
        Value::default()
    }

    /// The runner compares what a test returns with a cell of its row.
    pub(super) fn assert_result(&mut self, result: Value, expected: &Item) {
        let mut claim = Claim::new(Relation::Equal, "");
        (claim.subject, claim.expected) = (result, expected.value.clone());
        claim.orient();
        let flaw = claim.is_constant().then_some(Flaw::AlwaysTrue);
        self.add_check(claim, expected.site.span.clone(), flaw, false);
    }

    pub(super) fn assert_by_helper(&mut self, call: Node<'a>, value: Value) {
        let reader = &self.file().reader;
        let name = reader.nodes.links(call).pop().map_or("", |it| it.name);
        let mut claim = Claim::new(Relation::State, self.files.side.renames.spelling(name));
        claim.is_opaque = true;
        claim.subject = value;
        let flaw = reader
            .placed(Assertion::new(call.span(), Strength::Delegated, name), call)
            .flaw;
        self.seen.insert(call.span());
        self.add_check(claim, call.span(), flaw, false);
    }
}
