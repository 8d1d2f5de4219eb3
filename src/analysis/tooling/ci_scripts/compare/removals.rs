//! Judges a run of base that no new step is an edit of. Another may do its work, or it may go with its code.

use std::sync::Arc;

use super::super::catalog::{CATALOG, Format, Purpose};
use super::super::steps::{Step, Unfollowed};
use super::{Comparison, are_related, may_fail};
use crate::analysis::tooling::weakening::{Kind, Weakening};
use crate::change::FileChange;
use crate::policy::PathClass;
use crate::support::{paths, text};
use crate::syntax::{Language, Source};

impl Comparison<'_> {
    pub(super) fn removed(&self, old: &Step, kept: &[&Step]) -> Option<Weakening> {
        let repeats = |step: &&Step| {
            let is_same_check = if old.run.family.is_some() {
                step.run.family.is_some()
            } else {
                step.run.text == old.run.text
            };
            is_same_check
                && self.shortfall(&old.run, &step.run).is_none()
                && step.run.terms.variants.is_superset(&old.run.terms.variants)
                && step
                    .run
                    .guard
                    .conditions
                    .is_subset(&old.run.guard.conditions)
        };
        let twins: Vec<_> = kept.iter().copied().filter(repeats).collect();
        let twin = twins
            .iter()
            .find(|twin| twin.run.program == old.run.program)
            .or(twins.first());
        // Another tool of the family that already ran takes over only if the change sets it up to.
        let twin = twin.filter(|twin| {
            self.unreached(&old.run, &twins).is_none()
                && (twin.run.program == old.run.program || self.sets_up(&twin.run.program))
        });
        let Some(twin) = twin else {
            return Some(self.lost(old, "is removed, and nothing takes its place"));
        };
        if !self.is_spare(old, &twins) {
            return Some(self.lost(old, "is removed, and nothing takes its place there"));
        }

        let what = format!(
            "is removed, though `{}` in `{}` checks the same",
            text::excerpt(&twin.run.text),
            twin.task
        );
        old.is_ci.then(|| {
            self.report(Kind::StepRemoved, old, &what, "")
                .certain_if(false)
        })
    }

    /// The finding for a run that no known command stands in for.
    fn lost(&self, old: &Step, what: &str) -> Weakening {
        if let Some(other) = self.unfollowed_successor(old) {
            let what = format!(
                "is removed, and the gate cannot tell whether `{}` takes its place",
                text::excerpt(&other.text)
            );
            return self
                .report(Kind::StepRemoved, old, &what, "")
                .certain_if(false);
        }

        let is_certain = !self.is_spare_script(old)
            && !self.is_left_to_hook_service(old)
            && !self.may_go_with_its_code(old);
        self.report(Kind::StepRemoved, old, what, "")
            .certain_if(is_certain)
    }

    /// A new command of unknown effect in the same job or script, or in a new job.
    fn unfollowed_successor(&self, old: &Step) -> Option<&Unfollowed> {
        // Nothing else judges a change as the gate does.
        if old.run.purpose == Purpose::Review {
            return None;
        }
        self.unfollowed.iter().find(|new| {
            let is_new_task = !self
                .base_tasks
                .contains(&(new.file.clone(), new.task.clone()));
            (&new.file, &new.task) == (&old.file, &old.task)
                || (is_new_task && (new.is_ci || !old.is_ci))
        })
    }

    fn task_stays(&self, old: &Step) -> bool {
        self.head_tasks
            .contains(&(old.file.clone(), old.task.clone()))
    }

    /// Whether a whole script goes, while such checks still run. A caller of it would fail, not pass.
    fn is_spare_script(&self, old: &Step) -> bool {
        let runs = self.kept.iter().chain(&self.fresh).map(|step| &step.run);
        let mut runs = runs.filter(|run| may_fail(run));
        !self.task_stays(old)
            && match Format::of(&old.file) {
                Some(Format::Package | Format::Make | Format::Shell | Format::Powershell) => {
                    runs.any(|run| are_related(&old.run, run))
                }
                Some(Format::PreCommit) => runs.any(|run| run.program == old.run.program),
                _ => false,
            }
    }

    /// Whether a hook that CI ran is still set up, for the pre-commit.ci service to run.
    fn is_left_to_hook_service(&self, old: &Step) -> bool {
        let config = &old.run.written_in;
        let has_service =
            |source: Arc<Source>| source.text().lines().any(|line| line.starts_with("ci:"));
        old.is_ci
            && Format::of(config) == Some(Format::PreCommit)
            && self.change.head.source(config).is_some_and(|source| {
                text::has_word(source.text(), &old.run.program) && has_service(source)
            })
    }

    /// Whether the job, its folder or its command is named after a folder of code that the change deletes.
    fn may_go_with_its_code(&self, old: &Step) -> bool {
        let names = [&old.task, &old.run.terms.folder, &old.run.text];
        let deleted = self.change.files.iter().filter(|file| file.new.is_none());
        let mut folders = deleted
            .map(FileChange::path)
            .filter(|path| Language::of(path).is_parsed())
            .flat_map(paths::ancestors);
        folders.any(|folder| {
            let name = paths::file_name(folder);
            !name.is_empty()
                && !CATALOG.names_a_check(name)
                && names.iter().any(|own| text::has_word(own, name))
                && !self.change.head.is_folder(folder)
        })
    }

    /// Whether a run may go because `twins` check the same. A job that stays and loses its tests
    /// stops testing on its platform, and a script that stays and checks nothing passes for its callers.
    fn is_spare(&self, old: &Step, twins: &[&Step]) -> bool {
        if !self.task_stays(old) {
            return true;
        }
        if !old.is_ci {
            return self
                .kept
                .iter()
                .chain(&self.fresh)
                .any(|step| step.is_beside(old));
        }
        let takes_over = |twin: &&Step| {
            let is_wider = twin.run.terms.reach != old.run.terms.reach
                || old
                    .run
                    .terms
                    .shortfall(&twin.run.terms, true, &|_| false)
                    .is_some();
            let is_repeat = twin.run.terms == old.run.terms
                && (old.run.purpose == Purpose::Lint || twin.is_beside(old));
            is_repeat || twin.run.program != old.run.program || (is_wider && twin.is_beside(old))
        };
        twins.iter().any(takes_over)
    }

    /// Whether the change edits a file in which `program` may be configured.
    fn sets_up(&self, program: &str) -> bool {
        let is_config = |path: &str| {
            self.policy.is(PathClass::LintConfig, path) || path.ends_with("pyproject.toml")
        };
        let configures = |file: &FileChange| {
            let name = program.split('-').next().unwrap_or(program);
            let count = |source: Option<Arc<Source>>| source.map_or(0, |own| own.text().len());
            let is_own = file.path().contains(name)
                || self
                    .change
                    .after(file)
                    .is_some_and(|own| own.text().contains(&format!("tool.{name}")));
            is_own && count(self.change.after(file)) > count(self.change.before(file))
        };
        self.change
            .files
            .iter()
            .filter(|file| is_config(file.path()))
            .any(configures)
    }
}
