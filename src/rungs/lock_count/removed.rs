//! What a change takes out of the source, and whether a lost test or check was about that.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use foldhash::HashMap;
use rayon::prelude::*;

use super::sources::production_terms;
use crate::analysis::test_suites::{
    Edit, Event, Renames, Strength, Suite, Term, Test, Token, TokenKind, is_constructor_name,
    is_deprecation, is_generic_name, name_words,
};
use crate::change::{Change, FileChange, edited_spans, hunks};
use crate::languages;
use crate::support::paths;
use crate::support::text::{excerpt, is_word_char, whole_words, words};
use crate::syntax::{Definition, Node, Role, Source, holds};

/// A shorter name or message is too likely to match by chance.
const SHORTEST_NAME: usize = 3;
const SHORTEST_MESSAGE: usize = 8;
/// A word is rare in a file if at most one test in this many uses it.
const RARE: usize = 5;

/// What one version of a source file has, outside its inline tests.
#[derive(Default)]
struct Code {
    terms: Vec<Term>,
    /// How many definitions have each name.
    definitions: BTreeMap<String, usize>,

    /// By function, how many names its signature has.
    signatures: BTreeMap<String, usize>,
    /// The terms of each branch, by the function that it is in.
    branches: BTreeMap<String, Vec<BTreeSet<Arc<str>>>>,
}

#[derive(Default)]
pub(super) struct Removed {
    /// Definitions that no changed file has any more, and the names of deleted modules.
    symbols: BTreeSet<String>,
    /// Names and strings that left a file, and did not arrive in another.
    mentions: BTreeSet<Arc<str>>,
    /// The functions that lost a branch.
    pruned: BTreeSet<String>,
    /// The names and strings in the lost branches.
    branch_terms: BTreeSet<Arc<str>>,
    /// The definitions that are newly deprecated. Many projects make a test fail on the warning.
    deprecated: BTreeSet<String>,
    /// The functions that lost a parameter or a result.
    narrowed: BTreeSet<String>,
    /// Names and strings that are new in a file.
    arrivals: BTreeSet<Arc<str>>,
    /// Names and literals that the changed files have fewer of.
    rarer: BTreeSet<Arc<str>>,
    /// Those of them that each deleted line had.
    lines: Vec<Vec<Arc<str>>>,
    /// Each of the symbols and mentions that is one name, with its words.
    names: Vec<(String, Vec<String>)>,
}

impl Code {
    fn of(source: Option<Arc<Source>>) -> Self {
        let Some(source) = source else {
            return Self::default();
        };
        let inline = Suite::test_code_of(&source);
        let is_code = |at: usize| !inline.iter().any(|test| test.contains(&at));
        let terms: Vec<_> = production_terms(&source)
            .into_iter()
            .map(|term| Term {
                text: without_sigil(&term.text).into(),
                ..term
            })
            .collect();
        let definitions: Vec<_> = source
            .outline()
            .definitions
            .iter()
            .filter(|definition| is_code(definition.span.start))
            .collect();
        let mut branches: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for branch in source
            .tree()
            .root()
            .descendants()
            .filter(|node| languages::is_branch(*node) && is_code(node.start()))
        {
            let owner = definitions
                .iter()
                .rfind(|definition| holds(&definition.span, &branch.span()));
            let inside = terms[terms.partition_point(|term| term.at < branch.start())..]
                .iter()
                .take_while(|term| term.at < branch.end());
            let name = owner.map(|definition| definition.name.as_str());
            let name = name
                .or_else(|| member_function_around(branch))
                .unwrap_or_default();
            branches
                .entry(name.to_owned())
                .or_default()
                .push(inside.map(|term| term.text.clone()).collect());
        }
        let mut counts = BTreeMap::new();
        definitions
            .iter()
            .for_each(|definition| *counts.entry(definition.name.clone()).or_default() += 1);
        let signature = |definition: &&Definition| {
            let function = source.tree().node(definition.node);
            let body = languages::body(function).filter(|_| function.role() == Role::Function)?;
            let header = function
                .descendants()
                .take_while(|node| node.start() < body.start());
            Some((
                called_as(definition, &definitions).to_owned(),
                header.filter(|node| node.role() == Role::Name).count(),
            ))
        };
        Self {
            signatures: definitions.iter().filter_map(signature).collect(),
            definitions: counts,
            terms,
            branches,
        }
    }

    /// Whether this version defines `name`, and `old` did not.
    fn adds(&self, name: &str, old: &Self) -> bool {
        self.definitions.contains_key(name) && !old.definitions.contains_key(name)
    }

    fn texts(&self) -> BTreeSet<&Arc<str>> {
        self.terms.iter().map(|term| &term.text).collect()
    }
}

/// The member that the function around `node` is assigned to, as `json` in `res.json = function () {}`.
fn member_function_around(node: Node<'_>) -> Option<&str> {
    let function = node
        .ancestors()
        .filter(|it| it.role() == Role::Function)
        .last()?;
    let sign = function.prev_sibling().filter(|it| it.text() == "=")?;
    words(sign.prev_sibling()?.text()).last()
}

/// The name that a test calls a function by, which for a constructor is that of its class.
fn called_as<'a>(function: &'a Definition, all: &[&'a Definition]) -> &'a str {
    let mut around = all
        .iter()
        .filter(|it| it.span != function.span && holds(&it.span, &function.span));
    let class = is_constructor_name(&function.name)
        .then(|| around.next_back())
        .flatten();
    class.map_or(&function.name, |it| &it.name)
}

/// What a lost test or assertion names.
struct Named<'a> {
    event: &'a Event<'a>,
    terms: Vec<&'a Token>,
    /// The tests that its file still has.
    survivors: &'a [Test],
}

impl<'a> Named<'a> {
    fn by(event: &'a Event<'a>, survivors: Option<&'a Suite>) -> Self {
        let is_telling = |token: &&Token| {
            let node = token
                .site
                .source
                .tree()
                .smallest_containing(&token.site.span);
            token.is_significant()
                && token.text.len() >= SHORTEST_NAME
                && token.text.contains(char::is_alphabetic)
                && !(node.role() == Role::Name && languages::is_binding(node))
                && !is_generic_name(&token.text)
        };
        Self {
            event,
            terms: event.dropped.iter().filter(is_telling).collect(),
            survivors: survivors.map_or(&[], |suite| &suite.tests),
        }
    }

    /// How many of the surviving tests name `text` too.
    fn users(&self, text: &str) -> usize {
        self.survivors
            .iter()
            .filter(|test| test.terms.iter().any(|term| &*term.text == text))
            .count()
    }

    /// A name that most of a file's tests use says nothing about one of them.
    fn is_rare(&self, text: &str) -> bool {
        self.users(text) * RARE <= self.survivors.len()
    }
}

/// How many of `branches` have the name or string `text`.
fn branches_with(branches: &[BTreeSet<Arc<str>>], text: &str) -> usize {
    branches
        .iter()
        .filter(|branch| branch.contains(text))
        .count()
}

impl Removed {
    /// `files` are the changed sources.
    pub fn by(change: &Change, files: &[&FileChange], renames: &Renames) -> Self {
        let sides: Vec<_> = files
            .par_iter()
            .with_max_len(1)
            .map(|file| (Code::of(change.before(file)), Code::of(change.after(file))))
            .collect();

        let mut removed = Self::default();
        let mut arrived = BTreeSet::new();
        for (old, new) in &sides {
            let (before, after) = (old.texts(), new.texts());
            removed
                .mentions
                .extend(before.difference(&after).map(|text| (*text).clone()));
            arrived.extend(after.difference(&before).map(|text| (*text).clone()));
            removed.add_definitions(old, new);
            removed.add_branches(old, new);
        }

        // What moves to another file, or is renamed, is still there to be tested.
        removed.symbols.retain(|name| {
            !sides.iter().any(|(old, new)| new.adds(name, old)) && !renames.has(name)
        });
        removed
            .mentions
            .retain(|text| !arrived.contains(text) && !renames.has(text));

        removed.arrivals = arrived;
        removed.rarer = rarer_terms(&sides);
        removed.rarer.retain(|text| !renames.has(text));
        for (file, (old, _)) in files.iter().zip(&sides) {
            removed.add_lines(change, file, old);
            if let Some((before, after)) = change.both(file) {
                removed.deprecated.extend(deprecated_anew(&before, &after));
            }
        }

        let deleted = files.iter().filter(|file| file.new.is_none());
        removed
            .symbols
            .extend(deleted.map(|file| paths::stem(file.path()).to_owned()));

        let symbols = removed.symbols.iter().map(String::as_str);
        let all = symbols.chain(removed.mentions.iter().map(|it| &**it));
        let names = all.filter(|it| it.chars().all(is_word_char));
        removed.names = names.map(|it| (it.to_owned(), name_words(it))).collect();
        removed
    }

    /// The symbol, option, branch or message among these that a lost test or check was about.
    pub fn subject_of(&self, event: &Event<'_>, survivors: Option<&Suite>) -> Option<String> {
        let named = Named::by(event, survivors);
        let gone = self
            .name(&named)
            .or_else(|| self.module(&named))
            .or_else(|| self.message(&named))
            .or_else(|| self.in_title(&named))
            .or_else(|| self.in_row(&named))
            .or_else(|| self.row(&named))
            .or_else(|| self.entry(&named))
            .or_else(|| self.call(&named))
            .or_else(|| self.cut_words(&named));
        if let Some(text) = gone {
            return Some(format!("`{}`", excerpt(text)));
        }
        // A check that only gets looser still has its subject.
        let is_lost = !matches!(event.edit, Edit::Weakened | Edit::Evaded);
        let branch = || {
            self.branch(&named)
                .map(|name| format!("a branch of `{name}`"))
        };
        let result = || {
            self.result(&named)
                .map(|name| format!("a part of the signature of `{name}`"))
        };
        let successor = || {
            self.successor(&named)
                .map(|name| format!("the change to `{name}`"))
        };
        let deprecation = || {
            self.deprecation(&named)
                .map(|name| format!("the deprecation of `{name}`"))
        };
        is_lost.then(|| {
            branch()
                .or_else(result)
                .or_else(successor)
                .or_else(deprecation)
        })?
    }

    fn add_definitions(&mut self, old: &Code, new: &Code) {
        let is_shorter = |(name, size): &(&String, &usize)| {
            new.signatures.get(*name).is_some_and(|now| now < *size)
        };
        self.narrowed.extend(
            old.signatures
                .iter()
                .filter(is_shorter)
                .map(|(name, _)| name.clone()),
        );

        for (name, count) in &old.definitions {
            match new.definitions.get(name) {
                None => self.symbols.insert(name.clone()),
                // An overload that goes is like a branch that goes.
                Some(kept) => kept < count && self.pruned.insert(name.clone()),
            };
        }
    }

    /// Notes each function that stays and has fewer branches. The top level, which has no name, always stays.
    fn add_branches(&mut self, old: &Code, new: &Code) {
        for (function, branches) in &old.branches {
            let kept = new.branches.get(function).map_or(&[][..], Vec::as_slice);
            let stays =
                !old.definitions.contains_key(function) || new.definitions.contains_key(function);
            if !stays || kept.len() >= branches.len() {
                continue;
            }

            self.pruned.insert(function.clone());
            let named: BTreeSet<_> = branches.iter().flatten().collect();
            let lost = named
                .into_iter()
                .filter(|text| branches_with(kept, text) < branches_with(branches, text));
            self.branch_terms.extend(lost.cloned());
        }
    }

    fn add_lines(&mut self, change: &Change, file: &FileChange, old: &Code) {
        let Some(before) = change.before(file) else {
            return;
        };
        let edits = change.after(file).map(|after| hunks(&before, &after));
        let is_deleted = |line: usize| {
            let all = edits.as_ref();
            all.is_none_or(|all| all.iter().any(|hunk| hunk.old.contains(&line)))
        };
        let rarer = old.terms.iter().filter(|it| self.rarer.contains(&it.text));
        let placed: Vec<_> = rarer.map(|it| (before.line_of(it.at), &it.text)).collect();
        for line in placed.chunk_by(|a, b| a.0 == b.0) {
            if line.len() > 1 && is_deleted(line[0].0) {
                self.lines
                    .push(line.iter().map(|it| it.1.clone()).collect());
            }
        }
    }

    /// A row that is one value, which leaves a list in the source too.
    fn row<'a>(&self, named: &Named<'a>) -> Option<&'a str> {
        let row = named.event.was.as_ref()?.text();
        let value = without_sigil(row.trim_matches(['"', '\'']));
        let is_lost = matches!(named.event.edit, Edit::RowLost);
        (is_lost && value.len() >= SHORTEST_NAME && self.rarer.contains(value)).then_some(value)
    }

    /// A key that goes with its value, where a lost check expected that value of that key.
    fn entry<'a>(&self, named: &Named<'a>) -> Option<&'a str> {
        let has = |line: &[Arc<str>], token: &Token| {
            let text = without_sigil(&token.text);
            line.iter().any(|it| it.eq_ignore_ascii_case(text))
        };
        let Event {
            dropped, expected, ..
        } = named.event;
        let value = expected.iter().rfind(|it| it.is_significant())?;
        let mut lines = self.lines.iter().filter(|line| has(line, value));
        let sets_it = |line: &Vec<_>| dropped.iter().any(|key| key != value && has(line, key));
        // A definition gives its value on a line of its own.
        let was_defined = || {
            self.rarer.contains(&value.text)
                && dropped
                    .last()
                    .is_some_and(|it| self.symbols.contains(&*it.text))
        };
        (lines.any(sets_it) || was_defined()).then_some(&value.text)
    }

    /// A method that a lost check asked a mock about, and that the source calls less often.
    fn call<'a>(&self, named: &Named<'a>) -> Option<&'a str> {
        let check = named
            .event
            .was
            .as_ref()
            .filter(|_| named.event.is_of_mock)?
            .text();
        let mut methods = members_in(check).filter(|it| !is_generic_name(it));
        methods.find(|it| self.rarer.contains(*it))
    }

    /// Words that an expected text has fewer times than it had, as the source has.
    fn cut_words(&self, named: &Named<'_>) -> Option<&str> {
        let count = |tokens: &[Token], phrase: &str| {
            let texts = tokens.iter().filter(|it| it.kind == TokenKind::Text);
            texts
                .map(|it| it.text.matches(phrase).count())
                .sum::<usize>()
        };
        let Event { dropped, added, .. } = named.event;
        let mut phrases = self.rarer.iter().flat_map(|text| fixed_phrases(text));
        matches!(named.event.edit, Edit::Weakened)
            .then(|| phrases.find(|it| count(added, it) < count(dropped, it)))?
    }

    fn name<'a>(&self, named: &Named<'a>) -> Option<&'a str> {
        let is_gone = |text: &&str| {
            let is_dropped = self.symbols.contains(*text)
                || self.mentions.contains(*text)
                || self.branch_terms.contains(*text);
            is_dropped && named.is_rare(text)
        };
        let mut texts = named.terms.iter().map(|term| without_sigil(&term.text));
        texts.find(is_gone)
    }

    /// A module that is deleted, or a package that leaves the manifest.
    fn module<'a>(&self, named: &Named<'a>) -> Option<&'a str> {
        let imports = named.terms.iter().filter_map(|term| {
            term.site
                .source
                .outline()
                .import_of(&term.text)
                .filter(|_| named.users(&term.text) == 0)
        });
        let is_gone = |module: &&str| {
            self.mentions.contains(*module) || self.symbols.contains(paths::stem(module))
        };
        imports.map(|import| import.module.as_str()).find(is_gone)
    }

    fn message(&self, named: &Named<'_>) -> Option<&str> {
        let strings: Vec<_> = named
            .terms
            .iter()
            .filter(|term| term.is_value() && named.users(&term.text) == 0)
            .collect();
        self.mentions
            .iter()
            .map(|message| &**message)
            .find(|message| {
                strings
                    .iter()
                    .any(|string| is_same_message(message, &string.text))
            })
    }

    fn in_title(&self, named: &Named<'_>) -> Option<&str> {
        matches!(named.event.edit, Edit::Removed).then_some(())?;
        let title = name_words(&named.event.title);
        let was = named.event.was.as_ref();
        let emptied = was.filter(|_| named.survivors.is_empty());
        let file = emptied.map(|it| name_words(paths::stem(&it.source.path)));
        let is_shared = |word: &&String| {
            word.len() > SHORTEST_NAME
                && title
                    .iter()
                    .any(|own| own.trim_end_matches('s') == word.trim_end_matches('s'))
        };
        let is_in_title = |(name, words): &&(String, Vec<String>)| {
            // Its title has the name, and its code has it again.
            let is_used = || {
                was.is_some_and(|it| whole_words(it.source.text(), name, false).nth(1).is_some())
            };
            let is_file_name = file.as_ref().is_some_and(|it| is_named_for(it, words))
                && (words.len() > 1 || (self.symbols.contains(name) && !is_generic_name(name)));
            let is_its_name =
                (is_file_name || (words.len() > 1 && title.ends_with(words))) && is_used();
            (is_its_name || words.iter().filter(is_shared).count() > 1) && named.users(name) == 0
        };
        self.names.iter().find(is_in_title).map(|it| it.0.as_str())
    }

    /// A name in a lost branch that only the lost row speaks of, in its title or its keys.
    fn in_row(&self, named: &Named<'_>) -> Option<&str> {
        let row = named
            .event
            .was
            .as_ref()
            .filter(|_| matches!(named.event.edit, Edit::RowLost))?;
        let own = name_words(row.text());
        let is_own = |name: &&str| {
            let words = name_words(name);
            let others = named
                .survivors
                .iter()
                .flat_map(|test| &test.assertions)
                .filter(|it| it.strength == Strength::Row);
            let mut others = others
                .flat_map(|it| &it.subject)
                .map(|term| name_words(&term.text));
            name.len() > SHORTEST_NAME
                && !words.is_empty()
                && words.iter().all(|word| own.contains(word))
                && !others.any(|it| words.iter().all(|word| it.contains(word)))
        };
        self.branch_terms.iter().map(|name| &**name).find(is_own)
    }

    /// A function that a lost check calls, and that loses a parameter or a result.
    fn result<'a>(&self, named: &Named<'a>) -> Option<&'a str> {
        let mut names = named.terms.iter().map(|term| &*term.text);
        names.find(|name| self.narrowed.contains(*name))
    }

    /// A newly deprecated name that the tests of the file stop using.
    fn deprecation<'a>(&self, named: &Named<'a>) -> Option<&'a str> {
        let mut names = named.terms.iter().map(|term| &*term.text);
        names.find(|name| self.deprecated.contains(*name) && named.is_rare(name))
    }

    /// A name that is new in the source, and that the check in the lost one's place is about.
    fn successor<'a>(&self, named: &Named<'a>) -> Option<&'a str> {
        let names = named
            .event
            .added
            .iter()
            .filter(|it| it.is_significant() && it.text.len() >= SHORTEST_NAME);
        names
            .map(|it| &*it.text)
            .find(|name| self.arrivals.contains(*name))
    }

    fn branch<'a>(&self, named: &Named<'a>) -> Option<&'a str> {
        let calls = named
            .terms
            .iter()
            .filter(|term| term.kind == TokenKind::Name);
        calls
            .map(|term| &*term.text)
            .find(|name| self.pruned.contains(*name))
    }
}

/// Whether a test's string quotes a source's, or a part of it, or is an option or a setting that it spells.
fn is_same_message(source: &str, test: &str) -> bool {
    let is_option =
        test.starts_with('-') && test.trim_start_matches('-').split('=').next() == Some(source);
    let is_prefix =
        source.len() >= SHORTEST_MESSAGE && source.ends_with('_') && test.starts_with(source);
    is_option
        || is_prefix
        || (is_phrase(test) && source.contains(test))
        || fixed_phrases(source).any(|part| test.contains(part))
}

/// The names that come after a dot.
fn members_in(code: &str) -> impl Iterator<Item = &str> {
    let members = code.split('.').skip(1);
    members.filter_map(|rest| words(rest).next().filter(|name| rest.starts_with(name)))
}

fn is_phrase(text: &str) -> bool {
    text.len() >= SHORTEST_MESSAGE && words(text).count() > 1
}

/// The phrases between the holes of a template.
fn fixed_phrases(template: &str) -> impl Iterator<Item = &str> {
    let parts = template.split(['{', '}', '%', '$', '#']).map(str::trim);
    parts.filter(|part| is_phrase(part))
}

/// Whether a file's `own` name is `name`, but for a word such as `test` at either end.
fn is_named_for(own: &[String], name: &[String]) -> bool {
    own.len() <= name.len() + 1 && (own.starts_with(name) || own.ends_with(name))
}

/// In Ruby, `:size` and `size:` are one key.
fn without_sigil(text: &str) -> &str {
    text.strip_prefix(':').unwrap_or(text)
}

/// The terms that base's sides have more often than head's, all told.
fn rarer_terms(sides: &[(Code, Code)]) -> BTreeSet<Arc<str>> {
    let mut balance: HashMap<&Arc<str>, isize> = HashMap::default();
    for (code, step) in sides.iter().flat_map(|(old, new)| [(old, -1), (new, 1)]) {
        for term in &code.terms {
            *balance.entry(&term.text).or_default() += step;
        }
    }
    let rarer = balance.into_iter().filter(|(_, count)| *count < 0);
    rarer.map(|(text, _)| text.clone()).collect()
}

/// The edited functions of `new` that say that they are deprecated, and did not in `old`.
fn deprecated_anew(old: &Source, new: &Source) -> Vec<String> {
    let says_so = |source: &Source, definition: &Definition| {
        let function = source.tree().node(definition.node);
        let marks = source.language.test_syntax().map(|it| it.marks(function));
        let body = languages::body(function).filter(|_| function.role() == Role::Function);
        let statements = body.into_iter().flat_map(Node::named_children);
        let mut parts = marks.into_iter().flatten().chain(statements);
        parts.any(|it| is_deprecation(it.text()))
    };
    let said_so = |name: &str| {
        let mut definitions = old.outline().definitions.iter();
        definitions.any(|it| it.name == name && says_so(old, it))
    };
    let edited = edited_spans(old, new);
    let definitions = new.outline().definitions.iter();
    definitions
        .filter(|it| edited.overlap(&it.span) && says_so(new, it) && !said_so(&it.name))
        .map(|it| it.name.clone())
        .collect()
}
