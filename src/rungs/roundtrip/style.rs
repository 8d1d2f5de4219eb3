//! Pairs of CSS values, wherever they are written, and pairs of utility classes.

use super::{Outcome, Pair, Side, code};
use crate::analysis::constants::Constant;
use crate::analysis::design_tokens::{self, Named, Reference, Styled, Utility, family};
use crate::analysis::unresolved::Unresolved;
use crate::finding::Finding;
use crate::languages::StylePart;
use crate::support::text::{excerpt, inside_quotes, is_word_char};
use crate::syntax::{Node, Property, Role, Source, Span, holds, overlaps};

/// `None` if the pair is for another module to judge.
pub(super) fn judge(pair: &Pair<'_>) -> Option<Vec<Outcome>> {
    if let Some(outcomes) = utilities(pair) {
        return Some(outcomes);
    }

    let old = Side {
        span: whole_value(&pair.old),
        ..pair.old.clone()
    };
    let new = Side {
        span: whole_value(&pair.new),
        ..pair.new.clone()
    };
    let property = Property::at(old.source, &old.span).name;
    let is_in_sheet = new
        .source
        .language
        .is_style(new.source.tree().smallest_containing(&new.span));
    let (old_text, new_text) = if is_in_sheet {
        (old.text().to_owned(), new.text().to_owned())
    } else {
        (
            as_css(&code::value(&old, old.values)?, &property),
            as_css(&code::value(&new, pair.head)?, &property),
        )
    };

    // A Sass or Less variable may hold the property's name.
    if gains_stray(&old_text, &new_text, "var(") && !new_text.contains(['$', '@']) {
        let why = format!("`{}` does not name a custom property", excerpt(&new_text));
        return Some(vec![Outcome::Unresolved(Unresolved::Missing(why))]);
    }

    let old_names = token_names(&old_text, is_in_sheet);
    let names_token = token_names(&new_text, is_in_sheet)
        .iter()
        .any(|name| !old_names.contains(name));
    if !is_in_sheet && !names_token {
        return None;
    }
    if is_in_sheet && !is_value(&old) {
        return Some(Vec::new());
    }

    // A getter such as `map.get($scale, 2)` or `step(2)` names its token by an argument.
    let callee = new_text
        .split_once('(')
        .map(|(callee, _)| callee)
        .filter(|_| old_text != new_text);
    let is_comparable = names_token
        || is_map_call(&new_text)
        || callee.is_some_and(|callee| new.values.tokens.function(callee, &new.site()).is_some());
    if is_comparable {
        return Some(vec![compare(
            pair,
            &old_text,
            &new_text,
            &property,
            !old_names.is_empty(),
        )]);
    }

    if gains_stray(&old_text, &new_text, "(--") {
        let why = format!(
            "`{}` names a custom property, but not through `var()`",
            excerpt(&new_text)
        );
        return Some(vec![Outcome::Unresolved(Unresolved::Undecided(why))]);
    }

    // A literal that gives way to a function from outside the repository may or may not keep its value.
    let is_helper =
        callee.is_some() && old_names.is_empty() && design_tokens::values(&new_text).is_empty();
    Some(if is_helper {
        vec![Outcome::Unknown]
    } else {
        Vec::new()
    })
}

/// What a constant in a style object means as the value of `property`.
fn as_css(constant: &Constant, property: &str) -> String {
    constant.number().map_or_else(
        || constant.text(),
        |number| family::with_implied_unit(number, property),
    )
}

/// The namespace and name of each token in a value. Outside a sheet, `$name` and `@name` are only text.
fn token_names(text: &str, is_in_sheet: bool) -> Vec<(Option<String>, String)> {
    let mut references = Reference::all(text);
    references.retain(|reference| is_in_sheet || !reference.name.starts_with(['$', '@']));
    references
        .into_iter()
        .map(|reference| (reference.namespace, reference.name))
        .collect()
}

fn gains_stray(old: &str, new: &str, sign: &str) -> bool {
    has_stray(new, sign) && !has_stray(old, sign)
}

/// Whether `sign` stands outside every reference. A name that is interpolated cannot be told from its text.
fn has_stray(text: &str, sign: &str) -> bool {
    let mut references = Reference::all(text);
    references.retain(|reference| text[..reference.span.end].ends_with(')'));
    let is_stray = |at: usize| {
        let ends_word =
            sign.starts_with(is_word_char) && text[..at].ends_with(|c| is_word_char(c) || c == '-');
        !ends_word
            && !references
                .iter()
                .any(|reference| reference.span.contains(&at))
    };
    !text.contains('{') && text.match_indices(sign).any(|(at, _)| is_stray(at))
}

fn is_map_call(text: &str) -> bool {
    text.starts_with("map.get(") || text.starts_with("map-get(")
}

/// Whether a span of a sheet is a value, and no selector, mixin or whole statement.
fn is_value(side: &Side<'_>) -> bool {
    let node = side.source.tree().smallest_containing(&side.span);
    let is_mixin = node.ancestors().take(2).any(|outer| {
        outer
            .prev_sibling()
            .is_some_and(|before| matches!(before.text(), "@include" | "@mixin"))
    });
    !is_mixin
        && node.role() != Role::Comment
        && !matches!(
            StylePart::of(node),
            Some(
                StylePart::Selector
                    | StylePart::Property
                    | StylePart::Frame
                    | StylePart::Declaration
            )
        )
}

/// The value that a span is a piece of: all of `var(--a)` for `--a`. For a declaration, its value.
fn whole_value(side: &Side<'_>) -> Span {
    let (source, span) = (side.source, &side.span);
    let node = source.tree().smallest_containing(span);
    if source.language.is_style(node) {
        let value = node
            .named_children()
            .find(|part| StylePart::Value.is(*part) && StylePart::Declaration.is(node));
        let entry = node
            .ancestors()
            .take(3)
            .find(|outer| StylePart::Function.is(*outer) && is_map_call(outer.text()));
        if let Some(whole) = value.or(entry) {
            return whole.span();
        }
    }
    let around = node
        .ancestors()
        .take(4)
        .find(|outer| outer.role() == Role::Str || StylePart::Value.is(*outer))
        .unwrap_or(node);
    let in_file = |inner: Span| around.start() + inner.start..around.start() + inner.end;
    let is_named_here = |reference: &Reference| {
        holds(&in_file(reference.span.clone()), span)
            && reference
                .fallback
                .clone()
                .is_none_or(|fallback| !holds(&in_file(fallback), span))
    };
    Reference::all(around.text())
        .into_iter()
        .rfind(is_named_here)
        .map_or(span.clone(), |reference| in_file(reference.span))
}

fn compare(
    pair: &Pair<'_>,
    old_text: &str,
    new_text: &str,
    property: &str,
    is_between_names: bool,
) -> Outcome {
    let (old_site, new_site) = (pair.old.site(), pair.new.site());
    let old = Styled {
        map: &pair.old.values.tokens,
        text: old_text,
        site: &old_site,
    };
    let new = Styled {
        map: &pair.new.values.tokens,
        text: new_text,
        site: &new_site,
    };
    let comparison = match design_tokens::compare(&old, &new, property) {
        Ok(comparison) => comparison,
        Err(why) => return Outcome::Unresolved(why),
    };

    let unreached = |named: &Named| new.map.check_reach(&named.name, &new_site).err();
    if let Some(why) = comparison
        .named
        .iter()
        .filter(|_| !is_between_names)
        .find_map(unreached)
    {
        return Outcome::Unresolved(why);
    }

    if let Some(difference) = comparison.difference {
        let theme = difference
            .theme
            .map_or_else(String::new, |theme| format!(" under `{theme}`"));
        let was = pair.old_side_phrase(is_between_names);
        let detail = format!(
            "`{}` is {}{theme}, and {was} {}",
            excerpt(pair.new.text()),
            difference.new,
            difference.old
        );
        return Outcome::differs(
            "differs",
            detail,
            is_between_names,
            difference.token.map(|token| token.place()),
        );
    }

    // Inside a sum, a token of any family may be a fair term.
    let named = comparison
        .named
        .iter()
        .filter(|_| !new_text.contains(" + ") && !new_text.contains(" - "));
    let mut misfits = named.filter_map(|named| {
        let detail = misfit(
            &named.name,
            named.token.declaration.declared_type.as_deref(),
            &named.value,
            property,
        )?;
        Some(Outcome::differs(
            "family",
            detail,
            is_between_names,
            Some(named.token.place()),
        ))
    });
    let conditional = || {
        comparison
            .named
            .iter()
            .filter(|_| !is_between_names)
            .find_map(|named| overridden(pair, named))
    };
    misfits
        .next()
        .or_else(conditional)
        .unwrap_or(Outcome::Equal(comparison.themes))
}

/// The doubt about a token that equals the literal by default, and has another value under some query.
fn overridden(pair: &Pair<'_>, named: &Named) -> Option<Outcome> {
    let other = pair.new.values.tokens.conditional_override(&named.token)?;
    let name = &named.name;
    let finding = Finding::flag(
        "conditional",
        format!("the values are equal by default, but `{name}` is set again under a query"),
    )
    .related(other.place(), "set again here")
    .help("Check that the site is meant to follow that too, or make the row VC.");
    Some(Outcome::Doubtful(Box::new(finding)))
}

/// Says so if the token is of a family that `property` does not take.
pub(super) fn misfit(
    name: &str,
    declared_type: Option<&str>,
    value: &str,
    property: &str,
) -> Option<String> {
    let own = family::of(name, declared_type, value)?;
    let wanted = family::wanted_instead(property, own)?;
    Some(format!(
        "`{name}` is a {own} token, and `{property}` takes {wanted}"
    ))
}

/// The whole classes that `span` touches, if it lies in a string or an `@apply`.
pub fn classes<'a>(source: &'a Source, span: &Span) -> Vec<&'a str> {
    let holds_classes =
        |node: &Node<'_>| node.role() == Role::Str || node.text().starts_with("@apply");
    let mut outside_code = source
        .tree()
        .smallest_containing(span)
        .ancestors()
        .take_while(|node| node.role() != Role::Interpolation);
    let Some(list) = outside_code.find(holds_classes) else {
        return Vec::new();
    };
    let inside = inside_quotes(list.text().trim_end_matches(';'));
    let mut at = list.start() + inside.start;
    let spans = list.text()[inside]
        .split_inclusive(char::is_whitespace)
        .map(|piece| {
            at += piece.len();
            source.trimmed(at - piece.len()..at)
        });
    spans
        .filter(|class| !class.is_empty() && overlaps(class, span))
        .map(|class| source.slice(&class))
        .collect()
}

/// The classes of `own` that `other` lacks, if all of them are utilities.
fn changed<'a>(own: &[&'a str], other: &[&str]) -> Option<Vec<Utility<'a>>> {
    let changed = own.iter().filter(|class| !other.contains(class));
    changed
        .map(|class| Utility::parse(class).filter(|_| !class.contains('{')))
        .collect()
}

fn utilities(pair: &Pair<'_>) -> Option<Vec<Outcome>> {
    let (old, new) = (
        classes(pair.old.source, &pair.old.span),
        classes(pair.new.source, &pair.new.span),
    );
    let (old, new) = (changed(&old, &new)?, changed(&new, &old)?);
    let pairs: Vec<_> = if old.len() == new.len() {
        old.iter().zip(&new).collect()
    } else {
        // `px-[8px] py-[8px]` may become `p-2`, and the other way round.
        old.iter()
            .flat_map(|old| new.iter().map(move |new| (old, new)))
            .filter(|_| old.len() == 1 || new.len() == 1)
            .collect()
    };
    (!pairs.is_empty()).then(|| {
        pairs
            .into_iter()
            .filter_map(|(old, new)| utility(pair, old, new))
            .collect()
    })
}

fn utility(pair: &Pair<'_>, old: &Utility<'_>, new: &Utility<'_>) -> Option<Outcome> {
    let is_between_names = old.arbitrary().is_none();
    let (old_tokens, old_site) = (&pair.old.values.tokens, pair.old.site());
    // `text-left` and `top-bar` only look like classes of the theme.
    let old_value = old_tokens.utility(old, &old_site);
    if is_between_names
        && (!old_tokens.uses_tailwind(&old_site)
            || matches!(old_value, Err(Unresolved::Missing(_))))
    {
        return None;
    }
    let values = pair
        .new
        .values
        .tokens
        .utility(new, &pair.new.site())
        .and_then(|new| Ok((old_value?, new)));
    Some(match values {
        Ok(((_, old_text), (property, new_text))) => {
            compare(pair, &old_text, &new_text, property, is_between_names)
        }
        Err(why) => Outcome::Unresolved(why),
    })
}
