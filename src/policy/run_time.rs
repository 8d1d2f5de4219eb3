//! The keys of `.gate.yaml` that set up the run-time proofs: commands, dependencies and a site.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;
use std::num::{NonZeroU16, NonZeroU64};

use schemars::JsonSchema;
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer, StrDeserializer};
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::config::{Config, list};
use super::schema::{self, Entries, OrBlank, Scalar};
use crate::support::{paths, process};

/// Where a change is being judged, earliest first.
#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    /// The commit hooks, and `gate` run by hand.
    #[default]
    Commit,
    /// The pre-push hook.
    Push,
    /// `gate github`, and `gate` where `CI` is set.
    Ci,
}

/// A program and its arguments, written as one line or as a list.
#[derive(Clone, Debug, JsonSchema, PartialEq, Eq)]
#[schemars(with = "schema::Words")]
pub struct Line(pub Vec<String>);

#[derive(Clone, Debug, Deserialize, JsonSchema, PartialEq, Eq)]
#[serde(remote = "Self", deny_unknown_fields)]
#[schemars(rename = "Command", transform = schema::or_line)]
pub struct Command {
    /// The program and its arguments. There is no shell.
    pub run: Line,
    /// Seconds, in place of `command_timeout`.
    pub timeout: Option<Seconds>,
    /// The coverage report that it writes.
    pub coverage: Option<Inside>,
    /// Whether only CI runs it.
    #[serde(default)]
    pub held_out: bool,
    /// How to run one test file, with placeholders.
    #[serde(default, deserialize_with = "witness")]
    pub witness: Option<Line>,
}

/// What a `witness` line may hold in place of the test.
pub const PLACEHOLDERS: [&str; 5] = ["{witness}", "{file}", "{folder}", "{stem}", "{name}"];

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema, PartialEq, Eq)]
#[serde(
    untagged,
    expecting = "a time limit is a whole number of seconds, from 1"
)]
pub enum Seconds {
    Whole(NonZeroU64),
}

/// A path that stays inside the tree.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema, PartialEq, Eq)]
#[serde(try_from = "String")]
pub struct Inside(pub String);

/// Folders that git ignores and commands need. `*` stands for any one name.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema, PartialEq, Eq)]
#[serde(
    default,
    deny_unknown_fields,
    expecting = "`link` or `copy`, each with a list of folders"
)]
pub struct Dependencies {
    /// Folders whose packages are linked into the copy of the tree.
    #[serde(deserialize_with = "insides")]
    #[schemars(with = "Entries")]
    pub link: Vec<Inside>,
    /// Files and folders that are copied into it.
    #[serde(deserialize_with = "insides")]
    #[schemars(with = "Entries")]
    pub copy: Vec<Inside>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema, PartialEq, Eq)]
#[serde(
    deny_unknown_fields,
    expecting = "keys and values, such as `pages: [/]`"
)]
pub struct Site {
    /// The command that writes `root`.
    pub build: Option<Command>,
    /// The folder that is served.
    #[serde(default)]
    pub root: Inside,
    /// The file of `root` that answers for a route with no file of its own.
    pub fallback: Option<Inside>,
    /// Paths of the built site.
    #[serde(deserialize_with = "pages")]
    #[schemars(with = "Entries", required)]
    pub pages: Vec<String>,
    /// Themes by name. None means those that the built CSS declares.
    #[serde(default, deserialize_with = "named")]
    #[schemars(with = "OrBlank<BTreeMap<String, OrBlank<Theme>>>")]
    pub themes: Vec<(String, Theme)>,
    /// Widths of the window, in pixels.
    #[serde(default)]
    #[schemars(with = "OrBlank<Vec<NonZeroU16>>")]
    pub widths: Vec<NonZeroU16>,
    /// A selector that matches once a page has loaded.
    pub ready: Option<String>,
    /// The files that pages are made from. None means all.
    #[serde(default, deserialize_with = "list")]
    #[schemars(with = "Entries")]
    pub sources: Vec<String>,
}

/// How a page is switched to a theme.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema, PartialEq, Eq)]
#[serde(
    default,
    deny_unknown_fields,
    expecting = "keys and values, such as `class: dark`"
)]
pub struct Theme {
    /// A class to add.
    pub class: Option<String>,
    /// Attributes to set.
    #[schemars(with = "OrBlank<BTreeMap<String, Scalar>>")]
    pub attributes: BTreeMap<String, String>,
    /// The selector of the elements that take the class and attributes; `html` by default.
    pub on: Option<String>,
    /// Media features, such as `prefers-color-scheme`.
    #[schemars(with = "OrBlank<BTreeMap<String, Scalar>>")]
    pub media: BTreeMap<String, String>,
    /// Entries of `localStorage`.
    #[schemars(with = "OrBlank<BTreeMap<String, Scalar>>")]
    pub storage: BTreeMap<String, String>,
}

impl Config {
    /// The command that runs tests: the first with a `witness` line, or else the one called `test`.
    pub fn test_command(&self) -> Option<&Command> {
        let open = || {
            self.commands
                .iter()
                .filter(|(_, command)| !command.held_out)
        };
        let found = open().find(|(_, command)| command.witness.is_some());
        found
            .or_else(|| open().find(|(name, _)| name == "test"))
            .map(|(_, command)| command)
    }
}

impl Site {
    /// The widths of the window, in pixels.
    pub fn widths(&self) -> Vec<u16> {
        if self.widths.is_empty() {
            vec![1280]
        } else {
            self.widths.iter().map(|width| width.get()).collect()
        }
    }
}

impl From<Line> for Command {
    fn from(run: Line) -> Self {
        Self {
            run,
            timeout: None,
            coverage: None,
            held_out: false,
            witness: None,
        }
    }
}

impl TryFrom<String> for Inside {
    type Error = String;

    fn try_from(typed: String) -> Result<Self, String> {
        let path = paths::tidy(&typed);
        let leaves = typed.starts_with(['/', '~'])
            || path.split('/').any(|part| matches!(part, ".." | ".git"));
        if leaves {
            Err(format!("`{typed}` is not a path inside the tree"))
        } else {
            Ok(Self(path))
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join(" "))
    }
}

impl Line {
    fn checked<E: Error>(words: Vec<String>) -> Result<Self, E> {
        match words.first().filter(|program| !program.is_empty()) {
            None => Err(E::custom("the command is empty")),
            Some(first) if first.contains('=') && !first.contains('/') => Err(E::custom(format!(
                "the command runs without a shell, so write `env {first}` to set a variable"
            ))),
            Some(first) if first == "cd" => Err(E::custom(
                "the command runs without a shell, so write `env -C folder program` in place of `cd`",
            )),
            Some(_) => Ok(Self(words)),
        }
    }
}

// These are read by hand because serde's untagged enums would hide which key is misspelt.
impl<'de> Deserialize<'de> for Line {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Words;
        impl<'de> Visitor<'de> for Words {
            type Value = Line;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a command line, or a list of its words")
            }

            fn visit_str<E: Error>(self, line: &str) -> Result<Line, E> {
                Line::checked(
                    process::words(line).map_err(|why| E::custom(format!("the command {why}")))?,
                )
            }

            fn visit_seq<A: SeqAccess<'de>>(self, words: A) -> Result<Line, A::Error> {
                Line::checked(Vec::deserialize(SeqAccessDeserializer::new(words))?)
            }
        }
        deserializer.deserialize_any(Words)
    }
}

impl<'de> Deserialize<'de> for Command {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Forms;
        impl<'de> Visitor<'de> for Forms {
            type Value = Command;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a command line, a list of its words, or keys such as `run`")
            }

            fn visit_str<E: Error>(self, line: &str) -> Result<Command, E> {
                Line::deserialize(StrDeserializer::new(line)).map(Command::from)
            }

            fn visit_seq<A: SeqAccess<'de>>(self, words: A) -> Result<Command, A::Error> {
                Line::deserialize(SeqAccessDeserializer::new(words)).map(Command::from)
            }

            fn visit_map<A: MapAccess<'de>>(self, keys: A) -> Result<Command, A::Error> {
                Command::deserialize(MapAccessDeserializer::new(keys))
            }
        }
        deserializer.deserialize_any(Forms)
    }
}

/// A map, in the order in which it is written.
pub(super) fn named<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    from: D,
) -> Result<Vec<(String, T)>, D::Error> {
    struct Entries<T>(PhantomData<T>);
    impl<'de, T: Deserialize<'de>> Visitor<'de> for Entries<T> {
        type Value = Vec<(String, T)>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("one `name: value` for each")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            let mut entries: Self::Value = Vec::new();
            while let Some((name, value)) = map.next_entry()? {
                if entries.iter().any(|(known, _)| *known == name) {
                    return Err(A::Error::custom(format!("`{name}` is listed twice")));
                }
                entries.push((name, value));
            }
            Ok(entries)
        }
    }
    from.deserialize_map(Entries(PhantomData))
}

/// A line with no placeholder would run the same tests for every witness.
fn witness<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Line>, D::Error> {
    let names_test = |line: &Line| {
        PLACEHOLDERS
            .iter()
            .any(|hole| line.0.iter().any(|word| word.contains(hole)))
    };
    match Option::deserialize(deserializer)? {
        Some(line) if !names_test(&line) => Err(D::Error::custom(format!(
            "`witness` must name the test with one of {}",
            PLACEHOLDERS.join(", ")
        ))),
        line => Ok(line),
    }
}

fn insides<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Inside>, D::Error> {
    list(deserializer)?
        .into_iter()
        .map(|typed| Inside::try_from(typed).map_err(D::Error::custom))
        .collect()
}

fn pages<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    let page = |typed: String| match typed.split(['?', '#']).next() {
        Some(path) if path.contains("://") || path.starts_with("//") => Err(D::Error::custom(
            format!("`{typed}` names a host; a page is a path of the built site"),
        )),
        _ => Ok(format!(
            "/{}",
            typed
                .trim()
                .trim_start_matches("./")
                .trim_start_matches('/')
        )),
    };
    list(deserializer)?.into_iter().map(page).collect()
}

#[cfg(test)]
mod tests {
    use crate::policy::{Config, Policy};
    use crate::syntax::Source;

    fn parse(text: &str) -> Result<Config, String> {
        Policy::parse(&Source::new(".gate.yaml", text))
            .map(|policy| policy.config)
            .map_err(|error| error.to_string())
    }

    #[test]
    fn a_command_has_three_spellings_and_keeps_its_place() {
        let text = "commands:\n  z: sleep '5'\n  y: [sleep, 5]\n  x: {run: sleep 5}\n";
        let commands = parse(text).unwrap().commands;
        assert_eq!(
            commands
                .iter()
                .map(|(name, _)| name.as_str())
                .collect::<Vec<_>>(),
            ["z", "y", "x"]
        );
        assert!(
            commands
                .iter()
                .all(|(_, command)| command.run.0 == ["sleep", "5"])
        );
        assert_eq!(
            parse("commands:\ndependencies:\nsite:\n"),
            Ok(Config::default())
        );
    }

    #[test]
    fn a_quoted_operator_is_a_word_and_one_folder_is_a_list() {
        let config = parse(
            "dependencies: {link: deps}\ncommands:\n  a: |\n    find \\; '|' \\\n      \"b;\"\n",
        )
        .unwrap();
        assert_eq!(config.commands[0].1.run.0, ["find", ";", "|", "b;"]);
        assert_eq!(config.dependencies.link[0].0, "deps");
    }

    #[test]
    fn a_mistake_is_named() {
        for (text, said) in [
            (
                "commands:\n  test: {run: x, held-out: true}",
                "the nearest known key is `held_out`",
            ),
            ("commands: {test: a && b}", "`&&` has no meaning"),
            ("commands: {test: CI=1 jest}", "write `env CI=1`"),
            ("commands: {test: ''}", "the command is empty"),
            ("commands: {test: a, test: b}", "`test` is listed twice"),
            (
                "commands: {test: {run: a, timeout: 0}}",
                "a whole number of seconds",
            ),
            (
                "commands: {test: {run: a, timeout: 10m}}",
                "a whole number of seconds",
            ),
            (
                "commands: {test: {run: a, witness: 'a {path}'}}",
                "one of {witness}, {file}",
            ),
            ("commands: {test: sh a ; sh b}", "`;` has no meaning"),
            ("commands: {test: sh a; sh b}", "`;` has no meaning"),
            ("commands: {test: sh a & sh b}", "`&` has no meaning"),
            (
                "commands:\n  test: |\n    sh a\n    sh b\n",
                "a second line would never run",
            ),
            ("commands: {test: cd web}", "write `env -C"),
            (
                "commands: {test: {run: a, coverage: ../lcov.info}}",
                "not a path inside the tree",
            ),
            ("dependencies: {link: [/opt]}", "not a path inside the tree"),
            ("run_from: psuh", "`push`"),
            ("site: {root: dist}", "missing field `pages`"),
            ("site: {pages: ['http://localhost/']}", "names a host"),
            ("site: {pages: /, sources: ['{a']}", "not a valid glob"),
            (
                "site: {pages: /, themes: {dark: {clas: dark}}}",
                "the nearest known key is `class`",
            ),
        ] {
            let error = parse(text).unwrap_err();
            assert!(error.contains(said), "{text}: {error}");
        }
    }
}
