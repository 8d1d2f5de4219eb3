//! Gives variables their values, and reads them back.

use std::rc::Rc;

use foldhash::HashMap;

use super::Run;
use super::value::{Code, Fixed, TokenKind, Value, digest_of};
use crate::languages;
use crate::syntax::{Node, Role};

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

        self.destructure(pattern, value, binding, step);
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

    pub(super) fn new_variable(
        &mut self,
        name: Node<'a>,
        mut value: Value,
        step: Option<usize>,
    ) -> usize {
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
