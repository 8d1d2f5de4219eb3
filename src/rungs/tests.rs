//! What each rung makes of a change is tested by the cases in `tests/cases/`.

use super::CHECKS;
use crate::policy::rungs::RUNGS;

#[test]
fn every_entry_has_its_code() {
    let entries: Vec<_> = RUNGS.iter().map(|rung| rung.check.as_str()).collect();
    assert_eq!(
        CHECKS.iter().map(|(name, _)| *name).collect::<Vec<_>>(),
        entries
    );
}
