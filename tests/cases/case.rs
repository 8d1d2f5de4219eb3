//! One case: builds its change, judges it, and compares the findings with what it expects.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use libtest_mimic::Failed;
use regex::Regex;
use serde::Deserialize;
use sweep_gate::testing::Report;
use sweep_gate::testing::Trial;

static MARKED_EDIT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("«([^→]*)→([^»]*)»").expect("the regex is valid"));

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Case {
    /// The rung to look at, or several with `, ` between them.
    pub check: Option<String>,
    /// `«old→new»` in a text or a path is `old` in base and `new` in head. An empty path is no file.
    files: BTreeMap<String, String>,
    /// Further edits to head, as `[path, from, to]`.
    edits: Vec<(String, String, String)>,
    /// Lines that head has at the end of a file, which may be a new one.
    append: BTreeMap<String, String>,
    /// Files that head lacks.
    delete: Vec<String>,
    /// The fields of a claimed row, A1, each as the ledger spells it.
    row: BTreeMap<String, String>,
    message: Option<String>,
    /// The text of `run.json`.
    run: Option<String>,
    /// The text of `rules.tsv`.
    rules: Option<String>,
    strict: bool,
    /// The findings, as `summary` writes them.
    gives: Option<String>,
    /// A part of the detail of a finding.
    says: Option<String>,
    /// The whole detail of a finding.
    detail: Option<String>,
}

impl Case {
    /// This case, with `given` for all that it does not set itself.
    pub fn on_top_of(self, given: &Self) -> Self {
        let given = given.clone();
        Self {
            check: self.check.or(given.check),
            files: given.files.into_iter().chain(self.files).collect(),
            edits: [given.edits, self.edits].concat(),
            append: given.append.into_iter().chain(self.append).collect(),
            delete: [given.delete, self.delete].concat(),
            row: given.row.into_iter().chain(self.row).collect(),
            message: self.message.or(given.message),
            run: self.run.or(given.run),
            rules: self.rules.or(given.rules),
            strict: self.strict || given.strict,
            ..self
        }
    }

    pub fn has_expectation(&self) -> bool {
        self.gives.is_some() || self.says.is_some() || self.detail.is_some()
    }

    pub fn run(&self) -> Result<(), Failed> {
        let expected = self.gives.as_deref().ok_or("the case has no `gives`")?;
        let checks: Vec<_> = self
            .check
            .as_deref()
            .ok_or("the case has no `check`")?
            .split(", ")
            .collect();

        let (found, details) = match self.trial()?.judge() {
            Ok(report) => (self.summary(&report, &checks)?, details(&report, &checks)),
            Err(error) => (format!("ERROR {error}"), Vec::new()),
        };
        if found != expected {
            return Err(format!("expected {expected}\n     got {found}\n{details:#?}").into());
        }

        if let Some(part) = &self.says
            && !details.iter().any(|detail| detail.contains(part))
        {
            return Err(format!("no finding says {part:?}\n{details:#?}").into());
        }
        if let Some(whole) = &self.detail
            && !details.contains(whole)
        {
            return Err(format!("no finding has the detail {whole:?}\n{details:#?}").into());
        }
        Ok(())
    }

    fn trial(&self) -> Result<Trial, Failed> {
        let fields: String = self
            .row
            .iter()
            .map(|(name, value)| format!("  {name}: {value}\n"))
            .collect();
        let mut trial = Trial {
            base: self.side("$1"),
            head: self.side("$2"),
            ledger: (!fields.is_empty()).then(|| format!("- id: A1\n{fields}")),
            message: self.message.clone().unwrap_or_default(),
            run_json: self.run.clone(),
            rules: self.rules.clone(),
            strict: self.strict,
        };

        for (path, from, to) in &self.edits {
            trial = trial.edit(path, from, to)?;
        }
        for (path, lines) in &self.append {
            trial.head.entry(path.clone()).or_default().push_str(lines);
        }
        for path in &self.delete {
            trial
                .head
                .remove(path)
                .ok_or_else(|| format!("there is no {path} to delete"))?;
        }
        Ok(trial)
    }

    /// The files, with each marked edit replaced by one of its two halves.
    fn side(&self, half: &str) -> BTreeMap<String, String> {
        let resolve = |text: &str| MARKED_EDIT.replace_all(text, half).into_owned();
        let files = self
            .files
            .iter()
            .map(|(path, text)| (resolve(path), resolve(text)));
        files.filter(|(path, _)| !path.is_empty()).collect()
    }

    /// The findings in the order of the report, with `; ` between them.
    ///
    /// For one rung that is every finding, as `VERDICT shape`, or `VERDICT` alone if it is not notable.
    /// For several it is the notable ones, as `rung VERDICT shape`, or `PASS` if there is none.
    fn summary(&self, report: &Report, checks: &[&str]) -> Result<String, Failed> {
        if let Some(check) = checks
            .iter()
            .find(|check| report.verdict_for(check).is_none())
        {
            return Err(format!("the report has no step of `{check}`").into());
        }
        // A row that was not read would leave nothing notable, and so look like a pass.
        let is_several = checks.len() > 1;
        if is_several && !self.row.is_empty() && report.rows.is_empty() {
            return Err(format!("the row was not read: {:?}", report.steps.first()).into());
        }

        let mut found = Vec::new();
        for step in report
            .steps
            .iter()
            .filter(|step| checks.contains(&step.check))
        {
            let (verdict, shape) = (step.finding.verdict, step.finding.shape);
            match (is_several, verdict.is_notable()) {
                (false, false) => found.push(verdict.to_string()),
                (false, true) => found.push(format!("{verdict} {shape}")),
                (true, false) => {}
                (true, true) => found.push(format!("{} {verdict} {shape}", step.check)),
            }
        }
        Ok(if found.is_empty() {
            "PASS".to_owned()
        } else {
            found.join("; ")
        })
    }
}

fn details(report: &Report, checks: &[&str]) -> Vec<String> {
    let steps = report
        .steps
        .iter()
        .filter(|step| checks.contains(&step.check));
    steps.map(|step| step.finding.detail.clone()).collect()
}
