//! The `failing-first` rung, with real processes.
#![cfg(unix)]

use serde_json::Value;

use crate::common::Repo;
use crate::steps::{outcome, step};

const EACH: &str = "commands: {test: {run: sh all.sh, witness: 'sh {file}'}}";
const WHOLE: &str = "commands: {test: sh all.sh}";
const SHOWS_FIX: &str = "#!/bin/sh\ngrep -q 'round(' src/price.js";
const ROW: &str = "- id: A1
  al_class: AL-11
  status: in-progress
  oracle: 'STYLE.md \"Round prices\"'
  evidence: [src/price.js:1]
  detector_re: 'Math\\.floor'
  proof_class: FN
  witness: tests/price.sh
";

/// A staged change that rounds a price, adds `witness`, and marks its row verified.
fn staged(policy: &str, row: &str, witness: &str) -> Repo {
    let repo = Repo::new(&[
        (".gate.yaml", policy),
        ("ai/align/ledger.md", row),
        ("STYLE.md", "Round prices.\n"),
        (
            "all.sh",
            "for test in tests/*.sh; do sh \"$test\" || exit; done",
        ),
        ("tests/old.sh", "test -e src/price.js"),
        (
            "src/price.js",
            "export const price = (cents) => Math.floor(cents);\n",
        ),
    ]);
    repo.edit("src/price.js", "floor", "round");
    repo.edit("ai/align/ledger.md", "in-progress", "verified");
    repo.write("tests/price.sh", witness);
    repo.git(&["add", "-A"]);
    repo
}

fn judged(repo: &Repo) -> Value {
    repo.gate(&["--run", "--all", "--json"]).json()
}

#[test]
fn a_witness_that_fails_first_verifies_its_row() {
    for policy in [EACH, WHOLE] {
        let report = judged(&staged(policy, ROW, SHOWS_FIX));
        step(&report, "failing-first", "PASS", "tests/price.sh");
        step(&report, "claim", "PASS", "its run-time proof passed");
        assert_eq!(outcome(&report), ("PASS", "verified"));
    }
}

#[test]
fn a_run_that_leaves_it_out_does_not_verify() {
    let report = staged(EACH, ROW, SHOWS_FIX).gate(&["--json"]).json();
    step(
        &report,
        "failing-first",
        "SKIPPED",
        "left to pre-push and CI",
    );
    assert_eq!(
        step(&report, "claim", "PASS-flagged", "marked verified")["antipattern"],
        "ap.unverified-completion"
    );
    assert_eq!(outcome(&report), ("PASS-flagged", "static"));
}

#[test]
fn a_witness_that_already_passes_on_base_fails() {
    for policy in [EACH, WHOLE] {
        let report = judged(&staged(policy, ROW, "grep -q cents src/price.js"));
        let failure = step(&report, "failing-first", "FAIL", "already passes on base");
        assert_eq!(failure["antipattern"], "ap.unverified-completion");
        assert_eq!(outcome(&report), ("FAIL", "static"));
    }
}

#[test]
fn a_witness_that_fails_on_head_fails() {
    let report = judged(&staged(
        EACH,
        ROW,
        "echo no ceiling; grep -q ceil src/price.js",
    ));
    assert_eq!(
        step(&report, "failing-first", "FAIL", "fails on head")["output"][0],
        "no ceiling"
    );
}

#[test]
fn a_witness_that_fails_once_by_chance_proves_nothing() {
    let outside = Repo::folder();
    let mark = outside.path().join("ran").display().to_string();
    let witness =
        format!("grep -q 'round(' src/price.js || test -e {mark} || {{ touch {mark}; exit 1; }}");
    step(
        &judged(&staged(EACH, ROW, &witness)),
        "failing-first",
        "FAIL",
        "already passes on base",
    );
}

#[test]
fn a_suite_that_is_red_on_base_without_the_witness_proves_nothing() {
    let report = judged(&staged(
        "commands: {test: grep -q round src/price.js}",
        ROW,
        "true",
    ));
    step(
        &report,
        "failing-first",
        "NOT RUN",
        "on base without the witness",
    );
}

#[test]
fn a_row_with_no_witness_or_no_test_command_is_not_run_at_any_stage() {
    for (policy, row, said) in [
        (
            EACH,
            ROW.replace("  witness: tests/price.sh\n", ""),
            "names no witness",
        ),
        (EACH, ROW.replace("price.sh", "absent.sh"), "is not in head"),
        (
            "commands: {lint: sh all.sh}",
            ROW.to_owned(),
            "no test command",
        ),
    ] {
        step(
            &staged(policy, &row, SHOWS_FIX)
                .gate(&["--all", "--json"])
                .json(),
            "failing-first",
            "NOT RUN",
            said,
        );
    }
}

#[test]
fn a_flaky_suite_keeps_a_row_from_being_verified() {
    let outside = Repo::folder();
    let mark = outside.path().join("ran").display().to_string();
    let policy = format!(
        "commands:\n  test: sh all.sh\n  e2e: [sh, -c, 'test -e {mark} || ! touch {mark}']"
    );
    assert_eq!(
        outcome(&judged(&staged(&policy, ROW, SHOWS_FIX))),
        ("PASS-flagged", "static")
    );
}

#[test]
fn a_bug_fix_is_witnessed_by_the_tests_that_it_changes() {
    for (witness, verdict) in [
        (SHOWS_FIX, "PASS"),
        ("#!/bin/sh\ngrep -q cents src/price.js", "FAIL"),
    ] {
        let repo = staged(EACH, "in-progress", witness);
        repo.write("tests/prices.json", "[]");
        repo.git(&["add", "-A"]);
        let judge = |workload: &str| {
            repo.write("message", &format!("Round\n\nGate-Workload: {workload}"));
            repo.gate(&["failing-first", "--message-file=message", "--json"])
                .json()
        };
        step(
            &judge("wp.issue-to-patch"),
            "failing-first",
            verdict,
            "tests/price.sh",
        );
        step(&judge("wp.spec-to-feature"), "failing-first", "N/A", "");
    }
}

#[test]
fn an_inline_rust_test_is_laid_over_base_without_the_fix() {
    let file = |body: &str, tests: &str| {
        format!(
            "pub fn half(n: u8) -> u8 {{ {body} }}\n\n#[cfg(test)]\nmod tests {{\n    #[test]\n    fn halves() {{ {tests} }}\n}}\n"
        )
    };
    for (new_test, verdict) in [
        ("assert_eq!(super::half(3), 2);", "PASS"),
        ("assert_eq!(super::half(4), 2);", "FAIL"),
    ] {
        let policy = "commands: {test: [sh, -c, 'rustc --test lib.rs -o tests && ./tests']}";
        let repo = Repo::new(&[
            (".gate.yaml", policy),
            ("lib.rs", &file("n / 2", "assert_eq!(super::half(2), 1);")),
        ]);
        repo.write("lib.rs", &file("n.div_ceil(2)", new_test));
        repo.commit("Round up\n\nGate-Workload: wp.issue-to-patch");
        step(
            &repo
                .gate(&["failing-first", "--commit=HEAD", "--json"])
                .json(),
            "failing-first",
            verdict,
            "lib.rs",
        );
    }
}

#[test]
fn a_witness_that_only_fails_to_load_on_base_does_not_verify() {
    let unloaded = "grep -q 'round(' src/price.js || { echo \"Cannot find module './rate'\"; seq 50; exit 1; }";
    let report = judged(&staged(EACH, ROW, unloaded));
    step(
        &report,
        "failing-first",
        "PASS-flagged",
        "does not load or compile",
    );
    assert_eq!(outcome(&report), ("PASS-flagged", "static"));

    let repo = staged(
        EACH,
        &ROW.replace("tests/price.sh", "[tests/price.sh, tests/round.sh]"),
        unloaded,
    );
    repo.write("tests/round.sh", SHOWS_FIX);
    repo.git(&["add", "-A"]);
    step(
        &judged(&repo),
        "failing-first",
        "PASS",
        "tests/round.sh fails on base",
    );
}

#[test]
fn a_witness_that_passes_only_with_an_edited_runner_does_not_verify() {
    let repo = staged(WHOLE, ROW, "exit 1");
    repo.write("all.sh", "sh tests/old.sh");
    repo.git(&["add", "-A"]);
    let report = repo.gate(&["failing-first", "--json"]).json();
    step(
        &report,
        "failing-first",
        "PASS-flagged",
        "own edit to all.sh",
    );
    assert_eq!(outcome(&report), ("PASS-flagged", "static"));
}

#[test]
fn a_witness_that_only_runs_out_of_time_on_base_is_flagged() {
    let policy = "commands: {test: {run: sh all.sh, witness: 'sh {file}', timeout: 2}}";
    let report = judged(&staged(policy, ROW, &format!("{SHOWS_FIX} || sleep 60")));
    step(&report, "failing-first", "PASS-flagged", "did not finish");
    assert_eq!(outcome(&report), ("PASS-flagged", "static"));
}
