//! The files that pytest and unittest collect.

use std::sync::{Arc, LazyLock};

use serde::Deserialize;

use super::selection::{Patterns, Selection, folder_regex};
use super::{
    Discovery, Runners, config_in, defaults_of, remembered, source_in, strings_at, upwards,
};
use crate::analysis::config_files::{self, Value};
use crate::change::Snapshot;
use crate::languages::test_syntax::{Names, RunnerFamily, TestNaming};
use crate::support::{paths, text};
use crate::syntax::Source;

static DATA: LazyLock<Data> = LazyLock::new(|| defaults_of(RunnerFamily::Pytest));

pub(super) const PYTEST: &str = "pytest";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Data {
    configs: Vec<Config>,
    python_files: Vec<String>,
    norecursedirs: Vec<String>,
    mentions: Names,
    workflows: String,
    pytest_files: Names,
    unittest_files: Names,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Config {
    file: String,
    table: String,
    #[serde(default)]
    is_shared: bool,
}

/// pytest's settings, with the folder of their file.
struct Settings<'a> {
    folder: &'a str,
    table: Arc<Option<Value>>,
}

pub(super) fn discover(runners: &Runners<'_>, file: &Source) -> Discovery {
    let folder = paths::parent(&file.path);
    let settings = Settings::nearest(runners, folder);
    let by_pytest = || {
        let runs = runners.runs("pytest", folder, || {
            vec![pytest_run(runners.snapshot, &settings, folder)]
        });
        runs[0].discover(&file.path)
    };

    // unittest runs only the methods of a `TestCase`, which a base class in another file may hide.
    let text = file.text();
    let suits_unittest = text.contains("self.assert") || text.contains("TestCase");
    if !suits_unittest || text::has_word(text, "pytest") {
        return by_pytest();
    }

    let uses_pytest =
        settings.table.is_some() || is_used(runners.snapshot, folder, &DATA.pytest_files, "pytest");
    let uses_unittest = is_used(
        runners.snapshot,
        folder,
        &DATA.unittest_files,
        "-m unittest",
    );
    match (uses_pytest, uses_unittest) {
        (true, false) => by_pytest(),
        (false, true) => by_unittest(runners.snapshot, &file.path),
        _ => by_pytest().min(by_unittest(runners.snapshot, &file.path)),
    }
}

/// Each config as its runner, its name, and its table if the file is shared with other tools.
pub(super) fn configs() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    DATA.configs.iter().map(|it| {
        (
            PYTEST,
            it.file.as_str(),
            if it.is_shared { it.table.as_str() } else { "" },
        )
    })
}

/// Whether anything shows that the project uses pytest.
pub(super) fn is_set_up(runners: &Runners<'_>, folder: &str) -> bool {
    Settings::nearest(runners, folder).table.is_some()
        || is_used(runners.snapshot, folder, &DATA.pytest_files, PYTEST)
}

/// Whether a manifest or script installs or starts pytest. The heading of its settings does neither.
pub(super) fn is_asked_for(snapshot: &Snapshot, folder: &str) -> bool {
    let nearby = upwards(folder).flat_map(|folder| snapshot.list(folder));
    let manifests = nearby.filter(|path| DATA.mentions.has(paths::file_name(path)));
    let mut sources = manifests
        .chain(snapshot.list(&DATA.workflows))
        .filter_map(|path| snapshot.source(&path));
    sources.any(|source| {
        source
            .text()
            .lines()
            .any(|line| line.contains(PYTEST) && !line.starts_with('['))
    })
}

pub(super) fn naming(runners: &Runners<'_>, path: &str) -> Option<TestNaming> {
    let settings = Settings::nearest(runners, paths::parent(path));
    // An entry is a prefix, or else a glob.
    let names = |key: &str| {
        let entries = settings.list(key)?.into_iter();
        Some(
            entries
                .map(|entry| {
                    if entry.contains('*') {
                        entry
                    } else {
                        format!("{entry}*")
                    }
                })
                .collect::<Names>(),
        )
    };

    let naming = TestNaming {
        functions: names("python_functions"),
        classes: names("python_classes"),
    };
    (naming.functions.is_some() || naming.classes.is_some()).then_some(naming)
}

impl<'a> Settings<'a> {
    fn nearest(runners: &Runners<'_>, folder: &'a str) -> Self {
        for folder in upwards(folder) {
            let table = remembered(&runners.pytest_configs, "pytest", folder, || {
                table_in(runners.snapshot, folder)
            });
            if table.is_some() {
                return Self { folder, table };
            }
        }
        Self {
            folder: "",
            table: Arc::new(None),
        }
    }

    /// The words of a setting. `-o KEY=VALUE` in `addopts` overrides the file's own.
    fn list(&self, key: &str) -> Option<Vec<String>> {
        let overrides = [self.option("-o"), self.option("--override-ini")].concat();
        match overrides
            .iter()
            .rev()
            .find_map(|setting| setting.strip_prefix(key)?.strip_prefix('='))
        {
            Some(value) => shlex::split(value),
            None => self.written(key),
        }
    }

    fn written(&self, key: &str) -> Option<Vec<String>> {
        match self.table.as_ref().as_ref()?.get(key)? {
            Value::String(words) => shlex::split(words),
            list => Some(config_files::strings(list)),
        }
    }

    /// Each value that `addopts` gives an option.
    fn option(&self, name: &str) -> Vec<String> {
        let arguments = self.written("addopts").unwrap_or_default();
        let joined = arguments
            .iter()
            .filter_map(|argument| argument.strip_prefix(name)?.strip_prefix('='));
        let apart = arguments
            .windows(2)
            .filter(|pair| pair[0] == name)
            .map(|pair| pair[1].as_str());
        joined.chain(apart).map(str::to_owned).collect()
    }
}

/// The settings of the one config in `folder` that pytest reads.
fn table_in(snapshot: &Snapshot, folder: &str) -> Option<Value> {
    DATA.configs.iter().find_map(|config| {
        let source = source_in(snapshot, folder, &config.file)?;
        if config.is_shared && !source.text().contains("pytest") {
            return None;
        }
        let content = config_files::read(&source).unwrap_or_default();
        let table = config_files::select(&content, &config.table)
            .first()
            .map(|found| found.value.clone());
        table.or((!config.is_shared).then_some(Value::Null))
    })
}

/// What a bare `pytest` takes of the files in `folder`.
fn pytest_run(snapshot: &Snapshot, settings: &Settings<'_>, folder: &str) -> Selection {
    let root = settings.folder;
    let mut run = Selection::new("pytest", root);
    for name in settings
        .list("python_files")
        .unwrap_or_else(|| DATA.python_files.clone())
    {
        run.include.add_glob("", &format!("**/{name}"));
    }

    // A folder that `testpaths` names is entered whatever it is called. If none exists, all are searched.
    let exists = |start: &String| {
        let path = paths::join(root, start).unwrap_or_default();
        start.contains('*')
            || path.is_empty()
            || snapshot.is_folder(&path)
            || snapshot.exists(&path)
    };
    let mut starts: Vec<_> = settings
        .list("testpaths")
        .unwrap_or_default()
        .into_iter()
        .filter(exists)
        .collect();
    if starts.is_empty() {
        starts.push(".".to_owned());
    }
    let mut searched = Patterns::default();
    for start in &starts {
        searched.add_tree(root, start);
        if start.ends_with(".py") {
            run.include.add_glob(root, start);
        }
    }
    run.searched.push(searched);

    let named = starts.iter().filter_map(|start| paths::join(root, start));
    let start = named
        .filter(|start| paths::is_within(folder, start))
        .max_by_key(String::len);
    for name in settings
        .list("norecursedirs")
        .unwrap_or_else(|| DATA.norecursedirs.clone())
    {
        let from = if name.contains('/') {
            ""
        } else {
            start.as_deref().unwrap_or(root)
        };
        run.exclude.add_glob(from, &format!("**/{name}/**"));
    }

    add_ignored(
        &mut run.exclude,
        root,
        &settings.option("--ignore"),
        &settings.option("--ignore-glob"),
    );
    for outer in upwards(folder) {
        let is_set = source_in(snapshot, outer, "conftest.py")
            .is_some_and(|it| it.text().contains("collect_ignore"));
        if let Some(names) = is_set
            .then(|| config_in(snapshot, outer, "conftest.py"))
            .flatten()
        {
            let [plain, globs] =
                ["collect_ignore", "collect_ignore_glob"].map(|name| strings_at(&names, name));
            add_ignored(&mut run.exclude, outer, &plain, &globs);
        }
    }
    run
}

fn add_ignored(exclude: &mut Patterns, folder: &str, plain: &[String], globs: &[String]) {
    plain.iter().for_each(|path| exclude.add_tree(folder, path));
    for glob in globs {
        // Here `*` crosses folders.
        let regex = regex::escape(glob).replace(r"\*", ".*").replace(r"\?", ".");
        exclude.add_regex(&format!("{}/{regex}(?:/|$)", folder_regex(folder)));
    }
}

/// `python -m unittest discover` imports `test*.py`, and below its start enters only packages.
fn by_unittest(snapshot: &Snapshot, path: &str) -> Discovery {
    let module = paths::file_name(path)
        .strip_suffix(".py")
        .unwrap_or_default();
    let is_named = module.starts_with("test") && module.chars().all(text::is_word_char);

    let start = paths::ancestors(path)
        .filter(|folder| matches!(paths::file_name(folder), "test" | "tests"))
        .last();
    let mut below_start =
        paths::ancestors(path).take_while(|folder| !folder.is_empty() && Some(*folder) != start);
    let is_entered = below_start.all(|folder| source_in(snapshot, folder, "__init__.py").is_some());

    match (is_named, is_entered) {
        (true, true) => Discovery::Collected,
        (true, false) => Discovery::NotSearched("unittest"),
        (false, _) => Discovery::PassedOver("unittest"),
    }
}

/// Whether a folder at or above `folder` has one of a runner's own files, or a manifest or script with its `command`.
fn is_used(snapshot: &Snapshot, folder: &str, own_files: &Names, command: &str) -> bool {
    let mentions = |path: &String| {
        snapshot
            .source(path)
            .is_some_and(|source| source.text().contains(command))
    };
    let shows_it = |path: String| {
        let name = paths::file_name(&path);
        own_files.has(name) || (DATA.mentions.has(name) && mentions(&path))
    };
    upwards(folder)
        .flat_map(|folder| snapshot.list(folder))
        .any(shows_it)
        || snapshot.list(&DATA.workflows).iter().any(mentions)
}
