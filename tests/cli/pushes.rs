//! Real `git push`.

use crate::common::{GATE, Repo, Run};
use crate::hooked::{TERMS, WAIVER};

/// A bare remote with the usual files, and a clone of it with the hooks.
fn remote_and_clone() -> (Repo, Repo) {
    let remote = Repo::locked().cloned(&["--bare"]);
    let clone = remote.cloned(&[]).installed();
    (remote, clone)
}

fn push(repo: &Repo, args: &[&str]) -> Run {
    repo.attempt(&[&["push", "-q", "origin"], args].concat())
}

#[test]
fn a_commit_that_skipped_the_hooks_is_stopped() {
    let (_remote, repo) = remote_and_clone();
    repo.record("docs/notes.txt", "more\n", "Add notes");
    push(&repo, &["main"]).assert_quiet();
    push(&repo, &["main"]).assert_quiet();
    repo.record_edit("one", "two");
    repo.record("docs/notes.txt", "yet more\n", "Add more notes");
    for refspec in ["main", "main:new", "main^{/Edit the}:refs/heads/spaced"] {
        push(&repo, &[refspec]).assert_blocks(TERMS);
    }
}

#[test]
fn a_waiver_travels_with_its_commit() {
    let (_remote, repo) = remote_and_clone();
    repo.record(TERMS, "two\n", &format!("Edit\n\n{WAIVER}"));
    push(&repo, &["main"]).assert_passes().assert_says("counsel agreed");
}

#[test]
fn a_push_cannot_unlock_what_it_edits() {
    let (_remote, repo) = remote_and_clone();
    repo.record(".gate.yaml", "locked: []\n", "Unlock\n\nGate-Waive: ratchet: in the way");
    repo.record_edit("one", "two");
    push(&repo, &["main"]).assert_blocks(TERMS);
}

#[test]
fn a_rebase_and_force_push_answers_only_for_its_own_commits() {
    let (_remote, repo) = remote_and_clone();
    repo.git(&["switch", "-qc", "topic"]);
    repo.record("docs/notes.txt", "more\n", "Add notes");
    push(&repo, &["topic"]).assert_quiet();
    repo.git(&["switch", "-q", "main"]);
    repo.record_edit("one", "two");
    push(&repo, &["--no-verify", "main"]).assert_quiet();
    repo.git(&["rebase", "-q", "main", "topic"]);
    push(&repo, &["--force", "topic"]).assert_quiet();
    repo.edit(TERMS, "nine", "ten");
    repo.git(&["commit", "-qan", "--amend", "--no-edit"]);
    push(&repo, &["--force", "topic"]).assert_blocks(TERMS);
}

#[test]
fn a_force_push_over_commits_that_were_never_fetched() {
    let (remote, repo) = remote_and_clone();
    let other = remote.cloned(&[]);
    other.record("other.txt", "other\n", "Add a file");
    push(&other, &["main"]).assert_quiet();
    repo.record_edit("one", "two");
    push(&repo, &["--force", "main"]).assert_blocks(TERMS);
}

#[test]
fn the_first_push_takes_its_policy_from_the_first_commit() {
    let (remote, repo) = (Repo::folder(), Repo::hooked());
    remote.git(&["init", "-q", "--bare"]);
    repo.git(&["remote", "add", "origin", &remote.url()]);
    repo.record_edit("one", "two");
    push(&repo, &["main"]).assert_blocks(TERMS);
    push(&repo, &["main~:refs/heads/main"]).assert_quiet();
}

#[test]
fn tags_and_deletions() {
    let (_remote, repo) = remote_and_clone();
    repo.git(&["tag", "blob", "HEAD:docs/notes.txt"]);
    push(&repo, &["blob", "main:spare"]).assert_quiet();
    push(&repo, &["--delete", "spare"]).assert_quiet();
    repo.record_edit("one", "two");
    repo.git(&["tag", "-am", "Release", "v1"]);
    push(&repo, &["v1"]).assert_blocks(TERMS);
    push(&repo, &["v1", "main"]).assert_blocks(TERMS);
}

#[test]
fn an_earlier_hook_gets_the_refs_too() {
    let remote = Repo::locked().cloned(&["--bare"]);
    let repo = remote.cloned(&[]);
    repo.script(".git/hooks/pre-push", "#!/bin/sh\necho \"to $1: $(cut -d' ' -f3)\"\n");
    let repo = repo.installed();
    repo.record_edit("one", "two");
    push(&repo, &["main"]).assert_blocks(TERMS).assert_says("to origin: refs/heads/main");
}

#[test]
fn the_pre_commit_framework_passes_the_refs_in_the_environment() {
    let (_remote, repo) = remote_and_clone();
    repo.record_edit("one", "two");
    let refs = [("PRE_COMMIT_FROM_REF", "HEAD~"), ("PRE_COMMIT_TO_REF", "HEAD")];
    Run::of(repo.command(GATE).args(["hook", "pre-push"]).envs(refs)).assert_blocks(TERMS);
}
