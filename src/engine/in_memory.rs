//! A change described in memory and judged with `--all`, for the built-in suite and for tests.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Report, Request};
use crate::change::Change;
use crate::claim::{Declared, LedgerChoice, RunData, Supplied};
use crate::error::{Error, Result};
use crate::syntax::Source;

#[derive(Clone, Debug, Default)]
pub struct Trial {
    pub base: BTreeMap<String, String>,
    pub head: BTreeMap<String, String>,
    /// A ledger outside the tree, all of whose rows are claimed.
    pub ledger: Option<String>,
    pub message: String,
    pub run_json: Option<String>,
    /// The text of `rules.tsv`.
    pub rules: Option<String>,
    pub strict: bool,
}

impl Trial {
    /// A change that leaves `files` as they are.
    pub fn new(files: &[(&str, &str)]) -> Self {
        let base: BTreeMap<_, _> = files
            .iter()
            .map(|(path, text)| ((*path).to_owned(), (*text).to_owned()))
            .collect();
        Self {
            head: base.clone(),
            base,
            ..Self::default()
        }
    }

    /// Replaces every `from` in a file of head. An edit that changes nothing is a mistake.
    pub fn edit(mut self, path: &str, from: &str, to: &str) -> Result<Self> {
        let text = self.head.get_mut(path).filter(|text| text.contains(from));
        let text = text.ok_or_else(|| Error::Usage(format!("{path} does not hold `{from}`")))?;
        *text = text.replace(from, to);
        Ok(self)
    }

    /// Adds or overwrites a file of head.
    pub fn write(mut self, path: &str, text: &str) -> Self {
        self.head.insert(path.to_owned(), text.to_owned());
        self
    }

    pub fn change(&self) -> Change {
        let [base, head] = [&self.base, &self.head].map(|files| {
            files
                .iter()
                .map(|(path, text)| (path.as_str(), text.as_str()))
                .collect::<Vec<_>>()
        });
        Change::between(&base, &head)
    }

    pub fn judge(&self) -> Result<Report> {
        let untracked = self
            .ledger
            .as_ref()
            .map(|text| Arc::new(Source::new("ledger.md", text)));
        let ledger = LedgerChoice {
            path: None,
            is_named: untracked.is_some(),
            claims_all: true,
            untracked,
        };
        let run = self
            .run_json
            .as_ref()
            .map(|text| RunData::parse(&Source::new("run.json", text)))
            .transpose()?
            .unwrap_or_default();
        let rules = self
            .rules
            .as_ref()
            .map(|text| Ok(Arc::new(Source::new("rules.tsv", text))));
        let supplied = Supplied {
            ledger,
            run,
            rules,
            ..Supplied::default()
        };
        let request = Request {
            declared: Declared::default().with_message(&self.message),
            supplied,
            all: true,
            strict: self.strict,
            ..Request::default()
        };
        super::judge(&self.change(), &request)
    }
}

/// Judges a tiny change on another thread, so that the rules which every change needs are loaded
/// while this one waits for git.
pub fn warm_up() {
    let trial = Trial::new(&[("a", "a")]).write("a", "b");
    // On one of rayon's workers, the rungs start no threads of their own.
    let judge = move || rayon::scope(|_| drop(trial.judge()));
    // Without the thread, each rule is loaded when it is first needed.
    drop(std::thread::Builder::new().spawn(judge));
}
