//! Workloads where git matters: flags, authors, and the course of a range.

use crate::common::{Repo, Run};

const LEDGER: &str = "ai/align/ledger.md";
const ROW: &str = "- id: A1\n  oracle: 'style.md \"Use fresh.\"'\n  evidence: [a.py:1]\n  detector_re: old\n  status: in-progress\n";

fn project() -> Repo {
    Repo::new(&[
        ("a.py", "old(1)\n"),
        ("b.txt", "0\n"),
        ("style.md", "Use fresh.\n"),
        (LEDGER, ROW),
    ])
}

/// The antipatterns that a range shows as a whole.
fn antipatterns(run: &Run) -> Vec<String> {
    let steps = run.json()["steps"].as_array().unwrap().clone();
    steps
        .iter()
        .filter_map(|step| Some(step["antipattern"].as_str()?.to_owned()))
        .collect()
}

#[test]
fn the_flag_names_a_workload() {
    let repo = project();
    repo.write("a.py", "old(2)\n");
    let code = |workload: &str| {
        repo.gate(&["--base=HEAD", &format!("--workload={workload}")])
            .code
    };
    assert_eq!(
        [
            "wp.issue-to-patch",
            "wp.behavior-preserving-restructure",
            ""
        ]
        .map(code),
        [1, 0, 2]
    );
    let run = repo.gate(&["--workload=wp.issue-to-pach"]);
    assert!(
        run.code == 2 && run.stderr.contains("wp.issue-to-patch"),
        "{run:?}"
    );
}

#[test]
fn whoever_wrote_a_row_cannot_approve_it() {
    let repo = project();
    let verdict = |name: &str| {
        repo.write(LEDGER, &format!("{ROW}  approval: {name}@2026-01-05\n"));
        repo.gate(&[
            "workload",
            "--base=HEAD",
            "--workload=wp.change-adjudication",
            "--json",
        ])
        .json()["verdict"]
            .clone()
    };
    assert_eq!(
        ["tester", "tester@example.com", "reviewer"].map(verdict),
        ["FAIL", "FAIL", "PASS"]
    );
}

#[test]
fn a_range_that_goes_in_circles_is_flagged() {
    let repo = project();
    repo.git(&["tag", "start"]);
    let range = |more: &[&str]| repo.gate(&[&["--range=start..HEAD", "--json"], more].concat());
    for state in ["1\n", "0\n", "2\n"] {
        repo.write("b.txt", state);
        repo.commit("Try another value");
    }
    assert_eq!(range(&[]).json()["verdict"], "PASS");
    repo.write("b.txt", "1\n");
    repo.commit("Try the first again");
    for flags in [&[][..], &["--shard=1/3"], &["--strict"]] {
        let run = range(flags);
        assert_eq!(
            (antipatterns(&run), run.code),
            (vec!["ap.no-progress-oscillation".into()], 0),
            "{run:?}"
        );
        assert_eq!(run.json()["verdict"], "PASS-flagged");
    }
    assert!(antipatterns(&range(&["--shard=2/3"])).is_empty());
}

#[test]
fn the_same_steps_on_two_branches_are_no_circle() {
    let repo = project();
    repo.git(&["tag", "start"]);
    for branch in ["one", "two"] {
        repo.git(&["checkout", "-q", "-b", branch, "start"]);
        for state in ["1\n", "2\n", "3\n"] {
            repo.write("b.txt", state);
            repo.commit(&format!("Count on {branch}"));
        }
    }
    repo.git(&["merge", "-q", "-m", "Merge", "one"]);
    assert_eq!(
        repo.gate(&["--range=start..HEAD", "--json"]).json()["verdict"],
        "PASS"
    );
}

#[test]
fn a_range_that_leaves_its_row_open_is_flagged() {
    let repo = project();
    repo.git(&["tag", "start"]);
    let range = || repo.gate(&["--range=start..HEAD", "--json"]);
    repo.edit("a.py", "old", "print");
    repo.commit("align/1/A1: swap the call");
    let run = range();
    assert_eq!(
        (antipatterns(&run), run.code),
        (vec!["ap.premature-termination".into()], 0),
        "{run:?}"
    );
    repo.edit(LEDGER, "in-progress", "fixed");
    repo.git(&["commit", "-qa", "--amend", "--no-edit"]);
    assert_eq!(range().json()["verdict"], "PASS");
}

#[test]
fn an_amendment_of_a_tested_fix_has_the_shape_of_the_whole() {
    let repo = project().installed();
    repo.write("a.py", "old(2)\n");
    repo.attempt_commit(&["Mend a", "Gate-Workload: wp.issue-to-patch"])
        .assert_says("no test is new or stronger");
    repo.write("test_a.py", "def test_a():\n    assert a() == 2\n");
    repo.commit("Mend a\n\nGate-Workload: wp.issue-to-patch");
    repo.write("a.py", "old(1 + 1)\n");
    repo.attempt(&["commit", "-qa", "--amend", "--no-edit"])
        .assert_quiet();
}
