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
use crate::change::FileChange;
use crate::finding::{Finding, or_pass};
use crate::support::text::count;
use crate::syntax::{Language, is_code_without_grammar};

pub fn check(cx: &Context<'_>) -> Vec<Finding> {
    let sides = sides::Sides::new(cx);
    let mut findings = imports::check(&sides);
    let losses = losses::of(&sides);
    findings.extend(removed::check(&sides, &losses));
    findings.extend(manifests::check(&sides, &losses));
    findings.extend(sweep::check(&sides));
    findings.extend(unseen::check(&sides));
    findings.extend(tokens::check(&sides));

    let paths = || cx.change.files.iter().map(FileChange::path);
    let unread = paths().filter(|path| is_code_without_grammar(path)).count();
    if unread > 0 && !paths().any(|path| Language::of(path).is_parsed()) {
        return findings;
    }
    or_pass(findings, || {
        let passed = "no new name is missing, as far as the repository shows";
        match unread {
            0 => passed.to_owned(),
            _ => format!(
                "{passed}; not read: {} with no grammar",
                count(unread, "file")
            ),
        }
    })
}

#[cfg(test)]
mod tests;
