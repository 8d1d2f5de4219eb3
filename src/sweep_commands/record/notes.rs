//! The notes that `record` leaves beside the ledger: why a row halted, and what a reviewer is to sign.

use std::io::ErrorKind;

use crate::engine::{Report, Step};
use crate::error::{Error, Result};
use crate::report::inert;
use crate::support::atomic_write;
use crate::sweep_commands::workspace::Workspace;

/// Stand around the part of a note that the gate wrote. What a person wrote above or below it stays.
const START: &str = "<!-- gate record wrote what follows, and replaces it on its next run. -->";
const END: &str = "<!-- What you write below this line stays. -->";

/// Lines as a block of code, so that nothing in them is read as Markdown.
fn verbatim(lines: impl IntoIterator<Item = String>) -> String {
    lines
        .into_iter()
        .map(|line| format!("    {}\n", inert(&line)))
        .collect()
}

fn ladder_line(step: &Step) -> String {
    format!(
        "{} {} {}  {}",
        step.step,
        step.check,
        step.finding.verdict,
        step.finding.located_detail()
    )
}

pub(super) fn halt(id: &str, reason: &str, destination: &str, report: Option<&Report>) -> String {
    let blocking = report
        .iter()
        .flat_map(|report| &report.steps)
        .filter(|step| step.finding.verdict.blocks());
    let lines = blocking.flat_map(|step| {
        [ladder_line(step)]
            .into_iter()
            .chain(step.finding.help.iter().map(|help| format!("  {help}")))
    });
    let ladder = report
        .map(|_| format!("\n## The ladder\n\n{}", verbatim(lines)))
        .unwrap_or_default();
    format!(
        "# {id} is halted\n\n{}\nDestination: {destination}.\n{ladder}",
        verbatim([reason.to_owned()])
    )
}

pub(super) fn review(id: &str, files: Vec<String>, report: &Report) -> String {
    let steps = report
        .steps
        .iter()
        .filter(|step| step.finding.verdict > crate::finding::Verdict::NotApplicable);
    format!(
        "# {id} waits for a review\n\n## Files\n\n{}\n## The ladder\n\n{}",
        verbatim(files),
        verbatim(steps.map(ladder_line))
    )
}

/// Puts `text` in the place of the gate's part of a note. A note that is then empty is removed.
pub(in crate::sweep_commands) fn replace(
    workspace: &Workspace,
    name: &str,
    text: Option<&str>,
) -> Result<()> {
    let (path, shown) = workspace.ledger.note(name);
    if path.ancestors().take(2).any(std::path::Path::is_symlink) {
        let refused = || {
            Err(Error::Usage(format!(
                "{shown} is reached through a link, so it is not written"
            )))
        };
        return text.map_or(Ok(()), |_| refused());
    }
    let old = match std::fs::read(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        other => other.map_err(Error::io(format!("read {shown}")))?,
    };
    let (above, below) = around_own_part(&old).unwrap_or((&old, &[]));
    let gap = if above.is_empty() || above.ends_with(b"\n") {
        ""
    } else {
        "\n"
    };
    let own = text
        .map(|text| format!("{gap}{START}\n{text}\n{END}\n"))
        .unwrap_or_default();
    let new = [above, own.as_bytes(), below].concat();
    let done = match () {
        _ if new == old => Ok(()),
        _ if new.is_empty() => std::fs::remove_file(&path),
        _ => atomic_write::write(&path, &new),
    };
    done.map_err(Error::io(format!("write {shown}")))
}

fn around_own_part(note: &[u8]) -> Option<(&[u8], &[u8])> {
    let last = |bytes: &[u8], mark: &str| {
        bytes
            .windows(mark.len())
            .rposition(|window| window == mark.as_bytes())
    };
    let end = last(note, END)?;
    let below = &note[end + END.len()..];
    let below = below
        .strip_prefix(b"\r\n")
        .or(below.strip_prefix(b"\n"))
        .unwrap_or(below);
    Some((&note[..last(&note[..end], START)?], below))
}
