//! How an import is written in Java.

use crate::languages::import_style::{
    Group, ImportStyle, NewImport, Provider, by_module, declared_package, statement,
};
use crate::languages::resolution::Resolver;
use crate::syntax::{Import, Imported, Node, Source};

pub(super) struct Style;

impl ImportStyle for Style {
    fn imports_of(
        &self,
        _resolver: &Resolver,
        _from: &Source,
        provider: &Provider<'_>,
    ) -> Vec<NewImport> {
        let Some(package) = declared_package(provider.source) else {
            return Vec::new();
        };
        if provider.is_module_name {
            return vec![provider.named(package.into())];
        }

        let is_member = provider.is_cited
            && provider
                .source
                .outline()
                .definition_of(provider.name)
                .is_some();
        let class = format!("{package}.{}", self.module_name(provider.source));
        Vec::from_iter(is_member.then(|| NewImport {
            modifier: "static ",
            ..provider.named(class)
        }))
    }

    fn write(&self, _source: &Source, import: &NewImport) -> String {
        let NewImport {
            module,
            local,
            modifier,
            ..
        } = import;
        format!("import {modifier}{module}.{local};")
    }

    fn modifier(&self, source: &Source, import: &Import) -> &'static str {
        if statement(source, import)
            .text()
            .starts_with("import static ")
        {
            "static "
        } else {
            ""
        }
    }

    /// Static imports come first, and all the others are one group.
    fn group(&self, _module: &str, is_static: bool) -> Group {
        if is_static {
            Group::Leading
        } else {
            Group::Standard
        }
    }

    fn has_modifier(&self, statement: Node<'_>) -> bool {
        statement.text().starts_with("import static")
    }

    /// By the whole name.
    fn sort_key(&self, module: &str, imported: &Imported) -> (bool, String) {
        match imported {
            Imported::Name(name) => (false, format!("{module}.{name}")),
            _ => by_module(module, imported),
        }
    }
}
