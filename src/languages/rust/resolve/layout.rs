//! A crate's module tree: which file holds a module, and which module holds a file.

use std::sync::Arc;

use super::{ASSUMED, DATA, Step, cargo, own_folder};
use crate::languages::resolution::{MAX_HOPS, Resolver};
use crate::support::paths::{self, child, fits_any};
use crate::support::text;
use crate::syntax::{Import, Node, Source};

/// A list of items: a file, an inline module or a block.
#[derive(Clone)]
pub(super) struct Scope {
    pub source: Arc<Source>,
    /// The id of the list's node.
    pub body: usize,
}

fn is_module_body(node: Node<'_>) -> bool {
    node.parent()
        .is_none_or(|parent| parent.kind() == "mod_item" && node.field_name() == Some("body"))
}

impl Scope {
    pub fn of_file(source: Arc<Source>) -> Self {
        Self { source, body: 0 }
    }

    /// The innermost scope that holds `node`.
    pub fn around(source: &Arc<Source>, node: Node<'_>) -> Self {
        let body = node
            .ancestors()
            .skip(1)
            .find(|outer| outer.kind() == "block" || is_module_body(*outer));
        Self {
            source: source.clone(),
            body: body.map_or(0, Node::id),
        }
    }

    fn node(&self) -> Node<'_> {
        self.source.tree().node(self.body)
    }

    pub fn is_module(&self) -> bool {
        is_module_body(self.node())
    }

    /// This scope and those around it, as far as its module.
    pub fn outwards(&self) -> impl Iterator<Item = Self> + use<> {
        std::iter::successors(Some(self.clone()), |it| {
            (!it.is_module()).then(|| Self::around(&it.source, it.node()))
        })
    }

    pub fn module(&self) -> Self {
        self.outwards().last().unwrap_or_else(|| self.clone())
    }

    /// The scope's items, with those of its `extern` blocks.
    pub fn items(&self) -> impl Iterator<Item = Node<'_>> {
        let foreign = self
            .node()
            .named_children()
            .filter(|item| item.kind() == "foreign_mod_item");
        self.node().named_children().chain(
            foreign
                .filter_map(|block| block.field("body"))
                .flat_map(Node::named_children),
        )
    }

    pub fn imports(&self) -> impl Iterator<Item = &Import> {
        let is_own = |import: &&Import| {
            self.source.tree().node(import.statement).parent() == Some(self.node())
        };
        self.source.outline().imports.iter().filter(is_own)
    }

    pub fn macro_calls(&self) -> impl Iterator<Item = Node<'_>> {
        let bare = self.items().filter_map(|it| {
            if it.kind() == "expression_statement" {
                it.named_children().next()
            } else {
                Some(it)
            }
        });
        bare.filter(|item| item.kind() == "macro_invocation")
    }
}

/// Whether an attribute above a `mod` item moves it, or may.
fn is_moved(item: Node<'_>) -> bool {
    let before = std::iter::successors(item.prev_sibling(), |node| node.prev_sibling());
    let mut above = before
        .take_while(|node| node.kind() == "attribute_item" || node.kind().ends_with("comment"));
    above.any(|node| node.kind() == "attribute_item" && text::has_word(node.text(), "path"))
}

/// The module that a `mod` item of `scope` declares.
pub(super) fn module(resolver: &Resolver, scope: &Scope, item: Node<'_>) -> Step {
    if let Some(body) = item.field("body") {
        return Step::Module(Scope {
            source: scope.source.clone(),
            body: body.id(),
        });
    }
    let mut nesting: Vec<_> = item
        .ancestors()
        .filter(|node| node.kind() == "mod_item")
        .collect();
    if nesting.iter().copied().any(is_moved) {
        return ASSUMED;
    }
    nesting.reverse();
    let names: Vec<_> = nesting
        .iter()
        .filter_map(|it| it.field("name"))
        .map(|it| it.text().trim_start_matches("r#"))
        .collect();
    let file = &scope.source.path;
    // A file that `#[path]` or a target names looks beside itself, whatever it is called.
    let stems = [false, true].map(|is_root| child(own_folder(file, is_root), &names.join("/")));
    let mut files = stems
        .iter()
        .flat_map(|stem| [format!("{stem}.rs"), child(stem, "mod.rs")]);
    match files.find(|path| path != file && resolver.tree.exists(path)) {
        Some(path) => resolver
            .read(&path)
            .map_or(ASSUMED, |source| Step::Module(Scope::of_file(source))),
        None => Step::Done(resolver.absent(
            &stems[usize::from(is_target(resolver, file))],
            &[".rs", "/mod.rs"],
        )),
    }
}

/// Whether Cargo would build the file as the root of a crate.
fn is_target(resolver: &Resolver, path: &str) -> bool {
    matches!(paths::file_name(path), "lib.rs" | "main.rs" | "build.rs")
        || (fits_any(&DATA.target_folders, paths::file_name(paths::parent(path)))
            && paths::file_name(path) != "mod.rs"
            && !paths::parent(path).ends_with("src/tests"))
        || cargo::names_target(resolver, path)
}

/// The files that declare the module in the file at `path`.
fn declaring_files(resolver: &Resolver, path: &str) -> Arc<Vec<String>> {
    resolver.cache::<super::Cache>().parents.get(path, || {
        let stem = own_folder(path, false);
        let (folder, name) = (paths::parent(stem), paths::file_name(stem));
        let mut files = resolver.tree.list(folder);
        files.retain(|file| {
            file.ends_with(".rs")
                && (paths::file_name(file) == "mod.rs" || is_target(resolver, file))
        });
        files.push(format!("{folder}.rs"));
        let declares = |source: Arc<Source>| {
            let is_it = |item: Node<'_>| {
                let is_named = item
                    .field("name")
                    .is_some_and(|own| own.text().trim_start_matches("r#") == name);
                item.kind() == "mod_item"
                    && is_named
                    && item.field("body").is_none()
                    && !is_moved(item)
            };
            source.text().contains(&format!("{name};"))
                && source.tree().root().named_children().any(is_it)
        };
        files.retain(|file| file != path && resolver.read(file).is_some_and(declares));
        files
    })
}

/// The module above `module`, unless that is in doubt.
pub(super) fn parent(resolver: &Resolver, module: &Scope) -> Option<Scope> {
    if let Some(item) = module.node().parent() {
        return Some(Scope::around(&module.source, item).module());
    }
    let [only] = &declaring_files(resolver, &module.source.path)[..] else {
        return None;
    };
    resolver.read(only).map(Scope::of_file)
}

/// The root of the crate that holds `scope`, unless that is in doubt.
pub(super) fn root(resolver: &Resolver, scope: &Scope) -> Option<Scope> {
    let file = Scope::of_file(scope.source.clone());
    let top = std::iter::successors(Some(file), |module| parent(resolver, module))
        .take(MAX_HOPS)
        .last()?;
    let path = &top.source.path;
    (declaring_files(resolver, path).is_empty() && is_target(resolver, path)).then_some(top)
}

/// Whether `module` is a crate's root and gets a macro called `name` from one of the crate's files.
pub(super) fn exports_macro(resolver: &Resolver, module: &Scope, name: &str) -> bool {
    let signs = [
        format!("macro_rules! {name}"),
        format!("proc_macro_derive({name}"),
    ];
    let defines = |path: &str| {
        let file = path.ends_with(".rs").then(|| resolver.read(path)).flatten();
        file.is_some_and(|file| signs.iter().any(|sign| text::has_word(file.text(), sign)))
    };
    let path = &module.source.path;
    module.body == 0
        && is_target(resolver, path)
        && resolver.tree.find(paths::parent(path), &defines).is_some()
}
