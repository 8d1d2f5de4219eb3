//! Which names of fields are also names on the wire or in a database.

use super::outline::modifiers;
use crate::syntax::Node;

/// A field of a class that is mapped to JSON, XML or a table, unless an annotation pins its name.
pub(super) fn is_serialised(name: Node<'_>) -> bool {
    let Some(field) = name
        .statement()
        .filter(|field| field.kind() == "field_declaration")
    else {
        return false;
    };
    let marks = [
        "@Json",
        "@Entity",
        "@Xml",
        "@Expose",
        "@SerializedName",
        "@Column",
        "Serializable",
    ];
    let is_mapped = field
        .statement()
        .and_then(|field| field.parent()?.parent())
        .is_some_and(|class| marks.iter().any(|mark| class.text().contains(mark)));
    name.field_name() == Some("name")
        && is_mapped
        && !modifiers(field).contains('"')
        && !modifiers(field).contains("static")
}
