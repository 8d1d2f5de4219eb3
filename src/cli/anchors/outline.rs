//! `gate outline`: the anchors of some files, and their damaged markers.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::{Value, json};

use super::Project;
use crate::analysis::anchors::{Anchor, Anchors, Marker};
use crate::cli::{Exit, print};
use crate::error::Result;
use crate::report::inert;
use crate::support::limits::LIMITS;
use crate::support::parallel;
use crate::syntax::{Source, Spans};

#[derive(Debug, Args)]
pub struct OutlineArgs {
    /// Files and folders [default: all source]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Read this commit [default: the work tree]
    #[arg(long, value_name = "REV")]
    rev: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn outline(repo: &Path, args: &OutlineArgs) -> Result<Exit> {
    let project = Project::open(repo, args.rev.as_deref())?;
    let read = |(path, is_named): &(String, bool)| {
        // A bundle that nobody asked for is passed over. One that is named is an error.
        project
            .files
            .size(path)
            .filter(|size| *is_named || *size <= LIMITS.parse_bytes)?;
        let source = match is_named {
            true => project.files.source(path)?,
            false => Source::from_bytes(path, &project.files.bytes(path)?).into(),
        };
        let mut anchors = Anchors::of(&source);
        let tests: Spans = source.inline_tests().into_iter().collect();
        let is_test = |anchor: &Anchor| {
            anchor.marker.is_none() && anchor.unit.iter().any(|unit| tests.hold(&unit.span))
        };
        anchors
            .all
            .retain(|anchor| !anchor.is_local() && !is_test(anchor));
        (*is_named || !anchors.all.is_empty() || !anchors.damaged.is_empty())
            .then(|| (path.clone(), anchors))
    };
    let files = parallel::filter_map(&project.select(&args.paths)?, read);
    project.files.all_read()?;
    print(&match args.json {
        true => format!(
            "{:#}\n",
            json!({"schema": 1, "files": files.iter().map(as_json).collect::<Vec<_>>()})
        ),
        false => files.iter().map(as_text).collect(),
    })?;
    Ok(Exit::Pass)
}

fn as_json((path, anchors): &(String, Anchors)) -> Value {
    let anchor = |anchor: &Anchor| {
        json!({"anchor": anchor.name, "kind": anchor.kind, "marked": anchor.marker.is_some(),
            "start": anchor.lines.start(), "end": anchor.lines.end()})
    };
    let damaged = |marker: &Marker| json!({"anchor": marker.name, "line": marker.line, "detail": marker.complaint()});
    let (all, damaged): (Vec<_>, Vec<_>) = (
        anchors.all.iter().map(anchor).collect(),
        anchors.damaged.iter().map(damaged).collect(),
    );
    json!({"file": path, "anchors": all, "damaged": damaged})
}

fn as_text((path, anchors): &(String, Anchors)) -> String {
    let mut text = format!("{}\n", inert(path));
    let mut around: Vec<&Anchor> = Vec::new();
    for anchor in &anchors.all {
        around.retain(|outer| outer.lines.contains(anchor.lines.start()));
        let lines = format!("{}-{}", anchor.lines.start(), anchor.lines.end());
        let crossed = around
            .iter()
            .find(|outer| !outer.holds(anchor))
            .map(|outer| format!("  (crosses {})", outer.name));
        let indent = "  ".repeat(around.len().min(8));
        let _ = writeln!(
            text,
            "  {lines:<11} {indent}{}{}",
            inert(&anchor.name),
            crossed.unwrap_or_default()
        );
        around.extend((around.len() < 64).then_some(anchor));
    }
    for marker in &anchors.damaged {
        let _ = writeln!(
            text,
            "  {:<11} damaged: {}",
            marker.line,
            marker.complaint()
        );
    }
    if anchors.all.is_empty() && anchors.damaged.is_empty() {
        text.push_str("  no anchors\n");
    }
    text
}
