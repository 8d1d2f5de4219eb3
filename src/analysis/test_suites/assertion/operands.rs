//! Reads the operands of an assertion: which is expected, how much is said, and whether it can fail at all.

use super::literals;
use crate::analysis::test_suites::condition::Statement;
use crate::analysis::test_suites::patterns::{Relation, vocabulary};
use crate::analysis::test_suites::reader::Reader;
use crate::analysis::test_suites::terms::{self, Term, TermKind};
use crate::analysis::test_suites::{Assertion, Flaw, Strength};
use crate::languages::test_syntax::Names;
use crate::syntax::{Node, Role, Span, holds};

/// How much an operand looks like the expected value, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Looks {
    Computed,
    /// A variable that was set to literals.
    FixedVariable,
    /// A list, object or string that is written out, or a name such as `expected` or `want`.
    WrittenOut,
    OnlyLiterals,
}

impl Reader<'_> {
    /// The assertion that a statement makes. `span` is the whole assertion.
    pub fn assertion(&self, statement: Statement, span: Span, matcher: &str) -> Assertion {
        let allows_equal =
            statement.allows_equal || vocabulary().allows_equal(statement.relation, matcher);
        let statement = self.normalised(Statement {
            allows_equal,
            ..statement
        });
        let (relation, is_negated) = (statement.relation, statement.is_negated);
        let (subject, expected) = (
            &statement.subject,
            &statement.expected.clone().unwrap_or_default(),
        );

        let mut assertion = Assertion::new(span, Strength::Truth, matcher);
        assertion.subject = self.terms(subject).to_vec();
        assertion.expected = self.terms(expected).to_vec();
        assertion.is_negated = is_negated;
        assertion.expects_throw = relation == Relation::Throws && !is_negated;

        // `a || b` only rules out that both are false.
        assertion.strength = if !statement.alternatives.is_empty() {
            Strength::Exists
        } else {
            strength(relation, &mut assertion)
        };
        assertion.limit = match relation {
            Relation::Less if assertion.strength == Strength::Bound => self.amount(expected),
            Relation::Greater => self.amount(expected).map(|limit| -limit),
            _ => None,
        };
        assertion.inputs = self.inputs(&assertion.operands().cloned().collect::<Vec<_>>());
        assertion.values = self.expected_literals(&assertion, expected);

        assertion.is_constant = self.is_constant(&assertion, &[subject, expected]);
        let is_vacuous = self.is_vacuous(relation, &assertion, subject, expected);
        assertion.flaw =
            (statement.constant == Some(true) || is_vacuous).then_some(Flaw::AlwaysTrue);
        assertion.statement = Some(statement);
        assertion
    }

    /// Brings the spellings of one statement to one form: the expected value second, and `!=` as a negated `==`.
    fn normalised(&self, mut statement: Statement) -> Statement {
        if let Some(expected) = statement
            .expected
            .as_mut()
            .filter(|expected| expected.start < expected.end)
            && is_symmetric(statement.relation)
            && self.looks(&statement.subject) > self.looks(expected)
        {
            std::mem::swap(&mut statement.subject, expected);
            statement.relation = statement.relation.mirrored();
        }

        let opposite = match statement.relation {
            Relation::Unequal => Relation::Equal,
            Relation::False => Relation::True,
            Relation::Less | Relation::Greater if statement.is_negated => {
                statement.relation.mirrored()
            }
            _ => return statement,
        };
        Statement {
            relation: opposite,
            is_negated: !statement.is_negated,
            allows_equal: statement.allows_equal
                != (opposite != Relation::Equal && opposite != Relation::True),
            ..statement
        }
    }

    /// The literals that `assertion` expects, directly or through a variable, apart from its tolerance.
    fn expected_literals(&self, assertion: &Assertion, expected: &Span) -> Vec<String> {
        let named = if self.looks(expected) == Looks::Computed {
            Vec::new()
        } else {
            self.inputs(&assertion.expected)
        };
        literals(
            assertion
                .expected
                .iter()
                .chain(&named)
                .filter(|term| !self.is_tolerance(term, expected)),
        )
    }

    fn looks(&self, operand: &Span) -> Looks {
        let terms = self.terms(operand);
        if are_literals(terms) {
            return Looks::OnlyLiterals;
        }

        // The second term counts too, for `case.want`.
        if is_written_out(self.source.slice(operand)) || terms.iter().take(2).any(names_expectation)
        {
            return Looks::WrittenOut;
        }

        let [variable] = terms else {
            return Looks::Computed;
        };
        match self.value_of(&variable.text, variable.at) {
            Some(value) if are_literals(self.terms(&value.span())) => Looks::FixedVariable,
            _ => Looks::Computed,
        }
    }

    /// Whether the operands are all literals.
    fn is_constant(&self, assertion: &Assertion, operands: &[&Span]) -> bool {
        // `self` and `this` are no terms.
        let is_name = |node: Node<'_>, span: &Span| {
            holds(span, &node.span()) && node.is_leaf() && matches!(node.text(), "self" | "this")
        };
        let has_name = |span: &&Span| {
            self.source
                .tree()
                .smallest_containing(span)
                .descendants()
                .any(|node| is_name(node, span))
        };
        !assertion.subject.is_empty()
            && assertion
                .operands()
                .all(|term| term.kind == TermKind::Value)
            && !operands
                .iter()
                .filter(|span| !span.is_empty())
                .any(has_name)
    }

    /// Whether it holds whatever the code does, as `x == x` and `len(x) >= 0` do.
    fn is_vacuous(
        &self,
        relation: Relation,
        assertion: &Assertion,
        subject: &Span,
        expected: &Span,
    ) -> bool {
        let code = |span: &Span| {
            self.source
                .slice(span)
                .split_whitespace()
                .collect::<String>()
        };
        // A value that is saved, and compared after something else has run, is a real assertion.
        let is_fresh =
            |value: &Node<'_>| self.terms(&(value.end()..assertion.span.start)).is_empty();
        let alias = |span: &Span| {
            self.value_of(self.source.slice(span), span.start)
                .filter(is_fresh)
                .map(|value| code(&value.span()))
        };
        let (left, right) = (code(subject), code(expected));
        let is_size = assertion
            .subject
            .iter()
            .any(|term| vocabulary().sizes.has(&term.text));
        let allows_equal = self.source.slice(&assertion.span).contains(">=")
            || assertion.matcher.contains("Equal");
        match relation {
            Relation::Throws => !assertion.is_negated && self.throws_by_itself(subject),
            Relation::State => false,
            _ if assertion.is_constant => {
                matches!(assertion.subject[..], [_]) && !left.starts_with(['`', 'f'])
                    || left == "false"
            }
            Relation::Equal | Relation::Near | Relation::Partial
                if !assertion.is_negated && !right.is_empty() =>
            {
                // Two calls may differ, but a variable is what it was just set to.
                let copies = |name: &Span, other: &String| {
                    alias(name).as_ref() == Some(other) && !other.contains('(')
                };
                let is_copy = copies(expected, &left) || copies(subject, &right);
                left == right
                    || is_copy
                    || self.binds_any_value(subject, expected)
                    || (relation == Relation::Partial && matches!(&*right, "\"\"" | "''"))
            }
            Relation::Kind => {
                !assertion.is_negated && matches!(&*right, "true,false" | "false,true")
            }
            Relation::True => {
                let truth = (!assertion.is_negated).to_string();
                alias(subject).is_some_and(|it| it.eq_ignore_ascii_case(&truth))
            }
            Relation::Greater => is_size && ((right == "0" && allows_equal) || right == "-1"),
            _ => false,
        }
    }

    /// Whether `pattern` is a plain name, as in `matches!(total, expected)`.
    fn binds_any_value(&self, subject: &Span, pattern: &Span) -> bool {
        let before = self.source.text()[..subject.start].trim_end();
        let name = self.source.slice(pattern);
        let has_no_guard = self.source.text()[pattern.end..].starts_with(')');
        let macros = &vocabulary().pattern_macros;
        macros.iter().any(|it| before.ends_with(it))
            && has_no_guard
            && name.chars().all(|it| it.is_lowercase() || it == '_')
            && !matches!(name, "true" | "false")
    }

    /// Whether code that is expected to throw does so in a statement of its own, after it has called its subject.
    fn throws_by_itself(&self, code: &Span) -> bool {
        let whole = self.source.tree().smallest_containing(code);
        let block = crate::languages::body(whole)
            .filter(|_| whole.role() == Role::Function)
            .unwrap_or(whole);
        let block = block
            .named_children()
            .next()
            .filter(|it| it.role() == Role::Block)
            .unwrap_or(block);
        let mut later = block
            .named_children()
            .skip(1)
            .filter(|it| holds(code, &it.span()));
        block.role() == Role::Block
            && block.span().start >= code.start
            && later.any(|it| self.nodes.throws.has(it))
    }

    /// The number that `span` is or names.
    pub fn amount(&self, span: &Span) -> Option<f64> {
        match self.terms(span) {
            [only] if only.kind == TermKind::Value => terms::number(self.source.slice(span).trim()),
            [name] => terms::number(self.value_of(&name.text, name.at)?.text()),
            _ => None,
        }
    }

    /// Whether `term` is the amount in `abs=0.1` or `within(0.1)`.
    fn is_tolerance(&self, term: &Term, operand: &Span) -> bool {
        let before = self.terms(&(operand.start..term.at)).last();
        before.is_some_and(|name| {
            vocabulary().tolerance_names.has(&name.text)
                || vocabulary().places_names.has(&name.text)
        })
    }
}

fn are_literals(terms: &[Term]) -> bool {
    terms.iter().all(|term| term.kind == TermKind::Value)
}

fn is_written_out(code: &str) -> bool {
    code.trim_start_matches(['&', '-'])
        .starts_with(['[', '{', '"', '\'', '`'])
        || code.starts_with("vec!")
}

fn names_expectation(term: &Term) -> bool {
    let name = term.text.to_lowercase();
    name.starts_with("expect") || name.starts_with("want")
}

fn is_symmetric(relation: Relation) -> bool {
    matches!(
        relation,
        Relation::Equal | Relation::Unequal | Relation::Less | Relation::Greater
    )
}

/// The strength of a relation. Spellings of one fact are brought to one form on the way:
/// `x == false` becomes a negated `x`, and `isNull()` gains the `null` that it expects.
fn strength(relation: Relation, assertion: &mut Assertion) -> Strength {
    let known = vocabulary();
    let only = if let [only] = &assertion.expected[..] {
        Some(only.text.clone())
    } else {
        None
    };
    let ends = [assertion.subject.first(), assertion.subject.last()];
    let is_size = relation == Relation::Size
        || ends
            .iter()
            .flatten()
            .any(|term| term.kind == TermKind::Member && known.sizes.has(&term.text));
    let expects = |names: &Names| {
        assertion
            .expected
            .iter()
            .any(|term| term.kind != TermKind::Value && names.has(&term.text))
    };
    let says_something = |value: &str| {
        let pattern = value
            .strip_prefix('/')
            .and_then(|rest| rest.strip_suffix('/'))
            .unwrap_or(value);
        !known.any_text.iter().any(|any| any == pattern)
    };
    match relation {
        Relation::Equal if matches!(only.as_deref(), Some("true" | "false")) => {
            assertion.is_negated ^= only.as_deref() == Some("false");
            assertion.expected.clear();
            Strength::Truth
        }
        Relation::Null | Relation::Exists => {
            assertion.is_negated ^= relation == Relation::Exists;
            assertion.expected = vec![Term::value("null", assertion.span.end)];
            if assertion.is_negated {
                Strength::Exists
            } else {
                Strength::Exact
            }
        }
        Relation::Equal | Relation::Near | Relation::Size | Relation::Empty
            if assertion.is_negated =>
        {
            Strength::Exists
        }
        // Only one value is empty.
        Relation::Empty => {
            assertion.expected = vec![Term::value("0", assertion.span.end)];
            Strength::Exact
        }
        Relation::Equal | Relation::Size if is_size && only.as_deref() == Some("0") => {
            Strength::Exact
        }
        Relation::Equal | Relation::Size if is_size => Strength::Partial,
        Relation::Equal
            if expects(&known.wildcards)
                && assertion.expected.len() <= 3
                && literals(&assertion.expected).is_empty() =>
        {
            Strength::Bound
        }
        Relation::Equal if expects(&known.wildcards) || expects(&known.partial_values) => {
            Strength::Partial
        }
        Relation::Equal | Relation::Near => Strength::Exact,
        Relation::Less
            if assertion
                .subject
                .iter()
                .any(|term| term.text.eq_ignore_ascii_case("abs")) =>
        {
            Strength::Exact
        }
        Relation::Partial if only.as_deref().is_some_and(|only| !says_something(only)) => {
            Strength::Exists
        }
        Relation::Partial => Strength::Partial,
        Relation::Kind | Relation::Less | Relation::Greater => Strength::Bound,
        Relation::Throws if assertion.is_negated => Strength::Exists,
        Relation::Throws
            if literals(&assertion.expected)
                .iter()
                .any(|value| says_something(value)) =>
        {
            Strength::Partial
        }
        Relation::Throws
            if assertion
                .expected
                .iter()
                .all(|term| known.broad_errors.has(&term.text)) =>
        {
            Strength::Exists
        }
        Relation::Throws => Strength::Bound,
        _ => Strength::Truth,
    }
}
