//! What saves time changes no report.

use crate::common::Repo;

const ROW: &str = "- id: A1\n  oracle: STYLE.md \"Use tokens.\"\n  detector_re: '#0a0'\n  evidence: [web/a.css:1]\n";

/// A staged token sweep, in a tree that is wide enough for its search for tokens to be remembered.
fn wide() -> Repo {
    let paths: Vec<_> = (0..130).map(|n| format!("parts/p{n}/src/a.txt")).collect();
    let mut files: Vec<_> = paths
        .iter()
        .map(|path| (path.as_str(), path.as_str()))
        .collect();
    files.extend([
        ("STYLE.md", "Use tokens.\n"),
        ("ledger.md", ROW),
        ("web/a.css", "a { color: #0a0 }\n"),
        ("parts/p7/src/look.css", ":root { --leaf: #0a0 }\n"),
    ]);
    let repo = Repo::new(&files);
    stage_sweep(&repo);
    repo
}

fn stage_sweep(repo: &Repo) {
    repo.write("web/a.css", "a { color: var(--leaf) }\n");
    repo.git(&["add", "web"]);
}

const CLAIM: [&str; 2] = ["--ledger=ledger.md", "--row=A1"];

#[test]
fn remembered_token_files_give_the_same_report() {
    let repo = wide();
    let cache = repo.path().join(".git/gate-cache/token-files");
    let cold = repo.gate(&CLAIM);
    cold.assert_passes().assert_says("1 value equal");
    let kept = std::fs::read(&cache).unwrap();
    assert_eq!(repo.gate(&CLAIM).stdout, cold.stdout);
    std::fs::write(&cache, &kept[..kept.len() / 2]).unwrap();
    assert_eq!(repo.gate(&CLAIM).stdout, cold.stdout);
}

#[test]
fn a_theme_that_is_committed_later_is_not_hidden_by_what_is_remembered() {
    let repo = wide();
    repo.gate(&CLAIM).assert_passes();
    repo.git(&["reset", "-q", "--hard"]);
    repo.write(
        "parts/p99/src/night.css",
        "[data-theme='dark'] { --leaf: #0f0 }\n",
    );
    repo.commit("Add a dark theme");
    stage_sweep(&repo);
    assert_eq!(
        repo.gate(&CLAIM)
            .assert_says("is #00ff00 under `[data-theme=dark]`")
            .code,
        1
    );
}

#[test]
fn timings_go_to_standard_error_alone() {
    let repo = wide();
    for input in ["--staged", "--range=HEAD..HEAD"] {
        let (plain, timed) = (
            repo.gate(&[input, "--json"]),
            repo.gate(&[input, "--json", "--timings"]),
        );
        assert_eq!(
            (plain.code, plain.stdout, plain.stderr),
            (timed.code, timed.stdout, String::new())
        );
        assert!(
            timed
                .stderr
                .lines()
                .last()
                .is_some_and(|line| line.contains("whole run") && line.ends_with(" ms"))
        );
    }
    let timed = repo.gate(&["--json", "--timings"]);
    for step in timed.json()["steps"].as_array().unwrap() {
        timed.assert_says(&format!("\n  {:14}", step["check"].as_str().unwrap()));
    }
}

#[test]
fn a_sweep_of_a_file_that_is_too_deep_to_parse_is_not_run() {
    let text = |colour: &str| {
        format!(
            "a = '{colour}';\nb = {}{};\n",
            "[".repeat(5000),
            "]".repeat(5000)
        )
    };
    let row = ROW.replace("web/a.css", "a.js");
    let repo = Repo::new(&[
        ("STYLE.md", "Use tokens.\n"),
        ("ledger.md", &row),
        ("a.js", &text("#0a0")),
    ]);
    repo.write("a.js", &text("var(--leaf)"));
    repo.git(&["add", "-u"]);
    for check in ["ladder", "scope", "redetect", "roundtrip"] {
        let run = repo.gate(&[check, CLAIM[0], CLAIM[1]]);
        assert_eq!(
            run.assert_says("it nests deeper than 4000 levels").code,
            4,
            "{run:#?}"
        );
    }
}
