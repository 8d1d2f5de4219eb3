//! Where code asks for a translated message by its key.

use super::conventions::CONVENTIONS;
use crate::support::text;
use crate::syntax::{Source, Span};

/// One use of a key. Templates are not parsed as code, so uses are found in the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    /// The string that holds the key, without its quotes.
    pub span: Span,
    pub key: String,
    /// The namespace that the use itself names.
    pub namespace: Option<String>,
    /// Whether the use has a text of its own, for when the key is missing.
    pub has_default: bool,
    /// If the use is a call, its brackets and all between them.
    pub arguments: Option<Span>,
}

impl Message {
    /// The uses that start inside `within`.
    pub fn all(text: &str, within: Span) -> Vec<Self> {
        let signs = memchr::memchr2_iter(b'(', b'<', text[within.clone()].as_bytes())
            .map(|at| within.start + at);
        signs
            .filter_map(|at| {
                if text[at..].starts_with('(') {
                    call(text, at)
                } else {
                    element(text, at)
                }
            })
            .collect()
    }

    /// How often `text` names a hook that gives out a translator.
    pub fn hooks_in(text: &str) -> usize {
        CONVENTIONS
            .hooks
            .iter()
            .map(|hook| text::whole_words(text, hook, false).count())
            .sum()
    }

    fn new(text: &str, span: Span, options: &str) -> Self {
        let written = &text[span.clone()];
        let qualified = written.split_once(':').filter(|_| !written.contains(' '));
        let namespace = qualified
            .map(|(namespace, _)| namespace)
            .or_else(|| Some(&options[field(options, 0, "ns")?]));
        let has_default = options
            .trim_start_matches([',', ' '])
            .starts_with(['"', '\''])
            || options.contains("default");
        Self {
            span,
            key: qualified.map_or(written, |(_, key)| key).to_owned(),
            namespace: namespace.map(str::to_owned),
            has_default,
            arguments: None,
        }
    }
}

/// The inside of the string that comes next at `at`, if it is whole and constant.
fn string_at(text: &str, at: usize) -> Option<Span> {
    let rest = text[at..].trim_start();
    let quote = rest.chars().next().filter(|c| "\"'`".contains(*c))?;
    let (inside, after) = rest[1..].split_once(quote)?;
    let start = text.len() - rest.len() + 1;
    let is_joined = after.trim_start().starts_with(['+', '.', '%']);
    (!is_joined && !inside.is_empty() && !inside.contains(['{', '\n', '\\']))
        .then(|| start..start + inside.len())
}

/// The string given to the field or prop `name`, in `text` after `from`.
fn field(text: &str, from: usize, name: &str) -> Option<Span> {
    text::whole_words(&text[from..], name, true).find_map(|span| {
        let value = text[from + span.end..]
            .trim_start()
            .strip_prefix([':', '='])?
            .trim_start_matches(['{', '[']);
        // In a Vue template, `:keypath="name"` holds code.
        string_at(text, text.len() - value.len())
            .filter(|_| !text[..from + span.start].ends_with(':'))
    })
}

fn callee(text: &str, open: usize) -> &str {
    text[..open]
        .rsplit(|c| !text::is_word_char(c))
        .next()
        .unwrap_or_default()
}

fn call(text: &str, open: usize) -> Option<Message> {
    let callee = callee(text, open);
    let keyed_by = CONVENTIONS.fields.get(callee);
    let close = (keyed_by.is_some() || CONVENTIONS.calls.has(callee))
        .then(|| text::closing_bracket(text, open))??;
    let key = keyed_by.map_or_else(
        || string_at(&text[..close], open + 1),
        |name| field(&text[..close], open, name),
    )?;
    Some(Message {
        arguments: Some(open..close + 1),
        ..Message::new(text, key.clone(), &text[key.end + 1..close])
    })
}

fn element(text: &str, open: usize) -> Option<Message> {
    let name = text[open + 1..]
        .split(|c| !text::is_word_char(c) && c != '-')
        .next()?;
    let prop = CONVENTIONS.fields.get(name)?;
    // No tag is longer, and the bound keeps a file of unclosed ones cheap.
    let end = text[open..text.floor_char_boundary(open + 4096)]
        .match_indices('>')
        .map(|(at, _)| open + at)
        .find(|at| !text[..*at].ends_with('='))?;
    Some(Message::new(
        text,
        field(&text[..end], open, prop)?,
        &text[open..end],
    ))
}

/// The namespaces that a file opens with `useTranslation('shop')` or the like, each with its key prefix.
/// One that is computed is `None`.
pub(super) fn scopes(source: &Source) -> Vec<Option<String>> {
    let text = source.text();
    let opens = text
        .match_indices('(')
        .map(|(at, _)| at)
        .filter(|at| CONVENTIONS.scopes.has(callee(text, *at)));
    let mut found = Vec::new();
    for arguments in
        opens.filter_map(|open| Some(text[open + 1..text::closing_bracket(text, open)?].trim()))
    {
        let prefix = ["keyPrefix", "namespace"]
            .iter()
            .find_map(|name| field(arguments, 0, name))
            .map(|span| &arguments[span]);
        let list = arguments
            .strip_prefix('[')
            .map_or(arguments.split(',').next(), |list| list.split(']').next());
        for entry in list
            .unwrap_or_default()
            .split(',')
            .filter(|entry| !entry.trim().is_empty() || arguments.is_empty())
        {
            let name = string_at(entry, 0).map(|span| &entry[span]);
            let is_known = name.is_some() || prefix.is_some() || arguments.is_empty();
            found.push(
                is_known.then(|| name.into_iter().chain(prefix).collect::<Vec<_>>().join(".")),
            );
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(text: &str) -> Vec<String> {
        let spell = |message: Message| {
            message
                .namespace
                .map_or_else(String::new, |namespace| namespace + ":")
                + &message.key
        };
        Message::all(text, 0..text.len())
            .into_iter()
            .map(spell)
            .collect()
    }

    #[test]
    fn calls_and_elements_name_keys() {
        assert_eq!(
            keys("t('a.b'); i18n.t(\"shop:c\", n); {{ $t( `d`, { ns: 'shop' }) }}"),
            ["a.b", "shop:c", "shop:d"]
        );
        assert_eq!(
            keys("<Trans on={() => 1} i18nKey=\"a\" /> intl.formatMessage({ id: 'b' })"),
            ["a", "b"]
        );
    }

    #[test]
    fn a_computed_key_is_none() {
        assert_eq!(
            keys("t(`a.${b}`); t('a.' + b); t(key); split('a'); <i18n-t :keypath=\"key\">"),
            [""; 0]
        );
    }
}
