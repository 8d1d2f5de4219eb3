//! The syntax tree: a flat array in source order, so that no walk needs recursion.

use std::sync::Arc;

use super::kind::Kind;
use super::{Class, Language, Role, Span};

/// A node, apart from where it stands in the text. There is one for every two or three bytes of
/// code, so it is kept small.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Slot {
    pub parent: u32,
    /// The index of the first node that is not this one or a descendant.
    pub after: u32,
    /// Places in the tree's own tables.
    pub kind: u16,
    pub field: u8,
    pub role: Role,
}

impl Slot {
    pub const NO_FIELD: u8 = u8::MAX;
}

/// How a tree was made of a text that the language's own grammar rejects.
pub(crate) struct Fallback {
    /// Where that grammar first fails.
    pub rejected: Span,
    /// What was parsed instead: the text with the grammar's gaps painted over.
    pub painted: String,
}

pub struct Tree {
    pub(crate) language: Language,
    pub(crate) text: Arc<str>,
    /// Versions of a file that differ only inside tokens share these.
    pub(crate) slots: Arc<[Slot]>,
    /// The start and the end of each node.
    pub(crate) bounds: Box<[[u32; 2]]>,
    pub(crate) kinds: Vec<&'static Kind>,
    pub(crate) fields: Vec<&'static str>,
    pub(crate) errors: Vec<Span>,
    pub(crate) fallback: Option<Fallback>,
    /// The limit that the file is over, if it was not parsed.
    pub(crate) refusal: Option<String>,
}

impl Tree {
    #[inline]
    pub fn root(&self) -> Node<'_> {
        Node { tree: self, id: 0 }
    }

    #[inline]
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The stretches that did not parse. The tree around them is still usable.
    pub fn errors(&self) -> &[Span] {
        &self.errors
    }

    #[inline]
    pub fn node(&self, id: usize) -> Node<'_> {
        Node { tree: self, id }
    }

    /// The smallest node that holds `span`.
    pub fn smallest_containing(&self, span: &Span) -> Node<'_> {
        let last = self
            .bounds
            .partition_point(|[start, _]| *start as usize <= span.start);
        let node = self.node(last.saturating_sub(1));
        node.ancestors()
            .find(|n| super::holds(&n.span(), span))
            .unwrap_or(self.root())
    }
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    tree: &'a Tree,
    id: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && std::ptr::eq(self.tree, other.tree)
    }
}

impl std::fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} {:?}", self.kind(), self.text())
    }
}

impl<'a> Node<'a> {
    #[inline]
    fn slot(self) -> &'a Slot {
        &self.tree.slots[self.id]
    }

    #[inline]
    pub fn id(self) -> usize {
        self.id
    }

    /// The grammar's name for this node. Only its language may compare it; other code asks for its role or class.
    #[inline]
    pub fn kind(self) -> &'static str {
        self.tree.kinds[usize::from(self.slot().kind)].name
    }

    /// The [`name_bit`](super::kind::name_bit) of its kind.
    #[inline]
    pub fn kind_bit(self) -> u64 {
        self.tree.kinds[usize::from(self.slot().kind)].name_bit
    }

    #[inline]
    pub fn role(self) -> Role {
        self.slot().role
    }

    #[inline]
    pub fn is(self, class: Class) -> bool {
        self.tree.kinds[usize::from(self.slot().kind)].is(class)
    }

    /// The language of its file. That of a component answers for its script and style blocks too.
    #[inline]
    pub fn language(self) -> Language {
        self.tree.language
    }

    /// False for keywords and punctuation.
    #[inline]
    pub fn is_named(self) -> bool {
        self.tree.kinds[usize::from(self.slot().kind)].named
    }

    #[inline]
    pub fn is_leaf(self) -> bool {
        self.after() == self.id + 1
    }

    /// The field of its parent that this node fills.
    #[inline]
    pub fn field_name(self) -> Option<&'static str> {
        self.tree
            .fields
            .get(usize::from(self.slot().field))
            .copied()
    }

    /// Whether it fills the same field as a sibling does, or both fill none.
    pub fn shares_field_with(self, sibling: Self) -> bool {
        self.slot().field == sibling.slot().field
    }

    #[inline]
    pub fn start(self) -> usize {
        self.tree.bounds[self.id][0] as usize
    }

    #[inline]
    pub fn end(self) -> usize {
        self.tree.bounds[self.id][1] as usize
    }

    #[inline]
    pub fn span(self) -> Span {
        self.start()..self.end()
    }

    #[inline]
    pub fn text(self) -> &'a str {
        self.tree.text.get(self.span()).unwrap_or_default()
    }

    /// The text of its whole file.
    pub fn file_text(self) -> &'a str {
        &self.tree.text
    }

    #[inline]
    pub(crate) fn after(self) -> usize {
        self.slot().after as usize
    }

    #[inline]
    pub fn parent(self) -> Option<Self> {
        (self.id != 0).then(|| self.tree.node(self.slot().parent as usize))
    }

    /// This node, then its parent, and so on to the root.
    pub fn ancestors(self) -> impl Iterator<Item = Node<'a>> {
        std::iter::successors(Some(self), |node| node.parent())
    }

    pub fn children(self) -> impl Iterator<Item = Node<'a>> {
        let first = (!self.is_leaf()).then(|| self.tree.node(self.id + 1));
        std::iter::successors(first, |child| child.next_sibling())
    }

    /// The named children, without comments.
    pub fn named_children(self) -> impl Iterator<Item = Node<'a>> {
        self.children()
            .filter(|child| child.is_named() && child.role() != Role::Comment)
    }

    pub fn field(self, name: &str) -> Option<Self> {
        self.children()
            .find(|child| child.field_name() == Some(name))
    }

    #[inline]
    pub fn next_sibling(self) -> Option<Self> {
        (self.after() < self.parent()?.after()).then(|| self.tree.node(self.after()))
    }

    pub fn prev_sibling(self) -> Option<Self> {
        let parent = self.parent()?;
        let before = self.tree.node(self.id - 1);
        before.ancestors().take_while(|n| *n != parent).last()
    }

    /// This node and everything under it, in source order.
    pub fn descendants(self) -> impl Iterator<Item = Node<'a>> {
        (self.id..self.after()).map(move |id| self.tree.node(id))
    }

    /// All nodes that start after its end, in source order.
    pub fn following(self) -> impl Iterator<Item = Node<'a>> {
        (self.after()..self.tree.slots.len()).map(move |id| self.tree.node(id))
    }

    /// Like [`Node::descendants`], but goes below a node only if `enter` says so.
    pub fn walk(self, enter: impl Fn(Node<'a>) -> bool) -> impl Iterator<Item = Node<'a>> {
        std::iter::successors(Some(self), move |node| {
            let next = if enter(*node) {
                node.id + 1
            } else {
                node.after()
            };
            (next < self.after()).then(|| self.tree.node(next))
        })
    }

    /// Whether this is a whole statement, member or declaration of a block.
    #[inline]
    pub fn is_statement(self) -> bool {
        self.parent()
            .is_some_and(|parent| parent.role() == Role::Block)
            && !matches!(self.role(), Role::Comment | Role::Block)
            && self.is_named()
    }

    /// The innermost statement that is or holds this node.
    pub fn statement(self) -> Option<Self> {
        self.ancestors().find(|node| node.is_statement())
    }

    /// The expression inside any grouping brackets and single-child wrappers.
    pub fn unwrapped(self) -> Self {
        let mut node = self;
        loop {
            let mut parts = node.named_children();
            let only = parts.next().filter(|_| parts.next().is_none());
            match (only, node.role()) {
                // With a comma, brackets make a tuple.
                (Some(only), Role::Group | Role::Interpolation)
                    if node.children().all(|child| child.text() != ",") =>
                {
                    node = only
                }
                (Some(only), Role::Other) if only.span() == node.span() => node = only,
                _ => return node,
            }
        }
    }

    /// For a string: the text between its quotes, escapes and interpolations as written.
    pub fn string_content(self) -> Option<&'a str> {
        (self.role() == Role::Str)
            .then(|| &self.text()[crate::support::text::inside_quotes(self.text())])
    }
}
