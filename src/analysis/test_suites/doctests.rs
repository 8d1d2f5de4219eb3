//! The examples in a file's documentation that are run as tests.

use crate::languages;
use crate::support::text;
use crate::syntax::{Language, Source};

/// An example that states its output, a block that is run, or an assertion in such a block.
pub struct Doctest {
    pub line: usize,
    /// What stays the same when it moves or is laid out anew.
    pub code: String,
}

pub fn doctests(source: &Source) -> Vec<Doctest> {
    match source.language {
        Language::Rust if source.text().contains("```") => code_blocks(source),
        Language::Python | Language::Other if source.text().contains(">>> ") => transcripts(source),
        _ => Vec::new(),
    }
}

fn transcripts(source: &Source) -> Vec<Doctest> {
    let examples = languages::examples(source).into_iter();
    let checked = examples.filter(|example| !example.output.is_empty() || example.code.starts_with(">>> assert"));
    let run = checked.filter(|example| !example.code.contains("+SKIP"));
    run.map(|example| Doctest { line: example.line, code: text::squeeze(example.code) }).collect()
}

/// rustdoc runs each fenced block of a doc comment, unless the block's tags say otherwise.
fn code_blocks(source: &Source) -> Vec<Doctest> {
    let mut found = Vec::new();
    // Inside a block: whether it runs, and whether a line of it has been seen.
    let mut block: Option<(bool, bool)> = None;

    for (line, text) in (1..).zip(source.text().lines().map(str::trim)) {
        let Some(text) = text.strip_prefix("///").or(text.strip_prefix("//!")).map(str::trim) else {
            // An attribute may stand between the lines of one comment.
            block = block.filter(|_| text.starts_with('#'));
            continue;
        };
        match (text.strip_prefix("```"), &mut block) {
            (Some(_), Some(_)) => block = None,
            (Some(tags), None) => block = Some((text::words(tags).all(lets_it_run), false)),
            (None, Some((true, has_started))) if !text.is_empty() => {
                // The block counts once, by its first line, and again for each assertion.
                let counts =
                    usize::from(!*has_started) + usize::from(text.trim_start_matches("# ").starts_with("assert"));
                found.extend((0..counts).map(|_| Doctest { line, code: text::squeeze(text) }));
                *has_started = true;
            }
            _ => {}
        }
    }
    found
}

fn lets_it_run(tag: &str) -> bool {
    matches!(tag, "rust" | "should_panic" | "compile_fail" | "test_harness" | "standalone_crate")
        || tag.starts_with("edition")
        || tag.starts_with("E0")
}
