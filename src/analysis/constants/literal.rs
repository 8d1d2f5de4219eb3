//! The values of literals in code, and the arithmetic on them.

use crate::languages::values::ConstantRules;
use crate::support::text;

#[derive(Clone, Debug, PartialEq)]
pub enum Constant {
    /// Kept apart from [`Constant::Fraction`] because large ones must compare exactly.
    Integer(i128),
    Fraction(f64),
    Text(String),
    /// `true`, `None` and the like.
    Keyword(String),
}

impl Constant {
    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Integer(number) => Some(*number as f64),
            Self::Fraction(number) => Some(*number),
            _ => None,
        }
    }

    /// Whether both are one value: `7` is `7.0`, and is not `"7"`.
    pub fn equals(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Fraction(_), _) | (_, Self::Fraction(_)) => self.number() == other.number(),
            _ => self == other,
        }
    }

    /// What it reads as inside a string.
    pub fn text(&self) -> String {
        match self {
            Self::Integer(number) => number.to_string(),
            Self::Fraction(number) => number.to_string(),
            Self::Text(text) | Self::Keyword(text) => text.clone(),
        }
    }
}

/// A number, a character or a keyword.
pub(super) fn parse(rules: &ConstantRules, text: &str) -> Option<Constant> {
    if text.starts_with('\'') {
        return Some(Constant::Text(unescaped(&text[text::inside_quotes(text)])));
    }
    if !text.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
        return Some(Constant::Keyword(text.to_owned()));
    }
    let digits = text.replace('_', "").to_ascii_lowercase();
    let is_old_octal = rules.leading_zero_is_octal
        && digits.len() > 1
        && digits.bytes().all(|b| b.is_ascii_digit());
    let (radix, body) = match digits.split_at_checked(2) {
        Some(("0x", body)) => (16, body),
        Some(("0o", body)) => (8, body),
        Some(("0b", body)) => (2, body),
        _ => (
            if is_old_octal && digits.starts_with('0') {
                8
            } else {
                10
            },
            digits.as_str(),
        ),
    };
    // What follows the digits is a type: `7u32`, `7L`, `7n`, `0.5f`.
    let body = body
        .split(|c: char| c.is_ascii_alphabetic() && !c.is_digit(radix) && c != 'e')
        .next()?;
    i128::from_str_radix(body, radix)
        .ok()
        .map(Constant::Integer)
        .or_else(|| body.parse().ok().map(Constant::Fraction))
}

pub(super) fn unescaped(text: &str) -> String {
    let mut plain = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once('\\') {
        let code = match after
            .strip_prefix("u{")
            .and_then(|body| body.split_once('}'))
        {
            Some((digits, _)) => Some((digits, digits.len() + 3)),
            None => [('u', 5), ('x', 3)].into_iter().find_map(|(mark, end)| {
                Some((after.get(1..end).filter(|_| after.starts_with(mark))?, end))
            }),
        };
        let coded = code.and_then(|(digits, length)| {
            Some((
                char::from_u32(u32::from_str_radix(digits, 16).ok()?)?,
                length,
            ))
        });
        let (meant, length) = coded.unwrap_or(match after.chars().next() {
            Some('n') => ('\n', 1),
            Some('t') => ('\t', 1),
            Some('r') => ('\r', 1),
            Some(quoted @ ('\\' | '"' | '\'' | '`')) => (quoted, 1),
            _ => ('\\', 0),
        });
        plain.extend(before.chars().chain([meant]));
        rest = &after[length..];
    }
    plain + rest
}

pub(super) fn operate(
    rules: &ConstantRules,
    left: &Constant,
    sign: &str,
    right: &Constant,
) -> Option<Constant> {
    match (left, sign, right) {
        (Constant::Text(_), "+", _) | (_, "+", Constant::Text(_)) => {
            Some(Constant::Text(left.text() + &right.text()))
        }
        (Constant::Integer(a), sign, Constant::Integer(b))
            if sign != "/" || rules.division_truncates =>
        {
            integer_operation(*a, sign, *b).map(Constant::Integer)
        }
        (_, sign, _) => {
            fraction_operation(left.number()?, sign, right.number()?).map(Constant::Fraction)
        }
    }
}

fn integer_operation(a: i128, sign: &str, b: i128) -> Option<i128> {
    match sign {
        "+" => a.checked_add(b),
        "-" => a.checked_sub(b),
        "*" => a.checked_mul(b),
        "/" | "//" => a.checked_div(b),
        "**" => a.checked_pow(b.try_into().ok()?),
        "<<" => a.checked_shl(b.try_into().ok()?),
        "|" => Some(a | b),
        _ => None,
    }
}

fn fraction_operation(a: f64, sign: &str, b: f64) -> Option<f64> {
    match sign {
        "+" => Some(a + b),
        "-" => Some(a - b),
        "*" => Some(a * b),
        "/" => Some(a / b),
        _ => None,
    }
}
