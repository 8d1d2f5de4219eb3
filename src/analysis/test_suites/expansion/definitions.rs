//! Finds what a name stands for on the test side: in the scopes around it, through an import, or in a neighbour.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use foldhash::HashMap;
use typed_arena::Arena;

use super::value::Code;
use crate::analysis::imports::Resolver;
use crate::analysis::test_suites::patterns::{expansion, name_words, vocabulary};
use crate::analysis::test_suites::reader::Reader;
use crate::analysis::test_suites::{Assertion, Kind, Renames, Suite};
use crate::change::Snapshot;
use crate::languages;
use crate::support::{paths, text};
use crate::syntax::{Class, Import, Imported, Node, Role, Source, Spans};

/// How many classes are asked for their parents. A helper that lies farther up is taken as written.
const MAX_PARENTS: usize = 4;

/// One side of a change, as far as its tests may be followed.
pub struct TestSide<'a> {
    pub snapshot: &'a Snapshot,
    /// Whether the file at a path holds tests, or what they share.
    pub includes: &'a (dyn Fn(&str) -> bool + Sync),
    /// Its files that the change edits.
    pub changed: Vec<Arc<Source>>,
    /// How to respell the names of product code.
    pub renames: &'a Renames,
}

/// The definitions that are directly in one block, by name. Each is a function, a class or a declaration.
type Scope<'a> = HashMap<&'a str, Vec<Node<'a>>>;

pub(super) struct File<'a> {
    pub reader: Reader<'a>,
    /// The parts that are test code, if the rest is the product.
    test_code: Option<Spans>,
    imports: Spans,
    scopes: RefCell<HashMap<usize, Rc<Scope<'a>>>>,
    assertions: RefCell<HashMap<usize, Rc<[Assertion]>>>,
    /// By block, the names that it sets more than once.
    pub reassigned: RefCell<HashMap<usize, Rc<Vec<&'a str>>>>,
    /// By block, its statements that run around each test in it.
    pub surroundings: RefCell<HashMap<usize, Rc<[Node<'a>]>>>,
}

/// The files that the tests of one file lead to. That file is the first.
pub(super) struct Files<'a> {
    pub side: &'a TestSide<'a>,
    sources: &'a Arena<Arc<Source>>,
    resolver: Resolver,
    /// How many tokens the file's earlier tests have made.
    pub tokens_made: Cell<usize>,
    opened: RefCell<Vec<Rc<File<'a>>>>,
    /// What was found outside a file, by that file and the name.
    outside: RefCell<HashMap<(usize, String), Vec<Code>>>,
}

impl<'a> File<'a> {
    pub fn node(&self, id: usize) -> Node<'a> {
        self.reader.source.tree().node(id)
    }

    pub fn is_import(&self, statement: Node<'a>) -> bool {
        statement.role() != Role::Function
            && self.imports.overlap(&statement.span())
            && !statement.descendants().any(|it| it.role() == Role::Block)
    }

    fn has_tests(&self) -> bool {
        self.reader.framework.collects(&self.reader.source.path)
            && Suite::read(self.reader.source)
                .is_some_and(|suite| suite.tests.iter().any(|it| it.kind == Kind::Test))
    }

    pub fn is_test_code(&self, node: Node<'a>) -> bool {
        let inline = self.test_code.as_ref();
        inline.is_none_or(|code| code.hold(&node.span()))
    }

    /// What `node` asserts as it is written. Each row of a table asks again.
    pub fn assertions_at(&self, node: Node<'a>) -> Rc<[Assertion]> {
        let read = || {
            let found = self.reader.assertions_at(node).into_iter();
            found.map(|it| self.reader.placed(it, node)).collect()
        };
        let mut known = self.assertions.borrow_mut();
        known.entry(node.id()).or_insert_with(read).clone()
    }

    pub fn scope(&self, block: Node<'a>) -> Rc<Scope<'a>> {
        let read = || {
            let mut scope = Scope::default();
            let statements = block.named_children().filter(|it| !self.is_import(*it));
            for definition in statements.flat_map(|it| self.definitions_in(it)) {
                for name in self.names_of(definition) {
                    scope.entry(name).or_default().push(definition);
                }
            }
            Rc::new(scope)
        };
        let mut known = self.scopes.borrow_mut();
        known.entry(block.id()).or_insert_with(read).clone()
    }

    /// The functions, classes and declarations that one statement makes.
    pub fn definitions_in(&self, statement: Node<'a>) -> Vec<Node<'a>> {
        let is_definition = |node: Node<'a>| {
            self.reader.syntax.binding(node).is_some()
                || (languages::own_name(node).is_some() && node.role() != Role::Link)
        };
        let only_wraps = |node: Node<'a>| {
            !is_definition(node)
                && (node.is(Class::Wrapper)
                    || node.is(Class::DeclarationList)
                    || (node.is(Class::Binder) && languages::body(node).is_none())
                    || (node.role() == Role::Block && node != statement))
        };
        statement
            .walk(only_wraps)
            .filter(|node| is_definition(*node) && self.is_test_code(*node))
            .collect()
    }

    pub fn names_of(&self, definition: Node<'a>) -> Vec<&'a str> {
        match self.reader.syntax.binding(definition) {
            Some((target, _)) => target
                .descendants()
                .filter(|node| node.role() == Role::Name)
                .map(Node::text)
                .collect(),
            None => Vec::from_iter(languages::own_name(definition).map(Node::text)),
        }
    }

    pub fn adds_matchers(&self, statement: Node<'a>) -> bool {
        let call = statement.descendants().find(|it| it.role() == Role::Link);
        let links = call
            .map(|call| self.reader.nodes.links(call))
            .unwrap_or_default();
        matches!(links[..], [owner, last] if vocabulary().openers.has(owner.name) && expansion().matcher_registries.has(last.name))
    }

    pub fn is_class_body(&self, block: Node<'a>) -> bool {
        let parts = &self.reader.nodes.class_parts;
        parts.has(block) || block.parent().is_some_and(|outer| parts.has(outer))
    }
}

impl<'a> Files<'a> {
    pub fn new(side: &'a TestSide<'a>, sources: &'a Arena<Arc<Source>>) -> Self {
        Self {
            side,
            sources,
            resolver: Resolver::new(side.snapshot),
            tokens_made: Cell::new(0),
            opened: RefCell::default(),
            outside: RefCell::default(),
        }
    }

    pub fn get(&self, file: usize) -> Rc<File<'a>> {
        self.opened.borrow()[file].clone()
    }

    /// `None` if the file's tests are not read.
    pub fn open(&self, source: &Arc<Source>) -> Option<usize> {
        let mut opened = self.opened.borrow_mut();
        let is_it = |file: &Rc<File<'a>>| file.reader.source.path == source.path;
        if let Some(index) = opened.iter().position(is_it) {
            return Some(index);
        }

        let syntax = source.language.test_syntax()?;
        let source: &'a Arc<Source> = self.sources.alloc(source.clone());

        let imports = source.outline().imports.iter();
        opened.push(Rc::new(File {
            reader: Reader::new(source, syntax),
            test_code: Suite::test_code_among_product(source),
            imports: imports.map(|import| import.span.clone()).collect(),
            scopes: RefCell::default(),
            assertions: RefCell::default(),
            reassigned: RefCell::default(),
            surroundings: RefCell::default(),
        }));
        Some(opened.len() - 1)
    }

    /// The definitions that `name` may stand for at `from`. There are several if a function is overloaded.
    pub fn named(&self, file: usize, from: Node<'a>, name: &str) -> Vec<Code> {
        let own = self.get(file);
        let needs_receiver = own.reader.framework.members_need_receiver;
        let is_module_level = !from.ancestors().any(|it| it.role() == Role::Function);

        for block in from.ancestors().filter(|it| is_scope(*it)) {
            let found = match own.is_class_body(block) {
                true if needs_receiver && !is_module_level => continue,
                true => self.members(file, block, name),
                false => self.in_block(file, block, name),
            };
            // In `app = app()`, the second name is not the first.
            let is_other = |code: &Code| {
                let definition = self.get(code.file).node(code.node);
                own.reader
                    .syntax
                    .binding(definition)
                    .is_none_or(|_| code.file != file || !definition.span().contains(&from.start()))
            };
            let found: Vec<_> = found.into_iter().filter(is_other).collect();
            if !found.is_empty() {
                return found;
            }
        }
        self.remembered(file, name, || {
            match own.reader.source.outline().import_of(name) {
                Some(import) => self.imported(file, import, None),
                None => self.in_neighbours(file, from, name),
            }
        })
    }

    /// The members called `name` of the class whose body is `block`, or of its parents.
    pub fn members(&self, file: usize, block: Node<'a>, name: &str) -> Vec<Code> {
        let mut bodies = self.lineage(file, block).into_iter();
        let found = bodies.find_map(|(file, body)| {
            Some(self.in_block(file, body, name)).filter(|it| !it.is_empty())
        });
        found.unwrap_or_default()
    }

    /// The body of a class, and then those of its parents on the test side, each with its file.
    pub fn lineage(&self, file: usize, body: Node<'a>) -> Vec<(usize, Node<'a>)> {
        let mut bodies = vec![(file, body)];
        for at in 0..MAX_PARENTS {
            let Some(&(file, body)) = bodies.get(at) else {
                break;
            };
            let class = body.parent().unwrap_or(body);
            let after_name = languages::own_name(class).map_or(usize::MAX, Node::end);
            let header = class
                .descendants()
                .take_while(|it| it.start() < body.start());
            for name in header.filter(|it| it.role() == Role::Name && after_name <= it.start()) {
                let parent = self.named_outside_classes(file, name).first().copied();
                let parent = parent.and_then(|it| {
                    Some((it.file, languages::body(self.get(it.file).node(it.node))?))
                });
                bodies.extend(parent.filter(|it| !bodies.contains(it)));
            }
        }
        bodies
    }

    /// Looks for a parent class without looking into parent classes, which could go round for ever.
    fn named_outside_classes(&self, file: usize, name: Node<'a>) -> Vec<Code> {
        let blocks = name.ancestors().filter(|it| is_scope(*it));
        let mut found = blocks.map(|block| self.in_block(file, block, name.text()));
        found.find(|it| !it.is_empty()).unwrap_or_else(|| {
            let outline = self.get(file).reader.source.outline();
            self.remembered(file, name.text(), || match outline.import_of(name.text()) {
                Some(import) => self.imported(file, import, None),
                None => self.in_neighbours(file, name, name.text()),
            })
        })
    }

    fn in_block(&self, file: usize, block: Node<'a>, name: &str) -> Vec<Code> {
        let code = |node: &Node<'a>| Code {
            file,
            node: node.id(),
            frame: None,
        };
        let scope = self.get(file).scope(block);
        scope.get(name).into_iter().flatten().map(code).collect()
    }

    fn remembered(&self, file: usize, name: &str, find: impl FnOnce() -> Vec<Code>) -> Vec<Code> {
        let key = (file, name.to_owned());
        if let Some(found) = self.outside.borrow().get(&key) {
            return found.clone();
        }
        let found = find();
        self.outside.borrow_mut().insert(key, found.clone());
        found
    }

    /// The definitions of `module.member`, where the name `module` is imported.
    pub fn in_module(&self, module: Code, member: &str) -> Vec<Code> {
        let file = self.get(module.file);
        let name = file.node(module.node).text();
        self.remembered(module.file, &format!("{name}.{member}"), || {
            let import = file.reader.source.outline().import_of(name);
            import.map_or_else(Vec::new, |it| self.imported(module.file, it, Some(member)))
        })
    }

    fn imported(&self, file: usize, import: &Import, member: Option<&str>) -> Vec<Code> {
        if !self.may_lead_to_test_side(import, member) {
            return Vec::new();
        }
        let from = self.get(file).reader.source;
        // `module.exports = function` makes the module itself a function.
        let as_default = || Import {
            imported: Imported::Default,
            ..import.clone()
        };
        let found = self.resolver.definition(from, import, member).or_else(|| {
            (import.imported == Imported::Module && member.is_none())
                .then(|| self.resolver.definition(from, &as_default(), None))?
        });
        let Some((source, definition)) = found.filter(|(it, _)| (self.side.includes)(&it.path))
        else {
            return Vec::new();
        };
        let Some(file) = self.open(&source) else {
            return Vec::new();
        };

        let node = self.get(file).node(definition.node);
        // `exports.check = function () {}` gives it no name in its own file.
        if node.role() == Role::Function && !node.is_statement() && definition.name_span.is_empty()
        {
            return vec![Code {
                file,
                node: node.id(),
                frame: None,
            }];
        }
        let block = node.ancestors().skip(1).find(|it| is_scope(*it));
        block.map_or_else(Vec::new, |block| {
            self.in_block(file, block, &definition.name)
        })
    }

    /// To resolve an import is to read what it names, which is wasted on product code and libraries.
    fn may_lead_to_test_side(&self, import: &Import, member: Option<&str>) -> bool {
        let name = member.or(import.local.as_deref()).unwrap_or_default();
        let words = name_words(&import.module);
        let has_it = |source: &Arc<Source>| source.outline().definition_of(name).is_some();
        import.module.starts_with("./")
            || words
                .iter()
                .any(|word| expansion().support_modules.has(word))
            || vocabulary().helpers.has(name)
            || self.side.changed.iter().any(has_it)
    }

    /// Where a file sees the names of its neighbours, or imports every name of a module.
    fn in_neighbours(&self, file: usize, from: Node<'a>, name: &str) -> Vec<Code> {
        let source = self.get(file).reader.source;
        let imports = source.outline().imports.iter();
        let mut of_all = imports.filter(|it| it.imported == Imported::All);
        let found = of_all.find_map(|import| {
            Some(self.imported(file, import, Some(name))).filter(|it| !it.is_empty())
        });
        if found.is_some() || !source.language.traits().sees_neighbours {
            return found.unwrap_or_default();
        }

        let folder = paths::parent(&source.path);
        let is_global = self.get(file).reader.framework.helpers_are_global;
        // Tests in another top folder are another project's.
        let top = |path: &str| path.split('/').next().map(str::to_owned);
        let is_neighbour = |other: &Arc<Source>| {
            (paths::parent(&other.path) == folder
                || (is_global && top(&other.path) == top(&source.path)))
                && other.path != source.path
                && other.language == source.language
        };
        let mut neighbours = self.side.changed.clone();
        let own_file = paths::child(folder, &format!("{name}.{}", extension(&source.path)));
        neighbours.extend(self.read(&own_file));
        // A folder may have hundreds of test files, so the rest are searched only for what may assert.
        let call = from.parent().filter(|call| call.role() == Role::Link);
        let may_assert = call.is_some_and(|call| self.get(file).reader.may_assert(call));
        if may_assert || vocabulary().helpers.has(name) {
            let listed = self.side.snapshot.list(folder);
            let others = listed.iter().filter_map(|path| self.read(path));
            neighbours.extend(others.filter(|it| !only_calls(it, name)));
        }

        let mut neighbours = neighbours.iter().filter(|other| is_neighbour(other));
        let found = neighbours.find_map(|other| self.at_top_of(other, name));
        found.unwrap_or_default()
    }

    fn at_top_of(&self, source: &Arc<Source>, name: &str) -> Option<Vec<Code>> {
        if !text::has_word(source.text(), name) {
            return None;
        }
        let definition = source.outline().definition_of(name)?;
        let file = self.open(source)?;
        let own = self.get(file);
        // A namespace, a mixin or a class of extensions may stand around a global one. Another test's class may not.
        let node = own.node(definition.node);
        let is_global = own.reader.framework.helpers_are_global
            && (!definition.member
                || (node.role() == Role::Function && definition.exported && !own.has_tests()));
        let block = node
            .ancestors()
            .skip(1)
            .find(|it| is_global && is_scope(*it));
        Some(self.in_block(file, block.unwrap_or(own.reader.root()), name))
            .filter(|found| !found.is_empty())
    }

    fn read(&self, path: &str) -> Option<Arc<Source>> {
        (self.side.includes)(path).then(|| self.resolver.read(path))?
    }

    /// The fixture that a function asks for by naming a parameter `name`. One may override another and ask for it.
    pub fn fixture(&self, asker: Code, name: &str) -> Option<Code> {
        let own = self.get(0);
        let is_fixture = |code: &Code| {
            let file = self.get(code.file);
            let mut marks = file.reader.mark_links(file.node(code.node));
            (code.file, code.node) != (asker.file, asker.node)
                && marks.any(|mark| expansion().fixture_marks.has(mark.name))
        };
        let from = self.get(asker.file).node(asker.node);
        let nearby = self.named(asker.file, from.parent()?, name);
        let in_own_file = self.in_block(0, own.reader.root(), name);

        let shared_files = paths::ancestors(&own.reader.source.path).flat_map(|folder| {
            let names = own.reader.framework.folder_files.iter();
            names.map(move |name| paths::child(folder, name))
        });
        let shared = shared_files.filter_map(|path| self.at_top_of(&self.read(&path)?, name));
        let mut candidates = [nearby, in_own_file].into_iter().chain(shared);
        candidates.find_map(|found| found.into_iter().rfind(is_fixture))
    }

    /// The function that a file registers as the matcher `name`: `expect.extend({ name() {} })`.
    pub fn matcher(&self, name: &str) -> Option<Code> {
        let own = self.get(0).reader.source;
        let found = self.remembered(0, &format!("matcher {name}"), || {
            let sources = std::iter::once(own).chain(&self.side.changed);
            let mut candidates = sources.filter(|source| text::has_word(source.text(), name));
            Vec::from_iter(candidates.find_map(|it| self.matcher_in(self.open(it)?, name)))
        });
        found.first().copied()
    }

    fn matcher_in(&self, file: usize, name: &str) -> Option<Code> {
        let own = self.get(file);
        let registers = |call: Node<'a>| {
            let last = own.reader.nodes.links(call).pop();
            call.role() == Role::Link
                && last.is_some_and(|last| expansion().matcher_registries.has(last.name))
        };
        let is_matcher = |function: &Node<'a>| {
            let key = || Some(languages::entry(function.parent()?)?.0);
            let own_name = languages::own_name(*function).or_else(key);
            function.role() == Role::Function
                && own_name.is_some_and(|it| it.text() == name)
                && function.ancestors().any(registers)
        };
        let function = own.reader.root().descendants().find(is_matcher)?;
        Some(Code {
            file,
            node: function.id(),
            frame: None,
        })
    }
}

pub(super) fn is_scope(node: Node<'_>) -> bool {
    node.role() == Role::Block || node.parent().is_none()
}

/// Whether the text alone shows that `source` does not define `name`. Nearly every test file calls `assert_equal`, and
/// this spares their parse.
fn only_calls(source: &Source, name: &str) -> bool {
    let code = source.text();
    text::whole_words(code, name, false).all(|at| {
        let (before, after) = (code[..at.start].trim_end(), code[at.end..].trim_start());
        let follows_sign = before.ends_with(['=', '{', '}', '(', ';'])
            || before.ends_with("->")
            || before.ends_with("=>");
        // Where a function starts with its type, that may be on the line above.
        let starts_line =
            code[before.len()..at.start].contains('\n') && !source.language.traits().has_overloads;
        (follows_sign || starts_line) && !after.starts_with('=')
    })
}

fn extension(path: &str) -> &str {
    path.rsplit('.').next().unwrap_or_default()
}
