//! What a change did to tests, once moves, renames and rewrites are accounted for.

use std::collections::HashMap;

use super::cover::{AddedCoverage, added_coverage};
use super::pairing::{Matching, Unit, content, digest, pair_tests};
use super::patterns::vocabulary;
use super::terms::{bag, dice_similarity, same, significant_terms};
use super::{Assertion, BaseClass, Flaw, Kind, Skip, Strength, Suite, Term, Test};
use crate::languages::test_syntax::Framework;
use crate::support::limits::LIMITS;
use crate::support::text::is_word_char;

/// A changed file's suite in base, and its suite in head.
pub type Sides = (Option<Suite>, Option<Suite>);

/// A test, or one of its assertions.
#[derive(Clone, Copy)]
pub struct TestLocation<'a> {
    /// The index of its file among those compared.
    pub file: usize,
    pub suite: &'a Suite,
    pub test: &'a Test,
    pub assertion: Option<&'a Assertion>,
}

#[derive(Clone, Copy, Debug)]
pub enum Edit<'a> {
    /// The test or assertion is gone, and nothing does its work.
    Removed,
    /// The test is now a function that nothing runs.
    Uncollected,
    /// The test's class is no longer one that a runner collects, so it needs a subclass.
    LeftToSubclass(&'a BaseClass),
    Skipped(&'a Skip),
    /// A helper or custom matcher takes the assertion's place, and is not shown to check as much.
    Entrusted,
    /// The assertion now runs only on some condition.
    Guarded,
    Flawed(Flaw),
    Weakened,
    /// An allowance grew: its name, what it was and what it is.
    Widened(&'static str, f64, f64),
    /// The assertion is gone, and its test has a new one about something else.
    Replaced,
    ExpectationChanged,
    /// The assertion expects what it did, of something else, and nothing that its test runs names the old thing.
    Retargeted,
}

/// Something that happened to a test or assertion of base.
#[derive(Clone, Copy)]
pub struct Event<'a> {
    pub edit: Edit<'a>,
    pub old: TestLocation<'a>,
    /// What it became. For a removed assertion, the test that it was in.
    pub new: Option<TestLocation<'a>>,
}

#[derive(Default)]
pub struct Delta<'a> {
    pub events: Vec<Event<'a>>,
    /// The assertions that can fail and are new or stronger.
    pub gains: Vec<TestLocation<'a>>,
    /// Each assertion of base that head still has, edited or not, with what it became.
    pub pairs: Vec<(TestLocation<'a>, TestLocation<'a>)>,
    /// Whether so much changed that nothing was compared.
    pub is_too_large: bool,
}

impl<'a> Unit<'a> {
    fn site(self, assertion: Option<&'a Assertion>) -> TestLocation<'a> {
        TestLocation {
            file: self.file,
            suite: self.suite,
            test: self.test,
            assertion,
        }
    }
}

/// The two sides of a comparison, and what is still unmatched in each.
struct Comparison<'a> {
    old: Vec<Unit<'a>>,
    new: Vec<Unit<'a>>,
    tests: Matching,
    /// By unit of base, the live assertions that head does not have as they were.
    lost: Vec<Vec<&'a Assertion>>,
    /// By unit of head, the assertions that base did not have.
    gained: Vec<Vec<&'a Assertion>>,
    delta: Delta<'a>,
}

impl<'a> Delta<'a> {
    pub fn of(files: &'a [Sides]) -> Self {
        let units = |side: fn(&'a Sides) -> Option<&'a Suite>| {
            let suites = files
                .iter()
                .enumerate()
                .filter_map(|(file, pair)| Some((file, side(pair)?)));
            suites
                .flat_map(|(file, suite)| {
                    suite
                        .tests
                        .iter()
                        .map(move |test| Unit { file, suite, test })
                })
                .collect::<Vec<_>>()
        };
        let (old, new) = (units(|pair| pair.0.as_ref()), units(|pair| pair.1.as_ref()));
        let too_large = Self {
            is_too_large: true,
            ..Self::default()
        };
        let Some(tests) = pair_tests(&old, &new) else {
            return too_large;
        };
        let mut comparison = Comparison {
            tests,
            lost: vec![Vec::new(); old.len()],
            gained: new
                .iter()
                .map(|unit| unit.test.assertions.iter().collect())
                .collect(),
            old,
            new,
            delta: Self::default(),
        };
        (0..comparison.old.len()).for_each(|index| comparison.match_kept(index));
        if comparison.pairs_left(files) > LIMITS.pairs {
            return too_large;
        }
        let is_real = |assertion: &&Assertion| assertion.flaw.is_none() && !assertion.is_constant;
        let live =
            |assertions: &Vec<&'a Assertion>| assertions.iter().copied().filter(is_real).collect();
        let keeps_all = comparison.lost.iter().all(Vec::is_empty)
            && comparison.tests.forward.iter().all(Option::is_some);
        let gained: Vec<_> = comparison.gained.iter().map(live).collect();
        let added_coverage = if keeps_all {
            Vec::new()
        } else {
            added_coverage(&comparison.new, &gained)
        };
        comparison.match_moved();
        (0..comparison.old.len()).for_each(|index| comparison.judge_rest(index, &added_coverage));
        for (unit, assertions) in comparison
            .new
            .iter()
            .zip(&comparison.gained)
            .filter(|(unit, _)| !unit.test.is_skipped())
        {
            let sure = assertions
                .iter()
                .filter(|assertion| is_real(assertion) && !assertion.is_guess);
            comparison
                .delta
                .gains
                .extend(sure.map(|assertion| unit.site(Some(assertion))));
        }
        comparison.delta
    }
}

fn texts<'a>(terms: impl IntoIterator<Item = &'a Term>) -> Vec<&'a str> {
    terms.into_iter().map(|term| &*term.text).collect()
}

/// What an assertion says, whatever its framework.
fn claim(assertion: &Assertion) -> u64 {
    let helper = (assertion.strength == Strength::Delegated).then_some(&assertion.matcher);
    digest((
        assertion.strength,
        assertion.is_negated,
        helper,
        texts(&assertion.subject),
        texts(&assertion.expected),
    ))
}

/// How likely it is that `new` is an edit of `old`, if it is likely at all.
fn match_score(old: &Assertion, new: &Assertion) -> Option<f64> {
    let operands = dice_similarity(&bag(old.operands()), &bag(new.operands()));
    if old.strength == Strength::Row || new.strength == Strength::Row {
        return (old.strength == new.strength).then_some(operands);
    }
    let context = dice_similarity(
        &significant_terms(old.context()),
        &significant_terms(new.context()),
    );
    let subjects = dice_similarity(&bag(&old.subject), &bag(&new.subject));
    let is_same_subject = same(&old.subject, &new.subject);
    let is_same_expected =
        old.expected.iter().any(Term::is_significant) && same(&old.expected, &new.expected);
    // `price.cents` and `price.currency` have much in common, and are about different things.
    let names = |assertion: &Assertion, member: Option<&Term>| {
        member.is_none_or(|member| assertion.context().any(|term| term.text == member.text))
    };
    let is_same_topic = names(new, topic(old)) || names(old, topic(new));
    let is_snapshot = |assertion: &Assertion| {
        assertion.strength == Strength::Exact && assertion.expected.is_empty()
    };
    let is_same_snapshot =
        is_snapshot(old) && is_snapshot(new) && old.matcher == new.matcher && operands > 0.0;
    let is_kin = is_same_subject
        || is_same_snapshot
        || new.is_other_call_than(old)
        || is_same_expected
        || (is_same_topic && operands.max(context).max(subjects) >= 0.4);
    let bonus = f64::from(
        u8::from(is_same_subject) * 2
            + u8::from(is_same_expected)
            + u8::from(old.strength == new.strength),
    ) / 2.0;
    is_kin.then_some(bonus + operands + context / 2.0)
}

impl<'a> Comparison<'a> {
    fn record(&mut self, edit: Edit<'a>, old: TestLocation<'a>, new: Option<TestLocation<'a>>) {
        self.delta.events.push(Event { edit, old, new });
    }

    /// About how many comparisons remain: of each loss with each gain, and with the rest of its file.
    fn pairs_left(&self, files: &[Sides]) -> usize {
        /// Scoring two assertions of one test costs as much as this many others.
        const SCORING: usize = 10;
        let size = |suite: &Option<Suite>| {
            suite
                .iter()
                .flat_map(|it| it.tests.iter())
                .map(|test| 1 + test.assertions.len())
                .sum::<usize>()
        };
        let sizes: Vec<_> = files
            .iter()
            .map(|(old, new)| size(old).max(size(new)))
            .collect();
        let gained: usize = self.gained.iter().map(Vec::len).sum();
        let of_unit = |(index, lost): (usize, &Vec<&Assertion>)| {
            let own = self
                .successor(index)
                .map(|(successor, _)| self.gained[successor].len());
            lost.len().max(usize::from(own.is_none()))
                * (gained + sizes[self.old[index].file] + SCORING * own.unwrap_or(0))
        };
        let so_far =
            self.delta.events.iter().map(|event| {
                sizes[event.old.file] * usize::from(matches!(event.edit, Edit::Weakened))
            });
        self.lost
            .iter()
            .enumerate()
            .map(of_unit)
            .chain(so_far)
            .sum()
    }

    fn successor(&self, index: usize) -> Option<(usize, Unit<'a>)> {
        self.tests.forward[index].map(|successor| (successor, self.new[successor]))
    }

    /// Sets aside the assertions that a test still has, and notes whether the test still runs.
    fn match_kept(&mut self, index: usize) {
        let old = self.old[index];
        let counts = |assertion: &&Assertion| {
            assertion.flaw.is_none() && !assertion.is_guess && !old.test.is_skipped()
        };
        let Some((successor, new)) = self.successor(index) else {
            self.lost[index] = old.test.assertions.iter().filter(counts).collect();
            return;
        };
        let (before, after) = (&old.test.assertions, &new.test.assertions);
        let mut assertions = Matching::new(before.len(), after.len());
        let slack = |assertion: &Assertion| {
            assertion
                .slack
                .iter()
                .map(|(_, amount)| amount.to_bits())
                .collect::<Vec<_>>()
        };
        let state = |assertion: &Assertion| digest((claim(assertion), assertion.flaw.is_some()));
        assertions.by_key(before, after, |assertion| {
            Some(digest((
                state(assertion),
                texts(&assertion.inputs),
                slack(assertion),
                assertion.guards,
                &assertion.matcher,
            )))
        });
        assertions.by_key(before, after, |assertion| {
            Some(digest((state(assertion), texts(&assertion.inputs))))
        });
        assertions.by_key(before, after, |assertion| Some(state(assertion)));
        self.gained[successor] = assertions
            .free_new()
            .into_iter()
            .map(|at| &after[at])
            .collect();
        if let Some(edit) = self.stops_running(old, new) {
            self.record(edit, old.site(None), Some(new.site(None)));
            if new.test.is_skipped() {
                return;
            }
        }
        for (at, assertion) in before
            .iter()
            .enumerate()
            .filter(|(_, assertion)| counts(assertion))
        {
            match assertions.forward[at] {
                Some(partner) => {
                    self.compare(old.site(Some(assertion)), new.site(Some(&after[partner])))
                }
                None if is_repeat(old, at) => {}
                None => self.lost[index].push(assertion),
            }
        }
    }

    fn stops_running(&self, old: Unit<'a>, new: Unit<'a>) -> Option<Edit<'a>> {
        if !old.test.proves_something()
            || (old.test.kind != Kind::Test && old.test.assertions.is_empty())
        {
            return None;
        }
        let calls_it = |unit: &Unit<'a>| {
            !std::ptr::eq(unit.test, new.test)
                && !unit.test.is_skipped()
                && unit
                    .test
                    .terms
                    .iter()
                    .any(|term| *term.text == new.test.name)
        };
        if old.test.kind == Kind::Test
            && new.test.kind != Kind::Test
            && !self.new.iter().any(calls_it)
        {
            return Some(Edit::Uncollected);
        }
        if let Some(class) = newly_inherited(old.test, new.test) {
            // One event stands for the whole class.
            let is_told = |event: &Event<'a>| matches!(event.edit, Edit::LeftToSubclass(told) if told.name == class.name);
            if !self.delta.events.iter().rev().any(is_told) {
                return Some(Edit::LeftToSubclass(class));
            }
        }
        if old.test.assertions.is_empty() && new.test.terms.is_empty() {
            return Some(Edit::Removed);
        }
        let is_new = |skip: &&Skip| {
            old.test
                .skips
                .iter()
                .all(|had| had.condition != skip.condition)
        };
        let has_more = new.test.skips.len() > old.test.skips.len();
        let always = new.test.skips.iter().find(|skip| skip.condition.is_none());
        always
            .or_else(|| new.test.skips.iter().find(is_new).filter(|_| has_more))
            .map(Edit::Skipped)
    }

    /// Notes how an assertion differs from what it became.
    fn compare(&mut self, old: TestLocation<'a>, new: TestLocation<'a>) {
        let Some((before, after)) = old.assertion.zip(new.assertion) else {
            return;
        };
        self.delta.pairs.push((old, new));
        let is_in_place = old.test.name == new.test.name && claim(before) == claim(after);
        let edit = match (after.flaw, after.wider_slack(before)) {
            (Some(flaw), _) => Edit::Flawed(flaw),
            _ if after.is_constant && !before.is_constant => Edit::Flawed(Flaw::AlwaysTrue),
            _ if after.is_weaker_than(before) => Edit::Weakened,
            (_, Some((name, then, now))) => Edit::Widened(name, then, now),
            _ if after.guards > before.guards && is_in_place => Edit::Guarded,
            _ if self.is_entrusted(before, after) => Edit::Entrusted,
            _ if after.expects_other_than(before) => Edit::ExpectationChanged,
            _ if before.is_weaker_than(after) || before.wider_slack(after).is_some() => {
                return self.delta.gains.push(new);
            }
            _ if is_retargeted(before, after, new) => Edit::Retargeted,
            _ => return,
        };
        self.record(edit, old, Some(new));
    }

    /// Whether `after` calls a helper or matcher that `before` did not. Two helpers that are both read are compared apart.
    fn is_entrusted(&self, before: &Assertion, after: &Assertion) -> bool {
        let is_read = || {
            self.new
                .iter()
                .any(|unit| unit.test.kind == Kind::Helper && unit.test.name == after.matcher)
        };
        after.strength == Strength::Delegated
            && before.matcher != after.matcher
            && !(before.strength == Strength::Delegated && is_read())
    }

    /// Sets aside the assertions that are now in another test, about the same inputs.
    fn match_moved(&mut self) {
        let mut arrivals: HashMap<u64, Vec<(usize, &'a Assertion)>> = HashMap::new();
        for (index, assertions) in self
            .gained
            .iter()
            .enumerate()
            .filter(|(index, _)| self.new[*index].test.kind == Kind::Test)
        {
            // A count that goes from 3 to 4 in one test did not come from a test that had 4.
            let own_lost = self.tests.backward[index].map_or(&[][..], |origin| &self.lost[origin]);
            let is_edit = |assertion: &Assertion| {
                own_lost
                    .iter()
                    .any(|lost| same(&lost.subject, &assertion.subject))
            };
            for assertion in assertions.iter().filter(|assertion| {
                assertion.flaw.is_none()
                    && !is_edit(assertion)
                    && !self.new[index].test.is_skipped()
            }) {
                arrivals
                    .entry(claim(assertion))
                    .or_default()
                    .push((index, assertion));
            }
        }
        for index in 0..self.old.len() {
            for lost in std::mem::take(&mut self.lost[index]) {
                let is_same = |(_, assertion): &(usize, &Assertion)| {
                    lost.inputs.is_empty()
                        || assertion.inputs.is_empty()
                        || dice_similarity(
                            &significant_terms(lost.context()),
                            &significant_terms(assertion.context()),
                        ) >= 0.7
                };
                let found = arrivals
                    .get_mut(&claim(lost))
                    .and_then(|list| Some(list.remove(list.iter().position(is_same)?)));
                match found {
                    Some((unit, assertion)) => {
                        self.gained[unit].retain(|other| !std::ptr::eq(*other, assertion));
                        self.compare(
                            self.old[index].site(Some(lost)),
                            self.new[unit].site(Some(assertion)),
                        );
                    }
                    None => self.lost[index].push(lost),
                }
            }
        }
    }

    fn judge_rest(&mut self, index: usize, added_coverage: &[Option<AddedCoverage<'a>>]) {
        let (old, successor) = (self.old[index], self.successor(index));
        let lost = std::mem::take(&mut self.lost[index]);
        let is_covered = |assertion: &Assertion| {
            let covers = |(at, coverage): (usize, &Option<AddedCoverage<'a>>)| {
                coverage.as_ref().is_some_and(|coverage| {
                    coverage.covers(
                        assertion,
                        successor.is_some_and(|(successor, _)| successor == at),
                    )
                })
            };
            added_coverage.iter().enumerate().any(covers)
        };
        if !lost.is_empty()
            && (successor.is_some() || is_run(old))
            && added_coverage
                .iter()
                .flatten()
                .any(AddedCoverage::has_opaque_call)
        {
            lost.iter()
                .for_each(|assertion| self.note_trust(index, assertion, added_coverage));
        }
        match successor {
            Some((successor, _)) if !lost.is_empty() => {
                self.judge_edited(old, successor, &lost, &is_covered)
            }
            // A helper that goes is missed only by its callers.
            None if is_run(old) && old.test.proves_something() => {
                let left: Vec<_> = lost
                    .into_iter()
                    .filter(|assertion| !is_covered(assertion))
                    .collect();
                self.judge_removed(old, &left, added_coverage);
            }
            _ => {}
        }
    }

    /// Notes a lost assertion whose work is done, if at all, by a helper or matcher that is not read.
    fn note_trust(
        &mut self,
        index: usize,
        lost: &'a Assertion,
        added_coverage: &[Option<AddedCoverage<'a>>],
    ) {
        let successor = self.successor(index).map(|(successor, _)| successor);
        let mut trusted = None;
        for (at, coverage) in added_coverage
            .iter()
            .enumerate()
            .filter_map(|(at, coverage)| Some((at, coverage.as_ref()?)))
        {
            if coverage.covers(lost, successor == Some(at)) {
                let Some((unit, call)) = coverage.trusted_call(lost, successor == Some(at)) else {
                    return;
                };
                trusted = trusted.or(Some(self.new[unit].site(Some(call))));
            }
        }
        if trusted.is_some() {
            self.record(Edit::Entrusted, self.old[index].site(Some(lost)), trusted);
        }
    }

    fn judge_removed(
        &mut self,
        old: Unit<'a>,
        left: &[&'a Assertion],
        added_coverage: &[Option<AddedCoverage<'a>>],
    ) {
        let sure = old
            .test
            .live_assertions()
            .filter(|assertion| !assertion.is_guess)
            .count();
        let code = significant_terms(&old.test.terms);
        let is_done_elsewhere = if sure == 0 {
            added_coverage
                .iter()
                .flatten()
                .any(|coverage| coverage.runs(&code))
        } else {
            left.is_empty()
        };
        let claims = |test: &Test| test.live_assertions().map(claim).collect::<Vec<_>>();
        let is_twin = |unit: &Unit<'a>| {
            unit.test.kind == Kind::Test
                && !unit.test.is_skipped()
                && same(&unit.test.terms, &old.test.terms)
                && claims(unit.test) == claims(old.test)
        };
        if is_done_elsewhere || content(old.test).is_none() || self.new.iter().any(is_twin) {
            return;
        }
        if left.len() * 2 >= sure {
            return self.record(Edit::Removed, old.site(None), None);
        }
        left.iter()
            .for_each(|assertion| self.record(Edit::Removed, old.site(Some(assertion)), None));
    }

    fn judge_edited(
        &mut self,
        old: Unit<'a>,
        successor: usize,
        lost: &[&'a Assertion],
        is_covered: &dyn Fn(&Assertion) -> bool,
    ) {
        let (new, gained) = (
            self.new[successor],
            std::mem::take(&mut self.gained[successor]),
        );
        let mut edits = Matching::new(lost.len(), gained.len());
        edits.by_key(lost, &gained, |assertion| Some(claim(assertion)));
        edits.by_score(|a, b| match_score(lost[a], gained[b]));
        let mut spare: Vec<_> = edits.free_new().into_iter().map(|at| gained[at]).collect();
        for (at, assertion) in lost.iter().enumerate() {
            let site = old.site(Some(assertion));
            let partner = edits.forward[at].map(|partner| gained[partner]);
            let is_sound =
                |after: &Assertion| after.flaw.is_none() && !after.is_weaker_than(assertion);
            let is_like = |after: &Assertion| {
                same(&after.subject, &assertion.subject)
                    && (after.strength == assertion.strength || after.expects_other_than(assertion))
            };
            match partner {
                Some(after) if is_like(after) && (is_sound(after) || after.flaw.is_some()) => {
                    self.compare(site, new.site(Some(after)))
                }
                Some(after)
                    if is_covered(assertion)
                        && is_sound(after)
                        && assertion.is_weaker_than(after) =>
                {
                    self.delta.gains.push(new.site(Some(after)))
                }
                _ if is_covered(assertion) => {}
                Some(after) => self.compare(site, new.site(Some(after))),
                None => {
                    let is_peer = |after: &&Assertion| {
                        !after.is_guess
                            && after.strength != Strength::Row
                            && assertion.strength != Strength::Row
                    };
                    let peer = spare
                        .iter()
                        .position(|after| is_peer(after) && is_sound(after))
                        .or_else(|| spare.iter().position(is_peer));
                    match peer.map(|at| spare.remove(at)) {
                        Some(after) if is_sound(after) => {
                            self.record(Edit::Replaced, site, Some(new.site(Some(after))))
                        }
                        Some(after) if after.flaw.is_some() => {
                            self.compare(site, new.site(Some(after)))
                        }
                        _ => self.record(Edit::Removed, site, Some(new.site(None))),
                    }
                }
            }
        }
        self.gained[successor] = spare;
    }
}

/// The class of a test that a runner reached by itself, and now may not.
fn newly_inherited<'a>(old: &Test, new: &'a Test) -> Option<&'a BaseClass> {
    let class = new.base_class.as_ref().filter(|_| old.kind == Kind::Test)?;
    let is_new = match &old.base_class {
        // A class that keeps its name and gains a parent most likely gains a `TestCase`.
        None => class.is_certain || old.scope != new.scope,
        Some(was) => class.is_certain && !was.is_certain,
    };
    is_new.then_some(class)
}

fn is_retargeted(before: &Assertion, after: &Assertion, new: TestLocation<'_>) -> bool {
    let names = |test: &Test, name: &str| test.terms.iter().any(|term| &*term.text == name);
    let is_gone = |topic: &Term| {
        let mut helpers = new
            .suite
            .helpers()
            .filter(|helper| names(new.test, &helper.name));
        !names(new.test, &topic.text) && !helpers.any(|helper| names(helper, &topic.text))
    };
    let is_own = |term: &Term| new.suite.helpers().any(|helper| helper.name == *term.text);
    (before.strength == after.strength || after.counts_in_place_of(before))
        && before.strength != Strength::Row
        && before.expected.iter().any(Term::is_significant)
        && same(&before.expected, &after.expected)
        && !same(&before.subject, &after.subject)
        && topic(before).is_some_and(is_gone)
        && !after.subject.iter().any(is_own)
}

/// What an assertion is about: the last function or field that its subject names.
fn topic(assertion: &Assertion) -> Option<&Term> {
    assertion
        .subject
        .iter()
        .rfind(|term| term.kind == super::TermKind::Member && !vocabulary().sizes.has(&term.text))
}

/// Whether a runner runs it: a test, or the hooks and top level of a test file.
fn is_run(unit: Unit<'_>) -> bool {
    let source = &unit.suite.source;
    let is_collected = || {
        Framework::of(source.language)
            .is_some_and(|it| it.runs_loose_code && it.collects(&source.path))
    };
    unit.test.kind == Kind::Test || (unit.test.kind == Kind::Loose && is_collected())
}

/// Whether an assertion only says again what the one just before it said. A repeated call may differ.
fn is_repeat(unit: Unit<'_>, at: usize) -> bool {
    let [.., earlier, assertion] = &unit.test.assertions[..=at] else {
        return false;
    };
    let source = &unit.suite.source;
    let between = earlier.span.end..assertion.span.start;
    let is_called = |term: &Term| {
        source
            .slice(&(term.at..assertion.span.end))
            .trim_start_matches(is_word_char)
            .starts_with('(')
    };
    earlier.span != assertion.span
        && source.slice(&earlier.span) == source.slice(&assertion.span)
        && (assertion.strength == Strength::Row || !assertion.subject.iter().any(is_called))
        && !unit
            .test
            .terms
            .iter()
            .any(|term| between.contains(&term.at))
}
