use super::*;

const NEAR: (&str, &str) = ("src/note.css", ".note {\n  padding: 9px;\n  top: 0;\n}\n");

fn visible() -> Repo {
    Repo::styled(&[TOKENS, NEAR])
        .installed()
        .with_row(&["--re=9px", "--in=src", "--class=AL-06"])
}

#[test]
fn fixing_a_row_changes_its_status_and_only_adds_to_the_rest() {
    let row = "intro\n\n- id: A001 # mine\n  al_class: AL-05\n  oracle: STYLE.md \"Use what is shared.\"\n  status: in-progress  # soon\n  \
               evidence: [src/note.css:2]\n  detector_re: \"#b3263e\"\n  approval: \"\"\n\n- id: A002\n  status: planned";
    let repo = Repo::styled(&[TOKENS, NOTE, (LEDGER, row)]);
    repo.step("fix").assert_passes();
    repo.step("record").assert_passes();
    let (fixed_at, proof) = (repo.field("fixed_at"), repo.field("proof"));
    assert!(
        proof.contains("V397") && !proof.contains("V407") && fixed_at.ends_with('Z'),
        "{proof} {fixed_at}"
    );
    let added = format!(
        "\"\"\n  closure_verb: replace-with-shared\n  proof_class: EQ\n  fixed_at: {fixed_at}\n  gaps_in: 1\n  gaps_closed: 1\n  proof: {proof}\n"
    );
    let expected = row
        .replace("in-progress", "fixed")
        .replace("\"\"\n", &added);
    assert_eq!(repo.read(LEDGER), expected);
    repo.step("record").assert_passes();
    assert_eq!(repo.read(LEDGER), expected);
    repo.commit("Use the token");
    repo.step("record")
        .assert_exits(2)
        .assert_says("A001 is fixed");
}

#[test]
fn a_row_with_a_site_left_halts() {
    let repo = Repo::planned();
    repo.gate(&["fix", "--row=A001", "--sample=1"])
        .assert_passes();
    repo.step("record").assert_exits(1);
    assert_eq!(
        [repo.field("status"), repo.field("gaps_closed")],
        ["halted", ""]
    );
    assert!(
        repo.field("halt_reason").contains("src/note.css:2")
            && repo.field("notes").contains("Destination")
    );
}

#[test]
fn a_persons_words_in_a_halt_note_stay() {
    let repo = Repo::planned();
    repo.write("ai/align/halts/A001.md", "Ask the design team.\n");
    repo.step("record").assert_exits(1);
    assert!(
        repo.read("ai/align/halts/A001.md")
            .contains("L4 scope FAIL")
    );
    repo.write(
        "ai/align/halts/A001.md",
        &(repo.read("ai/align/halts/A001.md") + "They agree.\n"),
    );
    repo.step("record").assert_exits(1);
    repo.step("fix").assert_passes();
    repo.step("record").assert_passes();
    assert_eq!(
        repo.read("ai/align/halts/A001.md"),
        "Ask the design team.\nThey agree.\n"
    );
}

#[test]
fn a_visible_change_waits_for_an_approval_that_the_gate_never_writes() {
    let repo = visible();
    repo.step("fix").assert_passes();
    assert!(repo.read(NEAR.0).contains("var(--space-2)"));
    repo.step("record").assert_exits(1);
    assert_eq!(
        [repo.field("status"), repo.field("approval")],
        ["pending-approval", ""]
    );
    repo.attempt_commit(&["align/1/A001: snap to the scale"])
        .assert_exits(1);
    repo.edit(
        LEDGER,
        "  status:",
        "  approval: reviewer@2026-01-05\n  status:",
    );
    repo.git(&["commit", "-qm", "Approve A001", LEDGER]);
    assert_eq!(repo.step_json("record")["verdict"], "PASS-flagged");
    assert!(repo.field("proof").contains("V407"));
    repo.attempt_commit(&["align/1/A001: snap to the scale"])
        .assert_passes();
}

#[test]
fn a_visible_change_that_no_approval_would_save_halts() {
    let repo = visible();
    repo.step("fix").assert_passes();
    repo.edit(NEAR.0, "top: 0", "top: 1px");
    repo.step("record").assert_exits(1);
    assert!(repo.field("halt_reason").starts_with("scope"));
}

#[test]
fn an_approval_from_the_run_json_is_not_copied_to_the_ledger() {
    let repo = visible();
    repo.write(
        ".git/run.json",
        r#"{"approvals": {"A001": "reviewer@2026-01-05"}}"#,
    );
    repo.step("fix").assert_passes();
    repo.gate(&["record", "--row=A001", "--run-json=.git/run.json"])
        .assert_passes();
    assert!(!repo.read(LEDGER).contains("approval"));
}

#[test]
fn a_heavy_row_waits_for_a_review() {
    let repo = Repo::styled(&[TOKENS, NOTE])
        .installed()
        .with_row(&[&SWAP[..], &["--tier=heavy"]].concat());
    repo.step("fix").assert_passes();
    repo.step("record").assert_exits(4);
    assert_eq!(repo.field("status"), "pending-review");
    assert!(
        repo.read(&repo.field("impact_analysis_path"))
            .contains(NOTE.0)
    );
    repo.commit("align/1/A001: use the token");
    repo.gate(&["status"]).assert_passes();
}

#[test]
fn a_detected_row_is_not_fixed_before_it_is_planned() {
    for is_committed in [true, false] {
        let repo = Repo::styled(&[TOKENS, NOTE]);
        repo.scan(&SWAP).assert_passes();
        repo.edit(LEDGER, "status: planned", "status: detected");
        if is_committed {
            repo.commit("List the row");
        }
        repo.step("fix").assert_passes();
        assert_ne!(repo.step("record").assert_says("status: planned").code, 0);
        assert_eq!(repo.field("status"), "detected");
    }
}

#[test]
fn the_index_can_be_judged_apart_from_other_work() {
    let repo = Repo::planned();
    repo.step("fix").assert_passes();
    repo.git(&["add", "src"]);
    repo.write("scratch.txt", "later\n");
    repo.step("record").assert_exits(1);
    repo.gate(&["record", "--row=A001", "--staged"])
        .assert_passes();
}

#[test]
fn a_ledger_may_lie_outside_the_repository() {
    let (repo, elsewhere) = (Repo::styled(&[TOKENS, NOTE]), Repo::folder());
    let ledger = format!("--ledger={}/rows.md", elsewhere.path().display());
    repo.scan(&[&SWAP[..], &[&ledger]].concat()).assert_passes();
    repo.gate(&["fix", "--row=A001", &ledger]).assert_passes();
    repo.gate(&["record", "--row=A001", &ledger])
        .assert_passes();
    repo.commit("align/1/A001: use the token");
    repo.gate(&["status", &ledger])
        .assert_passes()
        .assert_says("1 fixed");
    repo.gate(&["record", "--row=A001", &ledger])
        .assert_exits(2);
}

#[test]
fn a_command_that_head_lacks_is_not_run() {
    let row = "- id: A001\n  oracle: STYLE.md \"shared.\"\n  evidence: [src/note.css:2]\n  detector_cmd: grep -Hn b3263e {files}\n  al_class: AL-05\n";
    let repo = Repo::styled(&[TOKENS, NOTE]);
    repo.write(LEDGER, row);
    repo.step("detect")
        .assert_exits(4)
        .assert_says("was not run");
    repo.commit("Plan the sweep");
    repo.step("fix").assert_passes();
    repo.step("record").assert_passes();
}

#[test]
fn a_red_command_halts_the_row_when_commands_are_run() {
    let policy = (
        ".gate.yaml",
        "commands:\n  lint: grep -q b3263e src/note.css\n",
    );
    let repo = Repo::styled(&[TOKENS, NOTE, policy]).with_row(&SWAP);
    repo.step("fix").assert_passes();
    repo.gate(&["record", "--row=A001", "--no-run"])
        .assert_passes();
    repo.gate(&["record", "--row=A001", "--run"])
        .assert_exits(1);
    assert!(repo.field("halt_reason").starts_with("commands"));
}

#[test]
fn a_rename_that_states_a_rewrite_is_held_to_both() {
    let row = |rewrite: &str| {
        format!(
            "- id: A001\n  al_class: AL-17\n  closure_verb: rename\n  rename: getUsr->get_user\n  rewrite: {rewrite}\n  \
             detector_re: 'getUsr'\n  oracle: STYLE.md \"Use what is shared.\"\n  scope: [app]\n  \
             evidence: [app/users.py:1, app/main.py:1, app/main.py:3]\n"
        )
    };
    let users = ("app/users.py", "def getUsr(key):\n    return key\n");
    let main = (
        "app/main.py",
        "from app.users import getUsr\n\nprint(getUsr(1))\n",
    );
    for (rewrite, code, state) in [("get_user", 0, "fixed"), ("read_user", 1, "halted")] {
        let repo = Repo::styled(&[users, main, (LEDGER, &row(rewrite))]);
        repo.step("fix").assert_passes();
        repo.step("record").assert_exits(code);
        assert_eq!(repo.field("status"), state);
        assert_eq!(repo.field("halt_reason").starts_with("rewrite"), code == 1);
    }
}

#[test]
fn a_detector_that_is_edited_to_find_nothing_archives_nothing() {
    let repo = Repo::planned();
    repo.edit(LEDGER, "detector_re: '#b3263e'", "detector_re: '#000000'");
    repo.edit(
        LEDGER,
        "canary: 'color: #b3263e;'",
        "canary: 'color: #000000;'",
    );
    assert_eq!(repo.step_json("detect")["outcome"], "aged-out");
    repo.step("record")
        .assert_exits(1)
        .assert_says("detector_re");
    assert_eq!(repo.field("status"), "planned");
}

#[test]
fn a_sweep_cannot_ratify_its_own_oracle() {
    let repo = Repo::planned();
    repo.edit(LEDGER, "oracle_tier: T2", "oracle_tier: T2g");
    repo.commit("Doubt the convention");
    repo.edit(LEDGER, "oracle_tier: T2g", "oracle_tier: T2");
    repo.step("fix")
        .assert_exits(4)
        .assert_says("still T2g in HEAD");
    assert_eq!(repo.read(NOTE.0), NOTE.1);
}
