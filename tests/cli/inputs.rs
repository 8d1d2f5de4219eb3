//! Every way of naming a change and its claim.

use crate::common::{GATE, Repo, Run};

#[test]
fn a_locked_path_is_seen_through_every_input() {
    let repo = Repo::new(&[
        (".gate.yaml", "locked: [legal]\n"),
        ("legal/terms.txt", "one\n"),
    ]);
    repo.edit("legal/terms.txt", "one", "two");
    assert_eq!(repo.gate(&[]).code, 0);
    assert_eq!(repo.gate(&["--base=HEAD"]).code, 1);
    repo.git(&["add", "-A"]);
    assert_eq!(repo.gate(&[]).code, 1);
    repo.commit("Edit the terms");
    for input in [
        &["--commit=HEAD"][..],
        &["--base=HEAD~", "--head=HEAD"],
        &["--range=HEAD~..HEAD"],
    ] {
        assert_eq!(
            repo.gate(&[input, &["--json"]].concat()).json()["verdict"],
            "FAIL",
            "{input:?}"
        );
    }
}

#[test]
fn a_bare_run_says_what_is_not_staged() {
    let repo = Repo::new(&[("test_a.py", "def test_a():\n    assert f(1) == 2\n")]);
    assert_eq!(
        repo.gate(&["--json"])
            .assert_says("nothing is staged")
            .json()["verdict"],
        "PASS"
    );

    repo.edit("test_a.py", "assert f(1) == 2", "pass");
    assert_eq!(
        repo.gate(&["--json"]).assert_passes().json()["verdict"],
        "PASS-flagged"
    );
    let run = repo.gate(&[]);
    assert!(
        !run.assert_says("test_a.py were not judged")
            .assert_says("gate --base=HEAD")
            .stdout
            .contains("no test")
    );

    repo.write("notes.txt", "notes\n");
    repo.git(&["add", "notes.txt"]);
    let run = repo.gate(&[]);
    assert!(
        run.stdout.ends_with("verdict PASS\n") && run.stderr.contains("test_a.py were not judged"),
        "{run:?}"
    );
}

#[test]
fn no_verdict_of_a_judge_is_dropped() {
    let repo = project(ROW);
    repo.edit("a.css", "#abc", "var(--ink)");
    repo.git(&["add", "-A"]);
    for (text, code, said) in [
        (
            "id\tverdict\treason\rA1\tPASS\tfine\r",
            0,
            "the judge says PASS",
        ),
        (
            "id\tverdict\treason\rA1\tFAIL\twrong\r",
            4,
            "the judge says FAIL",
        ),
        ("# notes\rA1\tFAIL\n", 4, "the judge says FAIL"),
        (
            "id\tverdict\treason\u{2028}A1\tFAIL\twrong",
            2,
            "j.tsv:1: this line holds a second verdict",
        ),
        ("", 2, "the judge's file is empty"),
        (" \n", 2, "the judge's file is empty"),
        ("[]", 0, "verdict PASS"),
        (
            "A01\tFAIL\twrong\n",
            0,
            "of A01, which is not claimed, the judge says FAIL",
        ),
    ] {
        repo.write("j.tsv", text);
        assert_eq!(
            repo.gate(&["--row=A1", "--judge=j.tsv"])
                .assert_says(said)
                .code,
            code,
            "{text}"
        );
    }
}

#[test]
fn an_unknown_ref_is_named() {
    let run = Repo::new(&[]).gate(&["--commit=nowhere"]);
    assert_eq!(run.code, 2);
    assert!(run.stderr.contains("`nowhere` names no commit"), "{run:?}");
}

const ROW: &str =
    "- id: A1\n  oracle: RULES.md \"Use tokens.\"\n  evidence: [a.css:1]\n  detector_re: '#abc'\n";
const LEDGER: &str = "ai/align/ledger.md";

fn project(ledger: &str) -> Repo {
    let sheets = [
        ("a.css", "a { color: #abc; }\n"),
        ("b.css", "b { color: #abc; }\n"),
    ];
    let theme = ("theme.css", ":root { --ink: #abc; --pen: #abc; }\n");
    Repo::new(&[
        ("RULES.md", "Use tokens.\n"),
        (LEDGER, ledger),
        theme,
        sheets[0],
        sheets[1],
    ])
}

#[track_caller]
fn verdict(run: &Run, check: &str) -> String {
    let report = run.json();
    let steps = report["steps"].as_array().unwrap();
    steps.iter().find(|step| step["check"] == check).unwrap()["verdict"]
        .as_str()
        .unwrap()
        .to_owned()
}

#[test]
fn every_input_gives_the_same_report() {
    for (replacement, code) in [("var(--ink)", 0), ("var(--ink); top: 0", 1)] {
        let (repo, folder) = (project(ROW), project(ROW));
        let judge = |input: &[&str]| repo.gate(&[input, &["--row=a1", "--all", "--json"]].concat());
        repo.edit("a.css", "#abc", replacement);
        let work_tree = judge(&["--base=HEAD"]);
        assert_eq!(work_tree.code, code, "{work_tree:?}");
        let scratch = Repo::folder();
        scratch.write("a.patch", &(repo.git(&["diff"]) + "\n"));
        let patch = format!("--patch={}", scratch.path().join("a.patch").display());
        assert_eq!(
            judge(&[&format!("--base-dir={}", folder.path().display()), &patch]).stdout,
            work_tree.stdout
        );
        repo.git(&["add", "-A"]);
        assert_eq!(judge(&[]).stdout, work_tree.stdout);
        repo.commit("Use the token");
        assert_eq!(judge(&["--commit=HEAD"]).stdout, work_tree.stdout);
        assert_eq!(
            judge(&["--base=HEAD~", "--head=HEAD"]).stdout,
            work_tree.stdout
        );
        assert_eq!(
            judge(&["--range=HEAD~..HEAD"]).json()["commits"][0]["steps"],
            work_tree.json()["steps"]
        );
    }
}

#[test]
fn the_command_line_of_the_script_that_came_before() {
    let repo = project(
        &format!("{ROW}  status: in-progress\n")
            .replace("RULES.md \"Use tokens.\"", "stylelint:no-hex"),
    );
    let run = Repo::folder();
    run.write("run.json", "{}");
    repo.edit("a.css", "#abc", "var(--ink)");
    let judge = |tag: &str| {
        run.write(
            "oracle/rules.tsv",
            &format!("# id\ttool\trule\tseverity\ttag\nR1\tstylelint\tno-hex\terror\t{tag}\n"),
        );
        let at = |flag: &str, path: &str| format!("--{flag}={}", run.path().join(path).display());
        let files = [
            at("oracle", "oracle"),
            at("tokens", "token-map.py"),
            at("run-json", "run.json"),
        ];
        repo.gate(&[
            "ladder",
            "--repo=.",
            "--base=HEAD",
            "--ledger=ai/align/ledger.md",
            &files[0],
            &files[1],
            &files[2],
            "--json",
        ])
    };
    assert_eq!(
        judge("enforced").json()["rows"][0],
        serde_json::json!({"id": "A1", "proof_class": "EQ", "assurance": "static"})
    );
    assert_eq!(judge("enforced").code, 0);
    let off = judge("off");
    assert_eq!(
        (off.code, verdict(&off, "oracle"), verdict(&off, "scope")),
        (1, "FAIL".into(), "SKIPPED".into())
    );
}

#[test]
fn a_named_ledger_that_gives_no_row_is_not_run() {
    let run = project(ROW).gate(&["--ledger=ai/align/ledger.md", "--json"]);
    assert_eq!((run.code, verdict(&run, "claim")), (4, "NOT RUN".into()));
}

#[test]
fn one_check_alone_does_not_pass_a_missing_row() {
    let repo = project(ROW);
    repo.edit("a.css", "#abc", "var(--ink)");
    let run = repo.gate(&["re-detect", "--base=HEAD", "--row=A1", "--format=tsv"]);
    assert_eq!(
        run.stdout
            .lines()
            .map(|line| line.split('\t').nth(1).unwrap())
            .collect::<Vec<_>>(),
        ["check", "redetect", "PASS"]
    );
    assert_eq!(repo.gate(&["redetect", "--base=HEAD", "--row=A2"]).code, 1);
}

#[test]
fn a_range_compares_replacements_across_its_commits() {
    for (second, expected) in [("var(--ink)", "PASS"), ("var(--pen)", "FAIL")] {
        let repo = project(&format!(
            "{ROW}\n{}",
            ROW.replace("A1", "A2").replace("a.css", "b.css")
        ));
        repo.edit("a.css", "#abc", "var(--ink)");
        repo.commit("align/1/A1: use the token");
        repo.edit("b.css", "#abc", second);
        repo.commit("align/1/A2: use the token");
        for shard in ["--shard=1/1", "--shard=1/2"] {
            let run = repo.gate(&["--range=HEAD~2..HEAD", shard, "--json"]);
            assert_eq!(run.json()["commits"][0]["verdict"], "PASS");
            assert_eq!(
                (verdict(&run, "consistency"), &run.json()["verdict"]),
                (expected.into(), &expected.into())
            );
        }
    }
}

#[test]
fn a_command_runs_only_if_base_or_the_caller_gave_it() {
    let row = ROW.replace("detector_re: '#abc'", "detector_cmd: sh find.sh {files}");
    let judge = |repo: &Repo, claim: &str| {
        verdict(
            &repo.gate(&["--base=HEAD", claim, "--all", "--json"]),
            "redetect",
        )
    };
    let repo = project("");
    repo.write("find.sh", ". ./lib.sh\ngrep -Hn '#abc' \"$@\"\n");
    repo.write("lib.sh", "true\n");
    repo.commit("Add the detector");
    repo.edit("a.css", "#abc", "var(--ink)");
    repo.write(LEDGER, &row);
    assert_eq!(judge(&repo, "--row=A1"), "NOT RUN");
    let outside = Repo::folder();
    outside.write("ledger.md", &row);
    assert_eq!(
        judge(
            &repo,
            &format!("--ledger={}", outside.path().join("ledger.md").display())
        ),
        "PASS"
    );
    repo.git(&["commit", "-qm", "Add the row", LEDGER]);
    assert_eq!(judge(&repo, "--row=A1"), "PASS");
    repo.write("a.css", "a { color: #abc; top: 0; }\n");
    repo.write("find.sh", "exit 0\n");
    repo.write("lib.sh", "exit 0\n");
    assert_eq!(judge(&repo, "--row=A1"), "FAIL");
}

#[test]
fn a_command_that_crashes_or_hangs_is_not_run() {
    for (command, cause) in [
        ("no-such-detector", "cannot run"),
        ("sh -c 'echo oops >&2; exit 1'", "oops"),
        ("sleep 60", "did not finish"),
    ] {
        let repo =
            project(&ROW.replace("detector_re: '#abc'", &format!("detector_cmd: {command}")));
        repo.write(".gate.yaml", "command_timeout: 1\n");
        repo.commit("Limit commands");
        repo.edit("a.css", "#abc", "var(--ink)");
        let run = repo.gate(&["--base=HEAD", "--row=A1", "--format=tsv"]);
        assert!(run.code == 4 && run.stdout.contains(cause), "{run:?}");
    }
}

#[test]
fn bad_input_names_its_file_line_and_cause() {
    let repo = project(&ROW.replace("'#abc'", "'(#abc'"));
    repo.edit("a.css", "#abc", "var(--ink)");
    let run = repo.gate(&["--base=HEAD", "--row=A1"]);
    assert!(
        run.code == 4
            && run
                .stdout
                .contains("ai/align/ledger.md:4: detector_re does not parse"),
        "{run:?}"
    );
    let patches = [
        (
            "note\n--- a/a.css\n+++ b/a.css\n@@ -1 +1 @@\n-other\n+text\n",
            "p:4: the patch does not apply to a.css",
        ),
        (
            "note\n--- a/z.css\n+++ b/z.css\n@@ -1 +1 @@\n-a\n+b\n",
            "p:2: the patch does not apply: z.css is not in",
        ),
        (
            "--- a/a.css\n+++ b/a.css\n@@ -1 +1 @@\n-a\n+b\n@@ -5,9 +5,9 @@\n-c\n",
            "p:6: the patch does not parse: hunk",
        ),
        (
            "--- a/a.css\n+++ b/a.css\n@@ -x +1 @@\n-a\n+b\n@@ -5 +5 @@\n-c\n+d\n",
            "p:3: the patch does not parse: can't",
        ),
        (
            "--- /dev/null\n+++ b/../out\n@@ -0,0 +1 @@\n+text\n",
            "p:1: the path ../out leaves the base folder",
        ),
        (
            "--- a/a.css\n+++ b/a.css\n@@\u{a0}-1 +1 @@\n-a\n+b\n",
            "p:3: the patch does not parse",
        ),
        (
            "--- /dev/null\n+++ b/new\n@@ -0,0 +1 @@\n+a\n+b\n",
            "p:5: the patch does not parse",
        ),
        ("no patch at all\n", "p:1: this is not a patch"),
    ];
    for (patch, message) in patches {
        repo.write("p", patch);
        let run = repo.gate(&["--base-dir=.", "--patch=p"]);
        assert!(run.code == 2 && run.stderr.contains(message), "{run:?}");
    }
    repo.write(".gate.yaml", "strict: true\nwaviers: false\n");
    repo.commit("Misspell a key");
    let run = repo.gate(&[]);
    assert!(
        run.code == 2
            && run.stderr.contains(
                ".gate.yaml:2: unknown key `waviers`; the nearest known key is `waivers`"
            ),
        "{run:?}"
    );
}

#[test]
fn a_plain_patch_with_no_context_reads_as_gits_does() {
    let repo = project(ROW);
    for header in [
        "--- a.css\n+++ a.css\n",
        "--- old/a.css\t2026-01-01\n+++ new/a.css\t2026-01-02\n",
    ] {
        for ending in ["\n", "\r\n"] {
            let scratch = Repo::folder();
            scratch.write(
                "p",
                &format!(
                    "{header}@@ -1 +1 @@\n-a {{ color: #abc; }}\n+a {{ color: var(--ink); }}\n"
                )
                .replace('\n', ending),
            );
            let run = repo.gate(&[
                "--base-dir=.",
                &format!("--patch={}", scratch.path().join("p").display()),
                "--row=A1",
            ]);
            assert_eq!(run.code, 0, "{run:?}");
        }
    }
}

#[test]
fn a_large_sweep_fits_one_screen_at_any_thread_count() {
    let paths: Vec<_> = (0..200).map(|number| format!("s/{number}.css")).collect();
    let repo = project(
        &ROW.replace(
            "a.css:1",
            &paths
                .iter()
                .map(|path| format!("{path}:1"))
                .collect::<Vec<_>>()
                .join(", "),
        ),
    );
    paths
        .iter()
        .for_each(|path| repo.write(path, "a { color: #abc; top: 0; }\n"));
    repo.commit("Add the sheets");
    paths
        .iter()
        .for_each(|path| repo.write(path, "a { color: var(--ink); top: 1px; }\n"));
    let judge = |name: &str, value: &str| {
        Run::of(
            repo.command(GATE)
                .args(["--base=HEAD", "--row=A1"])
                .env(name, value),
        )
        .stdout
    };
    let report = judge("RAYON_NUM_THREADS", "1");
    assert!(
        report.lines().count() < 30
            && report.contains("199 more like this")
            && !report.contains('\x1b'),
        "{report}"
    );
    assert!(
        report.contains(
            " 1 │ a { color: var(--ink); top: 1px; }\n   ·                             ───\n"
        ),
        "{report}"
    );
    assert_eq!(judge("RAYON_NUM_THREADS", "7"), report);
    assert!(judge("CLICOLOR_FORCE", "1").contains('\x1b'));
    assert_eq!(
        Run::of(
            repo.command(GATE)
                .args(["--base=HEAD", "--row=A1"])
                .env("CLICOLOR_FORCE", "1")
                .env("NO_COLOR", "1")
        )
        .stdout,
        report
    );
}

#[test]
fn a_missing_object_matters_only_to_a_rung_that_needs_it() {
    let repo = Repo::new(&[
        ("old.bin", "\0one"),
        ("logo.bin", "\0one!"),
        ("test_a.py", "def test_a():\n    assert a()\n"),
    ]);
    let lose = |path: &str| {
        let id = repo.git(&["rev-parse", &format!("HEAD~:{path}")]);
        std::fs::remove_file(
            repo.path()
                .join(".git/objects")
                .join(&id[..2])
                .join(&id[2..]),
        )
        .unwrap();
    };
    repo.git(&["rm", "-q", "old.bin"]);
    repo.write("new.bin", "\0two");
    repo.write("logo.bin", "\0three");
    repo.edit("test_a.py", "a()\n", "a(1)\n");
    repo.commit("Swap the assets");
    lose("old.bin");
    lose("logo.bin");
    assert_eq!(repo.gate(&["--commit=HEAD"]).code, 0);
    lose("test_a.py");
    assert_eq!(
        verdict(
            &repo.gate(&["--commit=HEAD", "--all", "--json"]),
            "lock-count"
        ),
        "NOT RUN"
    );
}
