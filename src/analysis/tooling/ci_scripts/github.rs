//! GitHub's workflows and composite actions.

use super::budget::{ExpansionBudget, LONGEST_FILLED};
use super::catalog::{CATALOG, fits};
use super::shell::Mode;
use super::{Guard, Task, Trigger, Variables};
use crate::analysis::config_files::{Value, entries, items, scalar, strings};
use crate::support::text;
use crate::syntax::is_prose;

/// A step is read once for each value of the matrix keys that it uses, up to this many times.
const MAX_VARIANTS: usize = 32;

pub(super) fn workflow(root: &Value, budget: &mut ExpansionBudget) -> Vec<Task> {
    let (mut tasks, triggers) = (Vec::new(), triggers(&root["on"]));
    for (name, job) in entries(&root["jobs"]) {
        let mut guard = triggers.clone();
        restrict(&mut guard, job);
        // A job that calls a workflow has the shape of a step that calls an action.
        let steps = if job["uses"].is_string() {
            vec![job]
        } else {
            items(&job["steps"])
        };
        tasks.extend(
            steps
                .into_iter()
                .flat_map(|step| step_tasks(name, [root, job, step], &guard, budget)),
        );
    }
    tasks
}

pub(super) fn action(root: &Value, budget: &mut ExpansionBudget) -> Vec<Task> {
    let steps = items(&root["runs"]["steps"]).into_iter();
    steps
        .flat_map(|step| step_tasks("action", [root, root, step], &Guard::default(), budget))
        .collect()
}

fn triggers(on: &Value) -> Guard {
    let listed = strings(on).into_iter().map(|event| (event, &Value::Null));
    let events: Vec<_> = listed
        .chain(entries(on).map(|(event, filters)| (event.clone(), filters)))
        .collect();
    let trigger = |(event, filters): &&(String, &Value)| match event.as_str() {
        "pull_request" | "pull_request_target" if misses_pushes(filters) => Trigger::Occasional,
        "pull_request" | "pull_request_target" | "merge_group" | "workflow_call" => {
            Trigger::EveryChange
        }
        "push"
            if strings(&filters["branches"])
                .iter()
                .any(|branch| branch.starts_with('*')) =>
        {
            Trigger::EveryChange
        }
        "push" if !filters["branches"].is_null() => Trigger::AfterMerge,
        "push" if filters["tags"].is_null() => Trigger::EveryChange,
        _ => Trigger::Occasional,
    };
    let Some(best) = events.iter().max_by_key(trigger) else {
        return Guard::default();
    };
    let is_code = |glob: &String| {
        !is_prose(glob) && !glob.to_lowercase().contains("doc") && glob != "LICENSE"
    };
    let ignored = strings(&best.1["paths-ignore"])
        .into_iter()
        .filter(is_code)
        .map(|glob| format!("paths-ignore: {glob}"));
    let only = best.1.get("paths").map(|_| "paths".to_owned());
    let targets =
        (best.0.starts_with("pull_request") && misses_trunk(best.1)).then(|| "branches".to_owned());
    Guard {
        trigger: trigger(&best),
        conditions: ignored.chain(only).chain(targets).collect(),
        ..Guard::default()
    }
}

/// Whether a pull request's `types` leave out its new commits.
fn misses_pushes(filters: &Value) -> bool {
    let types = strings(&filters["types"]);
    !types.is_empty() && !types.iter().any(|kind| kind == "synchronize")
}

/// Whether an event's filters leave out the branch that work is merged to, as far as its name tells.
fn misses_trunk(filters: &Value) -> bool {
    let has_trunk = |key: &str| {
        let globs = strings(&filters[key]);
        globs.iter().any(|glob| {
            CATALOG
                .trunks
                .iter()
                .any(|trunk| crate::support::paths::name_matches(glob, trunk))
        })
    };
    (!filters["branches"].is_null() && !has_trunk("branches")) || has_trunk("branches-ignore")
}

fn expression(value: &Value) -> Option<String> {
    Some(text::squeeze(
        scalar(value)?
            .trim()
            .trim_start_matches("${{")
            .trim_end_matches("}}"),
    ))
}

/// Applies the `if` and `continue-on-error` of a job or a step.
fn restrict(guard: &mut Guard, node: &Value) {
    match expression(&node["continue-on-error"]).as_deref() {
        None | Some("false") => {}
        Some("true") => guard.defuse("it has `continue-on-error: true`"),
        Some(other) => drop(
            guard
                .conditions
                .insert(format!("continue-on-error: {other}")),
        ),
    }
    let Some(condition) = expression(&node["if"]) else {
        return;
    };
    let is_choice = condition.contains("||");
    for part in condition.split("&&").map(str::trim) {
        let event = |sign: &str| {
            part.strip_prefix("github.event_name")?
                .trim()
                .strip_prefix(sign)
                .map(|name| name.trim_matches([' ', '\'']))
        };
        match part {
            "true" | "always()" | "success()" | "!cancelled()" | "success() || failure()" => {}
            "false" | "0" | "!true" | "!always()" if !is_choice => {
                guard.defuse("its `if` is never true")
            }
            _ if !is_choice
                && matches!(
                    event("=="),
                    Some("workflow_dispatch" | "schedule" | "release")
                ) =>
            {
                guard.trigger = Trigger::Occasional;
            }
            _ => drop(guard.conditions.insert(format!("if: {part}"))),
        }
    }
}

/// The tasks of a step, given the workflow, the job and the step.
fn step_tasks(
    name: &str,
    levels: [&Value; 3],
    guard: &Guard,
    budget: &mut ExpansionBudget,
) -> Vec<Task> {
    if budget.is_exhausted() {
        return Vec::new();
    }
    let [root, job, step] = levels;
    let setting = |key: &str| {
        let places = [
            step,
            &step["with"],
            &job["defaults"]["run"],
            &root["defaults"]["run"],
        ];
        let own = if step["run"].is_null() {
            &places[..2]
        } else {
            &places[..]
        };
        own.iter()
            .find_map(|place| scalar(&place[key]))
            .unwrap_or_default()
    };
    let Some(script) = scalar(&step["run"]).or_else(|| action_command(step)) else {
        return Vec::new();
    };
    let declared = levels.into_iter().flat_map(|level| entries(&level["env"]));
    let variables: Variables = declared
        .map(|(key, value)| (key.clone(), scalar(value).unwrap_or_default()))
        .collect();
    let mut guard = guard.clone();
    restrict(&mut guard, step);
    // Only a shell that is named gets `pipefail`.
    let shell = setting("shell");
    let mode = Mode {
        stops_on_error: shell != "bash {0}",
        pipefail: !matches!(shell.as_str(), "" | "sh"),
    };
    let task = |(script, folder): (String, String)| Task {
        name: name.to_owned(),
        script: fill(&script, &variables),
        folder: crate::support::paths::join("", &fill(&folder, &variables).replace("$UNKNOWN", ""))
            .unwrap_or_default(),
        mode,
        variables: variables
            .iter()
            .map(|(key, value)| (key.clone(), fill(value, &variables)))
            .collect(),
        guard: guard.clone(),
        ..Task::default()
    };
    let variants = variants(
        &job["strategy"]["matrix"],
        (script, setting("working-directory")),
        budget,
    );
    variants
        .into_iter()
        .map(task)
        .take_while(|task| budget.take_task(task))
        .collect()
}

/// The command that a `uses` stands for.
fn action_command(step: &Value) -> Option<String> {
    let action = step["uses"].as_str()?.split('@').next()?;
    let name = action.trim_end_matches('/').to_lowercase();
    let Some((pattern, command)) = CATALOG
        .actions
        .iter()
        .find(|(pattern, _)| fits(pattern, &name))
    else {
        return Some(format!("uses {action}"));
    };

    let options = CATALOG.action_inputs.get(pattern);
    let mut words = vec![command.clone()];
    for input in ["command", "run", "arguments", "args", "extra_args"] {
        words.extend(
            scalar(&step["with"][input])
                .filter(|_| options.is_none_or(|own| !own.contains_key(input))),
        );
    }
    for (input, option) in options.into_iter().flatten() {
        let value = scalar(&step["with"][input]).filter(|value| !value.is_empty());
        words.extend(value.map(|value| format!("{option}{value}")));
    }

    // A local action is known only by its name, so its own steps count too.
    let own_steps = action.starts_with("./").then(|| format!("\nuses {action}"));
    Some(words.join(" ") + &own_steps.unwrap_or_default())
}

/// A script and its folder, once for each value of the matrix keys that they use.
fn variants(
    matrix: &Value,
    plain: (String, String),
    budget: &mut ExpansionBudget,
) -> Vec<(String, String)> {
    let rows = || std::iter::once(matrix).chain(items(&matrix["include"]));
    let mut found = vec![plain];
    for (key, _) in rows().flat_map(entries) {
        if !budget.take(found.iter().map(|(script, _)| script.len()).sum::<usize>() / 64) {
            break;
        } else if !found
            .iter()
            .any(|(script, folder)| script.contains(key) || folder.contains(key))
        {
            continue;
        }
        let values: Vec<_> = rows().flat_map(|row| strings(&row[key])).collect();
        let spellings = [
            format!("${{{{ matrix.{key} }}}}"),
            format!("${{{{matrix.{key}}}}}"),
        ];
        let put = |text: &str, value: &str| {
            let times = LONGEST_FILLED / value.len().max(1);
            text.replacen(&spellings[0], value, times)
                .replacen(&spellings[1], value, times)
        };
        let is_used = |(script, folder): &(String, String)| {
            put(script, "") != *script || put(folder, "") != *folder
        };
        if !values.is_empty() && found.iter().any(is_used) {
            let each = found.iter().flat_map(|(script, folder)| {
                values
                    .iter()
                    .map(|value| (put(script, value), put(folder, value)))
            });
            found = each.take(MAX_VARIANTS).collect();
        }
    }
    found
}

/// `text` with each `${{ env.NAME }}` filled in, and any other expression as a shell variable.
fn fill(text: &str, variables: &Variables) -> String {
    let mut pieces = text.split("${{");
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for (expression, rest) in pieces.map(|piece| piece.split_once("}}").unwrap_or(("", piece))) {
        let known = expression
            .trim()
            .strip_prefix("env.")
            .and_then(|name| variables.get(name));
        filled += known
            .filter(|value| filled.len() < LONGEST_FILLED && !value.contains("${{"))
            .map_or("$UNKNOWN", String::as_str);
        filled += rest;
    }
    filled
}
