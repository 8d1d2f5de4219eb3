//! Draws one finding or error with miette: the guilty span underlined, and what to do.

use std::fmt;

use miette::{
    Diagnostic, GraphicalReportHandler, GraphicalTheme, LabeledSpan, NamedSource, Severity,
    SourceCode,
};

use super::{Look, inert, is_unsafe};
use crate::engine::Step;
use crate::error::Error;
use crate::finding::Verdict;
use crate::place::{Place, Spot};

/// How much of a line is shown on either side of the span, and how much of the span.
const MARGIN: usize = 100;
const SPAN_LINES: usize = 3;

#[derive(Debug, Default, thiserror::Error)]
#[error("{message}")]
struct Drawing {
    message: String,
    code: Option<String>,
    severity: Severity,
    help: Option<String>,
    excerpt: Option<(NamedSource<String>, LabeledSpan)>,
}

impl Diagnostic for Drawing {
    fn code(&self) -> Option<Box<dyn fmt::Display + '_>> {
        self.code.as_ref().map(|code| Box::new(code) as _)
    }

    fn severity(&self) -> Option<Severity> {
        Some(self.severity)
    }

    fn help(&self) -> Option<Box<dyn fmt::Display + '_>> {
        self.help.as_ref().map(|help| Box::new(help) as _)
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        self.excerpt.as_ref().map(|(source, _)| source as _)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        self.excerpt
            .as_ref()
            .map(|(_, label)| Box::new(std::iter::once(label.clone())) as _)
    }
}

impl Drawing {
    fn draw(&self, look: Look) -> String {
        let theme = if look.colour {
            GraphicalTheme::unicode()
        } else {
            GraphicalTheme::unicode_nocolor()
        };
        // The width is fixed so that the same input gives the same bytes.
        let handler = GraphicalReportHandler::new_themed(theme)
            .with_width(100)
            .with_context_lines(1)
            .with_links(false)
            .with_break_words(false);
        let mut out = String::new();
        if handler.render_report(&mut out, self).is_err() {
            out = self.message.clone();
        }
        out.lines()
            .map(str::trim_end)
            .filter(|line| !line.is_empty())
            .map(|line| format!("{line}\n"))
            .collect()
    }
}

/// The lines of a span, cut to size and made inert, below as many empty lines as keep their numbers.
fn excerpt(place: &Place) -> Option<(NamedSource<String>, LabeledSpan)> {
    let Spot { text, span, line } = place.spot.as_ref()?;
    let clean = |text: &str| {
        text.replace("\r\n", "\n")
            .replace(|c| is_unsafe(c) && c != '\n' && c != '\t', "\u{fffd}")
    };
    // A point at the very end of the file is shown at the end of its last line.
    let start = if span.start == text.len() {
        text.trim_end_matches(['\r', '\n']).len()
    } else {
        span.start
    };
    // miette shows only the span unless it has a line of context, so one is kept on either side.
    let before = &text[text.floor_char_boundary(start.saturating_sub(2 * MARGIN))..start];
    let before = before
        .rmatch_indices('\n')
        .nth(1)
        .map_or(before, |(at, _)| &before[at + 1..]);
    let guilty = &text[start..text.floor_char_boundary(span.end.min(start + SPAN_LINES * MARGIN))];
    let guilty = guilty
        .match_indices('\n')
        .nth(SPAN_LINES - 1)
        .map_or(guilty, |(at, _)| &guilty[..at])
        .trim_end();
    let end = start + guilty.len();
    let after = &text[end..text.floor_char_boundary(end + 2 * MARGIN)];
    let after = after
        .match_indices('\n')
        .nth(1)
        .map_or(after, |(at, _)| &after[..at])
        .trim_end();
    let above = "\n".repeat((line - 1).saturating_sub(before.matches('\n').count()));
    let (lead, guilty) = (above + &clean(before), clean(guilty));
    let label = LabeledSpan::new_primary_with_span(None, (lead.len(), guilty.len()));
    Some((
        NamedSource::new(
            inert(&place.path),
            format!("{lead}{guilty}{} \n", clean(after)),
        ),
        label,
    ))
}

/// `step`, with `notes` as further lines of its advice.
pub(super) fn step(step: &Step, notes: &[String], look: Look) -> String {
    let finding = &step.finding;
    let tags = [step.step, step.check, finding.verdict.name()]
        .into_iter()
        .chain(finding.row.as_deref())
        .collect::<Vec<_>>()
        .join(" ");
    let proofs = std::iter::once(step.proof_class.name())
        .chain(step.proofs.iter().map(String::as_str))
        .chain(step.antipattern);
    let excerpt = finding.place.as_ref().and_then(excerpt);
    let help: Vec<_> = finding
        .help
        .iter()
        .chain(notes)
        .map(|line| inert(line))
        .collect();
    let drawing = Drawing {
        message: inert(&if excerpt.is_some() {
            finding.detail.clone()
        } else {
            finding.located_detail()
        }),
        code: Some(inert(&format!(
            "{tags} [{}]",
            proofs.collect::<Vec<_>>().join(" ")
        ))),
        severity: if finding.verdict >= Verdict::NotRun && !step.undone {
            Severity::Error
        } else {
            Severity::Warning
        },
        help: (!help.is_empty()).then(|| help.join("\n")),
        excerpt,
    };
    drawing.draw(look)
}

pub fn error(error: &Error, look: Look) -> String {
    // The message is not wrapped, so that a path in it can be searched for and clicked.
    let lines: Vec<_> = error.to_string().lines().map(inert).collect();
    let excerpt = if let Error::Input { place, .. } = error {
        excerpt(place)
    } else {
        None
    };
    let drawn = excerpt
        .map(|excerpt| {
            Drawing {
                excerpt: Some(excerpt),
                ..Drawing::default()
            }
            .draw(look)
        })
        .unwrap_or_default();
    format!(
        "gate: {}\n{}",
        lines.join("\n  "),
        drawn.split_once('\n').map_or("", |(_, snippet)| snippet)
    )
}
