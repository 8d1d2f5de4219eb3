//! Sweeps as examples: a file, a detector, the edits, and what the rungs make of them.

mod calls;
mod imports;
mod layout;
mod literals;
mod renames;
mod rules;
mod verbs;

use crate::ladder::trial::Trial;

/// The rungs that read the sweep and need no other file of a project.
const CHECKS: [&str; 5] = ["diffkind", "scope", "redetect", "rewrite", "consistency"];

#[derive(Clone)]
struct Sweep {
    trial: Trial,
    path: String,
}

/// A row whose evidence is every line of `text` that `detector` hits.
fn sweep(path: &str, text: &str, detector: &str) -> Sweep {
    let regex = fancy_regex::Regex::new(detector).unwrap();
    let lines = (1..).zip(text.lines()).filter(|(_, line)| regex.is_match(*line).unwrap());
    let evidence: Vec<_> = lines.map(|(number, _)| format!("{path}:{number}")).collect();
    let detector = detector.replace('\'', "''");
    let ledger =
        format!("- id: A1\n  scope: ['**']\n  evidence: [{}]\n  detector_re: '{detector}'\n", evidence.join(", "));
    Sweep { trial: Trial { ledger: Some(ledger), ..Trial::new(&[(path, text)]) }, path: path.into() }
}

impl Sweep {
    fn field(&self, line: &str) -> Self {
        let mut next = self.clone();
        next.trial.ledger = next.trial.ledger.map(|ledger| format!("{ledger}  {line}\n"));
        next
    }

    /// Adds a file to both sides.
    fn beside(&self, path: &str, text: &str) -> Self {
        let mut next = self.clone();
        next.trial.base.insert(path.into(), text.into());
        next.trial.head.insert(path.into(), text.into());
        next
    }

    #[track_caller]
    fn edit_in(&self, path: &str, from: &str, to: &str) -> Self {
        Self { trial: self.trial.clone().edit(path, from, to).unwrap(), path: self.path.clone() }
    }

    #[track_caller]
    fn edit(&self, from: &str, to: &str) -> Self {
        self.edit_in(&self.path, from, to)
    }

    /// Asserts every notable finding, as `check VERDICT shape` with `; ` between them.
    #[track_caller]
    fn gives(&self, expected: &str) {
        let report = self.trial.judge().unwrap();
        let notable: Vec<_> = report
            .steps
            .iter()
            .filter(|step| CHECKS.contains(&step.check) && step.finding.verdict.is_notable())
            .collect();
        let mut found: Vec<_> = notable
            .iter()
            .map(|step| format!("{} {} {}", step.check, step.finding.verdict, step.finding.shape))
            .collect();
        found.dedup();
        let details: Vec<_> = notable.iter().map(|step| step.finding.located_detail()).collect();
        assert!(!report.rows.is_empty(), "{:?}", report.steps[0]);
        assert_eq!(
            found.join("; "),
            expected,
            "{details:#?}\n{}",
            self.trial.head.get(&self.path).map_or("", |text| text)
        );
    }

    #[track_caller]
    fn passes(&self) {
        self.gives("");
    }
}
