//! Reads a config file of any format into one kind of value.

mod gradle;
mod ini;
mod xml;

pub use serde_json::{Map, Value};

use crate::languages::values::check_syntax;
use crate::support::{parser_limits, paths};
use crate::syntax::Source;

/// The file's content, or why it has none. The format follows from its name.
pub fn read(source: &Source) -> Result<Value, String> {
    let (name, text) = (paths::file_name(&source.path), source.text());
    parser_limits::check_size(text)?;
    // PHP's tools also read `NAME.dist`, which is the copy that is shared.
    match name
        .trim_end_matches(".dist")
        .rsplit('.')
        .next()
        .unwrap_or_default()
    {
        _ if source.is_binary() => Err("it is not a text file".to_owned()),
        _ if let Some(settings) = source.language.read_config(source) => settings,
        _ if source.language.is_parsed() => check_syntax(source).map(|()| Value::Null),
        "json" | "jsonc" | "json5" => json(text),
        "yaml" | "yml" => once(source, yaml),
        "toml" => once(source, toml),
        "xml" | "csproj" | "props" | "targets" | "runsettings" => once(source, xml::read),
        // NEON is YAML that may be indented with tabs, and in which a value may start with a `%parameter%`.
        "neon" => yaml(
            &text
                .replace('\t', "    ")
                .replace("%currentWorkingDirectory%/", "")
                .replace('%', "_"),
        ),
        "rspec" => Ok(arguments(text)),
        "editorconfig" | "globalconfig" => Ok(ini::read(text)),
        "gradle" | "kts" => Ok(gradle::read(source)),
        "work" => Ok(go_work(text)),
        "config" if matches!(name, "maven.config" | "jvm.config") => Ok(arguments(text)),
        _ if name.ends_with("ignore") => Ok(lines(text)),
        _ if text.lines().any(ini::is_header) => Ok(ini::read(text)),
        "ini" | "cfg" => Ok(ini::read(text)),
        _ => json(text).or_else(|_| yaml(text)),
    }
}

/// Several checks read one config, and in a range each commit does. To copy a value is far quicker than to parse it.
fn once(source: &Source, parse: fn(&str) -> Result<Value, String>) -> Result<Value, String> {
    struct Content(Result<Value, String>);
    let content = source.derived_from_text(|| Content(parse(source.text())));
    content.0.clone()
}

fn toml(text: &str) -> Result<Value, String> {
    toml::from_str(text).map_err(|error: toml::de::Error| error.message().to_owned())
}

/// JSON, with comments and trailing commas allowed.
pub fn json(text: &str) -> Result<Value, String> {
    let parsed = jsonc_parser::parse_to_serde_value::<Option<Value>>(
        text,
        &jsonc_parser::ParseOptions::default(),
    );
    parsed
        .map(Option::unwrap_or_default)
        .map_err(|error| error.to_string())
}

/// YAML, with merge keys applied. A tagged value becomes `{"!tag": value}`; of several documents, the last counts.
pub fn yaml(text: &str) -> Result<Value, String> {
    use serde::Deserialize;
    parser_limits::check_yaml(text)?;
    let mut last = serde_yaml::Value::Null;
    for document in serde_yaml::Deserializer::from_str(text) {
        let value = serde_yaml::Value::deserialize(document).map_err(|error| error.to_string())?;
        last = if value.is_null() { last } else { value };
    }
    last.apply_merge().map_err(|error| error.to_string())?;
    serde_json::to_value(last).map_err(|error| error.to_string())
}

/// An ignore file, as `{"lines": [...]}`.
fn lines(text: &str) -> Value {
    let entries = text
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with('#'));
    serde_json::json!({ "lines": entries.collect::<Vec<_>>() })
}

/// A file of command-line arguments, as `{"arguments": "..."}`.
fn arguments(text: &str) -> Value {
    serde_json::json!({ "arguments": strings(&lines(text)["lines"]).join(" ") })
}

/// A `go.work`, as `{"use": [...]}`.
fn go_work(text: &str) -> Value {
    let mut used = Vec::new();
    let mut block = None;
    for line in text.lines() {
        let code = line.split("//").next().unwrap_or_default();
        let mut words = code
            .split([' ', '\t', '(', ')', '"', '`'])
            .filter(|word| !word.is_empty());
        let directive = block.or_else(|| words.next());
        if directive == Some("use") {
            used.extend(words);
        }
        block =
            directive.filter(|_| (block.is_some() || code.contains('(')) && !code.contains(')'));
    }
    serde_json::json!({ "use": used })
}

/// A string, number or boolean as text.
pub fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}

/// The members of a list at any nesting, or the value itself if it is no list.
pub fn items(value: &Value) -> Vec<&Value> {
    match value {
        Value::Array(list) => list.iter().flat_map(items).collect(),
        Value::Null => Vec::new(),
        _ => vec![value],
    }
}

/// The scalars among [`items`], as text.
pub fn strings(value: &Value) -> Vec<String> {
    items(value).into_iter().filter_map(scalar).collect()
}

/// The keys and values of a table; none for any other value.
pub fn entries(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

/// A value that a key path leads to.
pub struct Found<'a> {
    /// The keys that matched a step with a `*` in it.
    pub wild: Vec<&'a str>,
    /// The last key of the path, as the file spells it.
    pub key: &'a str,
    pub value: &'a Value,
}

/// Follows a path of keys that are separated by spaces. In a key `*` is any text and `|` separates
/// alternatives; `**` is any number of keys. Lists on the way are entered. Letter case and the
/// difference between `-` and `_` do not count.
pub fn select<'a>(root: &'a Value, path: &str) -> Vec<Found<'a>> {
    let plain = |key: &str| key.to_ascii_lowercase().replace('_', "-");
    let mut found = vec![Found {
        wild: Vec::new(),
        key: "",
        value: root,
    }];
    for step in plain(path).split_whitespace() {
        let mut next = Vec::new();
        for from in &found {
            if step == "**" {
                next.extend(tables(from.value).into_iter().map(|value| Found {
                    wild: from.wild.clone(),
                    key: "",
                    value,
                }));
                continue;
            }
            for (key, value) in items(from.value).into_iter().flat_map(entries) {
                let own = plain(key);
                if step
                    .split('|')
                    .any(|pattern| paths::name_matches(pattern, &own))
                {
                    let wild = from
                        .wild
                        .iter()
                        .copied()
                        .chain(step.contains('*').then_some(key.as_str()))
                        .collect();
                    next.push(Found { wild, key, value });
                }
            }
        }
        found = next;
    }
    found
}

/// Every table in `root`, outermost first.
fn tables(root: &Value) -> Vec<&Value> {
    let mut found = items(root);
    let mut next = 0;
    while let Some(table) = found.get(next).copied() {
        found.extend(entries(table).flat_map(|(_, value)| items(value)));
        next += 1;
    }
    found.retain(|value| value.is_object());
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_format_reads_the_same() {
        for (path, text) in [
            ("a.json", "{ // why\n\"lint\": {\"max_depth\": 4,},}"),
            ("a.yml", "base: &b {max-depth: 4}\nlint:\n  <<: *b\n"),
            ("a.toml", "[lint]\nmax-depth = 4\n"),
            (".arc", "[lint]\n; why\nMax_Depth: 4 # why\n"),
            (".arc", "{\"lint\": {\"max-depth\": 4}}"),
            (
                "a.xml",
                "<module name='lint'><property name='max-depth' value='4'/></module>",
            ),
            (
                "pom.xml",
                "<p><properties><d>4</d></properties><lint><max-depth>${d}</max-depth></lint></p>",
            ),
            (
                "a.gradle",
                "tasks.named('lint') {\n  max_depth = 4 // why\n}\n",
            ),
            (
                "a.ts",
                "const depth = 4;\nconst own = { 'max-depth': depth };\nexport default define({ lint: { ...own } });",
            ),
            (
                "a.cjs",
                "module.exports = async () => { return { lint: { max_depth: 4 } }; };",
            ),
        ] {
            let value = read(&Source::new(path, text)).unwrap();
            let found: Vec<_> = select(&value, "** lint max-depth")
                .iter()
                .flat_map(|f| strings(f.value))
                .collect();
            assert_eq!(found, ["4"], "{path}: {value}");
        }
    }

    #[test]
    fn a_broken_file_is_an_error() {
        for (path, text) in [
            ("a.json", "{\"a\": "),
            ("a.yml", "a: [\n"),
            ("a.toml", "a = "),
            ("a.xml", "<a>"),
        ] {
            assert!(read(&Source::new(path, text)).is_err(), "{path}");
        }
    }

    #[test]
    fn a_script_that_refers_to_itself_ends() {
        let text = "const a = [a, a, a, a];\nexport default a;";
        assert!(read(&Source::new("a.js", text)).is_err());
    }
}
