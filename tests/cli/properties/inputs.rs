//! A change gets the same report, however it is given.

use proptest::prelude::*;

use super::holds;
use super::projects::{Project, Step};

#[test]
fn the_work_tree_the_index_a_commit_and_a_patch_agree() {
    let codes = holds(
        8,
        (Project::any(), Step::any(), 1..4),
        |(project, step, context)| {
            let (repo, untouched) = (project.committed(), project.committed());
            repo.write(".git/message", &step.message());
            let judge = |input: &[&str]| {
                let run = repo.gate(&[input, &["--all", "--json"]].concat());
                (run.code, run.stdout, run.stderr)
            };
            let message = "--message-file=.git/message";
            project.after(&step).write_to(&repo);
            let work_tree = judge(&["--base=HEAD", message]);
            repo.git(&["add", "-A"]);
            let staged = judge(&["--staged", message]);
            repo.git(&[
                "diff",
                "--cached",
                "--binary",
                &format!("-U{context}"),
                "--output=.git/change.patch",
            ]);
            let base = format!("--base-dir={}", untouched.path().display());
            let patch = judge(&[&base, "--patch=.git/change.patch", message]);
            repo.commit(&step.message());
            let commit = judge(&["--commit=HEAD"]);
            for (name, other) in [
                ("the work tree", work_tree),
                ("the patch", patch),
                ("the commit", commit),
            ] {
                prop_assert_eq!(&staged, &other, "the index and {} differ", name);
            }
            Ok(staged.0)
        },
    );
    assert!(
        codes.contains(&0) && codes.contains(&1) && !codes.contains(&2),
        "{codes:?}"
    );
}
