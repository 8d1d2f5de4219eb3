//! Which runners of JavaScript and TypeScript a project uses, and how it starts them.

mod command;
mod settings;

use std::sync::LazyLock;

use command::Command;
use serde::Deserialize;
use settings::Settings;

use super::selection::Selection;
use super::{Discovery, Runners, config_in, defaults_of, source_in, upwards};
use crate::analysis::config_files::{self, Value};
use crate::change::Snapshot;
use crate::languages::test_syntax::{Names, RunnerFamily};
use crate::support::paths;
use crate::syntax::Source;

static DATA: LazyLock<Vec<Runner>> = LazyLock::new(|| defaults_of(RunnerFamily::Npm));

/// The data file explains each field.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Runner {
    name: String,
    package: Option<String>,
    commands: Vec<(String, String)>,
    signs: Vec<String>,
    needs_sign: bool,
    configs: Vec<String>,
    finds_up: bool,
    other_configs: Names,
    workspaces: Names,
    section: Option<String>,
    keys: Keys,
    projects_inherit: bool,
    paths: Vec<String>,
    extensions: Vec<String>,
    include: Vec<String>,
    also: Vec<String>,
    exclude: Vec<String>,
    older: Older,
    never: Vec<String>,
    floats: bool,
    takes_paths: bool,
    verbs: Vec<String>,
    valued: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Keys {
    /// The folder that the other settings start from.
    root: Vec<String>,
    /// The folders under it that are searched.
    folders: Vec<String>,
    /// Files and globs to run, and folders to search.
    paths: Vec<String>,
    recursive: Vec<String>,
    extensions: Vec<String>,
    include: Vec<String>,
    include_regex: Vec<String>,
    /// Files that are run beside those of `include`.
    also: Vec<String>,
    exclude: Vec<String>,
    exclude_regex: Vec<String>,
    projects: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Older {
    before: u32,
    include: Option<Vec<String>>,
    exclude: Option<Vec<String>>,
}

pub(super) fn discover(runners: &Runners<'_>, file: &Source) -> Option<Discovery> {
    let is_signed = |runner: &&Runner| runner.signs.iter().any(|sign| file.text().contains(sign));
    let signed: Vec<_> = DATA.iter().filter(is_signed).collect();
    let any: Vec<_> = DATA.iter().filter(|runner| !runner.needs_sign).collect();

    // The surest evidence comes first. A dependency alone may be left over from a runner that was replaced.
    let set_up = |among: &[&'static Runner]| {
        among
            .iter()
            .filter_map(|it| it.as_set_up(runners, &file.path))
            .min()
    };
    let installed = |among: &[&'static Runner]| {
        among
            .iter()
            .filter_map(|it| it.as_installed(runners, &file.path))
            .min()
    };
    set_up(&signed)
        .or_else(|| installed(&signed))
        .or_else(|| set_up(&any))
        .or_else(|| {
            let packaged: Vec<_> = any
                .iter()
                .copied()
                .filter(|runner| runner.package.is_some())
                .collect();
            installed(&packaged)
        })
}

/// What the runner called `name` makes of a file that is not written for another.
pub(super) fn discover_by(runners: &Runners<'_>, name: &str, file: &Source) -> Option<Discovery> {
    let runner = DATA.iter().find(|runner| runner.name == name)?;
    let is_signed = |runner: &Runner| runner.signs.iter().any(|sign| file.text().contains(sign));
    if !is_signed(runner) && (runner.needs_sign || DATA.iter().any(is_signed)) {
        return None;
    }
    let installed = || {
        runner
            .package
            .as_ref()
            .and_then(|_| runner.as_installed(runners, &file.path))
    };
    runner.as_set_up(runners, &file.path).or_else(installed)
}

/// Each config as its runner, its name, and its key if the file is shared with other tools.
pub(super) fn configs() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    DATA.iter().flat_map(|runner| {
        let entries = runner
            .configs
            .iter()
            .map(|entry| entry.split_once(' ').unwrap_or((entry, "")));
        entries.map(|(name, key)| (runner.name.as_str(), name, key))
    })
}

impl Runner {
    /// What the scripts and configs make of a file, from its folder up to the nearest config.
    fn as_set_up(&'static self, runners: &Runners<'_>, path: &str) -> Option<Discovery> {
        let mut answers = Vec::new();
        for folder in paths::ancestors(path) {
            let runs = runners.runs(&self.name, folder, || {
                self.runs_in(runners.snapshot, folder)
            });
            answers.extend(runs.iter().map(|run| run.discover(path)));
            if !runs.is_empty() && self.config_in(runners.snapshot, folder).is_some() {
                break;
            }
        }
        answers.into_iter().min()
    }

    /// What the runner's defaults make of a file, if a package depends on it or it needs no package.
    fn as_installed(&'static self, runners: &Runners<'_>, path: &str) -> Option<Discovery> {
        let folder = match &self.package {
            Some(_) => paths::ancestors(path)
                .find(|folder| self.version_in(runners.snapshot, folder).is_some())?,
            None => "",
        };
        // No folder has a slash at its end, so this is remembered apart from the runs that are set up.
        let runs = runners.runs(&self.name, &format!("{folder}/"), || {
            Settings::new(self, runners.snapshot, folder).runs()
        });
        runs.iter().map(|run| run.discover(path)).min()
    }

    /// The runs that the scripts and configs in `folder` set up.
    fn runs_in(&'static self, snapshot: &Snapshot, folder: &str) -> Vec<Selection> {
        let own_config = self.config_in(snapshot, folder);
        let mut commands = Command::all_in(self, snapshot, folder);
        if commands.is_empty() && own_config.is_some() {
            commands.push(Command::default());
        }

        let mut runs = Vec::new();
        for path in snapshot.list(folder) {
            if self.workspaces.has(paths::file_name(&path)) {
                runs.extend(Settings::new(self, snapshot, folder).workspace_runs(&path));
            } else if self.other_configs.has(paths::file_name(&path))
                && Some(&path) != own_config.as_ref()
            {
                runs.extend(
                    Settings::new(self, snapshot, folder)
                        .with_config(&path)
                        .runs(),
                );
            }
        }

        for command in commands {
            let settings = Settings::new(self, snapshot, folder);
            let named = command
                .config
                .as_ref()
                .and_then(|config| paths::join(folder, config));
            let settings = match named.or(own_config.clone()) {
                Some(config) => settings.with_config(&config),
                None => match upwards(folder)
                    .filter(|_| self.finds_up)
                    .find_map(|it| self.config_in(snapshot, it))
                {
                    Some(config) => settings.with_outer_config(&config),
                    None => settings,
                },
            };
            runs.extend(settings.with_command(command).runs());
        }
        runs
    }

    /// The path of the one config in `folder` that the runner reads.
    fn config_in(&self, snapshot: &Snapshot, folder: &str) -> Option<String> {
        self.configs.iter().find_map(|entry| {
            let (name, key) = entry.split_once(' ').unwrap_or((entry, ""));
            let source = source_in(snapshot, folder, name)?;
            let has_key = || {
                let content = config_files::read(&source).unwrap_or_default();
                config_files::items(&content)
                    .iter()
                    .any(|table| table.get(key).is_some())
            };
            (key.is_empty() || (source.text().contains(key) && has_key()))
                .then(|| paths::join(folder, name))?
        })
    }

    /// The version that the manifest in `folder` asks for.
    fn version_in(&self, snapshot: &Snapshot, folder: &str) -> Option<String> {
        let package = self.package.as_ref()?;
        let manifest = config_in(snapshot, folder, "package.json")?;
        let version = ["devDependencies", "dependencies"]
            .iter()
            .find_map(|list| manifest[list].get(package));
        version.and_then(Value::as_str).map(str::to_owned)
    }

    /// Whether the project pins a major version that has the older defaults.
    fn is_older(&self, snapshot: &Snapshot, folder: &str) -> bool {
        let version = upwards(folder)
            .find_map(|folder| self.version_in(snapshot, folder))
            .unwrap_or_default();
        let major = version
            .trim_start_matches(['^', '~', '='])
            .split('.')
            .next()
            .unwrap_or_default();
        major
            .parse()
            .is_ok_and(|major: u32| major < self.older.before)
    }
}
