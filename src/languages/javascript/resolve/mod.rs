//! TypeScript and JavaScript: from a specifier to a file. `exports` goes on from a file to a name.

mod aliases;
mod exports;
mod packages;
mod props;
pub(crate) mod references;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, LazyLock};

pub(super) use packages::{exports_as, is_mapped, is_output, wildcard_names};
use serde::Deserialize;
use serde_json::Value;

use crate::languages::resolution::references::Shadowing;
use crate::languages::resolution::{
    Answer, ImportResolver, Memo, Missing, Reference, Resolver, generated,
};
use crate::support::paths::{self, child, fits_any};
use crate::support::text;
use crate::syntax::{Import, Imported, Language, Node, Source};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Data {
    extensions: Vec<String>,
    compiled_from: BTreeMap<String, Vec<String>>,
    output_folders: Vec<String>,
    builtins: Vec<String>,
    prefixed_builtins: Vec<String>,
    hosted: Vec<String>,
    provided: BTreeMap<String, Vec<String>>,
    bundler_configs: Vec<String>,
    auto_importers: Vec<String>,
    data_loaders: Vec<String>,
    platforms: Vec<String>,
    companions: Vec<String>,
}

static DATA: LazyLock<Data> = LazyLock::new(|| super::DATA.section("resolver"));

#[derive(Default)]
struct Cache {
    json: Memo<Option<Value>>,
    specifiers: Memo<Answer>,
    exports: Memo<Answer>,
    projects: Memo<Vec<aliases::Project>>,
    workspaces: Memo<BTreeMap<String, String>>,
    ambient: Memo<Vec<String>>,
}

pub(crate) struct Imports;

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
        references::of_script(
            source,
            source.outline().imports.iter().collect(),
            Shadowing::ByBinding,
        )
    }

    fn may_supply(&self, resolver: &Resolver, from: &Arc<Source>, name: Node<'_>) -> bool {
        may_be_global(resolver, from, name.text())
    }

    fn is_in_workspace(&self, resolver: &Resolver, from: &Source, import: &Import) -> bool {
        in_workspace(resolver, &from.path, &import.module).is_some()
    }

    fn is_hoisted(&self, resolver: &Resolver, from: &Source, package: &str) -> bool {
        is_hoisted(resolver, &from.path, package)
    }

    fn props(
        &self,
        resolver: &Resolver,
        from: &Arc<Source>,
        tag: &str,
    ) -> Option<BTreeSet<String>> {
        props::of_tag(resolver, from, tag)
    }
}

fn lookup(resolver: &Resolver, from: &Source, import: &Import, members: &[&str]) -> Answer {
    let first = match &import.imported {
        Imported::Name(name) => Some(name.as_str()),
        Imported::Default => Some("default"),
        _ => None,
    };
    let mut answer = resolve(resolver, &from.path, &import.module);
    for name in first.into_iter().chain(members.iter().copied()) {
        let Answer::Module(files) = &answer else {
            break;
        };
        let key = format!("{}\0{name}", files.join("\0"));
        answer = Answer::clone(
            &resolver
                .cache::<Cache>()
                .exports
                .get(&key, || exports::find(resolver, files, name)),
        );
    }
    answer
}

/// Whether npm or Yarn installs the package at the root of a workspace above `from`, because one of
/// its members declares it.
fn is_hoisted(resolver: &Resolver, from: &str, package: &str) -> bool {
    let roots = paths::ancestors(from)
        .filter(|root| !resolver.tree.exists(&child(root, "pnpm-workspace.yaml")));
    let members = roots.flat_map(|root| packages::members(resolver, root));
    let mut manifests = members.map(|folder| json(resolver, &child(&folder, "package.json")));
    manifests.any(|file| {
        file.iter()
            .any(|manifest| packages::version_of(manifest, package).is_some())
    })
}

/// The folder of the workspace package that a bare specifier starts with, and the rest of the specifier.
pub(super) fn in_workspace<'a>(
    resolver: &Resolver,
    from: &str,
    specifier: &'a str,
) -> Option<(String, &'a str)> {
    let (name, rest) = packages::split(specifier);
    Some((packages::workspace(resolver, from, name)?, rest))
}

/// Whether a name may be in scope with no import: a declaration file mentions it, or a build tool
/// adds imports by itself. This walks the tree.
fn may_be_global(resolver: &Resolver, from: &Source, name: &str) -> bool {
    let manifests =
        paths::ancestors(&from.path).map(|folder| json(resolver, &child(folder, "package.json")));
    let adds_imports = |manifest: &Value| {
        DATA.auto_importers
            .iter()
            .any(|it| packages::version_of(manifest, it).is_some())
    };
    let declarations = resolver
        .tree
        .files()
        .iter()
        .filter(|path| path.ends_with(".d.ts"));
    let declares = |file: Arc<Source>| {
        let is_global = file.text().contains("declare global") || !file.text().contains("export ");
        is_global && text::has_word(file.text(), name)
    };
    manifests
        .into_iter()
        .any(|manifest| manifest.iter().any(adds_imports))
        || declarations
            .filter_map(|path| resolver.read(path))
            .any(declares)
}

/// The file that `specifier` names when it is written in the file at `from`.
pub(crate) fn resolve(resolver: &Resolver, from: &str, specifier: &str) -> Answer {
    let key = format!("{}\0{specifier}", paths::parent(from));
    Answer::clone(
        &resolver
            .cache::<Cache>()
            .specifiers
            .get(&key, || by_kind(resolver, from, specifier)),
    )
}

fn by_kind(resolver: &Resolver, from: &str, specifier: &str) -> Answer {
    if let Some((file, _)) = specifier.split_once('?') {
        // A query hands the file to a loader, which decides what it exports.
        return Some(resolve(resolver, from, file))
            .filter(|answer| answer.missing().is_some())
            .unwrap_or(Answer::Assumed);
    }
    if let Some(name) = specifier.strip_prefix("node:") {
        let name = packages::split(name).0;
        let is_known = DATA
            .builtins
            .iter()
            .chain(&DATA.prefixed_builtins)
            .any(|builtin| builtin == name);
        return if is_known {
            Answer::Assumed
        } else {
            Answer::no_package(specifier)
        };
    }
    if specifier.is_empty()
        || specifier.starts_with('/')
        || specifier.contains(['!', ':', '*', '\\', '{', '<'])
    {
        return Answer::Assumed;
    }
    if !matches!(specifier.split('/').next(), Some("." | "..")) {
        return bare(resolver, from, specifier);
    }
    let Some(path) = paths::join(paths::parent(from), specifier) else {
        return Answer::Assumed;
    };
    let names_folder = matches!(paths::file_name(specifier), "" | "." | "..");
    let answer = names_folder
        .then(|| entry_of(resolver, &path))
        .flatten()
        .unwrap_or_else(|| at(resolver, &path));
    if answer.missing().is_some() && aliases::merges_folders(resolver, from) {
        Answer::Assumed
    } else {
        answer
    }
}

fn bare(resolver: &Resolver, from: &str, specifier: &str) -> Answer {
    let mapped = aliases::by_project(resolver, from, specifier);
    if let Some(answer) = mapped.as_ref().filter(|answer| answer.missing().is_none()) {
        return answer.clone();
    }
    let package = packages::resolve(resolver, from, specifier);
    if package
        .as_ref()
        .is_some_and(|answer| answer.missing().is_none())
    {
        return package.unwrap_or(Answer::Assumed);
    }
    // A bundler's alias mostly repeats the project's, so it overrules that only with a file.
    let is_heard = |answer: &Answer| mapped.is_none() || matches!(answer, Answer::Module(_));
    let bundled = aliases::by_bundler(resolver, from, specifier).filter(is_heard);
    match Answer::best([mapped, bundled, package].into_iter().flatten()) {
        Some(Answer::Missing(Missing::Package(_))) if aliases::is_ambient(resolver, specifier) => {
            Answer::Assumed
        }
        answer => answer.unwrap_or(Answer::Assumed),
    }
}

/// The module at `path`, which may lack its extension or be a folder.
fn at(resolver: &Resolver, path: &str) -> Answer {
    probe(resolver, path).unwrap_or_else(|| {
        // Where git ignores all compiled output, it is the source that must be there.
        let is_output = |ending: &String| {
            path.ends_with(ending)
                && generated::is_ignored(
                    resolver,
                    &child(paths::parent(path), &format!("any{ending}")),
                )
        };
        let endings: &[&str] = if DATA.compiled_from.keys().any(is_output) {
            &[".ts"]
        } else if paths::file_name(path).contains('.') {
            &["", ".ts"]
        } else {
            &[".ts", "/index.ts", ".json"]
        };
        // `a.js` may be compiled from an `a.ts` that is fetched or generated.
        let is_ignored_source = DATA.compiled_from.iter().any(|(ending, sources)| {
            let stem = path.strip_suffix(ending);
            let source = stem.zip(sources.first());
            source.is_some_and(|(stem, it)| generated::is_ignored(resolver, &format!("{stem}{it}")))
        });
        match is_ignored_source {
            true => Answer::Assumed,
            false => resolver.absent(path, endings),
        }
    })
}

/// The module at `path`, if there is any sign of one.
fn probe(resolver: &Resolver, path: &str) -> Option<Answer> {
    file_at(resolver, path)
        .or_else(|| entry_of(resolver, path))
        .or_else(|| {
            let has_variant = |stem: &str| {
                let prefix = format!("{stem}.");
                let is_variant = |rest: &str| match rest.split_once('.') {
                    Some((infix, _)) => fits_any(&DATA.platforms, infix),
                    None => !fits_any(&DATA.companions, rest),
                };
                resolver
                    .tree
                    .list(paths::parent(stem))
                    .iter()
                    .filter_map(|file| file.strip_prefix(&prefix))
                    .any(is_variant)
            };
            (has_variant(path) || has_variant(&child(path, "index"))).then_some(Answer::Assumed)
        })
}

/// Every file that `path` can mean. A script and its declarations are one module.
pub(super) fn file_at(resolver: &Resolver, path: &str) -> Option<Answer> {
    let sources = DATA
        .compiled_from
        .iter()
        .filter_map(|(output, sources)| Some((path.strip_suffix(output)?, sources)));
    let sources = sources
        .flat_map(|(stem, endings)| endings.iter().map(move |ending| format!("{stem}{ending}")));
    let extended = DATA
        .extensions
        .iter()
        .map(|extension| format!("{path}{extension}"));
    let mut files: Vec<_> = sources
        .chain([path.to_owned()])
        .chain(extended)
        .filter(|file| resolver.tree.exists(file))
        .collect();
    if files.len() > 1 {
        files.retain(|file| !file.ends_with(".json"));
    }
    (!files.is_empty()).then_some(Answer::Module(files))
}

/// The module that a folder stands for.
fn entry_of(resolver: &Resolver, folder: &str) -> Option<Answer> {
    let manifest = json(resolver, &child(folder, "package.json"));
    let mains = manifest
        .iter()
        .flat_map(|manifest| ["source", "types", "module", "main"].map(|key| &manifest[key]));
    let mains: Vec<_> = mains.filter_map(Value::as_str).collect();
    let main = mains
        .iter()
        .find_map(|main| packages::built_or_source(resolver, folder, main));
    main.or_else(|| (!mains.is_empty()).then_some(Answer::Assumed))
        .or_else(|| file_at(resolver, &child(folder, "index")))
}

/// A JSON file, which may have comments. One that does not parse is `Null`.
fn json(resolver: &Resolver, path: &str) -> Arc<Option<Value>> {
    resolver.cache::<Cache>().json.get(path, || {
        let source = resolver.read(path)?;
        Some(
            jsonc_parser::parse_to_serde_value(source.text(), &Default::default())
                .unwrap_or(Value::Null),
        )
    })
}

/// What `*` stands for when `specifier` fits a pattern with at most one.
fn star<'a>(pattern: &str, specifier: &'a str) -> Option<&'a str> {
    match pattern.split_once('*') {
        Some((prefix, suffix)) => specifier.strip_prefix(prefix)?.strip_suffix(suffix),
        None => (pattern == specifier).then_some(""),
    }
}

/// The targets of the entry of `paths`, `exports` or `imports` that fits best, under any condition.
fn targets(map: &Value, specifier: &str) -> Option<Vec<String>> {
    let fitting = map
        .as_object()?
        .iter()
        .filter_map(|(key, value)| Some((key, value, star(key, specifier)?)));
    let (_, value, filling) =
        fitting.max_by_key(|(key, ..)| (key.find('*').unwrap_or(usize::MAX), key.len()))?;
    Some(
        strings(value)
            .into_iter()
            .map(|target| target.replace('*', filling))
            .collect(),
    )
}

/// The strings in a value, at any depth, in order.
fn strings(value: &Value) -> Vec<&str> {
    let (mut found, mut pending) = (Vec::new(), vec![value]);
    while let Some(value) = pending.pop() {
        match value {
            Value::String(text) => found.push(text.as_str()),
            Value::Array(items) => pending.extend(items.iter().rev()),
            Value::Object(fields) => pending.extend(fields.values().rev()),
            _ => {}
        }
    }
    found
}

/// Whether the file at `path` is TypeScript or JavaScript throughout, which a component is not.
pub(super) fn is_plain_script(path: &str) -> bool {
    matches!(
        Language::of(path),
        Language::TypeScript | Language::Tsx | Language::JavaScript
    )
}
