//! `package.json`: dependencies, workspaces, `exports` and `imports`.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{DATA, at, entry_of, file_at, json, strings, targets};
use crate::languages::resolution::{Answer, Missing, Resolver};
use crate::support::paths::{self, child, fits_any};

const DEPENDENCY_KEYS: [&str; 4] = [
    "dependencies",
    "devDependencies",
    "peerDependencies",
    "optionalDependencies",
];

/// A bare specifier's package, and the path inside it.
pub(super) fn split(specifier: &str) -> (&str, &str) {
    let cut = specifier
        .match_indices('/')
        .nth(usize::from(specifier.starts_with('@')));
    cut.map_or((specifier, ""), |(at, _)| {
        (&specifier[..at], &specifier[at + 1..])
    })
}

/// What the enclosing manifests make of a bare specifier. `None` if they have no say.
pub(super) fn resolve(resolver: &Resolver, from: &str, specifier: &str) -> Option<Answer> {
    let (name, inner) = split(specifier);
    if DATA
        .builtins
        .iter()
        .chain(&DATA.hosted)
        .any(|builtin| builtin == name)
    {
        return Some(Answer::Assumed);
    }
    let files: Vec<_> = paths::ancestors(from)
        .map(|it| (it, json(resolver, &child(it, "package.json"))))
        .collect();
    let manifests: Vec<_> = files
        .iter()
        .filter_map(|(folder, file)| Some((*folder, file.as_ref().as_ref()?)))
        .collect();
    let (own_folder, own) = *manifests.first()?;
    if specifier.starts_with('#') {
        return by_targets(resolver, own_folder, &targets(&own["imports"], specifier)?);
    }
    if name.starts_with(['~', '$', '_', '%']) || name.starts_with("@/") || name == "@" {
        return None;
    }
    for (folder, manifest) in &manifests {
        if let Some(version) = version_of(manifest, name) {
            let linked = linked(resolver, from, folder, name, version);
            return Some(linked.map_or(Answer::Assumed, |folder| inside(resolver, &folder, inner)));
        }
        if manifest["name"] == name && manifest.get("exports").is_some() {
            return Some(inside(resolver, folder, inner));
        }
    }
    if manifests
        .iter()
        .any(|(_, manifest)| supplies(manifest, name))
    {
        return Some(Answer::Assumed);
    }
    let folder = workspace(resolver, from, name);
    Some(folder.map_or_else(
        || Answer::no_package(name),
        |folder| inside(resolver, &folder, inner),
    ))
}

pub(super) fn version_of<'a>(manifest: &'a Value, name: &str) -> Option<&'a str> {
    DEPENDENCY_KEYS
        .iter()
        .find_map(|key| manifest[key][name].as_str())
}

/// Whether a manifest may supply a package that it does not list. One that does not parse may.
fn supplies(manifest: &Value, name: &str) -> bool {
    let types = format!("@types/{}", name.trim_start_matches('@').replace('/', "__"));
    let is_aliased = |key: &&str| {
        let aliases = manifest.pointer(key).and_then(Value::as_object);
        aliases.is_some_and(|aliases| {
            aliases
                .keys()
                .any(|alias| alias.contains(name.split('/').next().unwrap_or(name)))
        })
    };
    !manifest.is_object()
        || manifest["name"] == name
        || version_of(manifest, &types).is_some()
        || manifest["engines"].get(name).is_some()
        || [
            "/alias",
            "/browser",
            "/_moduleAliases",
            "/jest/moduleNameMapper",
        ]
        .iter()
        .any(is_aliased)
        || DATA
            .provided
            .iter()
            .any(|(host, names)| version_of(manifest, host).is_some() && fits_any(names, name))
}

/// The folder of a dependency that is a link into the repository.
fn linked(
    resolver: &Resolver,
    from: &str,
    folder: &str,
    name: &str,
    version: &str,
) -> Option<String> {
    if let Some(path) = version
        .strip_prefix("file:")
        .or(version.strip_prefix("link:"))
    {
        return paths::join(folder, path)
            .filter(|path| resolver.tree.exists(&child(path, "package.json")));
    }
    if version.starts_with("workspace:") || version == "*" {
        return workspace(resolver, from, name);
    }
    // Any other version of a workspace's name may be a published one, with other exports.
    let folder = namesake(resolver, from, name)?;
    let is_current = field(resolver, &folder, "version")? == version.trim_start_matches(['^', '~']);
    is_current.then_some(folder)
}

fn field(resolver: &Resolver, folder: &str, key: &str) -> Option<String> {
    json(resolver, &child(folder, "package.json"))
        .as_ref()
        .as_ref()?[key]
        .as_str()
        .map(str::to_owned)
}

/// The patterns of the workspaces whose root is `folder`.
fn patterns(resolver: &Resolver, folder: &str) -> Vec<String> {
    let pnpm = resolver.read(&child(folder, "pnpm-workspace.yaml"));
    let pnpm: Value = pnpm
        .and_then(|file| crate::support::parser_limits::yaml(file.text()))
        .unwrap_or_default();
    let (npm, lerna) = (
        json(resolver, &child(folder, "package.json")),
        json(resolver, &child(folder, "lerna.json")),
    );
    let npm = npm.iter().map(|manifest| {
        manifest["workspaces"]
            .get("packages")
            .unwrap_or(&manifest["workspaces"])
    });
    let lists = npm.chain(
        lerna
            .iter()
            .chain([&pnpm])
            .map(|config| &config["packages"]),
    );
    lists
        .flat_map(strings)
        .filter(|pattern| !pattern.starts_with('!'))
        .map(str::to_owned)
        .collect()
}

/// The folders of the workspaces under `root`.
pub(super) fn members(resolver: &Resolver, root: &str) -> Vec<String> {
    patterns(resolver, root)
        .iter()
        .flat_map(|pattern| resolver.folders(root, pattern))
        .collect()
}

/// The workspace called `name`, if its folder is too. This reads no other workspace's manifest.
fn namesake(resolver: &Resolver, from: &str, name: &str) -> Option<String> {
    let guess = |root: &str, pattern: &str| {
        paths::join(
            root,
            &pattern
                .replace("**", "*")
                .replace('*', paths::file_name(name)),
        )
    };
    let mut guesses = paths::ancestors(from).flat_map(|root| {
        patterns(resolver, root)
            .into_iter()
            .filter_map(move |pattern| guess(root, &pattern))
    });
    guesses.find(|folder| field(resolver, folder, "name").is_some_and(|own| own == name))
}

/// The folder of the workspace called `name`.
pub(super) fn workspace(resolver: &Resolver, from: &str, name: &str) -> Option<String> {
    let all = |root: &str| -> BTreeMap<String, String> {
        members(resolver, root)
            .into_iter()
            .filter_map(|folder| Some((field(resolver, &folder, "name")?, folder)))
            .collect()
    };
    namesake(resolver, from, name).or_else(|| {
        paths::ancestors(from).find_map(|root| {
            resolver
                .cache::<super::Cache>()
                .workspaces
                .get(root, || all(root))
                .get(name)
                .cloned()
        })
    })
}

/// The module at `inner` in the package at `folder`.
fn inside(resolver: &Resolver, folder: &str, inner: &str) -> Answer {
    let manifest = json(resolver, &child(folder, "package.json"));
    let exports = manifest
        .as_ref()
        .as_ref()
        .map(|manifest| &manifest["exports"])
        .filter(|exports| !exports.is_null());
    let Some(exports) = exports else {
        return match paths::join(folder, inner) {
            _ if inner.is_empty() => entry_of(resolver, folder).unwrap_or(Answer::Assumed),
            // A package may be published from its sources' folder, or from its build's.
            Some(path) => Answer::best([
                at(resolver, &path),
                at(resolver, &child(folder, &format!("src/{inner}"))),
            ])
            .unwrap_or(Answer::Assumed),
            None => Answer::Assumed,
        };
    };
    let subpaths: Vec<_> = exports
        .as_object()
        .into_iter()
        .flat_map(|map| map.keys())
        .collect();
    let found = if subpaths.iter().any(|key| key.starts_with('.')) {
        targets(exports, format!("./{inner}").trim_end_matches('/'))
    } else {
        inner
            .is_empty()
            .then(|| strings(exports).into_iter().map(str::to_owned).collect())
    };
    match found.and_then(|found| by_targets(resolver, folder, &found)) {
        Some(answer) => answer,
        None if subpaths.iter().any(|key| key.ends_with('/')) => Answer::Assumed,
        None => Answer::Missing(Missing::Name {
            name: format!("./{inner}"),
            module: child(folder, "package.json"),
        }),
    }
}

/// Whether a specifier goes through the `imports` or `exports` of the package that it is written in.
pub(crate) fn is_mapped(resolver: &Resolver, from: &str, specifier: &str) -> bool {
    let is_own_name =
        |folder| field(resolver, folder, "name").is_some_and(|name| name == split(specifier).0);
    specifier.starts_with('#') || paths::ancestors(from).any(is_own_name)
}

/// Whether the package at `folder` offers `file` under a name such as `./util`.
pub(crate) fn exports_as(resolver: &Resolver, folder: &str, name: &str, file: &str) -> bool {
    let answer = inside(resolver, folder, name.trim_start_matches("./"));
    matches!(answer, Answer::Module(files) if files.iter().any(|found| found == file))
}

/// Each wildcard key of `exports` that offers `file`, with the name that it gives it.
pub(crate) fn wildcard_names(
    resolver: &Resolver,
    folder: &str,
    file: &str,
) -> Vec<(String, String)> {
    let manifest = json(resolver, &child(folder, "package.json"));
    let exports = manifest
        .as_ref()
        .as_ref()
        .and_then(|manifest| manifest["exports"].as_object());
    let Some(exports) = exports.filter(|_| paths::is_within(file, folder)) else {
        return Vec::new();
    };

    // The star stands for a run of the path's parts, with or without an extension.
    let mut fillings = Vec::new();
    for start in [0]
        .into_iter()
        .chain(file.match_indices('/').map(|(at, _)| at + 1))
    {
        let tail = &file[start..];
        fillings.extend(
            tail.match_indices(['.', '/'])
                .map(|(end, _)| &tail[..end])
                .chain([tail]),
        );
    }

    let mut names = Vec::new();
    for key in exports.keys().filter(|key| key.contains('*')) {
        let mut tried = fillings.iter().map(|filling| key.replace('*', filling));
        names.extend(
            tried
                .find(|name| exports_as(resolver, folder, name, file))
                .map(|name| (key.clone(), name)),
        );
    }
    names
}

/// The files behind an entry of `exports` or `imports`. Each condition may have names of its own.
fn by_targets(resolver: &Resolver, folder: &str, targets: &[String]) -> Option<Answer> {
    let mut files: Vec<String> = Vec::new();
    for target in targets {
        if let Some(Answer::Module(found)) = built_or_source(resolver, folder, target) {
            files.extend(
                found
                    .into_iter()
                    .filter(|file| !files.contains(file))
                    .collect::<Vec<_>>(),
            );
        }
    }
    if !files.is_empty() {
        return Some(Answer::Module(files));
    }
    let unfound =
        |target: &String| match paths::join(folder, target).filter(|_| target.starts_with('.')) {
            Some(path) if resolver.tree.is_folder(paths::parent(&path)) && !is_output(target) => {
                at(resolver, &path)
            }
            _ => Answer::Assumed,
        };
    Answer::best(targets.iter().map(unfound))
}

pub(crate) fn is_output(target: &str) -> bool {
    DATA.output_folders
        .iter()
        .any(|output| paths::is_within(target.trim_start_matches("./"), output))
}

/// An entry point of the package at `folder` or, if it is built, the source that it is built from.
pub(super) fn built_or_source(resolver: &Resolver, folder: &str, target: &str) -> Option<Answer> {
    file_at(resolver, &paths::join(folder, target)?).or_else(|| {
        let (_, rest) = target
            .trim_start_matches("./")
            .split_once('/')
            .filter(|_| is_output(target))?;
        let stem = paths::join(paths::parent(rest), paths::stem(rest))?;
        file_at(resolver, &child(folder, &format!("src/{stem}")))
    })
}
