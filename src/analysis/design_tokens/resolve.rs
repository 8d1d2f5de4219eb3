//! Which declarations a name means at the site where it is used.

use std::sync::{Arc, PoisonError};

use super::data::DATA;
use super::index::{Key, Token};
use super::map::{Found, TokenMap, UseSite, undeclared};
use super::reference::Reference;
use super::sheet;
use super::sources::is_named_for_tokens;
use crate::analysis::packages;
use crate::analysis::unresolved::Unresolved;
use crate::support::paths;
use crate::support::word_list::kebab;
use crate::syntax::Language;

impl TokenMap<'_> {
    /// The declarations that decide what `name` is worth at `site`: its default, and each theme's.
    pub fn find(
        &self,
        name: &str,
        namespace: Option<&str>,
        site: &UseSite,
    ) -> Result<Vec<Arc<Token>>, Unresolved> {
        let declared = match name.chars().next() {
            Some('$' | '@') => self.variable(name, namespace, site),
            Some('-') => self.custom_property(name, site),
            _ => Err(undeclared(name)),
        };
        // The sheets that are built from JSON tokens are often not committed.
        declared.or_else(|why| {
            self.nearest(self.shared().get(&Key::Json(kebab(name))), site)
                .ok_or(why)
        })
    }

    fn custom_property(&self, name: &str, site: &UseSite) -> Found {
        let key = Key::of(name);
        let (own, shared) = (
            self.declared_as(&site.source, &key),
            self.shared().get(&key),
        );
        let defaults = || shared.iter().filter(|token| token.scope().is_default());
        let surrounds = |token: &&Arc<Token>| {
            let scope = token.scope();
            scope.is_default() && scope.owner.is_some() && scope.holds(site.offset)
        };
        // The rule that the site stands in comes first, then the page, then whatever wraps the page.
        let page = || defaults().find(|token| token.scope().owner.is_none());
        let applying = if let Some(rule) = own.iter().rfind(surrounds) {
            own.iter()
                .filter(|token| token.scope().owner == rule.scope().owner)
                .cloned()
                .collect()
        } else if let Some(root) = page().or_else(|| defaults().find(|token| token.is_in_source)) {
            under_root(shared, root)
        } else if own.is_empty() {
            shared.to_vec()
        } else {
            own
        };
        let found = self
            .nearest(&applying, site)
            .or_else(|| self.nearest(self.private().get(&key), site));
        found.ok_or_else(|| undeclared(name))
    }

    /// A declaration that gives the custom property `token` another value at some widths, in print or the like.
    pub fn conditional_override(&self, token: &Token) -> Option<Arc<Token>> {
        let package =
            |token: &Token| packages::package_of(self.snapshot, &token.source.path).to_owned();
        let overrides = |other: &&Arc<Token>| {
            other.scope().is_conditional
                && other.scope().owner.is_none()
                && other.declaration.value != token.declaration.value
                && package(other) == package(token)
        };
        let name =
            Some(&token.declaration.name).filter(|_| token.declaration.is_custom_property())?;
        self.shared()
            .get(&Key::of(name))
            .iter()
            .find(overrides)
            .cloned()
    }

    /// Whether a reference names something, be it a token or what a script or a library sets.
    pub fn check(&self, reference: &Reference, site: &UseSite) -> Result<(), Unresolved> {
        let name = &reference.name;
        if name.starts_with("--") && self.is_declared_nearby(name, site) {
            return Ok(());
        }
        let found = if name.starts_with(['-', '$', '@']) {
            self.find(name, reference.namespace.as_deref(), site)
                .map(drop)
        } else {
            self.theme_path(name, site).map(drop)
        };
        found.map_err(|why| self.explain(name, site, why))
    }

    fn is_declared_nearby(&self, name: &str, site: &UseSite) -> bool {
        let sheets = paths::ancestors(&site.source.path).flat_map(|folder| self.sheets_at(folder));
        let mut sources = [site.source.path.clone()]
            .into_iter()
            .chain(sheets)
            .filter_map(|path| self.read(&path));
        sources.any(|source| !self.declared_as(&source, &Key::of(name)).is_empty())
    }

    /// The sheets that are named for tokens, in `folder` or a style folder of its own.
    fn sheets_at(&self, folder: &str) -> Vec<String> {
        let find = || {
            let folders = DATA
                .style_folders
                .iter()
                .filter_map(|own| paths::join(folder, own));
            let files = folders.flat_map(|folder| self.snapshot.list(&folder));
            files
                .filter(|path| Language::of(path).is_stylesheet() && is_named_for_tokens(path))
                .collect()
        };
        self.sheets
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(folder.to_owned())
            .or_insert_with(find)
            .clone()
    }
}

/// Of `tokens`, those that are set where `root` is, then those of the themes that may be laid over it.
fn under_root(tokens: &[Arc<Token>], root: &Token) -> Vec<Arc<Token>> {
    let is_theme = |token: &&Arc<Token>| match &token.scope().owner {
        None => token.scope().theme.is_some(),
        // A file of tokens that has a lone class for its root, as `.sea` in `themes/sea.css`.
        Some(owner) => {
            token.is_in_source
                && token.source.path != root.source.path
                && owner.starts_with('.')
                && !owner.contains(' ')
                && !sheet::is_component_name(owner)
        }
    };
    let (same, others): (Vec<_>, Vec<_>) = tokens
        .iter()
        .partition(|token| token.scope().owner == root.scope().owner);
    same.into_iter()
        .chain(others.into_iter().filter(is_theme))
        .cloned()
        .collect()
}
