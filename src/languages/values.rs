//! What a language says of its constants, its objects and the settings in its code.

use serde::Deserialize;

use crate::syntax::{Node, Role, Source};

/// The `constants` section of a language's data file.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ConstantRules {
    /// Nodes that give a name its meaning or its first value.
    declarations: Vec<String>,
    /// Nodes that assign to their `left` field.
    assignments: Vec<String>,
    /// Nodes that have the value of their first child.
    casts: Vec<String>,
    /// Entries of an object that stand for all the entries of another.
    spreads: Vec<String>,
    /// Classes and their parts. A member is reassigned only by the code inside them.
    class_scopes: Vec<String>,
    /// Blocks that open no scope, so that what they declare belongs to the block around them.
    open_blocks: Vec<String>,
    /// The quote of a string in which a backslash escapes nothing.
    pub raw_quote: Option<String>,
    /// Whether `010` is eight.
    pub leading_zero_is_octal: bool,
    /// Whether `7 / 2` is 3.
    pub division_truncates: bool,
    /// Whether importing the module `a.b` binds the name `a`.
    pub import_binds_first_segment: bool,
    /// Whether an object has methods that add members to it, as in `limits.update(more)`.
    pub methods_add_members: bool,
}

fn is_one_of(kinds: &[String], node: Node<'_>) -> bool {
    kinds.iter().any(|kind| kind == node.kind())
}

impl ConstantRules {
    /// The name that `node` declares.
    pub fn declared_name<'a>(&self, node: Node<'a>) -> Option<Node<'a>> {
        if !is_one_of(&self.declarations, node) {
            return None;
        }
        ["name", "left", "pattern", "property"]
            .iter()
            .find_map(|field| node.field(field))
    }

    /// What `node` assigns to.
    pub fn assigned<'a>(&self, node: Node<'a>) -> Option<Node<'a>> {
        is_one_of(&self.assignments, node).then(|| node.field("left"))?
    }

    pub fn is_spread(&self, entry: Node<'_>) -> bool {
        is_one_of(&self.spreads, entry)
    }

    pub fn is_class_scope(&self, node: Node<'_>) -> bool {
        is_one_of(&self.class_scopes, node)
    }

    /// An expression without its brackets, casts and freezes.
    pub fn bare<'a>(&self, expression: Node<'a>) -> Node<'a> {
        let mut node = expression.unwrapped();
        while let Some(inner) = self.wrapped_by(node) {
            node = inner.unwrapped();
        }
        node
    }

    fn wrapped_by<'a>(&self, node: Node<'a>) -> Option<Node<'a>> {
        if is_one_of(&self.casts, node) {
            return node.named_children().next();
        }
        let is_freeze = node.kind() == "call_expression" && callee(node)?.text() == "Object.freeze";
        is_freeze.then(|| first_argument(node))?
    }
}

/// How a language finds the declaration that a name means.
pub trait ConstantSyntax: Sync {
    fn rules(&self) -> &'static ConstantRules;

    /// Whether what is declared below `node` belongs to the block that `node` stands in.
    fn shares_scope(&self, node: Node<'_>) -> bool {
        let rules = self.rules();
        rules.declared_name(node).is_none()
            && node.role() != Role::Function
            && (node.role() != Role::Block || is_one_of(&rules.open_blocks, node))
    }

    /// Whether `block` declares members that the code at `user` can name only through a receiver.
    fn needs_receiver(&self, _block: Node<'_>, _user: Node<'_>) -> bool {
        false
    }

    /// Whether an assignment inside `node` is to a name of its own, and never to one around it.
    fn has_own_variables(&self, _node: Node<'_>) -> bool {
        false
    }

    /// The files from which `user` could take `name` with no import. `folder` lists the files beside it.
    fn neighbours(
        &self,
        _user: &Source,
        _name: &str,
        _folder: &dyn Fn() -> Vec<String>,
    ) -> Vec<String> {
        Vec::new()
    }

    /// The module and the name in it that a path spells out, where that needs no import.
    fn qualified<'p>(&self, _first: &str, _rest: &[&'p str]) -> Option<(String, &'p str)> {
        None
    }

    /// The items that give the type `name` members apart from its definition.
    fn implementations<'a>(&self, _source: &'a Source, _name: &str) -> Vec<Node<'a>> {
        Vec::new()
    }

    /// Whether the text of `holder` lists every member that it will ever have, and `member` is none of them.
    fn lacks_member(&self, _source: &Source, _holder: Node<'_>, _member: &str) -> bool {
        false
    }
}

/// For a language whose declarations are not read.
pub(super) struct LiteralsOnly;

impl ConstantSyntax for LiteralsOnly {
    fn rules(&self) -> &'static ConstantRules {
        static NONE: std::sync::LazyLock<ConstantRules> =
            std::sync::LazyLock::new(ConstantRules::default);
        &NONE
    }
}

/// How a language writes out objects and lists.
pub trait ObjectSyntax: Sync {
    fn is_object(&self, node: Node<'_>) -> bool;

    fn is_list(&self, node: Node<'_>) -> bool;

    /// An object's keys and values, with each name followed to its constant. What is spread into it has an empty key.
    fn entries<'a>(&self, source: &'a Source, object: Node<'a>) -> Vec<(&'a str, Node<'a>)>;

    /// The entry that a value is written in, or else the value.
    fn entry_around<'a>(&self, value: Node<'a>) -> Node<'a>;
}

/// What an attribute applies to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AttributeScope {
    Item,
    /// An item that is all or most of its file, as a top-level class is.
    OutermostItem,
    File,
}

/// How the runners of a language tell its test files from the others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TestDiscovery {
    /// Only a file that is named as a test is one.
    ByName,
    /// So is a file in a folder of tests, unless it is a helper.
    ByNameOrFolder,
    /// Any file can hold tests.
    Everywhere,
}

/// Fails for a file that does not parse, whose settings cannot be trusted.
pub fn check_syntax(source: &Source) -> Result<(), String> {
    match source.tree().errors().first() {
        Some(error) => Err(format!(
            "syntax error at line {}",
            source.line_of(error.start)
        )),
        None => Ok(()),
    }
}

// The grammars agree on the names of the fields below.

/// A key as it reads without its quotes.
pub(super) fn key_text(key: Node<'_>) -> &str {
    key.string_content().unwrap_or(key.text())
}

/// The key of an object's entry. A lone name is its own key.
pub fn entry_key(entry: Node<'_>) -> Option<&str> {
    entry
        .field("key")
        .or(entry.is_leaf().then_some(entry))
        .map(key_text)
}

/// The value of an object's entry. A lone name is its own value.
pub fn entry_value(entry: Node<'_>) -> Node<'_> {
    entry.field("value").unwrap_or(entry)
}

/// The value that a declaration gives its name.
pub fn initial_value(declaration: Node<'_>) -> Option<Node<'_>> {
    declaration.field("value").or(declaration.field("right"))
}

/// The name of a class, an enum or a module.
pub fn own_name(definition: Node<'_>) -> Option<&str> {
    definition.field("name").map(Node::text)
}

/// The block that declares the members of a class, an enum or a module.
pub fn member_block(definition: Node<'_>) -> Option<Node<'_>> {
    definition.field("body")
}

pub fn callee(call: Node<'_>) -> Option<Node<'_>> {
    call.field("function")
}

pub fn first_argument(call: Node<'_>) -> Option<Node<'_>> {
    call.field("arguments")?.named_children().next()
}

/// Whether one of the parameters of `function` is called `name`.
pub fn has_parameter(function: Node<'_>, name: &str) -> bool {
    let mut signature = function.walk(|node| node.field_name() != Some("body"));
    let is_in_list = signature.any(|node| {
        node.is_leaf()
            && node.text() == name
            && node.field_name() != Some("body")
            && node.parent() != Some(function)
            && super::is_binding(node)
    });
    is_in_list
        || function
            .field("parameter")
            .is_some_and(|only| only.text() == name)
}

/// Whether every key of `object` is written out, and none is `member`. `is_plain_key` says which names are keys as
/// they stand, and no variables.
pub(super) fn lacks_key(
    object: Node<'_>,
    member: &str,
    is_plain_key: fn(Node<'_>) -> bool,
) -> bool {
    let entries = object
        .named_children()
        .filter(|part| part.role() != Role::Comment);
    let keys: Option<Vec<_>> = entries
        .map(|entry| fixed_key(entry, is_plain_key))
        .collect();

    // An empty object is there to be filled, and one with a prototype has that one's members too.
    keys.is_some_and(|keys| {
        !keys.is_empty() && !keys.contains(&member) && !keys.contains(&"__proto__")
    })
}

/// The key of an entry, unless it is computed or the entry is a spread.
fn fixed_key(entry: Node<'_>, is_plain_key: fn(Node<'_>) -> bool) -> Option<&str> {
    let key = entry
        .field("key")
        .or(entry.field("name"))
        .or(entry.is_leaf().then_some(entry))?;
    let is_written_out = key.role() == Role::Literal || is_plain_key(key);
    key.string_content().or(is_written_out.then(|| key.text()))
}
