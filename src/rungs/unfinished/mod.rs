//! L15 `unfinished`: no conflict marker, placeholder or hollow test stands in for the work.

mod elision;
mod markers;

use std::sync::LazyLock;

use rayon::prelude::*;
use serde::Deserialize;

use super::Context;
use super::shared::edits::{EditedFile, Edits};
use crate::finding::{Finding, or_pass};
use crate::policy::{PathClass, Policy};
use crate::support::paths;
use crate::support::pattern::Pattern;
use crate::support::text::count;
use crate::syntax::is_prose;

static RULES: LazyLock<Rules> = crate::ladder_data!("unfinished.yaml");

/// `ladder/unfinished.yaml` explains each field.
#[derive(Deserialize)]
struct Rules {
    quoting_files: Vec<String>,
    config_files: Vec<String>,
    here_document: Pattern,
    elision: elision::Wording,
}

pub fn check(cx: &Context<'_>) -> Vec<Finding> {
    let edits = Edits::of(cx, &|path| is_code_or_config(cx.policy, path));
    if edits.files.is_empty() {
        return Vec::new();
    }

    let files = edits.files.par_iter().with_max_len(1);
    let findings = files.flat_map_iter(|file| in_file(&edits, file));
    or_pass(findings.collect(), || {
        format!(
            "no sign of unfinished work in {}",
            count(edits.files.len(), "file")
        )
    })
}

fn in_file(edits: &Edits, file: &EditedFile) -> Vec<Finding> {
    // A file with a conflict does not parse, so no more can be said of it.
    if let Some(conflict) = markers::finding(file) {
        return vec![conflict];
    }
    elision::findings(edits, file)
}

fn is_code_or_config(policy: &Policy, path: &str) -> bool {
    let name = paths::file_name(path);
    let is_data = policy.is(PathClass::Asset, path)
        && (policy.is_for_tests(path) || !paths::fits_any(&RULES.config_files, name));
    let is_text = [PathClass::Fixture, PathClass::Snapshot, PathClass::Document]
        .iter()
        .any(|class| policy.is(*class, path));
    !is_data && !is_text && !is_prose(path) && !paths::fits_any(&RULES.quoting_files, name)
}
