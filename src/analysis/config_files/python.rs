//! The strings that a Python module puts in each of its names, on no condition.

use super::{Map, Value, append};
use crate::support::text;
use crate::syntax::Source;

pub(super) fn read(source: &Source) -> Value {
    let mut table = Map::new();
    for statement in source.tree().root().named_children().filter(|node| node.kind() == "expression_statement") {
        let name = text::words(statement.text()).next().unwrap_or_default();
        append(&mut table, name, statement.descendants().filter_map(|node| node.string_content()).collect());
    }
    table.into()
}
