//! Gives variables their values, and reads them back.

use std::rc::Rc;

use foldhash::HashMap;

use super::Run;
use super::definitions::is_scope;
use super::value::{Code, Fixed, Meaning, TokenKind, Value, digest_of};
use crate::analysis::test_suites::patterns::expansion;
use crate::languages;
use crate::syntax::{Class, Imported, Node, Role};

/// A variable's value is copied to each use. Past this many tokens only its ends are, with a digest of the whole.
const LONGEST_VALUE: usize = 300;
/// Telling like objects apart compares each with all others. No test that a person wrote has more than these.
const MOST_VARIABLES: usize = 200;
const MOST_TWINS: usize = 16;

pub(super) struct Frame<'a> {
    pub file: usize,
    /// The frame of the function that this one is written in.
    pub outer: Option<usize>,
    pub variables: HashMap<&'a str, usize>,
}

pub(super) struct Variable {
    value: Value,
    /// The step that set it, which is needed only if nothing reads the variable.
    step: Option<usize>,
    /// How many steps there were by then.
    time: usize,
}

/// How a name comes by its value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Binding {
    Declaration,
    Assignment,
}

impl<'a> Run<'_, 'a> {
    /// Starts a frame in which the code at `code` runs.
    pub(super) fn enter(&mut self, code: Code) {
        // A helper of the test's own file sees what the hooks have set.
        let outer = code.frame.or((code.file == 0).then_some(0));
        self.frames.push(Frame {
            file: code.file,
            outer,
            variables: HashMap::default(),
        });
        self.now.frame = self.frames.len() - 1;
    }

    pub(super) fn code(&self, node: Node<'a>) -> Code {
        Code {
            file: self.frames[self.now.frame].file,
            node: node.id(),
            frame: Some(self.now.frame),
        }
    }

    fn visible_frames(&self) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(self.now.frame), |at| self.frames[*at].outer)
    }

    pub(super) fn variable(&self, name: &str) -> Option<usize> {
        self.visible_frames()
            .find_map(|at| self.frames[at].variables.get(name).copied())
    }

    /// What a name that stands alone comes to.
    pub(super) fn name(&mut self, name: Node<'a>) -> Value {
        let (framework, here) = (self.file().reader.framework, self.code(name));
        let alias = framework
            .aliases
            .iter()
            .find(|(alias, _)| alias == name.text());
        let text = alias.map_or(name.text(), |(_, meant)| meant);
        let mut written = Value::of(self.name_token(name));
        if expansion().receivers.has(text)
            && !(framework.has_extensions && self.variable(text).is_some())
        {
            written.tokens[0].text = "self".into();
            written.meaning = Meaning::Receiver(here);
            return written;
        }
        if let Some(variable) = self.variable(text) {
            return self.read(variable);
        }

        let defined = match framework.names_are_messages {
            true => self.message(name, text),
            false => self.defined(&self.files.named(here.file, name, text), name),
        };
        if let Some(value) = defined {
            return value;
        }

        // An import's own name says what it is, whatever the file calls it.
        if let Some(import) = self.file().reader.source.outline().import_of(text) {
            written.meaning = Meaning::Import(here);
            if let Imported::Name(own_name) = &import.imported {
                written.tokens[0].text = self.files.side.renames.spelling(own_name).into();
            }
        }
        written
    }

    /// What the test's object answers to a name. The group nearest to the test decides, and a method needs no brackets.
    fn message(&mut self, name: Node<'a>, text: &str) -> Option<Value> {
        let unit = self
            .files
            .get(0)
            .reader
            .source
            .tree()
            .smallest_containing(&self.unit);
        let mut found = self.files.named(0, unit, text);
        let is_being_defined = |it: &Code| {
            self.is_in_own_file()
                && it.file == 0
                && name.ancestors().any(|outer| outer.id() == it.node)
        };
        if found.is_empty() || found.iter().any(is_being_defined) {
            found = self.files.named(self.code(name).file, name, text);
        }

        let value = self.defined(&found, name)?;
        let is_called = name
            .next_sibling()
            .is_some_and(|it| it.role() == Role::Arguments);
        Some(match value.meaning {
            Meaning::Function(method) if !is_called && value.variable.is_none() => {
                self.invoke(method, &[], name)
            }
            _ => value,
        })
    }

    pub(super) fn peek(&self, variable: usize) -> &Value {
        &self.variables[variable].value
    }

    pub(super) fn replace(&mut self, variable: usize, value: Value) {
        self.variables[variable].value = value;
    }

    pub(super) fn read(&mut self, variable: usize) -> Value {
        let Variable { value, step, time } = &self.variables[variable];
        if let Some(step) = step {
            self.out.steps[*step].is_needed = false;
        }
        self.oldest_use = self.oldest_use.min(*time);
        self.tokens_made += value.tokens.len();
        Value {
            variable: Some(variable),
            ..value.clone()
        }
    }

    /// What one of `definitions`, which all have the name that is used at `name`, comes to.
    pub(super) fn defined(&mut self, definitions: &[Code], name: Node<'a>) -> Option<Value> {
        let first = *definitions.first()?;
        let file = self.files.get(first.file);
        let node = file.node(first.node);
        if let Some((target, value)) = file.reader.syntax.binding(node) {
            let variable = self.constant(first, name.text(), target, value)?;
            return Some(self.read(variable));
        }

        let mut code = self.overload_for(definitions, name);
        if code.file == 0 && self.unit.contains(&node.start()) && self.is_in_own_file() {
            code.frame = Some(self.now.frame);
        }
        self.note_local_class(code);
        Some(if node.role() == Role::Function {
            self.function_value(code, name)
        } else {
            Value {
                meaning: Meaning::Class(code),
                ..Value::of(self.name_token(name))
            }
        })
    }

    /// A class inside a group of tests is not compared by itself, so its code is a step of the tests that use it.
    fn note_local_class(&mut self, class: Code) {
        let file = self.files.get(class.file);
        let node = file.node(class.node);
        let is_local = self.is_in_own_file()
            && class.file == 0
            && file.reader.nodes.class_parts.has(node)
            && !self.unit.contains(&node.start())
            && node.ancestors().any(|it| it.role() == Role::Function);
        let key = (file.reader.source.path.clone(), node.start());
        if is_local && !self.now.is_repeat && self.out.followed.insert(key) {
            self.step(self.as_written(node), node);
        }
    }

    /// A variable that is declared outside the running code. It is worked out when it is first used.
    fn constant(
        &mut self,
        code: Code,
        name: &str,
        target: Node<'a>,
        value: Node<'a>,
    ) -> Option<usize> {
        let key = (code.file, code.node);
        let frame = match self.constants.get(&key) {
            Some(frame) => (*frame)?,
            None => {
                self.constants.insert(key, None);
                let frame = self.outside_the_test(code, |run| {
                    let mut value = run.assigned_value(value);
                    if run.is_conditional(target) {
                        value.fixed = Fixed::No;
                    }
                    run.bind(target, value, Binding::Declaration, None);
                    run.now.frame
                });
                self.constants.insert(key, Some(frame));
                frame
            }
        };
        let variables = &self.frames[frame].variables;
        let only = || variables.values().next().filter(|_| variables.len() == 1);
        variables.get(name).or_else(only).copied()
    }

    /// Whether an `if` of its own scope decides whether `target` is set, as in `LIMIT = 3 unless defined? LIMIT`.
    fn is_conditional(&self, target: Node<'a>) -> bool {
        let ifs = &self.file().reader.nodes.ifs;
        let mut outers = target
            .ancestors()
            .take_while(|it| it.role() != Role::Function);
        outers.any(|it| ifs.has(it))
    }

    /// Runs `body` in a frame for `code`, and on none of the conditions of the place that needs it.
    pub(super) fn outside_the_test<T>(
        &mut self,
        code: Code,
        body: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.note_followed(code);
        self.within(|run| {
            run.now = super::Circumstances {
                is_shared: true,
                ..Default::default()
            };
            run.enter(code);
            body(run)
        })
    }

    pub(super) fn note_followed(&mut self, code: Code) {
        let file = self.files.get(code.file);
        let start = file.node(code.node).start();
        let path = file.reader.source.path.clone();
        self.out.followed.insert((path, start));
    }

    /// In a macro no node holds the whole of a value, which runs to the end of its statement.
    fn assigned_value(&mut self, value: Node<'a>) -> Value {
        let parts: Vec<_> = std::iter::successors(Some(value), |it| it.next_sibling()).collect();
        self.sequence(&parts)
    }

    /// Runs a declaration or an assignment, and gives the value.
    pub(super) fn assign(
        &mut self,
        statement: Node<'a>,
        target: Node<'a>,
        value: Node<'a>,
    ) -> Value {
        let file = self.file();
        let binding = if file.reader.nodes.assignments.has(statement) {
            Binding::Assignment
        } else {
            Binding::Declaration
        };
        let mut value = self.assigned_value(value);
        let member = self.own_member(target);
        let name = member.unwrap_or(target.unwrapped()).text();

        // What is set for other code to read is a step whether or not the test reads it.
        let block = statement.statement().and_then(Node::parent);
        let is_for_others = block.is_some_and(|block| file.is_class_body(block))
            || (binding == Binding::Assignment && member.is_none() && self.is_foreign(target))
            || (member.is_some() && (self.now.is_called_back || self.now.enters_tests));
        if let Meaning::Function(function) = value.meaning
            && !is_for_others
            && member.is_none()
        {
            self.held.push(function);
        }
        let is_conditional = binding == Binding::Assignment
            && name != "_"
            && (!self.now.conditions.is_empty() || self.now.is_called_back)
            && (self.variable(name).is_some() || member.is_some());
        if is_for_others || is_conditional {
            let mut assignment = if is_for_others {
                Value::of(self.name_token(member.unwrap_or(target)))
            } else {
                Value::default()
            };
            let kind = statement.children().find(|it| {
                it.start() > target.end() && it.is_named() && it.next_sibling().is_some()
            });
            if let Some(kind) = kind.filter(|_| file.reader.framework.signatures_are_data) {
                assignment.append(self.as_written(kind));
            }
            value = self.with_callbacks_run(value, &Value::default());
            assignment.append(value.clone());
            self.step(assignment, statement);
            // A literal that may have been set is not one that is.
            if is_conditional && value.literal().is_some() {
                value.push(self.token(TokenKind::Sign, "maybe", statement));
            }
            value.fixed = Fixed::No;
        }

        // A hook may set what only other tests read.
        let is_shared = self.now.is_hook && !file.reader.is_unused(name);
        let step = if value.callbacks.is_empty() && !(is_for_others || is_conditional || is_shared)
        {
            self.step(value.clone(), statement)
        } else {
            None
        };
        let given = value.clone();
        match member {
            Some(member) => {
                let variable = self.new_variable(member, value, step);
                self.members.insert(member.text(), variable);
                if !file.reader.framework.members_need_receiver {
                    self.frames[0].variables.insert(member.text(), variable);
                }
            }
            None => self.bind(target, value, binding, step),
        }
        given
    }

    /// What a binding comes to in a larger expression or as a condition: `a = b = f()`, `if let Err(e) = f()`. A statement comes
    /// to nothing.
    pub(super) fn result_of_binding(
        &mut self,
        binding: Node<'a>,
        target: Node<'a>,
        mut value: Value,
    ) -> Value {
        let nodes = self.file().reader.nodes;
        let wrappers = binding
            .ancestors()
            .take_while(|it| it.unwrapped() == binding && !it.is_statement());
        let is_read = |whole: Node<'a>| {
            nodes.fields.condition.is(whole)
                || (whole != binding && !nodes.stands_alone(whole))
                || whole.parent().is_some_and(|it| {
                    (it.role() == Role::Operator || nodes.assignments.has(it)) && !it.is_statement()
                        || (nodes.assignments.has(it) && nodes.fields.right.is(whole))
                })
        };
        if !wrappers.last().is_some_and(is_read) {
            return Value::default();
        }
        if let Some(variable) = self.variable(target.text()) {
            return self.read(variable);
        }
        if let Some(case) = case_of(target) {
            value.push(self.name_token(case));
        }
        value
    }

    /// The name after `self.`, if `target` is no more than that.
    pub(super) fn own_member(&self, target: Node<'a>) -> Option<Node<'a>> {
        let parts: Vec<_> = target.named_children().collect();
        match parts[..] {
            [owner, member] if member.role() == Role::Name && !target.text().ends_with(']') => {
                (target.role() == Role::Link && expansion().receivers.has(owner.text()))
                    .then_some(member)
            }
            _ => None,
        }
    }

    /// Whether `target` is a variable that nothing in its file declares, such as one of the product's.
    fn is_foreign(&self, target: Node<'a>) -> bool {
        let (file, name) = (self.file(), target.unwrapped());
        let declares = |block: Node<'a>| {
            let mut names = block.walk(|it| it == block || it.role() != Role::Block);
            names.any(|it| it != name && it.text() == name.text() && is_declared(it))
        };
        name.role() == Role::Name
            && name.text() != "_"
            && !file.reader.framework.assignment_declares
            && self.variable(name.text()).is_none()
            && !name.ancestors().filter(|it| is_scope(*it)).any(declares)
    }

    /// Gives each name in `pattern` its part of `value`.
    pub(super) fn bind(
        &mut self,
        pattern: Node<'a>,
        value: Value,
        binding: Binding,
        step: Option<usize>,
    ) {
        let pattern = pattern.unwrapped();
        if pattern.role() == Role::Name {
            let frame = self.frame_to_set(pattern, binding);
            let mut value = value;
            // Other functions may set a variable that is not this one's own.
            if frame != self.now.frame {
                value.fixed = value.fixed.min(Fixed::SoFar);
            }
            let variable = self.new_variable(pattern, value, step);
            self.frames[frame]
                .variables
                .insert(pattern.text(), variable);
            return;
        }
        // `request.body, err = ...` sets a member, and its owner stays what it was.
        if pattern.role() == Role::Link {
            let owner = pattern.descendants().find(|it| it.role() == Role::Name);
            return self.may_have_changed(owner.and_then(|it| self.variable(it.text())), true);
        }

        let is_closed = pattern.text().starts_with('[') && !pattern.text().contains(['*', '.']);
        if is_closed && self.file().reader.framework.patterns_check_length {
            self.out.unpacked.push((
                value.tokens.clone(),
                pattern
                    .text()
                    .trim_end_matches([']', ','])
                    .split(',')
                    .count(),
            ));
        }
        let case = case_of(pattern);
        let value = match case {
            Some(case) => self.part_of(value, self.name_token(case)),
            None => value,
        };
        let parts = pattern
            .named_children()
            .filter(|it| !it.is(Class::Type) && case.is_none_or(|case| it.start() >= case.end()));
        for (index, part) in parts.enumerate() {
            let index = index + holes_before(part);
            let (part, default) = with_default(part);
            let (key, inner) = match self.keyed(part) {
                Some((key, inner)) => (key, inner),
                None => (
                    self.token(TokenKind::Literal, &index.to_string(), part),
                    part,
                ),
            };
            let (inner, default) =
                default.map_or_else(|| with_default(inner), |it| (inner, Some(it)));
            let is_left_out =
                value.items.is_some() && !value.is_instance && value.part(&key).is_none();
            let piece = match default.filter(|_| is_left_out) {
                Some(default) => self.value_of(default),
                None => self.part_of(value.clone(), key),
            };
            self.bind(inner, piece, binding, step);
        }
    }

    /// Gives a loop's counter its value for one pass, which is fixed though the loop counts on.
    pub(super) fn bind_counter(&mut self, counter: Node<'a>, value: Value) {
        self.bind_name(counter.text(), value, counter, None);
        if let Some(variable) = self.variables.last_mut() {
            variable.value.fixed = Fixed::Always;
        }
    }

    pub(super) fn bind_name(
        &mut self,
        name: &'a str,
        value: Value,
        at: Node<'a>,
        step: Option<usize>,
    ) {
        let variable = self.new_variable(at, value, step);
        self.frames[self.now.frame].variables.insert(name, variable);
    }

    fn frame_to_set(&mut self, name: Node<'a>, binding: Binding) -> usize {
        let sigil = self.file().reader.framework.member_sigil.as_deref();
        if sigil.is_some_and(|sigil| name.text().starts_with(sigil)) {
            return 0;
        }
        if binding == Binding::Declaration {
            return self.now.frame;
        }
        if self.file().reader.framework.assignment_declares {
            // It may be the variable of the function around this one after all.
            if let Some(outer) = self.variable(name.text()) {
                self.variables[outer].value.fixed = Fixed::No;
            }
            return self.now.frame;
        }
        let has_it = |at: &usize| self.frames[*at].variables.contains_key(name.text());
        let outermost = self.visible_frames().last().unwrap_or(0);
        self.visible_frames().find(has_it).unwrap_or(outermost)
    }

    fn new_variable(&mut self, name: Node<'a>, mut value: Value, step: Option<usize>) -> usize {
        if value.fixed == Fixed::Always && self.is_reassigned(name) {
            value.fixed = Fixed::SoFar;
        }
        let is_flag = value.tokens.last().is_some_and(|it| it.is_sign("maybe"));
        if (step.is_some() || self.now.is_hook || is_flag) && value.variable.is_none() {
            self.tell_apart(name, &mut value);
        }
        if value.tokens.len() > LONGEST_VALUE {
            let whole = format!("{:x}", value.digest());
            let middle = LONGEST_VALUE / 3..value.tokens.len() - LONGEST_VALUE / 3;
            let digest = self.token(TokenKind::Sign, &whole, name);
            value.tokens.splice(middle, [digest]);
        }

        self.variables.push(Variable {
            value,
            step,
            time: self.out.steps.len(),
        });
        self.variables.len() - 1
    }

    /// After `a = Cart()` and `b = Cart()` there are two carts. The second is marked as another.
    fn tell_apart(&mut self, name: Node<'a>, value: &mut Value) {
        let is_new_object = value
            .tokens
            .last()
            .is_some_and(|last| last.is_sign(")") || last.is_sign("maybe"))
            || value.items.as_ref().is_some_and(|items| items.is_empty());
        if !is_new_object || self.frames[self.now.frame].variables.len() > MOST_VARIABLES {
            return;
        }
        for _ in 0..MOST_TWINS {
            let is_taken = |(other, at): (&&str, &usize)| {
                *other != name.text() && self.variables[*at].value.tokens == value.tokens
            };
            let mut frames = self.visible_frames();
            if !frames.any(|at| self.frames[at].variables.iter().any(is_taken)) {
                return;
            }
            value
                .tokens
                .push(self.token(TokenKind::Sign, "another", name));
        }
    }

    fn is_reassigned(&self, name: Node<'a>) -> bool {
        let file = self.file();
        let function = name.ancestors().find(|it| it.role() == Role::Function);
        // Any test may set again what a hook has set.
        let scope = function
            .filter(|_| !self.now.is_hook)
            .unwrap_or(file.reader.root());
        let mut known = file.reassigned.borrow_mut();
        let names = known
            .entry(scope.id())
            .or_insert_with(|| Rc::new(reassigned_in(scope)));
        names.binary_search(&name.text()).is_ok()
    }

    /// Notes that other code may have changed a variable. With `is_certain`, its parts are no longer known.
    pub(super) fn may_have_changed(&mut self, variable: Option<usize>, is_certain: bool) {
        let Some(value) = variable.map(|at| &mut self.variables[at].value) else {
            return;
        };
        let is_empty = value.items.as_ref().is_some_and(|items| items.is_empty());
        if is_certain || value.items.is_some() {
            value.fixed = Fixed::No;
        }
        if is_certain || is_empty {
            value.items = None;
        }
    }

    /// Whether anything was called between the first variable that the operands read and now, other than `subject`.
    pub(super) fn has_time_passed(&self, subject: &[super::Token]) -> bool {
        let since = self.out.steps.get(self.oldest_use..).unwrap_or_default();
        since.iter().any(|step| {
            step.tokens.iter().any(|token| token.is_sign("call"))
                && digest_of(&step.tokens) != digest_of(subject)
        })
    }
}

/// How many places of its pattern are left empty before `part`, as one is in `[, second]`.
fn holes_before(part: Node<'_>) -> usize {
    let earlier = std::iter::successors(part.prev_sibling(), |it| it.prev_sibling());
    earlier
        .filter(|it| {
            it.text() == ","
                && it
                    .prev_sibling()
                    .is_some_and(|it| matches!(it.text(), "," | "["))
        })
        .count()
}

/// A part of a pattern without its default, and that default: `size = 1`.
fn with_default(part: Node<'_>) -> (Node<'_>, Option<Node<'_>>) {
    match part.children().take(4).collect::<Vec<_>>()[..] {
        [name, sign, default] if sign.text() == "=" => (name, Some(default)),
        _ => (part, None),
    }
}

/// The `Err` of the pattern `Err(error)`.
fn case_of(pattern: Node<'_>) -> Option<Node<'_>> {
    let path = pattern
        .children()
        .next()
        .filter(|it| it.is_named() && it.next_sibling().is_some_and(|next| next.text() == "("))?;
    path.descendants()
        .filter(|it| it.role() == Role::Name)
        .last()
}

fn is_declared(name: Node<'_>) -> bool {
    name.role() == Role::Name && languages::is_binding(name)
}

/// Whether a sign changes the variable before it: `+=`, `++`.
pub(super) fn is_update(sign: &str) -> bool {
    matches!(sign, "++" | "--")
        || (sign.ends_with('=')
            && !matches!(sign, "=" | ":=" | "==" | "===" | "!=" | "!==" | "<=" | ">="))
}

/// The sorted names that `scope` sets twice, updates, or lends out to be set.
fn reassigned_in(scope: Node<'_>) -> Vec<&str> {
    let mut writes: HashMap<&str, usize> = HashMap::default();
    let names = scope.descendants().filter(|it| it.role() == Role::Name);
    for name in names.filter(|it| !languages::is_member_name(*it)) {
        let mut wholes = name.ancestors().take_while(|it| it.span() == name.span());
        let after = wholes.find_map(Node::next_sibling).map_or("", Node::text);
        let before = name.prev_sibling().map_or("", Node::text);
        let count = if is_update(after) || matches!(before, "&" | "mut" | "++" | "--") {
            2
        } else {
            usize::from(after == "=" || languages::is_binding(name))
        };
        *writes.entry(name.text()).or_default() += count;
    }

    let twice = writes.into_iter().filter(|(_, count)| *count > 1);
    let mut names: Vec<_> = twice.map(|(name, _)| name).collect();
    names.sort_unstable();
    names
}
