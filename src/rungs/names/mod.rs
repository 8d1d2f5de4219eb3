//! L7 `names`: every module, package and name that the change introduces exists.

mod guards;
mod imports;
mod sides;
mod sweep;
mod tokens;

use super::Context;
use crate::finding::{Finding, or_pass};

pub fn check(cx: &Context<'_>) -> Vec<Finding> {
    let sides = sides::Sides::new(cx);
    let mut findings = imports::check(&sides);
    findings.extend(sweep::check(&sides));
    findings.extend(tokens::check(&sides));
    or_pass(findings, || "every new name resolves".to_owned())
}

#[cfg(test)]
mod tests;
