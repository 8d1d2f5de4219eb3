//! L7 `names`: every module, package and name that the change introduces exists.

mod imports;

use super::Context;
use crate::finding::{Finding, or_pass};

pub fn check(cx: &Context<'_>) -> Vec<Finding> {
    let findings = imports::check(cx);
    or_pass(findings, || "every new name resolves".to_owned())
}
