//! What the hooks say of a change that they let through.

use crate::common::{Repo, Run};

/// Adds a file whose one flag names `RULE{number}`.
fn suppress(repo: &Repo, number: usize) {
    let code = format!("import os  # noqa: RULE{number}\n");
    repo.write(&format!("shop/part{number}.py"), &code);
}

/// Checks that `run` says little, and returns what the command in its last line prints.
fn rest_of(repo: &Repo, run: &Run) -> String {
    let said = run.assert_passes().output();
    assert!(said.lines().count() <= 3, "{said}");

    let (_, command) = said.rsplit_once("To see more: ").expect(&said);
    let shown = Run::of(repo.command("sh").args(["-c", command]));
    shown.assert_passes().output()
}

#[test]
fn a_commit_gets_three_lines_and_a_command_for_the_rest() {
    for numbers in [0..3, 0..9] {
        let repo = Repo::hooked();
        numbers.clone().for_each(|number| suppress(&repo, number));
        repo.git(&["add", "-A"]);

        let rest = rest_of(&repo, &repo.attempt_commit(&["Add the parts"]));

        for number in numbers {
            assert!(rest.contains(&format!("part{number}.py")), "{rest}");
        }
    }
}

#[test]
fn so_does_a_first_push_of_two_branches() {
    let remote = Repo::folder();
    remote.git(&["init", "-q", "--bare"]);
    let repo = Repo::new(&[("shop/part0.py", "import os  # noqa: RULE0\n")]);
    for number in 1..6 {
        suppress(&repo, number);
        repo.commit("Add a part");
    }
    repo.git(&["switch", "-qc", "topic", "HEAD~5"]);
    suppress(&repo, 6);
    repo.commit("Add another part");
    let repo = repo.installed();

    let push = repo.attempt(&["push", "-q", &remote.url(), "main", "topic"]);

    let rest = rest_of(&repo, &push);
    for number in 0..7 {
        assert!(rest.contains(&format!("part{number}.py")), "{rest}");
    }
}
