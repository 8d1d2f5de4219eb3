//! Edits to a text, by span.

use super::Span;
use crate::support::sort;

/// `text` with each span replaced, and where the replacements then stand. Of two that overlap, the first is made.
pub fn splice(
    text: &str,
    edits: impl IntoIterator<Item = (Span, impl AsRef<str>)>,
) -> (String, Vec<Span>) {
    let mut edits: Vec<_> = edits.into_iter().collect();
    sort::by_key(&mut edits, |(span, _)| (span.start, span.end));
    let (mut out, mut spots, mut at) = (String::new(), Vec::new(), 0);
    for (span, new) in edits {
        let Some(before) = text.get(at..span.start) else {
            continue;
        };
        out.extend([before, new.as_ref()]);
        spots.push(out.len() - new.as_ref().len()..out.len());
        at = span.end;
    }
    (out + &text[at..], spots)
}
