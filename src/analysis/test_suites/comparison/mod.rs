//! What a change did to tests. An edit is silent only if head's test is shown to check the same, or more.
//!
//! 1. Tests are paired, and those that the change may have touched are expanded.
//! 2. Each check of base is looked for in head: unchanged, implied by another, or edited.
//! 3. An edit is judged by what the two checks accept. What is not found is lost, unless the change explains it.

mod callbacks;
mod detachment;
mod dilution;
mod edits;
mod excuses;
mod gathering;
mod implication;
mod kinship;
mod locations;
mod losses;
mod matching;
mod respellings;
mod rework;
mod running;
mod set_up;
mod sites;
mod substitution;
mod touched;
mod turns;
mod units;
mod verdicts;
mod weakening;

pub use detachment::Detachment;
pub use substitution::Substitution;

use super::expansion::{Site, TestSide, Token};
use super::{Assertion, BaseClass, Flaw, Skip, Suite, Test};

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
    /// The test is gone, and nothing does its work.
    Removed,
    /// The test is now a function that nothing runs.
    Uncollected,
    /// The test's class is no longer one that a runner collects, so it needs a subclass.
    LeftToSubclass(&'a BaseClass),
    Skipped(&'a Skip),

    /// An assertion is gone, and nothing does its work.
    Lost,
    RowLost,
    /// An assertion is gone, and its test has a new one about something else.
    Replaced,
    Flawed(Flaw),
    /// An assertion now runs only on a condition that asks about its own input or subject.
    Evaded,
    Weakened,
    /// An assertion calls what it did by name, and the test side now defines that.
    SubjectCopied,
    Detached(Detachment),
    /// An allowance grew: its name, what it was and what it is.
    Widened(&'static str, f64, f64),

    /// A helper or matcher that could not be followed takes an assertion's place.
    Entrusted,
    /// An assertion now runs only on some condition.
    Guarded,
    /// A check says something else, which is neither more nor less.
    Altered(Part),
    /// The test is too large to expand, and its text changes.
    Unexpanded,
}

/// The parts of a test that can be altered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Expected,
    /// The type of the result, or of what is thrown.
    Type,
    Input,
    Relation,
    Subject,
    /// The statements that lead to its checks.
    SetUp,
    /// When, among those statements, a value that it checks is worked out.
    Moment,
}

/// What the tests themselves show of a loss, that makes it less than sure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excuse {
    /// New checks are about the same thing, and there are as many.
    Rework,
    /// Its rows are now held to another check of the same test, which is right only if the source changes.
    RowsJoinOthers,
    /// Its test now expects what it ruled out, which is right only if the source changes.
    Flip,
    /// It is right only if the code that its test is about changes.
    MayFollowCode,
    /// It guarded a call that only set the test up, and that goes too.
    SetUpGoes,
    /// The row is on a list that excuses its members from another check.
    Exemption,
    /// It may not have been a check, or other checks say nearly the same.
    Doubt,
}

/// Something that happened to a test of base.
#[derive(Clone)]
pub struct Event<'a> {
    pub edit: Edit<'a>,
    /// The index of the file that had it.
    pub file: usize,
    /// What it happened to, in words: "test `adds`".
    pub title: String,
    pub old: Option<TestLocation<'a>>,
    /// What it became. For a lost assertion, the test that it was in.
    pub new: Option<TestLocation<'a>>,
    /// The code that tells the edit best, in base and in head.
    pub was: Option<Site>,
    pub now: Option<Site>,
    /// The names and literals that base's test had, and head's lacks there.
    pub dropped: Vec<Token>,
    /// Those that head has in their place.
    pub added: Vec<Token>,
    /// Whether a lost check asked how a mock was called.
    pub is_of_mock: bool,
    /// What a lost check expected.
    pub expected: Vec<Token>,
    /// The conditions that a check newly runs on, each with the value that it must have.
    pub guards: Vec<(Site, bool)>,
    /// All that leads to a check's subject, in base and in head, if the same is now expected of another subject.
    pub origins: Option<[Vec<Token>; 2]>,
    pub substitution: Option<Substitution>,
    pub excuse: Option<Excuse>,
}

/// What a caller wants to know of a change to tests.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Asked {
    /// What happened to the tests of base.
    Events,
    /// Also what is new, for which every new test is expanded.
    Gains,
}

#[derive(Default)]
pub struct Delta<'a> {
    pub events: Vec<Event<'a>>,
    /// The assertions that can fail and are new or stronger. They are all here only if they were [`Asked`] for.
    pub gains: Vec<TestLocation<'a>>,
    /// Each assertion of base that head still has, edited or not, with what it became.
    pub pairs: Vec<(TestLocation<'a>, TestLocation<'a>)>,
    /// Whether so much changed that nothing was compared.
    pub is_too_large: bool,
}

impl<'a> Delta<'a> {
    /// `sides` are base and head.
    pub fn of(files: &'a [Sides], sides: &[TestSide<'_>; 2], asked: Asked) -> Self {
        let mut delta = Self::default();
        let Some(units) = units::Units::of(files, sides, asked, &mut delta) else {
            delta.is_too_large = true;
            return delta;
        };
        let links = matching::Links::of(&units);
        verdicts::record(&units, &links, &mut delta);
        units.discard();
        delta
    }
}
