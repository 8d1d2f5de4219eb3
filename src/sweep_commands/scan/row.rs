//! One new row: its fields, its canary, and the proof class that its edit needs.

use std::collections::BTreeMap;

use serde::Serialize;

use super::sites::Sites;
use super::terms::{self, Fields, Terms};
use crate::analysis::imports::moves::Moves;
use crate::claim::edit::Entry;
use crate::claim::{ProofClass, RunData};
use crate::error::{Error, Result};
use crate::sweep_commands::classify::{self, Forecast};
use crate::sweep_commands::data::DATA;
use crate::sweep_commands::follow;
use crate::sweep_commands::plan::{self, Choice, Plan, Unfixed};
use crate::sweep_commands::workspace::{Job, Workspace};

/// A longer line makes a poor canary.
const CANARY_BYTES: usize = 200;

#[derive(Debug, Serialize)]
pub struct NewRow {
    pub id: String,
    pub proof_class: ProofClass,
    pub proof_reason: String,
    pub scope: Vec<String>,
    pub evidence: Vec<String>,
    pub unfixed: Vec<Unfixed>,
    pub choices: Vec<Choice>,
    pub forecast: Option<Forecast>,
    /// Whether the ladder would stop the edit, for a reason that no later step of the sweep takes away.
    pub cannot_pass: bool,
    /// The new path of each file that the row moves.
    pub moves: BTreeMap<String, String>,
    #[serde(skip)]
    pub(super) fields: Fields,
}

fn evidence(sites: &Sites) -> Vec<String> {
    sites
        .iter()
        .flat_map(|(path, lines)| lines.iter().map(|line| follow::spelt(path, Some(*line))))
        .collect()
}

pub(super) fn row_fields(workspace: &Workspace, terms: &Terms, sites: &Sites) -> Fields {
    let mut fields = terms.fields(workspace);
    fields.extend(
        terms
            .proof_class
            .map(|class| ("proof_class", class.name().into())),
    );
    fields.extend([
        ("scope", Entry::List(sites.keys().cloned().collect())),
        ("evidence", Entry::List(evidence(sites))),
    ]);
    fields
}

pub(super) fn new_row(
    workspace: &Workspace,
    terms: &Terms,
    search: &Job,
    sites: &Sites,
    now: &str,
) -> Result<NewRow> {
    let mut fields = row_fields(workspace, terms, sites);
    let add = |fields: &mut Fields, more: Fields| {
        drop(fields.splice(fields.len() - 2..fields.len() - 2, more))
    };
    let with_canary = |canary: String| {
        let mut fields = fields.clone();
        add(&mut fields, vec![("canary", canary.into())]);
        let job = workspace.job(terms::claim(workspace, fields.clone()).ok()?);
        (job.detection.canary == Some(true)).then_some((fields, job))
    };
    let job;
    (fields, job) = match canaries(workspace, search, sites)
        .into_iter()
        .find_map(with_canary)
    {
        Some(found) => found,
        None => (
            fields.clone(),
            workspace.job(terms::claim(workspace, fields)?),
        ),
    };
    if let Some(why) = job.detection.moves.as_ref().and_then(Moves::obstacle) {
        return Err(Error::Usage(why));
    }
    let plan = plan::plan(workspace, &job).ok();
    let mut derived = classify::derive(workspace, &job, plan.as_ref())?;
    let proof_class = terms.proof_class.unwrap_or(derived.needed);
    if terms.proof_class.is_none() {
        add(
            &mut fields,
            vec![("proof_class", proof_class.name().into())],
        );
    }
    if proof_class != job.row().proof_class {
        let job = workspace.job(terms::claim(workspace, fields.clone())?);
        derived.forecast = classify::derive(workspace, &job, plan.as_ref())?.forecast;
    }
    let cannot_pass = match plan.as_ref().zip(derived.forecast.as_ref()) {
        Some((plan, forecast)) if forecast.verdict.blocks() => {
            cannot_pass(workspace, &fields, plan)?
        }
        _ => false,
    };
    add(
        &mut fields,
        terms.bookkeeping(&job.claim, job.row().evidence.len(), now),
    );
    Ok(NewRow {
        id: String::new(),
        cannot_pass,
        moves: plan
            .as_ref()
            .map(|plan| plan.moves.clone())
            .unwrap_or_default(),
        proof_class,
        proof_reason: match derived.advised {
            _ if plan.as_ref().is_some_and(|plan| !plan.unfixed.is_empty())
                && derived.needed == ProofClass::Equivalent =>
            {
                "as far as `gate fix` goes".into()
            }
            advised if advised == proof_class => derived.reason,
            advised => format!("consider {}: {}", advised.name(), derived.reason),
        },
        scope: sites.keys().cloned().collect(),
        evidence: evidence(sites),
        choices: plan.iter().flat_map(|plan| plan.choices.clone()).collect(),
        unfixed: plan.map(|plan| plan.unfixed).unwrap_or_default(),
        forecast: derived.forecast,
        fields,
    })
}

/// A row may wait for an approval or for its oracle to be ratified, or be another owner's. None of that is a fault.
fn cannot_pass(workspace: &Workspace, fields: &Fields, plan: &Plan) -> Result<bool> {
    let mut claim = terms::claim(workspace, fields.clone())?;
    let row = &claim.rows[0];
    if DATA.route(&row.terms).is_some() {
        return Ok(false);
    }
    let is_unratified = row.terms.word("oracle_tier") == "t2g";
    claim.supplied.run = RunData::approving(&row.id, "reviewer@2000-01-01");

    let report = workspace.rehearse(&plan.change(&workspace.base), &claim, None)?;
    Ok(report
        .steps
        .iter()
        .any(|step| step.finding.verdict.blocks() && !(is_unratified && step.check == "oracle")))
}

/// Lines that the detector should flag when they stand alone, best first: the shortest evidence line
/// without its margin, then with it, then a match by itself.
fn canaries(workspace: &Workspace, search: &Job, sites: &Sites) -> Vec<String> {
    let (mut lines, mut matches) = (Vec::new(), Vec::new());
    for (source, cited) in sites
        .iter()
        .filter_map(|(path, cited)| Some((workspace.base.source(path)?, cited)))
    {
        for hit in search
            .hits(&source.path)
            .filter(|hit| cited.contains(&hit.line))
        {
            if hit.span.is_none() && search.detection.moves.is_some() {
                continue;
            }
            let line = source.line_span(hit.line).unwrap_or_default();
            let is_whole = hit.span.as_ref().is_none_or(|span| span.end <= line.end);
            lines.extend(
                (is_whole && line.len() <= CANARY_BYTES).then(|| source.slice(&line).to_owned()),
            );
            let matched = hit.span.iter().map(|span| source.slice(span));
            matches.extend(
                matched.map(|text| text.lines().map(str::trim).collect::<Vec<_>>().join(" ")),
            );
        }
    }
    let shortest = |texts: Vec<String>| {
        texts
            .into_iter()
            .filter(|text| !text.contains(|c: char| c.is_control() && c != '\t'))
            .min_by_key(|text| text.trim().len())
    };
    shortest(lines)
        .into_iter()
        .flat_map(|line| [line.trim().to_owned(), line])
        .chain(shortest(matches))
        .collect()
}
