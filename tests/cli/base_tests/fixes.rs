//! `--fixes` and `Gate-Fixes:`.

use super::{BROKEN, GOOD, TEST_FILE, UNITTEST, judged, shop};
use crate::common::Repo;
use crate::steps::step;

const DOUBLE: &str = "--fixes=tests/test_shop.py::Shop::test_double";
const HALF: &str = "--fixes=tests/test_shop.py::test_half";
const BUG_FIX: &str = "--workload=wp.issue-to-patch";
const ALONE: &str =
    "commands: {test: {run: 'false', witness: 'python3 -B -m unittest {file} -k {name}'}}";

fn fixed(policy: &str) -> Repo {
    let repo = shop(policy, BROKEN);
    repo.write("shop.py", GOOD);
    repo
}

#[test]
fn a_test_that_goes_from_red_to_green_bears_out_the_claim() {
    for (policy, claim) in [
        (UNITTEST, DOUBLE),
        (UNITTEST, "--fixes=tests/test_shop.py"),
        (ALONE, "--fixes=./tests/test_shop.py::test_double"),
    ] {
        let report = judged(&fixed(policy), &["base-tests", claim]);
        step(
            &report,
            "base-tests",
            "PASS",
            "is red on base and green on head",
        );
    }
}

#[test]
fn each_claim_is_judged_by_its_own_test() {
    for policy in [UNITTEST, ALONE] {
        let double = "--fixes=tests/test_shop.py::test_double";
        let report = judged(&fixed(policy), &["base-tests", double, HALF]);
        step(&report, "base-tests", "PASS", "test_double is red on base");
        step(
            &report,
            "base-tests",
            "FAIL",
            "test_half does not fail on base",
        );
    }

    // Another test stays red.
    let repo = shop(UNITTEST, &BROKEN.replace("n // 2", "n"));
    repo.edit("shop.py", "n * 3", "n * 2");
    let report = judged(&repo, &["base-tests", DOUBLE, HALF]);
    step(&report, "base-tests", "PASS", "test_double is red on base");
    step(&report, "base-tests", "FAIL", "test_half is still red");
}

#[test]
fn a_fix_on_the_test_side_fails_and_no_waiver_excuses_it() {
    let repo = shop(UNITTEST, BROKEN);
    repo.edit(TEST_FILE, "(2), 4", "(2), 6");
    repo.commit(
        "Fix\n\nGate-Fixes: tests/test_shop.py::test_double\nGate-Waive: base-tests: it is meant",
    );
    let report = judged(&repo, &["base-tests", "--commit=HEAD"]);
    step(&report, "base-tests", "FAIL", "is still red on head");
    step(&report, "base-tests", "FAIL", "no waiver excuses a claim");
}

#[test]
fn a_test_that_the_product_has_skipped_is_not_fixed() {
    let skip = "__import__('unittest').TestCase().skipTest('later')";
    for (policy, verdict, said) in [
        (ALONE, "FAIL", "it is skipped"),
        (UNITTEST, "PASS-flagged", "skips more tests"),
    ] {
        let repo = shop(policy, BROKEN);
        repo.edit("shop.py", "n * 3", skip);
        let report = judged(
            &repo,
            &["base-tests", "--fixes=tests/test_shop.py::test_double"],
        );
        step(&report, "base-tests", verdict, said);
    }
}

#[test]
fn a_claim_that_cannot_hold_blocks_before_anything_is_run() {
    let repo = fixed(UNITTEST);
    repo.write(
        "tests/test_new.py",
        "def test_new():\n    assert 2 * 2 == 4\n",
    );
    for claim in [
        "tests/test_new.py::test_new",
        "tests/test_shop.py::test_triple",
        "test_double",
        "::",
    ] {
        let report = judged(&repo, &["--all", &format!("--fixes={claim}")]);
        step(&report, "base-tests", "FAIL", "is no existing test");
    }
    step(
        &judged(&repo, &["--all", DOUBLE]),
        "base-tests",
        "SKIPPED",
        "left to pre-push",
    );
    step(
        &judged(&fixed(""), &[DOUBLE]),
        "base-tests",
        "NOT RUN",
        "no test command",
    );

    assert_eq!(repo.gate(&["--fixes="]).code, 2);
    repo.commit("Fix\n\nGate-Fixes:");
    step(
        &judged(&repo, &["--commit=HEAD"]),
        "claim",
        "NOT RUN",
        "names nothing",
    );
}

#[test]
fn a_runner_that_names_no_test_leaves_the_claim_in_doubt() {
    let repo = fixed("commands: {test: grep -qF 'n * 2' shop.py}");
    let report = judged(&repo, &["base-tests", DOUBLE]);
    step(&report, "base-tests", "PASS-flagged", "does not say which");
}

#[test]
fn in_a_range_a_trailer_is_its_commits_and_a_flag_is_of_the_whole() {
    let repo = fixed(UNITTEST);
    repo.commit("Fix\n\nGate-Fixes: tests/test_shop.py::test_double");
    repo.write("notes.md", "Notes\n");
    repo.commit("Add notes");

    let report = judged(&repo, &["base-tests", "--range=HEAD~2..HEAD", DOUBLE]);
    step(&report["commits"][0], "base-tests", "PASS", "green on head");
    step(&report["commits"][1], "base-tests", "N/A", "");
    step(&report, "base-tests", "PASS", "green on head");
}

#[test]
fn a_bug_fix_needs_no_new_test_if_one_was_red_already() {
    let repo = fixed(UNITTEST);
    for args in [&[DOUBLE][..], &[DOUBLE, "--run"], &["--run"]] {
        let report = judged(&repo, &[args, &[BUG_FIX]].concat());
        step(&report, "workload", "PASS", "test_double");
        assert_eq!(report["verdict"], "PASS", "{report:#}");
    }

    // Where nothing is run, only the claim can say so.
    let report = judged(&repo, &[BUG_FIX]);
    let failure = step(&report, "workload", "FAIL", "no test is new");
    assert!(failure["help"].as_str().unwrap().contains("Gate-Fixes"));

    for code in [GOOD, BROKEN] {
        let repo = shop(UNITTEST, code);
        repo.edit("shop.py", "n // 2", "n >> 1");
        step(
            &judged(&repo, &["--run", BUG_FIX]),
            "workload",
            "FAIL",
            "no test is new",
        );
    }
}
