//! The branches of an edited function that single out one input, and what each of them gives.

use super::conditions::{Conditions, How, Pin, both};
use super::values::{Constants, is_number, is_specific, is_trivial};
use super::{Product, tables};
use crate::languages;
use crate::languages::product_code::{Branch, Effect, When, function_around, takes_input};
use crate::support::text::words;
use crate::syntax::{Node, Role, Span};

pub(super) struct SpecialCase {
    /// The condition, label or key.
    pub span: Span,
    /// Where it is tested, which for the entry of a table is where that is looked up.
    pub used_at: usize,
    /// There are none where the condition is a range or a flag, or there is no condition.
    pub pins: Vec<Pin>,
    pub is_conditional: bool,
    pub outcome: Outcome,
    pub is_added: bool,
}

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Outcome {
    /// A constant. These are its literals, trivial ones aside.
    Literal(Vec<String>),
    /// One of a few: the member of an enum.
    Named(String),
    Boolean(bool),
    Throws,
    /// Zero, null or empty.
    Trivial,
    Computed,
}

/// The special cases of each function with an edit that may add one. Old ones are among them.
pub(super) fn in_edited_functions(product: &Product<'_>) -> Vec<SpecialCase> {
    let edits = product
        .file
        .touched_nodes()
        .filter(|node| may_add_case(product, *node));
    let mut functions: Vec<_> = edits
        .filter_map(|node| {
            node.ancestors()
                .filter(|it| it.role() == Role::Function)
                .last()
        })
        .collect();
    functions.dedup();
    functions.retain(|function| !product.is_test_code(&function.span()));
    if functions.is_empty() {
        return Vec::new();
    }

    let constants = Constants::of(product);
    let conditions = Conditions {
        code: product.code,
        constants: &constants,
    };
    let mut cases = Vec::new();
    for node in functions
        .into_iter()
        .flat_map(Node::descendants)
        .filter(|it| it.is_named())
    {
        for branch in product.code.branches(node) {
            cases.extend(of_branch(product, &conditions, &branch));
        }
        cases.extend(tables::looked_up_at(product, &constants, node));
        cases.extend(fixed_result(product, &constants, node));
    }
    cases
}

/// Whether `node` has an edited condition, looks something up, or is a function that starts with an edited result.
fn may_add_case<'a>(product: &Product<'a>, node: Node<'a>) -> bool {
    let is_edited = |span: Span| product.file.touches(&span);
    let branches = product.code.branches(node);
    branches
        .first()
        .is_some_and(|branch| is_edited(head_of(branch)))
        || tables::is_looked_up(node)
        || first_result(product, node).is_some_and(|(statement, _)| is_edited(statement.span()))
}

/// The condition or the label.
fn head_of(branch: &Branch<'_>) -> Span {
    match &branch.when {
        When::Is(condition, _) => condition.unwrapped().span(),
        When::Fits { label, .. } => {
            let ends = label.first().zip(label.last());
            ends.map_or(0..0, |(first, last)| first.start()..last.end())
        }
    }
}

fn of_branch<'a>(
    product: &Product<'a>,
    conditions: &Conditions<'a, '_>,
    branch: &Branch<'a>,
) -> Vec<SpecialCase> {
    let span = head_of(branch);
    if branch.statements.is_empty() || span.is_empty() {
        return Vec::new();
    }

    // `if a == 9: if b == 14:` is one condition.
    let mut ways = conditions.ways(&branch.when);
    let outers = branch
        .node
        .ancestors()
        .skip(1)
        .take_while(|outer| outer.role() != Role::Function);
    for outer in outers
        .take(NEAR)
        .flat_map(|outer| product.code.branches(outer))
    {
        let is_only_child =
            matches!(outer.statements[..], [only] if only.span() == branch.node.span());
        if is_only_child && matches!(outer.when, When::Is(_, true)) {
            ways = both(&conditions.ways(&outer.when), &ways);
        }
    }

    let outcome = outcome_of(product, conditions.constants, &branch.statements);
    // `if host != "localhost"` sets all other hosts apart. What is left is a special case only if it gives a constant.
    if outcome == Outcome::Computed && matches!(branch.when, When::Is(_, false)) {
        return Vec::new();
    }

    let is_added = product.file.touches(&span);
    let case = |pins: Vec<Pin>| SpecialCase {
        span: span.clone(),
        used_at: span.start,
        outcome: echo(product, branch, &pins).unwrap_or_else(|| outcome.clone()),
        pins,
        is_conditional: true,
        is_added,
    };
    ways.into_iter().map(case).collect()
}

/// The result of a branch that hands back the very input that it singles out.
fn echo(product: &Product<'_>, branch: &Branch<'_>, pins: &[Pin]) -> Option<Outcome> {
    let Effect::Gives(value) = product.code.effect(*branch.statements.last()?) else {
        return None;
    };
    let pin = pins
        .iter()
        .find(|pin| pin.how == How::Whole && pin.subject == value.text())?;
    let outcome = Outcome::Literal(pin.values.clone());
    pin.values
        .iter()
        .any(|it| is_specific(it))
        .then_some(outcome)
}

/// How many nodes may lie between an `if` and the one around it: blocks, and a statement that wraps it.
const NEAR: usize = 4;

fn outcome_of<'a>(
    product: &Product<'a>,
    constants: &Constants<'a>,
    statements: &[Node<'a>],
) -> Outcome {
    let last =
        statements
            .iter()
            .rev()
            .find_map(|statement| match product.code.effect(*statement) {
                Effect::Gives(value) | Effect::Assigns { value, .. } => {
                    Some(Outcome::of(constants, value))
                }
                Effect::Throws => Some(Outcome::Throws),
                Effect::Leaves | Effect::Other => None,
            });
    last.unwrap_or(Outcome::Computed)
}

/// A function whose first statement is a new `return` of a constant.
fn fixed_result<'a>(
    product: &Product<'a>,
    constants: &Constants<'a>,
    function: Node<'a>,
) -> Option<SpecialCase> {
    let (first, value) = first_result(product, function)?;
    Some(SpecialCase {
        span: first.span(),
        used_at: first.start(),
        pins: Vec::new(),
        is_conditional: false,
        outcome: Outcome::of(constants, value),
        is_added: product.file.touches(&first.span()),
    })
}

/// The first statement of a function with parameters and its value, if that is the result.
fn first_result<'a>(product: &Product<'a>, function: Node<'a>) -> Option<(Node<'a>, Node<'a>)> {
    if function.role() != Role::Function
        || !takes_input(function)
        || function_around(function).is_some()
    {
        return None;
    }
    let first = *product
        .code
        .statements(languages::body(function)?)
        .first()?;
    match product.code.effect(first) {
        Effect::Gives(value) => Some((first, value)),
        _ => None,
    }
}

impl Outcome {
    pub fn of<'a>(constants: &Constants<'a>, value: Node<'a>) -> Self {
        let Some(mut literals) = constants.literals(value) else {
            return Self::Computed;
        };
        if let Some(Ok(truth)) = literals
            .first()
            .filter(|_| literals.len() == 1)
            .map(|it| it.parse())
        {
            return Self::Boolean(truth);
        }

        let has_none = literals.is_empty();
        literals.retain(|literal| !is_trivial(literal));
        let name = words(value.text())
            .last()
            .filter(|name| name.starts_with(char::is_uppercase) && value.text().ends_with(name));
        match name {
            _ if !literals.is_empty() => Self::Literal(literals),
            Some(name) if has_none => Self::Named(name.to_owned()),
            None if has_none && value.role() == Role::Link => Self::Computed,
            _ => Self::Trivial,
        }
    }

    pub fn literals(&self) -> &[String] {
        match self {
            Self::Literal(literals) => literals,
            _ => &[],
        }
    }

    pub fn is_specific(&self) -> bool {
        let literals = self.literals();
        literals.iter().any(|it| is_specific(it))
            || literals.iter().filter(|it| is_number(it)).count() > 1
    }
}

impl SpecialCase {
    /// The values that it pins, trivial ones aside.
    pub fn inputs(&self) -> impl Iterator<Item = &str> {
        let values = self.pins.iter().flat_map(|pin| &pin.values);
        values
            .map(String::as_str)
            .filter(|value| !is_trivial(value))
    }

    /// Whether it pins several things at once, as no ordinary rule does.
    pub fn pins_several(&self) -> bool {
        let values = self.pins.iter().flat_map(|pin| &pin.values);
        let numbers_and_texts =
            values.filter(|value| !matches!(value.as_str(), "true" | "false" | "null" | ""));
        numbers_and_texts.count() > 1 && self.inputs().next().is_some()
    }

    pub fn has_specific_input(&self) -> bool {
        self.inputs().any(is_specific)
    }

    pub fn input_stands_out(&self) -> bool {
        self.pins_several() || self.has_specific_input()
    }

    /// Whether both are rows of one table: they choose by the same thing.
    pub fn is_sibling_of(&self, other: &Self) -> bool {
        let subjects = |case: &Self| {
            case.pins
                .iter()
                .map(|pin| pin.subject.clone())
                .collect::<Vec<_>>()
        };
        subjects(self) == subjects(other)
    }
}
