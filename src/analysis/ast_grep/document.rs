//! One YAML document of a rule file, a test file or a utility file.

use std::sync::Arc;

use ast_grep_config::{GlobalRules, RuleConfig};
use ast_grep_language::SupportLang;
use globset::{GlobBuilder, GlobSet, GlobSetBuilder};
use serde::Deserialize;
use serde_yaml::{Mapping, Value};

use super::fragment::{self, Readings};
use super::{cases, language};
use crate::error::{Error, Result};
use crate::place::Place;
use crate::support::text::{is_one_typo_from, squeeze};
use crate::syntax::Source;

/// Keys that ast-grep would ignore if misspelt, leaving a rule that checks less than it seems to.
const OPTIONAL_KEYS: [&str; 6] = ["fix", "constraints", "files", "ignores", "valid", "invalid"];

/// The shared utilities that a rule in some language can call.
pub(super) type Utilities<'a> =
    dyn Fn(SupportLang) -> std::result::Result<GlobalRules, String> + 'a;

pub(super) struct Document {
    pub source: Arc<Source>,
    pub keys: Mapping,
}

impl Document {
    pub fn all(source: &Arc<Source>) -> Result<Vec<Self>> {
        if source.is_binary() {
            return Err(Error::input(
                Place::file(&source.path),
                "it is not a text file",
            ));
        }
        crate::support::parser_limits::check_yaml(source.text())
            .map_err(|why| Error::input(Place::file(&source.path), why))?;
        let mut documents = Vec::new();
        for document in serde_yaml::Deserializer::from_str(source.text()) {
            let keys = Option::<Mapping>::deserialize(document).map_err(|error| {
                let at = error.location().map(|at| Place::line(source, at.line()));
                Error::input(
                    at.unwrap_or_else(|| Place::file(&source.path)),
                    without_position(&error.to_string()),
                )
            })?;
            documents.extend(keys.map(|keys| Self {
                source: source.clone(),
                keys,
            }));
        }
        Ok(documents)
    }

    pub fn text(&self, key: &str) -> &str {
        self.keys
            .get(key)
            .and_then(Value::as_str)
            .unwrap_or_default()
    }

    pub fn id(&self) -> String {
        self.text("id").to_owned()
    }

    /// Whether it is meant as a rule, and not only as cases.
    pub fn is_rule(&self) -> bool {
        self.keys.contains_key("rule") || self.keys.contains_key("language")
    }

    /// The line of its id.
    pub fn place(&self) -> Place {
        let is_id = |line: &str| line.starts_with("id:") && line.contains(self.text("id"));
        let line = self.source.text().lines().position(is_id);
        line.map_or_else(
            || Place::file(&self.source.path),
            |index| Place::line(&self.source, index + 1),
        )
    }

    pub fn terms(&self) -> String {
        let terms = ["rule", "utils"]
            .into_iter()
            .filter_map(|key| self.keys.get(key));
        terms
            .filter_map(|value| serde_yaml::to_string(value).ok())
            .collect()
    }

    /// Its own language, then the kindred ones.
    pub fn languages(&self) -> std::result::Result<Vec<SupportLang>, String> {
        if self.text("language").is_empty() {
            return Err("the rule names no `language`".into());
        }
        let own = language::named(self.text("language"))?;
        Ok(std::iter::once(own)
            .chain(language::dialects(own))
            .collect())
    }

    /// The document as ast-grep is to read it: in `language`, without its cases, and with a
    /// context for each pattern that needs one.
    pub fn written_in(&self, language: SupportLang, readings: Readings) -> String {
        let mut keys = self.keys.clone();
        keys.retain(|key, _| !key.as_str().is_some_and(cases::is_key));
        fragment::place_patterns(&mut keys, language, readings);
        keys.insert("language".into(), language.to_string().into());
        serde_yaml::to_string(&keys).unwrap_or_default()
    }

    /// The rule in its own language, then in each kindred one that can express it.
    pub fn compile(
        &self,
        readings: Readings,
        utilities: &Utilities<'_>,
    ) -> std::result::Result<Vec<RuleConfig<SupportLang>>, String> {
        self.check_spelling()?;
        let compile = |language| {
            let rules = ast_grep_config::from_yaml_string(
                &self.written_in(language, readings),
                &utilities(language)?,
            );
            rules.map_err(|error| format!("the rule is not valid: {}", causes(&error)))
        };
        let languages = self.languages()?;
        let mut compiled = compile(languages[0])?;
        compiled.extend(
            languages[1..]
                .iter()
                .flat_map(|language| compile(*language))
                .flatten(),
        );
        Ok(compiled)
    }

    fn check_spelling(&self) -> std::result::Result<(), String> {
        for key in self
            .keys
            .keys()
            .filter_map(Value::as_str)
            .filter(|key| !cases::is_key(key))
        {
            if let Some(meant) = OPTIONAL_KEYS
                .iter()
                .find(|known| is_one_typo_from(key, known))
            {
                return Err(format!("unknown key `{key}`; did you mean `{meant}`?"));
            }
        }
        Ok(())
    }

    pub fn paths(&self, root: &str) -> std::result::Result<PathFilter, String> {
        let set = |key: &str| {
            self.keys
                .get(key)
                .and_then(Value::as_sequence)
                .map(|globs| glob_set(globs))
                .transpose()
        };
        Ok(PathFilter {
            root: root.to_owned(),
            files: set("files")?,
            ignores: set("ignores")?,
        })
    }
}

/// A rule's `files` and `ignores`. As in ast-grep, `*` crosses folders.
pub(super) struct PathFilter {
    root: String,
    files: Option<GlobSet>,
    ignores: Option<GlobSet>,
}

impl PathFilter {
    pub fn admits(&self, path: &str) -> bool {
        let path = path
            .strip_prefix(&self.root)
            .and_then(|rest| rest.strip_prefix('/'))
            .unwrap_or(path);
        self.files.as_ref().is_none_or(|set| set.is_match(path))
            && !self.ignores.as_ref().is_some_and(|set| set.is_match(path))
    }
}

fn glob_set(entries: &[Value]) -> std::result::Result<GlobSet, String> {
    let mut set = GlobSetBuilder::new();
    for entry in entries {
        let glob = entry
            .get("glob")
            .unwrap_or(entry)
            .as_str()
            .unwrap_or_default();
        let ignores_case = entry
            .get("caseInsensitive")
            .and_then(Value::as_bool)
            .unwrap_or_default();
        let built = crate::support::globs::build(
            glob,
            GlobBuilder::new(glob.trim_start_matches("./")).case_insensitive(ignores_case),
        );
        set.add(built.map_err(|why| format!("`{glob}` is not a valid glob: {why}"))?);
    }
    set.build().map_err(|error| error.to_string())
}

/// An error's causes on one line. The outermost only says that the rule did not load.
pub(super) fn causes(error: &dyn std::error::Error) -> String {
    let all: Vec<_> = std::iter::successors(Some(error), |error| error.source())
        .map(|error| without_excerpt(&error.to_string()))
        .collect();
    let inner = all
        .iter()
        .skip(usize::from(all.len() > 1))
        .map(|text| without_position(text).trim_end_matches('.'));
    squeeze(&inner.collect::<Vec<_>>().join(": "))
}

/// The library's parser quotes and numbers the text that it was given, which is not the user's
/// file. Only its reason and the guilty line are kept.
fn without_excerpt(message: &str) -> String {
    let shortened = || {
        let (number, rest) = message.strip_prefix("error: line ")?.split_once(' ')?;
        let reason = rest.lines().next()?.split_once(": ")?.1;
        let line = message
            .lines()
            .find_map(|line| line.trim_start().strip_prefix(number)?.strip_prefix(" |"))?;
        Some(format!("{reason}, at `{}`", line.trim()))
    };
    shortened().unwrap_or_else(|| message.to_owned())
}

fn without_position(message: &str) -> &str {
    message
        .split_once(" at line ")
        .map_or(message, |(cause, _)| cause)
}
