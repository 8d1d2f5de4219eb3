//! Token files in the JSON format of the Design Tokens Community Group, and in Style Dictionary's
//! older one, which has no `$` before `value` and `type`.

use jsonc_parser::ast::{Object, Value};
use jsonc_parser::common::Ranged;

use super::data::DATA;
use super::declaration::Declaration;
use crate::support::{paths, sort};
use crate::syntax::Source;

pub(super) fn is_json(path: &str) -> bool {
    [".json", ".jsonc", ".json5", ".tokens"]
        .iter()
        .any(|extension| path.ends_with(extension))
}

pub(super) fn read(source: &Source) -> Vec<Declaration> {
    match source.text() {
        text if text.contains("\"$value\"") => read_as(source, "$value", "$type", false),
        text if text.contains("\"value\"") && source.path.contains("tokens") => {
            read_as(source, "value", "type", false)
        }
        _ => Vec::new(),
    }
}

/// Reads JSON that is known to hold tokens, so that a bare string or number is one too.
pub(super) fn read_plain(source: &Source) -> Vec<Declaration> {
    read_as(source, "value", "type", true)
}

fn read_as(
    source: &Source,
    value_key: &str,
    type_key: &str,
    takes_scalars: bool,
) -> Vec<Declaration> {
    let parsed =
        jsonc_parser::parse_to_ast(source.text(), &Default::default(), &Default::default());
    let Some(Value::Object(top)) = parsed.ok().and_then(|parsed| parsed.value) else {
        return Vec::new();
    };
    let theme = theme_of(&source.path);
    let mut found = Vec::new();
    let mut groups = vec![(String::new(), &top, None)];
    while let Some((prefix, group, inherited)) = groups.pop() {
        let inherited = text_at(group, type_key).or(inherited);
        for entry in &group.properties {
            let key = entry.name.as_str();
            let name = match key {
                "$root" => prefix.trim_end_matches('.').to_owned(),
                _ if key.starts_with('$') => continue,
                _ => format!("{prefix}{key}"),
            };
            let Value::Object(object) = &entry.value else {
                let value = scalar(&entry.value).filter(|_| takes_scalars && key != type_key);
                found.extend(
                    value.map(|value| {
                        Declaration::new(name, Some(value), entry.start()..entry.end())
                    }),
                );
                continue;
            };
            let Some(value) = object.get(value_key) else {
                groups.push((format!("{name}."), object, inherited));
                continue;
            };
            let mut token = Declaration::new(name, css(&value.value), entry.start()..entry.end());
            token.declared_type = text_at(object, type_key).or(inherited).map(str::to_owned);
            token.scope.theme.clone_from(&theme);
            found.extend(modes(object, &token));
            found.push(token);
        }
    }
    sort::by_key(&mut found, |token| token.span.start);
    found
}

fn text_at<'a>(object: &'a Object<'_>, key: &str) -> Option<&'a str> {
    object.get_string(key).map(|text| text.value.as_ref())
}

/// The format has no themes, so they are kept in files such as `dark.tokens.json` or `themes/sea.json`.
fn theme_of(path: &str) -> Option<String> {
    let folder = paths::file_name(paths::parent(path));
    let names = paths::file_name(path)
        .split(['.', '-', '_'])
        .chain([folder]);
    let mut themes =
        names.filter(|name| DATA.theme_words.has(name) && !matches!(*name, "theme" | "brand"));
    themes
        .next()
        .or((folder == "themes").then(|| paths::stem(path)))
        .map(str::to_owned)
}

/// The token's values under `$extensions.mode`, one a theme.
fn modes(object: &Object<'_>, token: &Declaration) -> Vec<Declaration> {
    let extensions = object.get_object("$extensions");
    let modes = extensions.and_then(|extensions| {
        extensions
            .get_object("mode")
            .or(extensions.get_object("modes"))
    });
    let in_mode = |mode: &jsonc_parser::ast::ObjectProp<'_>| {
        let mut themed = Declaration {
            value: css(&mode.value),
            ..token.clone()
        };
        themed.scope.theme = Some(mode.name.as_str().to_owned());
        themed
    };
    modes
        .iter()
        .flat_map(|modes| &modes.properties)
        .map(in_mode)
        .collect()
}

fn scalar(value: &Value<'_>) -> Option<String> {
    match value {
        Value::StringLit(text) => Some(text.value.to_string()),
        Value::NumberLit(number) => Some(number.value.to_owned()),
        _ => None,
    }
}

/// A value as CSS would write it.
fn css(value: &Value<'_>) -> Option<String> {
    match value {
        Value::Array(list) => {
            let items = list
                .elements
                .iter()
                .map(simple)
                .collect::<Option<Vec<_>>>()?
                .join(", ");
            let is_curve = list.elements.len() == 4
                && list
                    .elements
                    .iter()
                    .all(|item| item.as_number_lit().is_some());
            Some(if is_curve {
                format!("cubic-bezier({items})")
            } else {
                items
            })
        }
        Value::Object(object) if object.get("offsetX").is_some() => {
            spaced(object, &["offsetX", "offsetY", "blur", "spread", "color"])
        }
        Value::Object(object) if object.get("style").is_some() => {
            spaced(object, &["width", "style", "color"])
        }
        _ => simple(value),
    }
}

fn spaced(object: &Object<'_>, keys: &[&str]) -> Option<String> {
    let parts = keys
        .iter()
        .filter_map(|key| object.get(key))
        .map(|part| simple(&part.value));
    Some(parts.collect::<Option<Vec<_>>>()?.join(" "))
}

/// A scalar, a dimension or a colour.
fn simple(value: &Value<'_>) -> Option<String> {
    let Value::Object(object) = value else {
        return scalar(value);
    };
    let field = |key: &str| scalar(&object.get(key)?.value);
    let Some(space) = text_at(object, "colorSpace") else {
        return Some(field("value")? + &field("unit")?);
    };
    let components: Vec<_> = object
        .get_array("components")?
        .elements
        .iter()
        .map(scalar)
        .collect::<Option<_>>()?;
    let alpha = field("alpha").unwrap_or_else(|| "1".into());
    Some(match (space, components.as_slice()) {
        ("hsl" | "hwb", [hue, second, third]) => {
            format!("{space}({hue} {second}% {third}% / {alpha})")
        }
        ("lab" | "lch" | "oklab" | "oklch", _) => {
            format!("{space}({} / {alpha})", components.join(" "))
        }
        _ => format!("color({space} {} / {alpha})", components.join(" ")),
    })
}
