//! Picks what is compared, and expands it: the tests that a change may have touched, and the test code that they
//! do not reach.

use std::sync::OnceLock;

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;

use super::kinship::count;
use super::matching::keys;
use super::touched::Touched;
use super::{Asked, Delta, Edit, Event, Sides, TestLocation, running};
use crate::analysis::test_suites::check::Claim;
use crate::analysis::test_suites::expansion::{Expanded, Root, Site, Step, TestSide, expand};
use crate::analysis::test_suites::pairing::{self, Matching, pair_tests};
use crate::analysis::test_suites::patterns::{expansion, vocabulary};
use crate::analysis::test_suites::{Kind, Suite, Test};
use crate::support::digest::{digest, digest_all};
use crate::support::parallel;
use crate::support::text::{WordFinder, excerpt};
use crate::syntax::{Definition, Spans};

const OLD: usize = 0;
const NEW: usize = 1;

/// A test, a definition or a file's own statements, on one side.
pub(super) struct Unit<'a> {
    pub file: usize,
    pub suite: &'a Suite,
    pub root: Root<'a>,
    /// What it became, or what it was.
    pub partner: Option<usize>,
    pub expanded: Expanded,
    is_expanded: bool,
    /// For each check, a number for all that decides its outcome.
    pub keys: Vec<u64>,
    /// The keys of its checks that can fail.
    claims: OnceLock<HashSet<u64>>,
    /// The indexes of the steps that write a file, and whether one makes a stub. Each of its checks asks.
    writes: OnceLock<Vec<usize>>,
    has_stubs: OnceLock<bool>,
    /// Whether it is as it was. It is expanded only because a test that goes may be its twin.
    pub is_untouched: bool,
    /// Whether it has an event already, which says that it may not run.
    pub is_told: bool,
}

pub(super) struct Units<'a> {
    pub files: &'a [Sides],
    pub old: Vec<Unit<'a>>,
    pub new: Vec<Unit<'a>>,
}

impl<'a> Unit<'a> {
    fn new(file: usize, suite: &'a Suite, root: Root<'a>) -> Self {
        Self {
            file,
            suite,
            root,
            partner: None,
            expanded: Expanded::default(),
            is_expanded: false,
            keys: Vec::new(),
            claims: OnceLock::new(),
            writes: OnceLock::new(),
            has_stubs: OnceLock::new(),
            is_untouched: false,
            is_told: false,
        }
    }

    /// Whether one of its checks says `claim`, and can fail.
    pub fn claims(&self, claim: &Claim) -> bool {
        let keys = self.claims.get_or_init(|| {
            let checks = self.expanded.checks.iter().filter(|it| it.flaw.is_none());
            checks.map(|it| it.claim.key()).collect()
        });
        keys.contains(&claim.key())
    }

    pub fn file_writes(&self) -> impl Iterator<Item = &Step> {
        let steps = &self.expanded.steps;
        let writes = |at: &usize| count(&steps[*at].tokens, &vocabulary().file_writes) > 0;
        let found = self
            .writes
            .get_or_init(|| (0..steps.len()).filter(writes).collect());
        found.iter().map(|at| &steps[*at])
    }

    pub fn has_stubs(&self) -> bool {
        let stubs = |step: &Step| count(&step.tokens, &vocabulary().stubs) > 0;
        *self
            .has_stubs
            .get_or_init(|| self.expanded.needed_steps().any(stubs))
    }

    /// Whether it is written as `other` is, and comes to the same checks and steps. It was expanded only because it names
    /// something that changes.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        let text = |unit: &Self| unit.test().map(|it| unit.suite.source.slice(&it.span));
        let steps = |unit: &Self| {
            digest_all(
                unit.expanded
                    .steps
                    .iter()
                    .map(|it| (it.key, it.is_needed, it.previous)),
            )
        };
        self.test().is_some()
            && self.keys == other.keys
            && text(self) == text(other)
            && steps(self) == steps(other)
    }

    /// Whether it takes each step that `other` does.
    pub fn has_steps_of(&self, other: &Self) -> bool {
        let own: HashSet<_> = self.expanded.needed_steps().map(|it| it.key).collect();
        other
            .expanded
            .needed_steps()
            .all(|it| own.contains(&it.key))
    }

    pub fn test(&self) -> Option<&'a Test> {
        match self.root {
            Root::Test(test) => Some(test),
            _ => None,
        }
    }

    pub fn location(&self) -> Option<TestLocation<'a>> {
        Some(TestLocation {
            file: self.file,
            suite: self.suite,
            test: self.test()?,
            assertion: None,
        })
    }

    pub fn name_site(&self) -> Site {
        Site {
            source: self.suite.source.clone(),
            span: match self.root {
                Root::Test(test) => test.name_span.clone(),
                Root::Definition(definition) => definition.name_span.clone(),
                Root::Statements => 0..0,
            },
        }
    }

    pub fn title(&self) -> String {
        match self.root {
            Root::Test(test) => format!("test `{}`", excerpt(&test.name)),
            Root::Definition(definition) => format!("helper `{}`", definition.name),
            Root::Statements => "the file".to_owned(),
        }
    }

    pub fn event(&self, edit: Edit<'a>, successor: Option<&Self>) -> Event<'a> {
        let named = successor.filter(|it| it.test().is_some()).unwrap_or(self);
        Event {
            edit,
            file: self.file,
            title: named.title(),
            old: self.location(),
            new: successor.and_then(Self::location),
            was: Some(self.name_site()),
            now: successor.map(Self::name_site),
            dropped: Vec::new(),
            added: Vec::new(),
            is_of_mock: false,
            expected: Vec::new(),
            guards: Vec::new(),
            origins: None,
            substitution: None,
            excuse: None,
        }
    }
}

fn suite(sides: &Sides, side: usize) -> Option<&Suite> {
    [&sides.0, &sides.1][side].as_ref()
}

fn has_tests(suite: &Suite) -> bool {
    suite.tests.iter().any(|test| test.kind == Kind::Test)
}

impl<'a> Units<'a> {
    /// `None` if there are too many tests to pair. What needs no expansion goes to `delta` at once.
    pub fn of(
        files: &'a [Sides],
        sides: &[TestSide<'_>; 2],
        asked: Asked,
        delta: &mut Delta<'a>,
    ) -> Option<Self> {
        let declared = [OLD, NEW].map(|side| {
            let suites = files
                .iter()
                .enumerate()
                .filter_map(|(file, it)| Some((file, suite(it, side)?)));
            let tests = suites.flat_map(|(file, suite)| {
                suite
                    .tests
                    .iter()
                    .map(move |test| pairing::Unit { file, suite, test })
            });
            tests.collect::<Vec<_>>()
        });
        let pairs = pair_tests(&declared[OLD], &declared[NEW])?;

        let mut units = Self {
            files,
            old: Vec::new(),
            new: Vec::new(),
        };
        let definitions = changed_definitions(files);
        let untouched = units.add_tests(&declared, &pairs, &definitions, delta);
        units.expand(sides, |unit| unit.partner.is_some());

        units.add_definitions(definitions);
        units.expand(sides, |unit| unit.partner.is_some());

        // What only head has can make up for a loss. With none, it need not be read.
        if asked == Asked::Gains || !units.old.iter().all(|old| units.loses_nothing(old)) {
            units.add_possible_twins(untouched);
            units.expand(sides, |_| true);
        }
        Some(units)
    }

    pub fn successor(&self, old: &Unit<'a>) -> Option<&Unit<'a>> {
        old.partner.map(|at| &self.new[at])
    }

    /// Whether what `old` became has each of its checks and steps.
    fn loses_nothing(&self, old: &Unit<'a>) -> bool {
        self.successor(old).is_some_and(|new| {
            let kept: HashSet<_> = new.keys.iter().collect();
            old.keys.iter().all(|it| kept.contains(it)) && new.has_steps_of(old)
        })
    }

    /// Frees the expansions on another thread. It takes a fifth as long as to make them, and nothing waits for it.
    pub fn discard(self) {
        let units = self.old.into_iter().chain(self.new);
        let expanded: Vec<_> = units.map(|it| it.expanded).collect();
        // In a range every thread has work, and is best left to free its own.
        if rayon::current_thread_index().is_none() && !expanded.is_empty() {
            rayon::spawn(|| drop(expanded));
        }
    }

    fn add_pair(&mut self, mut old: Unit<'a>, new: Option<Unit<'a>>) {
        if let Some(mut new) = new {
            (old.partner, new.partner) = (Some(self.new.len()), Some(self.old.len()));
            self.new.push(new);
        }
        self.old.push(old);
    }

    /// Returns the tests of head that are as they were.
    fn add_tests(
        &mut self,
        [old, new]: &[Vec<pairing::Unit<'a>>; 2],
        pairs: &Matching,
        definitions: &[[Unit<'a>; 2]],
        delta: &mut Delta<'a>,
    ) -> Vec<Unit<'a>> {
        let unit = |it: &pairing::Unit<'a>| Unit::new(it.file, it.suite, Root::Test(it.test));
        let runs = |test: &Test| test.kind == Kind::Test && !test.is_skipped();
        let mut touched = self.touched(definitions);
        let mut untouched = Vec::new();

        for (index, was) in old.iter().enumerate().filter(|(_, it)| runs(it.test)) {
            let now = pairs.forward[index].map(|at| &new[at]);
            let mut old_unit = unit(was);
            if let Some(now) = now
                && let Some(edit) = running::stops(was.test, now.test, new)
            {
                delta.events.push(old_unit.event(edit, Some(&unit(now))));
                old_unit.is_told = true;
                if !runs(now.test) {
                    continue;
                }
            }

            let now = now.filter(|now| runs(now.test));
            let same_file = now
                .filter(|now| now.file == was.file)
                .zip(touched[was.file].as_mut());
            let same = same_file
                .and_then(|(now, touched)| touched.is_same(was.test, now.test).then_some(now));
            match same {
                Some(now) => {
                    delta
                        .pairs
                        .extend(assertions_of(was).zip(assertions_of(now)));
                    untouched.push(unit(now));
                }
                None => self.add_pair(old_unit, now.map(unit)),
            }
        }

        let is_new = |(index, now): &(usize, &pairing::Unit<'a>)| {
            runs(now.test) && pairs.backward[*index].is_none_or(|was| !runs(old[was].test))
        };
        self.new.extend(
            new.iter()
                .enumerate()
                .filter(is_new)
                .map(|(_, now)| unit(now)),
        );

        for (file, sides) in self.files.iter().enumerate() {
            let is_same = touched[file]
                .as_mut()
                .is_some_and(Touched::has_same_statements);
            let [old, new] =
                [OLD, NEW].map(|side| Some(Unit::new(file, suite(sides, side)?, Root::Statements)));
            match old {
                _ if is_same => {}
                Some(old) => self.add_pair(old, new),
                None => self.new.extend(new),
            }
        }
        untouched
    }

    /// For each file that both sides have, what tells its untouched tests.
    fn touched(&self, definitions: &[[Unit<'a>; 2]]) -> Vec<Option<Touched<'a>>> {
        let mut touched = parallel::map(self.files, |(old, new)| {
            Some(Touched::new(old.as_ref()?, new.as_ref()?))
        });

        let mut changed_in: HashMap<&'a str, Vec<usize>> = HashMap::default();
        for [old, _] in definitions {
            if let Root::Definition(definition) = old.root {
                let files = changed_in.entry(&definition.name).or_default();
                files.push(old.file);
            }
        }
        for (file, touched) in touched.iter().enumerate() {
            for name in touched.iter().flat_map(Touched::changed_definitions) {
                changed_in.entry(name).or_default().push(file);
            }
        }

        let finder = WordFinder::new(changed_in.keys().copied());
        let files = touched.iter_mut().zip(self.files).enumerate();
        parallel::map_owned(files, |(file, (touched, (old, _)))| {
            let spelt = finder.words_in(old.as_ref()?.source.text());
            let elsewhere = spelt
                .filter_map(|word| changed_in.get_key_value(word))
                .filter(|(_, files)| files.iter().any(|it| *it != file));
            touched
                .as_mut()?
                .add_changes(elsewhere.map(|(name, _)| *name));
            Some(())
        });
        touched
    }

    /// A definition is compared by itself unless its callers are. Those of a shared one may be in unchanged files.
    fn add_definitions(&mut self, definitions: Vec<[Unit<'a>; 2]>) {
        let followed: HashSet<_> = self
            .old
            .iter()
            .flat_map(|unit| unit.expanded.followed.clone())
            .collect();
        for [old, new] in definitions {
            let Root::Definition(definition) = old.root else {
                continue;
            };
            let source = &old.suite.source;
            let mut nodes = source.tree().node(definition.node).descendants().take(4);
            if !nodes.any(|node| followed.contains(&(source.path.clone(), node.start()))) {
                self.add_pair(old, Some(new));
            } else if !has_tests(old.suite) {
                self.add_pair(
                    Unit {
                        is_told: true,
                        ..old
                    },
                    Some(new),
                );
            }
        }
    }

    fn add_possible_twins(&mut self, untouched: Vec<Unit<'a>>) {
        let loses = |old: &&Unit<'a>| {
            let kept = old
                .partner
                .map_or(0, |at| self.new[at].expanded.checks.len());
            old.test().is_some() && (old.partner.is_none() || kept < old.expanded.checks.len())
        };
        let files: HashSet<_> = self.old.iter().filter(loses).map(|old| old.file).collect();
        let twins = untouched.into_iter().filter(|it| files.contains(&it.file));
        self.new.extend(twins.map(|it| Unit {
            is_untouched: true,
            ..it
        }));
    }

    /// Expands all of base and what is `wanted` of head, unless it has been. The units of one file share what is read
    /// for them.
    fn expand(&mut self, sides: &[TestSide<'_>; 2], wanted: fn(&Unit<'a>) -> bool) {
        let mut by_file: HashMap<(usize, usize), Vec<&mut Unit<'a>>> = HashMap::default();
        for (side, units) in [&mut self.old, &mut self.new].into_iter().enumerate() {
            let is_due = |unit: &&mut Unit<'a>| !unit.is_expanded && (side == OLD || wanted(unit));
            for unit in units.iter_mut().filter(is_due) {
                unit.is_expanded = true;
                by_file.entry((side, unit.file)).or_default().push(unit);
            }
        }

        let files: Vec<_> = by_file.into_iter().collect();
        files
            .into_par_iter()
            .with_max_len(1)
            .for_each(|((side, _), units)| {
                let roots: Vec<_> = units.iter().map(|unit| unit.root).collect();
                let expanded = expand(&sides[side], &units[0].suite.source, &roots);
                for (unit, expanded) in units.into_iter().zip(expanded) {
                    unit.keys = keys(&expanded);
                    unit.expanded = expanded;
                }
            });
    }
}

fn assertions_of<'a>(unit: &pairing::Unit<'a>) -> impl Iterator<Item = TestLocation<'a>> + use<'a> {
    let pairing::Unit { file, suite, test } = *unit;
    test.assertions.iter().map(move |assertion| TestLocation {
        file,
        suite,
        test,
        assertion: Some(assertion),
    })
}

/// The helpers, constants and classes of test code, each with the names of what holds it.
fn definitions_of(suite: &Suite) -> Vec<(Vec<&str>, &Definition)> {
    let source = &suite.source;
    let tests = suite.tests.iter().filter(|test| test.kind == Kind::Test);
    let tests: Spans = tests.map(|test| test.name_span.clone()).collect();
    let test_code = Suite::test_code_among_product(source);

    let mut holders: Vec<&Definition> = Vec::new();
    let mut found = Vec::new();
    for definition in &source.outline().definitions {
        holders
            .retain(|outer| outer.span.end >= definition.span.end && outer.span != definition.span);
        holders.push(definition);
        if !tests.overlap(&definition.span)
            && !expansion().inert_names.has(&definition.name)
            && test_code
                .as_ref()
                .is_none_or(|it| it.hold(&definition.span))
        {
            found.push((
                holders.iter().map(|it| it.name.as_str()).collect(),
                definition,
            ));
        }
    }
    found
}

/// Each definition that both sides have, with another text. It may have moved to another file.
fn changed_definitions(files: &[Sides]) -> Vec<[Unit<'_>; 2]> {
    let [old, new] = [OLD, NEW].map(|side| {
        let suites = files
            .iter()
            .enumerate()
            .filter_map(|(file, it)| Some((file, suite(it, side)?)));
        let all = suites.flat_map(|(file, suite)| {
            definitions_of(suite)
                .into_iter()
                .map(move |(path, it)| (file, suite, path, it))
        });
        all.collect::<Vec<_>>()
    });
    type Entry<'a> = (usize, &'a Suite, Vec<&'a str>, &'a Definition);
    let text = |(_, suite, _, definition): &Entry<'_>| digest(suite.source.slice(&definition.span));

    let mut same = Matching::new(old.len(), new.len());
    same.by_key(&old, &new, |it| Some(digest((it.0, &it.2, text(it)))));
    same.by_key(&old, &new, |it| Some(digest((it.0, &it.2))));
    same.by_key(&old, &new, |it| Some(digest((&it.2, text(it)))));
    same.by_key(&old, &new, |it| Some(digest(&it.2)));

    let pairs = old
        .iter()
        .zip(same.forward)
        .filter_map(|(was, now)| Some([was, &new[now?]]));
    pairs
        .filter(|[was, now]| text(was) != text(now))
        .map(|pair| pair.map(|(file, suite, _, it)| Unit::new(*file, suite, Root::Definition(it))))
        .collect()
}
