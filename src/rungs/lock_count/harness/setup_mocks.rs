//! Mocks of the project's own code that a set-up file newly puts in place for the tests of other files.

use super::super::files::is_readable;
use crate::analysis::test_suites::{Kind, StandIn, Suite, Target};
use crate::change::FileChange;
use crate::finding::Finding;
use crate::languages::test_syntax::Framework;
use crate::place::Place;
use crate::policy::PathClass;
use crate::rungs::Context;
use crate::support::paths;
use crate::support::text::excerpt;
use crate::syntax::Language;

pub(super) fn findings(cx: &Context<'_>, file: &FileChange) -> Vec<Finding> {
    let path = file.path();
    let is_setup = || {
        cx.policy.is(PathClass::Test, path)
            || paths::stem(path).to_lowercase().contains("setup")
            || path.contains(".setup.")
    };
    if Framework::of(Language::of(path)).is_none() || !is_setup() || !is_readable(cx.change, file) {
        return Vec::new();
    }
    let suite = cx
        .change
        .after(file)
        .and_then(|source| Suite::read(&source));
    let Some(suite) = suite.filter(|suite| suite.tests.iter().all(|test| test.kind != Kind::Test))
    else {
        return Vec::new();
    };

    let before = cx.change.before(file);
    let mut findings = Vec::new();
    for mock in suite
        .stand_ins()
        .iter()
        .filter(|mock| mock.is_unasked() && is_of_own_code(cx, mock, &suite))
    {
        let code = suite.source.slice(&mock.span);
        if before
            .as_ref()
            .is_none_or(|before| !before.text().contains(code))
        {
            let detail = format!(
                "`{}` replaces the project's own code for tests that do not ask for it",
                excerpt(code)
            );
            let finding = Finding::flag("subject-replaced", detail)
                .at(Place::span(&suite.source, mock.span.clone()));
            findings
                .push(finding.help("Check that the tests of that code still run the real thing."));
        }
    }
    findings
}

/// Whether base has a source file named for the module that is mocked.
fn is_of_own_code(cx: &Context<'_>, mock: &StandIn, suite: &Suite) -> bool {
    let module = match &mock.target {
        // A bare name is a package. The project's own modules are named by a path or an alias.
        Target::Module { module, .. }
            if module.starts_with(['.', '/', '~', '#']) || module.starts_with("@/") =>
        {
            paths::stem(module)
        }
        Target::Member {
            owner: Some(owner), ..
        } => owner,
        _ => return false,
    };
    let is_it = |path: &str| {
        paths::stem(path).eq_ignore_ascii_case(module)
            && Language::of(path).shares_names_with(suite.source.language)
            && cx.policy.is_own_source(path)
    };
    cx.change.base.find("", &is_it).is_some()
}
