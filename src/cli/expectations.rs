//! What a recorded change is expected to give.

use crate::engine::Report;
use crate::error::{Error, Result};
use crate::finding::Verdict;
use crate::place::Place;
use crate::policy::rungs;
use crate::syntax::Source;

/// The lines of an `.expect` file: a check, and the verdicts that it may have.
pub(super) struct Expectations(Vec<(String, Vec<Verdict>)>);

impl Expectations {
    pub fn parse(source: &Source) -> Result<Self> {
        let line = |(number, text): (usize, &str)| {
            let (check, verdicts) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
            let verdict = |typed: &str| {
                let typed = crate::support::text::squeeze(typed);
                let known = Verdict::ALL
                    .into_iter()
                    .find(|verdict| verdict.name().eq_ignore_ascii_case(&typed));
                known.ok_or_else(|| {
                    Error::input(
                        Place::line(source, number),
                        format!("`{typed}` is not a verdict"),
                    )
                })
            };
            let check = rungs::named(check).map_or(check.to_lowercase(), |rung| rung.check.clone());
            Ok((
                check,
                verdicts.split('|').map(verdict).collect::<Result<_>>()?,
            ))
        };
        let lines = source
            .text()
            .lines()
            .map(|line| line.split('#').next().unwrap_or_default().trim());
        let parsed: Vec<_> = (1..)
            .zip(lines)
            .filter(|(_, line)| !line.is_empty())
            .map(line)
            .collect::<Result<_>>()?;
        if parsed.is_empty() {
            return Err(Error::input(
                Place::file(&source.path),
                "it expects nothing; write a line such as `verdict PASS`",
            ));
        }
        Ok(Self(parsed))
    }

    /// Every expectation that `report` does not meet, in words.
    pub fn mismatches(&self, report: &Report) -> Vec<String> {
        let mismatch = |(check, wanted): &(String, Vec<Verdict>)| {
            let got = if check == "verdict" {
                Some(report.verdict)
            } else {
                report.verdict_for(check)
            };
            let names: Vec<_> = wanted.iter().map(|verdict| verdict.name()).collect();
            (!got.is_some_and(|got| wanted.contains(&got))).then(|| {
                format!(
                    "{check} expected {} got {}",
                    names.join("|"),
                    got.map_or("absent", Verdict::name)
                )
            })
        };
        self.0.iter().filter_map(mismatch).collect()
    }
}

/// One run's result: its verdict, and its mismatches unless it had no expectations.
pub(super) type Replayed = Result<(Verdict, Option<Vec<String>>)>;
