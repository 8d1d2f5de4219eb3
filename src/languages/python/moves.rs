//! Python, which names a module by its dotted path from a root or from the file's own package.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::resolve;
use crate::languages::Files;
use crate::languages::resolution::moves::{
    FileMoves, Mends, MoveSet, SnagKind, declarations_beside, is_identifier, line_break_before,
    under, without_extension,
};
use crate::languages::resolution::{Answer, Reference, Resolver, references};
use crate::support::paths::{self, child, way};
use crate::syntax::{Import, Imported, Language, Node, Source};

pub(super) struct Mover;

impl FileMoves for Mover {
    fn mend(&self, moves: &MoveSet, source: &Arc<Source>, mends: &mut Mends) {
        mend(moves, source, mends);
    }

    fn companions(&self, tree: &dyn Files, source: &Source, new: &str) -> Vec<(String, String)> {
        Vec::from_iter(declarations_beside(tree, &source.path, new, ".pyi"))
    }

    fn dotted_names(&self, moves: &MoveSet) -> Vec<(String, String)> {
        let mut names = Vec::new();
        for (old, new) in moves
            .files
            .iter()
            .filter(|(old, _)| Language::of(old) == Language::Python)
        {
            let (old, new) = (module_path(old), module_path(new));
            let root = root_of(&moves.base, old);
            names.extend(
                under(old, root)
                    .map(|name| name.replace('/', "."))
                    .zip(absolute(moves, root, new)),
            );
        }
        names.retain(|(old, new)| old != new && !old.is_empty());
        names
    }
}

/// A module, by its path without `.py` or `/__init__.py`, before and after the moves.
struct Module {
    old: String,
    new: String,
}

impl Module {
    fn named_by(moves: &MoveSet, answer: Answer) -> Option<Self> {
        let Answer::Module(files) = answer else {
            return None;
        };
        let file = files.first()?;
        let new = moves.destination(file).unwrap_or(file.clone());
        Some(Self {
            old: module_path(file).to_owned(),
            new: module_path(&new).to_owned(),
        })
    }
}

fn module_path(file: &str) -> &str {
    match paths::stem(file) {
        _ if Language::of(file) != Language::Python => file,
        "__init__" => paths::parent(file),
        _ => without_extension(file),
    }
}

fn is_in_package(resolver: &Resolver, folder: &str) -> bool {
    let mut above = std::iter::once(folder).chain(paths::ancestors(folder));
    above.any(|folder| resolver.tree.exists(&child(folder, "__init__.py")))
}

/// The folder that holds the outermost package above a module.
fn root_of<'a>(resolver: &Resolver, module: &'a str) -> &'a str {
    let mut outside = paths::ancestors(module).filter(|folder| !is_in_package(resolver, folder));
    outside.next().unwrap_or_default()
}

/// The dotted name of the module at `path`, counted from `root` if that is still its root.
fn absolute(moves: &MoveSet, root: &str, path: &str) -> Option<String> {
    let is_below_other_root = |rest: &&str| {
        let (first, _) = rest.split_once('/').unwrap_or_default();
        resolve::is_source_folder(first) && !is_in_package(&moves.head, &child(root, first))
    };
    let rest = under(path, root).filter(|rest| !is_below_other_root(rest));
    let rest = rest.or_else(|| under(path, root_of(&moves.head, path)))?;
    (rest.is_empty() || rest.split('/').all(is_identifier)).then(|| rest.replace('/', "."))
}

fn mend(moves: &MoveSet, source: &Source, mends: &mut Mends) {
    let has_init = |resolver: &Resolver, path: &str| {
        resolver
            .tree
            .exists(&child(paths::parent(path), "__init__.py"))
    };
    let new_path = moves.path_after(&source.path);
    if has_init(&moves.base, &source.path)
        && !has_init(&moves.head, new_path)
        && is_in_package(&moves.head, new_path)
    {
        let reason = format!(
            "{} has no __init__.py, so a build may leave it out",
            paths::parent(new_path)
        );
        mends.snag(SnagKind::Doubt, 0..0, reason);
    }

    let file = File { moves, source };
    for imports in source
        .outline()
        .imports
        .chunk_by(|a, b| a.statement == b.statement)
    {
        let statement = source.tree().node(imports[0].statement);
        let mended = match statement.field("module_name") {
            Some(module) => file.mend_from(statement, module, imports, mends),
            None => imports
                .iter()
                .try_for_each(|import| file.mend_plain(import, mends)),
        };
        if mended.is_none() {
            mends.snag(
                SnagKind::ByHand,
                statement.span(),
                "the new path is no name that Python can import",
            );
        }
    }

    for reference in references(source)
        .iter()
        .filter(|reference| !reference.members.is_empty())
    {
        file.mend_use(reference, mends);
    }
}

struct File<'a> {
    moves: &'a MoveSet,
    source: &'a Source,
}

impl File<'_> {
    fn module(&self, import: &Import, members: &[&str]) -> Option<Module> {
        Module::named_by(
            self.moves,
            self.moves.base.lookup(self.source, import, members),
        )
    }

    /// What to call the module at `path`, in the manner in which `written` calls the one at `old`.
    fn spelt(&self, written: &str, old: &str, path: &str) -> Option<String> {
        let moves = self.moves;
        if !written.starts_with('.') {
            let root = paths::ancestors(old)
                .nth(written.matches('.').count())
                .unwrap_or_default();
            return absolute(moves, root, path);
        }

        let folder = paths::parent(moves.path_after(&self.source.path));
        let (up, down) = way(folder, path);
        let common = std::iter::once(folder)
            .chain(paths::ancestors(folder))
            .nth(up)
            .unwrap_or_default();
        // A relative import cannot climb out of its outermost package.
        if is_in_package(&moves.base, old) && !is_in_package(&moves.head, common) {
            return absolute(moves, root_of(&moves.base, old), path);
        }
        (down.is_empty() || down.split('/').all(is_identifier))
            .then(|| ".".repeat(up + 1) + &down.replace('/', "."))
    }

    /// `import a.b`, with or without `as`.
    fn mend_plain(&self, import: &Import, mends: &mut Mends) -> Option<()> {
        let Some(module) = self
            .module(import, &[])
            .filter(|module| module.old != module.new)
        else {
            return Some(());
        };
        let new = self.spelt(&import.module, &module.old, &module.new)?;
        let name = import.span.start..import.span.start + import.module.len();

        // The uses of `import a.b` spell the whole name, and follow one by one.
        let binds_module = name == import.span && !import.module.contains('.');
        if new != import.module && binds_module && !self.rename_local(&import.module, &new, mends) {
            mends.replace(name, format!("{new} as {}", import.module));
        } else {
            mends.replace(name, new);
        }
        Some(())
    }

    /// Other files may import what a package's `__init__` binds, so that keeps its names.
    fn rename_local(&self, old: &str, new: &str, mends: &mut Mends) -> bool {
        let is_quoted = ['"', '\'']
            .iter()
            .any(|quote| self.source.text().contains(&format!("{quote}{old}.")));
        paths::stem(&self.source.path) != "__init__"
            && !is_quoted
            && mends.rename_qualifier(self.source, old, new)
    }

    /// `from a import b, c`, where `b` may be a module that leaves `a`.
    fn mend_from(
        &self,
        statement: Node<'_>,
        name: Node<'_>,
        imports: &[Import],
        mends: &mut Mends,
    ) -> Option<()> {
        let whole = Import {
            imported: Imported::Module,
            ..imports[0].clone()
        };
        let Some(package) = self
            .module(&whole, &[])
            .or_else(|| self.unresolved(name.text()))
        else {
            return Some(());
        };

        let mut entries = Vec::new();
        for import in imports {
            let (home, text) = self.entry(import, &package, mends);
            entries.push((import, home, text));
        }
        let stays = entries.iter().any(|(_, home, _)| *home == package.new);
        let kept_home = if stays {
            package.new.clone()
        } else {
            entries[0].1.clone()
        };
        let is_as_before = kept_home == package.old
            && self.moves.path_after(&self.source.path) == self.source.path;
        if !is_as_before {
            let new = self.spelt(name.text(), &package.old, &kept_home)?;
            if let ("", [(_, _, text)]) = (new.as_str(), &entries[..]) {
                mends.replace(statement.span(), format!("import {text}"));
                return Some(());
            }
            mends.replace(name.span(), Some(new).filter(|new| !new.is_empty())?);
        }

        let starts_line = self.source.text()[..statement.start()]
            .trim_end_matches([' ', '\t'])
            .ends_with('\n');
        let gap = if starts_line || statement.start() == 0 {
            line_break_before(self.source, statement)
        } else {
            "; ".into()
        };
        for (import, home, text) in entries {
            if home == kept_home {
                mends.replace(import.span.clone(), text);
                continue;
            }
            let entries = statement
                .named_children()
                .filter(|entry| entry.span() == import.span);
            entries.for_each(|entry| mends.remove_entry(entry));
            let own = match self.spelt(name.text(), &package.old, &home)?.as_str() {
                "" => format!("import {text}{gap}"),
                module => format!("from {module} import {text}{gap}"),
            };
            mends.replace(statement.start()..statement.start(), own);
        }
        Some(())
    }

    /// A relative import of what the build makes, which is not in the tree.
    fn unresolved(&self, written: &str) -> Option<Module> {
        let rest = written.trim_start_matches('.');
        let folder = paths::ancestors(&self.source.path)
            .nth((written.len() - rest.len()).checked_sub(1)?)?;
        let old = paths::join(folder, &rest.replace('.', "/"))?;
        Some(Module {
            new: self.moves.destination(&old).unwrap_or(old.clone()),
            old,
        })
    }

    /// The module that an entry of a `from` statement now comes from, and its new text.
    fn entry(&self, import: &Import, package: &Module, mends: &mut Mends) -> (String, String) {
        let text = self.source.slice(&import.span);
        let unchanged = (package.new.clone(), text.to_owned());
        let Imported::Name(name) = &import.imported else {
            return unchanged;
        };
        let Some(module) = self
            .module(import, &[])
            .filter(|module| module.old == child(&package.old, name))
        else {
            return unchanged;
        };

        let new_name = paths::file_name(&module.new);
        let text = match &text[name.len()..] {
            "" if new_name != name && !self.rename_local(name, new_name, mends) => {
                format!("{new_name} as {name}")
            }
            alias => format!("{new_name}{alias}"),
        };
        (paths::parent(&module.new).to_owned(), text)
    }

    /// `a.b.f()`, where `b` is a module that moves.
    fn mend_use(&self, reference: &Reference, mends: &mut Mends) {
        let Some(head) = self.module(&reference.import, &[]) else {
            return;
        };
        let members: Vec<_> = reference.members.iter().map(String::as_str).collect();
        let submodule = |length: usize| {
            let module = self.module(&reference.import, &members[..length])?;
            (module.old == child(&head.old, &members[..length].join("/")))
                .then_some((length, module))
        };
        let (length, module) = match (1..=members.len()).map_while(submodule).last() {
            Some(found) => found,
            None => (
                0,
                Module {
                    old: head.old.clone(),
                    new: head.new.clone(),
                },
            ),
        };
        let local = reference.import.local.as_deref().unwrap_or_default();
        let written = [&[local], &members[..length]].concat().join(".");
        let span = reference.span.start..reference.span.start + written.len();
        if module.old == module.new || self.source.slice(&span) != written {
            return;
        }

        let spelt_out: BTreeSet<_> = (self.source.outline().imports.iter())
            .filter(|import| {
                import.imported == Imported::Module
                    && self.source.slice(&import.span) == import.module
            })
            .map(|import| import.module.as_str())
            .filter(|module| module.contains('.'))
            .collect();
        if spelt_out
            .iter()
            .any(|module| paths::is_within(&module.replace('.', "/"), &written.replace('.', "/")))
        {
            mends.replace(
                span,
                self.spelt(&written, &module.old, &module.new)
                    .unwrap_or(written),
            );
        } else if let Some(rest) = under(&module.new, &head.new) {
            mends.replace(
                span.start + local.len()..span.end,
                rest.split_terminator('/')
                    .map(|part| format!(".{part}"))
                    .collect::<String>(),
            );
        } else {
            mends.snag(
                SnagKind::ByHand,
                span,
                format!("`{written}` is no longer in `{local}`, and needs its own import"),
            );
        }
    }
}
