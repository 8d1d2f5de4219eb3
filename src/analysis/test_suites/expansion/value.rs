//! What an expression comes to, once the names of the test side are replaced by what they stand for.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use crate::analysis::test_suites::terms::{self, Term, TermKind};
use crate::place::Place;
use crate::support::digest::{digest, digest_all};
use crate::syntax::{Source, Span};

/// A stretch of a file.
#[derive(Clone)]
pub struct Site {
    pub source: Arc<Source>,
    pub span: Span,
}

impl Site {
    pub fn text(&self) -> &str {
        self.source.slice(&self.span)
    }

    pub fn place(&self) -> Place {
        Place::span(&self.source, self.span.clone())
    }

    /// Stands for its text, whatever the layout.
    pub fn digest(&self) -> u64 {
        let mut code = self.text().as_bytes().to_vec();
        code.retain(|byte| !byte.is_ascii_whitespace() && *byte != b',');
        digest(code)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// The content of a string.
    Text,
    /// A number, boolean, pattern or null.
    Literal,
    Name,
    /// An operator, a bracket or a keyword.
    Sign,
}

/// Each use of a variable or a helper copies its tokens, so the copies share what they say.
#[derive(Clone)]
pub struct Token(Arc<TokenData>);

#[derive(Clone)]
pub struct TokenData {
    pub text: Arc<str>,
    pub kind: TokenKind,
    /// Where it is written.
    pub site: Site,
}

impl Deref for Token {
    type Target = TokenData;

    fn deref(&self) -> &TokenData {
        &self.0
    }
}

impl DerefMut for Token {
    fn deref_mut(&mut self) -> &mut TokenData {
        Arc::make_mut(&mut self.0)
    }
}

impl PartialEq for Token {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text && self.kind == other.kind
    }
}

impl Token {
    pub fn new(kind: TokenKind, text: &str, site: Site) -> Self {
        let text = text.into();
        Self(Arc::new(TokenData { text, kind, site }))
    }

    pub fn is_value(&self) -> bool {
        matches!(self.kind, TokenKind::Text | TokenKind::Literal)
    }

    /// Whether it is a literal that says next to nothing of what a test is about.
    pub fn is_plain(&self) -> bool {
        self.is_value() && matches!(&*self.text, "true" | "false" | "null" | "0" | "")
    }

    pub fn is_significant(&self) -> bool {
        self.kind != TokenKind::Sign && !self.is_plain()
    }

    pub fn is_sign(&self, text: &str) -> bool {
        self.kind == TokenKind::Sign && &*self.text == text
    }

    pub(in crate::analysis::test_suites) fn term(&self) -> Option<Term> {
        let kind = match self.kind {
            TokenKind::Sign => return None,
            TokenKind::Name => TermKind::Member,
            TokenKind::Text | TokenKind::Literal => TermKind::Value,
        };
        Some(Term {
            text: self.text.clone(),
            kind,
            at: self.site.span.start,
        })
    }
}

pub fn digest_of(tokens: &[Token]) -> u64 {
    digest_all(
        tokens
            .iter()
            .map(|it| (&it.text, it.kind == TokenKind::Text)),
    )
}

/// How sure it is that the test's own literals decide a value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fixed {
    No,
    /// It comes from a variable that is set more than once, perhaps by code that has yet to run.
    SoFar,
    #[default]
    Always,
}

/// A node of one of the files that are followed, with the frame that it sees.
#[derive(Clone, Copy)]
pub struct Code {
    pub file: usize,
    pub node: usize,
    pub frame: Option<usize>,
}

/// What more is known of a value than its tokens.
#[derive(Clone, Copy, Default)]
pub enum Meaning {
    #[default]
    Unknown,
    Function(Code),
    /// A class or type of the test side.
    Class(Code),
    /// `self` or `this`, in this class.
    Receiver(Code),
    /// What this name imports from the test side.
    Import(Code),
    /// A record that a helper has filled entry by entry.
    Filled,
    /// The result of this expression, which may be read as a condition.
    Result(Code),
}

/// A point in the run of a test.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    pub(super) last_step: Option<u32>,
    /// How many context managers are open.
    pub(super) managers: u8,
}

/// An element of a list, an entry of a record, or an argument.
#[derive(Clone)]
pub struct Item {
    pub key: Option<Token>,
    pub value: Value,
    pub site: Site,
}

#[derive(Clone, Default)]
pub struct Value {
    pub tokens: Vec<Token>,
    pub fixed: Fixed,
    /// Its parts, if it is written out.
    pub items: Option<Arc<[Item]>>,
    /// Whether a type is built from those parts, and may do more than keep them.
    pub is_instance: bool,
    /// Whether it needs brackets inside another expression.
    pub is_operation: bool,
    pub(super) meaning: Meaning,
    /// The functions in it that have not run yet.
    pub(super) callbacks: Vec<Code>,
    /// When the last call in it was made, if the test itself made that.
    pub called_at: Option<Moment>,
    /// The variable that it was read from.
    pub(super) variable: Option<usize>,
}

impl Value {
    pub fn of(token: Token) -> Self {
        Self {
            fixed: if token.kind == TokenKind::Name {
                Fixed::No
            } else {
                Fixed::Always
            },
            tokens: vec![token],
            ..Self::default()
        }
    }

    pub fn digest(&self) -> u64 {
        digest_of(&self.tokens)
    }

    pub fn is_empty(&self) -> bool {
        self.tokens.is_empty()
    }

    /// Its token, if it is one literal.
    pub fn literal(&self) -> Option<&Token> {
        match &self.tokens[..] {
            [only] if only.is_value() => Some(only),
            _ => None,
        }
    }

    pub fn is_literal(&self, text: &str) -> bool {
        self.literal()
            .is_some_and(|only| only.kind == TokenKind::Literal && &*only.text == text)
    }

    pub fn number(&self) -> Option<f64> {
        let only = self.literal().filter(|it| it.kind == TokenKind::Literal)?;
        terms::number(&only.text)
    }

    /// What a condition makes of it, if it is one literal.
    pub fn truth(&self) -> Option<bool> {
        let only = self.literal()?;
        Some(match only.kind {
            TokenKind::Text => !only.text.is_empty(),
            _ => !matches!(&*only.text, "false" | "null" | "0"),
        })
    }

    pub fn has_call(&self) -> bool {
        self.tokens.iter().any(|token| token.is_sign("call"))
    }

    /// The part with this key, or at this position.
    pub fn part(&self, key: &Token) -> Option<&Item> {
        let items = self.items.as_deref()?;
        let has_key = |item: &&Item| item.key.as_ref().is_some_and(|own| own.text == key.text);
        items.iter().rfind(has_key).or_else(|| {
            let item = items.get(key.text.parse::<usize>().ok()?)?;
            (key.kind == TokenKind::Literal && item.key.is_none()).then_some(item)
        })
    }

    /// Adds `other` at the end. The whole is no longer one list, function or variable.
    pub fn append(&mut self, other: Self) {
        self.fixed = self.fixed.min(other.fixed);
        self.called_at = self.called_at.max(other.called_at);
        self.tokens.extend(other.tokens);
        self.callbacks.extend(other.callbacks);
        self.items = None;
        self.is_operation = false;
        self.meaning = Meaning::Unknown;
        self.variable = None;
    }

    pub fn push(&mut self, token: Token) {
        self.append(Self::of(token));
    }

    pub fn terms(&self) -> Vec<Term> {
        self.tokens.iter().filter_map(Token::term).collect()
    }
}
