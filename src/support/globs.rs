//! Compiles one glob from a user's file.

use globset::{Glob, GlobBuilder, GlobSet};

use crate::support::limits::{LIMITS, larger_than};

/// `builder`'s glob, whose pattern is `text`. globset recurses once for each nested brace.
pub fn build(text: &str, builder: &GlobBuilder<'_>) -> Result<Glob, String> {
    if text.len() > LIMITS.glob_bytes {
        return Err(format!("it is {}", larger_than(LIMITS.glob_bytes)));
    }
    builder.build().map_err(|error| error.kind().to_string())
}

/// A matcher for one glob. `Glob::compile_matcher` would panic where this gives `None`.
pub fn matcher(text: &str, builder: &GlobBuilder<'_>) -> Option<GlobSet> {
    GlobSet::new([build(text, builder).ok()?]).ok()
}

/// Whether `path` fits a pattern of `.gitignore` or `.gitattributes`.
pub fn git_matches(pattern: &str, path: &str) -> bool {
    // Compiling costs far more than looking at the ends, which rule out nearly every line.
    let mut plain = pattern.split(['*', '?', '[', ']', '{', '}', '\\']);
    let (start, end) = (
        plain.next().unwrap_or_default(),
        plain.next_back().unwrap_or_default(),
    );
    path.starts_with(start.trim_end_matches('/'))
        && path.ends_with(end.trim_start_matches('/'))
        && matcher(pattern, GlobBuilder::new(pattern).literal_separator(true))
            .is_some_and(|glob| glob.is_match(path))
}
