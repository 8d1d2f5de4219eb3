//! `record`: has the ladder judge the work tree, and writes the state that the verdict gives the row.
//!
//! The ladder sees the ledger as it would be with the row fixed, so its verdict is the one that the
//! commit will get. Nothing here writes `approval` or `reviewer_approval`.

mod moves;
pub(super) mod notes;

use std::sync::Arc;

use moves::Move;
use serde::Serialize;

use super::data::DATA;
use super::detect::{self, Followed, Standing, Triage};
use super::history::History;
use super::store::Lock;
use super::workspace::Workspace;
use super::{classify, plan};
use crate::change::Change;
use crate::claim::edit::{Draft, Entry};
use crate::claim::row::class_of;
use crate::claim::{LedgerChoice, ProofClass, Record, Supplied};
use crate::engine::{self, Report, Request};
use crate::error::{Error, Result};
use crate::finding::Verdict;
use crate::policy::vocabulary::VOCABULARY;
use crate::report::inert;
use crate::syntax::Source;

#[derive(Debug, Serialize)]
pub struct Recorded {
    pub row: String,
    pub previous_status: String,
    pub status: String,
    pub detail: String,
    /// What to do now.
    pub next: String,
    /// The subject for the sweep's commit, if there is one to make.
    pub subject: Option<String>,
    /// The files that go into that commit and that git does not track yet.
    pub untracked: Vec<String>,
    /// The note that was written beside the ledger.
    pub note: Option<String>,
    pub ledger: String,
    pub moved: Vec<Followed>,
    /// Whether the state comes from the ladder's verdict, and not from the row alone.
    #[serde(skip)]
    pub is_judged: bool,
    #[serde(skip)]
    pub report: Report,
}

struct Recorder<'a> {
    workspace: &'a Workspace,
    id: &'a str,
    triage: &'a Triage,
    change: &'a Change,
    request: &'a Request,
    now: &'a str,
}

/// `request` says how to run the ladder. With `staged`, the index is judged in place of the work tree.
pub fn record(
    workspace: &Workspace,
    id: &str,
    request: &Request,
    staged: bool,
    now: &str,
) -> Result<Recorded> {
    workspace.ledger.existing()?;
    let lock = Lock::take(&workspace.repository)?;
    // A draft beside the ledger or its notes would be judged as part of the sweep.
    workspace
        .ledger
        .note("a")
        .0
        .ancestors()
        .skip(1)
        .take(2)
        .for_each(crate::support::atomic_write::tidy);
    let draft = workspace.ledger.read()?;
    let id = workspace.id_in(&draft, id)?;
    let triage = detect::triage(workspace, &draft, &id)?;
    let previous_status = triage.job.row().terms.word("status");
    refuse_if_finished(workspace, &id, &previous_status)?;
    let change = if staged {
        workspace.repository.staged()?
    } else {
        workspace.repository.work_tree("HEAD")?
    };
    let recorder = Recorder {
        workspace,
        id: &id,
        triage: &triage,
        change: &change,
        request,
        now,
    };
    let (report, next) = recorder.decide(draft)?;
    let names = [format!("{id}.md"), format!("{id}-review.md")];
    let texts = [next.halt_note.as_deref(), next.review_note.as_deref()];
    // A note is there before the ledger points at it, and goes only once the ledger no longer does.
    let write_notes = |is_new: bool| {
        let notes = names
            .iter()
            .zip(texts)
            .filter(|(_, text)| text.is_some() == is_new && next.status.is_some());
        notes
            .into_iter()
            .try_for_each(|(name, text)| notes::replace(workspace, name, text))
    };
    write_notes(true)?;
    workspace
        .ledger
        .update(&lock, |draft| recorder.apply(draft, &next))?;
    write_notes(false)?;
    let status = next.status.map_or(previous_status.clone(), str::to_owned);
    let note = names
        .iter()
        .zip(texts)
        .find(|(_, text)| text.is_some())
        .map(|(name, _)| workspace.ledger.note(name).1);
    let mut untracked = workspace.repository.untracked()?;
    untracked
        .retain(|path| !staged || *path == workspace.ledger.name || Some(path) == note.as_ref());
    Ok(Recorded {
        subject: next.closes().then(|| subject(&triage.job.row().terms)),
        untracked,
        note,
        row: id,
        previous_status,
        status,
        detail: next.detail,
        next: next.next,
        ledger: workspace.ledger.name.clone(),
        moved: triage.moved,
        is_judged: triage.standing == Standing::Ready,
        report,
    })
}

/// A row that is closed only in the work tree is judged again, since its edit may have changed.
fn refuse_if_finished(workspace: &Workspace, id: &str, status: &str) -> Result<()> {
    let has_landed = || match workspace.committed.row(id) {
        Some(row) => Ok(VOCABULARY.is_closed(&row.word("status"))),
        None => {
            History::read(&workspace.repository).map(|history| !history.standing(id).is_empty())
        }
    };
    if DATA.is_open(status)
        || (VOCABULARY.is_closed(status) && status != "verified" && !has_landed()?)
    {
        return Ok(());
    }
    Err(Error::Usage(format!(
        "{id} is {status}, so there is nothing to record"
    )))
}

fn subject(row: &Record) -> String {
    let phase = row.word("phase").parse::<u32>().unwrap_or(1);
    let class = class_of(row).map(|class| format!("close the row ({})", class.name));
    let what = match (
        row.text("rename"),
        row.text("rewrite").or(row.text("shared_equivalent")),
    ) {
        (Some(pairs), _) => format!("rename {}", pairs.replace("->", " to ")),
        (_, Some(new)) if !new.contains(['$', '\\', '\n']) => {
            format!("use {}", new.trim_matches(['(', '<', ' ']))
        }
        _ => class.unwrap_or("close the row".into()),
    };
    format!("align/{phase}/{}: {what}", row.id)
}

impl Recorder<'_> {
    fn terms(&self) -> &Record {
        &self.triage.job.row().terms
    }

    fn decide(&self, mut draft: Draft) -> Result<(Report, Move)> {
        let class = self.proof_class()?;
        self.apply(&mut draft, &self.closing("fixed", class, None))?;
        let mut report = self.judge(&draft, &self.workspace.supplied)?;
        let mut next = match self.triage.standing {
            Standing::Ready => self.by_verdict(&draft, &report, class)?,
            // A detector that was edited until it found nothing does not show that someone fixed the sites.
            Standing::AgedOut
                if let Some(step) = report.steps.iter().find(|step| moves::is_loosening(step)) =>
            {
                self.held(step.finding.detail.clone())
            }
            standing => self.by_standing(standing),
        };
        if next.closes()
            && let Some(why) = self.refused_move()
        {
            next = self.held(why);
        }
        // Exit status 0 promises a sweep that can be committed.
        if !next.closes() {
            report.verdict = report.verdict.max(Verdict::PendingReview);
        }
        Ok((report, next))
    }

    /// The row's own class or, if it states none, the one that its edit needs.
    fn proof_class(&self) -> Result<ProofClass> {
        let job = &self.triage.job;
        if self.terms().field("proof_class").is_some() || self.triage.standing != Standing::Ready {
            return Ok(job.row().proof_class);
        }
        Ok(classify::derive(
            self.workspace,
            job,
            plan::plan(self.workspace, job).ok().as_ref(),
        )?
        .needed)
    }

    fn judge(&self, draft: &Draft, supplied: &Supplied) -> Result<Report> {
        let file = &self.workspace.ledger;
        let committed = file
            .in_tree
            .as_ref()
            .filter(|_| self.workspace.is_ledger_committed());
        let untracked = committed
            .is_none()
            .then(|| Arc::new(Source::new(&file.name, draft.text())));
        let ledger = LedgerChoice {
            path: file.in_tree.clone(),
            untracked,
            is_named: self.workspace.is_ledger_named,
            claims_all: false,
        };
        let mut request = Request {
            supplied: Supplied {
                ledger,
                ..supplied.clone()
            },
            ..self.request.clone()
        };
        request.declared.rows = vec![self.id.to_owned()];
        let with_ledger =
            committed.map(|path| self.change.with_file(path, draft.text().as_bytes()));
        engine::judge(with_ledger.as_ref().unwrap_or(self.change), &request)
    }

    fn apply(&self, draft: &mut Draft, next: &Move) -> Result<()> {
        let mut edit = || {
            let status = next.status.map(|status| ("status", Entry::from(status)));
            let fields = self
                .triage
                .updates
                .iter()
                .chain(&status)
                .chain(&next.fields);
            fields
                .into_iter()
                .try_for_each(|(name, entry)| draft.set(self.id, name, entry))?;
            let Some(status) = next.status else {
                return Ok(());
            };
            // What an earlier run wrote for another state would now be untrue.
            let stale = [
                "halt_reason",
                "gaps_closed",
                "proof",
                "fixed_at",
                "impact_analysis_path",
            ];
            let is_stale = |name: &&str| {
                let was_ours =
                    *name == "halt_reason" || VOCABULARY.is_closed(&self.terms().word("status"));
                was_ours
                    && status != self.terms().word("status")
                    && next.fields.iter().all(|(own, _)| own != name)
            };
            stale
                .into_iter()
                .filter(is_stale)
                .try_for_each(|name| draft.remove(self.id, name))?;
            draft.note(self.id, &inert(&next.sentence))
        };
        edit().map_err(Error::Usage)
    }
}
