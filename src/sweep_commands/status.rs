//! `status`: how far the ledger has come, and where it disagrees with the history of HEAD.

use std::collections::BTreeMap;

use serde::Serialize;

use super::data::DATA;
use super::follow;
use super::history::History;
use super::workspace::Workspace;
use crate::claim::edit::Draft;
use crate::claim::row::evidence_of;
use crate::claim::{Ledger, Record};
use crate::error::Result;
use crate::policy::vocabulary::{self, VOCABULARY};
use crate::support::sort;
use crate::support::text::count;

#[derive(Debug, Serialize)]
pub struct Status {
    pub ledger: String,
    pub total: Progress,
    pub phases: Vec<Progress>,
    pub classes: Vec<Progress>,
    pub rows: Vec<RowStatus>,
    pub problems: Vec<Mismatch>,
    pub notes: Vec<String>,
}

#[derive(Debug, Default, Serialize)]
pub struct Progress {
    pub name: String,
    pub rows: usize,
    pub closed: usize,
    pub open: usize,
    /// Routed, refuted, parked or archived.
    pub set_aside: usize,
    pub sites: usize,
    pub sites_closed: usize,
    pub states: BTreeMap<String, usize>,
}

#[derive(Debug, Serialize)]
pub struct RowStatus {
    pub id: String,
    pub status: String,
    pub phase: Option<String>,
    pub class: Option<String>,
    pub sites: usize,
    /// The commits that claim it and were not reverted, oldest first.
    pub commits: Vec<String>,
}

#[derive(Debug, Serialize)]
pub struct Mismatch {
    pub kind: &'static str,
    pub row: Option<String>,
    pub commits: Vec<String>,
    pub detail: String,
}

pub fn status(workspace: &Workspace) -> Result<Status> {
    let draft = workspace.ledger.existing()?;
    let ledger = draft.ledger();
    let mut history = History::read(&workspace.repository)?;
    let closed = || {
        ledger
            .rows
            .iter()
            .filter(|row| VOCABULARY.is_closed(&row.word("status")))
    };
    let lost: Vec<_> = closed()
        .filter(|row| {
            row.field("commit").is_some() && !history.add_named(&workspace.repository, row)
        })
        .collect();
    if let Some(path) = &workspace.ledger.in_tree {
        let unclaimed = closed()
            .filter(|row| history.standing(&row.id).is_empty())
            .collect();
        history.add_closings(&workspace.repository, path, unclaimed)?;
    }
    let rows: Vec<_> = ledger
        .rows
        .iter()
        .map(|row| row_status(row, &history))
        .collect();
    let mut problems = unreadable(ledger);
    problems.extend(
        rows.iter()
            .filter_map(|row| mismatch(workspace, row, &history)),
    );
    problems.extend(
        ledger
            .rows
            .iter()
            .filter_map(|row| stopped_but_swept(workspace, &draft, row)),
    );
    problems.extend(lost.iter().map(|row| Mismatch {
        kind: "unknown-commit",
        row: Some(row.id.clone()),
        commits: Vec::new(),
        detail: format!(
            "{} names the commit {}, which is not in the history of HEAD",
            row.id,
            row.word("commit")
        ),
    }));
    let strays = history
        .claims
        .keys()
        .filter(|id| ledger.row(id).is_none())
        .map(|id| (id, history.standing(id)));
    problems.extend(
        strays
            .filter(|(_, commits)| !commits.is_empty())
            .map(|(id, commits)| Mismatch {
                kind: "commit-without-row",
                row: Some(id.clone()),
                detail: format!(
                    "{id} is claimed by {}, and the ledger has no such row",
                    short(&commits)
                ),
                commits,
            }),
    );
    let is_shallow = workspace.repository.git().is_shallow()?;
    Ok(Status {
        ledger: workspace.ledger.name.clone(),
        total: progress("all", rows.iter()),
        phases: grouped(&rows, |row| row.phase.as_deref()),
        classes: grouped(&rows, |row| row.class.as_deref()),
        rows,
        problems,
        notes: Vec::from_iter(
            is_shallow
                .then(|| "the clone is shallow, so a commit may only seem to be missing".into()),
        ),
    })
}

fn row_status(row: &Record, history: &History) -> RowStatus {
    let class = row
        .text("al_class")
        .or(row.text("class"))
        .and_then(|text| text.split_whitespace().next());
    RowStatus {
        id: row.id.clone(),
        status: Some(row.word("status"))
            .filter(|status| !status.is_empty())
            .unwrap_or("none".into()),
        phase: row.field("phase").map(|_| row.word("phase")),
        class: class.map(vocabulary::class_id),
        sites: evidence_of(row).map_or(0, |sites| sites.len()),
        commits: history.standing(&row.id),
    }
}

fn short(commits: &[String]) -> String {
    commits
        .iter()
        .map(|id| format!("{id:.7}"))
        .collect::<Vec<_>>()
        .join(", ")
}

fn unreadable(ledger: &Ledger) -> Vec<Mismatch> {
    let of_rows = ledger.rows.iter().flat_map(|row| {
        let all = row.problems.iter().cloned().chain(evidence_of(row).err());
        all.map(|problem| (Some(row.id.clone()), problem))
    });
    let all = ledger
        .problems
        .iter()
        .map(|problem| (None, problem.clone()))
        .chain(of_rows);
    all.map(|(row, it)| Mismatch {
        kind: "unreadable",
        row,
        commits: Vec::new(),
        detail: format!("{}: {}", it.place, it.message),
    })
    .collect()
}

fn mismatch(workspace: &Workspace, row: &RowStatus, history: &History) -> Option<Mismatch> {
    let (id, status) = (&row.id, &row.status);
    let is_known = status == "none" || VOCABULARY.other_states.contains(status);
    let is_committed = workspace
        .committed
        .row(id)
        .is_some_and(|row| VOCABULARY.is_closed(&row.word("status")));
    let (kind, detail) = match (VOCABULARY.is_closed(status), &row.commits[..]) {
        (false, _) if !is_known => (
            "unreadable",
            format!("{id} has the status `{status}`, which is none that a ledger has"),
        ),
        (_, [_, _, ..]) => (
            "several-commits",
            format!("{id} is in several commits: {}", short(&row.commits)),
        ),
        (false, [_]) => (
            "commit-for-open-row",
            format!("{id} is {status}, but {} claims it", short(&row.commits)),
        ),
        (true, []) => {
            let why = match history.claims.get(id).filter(|commits| !commits.is_empty()) {
                Some(commits) => format!("{} was reverted", short(commits)),
                None if is_committed => "no commit claims it".into(),
                None => "it has no commit yet".into(),
            };
            (
                "fixed-without-commit",
                format!("{id} is {status}, but {why}"),
            )
        }
        _ => return None,
    };
    Some(Mismatch {
        kind,
        row: Some(id.clone()),
        commits: row.commits.clone(),
        detail,
    })
}

/// A row that `record` stopped, whose sites HEAD no longer has: its edit landed with no proof.
fn stopped_but_swept(workspace: &Workspace, draft: &Draft, row: &Record) -> Option<Mismatch> {
    let status = row.word("status");
    // `status` runs no command of the ledger's.
    if !VOCABULARY.stopped_states.contains(&status) || row.field("detector_cmd").is_some() {
        return None;
    }
    let job = workspace.job(workspace.claim(draft, &row.id).ok()?);
    let trail = job
        .detection
        .fault
        .is_none()
        .then(|| follow::follow(workspace, &job))?;
    let gone: Vec<_> = trail
        .sites
        .iter()
        .filter(|site| site.to.is_none())
        .collect();

    let detail = format!(
        "{id} is {status}, but HEAD has lost {} of it, such as {}; revert that edit, or run `gate record --row={id}`",
        count(gone.len(), "site"),
        gone.first()?.from,
        id = row.id
    );
    Some(Mismatch {
        kind: "edit-for-stopped-row",
        row: Some(row.id.clone()),
        commits: Vec::new(),
        detail,
    })
}

fn grouped<'a>(
    rows: &'a [RowStatus],
    key: impl Fn(&'a RowStatus) -> Option<&'a str>,
) -> Vec<Progress> {
    let mut names: Vec<_> = rows.iter().map(&key).collect();
    sort::by_key(&mut names, |name| {
        (
            name.is_none(),
            name.and_then(|name| name.parse::<u64>().ok())
                .unwrap_or(u64::MAX),
            *name,
        )
    });
    names.dedup();
    names
        .into_iter()
        .map(|name| {
            progress(
                name.unwrap_or("none"),
                rows.iter().filter(|row| key(row) == name),
            )
        })
        .collect()
}

fn progress<'a>(name: &str, rows: impl Iterator<Item = &'a RowStatus>) -> Progress {
    let mut progress = Progress {
        name: name.to_owned(),
        ..Progress::default()
    };
    for row in rows {
        let is_closed = VOCABULARY.is_closed(&row.status);
        let is_set_aside =
            VOCABULARY.other_states.contains(&row.status) && !DATA.is_open(&row.status);
        progress.rows += 1;
        progress.closed += usize::from(is_closed);
        progress.set_aside += usize::from(is_set_aside);
        progress.open += usize::from(!is_closed && !is_set_aside);
        progress.sites += if is_set_aside { 0 } else { row.sites };
        progress.sites_closed += if is_closed { row.sites } else { 0 };
        *progress.states.entry(row.status.clone()).or_default() += 1;
    }
    progress
}
