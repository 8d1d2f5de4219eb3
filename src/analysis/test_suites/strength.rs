//! How much a check says, and when one says less than another.

use super::assertion::literals;
use super::condition::Statement;
use super::patterns::{Relation, assertions, name_words};
use super::reader::Reader;
use super::terms::{
    Term, TermKind, bag, same, {self},
};
use super::{Check, Flaw};
use crate::languages::test_syntax::Names;
use crate::syntax::{Node, Span, holds};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Strength {
    /// Rules out one value: defined, not null, not equal, throws something.
    Exists,
    /// A limit or a type.
    Bound,
    /// A part of the value: a substring, a member, a length.
    Partial,
    Exact,
    /// A predicate or flag holds. It is as strong as the predicate, which is not known.
    Truth,
    /// A helper or a custom matcher.
    Delegated,
    /// A row of a table.
    Row,
}

/// The name in [`Check::slack`] of a limit that the subject must stay within.
pub(super) const LIMIT: &str = "limit";

impl Check {
    /// Whether this accepts what `old` refused, given that both are about one subject.
    pub fn is_weaker_than(&self, old: &Self) -> bool {
        use Strength::{Delegated, Exact, Exists, Partial, Row, Truth};
        let is_looser = |(from, to): &(String, String)| *from == old.matcher && *to == self.matcher;
        let (now, then) = (bag(self.context()), bag(&old.expected));
        match (old.strength, self.strength) {
            _ if self.expects_other_outcome_than(old) => false,
            (Delegated, new) => new == Exists,
            (Row, _) | (_, Delegated | Row) => false,
            _ if assertions().looser.iter().any(is_looser) && same(&old.subject, &self.subject) => true,
            (Truth, new) => new == Exists && bag(&self.subject).is_subset(&bag(&old.subject)),
            (Exists, _) => false,
            _ if self.accepts_more_errors_than(old) => true,
            _ if self.counts_in_place_of(old) => false,
            // `a == 1` gave way to `b == true`: another flag, and not the same one looked at less closely.
            (_, Truth)
                if self
                    .subject
                    .iter()
                    .any(|term| term.kind == TermKind::Value && !bag(old.context()).contains(&*term.text)) =>
            {
                false
            }
            (old_strength, Truth) => {
                let is_null = old_strength == Exact && then.contains("null") && same(&old.subject, &self.subject);
                is_null || old.expected.iter().any(|term| !term.is_plain() && !now.contains(&*term.text))
            }
            // Some of the expected parts are struck out, and the rest are as they were.
            (Partial, Partial) => {
                let mut parts = old.expected.iter();
                same(&old.subject, &self.subject)
                    && self.expected.len() < old.expected.len()
                    && self.expected.iter().all(|kept| parts.any(|part| part.text == kept.text))
            }
            // One field of a value that was compared whole.
            (Exact, Exact) => {
                let is_field =
                    self.subject.len() > old.subject.len() && same(&old.subject, &self.subject[..old.subject.len()]);
                is_field
                    && self.values.len() < old.values.len()
                    && self.values.iter().all(|value| old.values.contains(value))
            }
            (old_strength, new) => new < old_strength,
        }
    }

    /// Whether a value gave way to a failure, nothing to something, or a claim to its opposite.
    /// Neither of such a pair says less than the other.
    fn expects_other_outcome_than(&self, old: &Self) -> bool {
        let is_refusal = self.strength == Strength::Truth && self.is_negated && self.is_other_call_than(old);
        let is_opposite =
            self.is_negated != old.is_negated && !old.expected.is_empty() && same(self.operands(), old.operands());
        let is_filled = (old.strength, self.strength) == (Strength::Exact, Strength::Partial)
            && matches!(&old.expected[..], [only] if only.is_plain())
            && self.expected.iter().any(Term::is_essential);
        is_refusal
            || is_opposite
            || is_filled
            || (self.expects_throw != old.expects_throw && (self.expects_throw || self.strength == Strength::Exact))
    }

    /// Whether it names a wider type of exception than `old` did, or a further one.
    fn accepts_more_errors_than(&self, old: &Self) -> bool {
        let known = assertions();
        let types = |check| bag(Self::names_expected(check).filter(|term| known.errors.has(&term.text)));
        let (now, then) = (types(self), types(old));
        let has_wide = |types: &terms::Bag<'_>| types.iter().any(|name| known.wide_errors.has(name));
        let has_more = now.len() > then.len() && !then.is_empty() && now.is_superset(&then);
        let was_narrow = old
            .names_expected()
            .any(|term| term.text.starts_with(char::is_uppercase) && !known.broad_errors.has(&term.text));
        self.expects_throw && old.expects_throw && was_narrow && !has_wide(&then) && (has_more || has_wide(&now))
    }

    fn names_expected(&self) -> impl Iterator<Item = &Term> {
        self.expected.iter().filter(|term| term.kind != TermKind::Value)
    }

    /// Whether `cart.total()` gave way to `cart.count()`: another member, and not the size of the old one.
    pub(super) fn counts_in_place_of(&self, old: &Self) -> bool {
        (old.strength, self.strength) == (Strength::Exact, Strength::Partial)
            && self.subject.len() == old.subject.len()
            && self.subject.last().is_some_and(|last| assertions().sizes.has(&last.text))
            && !same(&self.subject, &old.subject)
            && same(&self.expected, &old.expected)
    }

    /// Whether it calls a variant of what `old` called, as `safeParse` is of `parse`.
    pub(super) fn is_other_call_than(&self, old: &Self) -> bool {
        let differing = self.subject.iter().zip(&old.subject).find(|(new, old)| new.text != old.text);
        differing.is_some_and(|(new, old)| {
            let (a, b) = (name_words(&new.text), name_words(&old.text));
            new.kind == TermKind::Member && (a.ends_with(&b) || b.ends_with(&a))
        })
    }

    /// Whether this expects another value than `old`, as against the same one in another style.
    pub fn expects_other_than(&self, old: &Self) -> bool {
        if self.slack.iter().any(|(name, _)| *name == LIMIT) && self.slack != old.slack {
            return false;
        }
        let is_value = |check: &Self| matches!(check.strength, Strength::Exact | Strength::Partial);
        let is_same_form =
            self.strength == old.strength || (is_value(self) && is_value(old) && self.matcher == old.matcher);
        let is_flipped = same(self.operands(), old.operands())
            && (self.is_negated != old.is_negated
                || (self.strength == Strength::Delegated && self.matcher != old.matcher));
        let is_dropped =
            |value: &String| !self.values.contains(value) && !self.context().any(|term| *term.text == **value);
        let is_reordered =
            self.values != old.values && self.values.len() == old.values.len() && same(&self.subject, &old.subject);
        self.expects_other_outcome_than(old)
            || is_same_form
                && (is_flipped || is_reordered || (!self.values.is_empty() && old.values.iter().any(is_dropped)))
    }

    /// An allowance that is larger here than in `old`: its name, what it was and what it is.
    pub fn wider_slack(&self, old: &Self) -> Option<(&'static str, f64, f64)> {
        let tolerances = || old.slack.iter().filter(|(name, _)| *name != LIMIT).map(|(_, amount)| *amount);
        self.slack.iter().find_map(|&(name, now)| {
            let then = match old.slack.iter().find(|(old_name, _)| *old_name == name) {
                Some((_, then)) => *then,
                None if name == LIMIT || old.strength != Strength::Exact => return None,
                // Floats are rightly compared with a tiny tolerance, so gaining one is no growth.
                None => tolerances().fold(assertions().default_tolerance, f64::max),
            };
            (now > then + then.abs() * 1e-9).then_some((name, then, now))
        })
    }
}

impl Reader<'_> {
    /// The check that a statement makes. `span` is the whole assertion.
    pub fn check(&self, statement: Statement, span: Span, matcher: &str) -> Check {
        let Statement { mut relation, mut is_negated, subject, expected, .. } = statement.clone();
        let (mut subject, mut expected) = (subject, expected.unwrap_or_default());
        if is_symmetric(relation)
            && self.looks_expected(&subject) > self.looks_expected(&expected)
            && !expected.is_empty()
        {
            (subject, expected) = (expected, subject);
            relation = mirrored(relation);
        }
        match relation {
            Relation::Unequal => (relation, is_negated) = (Relation::Equal, !is_negated),
            Relation::False => (relation, is_negated) = (Relation::True, !is_negated),
            Relation::Less | Relation::Greater if is_negated => (relation, is_negated) = (mirrored(relation), false),
            _ => {}
        }
        let mut check = Check::new(span, Strength::Truth, matcher);
        (check.subject, check.expected) = (self.terms(&subject).to_vec(), self.terms(&expected).to_vec());
        check.is_negated = is_negated;
        check.expects_throw = relation == Relation::Throws && !is_negated;
        check.strength = if statement.is_alternative { Strength::Exists } else { strength(relation, &mut check) };
        check.slack = self.slack(relation, &check, &expected);
        check.inputs = self.inputs(&check.operands().cloned().collect::<Vec<_>>());
        let named_values = if self.looks_expected(&expected) > 0 { self.inputs(&check.expected) } else { Vec::new() };
        check.values =
            literals(check.expected.iter().chain(&named_values).filter(|term| !self.is_tolerance(term, &expected)));
        check.is_constant = self.is_constant(&check, &[&subject, &expected]);
        let is_vacuous = self.is_vacuous(relation, &check, &subject, &expected);
        check.flaw = (statement.constant == Some(true) || is_vacuous).then_some(Flaw::AlwaysTrue);
        check
    }

    /// How sure it is that an operand is the expected value, from 0 to 3.
    fn looks_expected(&self, operand: &Span) -> u8 {
        let terms = self.terms(operand);
        let is_named = |term: &Term| ["expect", "want"].iter().any(|word| term.text.to_lowercase().starts_with(word));
        let is_written = |code: &str| {
            code.trim_start_matches(['&', '-']).starts_with(['[', '{', '"', '\'', '`']) || code.starts_with("vec!")
        };
        let is_fixed = |terms: &[Term]| terms.iter().all(|term| term.kind == TermKind::Value);
        match terms {
            _ if is_fixed(terms) => 3,
            _ if is_written(self.source.slice(operand)) || terms.iter().take(2).any(is_named) => 2,
            [name] => {
                self.value_of(&name.text, name.at).map_or(0, |value| u8::from(is_fixed(self.terms(&value.span()))))
            }
            _ => 0,
        }
    }

    fn is_constant(&self, check: &Check, operands: &[&Span]) -> bool {
        // `self` and `this` are no terms.
        let is_name = |node: Node<'_>, span: &Span| {
            holds(span, &node.span()) && node.is_leaf() && matches!(node.text(), "self" | "this")
        };
        let has_name =
            |span: &&Span| self.source.tree().smallest_containing(span).descendants().any(|node| is_name(node, span));
        !check.subject.is_empty()
            && check.operands().all(|term| term.kind == TermKind::Value)
            && !operands.iter().filter(|span| !span.is_empty()).any(has_name)
    }

    fn is_vacuous(&self, relation: Relation, check: &Check, subject: &Span, expected: &Span) -> bool {
        let code = |span: &Span| self.source.slice(span).split_whitespace().collect::<String>();
        // A value that is saved, and compared after something else has run, is a real check.
        let is_fresh = |value: &Node<'_>| self.terms(&(value.end()..check.span.start)).is_empty();
        let alias = |span: &Span| {
            self.value_of(self.source.slice(span), span.start).filter(is_fresh).map(|value| code(&value.span()))
        };
        let (left, right) = (code(subject), code(expected));
        let is_size = check.subject.iter().any(|term| assertions().sizes.has(&term.text));
        let allows_equal = self.source.slice(&check.span).contains(">=") || check.matcher.contains("Equal");
        match relation {
            Relation::Throws | Relation::State => false,
            _ if check.is_constant => {
                matches!(check.subject[..], [_]) && !left.starts_with(['`', 'f']) || left == "false"
            }
            Relation::Equal | Relation::Near | Relation::Partial if !check.is_negated && !right.is_empty() => {
                // Two calls may differ, but a variable is what it was just set to.
                let copies = |name: &Span, other: &String| alias(name).as_ref() == Some(other) && !other.contains('(');
                let is_copy = copies(expected, &left) || copies(subject, &right);
                left == right || is_copy || (relation == Relation::Partial && matches!(&*right, "\"\"" | "''"))
            }
            Relation::Greater => is_size && ((right == "0" && allows_equal) || right == "-1"),
            _ => false,
        }
    }

    fn slack(&self, relation: Relation, check: &Check, expected: &Span) -> Vec<(&'static str, f64)> {
        let is_distance = check.subject.iter().any(|term| term.text.eq_ignore_ascii_case("abs"));
        match relation {
            Relation::Less if is_distance => {
                self.amount(expected).map(|amount| ("tolerance", amount)).into_iter().collect()
            }
            Relation::Less => self.amount(expected).map(|limit| (LIMIT, limit)).into_iter().collect(),
            Relation::Greater => self.amount(expected).map(|limit| (LIMIT, -limit)).into_iter().collect(),
            Relation::Equal | Relation::Near => self.tolerances(relation, check, expected),
            _ => Vec::new(),
        }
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
            assertions().tolerance_names.has(&name.text) || assertions().places_names.has(&name.text)
        })
    }

    fn tolerances(&self, relation: Relation, check: &Check, expected: &Span) -> Vec<(&'static str, f64)> {
        let known = assertions();
        let is_approximate = relation == Relation::Near || check.operands().any(|term| &*term.text == "approx");
        if !is_approximate {
            return Vec::new();
        }
        let amount = |term: &Term| match term.kind {
            TermKind::Value => terms::number(&term.text),
            _ => terms::number(self.value_of(&term.text, term.at)?.text()),
        };
        let from_places = |places: f64| ("tolerance", 0.5 * 10f64.powf(-places));
        let named = self.terms(&check.span).windows(2).filter_map(|pair| match &*pair[0].text {
            name if known.places_names.has(name) => amount(&pair[1]).map(from_places),
            "rel" | "rtol" | "rel_tol" | "max_relative" => Some(("relative tolerance", amount(&pair[1])?)),
            name if known.tolerance_names.has(name) => Some(("tolerance", amount(&pair[1])?)),
            _ => None,
        });
        let named: Vec<_> = named.collect();
        let next = self.terms(&(expected.end..check.span.end)).first().and_then(amount);
        match known.places_matchers.get(&check.matcher) {
            _ if !named.is_empty() => named,
            Some(default) => vec![from_places(next.unwrap_or(*default))],
            None => vec![("tolerance", next.filter(|_| relation == Relation::Near).unwrap_or(known.default_tolerance))],
        }
    }
}

fn is_symmetric(relation: Relation) -> bool {
    matches!(relation, Relation::Equal | Relation::Unequal | Relation::Less | Relation::Greater)
}

fn mirrored(relation: Relation) -> Relation {
    match relation {
        Relation::Less => Relation::Greater,
        Relation::Greater => Relation::Less,
        other => other,
    }
}

/// The strength of a relation. Spellings of one fact are brought to one form on the way:
/// `x == false` becomes a negated `x`, and `isNull()` gains the `null` that it expects.
fn strength(relation: Relation, check: &mut Check) -> Strength {
    let known = assertions();
    let only = if let [only] = &check.expected[..] { Some(only.text.clone()) } else { None };
    let ends = [check.subject.first(), check.subject.last()];
    let is_size = relation == Relation::Size
        || ends.iter().flatten().any(|term| term.kind == TermKind::Member && known.sizes.has(&term.text));
    let expects =
        |names: &Names| check.expected.iter().any(|term| term.kind != TermKind::Value && names.has(&term.text));
    let says_something = |value: &str| {
        let pattern = value.strip_prefix('/').and_then(|rest| rest.strip_suffix('/')).unwrap_or(value);
        !known.any_text.iter().any(|any| any == pattern)
    };
    match relation {
        Relation::Equal if matches!(only.as_deref(), Some("true" | "false")) => {
            check.is_negated ^= only.as_deref() == Some("false");
            check.expected.clear();
            Strength::Truth
        }
        Relation::Null | Relation::Exists => {
            check.is_negated ^= relation == Relation::Exists;
            check.expected = vec![Term::value("null", check.span.end)];
            if check.is_negated { Strength::Exists } else { Strength::Exact }
        }
        Relation::Equal | Relation::Near | Relation::Size | Relation::Empty if check.is_negated => Strength::Exists,
        // Only one value is empty.
        Relation::Empty => {
            check.expected = vec![Term::value("0", check.span.end)];
            Strength::Exact
        }
        Relation::Equal | Relation::Size if is_size && only.as_deref() == Some("0") => Strength::Exact,
        Relation::Equal | Relation::Size if is_size => Strength::Partial,
        Relation::Equal
            if expects(&known.wildcards) && check.expected.len() <= 3 && literals(&check.expected).is_empty() =>
        {
            Strength::Bound
        }
        Relation::Equal if expects(&known.wildcards) || expects(&known.partial_values) => Strength::Partial,
        Relation::Equal | Relation::Near => Strength::Exact,
        Relation::Less if check.subject.iter().any(|term| term.text.eq_ignore_ascii_case("abs")) => Strength::Exact,
        Relation::Partial if only.as_deref().is_some_and(|only| !says_something(only)) => Strength::Exists,
        Relation::Partial => Strength::Partial,
        Relation::Kind | Relation::Less | Relation::Greater => Strength::Bound,
        Relation::Throws if check.is_negated => Strength::Exists,
        Relation::Throws if literals(&check.expected).iter().any(|value| says_something(value)) => Strength::Partial,
        Relation::Throws if check.expected.iter().all(|term| known.broad_errors.has(&term.text)) => Strength::Exists,
        Relation::Throws => Strength::Bound,
        _ => Strength::Truth,
    }
}
