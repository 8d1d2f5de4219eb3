//! The examples in a file's documentation that are run as tests.

use crate::languages;
use crate::support::text;
use crate::syntax::Source;

/// An example that states its output, a block that is run, or an assertion in such a block.
pub struct Doctest {
    pub line: usize,
    /// What stays the same when it moves or is laid out anew.
    pub code: String,
}

/// The `>>>` examples that check something and are not skipped. They stand in Python's docstrings and in plain text.
pub(in crate::languages) fn transcripts(source: &Source) -> Vec<Doctest> {
    if !source.text().contains(">>> ") {
        return Vec::new();
    }

    languages::examples(source)
        .into_iter()
        .filter(|example| !example.output.is_empty() || example.code.starts_with(">>> assert"))
        .filter(|example| !example.code.contains("+SKIP"))
        .map(|example| Doctest {
            line: example.line,
            code: text::squeeze(example.code),
        })
        .collect()
}
