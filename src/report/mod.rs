//! Shows a report, one file a format. Nothing here changes a verdict.

pub mod diagnostic;
mod human;
mod json;
mod tsv;

use crate::finding::Verdict;
use crate::ladder::Report;
use crate::ladder::range::RangeReport;

pub enum Outcome {
    One(Report),
    Range(RangeReport),
}

impl Outcome {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::One(report) => report.verdict,
            Self::Range(range) => range.verdict,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Human,
    Json,
    Tsv,
}

/// How text for people is drawn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Look {
    pub colour: bool,
}

pub fn render(outcome: &Outcome, format: Format, look: Look) -> String {
    match format {
        Format::Human => human::render(outcome, look),
        Format::Json => json::render(outcome),
        Format::Tsv => tsv::render(outcome),
    }
}

/// Whether a character could move the cursor, restyle a terminal or reorder a line.
fn is_unsafe(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` on one line, with every control character spelt out.
pub fn inert(text: &str) -> String {
    text.chars().map(|c| if is_unsafe(c) { c.escape_default().to_string() } else { c.to_string() }).collect()
}
