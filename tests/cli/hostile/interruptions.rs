//! A full disk, a closed pipe, a kill, and many runs at once.

use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;

use super::{LEDGER, ROW, SWEPT, TEST, WEAKENED, contents, project};
use crate::common::{GATE, Repo, Run};

/// No file can grow, and a write fails as it does on a full disk.
const FULL_DISK: &str = "trap '' XFSZ; ulimit -f 0";
/// The first write to a file kills the process, which gets no chance to tidy up.
const KILLED_IN_A_WRITE: &str = "ulimit -c 0; ulimit -f 0";

/// Each command that writes, with the sweep done where it needs that.
fn writers() -> impl Iterator<Item = (Repo, &'static [&'static str])> {
    let scan = &[
        "scan",
        "--re=total",
        "--in=total.py",
        "--cite=STYLE.md \"Use tokens.\"",
        "--class=AL-05",
    ];
    let all: [&[&str]; 6] = [
        &["fix", "--row=A1"],
        &["record", "--row=A1"],
        scan,
        &["mark"],
        &["install"],
        &["route", "total"],
    ];
    all.into_iter().map(|args| {
        let repo = project(&[("total.py", "def total(prices):\n    return sum(prices)\n")]);
        repo.write(".git/hooks/pre-commit", "#!/bin/sh\nmine\n");
        if args[0] == "record" {
            repo.write("card.css", SWEPT);
        }
        (repo, args)
    })
}

fn has_draft(repo: &Repo) -> bool {
    contents(repo.path())
        .keys()
        .any(|path| path.to_string_lossy().contains(".gate-draft"))
}

#[test]
fn a_full_disk_is_an_error_that_leaves_every_file_whole() {
    for (repo, args) in writers() {
        let before = contents(repo.path());
        let run = Run::of(&mut repo.gate_after(FULL_DISK, args));
        // The cache only saves time.
        assert_eq!(
            run.code,
            if args[0] == "route" { 0 } else { 2 },
            "{args:?}: {run:?}"
        );
        let after = contents(repo.path());
        assert!(
            before
                .iter()
                .all(|(path, bytes)| after.get(path) == Some(bytes))
                && !has_draft(&repo),
            "{args:?}"
        );
    }
}

#[test]
fn a_kill_in_a_write_leaves_every_file_whole_and_the_next_run_tidies_up() {
    for (repo, args) in writers() {
        let before = contents(repo.path());
        assert!(
            repo.gate_after(KILLED_IN_A_WRITE, args)
                .output()
                .unwrap()
                .status
                .signal()
                .is_some(),
            "{args:?}"
        );
        let after = contents(repo.path());
        assert!(
            before
                .iter()
                .all(|(path, bytes)| after.get(path) == Some(bytes)),
            "{args:?}"
        );
        let again = repo.gate(args);
        assert!(again.code == 0 && !has_draft(&repo), "{args:?}: {again:?}");
    }
}

#[test]
fn without_room_for_a_copy_the_commands_are_not_run() {
    let (repo, temporary) = (
        project(&[(".gate.yaml", "commands: {test: 'true'}\n")]),
        Repo::folder(),
    );
    repo.stage_bytes("a.txt", "a");
    for (setup, folder) in [
        (FULL_DISK, temporary.path()),
        (":", &temporary.path().join("absent")),
    ] {
        let run = Run::of(repo.gate_after(setup, &["--run"]).env("TMPDIR", folder));
        assert!(
            run.code == 4 && run.stdout.contains("commands NOT RUN"),
            "{run:?}"
        );
        assert!(temporary.path().read_dir().unwrap().next().is_none());
    }
}

#[test]
fn a_closed_pipe_keeps_the_verdict_and_a_full_one_is_an_error() {
    let repo = project(&[]);
    repo.stage_bytes("test_total.py", WEAKENED);
    let unread = |args: &[&str]| {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        repo.command(GATE)
            .args(args)
            .stdout(writer.try_clone().unwrap())
            .stderr(writer)
            .status()
            .unwrap()
            .code()
    };
    for format in ["human", "json", "tsv", "sarif", "github", "markdown"] {
        assert_eq!(unread(&["--format", format]), Some(1), "{format}");
    }
    for args in [
        &["outline", "test_total.py"][..],
        &["status"],
        &["--help"],
        &["completions", "bash"],
        &["explain", "scope"],
    ] {
        assert_eq!(unread(args), Some(0), "{args:?}");
    }
    assert_eq!(unread(&["--commit=absent"]), Some(2));
    repo.stage_bytes("test_total.py", TEST);
    let run = Run::of(&mut repo.gate_after(&format!("{FULL_DISK}; exec >.git/report"), &[]));
    assert!(
        run.code == 2 && run.stderr.contains("write the report"),
        "{run:?}"
    );
}

fn twenty_at_once(repo: &Repo, args: impl Fn(usize) -> Vec<String>) -> Vec<std::process::Output> {
    let start = |run| {
        repo.command(GATE)
            .args(args(run))
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap()
    };
    (0..20)
        .map(start)
        .collect::<Vec<_>>()
        .into_iter()
        .map(|child| child.wait_with_output().unwrap())
        .collect()
}

#[test]
fn twenty_runs_at_once_agree_and_write_only_the_cache() {
    let repo = project(&[("total.py", "def total(prices):\n    return sum(prices)\n")]);
    repo.stage_bytes("test_total.py", WEAKENED);
    let before = contents(repo.path());
    let runs = twenty_at_once(&repo, |_| {
        vec!["--intent=change the total".into(), "--all".into()]
    });
    assert!(
        runs.iter()
            .all(|run| run.status.code() == Some(1) && *run == runs[0]),
        "{runs:?}"
    );
    let mut after = contents(repo.path());
    after.retain(|path, _| !path.starts_with(repo.path().join(".git/gate-cache")));
    assert!(after == before && !has_draft(&repo));
}

#[test]
fn twenty_scans_at_once_each_keep_their_row() {
    let names: String = (0..20).map(|run| format!("old{run}_();\n")).collect();
    let repo = project(&[("a.js", &names)]);
    let fixed = [
        "scan",
        "--in=a.js",
        "--cite=STYLE.md \"Use tokens.\"",
        "--class=AL-05",
    ]
    .map(String::from);
    let runs = twenty_at_once(&repo, |run| {
        [&fixed[..], &[format!("--re=old{run}_")]].concat()
    });
    assert!(runs.iter().all(|run| run.status.success()), "{runs:?}");
    let ledger = std::fs::read_to_string(repo.path().join(LEDGER)).unwrap();
    assert!(
        ledger.starts_with(ROW) && ledger.matches("- id: ").count() == 21,
        "{ledger}"
    );
    assert_eq!(repo.gate(&["status"]).code, 0);
}
