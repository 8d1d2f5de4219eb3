//! Whether a custom property that only components declare can reach a site outside them.

use super::data::DATA;
use super::index::{Key, Token};
use super::map::{TokenMap, UseSite};
use super::sheet;
use crate::analysis::unresolved::Unresolved;
use crate::support::paths;
use crate::support::word_list::kebab;

impl TokenMap<'_> {
    /// Fails if every declaration of `name` is confined to a component that `site` is no part of.
    pub fn check_reach(&self, name: &str, site: &UseSite) -> Result<(), Unresolved> {
        let key = Key::of(name);
        if !name.starts_with("--") || !self.declared_as(&site.source, &key).is_empty() {
            return Ok(());
        }
        // Components' own sheets are read only if no shared one settles it.
        let shared = self.shared().get(&key);
        if shared.iter().any(|token| reaches(token, site)) {
            return Ok(());
        }
        let private = self.private().get(&key);
        let is_reached = private.iter().any(|token| reaches(token, site))
            || !self.shared().get(&Key::Json(kebab(name))).is_empty();
        let Some(token) = shared.iter().chain(private).next().filter(|_| !is_reached) else {
            return Ok(());
        };
        let owner = token.scope().owner.as_deref().unwrap_or_default();
        Err(Unresolved::Missing(format!(
            "`{name}` is declared only inside `{owner}`, in {}",
            token.source.path
        )))
    }
}

fn reaches(token: &Token, site: &UseSite) -> bool {
    let Some(owner) = &token.scope().owner else {
        return true;
    };
    let is_mixin = owner.starts_with(char::is_alphabetic);
    let is_shell = DATA.shells.occur_in(owner) && !sheet::is_module(&token.source.path);
    let wraps_page =
        !sheet::is_component_name(owner) && (token.is_in_source || is_mixin || is_shell);
    wraps_page || is_part_of(token, owner, site)
}

/// Whether the site's selectors or its path name the component: `.card__title`, `Card.tsx`, `card/title.css`.
fn is_part_of(token: &Token, owner: &str, site: &UseSite) -> bool {
    let first_stem = |path: &str| paths::file_name(path).split('.').next().map(kebab);
    let (own, other) = (&site.source.path, &token.source.path);
    if paths::parent(own) == paths::parent(other) && first_stem(own) == first_stem(other) {
        return true;
    }
    let component = format!(
        "-{}-",
        kebab(
            owner
                .split(' ')
                .next()
                .unwrap_or_default()
                .split("--")
                .next()
                .unwrap_or_default()
        )
    );
    let mut names = sheet::selectors_around(&site.source, site.offset);
    names.push(own.clone());
    names
        .iter()
        .any(|name| format!("-{}-", kebab(name)).contains(&component))
}
