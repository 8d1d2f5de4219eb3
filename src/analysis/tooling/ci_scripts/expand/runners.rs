//! Reads the command lines of the programs that run named scripts: npm and its like, Deno, make, tox and pre-commit.

use super::super::catalog::{CATALOG, Format, Purpose};
use super::super::scripts::{DEFAULT, TOX_BASE};
use super::super::wrappers::{assignment, may_take_value, program_name};
use super::super::{Task, Variables, in_force, shell};
use super::{Call, Expander};
use crate::support::paths;

impl Expander<'_> {
    /// Records the tasks that are checks by their names. With none, any in the runner's file may be meant.
    pub(super) fn task_runner(
        &mut self,
        program: &str,
        operands: &[&str],
        words: &[String],
        call: &Call,
    ) {
        let before = self.runs.len();
        operands
            .iter()
            .flat_map(|names| names.split(','))
            .for_each(|name| self.unknown(name, words, call));
        if self.runs.len() > before || operands.iter().any(|name| CATALOG.names_no_check(name)) {
            return;
        }

        let names = CATALOG.task_runners.get(program).into_iter().flatten();
        for file in names.filter_map(|name| paths::join(&call.folder, name)) {
            if let Some(format) = Format::of(&file) {
                self.follow(
                    (&file, format),
                    &|own| own == paths::file_name(&file),
                    call,
                    &[],
                );
            }
        }
    }

    pub(super) fn deno_task(&mut self, words: &[String], call: &Call) {
        let mut rest = words
            .iter()
            .skip_while(|word| *word != "task")
            .skip(1)
            .skip_while(|word| word.starts_with('-'));
        let Some(name) = rest.next() else { return };
        let extra: Vec<_> = rest.cloned().collect();

        let before = self.runs.len();
        let files = ["deno.json", "deno.jsonc", "package.json"]
            .map(|file| self.nearest(&call.folder, file));
        for file in files.iter().flatten() {
            if self.follow((file, Format::Package), &|own| own == name, call, &extra) {
                if self.runs.len() == before && self.does_something(file, name) {
                    self.unknown(name, words, call);
                }
                return;
            }
        }
        self.unknown(name, words, call);
    }

    fn nearest(&self, folder: &str, name: &str) -> Option<String> {
        let start = paths::join(folder, name)?;
        paths::ancestors(&start)
            .filter_map(|folder| paths::join(folder, name))
            .find(|path| self.snapshot.exists(path))
    }

    pub(super) fn package_manager(&mut self, words: &[String], call: &Call) {
        let mut call = call.clone();
        let mut rest = words[1..].iter();
        let mut spans_packages = false;
        let mut unknown_option = None;
        let name = loop {
            let Some(word) = rest.next() else { return };
            let is_value =
                unknown_option.take().is_some() && rest.len() > 0 && !self.is_runnable(word, &call);
            let (option, attached) = word
                .split_once('=')
                .map_or((word.as_str(), None), |(a, b)| (a, Some(b)));
            let mut value = || {
                attached
                    .or_else(|| rest.next().map(String::as_str))
                    .unwrap_or_default()
            };
            match option {
                "--prefix" | "--cwd" | "-C" | "--dir" => {
                    call.folder = paths::join(&call.folder, value()).unwrap_or_default()
                }
                "--filter" | "-F" | "--workspace" | "workspace" => {
                    spans_packages |= !value().is_empty()
                }
                "-r" | "--recursive" | "--workspaces" | "-ws" | "workspaces" | "foreach" => {
                    spans_packages = true
                }
                "install" | "i" | "add" | "ci" | "publish"
                    if !words.contains(&"run".to_owned()) =>
                {
                    return;
                }
                "t" => break "test",
                "run" | "run-script" => {}
                _ if option.starts_with('-') => {
                    unknown_option = may_take_value(word).then_some(word)
                }
                _ if is_value => {}
                _ => break word.as_str(),
            }
        };
        let extra: Vec<_> = rest.filter(|word| *word != "--").cloned().collect();
        spans_packages |= extra
            .iter()
            .any(|word| word.starts_with("--workspace") || word == "-w");
        let manifest = self
            .nearest(&call.folder, "package.json")
            .filter(|_| !spans_packages);
        let Some(manifest) = manifest else {
            return self.unknown(name, words, &call);
        };
        let (file, before) = ((manifest.as_str(), Format::Package), self.runs.len());
        self.follow(
            file,
            &|own| own.strip_prefix("pre").or(own.strip_prefix("post")) == Some(name),
            &call,
            &[],
        );
        if !self.follow(file, &|own| own == name, &call, &extra) {
            // Yarn and pnpm run a program of that name when there is no such script.
            if !self.tool(name, &extra, &call) && !CATALOG.is_known_program(name) {
                self.note_unfollowed(words);
            }
        } else if self.runs.len() == before && self.does_something(&manifest, name) {
            self.unknown(
                name,
                &words[..words.len() - extra.len().min(words.len())],
                &call,
            );
        }
    }

    /// Whether a package manager would take a word for something to run, and not for an option's value.
    fn is_runnable(&mut self, name: &str, call: &Call) -> bool {
        let manifest = self
            .nearest(&call.folder, "package.json")
            .unwrap_or_default();
        let scripts = self.tasks_in(&manifest, Format::Package, &Variables::new());
        scripts.iter().any(|task| task.name == name)
            || CATALOG.names_a_check(name)
            || CATALOG.names_no_check(name)
            || CATALOG.is_known_program(name)
    }

    /// Whether a script runs a program that might be a check, and not only `echo` and its like.
    fn does_something(&mut self, manifest: &str, name: &str) -> bool {
        let tasks = self.tasks_in(manifest, Format::Package, &Variables::new());
        let mut commands = tasks
            .iter()
            .filter(|task| task.name == name)
            .flat_map(|task| shell::commands(&task.script, task.mode))
            .flatten();
        commands.any(|command| {
            command.masked.is_none()
                && !matches!(
                    command.words[0].as_str(),
                    "echo" | "true" | "exit" | ":" | "cd"
                )
        })
    }

    pub(super) fn several_scripts(&mut self, names: &[&str], call: &Call) {
        let Some(manifest) = self.nearest(&call.folder, "package.json") else {
            return;
        };
        for name in names {
            let last = name.rsplit(' ').next().unwrap_or_default();
            let pattern = ["npm:", "pnpm:", "yarn:"]
                .iter()
                .find_map(|prefix| last.strip_prefix(prefix))
                .unwrap_or(last);
            if !self.follow(
                (&manifest, Format::Package),
                &|own| paths::name_matches(pattern, own),
                call,
                &[],
            ) {
                let words = shlex::split(name).unwrap_or_default();
                words
                    .split_first()
                    .map(|(program, arguments)| self.tool(program, arguments, call));
            }
        }
    }

    pub(super) fn make(&mut self, words: &[String], call: &Call) {
        let mut call = call.clone();
        let (mut targets, mut named) = (Vec::new(), None);
        let mut rest = words[1..].iter();
        while let Some(word) = rest.next() {
            match word.as_str() {
                "-C" => {
                    call.folder = rest
                        .next()
                        .and_then(|folder| paths::join(&call.folder, folder))
                        .unwrap_or_default()
                }
                "-f" | "--file" | "--makefile" | "--justfile" => named = rest.next(),
                "-i" | "--ignore-errors" | "-n" | "--dry-run" => {
                    call.guard.defuse(&format!("make is run with `{word}`"))
                }
                _ if word.starts_with(|c: char| c == '-' || c.is_ascii_digit()) => {}
                _ if word.contains('=') => call.given.extend(
                    assignment(word)
                        .filter(|(_, value)| !value.contains(['$', '`']) && value.len() < 4096),
                ),
                _ => targets.push(word.as_str()),
            }
        }
        let usual = if words[0] == "just" {
            "justfile"
        } else {
            "Makefile"
        };
        let path =
            paths::join(&call.folder, named.map_or(usual, String::as_str)).unwrap_or_default();
        let files = if named.is_some() {
            vec![path]
        } else {
            in_force(self.snapshot, &path)
        };
        for target in if targets.is_empty() {
            vec![DEFAULT]
        } else {
            targets
        } {
            let found = files
                .iter()
                .any(|file| self.follow((file, Format::Make), &|own| own == target, &call, &[]));
            // A prerequisite that is no target is a file.
            if !found && !target.contains(['.', '/']) {
                self.unknown(target, words, &call);
            }
        }
    }

    pub(super) fn tox(&mut self, words: &[String], call: &Call) {
        let files = ["tox.ini", "pyproject.toml", "tox.toml"]
            .map(|name| paths::join(&call.folder, name).unwrap_or_default());
        let is_environment = |task: &Task| task.name != DEFAULT && task.guard.guess.is_none();
        let Some(file) = files.into_iter().find(|file| {
            self.tasks_in(file, Format::Tox, &Variables::new())
                .iter()
                .any(is_environment)
        }) else {
            return self
                .runs
                .push(call.run("tox", Purpose::Test, &words.join(" ")));
        };
        let from_env = || {
            ["TOXENV", "TOX_ENV"]
                .iter()
                .find_map(|name| call.variables.get(*name))
        };
        let chosen = words
            .iter()
            .skip_while(|word| *word != "-e")
            .nth(1)
            .or_else(from_env);
        // Any environment may be the one that is chosen at run time, but only the tests surely are.
        if chosen.is_some_and(|names| names.contains('$')) && self.open.is_empty() {
            let mut perhaps = call.clone();
            perhaps
                .guard
                .conditions
                .insert("the choice of tox environment".to_owned());
            self.follow(
                (&file, Format::Tox),
                &|own| own == DEFAULT,
                &perhaps,
                &tox_arguments(words),
            );
        }
        let extra = tox_arguments(words);
        for name in chosen.map_or(DEFAULT, String::as_str).split(',') {
            if !self.follow((&file, Format::Tox), &|own| own == name, call, &extra) {
                self.follow((&file, Format::Tox), &|own| own == TOX_BASE, call, &extra);
            }
        }
    }

    pub(super) fn pre_commit(&mut self, words: &[String], call: &Call) {
        let skipped = call
            .variables
            .get("PREK_SKIP")
            .or(call.variables.get("SKIP"))
            .cloned()
            .unwrap_or_default();
        let own = self
            .nearest(&call.folder, "prek.toml")
            .filter(|_| program_name(&words[0]) == "prek");
        let file = own
            .or_else(|| self.nearest(&call.folder, ".pre-commit-config.yaml"))
            .unwrap_or_default();
        let hooks = self.tasks_in(&file, Format::PreCommit, &Variables::new());
        let chosen = words
            .iter()
            .find(|word| hooks.iter().any(|hook| hook.name == **word));
        let wanted = |id: &str| {
            chosen.is_none_or(|chosen| chosen == id)
                && !skipped.split(',').any(|own| own.trim() == id)
        };
        if hooks.is_empty() {
            self.runs
                .push(call.run("pre-commit", Purpose::Lint, "pre-commit run"));
        }
        self.follow((&file, Format::PreCommit), &wanted, call, &[]);
    }
}

/// What follows `--`, which tox hands on to its commands.
fn tox_arguments(words: &[String]) -> Vec<String> {
    words
        .iter()
        .skip_while(|word| *word != "--")
        .skip(1)
        .cloned()
        .collect()
}
