//! The theme of a `tailwind.config.js`, as far as it can be read without running it.

use super::declaration::{Declaration, Force};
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
        && Language::of(path).is_script()
}

/// Each entry of `theme`, then of `theme.extend`, named by its path: `colors.red.500`.
pub(super) fn read(source: &Source) -> Vec<Declaration> {
    let entry = |object, key: &str| entries(source, object).find(|(name, _)| *name == key).map(|(_, value)| value);
    let objects = source.tree().root().descendants().filter(|node| node.kind() == "object");
    let mut found = Vec::new();
    for theme in objects.filter_map(|object| entry(object, "theme")) {
        let extension = entry(theme, "extend").map(|sections| (sections, Force::Plain));
        for (sections, force) in [(theme, Force::Configured)].into_iter().chain(extension) {
            for (section, value) in entries(source, sections).filter(|(section, _)| *section != "extend") {
                flatten(source, section, value, force, &mut found);
            }
        }
    }
    found
}

/// The expression without casts, and followed to its constant if it is the name of one.
fn followed<'a>(source: &'a Source, node: Node<'a>) -> Node<'a> {
    let step = |node: &Node<'a>| match node.kind() {
        "as_expression" | "satisfies_expression" | "parenthesized_expression" => node.named_children().next(),
        "identifier" | "shorthand_property_identifier" => {
            source.tree().node(source.outline().definition_of(node.text())?.node).field("value")
        }
        _ => None,
    };
    std::iter::successors(Some(node), step).take(8).last().unwrap_or(node)
}

/// An object's keys and values. What is spread into it has an empty key.
fn entries<'a>(source: &'a Source, object: Node<'a>) -> impl Iterator<Item = (&'a str, Node<'a>)> {
    object.named_children().filter(move |_| object.kind() == "object").filter_map(|part| {
        let (key, value) = match part.kind() {
            "pair" => (part.field("key").map(|key| key.string_content().unwrap_or(key.text()))?, part.field("value")?),
            "spread_element" => ("", part.named_children().next()?),
            _ => (part.text(), part),
        };
        Some((key, followed(source, value)))
    })
}

fn flatten(source: &Source, section: &str, value: Node<'_>, force: Force, found: &mut Vec<Declaration>) {
    let mut pending = vec![(section.to_owned(), value)];
    for _ in 0..MAX_ENTRIES {
        let Some((name, node)) = pending.pop() else { return };
        if node.kind() == "object" && name.len() < MAX_NAME_BYTES {
            let named = |(key, value)| match key {
                "" => (name.clone(), value),
                key => (format!("{name}.{key}"), value),
            };
            pending.extend(entries(source, node).map(named).collect::<Vec<_>>().into_iter().rev());
            continue;
        }
        let value = literal(section, node);
        let name = name.strip_suffix(".DEFAULT").unwrap_or(&name);
        let name = if value.is_some() { name.to_owned() } else { format!("{name}.{ANY_KEY}") };
        let span = node.parent().filter(|parent| parent.kind() == "pair").unwrap_or(node).span();
        found.push(Declaration {
            force,
            declared_type: Some(section.to_owned()),
            ..Declaration::new(name, value, span)
        });
    }
}

fn literal(section: &str, node: Node<'_>) -> Option<String> {
    let scalar = |node: Node<'_>| match node.role() {
        Role::Literal => Some(node.text().to_owned()),
        _ => node.string_content().filter(|text| !text.contains("${")).map(|text| text.replace("<alpha-value>", "1")),
    };
    match node.kind() {
        // A font size comes with its line height.
        "array" if section == "fontSize" => scalar(node.named_children().next()?),
        "array" => Some(node.named_children().map(scalar).collect::<Option<Vec<_>>>()?.join(", ")),
        _ => scalar(node),
    }
}
