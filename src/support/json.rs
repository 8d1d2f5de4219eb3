//! Building the JSON values that config files of every format are read into.

use serde_json::{Map, Value};

/// Values are cut off below this depth, which bounds every recursion over them.
pub const MAX_DEPTH: usize = 40;

/// Adds a key that may repeat. Its values then form a list.
pub fn append(map: &mut Map<String, Value>, key: &str, value: Value) {
    match map.get_mut(key) {
        Some(Value::Array(list)) => list.push(value),
        Some(first) => *first = Value::Array(vec![first.take(), value]),
        None => drop(map.insert(key.to_owned(), value)),
    }
}
