//! Whether the test runner that a project uses collects a file.
//!
//! A language's data names its [`RunnerFamily`], and has the runners' defaults under `runners`.
//! Each runner has a file here, which reads the runner's configs as the runner does. Nothing runs, so a config that
//! is computed gives [`Discovery::Unknown`].

mod cargo;
mod engines;
mod go_test;
mod gradle;
mod idle;
mod maven;
mod npm;
mod pytest;
mod rake;
mod selection;

use std::sync::{Arc, Mutex, PoisonError};

use foldhash::HashMap;

pub use idle::{Exception, IdleTests};
use selection::Selection;
use serde::de::DeserializeOwned;

use crate::analysis::config_files::{self, Value};
use crate::change::Snapshot;
use crate::languages::test_syntax::{Framework, RunnerFamily, TestNaming};
use crate::support::paths;
use crate::syntax::{Language, Source};

/// What becomes of a file, with the name of the runner. The best comes first, so several runs give their minimum.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Discovery {
    Collected,
    /// It is built only for this system or processor.
    OnlyOn(String),
    /// The runner's config cannot be worked out from its text.
    Unknown(&'static str),
    /// Its name would do, and it lies outside the folders that are searched. A command may still name it.
    NotSearched(&'static str),
    /// Its name does not fit, or it is excluded.
    PassedOver(&'static str),
}

/// The runners of one snapshot. Each folder's configs are read once, and only when a file in it is asked about.
pub struct Runners<'a> {
    snapshot: &'a Snapshot,
    runs: Memo<Vec<Selection>>,
    pytest_configs: Memo<Option<Value>>,
}

/// Values by a folder and what was asked of it.
type Memo<T> = Mutex<HashMap<(&'static str, String), Arc<T>>>;

impl<'a> Runners<'a> {
    pub fn new(snapshot: &'a Snapshot) -> Self {
        Self {
            snapshot,
            runs: Memo::default(),
            pytest_configs: Memo::default(),
        }
    }

    /// `None` if nothing in the project says which runner it uses.
    pub fn discover(&self, file: &Source) -> Option<Discovery> {
        match family_of(file.language)? {
            RunnerFamily::GoTest => Some(go_test::discover(self.snapshot, &file.path)),
            RunnerFamily::Pytest => Some(pytest::discover(self, file)),
            RunnerFamily::MavenAndGradle => self.discover_class(&file.path),
            RunnerFamily::Npm => npm::discover(self, file),
            RunnerFamily::Rake => rake::discover(self, &file.path),
            // Cargo runs the tests of every file that it builds, which starts from `is_target`.
            RunnerFamily::Cargo => None,
        }
    }

    /// The tool that builds the files of `language` from its targets, if any does.
    pub fn builder(language: Language) -> Option<&'static str> {
        (family_of(language)? == RunnerFamily::Cargo).then_some("Cargo")
    }

    /// Whether the build of `language` starts from the file at `path`, so that no other file has to declare it.
    pub fn is_target(&self, language: Language, path: &str) -> bool {
        family_of(language) == Some(RunnerFamily::Cargo) && cargo::is_target(self.snapshot, path)
    }

    /// The runner whose settings in the file at `path` are new or differ from those in `base`.
    pub fn reconfigured_by(&self, base: &Self, path: &str) -> Option<&'static str> {
        let mut configs = pytest::configs().chain(npm::configs());
        let (runner, ..) = configs.find(|(_, name, table)| {
            *name == paths::file_name(path) && {
                let settings = self.settings_in(path, table);
                settings.is_some() && settings != base.settings_in(path, table)
            }
        })?;
        Some(runner)
    }

    /// The `table` of a file that tools share, or with no table, the whole text.
    fn settings_in(&self, path: &str, table: &str) -> Option<Value> {
        let source = self.snapshot.followed(path)?;
        if table.is_empty() {
            return Some(source.text().into());
        }
        let content = config_files::read(&source).ok()?;
        let mut parts = config_files::items(&content).into_iter();
        parts.find_map(|part| {
            config_files::select(part, table)
                .first()
                .map(|found| found.value.clone())
        })
    }

    /// What one runner makes of a file. `None` if the project lacks that runner, or the file is written for another.
    pub fn discover_by(&self, runner: &str, file: &Source) -> Option<Discovery> {
        match family_of(file.language)? {
            RunnerFamily::Pytest if runner == pytest::PYTEST => Some(pytest::discover(self, file)),
            RunnerFamily::Npm => npm::discover_by(self, runner, file),
            _ => None,
        }
    }

    /// Whether `runner` comes to `folder` only now. pytest needs asking, as it is assumed where nothing names a runner.
    pub fn introduces(&self, base: &Self, runner: &str, folder: &str) -> bool {
        runner == pytest::PYTEST
            && pytest::is_asked_for(self.snapshot, folder)
            && !pytest::is_set_up(base, folder)
    }

    /// The names of test functions and classes, where the project sets its own.
    pub fn naming(&self, file: &Source) -> Option<TestNaming> {
        if family_of(file.language)? == RunnerFamily::Pytest {
            pytest::naming(self, &file.path)
        } else {
            None
        }
    }

    /// A class belongs to the nearest module, which both tools may build.
    fn discover_class(&self, path: &str) -> Option<Discovery> {
        paths::ancestors(path).find_map(|folder| {
            let maven = self.runs("Maven", folder, || maven::runs(self.snapshot, folder));
            let gradle = self.runs("Gradle", folder, || gradle::runs(self.snapshot, folder));
            maven
                .iter()
                .chain(gradle.iter())
                .map(|run| run.discover(path))
                .min()
        })
    }

    fn runs(
        &self,
        runner: &'static str,
        folder: &str,
        read: impl FnOnce() -> Vec<Selection>,
    ) -> Arc<Vec<Selection>> {
        remembered(&self.runs, runner, folder, read)
    }
}

fn family_of(language: Language) -> Option<RunnerFamily> {
    Framework::of(language)?.discovery
}

/// The `runners` section of the first language that names `family`.
fn defaults_of<T: DeserializeOwned>(family: RunnerFamily) -> T {
    let language = Language::ALL
        .iter()
        .find(|language| family_of(**language) == Some(family));
    language
        .expect("a language's data names each family of runners")
        .data()
        .section("runners")
}

/// `make` runs outside the lock, so it may ask about other folders.
fn remembered<T>(
    memo: &Memo<T>,
    question: &'static str,
    folder: &str,
    make: impl FnOnce() -> T,
) -> Arc<T> {
    let key = (question, folder.to_owned());
    let known = memo
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .get(&key)
        .cloned();
    known.unwrap_or_else(|| {
        let value = Arc::new(make());
        memo.lock()
            .unwrap_or_else(PoisonError::into_inner)
            .insert(key, value.clone());
        value
    })
}

fn source_in(snapshot: &Snapshot, folder: &str, name: &str) -> Option<Arc<Source>> {
    snapshot.followed(&paths::join(folder, name)?)
}

/// The content of a config. `None` if it is absent or does not parse.
fn config_in(snapshot: &Snapshot, folder: &str, name: &str) -> Option<Value> {
    config_files::read(&*source_in(snapshot, folder, name)?).ok()
}

/// The strings at a path of keys, as [`config_files::select`] spells one.
fn strings_at(config: &Value, keys: &str) -> Vec<String> {
    config_files::select(config, keys)
        .iter()
        .flat_map(|found| config_files::strings(found.value))
        .collect()
}

/// `folder`, and then each folder above it.
fn upwards(folder: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(folder), |folder| {
        (!folder.is_empty()).then(|| paths::parent(folder))
    })
}
