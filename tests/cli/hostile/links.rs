//! Links that lead out of the tree, and submodules.

use std::os::unix::fs::symlink;
use std::path::Path;

use super::{LEDGER, ROW, SHEET, SWEPT, TEST, contents, project};
use crate::common::Repo;

impl Repo {
    /// Puts a link in the place of a file or folder, and stages that.
    fn stage_link(&self, path: &str, target: impl AsRef<Path>) {
        self.git(&["rm", "-qrf", "--ignore-unmatch", path]);
        std::fs::create_dir_all(self.path().join(path).parent().unwrap()).unwrap();
        symlink(target, self.path().join(path)).unwrap();
        self.git(&["add", path]);
    }

    fn stage_submodule(&self, path: &str, digit: &str) {
        self.git(&["rm", "-qrf", "--cached", "--ignore-unmatch", path]);
        self.git(&[
            "update-index",
            "--add",
            "--cacheinfo",
            &format!("160000,{},{path}", digit.repeat(40)),
        ]);
    }
}

#[test]
fn what_a_link_leads_to_outside_is_never_read() {
    let outside = Repo::folder();
    for (path, text, args, code) in [
        ("test_total.py", TEST, &[][..], 1),
        ("card.css", SWEPT, &["--row=A1"], 1),
        (".gate.yaml", "strict: true\n", &[], 1),
        (".eslintrc.json", "{\"rules\": {\"eqeqeq\": 2}}", &[], 1),
    ] {
        let repo = project(&[
            ("a.js", "a();\n"),
            (path, if path == "card.css" { SHEET } else { text }),
        ]);
        outside.write("target", text);
        repo.stage_link(path, outside.path().join("target"));
        repo.assert_answers(args, code, "verdict");
        repo.assert_answers(&[args, &["--base=HEAD"]].concat(), code, "verdict");
    }
}

#[test]
fn a_first_policy_that_leads_nowhere_fails() {
    let repo = project(&[]);
    repo.stage_link(".gate.yaml", "../policy.yaml");
    repo.assert_answers(&["--format=tsv"], 1, "a link that leads to no file");
    repo.git(&["commit", "-qm", "Link the policy"]);
    repo.stage_bytes("card.css", SWEPT);
    repo.assert_answers(&[], 2, "a link that leads to no file");
}

#[test]
fn a_change_cannot_bring_its_own_untracked_ledger() {
    let repo = project(&[]);
    repo.git(&["rm", "-q", LEDGER]);
    repo.write("ai/notes.md", "Notes\n");
    repo.commit("Keep no ledger");
    repo.write(LEDGER, ROW);
    repo.assert_answers(&["claim", "--row=A1", "--base=HEAD"], 0, "verdict PASS");
    std::fs::remove_dir_all(repo.path().join("ai/align")).unwrap();
    repo.stage_bytes("mine/ledger.md", ROW);
    repo.stage_link("ai/align", "../mine");
    repo.commit("Lead the ledger's folder elsewhere");
    repo.stage_bytes("card.css", SWEPT);
    repo.assert_answers(&["--row=A1"], 1, "there is no row A1");
}

#[test]
fn nothing_is_written_through_a_link() {
    let outside = Repo::folder();
    [("ledger.md", ROW), ("card.css", SHEET), ("a.py", TEST)]
        .iter()
        .for_each(|(path, text)| outside.write(path, text));
    let before = contents(outside.path());

    let repo = project(&[]);
    repo.stage_link("ai/align", outside.path());
    repo.stage_link("a.py", outside.path().join("a.py"));
    repo.commit("Link out");
    repo.assert_answers(&["record", "--row=A1"], 2, "leads out of the tree");
    repo.assert_answers(&["mark", "a.py"], 0, "marked 0 files");

    let repo = project(&[]);
    repo.stage_link("ai/align/halts", outside.path());
    repo.commit("Link the notes out");
    repo.write("card.css", &SWEPT.replace("card", "cart"));
    assert!(
        repo.gate(&["record", "--row=A1"])
            .stderr
            .contains("through a link")
    );

    let repo = project(&[]);
    repo.stage_link("card.css", outside.path().join("card.css"));
    assert!(
        repo.gate(&["fix", "--row=A1"])
            .stderr
            .contains("through a link")
    );
    assert_eq!(contents(outside.path()), before);
}

#[test]
fn a_submodule_is_one_entry_that_holds_no_file() {
    let repo = project(&[("tests/test_more.py", &TEST.replace("total", "mean"))]);
    repo.stage_submodule("lib.js", "1");
    repo.assert_answers(&[], 0, "verdict PASS");
    repo.git(&["commit", "-qm", "Add a submodule"]);
    repo.stage_submodule("lib.js", "2");
    repo.stage_bytes("card.css", SWEPT);
    repo.assert_answers(&["--row=A1"], 1, "lib.js");
    repo.git(&["reset", "-q"]);
    repo.stage_submodule("tests", "3");
    repo.assert_answers(&[], 1, "removed with its file");
}
