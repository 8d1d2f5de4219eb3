//! Objects, dictionaries and enums whose text lists every member that they will ever have.

use super::data::DATA;
use crate::support::text;
use crate::syntax::{Node, Role, Source};

/// Whether `holder` is closed, and has no such member.
pub(super) fn lacks(source: &Source, holder: Node<'_>, member: &str) -> bool {
    let is_inherited = member.starts_with('_')
        || DATA.inherited_members.has(member)
        || (member == "get" && holder.kind() == "dictionary");
    // A local object may be filled by any function that it is passed to.
    if is_inherited || holder.ancestors().any(|outer| outer.role() == Role::Function) {
        return false;
    }
    let name = holder.field("name").map_or("", Node::text);
    let is_unspelt = || !text::has_word(holder.text(), member);
    match holder.kind() {
        "object" | "dictionary" => {
            let keys: Option<Vec<_>> =
                holder.named_children().filter(|part| part.role() != Role::Comment).map(fixed_key).collect();
            keys.is_some_and(|keys| !keys.is_empty() && !keys.contains(&member) && !keys.contains(&"__proto__"))
        }
        "enum_declaration" if source.language.is_script() => {
            is_unspelt() && !source.text().contains(&format!("namespace {name}"))
        }
        "class_definition" => {
            let mut bases = holder.field("superclasses").into_iter().flat_map(Node::named_children);
            let is_plain =
                |base: Node<'_>| matches!(base.text().trim_start_matches("enum."), "Enum" | "IntEnum" | "StrEnum");
            let is_decorated = holder.parent().is_some_and(|parent| parent.kind() == "decorated_definition");
            is_unspelt() && !is_decorated && bases.all(is_plain)
        }
        _ => false,
    }
}

/// The key of an entry, unless it is computed or the entry is a spread.
fn fixed_key<'a>(entry: Node<'a>) -> Option<&'a str> {
    let key = entry.field("key").or(entry.field("name")).or(entry.is_leaf().then_some(entry))?;
    let is_written_out = key.role() == Role::Literal || key.kind().contains("property_identifier");
    key.string_content().or(is_written_out.then(|| key.text()))
}

/// Whether the file assigns to a member of `name`, or gives it to a call that adds members.
pub(super) fn is_extended(source: &Source, name: &str) -> bool {
    let is_rooted = |node: Node<'_>| node.text().split(['.', '[']).next() == Some(name);
    let assigns = |node: Node<'_>| {
        node.kind().contains("assignment") && node.field("left").is_some_and(|left| !left.is_leaf() && is_rooted(left))
    };
    let extends = |node: Node<'_>| {
        let Some(callee) = node.field("function") else { return false };
        let first = node.field("arguments").and_then(|arguments| arguments.named_children().next());
        DATA.extenders.has(callee.text().rsplit('.').next().unwrap_or_default())
            && (first.is_some_and(is_rooted) || (is_rooted(callee) && !source.language.is_script()))
    };
    source.tree().root().descendants().any(|node| assigns(node) || extends(node))
}
