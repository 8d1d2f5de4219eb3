//! `--self-test` and `--fix-runs`.

use crate::common::Repo;

const PATCH: &str = "--- a/a.txt\n+++ b/a.txt\n@@ -1 +1 @@\n-one\n+two\n";

#[test]
fn the_fixtures_replay() {
    let run = Repo::folder().gate(&[concat!(
        "--fix-runs=",
        env!("CARGO_MANIFEST_DIR"),
        "/fixtures"
    )]);
    let wrong: Vec<_> = run
        .stdout
        .lines()
        .filter(|line| !line.ends_with("expect OK"))
        .collect();
    assert_eq!(run.code, 0, "{wrong:#?}");
}

#[test]
fn the_built_in_suite_needs_no_checkout() {
    let run = Repo::folder().gate(&["--self-test"]);
    assert!(
        run.code == 0 && run.stdout.contains("built-in suite"),
        "{run:?}"
    );
}

#[test]
fn a_run_is_held_to_its_expectations() {
    let project = Repo::folder();
    project.write("a.txt", "one\n");
    project.write("runs/deep.patch", PATCH);
    project.write("runs/deep.message", "Edit\n\nGate-Scope: b.txt\n");
    let replay = |expect: &str| {
        project.write("runs/deep.expect", expect);
        let run = project.gate(&["--fix-runs=runs"]);
        (run.code, run.stdout.lines().next().unwrap().to_owned())
    };
    assert_eq!(
        replay("# Why.\r\nscope PASS | FAIL\r\n"),
        (0, "deep\tFAIL\texpect OK".into())
    );
    assert_eq!(
        replay("scope PASS\n"),
        (1, "deep\tFAIL\tscope expected PASS got FAIL".into())
    );
    assert_eq!(
        replay("scopes FAIL\n"),
        (1, "deep\tFAIL\tscopes expected FAIL got absent".into())
    );
    assert_eq!(replay("# Nothing.\n").0, 2);
}

#[test]
fn a_replay_that_can_prove_nothing_is_an_error() {
    let project = Repo::folder();
    project.write("a.txt", "one\n");
    project.write("runs/notes.md", "");
    assert_eq!(project.gate(&["--fix-runs=runs"]).code, 2);
    project.write("runs/a.patch", PATCH);
    assert_eq!(project.gate(&["--fix-runs=runs"]).code, 0);
    assert_eq!(project.gate(&["--self-test", "--fix-runs=runs"]).code, 2);
}
