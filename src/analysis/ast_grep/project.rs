//! A rule in its project: the test files and shared utilities that ast-grep would read with it.

use std::sync::Arc;

use ast_grep_config::{DeserializeEnv, GlobalRules};
use ast_grep_language::SupportLang;
use serde_yaml::Value;

use super::document::{Document, causes};
use super::fragment::Readings;
use super::{Case, Rule};
use crate::change::Snapshot;
use crate::error::{Error, Result};
use crate::place::Place;
use crate::support::paths;
use crate::syntax::Source;

const CONFIG_NAMES: [&str; 2] = ["sgconfig.yml", "sgconfig.yaml"];
/// Where tests lie when no config says, as seen from the rule's folder or one above it.
const TEST_FOLDERS: [&str; 5] = ["", "rule-tests", "tests", "test", "__tests__"];

impl Rule {
    /// Reads the rule at `path` of `tree`, with its test files and the utilities that it may call.
    pub fn load(tree: &Snapshot, path: &str) -> Result<Self> {
        Self::fitting_its_cases(|readings| Self::load_with(tree, path, readings))
    }

    fn load_with(tree: &Snapshot, path: &str, readings: Readings) -> Result<Self> {
        let source = tree
            .followed(path)
            .ok_or_else(|| Error::input(Place::file(path), "there is no such file"))?;
        let project = Project::around(tree, path)?;
        let calls_utility = source.text().contains("matches");
        let shared = if calls_utility {
            project.documents("utilDirs")?
        } else {
            Vec::new()
        };
        let mut rule = Self::with_utilities(source, &shared, project.root(), readings)?;
        for document in project
            .documents("testConfigs")?
            .into_iter()
            .chain(rule.tests_nearby(tree, path)?)
        {
            let is_read = || {
                rule.cases
                    .iter()
                    .any(|case| case.place.path == document.source.path && case.id == document.id())
            };
            if (document.id().is_empty() || rule.has_id(&document.id()))
                && !document.is_rule()
                && !is_read()
            {
                rule.cases.extend(Case::all(&document)?);
                rule.files.push(document.source.path.clone());
            }
        }
        rule.files.extend(
            shared
                .iter()
                .chain(&project.config)
                .map(|document| document.source.path.clone()),
        );
        rule.files.push(path.to_owned());
        rule.files.sort();
        rule.files.dedup();
        Ok(rule)
    }

    /// The documents of `NAME-test.yml` and its like, where NAME is the rule's file name or id.
    fn tests_nearby(&self, tree: &Snapshot, path: &str) -> Result<Vec<Document>> {
        let names: Vec<_> = self
            .parts
            .iter()
            .map(|part| part.id.as_str())
            .chain([paths::stem(path)])
            .collect();
        let is_test = |file: &str, is_in_test_folder: bool| {
            let Some(name) = yaml_name(file) else {
                return false;
            };
            let tested = ["test", "tests", "cases"]
                .iter()
                .find_map(|end| name.strip_suffix(end))
                .and_then(|name| name.strip_suffix(['-', '.', '_']));
            tested
                .or(is_in_test_folder.then_some(name))
                .is_some_and(|name| names.contains(&name))
        };
        let mut documents = Vec::new();
        for (folder, name) in
            paths::ancestors(path).flat_map(|folder| TEST_FOLDERS.map(|name| (folder, name)))
        {
            let files = tree.list(&paths::join(folder, name).unwrap_or_default());
            for source in files
                .iter()
                .filter(|file| is_test(file, !name.is_empty()))
                .filter_map(|file| tree.followed(file))
            {
                documents.extend(Document::all(&source)?);
            }
        }
        Ok(documents)
    }
}

/// The name of a YAML file, without its extension.
fn yaml_name(path: &str) -> Option<&str> {
    let (name, extension) = paths::file_name(path).rsplit_once('.')?;
    matches!(extension.to_ascii_lowercase().as_str(), "yml" | "yaml").then_some(name)
}

/// The nearest `sgconfig.yml` above a rule, if there is one.
struct Project<'a> {
    tree: &'a Snapshot,
    config: Option<Document>,
}

impl<'a> Project<'a> {
    fn around(tree: &'a Snapshot, path: &str) -> Result<Self> {
        let mut candidates = paths::ancestors(path)
            .flat_map(|folder| CONFIG_NAMES.map(|name| paths::join(folder, name)));
        let source = candidates.find_map(|path| tree.followed(&path?));
        Ok(Self {
            tree,
            config: source
                .as_ref()
                .map(Document::all)
                .transpose()?
                .and_then(|all| all.into_iter().next()),
        })
    }

    fn root(&self) -> &str {
        self.config
            .as_ref()
            .map_or("", |config| paths::parent(&config.source.path))
    }

    /// Every document with an id under the folders that the config lists at `key`.
    fn documents(&self, key: &str) -> Result<Vec<Document>> {
        let entries = self
            .config
            .as_ref()
            .and_then(|config| config.keys.get(key))
            .and_then(Value::as_sequence);
        let folders = entries
            .into_iter()
            .flatten()
            .filter_map(|entry| entry.get("testDir").unwrap_or(entry).as_str());
        let is_wanted = |path: &str| yaml_name(path).is_some() && !path.contains("__snapshots__/");
        let files = folders
            .filter_map(|folder| paths::join(self.root(), folder))
            .flat_map(|folder| self.tree.select_under(&folder, &is_wanted));
        let sources: Vec<Arc<Source>> =
            files.filter_map(|path| self.tree.followed(&path)).collect();
        let documents: Vec<_> = sources.iter().map(Document::all).collect::<Result<_>>()?;
        Ok(documents
            .into_iter()
            .flatten()
            .filter(|document| !document.id().is_empty())
            .collect())
    }
}

/// The shared utilities that a rule in `language` can call. A node kind is a number that only one
/// grammar knows, so each utility is compiled for the grammar that will run it.
pub(super) fn utilities(
    documents: &[Document],
    language: SupportLang,
    readings: Readings,
) -> std::result::Result<GlobalRules, String> {
    let fault =
        |error: &dyn std::error::Error| format!("a shared utility is not valid: {}", causes(error));
    let parse = |accepts: &dyn Fn(&[SupportLang]) -> bool| {
        let usable = documents
            .iter()
            .filter(|document| document.languages().is_ok_and(|own| accepts(&own)));
        let rules = usable
            .map(|document| ast_grep_config::from_str(&document.written_in(language, readings)));
        let rules = rules
            .collect::<std::result::Result<_, _>>()
            .map_err(|error| fault(&error))?;
        DeserializeEnv::<SupportLang>::parse_global_utils(rules).map_err(|error| fault(&error))
    };
    parse(&|own| own.contains(&language)).or_else(|_| parse(&|own| own[0] == language))
}
