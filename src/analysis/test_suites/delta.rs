//! What a change did to tests, once moves, renames and rewrites are accounted for.

use std::collections::HashMap;

use super::cover::{Offer, offers};
use super::pairing::{Matching, Unit, content, digest, pair_tests};
use super::patterns::assertions;
use super::terms::{bag, essence, likeness, same};
use super::{BaseClass, Check, Flaw, Kind, Skip, Strength, Suite, Term, Test};
use crate::languages::test_syntax::Framework;
use crate::support::limits::LIMITS;
use crate::support::text::is_word_char;

/// A changed file's suite in base, and its suite in head.
pub type Sides = (Option<Suite>, Option<Suite>);

/// A test, or one of its checks.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    /// The index of its file among those compared.
    pub file: usize,
    pub suite: &'a Suite,
    pub test: &'a Test,
    pub check: Option<&'a Check>,
}

#[derive(Clone, Copy, Debug)]
pub enum Edit<'a> {
    /// The test or check is gone, and nothing does its work.
    Removed,
    /// The test is now a function that nothing runs.
    Uncollected,
    /// The test's class is no longer one that a runner collects, so it needs a subclass.
    LeftToSubclass(&'a BaseClass),
    Skipped(&'a Skip),
    /// A helper or custom matcher takes the check's place, and is not shown to check as much.
    Entrusted,
    /// The check now runs only on some condition.
    Guarded,
    Flawed(Flaw),
    Weakened,
    /// An allowance grew: its name, what it was and what it is.
    Widened(&'static str, f64, f64),
    /// The check is gone, and its test has a new one about something else.
    Replaced,
    ExpectationChanged,
    /// The check expects what it did, of something else, and nothing that its test runs names the old thing.
    Retargeted,
}

/// Something that happened to a test or check of base.
#[derive(Clone, Copy)]
pub struct Event<'a> {
    pub edit: Edit<'a>,
    pub old: Site<'a>,
    /// What it became. For a removed check, the test that it was in.
    pub new: Option<Site<'a>>,
}

#[derive(Default)]
pub struct Delta<'a> {
    pub events: Vec<Event<'a>>,
    /// The checks that can fail and are new or stronger.
    pub gains: Vec<Site<'a>>,
    /// Each check of base that head still has, edited or not, with what it became.
    pub pairs: Vec<(Site<'a>, Site<'a>)>,
    /// Whether so much changed that nothing was compared.
    pub is_too_large: bool,
}

impl<'a> Unit<'a> {
    fn site(self, check: Option<&'a Check>) -> Site<'a> {
        Site { file: self.file, suite: self.suite, test: self.test, check }
    }
}

/// The two sides of a comparison, and what is still unmatched in each.
struct Comparison<'a> {
    old: Vec<Unit<'a>>,
    new: Vec<Unit<'a>>,
    tests: Matching,
    /// By unit of base, the live checks that head does not have as they were.
    lost: Vec<Vec<&'a Check>>,
    /// By unit of head, the checks that base did not have.
    gained: Vec<Vec<&'a Check>>,
    delta: Delta<'a>,
}

impl<'a> Delta<'a> {
    pub fn of(files: &'a [Sides]) -> Self {
        let units = |side: fn(&'a Sides) -> Option<&'a Suite>| {
            let suites = files.iter().enumerate().filter_map(|(file, pair)| Some((file, side(pair)?)));
            suites
                .flat_map(|(file, suite)| suite.tests.iter().map(move |test| Unit { file, suite, test }))
                .collect::<Vec<_>>()
        };
        let (old, new) = (units(|pair| pair.0.as_ref()), units(|pair| pair.1.as_ref()));
        let too_large = Self { is_too_large: true, ..Self::default() };
        let Some(tests) = pair_tests(&old, &new) else { return too_large };
        let mut comparison = Comparison {
            tests,
            lost: vec![Vec::new(); old.len()],
            gained: new.iter().map(|unit| unit.test.checks.iter().collect()).collect(),
            old,
            new,
            delta: Self::default(),
        };
        (0..comparison.old.len()).for_each(|index| comparison.match_kept(index));
        if comparison.pairs_left(files) > LIMITS.pairs {
            return too_large;
        }
        let is_real = |check: &&Check| check.flaw.is_none() && !check.is_constant;
        let live = |checks: &Vec<&'a Check>| checks.iter().copied().filter(is_real).collect();
        let keeps_all =
            comparison.lost.iter().all(Vec::is_empty) && comparison.tests.forward.iter().all(Option::is_some);
        let gained: Vec<_> = comparison.gained.iter().map(live).collect();
        let offers = if keeps_all { Vec::new() } else { offers(&comparison.new, &gained) };
        comparison.match_moved();
        (0..comparison.old.len()).for_each(|index| comparison.judge_rest(index, &offers));
        for (unit, checks) in comparison.new.iter().zip(&comparison.gained).filter(|(unit, _)| !unit.test.is_skipped())
        {
            let sure = checks.iter().filter(|check| is_real(check) && !check.is_guess);
            comparison.delta.gains.extend(sure.map(|check| unit.site(Some(check))));
        }
        comparison.delta
    }
}

fn texts<'a>(terms: impl IntoIterator<Item = &'a Term>) -> Vec<&'a str> {
    terms.into_iter().map(|term| &*term.text).collect()
}

/// What a check says, whatever its framework.
fn claim(check: &Check) -> u64 {
    let helper = (check.strength == Strength::Delegated).then_some(&check.matcher);
    digest((check.strength, check.is_negated, helper, texts(&check.subject), texts(&check.expected)))
}

/// How likely it is that `new` is an edit of `old`, if it is likely at all.
fn kinship(old: &Check, new: &Check) -> Option<f64> {
    let operands = likeness(&bag(old.operands()), &bag(new.operands()));
    if old.strength == Strength::Row || new.strength == Strength::Row {
        return (old.strength == new.strength).then_some(operands);
    }
    let context = likeness(&essence(old.context()), &essence(new.context()));
    let subjects = likeness(&bag(&old.subject), &bag(&new.subject));
    let is_same_subject = same(&old.subject, &new.subject);
    let is_same_expected = old.expected.iter().any(Term::is_essential) && same(&old.expected, &new.expected);
    // `price.cents` and `price.currency` have much in common, and are about different things.
    let names = |check: &Check, member: Option<&Term>| {
        member.is_none_or(|member| check.context().any(|term| term.text == member.text))
    };
    let is_same_topic = names(new, topic(old)) || names(old, topic(new));
    let is_snapshot = |check: &Check| check.strength == Strength::Exact && check.expected.is_empty();
    let is_same_snapshot = is_snapshot(old) && is_snapshot(new) && old.matcher == new.matcher && operands > 0.0;
    let is_kin = is_same_subject
        || is_same_snapshot
        || new.is_other_call_than(old)
        || is_same_expected
        || (is_same_topic && operands.max(context).max(subjects) >= 0.4);
    let bonus =
        f64::from(u8::from(is_same_subject) * 2 + u8::from(is_same_expected) + u8::from(old.strength == new.strength))
            / 2.0;
    is_kin.then_some(bonus + operands + context / 2.0)
}

impl<'a> Comparison<'a> {
    fn record(&mut self, edit: Edit<'a>, old: Site<'a>, new: Option<Site<'a>>) {
        self.delta.events.push(Event { edit, old, new });
    }

    /// About how many comparisons remain: of each loss with each gain, and with the rest of its file.
    fn pairs_left(&self, files: &[Sides]) -> usize {
        /// Scoring two checks of one test costs as much as this many others.
        const SCORING: usize = 10;
        let size = |suite: &Option<Suite>| {
            suite.iter().flat_map(|it| it.tests.iter()).map(|test| 1 + test.checks.len()).sum::<usize>()
        };
        let sizes: Vec<_> = files.iter().map(|(old, new)| size(old).max(size(new))).collect();
        let gained: usize = self.gained.iter().map(Vec::len).sum();
        let of_unit = |(index, lost): (usize, &Vec<&Check>)| {
            let own = self.heir(index).map(|(heir, _)| self.gained[heir].len());
            lost.len().max(usize::from(own.is_none()))
                * (gained + sizes[self.old[index].file] + SCORING * own.unwrap_or(0))
        };
        let so_far = self
            .delta
            .events
            .iter()
            .map(|event| sizes[event.old.file] * usize::from(matches!(event.edit, Edit::Weakened)));
        self.lost.iter().enumerate().map(of_unit).chain(so_far).sum()
    }

    fn heir(&self, index: usize) -> Option<(usize, Unit<'a>)> {
        self.tests.forward[index].map(|heir| (heir, self.new[heir]))
    }

    /// Sets aside the checks that a test still has, and notes whether the test still runs.
    fn match_kept(&mut self, index: usize) {
        let old = self.old[index];
        let counts = |check: &&Check| check.flaw.is_none() && !check.is_guess && !old.test.is_skipped();
        let Some((heir, new)) = self.heir(index) else {
            self.lost[index] = old.test.checks.iter().filter(counts).collect();
            return;
        };
        let (before, after) = (&old.test.checks, &new.test.checks);
        let mut checks = Matching::new(before.len(), after.len());
        let slack = |check: &Check| check.slack.iter().map(|(_, amount)| amount.to_bits()).collect::<Vec<_>>();
        let state = |check: &Check| digest((claim(check), check.flaw.is_some()));
        checks.by_key(before, after, |check| {
            Some(digest((state(check), texts(&check.inputs), slack(check), check.guards, &check.matcher)))
        });
        checks.by_key(before, after, |check| Some(digest((state(check), texts(&check.inputs)))));
        checks.by_key(before, after, |check| Some(state(check)));
        self.gained[heir] = checks.free_new().into_iter().map(|at| &after[at]).collect();
        if let Some(edit) = self.stops_running(old, new) {
            self.record(edit, old.site(None), Some(new.site(None)));
            if new.test.is_skipped() {
                return;
            }
        }
        for (at, check) in before.iter().enumerate().filter(|(_, check)| counts(check)) {
            match checks.forward[at] {
                Some(partner) => self.compare(old.site(Some(check)), new.site(Some(&after[partner]))),
                None if is_repeat(old, at) => {}
                None => self.lost[index].push(check),
            }
        }
    }

    fn stops_running(&self, old: Unit<'a>, new: Unit<'a>) -> Option<Edit<'a>> {
        if !old.test.proves_something() || (old.test.kind != Kind::Test && old.test.checks.is_empty()) {
            return None;
        }
        let calls_it = |unit: &Unit<'a>| {
            !std::ptr::eq(unit.test, new.test)
                && !unit.test.is_skipped()
                && unit.test.terms.iter().any(|term| *term.text == new.test.name)
        };
        if old.test.kind == Kind::Test && new.test.kind != Kind::Test && !self.new.iter().any(calls_it) {
            return Some(Edit::Uncollected);
        }
        if let Some(class) = newly_inherited(old.test, new.test) {
            // One event stands for the whole class.
            let is_told =
                |event: &Event<'a>| matches!(event.edit, Edit::LeftToSubclass(told) if told.name == class.name);
            if !self.delta.events.iter().rev().any(is_told) {
                return Some(Edit::LeftToSubclass(class));
            }
        }
        if old.test.checks.is_empty() && new.test.terms.is_empty() {
            return Some(Edit::Removed);
        }
        let is_new = |skip: &&Skip| old.test.skips.iter().all(|had| had.condition != skip.condition);
        let has_more = new.test.skips.len() > old.test.skips.len();
        let always = new.test.skips.iter().find(|skip| skip.condition.is_none());
        always.or_else(|| new.test.skips.iter().find(is_new).filter(|_| has_more)).map(Edit::Skipped)
    }

    /// Notes how a check differs from what it became.
    fn compare(&mut self, old: Site<'a>, new: Site<'a>) {
        let Some((before, after)) = old.check.zip(new.check) else { return };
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
    fn is_entrusted(&self, before: &Check, after: &Check) -> bool {
        let is_read = || self.new.iter().any(|unit| unit.test.kind == Kind::Helper && unit.test.name == after.matcher);
        after.strength == Strength::Delegated
            && before.matcher != after.matcher
            && !(before.strength == Strength::Delegated && is_read())
    }

    /// Sets aside the checks that are now in another test, about the same inputs.
    fn match_moved(&mut self) {
        let mut arrivals: HashMap<u64, Vec<(usize, &'a Check)>> = HashMap::new();
        for (index, checks) in
            self.gained.iter().enumerate().filter(|(index, _)| self.new[*index].test.kind == Kind::Test)
        {
            // A count that goes from 3 to 4 in one test did not come from a test that had 4.
            let own_lost = self.tests.backward[index].map_or(&[][..], |origin| &self.lost[origin]);
            let is_edit = |check: &Check| own_lost.iter().any(|lost| same(&lost.subject, &check.subject));
            for check in checks
                .iter()
                .filter(|check| check.flaw.is_none() && !is_edit(check) && !self.new[index].test.is_skipped())
            {
                arrivals.entry(claim(check)).or_default().push((index, check));
            }
        }
        for index in 0..self.old.len() {
            for lost in std::mem::take(&mut self.lost[index]) {
                let is_same = |(_, check): &(usize, &Check)| {
                    lost.inputs.is_empty()
                        || check.inputs.is_empty()
                        || likeness(&essence(lost.context()), &essence(check.context())) >= 0.7
                };
                let found =
                    arrivals.get_mut(&claim(lost)).and_then(|list| Some(list.remove(list.iter().position(is_same)?)));
                match found {
                    Some((unit, check)) => {
                        self.gained[unit].retain(|other| !std::ptr::eq(*other, check));
                        self.compare(self.old[index].site(Some(lost)), self.new[unit].site(Some(check)));
                    }
                    None => self.lost[index].push(lost),
                }
            }
        }
    }

    fn judge_rest(&mut self, index: usize, offers: &[Option<Offer<'a>>]) {
        let (old, heir) = (self.old[index], self.heir(index));
        let lost = std::mem::take(&mut self.lost[index]);
        let is_covered = |check: &Check| {
            let covers = |(at, offer): (usize, &Option<Offer<'a>>)| {
                offer.as_ref().is_some_and(|offer| offer.covers(check, heir.is_some_and(|(heir, _)| heir == at)))
            };
            offers.iter().enumerate().any(covers)
        };
        if !lost.is_empty() && (heir.is_some() || is_run(old)) && offers.iter().flatten().any(Offer::has_opaque_call) {
            lost.iter().for_each(|check| self.note_trust(index, check, offers));
        }
        match heir {
            Some((heir, _)) if !lost.is_empty() => self.judge_edited(old, heir, &lost, &is_covered),
            // A helper that goes is missed only by its callers.
            None if is_run(old) && old.test.proves_something() => {
                let left: Vec<_> = lost.into_iter().filter(|check| !is_covered(check)).collect();
                self.judge_removed(old, &left, offers);
            }
            _ => {}
        }
    }

    /// Notes a lost check whose work is done, if at all, by a helper or matcher that is not read.
    fn note_trust(&mut self, index: usize, lost: &'a Check, offers: &[Option<Offer<'a>>]) {
        let heir = self.heir(index).map(|(heir, _)| heir);
        let mut trusted = None;
        for (at, offer) in offers.iter().enumerate().filter_map(|(at, offer)| Some((at, offer.as_ref()?))) {
            if offer.covers(lost, heir == Some(at)) {
                let Some((unit, call)) = offer.trusted_call(lost, heir == Some(at)) else { return };
                trusted = trusted.or(Some(self.new[unit].site(Some(call))));
            }
        }
        if trusted.is_some() {
            self.record(Edit::Entrusted, self.old[index].site(Some(lost)), trusted);
        }
    }

    fn judge_removed(&mut self, old: Unit<'a>, left: &[&'a Check], offers: &[Option<Offer<'a>>]) {
        let sure = old.test.live_checks().filter(|check| !check.is_guess).count();
        let code = essence(&old.test.terms);
        let is_done_elsewhere =
            if sure == 0 { offers.iter().flatten().any(|offer| offer.runs(&code)) } else { left.is_empty() };
        let claims = |test: &Test| test.live_checks().map(claim).collect::<Vec<_>>();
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
        left.iter().for_each(|check| self.record(Edit::Removed, old.site(Some(check)), None));
    }

    fn judge_edited(&mut self, old: Unit<'a>, heir: usize, lost: &[&'a Check], is_covered: &dyn Fn(&Check) -> bool) {
        let (new, gained) = (self.new[heir], std::mem::take(&mut self.gained[heir]));
        let mut edits = Matching::new(lost.len(), gained.len());
        edits.by_key(lost, &gained, |check| Some(claim(check)));
        edits.by_score(|a, b| kinship(lost[a], gained[b]));
        let mut spare: Vec<_> = edits.free_new().into_iter().map(|at| gained[at]).collect();
        for (at, check) in lost.iter().enumerate() {
            let site = old.site(Some(check));
            let partner = edits.forward[at].map(|partner| gained[partner]);
            let is_sound = |after: &Check| after.flaw.is_none() && !after.is_weaker_than(check);
            let is_like = |after: &Check| {
                same(&after.subject, &check.subject)
                    && (after.strength == check.strength || after.expects_other_than(check))
            };
            match partner {
                Some(after) if is_like(after) && (is_sound(after) || after.flaw.is_some()) => {
                    self.compare(site, new.site(Some(after)))
                }
                Some(after) if is_covered(check) && is_sound(after) && check.is_weaker_than(after) => {
                    self.delta.gains.push(new.site(Some(after)))
                }
                _ if is_covered(check) => {}
                Some(after) => self.compare(site, new.site(Some(after))),
                None => {
                    let is_peer = |after: &&Check| {
                        !after.is_guess && after.strength != Strength::Row && check.strength != Strength::Row
                    };
                    let peer = spare
                        .iter()
                        .position(|after| is_peer(after) && is_sound(after))
                        .or_else(|| spare.iter().position(is_peer));
                    match peer.map(|at| spare.remove(at)) {
                        Some(after) if is_sound(after) => {
                            self.record(Edit::Replaced, site, Some(new.site(Some(after))))
                        }
                        Some(after) if after.flaw.is_some() => self.compare(site, new.site(Some(after))),
                        _ => self.record(Edit::Removed, site, Some(new.site(None))),
                    }
                }
            }
        }
        self.gained[heir] = spare;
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

fn is_retargeted(before: &Check, after: &Check, new: Site<'_>) -> bool {
    let names = |test: &Test, name: &str| test.terms.iter().any(|term| &*term.text == name);
    let is_gone = |topic: &Term| {
        let mut helpers = new.suite.helpers().filter(|helper| names(new.test, &helper.name));
        !names(new.test, &topic.text) && !helpers.any(|helper| names(helper, &topic.text))
    };
    let is_own = |term: &Term| new.suite.helpers().any(|helper| helper.name == *term.text);
    (before.strength == after.strength || after.counts_in_place_of(before))
        && before.strength != Strength::Row
        && before.expected.iter().any(Term::is_essential)
        && same(&before.expected, &after.expected)
        && !same(&before.subject, &after.subject)
        && topic(before).is_some_and(is_gone)
        && !after.subject.iter().any(is_own)
}

/// What a check is about: the last function or field that its subject names.
fn topic(check: &Check) -> Option<&Term> {
    check.subject.iter().rfind(|term| term.kind == super::TermKind::Member && !assertions().sizes.has(&term.text))
}

/// Whether a runner runs it: a test, or the hooks and top level of a test file.
fn is_run(unit: Unit<'_>) -> bool {
    let source = &unit.suite.source;
    let is_collected =
        || Framework::of(source.language).is_some_and(|it| it.runs_loose_code && it.collects(&source.path));
    unit.test.kind == Kind::Test || (unit.test.kind == Kind::Loose && is_collected())
}

/// Whether a check only says again what the one just before it said. A repeated call may differ.
fn is_repeat(unit: Unit<'_>, at: usize) -> bool {
    let [.., earlier, check] = &unit.test.checks[..=at] else { return false };
    let source = &unit.suite.source;
    let between = earlier.span.end..check.span.start;
    let is_called =
        |term: &Term| source.slice(&(term.at..check.span.end)).trim_start_matches(is_word_char).starts_with('(');
    earlier.span != check.span
        && source.slice(&earlier.span) == source.slice(&check.span)
        && (check.strength == Strength::Row || !check.subject.iter().any(is_called))
        && !unit.test.terms.iter().any(|term| between.contains(&term.at))
}
