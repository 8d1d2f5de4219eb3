//! How an import is written in Python.

use super::resolve::standard_module;
use crate::languages::import_style::{
    Edit, Group, ImportStyle, NewImport, Provider, by_module, lists,
};
use crate::languages::resolution::Resolver;
use crate::support::paths;
use crate::syntax::{Imported, Node, Source, Span};

pub(super) struct Style;

impl ImportStyle for Style {
    fn imports_of(
        &self,
        resolver: &Resolver,
        from: &Source,
        provider: &Provider<'_>,
    ) -> Vec<NewImport> {
        // A module passes on whatever it imports.
        let is_passed_on =
            provider.is_cited && provider.source.outline().import_of(provider.name).is_some();
        provider.by_path(
            is_passed_on || provider.exports(),
            &["/__init__"],
            |module| spellings(resolver, from, module),
        )
    }

    fn write(&self, _source: &Source, import: &NewImport) -> String {
        let NewImport {
            module,
            imported,
            local,
            ..
        } = import;
        match imported {
            Imported::Name(_) => format!("from {module} import {}", import.entry(" as ")),
            _ if module.split('.').next() == Some(local) => format!("import {module}"),
            _ => format!("import {module} as {local}"),
        }
    }

    fn relative_module(&self, module: &str, source: &Source, from: &Source) -> Option<String> {
        let rest = module.trim_start_matches('.');
        let folder =
            paths::ancestors(&source.path).nth((module.len() - rest.len()).checked_sub(1)?)?;
        Some(dotted(from, &paths::join(folder, &rest.replace('.', "/"))?))
    }

    fn parse(&self, from: &Source, text: &str) -> Source {
        Source::new(&from.path, &format!("{text}\n"))
    }

    fn join(&self, source: &Source, import: &NewImport) -> Option<Edit> {
        // Two statements for one module, and no list, show that the file wants a line for each name.
        let repeats_module = source
            .outline()
            .imports
            .array_windows()
            .any(|[a, b]| a.module == b.module);
        if repeats_module && lists::has_no_lists(source) {
            return None;
        }
        lists::insertion(source, lists::first_sibling(source, import)?, import)
    }

    fn group(&self, module: &str, _has_modifier: bool) -> Group {
        match module.split(['.', ':', '/']).next().unwrap_or_default() {
            "__future__" => Group::Leading,
            top if standard_module(top).is_some() => Group::Standard,
            _ => Group::by_spelling(module),
        }
    }

    /// `import a` comes before `from a import b`.
    fn sort_key(&self, module: &str, imported: &Imported) -> (bool, String) {
        match imported {
            Imported::Name(_) => (true, module.to_lowercase()),
            _ => by_module(module, imported),
        }
    }

    fn imports_run_in_order(&self, _source: &Source) -> bool {
        true
    }

    /// As PEP 8 asks above a function or a class.
    fn wants_two_blank_lines(&self, statement: Node<'_>) -> bool {
        statement.kind().ends_with("_definition")
    }

    /// A quoted annotation.
    fn is_code_in_string(&self, _source: &Source, string: Node<'_>, _span: &Span) -> bool {
        string.ancestors().any(|outer| outer.kind() == "type")
    }
}

/// The dotted name from each folder that may be a root, after the relative one if the file writes those.
fn spellings(resolver: &Resolver, from: &Source, module: &str) -> Vec<String> {
    let is_package = |folder: &str| {
        paths::join(folder, "__init__.py").is_some_and(|path| resolver.read(&path).is_some())
    };
    let roots = std::iter::once(module)
        .chain(paths::ancestors(module))
        .filter(|folder| !is_package(folder));
    let mut names: Vec<_> = roots
        .map(|root| {
            module[root.len()..]
                .trim_start_matches('/')
                .replace('/', ".")
        })
        .collect();
    // A file is no root, so only a folder's own name can be empty.
    names.retain(|name| !name.is_empty() || resolver.read(&format!("{module}.py")).is_none());
    if from
        .outline()
        .imports
        .iter()
        .any(|import| import.module.starts_with('.'))
    {
        names.insert(0, dotted(from, module));
    }
    names
}

/// The relative name of the module at `to`.
fn dotted(from: &Source, to: &str) -> String {
    let (up, down) = paths::way(paths::parent(&from.path), to);
    ".".repeat(up + 1) + &down.replace('/', ".")
}
