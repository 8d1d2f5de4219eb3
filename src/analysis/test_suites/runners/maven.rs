//! The classes that Maven's Surefire and Failsafe run.

use std::sync::LazyLock;

use serde::Deserialize;

use super::selection::{Patterns, Selection};
use super::{config_in, defaults_of, source_in, strings_at, upwards};
use crate::analysis::config_files::{self, Value};
use crate::change::Snapshot;
use crate::languages::test_syntax::RunnerFamily;
use crate::support::paths;

static DATA: LazyLock<Vec<Plugin>> = LazyLock::new(|| defaults_of(RunnerFamily::MavenAndGradle));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Plugin {
    name: String,
    plugin: String,
    /// Whether it runs in a project that does not list it.
    #[serde(default)]
    is_built_in: bool,
    include: Vec<String>,
}

/// The runs of the module in `folder`, if there is one.
pub(super) fn runs(snapshot: &Snapshot, folder: &str) -> Vec<Selection> {
    if source_in(snapshot, folder, "pom.xml").is_none() {
        return Vec::new();
    }
    if config_in(snapshot, folder, "pom.xml").is_none() {
        return vec![Selection::unknown("Maven", folder)];
    }

    // The module's own POM, and then those that it inherits from.
    let mut poms = Vec::new();
    let mut has_foreign_parent = false;
    for pom in upwards(folder).filter_map(|folder| config_in(snapshot, folder, "pom.xml")) {
        has_foreign_parent = pom["project"].get("parent").is_some();
        poms.push(pom);
        if !has_foreign_parent {
            break;
        }
    }

    let mut runs = Vec::new();
    for plugin in DATA.iter() {
        let mut own = plugin.runs(&poms, folder);
        if !plugin.is_built_in && !plugin.is_listed(&poms) {
            if !has_foreign_parent {
                continue;
            }
            // A parent outside the repository may bring the plugin in.
            own.iter_mut()
                .for_each(|run| run.searched.push(Patterns::unknown()));
        }
        runs.extend(own);
    }
    runs
}

impl Plugin {
    fn is_listed(&self, poms: &[Value]) -> bool {
        let keys = format!("** build plugins {}", self.plugin);
        poms.iter()
            .any(|pom| !config_files::select(pom, &keys).is_empty())
    }

    /// The usual run, and one for each execution or profile that has its own list of classes.
    fn runs(&'static self, poms: &[Value], folder: &str) -> Vec<Selection> {
        let setting = |keys: &str| {
            let own = format!("project build plugins {} configuration {keys}", self.plugin);
            let managed = format!(
                "project build pluginManagement plugins {} configuration {keys}",
                self.plugin
            );
            nearest(poms, &own).or_else(|| nearest(poms, &managed))
        };
        let include = setting("includes include").unwrap_or_else(|| self.include.clone());
        let exclude = setting("excludes exclude").unwrap_or_default();
        let mut runs = vec![self.run(poms, folder, &include, &exclude)];

        let further = [
            format!("** {} executions execution configuration", self.plugin),
            format!("project profiles ** {} configuration", self.plugin),
        ];
        for found in further
            .iter()
            .flat_map(|keys| poms.iter().flat_map(|pom| config_files::select(pom, keys)))
        {
            let [own_include, own_exclude] =
                ["includes include", "excludes exclude"].map(|keys| strings_at(found.value, keys));
            if !own_include.is_empty() || !own_exclude.is_empty() {
                runs.push(self.run(
                    poms,
                    folder,
                    if own_include.is_empty() {
                        &include
                    } else {
                        &own_include
                    },
                    &own_exclude,
                ));
            }
        }
        runs
    }

    fn run(
        &'static self,
        poms: &[Value],
        folder: &str,
        include: &[String],
        exclude: &[String],
    ) -> Selection {
        let mut run = Selection::new(&self.name, folder);
        run.searched.push(source_folders(poms, folder));

        for pattern in include
            .iter()
            .flat_map(|list| list.split(','))
            .map(str::trim)
        {
            match pattern.strip_prefix('!') {
                Some(negated) => add_class(&mut run.exclude, negated),
                None => add_class(&mut run.include, pattern),
            }
        }
        if run.include.is_empty() {
            add_class(&mut run.include, "*");
        }
        exclude
            .iter()
            .flat_map(|list| list.split(','))
            .for_each(|pattern| add_class(&mut run.exclude, pattern.trim()));
        run
    }
}

/// The strings of the nearest POM that has any at `keys`.
fn nearest(poms: &[Value], keys: &str) -> Option<Vec<String>> {
    poms.iter()
        .map(|pom| strings_at(pom, keys))
        .find(|strings| !strings.is_empty())
}

fn source_folders(poms: &[Value], folder: &str) -> Patterns {
    let own = nearest(poms, "project build testSourceDirectory")
        .unwrap_or_else(|| vec!["src/test/java".to_owned()]);
    let added = poms
        .iter()
        .flat_map(|pom| strings_at(pom, "** build-helper-maven-plugin ** source"));

    let mut folders = Patterns::default();
    for source in own.into_iter().chain(added) {
        let source = source
            .replace("${project.basedir}", ".")
            .replace("${basedir}", ".");
        if source.contains("${") {
            folders.is_partial = true;
        } else {
            folders.add_tree(folder, &source);
        }
    }
    folders
}

/// Adds a pattern such as `**/*Test.java`, `com.shop.*Test` or `%regex[.*Test.class]`.
fn add_class(patterns: &mut Patterns, pattern: &str) {
    if pattern.contains("${") {
        patterns.is_partial = true;
    } else if let Some(regex) = pattern
        .strip_prefix("%regex[")
        .and_then(|rest| rest.strip_suffix(']'))
    {
        patterns.add_regex(&format!("/(?:{})$", regex.replace(".class", ".java")));
    } else {
        let class = pattern.split('#').next().unwrap_or_default();
        let class = [".java", ".class", ".*"]
            .iter()
            .find_map(|end| class.strip_suffix(end))
            .unwrap_or(class);
        let file = if paths::file_name(class) == "**" {
            ""
        } else {
            ".java"
        };
        patterns.add_glob("", &format!("**/{}{file}", class.replace('.', "/")));
    }
}
