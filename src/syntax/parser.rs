//! Hands a text to its language's parser.

use super::builder::Builder;
use super::grammar::{self, Grammar};
use super::incremental::{Reading, Version};
use super::{Language, Span};

/// How a language is parsed.
pub enum Parser {
    TreeSitter(&'static Grammar),
    /// A function that adds the statements in a span of the builder's text. It is also given the file's path.
    Own(fn(&mut Builder, Language, &str, Span)),
}

/// Parses a block that is embedded in another language, and adds its statements to the open node.
pub(crate) fn parse_embedded(builder: &mut Builder, language: Language, path: &str, span: Span) {
    parse(builder, language, path, span, None);
}

/// Parses `span`, and returns what a later version of the file can start from.
pub(super) fn parse(
    builder: &mut Builder,
    language: Language,
    path: &str,
    span: Span,
    earlier: Option<&Version>,
) -> Vec<Reading> {
    match language.parser() {
        Parser::TreeSitter(own) => grammar::parse(builder, language, own, span, earlier),
        Parser::Own(parse) => {
            parse(builder, language, path, span);
            Vec::new()
        }
    }
}
