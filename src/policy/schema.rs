//! The spellings that `.gate.yaml` allows beyond what its Rust types say. Only the JSON Schema uses these.
#![expect(dead_code, reason = "these types are described, and never made")]

use schemars::{JsonSchema, Schema, json_schema};
use serde_json::Value;

/// A key may be left with nothing after it.
pub(super) type OrBlank<T> = Option<T>;

/// A list, or one entry.
#[derive(JsonSchema)]
#[serde(untagged)]
pub(super) enum Entries {
    One(String),
    Many(Vec<String>),
    Blank,
}

/// Text, which needs no quotes even if it looks like a number.
#[derive(JsonSchema)]
#[serde(untagged)]
pub(super) enum Scalar {
    Text(String),
    Number(f64),
    Switch(bool),
}

#[derive(JsonSchema)]
#[serde(untagged)]
#[schemars(rename = "Line")]
pub(super) enum Words {
    Line(#[schemars(length(min = 1))] String),
    List(#[schemars(length(min = 1))] Vec<Scalar>),
}

/// A command may be its `run` alone.
pub(super) fn or_line(command: &mut Schema) {
    let line = command.pointer("/properties/run/$ref").cloned();
    *command = json_schema!({"anyOf": [{"$ref": line}, command]});
}

/// Schemars does not see serde's aliases.
pub(super) fn or_lower_case(names: &mut Schema) {
    if let Some(Value::Array(names)) = names.get_mut("enum") {
        let lower: Vec<_> = names
            .iter()
            .filter_map(Value::as_str)
            .map(|name| name.to_lowercase().into())
            .collect();
        names.extend(lower);
    }
}
