//! Python: from a dotted name to a file, and from a file to the names that it binds.

mod manifests;

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use foldhash::HashMap;

use manifests::Project;
use serde::Deserialize;

use crate::languages;
use crate::languages::resolution::references::{Shadowing, imports_and_members};
use crate::languages::resolution::{Answer, ImportResolver, MAX_HOPS, Memo, Reference, Resolver};
use crate::support::paths::{self, child, fits_any};
use crate::support::text;
use crate::syntax::{Import, Imported, Node, Role, Source};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Data {
    standard: String,
    ever_present: Vec<String>,
    source_folders: Vec<String>,
    manifests: Vec<String>,
    lock_files: Vec<String>,
    native_builds: Vec<String>,
    built_from: Vec<String>,
    dynamic: Vec<String>,
    provides: BTreeMap<String, String>,
}

static DATA: LazyLock<Data> = LazyLock::new(|| super::DATA.section("resolver"));

#[derive(Default)]
struct Cache {
    projects: Memo<Project>,
}

pub(super) struct Imports;

impl ImportResolver for Imports {
    fn lookup(
        &self,
        resolver: &Resolver,
        from: &Source,
        import: &Import,
        members: &[&str],
    ) -> Answer {
        Search {
            resolver,
            seen: HashMap::default(),
        }
        .import(from, import, members, 0)
    }

    fn references(&self, source: &Source) -> Vec<Reference> {
        imports_and_members(
            source,
            &source.outline().imports,
            bound_by,
            Shadowing::ByBinding,
        )
    }

    fn may_supply(&self, resolver: &Resolver, from: &Arc<Source>, name: Node<'_>) -> bool {
        resolver.is_star_imported(from, name.text())
    }

    fn standard_module(&self, name: &str) -> Option<&'static str> {
        standard_module(name)
    }
}

pub(super) fn standard_module(name: &str) -> Option<&'static str> {
    DATA.standard
        .split_ascii_whitespace()
        .find(|module| *module == name)
}

/// Whether a folder of this name is by convention a root of imports, and no package.
pub(super) fn is_source_folder(name: &str) -> bool {
    DATA.source_folders.iter().any(|folder| folder == name)
}

struct Search<'a> {
    resolver: &'a Resolver,
    /// Answers by file and name. One still being looked for is `None`, which ends a cycle of imports.
    seen: HashMap<(String, String), Option<Answer>>,
}

impl Search<'_> {
    fn import(&mut self, from: &Source, import: &Import, members: &[&str], hops: usize) -> Answer {
        let name = if let Imported::Name(name) = &import.imported {
            Some(name.as_str())
        } else {
            None
        };
        let names: Vec<_> = name.into_iter().chain(members.iter().copied()).collect();
        let module: String = import.module.split_whitespace().collect();
        let dotted = module.trim_start_matches('.');
        if dotted.len() == module.len() {
            return self.absolute(from, dotted, &names, hops);
        }
        let folder = paths::ancestors(&from.path).nth(module.len() - dotted.len() - 1);
        folder.map_or(Answer::Assumed, |folder| {
            self.under(from, folder, dotted, &names, hops)
        })
    }

    fn absolute(&mut self, from: &Source, dotted: &str, names: &[&str], hops: usize) -> Answer {
        let (resolver, top) = (self.resolver, dotted.split('.').next().unwrap_or_default());
        if standard_module(top).is_some() {
            return Answer::Assumed;
        }
        let projects: Vec<_> = paths::ancestors(&from.path)
            .map(|folder| manifests::project(resolver, folder))
            .collect();
        let is_listed = projects.iter().any(|project| project.is_listed);

        let roots = usual_roots(resolver, from, &projects, top);
        if let Some(answer) = Answer::best(
            roots
                .iter()
                .map(|root| self.under(from, root, dotted, names, hops)),
        ) {
            // A namespace package may go on in a distribution, and a script may share the name of one.
            let is_whole = roots
                .iter()
                .any(|root| is_package(resolver, &child(root, top)));
            let may_be_installed = answer.missing().is_some()
                && !is_whole
                && (is_declared(&projects, top)
                    || (!is_listed && !holds_code(resolver, &roots, top)));
            return if may_be_installed {
                Answer::Assumed
            } else {
                answer
            };
        }
        if is_declared(&projects, top) || !is_listed {
            return Answer::Assumed;
        }

        let roots = other_roots(resolver, from, top);
        let is_certain = matches!(roots[..], [root] if is_package(resolver, &child(root, top)) && !is_package(resolver, root));
        match Answer::best(
            roots
                .iter()
                .map(|root| self.under(from, root, dotted, names, hops)),
        ) {
            Some(answer) if is_certain => answer,
            Some(answer) => answer.or_assumed(),
            None if is_declared_late(resolver, from, top) => Answer::Assumed,
            None => Answer::no_package(top),
        }
    }

    /// `names` of the module `dotted`, counted from `folder`.
    fn under(
        &mut self,
        from: &Source,
        folder: &str,
        dotted: &str,
        names: &[&str],
        hops: usize,
    ) -> Answer {
        let mut answer = Answer::Module(package_files(self.resolver, folder));
        for (index, part) in dotted
            .split('.')
            .filter(|part| !part.is_empty())
            .enumerate()
        {
            let Answer::Module(files) = &answer else {
                return answer;
            };
            let Some(first) = files.first() else {
                return Answer::Assumed;
            };
            let path = child(
                folder_of(first).unwrap_or(first.trim_end_matches('i').trim_end_matches(".py")),
                part,
            );
            answer = match module_at(self.resolver, &path) {
                Some(found) => found,
                None if index > 0 && files.iter().any(|file| self.registers_modules(file)) => {
                    Answer::Assumed
                }
                None => absent(self.resolver, from, &path),
            };
        }
        for name in names {
            let Answer::Module(files) = &answer else {
                break;
            };
            answer = self.attribute(from, files, name, hops);
        }
        answer
    }

    fn registers_modules(&self, path: &str) -> bool {
        let signs = [
            "sys.modules",
            "sys.meta_path",
            "__path__",
            "declare_namespace",
        ];
        self.resolver
            .read(path)
            .is_some_and(|source| signs.iter().any(|sign| source.text().contains(sign)))
    }

    /// A name that a module binds or, in a package, a submodule.
    fn attribute(&mut self, from: &Source, files: &[String], name: &str, hops: usize) -> Answer {
        let Some(first) = files.first() else {
            return Answer::Assumed;
        };
        let scripts = files.iter().filter(|file| is_python(file));
        let bound = Answer::best(scripts.filter_map(|file| self.binding(file, name, hops)));
        let path = folder_of(first).map(|folder| child(folder, name));
        let submodule = path
            .as_ref()
            .and_then(|path| module_at(self.resolver, path));
        let is_built = || {
            path.as_ref()
                .is_some_and(|path| absent(self.resolver, from, path).missing().is_none())
        };
        Answer::best(bound.into_iter().chain(submodule)).unwrap_or_else(|| {
            let is_special = name.starts_with("__") && !matches!(name, "__version__" | "__all__");
            if is_special || is_built() {
                Answer::Assumed
            } else {
                Answer::no_name(name, first)
            }
        })
    }

    /// What the file at `path` binds `name` to, if it does or may.
    fn binding(&mut self, path: &str, name: &str, hops: usize) -> Option<Answer> {
        let Some(source) = self.resolver.read(path).filter(|_| hops < MAX_HOPS) else {
            return Some(Answer::Assumed);
        };
        let key = (path.to_owned(), name.to_owned());
        if let Some(known) = self.seen.get(&key) {
            return known.clone();
        }
        self.seen.insert(key.clone(), None);
        let answer = self
            .spelled(&source, name, hops)
            .or_else(|| self.unspelled(&source, name, hops));
        self.seen.insert(key, answer.clone());
        answer
    }

    fn spelled(&mut self, source: &Arc<Source>, name: &str, hops: usize) -> Option<Answer> {
        if !text::has_word(source.text(), name) {
            return None;
        }
        let (outline, tree) = (source.outline(), source.tree());
        if let Some(definition) = outline
            .definitions
            .iter()
            .rfind(|it| it.name == name && !it.member)
        {
            return Some(Answer::Defined(source.clone(), definition.clone()));
        }

        let is_global = |import: &&Import| !tree.node(import.statement).ancestors().any(is_scope);
        let imports: Vec<_> = outline
            .imports
            .iter()
            .filter(|it| it.local.as_deref() == Some(name))
            .filter(is_global)
            .collect();
        match imports[..] {
            [] => {}
            [only] => {
                return Some(
                    self.import(source, &bound_by(only), &[], hops + 1)
                        .or_assumed(),
                );
            }
            _ => return Some(Answer::Assumed),
        }
        (is_mentioned_at_top(source, name) || !tree.errors().is_empty()).then_some(Answer::Assumed)
    }

    /// A name that comes from a star import, or is made when the module runs.
    fn unspelled(&mut self, source: &Arc<Source>, name: &str, hops: usize) -> Option<Answer> {
        let has_stars = source.text().contains("import *");
        let stars = has_stars
            .then(|| &source.outline().imports)
            .into_iter()
            .flatten();
        let starred = stars.filter(|import| import.imported == Imported::All);
        let starred =
            Answer::best(starred.map(|import| self.import(source, import, &[name], hops + 1)));
        let is_dynamic = || {
            DATA.dynamic
                .iter()
                .any(|sign| source.text().contains(sign.as_str()))
                || has_getattr(source)
        };
        // A module that makes its names when it runs mostly lists them, in `__all__` or in a table.
        let is_listed = name.starts_with("__") || text::has_word(source.text(), name);
        let made = || {
            if is_listed {
                Answer::Assumed
            } else {
                Answer::unsure(name, &source.path)
            }
        };
        starred
            .filter(|answer| answer.missing().is_none())
            .or_else(|| is_dynamic().then(made))
    }
}

fn is_package(resolver: &Resolver, folder: &str) -> bool {
    resolver.tree.exists(&child(folder, "__init__.py"))
}

fn is_declared(projects: &[Arc<Project>], top: &str) -> bool {
    DATA.ever_present.iter().any(|name| name == top)
        || projects.iter().any(|project| project.declares(top))
}

/// The folders that hold the module `top` and are on the path: those above `from` that are no packages,
/// their source folders, and those that a manifest names.
fn usual_roots(
    resolver: &Resolver,
    from: &Source,
    projects: &[Arc<Project>],
    top: &str,
) -> Vec<String> {
    let above: Vec<_> = paths::ancestors(&from.path)
        .filter(|folder| !is_package(resolver, folder))
        .collect();
    let conventional = above
        .iter()
        .flat_map(|root| DATA.source_folders.iter().map(|name| child(root, name)));
    let configured = projects
        .iter()
        .flat_map(|project| project.roots.iter().cloned());

    let roots = above
        .iter()
        .map(|root| (*root).to_owned())
        .chain(conventional)
        .chain(configured);
    roots.filter(|root| holds(resolver, root, top)).collect()
}

/// Every other folder that holds the module `top`, since `sys.path` may be set anywhere. The packages above
/// `from` come first, as a script's own folder is on the path. This walks the tree.
fn other_roots<'a>(resolver: &'a Resolver, from: &'a Source, top: &str) -> Vec<&'a str> {
    let packages = paths::ancestors(&from.path).filter(|folder| is_package(resolver, folder));
    let mut roots: Vec<_> = packages.filter(|root| holds(resolver, root, top)).collect();
    roots.extend(
        resolver
            .tree
            .files()
            .iter()
            .filter_map(|path| root_of(path, top)),
    );
    roots.dedup();
    roots
}

fn is_scope(node: Node<'_>) -> bool {
    node.role() == Role::Function || node.kind() == "class_definition"
}

/// Loops, `with` and unpacking bind names too, and no other mention at the top of a module is likely to be a use.
fn is_mentioned_at_top(source: &Source, name: &str) -> bool {
    let root = source.tree().root();
    let top_level = root.walk(|node| !is_scope(node) && !node.kind().starts_with("import_"));
    let globals = root
        .descendants()
        .filter(|node| node.kind() == "global_statement")
        .flat_map(Node::named_children);

    let mut mentions = top_level
        .filter(|node| node.role() == Role::Name)
        .chain(globals);
    mentions.any(|node| node.text() == name && !languages::is_member_name(node))
}

fn has_getattr(source: &Source) -> bool {
    let is_outside_classes = |node: Node<'_>| node.kind() != "class_definition";
    source.text().contains("__getattr__")
        && source
            .tree()
            .root()
            .walk(is_outside_classes)
            .any(|node| node.text() == "__getattr__")
}

/// What the local name of an import stands for: `import a.b` binds `a`.
fn bound_by(import: &Import) -> Import {
    let top = import
        .module
        .split('.')
        .next()
        .filter(|top| Some(*top) == import.local.as_deref());
    let module = top
        .filter(|_| import.imported == Imported::Module)
        .unwrap_or(&import.module)
        .to_owned();
    Import {
        module,
        ..import.clone()
    }
}

fn is_python(path: &str) -> bool {
    path.ends_with(".py") || path.ends_with(".pyi")
}

/// The folder of a package, given one of its [`package_files`].
fn folder_of(file: &str) -> Option<&str> {
    if is_python(file) {
        (paths::stem(file) == "__init__").then(|| paths::parent(file))
    } else {
        Some(file)
    }
}

/// A package's `__init__` files. A namespace package has none, and its folder stands for it.
fn package_files(resolver: &Resolver, folder: &str) -> Vec<String> {
    let files = with_stubs(resolver, &child(folder, "__init__"));
    if files.is_empty() {
        vec![folder.to_owned()]
    } else {
        files
    }
}

fn with_stubs(resolver: &Resolver, stem: &str) -> Vec<String> {
    [".py", ".pyi"]
        .iter()
        .map(|ending| format!("{stem}{ending}"))
        .filter(|path| resolver.tree.exists(path))
        .collect()
}

fn module_at(resolver: &Resolver, path: &str) -> Option<Answer> {
    let files = [
        with_stubs(resolver, &child(path, "__init__")),
        with_stubs(resolver, path),
    ];
    let files = files.into_iter().find(|files| !files.is_empty());
    files
        .or_else(|| resolver.tree.is_folder(path).then(|| vec![path.to_owned()]))
        .map(Answer::Module)
}

/// The answer for a module that has no Python file: it may be compiled, or written by the build.
fn absent(resolver: &Resolver, from: &Source, path: &str) -> Answer {
    let prefix = format!("{path}.");
    let is_source = |file: &String| {
        file.strip_prefix(&prefix)
            .is_some_and(|ending| fits_any(&DATA.built_from, ending))
    };
    let builds_natively = || {
        paths::ancestors(&from.path).any(|folder| manifests::project(resolver, folder).is_native)
    };
    let name = paths::file_name(path);
    let may_be_native = name.starts_with('_')
        || name == paths::file_name(paths::parent(path))
        || name.starts_with("lib");
    if resolver
        .tree
        .list(paths::parent(path))
        .iter()
        .any(is_source)
        || (may_be_native && builds_natively())
    {
        return Answer::Assumed;
    }
    resolver.absent(path, &[".py"])
}

/// Whether `root` has a module or a package called `top`.
fn holds(resolver: &Resolver, root: &str, top: &str) -> bool {
    let path = child(root, top);
    !with_stubs(resolver, &path).is_empty() || resolver.tree.find(&path, &is_python).is_some()
}

/// Whether `top` is, in one of `roots`, a module or a folder with modules directly in it.
fn holds_code(resolver: &Resolver, roots: &[String], top: &str) -> bool {
    roots.iter().map(|root| child(root, top)).any(|path| {
        !with_stubs(resolver, &path).is_empty()
            || resolver.tree.list(&path).iter().any(|file| is_python(file))
    })
}

/// The folder from which the file at `path` is, or is inside, the module `top`.
fn root_of<'a>(path: &'a str, top: &str) -> Option<&'a str> {
    let upwards = std::iter::once(path).chain(paths::ancestors(path));
    let mut named = upwards.filter(|path| paths::stem(path) == top);
    (is_python(path) || path.ends_with(".pyx")).then(|| named.next().map(paths::parent))?
}

/// The signs of a package that are dearer to read than a manifest: a lock file, a script's own
/// header, and a module that the build writes.
fn is_declared_late(resolver: &Resolver, from: &Source, top: &str) -> bool {
    manifests::in_script_header(from, top)
        || manifests::is_locked(resolver, &from.path, top)
        || absent(resolver, from, &child(paths::parent(&from.path), top))
            .missing()
            .is_none()
}
