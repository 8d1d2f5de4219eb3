//! The CSS of a built site: its themes, and what can be compared in it without a browser.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Built;
use crate::analysis::design_tokens::{self, Styled, Token, TokenMap, UseSite};
use crate::analysis::unresolved::Unresolved;
use crate::change::Change;
use crate::claim::TokenSource;
use crate::languages::{StylePart, styles};
use crate::policy::Policy;
use crate::policy::run_time::Theme;
use crate::support::text::has_word;
use crate::syntax::{Node, Source};

const PATH: &str = "built.css";

/// Every stylesheet and `<style>` block of a site as one sheet, in the order of their paths.
pub struct Sheets(Arc<Source>);

/// One declaration, and the selectors and at-rules that it stands in.
#[derive(PartialEq)]
struct Declared<'a> {
    rule: String,
    /// With `!important`, if it has that.
    property: String,
    value: &'a str,
}

impl<'a> Declared<'a> {
    /// What it sets, whatever the value.
    fn target(&self) -> (&str, &str) {
        (&self.rule, &self.property)
    }

    fn of(declaration: Node<'a>) -> Self {
        let mut rules: Vec<_> = styles::rules_around(declaration)
            .map(styles::prelude)
            .collect();
        rules.reverse();

        let parts = || declaration.named_children();
        let property =
            parts().filter(|part| StylePart::Property.is(*part) || styles::is_important(*part));
        let value = parts().find(|part| StylePart::Value.is(*part));
        Self {
            rule: rules.join(" "),
            property: property.map(Node::text).collect(),
            value: value.map_or("", Node::text),
        }
    }
}

pub struct Difference {
    pub rule: String,
    pub property: String,
    pub values: design_tokens::Difference,
}

fn files(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in std::fs::read_dir(folder)? {
        let entry = entry?;
        match entry.file_type()? {
            kind if kind.is_dir() && entry.file_name() != "node_modules" => {
                found.extend(files(&entry.path())?)
            }
            kind if kind.is_file() => found.push(entry.path()),
            _ => {}
        }
    }
    found.sort();
    Ok(found)
}

impl Sheets {
    pub fn of(built: &Built) -> Result<Self, String> {
        let failed = |error: std::io::Error| format!("cannot read the built CSS: {error}");
        let mut text = String::new();
        for path in files(&built.root).map_err(failed)? {
            let extension = path
                .extension()
                .unwrap_or_default()
                .to_string_lossy()
                .to_lowercase();
            if !["css", "html"].contains(&extension.as_str()) {
                continue;
            }
            let source = Source::read(&path).map_err(failed)?;
            if source.language.is_stylesheet() {
                text.extend([source.text(), "\n"]);
                continue;
            }
            let is_rule =
                |node: &Node<'_>| styles::is_rule(*node) && source.language.is_style(*node);
            let rules = source
                .tree()
                .root()
                .walk(|node| !is_rule(&node))
                .filter(is_rule);
            text.extend(rules.flat_map(|rule| [rule.text(), "\n"]));
        }
        Ok(Self(Arc::new(Source::new(PATH, &text))))
    }

    pub fn text(&self) -> &str {
        self.0.text()
    }

    /// The classes, attributes and media features under which it sets custom properties.
    pub fn themes(&self) -> BTreeSet<String> {
        Token::all_in(&self.0, true)
            .iter()
            .filter_map(|token| token.scope().theme.clone())
            .collect()
    }

    /// The selectors under which it sets a custom property that `values`, or a value that is new
    /// since `before`, depends on.
    pub fn rules_behind<'a>(&'a self, before: &Self, mut values: Vec<&'a str>) -> Vec<String> {
        let old: BTreeSet<_> = before
            .declarations()
            .into_iter()
            .map(|(_, one)| one.value)
            .collect();
        let mut rest: Vec<_> = self
            .declarations()
            .into_iter()
            .map(|(_, one)| one)
            .collect();
        values.extend(
            rest.iter()
                .map(|one| one.value)
                .filter(|value| !old.contains(*value)),
        );
        rest.retain(|one| one.property.starts_with("--"));
        let mut rules = Vec::new();
        while let Some(value) = values.pop() {
            let is_used = |one: &Declared<'_>| {
                uses(value, one.property.split('!').next().unwrap_or_default())
            };
            let (used, others): (Vec<_>, Vec<_>) = rest.into_iter().partition(is_used);
            rest = others;
            values.extend(used.iter().map(|one| one.value));
            rules.extend(used.into_iter().map(|one| one.rule));
        }
        rules
    }

    /// Each declaration, with its offset.
    fn declarations(&self) -> Vec<(usize, Declared<'_>)> {
        let nodes = self.0.tree().root().descendants();
        nodes
            .filter(|node| StylePart::Declaration.is(*node))
            .map(|node| (node.start(), Declared::of(node)))
            .collect()
    }

    /// The first declaration whose value differs in some theme. The error says why only a browser can tell.
    pub fn difference(&self, after: &Self) -> Result<Option<Difference>, String> {
        let (old, new) = (self.declarations(), after.declarations());
        if !old
            .iter()
            .map(|(_, one)| one.target())
            .eq(new.iter().map(|(_, one)| one.target()))
        {
            return Err("the built CSS has other rules than before".into());
        }

        // Each side's sheet is the only source of its tokens.
        let (change, policy) = (
            Change::between(&[(PATH, self.text())], &[(PATH, after.text())]),
            Policy::default(),
        );
        let old_map = TokenMap::new(
            &change.base,
            &policy,
            &[TokenSource::Outside(self.0.clone())],
        );
        let new_map = TokenMap::new(
            &change.head,
            &policy,
            &[TokenSource::Outside(after.0.clone())],
        );

        // A sure difference further on counts for more than a doubt, so the first doubt is kept for the end.
        let overridden = after.overridden();
        let mut undecided = None;
        for ((old_at, old), (new_at, new)) in old
            .iter()
            .zip(&new)
            .filter(|((_, old), (_, new))| old != new)
        {
            let old_site = UseSite {
                source: self.0.clone(),
                offset: *old_at,
            };
            let new_site = UseSite {
                source: after.0.clone(),
                offset: *new_at,
            };
            let before = Styled {
                map: &old_map,
                text: old.value,
                site: &old_site,
            };
            let after = Styled {
                map: &new_map,
                text: new.value,
                site: &new_site,
            };
            match design_tokens::compare(&before, &after, &new.property)
                .map(|comparison| comparison.difference)
            {
                Ok(Some(values)) => {
                    return Ok(Some(Difference {
                        rule: new.rule.clone(),
                        property: new.property.clone(),
                        values,
                    }));
                }
                Ok(None) => {
                    let used = overridden
                        .iter()
                        .find(|name| uses(old.value, name) || uses(new.value, name));
                    undecided =
                        undecided.or(
                            used.map(|name| format!("`{name}` depends on where an element stands"))
                        );
                }
                Err(Unresolved::Missing(why) | Unresolved::Undecided(why)) => {
                    undecided = undecided.or(Some(why))
                }
            }
        }
        undecided.map_or(Ok(None), Err)
    }

    /// The custom properties that a component or a query sets again, and those made from them.
    fn overridden(&self) -> BTreeSet<String> {
        let tokens = Token::all_in(&self.0, true);
        let is_local =
            |token: &&Arc<Token>| token.scope().owner.is_some() || token.scope().is_conditional;
        let mut names: BTreeSet<_> = tokens
            .iter()
            .filter(is_local)
            .map(|token| token.declaration.name.clone())
            .collect();
        loop {
            let known = names.clone();
            let is_made = |token: &&Arc<Token>| {
                token
                    .declaration
                    .value
                    .as_ref()
                    .is_some_and(|value| known.iter().any(|name| uses(value, name)))
            };
            names.extend(
                tokens
                    .iter()
                    .filter(is_made)
                    .map(|token| token.declaration.name.clone()),
            );
            if names.len() == known.len() {
                return names;
            }
        }
    }
}

fn uses(value: &str, name: &str) -> bool {
    value.contains(name) && has_word(&value.replace('-', "_"), &name.replace('-', "_"))
}

/// How to switch to one of [`Sheets::themes`], such as `.dark [data-contrast=high]`.
pub fn theme_named(name: &str) -> Theme {
    // The sheet may set it on either element.
    let mut theme = Theme {
        on: Some("html, body".into()),
        ..Theme::default()
    };
    for part in name.replace(": ", ":").split(' ') {
        if let Some(class) = part.strip_prefix('.') {
            theme.class.get_or_insert_default().extend([" ", class]);
        } else if let Some(attribute) = part.strip_prefix('[') {
            let attribute = attribute.trim_end_matches(']');
            let (name, value) = attribute.split_once('=').unwrap_or((attribute, ""));
            theme.attributes.insert(
                name.trim_end_matches(['*', '^', '$', '|']).to_owned(),
                value.to_owned(),
            );
        } else if let Some((feature, value)) = part.split_once(':') {
            theme.media.insert(feature.to_owned(), value.to_owned());
        }
    }
    theme
}
