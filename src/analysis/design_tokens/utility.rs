//! Tailwind's utility classes, and the theme that gives them values: a config, `@theme`, or its defaults.

use std::sync::Arc;

use super::data::DATA;
use super::declaration::Force;
use super::index::{Key, Token};
use super::map::{TokenMap, UseSite};
use super::tailwind_config;
use crate::analysis::packages;
use crate::analysis::unresolved::Unresolved;
use crate::support::paths;
use crate::support::word_list::kebab;
use crate::syntax::Source;

/// The function by which a value names an entry of a config, so that it is evaluated as a token.
pub(super) const CONFIG_ENTRY: &str = "tailwind-config";

/// One class, such as `hover:-mt-2` or `text-[#b3263e]/50`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Utility<'a> {
    /// `hover:`, with any `!` that marks it important.
    pub variants: String,
    pub prefix: &'a str,
    /// `2`, `red-500` or `[#b3263e]`; empty for a bare `rounded`.
    pub key: &'a str,
    is_negative: bool,
    /// The percentage after a slash.
    opacity: Option<&'a str>,
}

impl<'a> Utility<'a> {
    pub fn parse(class: &'a str) -> Option<Self> {
        let value_start = class
            .rfind("-[")
            .or(class.rfind("-("))
            .filter(|at| !class[*at..].contains("]:"));
        let start = class[..value_start.unwrap_or(class.len())]
            .rfind(':')
            .map_or(0, |colon| colon + 1);
        let marked = class[start..].trim_matches('!');
        let body = marked.trim_start_matches('-');
        let fits = |prefix: &&str| {
            body.strip_prefix(prefix)
                .is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
        };
        let prefixes = DATA
            .tailwind
            .utilities
            .iter()
            .flat_map(|entry| entry.prefixes.iter());
        let (prefix, key) = body.split_at(prefixes.filter(fits).map(str::len).max()?);
        let key = key.trim_start_matches('-');
        let modified = key
            .rsplit_once('/')
            .filter(|(key, share)| share.parse::<f64>().is_ok() && key.parse::<u32>().is_err());
        let variants = format!(
            "{}{}",
            &class[..start],
            if class[start..].contains('!') {
                "!"
            } else {
                ""
            }
        );
        let (key, opacity) = modified.map_or((key, None), |(key, share)| (key, Some(share)));
        Some(Self {
            variants,
            prefix,
            key,
            is_negative: marked.starts_with('-'),
            opacity,
        })
    }

    /// The value in the class's brackets, if it has one.
    pub fn arbitrary(&self) -> Option<String> {
        let inside = self
            .key
            .strip_prefix(['[', '('])?
            .strip_suffix([']', ')'])?;
        let hinted = inside
            .split_once(':')
            .filter(|(hint, _)| hint.chars().all(|c| c.is_ascii_lowercase() || c == '-'));
        let value = hinted.map_or(inside, |(_, value)| value);
        Some(if value.starts_with("--") {
            format!("var({value})")
        } else {
            value.replace('_', " ")
        })
    }

    /// The property that the class sets when its brackets hold no colour.
    pub fn property(&self) -> &'static str {
        self.sections().last().map_or("", |(_, property)| property)
    }

    fn sections(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let entries = DATA
            .tailwind
            .utilities
            .iter()
            .filter(|entry| entry.prefixes.has(self.prefix));
        entries
            .flat_map(|entry| &entry.sections)
            .map(|(section, property)| (section.as_str(), property.as_str().unwrap_or_default()))
    }
}

type Text = Result<String, Unresolved>;

impl TokenMap<'_> {
    /// The property that a class sets, and its value as CSS that names the theme's tokens.
    pub fn utility(
        &self,
        utility: &Utility<'_>,
        site: &UseSite,
    ) -> Result<(&'static str, String), Unresolved> {
        let (property, text) = match utility.arbitrary() {
            Some(text) => (utility.property(), text),
            None => {
                let named = |(section, property)| {
                    Some((property, self.configured_entry(section, utility.key, site)?))
                };
                let built_in = |(section, property)| {
                    Some((property, self.built_in_entry(section, utility.key, site)?))
                };
                let found = utility
                    .sections()
                    .find_map(named)
                    .or_else(|| utility.sections().find_map(built_in));
                let name = format!("{}-{}", utility.prefix, utility.key);
                let sections = utility.sections().map(|(section, _)| section);
                let (property, text) =
                    found.ok_or_else(|| self.absent(&name, sections, utility.key, site))?;
                (property, text?)
            }
        };
        let text = utility
            .opacity
            .map_or(text.clone(), |share| format!("rgba({text}, {share}%)"));
        Ok((
            property,
            if utility.is_negative {
                format!("calc({text} * -1)")
            } else {
                text
            },
        ))
    }

    /// The value of `theme(path)`, as CSS that names the theme's tokens.
    pub(super) fn theme_path(&self, path: &str, site: &UseSite) -> Text {
        let (section, key) = path.split_once('.').unwrap_or((path, ""));
        let key = key.trim_end_matches("DEFAULT").trim_end_matches('.');
        let key = if key.parse::<f64>().is_ok() {
            key.to_owned()
        } else {
            key.replace('.', "-")
        };
        let found = self
            .configured_entry(section, &key, site)
            .or_else(|| self.built_in_entry(section, &key, site));
        found.unwrap_or_else(
            || match self.absent(path, [section].into_iter(), &key, site) {
                Unresolved::Missing(_) if !DATA.tailwind.sections.contains_key(section) => {
                    Err(unlisted(path))
                }
                why => Err(why),
            },
        )
    }

    pub(super) fn config_entry(&self, path: &str, site: &UseSite) -> Option<Vec<Arc<Token>>> {
        self.nearest(self.shared().get(&Key::Tailwind(kebab(path))), site)
    }

    fn configured_entry(&self, section: &str, key: &str, site: &UseSite) -> Option<Text> {
        let path = format!("{section}.{key}");
        if self.config_entry(&path, site).is_some() {
            return Some(Ok(format!(
                "{CONFIG_ENTRY}('{}')",
                path.trim_end_matches('.')
            )));
        }
        let namespace = DATA.tailwind.sections.get(section)?.namespace.as_ref()?;
        // Only `@theme` makes classes; the same property under `:root` alone makes none.
        let is_in_theme = |name: &str| {
            self.shared()
                .get(&Key::of(name))
                .iter()
                .any(|token| token.source.text().contains("@theme"))
        };
        let name = if key.is_empty() {
            namespace.clone()
        } else {
            format!("{namespace}-{key}")
        };
        if is_in_theme(&name) {
            return Some(Ok(format!("var({name})")));
        }
        let is_multiple =
            section == "spacing" && key.parse::<f64>().is_ok() && is_in_theme(namespace);
        is_multiple.then(|| Ok(format!("calc(var({namespace}) * {key})")))
    }

    fn built_in_entry(&self, name: &str, key: &str, site: &UseSite) -> Option<Text> {
        let section = DATA
            .tailwind
            .sections
            .get(name)
            .filter(|_| self.uses_tailwind(site))?;
        let is_replaced = |token: &Arc<Token>| {
            token.declaration.force == Force::Configured
                && token.declaration.declared_type.as_deref() == Some(name)
        };
        let replacing: Vec<_> = self
            .tokens()
            .iter()
            .filter(|token| is_replaced(token) && self.encloses(token, site))
            .collect();
        if !replacing.is_empty() || self.is_open(name, key) {
            return None;
        }
        let is_number = |text: &str| text.parse::<f64>().is_ok_and(f64::is_finite);
        if let Some(value) = section.values.get(key) {
            Some(Ok(value.clone()))
        } else if let Some(step) = section.step.as_ref().filter(|_| is_number(key)) {
            Some(Ok(format!("calc({step} * {key})")))
        } else if name == "spacing"
            && key
                .split_once('/')
                .is_some_and(|(above, below)| is_number(above) && is_number(below))
        {
            Some(Ok(format!("calc(100% * {key})")))
        } else {
            let shade = key
                .split_once('-')
                .filter(|(_, shade)| *shade == "50" || (shade.len() == 3 && shade.ends_with('0')));
            let listed_as = if name == "colors" { shade?.0 } else { key };
            section
                .unlisted
                .has(listed_as)
                .then(|| Err(unlisted(&format!("{name}.{key}"))))
        }
    }

    fn encloses(&self, token: &Token, site: &UseSite) -> bool {
        paths::is_within(
            &site.source.path,
            packages::package_of(self.snapshot, &token.source.path),
        )
    }

    /// Whether the config computes the part of the theme that the key would be in.
    fn is_open(&self, section: &str, key: &str) -> bool {
        let path = kebab(&format!("{section}.{key}"));
        let ends = path
            .match_indices('-')
            .map(|(at, _)| at)
            .chain([0, path.len()]);
        ends.into_iter().any(|end| {
            !self
                .shared()
                .get(&Key::TailwindUnder(path[..end].to_owned()))
                .is_empty()
        })
    }

    /// Why the theme has no such key.
    fn absent<'s>(
        &self,
        name: &str,
        mut sections: impl Iterator<Item = &'s str>,
        key: &str,
        site: &UseSite,
    ) -> Unresolved {
        let has_presets = |file: &Arc<Source>| {
            tailwind_config::is_named_so(&file.path) && file.text().contains("presets")
        };
        if !self.uses_tailwind(site) {
            Unresolved::Undecided(format!(
                "no Tailwind theme is there to give `{name}` a value"
            ))
        } else if sections.any(|section| self.is_open(section, key))
            || self.shared().files.iter().any(has_presets)
        {
            Unresolved::Undecided(format!(
                "only running the Tailwind config would give `{name}` a value"
            ))
        } else {
            Unresolved::Missing(format!("`{name}` is not in the Tailwind theme"))
        }
    }

    pub fn uses_tailwind(&self, site: &UseSite) -> bool {
        let is_set_up = self.has_tailwind_file.get_or_init(|| {
            let is_marked = |text: &str| {
                ["@tailwind ", "tailwindcss", "@theme"]
                    .iter()
                    .any(|mark| text.contains(mark))
            };
            self.shared()
                .files
                .iter()
                .any(|file| tailwind_config::is_named_so(&file.path) || is_marked(file.text()))
        });
        let manifest = || {
            packages::manifest(
                self.snapshot,
                packages::package_of(self.snapshot, &site.source.path),
            )
        };
        *is_set_up
            || manifest().is_some_and(|manifest| {
                packages::dependencies(&manifest).any(|name| name == "tailwindcss")
            })
    }

    /// The value of a custom property of Tailwind's own theme, such as `--radius-lg`.
    pub(super) fn tailwind_variable(&self, name: &str, site: &UseSite) -> Option<Text> {
        // Before version 4 there were none.
        let imports = |file: &Arc<Source>| {
            file.language.is_stylesheet()
                && ["tailwindcss\"", "tailwindcss'"]
                    .iter()
                    .any(|mark| file.text().contains(mark))
        };
        let mut values = DATA
            .tailwind
            .sections
            .iter()
            .filter_map(
                |(section, entry)| match name.strip_prefix(entry.namespace.as_ref()?)? {
                    "" => entry.step.clone().map(Ok),
                    key => self.built_in_entry(
                        section,
                        key.strip_prefix('-')
                            .filter(|key| key.parse::<f64>().is_err())?,
                        site,
                    ),
                },
            );
        values
            .next()
            .filter(|_| self.shared().files.iter().any(imports))
    }
}

fn unlisted(path: &str) -> Unresolved {
    Unresolved::Undecided(format!(
        "`{path}` is Tailwind's own, and its value is not in the repository"
    ))
}
