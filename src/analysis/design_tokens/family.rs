//! Families: a 14px font size is no 14px padding, since the two change for different reasons.

use super::data::DATA;
use super::value;
use crate::support::paths;
use crate::support::word_list::{Words, kebab};

const COLOUR: &str = "colour";

/// A token's family, if its declared type, its value or its name tells.
pub fn of(name: &str, declared_type: Option<&str>, value: &str) -> Option<&'static str> {
    if value::colour(value).is_some() {
        return Some(COLOUR);
    }
    let name = format!("-{}-", kebab(name));
    let has = |phrase: &str| {
        name.contains(&format!("-{phrase}-")) || name.contains(&format!("-{phrase}s-"))
    };
    let by_type = DATA
        .families
        .iter()
        .find(|family| declared_type.is_some_and(|declared| family.types.has(declared)));
    let by_name = || {
        DATA.families
            .iter()
            .find(|family| family.phrases.iter().any(has))
    };
    by_type.or_else(by_name).map(|family| family.name.as_str())
}

fn taken_by(property: &str) -> Option<&'static Words> {
    let entry = DATA.properties.iter().find(|entry| {
        entry
            .names
            .iter()
            .any(|name| paths::name_matches(name, property))
    });
    entry.map(|entry| &entry.takes)
}

/// The family that `property` wants, if a token of `family` does not suit it.
pub fn wanted_instead(property: &str, family: &str) -> Option<&'static str> {
    taken_by(property)
        .filter(|takes| family != COLOUR && !takes.has(family))?
        .iter()
        .next()
}

/// The family that suits `property` best.
pub(super) fn first_choice(property: &str) -> Option<&'static str> {
    taken_by(property)?.iter().next()
}

/// Whether `property` is a style that takes a length, a weight or the like.
pub fn is_measured(property: &str) -> bool {
    taken_by(property).is_some()
}

/// What a bare number means as the value of `property` in a React style object.
pub fn with_implied_unit(number: f64, property: &str) -> String {
    format!(
        "{number}{}",
        if DATA.unitless.has(property) || property.starts_with("--") {
            ""
        } else {
            "px"
        }
    )
}
