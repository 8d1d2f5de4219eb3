//! Scanning a row again.

use super::*;

const CALC: (&str, &str) = ("src/calc.py", "def calc_all():\n    return 1\n");
const RENAME: [&str; 3] = ["--rename=calc_all->total", "--in=src", "--class=AL-17"];

/// A rename that is planned, and then gains a caller.
fn outgrown() -> Repo {
    let repo = Repo::styled(&[CALC]).installed().with_row(&RENAME);
    repo.write("src/late.py", "from calc import calc_all\n\ncalc_all()\n");
    repo.commit("Add a caller");
    repo
}

#[track_caller]
fn assert_one_row_lands(repo: &Repo) {
    assert_eq!(repo.read(LEDGER).matches("- id:").count(), 1);
    repo.commit("Scan again");
    repo.step("fix").assert_passes();
    repo.step("record").assert_passes();
    repo.commit("align/1/A001: rename");
    repo.gate(&["status"]).assert_passes();
}

#[test]
fn the_same_rename_updates_its_row() {
    let repo = outgrown();
    repo.scan(&RENAME)
        .assert_passes()
        .assert_says("Updated A001");
    repo.scan(&RENAME)
        .assert_passes()
        .assert_says("A001 is up to date");
    assert_one_row_lands(&repo);
}

#[test]
fn a_halted_row_is_planned_again_and_keeps_what_a_person_wrote() {
    let repo = outgrown();
    repo.edit(
        LEDGER,
        "  phase: 1\n",
        "  phase: 7\n  notes: Ask first.  # mine\n",
    );
    repo.step("fix");
    repo.step("record")
        .assert_exits(1)
        .assert_says("gate scan --row=A001");
    repo.git(&["checkout", "--", "src"]);

    repo.step("scan").assert_passes();
    let fields =
        ["status", "halt_reason", "phase", "notes", "gaps_in"].map(|name| repo.field(name));
    assert_eq!(fields, ["planned", "", "7", "Ask first.", "3"]);
    assert!(
        repo.read(LEDGER).contains("# mine")
            && !repo.path().join("ai/align/halts/A001.md").exists()
    );
    assert_one_row_lands(&repo);
}

#[test]
fn a_flag_replaces_that_term() {
    let repo = Repo::styled(&[TOKENS, CARD, NOTE]).with_row(&[
        SWAP[0],
        SWAP[1],
        "--in=src/card.css",
        SWAP[3],
    ]);
    repo.gate(&["scan", "--row=A001", "--in=src", "--phase=2"])
        .assert_passes();
    assert_eq!(
        [
            repo.field("gaps_in"),
            repo.field("phase"),
            repo.field("rewrite")
        ],
        ["3", "2", "var(--color-alert)"]
    );
    assert_one_row_lands(&repo);
    repo.step("scan")
        .assert_exits(2)
        .assert_says("A001 is fixed");
}

#[test]
fn the_same_name_in_another_folder_gets_its_own_row() {
    let local = "def _calc():\n    return 1\n";
    let repo = Repo::styled(&[("a/x.py", local), ("b/x.py", local)]);
    for folder in ["--in=a", "--in=b"] {
        repo.scan(&["--rename=_calc->_total", folder, "--class=AL-17"])
            .assert_passes()
            .assert_says("Added 1 row");
    }
    assert_eq!(repo.field("evidence"), "a/x.py:1");
}

#[test]
fn a_late_use_of_a_renamed_method_is_flagged() {
    let cart = ("src/cart.py", "class Cart:\n    def calc_all(self): ...\n");
    for (late, verdict) in [
        ("def f(cart):\n    cart.calc_all()\n", "PASS-flagged"),
        ("calc_all = 1\n", "PASS"),
    ] {
        let repo = Repo::styled(&[cart]).with_row(&RENAME);
        repo.write("src/late.py", late);
        repo.commit("Add a file");
        repo.step("fix").assert_passes();
        assert_eq!(repo.step_json("record")["verdict"], verdict, "{late}");
    }
}
