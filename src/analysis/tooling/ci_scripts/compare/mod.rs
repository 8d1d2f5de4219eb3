//! Finds the runs of base that nothing in head stands in for.

mod removals;

use std::collections::BTreeSet;
use std::sync::Arc;

use super::catalog::{CATALOG, Format};
use super::changed_files::{is_bare_script, keeps_its_tasks, newly_broken};
use super::steps::{Step, Unfollowed, gather, take_unchanged};
use super::{Run, Trigger, family, matrix, shell};
use crate::analysis::tooling::file_patterns::Survivors;
use crate::analysis::tooling::moves::is_set_elsewhere;
use crate::analysis::tooling::weakening::{Kind, Weakening, place_of};
use crate::change::{Change, FileChange, Snapshot};
use crate::policy::{PathClass, Policy};
use crate::support::limits::LIMITS;
use crate::support::{paths, sort, text};
use crate::syntax::{Source, is_prose};

/// How many of a command's shards are looked for.
const MAX_SHARDS: usize = 4;
/// The limit on pairs is set for tests, and comparing two commands costs as much as comparing this many of those.
const PAIRS_PER_COMMAND: usize = 10;

/// What the scripts and CI files among `files` no longer check.
pub fn weakenings(change: &Change, policy: &Policy, files: &[&FileChange]) -> Vec<Weakening> {
    let mut files: Vec<_> = files
        .iter()
        .copied()
        .filter(|file| {
            file.paths().any(|path| Format::of(path).is_some()) || is_bare_script(change, file)
        })
        .collect();
    let broken: Vec<_> = files
        .iter()
        .filter_map(|file| newly_broken(change, file))
        .collect();
    files.retain(|file| {
        broken
            .iter()
            .all(|weakening| weakening.place.path != file.path())
    });
    if files.iter().all(|file| keeps_its_tasks(change, file))
        || broken.iter().any(|weakening| weakening.is_certain)
    {
        return broken;
    }

    let in_head = |path: &str| change.file(path).map_or(path, FileChange::path).to_owned();
    let changed = || files.iter().flat_map(|file| file.paths());
    let (base, head) = rayon::join(
        || gather(&change.base, changed(), &in_head),
        || gather(&change.head, changed(), &str::to_owned),
    );
    let (mut old, mut fresh) = (base.steps, head.steps);
    let kept = take_unchanged(&mut old, &mut fresh);

    if old.len() * (fresh.len() + kept.len()) * PAIRS_PER_COMMAND > LIMITS.pairs {
        change.head.refuse(
            files[0].path(),
            "too many of the commands change to compare them".into(),
        );
        return Vec::new();
    }

    let known: BTreeSet<_> = base
        .unfollowed
        .iter()
        .map(|it| (it.is_ci, &it.text))
        .collect();
    let mut unfollowed = head.unfollowed;
    unfollowed.retain(|it| !known.contains(&(it.is_ci, &it.text)));

    let comparison = Comparison {
        change,
        policy,
        old,
        fresh,
        kept,
        unfollowed,
        base_tasks: base.tasks,
        head_tasks: head.tasks,
    };
    let mut found = comparison.judge_all();
    // A matrix entry that was part of a command has been reported with it.
    if found.is_empty() {
        found = comparison.dropped_matrix_entries(&files);
    }
    found.extend(broken);
    found
}

struct Comparison<'a> {
    change: &'a Change,
    policy: &'a Policy,
    /// The steps of base that head does not have.
    old: Vec<Step>,
    /// The steps of head that base does not have.
    fresh: Vec<Step>,
    kept: Vec<Step>,
    /// Only the new ones.
    unfollowed: Vec<Unfollowed>,
    base_tasks: BTreeSet<(String, String)>,
    head_tasks: BTreeSet<(String, String)>,
}

impl Comparison<'_> {
    /// One command is often reached by several routes. It is reported once, by a certain route if there is one.
    fn judge_all(&self) -> Vec<Weakening> {
        let mut found: Vec<_> = self
            .old
            .iter()
            .filter_map(|step| Some((&step.run, self.judge(step)?)))
            .collect();
        sort::by_key(&mut found, |(_, weakening)| !weakening.is_certain);

        let mut seen = BTreeSet::new();
        found.retain(|(run, _)| seen.insert((&run.written_in, &run.text)));
        found.into_iter().map(|(_, weakening)| weakening).collect()
    }

    fn dropped_matrix_entries(&self, files: &[&FileChange]) -> Vec<Weakening> {
        let mut found = Vec::new();
        for file in files
            .iter()
            .filter(|file| Format::of(file.path()) == Some(Format::Github))
        {
            let runs_checks = |job: &str| {
                self.kept
                    .iter()
                    .any(|step| step.file == file.path() && step.task == job)
            };
            found.extend(matrix::dropped(self.change, file, &runs_checks));
        }
        found
    }

    fn judge(&self, old: &Step) -> Option<Weakening> {
        if !may_fail(&old.run) || self.subject_is_gone(&old.run) {
            return None;
        }

        // What CI ran must still run in CI; a script's work may go anywhere.
        let is_related =
            |step: &&Step| (step.is_ci || !old.is_ci) && are_related(&old.run, &step.run);
        let fresh: Vec<_> = self.fresh.iter().filter(is_related).collect();
        let successors: Vec<_> = fresh
            .iter()
            .copied()
            .filter(|new| self.shortfall(&old.run, &new.run).is_none())
            .collect();

        // A successor is a new step that is as strict as the old one. Together they must reach all of its files.
        let weakening = if !successors.is_empty() && self.unreached(&old.run, &successors).is_none()
        {
            self.new_condition(old, &successors)?
        } else {
            let is_sure =
                |step: &&Step| step.run.guard.guess.is_none() || old.run.guard.guess.is_some();
            let kept: Vec<_> = self
                .kept
                .iter()
                .filter(is_related)
                .filter(is_sure)
                .collect();
            match best_match(old, &fresh) {
                Some(new) => self.weakened(old, new, &fresh),
                None => self.removed(old, &kept)?,
            }
        };

        let guard = &old.run.guard;
        let surely_checked = !old.run.is_incidental
            && !old.run.may_vary
            && guard.guess.is_none()
            && guard.defused.is_none()
            && guard.trigger > Trigger::Occasional;
        Some(weakening.certain_if(surely_checked))
    }

    /// How `new` falls short of `old`, the files that it reaches aside.
    fn shortfall(&self, old: &Run, new: &Run) -> Option<(Kind, String)> {
        if let Some(why) = &new.guard.defused
            && (old.guard.defused.is_none() || !may_fail(new))
        {
            return Some((Kind::StepDefused, format!("can no longer fail: {why}")));
        }
        let why = if new.guard.trigger < old.guard.trigger {
            "it no longer runs on every change".to_owned()
        } else if let Some(missing) = self
            .missing_shard(new)
            .filter(|_| old.terms.shard != new.terms.shard)
        {
            format!("nothing runs its shard {missing}")
        } else {
            new.terms
                .shortfall(&old.terms, old.program == new.program, &|name| {
                    self.is_gone(name)
                })?
        };
        Some((Kind::StepNarrowed, format!("is narrowed: {why}")))
    }

    /// A part of the tests that `run` leaves to another command, and that none takes.
    fn missing_shard(&self, run: &Run) -> Option<usize> {
        let (_, count) = run.terms.shard?;
        let siblings = self
            .fresh
            .iter()
            .chain(&self.kept)
            .filter(|step| step.run.program == run.program);
        let shards: BTreeSet<_> = siblings.filter_map(|step| step.run.terms.shard).collect();
        // A larger matrix is not written out in full.
        (1..=count)
            .take(MAX_SHARDS)
            .find(|number| !shards.contains(&(*number, count)))
    }

    fn survivors(&self, run: &Run) -> Option<Survivors<'_>> {
        let family = family(run.family?).filter(|family| !family.extensions.is_empty())?;
        Some(Survivors {
            change: self.change,
            policy: self.policy,
            subject: family.subject,
            extensions: &family.extensions,
        })
    }

    /// A file that `old` checked and none of `successors` does.
    fn unreached(&self, old: &Run, successors: &[&Step]) -> Option<String> {
        let is_same = |successor: &&Step| {
            let (own, old) = (&successor.run.terms, &old.terms);
            (&own.folder, &own.reach, &own.kept) == (&old.folder, &old.reach, &old.kept)
        };
        let is_lost = |before: &str, after: &str| {
            old.terms.reaches(before)
                && !successors
                    .iter()
                    .any(|successor| successor.run.terms.reaches(after))
        };
        self.survivors(old)
            .filter(|_| !successors.iter().any(is_same))?
            .find(&old.terms.folder, &is_lost)
    }

    /// Whether the change removes what the run checked: its files, its package or its feature.
    fn subject_is_gone(&self, run: &Run) -> bool {
        let mut names = run
            .terms
            .selected_names()
            .chain(run.terms.variants.iter().map(String::as_str));
        let is_deleted =
            |file: &&FileChange| file.new.is_none() && !self.holds_commands(file.path());
        let mut deleted = self
            .change
            .files
            .iter()
            .filter(is_deleted)
            .map(FileChange::path);
        let files_are_gone = match self.survivors(run) {
            Some(survivors) => {
                deleted.any(|path| run.terms.reaches(path))
                    && survivors
                        .find(&run.terms.folder, &|path, _| run.terms.reaches(path))
                        .is_none()
            }
            None => deleted.any(|path| paths::file_name(path) == run.program),
        };
        let has_folder = |snapshot: &Snapshot| snapshot.is_folder(&run.terms.folder);
        let is_unmoved = self.change.files.iter().all(|file| !file.is_renamed());
        let folder_is_gone =
            is_unmoved && has_folder(&self.change.base) && !has_folder(&self.change.head);
        files_are_gone || folder_is_gone || names.any(|name| self.is_gone(name))
    }

    fn holds_commands(&self, path: &str) -> bool {
        self.policy.is(PathClass::Ci, path) && Format::of(path).is_some()
    }

    /// Whether the change deletes something called `name`, or takes the name out of a manifest.
    fn is_gone(&self, name: &str) -> bool {
        let name = paths::file_name(name);
        let drops_name = |file: &FileChange| {
            let has = |source: Option<Arc<Source>>| {
                source.is_some_and(|own| text::has_word(own.text(), name))
            };
            let is_manifest = ["Cargo.toml", "pom.xml", ".config."]
                .iter()
                .any(|part| file.path().contains(part));
            let was_deleted = |old: &String| {
                file.new.as_ref() != Some(old)
                    && !is_prose(old)
                    && old
                        .split('/')
                        .any(|part| part == name || paths::stem(part) == name)
            };
            file.old.as_ref().is_some_and(was_deleted)
                || (is_manifest && has(self.change.before(file)) && !has(self.change.after(file)))
        };
        !name.is_empty() && self.change.files.iter().any(drops_name)
    }

    fn report(&self, kind: Kind, step: &Step, what: &str, pointer: &str) -> Weakening {
        let is_changed = self.change.file(&step.run.written_in).is_some()
            && (kind != Kind::StepRemoved || self.was_edited_out(&step.run));
        let path = if is_changed {
            &step.run.written_in
        } else {
            &step.file
        };
        let starter = if step.task.is_empty() {
            String::new()
        } else {
            format!(" in `{}`", step.task)
        };
        let detail = format!("`{}`{starter} {what}", text::excerpt(&step.run.text));
        Weakening::new(
            kind,
            detail,
            place_of(self.change, path, &format!("{} {pointer}", step.run.text)),
        )
    }

    fn was_edited_out(&self, run: &Run) -> bool {
        !self
            .kept
            .iter()
            .any(|step| step.run.written_in == run.written_in && step.run.text == run.text)
    }

    /// What is left to say when the run has successors: that it became conditional, or cannot be followed.
    fn new_condition(&self, old: &Step, successors: &[&Step]) -> Option<Weakening> {
        // A job that runs on a comment or for a release guards no change, whatever it depends on.
        if old.run.guard.trigger == Trigger::Occasional {
            return None;
        }
        let gained = |successor: &&Step| {
            let mut new = successor
                .run
                .guard
                .conditions
                .difference(&old.run.guard.conditions);
            new.find(|condition| !self.spares_only_a_new_entry(old, condition))
                .cloned()
        };
        let guesses: Option<Vec<_>> = successors
            .iter()
            .map(|successor| successor.run.guard.guess.as_ref())
            .collect();
        let guess = guesses
            .and_then(|all| all.first().copied())
            .filter(|_| old.run.guard.guess.is_none());
        let what = match successors.iter().map(gained).collect::<Option<Vec<_>>>() {
            Some(conditions) => format!("now depends on `{}`", conditions.first()?),
            None if old.run.family.is_some()
                && successors
                    .iter()
                    .all(|successor| successor.run.family.is_none()) =>
            {
                format!(
                    "gives way to `{}`, which the gate cannot follow",
                    text::excerpt(&successors.first()?.run.text)
                )
            }
            None => format!("may no longer run: {}", guess?),
        };
        Some(
            self.report(Kind::StepNarrowed, old, &what, &what)
                .certain_if(false),
        )
    }

    /// Whether a condition lets off only a matrix entry that base did not have, such as a preview release.
    fn spares_only_a_new_entry(&self, old: &Step, condition: &str) -> bool {
        let value = match condition.split(' ').collect::<Vec<_>>()[..] {
            ["if:", key, "!=", value] | ["continue-on-error:", key, "==", value]
                if key.starts_with("matrix.") =>
            {
                value.trim_matches('\'')
            }
            _ => return false,
        };
        // A matrix that is computed may have had it all the same.
        let [before, after] = [&self.change.base, &self.change.head].map(|side| {
            side.source(&old.file)
                .map(|it| it.text().matches(value).count())
        });
        before == Some(0) && after > Some(1)
    }

    fn weakened(&self, old: &Step, new: &Step, fresh: &[&Step]) -> Weakening {
        let (kind, what) = self.shortfall(&old.run, &new.run).unwrap_or_else(|| {
            let lost = self.unreached(&old.run, &[new]).unwrap_or_default();
            (
                Kind::StepNarrowed,
                format!("is narrowed: it no longer reaches {lost}"),
            )
        });
        let may_be_split = match kind {
            Kind::StepNarrowed => self.has_other_part(old, new, fresh),
            // A job that is broken up may leave a part of its work to one that need not pass.
            _ => !new.is_beside(old) && self.has_other_part(old, new, fresh),
        };
        let has_moved = |option| is_set_elsewhere(self.change, &new.run.written_in, option);
        let may_have_moved = kind == Kind::StepNarrowed
            && new.run.terms.dropped_options(&old.run.terms).any(has_moved);
        let is_read_fully =
            new.run.guard.guess.is_none() || kind == Kind::StepDefused || new.is_beside(old);
        self.report(kind, new, &what, &what).certain_if(
            is_read_fully
                && !new.run.may_vary
                && !may_be_split
                && !may_have_moved
                && !self.is_retooled(old, new),
        )
    }

    /// Whether all that `new` lacks comes of another tool's paths, or of measuring coverage in another way.
    fn is_retooled(&self, old: &Step, new: &Step) -> bool {
        if old.run.program != new.run.program {
            return self.shortfall(&old.run, &new.run).is_none();
        }

        let mut unmeasured = old.run.clone();
        unmeasured.terms.drop_demands(&CATALOG.measures);
        self.shortfall(&unmeasured, &new.run).is_none()
            && self.unreached(&old.run, &[new]).is_none()
            && (self.reports_coverage(new) || !self.has_coverage_floor(&old.run.terms.folder))
    }

    fn reports_coverage(&self, step: &Step) -> bool {
        let source = self.change.head.source(&step.run.written_in);
        source.is_some_and(|it| it.text().contains("coverage report"))
    }

    /// Whether a config in `folder` makes a run fail on too little coverage.
    fn has_coverage_floor(&self, folder: &str) -> bool {
        let is_config = |path: &&String| {
            self.policy.is(PathClass::LintConfig, path) || self.policy.is(PathClass::Build, path)
        };
        let files = self.change.base.list(folder);
        let mut configs = files
            .iter()
            .filter(is_config)
            .filter_map(|path| self.change.base.source(path));
        configs.any(|config| {
            CATALOG
                .floor_words
                .iter()
                .any(|word| config.text().contains(word))
        })
    }

    /// Whether another command may run what `new` leaves out, as `-m slow` does for `-m "not slow"`.
    fn has_other_part(&self, old: &Step, new: &Step, fresh: &[&Step]) -> bool {
        let is_sibling = |other: &&Step| {
            other.run.family == new.run.family
                && other.run.terms != new.run.terms
                && other.run.terms.folder == new.run.terms.folder
                && other.run.guard.defused.is_none()
        };
        // What base ran as well is no part of this command's work, unless it is named in the new filter.
        let is_new_command = |other: &Step| {
            other.run.program == new.run.program
                && !self
                    .old
                    .iter()
                    .any(|step| !std::ptr::eq(step, old) && step.run.terms == other.run.terms)
        };
        let mut others = self.fresh.iter().chain(&self.kept).filter(is_sibling);

        fresh.iter().copied().filter(is_sibling).any(is_new_command)
            || others.any(|other| {
                other.is_ci == new.is_ci
                    && other.run.guard.trigger >= old.run.guard.trigger
                    && other
                        .run
                        .terms
                        .picks_what_is_left_by(&new.run.terms, &old.run.terms)
            })
    }
}

/// Whether a run's failure is noticed, or may be by a later command that reads its output.
fn may_fail(run: &Run) -> bool {
    run.guard
        .defused
        .as_deref()
        .is_none_or(shell::may_be_read_later)
}

/// Whether one run can stand in for the other.
fn are_related(old: &Run, new: &Run) -> bool {
    match (old.family, new.family) {
        (Some(old), Some(new)) => old == new,
        _ => old.purpose == new.purpose,
    }
}

/// The step that `old` became: one in the same job or script, or else a call of the same program.
fn best_match<'a>(old: &Step, fresh: &[&'a Step]) -> Option<&'a Step> {
    let candidates = fresh
        .iter()
        .copied()
        .filter(|new| new.is_beside(old) || new.run.program == old.run.program);
    let match_score = |new: &&Step| {
        let shared = text::words(&new.run.text)
            .filter(|word| text::has_word(&old.run.text, word))
            .count();
        (
            new.is_beside(old),
            new.run.terms.folder == old.run.terms.folder,
            shared,
        )
    };
    candidates.max_by_key(match_score)
}
