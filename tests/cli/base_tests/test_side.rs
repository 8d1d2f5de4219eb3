//! What is laid over head. The cases are in `test_side.yaml`.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::judged;
use crate::common::Repo;
use crate::shell::text_of;
use crate::steps::step;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    /// Words that the test command has.
    #[serde(default)]
    command: Vec<String>,
    /// Each file's text in base, in head, and in the copy that the tests run in, where white space does not count.
    files: BTreeMap<String, Vec<Option<String>>>,
    /// Whether the rung does not apply.
    #[serde(default)]
    is_idle: bool,
}

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}

fn check(case: &Case) {
    let copy = Repo::folder();
    let save = format!("cp -R . {}", copy.path().display());
    let run = [vec!["sh".into(), "-c".into(), save], case.command.clone()].concat();
    let policy = serde_json::json!({"commands": {"test": run}}).to_string();

    let in_base =
        (case.files.iter()).filter_map(|(path, sides)| Some((path.as_str(), sides[0].as_deref()?)));
    let repo = Repo::new(
        &in_base
            .chain([(".gate.yaml", &*policy)])
            .collect::<Vec<_>>(),
    );
    for (path, sides) in &case.files {
        match &sides[1] {
            Some(text) => repo.write(path, text),
            None => std::fs::remove_file(repo.path().join(path)).unwrap(),
        }
    }

    let verdict = if case.is_idle { "N/A" } else { "PASS" };
    step(&judged(&repo, &["base-tests"]), "base-tests", verdict, "");
    for (path, sides) in case.files.iter().filter(|_| !case.is_idle) {
        let laid = std::fs::read_to_string(copy.path().join(path)).ok();
        let [laid, wanted] = [&laid, &sides[2]].map(|text| text.as_deref().map(squeezed));
        assert_eq!(laid, wanted, "{path}");
    }
}

#[test]
fn the_test_side_is_bases_and_the_rest_is_heads() {
    let cases: BTreeMap<String, Case> =
        serde_yaml::from_str(&text_of("tests/cli/base_tests/test_side.yaml")).unwrap();
    let is_wrong = |case: &Case| std::panic::catch_unwind(|| check(case)).is_err();
    let wrong: Vec<_> = cases
        .iter()
        .filter(|(_, case)| is_wrong(case))
        .map(|(name, _)| name)
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}
