//! Tables of code that a change adds, each with what `names` says of it.

mod compiled;
mod python;
mod script;
mod sweeps;

use crate::finding::Verdict;
use crate::ladder::trial::Trial;

/// The expectation of a case that passes.
const OK: &str = "";

/// Asserts that `names` passes, or that it has one finding, which reads `VERDICT detail` and holds `expected`.
#[track_caller]
fn expect(trial: &Trial, case: &str, expected: &str) {
    let report = trial.judge().unwrap();
    let findings = report.steps.iter().filter(|step| step.check == "names").map(|step| &step.finding);
    let said: Vec<_> =
        findings.filter(|it| it.verdict != Verdict::Pass).map(|it| format!("{} {}", it.verdict, it.detail)).collect();
    match &said[..] {
        [] => assert_eq!(expected, OK, "{case} passes"),
        [only] => assert!(expected != OK && only.contains(expected), "{case} gives {only}"),
        _ => panic!("{case} gives {said:?}"),
    }
}

/// Judges each case as the new end of the file at `path`.
#[track_caller]
fn table(base: &[(&str, &str)], path: &str, cases: &[(&str, &str)]) {
    let trial = Trial::new(base);
    let before = trial.base.get(path).cloned().unwrap_or_default();
    for (code, expected) in cases {
        expect(&trial.clone().write(path, &format!("{before}{code}\n")), code, expected);
    }
}
