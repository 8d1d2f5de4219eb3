//! The one case that is too large to write out in `tests/cases/names/`.

use crate::engine::in_memory::Trial;
use crate::finding::Verdict;

#[test]
fn a_huge_file_is_flagged_as_not_checked() {
    let trial = Trial::new(&[("package.json", "{}")]).write("bundle.js", &" ".repeat(3 << 20));
    let report = trial.judge().unwrap();

    let findings: Vec<_> = report
        .steps
        .iter()
        .filter(|step| step.check == "names")
        .map(|step| &step.finding)
        .collect();
    let [finding] = findings[..] else {
        panic!("{findings:?}")
    };
    assert_eq!(finding.verdict, Verdict::Flagged);
    assert!(
        finding.detail.starts_with("its imports are not checked"),
        "{}",
        finding.detail
    );
}
