//! The value of a literal or a named constant in code, as far as the repository decides it.

mod closed;
mod literal;

use std::sync::Arc;

pub use literal::Constant;
use literal::unescaped;

use crate::analysis::imports::{Answer, Resolver};
use crate::change::Snapshot;
use crate::languages::values::{self, ConstantRules};
use crate::support::{paths, text};
use crate::syntax::{Import, Imported, Node, Role, Source, overlaps};

/// How many nodes and names are followed for one value. It also ends a ring of definitions.
const MAX_STEPS: usize = 200;

pub struct Constants<'a> {
    snapshot: &'a Snapshot,
    resolver: Resolver,
}

impl<'a> Constants<'a> {
    pub fn new(snapshot: &'a Snapshot) -> Self {
        Self {
            snapshot,
            resolver: Resolver::new(snapshot),
        }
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
        let Some(path) = path_of(text) else {
            return Ok(());
        };
        let mut walk = self.walk();
        let value = walk.named(source, node, &path);
        let at = walk
            .absent
            .and_then(|absent| path.iter().skip(1).position(|member| *member == absent));
        match at.filter(|_| value.is_none() && !closed::is_extended(source, path[0])) {
            Some(at) => Err(format!(
                "`{}` has no member `{}`",
                path[..=at].join("."),
                path[at + 1]
            )),
            None => Ok(()),
        }
    }

    fn walk(&self) -> Walk<'_> {
        Walk {
            constants: self,
            steps: 0,
            absent: None,
        }
    }
}

/// The names of `a.b`, `a::b` or `a['b']`; `None` for any other expression.
pub fn path_of(text: &str) -> Option<Vec<&str>> {
    let names = text
        .split(['.', ':', '['])
        .map(|part| part.trim().trim_end_matches([']', '?', '!']))
        .filter(|part| !part.is_empty());
    let is_key =
        |key: &str| key.starts_with(['"', '\'']) || key.starts_with(|c: char| c.is_ascii_digit());
    let is_name = |name: &str| {
        name.chars().all(text::is_word_char) || text::inside_quotes(name).len() < name.len()
    };
    let names: Vec<_> = names.collect();
    let is_path = names.iter().all(|name| is_name(name))
        && !is_key(names.first()?)
        && text.split('[').skip(1).all(is_key);
    is_path.then(|| {
        names
            .into_iter()
            .map(|name| &name[text::inside_quotes(name)])
            .collect()
    })
}

struct Walk<'a> {
    constants: &'a Constants<'a>,
    steps: usize,
    /// The member that the walk did not find in something closed.
    absent: Option<String>,
}

impl Walk<'_> {
    /// The value of `node` or, with `members`, of `node.first.second`.
    fn value(
        &mut self,
        source: &Arc<Source>,
        node: Node<'_>,
        members: &[&str],
    ) -> Option<Constant> {
        self.steps += 1;
        let node = rules(source).bare(node);
        match (node.role(), members) {
            _ if self.steps > MAX_STEPS => None,
            // The value of an enum's member.
            (Role::Literal | Role::Str, ["value"]) => self.value(source, node, &[]),
            (Role::Literal, []) => literal::parse(rules(source), node.text()),
            (Role::Str, []) => self.string(source, node),
            (Role::Operator, []) => self.operation(source, node),
            _ if let Some(path) = path_of(node.text()) => {
                self.named(source, node, &[&path, members].concat())
            }
            (_, [member, rest @ ..]) => {
                self.note_absence(source, node, member);
                // What is spread in after a key may replace it.
                let entry = node
                    .named_children()
                    .filter(|entry| {
                        rules(source).is_spread(*entry) || values::entry_key(*entry) == Some(member)
                    })
                    .last()?;
                self.value(source, values::entry_value(entry), rest)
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
        let is_raw =
            prefix.contains(['r', 'R']) || rules(source).raw_quote.as_deref() == Some(prefix);
        let piece = |text: &str| {
            if is_raw {
                text.to_owned()
            } else {
                unescaped(text)
            }
        };
        let (mut text, mut at) = (String::new(), string.start() + inside.start);
        for code in string
            .children()
            .filter(|child| child.role() == Role::Interpolation)
        {
            text += &piece(source.slice(&(at..code.start())));
            text += &self.value(source, code, &[])?.text();
            at = code.end();
        }
        Some(Constant::Text(
            text + &piece(source.slice(&(at..string.start() + inside.end))),
        ))
    }

    fn operation(&mut self, source: &Arc<Source>, node: Node<'_>) -> Option<Constant> {
        let pieces: Vec<_> = node
            .children()
            .filter(|child| child.role() != Role::Comment)
            .collect();
        let (left, sign, right) = match pieces[..] {
            [sign, operand] => (Constant::Integer(0), sign, operand),
            [left, sign, right] => (self.value(source, left, &[])?, sign, right),
            _ => return None,
        };
        let right = self.value(source, right, &[])?;
        literal::operate(rules(source), &left, sign.text(), &right)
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
            // A parameter hides the constant, and has a different value in each call.
            if outer.role() == Role::Function && values::has_parameter(outer, name) {
                return None;
            }
            if outer.role() == Role::Block
                && !source.language.constant_syntax().needs_receiver(outer, at)
                && let Some(node) =
                    declared_in(source, outer, name).filter(|node| !is_imported(source, *node))
            {
                return self.defined(source, node, members);
            }
        }

        match source.outline().import_of(name) {
            Some(import) => self.imported(source, import, members_of_import(source, import, path)?),
            None => self.unimported(source, name, members),
        }
    }

    /// The first of `members` may still be modules, as in Python's `shop.limits.DAYS`.
    fn imported(&mut self, source: &Source, import: &Import, members: &[&str]) -> Option<Constant> {
        (0..=members.len()).find_map(|depth| {
            match self
                .constants
                .resolver
                .lookup(source, import, &members[..depth])
            {
                Answer::Defined(file, definition) => {
                    Some(self.defined(&file, file.tree().node(definition.node), &members[depth..]))
                }
                _ => None,
            }
        })?
    }

    /// A name that no import of its own brings: the package's, a wildcard's, or the first of a full path.
    fn unimported(
        &mut self,
        source: &Arc<Source>,
        name: &str,
        members: &[&str],
    ) -> Option<Constant> {
        match self.neighbours_declaring(source, name).as_slice() {
            [] => {}
            [file] => {
                return self.defined(file, declared_in(file, file.tree().root(), name)?, members);
            }
            // Build tags choose between them.
            _ => return None,
        }

        for wildcard in source
            .outline()
            .imports
            .iter()
            .filter(|import| import.imported == Imported::All)
        {
            let import = Import::unwritten(&wildcard.module, Imported::Name(name.into()));
            if let Some(value) = self.imported(source, &import, members) {
                return Some(value);
            }
        }

        let (module, last) = source.language.constant_syntax().qualified(name, members)?;
        self.imported(
            source,
            &Import::unwritten(&module, Imported::Name(last.into())),
            &[],
        )
    }

    /// The files that declare `name` at their top level, and that `source` sees with no import.
    fn neighbours_declaring(&self, source: &Source, name: &str) -> Vec<Arc<Source>> {
        let Constants { snapshot, resolver } = self.constants;
        let folder = || snapshot.list(paths::parent(&source.path));
        let neighbours = source
            .language
            .constant_syntax()
            .neighbours(source, name, &folder);

        // A search of the text spares most files a parse.
        let files = neighbours.iter().filter_map(|path| resolver.read(path));
        let files = files.filter(|file| text::has_word(file.text(), name));
        files
            .filter(|file| declared_in(file, file.tree().root(), name).is_some())
            .collect()
    }

    /// The value of a definition, or of a member of the class, enum, module or object that it defines.
    fn defined(
        &mut self,
        source: &Arc<Source>,
        node: Node<'_>,
        members: &[&str],
    ) -> Option<Constant> {
        let value = self.as_written(source, node, members);
        if self.absent.is_some() && may_grow(source, node) {
            self.absent = None;
        }
        value
    }

    fn as_written(
        &mut self,
        source: &Arc<Source>,
        node: Node<'_>,
        members: &[&str],
    ) -> Option<Constant> {
        self.steps += 1;
        if let Some(value) = values::initial_value(node) {
            return self
                .value(source, value, members)
                .filter(|_| !is_reassigned(source, node));
        }

        let (member, rest) = members.split_first().filter(|_| self.steps <= MAX_STEPS)?;
        self.note_absence(source, node, member);

        let implementations = source
            .language
            .constant_syntax()
            .implementations(source, values::own_name(node)?);
        let mut blocks = [node]
            .into_iter()
            .chain(implementations)
            .filter_map(values::member_block);
        let inner = blocks.find_map(|block| declared_in(source, block, member))?;
        self.defined(source, inner, rest)
    }
}

/// The rest of `path`, after the names that stand for what `import` brings.
fn members_of_import<'p>(
    source: &Source,
    import: &Import,
    path: &'p [&'p str],
) -> Option<&'p [&'p str]> {
    let (name, members) = path.split_first()?;
    if !rules(source).import_binds_first_segment || import.imported != Imported::Module {
        return Some(members);
    }

    // `import shop.limits` binds `shop`, and stands for `shop.limits`.
    let segments: Vec<_> = import.module.split('.').collect();
    if segments.first() == Some(name) {
        path.get(segments.len()..)
            .filter(|_| path.starts_with(&segments))
    } else {
        Some(members)
    }
}

/// The declaration of `name` among the statements of `block`.
fn declared_in<'a>(source: &Source, block: Node<'a>, name: &str) -> Option<Node<'a>> {
    let syntax = source.language.constant_syntax();
    let mut in_scope = block.walk(|node| node == block || syntax.shares_scope(node));
    in_scope.find(|node| {
        syntax
            .rules()
            .declared_name(*node)
            .is_some_and(|own| own.text() == name)
    })
}

/// Whether a declaration is a `require`.
fn is_imported(source: &Source, declaration: Node<'_>) -> bool {
    source
        .outline()
        .imports
        .iter()
        .any(|import| overlaps(&import.span, &declaration.span()))
}

/// Whether anything else in the declaration's scope assigns to its name.
fn is_reassigned(source: &Source, declaration: Node<'_>) -> bool {
    let syntax = source.language.constant_syntax();
    let rules = syntax.rules();
    let Some(name) = rules.declared_name(declaration).map(Node::text) else {
        return false;
    };

    let mut around = declaration.ancestors().skip(1);
    let scope = around.find(|node| node.role() == Role::Function || rules.is_class_scope(*node));
    let scope = scope.unwrap_or(source.tree().root());

    let others = scope
        .walk(|node| node == scope || !syntax.has_own_variables(node))
        .filter(|node| *node != declaration);
    others
        .filter_map(|node| rules.assigned(node))
        .any(|target| target.text().rsplit('.').next() == Some(name))
}

/// Whether what a declaration defines may gain members after it.
fn may_grow(source: &Source, declaration: Node<'_>) -> bool {
    let Some(name) = rules(source).declared_name(declaration) else {
        return false;
    };
    !name.is_leaf()
        || is_reassigned(source, declaration)
        || closed::is_extended(source, name.text())
}

fn rules(source: &Source) -> &'static ConstantRules {
    source.language.constant_syntax().rules()
}
