//! `detect`: whether a row is still this sweep's to close, and by which proof. It writes nothing.

use serde::Serialize;

use super::classify::{self, Forecast};
use super::data::DATA;
pub use super::follow::Followed;
use super::follow::{self, Trail};
use super::plan::{self, Choice, Unfixed};
use super::workspace::{Job, Workspace};
use crate::claim::ProofClass;
use crate::claim::edit::{Draft, Entry};
use crate::claim::row::path_list;
use crate::error::{Error, Result};
use crate::finding::Verdict;
use crate::rungs::citation;
use crate::support::text::count;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Ready,
    /// It is closed, parked or set aside.
    NotOpen,
    Routed,
    /// Its oracle was generated, and no person has confirmed it.
    Unratified,
    /// Its detector did not run, or covers nothing, so finding nothing would prove nothing.
    Vacuous,
    /// Someone else has fixed every site.
    AgedOut,
    OracleGone,
    /// The ladder could not judge a change by it.
    Unfit,
}

impl Standing {
    pub fn name(self) -> &'static str {
        match self {
            Self::Ready => "ready",
            Self::NotOpen => "not-open",
            Self::Routed => "routed",
            Self::Unratified => "pending-ratification",
            Self::Vacuous => "re-detect-vacuous",
            Self::AgedOut => "aged-out",
            Self::OracleGone => "oracle-gone",
            Self::Unfit => "unfit",
        }
    }

    /// The verdict that the answer amounts to: a pass wherever nothing is wrong with the row.
    pub fn verdict(self) -> Verdict {
        match self {
            Self::Ready | Self::NotOpen | Self::Routed | Self::AgedOut => Verdict::Pass,
            Self::Unratified => Verdict::PendingReview,
            Self::Vacuous => Verdict::NotRun,
            Self::OracleGone | Self::Unfit => Verdict::Fail,
        }
    }

    /// The state that `record` gives a row which is not to be fixed.
    pub fn next_status(self) -> Option<&'static str> {
        match self {
            Self::Ready | Self::NotOpen => None,
            Self::Routed => Some("routed"),
            Self::Unratified => Some("pending-ratification"),
            Self::AgedOut => Some("archived-pre-existing"),
            Self::Vacuous | Self::OracleGone | Self::Unfit => Some("halted"),
        }
    }
}

impl Serialize for Standing {
    fn serialize<S: serde::Serializer>(
        &self,
        serializer: S,
    ) -> std::result::Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

#[derive(Debug, Serialize)]
pub struct Detected {
    pub row: String,
    pub outcome: Standing,
    pub detail: String,
    pub next_status: Option<&'static str>,
    /// The sites as HEAD numbers them.
    pub evidence: Vec<String>,
    /// The sites that are not where the ledger says.
    pub moved: Vec<Followed>,
    pub proof_class: Option<ProofClass>,
    pub proof_reason: Option<String>,
    /// The class that the ladder holds the row to.
    pub row_proof_class: ProofClass,
    /// The sites that `fix` leaves to a person.
    pub unfixed: Vec<Unfixed>,
    pub choices: Vec<Choice>,
    pub forecast: Option<Forecast>,
    pub notes: Vec<String>,
}

/// A row after its checks, with its evidence brought up to date.
pub(super) struct Triage {
    pub standing: Standing,
    pub detail: String,
    pub job: Job,
    pub moved: Vec<Followed>,
    /// The fields that following the evidence changes.
    pub updates: Vec<(&'static str, Entry)>,
}

pub fn detect(workspace: &Workspace, id: &str) -> Result<Detected> {
    let draft = workspace.ledger.existing()?;
    let id = workspace.id_in(&draft, id)?;
    let Triage {
        standing,
        detail,
        job,
        moved,
        ..
    } = triage_open(workspace, &draft, &id)?;
    let plan = (standing == Standing::Ready)
        .then(|| plan::plan(workspace, &job).ok())
        .flatten();
    let derived = (standing == Standing::Ready)
        .then(|| classify::derive(workspace, &job, plan.as_ref()))
        .transpose()?;
    let oracle = job
        .row()
        .terms
        .text("oracle")
        .and_then(citation)
        .map(|(path, _)| path);
    let was_read =
        |path: &str| job.detection.evidence.contains_key(path) || oracle.as_deref() == Some(path);
    let unseen = (standing != Standing::NotOpen)
        .then(|| workspace.unseen_edits(was_read))
        .transpose()?
        .flatten();
    Ok(Detected {
        notes: Vec::from_iter(
            unseen.map(|edits| format!("the answer is for HEAD, and not for {edits}")),
        ),
        row: id,
        outcome: standing,
        detail,
        next_status: standing.next_status(),
        evidence: job
            .row()
            .evidence
            .iter()
            .map(|site| follow::spelt(&site.path, site.line))
            .collect(),
        moved,
        proof_class: derived.as_ref().map(|derived| derived.advised),
        proof_reason: derived.as_ref().map(|derived| derived.reason.clone()),
        row_proof_class: job.row().proof_class,
        choices: plan.iter().flat_map(|plan| plan.choices.clone()).collect(),
        unfixed: plan.map(|plan| plan.unfixed).unwrap_or_default(),
        forecast: derived.and_then(|derived| derived.forecast),
    })
}

/// Like [`triage`], but a row that is not open stays what it is: a refuted one never ages out.
pub(super) fn triage_open(workspace: &Workspace, draft: &Draft, id: &str) -> Result<Triage> {
    let claim = workspace.claim(draft, id)?;
    let status = claim.rows[0].terms.word("status");
    if DATA.is_open(&status) {
        return triage(workspace, draft, id);
    }
    Ok(Triage::of(
        Job {
            claim,
            detection: Default::default(),
        },
        Standing::NotOpen,
        format!("the row is {status}"),
    ))
}

pub(super) fn triage(workspace: &Workspace, draft: &Draft, id: &str) -> Result<Triage> {
    let claim = workspace.claim(draft, id)?;
    if let Some((standing, detail)) = before_detecting(workspace, &claim)? {
        return Ok(Triage::of(
            Job {
                claim,
                detection: Default::default(),
            },
            standing,
            detail,
        ));
    }
    let job = workspace.job(claim);
    workspace.base.all_read()?;
    if let Some(fault) = &job.detection.fault {
        let detail = fault.detail.clone();
        return Ok(Triage::of(job, Standing::Vacuous, detail));
    }
    // Such a rule would find nothing at the evidence, and the row would seem to be done.
    if let Some(case) = job.detection.rule().and_then(|rule| rule.missed_case()) {
        let detail = case.as_missed();
        return Ok(Triage::of(job, Standing::Vacuous, detail));
    }
    let trail = follow::follow(workspace, &job);
    let updates = updates(&job, &trail);
    let job = if updates.is_empty() {
        job
    } else {
        let mut draft = draft.clone();
        updates
            .iter()
            .try_for_each(|(name, entry)| draft.set(id, name, entry))
            .map_err(Error::Usage)?;
        workspace.job(workspace.claim(&draft, id)?)
    };
    let (standing, detail) = after_detecting(workspace, &job, &trail)?;
    let moved = trail
        .sites
        .into_iter()
        .filter(|site| site.to.as_ref() != Some(&site.from))
        .collect();
    Ok(Triage {
        standing,
        detail,
        job,
        moved,
        updates,
    })
}

impl Triage {
    fn of(job: Job, standing: Standing, detail: String) -> Self {
        Self {
            standing,
            detail,
            job,
            moved: Vec::new(),
            updates: Vec::new(),
        }
    }
}

fn before_detecting(
    workspace: &Workspace,
    claim: &crate::claim::Claim,
) -> Result<Option<(Standing, String)>> {
    let terms = &claim.rows[0].terms;
    if let Some((to, _)) = DATA.route(terms) {
        return Ok(Some((
            Standing::Routed,
            format!("no sweep closes this row; it goes to {to}"),
        )));
    }
    if terms.word("oracle_tier") == "t2g" {
        let oracle = terms.text("oracle").unwrap_or("the oracle");
        let probe = format!(
            "the oracle is generated: have a person confirm {oracle} and set oracle_tier to T2"
        );
        return Ok(Some((Standing::Unratified, probe)));
    }
    if workspace
        .committed
        .row(&terms.id)
        .is_some_and(|row| row.word("oracle_tier") == "t2g")
    {
        let why = "the oracle is still T2g in HEAD: commit its ratification before the sweep";
        return Ok(Some((Standing::Unratified, why.into())));
    }
    Ok(workspace
        .objection(claim, "claim")?
        .map(|finding| (Standing::Unfit, finding.detail)))
}

fn after_detecting(workspace: &Workspace, job: &Job, trail: &Trail) -> Result<(Standing, String)> {
    if trail.files.is_empty() {
        return Ok((
            Standing::Vacuous,
            "HEAD has none of the evidence files, so the detector read nothing".into(),
        ));
    }
    if let Some(finding) = workspace.objection(&job.claim, "vacuous")? {
        return Ok((Standing::Vacuous, finding.detail));
    }
    if trail.sites.iter().all(|site| site.to.is_none()) {
        return Ok((
            Standing::AgedOut,
            format!(
                "re-detect: {}, 0 hits at the evidence",
                count(trail.files.len(), "file")
            ),
        ));
    }
    let (sites, files) = (
        count(job.row().evidence.len(), "site"),
        count(job.detection.evidence.len(), "file"),
    );
    Ok(match workspace.objection(&job.claim, "oracle")? {
        Some(finding) if finding.verdict == Verdict::Fail => (Standing::OracleGone, finding.detail),
        Some(finding) => (Standing::Unfit, finding.detail),
        None => (
            Standing::Ready,
            format!("the detector hits {sites} in {files}"),
        ),
    })
}

/// A row whose every site is gone keeps its evidence, as the record of what it was.
fn updates(job: &Job, trail: &Trail) -> Vec<(&'static str, Entry)> {
    let sites: Vec<_> = trail
        .sites
        .iter()
        .filter_map(|site| site.to.clone())
        .collect();
    if sites.is_empty()
        || trail
            .sites
            .iter()
            .all(|site| site.to.as_ref() == Some(&site.from))
    {
        return Vec::new();
    }
    let row = job.row();
    let mut scope = path_list(&row.terms, "scope");
    let mut updates = vec![("evidence", Entry::List(sites))];
    let strayed: Vec<_> = trail
        .files
        .iter()
        .filter(|(old, new)| old != new && !row.scope.matches(new))
        .collect();
    if !scope.is_empty() && !strayed.is_empty() {
        scope.retain(|entry| !strayed.iter().any(|(old, _)| old == entry));
        scope.extend(strayed.iter().map(|(_, new)| new.clone()));
        updates.push(("scope", Entry::List(scope)));
    }
    updates
}
