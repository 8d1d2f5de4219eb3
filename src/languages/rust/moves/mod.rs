//! Rust, where a file is a module because its parent declares it, and a path names each module on the way.

mod includes;

use std::sync::Arc;

use super::resolve;
use crate::languages::Files;
use crate::languages::resolution::moves::{
    FileMoves, Mends, MoveSet, SnagKind, is_identifier, line_break_before, under,
};
use crate::support::paths::{self, child};
use crate::syntax::{Node, Role, Source, Span};

pub(super) struct Mover;

impl FileMoves for Mover {
    fn mend(&self, moves: &MoveSet, source: &Arc<Source>, mends: &mut Mends) {
        for old in moves.files.keys().filter(|path| path.ends_with(".rs")) {
            if let Some(module) = Module::at(moves, old) {
                mend_declaration(moves, source, &module, mends);
            }
        }
        mend_paths(moves, source, mends);
        includes::mend(moves, source, mends);
    }

    /// The files of the modules inside one that moves, which are looked for under its name.
    fn companions(&self, tree: &dyn Files, source: &Source, new: &str) -> Vec<(String, String)> {
        let old = source.path.as_str();
        let [from, to] =
            [old, new].map(|path| path.trim_end_matches(".rs").trim_end_matches("/mod"));
        let inner = tree.select_under(from, &|path| path != old && from != to);
        let moved = |path: String| {
            under(&path, from)
                .map(|rest| child(to, rest))
                .map(|new| (path, new))
        };
        inner.into_iter().filter_map(moved).collect()
    }

    fn obstacle(&self, moves: &MoveSet) -> Option<String> {
        let mut modules = moves
            .files
            .iter()
            .filter(|(old, _)| resolve::parent_and_root(&moves.base, old).is_some());
        modules.find_map(|(old, new)| match Module::at(moves, old) {
            None => Some(format!(
                "{old} cannot move to {new}: that is no module of its crate"
            )),
            Some(Module {
                new_parent: None, ..
            }) => Some(format!(
                "{old} cannot move to {new}: {} has no module to declare it; commit one",
                paths::parent(new)
            )),
            Some(_) => None,
        })
    }
}

/// The file of a module that is no crate's root, before and after the moves.
struct Module {
    /// Its path from the crate's root.
    old: Vec<String>,
    new: Vec<String>,
    root: String,
    /// The files that declare it. A new one may not exist.
    old_parent: String,
    new_parent: Option<String>,
}

impl Module {
    fn at(moves: &MoveSet, file: &str) -> Option<Self> {
        let (old_parent, root) = resolve::parent_and_root(&moves.base, file)?;
        let new_root = moves.path_after(&root);
        let (old, new) = (
            path_from(&root, file)?,
            path_from(new_root, moves.path_after(file))?,
        );

        let folder = child(paths::parent(new_root), &new[..new.len() - 1].join("/"));
        let mut parents = [format!("{folder}.rs"), child(&folder, "mod.rs")].into_iter();
        let new_parent = if new.len() == 1 {
            Some(new_root.to_owned())
        } else {
            parents.find(|it| moves.head.tree.exists(it))
        };
        Some(Self {
            old,
            new,
            root,
            old_parent,
            new_parent,
        })
    }

    fn changes_parent(&self, moves: &MoveSet) -> bool {
        self.new_parent.as_deref() != Some(moves.path_after(&self.old_parent))
    }

    fn old_name(&self) -> &str {
        self.old.last().map_or("", String::as_str)
    }

    fn new_name(&self) -> &str {
        self.new.last().map_or("", String::as_str)
    }
}

fn path_from(root: &str, file: &str) -> Option<Vec<String>> {
    let rest = under(file, paths::parent(root))?.strip_suffix(".rs")?;
    let names: Vec<_> = rest
        .strip_suffix("/mod")
        .unwrap_or(rest)
        .split('/')
        .map(str::to_owned)
        .collect();
    names
        .iter()
        .all(|name| is_identifier(name))
        .then_some(names)
}

/// Each path in code or in a `use` that leads through a module which moves.
fn mend_paths(moves: &MoveSet, source: &Arc<Source>, mends: &mut Mends) {
    let tokens: Vec<_> = source
        .tree()
        .root()
        .descendants()
        .filter(|node| node.is_leaf() || is_segment(*node))
        .collect();
    let is_joined = |a: &Node<'_>, b: &Node<'_>| {
        a.end() == b.start()
            && ((is_segment(*a) && b.text() == "::") || (a.text() == "::" && is_segment(*b)))
    };
    for run in tokens.chunk_by(is_joined).filter(|run| is_segment(run[0])) {
        let is_in_use = run[0]
            .ancestors()
            .any(|outer| outer.kind() == "use_declaration");
        if (run.len() > 1 || is_in_use) && run[0].field_name() != Some("alias") {
            Path::new(run).mend(moves, source, mends);
        }
    }
}

fn is_segment(node: Node<'_>) -> bool {
    node.is_leaf()
        && (node.role() == Role::Name || matches!(node.kind(), "crate" | "super" | "self"))
}

/// `mod name;` with the attributes and documentation above it.
fn declaration<'a>(source: &'a Source, name: &str) -> Option<(Node<'a>, Span)> {
    let item = declarations(source)
        .find(|item| item.field("name").is_some_and(|own| own.text() == name))?;
    let before = std::iter::successors(item.prev_sibling(), |node| node.prev_sibling());
    let first = before
        .take_while(|node| node.kind() == "attribute_item" || node.text().starts_with("///"))
        .last();
    Some((item, first.unwrap_or(item).start()..item.end()))
}

fn declarations(source: &Source) -> impl Iterator<Item = Node<'_>> {
    source
        .tree()
        .root()
        .named_children()
        .filter(|item| item.kind() == "mod_item" && item.field("body").is_none())
}

fn mend_declaration(moves: &MoveSet, source: &Source, module: &Module, mends: &mut Mends) {
    let Some(parent) = moves.base.read(&module.old_parent) else {
        return;
    };
    let Some((item, whole)) = declaration(&parent, module.old_name()) else {
        return;
    };
    let Some(name) = item.field("name") else {
        return;
    };
    let is_old_parent = source.path == module.old_parent;

    if !module.changes_parent(moves) {
        if is_old_parent {
            mends.replace(name.span(), module.new_name());
        }
    } else if is_old_parent {
        let rest = &source.text()[whole.end..];
        let line_end = rest
            .find('\n')
            .filter(|at| rest[..*at].trim().is_empty())
            .map_or(0, |at| at + 1);
        mends.replace(whole.start..whole.end + line_end, "");
        let reason = format!(
            "`{}` moves to another module, where other items are private to it",
            module.old_name()
        );
        mends.snag(SnagKind::Doubt, item.span(), reason);
    } else if module.new_parent.as_deref() == Some(moves.path_after(&source.path)) {
        // Those who could see it under its old parent still have to.
        let keyword = match parent.slice(&(item.start()..name.start())) {
            "mod " if module.new.len() > 1 => "pub(crate) mod ",
            keyword => keyword,
        };
        let text = format!(
            "{}{keyword}{};",
            parent.slice(&(whole.start..item.start())),
            module.new_name()
        );
        match declarations(source)
            .last()
            .or(source.tree().root().named_children().last())
        {
            Some(last) if last.kind() == "mod_item" => {
                mends.replace(last.end()..last.end(), format!("\n{text}"))
            }
            _ => mends.replace(
                source.text().len()..source.text().len(),
                format!("\n{text}\n"),
            ),
        }
    }
}

/// Names joined by `::`, and those before the braces of a `use` that holds them.
struct Path<'a> {
    outer: Vec<&'a str>,
    own: Vec<Node<'a>>,
    /// Whether more follows its last name, as `::{a, b}` or `::*` does.
    goes_on: bool,
}

impl<'a> Path<'a> {
    fn new(run: &[Node<'a>]) -> Self {
        let lists = run[0]
            .ancestors()
            .filter(|outer| outer.kind() == "use_list");
        let mut prefixes: Vec<_> = lists
            .filter_map(|list| list.parent()?.field("path"))
            .collect();
        prefixes.reverse();
        Self {
            outer: prefixes
                .into_iter()
                .flat_map(|prefix| prefix.text().split("::"))
                .map(str::trim)
                .collect(),
            own: run
                .iter()
                .copied()
                .filter(|token| is_segment(*token))
                .collect(),
            goes_on: run.last().is_some_and(|last| last.text() == "::"),
        }
    }

    /// The file of the module that the path names up to its own segment `index`.
    fn file(&self, moves: &MoveSet, source: &Arc<Source>, index: usize) -> Option<String> {
        let names: Vec<_> = self
            .outer
            .iter()
            .copied()
            .chain(self.own[..=index].iter().map(|it| it.text()))
            .collect();
        resolve::module_file(
            &moves.base,
            source,
            self.own[0],
            &names,
            self.goes_on || index + 1 < self.own.len(),
        )
    }

    fn mend(&self, moves: &MoveSet, source: &Arc<Source>, mends: &mut Mends) {
        // The last segment that has to be reached another way decides how the path starts.
        for (index, segment) in self.own.iter().enumerate().rev() {
            let is_super = segment.text() == "super";
            if !(moves.words.contains(segment.text())
                || (is_super && moves.files.contains_key(&source.path)))
            {
                continue;
            }
            let Some(file) = self.file(moves, source, index) else {
                continue;
            };
            let module = Module::at(moves, &file);

            if is_super {
                if leaves_parent(moves, &source.path, &file) {
                    let new = module.map(|module| module.new).unwrap_or_default();
                    return self.restart(
                        source,
                        index,
                        &[&["crate".to_owned()], &new[..]].concat(),
                        mends,
                    );
                }
                return;
            }
            let Some(module) = module.filter(|module| module.old_name() == segment.text()) else {
                continue;
            };
            let is_imported = index == 0
                && self.outer.is_empty()
                && source
                    .outline()
                    .import_of(segment.text())
                    .is_some_and(|it| !it.span.contains(&segment.start()));
            if !module.changes_parent(moves) || is_imported {
                mends.replace(segment.span(), module.new_name());
                continue;
            }

            let own_root = resolve::parent_and_root(&moves.base, &source.path)
                .map_or(source.path.clone(), |(_, root)| root);
            let first = self.outer.first().copied().unwrap_or(self.own[0].text());
            let start = if own_root == module.root {
                "crate"
            } else {
                first
            };
            return self.restart(
                source,
                index,
                &[&[start.to_owned()], &module.new[..]].concat(),
                mends,
            );
        }
    }

    /// Writes `path` in the place of all up to the segment `index`.
    fn restart(&self, source: &Source, index: usize, path: &[String], mends: &mut Mends) {
        let span = self.own[0].start()..self.own[index].end();
        if path.len() > self.outer.len()
            && path.iter().zip(&self.outer).all(|(new, old)| new == old)
        {
            return mends.replace(span, path[self.outer.len()..].join("::"));
        }

        // The names before the braces no longer lead to it, so it gets a `use` of its own.
        let entry = self.own[0]
            .ancestors()
            .find(|node| node.parent().is_some_and(|list| list.kind() == "use_list"));
        let Some((entry, statement)) = entry.zip(self.own[0].statement()) else {
            return;
        };
        let keyword = source
            .slice(&(statement.start()..statement.field("argument").unwrap_or(entry).start()));
        let rest = source.slice(&(span.end..entry.end()));
        let own = format!(
            "{}{keyword}{}{rest};",
            line_break_before(source, statement),
            path.join("::")
        );
        mends.remove_entry(entry);
        mends.replace(statement.end()..statement.end(), own);
    }
}

/// Whether some module from `file` up to `ancestor` gets another parent, so that `super` goes elsewhere.
fn leaves_parent(moves: &MoveSet, file: &str, ancestor: &str) -> bool {
    let mut file = file.to_owned();
    while file != ancestor
        && let Some(module) = Module::at(moves, &file)
    {
        if module.changes_parent(moves) {
            return true;
        }
        file = module.old_parent;
    }
    false
}
