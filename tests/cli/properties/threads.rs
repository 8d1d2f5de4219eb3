//! One thread and many print the same bytes.

use proptest::prelude::*;
use proptest::sample::select;

use super::holds;
use super::projects::{Project, Step};
use crate::common::{GATE, Repo, Run};

const FORMATS: &[&str] = &["human", "json", "tsv", "sarif", "github", "markdown"];

/// The exit code, if it and the output are the same on one thread and on `threads`.
fn agreed(repo: &Repo, input: &str, format: &str, threads: u32) -> Result<i32, TestCaseError> {
    // The many go first, so that they also fill the cache that the one reads.
    let [many, one] = [threads, 1].map(|threads| {
        let args = [input, "--all", "--format", format];
        let run = Run::of(
            repo.command(GATE)
                .args(args)
                .env("RAYON_NUM_THREADS", threads.to_string()),
        );
        (run.code, run.stdout, run.stderr)
    });
    prop_assert_eq!(&one, &many);
    Ok(one.0)
}

#[test]
fn for_one_change() {
    let codes = holds(
        6,
        (Project::any(), Step::any(), select(FORMATS), 2..17_u32),
        |(project, step, format, threads)| {
            let repo = project.committed();
            project.after(&step).write_to(&repo);
            repo.commit(&step.message());
            agreed(&repo, "--commit=HEAD", format, threads)
        },
    );
    assert!(codes.contains(&1) && !codes.contains(&2), "{codes:?}");
}

#[test]
fn for_a_range() {
    let steps = prop::collection::vec(Step::any(), 2..8);
    let codes = holds(
        3,
        (Project::any(), steps, select(FORMATS), 2..17_u32),
        |(mut project, steps, format, threads)| {
            let repo = project.committed();
            for step in &steps {
                project = project.after(step);
                project.write_to(&repo);
                repo.commit(&step.message());
            }
            agreed(
                &repo,
                &format!("--range=HEAD~{}..HEAD", steps.len()),
                format,
                threads,
            )
        },
    );
    assert!(codes.contains(&1) && !codes.contains(&2), "{codes:?}");
}
