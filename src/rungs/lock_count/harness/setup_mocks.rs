//! Mocks of the project's own code that a set-up file newly puts in place for the tests of other files.

use super::fakes::{is_fake, last_part};
use super::files::{HarnessFile, tests_of};
use super::rules::{FileRole, Harness};
use super::subjects::{Callee, replaced, subject};
use crate::analysis::test_suites::{StandIn, Suite, Target};
use crate::finding::Finding;
use crate::place::Place;
use crate::policy::PathClass;
use crate::rungs::Context;
use crate::support::paths;
use crate::support::text::{excerpt, has_word, words};
use crate::syntax::{Imported, Language, Node, Role, Source};

pub(super) fn findings(cx: &Context<'_>, file: &HarnessFile) -> Vec<Finding> {
    let is_shared = matches!(file.role, FileRole::SetUp | FileRole::Support);
    let Some(suite) = file
        .new
        .as_ref()
        .filter(|_| is_shared)
        .and_then(Suite::read)
    else {
        return Vec::new();
    };
    let source = &suite.source;

    let mut findings = Vec::new();
    for mock in suite.stand_ins().iter().filter(|mock| mock.is_unasked()) {
        let code = source.slice(&mock.span);
        let is_new = file
            .old
            .as_ref()
            .is_none_or(|old| !old.text().contains(code));
        let Some(module) =
            module_of(source, mock).filter(|it| is_new && is_own_code(cx, it, source))
        else {
            continue;
        };

        // A helper's mock holds only for the tests that import the helper.
        let is_loaded = file.role == FileRole::SetUp;
        let finding = match is_loaded
            .then(|| test_of(cx, source, mock, module))
            .flatten()
        {
            Some(test) => replaced(true, format!("`{}` replaces {test}", excerpt(code))),
            None => {
                let what = "replaces the project's own code for tests that do not ask for it";
                replaced(false, format!("`{}` {what}", excerpt(code)))
                    .help("Check that the tests of that code still run the real thing.")
            }
        };
        findings.push(finding.at(Place::span(source, mock.span.clone())));
    }
    findings
}

/// The name of the module or class that is mocked, if it may be the project's.
fn module_of<'a>(source: &'a Source, mock: &'a StandIn) -> Option<&'a str> {
    match &mock.target {
        // A bare name is a package. The project's own modules are named by a path or an alias.
        Target::Module { module, .. } => {
            let is_package = !module.contains(['.', '~', '#']) && !module.starts_with("@/");
            (!is_package).then(|| last_part(module))
        }
        Target::Member { owner, .. } => {
            let owner = owner.as_deref()?;
            match source.outline().import_of(owner) {
                Some(import) => Some(match &import.imported {
                    Imported::Name(name) => name,
                    _ => last_part(&import.module),
                }),
                // Unless it is a part of a longer path, or a class, it is a local variable.
                None => {
                    let code = source.slice(&mock.whole);
                    let root = words(code).next().unwrap_or_default();
                    let mut strings = source
                        .tree()
                        .smallest_containing(&mock.whole)
                        .descendants()
                        .filter_map(Node::string_content);
                    let is_path = source.outline().import_of(root).is_some()
                        || strings.any(|it| it.contains(&format!("{owner}.")));
                    (is_path || owner.starts_with(char::is_uppercase)).then_some(owner)
                }
            }
        }
        Target::Name(_) => None,
    }
}

/// Whether base has a source file named for the module.
fn is_own_code(cx: &Context<'_>, module: &str, set_up: &Source) -> bool {
    let is_it = |path: &str| {
        paths::stem(path).eq_ignore_ascii_case(module)
            && Language::of(path).shares_names_with(set_up.language)
            && cx.policy.is_own_source(path)
    };
    cx.change.base.find("", &is_it).is_some()
}

/// Names an existing test whose subject the mock surely replaces.
fn test_of(cx: &Context<'_>, set_up: &Source, mock: &StandIn, module: &str) -> Option<String> {
    let change = cx.change;
    let is_test = |path: &str| {
        Language::of(path).shares_names_with(set_up.language)
            && cx.policy.is(PathClass::Test, path)
            && change.file(path).is_none_or(|file| file.new.is_some())
    };
    let paths = change
        .base
        .select_under(folder_served_by(cx, set_up), &is_test);

    change.base.without_faults(|| {
        let sources = paths.iter().filter_map(|path| change.base.source(path));
        sources
            .filter(|source| has_word(source.text(), module) || matches!(&mock.target, Target::Member { name, .. } if has_word(source.text(), name)))
            .find_map(|source| replaced_subject(&Suite::read(&source)?, set_up, mock, module))
    })
}

/// A `conftest.py` serves its own folder, and another set-up file the package that it is in.
pub(super) fn folder_served_by<'a>(cx: &Context<'_>, set_up: &'a Source) -> &'a str {
    let framework = set_up.language.test_syntax().map(|it| it.framework());
    if framework.is_some_and(|it| it.folder_files.has(paths::file_name(&set_up.path))) {
        return paths::parent(&set_up.path);
    }
    let has_manifest = |folder: &&str| {
        let files = cx.change.base.list(folder);
        files
            .iter()
            .any(|path| cx.policy.is(PathClass::Build, path))
    };
    paths::ancestors(&set_up.path)
        .find(has_manifest)
        .unwrap_or("")
}

fn replaced_subject(
    suite: &Suite,
    set_up: &Source,
    mock: &StandIn,
    module: &str,
) -> Option<String> {
    // A file that mocks or restores the module itself decides what its tests get.
    let own_mocks = suite.stand_ins();
    let restores = Harness::of(set_up.language).map(|it| &it.restores)?;
    if own_mocks
        .iter()
        .any(|it| module_of(&suite.source, it) == Some(module))
        || restores.is_in(suite.source.text())
    {
        return None;
    }

    tests_of(Some(suite))
        .filter(|test| !test.is_skipped())
        .find_map(|test| {
            let checks = test
                .live_assertions()
                .filter(|it| !it.matcher.to_lowercase().contains("called"));
            let mut subjects = checks.filter_map(|it| subject(&suite.source, it));
            let callee = subjects.find(|it| {
                is_target(&suite.source, *it, set_up, mock, module)
                    && is_fake(set_up, mock, it.name)
            })?;
            Some(format!(
                "`{}`, which test `{}` checks",
                callee.name,
                excerpt(&test.name)
            ))
        })
}

fn is_target(
    test: &Source,
    callee: Callee<'_>,
    set_up: &Source,
    mock: &StandIn,
    module: &str,
) -> bool {
    let Some(import) = test.outline().import_of(callee.root()) else {
        // A class's method is called on an instance, which no import names.
        let is_of_class = module.starts_with(char::is_uppercase) && callee.owner.is_some();
        return is_of_class
            && matches!(&mock.target, Target::Member { name, .. } if name == callee.name);
    };
    let is_from_module = last_part(&import.module) == module;
    match &mock.target {
        Target::Module { only, .. } => {
            is_from_module && only.as_ref().is_none_or(|it| has_word(it, callee.name))
        }
        Target::Member { name, .. } if name == callee.name => {
            // A test that imports the function by name keeps the real one, unless the mock comes before the import.
            let mut around = set_up.tree().smallest_containing(&mock.whole).ancestors();
            let comes_first = around.all(|it| it.role() != Role::Function);
            callee.owner.map_or(is_from_module && comes_first, |owner| {
                owner == module || is_from_module
            })
        }
        _ => false,
    }
}
