//! Where a piece of text names a token.

use memchr::memchr2_iter;

use super::data::DATA;
use super::value::name_length;
use crate::support::text::closing_bracket;
use crate::support::{sort, text};
use crate::syntax::Span;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reference {
    /// All of it: `var(--gap, 0)`, `t.$gap`.
    pub span: Span,
    /// `--gap`, `$gap`, `@gap`, or for `theme(...)` the path `spacing.2`.
    pub name: String,
    /// The Sass module that it is taken from.
    pub namespace: Option<String>,
    /// What a `var()` is worth if the property is not set.
    pub fallback: Option<Span>,
}

/// Every token reference in `text`, with the token's name. One in a fallback follows its `var()`.
pub fn references(text: &str) -> Vec<(Span, String)> {
    Reference::all(text)
        .into_iter()
        .map(|reference| (reference.span, reference.name))
        .collect()
}

impl Reference {
    pub fn all(text: &str) -> Vec<Self> {
        let variables = memchr2_iter(b'$', b'@', text.as_bytes())
            .filter_map(|at| Some((at, variable(text, at)?)));
        let calls =
            memchr2_iter(b'(', b'[', text.as_bytes()).filter_map(|at| Some((at, call(text, at)?)));
        let mut found: Vec<_> = variables.chain(calls).collect();
        sort::by_key(&mut found, |(at, _)| *at);
        found.into_iter().map(|(_, reference)| reference).collect()
    }

    fn new(span: Span, name: String) -> Self {
        Self {
            span,
            name,
            namespace: None,
            fallback: None,
        }
    }
}

/// The name that ends at `end`.
fn name_before(text: &str, end: usize) -> &str {
    text[..end]
        .rsplit(|c: char| !c.is_alphanumeric() && !"-_".contains(c))
        .next()
        .unwrap_or_default()
}

fn variable(text: &str, at: usize) -> Option<Reference> {
    let is_less = text[at..].starts_with('@');
    let is_braced = text[at..].starts_with("@{");
    let start = at + 1 + usize::from(is_braced);
    let word = &text[start..start + name_length(&text[start..])];
    let end =
        start + word.len() + usize::from(is_braced && text[start + word.len()..].starts_with('}'));
    let is_rule_or_package = is_less
        && (DATA.at_keywords.has(word) || word.starts_with('-') || text[end..].starts_with('/'));
    if !word.starts_with(|c: char| c.is_alphabetic() || "-_".contains(c))
        || text[..at].ends_with(text::is_word_char)
        || is_rule_or_package
    {
        return None;
    }
    let module = text[..at]
        .strip_suffix('.')
        .map(|before| name_before(text, before.len()).trim_start_matches('-'));
    let module = module.filter(|module| !module.is_empty() && !is_less);
    let span = at - module.map_or(0, |module| module.len() + 1)..end;
    Some(Reference {
        namespace: module.map(str::to_owned),
        ..Reference::new(span, format!("{}{word}", &text[at..=at]))
    })
}

/// `var(--x)`, `theme(a.b)`, and Tailwind's `bg-(--x)` and `bg-[--x]`.
fn call(text: &str, open: usize) -> Option<Reference> {
    // Most brackets follow neither `var`, `theme` nor a hyphen.
    matches!(
        text.as_bytes()[..open],
        [.., b'a' | b'A', b'r' | b'R'] | [.., b'm', b'e'] | [.., b'-']
    )
    .then_some(())?;
    let callee = name_before(text, open);
    // In a utility class, an underscore stands for a space.
    let callee = callee.rsplit('_').next().unwrap_or(callee);
    let is_shorthand =
        callee.len() > 1 && callee.ends_with('-') && text[open + 1..].starts_with("--");
    let is_call = text[open..].starts_with('(')
        && (callee.trim_start_matches('-').eq_ignore_ascii_case("var") || callee == "theme");
    let close = (is_shorthand || is_call).then(|| closing_bracket(text, open))??;
    let span = if is_shorthand {
        open
    } else {
        open - callee.len()
    }..close + 1;
    let inside = &text[open + 1..close];
    let name = inside.split(',').next()?.trim().trim_matches(['"', '\'']);
    if callee == "theme" && !name.starts_with("--") {
        let path = name.replace('[', ".").replace(']', "");
        let is_path =
            path.contains('.') && path.split('.').all(|key| name_length(key) == key.len());
        return is_path.then(|| Reference::new(span, path));
    }
    // A name that is put together at run time is no reference that can be followed.
    let fallback = inside.find(',').map(|comma| open + comma + 2..close);
    (name.starts_with("--") && name_length(name) == name.len()).then(|| Reference {
        fallback,
        ..Reference::new(span, name.to_owned())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(text: &str) -> Vec<String> {
        references(text)
            .into_iter()
            .map(|(span, name)| format!("{} {name}", &text[span]))
            .collect()
    }

    #[test]
    fn every_spelling_of_a_reference() {
        assert_eq!(
            found("0 var( --a, var(--b))"),
            ["var( --a, var(--b)) --a", "var(--b) --b"]
        );
        assert_eq!(
            found("-$a #{t.$b-c} @d @{e}"),
            ["$a $a", "t.$b-c $b-c", "@d @d", "@{e} @e"]
        );
        assert_eq!(
            found("theme('spacing[2.5]') bg-(--a)"),
            ["theme('spacing[2.5]') spacing.2.5", "(--a) --a"]
        );
    }

    #[test]
    fn lookalikes_are_none() {
        assert_eq!(
            found("${a} $1 a@b.c '@scope/pkg' @media var(--a-${b}) f(--i) var(--open"),
            [""; 0]
        );
    }
}
