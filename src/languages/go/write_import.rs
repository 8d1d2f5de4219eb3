//! How an import is written in Go.

use crate::languages::import_style::{Group, ImportStyle, NewImport, Provider, declared_package};
use crate::languages::resolution::Resolver;
use crate::support::paths;
use crate::syntax::Source;

pub(super) struct Style;

impl ImportStyle for Style {
    fn imports_of(
        &self,
        resolver: &Resolver,
        _from: &Source,
        provider: &Provider<'_>,
    ) -> Vec<NewImport> {
        let path = provider
            .is_module_name
            .then(|| import_path(resolver, provider.source))
            .flatten();
        Vec::from_iter(path.map(|path| provider.whole(path)))
    }

    fn write(&self, _source: &Source, import: &NewImport) -> String {
        let NewImport { module, local, .. } = import;
        let needs_alias = !module.split(['/', '.', '-']).any(|part| part == local);
        if needs_alias {
            format!("{local} \"{module}\"")
        } else {
            format!("\"{module}\"")
        }
    }

    fn module_name<'a>(&self, source: &'a Source) -> &'a str {
        declared_package(source).unwrap_or_default()
    }

    fn parse(&self, from: &Source, text: &str) -> Source {
        Source::new(&from.path, &format!("{text}\n"))
    }

    fn block_keyword(&self) -> Option<&'static str> {
        Some("import ")
    }

    /// Only a path from outside the standard library starts with a host's name.
    fn group(&self, module: &str, _has_modifier: bool) -> Group {
        let has_host = module
            .split('/')
            .next()
            .is_some_and(|host| host.contains('.'));
        if has_host {
            Group::External
        } else {
            Group::Standard
        }
    }
}

/// The path of a file's package, by the nearest `go.mod`.
fn import_path(resolver: &Resolver, home: &Source) -> Option<String> {
    paths::ancestors(&home.path).find_map(|root| {
        let manifest = resolver.read(&paths::join(root, "go.mod")?)?;
        let module = manifest
            .text()
            .lines()
            .find_map(|line| line.strip_prefix("module ")?.split_whitespace().next())?;
        paths::join(
            module.trim_matches('"'),
            &paths::parent(&home.path)[root.len()..],
        )
    })
}
