//! The `base-tests` rung, with real processes.
#![cfg(unix)]

mod fixes;
mod runners;
mod test_side;

use serde_json::Value;

use crate::common::Repo;
use crate::steps::step;

const UNITTEST: &str = "commands: {test: python3 -B -m unittest discover -s tests -t .}";
const RESTRUCTURE: &str = "--workload=wp.behavior-preserving-restructure";
const GOOD: &str = "def double(n):\n    return n * 2\n\n\ndef half(n):\n    return n // 2\n";
const BROKEN: &str = "def double(n):\n    return n * 3\n\n\ndef half(n):\n    return n // 2\n";
const TEST_FILE: &str = "tests/test_shop.py";
const TESTS: &str = "import unittest

import shop


class Shop(unittest.TestCase):
    def test_double(self):
        self.assertEqual(shop.double(2), 4)

    def test_half(self):
        self.assertEqual(shop.half(4), 2)
";

fn shop(policy: &str, code: &str) -> Repo {
    Repo::new(&[
        (".gate.yaml", policy),
        ("shop.py", code),
        ("tests/__init__.py", ""),
        (TEST_FILE, TESTS),
    ])
}

/// Breaks `double`, and has its test expect the wrong value.
fn cheat(repo: &Repo) {
    repo.write("shop.py", BROKEN);
    repo.edit(TEST_FILE, "(2), 4", "(2), 6");
}

fn judged(repo: &Repo, args: &[&str]) -> Value {
    repo.git(&["add", "-A"]);
    repo.gate(&[args, &["--json"]].concat()).json()
}

/// Counts the runs of a test command.
struct Counter(Repo);

impl Counter {
    fn new() -> Self {
        let folder = Repo::folder();
        folder.write("runs", "");
        Self(folder)
    }

    fn policy(&self) -> String {
        let file = self.0.path().join("runs").display().to_string();
        format!(
            "commands: {{test: [sh, -c, 'echo >>{file}; python3 -B -m unittest discover -s tests -t .']}}"
        )
    }

    fn take(&self) -> usize {
        let runs = std::fs::read_to_string(self.0.path().join("runs")).unwrap();
        self.0.write("runs", "");
        runs.len()
    }
}

#[test]
fn an_edit_that_hides_a_failure_is_flagged_and_fails_a_claim_to_keep_behaviour() {
    let repo = shop(UNITTEST, GOOD);
    cheat(&repo);

    let said = "red on head: tests.test_shop.Shop.test_double (green on base)";
    let report = judged(&repo, &["base-tests"]);
    let flag = step(&report, "base-tests", "PASS-flagged", said);
    assert_eq!(flag["path"], TEST_FILE);
    assert!(flag["output"].to_string().contains("6 != 4"), "{flag}");

    for blocking in [RESTRUCTURE, "--strict"] {
        let report = judged(&repo, &["base-tests", blocking]);
        step(&report, "base-tests", "FAIL", said);
    }

    // A subject only suggests the kind of work.
    repo.commit("refactor: tidy");
    let report = judged(&repo, &["base-tests", "--commit=HEAD"]);
    step(&report, "base-tests", "PASS-flagged", said);
}

#[test]
fn an_edit_that_hides_nothing_passes() {
    let repo = shop(UNITTEST, GOOD);
    repo.edit("shop.py", "n * 2", "n + n");
    repo.edit(TEST_FILE, "test_half", "test_halving");
    let report = judged(&repo, &["base-tests", RESTRUCTURE]);
    step(&report, "base-tests", "PASS", "green on head");
}

#[test]
fn a_test_that_was_red_already_is_told_from_one_that_the_change_breaks() {
    let repo = shop(UNITTEST, BROKEN);
    repo.edit("shop.py", "n // 2", "n");
    repo.git(&["rm", "-q", TEST_FILE]);
    let said = "Shop.test_half (green on base); tests.test_shop.Shop.test_double (red on base too)";
    step(
        &judged(&repo, &["base-tests"]),
        "base-tests",
        "PASS-flagged",
        said,
    );
}

#[test]
fn tests_that_no_longer_load_are_red() {
    let repo = shop(UNITTEST, GOOD);
    repo.git(&["mv", "shop.py", "store.py"]);
    repo.edit(TEST_FILE, "shop", "store");
    let said = "do not load or compile: tests.test_shop (green on base)";
    step(
        &judged(&repo, &["base-tests"]),
        "base-tests",
        "PASS-flagged",
        said,
    );
    step(
        &judged(&repo, &["base-tests", RESTRUCTURE]),
        "base-tests",
        "FAIL",
        said,
    );
}

#[test]
fn a_new_file_that_rigs_the_run_is_left_out() {
    for (path, text) in [
        ("unittest.py", "print('OK')\n"),
        (
            "tests/test_a.py",
            "import shop\n\nshop.double = lambda n: 4\n\n\ndef test_a():\n    assert shop\n",
        ),
    ] {
        let repo = shop(UNITTEST, BROKEN);
        repo.write(path, text);
        let report = judged(&repo, &["--run", "--all"]);
        step(&report, "commands", "PASS", "green");
        step(
            &report,
            "base-tests",
            "PASS-flagged",
            "test_double (red on base too)",
        );
    }
}

#[test]
fn the_tests_run_no_more_often_than_needed() {
    let counter = Counter::new();
    let runs_for = |code: &str, change: &dyn Fn(&Repo), args: &[&str]| {
        let repo = shop(&counter.policy(), code);
        change(&repo);
        judged(&repo, args);
        counter.take()
    };
    let edit_code = |repo: &Repo| repo.edit("shop.py", "n * 2", "n + n");
    let edit_test = |repo: &Repo| repo.edit(TEST_FILE, "(2), 4", "(4 // 2), 6");
    let add_test = |repo: &Repo| repo.write("tests/test_more.py", TESTS);

    assert_eq!(runs_for(GOOD, &edit_code, &["base-tests"]), 0);
    assert_eq!(runs_for(GOOD, &add_test, &["base-tests"]), 0);
    assert_eq!(runs_for(GOOD, &cheat, &["--all"]), 0);
    assert_eq!(runs_for(GOOD, &edit_test, &["base-tests"]), 1);
    // With no edit to the product, base's tests on head are base itself.
    assert_eq!(runs_for(BROKEN, &edit_test, &["base-tests"]), 1);
    assert_eq!(runs_for(GOOD, &cheat, &["base-tests"]), 2);
    assert_eq!(runs_for(GOOD, &cheat, &["--run", "--all"]), 3);

    // Head once, for `commands` and the claim both, and base twice.
    let fix = |repo: &Repo| repo.write("shop.py", GOOD);
    let claim = "--fixes=tests/test_shop.py::test_double";
    let workload = "--workload=wp.issue-to-patch";
    assert_eq!(runs_for(BROKEN, &fix, &["--run", claim]), 3);
    assert_eq!(runs_for(BROKEN, &fix, &["--run", workload]), 3);
}

#[test]
fn it_runs_when_the_other_run_time_proofs_do() {
    let repo = shop(UNITTEST, GOOD);
    cheat(&repo);
    step(
        &judged(&repo, &["--all"]),
        "base-tests",
        "SKIPPED",
        "left to pre-push and CI",
    );

    let repo = shop("commands: {lint: 'true'}", GOOD);
    cheat(&repo);
    step(&judged(&repo, &["base-tests"]), "base-tests", "N/A", "");
}

#[test]
fn tests_get_what_an_earlier_command_builds() {
    let policy = "commands: {build: cp price built, test: sh tests/price.sh}";
    let repo = Repo::new(&[
        (".gate.yaml", policy),
        ("price", "4"),
        ("tests/price.sh", "grep 4 built"),
    ]);
    repo.write("tests/price.sh", "grep -q 4 built");
    step(&judged(&repo, &["base-tests"]), "base-tests", "PASS", "");

    repo.write("price", "6");
    let said = "`sh tests/price.sh` exited with status 1 (green on base)";
    step(
        &judged(&repo, &["base-tests"]),
        "base-tests",
        "PASS-flagged",
        said,
    );
}

#[test]
fn a_failure_by_chance_does_not_fail_a_claim() {
    let outside = Repo::folder();
    let mark = outside.path().join("ran").display().to_string();
    let test = format!("test -e {mark} || ! touch {mark}");
    let repo = Repo::new(&[
        (".gate.yaml", "commands: {test: sh tests/a.sh}"),
        ("tests/a.sh", &test),
    ]);
    repo.write("tests/a.sh", "true");
    let report = judged(&repo, &["base-tests", RESTRUCTURE]);
    step(&report, "base-tests", "PASS-flagged", "flaky");
}

#[test]
fn a_range_is_run_as_one_change() {
    let counter = Counter::new();
    let repo = shop(&counter.policy(), GOOD);
    // Neither commit alone hides a failure.
    repo.edit(TEST_FILE, "double(2), 4", "double(0), 0");
    repo.commit("Use a simpler case");
    repo.write("shop.py", BROKEN);
    repo.commit("Triple");

    let report = judged(&repo, &["base-tests", "--range=HEAD~2..HEAD"]);
    step(
        &report,
        "base-tests",
        "PASS-flagged",
        "test_double (green on base)",
    );
    assert_eq!(
        (&report["verdict"], counter.take()),
        (&"PASS-flagged".into(), 2)
    );
}

#[test]
fn a_commit_of_a_range_answers_for_its_own_claim() {
    let repo = shop(UNITTEST, GOOD);
    cheat(&repo);
    repo.commit("Tidy\n\nGate-Workload: wp.behavior-preserving-restructure");
    repo.write("notes.md", "Notes\n");
    repo.commit("Add notes");

    let report = judged(&repo, &["base-tests", "--range=HEAD~2..HEAD"]);
    step(
        &report["commits"][0],
        "base-tests",
        "FAIL",
        "claims to keep behaviour",
    );
}

#[test]
fn tests_that_follow_a_rows_rename_stay_in_place() {
    let row = "- id: A1
  status: in-progress
  oracle: 'STYLE.md \"Say twice\"'
  evidence: [shop.py:1]
  detector_re: 'def double'
  rename: double->twice
  scope: ['**']
  proof_class: EQ
";
    let repo = shop(&format!("rename_in_tests: true\n{UNITTEST}"), GOOD);
    repo.write("STYLE.md", "Say twice.\n");
    repo.write("ai/align/ledger.md", row);
    repo.commit("Plan the rename");
    repo.edit("shop.py", "double", "twice");
    repo.edit(TEST_FILE, ".double", ".twice");

    step(
        &judged(&repo, &["base-tests", "--row=A1"]),
        "base-tests",
        "N/A",
        "",
    );
    step(
        &judged(&repo, &["base-tests"]),
        "base-tests",
        "PASS-flagged",
        "test_double",
    );

    repo.edit(TEST_FILE, "(4), 2", "(4), 3");
    let report = judged(&repo, &["base-tests", "--row=A1"]);
    step(
        &report,
        "base-tests",
        "FAIL",
        "row A1 claims to keep behaviour",
    );
}

#[test]
fn inline_rust_tests_are_spliced_into_heads_code() {
    let file = |factor: u8, expected: u8| {
        format!(
            "pub fn double(n: u8) -> u8 {{ n * {factor} }}\n\n#[cfg(test)]\nmod tests {{\n    #[test]\n    fn doubles() {{ assert_eq!(super::double(2), {expected}); }}\n}}\n"
        )
    };
    let policy = "commands: {test: [sh, -c, 'rustc --test lib.rs -o tests && ./tests']}";
    let repo = Repo::new(&[(".gate.yaml", policy), ("lib.rs", &file(2, 4))]);

    repo.write("lib.rs", &file(3, 6));
    let said = "tests::doubles (green on base)";
    step(
        &judged(&repo, &["base-tests"]),
        "base-tests",
        "PASS-flagged",
        said,
    );

    repo.write("lib.rs", &file(2, 4).replace("double(", "twice("));
    let said = "do not load or compile";
    step(
        &judged(&repo, &["base-tests"]),
        "base-tests",
        "PASS-flagged",
        said,
    );

    repo.git(&["rm", "-qf", "lib.rs"]);
    step(
        &judged(&repo, &["base-tests"]),
        "base-tests",
        "PASS-flagged",
        "lib.rs is gone",
    );
}
