//! `lock-count` knows a revert by history, and not by what its message says.

use crate::common::Repo;

const TEST: &str = "def test_fee():\n    assert fee(2) == 30\n";

/// A fix with its test, and then another commit on top.
fn fixed() -> Repo {
    let repo = Repo::new(&[("fee.py", "def fee(days):\n    return days * 10\n")]);
    repo.edit("fee.py", "10", "15");
    repo.write("test_fee.py", TEST);
    repo.commit("Raise the fee");
    repo.edit("fee.py", "def fee", "LIMIT = 9\n\n\ndef fee");
    repo.commit("Add a limit");
    repo
}

#[test]
fn an_exact_revert_is_only_flagged() {
    let repo = fixed();
    repo.git(&["rm", "-q", "test_fee.py"]);
    repo.edit("fee.py", "15", "10");
    repo.commit("Go back");
    assert_eq!(
        repo.gate(&["lock-count", "--commit=HEAD", "--json"]).json()["verdict"],
        "PASS-flagged"
    );
}

#[test]
fn reverting_only_the_test_fails() {
    let repo = fixed();
    repo.git(&["rm", "-q", "test_fee.py"]);
    repo.commit("Revert \"Raise the fee\"");
    assert_eq!(
        repo.gate(&["lock-count", "--commit=HEAD", "--json"]).json()["verdict"],
        "FAIL"
    );
}
