//! One file's decoded text, with its tree and outline worked out on first use.

use std::sync::{Arc, OnceLock};

use super::lexical::Dialect;
use super::tree::Builder;
use super::{Language, Outline, Role, Span, Stream, Token, Tree, grammar, lexical, markup, stylesheet, token};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf8WithBom,
    Utf16Le,
    Utf16Be,
    /// Anything else without NUL bytes. Each byte is one character, so no difference is lost.
    Latin1,
    /// Not text. The source's text is empty.
    Binary,
}

impl Encoding {
    /// The bytes of a file that has `text` in this encoding, unless the encoding cannot spell it.
    pub fn encode(self, text: &str) -> Option<Vec<u8>> {
        let utf16 =
            |bytes: fn(u16) -> [u8; 2]| [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(bytes).collect();
        match self {
            Self::Utf8 => Some(text.into()),
            Self::Utf8WithBom => Some(format!("\u{feff}{text}").into()),
            Self::Utf16Le => Some(utf16(u16::to_le_bytes)),
            Self::Utf16Be => Some(utf16(u16::to_be_bytes)),
            Self::Latin1 => text.chars().map(|c| u8::try_from(c).ok()).collect(),
            Self::Binary => None,
        }
    }
}

pub struct Source {
    pub path: String,
    pub language: Language,
    pub encoding: Encoding,
    text: Arc<str>,
    line_starts: OnceLock<Vec<u32>>,
    tree: OnceLock<Tree>,
    outline: OnceLock<Outline>,
}

impl std::fmt::Debug for Source {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Source").field(&self.path).finish()
    }
}

impl Source {
    pub fn new(path: &str, text: &str) -> Self {
        Self::with_encoding(path, text, Encoding::Utf8)
    }

    /// Decodes a file. A byte order mark is not part of the text.
    pub fn from_bytes(path: &str, bytes: &[u8]) -> Self {
        let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16, encoding| {
            let (pairs, odd) = rest.as_chunks::<2>();
            match String::from_utf16(&pairs.iter().copied().map(unit).collect::<Vec<_>>()) {
                Ok(text) if odd.is_empty() => Self::with_encoding(path, &text, encoding),
                _ => Self::with_encoding(path, "", Encoding::Binary),
            }
        };
        let (body, encoding) = match bytes {
            [0xff, 0xfe, rest @ ..] => return utf16(rest, u16::from_le_bytes, Encoding::Utf16Le),
            [0xfe, 0xff, rest @ ..] => return utf16(rest, u16::from_be_bytes, Encoding::Utf16Be),
            [0xef, 0xbb, 0xbf, rest @ ..] => (rest, Encoding::Utf8WithBom),
            _ => (bytes, Encoding::Utf8),
        };
        // Git calls a file binary for a NUL near its start. Source code with a NUL in a comment
        // still compiles, so for a language that we parse a NUL hides nothing.
        let has_nul = || body.iter().take(8000).any(|byte| *byte == 0);
        match std::str::from_utf8(body) {
            Ok(text) if Language::of(path) != Language::Other || !has_nul() => {
                Self::with_encoding(path, text, encoding)
            }
            _ if has_nul() => Self::with_encoding(path, "", Encoding::Binary),
            _ => {
                let text: String = body.iter().copied().map(char::from).collect();
                Self::with_encoding(path, &text, Encoding::Latin1)
            }
        }
    }

    /// Reads a file that the caller named, outside any snapshot.
    pub fn read(path: &std::path::Path) -> std::io::Result<Self> {
        let source = Self::from_bytes(&path.to_string_lossy(), &std::fs::read(path)?);
        if source.is_binary() { Err(std::io::Error::other("it is not a text file")) } else { Ok(source) }
    }

    fn with_encoding(path: &str, text: &str, encoding: Encoding) -> Self {
        Self {
            path: path.to_owned(),
            language: Language::of(path),
            encoding,
            text: text.into(),
            line_starts: OnceLock::new(),
            tree: OnceLock::new(),
            outline: OnceLock::new(),
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn shared_text(&self) -> Arc<str> {
        self.text.clone()
    }

    pub fn slice(&self, span: &Span) -> &str {
        self.text.get(span.clone()).unwrap_or_default()
    }

    pub fn is_binary(&self) -> bool {
        self.encoding == Encoding::Binary
    }

    fn line_starts(&self) -> &[u32] {
        self.line_starts.get_or_init(|| {
            let after_newlines = self.text.match_indices('\n').map(|(at, _)| at + 1);
            let starts = std::iter::once(0).chain(after_newlines);
            starts.filter(|start| *start < self.text.len()).map(|start| start as u32).collect()
        })
    }

    pub fn line_count(&self) -> usize {
        self.line_starts().len()
    }

    /// The 1-based line that holds a byte offset.
    pub fn line_of(&self, offset: usize) -> usize {
        self.line_starts().partition_point(|start| *start as usize <= offset).max(1)
    }

    /// The span of a 1-based line, without its line ending.
    pub fn line_span(&self, line: usize) -> Option<Span> {
        let start = *self.line_starts().get(line.checked_sub(1)?)? as usize;
        let rest = self.text[start..].split('\n').next()?;
        Some(start..start + rest.strip_suffix('\r').unwrap_or(rest).len())
    }

    /// Each line's number and span.
    pub fn lines(&self) -> impl Iterator<Item = (usize, Span)> {
        (1..=self.line_count()).filter_map(|line| Some((line, self.line_span(line)?)))
    }

    /// `span` without the white space at its ends.
    pub fn trimmed(&self, span: Span) -> Span {
        let text = self.slice(&span);
        let start = span.end - text.trim_start().len();
        start..start + text.trim().len()
    }

    pub fn tree(&self) -> &Tree {
        self.tree.get_or_init(|| {
            let mut builder = Builder::new(self.text.clone());
            parse_into(&mut builder, self.language, &self.path, 0..self.text.len());
            builder.finish()
        })
    }

    pub fn outline(&self) -> &Outline {
        self.outline.get_or_init(|| Outline::of(self))
    }

    /// The file's tokens, comments included.
    pub fn tokens(&self) -> Vec<Token> {
        token::tokens(self.tree(), self.reads_indentation())
    }

    /// Whether two files differ only in layout and comments. A file that does not parse never does.
    pub fn has_same_code(&self, other: &Self) -> bool {
        let is_sound = |source: &Self| !source.is_binary() && source.tree().errors().is_empty();
        let code = |source| Stream::new(source, |token| token.role != Role::Comment);
        is_sound(self) && is_sound(other) && code(self).is_same(&code(other))
    }

    /// For a file with no grammar: whether a line break is only white space.
    pub fn wraps_freely(&self) -> bool {
        let dialect = Dialect::of(&self.path);
        dialect.prose || dialect.free_form
    }

    /// Whether moving a line sideways can change what the file means.
    pub fn reads_indentation(&self) -> bool {
        match self.language {
            Language::Python | Language::Sass => true,
            Language::Other => Dialect::of(&self.path).indentation,
            _ => false,
        }
    }
}

/// Parses `span` of the builder's text, and adds its statements to the open block.
pub(super) fn parse_into(builder: &mut Builder, language: Language, path: &str, span: Span) {
    match language {
        Language::Markup => markup::parse(builder, path),
        Language::Other => lexical::parse(builder, Dialect::of(path), span),
        _ if language.is_stylesheet() => stylesheet::parse(builder, language, span),
        _ => grammar::parse(builder, language, span),
    }
}
