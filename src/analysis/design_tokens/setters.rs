//! What may set a custom property that no sheet declares: a library, a loop or mixin, or a script.

use std::sync::{Arc, PoisonError};

use super::data::DATA;
use super::index::Token;
use super::map::{TokenMap, UseSite};
use super::value::name_length;
use crate::analysis::packages;
use crate::analysis::unresolved::Unresolved;
use crate::support::{paths, text};
use crate::syntax::{Source, Span};

impl TokenMap<'_> {
    /// Turns `why` into [`Unresolved::Undecided`] if something other than a sheet sets the property.
    pub(super) fn explain(&self, name: &str, site: &UseSite, why: Unresolved) -> Unresolved {
        if !name.starts_with("--") || matches!(why, Unresolved::Undecided(_)) {
            return why;
        }
        let is_built = |token: &Arc<Token>| is_instance(&token.declaration.name, name);
        let origin = if self.is_from_library(name, site) {
            "a library".to_owned()
        } else if let Some(token) = self.tokens().iter().find(|token| is_built(token)) {
            format!("a loop or mixin in {}", token.source.path)
        } else if let Some(path) = self.setter(name, site) {
            path
        } else {
            return why;
        };
        Unresolved::Undecided(format!("`{name}` is set by {origin}"))
    }

    fn setter(&self, name: &str, site: &UseSite) -> Option<String> {
        let setters = || self.setters.lock().unwrap_or_else(PoisonError::into_inner);
        let known = setters().get(name).cloned();
        known.unwrap_or_else(|| {
            let path = self.search(site, &|source| is_set_in(source, name));
            setters().insert(name.to_owned(), path.clone());
            path
        })
    }

    fn is_from_library(&self, name: &str, site: &UseSite) -> bool {
        let word = name
            .trim_start_matches('-')
            .split('-')
            .next()
            .unwrap_or_default();
        let prefix = format!("--{word}-");
        let package = packages::package_of(self.snapshot, &site.source.path);
        let manifests = [package, ""].map(|package| packages::manifest(self.snapshot, package));
        let mut dependencies = manifests.iter().flatten().flat_map(packages::dependencies);
        let is_library = DATA.library_prefixes.has(word)
            || dependencies.any(|name| text::words(name).next() == Some(word));
        let is_own = || {
            self.tokens()
                .iter()
                .any(|token| token.is_in_source && token.declaration.name.starts_with(&prefix))
        };
        (is_library && name.starts_with(&prefix) && !is_own())
            || self.tailwind_variable(name, site).is_some()
    }
}

/// Whether `name` can come of a name with Sass or Less interpolation, such as `--space-#{$step}`.
fn is_instance(template: &str, name: &str) -> bool {
    let Some((before, rest)) = template.split_once("#{").or(template.split_once("@{")) else {
        return false;
    };
    let after = rest.rsplit('}').next().unwrap_or_default();
    before.starts_with("--") && paths::name_matches(&format!("{before}*{after}"), name)
}

/// Whether code sets the custom property: it names it outside a `var()`, or builds names like it.
fn is_set_in(source: &Source, name: &str) -> bool {
    let text = source.text();
    let is_setting = |span: Span| {
        let before = text[..span.start].trim_end_matches([' ', '"', '\'', '`']);
        let is_read = ["var(", "-(", "-[", "getPropertyValue("]
            .iter()
            .any(|reader| before.ends_with(reader));
        !is_read && text[span.end..].starts_with([':', '=', ']', '"', '\'', '`'])
    };
    let builds = |(at, _): (usize, &str)| {
        let (start, rest) = text[at + 1..].split_at(name_length(&text[at + 1..]));
        start.len() > 2 && rest.starts_with("${") && name.starts_with(start)
    };
    !source.language.is_stylesheet()
        && (text::whole_words(text, name, true).any(is_setting)
            || text.match_indices("`--").any(builds))
}
