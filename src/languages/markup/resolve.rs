//! The imports of a component, each resolved by the language of the block that holds it.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::is_in_style_block;
use crate::languages::css::resolve::Imports as StyleImports;
use crate::languages::javascript::resolve::Imports as ScriptImports;
use crate::languages::javascript::resolve::references::of_script;
use crate::languages::resolution::references::Shadowing;
use crate::languages::resolution::{Answer, ImportResolver, Reference, Resolver};
use crate::syntax::{Import, Node, Source};

pub(super) struct Imports;

impl ImportResolver for Imports {
    fn lookup(
        &self,
        resolver: &Resolver,
        from: &Source,
        import: &Import,
        members: &[&str],
    ) -> Answer {
        if is_style(from, import) {
            StyleImports.lookup(resolver, from, import, members)
        } else {
            ScriptImports.lookup(resolver, from, import, members)
        }
    }

    fn references(&self, source: &Source) -> Vec<Reference> {
        let in_scripts = source
            .outline()
            .imports
            .iter()
            .filter(|import| !is_style(source, import))
            .collect();
        let mut found = of_script(source, in_scripts, Shadowing::ByMention);
        found.extend(StyleImports.references(source));
        found
    }

    /// A page's scripts resolve in the browser.
    fn reads(&self, path: &str) -> bool {
        !path.ends_with(".html") && !path.ends_with(".htm")
    }

    fn may_supply(&self, resolver: &Resolver, from: &Arc<Source>, name: Node<'_>) -> bool {
        ScriptImports.may_supply(resolver, from, name)
    }

    fn is_in_workspace(&self, resolver: &Resolver, from: &Source, import: &Import) -> bool {
        ScriptImports.is_in_workspace(resolver, from, import)
    }

    fn is_hoisted(&self, resolver: &Resolver, from: &Source, package: &str) -> bool {
        ScriptImports.is_hoisted(resolver, from, package)
    }

    fn props(
        &self,
        resolver: &Resolver,
        from: &Arc<Source>,
        tag: &str,
    ) -> Option<BTreeSet<String>> {
        ScriptImports.props(resolver, from, tag)
    }
}

fn is_style(source: &Source, import: &Import) -> bool {
    is_in_style_block(source.tree().node(import.statement))
}
