//! In some languages a file's tests run only if it is a target of the build, or another file declares it.

use std::sync::Arc;

use foldhash::HashSet;

use super::files::is_readable;
use super::{events, harness};
use crate::analysis::test_suites::{Kind, Runners, Skip, Suite};
use crate::change::{FileChange, Snapshot};
use crate::finding::Finding;
use crate::languages::test_syntax::DeclaredModules;
use crate::place::Place;
use crate::policy::PathClass;
use crate::rungs::Context;
use crate::syntax::{Language, Node, Source};

/// The files of one such language, on both sides of a change.
pub(super) struct Modules<'a> {
    cx: &'a Context<'a>,
    language: Language,
    rules: &'static dyn DeclaredModules,
}

impl<'a> Modules<'a> {
    /// `None` if the files of `language` need no declaration.
    pub fn of(cx: &'a Context<'a>, language: Language) -> Option<Self> {
        Some(Self {
            cx,
            language,
            rules: language.test_syntax()?.modules()?,
        })
    }

    /// Whether a file was built at `old`, and is not at `new`.
    pub fn is_left_out(&self, old: &str, new: &str) -> bool {
        !self.is_built(&self.cx.change.head, new) && self.is_built(&self.cx.change.base, old)
    }

    fn is_built(&self, side: &Snapshot, path: &str) -> bool {
        Runners::new(side).is_target(self.language, path) || self.is_declared(side, path)
    }

    /// Whether a changed file, or the module above, brings a file in on one side of the change.
    fn is_declared(&self, side: &Snapshot, path: &str) -> bool {
        let change = self.cx.change;
        let changed = change
            .files
            .iter()
            .filter(|file| is_readable(change, file))
            .flat_map(FileChange::paths);
        let changed = changed
            .filter(|other| self.rules.can_declare(other))
            .map(str::to_owned);

        let candidates = self.rules.parents_of(path).into_iter().chain(changed);
        candidates
            .filter_map(|other| side.source(&other))
            .any(|source| self.rules.declares(&source, path))
    }

    /// The file of the module `name` of `parent`, if it has tests that no target of their own builds.
    fn file_of_tests(&self, parent: &Source, name: &str) -> Option<Arc<Source>> {
        let head = &self.cx.change.head;
        let module = self
            .rules
            .files_of(&parent.path, name)
            .iter()
            .find_map(|path| head.source(path))?;
        let has_tests = Suite::read(&module)?
            .tests
            .iter()
            .any(|test| test.kind == Kind::Test);
        (has_tests && !Runners::new(head).is_target(self.language, &module.path)).then_some(module)
    }

    /// The modules of tests that `new` builds on a condition which `old` did not have.
    fn newly_conditional(&self, old: &Arc<Source>, new: &Arc<Source>) -> Vec<Finding> {
        let (declared, had) = (self.rules.declared_in(old), self.rules.conditions_in(old));
        let finding = |(name, mark): (&str, Node<'_>)| {
            let is_new = declared.contains(&name)
                && !had
                    .iter()
                    .any(|(own, was)| *own == name && was.text() == mark.text());
            // The tests of a module of the product go with its code.
            let module = is_new
                .then(|| self.file_of_tests(new, name))?
                .filter(|it| self.cx.policy.is(PathClass::Test, &it.path))?;
            let (skip, what) = (skip_by(mark), format!("every test in {}", module.path));
            let never_ran = had.iter().any(|(own, was)| {
                *own == name && harness::never_runs(self.cx, old, &skip_by(*was), &what).is_some()
            });
            let stood_in_the_file = self
                .cx
                .change
                .base
                .source(&module.path)
                .is_some_and(|it| it.text().contains(&mark.text().replacen('#', "#!", 1)));
            if never_ran || stood_in_the_file {
                return None;
            }

            let finding = harness::never_runs(self.cx, new, &skip, &what)
                .unwrap_or_else(|| events::skipped(&skip, &what));
            Some(finding.at(Place::span(new, skip.span)))
        };
        self.rules
            .conditions_in(new)
            .into_iter()
            .filter_map(finding)
            .collect()
    }

    /// A failure if the module `name`, which `parent` no longer declares, stays and has tests that nothing builds.
    fn stranded(&self, parent: &Source, name: &str) -> Option<Finding> {
        let module = self.file_of_tests(parent, name)?;
        if self.is_declared(&self.cx.change.head, &module.path) {
            return None;
        }

        let declaration = self.rules.declaration(name);
        let detail = format!(
            "`{declaration}` goes or is switched off, so the tests in {} no longer run",
            module.path
        );
        Some(
            Finding::fail("uncollected", detail)
                .at(Place::file(&parent.path))
                .help("Declare the module again."),
        )
    }
}

fn skip_by(mark: Node<'_>) -> Skip {
    Skip {
        span: mark.span(),
        condition: Some(mark.text().to_owned()),
    }
}

/// Files of tests that stay, while the line that declared them goes or gains a condition.
pub(super) fn dropped(cx: &Context<'_>, file: &FileChange) -> Vec<Finding> {
    let Some(modules) = Modules::of(cx, Language::of(file.path())) else {
        return Vec::new();
    };
    let Some((old, new)) = is_readable(cx.change, file)
        .then(|| cx.change.both(file))
        .flatten()
    else {
        return Vec::new();
    };
    if !modules.rules.may_drop_any(old.text(), new.text()) {
        return Vec::new();
    }

    let kept: HashSet<_> = modules.rules.declared_in(&new).into_iter().collect();
    let gone = modules
        .rules
        .declared_in(&old)
        .into_iter()
        .filter(|name| !kept.contains(name));
    gone.filter_map(|name| modules.stranded(&new, name))
        .chain(modules.newly_conditional(&old, &new))
        .collect()
}
