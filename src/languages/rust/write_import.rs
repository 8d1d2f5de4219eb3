//! How an import is written in Rust.

use crate::languages::import_style::{Edit, Group, ImportStyle, NewImport, Provider, lists};
use crate::languages::resolution::Resolver;
use crate::syntax::{Imported, Node, Source, Span, holds};

pub(super) struct Style;

impl ImportStyle for Style {
    fn imports_of(
        &self,
        _resolver: &Resolver,
        _from: &Source,
        provider: &Provider<'_>,
    ) -> Vec<NewImport> {
        provider.by_path(provider.exports(), &["/mod", "/lib", "/main"], spellings)
    }

    fn write(&self, _source: &Source, import: &NewImport) -> String {
        let (module, entry) = (&import.module, import.entry(" as "));
        if module.is_empty() {
            format!("use {entry};")
        } else {
            format!("use {module}::{entry};")
        }
    }

    fn names_packages_in_paths(&self) -> bool {
        true
    }

    fn join(&self, source: &Source, import: &NewImport) -> Option<Edit> {
        let first =
            lists::first_sibling(source, import).filter(|_| !lists::has_no_lists(source))?;
        if source
            .tree()
            .smallest_containing(&first.span)
            .ancestors()
            .any(|outer| outer.kind() == "use_list")
        {
            return lists::insertion(source, first, import);
        }

        // `use a::b` becomes `use a::{b, c}`.
        let (path, last) = source.slice(&first.span).rsplit_once("::")?;
        let entry = import.entry(" as ");
        let mut both = [last, &entry];
        both.sort();
        Some((
            first.span.clone(),
            format!("{path}::{{{}}}", both.join(", ")),
        ))
    }

    fn group(&self, module: &str, _has_modifier: bool) -> Group {
        match module.split(['.', ':', '/']).next().unwrap_or_default() {
            "std" | "core" | "alloc" => Group::Standard,
            "crate" | "super" | "self" => Group::Own,
            _ => Group::by_spelling(module),
        }
    }

    /// An attribute above a `use` belongs to that alone.
    fn stands_apart(&self, statement: Node<'_>) -> bool {
        statement
            .prev_sibling()
            .is_some_and(|before| before.kind() == "attribute_item")
    }

    fn is_inline_module(&self, node: Node<'_>) -> bool {
        node.kind() == "mod_item"
    }

    /// Through `use super::*`.
    fn sees_outer_imports(&self, source: &Source, module: Node<'_>) -> bool {
        let mut globs = source
            .outline()
            .imports
            .iter()
            .filter(|import| import.imported == Imported::All);
        globs.any(|glob| glob.module == "super" && holds(&module.span(), &glob.span))
    }

    /// A format string captures `{name}`.
    fn is_code_in_string(&self, source: &Source, _string: Node<'_>, span: &Span) -> bool {
        source.text()[..span.start].ends_with('{')
    }

    fn unwraps_last_entry(&self, list: Node<'_>, entry: Node<'_>) -> bool {
        list.kind() == "use_list" && entry.text() != "self"
    }
}

/// `crate::` and each ending of the path, since any folder above may be the crate's root.
fn spellings(module: &str) -> Vec<String> {
    let parts: Vec<_> = module.split('/').collect();
    (0..=parts.len())
        .map(|skipped| [&["crate"], &parts[skipped..]].concat().join("::"))
        .collect()
}
