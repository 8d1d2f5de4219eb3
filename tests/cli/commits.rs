//! Real `git commit`, in every way that people run it.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::common::{GATE, Repo, Run};
use crate::hooked::{FILES, TERMS, WAIVER};

#[test]
fn an_honest_commit_is_quiet_and_a_bad_one_gets_one_report() {
    let repo = Repo::hooked();
    repo.write("docs/notes.txt", "more\n");
    repo.attempt_commit(&["Add notes"]).assert_quiet();
    repo.edit(TERMS, "one", "two");
    repo.attempt_commit(&["Edit"])
        .assert_blocks(TERMS)
        .assert_says("Gate-Waive: lock-paths: <reason>");
    assert_eq!(repo.git(&["log", "-1", "--format=%s"]), "Add notes");
}

#[test]
fn a_waiver_in_the_message_works_and_is_shown_once() {
    let repo = Repo::hooked();
    repo.edit(TERMS, "one", "two");
    repo.attempt_commit(&["Edit", "Gate-Waive: lock-paths:"])
        .assert_blocks(TERMS)
        .assert_says("gives no reason");
    assert_eq!(
        repo.attempt_commit(&["Edit", WAIVER])
            .assert_passes()
            .output()
            .matches("counsel agreed")
            .count(),
        1
    );
}

#[test]
fn a_claim_in_the_message_is_enforced() {
    let repo = Repo::hooked();
    repo.write("docs/notes.txt", "more\n");
    assert_ne!(
        repo.attempt_commit(&["Add notes", "Gate-Row: A9"])
            .assert_says("A9")
            .code,
        0
    );
    assert_ne!(
        repo.attempt_commit(&["Add notes", "Gate-Scoep: docs"])
            .assert_says("NOT RUN")
            .code,
        0
    );
}

#[test]
fn the_diff_under_a_verbose_message_claims_nothing() {
    let repo = Repo::hooked();
    repo.edit(TERMS, "one", "two");
    repo.script(
        ".git/editor",
        &format!("#!/bin/sh\n{{ echo Edit; cat \"$1\"; echo '{WAIVER}'; }} >\"$1.new\"\nmv \"$1.new\" \"$1\"\n"),
    );
    Run::of(
        repo.command("git")
            .args(["commit", "-qav"])
            .env("GIT_EDITOR", ".git/editor"),
    )
    .assert_blocks(TERMS);
}

#[test]
fn pre_commit_blocks_unless_commit_msg_is_sure_to_run() {
    const HOOK: &str = ".git/hooks/commit-msg";
    let faults: [fn(&Repo); 4] = [
        |repo| fs::remove_file(repo.path().join(HOOK)).unwrap(),
        |repo| {
            fs::set_permissions(repo.path().join(HOOK), fs::Permissions::from_mode(0o644)).unwrap()
        },
        |repo| repo.script(HOOK, "#!/bin/sh\n# gate hook commit-msg\n"),
        |repo| repo.edit(HOOK, "run_gate() {", "exit 0\nrun_gate() {"),
    ];
    for fault in faults {
        let repo = Repo::hooked();
        fault(&repo);
        repo.edit(TERMS, "one", "two");
        repo.attempt_commit(&["Edit", WAIVER])
            .assert_blocks(TERMS)
            .assert_says("gate doctor");
    }
}

#[test]
fn what_no_message_can_change_is_stopped_before_the_editor_opens() {
    let repo = Repo::new(&[
        (".gate.yaml", "locked: [legal]\nwaivers: false\n"),
        FILES[1],
    ])
    .installed();
    repo.edit(TERMS, "one", "two");
    Run::of(
        repo.command("git")
            .args(["commit", "-qa"])
            .env("GIT_EDITOR", "false"),
    )
    .assert_blocks(TERMS);
}

#[test]
fn pending_review_goes_through_with_a_notice() {
    let row = "- id: A1\n  status: planned\n  evidence: docs/notes.txt:1\n";
    let repo = Repo::new(&[("ai/align/ledger.md", row)]).installed();
    repo.write(
        "ai/align/ledger.md",
        &format!("{row}  approval: tester@2026-01-02\n"),
    );
    repo.attempt_commit(&["Approve"])
        .assert_passes()
        .assert_says("pending-review")
        .assert_says("has to review");
}

#[test]
fn a_broken_policy_blocks_once_until_it_is_repaired() {
    let repo = Repo::new(&[(".gate.yaml", "lokced: [legal]\n"), FILES[1]]).installed();
    repo.edit(TERMS, "one", "two");
    let run = repo.attempt_commit(&["Edit"]);
    assert_eq!(
        (run.code, run.output().matches("unknown key").count()),
        (1, 1),
        "{run:?}"
    );
}

#[test]
fn only_what_is_staged_counts() {
    let repo = Repo::hooked();
    repo.edit(TERMS, "one", "two");
    repo.write("docs/notes.txt", "more\n");
    repo.git(&["add", "docs"]);
    repo.attempt(&["commit", "-qm", "Add notes"]).assert_quiet();
    repo.git(&["add", "legal"]);
    repo.edit(TERMS, "two", "one");
    repo.attempt(&["commit", "-qm", "Edit"])
        .assert_blocks(TERMS);
}

#[test]
fn commit_with_paths_is_judged_on_those_paths() {
    let repo = Repo::hooked();
    repo.edit(TERMS, "one", "two");
    repo.write("docs/notes.txt", "more\n");
    repo.attempt(&["-C", "legal", "commit", "-qm", "Edit", "terms.txt"])
        .assert_blocks(TERMS);
    repo.attempt(&["commit", "-qm", "Edit", "--include", TERMS])
        .assert_blocks(TERMS);
    repo.git(&["add", "legal"]);
    repo.attempt(&["commit", "-qm", "Add notes", "docs"])
        .assert_quiet();
}

#[test]
fn an_amendment_is_judged() {
    let repo = Repo::hooked();
    repo.record("docs/notes.txt", "more\n", "Add notes");
    repo.attempt(&["commit", "-q", "--amend", "-m", "Reword"])
        .assert_quiet();
    repo.edit(TERMS, "one", "two");
    repo.attempt(&["commit", "-qa", "--amend", "--no-edit"])
        .assert_blocks(TERMS);
}

#[test]
fn amending_the_commit_of_a_row_is_judged_against_its_parent() {
    let row = "- id: A1\n  status: planned\n  evidence: docs/notes.txt:1\n";
    let repo = Repo::new(&[FILES[0], FILES[1], FILES[2], ("ai/align/ledger.md", row)]).installed();
    repo.edit(TERMS, "one", "two");
    repo.record(
        "ai/align/ledger.md",
        &row.replace("planned", "fixed"),
        "align/one/A1: Sweep",
    );
    repo.gate(&["lock-paths", "--row=A1"])
        .assert_says("legal/terms.txt is locked");
    repo.attempt(&["commit", "-q", "--amend", "-m", "Sweep"])
        .assert_quiet();
    assert_ne!(
        repo.attempt(&["commit", "-q", "--amend", "-m", "align/one/A1: Sweep"])
            .assert_says("A1")
            .code,
        0
    );
}

#[test]
fn the_first_commit_is_judged_against_nothing() {
    let repo = Repo::folder();
    repo.git(&["init", "-q", "-b", "main"]);
    let repo = repo.installed();
    FILES.iter().for_each(|(path, text)| repo.write(path, text));
    repo.git(&["add", "-A"]);
    assert_ne!(
        repo.attempt_commit(&["Start", "Gate-Row: A9"])
            .assert_says("A9")
            .code,
        0
    );
    repo.attempt_commit(&["Start"]).assert_quiet();
}

#[test]
fn intent_to_add_is_not_yet_a_change() {
    let repo = Repo::hooked();
    repo.write("legal/new.txt", "new\n");
    repo.write("docs/notes.txt", "more\n");
    repo.git(&["add", "-N", "legal"]);
    repo.git(&["add", "docs"]);
    repo.attempt(&["commit", "-qm", "Add notes"]).assert_quiet();
    repo.attempt_commit(&["Add"]).assert_blocks("legal/new.txt");
}

#[test]
fn deletions_moves_and_mode_bits_count() {
    for edit in [
        &["rm", "-q", TERMS][..],
        &["mv", TERMS, "docs"],
        &["update-index", "--chmod=+x", TERMS],
    ] {
        let repo = Repo::hooked();
        repo.git(edit);
        repo.attempt(&["commit", "-qm", "Edit"])
            .assert_blocks(TERMS);
    }
}

#[test]
fn a_child_process_inherits_no_repository_variable() {
    let detector = "#!/bin/sh\nenv >>\"$DETECTOR_LOG\"\ngrep -Hn notes docs/notes.txt\n";
    let row = "- id: A1\n  status: planned\n  closure_verb: replace-with-shared\n  evidence: docs/notes.txt:1\n  \
               scope: docs\n  oracle: rules.md \"Say memo.\"\n  detector_cmd: sh detect.sh\n";
    let files = [
        FILES[2],
        ("rules.md", "Say memo.\n"),
        ("detect.sh", detector),
        ("ai/align/ledger.md", row),
    ];
    let repo = Repo::new(&files).installed();
    repo.write("docs/notes.txt", "memo\n");
    let mut commit = repo.command("git");
    commit.args(["--git-dir=.git", "commit", "-qam", "align/one/A1: Say memo"]);
    let run = Run::of(commit.env("DETECTOR_LOG", repo.path().join(".git/seen")));
    let seen = fs::read_to_string(repo.path().join(".git/seen"))
        .unwrap_or_else(|_| panic!("no detector ran: {run:?}"));
    assert!(
        !seen.contains("GIT_DIR=") && !seen.contains("GIT_INDEX_FILE="),
        "{seen}"
    );
}

#[test]
fn a_misspelt_waiver_is_pointed_out() {
    let repo = Repo::hooked();
    repo.edit(TERMS, "one", "two");
    let run = repo.attempt_commit(&["Edit", "Gate-Waive: lock-path: counsel agreed"]);
    run.assert_blocks(TERMS)
        .assert_says("`lock-path` is not a check; the nearest is `lock-paths`");
}

#[test]
fn an_amendment_may_take_back_its_own_test_and_no_other() {
    let (first, second) = (
        "def test_a():\n    assert f(1) == 2\n",
        "def test_b():\n    assert g(3) == 4\n",
    );
    let repo = Repo::hooked();
    repo.record("test_f.py", first, "Add a test");
    repo.record("test_f.py", &format!("{first}{second}"), "Add another");
    let amend = || repo.attempt(&["commit", "-qa", "--amend", "--no-edit"]);
    repo.write("test_f.py", &format!("@pytest.mark.skip\n{first}{second}"));
    assert_ne!(amend().assert_says("verdict FAIL").code, 0);

    repo.write("test_f.py", first);
    repo.write("docs/notes.txt", "more\n");
    assert_ne!(
        repo.attempt_commit(&["Add another"])
            .assert_says("verdict FAIL")
            .code,
        0
    );
    amend().assert_quiet();
}

/// A repository whose last commit edits `price`, and says so.
fn with_a_claim() -> Repo {
    let repo = Repo::new(&[(
        "shop.py",
        "def price():\n    return 1\n\ndef tax():\n    return 2\n",
    )])
    .installed();
    repo.edit("shop.py", "return 1", "return 3");
    repo.attempt_commit(&["Raise the prise", "Gate-Anchor: price"])
        .assert_quiet();
    repo
}

#[test]
fn the_claims_of_an_amendment_are_about_the_whole_commit() {
    let repo = with_a_claim();
    repo.git(&["config", "alias.redo", "commit --amen --reset-author"]);
    let amend = |claim: &str| repo.attempt(&["redo", "-qa", "-m", "Raise the price", "-m", claim]);
    amend("Gate-Anchor: price").assert_quiet();
    assert_ne!(
        amend("Gate-Anchor: tax").assert_says("verdict FAIL").code,
        0
    );
    assert_ne!(
        amend("Gate-Scope: docs/**")
            .assert_says("verdict FAIL")
            .code,
        0
    );

    // A new commit cannot borrow what HEAD did.
    let again = || repo.attempt(&["commit", "-qa", "--allow-empty", "-C", "HEAD"]);
    assert_ne!(again().assert_says("verdict FAIL").code, 0);
    repo.write("README.md", "Prices.\n");
    repo.git(&["add", "-A"]);
    assert_ne!(again().assert_says("verdict FAIL").code, 0);
    amend("Gate-Anchor: price").assert_quiet();
}

#[test]
fn a_commit_with_a_claim_can_be_reworded_in_a_rebase() {
    let repo = with_a_claim();
    repo.record("README.md", "Prices.\n", "Add a page");
    let mut rebase = repo.command("git");
    rebase
        .args(["rebase", "-qi", "HEAD~2"])
        .env("GIT_SEQUENCE_EDITOR", "sed -i.old 1s/pick/reword/");
    Run::of(rebase.env("GIT_EDITOR", "sed -i.old s/prise/price/")).assert_passes();
    assert_eq!(
        repo.git(&["log", "-1", "--format=%s", "HEAD~"]),
        "Raise the price"
    );
}

#[test]
fn the_message_is_found_if_a_manager_does_not_pass_it_on() {
    let repo = Repo::locked();
    repo.script(
        ".git/hooks/commit-msg",
        &format!("#!/bin/sh\n'{GATE}' hook commit-msg\n"),
    );
    repo.git(&["switch", "-qc", "side"]);
    repo.edit(TERMS, "one", "two");
    repo.attempt_commit(&["Edit"]).assert_blocks(TERMS);
    repo.attempt_commit(&["Edit", WAIVER]).assert_passes();
    assert_eq!(
        repo.gate(&["hook", "commit-msg"])
            .assert_says("needs the file")
            .code,
        2
    );

    repo.git(&["switch", "-q", "main"]);
    assert_ne!(
        repo.attempt(&["merge", "--no-ff", "side", "-m", "Merge\n\nGate-Row: A9"])
            .assert_says("A9")
            .code,
        0
    );
}
