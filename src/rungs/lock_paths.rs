//! L3 `lock-paths`: a sweep does not edit what judges it, and nothing edits the policy's locked paths.

use super::Context;
use crate::finding::{Finding, or_pass};
use crate::place::Place;

pub fn check(cx: &Context<'_>) -> Vec<Finding> {
    if cx.claim.rows.is_empty() && cx.policy.locked.is_empty() {
        return Vec::new();
    }
    let locked = cx.change.files.iter().filter_map(|file| {
        let path = file.paths().find(|path| cx.policy.locked.matches(path))?;
        Some(
            Finding::fail("locked", format!("{path} is locked by the policy, and is {}", file.action()))
                .at(Place::file(path)),
        )
    });
    or_pass(locked.collect(), || "no locked path".into())
}
