//! Which names of fields are also names on the wire or in a database.

use crate::syntax::Node;

/// An exported field that no tag names, in a struct that has tags or a file that encodes: its name is the key.
pub(super) fn is_serialised(name: Node<'_>) -> bool {
    let Some(field) = name
        .parent()
        .filter(|field| field.kind() == "field_declaration")
    else {
        return false;
    };
    if name.field_name() != Some("name") || !name.text().starts_with(char::is_uppercase) {
        return false;
    }
    if field.field("tag").is_some_and(|tag| gives_key(tag.text())) {
        return false;
    }

    let has_tags = field.parent().is_some_and(|list| {
        list.named_children()
            .any(|other| other.field("tag").is_some())
    });
    has_tags || name.ancestors().last().is_some_and(encodes)
}

/// Whether a tag gives its field a key. `json:",omitempty"` gives only options.
fn gives_key(tag: &str) -> bool {
    const FORMATS: [&str; 10] = [
        "json",
        "yaml",
        "xml",
        "toml",
        "bson",
        "db",
        "mapstructure",
        "env",
        "form",
        "msgpack",
    ];
    FORMATS
        .iter()
        .any(|format| tag.contains(&format!("{format}:\"")))
        && !tag.contains(":\",")
}

fn encodes(file: Node<'_>) -> bool {
    [".Marshal", ".Unmarshal(", ".NewEncoder(", ".NewDecoder("]
        .iter()
        .any(|call| file.text().contains(call))
}
