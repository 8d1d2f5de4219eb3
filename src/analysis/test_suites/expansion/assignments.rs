//! Runs declarations and assignments.

use super::Run;
use super::definitions::is_scope;
use super::destructuring::case_of;
use super::value::{Fixed, Meaning, TokenKind, Value};
use super::variables::Binding;
use crate::analysis::test_suites::patterns::expansion;
use crate::languages;
use crate::syntax::{Node, Role};

impl<'a> Run<'_, 'a> {
    /// In a macro no node holds the whole of a value, which runs to the end of its statement.
    pub(super) fn assigned_value(&mut self, value: Node<'a>) -> Value {
        let parts: Vec<_> = std::iter::successors(Some(value), |it| it.next_sibling()).collect();
        self.sequence(&parts)
    }

    /// Runs a declaration or an assignment. It comes to something only in a larger expression or as a condition.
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
        let given = self.is_read(statement).then(|| value.clone());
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
            .map(|it| self.result_of_binding(target, it))
            .unwrap_or_default()
    }

    /// Whether the value of a binding is used: `a = b = f()`, `if let Err(e) = f()`.
    fn is_read(&self, binding: Node<'a>) -> bool {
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
        wrappers.last().is_some_and(is_read)
    }

    fn result_of_binding(&mut self, target: Node<'a>, mut value: Value) -> Value {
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
}

fn is_declared(name: Node<'_>) -> bool {
    name.role() == Role::Name && languages::is_binding(name)
}
