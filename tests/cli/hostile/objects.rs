//! Git objects that are missing or damaged.

use super::{LEDGER, SWEPT, WEAKENED, project};
use crate::common::{Repo, Run};

/// Runs `check` with the object that `name` names missing, empty, cut short and garbled in turn.
fn with_damage(repo: &Repo, name: &str, check: impl Fn()) {
    let id = repo.git(&["rev-parse", name]);
    let path = repo
        .path()
        .join(".git/objects")
        .join(&id[..2])
        .join(&id[2..]);
    let whole = std::fs::read(&path).unwrap();
    let garbled: Vec<_> = whole
        .iter()
        .zip(0..)
        .map(|(byte, at)| if at == whole.len() - 9 { !byte } else { *byte })
        .collect();
    for bytes in [
        None,
        Some(&[][..]),
        Some(&whole[..whole.len() / 2]),
        Some(&garbled),
        Some(&whole),
    ] {
        let _ = std::fs::remove_file(&path);
        bytes
            .into_iter()
            .for_each(|bytes| std::fs::write(&path, bytes).unwrap());
        if bytes != Some(&whole) {
            check();
        }
    }
}

/// The gate must say that it could not judge. A hang ends at the limit on processor time.
#[track_caller]
fn assert_undecided(repo: &Repo, name: &str, args: &[&str]) {
    with_damage(repo, name, || {
        let run = Run::of(&mut repo.gate_after("ulimit -t 60", args));
        assert!(
            matches!(run.code, 2 | 4) && !run.stderr.contains("a bug"),
            "{name} {args:?}: {run:?}"
        );
    });
}

#[test]
fn a_weakening_does_not_pass_for_want_of_an_object() {
    let repo = project(&[(".gate.yaml", "waivers: false\n")]);
    repo.stage_bytes("test_total.py", WEAKENED);
    for name in [
        ":test_total.py",
        "HEAD:test_total.py",
        "HEAD:.gate.yaml",
        "HEAD^{tree}",
        "HEAD",
    ] {
        assert_undecided(&repo, name, &[]);
    }
    repo.commit("Weaken");
    for name in ["HEAD:test_total.py", "HEAD^{tree}", "HEAD~^{tree}"] {
        assert_undecided(&repo, name, &["--range=HEAD~..HEAD"]);
    }
}

#[test]
fn a_sweep_does_not_pass_or_fail_for_want_of_an_object() {
    let repo = project(&[]);
    repo.stage_bytes("card.css", SWEPT);
    for path in ["card.css", "tokens.css", "STYLE.md", LEDGER, "ai/align"] {
        assert_undecided(&repo, &format!("HEAD:{path}"), &["--row=A1"]);
    }
}

#[test]
fn no_command_answers_from_part_of_the_tree() {
    let repo = project(&[]);
    assert_undecided(
        &repo,
        "HEAD:tokens.css",
        &["lookup", "#b3263e", "--prop=color"],
    );
    assert_undecided(
        &repo,
        "HEAD:card.css",
        &["route", "the card colour", "--rev=HEAD"],
    );
    assert_undecided(&repo, "HEAD:card.css", &["detect", "--row=A1"]);
    assert_undecided(
        &repo,
        "HEAD:card.css",
        &[
            "scan",
            "--re=#b3263e",
            "--in=*.css",
            "--cite=STYLE.md \"Use tokens.\"",
            "--class=AL-05",
        ],
    );
}

#[test]
fn a_warm_cache_does_not_answer_for_a_lost_object() {
    let repo = Repo::new(&[
        ("cart.py", "def tax(x):\n    return x * 2\n"),
        ("lib/other.py", "def other():\n    pass\n"),
    ]);
    repo.edit("cart.py", "2", "3");
    repo.git(&["add", "-A"]);
    let judge = || repo.gate(&["anchors", "--intent=change tax"]);
    judge().assert_passes();
    with_damage(&repo, "HEAD:lib/other.py", || {
        assert_eq!(judge().assert_says("cannot read lib/other.py").code, 4)
    });
    judge().assert_passes();
}
