//! Which grammar reads a rule, and which reads a file.

use std::path::Path;

use ast_grep_core::Language as _;
use ast_grep_language::SupportLang;

use crate::syntax::{Language, Source, Span};

/// The grammars that `Cargo.toml` links. The library knows more names, and panics on any of those.
const LINKED: [SupportLang; 11] = [
    SupportLang::TypeScript,
    SupportLang::Tsx,
    SupportLang::JavaScript,
    SupportLang::Python,
    SupportLang::Go,
    SupportLang::Rust,
    SupportLang::Java,
    SupportLang::Css,
    SupportLang::Html,
    SupportLang::Json,
    SupportLang::Yaml,
];

/// To ast-grep these are three languages. A sweep that skipped the `.tsx` files of a TypeScript
/// project would look finished and not be, so a rule in one of them reads all three.
const SCRIPTS: [SupportLang; 3] = [SupportLang::TypeScript, SupportLang::Tsx, SupportLang::JavaScript];

/// The language that a rule names.
pub(super) fn named(name: &str) -> Result<SupportLang, String> {
    name.parse().ok().filter(|language| LINKED.contains(language)).ok_or_else(|| {
        let known = LINKED.map(|language| language.to_string()).join(", ");
        format!("gate has no grammar for the language `{name}`; it has {known}")
    })
}

/// The other languages that a rule in `language` also reads.
pub(super) fn kindred(language: SupportLang) -> impl Iterator<Item = SupportLang> {
    SCRIPTS.into_iter().filter(move |other| *other != language && SCRIPTS.contains(&language))
}

/// The languages that a file at `path` may hold.
pub(super) fn of_file(path: &str) -> Vec<SupportLang> {
    match Language::of(path) {
        Language::Markup => [&[SupportLang::Html, SupportLang::Css], &SCRIPTS[..]].concat(),
        Language::Scss | Language::Less => vec![SupportLang::Css],
        Language::Python => vec![SupportLang::Python],
        _ => SupportLang::from_path(Path::new(&path.to_ascii_lowercase())).into_iter().collect(),
    }
}

/// The stretches of `source` that are in one language: all of it, and a component's script and
/// style blocks.
pub(super) fn regions(source: &Source) -> Vec<(SupportLang, Span)> {
    let whole = of_file(&source.path).first().map(|language| (*language, 0..source.text().len()));
    let mut regions: Vec<_> = whole.into_iter().collect();
    if source.language == Language::Markup {
        regions.extend(source.tree().root().descendants().filter_map(|node| {
            let tag = || node.prev_sibling().map_or("", |tag| tag.text());
            let language = match node.kind() {
                "style_block" => SupportLang::Css,
                "script_block" if tag().contains("tsx") || tag().contains("jsx") => SupportLang::Tsx,
                "script_block" => SupportLang::TypeScript,
                _ => return None,
            };
            Some((language, node.span()))
        }));
    }
    regions
}
