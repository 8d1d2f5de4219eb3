//! CI services and task runners that have no reader of their own.
//!
//! Their commands are found, but not when they run or whether they may fail, so all are guesses.

use super::budget::ExpansionBudget;
use super::catalog::{CATALOG, is_listed};
use super::shell::Mode;
use super::{Guard, Task};
use crate::analysis::config_files::{self, Value, entries, items, select, strings};
use crate::support::paths;
use crate::syntax::Source;

/// The tables of `pyproject.toml` that hold scripts.
const PYPROJECT_SCRIPTS: [&str; 3] = [
    "tool poe|taskipy|pixi tasks",
    "tool pdm|rye scripts",
    "tool hatch envs * scripts",
];

pub(super) fn tasks(source: &Source, budget: &mut ExpansionBudget) -> Result<Vec<Task>, String> {
    let scripts = match source.path.rsplit('.').next() {
        Some("yml" | "yaml" | "toml" | "json") => {
            under_script_keys(&config_files::read(source)?, false)
        }
        _ => in_quotes(source.text()),
    };
    Ok(guessed(&source.path, scripts, budget))
}

pub(super) fn pyproject(
    source: &Source,
    budget: &mut ExpansionBudget,
) -> Result<Vec<Task>, String> {
    if !["tasks", "scripts"]
        .iter()
        .any(|key| source.text().contains(key))
    {
        return Ok(Vec::new());
    }
    let root = config_files::read(source)?;
    let tables = PYPROJECT_SCRIPTS
        .iter()
        .flat_map(|keys| select(&root, keys));
    let scripts = tables
        .flat_map(|table| entries(table.value))
        .flat_map(|(_, script)| under_script_keys(script, true));
    Ok(guessed(&source.path, scripts.collect(), budget))
}

fn guessed(path: &str, scripts: Vec<String>, budget: &mut ExpansionBudget) -> Vec<Task> {
    let name = paths::file_name(path);
    let folder = paths::parent(path);
    let template = Task {
        name: name.to_owned(),
        // What is kept in a folder such as `.circleci` runs at the root.
        folder: if folder.starts_with('.') {
            String::new()
        } else {
            folder.to_owned()
        },
        mode: Mode {
            stops_on_error: true,
            pipefail: true,
        },
        guard: Guard {
            guess: Some(format!(
                "the gate cannot tell when the commands in {path} run"
            )),
            ..Guard::default()
        },
        ..Task::default()
    };
    let tasks = scripts.into_iter().map(|script| Task {
        script,
        ..template.clone()
    });
    tasks.take_while(|task| budget.take_task(task)).collect()
}

/// The strings under keys such as `run`, at any depth. `is_script` says that `value` is under one.
fn under_script_keys(value: &Value, is_script: bool) -> Vec<String> {
    let mut found = if is_script {
        strings(value)
    } else {
        Vec::new()
    };
    for (key, inner) in items(value).into_iter().flat_map(entries) {
        found.extend(under_script_keys(
            inner,
            is_listed(&CATALOG.script_keys, key),
        ));
    }
    found
}

/// The commands of a file of code, such as `sh 'make test'` and `session.run("pytest", "-q")`.
fn in_quotes(text: &str) -> Vec<String> {
    let mut found = Vec::new();
    let mut is_in_long_string = false;
    let joined = text.replace("(\n", "(").replace(",\n", ",");
    for line in joined.lines().map(str::trim) {
        let quotes = line.matches("'''").count() + line.matches("\"\"\"").count();
        if quotes == 1 {
            is_in_long_string = !is_in_long_string;
        } else if is_in_long_string {
            found.push(line.to_owned());
        } else if let Some(start) = line
            .find(['"', '\''])
            .filter(|start| may_run(&line[..*start]))
        {
            let quoted = line[start..].split(&line[start..=start]).skip(1).step_by(2);
            found.push(quoted.collect::<Vec<_>>().join(" "));
        }
    }
    found
}

/// Whether the code before a string may run it, and is neither a comment nor an installation.
fn may_run(code: &str) -> bool {
    !code.starts_with(['#', '/', '@'])
        && crate::support::text::words(code).any(|word| is_listed(&CATALOG.script_keys, word))
}
