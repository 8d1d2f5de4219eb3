//! Which names of fields are also names on the wire or in a database.

use crate::support::text;
use crate::syntax::Node;

/// A field of a model, schema or table class, or of any class in a file that turns objects into dictionaries.
pub(super) fn is_serialised(name: Node<'_>) -> bool {
    let class = name
        .statement()
        .filter(|statement| statement.start() == name.start())
        .and_then(|s| s.parent()?.parent());
    let Some(class) = class.filter(|class| class.kind() == "class_definition") else {
        return false;
    };
    let dumps = |file: Node<'_>| {
        ["asdict(", ".__dict__", "dataclass_json"]
            .iter()
            .any(|mark| file.text().contains(mark))
    };
    let is_model = |base: &str| {
        [
            "Model",
            "Schema",
            "Serializer",
            "TypedDict",
            "Settings",
            "Base",
            "Struct",
        ]
        .iter()
        .any(|end| base.ends_with(end))
    };
    class
        .field("superclasses")
        .is_some_and(|bases| text::words(bases.text()).any(is_model))
        || class.ancestors().last().is_some_and(dumps)
}
