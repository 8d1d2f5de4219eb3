//! What a hook says when it lets a change through: three lines at most.

use super::human::{DETAIL_WIDTH, painted};
use super::{Look, Notable, Outcome, inert, shortened};
use crate::finding::Verdict;
use crate::support::text::count;

/// More than this at every commit, and people stop reading any of it.
const MOST_LINES: usize = 3;

/// The first flags of `outcomes`, and the `command` that shows them all. A plain pass gives nothing.
pub fn passed(outcomes: &[Outcome], command: &str, look: Look) -> String {
    let mut flags: Vec<_> = outcomes.iter().flat_map(Outcome::notable).collect();
    let mut closing: Vec<_> = outcomes
        .iter()
        .find_map(Outcome::left_out)
        .into_iter()
        .collect();
    if !flags.is_empty() {
        closing.push(format!(
            "verdict {}, with {}. To see more: {command}",
            painted(Verdict::Flagged, 0, look),
            count(flags.len(), "flag")
        ));
    }

    // A waiver lets a failure through, so it matters most. After that, each check gets a line in turn.
    let mut lines = Vec::new();
    let mut shown = Vec::new();
    while lines.len() + closing.len() < MOST_LINES && !flags.is_empty() {
        let rank = |at: &usize| {
            let step = flags[*at].step;
            (shown.contains(&step.check), step.waived.is_none())
        };
        let next = flags.remove((0..flags.len()).min_by_key(rank).unwrap_or_default());
        shown.push(next.step.check);
        lines.push(line(&next));
    }

    lines.extend(closing);
    lines.iter().map(|line| format!("gate: {line}\n")).collect()
}

fn line(Notable { commit, step }: &Notable<'_>) -> String {
    let commit = commit.map_or_else(String::new, |commit| format!("{:.10} ", commit.id));
    let mut detail = inert(&step.finding.located_detail());
    // A waiver's reason and the path of a page of pictures are at the end.
    if step.waived.is_none() && step.finding.pictures.is_none() {
        detail = shortened(&detail, DETAIL_WIDTH);
    }
    format!("{commit}{}: {detail}", step.check)
}
