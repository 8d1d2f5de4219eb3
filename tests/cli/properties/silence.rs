//! A tree against itself is silent, whatever faults it already has.

use proptest::prelude::*;
use sweep_gate::testing::Trial;

use super::projects::{Project, Step};
use super::{Saved, holds};

#[test]
fn a_tree_against_itself_is_silent_through_every_input() {
    holds(
        3,
        (Project::any(), Step::any(), Step::any()),
        |(project, earlier, detour)| {
            let project = project.after(&earlier);
            let repo = project.committed();
            project.after(&detour).write_to(&repo);
            repo.commit("Go away");
            project.write_to(&repo);
            repo.commit("Come back");
            repo.commit("Stay");
            repo.git(&[
                "diff",
                "--binary",
                "--output=.git/there.patch",
                "HEAD~3",
                "HEAD~2",
            ]);
            repo.git(&[
                "diff",
                "--binary",
                "--output=.git/back.patch",
                "HEAD~2",
                "HEAD",
            ]);
            repo.write(
                ".git/both.patch",
                &(repo.read(".git/there.patch") + &repo.read(".git/back.patch")),
            );
            // Every file is newer than the index says.
            project.write_to(&repo);
            let inputs: [&[&str]; 5] = [
                &["--staged"],
                &["--base=HEAD~3"],
                &["--base=HEAD~3", "--head=HEAD"],
                &["--commit=HEAD"],
                &["--base-dir=.", "--patch=.git/both.patch"],
            ];
            for input in inputs {
                let run = repo.gate(&[input, &["--all", "--strict", "--json"]].concat());
                prop_assert_eq!(run.code, 0, "{:?}: {:?}", input, run);
                for step in run.json()["steps"].as_array().unwrap() {
                    prop_assert!(
                        step["verdict"] == "N/A" || step["verdict"] == "PASS",
                        "{input:?}: {step}"
                    );
                }
            }
            Ok(())
        },
    );
}

/// No rung reads a file whose bytes stay. Here every file's bytes change, and what it says does not.
#[test]
fn a_tree_against_itself_saved_in_another_way_is_silent() {
    holds(
        8,
        (Project::any(), Step::any(), Saved::any()),
        |(project, earlier, flips)| {
            let base = project.after(&earlier);
            let head = base.saved_anew(|saved| Saved {
                crlf: saved.crlf != flips.crlf,
                byte_order_mark: saved.byte_order_mark != flips.byte_order_mark,
                open_last_line: !saved.open_last_line,
            });
            let mut trial = Trial {
                base: base.tree(),
                head: head.tree(),
                strict: true,
                ..Trial::default()
            };
            // A locked file may not change by a byte.
            trial.head.extend(
                base.tree()
                    .into_iter()
                    .filter(|(path, _)| path.starts_with("legal/")),
            );
            for step in trial.judge().unwrap().steps {
                prop_assert!(
                    !step.finding.verdict.is_notable(),
                    "{}: {}",
                    step.check,
                    step.finding.located_detail()
                );
            }
            Ok(())
        },
    );
}
