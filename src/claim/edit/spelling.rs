//! How a value is written, so that this reader and a YAML one take it the same way.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    Text(String),
    List(Vec<String>),
}

impl From<&str> for Entry {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Entry {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl Entry {
    /// All that follows the colon of a field that is indented by `indent`.
    pub(super) fn spelt(&self, indent: &str) -> String {
        match self {
            Self::List(items) => items
                .iter()
                .map(|one| format!("\n{indent}  - {}", item(one)))
                .collect(),
            Self::Text(text) if text.contains('\n') => {
                format!(
                    " |-{}",
                    text.split('\n')
                        .map(|line| format!("\n{indent}  {line}"))
                        .collect::<String>()
                )
            }
            Self::Text(text) => format!(" {}", scalar(text)),
        }
    }
}

/// One line of text: bare if nothing in it is special, else in single quotes, which escape nothing.
pub(super) fn scalar(text: &str) -> String {
    let is_plain = text.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '/')
        && text
            .chars()
            .all(|c| c.is_alphanumeric() || " -_./:@+".contains(c))
        && !text.ends_with([' ', ':'])
        && !text.contains(": ")
        && text != "null";
    if is_plain {
        text.to_owned()
    } else {
        format!("'{}'", text.replace('\'', "''"))
    }
}

/// An item of a list. Bare, `id:3` would open a row.
pub(super) fn item(text: &str) -> String {
    let opens_row = text
        .split_once(':')
        .is_some_and(|(name, _)| name.trim().eq_ignore_ascii_case("id"));
    if opens_row {
        format!("'{}'", text.replace('\'', "''"))
    } else {
        scalar(text)
    }
}
