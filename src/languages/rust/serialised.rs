//! Which names of fields are also names on the wire or in a database.

use super::attributes;
use crate::syntax::Node;

/// A field or variant of a type that derives serde's traits, unless an attribute pins its name.
pub(super) fn is_serialised(name: Node<'_>) -> bool {
    let Some(field) = name
        .parent()
        .filter(|field| matches!(field.kind(), "field_declaration" | "enum_variant"))
    else {
        return false;
    };
    let derives = |item| attributes(item).any(|attribute| attribute.text().contains("erialize"));
    name.field_name() == Some("name")
        && field.ancestors().skip(1).any(derives)
        && !attributes(field).any(|attribute| {
            attribute.text().contains("rename") || attribute.text().contains("(skip)")
        })
}
