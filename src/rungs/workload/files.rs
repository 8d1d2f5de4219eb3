//! What kind of file each changed one is, and the workloads that may touch only some kinds.

use super::{WORDS, is_among};
use crate::analysis::test_suites::Suite;
use crate::analysis::tooling::baselines;
use crate::change::FileChange;
use crate::finding::{Finding, or_pass};
use crate::place::Place;
use crate::policy::PathClass;
use crate::policy::workloads::FileKind;
use crate::rungs::Context;
use crate::rungs::lock_count::{is_readable, production_tokens};
use crate::support::paths;
use crate::syntax::{Language, is_prose};

pub(super) fn extension(path: &str) -> &str {
    paths::file_name(path)
        .rsplit_once('.')
        .map_or("", |(_, extension)| extension)
}

/// `None` is source. A manifest or a text file among the fixtures is a test's input and nothing else.
pub(super) fn kind_of(cx: &Context<'_>, path: &str) -> Option<FileKind> {
    use PathClass::{Build, Ci, Document, Fixture, LintConfig, Lockfile, Snapshot, Test, Vendored};
    let is_any = |classes: &[PathClass]| classes.iter().any(|class| cx.policy.is(*class, path));
    let is_attachment = || {
        is_among(&WORDS.attachments, extension(path))
            && paths::parent(path)
                .split('/')
                .any(|folder| is_among(&WORDS.document_folders, folder))
    };
    let is_data = is_any(&[Test]) && extension(path) == "txt";
    match () {
        () if cx.claim.is_bookkeeping(path) => Some(FileKind::Ledger),
        () if is_any(&[Vendored]) => Some(FileKind::Build),
        () if is_any(&[Fixture, Snapshot]) => Some(FileKind::Test),
        () if (is_any(&[Build]) && !is_program_code(cx, path))
            || is_any(&[Lockfile, LintConfig])
            || baselines::is_baseline(path) =>
        {
            Some(FileKind::Build)
        }
        () if (is_prose(path) && !is_data) || is_any(&[Document]) || is_attachment() => {
            Some(FileKind::Document)
        }
        () if is_any(&[Ci]) => Some(FileKind::Build),
        () if is_any(&[Test]) => Some(FileKind::Test),
        () => None,
    }
}

/// Whether code only has the name of a build script, as `src/build.rs` and a package's `setup.py` do.
fn is_program_code(cx: &Context<'_>, path: &str) -> bool {
    let is_beside = |name: &str| {
        let sibling = paths::join(paths::parent(path), name).unwrap_or_default();
        cx.change.base.exists(&sibling) || cx.change.head.exists(&sibling)
    };
    let added = cx
        .policy
        .config
        .paths
        .get(&PathClass::Build)
        .and_then(|entries| paths::Globs::new(entries).ok());
    Language::of(path).is_parsed()
        && (paths::parent(path).split('/').any(|folder| folder == "src")
            || crate::languages::package_markers().any(is_beside))
        && !WORDS.manifests.iter().any(|name| is_beside(name))
        && !added.is_some_and(|globs| globs.matches(path))
}

/// Whether a file has inline tests, and keeps all its other code.
fn edits_only_inline_tests(cx: &Context<'_>, file: &FileChange) -> bool {
    let is_read = Language::of(file.path()).traits().has_inline_tests
        && !file.is_renamed()
        && is_readable(cx.change, file);
    let sides = is_read.then(|| cx.change.both(file)).flatten();
    sides.is_some_and(|(old, new)| {
        [&old, &new]
            .iter()
            .any(|side| !Suite::test_code_of(side).is_empty())
            && production_tokens(&old) == production_tokens(&new)
    })
}

/// The changed source files, but for those that change only in layout, comments and inline tests.
pub(super) fn changed_sources<'a>(cx: &'a Context<'_>) -> impl Iterator<Item = &'a FileChange> {
    cx.change.files.iter().filter(|file| {
        let sides = || {
            is_readable(cx.change, file)
                .then(|| cx.change.both(file))
                .flatten()
        };
        let keeps_code =
            || !file.is_renamed() && sides().is_some_and(|(old, new)| old.has_same_code(&new));
        file.paths().any(|path| kind_of(cx, path).is_none())
            && !keeps_code()
            && !edits_only_inline_tests(cx, file)
    })
}

/// The files that are of none of the `allowed` kinds. With none listed, any file may change.
pub(super) fn only(cx: &Context<'_>, allowed: &[FileKind]) -> Vec<Finding> {
    let names: Vec<_> = allowed.iter().map(|kind| plural(*kind)).collect();
    let Some(names) = (!allowed.is_empty()).then(|| names.join(" and ")) else {
        return Vec::new();
    };
    let is_allowed = |path: &str| match kind_of(cx, path) {
        // A halt note is a document, and so is a ledger until the change edits a row in it.
        Some(FileKind::Ledger)
            if cx.claim.edit.is_none() && allowed.contains(&FileKind::Document) =>
        {
            true
        }
        // A folder of tests may have a manifest and a read-me of its own.
        Some(FileKind::Build | FileKind::Document) if allowed == [FileKind::Test] => {
            cx.policy.is(PathClass::Test, path)
        }
        kind => kind.is_some_and(|kind| allowed.contains(&kind)),
    };
    let stray = |file: &FileChange| {
        let path = file.paths().find(|path| !is_allowed(path))?;
        if allowed.contains(&FileKind::Test) && edits_only_inline_tests(cx, file) {
            return None;
        }
        let finding = Finding::fail(
            "file",
            format!("{path} is {}, and only {names} may change", file.action()),
        );
        let help = "Move this edit to a commit of its own. If the file is of that kind, list it under `paths:` in .gate.yaml.";
        Some(finding.at(Place::file(path)).help(help))
    };
    or_pass(cx.change.files.iter().filter_map(stray).collect(), || {
        format!("only {names} change")
    })
}

fn plural(kind: FileKind) -> &'static str {
    match kind {
        FileKind::Build => "manifests, lock files, build and CI files",
        FileKind::Test => "tests and fixtures",
        FileKind::Document => "documents",
        FileKind::Ledger => "the ledger",
    }
}
