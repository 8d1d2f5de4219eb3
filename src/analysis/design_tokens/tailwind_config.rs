//! The theme of a `tailwind.config.js`, as far as it can be read without running it.

use super::declaration::{Declaration, Force};
use crate::languages::values::ObjectSyntax;
use crate::support::paths;
use crate::syntax::{Language, Node, Role, Source};

/// Ends the name of a declaration that stands for keys which only running the config would list.
pub(super) const ANY_KEY: &str = "*";
/// Constants can refer to one another in a ring, so the walk is bounded.
const MAX_ENTRIES: usize = 20_000;
const MAX_NAME_BYTES: usize = 200;

pub(super) fn is_named_so(path: &str) -> bool {
    let name = paths::file_name(path);
    name.starts_with("tailwind")
        && (name.contains("config") || name.contains("preset"))
        && Language::of(path).object_syntax().is_some()
}

/// Each entry of `theme`, then of `theme.extend`, named by its path: `colors.red.500`.
pub(super) fn read(source: &Source) -> Vec<Declaration> {
    let Some(syntax) = source.language.object_syntax() else {
        return Vec::new();
    };
    let mut config = Config {
        source,
        syntax,
        found: Vec::new(),
    };

    for object in source
        .tree()
        .root()
        .descendants()
        .filter(|node| syntax.is_object(*node))
    {
        let Some(theme) = config.entry(object, "theme") else {
            continue;
        };
        config.add_sections(theme, Force::Configured);
        if let Some(extension) = config.entry(theme, "extend") {
            config.add_sections(extension, Force::Plain);
        }
    }
    config.found
}

struct Config<'a> {
    source: &'a Source,
    syntax: &'static dyn ObjectSyntax,
    found: Vec<Declaration>,
}

impl<'a> Config<'a> {
    fn entry(&self, object: Node<'a>, key: &str) -> Option<Node<'a>> {
        let mut entries = self.syntax.entries(self.source, object).into_iter();
        entries
            .find(|(name, _)| *name == key)
            .map(|(_, value)| value)
    }

    fn add_sections(&mut self, sections: Node<'a>, force: Force) {
        for (section, value) in self.syntax.entries(self.source, sections) {
            if section != "extend" {
                self.add_section(section, value, force);
            }
        }
    }

    /// Declares each value in a section such as `colors`, however deep it is, in the order written.
    fn add_section(&mut self, section: &str, value: Node<'a>, force: Force) {
        let mut pending = vec![(section.to_owned(), value)];
        for _ in 0..MAX_ENTRIES {
            let Some((path, node)) = pending.pop() else {
                return;
            };
            if !self.syntax.is_object(node) || path.len() >= MAX_NAME_BYTES {
                self.found.push(Declaration {
                    force,
                    ..self.declaration(section, &path, node)
                });
                continue;
            }
            for (key, value) in self.syntax.entries(self.source, node).into_iter().rev() {
                // What is spread into an object has no key of its own.
                pending.push((
                    if key.is_empty() {
                        path.clone()
                    } else {
                        format!("{path}.{key}")
                    },
                    value,
                ));
            }
        }
    }

    fn declaration(&self, section: &str, path: &str, node: Node<'a>) -> Declaration {
        let value = self.literal(section, node);
        let path = path.strip_suffix(".DEFAULT").unwrap_or(path);
        let name = if value.is_some() {
            path.to_owned()
        } else {
            format!("{path}.{ANY_KEY}")
        };
        let span = self.syntax.entry_around(node).span();
        Declaration {
            declared_type: Some(section.to_owned()),
            ..Declaration::new(name, value, span)
        }
    }

    fn literal(&self, section: &str, node: Node<'_>) -> Option<String> {
        if !self.syntax.is_list(node) {
            scalar(node)
        } else if section == "fontSize" {
            // A font size comes with its line height.
            scalar(node.named_children().next()?)
        } else {
            Some(
                node.named_children()
                    .map(scalar)
                    .collect::<Option<Vec<_>>>()?
                    .join(", "),
            )
        }
    }
}

/// A number, or a string with no code in it. A colour is read as it is at full opacity.
fn scalar(node: Node<'_>) -> Option<String> {
    match node.role() {
        Role::Literal => Some(node.text().to_owned()),
        _ => node
            .string_content()
            .filter(|text| !text.contains("${"))
            .map(|text| text.replace("<alpha-value>", "1")),
    }
}
