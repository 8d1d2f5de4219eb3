//! One file's decoded text, with its tree and outline worked out on first use.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use super::builder::Builder;
use super::incremental::{self, Version, Versions};
use super::lexical::Dialect;
use super::{Encoding, Faults, Language, Outline, Span, Token, Tree, encoding, parser, tokenizer};
use crate::support::limits::LIMITS;

pub struct Source {
    pub path: String,
    pub language: Language,
    pub encoding: Encoding,
    text: Arc<str>,
    line_starts: OnceLock<Vec<u32>>,
    version: OnceLock<Arc<Version>>,
    versions: Option<Arc<Versions>>,
    faults: Option<Arc<Faults>>,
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
        let (text, encoding) =
            encoding::decode(path, bytes).unwrap_or((Cow::Borrowed(""), Encoding::Binary));
        Self::with_encoding(path, &text, encoding)
    }

    /// Reads a file that the caller named, outside any snapshot.
    pub fn read(path: &std::path::Path) -> std::io::Result<Self> {
        let source = Self::from_bytes(
            &path.to_string_lossy(),
            &crate::support::limits::read(std::fs::File::open(path)?, LIMITS.text_bytes)?,
        );
        if source.is_binary() {
            Err(std::io::Error::other("it is not a text file"))
        } else {
            Ok(source)
        }
    }

    fn with_encoding(path: &str, text: &str, encoding: Encoding) -> Self {
        Self {
            path: path.to_owned(),
            language: Language::of(path),
            encoding,
            text: text.into(),
            line_starts: OnceLock::new(),
            version: OnceLock::new(),
            versions: None,
            faults: None,
        }
    }

    /// Parsing will start from the file's last parse in `versions`, and each use of a tree that is
    /// over a limit will be noted in `faults`.
    pub fn among(self, versions: &Arc<Versions>, faults: &Arc<Faults>) -> Self {
        Self {
            versions: Some(versions.clone()),
            faults: Some(faults.clone()),
            ..self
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
            let after_newlines = memchr::memchr_iter(b'\n', self.text.as_bytes()).map(|at| at + 1);
            let starts = std::iter::once(0).chain(after_newlines);
            starts
                .filter(|start| *start < self.text.len())
                .map(|start| start as u32)
                .collect()
        })
    }

    pub fn line_count(&self) -> usize {
        self.line_starts().len()
    }

    /// The 1-based line that holds a byte offset.
    pub fn line_of(&self, offset: usize) -> usize {
        self.line_starts()
            .partition_point(|start| *start as usize <= offset)
            .max(1)
    }

    /// The span of a 1-based line, without its line ending.
    pub fn line_span(&self, line: usize) -> Option<Span> {
        let start = *self.line_starts().get(line.checked_sub(1)?)? as usize;
        let rest = &self.text[start
            ..self
                .line_starts()
                .get(line)
                .map_or(self.text.len(), |next| *next as usize)];
        let rest = rest.strip_suffix('\n').unwrap_or(rest);
        Some(start..start + rest.strip_suffix('\r').unwrap_or(rest).len())
    }

    /// The bytes of a run of 1-based lines, with their line endings.
    pub fn span_of_lines(&self, lines: &std::ops::Range<usize>) -> Span {
        let start_of = |line| self.line_span(line).map_or(self.text.len(), |it| it.start);
        start_of(lines.start)..start_of(lines.end)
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

    /// For a file that is over a limit, one token that is one error.
    pub fn tree(&self) -> &Tree {
        let tree = self.parsed();
        if let Some((why, faults)) = tree.refusal.as_ref().zip(self.faults.as_ref()) {
            faults.note(&self.path, why.clone());
        }
        tree
    }

    /// Whether the file is within the limits on parsing. Asking is no fault.
    pub fn can_be_parsed(&self) -> bool {
        self.parsed().refusal.is_none()
    }

    fn version(&self) -> &Version {
        self.version.get_or_init(|| match &self.versions {
            Some(versions) => versions.version(&self.path, &self.text),
            None => Version::alone(&self.text),
        })
    }

    fn parsed(&self) -> &Tree {
        self.version().tree(|earlier| self.parse(earlier))
    }

    fn parse(&self, earlier: Option<&Tree>) -> Tree {
        earlier
            .and_then(|earlier| incremental::reparse(earlier, &self.path, &self.text))
            .unwrap_or_else(|| {
                parser::parse_file(Builder::new(self.language, self.text.clone()), &self.path)
            })
    }

    pub fn outline(&self) -> &Outline {
        self.tree();
        self.version().outline.get_or_init(|| Outline::of(self))
    }

    /// What `make` gives, worked out once for this path and text. The type names the result, so it
    /// must be the caller's own. `make` must run no parallel loop.
    pub fn derived<T: Send + Sync + 'static>(&self, make: impl FnOnce() -> T) -> Arc<T> {
        // Each use of a tree that is over a limit is a fault, and not only the first.
        self.tree();
        self.derived_from_text(make)
    }

    /// Like [`Source::derived`], for what needs no parse.
    pub fn derived_from_text<T: Send + Sync + 'static>(&self, make: impl FnOnce() -> T) -> Arc<T> {
        self.version().derived.get(make)
    }

    /// The file's tokens, comments included.
    pub fn tokens(&self) -> Vec<Token> {
        tokenizer::tokens(self, &(0..self.text.len()))
    }

    /// For a file with no grammar: whether a line break is only white space.
    pub fn wraps_freely(&self) -> bool {
        let dialect = Dialect::of(&self.path);
        dialect.prose || dialect.free_form
    }

    /// Whether moving a line sideways can change what the file means.
    pub fn reads_indentation(&self) -> bool {
        self.language.reads_indentation(&self.path)
    }
}
