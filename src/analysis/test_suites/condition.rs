//! Reads a boolean expression as the relations that it states.

use super::patterns::{Relation, vocabulary};
use super::terms::number;
use crate::languages::product_code::NEGATIONS;
use crate::languages::test_syntax::TestNodes;
use crate::syntax::{Node, Role, Span};

/// Deeper than this, an expression is taken whole.
const MAX_DEPTH: usize = 24;

/// A relation between stretches of code, before their terms are read.
#[derive(Clone, Debug)]
pub(super) struct Statement {
    pub relation: Relation,
    pub is_negated: bool,
    pub subject: Span,
    pub expected: Option<Span>,
    /// Its operator or predicate, if that is not the assertion's own matcher.
    pub verb: Option<Span>,
    /// What else the assertion says that bears on what it accepts: options, and links before its matcher.
    pub qualifiers: Vec<Span>,
    /// For a limit, whether the subject may reach it.
    pub allows_equal: bool,
    /// For `a || b`, what each side states.
    pub alternatives: Vec<Vec<Statement>>,
    /// Its value, if the code alone decides it.
    pub constant: Option<bool>,
}

impl Statement {
    pub fn new(
        relation: Relation,
        is_negated: bool,
        subject: Span,
        expected: Option<Span>,
    ) -> Self {
        Self {
            relation,
            is_negated,
            subject,
            expected,
            verb: None,
            qualifiers: Vec::new(),
            allows_equal: false,
            alternatives: Vec::new(),
            constant: None,
        }
    }

    pub fn operands(&self) -> impl Iterator<Item = &Span> {
        std::iter::once(&self.subject).chain(&self.expected)
    }
}

/// The value of an expression that depends on nothing.
pub(super) fn constant(nodes: &TestNodes, node: Node<'_>) -> Option<bool> {
    all_hold(&statements(nodes, node, true))
}

fn all_hold(statements: &[Statement]) -> Option<bool> {
    if statements
        .iter()
        .any(|statement| statement.constant == Some(false))
    {
        return Some(false);
    }
    statements
        .iter()
        .all(|statement| statement.constant.is_some())
        .then_some(true)
}

/// What must all be so for `node` to have the value `wanted`.
pub(super) fn statements(nodes: &TestNodes, node: Node<'_>, wanted: bool) -> Vec<Statement> {
    read(nodes, &[node], wanted, 0)
}

fn span(run: &[Node<'_>]) -> Span {
    run.first().map_or(0, |first| first.start())..run.last().map_or(0, |last| last.end())
}

/// An expression is a run of siblings, because inside a macro no node holds an operand.
fn read(nodes: &TestNodes, run: &[Node<'_>], wanted: bool, depth: usize) -> Vec<Statement> {
    let find = |signs: &[&str]| {
        run.iter()
            .position(|node| !node.is_named() && signs.contains(&node.text()))
    };
    if depth > MAX_DEPTH || run.is_empty() {
        return vec![Statement::new(Relation::True, !wanted, span(run), None)];
    }
    if let [only] = run {
        let inner = only.unwrapped();
        let is_open = inner.role() == Role::Operator || nodes.token_arguments.has(inner);
        let children: Vec<_> = inner
            .children()
            .filter(|child| child.role() != Role::Comment)
            .collect();
        return if is_open {
            read(nodes, &children, wanted, depth + 1)
        } else {
            vec![single(nodes, inner, wanted)]
        };
    }
    for (signs, is_all) in [(["||", "or"], !wanted), (["&&", "and"], wanted)] {
        if let Some(at) = find(&signs).filter(|at| *at > 0) {
            let sides =
                [&run[..at], &run[at + 1..]].map(|side| read(nodes, side, wanted, depth + 1));
            return if is_all {
                sides.concat()
            } else {
                either(sides, span(run))
            };
        }
    }
    if let Some(statement) = (1..run.len() - 1).find_map(|at| comparison(nodes, run, at, wanted)) {
        return vec![statement];
    }
    match find(&NEGATIONS) {
        Some(0) => read(nodes, &run[1..], !wanted, depth + 1),
        _ => vec![Statement::new(Relation::True, !wanted, span(run), None)],
    }
}

fn either(sides: [Vec<Statement>; 2], whole: Span) -> Vec<Statement> {
    let [left, right] = sides;
    match (all_hold(&left), all_hold(&right)) {
        (Some(false), _) => right,
        (_, Some(false)) => left,
        (a, b) => {
            let statement = Statement::new(Relation::True, false, whole, None);
            vec![Statement {
                alternatives: vec![left, right],
                constant: a.or(b),
                ..statement
            }]
        }
    }
}

fn comparison(nodes: &TestNodes, run: &[Node<'_>], at: usize, wanted: bool) -> Option<Statement> {
    let sign = run[at];
    let (left, right) = (&run[..at], &run[at + 1..]);
    // In a macro, a bracket of `parse::<u8>()` is not a comparison.
    let is_generic = nodes.token_arguments.has(sign.parent()?) && run[at - 1].end() == sign.start();
    let (relation, is_negated) = match TestNodes::operator(sign) {
        "is" if nodes.type_tests.has(sign.parent()?) && is_type(right) => (Relation::Kind, false),
        "==" | "===" | "is" => (Relation::Equal, false),
        "!=" | "!==" | "is not" => (Relation::Equal, true),
        "in" => (Relation::Partial, false),
        "not in" => (Relation::Partial, true),
        "instanceof" => (Relation::Kind, false),
        "<" | "<=" if !is_generic => (Relation::Less, false),
        ">" | ">=" if !is_generic => (Relation::Greater, false),
        _ => return None,
    };
    let (subject, expected) = if relation == Relation::Partial {
        (right, left)
    } else {
        (left, right)
    };
    let statement = Statement::new(
        relation,
        is_negated == wanted,
        span(subject),
        Some(span(expected)),
    );
    let constant = match (left, right, relation) {
        ([a], [b], Relation::Equal) if is_literal(*a) && is_literal(*b) => {
            Some(a.text() == b.text())
        }
        ([a], [b], Relation::Less) => number(a.text()).zip(number(b.text())).map(|(a, b)| a < b),
        ([a], [b], Relation::Greater) => number(a.text()).zip(number(b.text())).map(|(a, b)| a > b),
        _ => None,
    };
    Some(Statement {
        constant: constant.map(|holds| holds != statement.is_negated),
        verb: Some(sign.span()),
        allows_equal: matches!(sign.text(), "<=" | ">="),
        ..statement
    })
}

/// Whether what follows `is` names a type, and is no constant or longer pattern.
fn is_type(pattern: &[Node<'_>]) -> bool {
    let is_name = |text: &str| !text.contains(' ') && text.starts_with(char::is_alphabetic);
    matches!(pattern, [only] if is_name(only.text()) && !is_literal(*only))
}

fn is_literal(node: Node<'_>) -> bool {
    let is_fixed = || {
        node.children()
            .all(|child| child.role() != Role::Interpolation)
    };
    node.role() == Role::Literal || (node.role() == Role::Str && is_fixed())
}

/// An expression with no operator: a literal, a predicate such as `a.equals(b)`, or any other value.
fn single(nodes: &TestNodes, node: Node<'_>, wanted: bool) -> Statement {
    let whole = Statement::new(Relation::True, !wanted, node.span(), None);
    // Python's `assert (value, "message")` asserts a tuple.
    if is_literal(node) || (nodes.tuples.has(node) && node.named_children().next().is_some()) {
        let text = node.string_content().unwrap_or(node.text());
        let holds = !matches!(
            text,
            "" | "0" | "false" | "False" | "None" | "null" | "undefined" | "nil"
        );
        return Statement {
            constant: Some(holds == wanted),
            ..whole
        };
    }
    let Some(last) = nodes.links(node).pop().filter(|last| last.call.is_some()) else {
        return whole;
    };
    let Some(relation) = vocabulary().predicates.get(last.name) else {
        return whole;
    };
    let receiver = node.start()..last.node.start();
    let statement = match last.arguments()[..] {
        [] => Statement::new(relation, !wanted, receiver, None),
        [subject] if !relation.takes_expected() => {
            Statement::new(relation, !wanted, subject.span(), None)
        }
        [expected] => Statement::new(relation, !wanted, receiver, Some(expected.span())),
        // Nobody asks a library about two literals, so this is the project's own function of that name.
        [subject, expected, ..] if is_literal(subject) && is_literal(expected) => return whole,
        [subject, expected, ref options @ ..] => Statement {
            qualifiers: options.iter().map(|it| it.span()).collect(),
            ..Statement::new(relation, !wanted, subject.span(), Some(expected.span()))
        },
    };
    Statement {
        verb: Some(last.node.span()),
        ..statement
    }
}
