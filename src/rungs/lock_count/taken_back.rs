//! Whether a lost test or check goes along with the code that it came with.
//!
//! A test need not name what it is about: it may reach a parser's branch through the whole program. History still
//! tells, where one commit added both the test and the branch.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::sync::Arc;

use foldhash::HashSet;

use super::files::is_readable;
use super::sources::{Sources, production_terms};
use crate::analysis::test_suites::{Edit, Event, Site};
use crate::change::{BlobId, Change, FileChange, Origins};
use crate::rungs::Context;
use crate::syntax::{Language, Source};

/// This share of the statements that a commit added must go. Other commits may have edited the rest.
const TAKEN_BACK: f64 = 2.0 / 3.0;
/// A statement is only edited, and does not go, if a new one has this share of its names and literals.
const EDITED: f64 = 0.6;
/// A commit of more source files is an import or a release, of which a test came with only a small part.
const MAX_FILES: usize = 40;
/// Each commit's files are parsed. A change takes back a feature or two, and not many.
const MAX_COMMITS: usize = 8;
/// How many lines may be needed to tell an assertion from another that reads alike. More would reach into other tests.
const MAX_CONTEXT: usize = 5;
/// Statements are paired one by one. A change that adds more than this takes nothing back, but writes anew.
const MAX_NEW_STATEMENTS: usize = 2_000;

/// The names and literals of a statement of product code, without those of the statements inside it.
type Statement = Vec<Arc<str>>;

/// How many copies of each statement the product code gains in a change, or loses. What only moves is left out.
struct Balance(BTreeMap<Statement, isize>);

/// What became of the product code that a commit added.
enum Fate {
    /// It added none.
    NoCode,
    TakenBack,
    Stays,
}

/// An earlier commit.
struct Earlier {
    change: Change,
    fate: Fate,
}

pub(super) struct TakenBack<'a> {
    cx: &'a Context<'a>,
    sources: &'a Sources<'a>,
    /// The change's own, if it can take anything back.
    balance: OnceCell<Option<Balance>>,
    origins: RefCell<Option<Origins>>,
    known: RefCell<BTreeMap<BlobId, Option<Earlier>>>,
}

impl<'a> TakenBack<'a> {
    pub fn new(cx: &'a Context<'a>, sources: &'a Sources<'a>) -> Self {
        Self {
            cx,
            sources,
            balance: OnceCell::new(),
            origins: RefCell::new(cx.change.origins()),
            known: RefCell::default(),
        }
    }

    /// The commit that added what `event` loses, if the change takes out the code that came with it.
    /// This reads history, so it is asked only of what would otherwise fail.
    pub fn origin_of(&self, event: &Event<'_>) -> Option<BlobId> {
        use Edit::{Lost, Removed, Replaced, RowLost};
        let is_loss = matches!(event.edit, Removed | Lost | RowLost | Replaced);
        let was = event.was.as_ref().filter(|_| is_loss)?;
        let (mut origins, mut known) = (self.origins.borrow_mut(), self.known.borrow_mut());
        let origins = origins.as_mut()?;
        let own = self.balance.get_or_init(|| self.own_balance()).as_ref()?;

        let path = &was.source.path;
        for id in origins.of(path, telling_text(was)) {
            (known.len() < MAX_COMMITS || known.contains_key(&id)).then_some(())?;
            let read = || Some(self.earlier(origins.change_of(id)?, own));
            let earlier = known.entry(id).or_insert_with(read).as_ref()?;
            // A commit that only moved the file did not add the test.
            earlier.change.file(path).filter(|it| !it.is_renamed())?;
            match earlier.fate {
                // The code may be in another commit of the same branch.
                Fate::NoCode => {}
                Fate::TakenBack => return Some(id),
                Fate::Stays => return None,
            }
        }
        None
    }

    fn own_balance(&self) -> Option<Balance> {
        let change = self.cx.change;
        let own = Balance::of(change, self.sources.among(change));
        let can_take_back =
            own.lost().next().is_some() && own.gained().count() <= MAX_NEW_STATEMENTS;
        can_take_back.then_some(own)
    }

    fn earlier(&self, change: Change, own: &Balance) -> Earlier {
        let files: Vec<_> = self.sources.among(&change).collect();
        let theirs =
            (files.len() <= MAX_FILES).then(|| Balance::of(&change, files.iter().copied()));
        let fate = match theirs {
            Some(theirs) if theirs.gained().next().is_none() => Fate::NoCode,
            Some(theirs)
                if own.undoes_most_of(&theirs) && !self.leaves_any_of(&theirs, &files, own) =>
            {
                Fate::TakenBack
            }
            _ => Fate::Stays,
        };
        Earlier { change, fate }
    }

    /// Whether head still has a statement that a commit added to `files`. A function that is only rewritten keeps its header.
    fn leaves_any_of(&self, theirs: &Balance, files: &[&FileChange], own: &Balance) -> bool {
        let head = &self.cx.change.head;
        head.without_faults(|| {
            let sources = files.iter().filter_map(|it| head.source(it.path()));
            let mut left = sources.flat_map(|it| statements(&it));
            left.any(|it| theirs.count(&it) > 0 && own.count(&it) >= 0)
        })
    }
}

/// The code at a site, with as many lines before it as tell it from its copies. With the sign after it, one name is not
/// found in a longer one.
fn telling_text(Site { source, span }: &Site) -> &str {
    let (text, line) = (source.text(), source.line_of(span.start));
    let end = text.ceil_char_boundary(span.end + 1);
    let lines = (line.saturating_sub(MAX_CONTEXT)..=line).rev();
    let starts = lines.filter_map(|line| Some(source.line_span(line)?.start));
    let mut candidates = [span.start]
        .into_iter()
        .chain(starts)
        .map(|start| source.slice(&(start..end)));
    let only_one = candidates.find(|it| text.matches(*it).nth(1).is_none());
    only_one.unwrap_or(source.slice(span))
}

impl Balance {
    fn of<'c>(change: &Change, files: impl Iterator<Item = &'c FileChange>) -> Self {
        let mut balance: BTreeMap<Statement, isize> = BTreeMap::new();
        let is_code =
            |file: &&FileChange| Language::of(file.path()).is_parsed() && is_readable(change, file);
        for file in files.filter(is_code) {
            for (side, step) in [(change.before(file), -1), (change.after(file), 1)] {
                for statement in side.iter().flat_map(|it| statements(it)) {
                    *balance.entry(statement).or_default() += step;
                }
            }
        }
        balance.retain(|_, count| *count != 0);
        Self(balance)
    }

    fn count(&self, statement: &Statement) -> isize {
        self.0.get(statement).copied().unwrap_or_default()
    }

    fn gained(&self) -> impl Iterator<Item = &Statement> {
        self.0.iter().filter(|it| *it.1 > 0).map(|it| it.0)
    }

    fn lost(&self) -> impl Iterator<Item = &Statement> {
        self.0.iter().filter(|it| *it.1 < 0).map(|it| it.0)
    }

    /// Whether most of the statements that `earlier` added go, or become again what they were before it.
    fn undoes_most_of(&self, earlier: &Self) -> bool {
        let mut fresh: Vec<_> = self.gained().filter(|it| earlier.count(it) >= 0).collect();
        let mut is_edited = |old: &Statement| {
            let edit = fresh.iter().position(|new| is_edit_of(new, old));
            edit.map(|at| fresh.remove(at)).is_some()
        };
        let gone = earlier
            .gained()
            .filter(|it| self.count(it) < 0 && !is_edited(it));
        gone.count() as f64 >= earlier.gained().count() as f64 * TAKEN_BACK
    }
}

/// An import does nothing that a test could be about.
fn statements(source: &Source) -> Vec<Statement> {
    let imports = source.outline().imports.iter();
    let imports: HashSet<_> = imports.map(|it| it.statement).collect();
    let mut by_node: BTreeMap<usize, Statement> = BTreeMap::new();
    for term in production_terms(source) {
        let node = source.tree().smallest_containing(&(term.at..term.at + 1));
        if let Some(statement) = node.statement().filter(|it| !imports.contains(&it.id())) {
            by_node.entry(statement.id()).or_default().push(term.text);
        }
    }
    by_node.into_values().collect()
}

fn is_edit_of(new: &Statement, old: &Statement) -> bool {
    let shared = old.iter().filter(|it| new.contains(it)).count();
    let longer = old.len().max(new.len());
    // Of two terms, an edit leaves only half.
    shared + 1 >= longer || shared as f64 >= longer as f64 * EDITED
}
