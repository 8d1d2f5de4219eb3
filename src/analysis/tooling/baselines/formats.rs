//! One reader for each baseline format.

use serde::Deserialize;

use crate::analysis::config_files::{self, Value, entries, items, select, strings};
use crate::change::Snapshot;
use crate::support::paths;
use crate::syntax::Source;

/// The file of an entry that names none.
pub const EVERY_FILE: &str = "*";

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    Eslint,
    Seatbelt,
    Betterer,
    DependencyCruiser,
    Basedpyright,
    /// The JSON of ty, pyrefly or basedpyright, whose file each project names as it likes.
    ByShape,
    Mypy,
    ImportLinter,
    Phpstan,
    Psalm,
    Detekt,
    PsalmOrDetekt,
    Archunit,
    Packwerk,
    Rubocop,
}

pub struct Entry {
    pub file: String,
    pub rule: String,
    pub count: u64,
}

type Entries = Result<Vec<Entry>, String>;

/// Counts are capped so that no sum of them overflows.
fn entry(file: &str, rule: &str, count: u64) -> Entry {
    Entry {
        file: file.to_owned(),
        rule: rule.to_owned(),
        count: count.min(u32::MAX.into()),
    }
}

impl Format {
    /// The file's entries, or `None` if it turns out to hold no baseline.
    pub fn read(self, source: &Source, snapshot: &Snapshot) -> Result<Option<Vec<Entry>>, String> {
        let text = source.text();
        if self != Self::ByShape {
            if source.is_binary() {
                return Err("it is not a text file".to_owned());
            }
            crate::support::parser_limits::check_size(text)?;
        }
        let found = match self {
            Self::ImportLinter if !text.contains("importlinter") => return Ok(None),
            Self::ByShape => return Ok(by_shape(source)),
            _ if text.lines().any(|line| line.starts_with("<<<<<<< ")) => {
                Err("it has conflict markers".to_owned())
            }
            _ if text.trim().is_empty() => Ok(Vec::new()),
            Self::Eslint => eslint(&config_files::json(text)?),
            Self::Seatbelt => content_lines(text).map(seatbelt).collect(),
            Self::Betterer => betterer(text, counts_upwards(source, snapshot)),
            Self::DependencyCruiser => dependency_cruiser(&config_files::json(text)?),
            Self::Basedpyright => basedpyright(&config_files::json(text)?),
            Self::Mypy => content_lines(text)
                .filter(|line| !line.contains(": note: "))
                .map(mypy)
                .collect(),
            Self::ImportLinter => Ok(import_linter(&config_files::read(source)?)),
            Self::Phpstan => phpstan(text),
            Self::Psalm | Self::Detekt | Self::PsalmOrDetekt => {
                let root = config_files::read(source)?;
                match (root.get("files"), root.get("SmellBaseline")) {
                    (Some(files), _) => psalm(files),
                    (_, Some(smells)) => Ok(detekt(smells)),
                    _ if self == Self::PsalmOrDetekt => return Ok(None),
                    _ => Err("its root element is not that of a baseline".to_owned()),
                }
            }
            Self::Archunit if source.path.ends_with("stored.rules") => Ok(Vec::new()),
            Self::Archunit => Ok(content_lines(text)
                .map(|line| archunit(line, &source.path))
                .collect()),
            Self::Packwerk => packwerk(&config_files::yaml(text)?),
            Self::Rubocop => rubocop(&config_files::yaml(text)?),
        };
        found.map(Some)
    }

    /// Whether entries give paths from the baseline's own folder.
    pub fn names_paths(self) -> bool {
        !matches!(
            self,
            Self::ImportLinter
                | Self::Detekt
                | Self::PsalmOrDetekt
                | Self::Archunit
                | Self::Packwerk
        )
    }

    /// Whether `name`, the file of an entry, means the file at `path`.
    pub fn names(self, name: &str, path: &str) -> bool {
        let ends_with = |path: &str, tail: &str| {
            path.strip_suffix(tail)
                .is_some_and(|s| s.is_empty() || s.ends_with('/'))
        };
        match self {
            Self::ImportLinter => ends_with(
                path.trim_end_matches(".py").trim_end_matches("/__init__"),
                &name.replace('.', "/"),
            ),
            _ if self.names_paths() => name == path,
            _ => ends_with(path, name),
        }
    }
}

fn content_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
}

fn table<'a>(
    value: &'a Value,
    what: &str,
) -> Result<impl Iterator<Item = (&'a String, &'a Value)> + use<'a>, String> {
    if value.is_object() || value.is_null() {
        Ok(entries(value))
    } else {
        Err(format!("{what} is not a table"))
    }
}

fn list<'a>(value: &'a Value, what: &str) -> Result<&'a Vec<Value>, String> {
    value
        .as_array()
        .ok_or_else(|| format!("{what} is not a list"))
}

fn eslint(root: &Value) -> Entries {
    let mut found = Vec::new();
    for (file, rules) in table(root, "the file")? {
        for (rule, value) in table(rules, file)? {
            found.push(entry(
                file,
                rule,
                value["count"]
                    .as_u64()
                    .ok_or_else(|| format!("{rule} in {file} has no count"))?,
            ));
        }
    }
    Ok(found)
}

fn seatbelt(line: &str) -> Result<Entry, String> {
    let fields: Vec<_> = line
        .split('\t')
        .map(|field| field.trim().trim_matches('"'))
        .collect();
    match fields[..] {
        [file, rule, count] => count.parse().ok().map(|count| entry(file, rule, count)),
        _ => None,
    }
    .ok_or_else(|| format!("`{line}` is not a file, a rule and a count"))
}

/// Whether a Betterer test that gives a bare number may be one in which more is better.
fn counts_upwards(results: &Source, snapshot: &Snapshot) -> bool {
    let configs = ["ts", "js", "mjs", "cjs", "mts"]
        .map(|end| format!("{}{end}", results.path.trim_end_matches("results")));
    configs
        .iter()
        .filter_map(|path| snapshot.source(path))
        .any(|config| config.text().contains("bigger"))
}

fn betterer(text: &str, counts_upwards: bool) -> Entries {
    let mut tests = text.split("exports[`");
    if tests
        .next()
        .is_some_and(|header| content_lines(header).any(|line| !line.starts_with("//")))
    {
        return Err("it is not a list of `exports`".to_owned());
    }
    let mut found = Vec::new();
    for test in tests {
        let parts = test
            .split_once("`]")
            .and_then(|(name, rest)| Some((name, rest.split_once('`')?.1.rsplit_once('`')?.0)));
        let (name, value) = parts.ok_or("a test has no value")?;
        let value = config_files::json(&unescape_template(value))?;
        if let Some(number) = value.as_f64().filter(|_| !counts_upwards) {
            found.push(entry(EVERY_FILE, name, number.ceil() as u64));
        }
        for (key, issues) in entries(&value) {
            let file = key
                .rsplit_once(':')
                .map_or(key.as_str(), |(file, _hash)| file);
            let messages = issues
                .as_array()
                .into_iter()
                .flatten()
                .map(|issue| issue[3].as_str().unwrap_or_default());
            found.extend(
                messages
                    .map(|message| entry(file, &format!("{name}: {}", without_names(message)), 1)),
            );
        }
    }
    Ok(found)
}

fn unescape_template(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        plain.extend(if c == '\\' { chars.next() } else { Some(c) });
    }
    plain
}

/// A message without the names that it quotes. It stands in for a rule where a format gives none.
fn without_names(message: &str) -> String {
    let is_plain = |word: &&str| {
        word.trim_end_matches(['.', ','])
            .chars()
            .all(char::is_alphabetic)
    };
    let unquoted: String = message.split('\'').step_by(2).collect();
    unquoted
        .split_whitespace()
        .filter(is_plain)
        .collect::<Vec<_>>()
        .join(" ")
}

/// `None` for any other JSON, such as the timings of a benchmark.
fn by_shape(source: &Source) -> Option<Vec<Entry>> {
    let root = config_files::read(source)
        .ok()
        .filter(|_| !source.path.ends_with(".basedpyright/baseline.json"))?;
    if let Some(errors) = root["errors"].as_array() {
        return errors
            .iter()
            .map(|error| Some(entry(error["path"].as_str()?, error["name"].as_str()?, 1)))
            .collect();
    }

    let mut found = Vec::new();
    for (file, errors) in root["files"].as_object()? {
        for error in errors.as_array()? {
            found.push(entry(
                file.trim_start_matches("./"),
                error.get("rule").or(error.get("code"))?.as_str()?,
                1,
            ));
        }
    }
    Some(found)
}

fn dependency_cruiser(root: &Value) -> Entries {
    let read = |violation: &Value| {
        Some(entry(
            violation["from"].as_str()?,
            violation["rule"]["name"].as_str()?,
            1,
        ))
    };
    list(root, "the file")?
        .iter()
        .map(|item| read(item).ok_or_else(|| "a violation has no file or rule".to_owned()))
        .collect()
}

fn basedpyright(root: &Value) -> Entries {
    let mut found = Vec::new();
    for (_, files) in table(root, "the file")?.filter(|(key, _)| *key == "files") {
        for (file, errors) in table(files, "`files`")? {
            found.extend(
                list(errors, file)?
                    .iter()
                    .map(|error| entry(file, error["code"].as_str().unwrap_or("error"), 1)),
            );
        }
    }
    Ok(found)
}

fn mypy(line: &str) -> Result<Entry, String> {
    let (file, message) = line
        .split_once(':')
        .ok_or_else(|| format!("`{line}` is not an error of mypy"))?;
    let code = message
        .strip_suffix(']')
        .and_then(|rest| rest.rsplit_once(" ["))
        .map(|(_, code)| code);
    Ok(entry(file, code.unwrap_or("error"), 1))
}

fn import_linter(root: &Value) -> Vec<Entry> {
    let lists = [
        "tool importlinter contracts ignore_imports",
        "importlinter:* ignore_imports",
    ];
    let texts: Vec<_> = lists
        .iter()
        .flat_map(|path| select(root, path))
        .flat_map(|found| strings(found.value))
        .collect();
    let imports = texts
        .iter()
        .flat_map(|text| text.lines())
        .filter_map(|line| line.split_once("->"));
    imports
        .map(|(importer, imported)| entry(importer.trim(), imported.trim(), 1))
        .collect()
}

/// A config without import-linter's lists of tolerated imports.
pub fn without_ignored_imports(mut root: Value) -> Value {
    let mut pending = vec![&mut root];
    while let Some(value) = pending.pop() {
        match value {
            Value::Object(table) => {
                table.remove("ignore_imports");
                pending.extend(table.values_mut());
            }
            Value::Array(list) => pending.extend(list),
            _ => {}
        }
    }
    root
}

/// NEON and PHP baselines both give one field a line, and end each entry with its path.
fn phpstan(text: &str) -> Entries {
    if !text.contains("ignoreErrors") && !text.contains("includes") && !text.contains("return [") {
        return Err("it has no `ignoreErrors`".to_owned());
    }
    let mut found = Vec::new();
    let (mut rule, mut count) = (None, 1);
    for line in content_lines(text).map(|line| line.trim_start_matches(['-', ' ', '\t', '\''])) {
        let Some((key, value)) = line.split_once([':', '\'']) else {
            continue;
        };
        let value = value
            .trim_start_matches([' ', '=', '>'])
            .trim_start_matches("__DIR__ . '/");
        let value = value.trim_end_matches(',').trim_matches(['"', '\'']);
        match key {
            "message" | "rawMessage" => {
                let message = value
                    .trim_start_matches("#^")
                    .trim_end_matches("$#")
                    .trim_end_matches(['\\', '.']);
                rule = Some(without_names(message));
            }
            "identifier" => rule = rule.or_else(|| Some(value.to_owned())),
            "count" => {
                count = value
                    .parse()
                    .map_err(|_| format!("`{value}` is not a count"))?
            }
            "path" => found.push(entry(
                value,
                &rule.take().unwrap_or_default(),
                std::mem::replace(&mut count, 1),
            )),
            _ => {}
        }
    }
    found.extend(rule.map(|rule| entry(EVERY_FILE, &rule, count)));
    Ok(found)
}

fn psalm(files: &Value) -> Entries {
    let mut found = Vec::new();
    for file in items(&files["file"]) {
        let path = file["src"].as_str().ok_or("a file has no `src`")?;
        for (rule, issues) in entries(file).filter(|(key, _)| *key != "src") {
            for issue in items(issues) {
                let stated = issue["occurrences"]
                    .as_str()
                    .and_then(|count| count.parse().ok());
                found.push(entry(
                    path,
                    rule,
                    stated.unwrap_or(items(&issue["code"]).len().max(1) as u64),
                ));
            }
        }
    }
    Ok(found)
}

/// An id is `Rule:File.kt$signature`, or `Rule:File.kt:signature`.
fn detekt(smells: &Value) -> Vec<Entry> {
    let read = |id: String| {
        let (rule, rest) = id.split_once(':').unwrap_or((&id, EVERY_FILE));
        entry(rest.split(['$', ':']).next().unwrap_or_default(), rule, 1)
    };
    select(smells, "* ID")
        .iter()
        .flat_map(|found| strings(found.value))
        .map(read)
        .collect()
}

/// A store has one file a rule, and a violation ends with `in (File.java:12)`.
fn archunit(line: &str, store: &str) -> Entry {
    let file = line
        .rsplit_once('(')
        .and_then(|(_, place)| place.split_once(':'))
        .map(|(file, _)| file);
    entry(
        file.unwrap_or("an unnamed file"),
        paths::file_name(store),
        1,
    )
}

fn packwerk(root: &Value) -> Entries {
    let mut found = Vec::new();
    for (package, constants) in table(root, "the file")? {
        for (_, uses) in table(constants, package)? {
            for file in strings(&uses["files"]) {
                found.extend(
                    strings(&uses["violations"])
                        .iter()
                        .map(|kind| entry(&file, kind, 1)),
                );
            }
        }
    }
    Ok(found)
}

fn rubocop(root: &Value) -> Entries {
    let mut found = Vec::new();
    for (cop, settings) in table(root, "the file")? {
        found.extend(
            strings(&settings["Exclude"])
                .iter()
                .map(|file| entry(file, cop, 1)),
        );
        found.extend((settings["Enabled"] == false).then(|| entry(EVERY_FILE, cop, 1)));
        found.extend(
            settings["Max"]
                .as_f64()
                .map(|max| entry(EVERY_FILE, &format!("{cop} Max"), max.ceil() as u64)),
        );
    }
    Ok(found)
}
