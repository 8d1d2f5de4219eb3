//! The stable interface, as released. An addition breaks none of these tests; a removal or a change does.
//! Their data is in `tests/compat/`.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::common::Repo;
use crate::shell::{own, text_of};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Recorded {
    run: String,
    exit: i32,
    json: Option<Value>,
    lines: Option<Vec<String>>,
}

/// Whether `now` still has all of `then`. A list may have gained entries anywhere.
fn keeps(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => then
            .iter()
            .all(|(key, then)| now.get(key).is_some_and(|now| keeps(now, then))),
        (Value::Array(now), Value::Array(then)) => {
            let mut rest = now.iter();
            then.iter().all(|then| rest.any(|now| keeps(now, then)))
        }
        _ => {
            now == then
                || (now.is_string() && then == "<string>")
                || (now.is_number() && then == "<number>")
        }
    }
}

fn yaml(path: &str) -> Value {
    serde_yaml::from_str(&text_of(path)).unwrap()
}

#[test]
fn only_an_addition_keeps_a_document() {
    let then = json!({"a": null, "steps": [{"b": 1}, {"c": "<string>"}]});
    assert!(keeps(
        &json!({"a": null, "new": 1, "steps": [{}, {"b": 1, "new": 1}, {"c": "text"}]}),
        &then
    ));
    for now in [
        json!({"steps": [{"b": 1}, {"c": "text"}]}),
        json!({"a": null, "steps": [{"b": "1"}, {"c": "text"}]}),
        json!({"a": null, "steps": [{"b": 1}, {"c": null}]}),
        json!({"a": null, "steps": [{"c": "text"}, {"b": 1}]}),
    ] {
        assert!(!keeps(&now, &then), "{now}");
    }
}

#[test]
fn every_command_and_flag_is_still_understood() {
    let folder = Repo::folder();
    for line in text_of("tests/compat/command-lines.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
    {
        folder.assert_understands(&shlex::split(line).unwrap());
    }
}

#[test]
fn the_ledger_and_the_policy_give_the_same_documents_and_exit_codes() {
    let transcripts: BTreeMap<String, Vec<Recorded>> =
        serde_json::from_value(yaml("tests/compat/transcripts.yaml")).unwrap();
    for (name, steps) in transcripts {
        let repo = Repo::copy_of("tests/compat/base");
        for step in steps {
            let run = repo.shell(&step.run);
            let context = format!("{name}\n$ {}\n{}", step.run, run.output());
            assert_eq!(run.code, step.exit, "{context}");
            assert!(
                step.json.is_none_or(|then| keeps(&run.json(), &then)),
                "{context}"
            );
            if let Some(then) = step.lines {
                assert_eq!(run.stdout.lines().count(), then.len(), "{context}");
                assert!(
                    run.stdout
                        .lines()
                        .zip(&then)
                        .all(|(now, then)| now.starts_with(then)),
                    "{context}"
                );
            }
        }
    }
}

#[test]
fn fix_runs_replay_and_report_as_before() {
    let folder = Repo::copy_of("tests/compat");
    let replay = || folder.gate(&["--fix-runs=runs", "--base-dir=base"]);
    replay()
        .assert_passes()
        .assert_says("waived\tPASS-flagged\texpect OK\n")
        .assert_says("swap\tpending-review\texpect OK\n");
    folder.write("runs/swap.expect", "scope FAIL\n");
    assert_eq!(
        replay()
            .assert_says("swap\tpending-review\tscope expected FAIL got PASS\n")
            .code,
        1
    );
}

#[test]
fn a_judge_file_and_pending_review_exit_with_4() {
    let folder = Repo::folder();
    folder.write("judge.tsv", "A9\tFAIL\tlook again\n");
    let flag =
        |name: &str, path: &str| format!("--{name}={}", own("tests/compat").join(path).display());
    let (base, patch, ledger) = (
        flag("base-dir", "base"),
        flag("patch", "runs/swap.patch"),
        flag("ledger", "runs/swap.ledger.md"),
    );
    let run = folder.gate(&[&base, &patch, &ledger, "--judge=judge.tsv", "--format=tsv"]);
    assert_eq!(run.assert_says("\nverdict\tpending-review\n").code, 4);
}

#[test]
fn the_action_keeps_its_inputs_defaults_and_outputs() {
    let action = yaml(".github/actions/gate/action.yml");
    let then = json!({
        "inputs": {
            "fail-on": {"default": "pending-review"}, "strict": {"default": "false"}, "run-json": {"default": ""},
            "run": {"default": ""}, "browser": {"default": ""}, "shard": {"default": "1/1"}, "path": {"default": "."},
            "binary": {"default": ""}, "releases": {"default": ""},
        },
        "outputs": {"verdict": {"value": "<string>"}, "sarif": {"value": "<string>"}, "images": {"value": "<string>"}},
    });
    assert!(keeps(&action, &then), "{action:#}");
    assert!(
        action["inputs"]
            .as_object()
            .unwrap()
            .values()
            .all(|input| input["required"] != true)
    );
}

#[test]
fn the_pre_commit_hooks_keep_their_ids_and_stages() {
    let then = json!([
        {"id": "gate", "stages": ["pre-commit"], "entry": "gate hook pre-commit"},
        {"id": "gate-commit-msg", "stages": ["commit-msg"], "entry": "gate hook commit-msg"},
        {"id": "gate-pre-push", "stages": ["pre-push"], "entry": "gate hook pre-push"},
    ]);
    assert!(keeps(&yaml(".pre-commit-hooks.yaml"), &then));
}
