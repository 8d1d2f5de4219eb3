//! Whether tests that move to another file are still found by their runner.

use super::files::is_readable;
use super::modules::Modules;
use crate::analysis::test_suites::{Discovery, Kind, Runners, Suite};
use crate::change::FileChange;
use crate::finding::Finding;
use crate::languages::test_syntax::Framework;
use crate::place::Place;
use crate::policy::PathClass;
use crate::rungs::Context;
use crate::support::limits::LIMITS;
use crate::support::text::{count, whole_words};
use crate::support::{paths, text};
use crate::syntax::{Language, Source, is_prose};

/// The runners of both sides of a change.
pub(super) struct Finder<'a> {
    cx: &'a Context<'a>,
    pub base: Runners<'a>,
    pub head: Runners<'a>,
}

/// What a move does to tests. Each text ends the sentence "A is renamed, and …".
enum MoveOutcome {
    Kept,
    InDoubt(String),
    Lost(String),
}

/// Whether a runner finds the file in head: by a name that is usual for tests, or as the project sets it up.
pub fn is_collected(cx: &Context<'_>, path: &str) -> bool {
    let is_set_up = || {
        let head = &cx.change.head;
        // A file that is gone, or too large to read, is judged by its path alone.
        let source = head
            .size(path)
            .filter(|size| *size <= LIMITS.parse_bytes)
            .and_then(|_| head.source(path));
        let source = source.unwrap_or_else(|| Source::new(path, "").into());
        Runners::new(head).discover(&source) == Some(Discovery::Collected)
    };
    Framework::of(Language::of(path)).is_some()
        && !cx.policy.is(PathClass::Fixture, path)
        && (has_usual_name(path) || (cx.policy.is(PathClass::Test, path) && is_set_up()))
}

pub(super) fn has_usual_name(path: &str) -> bool {
    Framework::of(Language::of(path)).is_some_and(|framework| framework.collects(path))
}

impl<'a> Finder<'a> {
    pub fn new(cx: &'a Context<'a>) -> Self {
        Self {
            cx,
            base: Runners::new(&cx.change.base),
            head: Runners::new(&cx.change.head),
        }
    }

    /// A file of tests that is renamed so that its runner passes it over, or may.
    pub fn renamed_away(&self, file: &FileChange) -> Option<Finding> {
        let (old, new) = file
            .is_renamed()
            .then(|| self.cx.change.both(file))
            .flatten()?;
        // In another language the file is not read, and its tests count as removed.
        if !old.language.shares_names_with(new.language) {
            return None;
        }
        let (is_lost, outcome) = match self.outcome(&old, &new) {
            MoveOutcome::Kept => return None,
            MoveOutcome::InDoubt(outcome) => (false, outcome),
            MoveOutcome::Lost(outcome) => (true, outcome),
        };

        let suite = Suite::read_with(&old, &self.base)?;
        let tests = suite
            .tests
            .iter()
            .filter(|test| test.kind == Kind::Test && test.proves_something())
            .count();
        if tests == 0 || self.is_brought_in(&new) {
            return None;
        }

        let detail = format!(
            "{} with its {} is renamed, and {outcome}",
            old.path,
            count(tests, "test")
        );
        let finding = if is_lost {
            Finding::fail("uncollected", detail)
                .help("Give the file a name and place that the test runner collects.")
        } else {
            Finding::flag("maybe-uncollected", detail).help("Check that its tests still run.")
        };
        Some(finding.at(Place::file(&new.path)))
    }

    /// Whether tests that come from `origin` stop running in the new file `new`.
    pub fn is_orphan(&self, origin: &Source, new: &Source) -> bool {
        origin.language.shares_names_with(new.language)
            && Modules::of(self.cx, new.language).is_none()
            && matches!(self.outcome(origin, new), MoveOutcome::Lost(_))
            && !self.is_brought_in(new)
    }

    fn outcome(&self, old: &Source, new: &Source) -> MoveOutcome {
        use Discovery::{Collected, NotSearched, OnlyOn, PassedOver, Unknown};
        if let Some(modules) = Modules::of(self.cx, old.language) {
            if !modules.is_left_out(&old.path, &new.path) {
                return MoveOutcome::Kept;
            }
            let builder = Runners::builder(old.language).unwrap_or("the build tool");
            return MoveOutcome::Lost(format!("{builder} no longer builds it"));
        }
        if self.cx.policy.is(PathClass::Fixture, &new.path) && has_usual_name(&old.path) {
            return MoveOutcome::Lost("now lies among fixtures, which are data".to_owned());
        }

        let loses_name = has_usual_name(&old.path) && !has_usual_name(&new.path);
        let not_collected = |runner: &str| format!("{runner} does not collect it");
        match (self.base.discover(old), self.head.discover(new)) {
            (_, Some(Collected)) => MoveOutcome::Kept,
            (was, Some(OnlyOn(system))) if was != Some(OnlyOn(system.clone())) => {
                MoveOutcome::InDoubt(format!("is now built only for {system}"))
            }

            // It is run in a way that the configs do not show, or was never run.
            (Some(PassedOver(_)), _) if loses_name => {
                MoveOutcome::InDoubt("no longer has the name of a test".to_owned())
            }
            (Some(PassedOver(_)), _) => MoveOutcome::Kept,

            (Some(Collected | OnlyOn(_) | NotSearched(_)), Some(PassedOver(runner)))
                if self.has_peers(new) =>
            {
                MoveOutcome::InDoubt(format!(
                    "{}, nor the tests beside it",
                    not_collected(runner)
                ))
            }
            (Some(Collected | OnlyOn(_) | NotSearched(_)), Some(PassedOver(runner))) => {
                MoveOutcome::Lost(not_collected(runner))
            }
            (Some(Collected), Some(NotSearched(runner)))
                if !self.has_peers(new) && !self.is_named_by_script(new) =>
            {
                MoveOutcome::Lost(format!("{runner} does not search that folder"))
            }

            // On one side at least the runner is not known, which leaves what is usual.
            _ if loses_name => {
                MoveOutcome::Lost("no runner collects a file of that name".to_owned())
            }
            (Some(Collected), None) => {
                MoveOutcome::InDoubt("no runner is set up where it now is".to_owned())
            }
            (None | Some(Unknown(_)), Some(PassedOver(runner))) => {
                MoveOutcome::InDoubt(not_collected(runner))
            }
            (_, Some(Unknown(runner))) if !self.stays_alike(old, new) => MoveOutcome::InDoubt(
                format!("the config of {runner} does not show whether it is collected"),
            ),
            _ => MoveOutcome::Kept,
        }
    }

    /// Whether a file keeps the form of its name, and stays in its folder or among other tests.
    fn stays_alike(&self, old: &Source, new: &Source) -> bool {
        let [before, after] = [old, new]
            .map(|file| PathClass::Test.matches(&format!("{}/_", paths::parent(&file.path))));
        let stays_in_tests =
            (before && after) || paths::is_within(&new.path, paths::parent(&old.path));
        form(&old.path) == form(&new.path) && (stays_in_tests || self.has_peers(new))
    }

    /// Whether base has tests with this form of name in the file's folder, which then fare as it does.
    fn has_peers(&self, file: &Source) -> bool {
        let base = &self.cx.change.base;
        let outcome = self.head.discover(file);
        let is_peer = |path: &str| {
            has_usual_name(path)
                && form(path) == form(&file.path)
                && self
                    .cx
                    .change
                    .file(path)
                    .is_none_or(|changed| changed.old == changed.new)
                && base
                    .source(path)
                    .is_some_and(|peer| self.base.discover(&peer) == outcome)
        };
        let folder = paths::parent(&file.path);
        has_usual_name(&file.path) && !folder.is_empty() && base.find(folder, &is_peer).is_some()
    }

    /// Whether a changed script or CI file has the name of a folder that the file is in.
    fn is_named_by_script(&self, file: &Source) -> bool {
        let change = self.cx.change;
        let mut scripts = change
            .files
            .iter()
            .filter(|other| may_start_runner(other.path()) && is_readable(change, other));
        let folders: Vec<_> = paths::parent(&file.path)
            .split('/')
            .filter(|name| !name.is_empty())
            .collect();
        scripts.any(|script| folders.iter().any(|name| self.gains_word(script, name)))
    }

    /// Whether a changed test or script starts to name the file, as one does that imports or runs it.
    fn is_brought_in(&self, file: &Source) -> bool {
        let (change, name) = (self.cx.change, paths::file_name(&file.path));
        let module = name.rsplit_once('.').map_or(name, |(module, _)| module);
        let names_it = |other: &FileChange| match other.path() {
            path if path == file.path || !is_readable(change, other) => false,
            path if may_start_runner(path) => self.gains_word(other, name),
            path => {
                let is_test = has_usual_name(path) || self.cx.policy.is(PathClass::Test, path);
                is_test
                    && Language::of(path).shares_names_with(file.language)
                    && self.gains_word(other, module)
            }
        };
        Modules::of(self.cx, file.language).is_none() && change.files.iter().any(names_it)
    }

    fn gains_word(&self, file: &FileChange, word: &str) -> bool {
        let sides = [self.cx.change.before(file), self.cx.change.after(file)];
        let [before, after] =
            sides.map(|side| side.map_or(0, |it| whole_words(it.text(), word, false).count()));
        after > before
    }
}

/// Whether a file may hold the commands that start a runner.
fn may_start_runner(path: &str) -> bool {
    !Language::of(path).is_parsed() && !is_prose(path)
}

/// The part of a file's name that a runner's pattern would hold: `.test` of `cart.test.ts`, `Test` of `CartTest.java`.
fn form(path: &str) -> &str {
    let name = paths::file_name(path);
    let name = name.rsplit_once('.').map_or(name, |(name, _)| name);
    if let Some(dot) = name.find('.') {
        return &name[dot..];
    }

    let first = text::words(name)
        .next()
        .and_then(|word| word.split('_').next())
        .unwrap_or_default();
    let last = name
        .rfind(|sign: char| sign.is_uppercase() || sign == '_' || sign == '-')
        .map_or("", |at| &name[at..]);
    match first {
        "test" => first,
        _ if matches!(
            last.trim_start_matches(['_', '-']),
            "test" | "spec" | "Test" | "Tests" | "T"
        ) =>
        {
            last
        }
        _ => "",
    }
}
