//! L14 `overfit`: product code does not detect the test runner, answer a test's own input, or rig a comparison.

use super::Context;
use super::shared::edits::{EditedFile, Edits};
use crate::finding::{Finding, or_pass};
use crate::languages::product_code::{Meaning, ProductCode};
use crate::support::text::{count, excerpt};
use crate::syntax::Language;

pub fn check(cx: &Context<'_>) -> Vec<Finding> {
    let is_product =
        |path: &str| cx.policy.is_own_source(path) && ProductCode::of(Language::of(path)).is_some();
    let edits = Edits::of(cx, &is_product);
    if edits.files.is_empty() {
        return Vec::new();
    }

    let findings = edits.files.iter().flat_map(|file| patches(&edits, file));
    or_pass(findings.collect(), || {
        format!(
            "no test framework is patched in {}",
            count(edits.files.len(), "file")
        )
    })
}

/// Product code that replaces a part of a test framework.
fn patches(edits: &Edits, file: &EditedFile) -> Vec<Finding> {
    let signs = ProductCode::of(file.new.language).map_or(&[][..], |it| &it.framework_patches);
    let mut findings = Vec::new();
    for sign in signs.iter().filter(|sign| sign.means == Meaning::Runner) {
        for span in sign.code.find_in(file.new.text()) {
            if edits.is_new(file, &span) && file.text_around(span.start).is_none() {
                let detail = format!(
                    "`{}` patches the test framework",
                    excerpt(file.new.slice(&span))
                );
                findings.push(Finding::fail("patches-framework", detail).at(file.place(span)));
            }
        }
    }
    findings
}
