//! Every way of naming a change.

use crate::common::Repo;

#[test]
fn a_locked_path_is_seen_through_every_input() {
    let repo = Repo::new(&[(".gate.yaml", "locked: [legal]\n"), ("legal/terms.txt", "one\n")]);
    repo.edit("legal/terms.txt", "one", "two");
    assert_eq!(repo.gate(&[]).code, 0);
    assert_eq!(repo.gate(&["--base=HEAD"]).code, 1);
    repo.git(&["add", "-A"]);
    assert_eq!(repo.gate(&[]).code, 1);
    repo.commit("Edit the terms");
    for input in [&["--commit=HEAD"][..], &["--base=HEAD~", "--head=HEAD"], &["--range=HEAD~..HEAD"]] {
        assert_eq!(repo.gate(&[input, &["--json"]].concat()).json()["verdict"], "FAIL", "{input:?}");
    }
}

#[test]
fn an_unknown_ref_is_named() {
    let run = Repo::new(&[]).gate(&["--commit=nowhere"]);
    assert_eq!(run.code, 2);
    assert!(run.stderr.contains("`nowhere` names no commit"), "{run:?}");
}
