//! Tells, with no expansion, the tests that a change cannot have touched. Most commits only add tests.
//!
//! Beside its tests, a file has *helpers*, which count for a test only if it names them, directly or through other
//! helpers, and *surroundings*, such as hooks, which count for every test in their block.

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};

use crate::analysis::test_suites::{Kind, Suite, Test};
use crate::languages;
use crate::support::digest::{digest, digest_all};
use crate::support::text::{WordFinder, whole_words, words};
use crate::syntax::{Definition, Imported, Node, Role, Span, Spans};

/// The two sides of one file.
pub(super) struct Touched<'a> {
    old: Side<'a>,
    new: Side<'a>,
    /// The names that stand for something else than they did, with those of the helpers that lead to one.
    changed: HashSet<&'a str>,
    /// By block of base, whether its surroundings spell one of those.
    known: HashMap<usize, bool>,
}

impl<'a> Touched<'a> {
    pub fn new(old: &'a Suite, new: &'a Suite) -> Self {
        let (old, new) = (Side::new(old), Side::new(new));
        let mut changed = old.helpers_unlike(&new);
        changed.extend(new.helpers_unlike(&old));
        old.add_callers(&mut changed);
        Self {
            old,
            new,
            changed,
            known: HashMap::default(),
        }
    }

    /// The definitions of base that change or lead to a change, and that another file may use.
    pub fn changed_definitions(&self) -> impl Iterator<Item = &'a str> {
        let defined = self.old.helpers.iter().filter(|it| !it.is_import);
        let names = defined.map(|it| it.names[0]);
        names.filter(|name| self.changed.contains(name))
    }

    /// Takes in the `names` of definitions that change in other files.
    pub fn add_changes(&mut self, names: impl Iterator<Item = &'a str>) {
        let known = self.changed.len();
        self.changed.extend(names);
        if self.changed.len() > known {
            self.old.add_callers(&mut self.changed);
        }
    }

    /// Whether the test, and all that it could reach in its file, is the same text.
    pub fn is_same(&mut self, was: &Test, now: &Test) -> bool {
        let node = self.old.node_of(was);
        let own = self.old.own_text(node);
        own == self.new.own_text(self.new.node_of(now))
            && self.old.around(node) == self.new.around(self.new.node_of(now))
            && !own.iter().any(|text| self.spells_changed(text))
            && !node.ancestors().skip(1).any(|it| self.leads_to_changed(it))
    }

    /// The same, for all that is in no test or helper.
    pub fn has_same_statements(&mut self) -> bool {
        self.old.of_statements() == self.new.of_statements()
            && !self.old.blocks().any(|it| self.leads_to_changed(it))
    }

    fn spells_changed(&self, text: &str) -> bool {
        !self.changed.is_empty() && words(text).any(|word| self.changed.contains(word))
    }

    fn leads_to_changed(&mut self, outer: Node<'a>) -> bool {
        if let Some(known) = self.known.get(&outer.id()) {
            return *known;
        }
        let mut parts = self
            .old
            .surroundings
            .get(&outer.id())
            .into_iter()
            .flat_map(|it| &it.parts);
        let answer = parts.any(|text| self.spells_changed(text));
        self.known.insert(outer.id(), answer);
        answer
    }
}

/// A definition or an import that does nothing until it is named. A test is one for the tests that call it, and a class
/// of tests for its subclasses.
struct Helper<'a> {
    /// Its own name, and then those of its members.
    names: Vec<&'a str>,
    /// Its code, or the name that it imports.
    texts: Vec<&'a str>,
    /// Stands for that, and for the block that it is in.
    digest: u64,
    is_import: bool,
}

struct Surroundings<'a> {
    outer: Node<'a>,
    parts: Vec<&'a str>,
    digest: u64,
}

struct Side<'a> {
    suite: &'a Suite,
    /// Where the tests start, in order.
    starts: Vec<usize>,
    helpers: Vec<Helper<'a>>,
    /// By the id of the root, and of each node that holds a test.
    surroundings: BTreeMap<usize, Surroundings<'a>>,
    /// Stands for the imports that bind no one name.
    open_imports: u64,
}

impl<'a> Side<'a> {
    fn new(suite: &'a Suite) -> Self {
        let mut side = Self {
            suite,
            starts: tests_of(suite).map(|test| test.span.start).collect(),
            helpers: Vec::new(),
            surroundings: BTreeMap::new(),
            open_imports: 0,
        };
        side.read_imports();
        side.read_blocks();
        side
    }

    fn read_imports(&mut self) {
        let mut open = Vec::new();
        for import in &self.suite.source.outline().imports {
            let target = (&import.module, &import.imported);
            match import.local.as_deref().filter(|name| is_one_word(name)) {
                Some(name) => self.helpers.push(Helper {
                    names: vec![name],
                    texts: match &import.imported {
                        Imported::Name(original) => vec![original],
                        _ => Vec::new(),
                    },
                    digest: digest(target),
                    is_import: true,
                }),
                None => open.push((target, &import.local)),
            }
        }
        open.sort();
        self.open_imports = digest(open);
    }

    fn read_blocks(&mut self) {
        let source = &self.suite.source;
        let imports = source.outline().imports.iter();
        let imports = imports.map(|it| source.tree().node(it.statement));
        let marks = tests_of(self.suite).flat_map(|test| self.marks_of(self.node_of(test)));
        let read_apart: Spans = imports.chain(marks).map(Node::span).collect();

        // Product code is not followed, so it bears on no expansion.
        let test_code = Suite::test_code_among_product(source);
        let is_product = |it: Node<'_>| {
            test_code
                .as_ref()
                .is_some_and(|code| !code.overlap(&it.span()))
        };

        let is_holder = |it: Node<'_>| it.parent().is_none() || self.holds_test(it);
        let holders = source.tree().root().walk(is_holder);
        for outer in holders.filter(|it| is_holder(*it)).collect::<Vec<_>>() {
            let place = digest_all(outer.ancestors().filter_map(opening));
            let mut parts = Vec::new();
            for part in outer.children() {
                let is_code = part.role() != Role::Comment
                    && (part.is_named() || outer.role() != Role::Block);
                if !is_code
                    || is_product(part)
                    || self.holds_test(part)
                    || read_apart.hold(&part.span())
                {
                    continue;
                }
                match self.names_of_helper(part) {
                    Some(names) => self.helpers.push(Helper {
                        names,
                        texts: vec![part.text()],
                        digest: digest((place, self.own_text(part))),
                        is_import: false,
                    }),
                    None => parts.push(part.text()),
                }
            }
            let digest = digest(&parts);
            if let Some(name) = name_to_use_it_by(outer) {
                self.helpers.push(Helper {
                    names: vec![name.text()],
                    texts: parts.clone(),
                    digest,
                    is_import: false,
                });
            }
            let surroundings = Surroundings {
                outer,
                parts,
                digest,
            };
            self.surroundings.insert(outer.id(), surroundings);
        }
    }

    /// `None` if `part` may take effect in a test that does not name it.
    fn names_of_helper(&self, part: Node<'a>) -> Option<Vec<&'a str>> {
        let all = &self.suite.source.outline().definitions;
        let first = all.partition_point(|it| it.name_span.start < part.start());
        let inside = all[first..].iter();
        let inside: Vec<_> = inside
            .take_while(|it| it.name_span.start < part.end())
            .collect();
        let own = inside.first().filter(|it| it.span.end == part.end())?;

        let names: Vec<_> = inside.iter().map(|it| it.name.as_str()).collect();
        (is_one_word(&own.name) && !self.takes_effect(own)).then_some(names)
    }

    fn takes_effect(&self, definition: &Definition) -> bool {
        let source = &self.suite.source;
        let Some(syntax) = source.language.test_syntax() else {
            return true;
        };
        let node = source.tree().node(definition.node);
        let is_hook = |word| syntax.framework().setups.has(word);
        // A mark may give it another name, as `@fixture(name="db")` does.
        let has_string = |mark: &Node<'_>| mark.descendants().any(|it| it.role() == Role::Str);
        // A value that nothing reads is there for what it does, and so is a name's second value.
        let is_plain_value = || {
            let uses = whole_words(source.text(), &definition.name, false);
            let is_name = |it: &Span| source.tree().smallest_containing(it).role() == Role::Name;
            let definitions = source.outline().definitions.iter();
            let mut namesakes = definitions.filter(|it| it.name == definition.name && !it.member);
            uses.filter(is_name).nth(1).is_some() && namesakes.nth(1).is_none()
        };
        syntax.nodes().initializers.has(node)
            || words(source.slice(&definition.span)).any(is_hook)
            || syntax.marks(node).iter().any(has_string)
            || !(languages::body(node).is_some() || is_plain_value())
    }

    /// The names of the helpers that `other` has otherwise, or lacks and yet spells.
    fn helpers_unlike(&self, other: &Self) -> HashSet<&'a str> {
        let [own, others] = [self, other].map(|side| {
            let mut by_name: HashMap<&str, u64> = HashMap::default();
            for helper in &side.helpers {
                let sum = by_name.entry(helper.names[0]).or_default();
                *sum = digest((*sum, helper.digest));
            }
            by_name
        });
        let own_only = own.keys().filter(|name| !others.contains_key(*name));
        let finder = WordFinder::new(own_only.copied());
        let spelt: HashSet<_> = finder.words_in(other.suite.source.text()).collect();
        let differs = |name: &str| match others.get(name) {
            Some(sum) => own[name] != *sum,
            None => spelt.contains(name),
        };
        let unlike = self.helpers.iter().filter(|it| differs(it.names[0]));
        unlike.flat_map(|it| it.names.clone()).collect()
    }

    /// Adds the names of each helper that spells one of `names`, and so on.
    fn add_callers(&self, names: &mut HashSet<&'a str>) {
        if names.is_empty() {
            return;
        }
        let mut users: HashMap<&str, Vec<&Helper<'a>>> = HashMap::default();
        for helper in &self.helpers {
            for word in helper.texts.iter().flat_map(|text| words(text)) {
                let known = users.entry(word).or_default();
                if known.last().is_none_or(|last| !std::ptr::eq(*last, helper)) {
                    known.push(helper);
                }
            }
        }
        let mut pending = Vec::from_iter(names.iter().copied());
        while let Some(name) = pending.pop() {
            let callers = users.remove(name).into_iter().flatten();
            let theirs = callers.flat_map(|caller| &caller.names);
            pending.extend(theirs.filter(|name| names.insert(name)));
        }
    }

    fn node_of(&self, test: &Test) -> Node<'a> {
        self.suite.source.tree().node(test.node)
    }

    fn marks_of(&self, item: Node<'a>) -> Vec<Node<'a>> {
        let syntax = self.suite.source.language.test_syntax();
        syntax.map_or_else(Vec::new, |syntax| syntax.marks(item))
    }

    /// The code of `item`, its marks, and the comments that steer it.
    fn own_text(&self, item: Node<'a>) -> Vec<&'a str> {
        let syntax = self.suite.source.language.test_syntax().into_iter();
        let commented =
            syntax.flat_map(|it| item.ancestors().flat_map(|outer| it.comment_marks(outer)));
        let nodes = [item].into_iter().chain(self.marks_of(item));
        nodes
            .map(Node::text)
            .chain(commented.map(|it| it.name))
            .collect()
    }

    /// Stands for the surroundings of each block that holds `test`.
    fn around(&self, test: Node<'_>) -> u64 {
        let outers = test.ancestors().skip(1);
        let sums = outers.map(|outer| self.surroundings.get(&outer.id()).map(|it| it.digest));
        digest((digest_all(sums), self.open_imports))
    }

    /// The root, and the blocks that hold a test and are in none.
    fn blocks(&self) -> impl Iterator<Item = Node<'a>> + use<'a> {
        let is_in_test = |node: Node<'_>| node.ancestors().any(|it| self.is_test(it));
        let outers = self.surroundings.values().map(|it| it.outer);
        let blocks = outers.filter(|it| it.role() == Role::Block && !is_in_test(*it));
        blocks.collect::<Vec<_>>().into_iter()
    }

    fn of_statements(&self) -> u64 {
        let all = self.blocks().map(|it| &self.surroundings[&it.id()]);
        let sums = all.filter(|it| !it.parts.is_empty()).map(|it| it.digest);
        digest((digest_all(sums), self.open_imports))
    }

    fn is_test(&self, node: Node<'_>) -> bool {
        node.parent().is_some() && self.starts.binary_search(&node.start()).is_ok()
    }

    fn holds_test(&self, node: Node<'_>) -> bool {
        let next = self.starts.partition_point(|start| *start < node.start());
        self.starts
            .get(next)
            .is_some_and(|start| *start < node.end())
    }
}

fn tests_of(suite: &Suite) -> impl Iterator<Item = &Test> {
    suite.tests.iter().filter(|test| test.kind == Kind::Test)
}

/// The name of the class or test that `holder` is, or is the body of. A test with no parameters does the same whoever
/// calls it, and its name may well be that of the function which it tests.
fn name_to_use_it_by(holder: Node<'_>) -> Option<Node<'_>> {
    let owner = holder.parent().filter(|_| holder.role() == Role::Block);
    let owner = owner.unwrap_or(holder);
    let is_usable = match owner.role() {
        Role::Link => false,
        Role::Function => {
            languages::parameters(owner).is_some_and(|it| it.named_children().next().is_some())
        }
        _ => true,
    };
    is_usable.then(|| languages::own_name(owner))?
}

/// The first line of a statement, which tells one class or group from another.
fn opening(node: Node<'_>) -> Option<&str> {
    node.text().lines().next().filter(|_| node.is_statement())
}

/// A name such as `valid?` is never found among the words of a text.
fn is_one_word(name: &str) -> bool {
    words(name).eq([name])
}
