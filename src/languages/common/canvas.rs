//! Paints code that was read with no grammar as a text that a grammar can read, with every span in its place.

use crate::syntax::{Source, Span};

/// A blank text, on which the code of a file is painted.
pub(crate) struct Canvas(Vec<u8>);

impl Canvas {
    /// A canvas as long as `source`.
    pub fn for_source(source: &Source) -> Self {
        Self(vec![b' '; source.text().len()])
    }

    pub fn into_text(self) -> String {
        String::from_utf8_lossy(&self.0).into_owned()
    }

    pub fn copy(&mut self, source: &Source, span: Span) {
        self.0[span.clone()].copy_from_slice(&source.text().as_bytes()[span]);
    }

    /// Paints one sign, unless its place is taken.
    pub fn put(&mut self, at: usize, sign: u8) {
        if let Some(byte) = self.0.get_mut(at).filter(|byte| **byte == b' ') {
            *byte = sign;
        }
    }
}
