//! Guards the parsers of JSON, YAML, TOML and XML against what they do not bound themselves.
//!
//! Each function checks a text before its parser sees it, and the error says which limit it passes.
//! A text that is merely broken is let through, for the parser to explain.

use std::cell::Cell;

use foldhash::HashSet;
use granit_parser::{Event, Parser};
use serde::de::{self, DeserializeSeed, VariantAccess};

use crate::support::limits::{LIMITS, larger_than};

/// For any format. The parsers of JSON and TOML bound their own depth.
pub fn check_size(text: &str) -> Result<(), String> {
    match text.len() > LIMITS.document_bytes {
        true => Err(format!("it is {}", larger_than(LIMITS.document_bytes))),
        false => Ok(()),
    }
}

fn too_deep() -> String {
    format!("it is nested more than {} deep", LIMITS.document_depth)
}

fn too_many() -> String {
    format!("it comes to more than {} values", LIMITS.document_values)
}

/// YAML as a value, if it is within the limits and parses.
pub fn yaml<T: de::DeserializeOwned>(text: &str) -> Option<T> {
    check_yaml(text)
        .ok()
        .and_then(|()| serde_yaml::from_str(text).ok())
}

pub fn check_yaml(text: &str) -> Result<(), String> {
    check_size(text)?;
    check_yaml_shape(text)?;
    let weight = Cell::new(0);
    if may_have_alias(text) {
        // A broken stream repeats its error without end, so this stops at the first.
        let _ = serde_yaml::Deserializer::from_str(text)
            .try_for_each(|document| Scale(&weight).deserialize(document));
    }
    if weight.get() > LIMITS.document_values {
        Err(too_many() + " with its aliases written out")
    } else {
        Ok(())
    }
}

/// Whether one name follows both a `&` and a `*`. The two signs alone are in most shell scripts.
fn may_have_alias(text: &str) -> bool {
    let names_after = |sign| {
        let is_name = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '-');
        let names = text.split(sign).skip(1);
        names.filter_map(move |rest: &str| rest.split(|c| !is_name(c)).next())
    };
    let anchors: HashSet<_> = names_after('&').filter(|it| !it.is_empty()).collect();
    names_after('*').any(|name| anchors.contains(name))
}

/// libyaml loads a whole document before anything can be counted, and takes a step for each open
/// bracket at every token. So a text that could cost much goes through a parser that can be stopped.
fn check_yaml_shape(text: &str) -> Result<(), String> {
    const CHEAP_STEPS: usize = 1 << 26;
    let brackets = text.bytes().filter(|byte| b"[{".contains(byte)).count();
    let is_cheap = brackets.saturating_mul(text.len()) <= CHEAP_STEPS;
    if is_cheap && text.len() <= LIMITS.document_values {
        return Ok(());
    }
    let (mut depth, mut values) = (0, 0);
    for event in Parser::new_from_str(text) {
        match event {
            Ok((Event::SequenceStart(..) | Event::MappingStart(..), _)) => {
                (depth, values) = (depth + 1, values + 1)
            }
            Ok((Event::SequenceEnd | Event::MappingEnd, _)) => depth -= 1,
            Ok(_) => values += 1,
            Err(_) if is_cheap => break,
            Err(error) => return Err(error.to_string()),
        }
        if depth > LIMITS.document_depth {
            return Err(too_deep());
        } else if values > LIMITS.document_values {
            return Err(too_many());
        }
    }
    Ok(())
}

/// Counts the values that a deserialiser gives, keeps none, and stops it at the limit.
#[derive(Clone, Copy)]
struct Scale<'a>(&'a Cell<usize>);

impl Scale<'_> {
    /// A long string takes the room of several values.
    const BYTES_A_VALUE: usize = 64;

    fn add<E: de::Error>(self, values: usize) -> Result<(), E> {
        self.0.set(self.0.get() + values);
        if self.0.get() > LIMITS.document_values {
            Err(E::custom(too_many()))
        } else {
            Ok(())
        }
    }
}

impl<'de> DeserializeSeed<'de> for Scale<'_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        self.add(1)
            .and_then(|()| deserializer.deserialize_any(self))
    }
}

macro_rules! weightless {
    ($($visit:ident($($scalar:ty)?)),*) => {
        $(fn $visit<E>(self $(, _: $scalar)?) -> Result<(), E> {
            Ok(())
        })*
    };
}

impl<'de> de::Visitor<'de> for Scale<'_> {
    type Value = ();

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("any value")
    }

    weightless!(visit_unit(), visit_none(), visit_bool(bool), visit_f64(f64));
    weightless!(
        visit_i64(i64),
        visit_u64(u64),
        visit_i128(i128),
        visit_u128(u128)
    );

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        self.add(text.len() / Self::BYTES_A_VALUE)
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        while items.next_element_seed(self)?.is_some() {}
        Ok(())
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        while entries.next_entry_seed(self, self)?.is_some() {}
        Ok(())
    }

    fn visit_enum<A: de::EnumAccess<'de>>(self, tagged: A) -> Result<(), A::Error> {
        tagged.variant_seed(self)?.1.newtype_variant_seed(self)
    }
}

/// XML as a tree. Its size is for the caller to bound: a coverage report is larger than any config.
pub fn xml(text: &str) -> Result<roxmltree::Document<'_>, String> {
    check_xml(text)?;
    let options = roxmltree::ParsingOptions {
        allow_dtd: true,
        ..Default::default()
    };
    roxmltree::Document::parse_with_options(text, options).map_err(|error| error.to_string())
}

/// roxmltree recurses once an element, compares a tag's attributes in pairs, and expands entities
/// to any size. This goes over the markup as it does, and only counts.
fn check_xml(text: &str) -> Result<(), String> {
    /// How many references roxmltree follows from one.
    const NESTED_REFERENCES: usize = 255;
    let (mut depth, mut longest_entity, mut fan_out) = (0_usize, 0, 1);
    let mut rest = text;
    while let Some((_, markup)) = rest.split_once('<') {
        let skipped = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")];
        if let Some((open, close)) = skipped
            .into_iter()
            .find(|(open, _)| markup.starts_with(open))
        {
            rest = markup[open.len()..]
                .split_once(close)
                .map_or("", |(_, after)| after);
            continue;
        }
        // These three are skipped up to the first `>`, whatever quotes they hold.
        let reads_quotes = !["!ELEMENT", "!ATTLIST", "!NOTATION"]
            .iter()
            .any(|name| markup.starts_with(name));
        let (mut quote, mut quoted) = (None, 0);
        let ends_tag = |c: char| {
            match quote {
                Some(open) => quote = Some(open).filter(|open| *open != c),
                None if reads_quotes && matches!(c, '"' | '\'') => {
                    (quote, quoted) = (Some(c), quoted + 1)
                }
                None => return c == '>' || (c == '[' && markup.starts_with("!DOCTYPE")),
            }
            false
        };
        let tag;
        (tag, rest) = markup.split_once(ends_tag).unwrap_or((markup, ""));
        match tag.chars().next() {
            Some('!') if !tag.starts_with("!ENTITY") => {}
            Some('!') if tag.contains('<') => return Err("an entity in it holds markup".into()),
            Some('!') => {
                longest_entity = tag.len().max(longest_entity);
                fan_out = if tag.contains('&') {
                    NESTED_REFERENCES
                } else {
                    fan_out
                };
            }
            Some('/') => depth = depth.saturating_sub(1),
            _ => depth += usize::from(!tag.ends_with('/')),
        }
        if depth > LIMITS.document_depth {
            return Err(too_deep());
        } else if quoted > LIMITS.tag_attributes {
            return Err(format!(
                "a tag in it has more than {} attributes",
                LIMITS.tag_attributes
            ));
        }
    }
    match text
        .matches('&')
        .count()
        .saturating_mul(longest_entity)
        .saturating_mul(fan_out)
        > LIMITS.document_bytes
    {
        true => Err(format!(
            "its entities may make it {}",
            larger_than(LIMITS.document_bytes)
        )),
        false => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn aliases_count_as_what_they_stand_for() {
        let repeated = |times| {
            format!(
                "a: &a [!t {}]\nb: [{}]\n",
                "x, 1, ".repeat(500),
                "*a, ".repeat(times)
            )
        };
        assert_eq!(check_yaml(&repeated(10)), Ok(()));
        assert!(check_yaml(&repeated(1000)).unwrap_err().contains("aliases"));
        let long = format!(
            "a: &a {}\nb: [{}]\n",
            "x".repeat(100_000),
            "*a, ".repeat(500)
        );
        assert!(check_yaml(&long).unwrap_err().contains("aliases"));
    }

    #[test]
    fn an_alias_needs_an_anchor_of_its_name() {
        assert!(may_have_alias("- &a-1 [x]\n- [*a-1,*b]"));
        assert!(!may_have_alias("run: a *b && c 2>&1 **"));
    }

    #[test]
    fn brackets_in_strings_neither_open_nor_close() {
        assert_eq!(check_yaml(&format!("a: '{}'", "[".repeat(20_000))), Ok(()));
        assert!(check_yaml(&"[']', ".repeat(20_000)).is_err());
    }

    #[test]
    fn only_elements_nest() {
        assert!(
            xml(&format!(
                "<a>{}</a>",
                "<b c='>'/><!-- <d> --><![CDATA[<e>]]><f></f>".repeat(500)
            ))
            .is_ok()
        );
        for level in [
            "<a>",
            "<a b='/>'>",
            "<a><!-- </a> -->",
            "<a><!--></a>-->",
            "<a><?b </a>?>",
        ] {
            assert_eq!(
                xml(&level.repeat(200_000)).err(),
                Some(too_deep()),
                "{level}"
            );
        }
        assert_eq!(
            xml(&format!(
                "<!DOCTYPE a [<!ELEMENT '>]>{}",
                "<a>".repeat(200_000)
            ))
            .err(),
            Some(too_deep())
        );
    }

    #[test]
    fn entities_expand_within_bounds() {
        let with = |size| {
            format!(
                "<!DOCTYPE a [<!ENTITY b '{}'>]><a>{}</a>",
                "x".repeat(size),
                "&b;".repeat(size)
            )
        };
        assert!(xml(&with(100)).is_ok());
        assert!(xml(&with(10_000)).unwrap_err().contains("entities"));
    }
}
