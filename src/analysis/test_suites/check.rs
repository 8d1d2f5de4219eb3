//! One thing that an expanded test verifies, in a form that does not depend on its framework.

use super::expansion::{Fixed, Site, Step, Token, TokenKind, Value, digest_of};
use super::patterns::{Relation, vocabulary};
use super::terms::Term;
use super::{Flaw, Strength};
use crate::languages::product_code::NEGATIONS;
use crate::support::digest::digest;
use crate::syntax::{Span, holds};

/// The sign after a subject whose length is checked, however the length is asked for.
pub(super) const SIZE: &str = "size";

pub(super) struct Check {
    pub claim: Claim,
    /// Each condition that decides whether it runs.
    pub conditions: Vec<u64>,
    /// Where each of those is written, and the value that it must have.
    pub guards: Vec<(Site, bool)>,
    /// How many of those, and of the conditions of skips, ask about its own input or subject.
    pub evasions: usize,
    /// How many loops whose passes are not known it is in.
    pub loops: usize,
    /// Whether it runs for only some rows of a list, and it is not known which.
    pub is_filtered: bool,
    /// Why it cannot fail.
    pub flaw: Option<Flaw>,
    /// Whether it may be no check at all, so that to lose it is no sure loss.
    pub is_guess: bool,
    /// Its assertion, which may be in a helper.
    pub site: Site,
    /// The call in the test that leads to that helper.
    pub call: Option<Site>,
    pub rows: Vec<Site>,
    /// The same for all checks of one row or subtest.
    pub scope: usize,
    pub last_step: Option<usize>,
    /// Stands for all the steps that lead to it.
    pub set_up: u64,
    /// The same, for the steps before the last call in its subject and in its expected value, each with the count of open
    /// context managers.
    pub moments: [Option<(u64, u8)>; 2],
}

/// That a subject stands in a relation to an expected value.
#[derive(Clone)]
pub(super) struct Claim {
    pub relation: Relation,
    pub is_negated: bool,
    /// For a limit, whether the subject may reach it.
    pub allows_equal: bool,
    /// Whether it is an `a || b`, which only rules out that both are false.
    pub is_alternative: bool,
    /// Whether it is a helper or a matcher that could not be followed.
    pub is_opaque: bool,
    /// The matcher, helper or operator, as written.
    pub matcher: String,
    /// What the matcher means within its relation: `prefix`, `contains`. Synonyms have the same.
    pub manner: String,
    pub subject: Value,
    pub expected: Value,
    /// Its options, and the links before its matcher. What they mean is not known, so they have to stay as they are.
    pub qualifiers: Vec<Token>,
    /// If it only says that something is there, the index of what that is among the vocabulary's `cases`.
    pub case: Option<usize>,
    /// How the empty value that it expects starts: an empty list is no empty record.
    pub empty_value: Option<Token>,
    /// What else the assertion says, where that may set a tolerance, and from where on it follows the expected value.
    pub settings: Vec<Term>,
    pub settings_from: usize,
    /// How far the subject may stray, by the name of each allowance. More is looser.
    pub tolerances: Vec<(&'static str, f64)>,
    pub strength: Strength,
}

impl Check {
    /// The exception that the subject is expected to throw.
    pub fn caught(&self) -> Value {
        let mut caught = self.claim.subject.clone();
        caught.push(token(TokenKind::Sign, "thrown", &self.site));
        caught.fixed = Fixed::No;
        caught
    }

    /// Whether it can fail, and says more than that something is there.
    pub fn is_real(&self) -> bool {
        self.flaw.is_none() && !self.is_guess && self.claim.strength != Strength::Exists
    }

    /// Where its test has it: the assertion, or the call that leads there.
    pub fn outermost(&self) -> &Site {
        self.call.as_ref().unwrap_or(&self.site)
    }

    /// Whether `step` is written inside its assertion, as the calls in `verify { }` are.
    pub fn holds(&self, step: &Step) -> bool {
        step.site.source.path == self.site.source.path && holds(&self.site.span, &step.site.span)
    }

    /// Whether a call is written in its subject, and not only in what a variable there was set to.
    pub fn makes_a_call(&self) -> bool {
        let mut calls = self
            .claim
            .subject
            .tokens
            .iter()
            .filter(|it| it.is_sign("call"));
        calls.any(|it| {
            holds(&self.site.span, &it.site.span) || holds(&self.outermost().span, &it.site.span)
        })
    }

    /// Whether it only asks that a call gives no error, as `require.NoError(t, save())` does.
    pub fn is_guard(&self) -> bool {
        let claim = &self.claim;
        let is_no_error = match claim.relation {
            Relation::Equal => {
                claim.expected.is_literal("null") && claim.is_negated == claim.case.is_some()
            }
            Relation::Throws => claim.is_negated,
            _ => false,
        };
        is_no_error && claim.subject.has_call()
    }

    /// Stands for how it is written.
    pub fn written(&self) -> u64 {
        digest((self.site.digest(), self.call.as_ref().map(Site::digest)))
    }
}

pub(super) fn token(kind: TokenKind, text: &str, site: &Site) -> Token {
    Token::new(kind, text, site.clone())
}

impl Claim {
    pub fn new(relation: Relation, matcher: &str) -> Self {
        Self {
            relation,
            is_negated: false,
            allows_equal: false,
            is_alternative: false,
            is_opaque: false,
            matcher: matcher.to_owned(),
            manner: String::new(),
            subject: Value::default(),
            expected: Value::default(),
            qualifiers: Vec::new(),
            case: None,
            empty_value: None,
            settings: Vec::new(),
            settings_from: 0,
            tolerances: Vec::new(),
            strength: Strength::Truth,
        }
    }

    /// Puts the expected value second, and reads a comparison with a boolean as a truth test.
    pub fn orient(&mut self) {
        let looks_expected = |value: &Value| {
            (
                value.fixed != Fixed::No,
                value.items.is_some() && !value.is_instance,
            )
        };
        let is_symmetric = matches!(
            self.relation,
            Relation::Equal | Relation::Near | Relation::Less | Relation::Greater
        );
        if is_symmetric
            && !self.expected.is_empty()
            && looks_expected(&self.subject) > looks_expected(&self.expected)
        {
            self.swap();
        }

        let boolean = ["false", "true"]
            .iter()
            .position(|it| self.expected.is_literal(it));
        if let Some(boolean) = boolean.filter(|_| self.relation == Relation::Equal) {
            self.relation = Relation::True;
            self.is_negated ^= boolean == 0;
            self.expected = Value::default();
        }
    }

    pub fn swap(&mut self) {
        std::mem::swap(&mut self.subject, &mut self.expected);
        self.relation = self.relation.mirrored();
    }

    /// Whether both operands are the same code, even if it is worked out twice. One question put to two objects is not.
    pub fn compares_itself(&self) -> bool {
        let code = |value: &Value| {
            let last = value.tokens.iter().rposition(|it| !it.is_sign("another"));
            value.tokens[..last.map_or(0, |at| at + 1)].to_vec()
        };
        // A clock that is read twice may be asked not to go back.
        let calls = |value: &Value| {
            Vec::from_iter(
                value
                    .tokens
                    .iter()
                    .filter(|it| it.is_sign("call"))
                    .map(|it| it.site.span.start),
            )
        };
        let holds_of_equals = match self.relation {
            Relation::Equal | Relation::Near | Relation::Partial => true,
            Relation::Less | Relation::Greater => {
                self.allows_equal && calls(&self.subject) == calls(&self.expected)
            }
            _ => false,
        };
        holds_of_equals
            && !self.is_negated
            && !self.subject.is_empty()
            && (self.subject.has_call()
                || self.subject.fixed != Fixed::No
                || self.subject.literal().is_none())
            && code(&self.subject) == code(&self.expected)
            && givers(&self.subject).eq(givers(&self.expected))
    }

    /// Whether it only repeats that `condition` is as `holds` says, as in `if total == 4: assert total == 4`.
    pub fn is_stated_by(&self, condition: &Value, holds: bool) -> bool {
        let (subject, expected) = (&self.subject.tokens[..], &self.expected.tokens[..]);
        let (holds, condition) = match &condition.tokens[..] {
            [not, rest @ ..] if NEGATIONS.iter().any(|it| not.is_sign(it)) => (!holds, rest),
            all => (holds, all),
        };
        let between =
            |first: &[Token], last: &[Token]| condition.strip_prefix(first)?.strip_suffix(last);
        let stated = match (
            self.relation,
            between(subject, expected).or_else(|| between(expected, subject)),
        ) {
            (Relation::True, Some([])) => holds,
            (Relation::Equal, Some([sign])) if matches!(&*sign.text, "==" | "===") => holds,
            (Relation::Equal, Some([sign])) if matches!(&*sign.text, "!=" | "!==") => !holds,
            _ => return false,
        };
        stated != self.is_negated && !subject.is_empty()
    }

    /// Whether the test's own literals decide it, so that no code of the product can make it fail.
    pub fn is_constant(&self) -> bool {
        let is_fixed = |value: &Value| value.fixed == Fixed::Always;
        !matches!(self.relation, Relation::Throws | Relation::State)
            && self.subject.tokens.iter().any(Token::is_value)
            && is_fixed(&self.subject)
            && is_fixed(&self.expected)
    }

    /// Whether its pattern has both cases of a result, with anything inside: `Ok(_) | Err(_)`.
    pub fn takes_every_case(&self) -> bool {
        let cases = self.expected.tokens.split(|it| it.is_sign("|"));
        let is_open = |case: &[Token]| {
            case.iter()
                .skip(1)
                .all(|it| it.kind == TokenKind::Sign || &*it.text == "_")
        };
        let open: Vec<_> = cases
            .filter(|it| is_open(it))
            .filter_map(|it| Some(&*it.first()?.text))
            .collect();
        !self.is_negated
            && vocabulary()
                .case_pairs
                .iter()
                .any(|pair| pair.iter().all(|it| open.contains(&it.as_str())))
    }

    pub fn is_size(&self) -> bool {
        self.subject
            .tokens
            .last()
            .is_some_and(|last| last.is_sign(SIZE))
    }

    /// The subject, or if that is a size, what it is the size of.
    pub fn whole(&self) -> &[Token] {
        &self.subject.tokens[..self.subject.tokens.len() - usize::from(self.is_size())]
    }

    /// Whether the subject is a distance from what is expected, as in `abs(a - b) < 0.1`.
    pub fn is_distance(&self) -> bool {
        self.relation == Relation::Less
            && self
                .subject
                .tokens
                .iter()
                .any(|it| it.text.eq_ignore_ascii_case("abs"))
    }

    pub(super) fn strength(&self) -> Strength {
        let known = vocabulary();
        let names = || {
            self.expected
                .tokens
                .iter()
                .filter(|it| it.kind == TokenKind::Name)
        };
        match self.relation {
            _ if self.is_opaque => Strength::Delegated,
            _ if self.is_alternative => Strength::Exists,
            Relation::Equal | Relation::Near if self.is_negated => Strength::Exists,
            // Only one value is empty.
            Relation::Equal if self.is_size() && !self.expected.is_literal("0") => {
                Strength::Partial
            }
            Relation::Equal if self.wildcards() > 0 && self.values().next().is_none() => {
                Strength::Bound
            }
            Relation::Equal
                if self.wildcards() > 0 || names().any(|it| known.partial_values.has(&it.text)) =>
            {
                Strength::Partial
            }
            Relation::Equal if self.is_kind_test() => Strength::Bound,
            Relation::Equal | Relation::Near => Strength::Exact,
            Relation::Less if self.is_distance() => Strength::Exact,
            Relation::Partial
                if self
                    .expected
                    .literal()
                    .is_some_and(|it| !says_something(it)) =>
            {
                Strength::Exists
            }
            Relation::Partial
                if matches!(&self.expected.tokens[..], [case, _, inside, _]
                    if known.holders.has(&case.text) && &*inside.text == "_") =>
            {
                Strength::Exists
            }
            Relation::Partial => Strength::Partial,
            Relation::Kind
                if !self.is_negated && names().any(|it| known.top_types.has(&it.text)) =>
            {
                Strength::Exists
            }
            Relation::Kind | Relation::Less | Relation::Greater => Strength::Bound,
            Relation::Throws if self.is_negated => Strength::Exists,
            Relation::Throws if self.values().any(says_something) => Strength::Partial,
            Relation::Throws
                if names().all(|it| {
                    known.broad_errors.has(&it.text)
                        || it.text.starts_with(char::is_lowercase) && self.expected.tokens.len() > 1
                }) =>
            {
                Strength::Exists
            }
            Relation::Throws => Strength::Bound,
            _ => Strength::Truth,
        }
    }

    /// `typeof a`, `type(a)` and `a.getClass()` ask for a type, and a field called `type` does not.
    fn is_kind_test(&self) -> bool {
        let tokens = &self.subject.tokens;
        let operator = tokens.first().filter(|it| it.kind == TokenKind::Sign);
        let called =
            last_called(tokens).filter(|_| tokens.last().is_some_and(|it| it.is_sign(")")));
        operator
            .map(|it| &*it.text)
            .or(called)
            .is_some_and(|name| vocabulary().kinds.has(name))
    }

    /// The literals that it expects.
    pub fn values(&self) -> impl Iterator<Item = &Token> + Clone {
        self.expected.tokens.iter().filter(|it| it.is_value())
    }

    /// How many parts of the expected value accept anything.
    pub fn wildcards(&self) -> usize {
        let is_wildcard =
            |it: &&Token| it.kind == TokenKind::Name && vocabulary().wildcards.has(&it.text);
        self.expected.tokens.iter().filter(is_wildcard).count()
    }

    /// Whether it asks how a mock was called.
    pub fn is_of_mock(&self) -> bool {
        let is_verb = |name: &str| vocabulary().mock_checks.has(name);
        self.is_opaque
            && (is_verb(&self.matcher)
                || self
                    .subject
                    .tokens
                    .first()
                    .is_some_and(|it| is_verb(&it.text)))
    }

    /// The same, or it does so by a matcher such as `toHaveBeenCalled`.
    pub fn asks_for_calls(&self) -> bool {
        self.is_of_mock() || self.matcher.to_lowercase().contains("called")
    }

    pub fn throws(&self) -> bool {
        self.relation == Relation::Throws && !self.is_negated
    }

    pub fn tokens(&self) -> impl Iterator<Item = &Token> {
        self.subject
            .tokens
            .iter()
            .chain(&self.qualifiers)
            .chain(&self.expected.tokens)
    }

    /// Whether it has other empty values than `other`, though they have one form.
    pub fn differs_in_nothings(&self, other: &Self) -> bool {
        let empties = self.empty_value.as_ref().zip(other.empty_value.as_ref());
        self.expected.tokens == other.expected.tokens
            && self.case == other.case
            && (self.undefineds() != other.undefineds()
                || empties.is_some_and(|(own, other)| own != other))
    }

    /// How many of its nulls are JavaScript's `undefined`.
    fn undefineds(&self) -> usize {
        let is_undefined = |it: &&Token| &*it.text == "null" && it.site.text() == "undefined";
        self.tokens().filter(is_undefined).count()
            + usize::from(
                self.expected.is_literal("null")
                    && vocabulary().undefined_matchers.has(&self.matcher),
            )
    }

    /// Stands for what it says of its operands.
    pub fn predicate(&self) -> u64 {
        let tolerances: Vec<_> = self
            .tolerances
            .iter()
            .map(|(name, it)| (name, it.to_bits()))
            .collect();
        digest((
            self.relation,
            self.is_negated,
            self.allows_equal,
            &self.manner,
            tolerances,
            digest_of(&self.qualifiers),
        ))
    }

    /// Stands for all that it says. The operands of an equality may come in either order.
    pub fn key(&self) -> u64 {
        let mut operands = [self.subject.digest(), self.expected.digest()];
        if self.relation == Relation::Equal {
            operands.sort_unstable();
        }
        digest((self.predicate(), operands, self.case, self.undefineds()))
    }
}

/// Where each callback is written whose argument has a part in `value`. Two callbacks are given two things.
fn givers(value: &Value) -> impl Iterator<Item = &Span> {
    let signs = value.tokens.iter().filter(|it| it.is_sign("gives"));
    signs.map(|it| &it.site.span)
}

/// Whether a message or a pattern rules any text out.
pub(super) fn says_something(pattern: &Token) -> bool {
    let bare = pattern
        .text
        .strip_prefix('/')
        .and_then(|it| it.strip_suffix('/'));
    let bare = bare.unwrap_or(&pattern.text);
    !vocabulary().any_text.iter().any(|any| any == bare)
}

/// How a token changes the depth of brackets.
pub(super) fn nesting(token: &Token) -> isize {
    match (&*token.text, token.kind) {
        ("call" | "(" | "[" | "{", TokenKind::Sign) => 1,
        (")" | "]" | "}", TokenKind::Sign) => -1,
        _ => 0,
    }
}

pub(super) fn contains(whole: &[Token], part: &[Token]) -> bool {
    !part.is_empty() && whole.windows(part.len()).any(|run| run == part)
}

/// The function whose result a subject is, or is a part of.
pub(super) fn last_called(subject: &[Token]) -> Option<&str> {
    let mut depth = 0;
    let mut found = None;
    for (at, token) in subject.iter().enumerate() {
        if depth == 0 && token.is_sign("call") {
            let callee = without_type_arguments(&subject[..at]).last();
            found = callee.filter(|it| it.kind == TokenKind::Name).or(found);
        }
        depth += nesting(token);
    }
    found.map(|it| &*it.text)
}

/// `parse` of `parse<List<int>>`.
fn without_type_arguments(callee: &[Token]) -> &[Token] {
    let mut depth = 0;
    let start = callee.iter().rposition(|it| {
        depth += isize::from(it.is_sign(">")) - isize::from(it.is_sign("<"));
        depth == 0
    });
    match start {
        Some(at) if callee[at].is_sign("<") => &callee[..at],
        _ => callee,
    }
}

/// The indexes of the tokens after which no bracket is open.
pub(super) fn outside_brackets(tokens: &[Token]) -> impl Iterator<Item = usize> {
    let depths = tokens.iter().scan(0, |depth, token| {
        *depth += nesting(token);
        Some(*depth)
    });
    depths
        .enumerate()
        .filter_map(|(at, depth)| (depth == 0).then_some(at))
}

/// Whether the token at `at` only says which element of a list is meant.
pub(super) fn is_index(code: &[Token], at: usize) -> bool {
    code[at].kind == TokenKind::Literal
        && match &code[..at] {
            [.., getter, call] if call.is_sign("call") => vocabulary().getters.has(&getter.text),
            before => before.last().is_some_and(|it| it.is_sign(".")),
        }
}
