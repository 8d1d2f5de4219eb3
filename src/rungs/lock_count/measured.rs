//! Coverage as the policy's commands report it, on base and on head.

use crate::claim::Coverage;
use crate::execution::commands::{Outcome, Ran};
use crate::finding::Finding;
use crate::rungs::Context;

/// Runs the commands, if this run includes them and one of them reports coverage.
pub(super) fn findings(cx: &Context<'_>) -> Vec<Finding> {
    // Where they may not run, `commands` says so.
    let Some(bench) = cx.bench().ok().filter(|_| cx.measures_coverage()) else {
        return Vec::new();
    };
    match cx.ran(bench) {
        Ok(all) => all.iter().filter_map(finding).collect(),
        Err(why) => vec![unmeasured(why)],
    }
}

fn finding(ran: &Ran) -> Option<Finding> {
    let name = &ran.name;
    Some(match ran.coverage.as_ref()? {
        // A run that stops early covers less, which is no fall.
        _ if matches!(ran.outcome, Outcome::Broken(_) | Outcome::RedOnBase(_)) => {
            unmeasured(&format!("`{name}` is red on head")).help("")
        }
        [Ok(base), Ok(head)] => super::coverage(Coverage {
            base: *base,
            head: *head,
        })
        .unwrap_or_else(|| Finding::pass(format!("coverage goes from {base}% to {head}%"))),
        [_, Err(why)] => unmeasured(&format!("after `{name}` on head, {why}")),
        [Err(why), _] => unmeasured(&format!("after `{name}` on base, {why}")),
    })
}

fn unmeasured(why: &str) -> Finding {
    Finding::not_run("unmeasured", format!("coverage is not known: {why}"))
        .help("Make the command write the report that its `coverage` names.")
}
