//! Go: `go.mod`, `go.work`, and the names that a package of the repository declares.

use std::sync::{Arc, LazyLock};

use serde::Deserialize;

use crate::languages::resolution::references::{Shadowing, imports_and_members};
use crate::languages::resolution::{Answer, ImportResolver, Memo, Reference, Resolver, generated};
use crate::support::paths::{self, child, fits_any};
use crate::support::{sort, text};
use crate::syntax::{Definition, Import, Node, Role, Source};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Data {
    standard: Vec<String>,
    generated_files: Vec<String>,
}

static DATA: LazyLock<Data> = LazyLock::new(|| super::DATA.section("resolver"));

#[derive(Default)]
struct Cache {
    modules: Memo<Vec<Module>>,
}

/// A module that can be imported from, and its folder if it is in the repository.
struct Module {
    path: String,
    folder: Option<String>,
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
        lookup(resolver, from, import, members)
    }

    fn references(&self, source: &Source) -> Vec<Reference> {
        imports_and_members(
            source,
            &source.outline().imports,
            Import::clone,
            Shadowing::ByBinding,
        )
    }

    /// An import ends in its package's folder, unless that is a module's own.
    fn spelt_by_users<'a>(&self, resolver: &Resolver, path: &'a str) -> Option<&'a str> {
        let folder = paths::parent(path);
        (!resolver.tree.exists(&child(folder, "go.mod"))).then(|| paths::file_name(folder))
    }

    fn may_supply(&self, resolver: &Resolver, from: &Arc<Source>, name: Node<'_>) -> bool {
        resolver.is_star_imported(from, name.text())
            || declared(resolver, paths::parent(&from.path), name.text(), true).is_some()
    }

    fn standard_module(&self, name: &str) -> Option<&'static str> {
        let mut fitting = DATA
            .standard
            .iter()
            .map(String::as_str)
            .filter(|path| paths::file_name(path) == name);
        // `text/template` is under a wildcard, so the list cannot show that this name is taken twice.
        fitting.next().filter(|_| name != "template")
    }
}

fn lookup(resolver: &Resolver, from: &Source, import: &Import, members: &[&str]) -> Answer {
    let answer = package(resolver, from, &import.module);
    let (Answer::Module(files), Some(name)) = (&answer, members.first()) else {
        return answer;
    };
    let Some(folder) = files.first().map(|file| paths::parent(file)) else {
        return Answer::Assumed;
    };

    // A test beside a package also sees what the package's own test files declare.
    let sees_tests = paths::parent(&from.path) == folder;
    if name.starts_with(char::is_uppercase)
        && let Some(answer) = declared(resolver, folder, name, sees_tests)
    {
        return answer;
    }

    // Where the package is not called as its path suggests, the name before the dot is another's.
    let is_unaliased = from.slice(&import.span).starts_with(['"', '`']);
    let is_other = is_unaliased
        && !import
            .local
            .as_deref()
            .is_some_and(|local| is_called(resolver, files, local));
    if is_other || may_have_ignored_files(resolver, folder) {
        Answer::Assumed
    } else {
        Answer::no_name(name, folder)
    }
}

fn is_called(resolver: &Resolver, files: &[String], name: &str) -> bool {
    files
        .iter()
        .filter_map(|file| resolver.read(file))
        .any(|file| package_name(&file) == Some(name))
}

fn may_have_ignored_files(resolver: &Resolver, folder: &str) -> bool {
    DATA.generated_files
        .iter()
        .any(|name| generated::is_ignored(resolver, &child(folder, name)))
}

pub(super) fn package_name(source: &Source) -> Option<&str> {
    source
        .text()
        .lines()
        .find_map(|line| text::words(line.strip_prefix("package ")?).next())
}

fn package(resolver: &Resolver, from: &Source, path: &str) -> Answer {
    let root =
        paths::ancestors(&from.path).find(|folder| resolver.tree.exists(&child(folder, "go.mod")));
    let Some(root) = root.filter(|_| !path.starts_with('.') && !fits_any(&DATA.standard, path))
    else {
        return Answer::Assumed;
    };
    let modules = resolver
        .cache::<Cache>()
        .modules
        .get(root, || modules(resolver, root));
    let mut fitting: Vec<_> = modules
        .iter()
        .filter(|module| paths::is_within(path, &module.path))
        .collect();
    sort::by_key(&mut fitting, |module| {
        (
            std::cmp::Reverse(module.path.len()),
            module.folder.is_none(),
        )
    });
    let answer = fitting.first().map(|module| {
        let folder = module
            .folder
            .as_ref()
            .and_then(|folder| paths::join(folder, &path[module.path.len()..]));
        folder.map_or(Answer::Assumed, |folder| package_at(resolver, &folder))
    });
    answer.unwrap_or_else(|| {
        // A program that the build ignores is run alone, with whatever it needs.
        let is_apart = from.text().contains("//go:build ignore") || modules.is_empty();
        let is_vendored = resolver
            .tree
            .is_folder(&child(root, &format!("vendor/{path}")));
        if is_apart || is_vendored {
            Answer::Assumed
        } else {
            Answer::no_package(path)
        }
    })
}

fn package_at(resolver: &Resolver, folder: &str) -> Answer {
    let entries = resolver.tree.list(folder);
    let files: Vec<_> = entries
        .iter()
        .filter(|path| path.ends_with(".go") && !path.ends_with("_test.go"))
        .cloned()
        .collect();
    if !files.is_empty() {
        return Answer::Module(files);
    }
    // A folder that holds other files, such as `.proto`, gets its code from them.
    if entries.iter().any(|path| resolver.tree.exists(path)) {
        return Answer::Assumed;
    }
    let endings: Vec<_> = DATA
        .generated_files
        .iter()
        .map(|name| format!("/{name}"))
        .collect();
    resolver.absent(
        folder,
        &endings.iter().map(String::as_str).collect::<Vec<_>>(),
    )
}

/// The directives of a `go.mod` or `go.work`, each as its words, with blocks spelled out.
fn directives(source: &Source) -> Vec<Vec<&str>> {
    let (mut found, mut block) = (Vec::new(), None);
    for line in source.text().lines() {
        let code = line.split("//").next().unwrap_or_default();
        let words: Vec<_> = code
            .split([' ', '\t', '"', '('])
            .filter(|word| !word.is_empty())
            .collect();
        match words[..] {
            [verb] if code.contains('(') => block = Some(verb),
            [")"] => block = None,
            [] => {}
            _ => found.push(block.into_iter().chain(words).collect()),
        }
    }
    found
}

/// The modules that the one at `root` can import from: its own, its workspace's, and what they require.
fn modules(resolver: &Resolver, root: &str) -> Vec<Module> {
    let own = child(root, "go.mod");
    let mut files: Vec<_> = resolver.read(&own).into_iter().collect();
    if let Some(work) =
        paths::ancestors(&own).find_map(|folder| resolver.read(&child(folder, "go.work")))
    {
        let used = directives(&work)
            .into_iter()
            .filter_map(|words| match words[..] {
                ["use", folder] => resolver.read(&child(
                    &paths::join(paths::parent(&work.path), folder)?,
                    "go.mod",
                )),
                _ => None,
            });
        files.extend(used.chain([work.clone()]));
    }
    let mut modules = Vec::new();
    for file in &files {
        let here = paths::parent(&file.path);
        for words in directives(file) {
            let (path, folder) = match words[..] {
                ["module", path] => (path, Some(here.to_owned())),
                ["require", path, ..] => (path, None),
                ["replace", path, .., target] if target.starts_with('.') => {
                    (path, paths::join(here, target))
                }
                _ => continue,
            };
            modules.push(Module {
                path: path.to_owned(),
                folder,
            });
        }
    }
    modules
}

/// What the package in `folder` declares as `name`, if it does or may.
fn declared(resolver: &Resolver, folder: &str, name: &str, with_tests: bool) -> Option<Answer> {
    let is_wanted =
        |path: &String| path.ends_with(".go") && (with_tests || !path.ends_with("_test.go"));
    Answer::best(
        resolver
            .tree
            .list(folder)
            .into_iter()
            .filter(is_wanted)
            .filter_map(|path| match resolver.read(&path) {
                Some(source) => declared_in(&source, name),
                None => Some(Answer::Assumed),
            }),
    )
}

fn declared_in(source: &Arc<Source>, name: &str) -> Option<Answer> {
    if !text::has_word(source.text(), name) {
        return None;
    }
    let is_named = |definition: &&Definition| definition.name == name && !definition.member;
    if let Some(definition) = source.outline().definitions.iter().find(is_named) {
        return Some(Answer::Defined(source.clone(), definition.clone()));
    }
    // The outline has only the first name of `var a, b int`.
    let is_later_name = |node: Node<'_>| {
        node.text() == name && node.field_name() == Some("name") && node.kind() == "identifier"
    };
    let is_declared = source
        .tree()
        .root()
        .walk(|node| node.role() != Role::Function)
        .any(is_later_name);
    (is_declared || !source.tree().errors().is_empty()).then_some(Answer::Assumed)
}
