//! A literal, or a constant, against the named constant that replaces it.

use super::{Outcome, Pair, Side, style};
use crate::analysis::constants::{Constant, path_of};
use crate::analysis::design_tokens::{self, family};
use crate::analysis::shared_values::SharedValues;
use crate::analysis::unresolved::Unresolved;
use crate::languages;
use crate::support::text::excerpt;
use crate::syntax::{Node, Property, Role, holds};

pub(super) const SHAPE: &str = "constant";

/// The string or text that a side is only a piece of.
fn enclosing_text<'a>(side: &'a Side<'_>) -> Option<Node<'a>> {
    let node = side.source.tree().smallest_containing(&side.span);
    let is_code =
        |outer: &Node<'_>| outer.role() == Role::Interpolation && outer.span() != side.span;
    let text = node
        .ancestors()
        .take_while(|outer| !is_code(outer))
        .find(|outer| outer.role() == Role::Str)?;
    (text.span() != side.span).then_some(text)
}

/// What a side is worth, with its names looked up in `values`.
pub(super) fn value(side: &Side<'_>, values: &SharedValues<'_>) -> Option<Constant> {
    let (source, constants) = (side.source, &values.constants);
    let node = source.tree().smallest_containing(&side.span);
    let Some(string) = enclosing_text(side) else {
        if node.role() == Role::Text {
            return Some(Constant::Text(side.text().to_owned()));
        }
        // Templates are read lexically, so a path there may be several nodes.
        let whole = (node.span() == side.span)
            .then(|| constants.value(source, node))
            .flatten();
        return whole
            .or_else(|| constants.named(source, node, side.text().trim_matches(['{', '}', ' '])));
    };
    let (mut text, mut at) = (String::new(), side.span.start);
    for code in string
        .children()
        .filter(|child| child.role() == Role::Interpolation && holds(&side.span, &child.span()))
    {
        text.extend([
            source.slice(&(at..code.start())),
            &constants.value(source, code)?.text(),
        ]);
        at = code.end();
    }
    Some(Constant::Text(text + source.slice(&(at..side.span.end))))
}

/// The constants that a side names, if it is made of nothing but those and literals.
fn names<'a>(side: &'a Side<'_>) -> Vec<&'a str> {
    let node = side.source.tree().smallest_containing(&side.span);
    let is_path = |node: &Node<'_>| matches!(node.role(), Role::Name | Role::Link);
    let parts = node
        .walk(|node| !is_path(&node))
        .filter(|part| is_path(part) && holds(&side.span, &part.span()));
    let names: Vec<_> = parts.map(Node::text).collect();
    if names.iter().all(|name| path_of(name).is_some()) {
        names
    } else {
        Vec::new()
    }
}

pub(super) fn judge(pair: &Pair<'_>) -> Option<Outcome> {
    let (old_names, new_names) = (names(&pair.old), names(&pair.new));
    let Some(name) = new_names.iter().find(|name| !old_names.contains(name)) else {
        return in_a_call(pair);
    };
    let is_between_names = !old_names.is_empty();

    let old = value(&pair.old, pair.old.values)?;
    let Some(new) = value(&pair.new, pair.head) else {
        let node = pair.new.source.tree().smallest_containing(&pair.new.span);
        return match pair.head.constants.check(pair.new.source, node, name) {
            Err(why) => Some(Outcome::Unresolved(Unresolved::Missing(why))),
            Ok(()) => (!is_between_names).then_some(Outcome::Unknown),
        };
    };

    let may_be_style = pair.new.source.language.page_code().is_some();
    let property = if may_be_style {
        Property::at(pair.old.source, &pair.old.span).name
    } else {
        String::new()
    };
    let is_in_text = enclosing_text(&pair.old).is_some()
        || pair
            .old
            .source
            .tree()
            .smallest_containing(&pair.old.span)
            .role()
            == Role::Text;
    let is_equal = old.equals(&new)
        || (is_in_text && old.text() == new.text())
        || is_same_style(&old, &new, &property);
    if !is_equal {
        let was = pair.old_side_phrase(is_between_names);
        let detail = format!(
            "`{}` is {}, and {was} {}",
            excerpt(pair.new.text()),
            shown(&new),
            shown(&old)
        );
        return Some(Outcome::differs(SHAPE, detail, is_between_names, None));
    }

    // Only a scale such as `fontSizes.sm` has a family; a lone constant's name says what it is for.
    let misfit = name
        .contains(['.', '['])
        .then(|| style::misfit(name, None, &new.text(), &property))
        .flatten();
    Some(misfit.map_or(Outcome::Equal(1), |detail| {
        Outcome::differs("family", detail, is_between_names, None)
    }))
}

/// A literal whose constant is put through a call, as in `darken(INK)` or `NAME.toUpperCase()`.
fn in_a_call(pair: &Pair<'_>) -> Option<Outcome> {
    let Pair { old, new, head } = pair;
    let is_literal = matches!(
        old.source.tree().smallest_containing(&old.span).role(),
        Role::Literal | Role::Str
    );
    let call = Some(new.source.tree().smallest_containing(&new.span))
        .filter(|node| is_literal && node.role() == Role::Link)?;
    let was = value(old, old.values)?;

    let is_path = |node: &Node<'_>| {
        matches!(node.role(), Role::Name | Role::Link)
            && !languages::is_member_name(*node)
            && path_of(node.text()).is_some()
    };
    let is_its_constant = |node: &Node<'_>| {
        head.constants
            .value(new.source, *node)
            .is_some_and(|it| it.equals(&was))
    };
    let constant = call
        .descendants()
        .skip(1)
        .filter(is_path)
        .find(is_its_constant)?;
    Some(Outcome::processed(pair, constant.text()))
}

/// Whether two constants are one style in two spellings: `'#FFF'` and `'white'`, or a padding of `8` and `'8px'`.
fn is_same_style(old: &Constant, new: &Constant, property: &str) -> bool {
    let canonical = |constant: &Constant| {
        let mut text = match constant.number() {
            Some(number) => family::is_measured(property)
                .then(|| family::with_implied_unit(number, property))?,
            None => constant.text(),
        };
        for (span, value) in design_tokens::values(&text.clone()).into_iter().rev() {
            text.replace_range(span, &value);
        }
        Some(text)
    };
    // Elsewhere a string such as `"1s"` or `"Red"` means what its reader makes of it.
    let is_colour = |constant: &Constant| constant.text().contains(['#', '(']);
    (family::is_measured(property) || is_colour(old) || is_colour(new))
        && canonical(old).is_some()
        && canonical(old) == canonical(new)
}

fn shown(constant: &Constant) -> String {
    match constant {
        Constant::Text(text) => format!("\"{}\"", excerpt(text)),
        other => other.text(),
    }
}
