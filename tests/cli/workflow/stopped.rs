//! The edit of a row that `record` has stopped does not land under another message.

use super::*;

/// Breaks the sweep of a planned row, and has `record` halt it.
fn halt(repo: Repo) -> Repo {
    repo.step("fix").assert_passes();
    repo.edit(CARD.0, "top: 0", "top: 1px");
    repo.step("record").assert_exits(1);
    repo
}

fn halted() -> Repo {
    halt(Repo::planned().installed())
}

fn commit_the_ledger_alone(repo: &Repo) {
    repo.git(&["add", "ai"]);
    repo.git(&["commit", "-qm", "Halt the sweep"]);
}

#[test]
fn a_halted_edit_is_stopped_with_its_ledger_or_after_it() {
    let repo = halted();
    repo.attempt_commit(&["Use the token"])
        .assert_exits(1)
        .assert_says("row A001 is halted");
    commit_the_ledger_alone(&repo);
    repo.attempt_commit(&["Use the token"])
        .assert_exits(1)
        .assert_says("row A001 is halted");
    repo.gate(&["status"]).assert_passes();
}

#[test]
fn a_ledger_that_was_never_committed_stops_it_too() {
    let repo = Repo::styled(&[TOKENS, CARD]).installed();
    repo.scan(&SWAP).assert_passes();
    halt(repo)
        .attempt_commit(&["Use the token"])
        .assert_exits(1)
        .assert_says("row A001 is halted");
}

#[test]
fn an_edit_that_waits_for_approval_is_stopped() {
    let repo = Repo::styled(&[TOKENS, CARD])
        .installed()
        .with_row(&[&SWAP[..], &["--proof-class=VC"]].concat());
    repo.step("fix").assert_passes();
    repo.step("record").assert_says("is now pending-approval");
    repo.attempt_commit(&["Use the token"])
        .assert_exits(1)
        .assert_says("row A001 is pending-approval");
}

#[test]
fn status_finds_an_edit_that_got_past_the_hook() {
    let repo = halted();
    repo.git(&["commit", "-qam", "Use the token", "--no-verify"]);
    let status = repo.gate(&["status", "--json"]).assert_exits(1).json();
    assert_eq!(status["problems"][0]["kind"], "edit-for-stopped-row");
}

#[test]
fn other_work_goes_on_beside_a_halted_row() {
    let repo = halted();
    repo.git(&["checkout", "--", "src"]);
    repo.edit(CARD.0, "top: 0", "top: 0;\n  left: 0");
    repo.attempt_commit(&["Halt the sweep, and pin the card"])
        .assert_quiet();
    repo.edit(CARD.0, "1px solid", "2px solid");
    repo.attempt_commit(&["Thicken the border"]).assert_quiet();
    repo.gate(&["status"]).assert_passes();

    repo.edit(NOTE.0, "#b3263e", "inherit");
    repo.attempt_commit(&["Let a note inherit"])
        .assert_passes()
        .assert_says("sweeps 1 site");
}

#[test]
fn a_parked_row_stops_nothing() {
    let repo = halted();
    repo.edit(LEDGER, "status: halted", "status: parked");
    repo.attempt_commit(&["Restyle the card"]).assert_quiet();
}

#[test]
fn a_halt_names_no_command_of_another_tool() {
    let repo = Repo::styled(&[TOKENS, CARD]).with_row(&[SWAP[0], SWAP[2], SWAP[3]]);
    repo.edit(CARD.0, "#b3263e", "var(--color-alarm)");
    repo.step("record")
        .assert_exits(1)
        .assert_says("Destination: correct the name, or commit its definition first.\n");
}

#[test]
fn a_halt_that_is_not_staged_stops_the_edit_and_no_other_work() {
    let repo = halted();
    repo.git(&["add", "src"]);
    repo.gate(&[])
        .assert_exits(1)
        .assert_says("row A001 is halted");

    repo.git(&["checkout", "HEAD", "--", "src"]);
    repo.edit(CARD.0, "top: 0", "top: 2px");
    repo.git(&["add", "src"]);
    repo.gate(&[]).assert_passes();
}
