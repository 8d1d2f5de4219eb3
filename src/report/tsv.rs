//! Tab-separated values: one line a step. In a range, a comment line names each commit.

use super::{Outcome, inert};
use crate::engine::Step;

pub(super) fn render(outcome: &Outcome) -> String {
    let mut lines = vec!["# step\tcheck\trow\tverdict\tdetail".to_owned()];
    match outcome {
        Outcome::One(report) => lines.extend(report.steps.iter().map(line)),
        Outcome::Range(range) => {
            for commit in &range.commits {
                lines.push(format!(
                    "# commit\t{}\t{}",
                    commit.id, commit.report.verdict
                ));
                lines.extend(commit.report.steps.iter().map(line));
            }
            lines.push("# range".to_owned());
            lines.extend(range.steps.iter().map(line));
        }
    }
    lines.push(format!("verdict\t{}\n", outcome.verdict()));
    lines.join("\n")
}

fn line(step: &Step) -> String {
    let finding = &step.finding;
    let cells = [
        step.step,
        step.check,
        finding.row.as_deref().unwrap_or("-"),
        finding.verdict.name(),
        &finding.located_detail(),
    ];
    // A spreadsheet would run a cell that starts like a formula.
    cells
        .map(|cell| {
            if cell.len() > 1 && cell.starts_with(['=', '+', '-', '@', '"']) {
                format!("'{}", inert(cell))
            } else {
                inert(cell)
            }
        })
        .join("\t")
}
