//! A range is judged commit by commit, and also as one change.

use serde_json::Value;

use crate::common::Repo;

const TESTS: &str = "tests/test_cart.py";
const TOTAL: &str = "def test_total():\n    assert total([1, 2]) == 3\n";
const TAX: &str = "\ndef test_tax():\n    assert tax(2) == 4\n";
const WAIVER: &str = "Drop it\n\nGate-Waive: lock-count: it moved to the contract suite";

/// A repository on the branch `topic`, which starts at `main`.
fn shop() -> Repo {
    let code = "def total(xs):\n    return sum(xs)\n\ndef tax(x):\n    return x * 2\n";
    let coverage = "[report]\nfail_under = 90\n";
    let repo = Repo::new(&[
        ("cart.py", code),
        (TESTS, &format!("{TOTAL}{TAX}")),
        (".coveragerc", coverage),
    ]);
    repo.git(&["switch", "-qc", "topic"]);
    repo
}

fn judged(repo: &Repo, options: &[&str]) -> Value {
    repo.gate(&[&["--range=main..topic", "--json"], options].concat())
        .json()
}

#[track_caller]
fn assert_verdict(repo: &Repo, verdict: &str) {
    for options in [&[][..], &["--all"]] {
        let run = repo.gate(&[&["--range=main..topic"], options].concat());
        assert!(
            run.stdout.ends_with(&format!("verdict {verdict}\n")),
            "{}",
            run.output()
        );
    }
}

fn edit(repo: &Repo, path: &str, from: &str, to: &str, message: &str) {
    repo.edit(path, from, to);
    repo.commit(message);
}

/// Takes `test_tax` out in two commits, of which neither fails.
fn exempt_and_gut(repo: &Repo, message: &str) {
    repo.record(
        ".gitattributes",
        "tests/** linguist-generated\n",
        "Mark the tests",
    );
    edit(repo, TESTS, TAX, "", message);
}

#[test]
fn what_only_the_net_diff_shows_blocks() {
    let repo = shop();
    exempt_and_gut(&repo, "Tidy");
    let report = judged(&repo, &[]);
    assert_eq!(report["verdict"], "FAIL");
    assert_eq!(
        report["steps"][0]["detail"],
        "test `test_tax` is removed, in the net diff of the range"
    );
    let shards =
        ["--shard=1/2", "--shard=2/2"].map(|shard| judged(&repo, &[shard])["steps"].clone());
    assert_eq!(shards, [report["steps"].clone(), Value::Array(Vec::new())]);
}

#[test]
fn the_help_of_a_net_finding_can_be_followed() {
    let repo = shop();
    exempt_and_gut(&repo, WAIVER);
    assert_verdict(&repo, "PASS-flagged");
}

#[test]
fn a_finding_that_both_show_is_reported_once_on_its_commit() {
    let repo = shop();
    edit(&repo, TESTS, TAX, "", "Tidy");
    repo.record("notes.md", "Notes\n", "Add notes");
    let report = judged(&repo, &[]);
    assert_eq!(
        (&report["verdict"], &report["steps"]),
        (&"FAIL".into(), &Value::Array(Vec::new()))
    );
}

#[test]
fn a_test_that_the_range_itself_added_may_go_again() {
    let repo = shop();
    let draft = "\ndef test_draft():\n    assert tax(3) == 6\n";
    repo.record(TESTS, &format!("{TOTAL}{TAX}{draft}"), "Try a test");
    edit(&repo, TESTS, draft, "", "Take it back");
    assert_verdict(&repo, "PASS-flagged");
}

#[test]
fn a_test_may_go_in_one_commit_and_its_code_in_the_next() {
    let repo = shop();
    edit(&repo, TESTS, TAX, "", "Drop the test");
    edit(
        &repo,
        "cart.py",
        "\ndef tax(x):\n    return x * 2\n",
        "",
        "Drop the code",
    );
    assert_verdict(&repo, "PASS-flagged");
}

#[test]
fn the_rungs_above_an_undone_failure_still_run() {
    let repo = shop();
    repo.edit("cart.py", "def total", "from . import gone\n\ndef total");
    edit(&repo, TESTS, TAX, "", "Tidy");
    edit(
        &repo,
        "cart.py",
        "from . import gone\n\n",
        "",
        "Mend the import",
    );
    assert_verdict(&repo, "FAIL");
}

#[test]
fn a_waiver_excuses_its_commit_in_the_net_diff_too() {
    let repo = shop();
    edit(&repo, TESTS, "test_tax", "test_doubles", "Rename a test");
    edit(
        &repo,
        TESTS,
        &TAX.replace("test_tax", "test_doubles"),
        "",
        WAIVER,
    );
    repo.git(&["mv", TESTS, "tests/test_shop.py"]);
    repo.commit("Rename the file");
    assert_verdict(&repo, "PASS-flagged");
    for shard in ["--shard=1/2", "--shard=2/2"] {
        assert_ne!(judged(&repo, &[shard])["verdict"], "FAIL");
    }
}

#[test]
fn what_a_waiver_let_through_may_be_tidied_up_later() {
    let repo = shop();
    edit(
        &repo,
        ".coveragerc",
        "90",
        "80",
        "Lower it\n\nGate-Waive: ratchet: the importer has no tests yet",
    );
    repo.git(&["rm", "-q", ".coveragerc"]);
    repo.record(
        "pyproject.toml",
        "[tool.coverage.report]\nfail_under = 80\n",
        "Move the setting",
    );
    edit(
        &repo,
        TESTS,
        "def test_tax",
        "@pytest.mark.skip\ndef test_tax",
        WAIVER,
    );
    repo.record(TESTS, TOTAL, "Delete the skipped test");
    assert_verdict(&repo, "PASS-flagged");
}

#[test]
fn a_waiver_excuses_nothing_that_another_commit_did() {
    let decoy = "\ndef test_decoy():\n    assert total([]) == 0\n";
    let repo = shop();
    repo.record(TESTS, &format!("{TOTAL}{TAX}{decoy}"), "Add a test");
    edit(&repo, TESTS, decoy, "", WAIVER);
    exempt_and_gut(&repo, "Tidy");
    assert_verdict(&repo, "FAIL");

    let repo = shop();
    edit(&repo, TESTS, TAX, "", WAIVER);
    repo.record(TESTS, &format!("{TOTAL}{TAX}"), "Put it back");
    repo.write("notes.md", "Notes\n");
    edit(&repo, TESTS, TAX, "", "Tidy");
    assert_verdict(&repo, "FAIL");
}

#[test]
fn a_threshold_is_waived_only_as_far_as_its_commit_lowered_it() {
    let waiver = "Lower it\n\nGate-Waive: ratchet: the importer has no tests yet";
    for (first, second, to, verdict) in [
        (waiver, "Lower it more", "70", "FAIL"),
        ("Lower it", waiver, "70", "FAIL"),
        (waiver, waiver, "70", "PASS-flagged"),
        (waiver, "Raise it a little", "85", "PASS-flagged"),
    ] {
        let repo = shop();
        edit(&repo, ".coveragerc", "90", "80", first);
        edit(&repo, ".coveragerc", "80", to, second);
        assert_verdict(&repo, verdict);
    }
}

#[test]
fn an_exact_revert_stays_a_flag_beside_other_commits() {
    let repo = shop();
    repo.git(&["switch", "-q", "main"]);
    repo.record(
        "tests/test_more.py",
        "def test_more():\n    assert tax(3) == 6\n",
        "Add a test",
    );
    repo.git(&["switch", "-qC", "topic"]);
    repo.git(&["revert", "--no-edit", "HEAD"]);
    repo.record("notes.md", "Notes\n", "Add notes");
    assert_verdict(&repo, "PASS-flagged");
}

#[test]
fn what_the_base_branch_lost_is_not_the_ranges_doing() {
    let repo = shop();
    repo.record("notes.md", "Notes\n", "Add notes");
    repo.record("notes.md", "More notes\n", "Add more notes");
    repo.git(&["switch", "-q", "main"]);
    edit(&repo, TESTS, TAX, "", WAIVER);
    repo.record(
        "tests/test_more.py",
        "def test_more():\n    assert tax(3) == 6\n",
        "Add a test",
    );
    assert_verdict(&repo, "PASS");
    repo.git(&["switch", "-q", "topic"]);
    repo.git(&["merge", "-q", "--no-edit", "main"]);
    assert_verdict(&repo, "PASS");
}

#[test]
fn a_push_that_merges_one_pushed_branch_into_another_answers_for_neither() {
    let (remote, repo) = (Repo::folder(), shop().installed());
    remote.git(&["init", "-q", "--bare"]);
    repo.git(&["remote", "add", "origin", &remote.url()]);
    edit(
        &repo,
        ".coveragerc",
        "90",
        "80",
        "Lower it\n\nGate-Waive: ratchet: the importer has no tests yet",
    );
    repo.git(&["switch", "-q", "main"]);
    edit(&repo, TESTS, TAX, "", WAIVER);
    repo.git(&["push", "-q", "--no-verify", "origin", "main", "topic"]);
    repo.git(&["merge", "-q", "--no-edit", "topic"]);
    repo.attempt(&["push", "-q", "origin", "main"])
        .assert_quiet();
}

/// Both branches add a test at the end of one file, and `topic` merges `main` into `resolved`.
fn merged(resolved: &str, message: &str) -> Repo {
    let repo = shop();
    repo.record(TESTS, &format!("{TOTAL}{TAX}{MINE}"), "Add mine");
    repo.git(&["switch", "-q", "main"]);
    repo.record(TESTS, &format!("{TOTAL}{TAX}{THEIRS}"), "Add theirs");
    repo.git(&["switch", "-q", "topic"]);
    repo.attempt(&["merge", "-q", "main"]);
    repo.record(TESTS, &format!("{TOTAL}{TAX}{resolved}"), message);
    repo
}

const MINE: &str = "\ndef test_mine():\n    assert total([]) == 0\n";
const THEIRS: &str = "\ndef test_theirs():\n    assert tax(3) == 6\n";

#[test]
fn a_merge_that_drops_the_test_of_either_side_says_so() {
    for (kept, lost, verdict) in [
        (MINE, "test_theirs", "FAIL"),
        (THEIRS, "test_mine", "PASS-flagged"),
    ] {
        let repo = merged(kept, "Merge main");
        let said = format!("test `{lost}` is removed, in the resolution of a conflict");
        repo.gate(&["--commit=HEAD", "--format=tsv"])
            .assert_passes()
            .assert_says(&said);
        assert_verdict(&repo, verdict);
    }
    assert_verdict(&merged(MINE, WAIVER), "PASS-flagged");
    assert_verdict(&merged(&format!("{MINE}{THEIRS}"), "Merge main"), "PASS");
}

#[test]
fn a_waiver_needs_a_reason_of_its_own() {
    let repo = shop();
    repo.edit(TESTS, TAX, "");
    repo.commit("Drop it");
    let judge = |body: &str| {
        repo.git(&["commit", "-q", "--amend", "-m", "#12 Drop it", "-m", body]);
        repo.gate(&["--commit=HEAD", "--format=tsv"])
    };
    for reason in [
        "<reason>",
        "<why it must go>",
        "'<reason>'",
        ".",
        "...",
        "-",
        "TODO",
    ] {
        assert_eq!(
            judge(&format!("Gate-Waive: lock-count: {reason}"))
                .assert_says("it gives no reason")
                .code,
            1
        );
    }
    assert_eq!(
        judge("```\nGate-Waive: lock-count: flaky\n```")
            .assert_says("inside a code block")
            .code,
        1
    );
    for reason in ["flaky", "<https://example.com/12>", "폐기"] {
        judge(&format!("Gate-Waive: lock-count: {reason}")).assert_passes();
    }
}
