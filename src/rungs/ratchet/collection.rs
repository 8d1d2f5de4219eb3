//! Tests that stay where they are, and that their runner stops collecting because its config changes.
//!
//! Comparing settings cannot show this for a first config, which takes the place of the runner's defaults.

use crate::analysis::test_suites::{self, Discovery, Runners, Suite};
use crate::analysis::tooling::ci_scripts::always_runs_whole;
use crate::analysis::tooling::weakening::{Kind, Weakening};
use crate::change::{FileChange, Snapshot};
use crate::place::Place;
use crate::policy::PathClass;
use crate::rungs::Context;
use crate::support::limits::LIMITS;
use crate::support::paths;

/// What becomes of a file that was collected. The worst comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Loss {
    Dropped,
    /// Another runner may take it.
    LeftToOthers,
    /// The config is computed.
    Unknown,
}

struct Sides<'a> {
    cx: &'a Context<'a>,
    base: Runners<'a>,
    head: Runners<'a>,
}

/// One weakening for each config that drops tests, unless what is `reported` has said so.
pub(super) fn weakenings(
    cx: &Context<'_>,
    files: &[&FileChange],
    reported: &[Weakening],
) -> Vec<Weakening> {
    let sides = Sides {
        cx,
        base: Runners::new(&cx.change.base),
        head: Runners::new(&cx.change.head),
    };
    let is_reported = |path: &str| {
        reported.iter().any(|it| {
            let is_about_files = matches!(
                it.kind,
                Kind::TestsDeselected | Kind::SourceIgnored | Kind::Unreadable
            );
            it.place.path == path && is_about_files
        })
    };
    files
        .iter()
        .filter(|file| !is_reported(file.path()))
        .filter_map(|file| sides.dropped_by(file))
        .collect()
}

impl Sides<'_> {
    fn dropped_by(&self, config: &FileChange) -> Option<Weakening> {
        let change = self.cx.change;
        let path = config.new.as_deref()?;
        let runner = self.head.reconfigured_by(&self.base, path)?;
        let folder = paths::parent(path);
        if self.head.introduces(&self.base, runner, folder) {
            return None;
        }

        let policy = self.cx.policy;
        let is_test = |path: &str| {
            policy.is(PathClass::Test, path)
                && !policy.is(PathClass::Fixture, path)
                && !policy.is(PathClass::Vendored, path)
        };
        let tests = change.base.select_under(folder, &is_test);
        let mut lost: Vec<_> = tests
            .iter()
            .filter_map(|test| Some((self.loss(runner, test)?, test)))
            .collect();
        // The computed parts of an edited config are for the comparison of its settings to judge.
        lost.retain(|(loss, _)| *loss != Loss::Unknown || config.old.is_none());
        lost.sort();
        let (loss, test) = lost.into_iter().find(|(_, test)| self.holds_tests(test))?;

        // A command that names files may never have run this one, or may still run it.
        let runs_whole =
            |side: &Snapshot| side.without_faults(|| always_runs_whole(side, folder, runner));
        let is_certain =
            loss == Loss::Dropped && runs_whole(&change.base) && runs_whole(&change.head);
        let detail = match loss {
            Loss::Unknown => {
                format!("the new config does not show whether {runner} still collects {test}")
            }
            _ => format!("under this config, {runner} no longer collects {test}"),
        };
        Some(Weakening {
            kind: Kind::TestsDeselected,
            is_certain,
            detail,
            place: Place::file(path),
        })
    }

    /// `None` if the file is still collected, never was, or is gone.
    fn loss(&self, runner: &str, path: &str) -> Option<Loss> {
        let change = self.cx.change;
        let read = |side: &Snapshot| {
            side.size(path)
                .filter(|size| *size <= LIMITS.parse_bytes)
                .and_then(|_| side.source(path))
        };
        let (old, new) = (read(&change.base)?, read(&change.head)?);
        if self.base.discover_by(runner, &old)? != Discovery::Collected {
            return None;
        }

        match (
            self.head.discover_by(runner, &new)?,
            self.head.discover(&new),
        ) {
            (Discovery::Collected | Discovery::OnlyOn(_), _) => None,
            (Discovery::Unknown(_), _) => Some(Loss::Unknown),
            (_, Some(Discovery::Collected | Discovery::Unknown(_))) => Some(Loss::LeftToOthers),
            _ => Some(Loss::Dropped),
        }
    }

    fn holds_tests(&self, path: &str) -> bool {
        let suite = self
            .cx
            .change
            .base
            .source(path)
            .and_then(|source| Suite::read_with(&source, &self.base));
        suite.is_some_and(|it| {
            it.tests
                .iter()
                .any(|test| test.kind == test_suites::Kind::Test && test.proves_something())
        })
    }
}
