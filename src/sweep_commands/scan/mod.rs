//! `scan`: from a detector to ledger rows that can land one by one.

mod again;
mod pairs;
mod row;
mod sites;
mod terms;

use std::collections::BTreeSet;
use std::num::NonZeroUsize;

pub use row::NewRow;
use row::new_row;
use serde::Serialize;
use sites::{
    Sites, allowed_sites, drop_listed, drop_namesakes, drop_unfixable, renames_a_definition, split,
};
pub use terms::Terms;

use super::data::DATA;
use super::exclusions::LeftOut;
use super::record;
use super::store::Lock;
use super::workspace::{Job, Workspace};
use crate::analysis::imports::moves::is_manifest;
use crate::change::Mode;
use crate::claim::Evidence;
use crate::claim::edit::Draft;
use crate::error::{Error, Result};
use crate::policy::PathClass;
use crate::support::parallel;
use crate::support::paths::{self, Globs};
use crate::support::text::count;
use crate::syntax::{Language, is_prose};

const LET_TESTS_FOLLOW: &str =
    "to let tests follow a rename, commit `rename_in_tests: true` to .gate.yaml and scan again";

#[derive(Clone, Debug)]
pub struct Options {
    /// The default is the policy's limit for one commit.
    pub max_files: Option<NonZeroUsize>,
    /// Whether to list only the lines that `fix` can close.
    pub fixable_only: bool,
    pub dry_run: bool,
    /// The row to scan again, in place.
    pub row: Option<String>,
    /// Whether to write a row that cannot pass as `fix` would edit it.
    pub force: bool,
    /// The time, in ISO 8601.
    pub now: String,
}

#[derive(Debug, Default, Serialize)]
pub struct Scanned {
    pub ledger: String,
    pub written: bool,
    /// Whether the one row was in the ledger already.
    pub in_place: bool,
    /// Whether the rows are held back, because one of them cannot pass.
    pub refused: bool,
    /// How many files the globs match.
    pub searched: usize,
    pub rows: Vec<NewRow>,
    pub left_out: Vec<LeftOut>,
    pub notes: Vec<String>,
}

pub fn scan(mut workspace: Workspace, terms: Terms, options: &Options) -> Result<Scanned> {
    let terms = match &options.row {
        Some(id) => again::terms_of(&workspace, &again::open_row(&workspace, id)?, terms)?,
        None => terms,
    };
    // A rule is tuned by scanning with it, and is then committed with its rows.
    let new_rule = match &terms.rule {
        Some(path) if workspace.assume_committed(path)? => Some(path.clone()),
        _ => None,
    };
    let mut scanned = add_rows(&workspace, terms, options)?;
    scanned.notes.extend(
        new_rule
            .map(|path| format!("commit {path} with the ledger: a sweep uses the rule of HEAD")),
    );
    Ok(scanned)
}

fn add_rows(workspace: &Workspace, terms: Terms, options: &Options) -> Result<Scanned> {
    let typed_regex = terms.regex.clone();
    let mut terms = terms.checked(&workspace.base)?;
    let is_by_name = typed_regex.is_none() && terms.rule.is_none();
    let job = search(workspace, &terms)?;
    let mut scanned = Scanned {
        ledger: workspace.ledger.name.clone(),
        searched: job.row().evidence.len(),
        ..Scanned::default()
    };
    let mut sites = allowed_sites(workspace, &terms, &job, &mut scanned.left_out);
    check_moves(&job, &scanned.left_out)?;
    if is_by_name {
        drop_namesakes(workspace, &job, &mut sites, &mut scanned.left_out);
    }
    if terms.is_rename() && terms.rewrite.is_some() {
        let pairs = sites::pairs(workspace, &job, &sites)?;
        terms = if terms.renames.is_empty() {
            terms.with_pairs(&pairs)
        } else {
            Terms {
                rewrite: None,
                ..terms
            }
        };
    }
    if options.fixable_only && !sites.is_empty() {
        drop_unfixable(workspace, &terms, &mut sites, &mut scanned.left_out)?;
    }
    let lock = (!options.dry_run)
        .then(|| Lock::take(&workspace.repository))
        .transpose()?;
    let own = terms::claim(workspace, terms.fields(workspace))?;
    let draft = workspace.ledger.read()?;
    let earlier = match &options.row {
        Some(id) => Some(again::open_row(workspace, id)?),
        None => again::same_rename(draft.ledger(), &own.rows[0]),
    };
    let earlier_id = earlier.as_ref().map(|row| row.id.as_str());
    drop_listed(
        draft.ledger(),
        &own.rows[0].terms,
        earlier_id,
        &mut sites,
        &mut scanned.left_out,
    );
    let most = options
        .max_files
        .or(workspace.policy.config.max_files)
        .filter(|_| !terms.is_rename() && earlier.is_none());
    for part in split(&sites, most.unwrap_or(NonZeroUsize::MAX)) {
        scanned
            .rows
            .push(new_row(workspace, &terms, &job, &part, &options.now)?);
    }
    scanned.notes = notes(workspace, &terms, &job, &sites, options, &scanned.left_out)?;
    let mut forecasts = scanned
        .rows
        .iter()
        .flat_map(|row| &row.forecast)
        .flat_map(|forecast| &forecast.steps);
    let lacks_a_name = forecasts.any(|step| step.check == "names" && step.verdict.blocks());
    if lacks_a_name && !terms.is_rename() && renames_a_definition(workspace, &job, &sites) {
        scanned
            .notes
            .push("the rewrite renames a definition, which takes --verb=rename".into());
    }
    if typed_regex.is_some() && terms.regex.is_none() {
        scanned
            .notes
            .push("a move finds its own references, so the row has no regex".into());
    }

    scanned.in_place = earlier.is_some();
    scanned.refused = !options.force && scanned.rows.iter().any(|row| row.cannot_pass);
    let mut edit = |draft: &mut Draft| match (&earlier, &mut scanned.rows[..]) {
        (_, []) => Ok(()),
        (Some(earlier), [row, ..]) => again::update(draft, earlier, &terms, row),
        (None, rows) => append(workspace, draft, rows),
    };
    let lock = lock.filter(|_| !scanned.refused);
    match &lock {
        Some(lock) => workspace.ledger.update(lock, edit)?,
        None => edit(&mut draft.clone())?,
    }
    if let Some(row) = earlier.filter(|_| lock.is_some() && !scanned.rows.is_empty()) {
        // The row is planned again, so why it halted is no longer so.
        record::notes::replace(workspace, &format!("{}.md", row.id), None)?;
    }
    Ok(Scanned {
        written: lock.is_some() && workspace.ledger.read()?.text() != draft.text(),
        ..scanned
    })
}

fn append(workspace: &Workspace, draft: &mut Draft, rows: &mut [NewRow]) -> Result<()> {
    let numbers = draft
        .ledger()
        .rows
        .iter()
        .chain(&workspace.committed.rows)
        .filter_map(|row| number(&row.id));
    let ids = (numbers.max().unwrap_or(0)..)
        .skip(1)
        .map(|number| format!("A{number:03}"));
    rows.iter_mut().zip(ids).for_each(|(row, id)| row.id = id);

    let rows: Vec<_> = rows
        .iter()
        .map(|row| (row.id.clone(), row.fields.clone()))
        .collect();
    draft.append(&rows).map_err(Error::Usage)
}

/// Fails if a file that the row has to move cannot go.
fn check_moves(job: &Job, left_out: &[LeftOut]) -> Result<()> {
    let Some(moves) = &job.detection.moves else {
        return Ok(());
    };
    let barred = left_out
        .iter()
        .find(|file| moves.files().contains_key(&file.path))
        .map(|file| {
            let advice = if file.reason == PathClass::Test.noun() {
                format!("\n{LET_TESTS_FOLLOW}")
            } else {
                String::new()
            };
            format!(
                "a sweep cannot move {}, which is {}{advice}",
                file.path, file.reason
            )
        });
    moves
        .obstacle()
        .or(barred)
        .map_or(Ok(()), |why| Err(Error::Usage(format!("--rename: {why}"))))
}

fn number(id: &str) -> Option<u64> {
    id.strip_prefix('A')?
        .trim_end_matches(char::is_alphabetic)
        .parse::<u32>()
        .ok()
        .map(u64::from)
}

/// Checks the oracle, and runs the detector on every file that the globs match.
fn search(workspace: &Workspace, terms: &Terms) -> Result<Job> {
    let globs = terms
        .globs
        .iter()
        .map(|glob| Globs::new(&[glob]))
        .collect::<std::result::Result<Vec<_>, _>>();
    let globs = globs.map_err(|why| Error::Usage(format!("--in: {why}")))?;
    let mut claim = terms::claim(workspace, terms.fields(workspace))?;
    if let Some(finding) = workspace.objection(&claim, "oracle")? {
        let near = finding
            .related
            .first()
            .map(|(place, label)| format!("\n{place}: {label}"))
            .unwrap_or_default();
        return Err(Error::Usage(format!(
            "--cite: {}{near}\n{}",
            finding.detail,
            finding.help.unwrap_or_default()
        )));
    }
    let base = &workspace.base;
    let mut paths = BTreeSet::new();
    for (glob, typed) in globs.iter().zip(&terms.globs) {
        let found = base.select_under(glob.common_folder(), &|path| glob.matches(path));
        if found.is_empty() {
            return Err(Error::Usage(format!(
                "--in: `{typed}` matches no file of HEAD; a glob starts at the repository's root"
            )));
        }
        paths.extend(found.into_iter().filter(|path| !claim.is_bookkeeping(path)));
    }
    paths.retain(|path| matches!(base.mode(path), Some(Mode::File | Mode::Executable)));
    let place = claim.rows[0].terms.place.clone();
    let cite = |path| Evidence {
        path,
        line: None,
        place: place.clone(),
    };
    claim.rows[0].evidence = paths.into_iter().map(cite).collect();
    let mut job = workspace.job(claim);

    let elsewhere = bound_to_follow(workspace, &job);
    if !elsewhere.is_empty() {
        job.claim.rows[0]
            .evidence
            .extend(elsewhere.into_iter().map(cite));
        job = workspace.job(job.claim);
    }
    workspace.base.all_read()?;
    if let Some(fault) = &job.detection.fault {
        let own = job.row().terms.place_of("detector_re");
        let why = fault.detail.replace(&format!("{own}: detector_re"), "--re");
        return Err(Error::Usage(format!(
            "{why}\n{}",
            fault.help.clone().unwrap_or_default()
        )));
    }
    if let Some(case) = job.detection.rule().and_then(|rule| rule.missed_case()) {
        return Err(Error::Usage(format!(
            "{}\nCorrect the rule, or the case.",
            case.as_missed()
        )));
    }
    if job
        .detection
        .rule()
        .is_some_and(|rule| !job.detection.evidence.keys().any(|path| rule.reads(path)))
    {
        return Err(Error::Usage(
            "--in matches no file that the rule reads, going by its language and `files`".into(),
        ));
    }
    Ok(job)
}

/// The files outside `--in` that a move would break. A document may lag behind.
fn bound_to_follow(workspace: &Workspace, job: &Job) -> Vec<String> {
    let Some(moves) = &job.detection.moves else {
        return Vec::new();
    };
    // Where a file only follows its class, `--in` still says how far the rename goes in code.
    let may_break =
        |path: &str| is_manifest(path) || !(is_prose(path) || job.row().moves.is_empty());
    let must_follow = |path: &&String| {
        let is_outside =
            !job.detection.evidence.contains_key(*path) && !job.claim.is_bookkeeping(path);
        is_outside
            && (moves.files().contains_key(*path)
                || (may_break(path) && !moves.mends(path).edits.is_empty()))
    };
    let followers = parallel::filter(workspace.base.files(), must_follow);
    followers.into_iter().cloned().collect()
}

/// A rename of a name moves no module, which may be what was meant.
fn module_of_the_name(workspace: &Workspace, job: &Job) -> Option<String> {
    job.row().renamed_names().find_map(|(old, _)| {
        let is_called_so =
            |path: &&String| paths::stem(path) == old && Language::of(path).is_parsed();
        let path = job.detection.evidence.keys().find(is_called_so)?;
        let defines_it = workspace
            .base
            .source(path)?
            .outline()
            .definition_of(old)
            .is_some();
        let new = job
            .row()
            .moved(path)
            .filter(|_| !defines_it && job.detection.moves.is_none())?;
        Some(format!(
            "{path} stays where it is; to rename the module, give --rename='{path}->{new}'"
        ))
    })
}

fn notes(
    workspace: &Workspace,
    terms: &Terms,
    job: &Job,
    sites: &Sites,
    options: &Options,
    left_out: &[LeftOut],
) -> Result<Vec<String>> {
    let mut notes = Vec::new();
    notes.extend(
        DATA.route(&job.row().terms)
            .map(|(to, _)| format!("no sweep closes such a row; `gate record` routes it to {to}")),
    );
    if job.row().terms.word("oracle_tier") == "t2g" {
        notes.push("the oracle's file is generated, so the rows wait until a person sets oracle_tier to T2".into());
    }
    if terms.is_rename()
        && options
            .max_files
            .is_some_and(|most| sites.len() > most.get())
    {
        notes.push(format!(
            "a rename cannot land in parts, so its {} are one row",
            count(sites.len(), "file")
        ));
    }
    if terms.is_rename()
        && left_out
            .iter()
            .any(|file| file.reason == PathClass::Test.noun())
    {
        notes.push(LET_TESTS_FOLLOW.into());
    }
    notes.extend(module_of_the_name(workspace, job));
    let globs = Globs::new(&terms.globs).unwrap_or_default();
    let outside = sites.keys().filter(|path| !globs.matches(path)).count();
    if outside > 0 {
        notes.push(format!(
            "the move would break {} outside --in, which the row lists too",
            count(outside, "file")
        ));
    }
    let was_read = |path: &str| {
        globs.matches(path)
            && !job.claim.is_bookkeeping(path)
            && terms.rule.as_deref() != Some(path)
    };
    notes.extend(
        workspace
            .unseen_edits(was_read)?
            .map(|edits| format!("the scan read HEAD, and not {edits}")),
    );
    Ok(notes)
}
