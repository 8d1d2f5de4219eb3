//! A merge answers for what it adds to its parents, and for nothing that they bring.

use crate::common::Repo;
use crate::hooked::TERMS;

fn branch(repo: &Repo, name: &str, work: impl FnOnce()) {
    repo.git(&["switch", "-qc", name, "main"]);
    work();
    repo.git(&["switch", "-q", "main"]);
}

fn record_move(repo: &Repo, from: &str, to: &str) {
    repo.git(&["mv", from, to]);
    repo.git(&["commit", "-qnm", "Move"]);
}

/// Merges, and lets `resolve` finish. That is quiet, and an edit hidden in `path` is found, both by
/// the hooks and afterwards.
#[track_caller]
fn assert_merges(repo: &Repo, others: &[&str], path: &str, resolve: impl FnOnce()) {
    repo.attempt(&[&["merge", "-q", "--no-ff", "--no-commit"], others].concat());
    resolve();
    repo.git(&["add", "-A"]);
    let merged = repo.read(path);
    let tampered = format!("{merged}hidden\n");
    repo.write(path, &tampered);
    repo.attempt_commit(&["Merge"]).assert_blocks(path);
    repo.write(path, &merged);
    repo.attempt_commit(&["Merge"]).assert_quiet();
    assert_eq!(
        repo.git(&["rev-parse", "HEAD^@"]).lines().count(),
        others.len() + 1
    );
    let before = repo.contents();
    repo.gate(&["--commit=HEAD"]).assert_passes();
    assert!(repo.contents() == before, "judging wrote to the repository");
    repo.write(path, &tampered);
    repo.git(&["commit", "-qan", "--amend", "--no-edit"]);
    repo.gate(&["--commit=HEAD"]).assert_blocks(path);
}

#[test]
fn a_merge_that_git_commits_itself_is_quiet() {
    let repo = Repo::hooked();
    branch(&repo, "side", || repo.record_edit("one", "two"));
    repo.attempt(&["merge", "-q", "--no-ff", "--no-edit", "side"])
        .assert_quiet();
}

#[test]
fn both_sides_edit_one_file() {
    let repo = Repo::hooked();
    branch(&repo, "side", || repo.record_edit("one", "two"));
    repo.record_edit("nine", "ten");
    assert_merges(&repo, &["side"], TERMS, || {});
}

#[test]
fn an_annotated_tag_is_merged() {
    let repo = Repo::hooked();
    branch(&repo, "side", || repo.record_edit("one", "two"));
    repo.git(&["tag", "-am", "Release", "v1", "side"]);
    assert_merges(&repo, &["v1"], TERMS, || {});
}

#[test]
fn conflicts_are_resolved_one_each_way() {
    let repo = Repo::hooked();
    let edit = |side: &str| {
        ["one", "nine"]
            .iter()
            .for_each(|line| repo.record_edit(line, &format!("{side} {line}")))
    };
    branch(&repo, "side", || edit("their"));
    edit("our");
    assert_merges(&repo, &["side"], TERMS, || {
        assert_eq!(repo.gate(&[]).assert_says("unresolved conflicts").code, 2);
        repo.write(TERMS, "our one\n2\n3\n4\n5\n6\n7\n8\ntheir nine\n");
    });
}

#[test]
fn one_side_moves_what_the_other_edits() {
    for (ours, theirs) in [("main", "side"), ("side", "main")] {
        let repo = Repo::hooked();
        branch(&repo, "side", || {
            record_move(&repo, TERMS, "legal/moved.txt")
        });
        repo.record_edit("one", "two");
        repo.git(&["switch", "-q", ours]);
        assert_merges(&repo, &[theirs], "legal/moved.txt", || {});
    }
}

#[test]
fn both_sides_move_one_file() {
    for (kept, dropped) in [
        ("legal/ours.txt", "legal/theirs.txt"),
        ("legal/theirs.txt", "legal/ours.txt"),
    ] {
        let repo = Repo::hooked();
        branch(&repo, "side", || {
            record_move(&repo, TERMS, "legal/theirs.txt")
        });
        record_move(&repo, TERMS, "legal/ours.txt");
        assert_merges(&repo, &["side"], kept, || {
            std::fs::remove_file(repo.path().join(dropped)).unwrap()
        });
    }
}

#[test]
fn one_side_adds_to_a_folder_that_the_other_moves() {
    for (ours, theirs) in [("main", "side"), ("side", "main")] {
        let repo = Repo::hooked();
        repo.record("legal/old/first.txt", "first\n", "Add a folder");
        branch(&repo, "side", || {
            repo.record("legal/old/second.txt", "second\n", "Add a file")
        });
        record_move(&repo, "legal/old", "legal/new");
        repo.git(&["switch", "-q", ours]);
        assert_merges(&repo, &[theirs], "legal/new/second.txt", || {});
    }
}

#[test]
fn one_side_deletes_what_the_other_edits() {
    let repo = Repo::hooked();
    branch(&repo, "side", || repo.record_edit("one", "two"));
    repo.git(&["rm", "-q", TERMS]);
    repo.git(&["commit", "-qnm", "Remove the terms"]);
    assert_merges(&repo, &["side"], TERMS, || {});
}

#[test]
fn an_octopus() {
    let repo = Repo::hooked();
    branch(&repo, "first", || repo.record_edit("one", "two"));
    branch(&repo, "second", || repo.record_edit("nine", "ten"));
    repo.record_edit("5", "five");
    assert_merges(&repo, &["first", "second"], TERMS, || {});
}

#[test]
fn unrelated_histories() {
    let repo = Repo::hooked();
    repo.git(&["switch", "-q", "--orphan", "other"]);
    repo.record("legal/other.txt", "other\n", "Start again");
    repo.git(&["switch", "-q", "main"]);
    repo.git(&[
        "config",
        "branch.main.mergeOptions",
        "--allow-unrelated-histories",
    ]);
    assert_merges(&repo, &["other"], "legal/other.txt", || {});
}

#[test]
fn branches_that_merged_each_other() {
    let repo = Repo::hooked();
    branch(&repo, "side", || repo.record_edit("one", "two"));
    repo.record_edit("nine", "ten");
    repo.git(&["merge", "-q", "--no-edit", "side"]);
    repo.record_edit("ten", "nine");
    repo.git(&["switch", "-q", "side"]);
    repo.git(&["merge", "-q", "--no-edit", "main~2"]);
    repo.record_edit("two", "one");
    assert_merges(&repo, &["main"], TERMS, || {});
}

#[test]
fn a_merge_that_drops_the_work_of_a_parent_answers_for_that() {
    let repo = Repo::hooked();
    branch(&repo, "side", || repo.record_edit("one", "two"));
    repo.attempt(&[
        "merge",
        "-q",
        "--no-ff",
        "--no-edit",
        "--strategy=ours",
        "side",
    ])
    .assert_blocks(TERMS);
}

#[test]
fn a_merge_base_beyond_a_shallow_boundary_is_asked_for() {
    let origin = Repo::locked();
    branch(&origin, "side", || origin.record_edit("one", "two"));
    origin.record_edit("nine", "ten");
    origin.git(&["merge", "-q", "--no-edit", "side"]);
    assert_eq!(
        origin
            .cloned(&["--depth=2"])
            .gate(&["--commit=HEAD"])
            .assert_says("git fetch --unshallow")
            .code,
        2
    );
}
