//! What the scripts of a package tell a runner on its command line.

use super::Runner;
use crate::analysis::config_files::{self, Map, Value};
use crate::analysis::test_suites::runners::config_in;
use crate::change::Snapshot;
use crate::support::paths;

/// The files that hold scripts, each with its key.
const SCRIPTS: [(&str, &str); 3] = [
    ("package.json", "scripts"),
    ("deno.json", "tasks"),
    ("deno.jsonc", "tasks"),
];

#[derive(Default)]
pub(super) struct Command {
    pub config: Option<String>,
    /// Its options, as a config would have them.
    pub options: Map<String, Value>,
    /// Its paths or filters.
    pub arguments: Vec<String>,
}

impl Command {
    /// Each start of `runner` in the scripts of `folder`.
    pub fn all_in(runner: &Runner, snapshot: &Snapshot, folder: &str) -> Vec<Self> {
        let mut commands = Vec::new();
        for (file, key) in SCRIPTS {
            let manifest = config_in(snapshot, folder, file).unwrap_or_default();
            for script in
                config_files::entries(&manifest[key]).filter_map(|(_, script)| script.as_str())
            {
                let words = shlex::split(&script.replace(';', " ; ")).unwrap_or_default();
                let steps = words
                    .split(|word| matches!(word.as_str(), "&&" | "||" | ";" | "|" | "&" | ">"));
                commands.extend(steps.filter_map(|step| Self::read(runner, step)));
            }
        }
        commands
    }

    fn read(runner: &Runner, words: &[String]) -> Option<Self> {
        let (start, needed) = runner.commands.iter().find_map(|(program, needed)| {
            let start = words
                .iter()
                .position(|word| paths::file_name(word) == program)?
                + 1;
            // `bun run test` starts a script, and no runner.
            let has_needed = needed.is_empty()
                || words[start..]
                    .iter()
                    .take_while(|it| *it != "run")
                    .any(|it| it == needed);
            has_needed.then_some((start, needed))
        })?;

        let mut command = Self::default();
        let mut words = words[start..]
            .iter()
            .filter(|word| *word != needed && !runner.verbs.contains(word));
        while let Some(word) = words.next() {
            if !word.starts_with('-') {
                command.arguments.push(word.clone());
                continue;
            }

            let (option, value) = match word.split_once('=') {
                Some((option, value)) => (option, Some(value)),
                None if runner.takes_value(word) => {
                    (word.as_str(), words.next().map(String::as_str))
                }
                None => (word.as_str(), None),
            };
            if matches!(option, "--config" | "-c") {
                command.config = value.map(str::to_owned);
            } else if let Value::Array(values) = command
                .options
                .entry(option.trim_start_matches('-'))
                .or_insert(Value::Array(Vec::new()))
            {
                values.push(value.unwrap_or("true").into());
            }
        }
        Some(command)
    }
}

impl Runner {
    fn takes_value(&self, option: &str) -> bool {
        let keys = &self.keys;
        let settings = [
            &keys.root,
            &keys.folders,
            &keys.paths,
            &keys.extensions,
            &keys.include,
            &keys.include_regex,
            &keys.also,
            &keys.exclude,
            &keys.exclude_regex,
        ];
        matches!(option, "--config" | "-c")
            || self.valued.iter().any(|valued| valued == option)
            || settings
                .into_iter()
                .flatten()
                .any(|key| option.strip_prefix("--") == Some(key))
    }
}
