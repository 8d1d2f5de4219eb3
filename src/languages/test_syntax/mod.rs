//! What a language says of how its tests are written.
//!
//! Most of it is data, in `ladder/languages/NAME.yaml`: the names that its frameworks use are a [`Framework`], and the
//! grammar's nodes are [`TestNodes`]. [`TestSyntax`] has the rest. The reader that asks is `analysis::test_suites`.

pub mod chain;
mod doctests;
mod framework;
mod nodes;
mod titles;

pub use doctests::Doctest;
pub(super) use doctests::transcripts;
pub use framework::{Framework, Names, RunnerFamily, TestNaming};
pub use nodes::{Kinds, TestNodes};
pub use titles::is_title;

use crate::support::text::has_word;
use crate::syntax::{Node, Source, Span};
use chain::Link;

/// Only the two sections of data are required. Each default goes by them, or means that the language has no such thing.
pub trait TestSyntax: Sync {
    fn framework(&self) -> &'static Framework;

    fn nodes(&self) -> &'static TestNodes;

    // Which functions are tests.

    /// The decorators, annotations or attributes of a function, class or module.
    fn marks<'a>(&self, _item: Node<'a>) -> Vec<Node<'a>> {
        Vec::new()
    }

    /// The marks in the comment above it. The name of each is its whole line, as in `dataProvider rows`.
    fn comment_marks<'a>(&self, _item: Node<'a>) -> Vec<Link<'a>> {
        Vec::new()
    }

    /// Whether a runner takes `function` for a test, if it looks where the function is.
    fn is_test(&self, function: &Function<'_>, _naming: &TestNaming) -> bool {
        function.is_marked || function.is_named
    }

    /// Whether a runner looks for tests inside `outer`. `is_unused` tells a name that the file has only once.
    fn is_searched(
        &self,
        _outer: Node<'_>,
        _naming: &TestNaming,
        _is_unused: &dyn Fn(&str) -> bool,
    ) -> bool {
        true
    }

    /// The macro that `node` calls, if the call makes tests.
    fn test_macro<'a>(&self, _source: &Source, _node: Node<'a>) -> Option<Link<'a>> {
        None
    }

    /// The class of `test`, if a runner reaches it only through a subclass.
    fn base_class(&self, _test: Node<'_>, _naming: &TestNaming) -> Option<BaseClass> {
        None
    }

    /// For each class under `root` that extends `base`, whether it looks like one that a runner collects.
    fn subclasses(&self, _root: Node<'_>, _base: &str) -> Vec<bool> {
        Vec::new()
    }

    // What is switched off.

    /// What a mark that decides whether its item is built says of the item.
    fn build_mark<'a>(&self, _mark: &Link<'a>) -> Option<Switch<'a>> {
        None
    }

    /// What a comment at the top of a file says of whether the file is built.
    fn build_comment<'a>(&self, _comment: &'a str) -> Option<Switch<'a>> {
        None
    }

    // Assertions.

    /// Whether a method of `receiver`, which is among the `receivers` of `ladder/suites.yaml`, may be an assertion.
    /// `expects_throw` tells whether the method's name says that something throws.
    fn receiver_asserts(
        &self,
        _source: &Source,
        _receiver: &str,
        _expects_throw: &dyn Fn() -> bool,
    ) -> bool {
        false
    }

    /// Whether `call` declares something and does not run, as a macro does that stands outside any function.
    fn is_item(&self, _call: Node<'_>) -> bool {
        false
    }

    /// Each rule of the macro that `definition` defines: the names that it binds, and the code that it gives.
    fn macro_rules<'a>(&self, _definition: Node<'a>) -> Vec<(Vec<Node<'a>>, Node<'a>)> {
        Vec::new()
    }

    /// The declared type that `value` is made an instance of, though it names none: `Cart` in `Cart cart = new(3)`.
    fn implied_type<'a>(&self, _value: Node<'a>) -> Option<Node<'a>> {
        None
    }

    /// Whether `function` is called as a method of what it is first given.
    fn is_extension(&self, _function: Node<'_>) -> bool {
        false
    }

    /// The names that lead to the method for which a chain of calls sets up a mock's answer.
    fn stubbed<'a>(&self, _links: &[Link<'a>]) -> Option<Vec<&'a str>> {
        None
    }

    // Variables and control flow.

    /// The node that holds a string's text, which for a heredoc stands apart.
    fn text_of<'a>(&self, string: Node<'a>) -> Node<'a> {
        string
    }

    /// The target and the value of a declaration or assignment.
    fn binding<'a>(&self, node: Node<'a>) -> Option<(Node<'a>, Node<'a>)> {
        self.nodes().binding(node)
    }

    /// The condition that decides whether `branch` runs, and the value that it must have.
    fn condition_of<'a>(&self, branch: Node<'a>) -> Option<(Node<'a>, bool)> {
        self.nodes().condition_of(branch)
    }

    /// If `choice` is an `if`, the branch that runs when its condition holds.
    fn then_branch<'a>(&self, choice: Node<'a>) -> Option<Node<'a>> {
        self.nodes().then_branch(choice)
    }

    /// Whether `case` has a condition of its own, and so is an `if` by another name.
    fn is_conditional_case(&self, _case: Node<'_>) -> bool {
        false
    }

    /// The expression that `node` loops over.
    fn iterated<'a>(&self, node: Node<'a>) -> Option<Node<'a>> {
        self.nodes().iterated(node)
    }

    // Where tests are kept.

    /// `None` if tests have files of their own.
    fn inline_tests(&self) -> Option<&'static dyn InlineTests> {
        None
    }

    /// `None` if a file of tests is built without another file declaring it.
    fn modules(&self) -> Option<&'static dyn DeclaredModules> {
        None
    }
}

/// Tests that share a file with the code under test.
pub trait InlineTests: Sync {
    /// Whether all of the file is test code.
    fn is_test_file(&self, path: &str) -> bool;

    /// The parts of a file that are built only for tests.
    fn test_code(&self, source: &Source) -> Vec<Span>;

    /// All of a file that bears on its tests, found without a parse. While this stays the same, so do they.
    fn relevant_text<'a>(&self, text: &'a str) -> Vec<&'a str>;
}

/// Files that are built only if they are a target of the build tool, or another file declares them.
pub trait DeclaredModules: Sync {
    /// The modules in other files that `source` brings into a build of its tests.
    fn declared_in<'a>(&self, source: &'a Source) -> Vec<&'a str>;

    /// The marks by which some builds leave one of those out, each after the name of its module.
    fn conditions_in<'a>(&self, source: &'a Source) -> Vec<(&'a str, Node<'a>)>;

    /// False only if `new` declares all that `old` does. This needs no parse.
    fn may_drop_any(&self, old: &str, new: &str) -> bool;

    /// Whether `source` brings in the file at `path`.
    fn declares(&self, source: &Source, path: &str) -> bool;

    /// Whether the file at `path` is one that can declare others.
    fn can_declare(&self, path: &str) -> bool;

    /// The files in which the one at `path` is usually declared.
    fn parents_of(&self, path: &str) -> Vec<String>;

    /// Where the module `name` may be, if the file at `parent` declares it.
    fn files_of(&self, parent: &str, name: &str) -> Vec<String>;

    /// The code that declares the module `name`.
    fn declaration(&self, name: &str) -> String;
}

/// A named function that is inside no other, with what its [`Framework`] makes of it.
pub struct Function<'a> {
    pub node: Node<'a>,
    pub name: &'a str,
    /// Whether it has one of the framework's `marks`.
    pub is_marked: bool,
    /// Whether its name fits the framework's `functions`.
    pub is_named: bool,
}

/// The class that a test needs a subclass of, in order to run.
#[derive(Clone, Debug)]
pub struct BaseClass {
    pub name: String,
    /// False if the class has a parent, which may be what makes a runner collect it.
    pub is_certain: bool,
}

impl BaseClass {
    pub(super) fn of(abstract_class: Node<'_>) -> Option<Self> {
        Some(Self {
            name: super::own_name(abstract_class)?.text().to_owned(),
            is_certain: true,
        })
    }
}

/// The classes under `root` that name `base` among their parents, in a child of the kind `list`.
pub(super) fn inherited<'a>(
    root: Node<'a>,
    list: &str,
    base: &str,
) -> impl Iterator<Item = Node<'a>> {
    let lists = root.descendants().filter(move |it| it.kind() == list);
    lists
        .filter(move |it| has_word(it.text(), base))
        .filter_map(Node::parent)
}

/// Whether a build of the tests runs some code.
pub enum Switch<'a> {
    On,
    Off,
    /// It depends on this condition.
    Depends(&'a str),
}
