//! The notes that `record` leaves beside the ledger: why a row halted, and what a reviewer is to sign.

use std::io::ErrorKind;

use crate::error::{Error, Result};
use crate::ladder::{Report, Step};
use crate::report::inert;
use crate::workflow::store;
use crate::workflow::workspace::Workspace;

/// Starts the part of a note that the gate wrote. What a person wrote above it stays.
const MARK: &str = "<!-- gate record wrote what follows, and replaces it on its next run. -->\n";

/// Lines as a block of code, so that nothing in them is read as Markdown.
fn verbatim(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().map(|line| format!("    {}\n", inert(&line))).collect()
}

fn ladder_line(step: &Step) -> String {
    format!("{} {} {}  {}", step.step, step.check, step.finding.verdict, step.finding.located_detail())
}

pub(super) fn halt(id: &str, reason: &str, destination: &str, report: Option<&Report>) -> String {
    let blocking = report.iter().flat_map(|report| &report.steps).filter(|step| step.finding.verdict.blocks());
    let lines = blocking.flat_map(|step| {
        [ladder_line(step)].into_iter().chain(step.finding.help.iter().map(|help| format!("  {help}")))
    });
    let ladder = report.map(|_| format!("\n## The ladder\n\n{}", verbatim(lines))).unwrap_or_default();
    format!("# {id} is halted\n\n{}\nDestination: {destination}.\n{ladder}", verbatim([reason.to_owned()]))
}

pub(super) fn review(id: &str, files: Vec<String>, report: &Report) -> String {
    let steps = report.steps.iter().filter(|step| step.finding.verdict > crate::finding::Verdict::NotApplicable);
    format!(
        "# {id} waits for a review\n\n## Files\n\n{}\n## The ladder\n\n{}",
        verbatim(files),
        verbatim(steps.map(ladder_line))
    )
}

/// Puts `text` in the place of the gate's part of a note. A note that is then empty is removed.
pub(super) fn replace(workspace: &Workspace, name: &str, text: Option<&str>) -> Result<()> {
    let (path, shown) = workspace.ledger.note(name);
    let old = match std::fs::read(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        other => other.map_err(Error::io(format!("read {shown}")))?,
    };
    let mark = MARK.trim_end().as_bytes();
    let own = &old[..old.windows(mark.len()).position(|window| window == mark).unwrap_or(old.len())];
    let gap = if own.is_empty() || own.ends_with(b"\n") { "" } else { "\n" };
    let new = [own, text.map(|text| format!("{gap}{MARK}{text}")).unwrap_or_default().as_bytes()].concat();
    let done = match () {
        _ if new == old => Ok(()),
        _ if new.is_empty() => std::fs::remove_file(&path),
        _ => store::write(&path, &new),
    };
    done.map_err(Error::io(format!("write {shown}")))
}
