//! GitLab's pipelines.

use super::budget::ExpansionBudget;
use super::shell::Mode;
use super::{Guard, Task, Trigger};
use crate::analysis::config_files::{Map, Value, entries, items, scalar, strings};

/// GitLab follows `extends` and `!reference` about this deep.
const MAX_DEPTH: usize = 10;
/// Templates that refer to each other can multiply, so their number is bounded too.
const MAX_PIECES: usize = 2000;

pub(super) fn pipeline(root: &Value, budget: &mut ExpansionBudget) -> Vec<Task> {
    let jobs = entries(root)
        .filter(|(name, job)| !name.starts_with('.') && *name != "default" && job.is_object());
    jobs.map_while(|(name, job)| {
        Some(task(root, name, &inherited(root, job, budget), budget))
            .filter(|task| budget.take_task(task))
    })
    .collect()
}

/// A job with the keys of the templates that it extends.
fn inherited(root: &Value, job: &Value, budget: &mut ExpansionBudget) -> Value {
    let mut whole = Map::new();
    let mut pending = vec![job];
    for _ in 0..MAX_PIECES {
        let Some(next) = pending.pop() else { break };
        if !budget.take(next.to_string().len()) {
            break;
        }
        for (key, value) in entries(next) {
            whole.entry(key).or_insert_with(|| value.clone());
        }
        pending.extend(
            strings(&next["extends"])
                .iter()
                .filter_map(|name| root.get(name)),
        );
    }
    whole.into()
}

/// The items of a list, with each `!reference` replaced by what it names.
fn resolved<'a>(root: &'a Value, list: &'a Value) -> Vec<&'a Value> {
    let follow = |item: &'a Value| match item.get("!reference") {
        Some(path) => items(strings(path).iter().fold(root, |value, key| &value[key])),
        None => vec![item],
    };
    (0..MAX_DEPTH).fold(items(list), |found, _| {
        found
            .into_iter()
            .flat_map(follow)
            .take(MAX_PIECES)
            .collect()
    })
}

fn task(root: &Value, name: &str, job: &Value, budget: &mut ExpansionBudget) -> Task {
    let before = [job, &root["default"], root]
        .into_iter()
        .find_map(|level| level.get("before_script"));
    let lists = before.into_iter().chain([&job["script"]]);
    let lines: Vec<_> = lists
        .flat_map(|list| resolved(root, list))
        .filter_map(scalar)
        .take_while(|line| budget.take(line.len()))
        .collect();
    let declared = [root, job]
        .into_iter()
        .flat_map(|level| entries(&level["variables"]));
    Task {
        name: name.to_owned(),
        script: lines.join("\n"),
        mode: Mode {
            stops_on_error: true,
            pipefail: true,
        },
        variables: declared
            .filter_map(|(key, value)| Some((key.clone(), scalar(value)?)))
            .collect(),
        guard: guard(job, &resolved(root, &job["rules"])),
        ..Task::default()
    }
}

fn guard(job: &Value, rules: &[&Value]) -> Guard {
    let mut guard = Guard::default();
    let is_off = |node: &Value| node["when"] == "never" || node["when"] == "manual";
    let is_unconditional = |rule: &Value| {
        ["if", "changes", "exists"]
            .iter()
            .all(|key| rule[key].is_null())
    };
    // The first rule that matches decides, so none counts after one that always does.
    let reachable = rules
        .iter()
        .position(|rule| is_unconditional(rule))
        .map_or(rules, |last| &rules[..=last]);
    let running: Vec<_> = reachable.iter().filter(|rule| !is_off(rule)).collect();
    if is_off(job) || (!rules.is_empty() && running.is_empty()) {
        guard.defuse("its job no longer starts by itself");
    } else if job["allow_failure"] == true
        || (!rules.is_empty() && running.iter().all(|rule| rule["allow_failure"] == true))
    {
        guard.defuse("it has `allow_failure: true`");
    }
    let only = strings(job["only"].get("refs").unwrap_or(&job["only"]));
    if !only.is_empty()
        && only
            .iter()
            .all(|kind| ["tags", "schedules", "web", "triggers"].contains(&kind.as_str()))
    {
        guard.trigger = Trigger::Occasional;
    }
    let limits = ["rules", "only", "except"]
        .into_iter()
        .filter(|key| !job[key].is_null());
    guard.conditions.extend(
        limits
            .chain(job["allow_failure"].is_object().then_some("allow_failure"))
            .map(str::to_owned),
    );
    guard
}
