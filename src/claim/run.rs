//! What the caller brings from outside the change: the run JSON and a judge's verdicts.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::error::{Error, Result};
use crate::finding::Verdict;
use crate::place::Place;
use crate::support::text;
use crate::support::text::is_one_typo_from;
use crate::syntax::Source;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(
    default,
    expecting = "an object with approvals, coverage, judge or matched"
)]
pub struct RunData {
    /// `name@iso` by row id.
    approvals: Option<BTreeMap<String, Option<String>>>,
    pub coverage: Option<Coverage>,
    judge: Option<Vec<Opinion>>,
    /// How many files each row's detector covered, by row id.
    matched: Option<BTreeMap<String, u64>>,
    /// Callers keep their own notes in this file too.
    #[serde(flatten)]
    others: BTreeMap<String, serde::de::IgnoredAny>,
}

/// In percent.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Coverage {
    pub base: f64,
    pub head: f64,
}

/// One verdict of a judge.
#[derive(Clone, Debug, Deserialize)]
pub struct Opinion {
    #[serde(default)]
    pub id: String,
    pub verdict: String,
    #[serde(default)]
    pub reason: Option<String>,
}

fn json<T: serde::de::DeserializeOwned>(source: &Source) -> Result<T> {
    serde_json::from_str(source.text()).map_err(|error| {
        let message = error.to_string();
        Error::input(
            Place::line(source, error.line()),
            message
                .rsplit_once(" at line ")
                .map_or(&*message, |(cause, _)| cause),
        )
    })
}

fn by_id<'a, T>(map: &'a Option<BTreeMap<String, T>>, id: &str) -> Option<&'a T> {
    map.iter()
        .flatten()
        .find(|(key, _)| key.trim().eq_ignore_ascii_case(id))
        .map(|(_, value)| value)
}

impl RunData {
    pub fn parse(source: &Source) -> Result<Self> {
        let data: Self = json(source)?;
        for key in data.others.keys() {
            let known = ["approvals", "coverage", "judge", "matched"];
            let typed = key.trim().to_lowercase();
            if let Some(meant) = known
                .into_iter()
                .find(|known| typed == *known || is_one_typo_from(&typed, known))
            {
                let line = source
                    .text()
                    .find(&format!("\"{key}\""))
                    .map_or(1, |at| source.line_of(at));
                return Err(Error::input(
                    Place::line(source, line),
                    format!("unknown key `{key}`; did you mean `{meant}`?"),
                ));
            }
        }
        Ok(data)
    }

    /// Adds verdicts from a JSON list, a run JSON, or lines of `id`, `verdict` and `reason` between tabs.
    pub fn add_judge(&mut self, source: &Source) -> Result<()> {
        let opinions = match source.text().trim_start().chars().next() {
            // A judge that crashed leaves such a file behind.
            None => {
                let why = "the judge's file is empty; if there are no verdicts, write `[]` in it";
                return Err(Error::input(Place::file(&source.path), why));
            }
            Some('[') => json(source)?,
            Some('{') => Self::parse(source)?.judge.ok_or_else(|| {
                Error::input(Place::line(source, 1), "expected a list of verdicts")
            })?,
            _ => source
                .lines()
                .filter_map(|(number, span)| tab_separated(source, number, source.slice(&span)))
                .collect::<Result<Vec<_>>>()?,
        };
        self.judge.get_or_insert_default().extend(opinions);
        Ok(())
    }

    /// Data that holds one approval and nothing else.
    pub fn approving(row: &str, approval: &str) -> Self {
        Self {
            approvals: Some([(row.to_owned(), Some(approval.to_owned()))].into()),
            ..Self::default()
        }
    }

    pub fn approval(&self, row: &str) -> Option<&str> {
        by_id(&self.approvals, row)?
            .as_deref()
            .map(str::trim)
            .filter(|text| !text.is_empty())
    }

    pub fn matched(&self, row: &str) -> Option<u64> {
        by_id(&self.matched, row).copied()
    }

    pub fn opinions(&self) -> &[Opinion] {
        self.judge.as_deref().unwrap_or_default()
    }
}

fn tab_separated(source: &Source, number: usize, line: &str) -> Option<Result<Opinion>> {
    let wrong = |why: String| Some(Err(Error::input(Place::line(source, number), why)));
    match line
        .splitn(3, '\t')
        .map(|cell| cell.trim().trim_matches('"'))
        .collect::<Vec<_>>()[..]
    {
        _ if hides_verdict(line) => {
            wrong("this line holds a second verdict; put each on a line of its own".into())
        }
        _ if line.trim().is_empty() || line.starts_with('#') => None,
        [_, verdict, ..] if verdict.eq_ignore_ascii_case("verdict") => None,
        [id, verdict, ref reason @ ..] if !verdict.is_empty() => Some(Ok(Opinion {
            id: id.to_owned(),
            verdict: verdict.to_owned(),
            reason: reason.first().map(|text| (*text).to_owned()),
        })),
        _ => wrong(format!(
            "`{}` is not an id and a verdict with a tab between them",
            text::excerpt(line)
        )),
    }
}

/// Whether a cell after the verdict's is a verdict too, as when two lines are joined by anything but a line end.
fn hides_verdict(line: &str) -> bool {
    let mut later = line
        .split('\t')
        .skip(2)
        .map(|cell| cell.trim().trim_matches('"'));
    later.any(|cell| {
        cell != Verdict::NotApplicable.name()
            && Verdict::ALL.iter().any(|verdict| verdict.name() == cell)
    })
}
