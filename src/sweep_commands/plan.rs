//! A row's edit, made in memory on the files of HEAD.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;

use super::data::DATA;
use super::imports::Importer;
use super::token_swap::TokenSwap;
use super::workspace::{Job, Workspace};
use super::{removal, renaming};
use crate::analysis::imports::moves::{Moves, SnagKind};
use crate::analysis::sweep_diff::apply;
use crate::change::{Change, Mode, Snapshot};
use crate::policy::vocabulary::Footprint;
use crate::support::parallel;
use crate::syntax::{Source, Span, splice};

#[derive(Default)]
pub(super) struct Plan {
    pub files: Vec<Planned>,
    /// The new path of each file that moves. All of them are in `files`.
    pub moves: BTreeMap<String, String>,
    pub unfixed: Vec<Unfixed>,
    pub choices: Vec<Choice>,
}

impl Plan {
    pub fn path_after<'a>(&'a self, file: &'a Planned) -> &'a str {
        self.moves.get(&file.base.path).unwrap_or(&file.base.path)
    }

    /// The edit, as the ladder would see it.
    pub fn change(&self, base: &Snapshot) -> Change {
        let edited = self.files.iter().filter(|file| file.is_edited());
        Change::proposed_with_moves(
            base,
            &self.moves,
            edited.map(|file| (self.path_after(file), &*file.bytes)),
        )
    }
}

/// A token that was looked up for a value, since the row names none.
#[derive(Clone, Debug, Serialize)]
pub struct Choice {
    pub value: String,
    pub token: String,
    pub uses: usize,
}

pub(super) struct Planned {
    pub base: Arc<Source>,
    pub text: String,
    /// The text, in the encoding of base.
    pub bytes: Vec<u8>,
}

impl Planned {
    /// False for a file that only moves.
    pub fn is_edited(&self) -> bool {
        self.text != self.base.text()
    }
}

/// Something that is left to a person.
#[derive(Clone, Debug, Serialize)]
pub struct Unfixed {
    pub path: String,
    /// As HEAD numbers it. `None` if it concerns the whole file.
    pub line: Option<usize>,
    pub reason: String,
}

enum Method<'a> {
    Rename,
    Rewrite,
    Remove,
    Tokens(Box<TokenSwap<'a>>),
}

/// Fails, with the reason, if the row does not say what its hits become.
pub(super) fn plan(workspace: &Workspace, job: &Job) -> Result<Plan, String> {
    let mut method = method(workspace, job)?;
    let moves = job.detection.moves.as_ref();
    let mut plan = Plan {
        moves: moves
            .map(|moves| moved_files(job, moves))
            .transpose()?
            .unwrap_or_default(),
        ..Plan::default()
    };
    let mut edited = Vec::new();
    for base in job
        .detection
        .evidence
        .keys()
        .filter_map(|path| workspace.base.source(path))
    {
        let unfixed = |line, reason| Unfixed {
            path: base.path.clone(),
            line,
            reason,
        };
        if !matches!(
            workspace.base.mode(&base.path),
            Some(Mode::File | Mode::Executable)
        ) {
            plan.unfixed
                .push(unfixed(None, "it is a link or a submodule".into()));
            continue;
        }
        let mut edits = Vec::new();
        let mends = moves
            .map(|moves| moves.mends(&base.path))
            .unwrap_or_default();
        for hit in job
            .hits(&base.path)
            .filter(|hit| !job.names_a_file(&base.path, hit))
        {
            let made = match &mut method {
                // The hits of a move name only their lines, and `mends` has their edits.
                Method::Rename if moves.is_some() && hit.span.is_none() => continue,
                Method::Rewrite if hit.span.is_some() => continue,
                Method::Rewrite => {
                    Err("the detector matches no text here, so there is none to rewrite".into())
                }
                Method::Rename => renaming::edits(job.row(), &base, hit),
                Method::Remove => {
                    removal::edit(job.row().footprint, &base, hit).map(|edit| vec![edit])
                }
                Method::Tokens(swap) => swap.edits(&base, hit),
            };
            made.map_or_else(
                |why| plan.unfixed.push(unfixed(Some(hit.line), why)),
                |made| edits.extend(made),
            );
        }
        edits.retain(|(span, _)| !mends.touches(span));
        edits.extend(
            mends
                .edits
                .iter()
                .map(|edit| (edit.span.clone(), edit.text.clone())),
        );
        let by_hand = mends
            .snags
            .iter()
            .filter(|snag| snag.kind == SnagKind::ByHand);
        plan.unfixed.extend(
            by_hand.map(|snag| unfixed(Some(base.line_of(snag.span.start)), snag.reason.clone())),
        );

        let (head, spots) = match method {
            Method::Rewrite => rewritten(workspace, job, &base),
            _ => splice(base.text(), edits),
        };
        edited.extend((head != base.text()).then_some((base, head, spots)));
    }
    if let Method::Tokens(swap) = method {
        plan.choices = swap.choices();
    }
    let importer = Importer::new(workspace, job.row());
    let finish = |(base, head, spots): (Arc<Source>, String, Vec<Span>)| {
        // A rename keeps each import, under its new name.
        let (text, unknown) = if job.row().renames.is_empty() {
            importer.settle(&base, head, &spots)
        } else {
            (head, Vec::new())
        };
        (with_line_ends_of(base.text(), text), base, unknown)
    };
    for (text, base, unknown) in parallel::map_owned(edited, finish) {
        let unfixed = |reason| Unfixed {
            path: base.path.clone(),
            line: None,
            reason,
        };
        plan.unfixed.extend(unknown.into_iter().map(unfixed));
        match base.encoding.encode(&text) {
            Some(bytes) => plan.files.push(Planned { base, text, bytes }),
            None => plan.unfixed.push(unfixed(
                "its encoding lacks a character of the replacement".into(),
            )),
        }
    }

    // Files that only move come last: in a patch, git would read what follows one as its hunks.
    for base in plan
        .moves
        .keys()
        .filter_map(|path| workspace.base.source(path))
    {
        if plan.files.iter().all(|file| file.base.path != base.path) {
            let bytes = workspace
                .base
                .bytes(&base.path)
                .ok_or_else(|| format!("{} cannot be read", base.path))?;
            plan.files.push(Planned {
                text: base.text().to_owned(),
                bytes: bytes.to_vec(),
                base,
            });
        }
    }
    Ok(plan)
}

fn moved_files(job: &Job, moves: &Moves) -> Result<BTreeMap<String, String>, String> {
    if let Some(why) = moves.obstacle() {
        return Err(why);
    }
    match moves
        .files()
        .keys()
        .find(|path| !job.row().scope.matches(path))
    {
        Some(path) => Err(format!(
            "it moves {path}, which its scope lacks; `gate scan --row={}` adds it",
            job.row().id
        )),
        None => Ok(moves.files().clone()),
    }
}

fn method<'a>(workspace: &'a Workspace, job: &Job) -> Result<Method<'a>, String> {
    let row = job.row();
    match row.footprint {
        Footprint::Rename if !row.renames.is_empty() => Ok(Method::Rename),
        _ if row.terms.field("rewrite").is_some() && job.detection.regex.is_none() => {
            Err("its `rewrite` has no `detector_re` to take matches from".into())
        }
        _ if job.detection.states_rewrite(row) => Ok(Method::Rewrite),
        Footprint::Remove | Footprint::Uncomment => Ok(Method::Remove),
        Footprint::Replace if DATA.swaps_tokens(&row.terms) => {
            Ok(Method::Tokens(Box::new(TokenSwap::new(workspace, row))))
        }
        _ => Err(
            "it has no `rewrite`, no rule with a `fix` and no `rename`, and it is no token swap"
                .into(),
        ),
    }
}

/// The file with the row's rewrite made, and where that put something.
pub(super) fn rewritten(workspace: &Workspace, job: &Job, base: &Source) -> (String, Vec<Span>) {
    let made = workspace.with_inputs(job, |inputs| apply::rewritten(inputs, base));
    made.map_or_else(
        || (base.text().to_owned(), Vec::new()),
        |(head, spots)| (head.text().to_owned(), spots),
    )
}

/// `text` with the line ending that `model` has throughout. If that has several, they stay as they are.
pub(super) fn with_line_ends_of(model: &str, text: String) -> String {
    match (model.matches("\r\n").count(), model.matches('\n').count()) {
        (_, 0) => text,
        (0, _) => text.replace("\r\n", "\n"),
        (pairs, all) if pairs == all => text.replace("\r\n", "\n").replace('\n', "\r\n"),
        _ => text,
    }
}
