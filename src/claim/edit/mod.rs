//! Edits the text of a ledger, and leaves every byte that an edit does not need.
//!
//! Each edit is read back before it is kept, so what cannot be written is an error and never a
//! ledger that says something else.

mod spelling;

use similar::{Algorithm, DiffTag};
pub use spelling::Entry;
use spelling::{item, scalar as spelt};

use super::ledger::{Ledger, Record};
use super::scalar;
use crate::syntax::{Source, Span};

/// Stand around the one sentence of `notes` that the gate keeps up to date. The rest is the user's.
const NOTE_START: &str = "[gate]";
const NOTE_END: &str = "[/gate]";
const HEADING: &str = "# Align ledger";

/// A ledger's text while it is being edited.
#[derive(Clone, Debug)]
pub struct Draft {
    path: String,
    text: String,
    ledger: Ledger,
}

type Edited = Result<(), String>;

impl Draft {
    pub fn new(path: &str, text: &str) -> Self {
        Self {
            path: path.to_owned(),
            text: text.to_owned(),
            ledger: Ledger::parse(&Source::new(path, text)),
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    /// Adds rows at the end, in a fence if the ledger's rows stand in fences.
    pub fn append(&mut self, rows: &[(String, Vec<(&str, Entry)>)]) -> Edited {
        let lines = || self.text.split(['\n', '\r']).map(str::trim);
        let fences = lines().filter(|line| line.starts_with("```")).count();
        let is_fenced = fences % 2 == 0 && (fences > 0 || self.ledger.rows.is_empty());
        let newline = self.newline();
        let row = |(id, fields): &(String, Vec<(&str, Entry)>)| {
            let fields = fields
                .iter()
                .map(|(name, entry)| format!("  {name}:{}\n", entry.spelt("  ")));
            format!("- id: {id}\n{}", fields.collect::<String>())
        };
        let body = rows.iter().map(row).collect::<Vec<_>>().join("\n");
        let lead = match &self.text {
            text if text.is_empty() => format!("{HEADING}\n\n"),
            text if text.ends_with(&newline.repeat(2)) => String::new(),
            text if text.ends_with(['\n', '\r']) => "\n".into(),
            _ => "\n\n".into(),
        };
        let added = if is_fenced {
            format!("{lead}```yaml\n{body}```\n")
        } else {
            lead + &body
        };
        let edited = self.spliced(vec![(self.text.len()..self.text.len(), added)]);
        for (id, fields) in rows {
            fields
                .iter()
                .try_for_each(|(name, entry)| edited.holds(id, name, entry))?;
        }
        *self = edited;
        Ok(())
    }

    pub fn set(&mut self, id: &str, name: &str, entry: &Entry) -> Edited {
        if self.holds(id, name, entry).is_ok() {
            return Ok(());
        }
        let row = self.row(id)?;
        let edits = match (extent(row, name), entry) {
            (None, _) => vec![self.addition(row, name, entry)],
            (Some(_), Entry::List(items)) if self.has_item_lines(row, name) => {
                self.relisted(row, name, items)
            }
            (Some(field), _) => self.replacement(&field, entry),
        };
        let edited = self.spliced(edits);
        edited.holds(id, name, entry)?;
        *self = edited;
        Ok(())
    }

    pub fn remove(&mut self, id: &str, name: &str) -> Edited {
        if let Some(field) = extent(self.row(id)?, name) {
            *self = self.spliced(vec![(self.with_break_before(&field), String::new())]);
        }
        Ok(())
    }

    /// Puts `sentence` in the place of the gate's last one in `notes`. An empty one only removes that.
    pub fn note(&mut self, id: &str, sentence: &str) -> Edited {
        let row = self.row(id)?;
        // A line break, as in a file's name, would end a block and let the rest pass for fields and rows.
        let sentence = sentence.replace(['\n', '\r'], " ");
        let marked = if sentence.is_empty() {
            String::new()
        } else {
            format!("{NOTE_START} {sentence} {NOTE_END}")
        };
        let old = row.text("notes").unwrap_or_default();
        let own = without_note(old);
        let lines = row
            .field("notes")
            .map_or(&[][..], |field| &field.value.items);
        let is_block = extent(row, "notes")
            .is_some_and(|field| scalar::is_block(&self.text[self.rest(&field)]));
        match lines
            .last()
            .filter(|_| is_block || self.has_item_lines(row, "notes"))
        {
            _ if marked.is_empty() && own == old => Ok(()),
            Some((_, last)) => {
                let line = if is_block {
                    marked.clone()
                } else {
                    format!("- {}", spelt(&marked))
                };
                let added = (!marked.is_empty())
                    .then(|| (last.end..last.end, format!("\n{}{line}", self.indent(last))));
                let stale = lines
                    .iter()
                    .filter(|(text, _)| text.starts_with(NOTE_START) && text.ends_with(NOTE_END));
                let removed = stale.map(|(_, span)| (self.with_break_before(span), String::new()));
                *self = self.spliced(removed.chain(added).collect());
                Ok(())
            }
            None if own.is_empty() && marked.is_empty() => self.remove(id, "notes"),
            None => self.set(id, "notes", &Entry::from(format!("{own} {marked}").trim())),
        }
    }

    fn row(&self, id: &str) -> Result<&Record, String> {
        let row = self
            .ledger
            .row(id)
            .ok_or_else(|| format!("there is no row {id} in {}", self.path))?;
        row.problems.first().map_or(Ok(row), |problem| {
            Err(format!("{}: {}", problem.place, problem.message))
        })
    }

    fn holds(&self, id: &str, name: &str, entry: &Entry) -> Edited {
        let value = self
            .ledger
            .row(id)
            .filter(|row| row.problems.is_empty())
            .and_then(|row| row.field(name));
        let is_same = value.is_some_and(|field| match entry {
            Entry::Text(text) => field.value.text == *text,
            Entry::List(items) => field.value.list() == *items,
        });
        is_same.then_some(()).ok_or_else(|| {
            format!("a ledger cannot hold this `{name}` so that it reads back the same")
        })
    }

    fn newline(&self) -> &'static str {
        match self.text.find('\n') {
            Some(at) if self.text[..at].ends_with('\r') => "\r\n",
            None if self.text.contains('\r') => "\r",
            _ => "\n",
        }
    }

    /// The draft with each span replaced. The spans are in order, and the new text has plain newlines.
    fn spliced(&self, edits: Vec<(Span, String)>) -> Self {
        let (mut text, mut done, newline) = (String::new(), 0, self.newline());
        for (span, new) in edits {
            text.extend([
                &self.text[done..span.start.max(done)],
                &new.replace('\n', newline),
            ]);
            done = span.end.max(done);
        }
        Self::new(&self.path, &(text + &self.text[done..]))
    }

    fn line_start(&self, at: usize) -> usize {
        self.text[..at].rfind(['\n', '\r']).map_or(0, |end| end + 1)
    }

    fn line_end(&self, at: usize) -> usize {
        self.text[at..]
            .find(['\n', '\r'])
            .map_or(self.text.len(), |length| at + length)
    }

    fn indent(&self, span: &Span) -> &str {
        &self.text[self.line_start(span.start)..span.start]
    }

    /// The whole lines of `span`, with the line break before them.
    fn with_break_before(&self, span: &Span) -> Span {
        let before = &self.text[..self.line_start(span.start)];
        let before = before
            .strip_suffix("\r\n")
            .or(before.strip_suffix(['\n', '\r']))
            .unwrap_or(before);
        before.len()..self.line_end(span.end)
    }

    /// What follows a field's colon on its first line, without white space at the ends.
    fn rest(&self, field: &Span) -> Span {
        let line = &self.text[field.start..self.line_end(field.start).min(field.end)];
        let rest = line.split_once(':').map_or("", |(_, rest)| rest).trim_end();
        let end = field.start + line.trim_end().len();
        end - rest.trim_start().len()..end
    }

    fn has_item_lines(&self, row: &Record, name: &str) -> bool {
        let first = row
            .field(name)
            .filter(|field| field.value.is_list)
            .and_then(|field| field.value.items.first());
        first.is_some_and(|(_, span)| self.text[span.clone()].starts_with('-'))
    }

    /// `span`, which holds one value, without a comment after that.
    fn uncommented(&self, span: Span) -> Span {
        let typed = &self.text[span.clone()];
        let read = |typed: &str| {
            scalar::value(&Source::new("", ""), typed, typed.len(), &[])
                .map(|value| value.text)
                .ok()
        };
        let cuts = typed
            .match_indices('#')
            .take(100)
            .map(|(at, _)| typed[..at].trim_end());
        let value = cuts
            .into_iter()
            .find(|cut| read(cut) == read(typed))
            .unwrap_or(typed);
        span.start..span.start + value.len()
    }

    fn addition(&self, row: &Record, name: &str, entry: &Entry) -> (Span, String) {
        let opener = row
            .place
            .spot
            .as_ref()
            .map_or(0..0, |spot| spot.span.clone());
        let indent = row
            .extents
            .first()
            .map_or(format!("{}  ", self.indent(&opener)), |(_, first)| {
                self.indent(first).into()
            });
        let end = self.line_end(row.extents.last().map_or(opener.end, |(_, last)| last.end));
        (
            end..end,
            format!("\n{indent}{name}:{}", entry.spelt(&indent)),
        )
    }

    /// Puts a new value in a field, before the comment that its first line may have.
    fn replacement(&self, field: &Span, entry: &Entry) -> Vec<(Span, String)> {
        let (rest, line_end) = (self.rest(field), self.line_end(field.start));
        let value = self.uncommented(rest.clone());
        let text = match entry {
            Entry::List(items) => format!(
                "[{}]",
                items
                    .iter()
                    .map(|one| item(one))
                    .collect::<Vec<_>>()
                    .join(", ")
            ),
            Entry::Text(text) => spelt(text),
        };
        let lead = if self.text[..value.start].ends_with(':') {
            " "
        } else {
            ""
        };
        let tail = if value.is_empty() && !rest.is_empty() {
            " "
        } else {
            ""
        };
        let below =
            (line_end < field.end).then(|| (line_end..self.line_end(field.end), String::new()));
        [(value, format!("{lead}{text}{tail}"))]
            .into_iter()
            .chain(below)
            .collect()
    }

    /// Turns `- item` lines into `items`. An item that only changes keeps its line and its comment.
    fn relisted(&self, row: &Record, name: &str, items: &[String]) -> Vec<(Span, String)> {
        let lines = row.field(name).map_or(&[][..], |field| &field.value.items);
        let old: Vec<_> = lines.iter().map(|(text, _)| text.as_str()).collect();
        let new: Vec<_> = items.iter().map(String::as_str).collect();
        let mut edits = Vec::new();
        let ops = similar::capture_diff_slices(Algorithm::Myers, &old, &new);
        let differing = ops
            .iter()
            .filter(|op| op.tag() != DiffTag::Equal)
            .map(|op| (op.old_range(), op.new_range()));
        // With as many items as before, each has only been renumbered.
        let runs = if old.len() == items.len() {
            vec![(0..old.len(), 0..old.len())]
        } else {
            differing.collect()
        };
        for (was, now) in runs {
            let mut fresh = items[now].iter();
            for (text, line) in &lines[was.clone()] {
                let value = self.uncommented(
                    line.end
                        - self.text[line.clone()]
                            .trim_start_matches('-')
                            .trim_start()
                            .len()..line.end,
                );
                match fresh.next() {
                    Some(new) if new == text => {}
                    Some(new) => edits.push((value, item(new))),
                    None => edits.push((self.with_break_before(line), String::new())),
                }
            }
            let first = &lines[0].1;
            let end = was
                .end
                .checked_sub(1)
                .map_or(self.with_break_before(first).start, |at| {
                    self.line_end(lines[at].1.end)
                });
            edits.push((
                end..end,
                fresh
                    .map(|new| format!("\n{}- {}", self.indent(first), item(new)))
                    .collect(),
            ));
        }
        edits
    }
}

/// What a person wrote, before the gate's sentence and after it.
fn without_note(notes: &str) -> String {
    let around = notes
        .rsplit_once(NOTE_END)
        .and_then(|(rest, after)| Some((rest.rsplit_once(NOTE_START)?.0, after)));
    around.map_or(notes.to_owned(), |(before, after)| {
        format!("{} {}", before.trim(), after.trim())
            .trim()
            .to_owned()
    })
}

fn extent(row: &Record, name: &str) -> Option<Span> {
    row.extents
        .iter()
        .find(|(own, _)| own == name)
        .map(|(_, span)| span.clone())
}

#[cfg(test)]
mod tests;
