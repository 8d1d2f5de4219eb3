//! What a condition pins down: which values its variables must have for a branch to run.

use super::RULES;
use super::values::Constants;
use crate::languages::product_code::{ProductCode, When, binary, negated};
use crate::languages::test_syntax::chain::Link;
use crate::support::text::words;
use crate::syntax::{Node, Role};

/// A condition with more ways to hold than this is a table.
const MAX_WAYS: usize = 64;
/// Nobody nests `and` and `or` deeper than this.
const MAX_DEPTH: usize = 64;

/// One thing that must hold: `subject` is, has or is as long as `values`.
#[derive(Clone)]
pub(super) struct Pin {
    pub subject: String,
    pub values: Vec<String>,
    pub how: How,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum How {
    Whole,
    Part,
    Length,
}

/// The ways in which a condition can hold, each with what it pins. One way with no pins says nothing.
pub(super) type Ways = Vec<Vec<Pin>>;

pub(super) struct Conditions<'a, 'b> {
    pub code: &'static ProductCode,
    pub constants: &'b Constants<'a>,
}

impl<'a> Conditions<'a, '_> {
    pub fn ways(&self, when: &When<'a>) -> Ways {
        match when {
            When::Is(condition, holds) => self.of_condition(condition.unwrapped(), *holds, 0),
            When::Fits { subject, label } => self.of_label(subject.unwrapped(), label),
        }
    }

    fn of_condition(&self, node: Node<'a>, holds: bool, depth: usize) -> Ways {
        if depth > MAX_DEPTH {
            return anything();
        }
        if let Some(inner) = negated(node) {
            return self.of_condition(inner, !holds, depth + 1);
        }

        let pinned = match binary(node) {
            Some((left, sign @ ("&&" | "and" | "||" | "or"), right)) => {
                let [left, right] =
                    [left, right].map(|side| self.of_condition(side, holds, depth + 1));
                let needs_both = matches!(sign, "&&" | "and") == holds;
                Some(if needs_both {
                    both(&left, &right)
                } else {
                    [left, right].concat()
                })
            }
            Some((left, "==" | "===" | "is" | "=", right)) if holds => self.equal(left, right),
            Some((left, "!=" | "!==" | "is not", right)) if !holds => self.equal(left, right),
            Some((item, "in", whole)) if holds => self.member(whole, item),
            Some((item, "not in", whole)) if !holds => self.member(whole, item),
            None if holds && node.role() == Role::Link => self.of_call(node),
            // A name may stand for a condition: `is_special = n == 7`.
            None if node.role() == Role::Name => {
                let value = self.constants.value_of(node);
                value.map(|value| self.of_condition(value, holds, depth + MAX_DEPTH / 4))
            }
            _ => None,
        };
        pinned
            .filter(|ways| ways.len() <= MAX_WAYS)
            .unwrap_or_else(anything)
    }

    fn equal(&self, left: Node<'a>, right: Node<'a>) -> Option<Ways> {
        let pin = self
            .pin(left, right, How::Whole)
            .or_else(|| self.pin(right, left, How::Whole))?;
        Some(vec![vec![pin]])
    }

    /// `item` is one of a constant list, or a constant is a part of `whole`.
    fn member(&self, whole: Node<'a>, item: Node<'a>) -> Option<Ways> {
        if let Some(pin) = self.pin(whole, item, How::Part) {
            return Some(vec![vec![pin]]);
        }
        let list = self.constants.value_of(whole).unwrap_or(whole);
        let list = list
            .descendants()
            .find(|it| self.code.nodes.collections.has(*it) || it.role() == Role::Arguments)?;
        list.named_children()
            .map(|member| Some(vec![self.pin(item, member, How::Whole)?]))
            .collect()
    }

    /// `a.equals(b)`, `strings.HasPrefix(a, b)` and the like.
    fn of_call(&self, call: Node<'a>) -> Option<Ways> {
        let links = call.language().test_syntax()?.nodes().links(call);
        let last: &Link<'a> = links.last()?;
        let (first, second) = match last.arguments()[..] {
            [only] => (
                last.node.parent()?.named_children().next()?.unwrapped(),
                only,
            ),
            [first, second, ..] => (first, second),
            [] => return None,
        };

        if RULES.equals.has(last.name) {
            self.equal(first, second)
        } else if RULES.has_member.has(last.name) {
            self.member(first, second)
        } else {
            RULES.has_part.has(last.name).then_some(())?;
            Some(vec![vec![self.pin(first, second, How::Part)?]])
        }
    }

    fn pin(&self, subject: Node<'a>, constant: Node<'a>, how: How) -> Option<Pin> {
        let values = self
            .constants
            .literals(constant)
            .filter(|it| !it.is_empty())?;
        Some(Pin::of(subject.text(), values, how))
    }

    /// The label of a case: patterns, which may be followed by a guard, or else a condition.
    fn of_label(&self, subject: Node<'a>, label: &[Node<'a>]) -> Ways {
        let is_test = |node: Node<'a>| {
            let follows_keyword = node
                .prev_sibling()
                .is_some_and(|it| matches!(it.text(), "if" | "when"));
            follows_keyword || (node.role() == Role::Operator && binary(node).is_some())
        };
        let parts = label
            .iter()
            .flat_map(|it| it.walk(|node| !is_test(node) && node.role() != Role::Str));

        let (mut guard, mut patterns, mut brackets) = (anything(), vec![Vec::new()], 0);
        for part in parts {
            match part.text() {
                _ if is_test(part) => {
                    guard = both(&guard, &self.of_condition(part.unwrapped(), true, 0))
                }
                "(" | "[" | "{" => brackets += 1,
                ")" | "]" | "}" => brackets -= 1,
                "|" | "case" => patterns.push(Vec::new()),
                "," if brackets == 0 && self.code.commas_list_cases => patterns.push(Vec::new()),
                // A range is a rule, and no single input.
                ".." | "..=" if brackets == 0 => return guard,
                _ if matches!(part.role(), Role::Literal | Role::Str | Role::Name) => {
                    let values = self.constants.literals(part).unwrap_or_default();
                    patterns
                        .last_mut()
                        .into_iter()
                        .for_each(|last| last.extend(values.iter().cloned()));
                }
                _ => {}
            }
        }

        patterns.retain(|values| !values.is_empty());
        let ways: Ways = patterns
            .into_iter()
            .map(|values| vec![Pin::of(subject.text(), values, How::Whole)])
            .collect();
        if ways.is_empty() {
            guard
        } else {
            both(&ways, &guard)
        }
    }
}

impl Pin {
    pub fn of(subject: &str, values: Vec<String>, how: How) -> Self {
        let is_length = how == How::Whole
            && values.len() == 1
            && words(subject).any(|word| RULES.lengths.has(word));
        Self {
            subject: subject.to_owned(),
            values,
            how: if is_length { How::Length } else { how },
        }
    }
}

pub(super) fn anything() -> Ways {
    vec![Vec::new()]
}

pub(super) fn both(left: &Ways, right: &Ways) -> Ways {
    let pairs = left
        .iter()
        .flat_map(|a| right.iter().map(move |b| [&a[..], &b[..]].concat()));
    pairs.take(MAX_WAYS + 1).collect()
}
