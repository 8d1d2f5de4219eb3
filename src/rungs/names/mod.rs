//! L7 `names`: every module, package and name that the change introduces exists, and none that is in use goes.

mod guards;
mod imports;
mod losses;
mod manifests;
mod removed;
mod sides;
mod sweep;
mod tokens;
mod unseen;

use super::Context;
use crate::finding::{Finding, or_pass};

pub fn check(cx: &Context<'_>) -> Vec<Finding> {
    let sides = sides::Sides::new(cx);
    let mut findings = imports::check(&sides);
    let losses = losses::of(&sides);
    findings.extend(removed::check(&sides, &losses));
    findings.extend(manifests::check(&sides, &losses));
    findings.extend(sweep::check(&sides));
    findings.extend(unseen::check(&sides));
    findings.extend(tokens::check(&sides));
    or_pass(findings, || {
        "no new name is missing, as far as the repository shows".to_owned()
    })
}

#[cfg(test)]
mod tests;
