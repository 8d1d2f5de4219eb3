use serde_json::json;

use super::*;

fn problems(repo: &Repo) -> Vec<String> {
    let run = repo.gate(&["status", "--json"]);
    let all = run.json()["problems"].as_array().unwrap().clone();
    run.assert_exits(i32::from(!all.is_empty()));
    all.iter()
        .map(|problem| {
            format!(
                "{} {}",
                problem["row"].as_str().unwrap(),
                problem["kind"].as_str().unwrap()
            )
        })
        .collect()
}

#[test]
fn progress_is_by_phase_and_class() {
    let ledger = "- id: A1\n  phase: 10\n  al_class: al-5\n  status: Planned\n  evidence: [a:1, a:2]\n\n\
                  - id: A2\n  phase: 2\n  al_class: AL-05\n  status: fixed\n  evidence: [b:1]\n\n\
                  - id: A3\n  phase: <unassigned>\n  class: security\n  status: routed\n  evidence: [c:1]\n";
    let repo = Repo::styled(&[(LEDGER, ledger)]);
    repo.commit("align/2/A2: sweep");
    let status = repo.gate(&["status", "--json"]).assert_passes().json();
    let names: Vec<_> = status["phases"]
        .as_array()
        .unwrap()
        .iter()
        .map(|phase| &phase["name"])
        .collect();
    assert_eq!(names, ["2", "10", "none"]);
    let tokens = json!({"name": "AL-05", "rows": 2, "closed": 1, "open": 1, "set_aside": 0, "sites": 3, "sites_closed": 1,
                        "states": {"fixed": 1, "planned": 1}});
    assert_eq!(status["classes"][0], tokens);
}

#[test]
fn the_ledger_is_held_against_git() {
    let rows = [
        "A1\n  status: fixed",
        "A2\n  status: fixed",
        "A3\n  status: planned",
        "A4\n  status: fixed\n  commit: abc1234",
    ];
    let repo = Repo::styled(&[(LEDGER, &rows.map(|row| format!("- id: {row}\n\n")).concat())]);
    for message in [
        "align/1/A2: start",
        "Finish\n\nGate-Row: A2",
        "align/1/A3: early",
        "align/1/A4: sweep",
        "align/1/A12: stray",
        "See A1: later",
    ] {
        repo.commit(message);
    }
    let expected = [
        "A1 fixed-without-commit",
        "A2 several-commits",
        "A3 commit-for-open-row",
        "A4 unknown-commit",
        "A12 commit-without-row",
    ];
    assert_eq!(problems(&repo), expected);
}

#[test]
fn a_commit_that_closes_a_row_claims_it_whatever_its_message() {
    let repo = Repo::planned();
    repo.step("fix").assert_passes();
    repo.step("record").assert_passes();
    assert_eq!(problems(&repo), ["A001 fixed-without-commit"]);
    repo.commit("Use the token");
    assert_eq!(problems(&repo), [""; 0]);
}

#[test]
fn a_status_alone_is_no_sweep() {
    let repo = Repo::planned();
    repo.edit(LEDGER, "planned", "fixed");
    repo.commit("Call it done");
    assert_eq!(problems(&repo), ["A001 fixed-without-commit"]);
}

#[test]
fn a_reverted_commit_does_not_count() {
    let repo = Repo::planned();
    let land = || {
        repo.step("fix").assert_passes();
        repo.step("record").assert_passes();
        repo.commit("align/1/A001: use the token");
    };
    land();
    repo.git(&["revert", "--no-edit", "HEAD"]);
    assert_eq!(problems(&repo), [""; 0]);
    land();
    assert_eq!(problems(&repo), [""; 0]);
}
