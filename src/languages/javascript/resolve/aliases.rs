//! Other names for a module: `paths` and `baseUrl`, a bundler's aliases, and `declare module`.

use serde_json::Value;

use super::{DATA, at, json, packages, probe, star, strings, targets};
use crate::languages::resolution::{Answer, Resolver};
use crate::support::paths::{self, child, fits_any};
use crate::syntax::{Node, Role, Source};

/// What one `tsconfig.json` says about modules, with what it extends.
#[derive(Default)]
pub(super) struct Project {
    base_url: Option<String>,
    /// `paths`, and the folder of the file that sets it.
    paths: Option<(Value, String)>,
    has_root_dirs: bool,
}

impl Project {
    fn read(resolver: &Resolver, path: String) -> Self {
        /// This ends a cycle of `extends`.
        const MOST_FILES: usize = 16;
        let (mut project, mut pending) = (Self::default(), vec![path]);
        for _ in 0..MOST_FILES {
            let Some(path) = pending.pop() else { break };
            let config = json(resolver, &path);
            let Some(config) = &*config else { continue };
            let (folder, options) = (paths::parent(&path), &config["compilerOptions"]);
            let base_url = options["baseUrl"]
                .as_str()
                .and_then(|url| paths::join(folder, url));
            project.base_url = project.base_url.or(base_url);
            project.paths = project
                .paths
                .or_else(|| Some((options.get("paths")?.clone(), folder.to_owned())));
            project.has_root_dirs |= options.get("rootDirs").is_some();
            pending.extend(
                strings(&config["extends"])
                    .into_iter()
                    .filter_map(|name| extended(resolver, &path, name)),
            );
        }
        project
    }

    fn resolve(&self, resolver: &Resolver, own_folder: &str, specifier: &str) -> Option<Answer> {
        let mapped = self.paths.as_ref().and_then(|(map, folder)| {
            // A pattern that takes everything says nothing of what it does not find.
            let is_specific = map
                .as_object()?
                .keys()
                .any(|key| key != "*" && star(key, specifier).is_some());
            let answers = targets(map, specifier)?.into_iter().filter_map(|target| {
                let path = match target.strip_prefix("${configDir}") {
                    Some(rest) => paths::join(own_folder, rest),
                    None => paths::join(self.base_url.as_ref().unwrap_or(folder), &target),
                };
                let Some(path) = path else {
                    return Some(Answer::Assumed);
                };
                if is_specific {
                    Some(at(resolver, &path))
                } else {
                    probe(resolver, &path)
                }
            });
            Answer::best(answers)
        });
        let under_base = self
            .base_url
            .as_ref()
            .and_then(|base| probe(resolver, &paths::join(base, specifier)?));
        Answer::best(mapped.into_iter().chain(under_base))
    }
}

/// The file that `extends` names, if it is in the repository.
fn extended(resolver: &Resolver, from: &str, name: &str) -> Option<String> {
    let path = if name.starts_with('.') {
        paths::join(paths::parent(from), name)?
    } else {
        let (package, rest) = packages::split(name);
        paths::join(&packages::workspace(resolver, from, package)?, rest)?
    };
    [format!("{path}.json"), child(&path, "tsconfig.json"), path]
        .into_iter()
        .find(|path| resolver.tree.exists(path))
}

/// The projects of a folder. Which of them includes a file is not worked out, so all count.
fn projects(resolver: &Resolver, folder: &str) -> std::sync::Arc<Vec<Project>> {
    resolver.cache::<super::Cache>().projects.get(folder, || {
        let is_config =
            |path: &String| paths::name_matches("*sconfig*.json", paths::file_name(path));
        let is_root = ["tsconfig.json", "jsconfig.json", "package.json"]
            .iter()
            .any(|it| resolver.tree.exists(&child(folder, it)));
        let configs = if is_root {
            resolver.tree.list(folder)
        } else {
            Vec::new()
        };
        configs
            .into_iter()
            .filter(is_config)
            .map(|path| Project::read(resolver, path))
            .collect()
    })
}

/// What the nearest project that maps `specifier` makes of it.
pub(super) fn by_project(resolver: &Resolver, from: &str, specifier: &str) -> Option<Answer> {
    paths::ancestors(from).find_map(|folder| {
        Answer::best(
            projects(resolver, folder)
                .iter()
                .filter_map(|project| project.resolve(resolver, folder, specifier)),
        )
    })
}

/// Whether `rootDirs` lays other folders over the one that holds `from`.
pub(super) fn merges_folders(resolver: &Resolver, from: &str) -> bool {
    paths::ancestors(from).any(|folder| {
        projects(resolver, folder)
            .iter()
            .any(|project| project.has_root_dirs)
    })
}

/// What a bundler or a test runner may make of a specifier that no project or package explains.
pub(super) fn by_bundler(resolver: &Resolver, from: &str, specifier: &str) -> Option<Answer> {
    let configs = paths::ancestors(from).flat_map(|folder| resolver.tree.list(folder));
    let configs = configs.filter(|path| fits_any(&DATA.bundler_configs, paths::file_name(path)));
    let aliased =
        configs.filter_map(|path| by_config(resolver, &*resolver.read(&path)?, specifier));
    // `resolve.modules` and `NODE_PATH` make a source folder a root, and SvelteKit has `$lib`.
    let roots = paths::ancestors(from)
        .filter(|folder| resolver.tree.exists(&child(folder, "package.json")));
    let rooted = roots.filter_map(|folder| match specifier.strip_prefix("$lib/") {
        Some(rest) => Some(at(resolver, &paths::join(&child(folder, "src/lib"), rest)?))
            .filter(|_| resolver.tree.is_folder(&child(folder, "src/lib"))),
        None => [child(folder, "src"), folder.to_owned()]
            .iter()
            .find_map(|root| probe(resolver, &paths::join(root, specifier)?)),
    });
    Answer::best(aliased.chain(rooted))
}

/// A config is a program. An alias is followed if its target is a plain path, and any other
/// mention of the name as a key or a pattern is taken on trust.
fn by_config(resolver: &Resolver, config: &Source, specifier: &str) -> Option<Answer> {
    specifier
        .split('/')
        .next()
        .filter(|first| config.text().contains(first))?;
    let is_import = |node: Node<'_>| {
        node.kind() == "import_statement"
            || node
                .field("function")
                .is_some_and(|it| it.text() == "require")
    };
    let answers = config
        .tree()
        .root()
        .walk(|node| !is_import(node))
        .filter_map(|node| {
            let is_key = node.field_name() == Some("key");
            let written = node
                .string_content()
                .or((is_key || node.kind() == "regex_pattern").then(|| node.text()))?;
            let name = written
                .trim_start_matches('^')
                .split(['(', '*', '\\'])
                .next()?
                .trim_end_matches(['$', '/']);
            let rest = specifier
                .strip_prefix(name)
                .filter(|_| !name.is_empty() && paths::is_within(specifier, name))?;
            let target = alias_target(node).filter(|_| name == written);
            let folder =
                target.and_then(|target| paths::join(paths::parent(&config.path), &target));
            let folder = folder
                .filter(|folder| resolver.tree.is_folder(folder) || resolver.tree.exists(folder));
            Some(
                folder
                    .and_then(|folder| paths::join(&folder, rest))
                    .map_or(Answer::Assumed, |path| at(resolver, &path)),
            )
        });
    Answer::best(answers)
}

/// The path beside an alias's name, as in `"@": resolve(__dirname, "src")` or `{ find, replacement }`.
fn alias_target(name: Node<'_>) -> Option<String> {
    let has_key =
        |pair: &Node<'_>, key: &str| pair.field("key").is_some_and(|own| own.text() == key);
    let mut pair = name.parent().filter(|pair| pair.kind() == "pair")?;
    if has_key(&pair, "find") {
        pair = pair
            .parent()?
            .named_children()
            .find(|other| has_key(other, "replacement"))?;
    } else if name.field_name() != Some("key") {
        return None;
    }
    let value = pair.field("value")?;
    let is_variable = |node: Node<'_>| {
        node.kind() == "identifier"
            && node.text() != "__dirname"
            && node.parent().is_some_and(|it| it.role() == Role::Arguments)
    };
    let parts: Vec<_> = value
        .descendants()
        .filter_map(Node::string_content)
        .collect();
    (!parts.is_empty() && !value.descendants().any(is_variable)).then(|| parts.join("/"))
}

/// Whether a declaration file says `declare module` of the specifier. This walks the tree.
pub(super) fn is_ambient(resolver: &Resolver, specifier: &str) -> bool {
    let declared = resolver.cache::<super::Cache>().ambient.get("", || {
        let files = resolver
            .tree
            .files()
            .iter()
            .filter(|path| path.ends_with(".d.ts"));
        let names = |source: &Source| -> Vec<String> {
            let rests = source.text().split("declare module ").skip(1);
            rests
                .filter_map(|rest| rest.strip_prefix(['"', '\''])?.split(['"', '\'']).next())
                .map(str::to_owned)
                .collect()
        };
        files
            .filter_map(|path| resolver.read(path))
            .flat_map(|source| names(&source))
            .collect()
    });
    // `*.css` gives stylesheets a type, and does not make a package exist.
    declared
        .iter()
        .any(|pattern| !pattern.starts_with('*') && star(pattern, specifier).is_some())
}
