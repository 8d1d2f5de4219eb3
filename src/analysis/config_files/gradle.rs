//! A Gradle script as nested tables. Nothing is evaluated: `a.b { c = 1 }`, `named("b") { c(1) }`
//! and `b.c.set(1)` all give a key `c` under a key `b`.

use super::{Map, Value};
use crate::support::json::{MAX_DEPTH, append};
use crate::support::text;
use crate::syntax::{Role, Source};

/// Words of the API that say how a value is set, and not what is set.
const NOISE: [&str; 9] = [
    "set",
    "add",
    "addAll",
    "tasks",
    "named",
    "withType",
    "configureEach",
    "getByName",
    "toBigDecimal",
];

#[derive(Default)]
struct Statement {
    keys: Vec<String>,
    values: Vec<Value>,
}

pub(super) fn read(source: &Source) -> Value {
    let mut open: Vec<(Vec<String>, Map<String, Value>)> = vec![Default::default()];
    let mut statement = Statement::default();
    let (mut line, mut brackets) = (0, 0_usize);
    let mut follows_comma = false;
    for token in source
        .tokens()
        .iter()
        .filter(|token| token.role != Role::Comment)
    {
        let (text, own_line) = (source.slice(&token.span), source.line_of(token.span.start));
        if (own_line > line && brackets == 0 && text != "{" && !follows_comma)
            || text == "}"
            || text == ";"
        {
            let Statement { keys, values } = std::mem::take(&mut statement);
            store(
                &mut open,
                &keys,
                if values.is_empty() {
                    true.into()
                } else {
                    values.into()
                },
            );
        }
        line = own_line;
        follows_comma = text == ",";
        match text {
            "(" | "[" => brackets += 1,
            ")" | "]" => brackets = brackets.saturating_sub(1),
            "{" if open.len() < MAX_DEPTH / 4 => {
                let Statement { mut keys, values } = std::mem::take(&mut statement);
                keys.extend(values.iter().filter_map(super::scalar));
                open.push((keys, Map::new()));
                brackets = 0;
            }
            "}" => close(&mut open),
            _ => statement.take_in(text, token.role),
        }
    }
    store(&mut open, &statement.keys, statement.values.into());
    (0..open.len()).for_each(|_| close(&mut open));
    open.pop()
        .map(|(_, table)| table)
        .unwrap_or_default()
        .into()
}

impl Statement {
    fn take_in(&mut self, text: &str, role: Role) {
        if role == Role::Str {
            self.values.push(text[text::inside_quotes(text)].into());
        } else if matches!(text, "true" | "false") || text.starts_with(|c: char| c.is_ascii_digit())
        {
            self.values.push(text.into());
        } else if self.values.is_empty()
            && text.starts_with(char::is_alphabetic)
            && !NOISE.contains(&text)
        {
            let is_wrapper = ["listOf", "setOf", "BigDecimal", "class", "java"].contains(&text);
            self.keys.extend((!is_wrapper).then(|| text.to_owned()));
        }
    }
}

fn close(open: &mut Vec<(Vec<String>, Map<String, Value>)>) {
    if open.len() > 1
        && let Some((keys, table)) = open.pop()
    {
        let keys = if keys.is_empty() {
            vec![String::new()]
        } else {
            keys
        };
        store(open, &keys, table.into());
    }
}

fn store(open: &mut [(Vec<String>, Map<String, Value>)], keys: &[String], value: Value) {
    let Some(((first, rest), (_, table))) = keys.split_first().zip(open.last_mut()) else {
        return;
    };
    let nest = |inner, key: &String| Map::from_iter([(key.clone(), inner)]).into();
    append(table, first, rest.iter().take(3).rev().fold(value, nest));
}
