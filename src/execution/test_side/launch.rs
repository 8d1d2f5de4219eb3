//! The scripts and files that the test command leads to, as base has them.

use std::collections::BTreeSet;

use super::rules::RULES;
use crate::analysis::config_files::{self, Value};
use crate::change::{Mode, Snapshot};
use crate::policy::run_time::Command;
use crate::support::paths;
use crate::syntax::Language;

/// What the test command reaches if it runs in one folder.
#[derive(Default)]
pub(super) struct Reach {
    /// Every word of the command, and of the scripts that it starts.
    words: BTreeSet<String>,
    files: BTreeSet<String>,
}

impl Reach {
    pub fn of(base: &Snapshot, folder: &str, test: &Command) -> Self {
        let mut reach = Self::default();
        let mut scripts = Vec::new();
        for path in base.list(folder) {
            let Some(settings) = settings_in(base, &path) else {
                continue;
            };
            reach.add_loaded_files(folder, &path, &settings);
            scripts.extend(scripts_in(&path, &settings));
        }

        let lines = std::iter::once(&test.run).chain(&test.witness);
        let mut pending: Vec<_> = lines.map(ToString::to_string).collect();
        while let Some(text) = pending.pop() {
            pending.extend(reach.follow(base, folder, &text));
            let started = scripts.extract_if(.., |(name, _)| reach.starts_script(name));
            pending.extend(started.map(|(_, line)| line));
        }
        reach
    }

    /// Whether a package's script of this name runs, by itself or before or after another.
    pub fn starts_script(&self, name: &str) -> bool {
        let main = name.strip_prefix("pre").or(name.strip_prefix("post"));
        // A word may be a pattern, as in `run-s test:*`. One that starts with `*` is for files.
        let mut names = self.words.iter().filter(|word| !word.starts_with('*'));
        names.any(|word| paths::name_matches(word, name) || main == Some(word))
    }

    /// A module may be named without its extension.
    pub fn loads(&self, path: &str) -> bool {
        let module = path.rsplit_once('.').map_or(path, |(module, _)| module);
        self.files.contains(path) || (Language::of(path).is_parsed() && self.files.contains(module))
    }

    /// Takes in the words of a command line or a script. Gives the text of each shell script that it newly leads to.
    fn follow(&mut self, base: &Snapshot, folder: &str, text: &str) -> Vec<String> {
        let launch = &RULES.launch;
        let mut scripts = Vec::new();
        let (mut program, mut previous) = ("", "");
        for word in words_of(text) {
            self.words.insert(word.to_owned());
            let task_files = launch.task_files.get(word).into_iter().flatten();
            self.files
                .extend(task_files.map(|name| paths::child(folder, name)));

            let path = paths::join(folder, word).unwrap_or_default();
            let is_script = base.mode(&path) == Some(Mode::Executable) && word.contains('/')
                || base.exists(&path)
                    && paths::fits_any(&launch.interpreters, paths::file_name(program));
            let is_loaded = is_script || paths::fits_any(&launch.options, previous);
            let is_new = is_loaded && self.files.insert(path.clone());
            if is_new && is_script && !Language::of(&path).is_parsed() {
                scripts.extend(base.source(&path).map(|source| source.text().to_owned()));
            }

            previous = word;
            if !word.starts_with('-') {
                program = word;
            }
        }
        scripts
    }

    /// Takes in the set-up files and the like that a runner's settings name.
    fn add_loaded_files(&mut self, folder: &str, path: &str, settings: &Value) {
        let sections = match RULES.manifest(path) {
            Some(manifest) => manifest.keys.clone(),
            None => vec![String::new()],
        };
        for section in sections {
            let keys = format!("{section} ** {}", RULES.launch.keys);
            for found in config_files::select(settings, &keys) {
                for named in config_files::strings(found.value) {
                    let relative = named.trim_start_matches("<rootDir>/");
                    self.files.extend(paths::join(folder, relative));
                }
            }
        }
    }
}

/// The content of a manifest or of a runner's config. One that does not parse names nothing.
fn settings_in(base: &Snapshot, path: &str) -> Option<Value> {
    let has_keys = RULES
        .manifest(path)
        .is_some_and(|manifest| !manifest.keys.is_empty() || manifest.scripts.is_some());
    if !has_keys && !super::is_named_harness(base, path) {
        return None;
    }
    config_files::read(&*base.followed(path)?).ok()
}

/// Each script's name and line.
fn scripts_in(path: &str, settings: &Value) -> Vec<(String, String)> {
    let Some(key) = RULES.manifest(path).and_then(|it| it.scripts.as_ref()) else {
        return Vec::new();
    };
    config_files::entries(&settings[key])
        .map(|(name, line)| (name.clone(), config_files::strings(line).join(" ")))
        .collect()
}

/// Quotes count as spaces, so that the line in `sh -c '…'` is read too.
fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .filter(|line| !line.trim_start().starts_with('#'))
        .flat_map(|line| line.split(|c: char| c.is_whitespace() || "'\"=;&|()".contains(c)))
        .filter(|word| !word.is_empty())
}
