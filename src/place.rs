//! Where something is: a file, and perhaps a span of it to underline.

use std::sync::Arc;

use crate::syntax::{Source, Span};

#[derive(Clone, Debug)]
pub struct Place {
    pub path: String,
    pub spot: Option<Spot>,
}

#[derive(Clone, Debug)]
pub struct Spot {
    /// The whole text of the file.
    pub text: Arc<str>,
    pub span: Span,
    /// 1-based.
    pub line: usize,
}

impl Place {
    pub fn file(path: &str) -> Self {
        Self {
            path: path.to_owned(),
            spot: None,
        }
    }

    pub fn span(source: &Source, span: Span) -> Self {
        let text = source.shared_text();
        let span =
            text.floor_char_boundary(span.start)..text.ceil_char_boundary(span.end.max(span.start));
        Self {
            path: source.path.clone(),
            spot: Some(Spot {
                line: source.line_of(span.start),
                span,
                text,
            }),
        }
    }

    /// The text of a 1-based line, or the file if it has no such line.
    pub fn line(source: &Source, line: usize) -> Self {
        source.line_span(line).map_or_else(
            || Self::file(&source.path),
            |span| Self::span(source, source.trimmed(span)),
        )
    }

    /// A later span of the same file.
    pub fn moved_to(&self, span: Span) -> Self {
        let moved = |spot: &Spot| {
            let between = spot
                .text
                .get(spot.span.start..span.start)
                .unwrap_or_default();
            Spot {
                text: spot.text.clone(),
                line: spot.line + between.matches('\n').count(),
                span,
            }
        };
        Self {
            path: self.path.clone(),
            spot: self.spot.as_ref().map(moved),
        }
    }

    pub fn line_number(&self) -> Option<usize> {
        self.spot.as_ref().map(|spot| spot.line)
    }
}

impl std::fmt::Display for Place {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.path)?;
        self.line_number()
            .map_or(Ok(()), |line| write!(f, ":{line}"))
    }
}
