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
        allow_failure(&mut guard, job);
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
    let mut tasks: Vec<_> = steps
        .flat_map(|step| step_tasks("action", [root, root, step], &Guard::default(), budget))
        .collect();

    for task in &mut tasks {
        for (name, input) in entries(&root["inputs"]) {
            let default = fill(
                &scalar(&input["default"]).unwrap_or_default(),
                &Variables::new(),
            );
            if !budget.take(name.len() + default.len()) {
                return Vec::new();
            }
            task.variables.insert(input_variable(name), default);
        }
    }
    tasks
}

/// The shell variable that stands for an input of an action or a called workflow.
fn input_variable(name: &str) -> String {
    format!("INPUT_{}", name.to_uppercase().replace('-', "_"))
}

/// A `uses` as a command. What a local one is given goes before it, as assignments.
fn call_of(action: &str, step: &Value) -> String {
    let mut call = String::new();
    for (name, value) in entries(&step["with"]).filter(|_| action.starts_with("./")) {
        let value = scalar(value).unwrap_or_default().replace('\'', "'\\''");
        call += &format!("{}='{value}' ", input_variable(name));
    }
    format!("{call}uses {action}")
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
        let is_aside = [
            "LICENSE",
            ".gitignore",
            ".gitattributes",
            ".editorconfig",
            "ISSUE_TEMPLATE",
        ]
        .iter()
        .any(|name| glob.contains(name));
        !is_prose(glob) && !glob.to_lowercase().contains("doc") && !is_aside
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

/// A later step that looks at how a step with `continue-on-error` ended.
enum Reader<'a> {
    /// It fails the job whenever that step failed.
    Fails,
    MayFail(&'a str),
}

fn outcome_reader<'a>(job: &Value, step: &'a Value) -> Option<Reader<'a>> {
    let id = step["id"]
        .as_str()
        .filter(|_| !step["continue-on-error"].is_null())?;
    // Its `conclusion` is a success whatever happens.
    let outcome = format!("steps.{id}.outcome");
    let steps = items(job.get("steps").unwrap_or(&job["runs"]["steps"]));
    let later = steps
        .into_iter()
        .skip_while(|other| !std::ptr::eq(*other, step))
        .skip(1);

    let mut found = None;
    for other in later.filter(|other| other["continue-on-error"].is_null()) {
        let script = scalar(&other["run"]).or_else(|| scalar(&other["with"]["script"]));
        let script = script.unwrap_or_default();
        let condition = expression(&other["if"]).unwrap_or_default();
        let test = condition
            .trim_start_matches("always() && ")
            .trim_start_matches("!cancelled() && ");

        let is_on_failure = matches!(
            test.strip_prefix(&outcome),
            Some(" == 'failure'" | " != 'success'")
        );
        let last_command = script
            .trim_end()
            .rsplit(['\n', ';'])
            .next()
            .unwrap_or_default();
        if is_on_failure
            && matches!(last_command.trim(), "exit 1" | "false")
            && !script.contains("exit 0")
        {
            return Some(Reader::Fails);
        }

        let reads = [&condition, &script, &other["env"].to_string()]
            .iter()
            .any(|it| it.contains(&outcome));
        let can_fail = ["exit 1", "exit $", "false", "test ", "[ ", "setFailed"]
            .iter()
            .any(|it| script.contains(it));
        if reads && can_fail {
            found = Some(Reader::MayFail(id));
        }
    }

    // Another job may be the one that fails.
    found.or_else(|| {
        job["outputs"]
            .to_string()
            .contains(&outcome)
            .then_some(Reader::MayFail(id))
    })
}

/// Applies the `continue-on-error` of a job or a step.
fn allow_failure(guard: &mut Guard, node: &Value) {
    match expression(&node["continue-on-error"]).as_deref() {
        None | Some("false") => {}
        Some("true") => guard.defuse("it has `continue-on-error: true`"),
        Some(other) => drop(
            guard
                .conditions
                .insert(format!("continue-on-error: {other}")),
        ),
    }
}

/// Applies the `if` of a job or a step.
fn restrict(guard: &mut Guard, node: &Value) {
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
    match outcome_reader(job, step) {
        Some(Reader::Fails) => {}
        Some(Reader::MayFail(id)) => drop(guard.conditions.insert(format!("steps.{id}.outcome"))),
        None => allow_failure(&mut guard, step),
    }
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
        folder: known_folder(&fill(&folder, &variables)),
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

/// A working directory without the parts that are filled in when the job runs.
fn known_folder(path: &str) -> String {
    let parts: Vec<_> = path.split('/').filter(|part| !part.contains('$')).collect();
    crate::support::paths::join("", &parts.join("/")).unwrap_or_default()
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
        return Some(call_of(action, step));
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
    let own_steps = action
        .starts_with("./")
        .then(|| format!("\n{}", call_of(action, step)));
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

/// `text` with each `${{ env.NAME }}` filled in, and an input or any other expression as a shell variable.
fn fill(text: &str, variables: &Variables) -> String {
    let mut pieces = text.split("${{");
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for (expression, rest) in pieces.map(|piece| piece.split_once("}}").unwrap_or(("", piece))) {
        let known = expression
            .trim()
            .strip_prefix("env.")
            .and_then(|name| variables.get(name))
            .filter(|value| filled.len() < LONGEST_FILLED && !value.contains("${{"));
        let input = expression
            .trim()
            .strip_prefix("inputs.")
            .filter(|name| !name.contains(' '));
        filled += &match (known, input) {
            (Some(value), _) => value.clone(),
            (None, Some(name)) => format!("${{{}}}", input_variable(name)),
            (None, None) => "$UNKNOWN".to_owned(),
        };
        filled += rest;
    }
    filled
}
