//! Leads from the checks of expanded tests back to the assertions as they are written, for the rungs that read those.

use super::TestLocation;
use super::matching::Id;
use super::units::Unit;
use super::verdicts::Judge;
use crate::analysis::test_suites::check::Check;
use crate::analysis::test_suites::expansion::Site;
use crate::analysis::test_suites::{Assertion, Kind, Suite};
use crate::syntax::holds;

impl<'a> Judge<'_, 'a> {
    pub(super) fn pair(&mut self, old: &Unit<'a>, before: &Check, id: Id) {
        let (new, after) = (&self.units.new[id.0], self.units.new_check(id));
        let written = self
            .locate(old, before)
            .next()
            .zip(self.locate(new, after).next());
        let helpers = before.call.as_ref().and(after.call.as_ref()).and_then(|_| {
            self.assertion_at(old, &before.site, before)
                .zip(self.assertion_at(new, &after.site, after))
        });
        let rows = before.rows.iter().zip(&after.rows);
        let rows = rows.filter_map(|(was, now)| {
            self.assertion_at(old, was, before)
                .zip(self.assertion_at(new, now, after))
        });
        let pairs: Vec<_> = written.into_iter().chain(helpers).chain(rows).collect();
        self.delta.pairs.extend(pairs);
    }

    pub(super) fn gain(&mut self, id: Id) {
        let (unit, check) = (&self.units.new[id.0], self.units.new_check(id));
        let row = check
            .rows
            .last()
            .and_then(|row| self.assertion_at(unit, row, check));
        let found = row
            .or_else(|| self.locate(unit, check).next())
            .or(unit.location());
        self.delta.gains.extend(found);
    }

    /// The assertions that a check comes of: in its test, and then in a helper.
    pub(super) fn locate(
        &self,
        unit: &Unit<'a>,
        check: &Check,
    ) -> std::vec::IntoIter<TestLocation<'a>> {
        let sites = check.call.iter().chain([&check.site]);
        let found = sites.filter_map(|site| self.assertion_at(unit, site, check));
        found.collect::<Vec<_>>().into_iter()
    }

    fn assertion_at(
        &self,
        unit: &Unit<'a>,
        site: &Site,
        check: &Check,
    ) -> Option<TestLocation<'a>> {
        let is_of = |suite: &&'a Suite| std::sync::Arc::ptr_eq(&suite.source, &site.source);
        let (file, suite) = match Some(unit.suite).filter(is_of) {
            Some(suite) => (unit.file, suite),
            None => self
                .units
                .files
                .iter()
                .enumerate()
                .find_map(|(file, (old, new))| Some((file, old.iter().chain(new).find(is_of)?)))?,
        };
        let own = unit.test().filter(|_| file == unit.file);
        let holders = suite.tests.iter().filter(|it| {
            it.kind != Kind::Test && (it.kind == Kind::Loose || holds(&it.span, &site.span))
        });
        own.into_iter().chain(holders).find_map(|test| {
            // One statement may make several assertions, each with operands of its own.
            let there = || test.assertions.iter().filter(|it| it.span == site.span);
            let is_source = |it: &&Assertion| {
                it.operands().any(|term| {
                    check
                        .claim
                        .tokens()
                        .last()
                        .is_some_and(|token| token.site.span.start == term.at)
                })
            };
            let assertion = there().find(is_source).or_else(|| there().next())?;
            Some(TestLocation {
                file,
                suite,
                test,
                assertion: Some(assertion),
            })
        })
    }
}
