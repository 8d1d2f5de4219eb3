//! INI files as Python's `configparser` reads them: a table of sections, each a table of strings.

use super::{Map, Value};

pub(super) fn is_header(line: &str) -> bool {
    header(line).is_some_and(|name| name.starts_with(char::is_alphabetic))
}

fn header(line: &str) -> Option<&str> {
    without_comment(line).strip_prefix('[')?.strip_suffix(']')
}

fn without_comment(line: &str) -> &str {
    let is_comment = line.trim_start().starts_with(['#', ';']);
    if is_comment {
        ""
    } else {
        line.split(" #").next().unwrap_or_default().trim_end()
    }
}

pub(super) fn read(text: &str) -> Value {
    let mut sections = Map::new();
    let (mut section, mut key, mut key_indent) = ("", None, 0);
    for line in text
        .lines()
        .map(without_comment)
        .filter(|line| !line.is_empty())
    {
        let indent = line.len() - line.trim_start().len();
        if let Some(name) = header(line) {
            (section, key) = (name, None);
        }
        let Value::Object(table) = sections.entry(section).or_insert_with(|| Map::new().into())
        else {
            continue;
        };
        if let Some(Value::String(value)) = key
            .filter(|_| indent > key_indent)
            .and_then(|key| table.get_mut(key))
        {
            value.push('\n');
            value.push_str(line.trim());
        } else if let Some((name, value)) = line
            .split_once(['=', ':'])
            .filter(|_| header(line).is_none())
        {
            (key, key_indent) = (Some(name.trim()), indent);
            table.insert(name.trim().to_owned(), value.trim().into());
        }
    }
    sections.into()
}
