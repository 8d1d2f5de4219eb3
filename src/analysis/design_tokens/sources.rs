//! Reads what one file declares, whatever its format, and tells whether declaring tokens is its job.

use super::data::DATA;
use super::declaration::Declaration;
use super::{dtcg, sheet, tailwind_config};
use crate::support::paths;
use crate::syntax::{Source, Span};

/// Everything that a file declares, local variables too. A file of another kind is not parsed.
pub(super) fn read(source: &Source) -> Vec<Declaration> {
    if source.language.is_stylesheet() || source.language.embeds_styles() {
        sheet::read(source)
    } else if tailwind_config::is_named_so(&source.path) {
        tailwind_config::read(source)
    } else if dtcg::is_json(&source.path) {
        dtcg::read(source)
    } else {
        Vec::new()
    }
}

/// What a file declares that someone has named as a token source, whatever it is called.
pub(super) fn read_named(source: &Source) -> Vec<Declaration> {
    match read(source) {
        declared if !declared.is_empty() => declared,
        _ if source.language.object_syntax().is_some() => tailwind_config::read(source),
        _ if source.text().trim_start().starts_with('{') => dtcg::read_plain(source),
        _ => sheet::read(&Source::new("tokens.scss", source.text())),
    }
}

/// Whether the file's name, or its folder's, says that it holds tokens.
pub(super) fn is_named_for_tokens(path: &str) -> bool {
    DATA.source_words.occur_in(paths::file_name(path))
        || DATA.source_words.has(paths::file_name(paths::parent(path)))
}

/// Whether the file's job is to declare tokens. A sheet of rules that has a few of its own is not one.
pub fn is_source(source: &Source) -> bool {
    is_made_of(source, &read(source))
}

pub(super) fn is_made_of(source: &Source, declared: &[Declaration]) -> bool {
    /// No component sets this many custom properties and little else: its selector is the page's root.
    const MANY: usize = 20;
    /// "Little else" is one style for this many variables.
    const VARIABLES_PER_STYLE: usize = 4;

    if declared.iter().all(|one| one.parameters.is_some()) || source.language.embeds_styles() {
        return false;
    }
    if !source.language.is_stylesheet() {
        return true;
    }

    let (variables, styles) = sheet::count_declarations(source);
    let shared = declared
        .iter()
        .filter(|one| one.scope.owner.is_none() && one.parameters.is_none());
    let (properties, others): (Vec<_>, Vec<_>) = shared.partition(|one| one.is_custom_property());
    let is_mostly_variables = variables >= styles;
    if is_named_for_tokens(&source.path) && !sheet::is_module(&source.path) {
        return is_mostly_variables;
    }
    (is_mostly_variables && !properties.is_empty())
        || (styles == 0 && !others.is_empty())
        || variables >= MANY.max(VARIABLES_PER_STYLE * styles)
}

/// The name and span of each token that a file declares for other files to use. A sheet that is no
/// [source](is_source) can still have some, in a `:root` or theme block among its rules.
pub fn declarations(source: &Source) -> Vec<(String, Span)> {
    let declared = read(source);
    let is_source = is_made_of(source, &declared);
    let is_shared =
        |one: &Declaration| is_source || (one.is_custom_property() && one.scope.owner.is_none());
    let mut found: Vec<_> = declared
        .into_iter()
        .filter(is_shared)
        .map(|one| (one.name, one.span))
        .collect();
    found.dedup();
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_source_is_there_to_declare_tokens() {
        for (path, text) in [
            ("a.css", ":root { --a: 1px }"),
            (
                "a.css",
                "[data-theme='dark'] { --a: red; color-scheme: dark }",
            ),
            (
                "a.css",
                "@import 'tailwindcss';\n@theme inline { --color-a: red; }",
            ),
            ("_scale.scss", "$a: 1px !default;"),
            ("a.less", "@a: 1px;"),
            (
                "css/theme.scss",
                ".app { --a: red; &.theme--dark { --a: blue } }",
            ),
            ("a.json", r##"{"color": {"a": {"$value": "#fff"}}}"##),
            (
                "web/tailwind.config.ts",
                "export default { theme: { extend: { colors: { a: '#fff' } } } }",
            ),
        ] {
            assert!(is_source(&Source::new(path, text)), "{text}");
        }
        for (path, text) in [
            ("card.css", ".card { --a: 1px; top: var(--a) }"),
            ("card.scss", "$a: 1px;\n.card { top: $a }"),
            ("Theme.module.css", ".dark { --a: red }"),
            ("theme-picker.css", ".picker { --a: 1px; top: 0; left: 0 }"),
            ("page.css", ":root { --a: 1px }\nh1 { top: 0; left: 0 }"),
            ("package.json", r#"{"a": {"value": "1px"}}"#),
            ("a.tsx", "const a = ':root { --a: 1px }'"),
        ] {
            assert!(!is_source(&Source::new(path, text)), "{text}");
        }
    }

    #[test]
    fn a_sheet_of_rules_shares_only_its_root_and_themes() {
        let text = "$b: 0;\n:root, .light { --a: 1px; }\nh1 { --c: 0; top: 0; left: 0; right: 0; bottom: 0 }";
        let source = Source::new("page.scss", text);
        let found: Vec<_> = declarations(&source)
            .into_iter()
            .map(|(name, span)| (name, &text[span]))
            .collect();
        assert_eq!(found, [("--a".to_owned(), "--a: 1px;")]);
    }
}
