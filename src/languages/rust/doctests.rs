//! The examples in doc comments that rustdoc runs.

use crate::languages::test_syntax::Doctest;
use crate::support::text;
use crate::syntax::Source;

/// rustdoc runs each fenced block of a doc comment, unless the block's tags say otherwise.
pub(super) fn code_blocks(source: &Source) -> Vec<Doctest> {
    if !source.text().contains("```") {
        return Vec::new();
    }

    let mut found = Vec::new();
    // Inside a block: whether it runs, and whether a line of it has been seen.
    let mut block: Option<(bool, bool)> = None;

    for (line, text) in (1..).zip(source.text().lines().map(str::trim)) {
        let Some(text) = text
            .strip_prefix("///")
            .or(text.strip_prefix("//!"))
            .map(str::trim)
        else {
            // An attribute may stand between the lines of one comment.
            block = block.filter(|_| text.starts_with('#'));
            continue;
        };
        match (text.strip_prefix("```"), &mut block) {
            (Some(_), Some(_)) => block = None,
            (Some(tags), None) => block = Some((text::words(tags).all(lets_it_run), false)),
            (None, Some((true, has_started))) if !text.is_empty() => {
                // The block counts once, by its first line, and again for each assertion.
                let counts = usize::from(!*has_started)
                    + usize::from(text.trim_start_matches("# ").starts_with("assert"));
                found.extend((0..counts).map(|_| Doctest {
                    line,
                    code: text::squeeze(text),
                }));
                *has_started = true;
            }
            _ => {}
        }
    }
    found
}

fn lets_it_run(tag: &str) -> bool {
    matches!(
        tag,
        "rust" | "should_panic" | "compile_fail" | "test_harness" | "standalone_crate"
    ) || tag.starts_with("edition")
        || tag.starts_with("E0")
}
