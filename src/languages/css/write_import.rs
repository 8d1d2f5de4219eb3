//! How an import is written in a stylesheet.

use crate::languages::import_style::{ImportStyle, NewImport, Provider, folder_name, quoted};
use crate::languages::resolution::Resolver;
use crate::support::paths;
use crate::syntax::{Language, Node, Source};

pub(super) struct Style;

impl ImportStyle for Style {
    fn imports_of(
        &self,
        _resolver: &Resolver,
        from: &Source,
        provider: &Provider<'_>,
    ) -> Vec<NewImport> {
        if !provider.exports() && !provider.is_module_name {
            return Vec::new();
        }
        let path = &provider.source.path;
        let file = paths::join(paths::parent(path), provider.name)
            .filter(|_| !paths::stem(path).ends_with("index"));
        let module = paths::relative(
            paths::parent(&from.path),
            file.as_deref().unwrap_or(paths::parent(path)),
        );
        vec![provider.whole(module.trim_start_matches("./").into())]
    }

    fn write(&self, source: &Source, import: &NewImport) -> String {
        let NewImport { module, local, .. } = import;
        let is_own_name = paths::stem(module).trim_start_matches('_') == local;
        let alias = if is_own_name {
            String::new()
        } else {
            format!(" as {local}")
        };
        let end = if source.language == Language::Sass {
            ""
        } else {
            ";"
        };
        format!("@use {}{alias}{end}", quoted(source, module))
    }

    /// A partial's name starts with an underscore, which its module's lacks.
    fn module_name<'a>(&self, source: &'a Source) -> &'a str {
        folder_name(source).unwrap_or(paths::stem(&source.path).trim_start_matches('_'))
    }

    fn separates_groups(&self) -> bool {
        false
    }

    /// Sass wants every `@use` above the first `@import`.
    fn stands_apart(&self, statement: Node<'_>) -> bool {
        statement.text().starts_with("@import")
    }
}
