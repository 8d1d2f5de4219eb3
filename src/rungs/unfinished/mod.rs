//! L15 `unfinished`: no conflict marker, placeholder or hollow test stands in for the work.

mod elision;
mod markers;
mod new_tests;
mod own_mocks;
mod stubs;

use std::sync::LazyLock;

use serde::Deserialize;

use super::Context;
use super::shared::edits::{EditedFile, Edits};
use crate::finding::{Finding, or_pass};
use crate::languages::product_code::ProductCode;
use crate::policy::{PathClass, Policy};
use crate::support::pattern::Pattern;
use crate::support::text::count;
use crate::support::word_list::Words;
use crate::support::{parallel, paths};
use crate::syntax::{is_code_without_grammar, is_prose};

static RULES: LazyLock<Rules> = crate::ladder_data!("unfinished.yaml");

/// `ladder/unfinished.yaml` explains each field.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Rules {
    quoting_files: Vec<String>,
    config_files: Vec<String>,
    here_document: Pattern,
    elision: elision::Wording,
    smoke_test: Pattern,
    checking_call: Pattern,
    empty_values: Words,
    unused_parameter: Pattern,
    mock_hints: Words,
    mock_set_up: Pattern,
}

pub fn check(cx: &Context<'_>) -> Vec<Finding> {
    let edits = Edits::of(cx, &|path| is_code_or_config(cx.policy, path));
    if edits.files.is_empty() {
        return Vec::new();
    }

    let findings = parallel::flat_map(&edits.files, |file| in_file(cx, &edits, file));
    or_pass(findings, || {
        let passed = format!(
            "no sign of unfinished work in {}",
            count(edits.files.len(), "file")
        );
        match edits
            .files
            .iter()
            .filter(|it| is_code_without_grammar(&it.new.path))
            .count()
        {
            0 => passed,
            unread => format!(
                "{passed}; not searched for stubs: {} with no grammar",
                count(unread, "file")
            ),
        }
    })
}

fn in_file(cx: &Context<'_>, edits: &Edits, file: &EditedFile) -> Vec<Finding> {
    // A file with a conflict does not parse, so no more can be said of it.
    if let Some(conflict) = markers::finding(file) {
        return vec![conflict];
    }

    let mut findings = elision::findings(edits, file);
    let Some(code) = ProductCode::of(file.new.language) else {
        return findings;
    };
    if let Some(unparsed) = file.unparsed(cx) {
        return vec![unparsed];
    }

    let is_test = cx.policy.is(PathClass::Test, &file.new.path);
    if !is_test && findings.is_empty() {
        findings.extend(stubs::findings(edits, file, code));
    }
    let adds_inline_test = || {
        file.new.language.traits().has_inline_tests
            && file.added_runs().any(|run| run.contains("test"))
    };
    if is_test || adds_inline_test() {
        findings.extend(new_tests::findings(edits, file, code));
    }
    findings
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
