//! Hands a text to its language's parser.

use super::builder::Builder;
use super::grammar::{self, Grammar};
use super::{Language, Span, Tree};
use crate::support::limits::{LIMITS, larger_than};

/// How a language is parsed.
pub enum Parser {
    TreeSitter(&'static Grammar),
    /// A function that adds the statements in a span of the builder's text. It is also given the file's path.
    Own(fn(&mut Builder, Language, &str, Span)),
}

/// The tree of all of the builder's text.
pub(super) fn parse_file(mut builder: Builder, path: &str) -> Tree {
    let (language, length) = (builder.language(), builder.text().len());
    if length <= LIMITS.parse_bytes {
        parse_embedded(&mut builder, language, path, 0..length);
    } else {
        builder.refuse(format!(
            "it is {}, too large to parse",
            larger_than(LIMITS.parse_bytes)
        ));
    }
    builder.finish()
}

/// Parses a span, which may be embedded in another language, and adds its statements to the open node.
pub(crate) fn parse_embedded(builder: &mut Builder, language: Language, path: &str, span: Span) {
    match language.parser() {
        Parser::TreeSitter(own) => grammar::parse(builder, language, own, span),
        Parser::Own(parse) => parse(builder, language, path, span),
    }
}
