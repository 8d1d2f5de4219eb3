//! The value of a literal or a named constant in code, as far as the repository decides it.

use std::sync::Arc;

use super::closed;
use super::literal::{
    Constant, unescaped, {self},
};
use crate::analysis::imports::{Answer, Resolver};
use crate::change::Snapshot;
use crate::languages;
use crate::support::{paths, text};
use crate::syntax::{Import, Imported, Language, Node, Role, Source, overlaps};

/// How many nodes and names are followed for one value. It also ends a ring of definitions.
const MAX_STEPS: usize = 200;

pub struct Constants<'a> {
    snapshot: &'a Snapshot,
    resolver: Resolver,
}

impl<'a> Constants<'a> {
    pub fn new(snapshot: &'a Snapshot) -> Self {
        Self { snapshot, resolver: Resolver::new(snapshot) }
    }

    /// The value of the expression `node` of `source`, if it is constant.
    pub fn value(&self, source: &Arc<Source>, node: Node<'_>) -> Option<Constant> {
        self.walk().value(source, node, &[])
    }

    /// The value of a name or a path such as `colors.white`, written at `node`.
    pub fn named(&self, source: &Arc<Source>, node: Node<'_>, text: &str) -> Option<Constant> {
        self.walk().named(source, node, &path_of(text)?)
    }

    /// Fails if a path such as `colors.white` asks a closed object, dictionary or enum for a member that it lacks.
    pub fn check(&self, source: &Arc<Source>, node: Node<'_>, text: &str) -> Result<(), String> {
        let Some(path) = path_of(text) else { return Ok(()) };
        let mut walk = self.walk();
        let value = walk.named(source, node, &path);
        let at = walk.absent.and_then(|absent| path.iter().skip(1).position(|member| *member == absent));
        match at.filter(|_| value.is_none() && !closed::is_extended(source, path[0])) {
            Some(at) => Err(format!("`{}` has no member `{}`", path[..=at].join("."), path[at + 1])),
            None => Ok(()),
        }
    }

    fn walk(&self) -> Walk<'_> {
        Walk { constants: self, steps: 0, absent: None }
    }
}

/// The names of `a.b`, `a::b` or `a['b']`; `None` for any other expression.
pub fn path_of(text: &str) -> Option<Vec<&str>> {
    let names = text
        .split(['.', ':', '['])
        .map(|part| part.trim().trim_end_matches([']', '?', '!']))
        .filter(|part| !part.is_empty());
    let is_key = |key: &str| key.starts_with(['"', '\'']) || key.starts_with(|c: char| c.is_ascii_digit());
    let is_name = |name: &str| name.chars().all(text::is_word_char) || text::inside_quotes(name).len() < name.len();
    let names: Vec<_> = names.collect();
    let is_path =
        names.iter().all(|name| is_name(name)) && !is_key(names.first()?) && text.split('[').skip(1).all(is_key);
    is_path.then(|| names.into_iter().map(|name| &name[text::inside_quotes(name)]).collect())
}

struct Walk<'a> {
    constants: &'a Constants<'a>,
    steps: usize,
    /// The member that the walk did not find in something closed.
    absent: Option<String>,
}

impl Walk<'_> {
    /// The value of `node` or, with `members`, of `node.first.second`.
    fn value(&mut self, source: &Arc<Source>, node: Node<'_>, members: &[&str]) -> Option<Constant> {
        self.steps += 1;
        let node = bare(node);
        match (node.role(), members) {
            _ if self.steps > MAX_STEPS => None,
            // The value of an enum's member.
            (Role::Literal | Role::Str, ["value"]) => self.value(source, node, &[]),
            (Role::Literal, []) => literal::parse(source.language, node.text()),
            (Role::Str, []) => self.string(source, node),
            (Role::Operator, []) => self.operation(source, node),
            _ if let Some(path) = path_of(node.text()) => self.named(source, node, &[&path, members].concat()),
            (_, [member, rest @ ..]) => {
                self.note_absence(source, node, member);
                // What is spread in after a key may replace it.
                let entry = node
                    .named_children()
                    .filter(|entry| entry.kind().contains("spread") || key_of(entry) == Some(member))
                    .last()?;
                self.value(source, entry.field("value").unwrap_or(entry), rest)
            }
            _ => None,
        }
    }

    fn note_absence(&mut self, source: &Source, holder: Node<'_>, member: &str) {
        if closed::lacks(source, holder, member) {
            self.absent = Some(member.to_owned());
        }
    }

    fn string(&mut self, source: &Arc<Source>, string: Node<'_>) -> Option<Constant> {
        let inside = text::inside_quotes(string.text());
        let prefix = &string.text()[..inside.start];
        let is_raw = prefix.contains(['r', 'R']) || (source.language == Language::Go && prefix == "`");
        let piece = |text: &str| if is_raw { text.to_owned() } else { unescaped(text) };
        let (mut text, mut at) = (String::new(), string.start() + inside.start);
        for code in string.children().filter(|child| child.role() == Role::Interpolation) {
            text += &piece(source.slice(&(at..code.start())));
            text += &self.value(source, code, &[])?.text();
            at = code.end();
        }
        Some(Constant::Text(text + &piece(source.slice(&(at..string.start() + inside.end)))))
    }

    fn operation(&mut self, source: &Arc<Source>, node: Node<'_>) -> Option<Constant> {
        let pieces: Vec<_> = node.children().filter(|child| child.role() != Role::Comment).collect();
        let (left, sign, right) = match pieces[..] {
            [sign, operand] => (Constant::Integer(0), sign, operand),
            [left, sign, right] => (self.value(source, left, &[])?, sign, right),
            _ => return None,
        };
        let right = self.value(source, right, &[])?;
        literal::operate(source.language, &left, sign.text(), &right)
    }

    /// Looks `path` up as the language would: in the blocks around `at`, the imports, then the package.
    fn named(&mut self, source: &Arc<Source>, at: Node<'_>, path: &[&str]) -> Option<Constant> {
        self.steps += 1;
        let (name, members) = match path {
            _ if self.steps > MAX_STEPS => return None,
            ["self" | "Self" | "this" | "cls", name, members @ ..] => {
                let class = at
                    .ancestors()
                    .skip_while(|node| node.role() != Role::Function)
                    .find(|node| node.role() == Role::Block)?;
                return self.defined(source, declared_in(source, class, name)?, members);
            }
            [name, members @ ..] => (*name, members),
            [] => return None,
        };
        for outer in at.ancestors().skip(1) {
            if outer.role() == Role::Function && has_parameter(outer, name) {
                return None;
            }
            // Only in Java, and in a Python class's own body, does a bare name mean a member.
            let is_class = outer.kind() == "class_body"
                || outer.parent().is_some_and(|class| {
                    class.kind() == "class_definition" && at.statement().and_then(Node::parent) != Some(outer)
                });
            if outer.role() == Role::Block
                && (!is_class || source.language == Language::Java)
                && let Some(node) = declared_in(source, outer, name).filter(|node| !is_imported(source, *node))
            {
                return self.defined(source, node, members);
            }
        }
        if let Some(import) = source.outline().import_of(name) {
            // Python's `import shop.limits` binds `shop`, and stands for `shop.limits`.
            let parts: Vec<_> = import
                .module
                .split('.')
                .filter(|_| source.language == Language::Python && import.imported == Imported::Module)
                .collect();
            let members = if parts.first() == Some(&name) { path.strip_prefix(parts.as_slice())? } else { members };
            return self.imported(source, import, members);
        }
        self.unimported(source, name, members)
    }

    /// The first of `members` may still be modules, as in Python's `shop.limits.DAYS`.
    fn imported(&mut self, source: &Source, import: &Import, members: &[&str]) -> Option<Constant> {
        (0..=members.len()).find_map(|depth| {
            match self.constants.resolver.lookup(source, import, &members[..depth]) {
                Answer::Defined(file, definition) => {
                    Some(self.defined(&file, file.tree().node(definition.node), &members[depth..]))
                }
                _ => None,
            }
        })?
    }

    /// A name that no import of its own brings: the package's, a wildcard's, or a Rust path's.
    fn unimported(&mut self, source: &Arc<Source>, name: &str, members: &[&str]) -> Option<Constant> {
        let Constants { snapshot, resolver } = self.constants;
        let is_neighbour = |path: &String| match source.language {
            Language::Go => path.ends_with(".go") && (!path.ends_with("_test.go") || source.path.ends_with("_test.go")),
            _ => paths::file_name(path) == format!("{name}.java"),
        };
        if matches!(source.language, Language::Go | Language::Java) {
            let files = snapshot.list(paths::parent(&source.path)).into_iter().filter(is_neighbour);
            let files = files.filter_map(|path| resolver.read(&path)).filter(|file| text::has_word(file.text(), name));
            let files: Vec<_> = files.filter(|file| declared_in(file, file.tree().root(), name).is_some()).collect();
            match files.as_slice() {
                [] => {}
                [file] => return self.defined(file, declared_in(file, file.tree().root(), name)?, members),
                // Build tags choose between them.
                _ => return None,
            }
        }
        let named = |module: &str, name: &str| unwritten_import(module, Imported::Name(name.into()));
        let wildcards = source.outline().imports.iter().filter(|import| import.imported == Imported::All);
        let mut imports: Vec<_> = wildcards.map(|import| (named(&import.module, name), members)).collect();
        if let (Language::Rust, [modules @ .., last]) = (source.language, members) {
            imports.push((named(&[&[name], modules].concat().join("::"), last), &[]));
        }
        imports.iter().find_map(|(import, members)| self.imported(source, import, members))
    }

    /// The value of a definition, or of a member of the class, enum, module or object that it defines.
    fn defined(&mut self, source: &Arc<Source>, node: Node<'_>, members: &[&str]) -> Option<Constant> {
        let value = self.as_written(source, node, members);
        let may_grow =
            |name: Node<'_>| !name.is_leaf() || is_reassigned(source, node) || closed::is_extended(source, name.text());
        if self.absent.is_some() && target(node).is_some_and(may_grow) {
            self.absent = None;
        }
        value
    }

    fn as_written(&mut self, source: &Arc<Source>, node: Node<'_>, members: &[&str]) -> Option<Constant> {
        self.steps += 1;
        if let Some(value) = node.field("value").or(node.field("right")) {
            return self.value(source, value, members).filter(|_| !is_reassigned(source, node));
        }
        let (member, rest) = members.split_first().filter(|_| self.steps <= MAX_STEPS)?;
        self.note_absence(source, node, member);
        let name = node.field("name")?.text();
        let implementations = source
            .tree()
            .root()
            .named_children()
            .filter(|item| item.kind() == "impl_item" && item.field("type").is_some_and(|of| of.text() == name));
        let inner = [node]
            .into_iter()
            .chain(implementations)
            .find_map(|holder| declared_in(source, holder.field("body")?, member))?;
        self.defined(source, inner, rest)
    }
}

/// An import that no statement makes, to ask the resolver with.
pub(super) fn unwritten_import(module: &str, imported: Imported) -> Import {
    Import { module: module.to_owned(), imported, local: None, exported: false, span: 0..0, statement: 0 }
}

/// An expression without its brackets, casts and freezes.
fn bare<'a>(node: Node<'a>) -> Node<'a> {
    let inner = |node: &Node<'a>| match node.kind() {
        "as_expression" | "satisfies_expression" | "type_cast_expression" => node.named_children().next(),
        "call_expression" if node.field("function")?.text() == "Object.freeze" => {
            node.field("arguments")?.named_children().next()
        }
        _ => None,
    };
    std::iter::successors(Some(node.unwrapped()), |node| inner(node).map(Node::unwrapped)).last().unwrap_or(node)
}

fn key_of<'a>(entry: &Node<'a>) -> Option<&'a str> {
    let key = entry.field("key").or(entry.is_leaf().then_some(*entry))?;
    Some(key.string_content().unwrap_or(key.text()))
}

/// The name that a node declares or assigns to.
fn target<'a>(node: Node<'a>) -> Option<Node<'a>> {
    let declares = ["declarator", "declaration", "definition", "_spec", "_item", "assignment", "internal_module"]
        .iter()
        .any(|end| node.kind().ends_with(end));
    ["name", "left", "pattern", "property"].iter().find_map(|field| node.field(field)).filter(|_| declares)
}

/// The declaration of `name` among the statements of `block`.
fn declared_in<'a>(source: &Source, block: Node<'a>, name: &str) -> Option<Node<'a>> {
    // Python has no scope but a function's or a class's, and Vue and Svelte have one for the whole file.
    let is_transparent = |node: Node<'_>| match source.language {
        Language::Python => node.kind() != "class_definition" && node.role() != Role::Function,
        _ => {
            target(node).is_none()
                && node.role() != Role::Function
                && (node.role() != Role::Block
                    || matches!(node.kind(), "script_block" | "var_spec_list" | "enum_body_declarations"))
        }
    };
    block
        .walk(|node| node == block || is_transparent(node))
        .find(|node| target(*node).is_some_and(|target| target.text() == name))
}

/// Whether a declaration is a `require`.
fn is_imported(source: &Source, declaration: Node<'_>) -> bool {
    source.outline().imports.iter().any(|import| overlaps(&import.span, &declaration.span()))
}

fn has_parameter(function: Node<'_>, name: &str) -> bool {
    let mut head = function.walk(|node| node.field_name() != Some("body"));
    head.any(|node| {
        node.is_leaf()
            && node.text() == name
            && node.field_name() != Some("body")
            && node.parent() != Some(function)
            && languages::is_binding(node)
    }) || function.field("parameter").is_some_and(|parameter| parameter.text() == name)
}

/// Whether anything else in the declaration's scope assigns to its name.
fn is_reassigned(source: &Source, declaration: Node<'_>) -> bool {
    let Some(name) = target(declaration).map(Node::text) else { return false };
    let is_scope = |node: &Node<'_>| node.role() == Role::Function || node.kind().starts_with("class_");
    let scope = declaration.ancestors().skip(1).find(is_scope).unwrap_or(source.tree().root());
    let assigns = |node: Node<'_>| {
        node.kind().contains("assignment")
            && node.field("left").is_some_and(|left| left.text().rsplit('.').next() == Some(name))
    };
    let mut inside = scope.walk(|node| node == scope || node.kind() != "class_definition");
    inside.any(|node| node != declaration && assigns(node))
}
