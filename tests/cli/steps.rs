//! Reads one check's step out of a JSON report.

use serde_json::Value;

/// The step of `check` that has `verdict`, and whose detail says `said`.
#[track_caller]
pub fn step<'a>(report: &'a Value, check: &str, verdict: &str, said: &str) -> &'a Value {
    let own: Vec<_> = report["steps"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|step| step["check"] == check)
        .collect();
    let found = own
        .iter()
        .find(|step| step["verdict"] == verdict && step["detail"].as_str().unwrap().contains(said));
    found.unwrap_or_else(|| panic!("no {check} {verdict} that says `{said}`: {own:#?}"))
}

/// The report's verdict, and its first row's assurance.
pub fn outcome(report: &Value) -> (&str, &str) {
    (
        report["verdict"].as_str().unwrap(),
        report["rows"][0]["assurance"].as_str().unwrap_or_default(),
    )
}
