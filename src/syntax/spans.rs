//! A set of spans that is searched in logarithmic time.

use super::Span;

/// Sorted by start, each with the furthest end so far.
#[derive(Debug, Default)]
pub struct Spans(Vec<(usize, usize)>);

impl FromIterator<Span> for Spans {
    fn from_iter<I: IntoIterator<Item = Span>>(spans: I) -> Self {
        let mut all: Vec<_> = spans
            .into_iter()
            .map(|span| (span.start, span.end))
            .collect();
        all.sort_unstable();
        (1..all.len()).for_each(|at| all[at].1 = all[at].1.max(all[at - 1].1));
        Self(all)
    }
}

impl Spans {
    /// The furthest end of those that start before `offset`.
    fn reach_before(&self, offset: usize) -> Option<usize> {
        self.0[..self.0.partition_point(|(start, _)| *start < offset)]
            .last()
            .map(|(_, end)| *end)
    }

    /// Whether one of them holds all of `span`.
    pub fn hold(&self, span: &Span) -> bool {
        self.reach_before(span.start + 1) >= Some(span.end)
    }

    pub fn contain(&self, offset: usize) -> bool {
        self.hold(&(offset..offset + 1))
    }

    pub fn overlap(&self, span: &Span) -> bool {
        self.reach_before(span.end) > Some(span.start)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::{holds, overlaps};

    #[test]
    fn it_answers_as_a_search_of_every_span_does() {
        let list = [6..7, 1..5, 2..3, 4..6, 9..9];
        let spans: Spans = list.iter().cloned().collect();
        for span in (0..11).flat_map(|start| (start..11).map(move |end| start..end)) {
            assert_eq!(
                spans.hold(&span),
                list.iter().any(|own| holds(own, &span)),
                "{span:?}"
            );
            assert_eq!(
                spans.overlap(&span),
                list.iter().any(|own| overlaps(own, &span)),
                "{span:?}"
            );
        }
    }
}
