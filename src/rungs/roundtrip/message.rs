//! A text against the message key that replaces it.

use super::{Outcome, Pair, code};
use crate::analysis::constants::Constant;
use crate::analysis::translations::Message;
use crate::analysis::unresolved::Unresolved;
use crate::finding::Finding;
use crate::place::Place;
use crate::support::text::{count, excerpt, inside_quotes, squeeze};
use crate::syntax::Role;

pub(super) const SHAPE: &str = "message";

const ENTITIES: [(&str, &str); 11] = [
    ("&nbsp;", " "),
    ("&apos;", "'"),
    ("&#39;", "'"),
    ("&quot;", "\""),
    ("&rsquo;", "’"),
    ("&hellip;", "…"),
    ("&ndash;", "–"),
    ("&mdash;", "—"),
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&amp;", "&"),
];

pub(super) fn judge(pair: &Pair<'_>) -> Option<Outcome> {
    let (old, new) = (&pair.old, &pair.new);
    let [message] = Message::all(new.source.text(), new.span.clone())
        .try_into()
        .ok()?;
    let is_text = old
        .source
        .tree()
        .smallest_containing(&old.span)
        .ancestors()
        .take(2)
        .any(|node| matches!(node.role(), Role::Str | Role::Text));
    // Text between tags is several nodes if it has an entity or an expression.
    let is_text = is_text
        || (old.source.tree().smallest_containing(&old.span).role() == Role::Element
            && !old.text().contains('<'));
    if !is_text || !Message::all(old.source.text(), old.span.clone()).is_empty() {
        return None;
    }
    let text = match code::value(old, old.values) {
        Some(Constant::Text(text)) => text,
        _ => old.text()[inside_quotes(old.text())].to_owned(),
    };
    let translations = match new.values.catalogs.translations(new.source, &message) {
        Ok(translations) => translations,
        // As with gettext, the text may be its own key.
        Err(Unresolved::Undecided(_)) if message.key == text => {
            return Some(unless_processed(pair, &message));
        }
        Err(why) => return Some(Outcome::Unresolved(why)),
    };
    let key = &message.key;
    let mut texts = translations
        .iter()
        .filter_map(|translation| Some((translation, translation.text.as_deref()?)));
    if !texts
        .clone()
        .any(|(_, held)| comparable(held) == comparable(&text))
    {
        let (source, held) = texts
            .clone()
            .find(|(translation, _)| translation.locale.starts_with("en"))
            .or(texts.next())?;
        let detail = format!(
            "`{key}` is \"{}\" in {}, and it replaces \"{}\"",
            excerpt(held),
            source.locale,
            excerpt(&text)
        );
        return Some(Outcome::differs(
            SHAPE,
            detail,
            false,
            Some(Place::file(&source.path)),
        ));
    }
    let lacking: Vec<_> = translations
        .iter()
        .filter(|translation| translation.text.is_none())
        .collect();
    let Some(first) = lacking.first() else {
        let blank = translations.iter().find(|translation| {
            translation
                .text
                .as_deref()
                .is_some_and(|text| text.trim().is_empty())
        });
        return Some(blank.map_or(unless_processed(pair, &message), |blank| {
            let finding = Finding::flag("blank", format!("`{key}` is empty in {}", blank.path));
            Outcome::Doubtful(Box::new(
                finding.help("Check that an empty message falls back to another locale."),
            ))
        }));
    };
    let more = if lacking.len() > 1 {
        format!(" and {}", count(lacking.len() - 1, "other locale"))
    } else {
        String::new()
    };
    Some(Outcome::differs(
        SHAPE,
        format!("`{key}` is missing from {}{more}", first.path),
        false,
        None,
    ))
}

/// The key has the text. That is all, unless the code does more than look it up: `t("a").toUpperCase()`.
fn unless_processed(pair: &Pair<'_>, message: &Message) -> Outcome {
    let new = &pair.new;
    let Some(arguments) = &message.arguments else {
        return Outcome::Equal(1);
    };
    let before = new.source.slice(&(new.span.start..arguments.start));
    let after = new
        .source
        .slice(&(arguments.end..new.span.end))
        .replace(".toString()", "");

    let is_argument = before.matches('(').count() > before.matches(')').count();
    if is_argument || after.contains(['.', '[', '+', '|']) {
        Outcome::processed(pair, &message.key)
    } else {
        Outcome::Equal(1)
    }
}

/// A text without its layout, its entities and the names of its placeholders.
fn comparable(text: &str) -> String {
    let text = ENTITIES
        .iter()
        .fold(text.to_owned(), |text, (entity, meant)| {
            text.replace(entity, meant)
        });
    let mut depth = 0_usize;
    let is_outside_placeholder = |c: &char| {
        let was_outside = depth == 0;
        depth = if *c == '{' {
            depth + 1
        } else {
            depth.saturating_sub(usize::from(*c == '}'))
        };
        was_outside
    };
    squeeze(
        &text
            .replace("${", "{")
            .replace("%{", "{")
            .chars()
            .filter(is_outside_placeholder)
            .collect::<String>(),
    )
}
