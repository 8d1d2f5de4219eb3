//! Real `git commit`, in every form that a repository takes.

use std::ffi::OsStr;
use std::io::Write;
use std::os::unix::ffi::OsStrExt;

use crate::common::{GATE, Repo, Run};
use crate::hooked::{FILES, TERMS, WAIVER};

/// Honest work is quiet, an edit is blocked, a waiver works, and judging writes nothing.
#[track_caller]
fn assert_works(repo: Repo) {
    let repo = repo.installed();
    repo.write("docs/notes.txt", "changed\n");
    repo.attempt_commit(&["Change the notes"]).assert_quiet();
    repo.edit(TERMS, "nine", "ten");
    repo.attempt_commit(&["Edit"]).assert_blocks(TERMS);
    repo.attempt_commit(&["Edit", WAIVER]).assert_passes();
    repo.edit(TERMS, "ten", "eleven");
    repo.git(&["add", "-u"]);
    repo.write("docs/new.css", "");
    let before = repo.contents();
    for input in [
        &["--staged"][..],
        &["--base=HEAD"],
        &["--base=HEAD", "--tokens=docs/new.css"],
        &["--base=HEAD~", "--head=HEAD"],
    ] {
        repo.gate(input).assert_blocks(TERMS);
    }
    repo.gate(&["--range=HEAD~2..HEAD"])
        .assert_passes()
        .assert_says("1 PASS, 1 PASS-flagged");
    assert!(repo.contents() == before, "judging wrote to the repository");
}

/// Unlike `eprintln!`, this is shown even when the test passes.
fn left_out(why: &str) {
    std::io::stderr()
        .write_all(format!("left out: {why}\n").as_bytes())
        .unwrap();
}

fn initialised(option: &str) -> Option<Repo> {
    let repo = Repo::folder();
    if repo.attempt(&["init", "-q", "-b", "main", option]).code != 0 {
        left_out(&format!("this git has no `git init {option}`"));
        return None;
    }
    FILES.iter().for_each(|(path, text)| repo.write(path, text));
    repo.commit("Add the base");
    Some(repo)
}

#[test]
fn reftable() {
    initialised("--ref-format=reftable")
        .into_iter()
        .for_each(assert_works);
}

#[test]
fn sha_256() {
    let repo = initialised("--object-format=sha256").unwrap();
    repo.git(&["gc", "-q"]);
    assert_works(repo);
}

#[test]
fn a_split_index() {
    let repo = Repo::locked();
    repo.git(&["config", "core.splitIndex", "true"]);
    repo.git(&["update-index", "--split-index", "--index-version=4"]);
    assert_works(repo);
}

#[test]
fn a_sparse_index() {
    let repo = Repo::locked();
    repo.record("far/away/file.txt", "far\n", "Add a far file");
    repo.git(&["sparse-checkout", "set", "--sparse-index", "legal", "docs"]);
    assert_works(repo);
}

#[test]
fn a_change_inside_a_folder_that_a_sparse_index_leaves_out() {
    let repo = Repo::hooked();
    repo.record_edit("one", "two");
    repo.git(&["sparse-checkout", "set", "--sparse-index", "docs"]);
    repo.gate(&["--base=HEAD"]).assert_passes();
    repo.git(&["reset", "-q", "--soft", "HEAD~"]);
    repo.attempt(&["commit", "-qm", "Edit"])
        .assert_blocks(TERMS);
}

#[test]
fn personal_diff_settings_and_attributes() {
    let repo = Repo::locked();
    repo.record(
        ".gitattributes",
        "legal/* -diff\ndocs/* diff=hidden\n",
        "Hide diffs",
    );
    for setting in [
        "diff.external=false",
        "diff.hidden.textconv=false",
        "diff.noprefix=true",
        "diff.relative=true",
        "diff.renames=copies",
        "diff.orderFile=none",
        "color.ui=always",
        "log.showSignature=true",
    ] {
        let (key, value) = setting.split_once('=').unwrap();
        repo.git(&["config", key, value]);
    }
    repo.write("none", "*\n");
    repo.write(".git/info/exclude", "none\n");
    assert_works(repo);
}

#[test]
fn line_endings_that_git_converts_are_no_change() {
    let repo = Repo::locked().cloned(&[
        "--config=core.autocrlf=true",
        "--config=core.safecrlf=false",
    ]);
    let converted = repo.read(TERMS);
    assert!(converted.contains("\r\n"));
    // Writing it again makes git unsure whether it changed.
    std::fs::remove_file(repo.path().join(TERMS)).unwrap();
    repo.write(TERMS, &converted);
    repo.gate(&["--base=HEAD"]).assert_passes();
    assert_works(repo);
}

#[test]
fn paths_in_any_encoding() {
    let names: [(&[u8], &str); 3] = [
        ("Île de Ré".as_bytes(), "Île de Ré"),
        (b"caf\xe9", "caf\\xe9"),
        (b"a\nb\x1b[2J", "a\\nb\\u{1b}[2J"),
    ];
    for (name, shown) in names {
        let repo = Repo::hooked();
        let add = |folder: &str| {
            std::fs::write(
                repo.path().join(folder).join(OsStr::from_bytes(name)),
                folder,
            )
        };
        if let Err(error) = add("docs") {
            left_out(&format!("this file system refuses {shown}: {error}"));
            continue;
        }
        repo.git(&["add", "-A"]);
        repo.attempt_commit(&["Add notes"]).assert_quiet();
        add("legal").unwrap();
        repo.gate(&["--base=HEAD"])
            .assert_blocks(&format!("legal/{shown}"));
        repo.git(&["add", "-A"]);
        repo.attempt_commit(&["Add terms"])
            .assert_blocks(&format!("legal/{shown}"));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_repository_in_a_folder_that_is_not_utf_8() {
    let (origin, parent) = (Repo::locked(), Repo::folder());
    origin.record_edit("one", "two");
    let folder = parent.path().join(OsStr::from_bytes(b"caf\xe9"));
    std::fs::rename(origin.cloned(&[]).path(), &folder).unwrap();
    crate::common::Run::of(
        parent
            .command(crate::common::GATE)
            .arg("--commit=HEAD")
            .current_dir(folder),
    )
    .assert_blocks(TERMS);
}

#[test]
fn a_partial_clone_is_read_without_being_filled() {
    let origin = Repo::locked();
    origin.record_edit("one", "two");
    origin.record(".gate.yaml", "locked: [legal, other]\n", "Lock more");
    for options in [
        &["--filter=blob:none"][..],
        &["--filter=tree:0"],
        &["--filter=blob:none", "--depth=3"],
    ] {
        let clone = origin.cloned(options);
        let before = clone.contents();
        clone.gate(&["--range=HEAD~2..HEAD"]).assert_blocks(TERMS);
        assert!(clone.contents() == before, "judging wrote to the clone");
        assert_works(clone);
    }
}

#[test]
fn a_partial_clone_asks_git_only_for_a_diff_that_lacks_something() {
    let origin = Repo::locked();
    origin.record_edit("one", "two");
    for filter in ["--filter=blob:none", "--filter=tree:0"] {
        let (clone, scratch) = (origin.cloned(&[filter]), Repo::folder());
        let requests = |log: &str| {
            let mut gate = clone.command(crate::common::GATE);
            gate.arg("--commit=HEAD")
                .env("GIT_TRACE", scratch.path().join(log));
            crate::common::Run::of(&mut gate).assert_blocks(TERMS);
            scratch.read(log).matches("built-in: git diff-tree").count()
        };
        assert_eq!(requests("lacking"), 1, "{filter}");
        clone.git(&["log", "-p"]);
        assert_eq!(requests("filled"), 0, "{filter}");
    }
}

#[test]
fn a_partial_clone_that_cannot_fetch_passes_nothing() {
    let origin = Repo::locked();
    origin.record_edit("one", "two");
    origin.record(".gate.yaml", "locked: []\n", "Unlock");
    let clone = origin.cloned(&["--filter=blob:none"]);
    drop(origin);
    assert_eq!(
        clone
            .gate(&["--commit=HEAD~"])
            .assert_says("git fetch")
            .code,
        2
    );
    assert_eq!(
        clone
            .gate(&["lock-paths", "--range=HEAD~2..HEAD"])
            .assert_says("git fetch")
            .code,
        2
    );
}

#[test]
fn a_shallow_boundary_is_not_a_root() {
    let origin = Repo::locked();
    origin.record_edit("one", "two");
    let clone = origin.cloned(&["--depth=1"]);
    assert_eq!(
        clone
            .gate(&["--commit=HEAD"])
            .assert_says("git fetch --deepen=1")
            .code,
        2
    );
    clone.git(&["fetch", "-q", "--deepen=1"]);
    clone.gate(&["--commit=HEAD"]).assert_blocks(TERMS);
    assert_works(origin.cloned(&["--depth=1"]));
}

#[test]
fn a_range_goes_on_past_a_commit_that_cannot_be_read() {
    let origin = Repo::locked();
    origin.git(&["branch", "start"]);
    origin.record_edit("one", "two");
    ["a", "b"]
        .iter()
        .for_each(|name| origin.record(name, "text\n", "Add a file"));
    let made_shallow = origin.cloned(&[]);
    made_shallow.git(&["fetch", "-q", "--depth=2"]);
    for clone in [
        origin.cloned(&["--depth=2", "--no-single-branch"]),
        made_shallow,
    ] {
        let run = clone.gate(&["--range=origin/start..HEAD"]);
        assert_eq!(
            run.assert_says("git fetch")
                .assert_says("2 commits, 1 PASS, 1 NOT RUN")
                .code,
            4
        );
    }
}

#[test]
fn a_revision_behind_a_shallow_boundary_names_the_fetch() {
    let origin = Repo::locked();
    origin.record("docs/notes.txt", "more\n", "Add notes");
    origin
        .cloned(&["--depth=1"])
        .gate(&["--range=HEAD~1..HEAD"])
        .assert_says("git fetch --unshallow");
}

/// A script answers as a git of that age does, which prints back the option that it does not know.
#[test]
fn a_git_that_is_too_old_is_named() {
    let (repo, programs) = (Repo::locked(), Repo::folder());
    let git = format!("{}/git", repo.git(&["--exec-path"]));
    let answers = "[ \"$3\" != version ] || { echo \"git version $VERSION\"; exit; }\n\
                   case $* in *--path-format=*) echo --path-format=absolute ;; esac";
    programs.script(
        "git",
        &format!("#!/bin/sh\n{answers}\nexec '{git}' \"$@\"\n"),
    );
    let with_git = |version: &str| {
        let mut gate = repo.command(GATE);
        Run::of(gate.env("PATH", programs.path()).env("VERSION", version))
    };

    let refused = with_git("2.24.3 (Apple Git-128)");
    assert_eq!(refused.code, 2);
    refused.assert_says("needs git 2.30 or later");
    with_git("2.30.0.windows.1").assert_passes();
}

/// With no `PATH`, gate can start no git.
#[test]
fn a_commit_of_a_plain_repository_is_judged_with_no_git() {
    let (repo, home) = (Repo::locked(), Repo::folder());
    repo.record("docs/notes.txt", "more\n", "Add notes");
    let commit = format!("--commit={}", repo.git(&["rev-parse", "HEAD"]));
    let without_git = |folder: &str, variables: &[(&str, &str)]| {
        let mut gate = repo.command(GATE);
        gate.args([&commit, "--repo", folder])
            .env("PATH", "")
            .env("HOME", home.path())
            .env_remove("GIT_CONFIG_GLOBAL")
            .env_remove("GIT_CONFIG_NOSYSTEM");
        Run::of(gate.envs(variables.iter().copied()))
    };
    without_git(".", &[]).assert_passes();
    without_git(".git", &[]).assert_passes();

    // Wherever git might answer otherwise, it is asked.
    without_git("docs", &[]).assert_says("cannot run git");
    without_git(".", &[("GIT_DIR", ".git")]).assert_says("cannot run git");
    home.write(".gitconfig", "[safe]\nbareRepository = explicit\n");
    without_git(".git", &[]).assert_says("cannot run git");
    repo.git(&["config", "core.worktree", "../docs"]);
    without_git(".", &[]).assert_says("cannot run git");
}
