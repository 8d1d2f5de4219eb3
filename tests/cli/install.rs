//! `gate install`, `uninstall` and `doctor`, proved by what git then does.

use std::fs;
use std::path::Path;

use crate::common::{GATE, Repo, Run};
use crate::hooked::{TERMS, WAIVER};

const HOOKS: [&str; 3] = ["pre-commit", "commit-msg", "pre-push"];

#[track_caller]
fn assert_guarded(repo: &Repo) {
    repo.write(TERMS, "edited\n");
    repo.attempt_commit(&["Edit"]).assert_blocks(TERMS);
}

/// Commits with the built gate on PATH, as a manager's configuration needs it.
fn commit_with_path(repo: &Repo, message: &str, variables: &[(&str, &str)]) -> Run {
    let path = format!(
        "{}:{}",
        Path::new(GATE).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    Run::of(
        repo.command("git")
            .args(["commit", "-qam", message])
            .env("PATH", path)
            .envs(variables.iter().copied()),
    )
}

#[test]
fn existing_hooks_keep_running_and_come_back() {
    let repo = Repo::locked();
    repo.script(".git/hooks/log.sh", "echo \"$1\" >>.git/ran\n");
    repo.script(
        ".git/hooks/pre-commit",
        "#!/bin/sh\n\"$(dirname \"$0\")/log.sh\" before\n! test -e veto\n",
    );
    repo.script(
        ".git/hooks/commit-msg",
        "#!/bin/sh\necho \"$(basename \"$0\") $(head -1 \"$1\")\" >>.git/ran\n",
    );
    let before = repo.contents();
    let repo = repo.installed().installed();
    repo.gate(&["uninstall"]).assert_passes();
    assert_eq!(repo.contents(), before);

    let repo = repo.installed().installed();
    repo.write("docs/notes.txt", "more\n");
    repo.attempt_commit(&["Add notes"]).assert_quiet();
    assert_eq!(repo.read(".git/ran"), "before\ncommit-msg Add notes\n");
    assert_guarded(&repo);
    repo.write("veto", "");
    assert_ne!(repo.attempt_commit(&["Edit", WAIVER]).code, 0);
}

#[test]
fn a_linked_hook_is_moved_and_its_target_is_untouched() {
    let repo = Repo::locked();
    repo.script("scripts/check", "#!/bin/sh\necho checked\n");
    std::os::unix::fs::symlink(
        "../../scripts/check",
        repo.path().join(".git/hooks/pre-commit"),
    )
    .unwrap();
    let repo = repo.installed();
    repo.write(TERMS, "edited\n");
    repo.attempt_commit(&["Edit"])
        .assert_blocks(TERMS)
        .assert_says("checked");
    repo.gate(&["uninstall"]).assert_passes();
    assert!(repo.path().join(".git/hooks/pre-commit").is_symlink());
    assert_eq!(repo.read("scripts/check"), "#!/bin/sh\necho checked\n");
}

#[test]
fn what_an_earlier_hook_stages_is_judged() {
    let repo = Repo::locked();
    repo.script(
        ".git/hooks/pre-commit",
        "#!/bin/sh\necho more >>legal/terms.txt\ngit add legal\n",
    );
    repo.write("docs/notes.txt", "more\n");
    repo.installed()
        .attempt_commit(&["Add notes"])
        .assert_blocks(TERMS);
}

#[test]
fn a_kept_hook_is_never_overwritten() {
    let repo = Repo::locked();
    repo.script(".git/hooks/pre-commit", "#!/bin/sh\necho first\n");
    let repo = repo.installed();
    repo.script(".git/hooks/pre-commit", "#!/bin/sh\necho second\n");
    let before = repo.contents();
    repo.gate(&["install"]).assert_says("is in the way");
    assert_eq!(repo.contents(), before);
}

const OWN_LINE: &str = "! test -e veto || exit 1\n";

#[test]
fn lines_that_a_user_adds_to_a_hook_keep_running() {
    let repo = Repo::hooked();
    repo.edit(
        ".git/hooks/pre-commit",
        "#!/bin/sh\n",
        &format!("#!/bin/sh\n{OWN_LINE}"),
    );
    repo.write(
        ".git/hooks/commit-msg",
        &(repo.read(".git/hooks/commit-msg") + "echo last\n"),
    );
    repo.gate(&["install"])
        .assert_says("with the lines that you added");
    repo.gate(&["doctor"]).assert_passes();
    assert_guarded(&repo);

    for command in ["install", "uninstall"] {
        repo.gate(&[command]).assert_passes();
        let commit =
            || repo.attempt(&["commit", "-qa", "--allow-empty", "-m", "Edit", "-m", WAIVER]);
        commit().assert_passes().assert_says("last");
        repo.write("veto", "");
        assert_ne!(commit().code, 0);
        fs::remove_file(repo.path().join("veto")).unwrap();
    }
    assert!(!repo.read(".git/hooks/pre-commit").contains("gate"));
}

#[test]
fn any_other_edit_to_a_hook_is_kept() {
    let repo = Repo::locked();
    for copy in ["pre-commit.edited", "pre-commit.edited-2"] {
        repo.gate(&["install"]).assert_passes();
        repo.edit(
            ".git/hooks/pre-commit",
            "run_gate() {\n",
            &format!("run_gate() {{\n    echo {copy}\n"),
        );
        let edited = repo.read(".git/hooks/pre-commit");
        repo.gate(&["install"]).assert_says("left alone");
        repo.gate(&["uninstall"])
            .assert_says("no longer run")
            .assert_says(copy);
        assert_eq!(repo.read(&format!(".git/hooks/{copy}")), edited);
    }
}

#[test]
fn a_hook_that_sources_a_dispatcher_keeps_its_name() {
    let repo = Repo::locked();
    repo.write(".git/hooks/dispatch", "echo \"as $(basename \"$0\").\"\n");
    repo.script(
        ".git/hooks/pre-commit",
        "#!/bin/sh\n. \"$(dirname \"$0\")/dispatch\"\n",
    );
    repo.write("docs/notes.txt", "more\n");
    repo.installed()
        .attempt_commit(&["Add notes"])
        .assert_passes()
        .assert_says("as pre-commit.");
}

#[test]
fn core_hooks_path_is_honoured_from_any_folder() {
    let repo = Repo::locked();
    repo.git(&["config", "core.hooksPath", "my hooks"]);
    repo.gate(&["--repo=docs", "install"])
        .assert_says("my hooks/pre-commit");
    assert!(!repo.path().join(".git/hooks/pre-commit").exists());
    assert_guarded(&repo);
    repo.attempt_commit(&["Edit", WAIVER]).assert_passes();
}

#[test]
fn a_tracked_hook_gets_a_line_to_add() {
    let repo = Repo::locked();
    repo.script(".githooks/pre-commit", "#!/bin/sh\ntrue\n");
    repo.commit("Add a hook");
    repo.git(&["config", "core.hooksPath", ".githooks"]);
    repo.gate(&["install"])
        .assert_says("gate hook pre-commit \"$@\" || exit");
    assert_eq!(repo.git(&["diff"]), "");
}

#[test]
fn linked_work_trees_share_the_hooks() {
    let (main, linked) = (Repo::locked(), Repo::folder());
    main.git(&[
        "worktree",
        "add",
        "-q",
        "-b",
        "side",
        linked.path().to_str().unwrap(),
    ]);
    let linked = linked.installed();
    assert_guarded(&main);
    assert_guarded(&linked);
    linked.attempt_commit(&["Edit", WAIVER]).assert_passes();
}

#[test]
fn the_program_is_found_with_no_path_and_missed_loudly() {
    let (repo, home) = (Repo::locked(), Repo::folder());
    let moved = home.path().join("it's here");
    std::os::unix::fs::symlink(GATE, &moved).unwrap();
    let repo = repo.installed();
    for hook in HOOKS {
        repo.edit(
            &format!(".git/hooks/{hook}"),
            GATE,
            &format!("\"{}\"", moved.display()),
        );
        // The machine that runs the tests may have a gate of its own.
        repo.edit(
            &format!(".git/hooks/{hook}"),
            "/opt/homebrew/bin/gate /usr/local/bin/gate",
            "",
        );
    }
    repo.write(TERMS, "edited\n");
    let git = format!("{}/git", repo.git(&["--exec-path"]));
    let commit = || {
        let mut command = repo.command(&git);
        Run::of(
            command
                .args(["commit", "-qam", "Edit"])
                .env("PATH", "/none")
                .env("HOME", home.path())
                .env_remove("CARGO_HOME"),
        )
    };
    commit().assert_blocks(TERMS);
    fs::remove_file(&moved).unwrap();
    assert_ne!(commit().assert_says("cannot find the gate program").code, 0);
    fs::create_dir_all(home.path().join(".cargo/bin")).unwrap();
    std::os::unix::fs::symlink(GATE, home.path().join(".cargo/bin/gate")).unwrap();
    commit().assert_blocks(TERMS);
}

#[test]
fn husky_is_left_alone_and_its_lines_work() {
    let repo = Repo::locked();
    for hook in HOOKS {
        repo.script(
            &format!(".husky/_/{hook}"),
            &format!("#!/bin/sh\nsh -e .husky/{hook} \"$@\"\n"),
        );
    }
    repo.git(&["config", "core.hooksPath", ".husky/_"]);
    let before = repo.contents();
    repo.gate(&["install"])
        .assert_says("Add to .husky/commit-msg:\n  gate hook commit-msg");
    assert_eq!((repo.contents(), repo.gate(&["doctor"]).code), (before, 1));
    for hook in HOOKS {
        let snippet = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("hooks/husky")
            .join(hook);
        fs::copy(snippet, repo.path().join(".husky").join(hook)).unwrap();
    }
    repo.gate(&["doctor"]).assert_passes();
    repo.write(TERMS, "edited\n");
    commit_with_path(&repo, "Edit", &[]).assert_blocks(TERMS);
    commit_with_path(&repo, &format!("Edit\n\n{WAIVER}"), &[]).assert_passes();
}

#[test]
fn a_manager_is_trusted_only_as_far_as_its_configuration_goes() {
    let published = "repos:\n- hooks: [{id: gate}, {id: gate-commit-msg}, {id: gate-pre-push}]\n";
    let framework = (
        "File generated by pre-commit",
        ".pre-commit-config.yaml",
        ("SKIP", "a,gate-commit-msg"),
    );
    for ((signature, file, switch), config) in [
        (
            (
                "call_lefthook",
                "lefthook.yml",
                ("LEFTHOOK_EXCLUDE", "gate"),
            ),
            include_str!("../../hooks/lefthook.yml"),
        ),
        (
            framework,
            include_str!("../../hooks/pre-commit-config.yaml"),
        ),
        (framework, published),
    ] {
        let repo = Repo::locked();
        for hook in HOOKS {
            repo.script(
                &format!(".git/hooks/{hook}"),
                &format!("#!/bin/sh\n# {signature}\n"),
            );
        }
        repo.gate(&["install"])
            .assert_says("nothing was installed")
            .assert_says(file);
        repo.write(TERMS, "edited\n");
        repo.git(&["add", "-A"]);
        repo.gate(&["hook", "pre-commit"]).assert_blocks(TERMS);
        repo.write(file, config);
        repo.gate(&["doctor"]).assert_passes();
        repo.gate(&["hook", "pre-commit"]).assert_quiet();
        Run::of(
            repo.command(GATE)
                .args(["hook", "pre-commit"])
                .env(switch.0, switch.1),
        )
        .assert_blocks(TERMS);
    }
}

#[test]
fn the_doctor_names_each_problem() {
    let repo = Repo::locked();
    assert_eq!(
        repo.gate(&["doctor"])
            .assert_says("pre-push is not installed")
            .code,
        1
    );
    let repo = repo.installed();
    repo.gate(&["doctor"]).assert_passes();
    repo.edit(".git/hooks/pre-commit", GATE, "/none/gate");
    repo.edit(
        ".git/hooks/pre-push",
        "run_gate() {",
        "exit 0\nrun_gate() {",
    );
    repo.write(".gate.yaml", "lokced: []\n");
    let run = repo.gate(&["doctor"]);
    assert_eq!(
        run.assert_says("/none/gate, which is gone")
            .assert_says("was edited")
            .assert_says("lokced")
            .code,
        1
    );
}

#[test]
fn a_flag_before_a_subcommand_is_not_dropped() {
    assert_eq!(
        Repo::locked()
            .gate(&["--strict", "hook", "pre-commit"])
            .assert_says("only --repo")
            .code,
        2
    );
}

#[test]
fn hooks_that_are_switched_off_are_named_as_such() {
    let repo = Repo::locked();
    repo.git(&["config", "core.hooksPath", "/dev/null"]);
    assert_eq!(
        repo.gate(&["install"])
            .assert_says("hooks are switched off")
            .code,
        2
    );
    assert_eq!(
        repo.gate(&["doctor"])
            .assert_says("hooks are switched off")
            .code,
        1
    );
}
