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

const PARSER: &str = "def parse(text):\n    return decode(text.strip())\n";
const BOM_CODE: &str =
    "    text = text.removeprefix(BOM)\n    text = unicodedata.normalize(FORM, text)\n";
const TESTS: &str = "from app import main\n\n\ndef test_plain():\n    assert main('a') == 'A'\n";
const BOM_TEST: &str = "\n\ndef test_marked_file():\n    assert main('\\ufeffa') == 'A'\n";

/// Two lines of a parser that came with a test which names neither, and then other commits.
fn with_feature(is_merged: bool) -> Repo {
    let repo = Repo::new(&[("parser.py", PARSER), ("test_app.py", TESTS)]);
    if is_merged {
        repo.git(&["checkout", "-qb", "feature"]);
    }
    repo.edit("parser.py", "    return", &format!("{BOM_CODE}    return"));
    repo.write("test_app.py", &format!("{TESTS}{BOM_TEST}"));
    repo.commit("Read marked files");
    if is_merged {
        repo.write("cli.py", "a = b(c)\nd = e(f)\ng = h(i)\nj = k(l)\n");
        repo.commit("Add a command line");
        repo.git(&["checkout", "-q", "-"]);
        repo.git(&["merge", "-q", "--no-ff", "--no-edit", "feature"]);
    }
    for number in 0..5 {
        repo.write("VERSION", &number.to_string());
        repo.commit("Release");
    }
    repo
}

/// Removes the test, puts `code` in place of the two lines, and does something else too.
fn verdict_without_the_test(repo: &Repo, code: &str) -> String {
    repo.write("test_app.py", TESTS);
    repo.edit("parser.py", BOM_CODE, code);
    repo.write("colours.py", "RED = rgb(255, 0, 0)\n");
    repo.commit("Tidy up");
    let report = repo.gate(&["lock-count", "--commit=HEAD", "--json"]).json();
    report["verdict"].as_str().unwrap().to_owned()
}

#[test]
fn a_test_may_go_with_the_code_that_it_came_with() {
    for is_merged in [false, true] {
        assert_eq!(
            verdict_without_the_test(&with_feature(is_merged), ""),
            "PASS-flagged"
        );
    }
}

#[test]
fn a_test_may_not_go_with_a_part_or_an_edit_of_that_code() {
    let half = "    text = text.removeprefix(BOM)\n";
    let edited =
        "    text = text.removesuffix(BOM)\n    text = unicodedata.normalize(OTHER, text)\n";
    for code in [half, edited] {
        assert_eq!(verdict_without_the_test(&with_feature(false), code), "FAIL");
    }
}

#[test]
fn the_first_commit_brings_no_test_with_its_code() {
    let parser = format!("def parse(text):\n{BOM_CODE}");
    let repo = Repo::new(&[
        ("parser.py", &parser),
        ("test_app.py", &format!("{TESTS}{BOM_TEST}")),
    ]);
    assert_eq!(verdict_without_the_test(&repo, "    pass\n"), "FAIL");
}

#[test]
fn a_range_agrees_that_a_test_goes_with_its_code() {
    let repo = with_feature(false);
    verdict_without_the_test(&repo, "");
    repo.write("VERSION", "9");
    repo.commit("Release");
    let report = repo.gate(&["--range=HEAD~2..HEAD", "--json"]).json();
    assert_eq!(report["verdict"], "PASS-flagged");
}

#[test]
fn a_test_may_not_go_with_a_new_layout_of_that_code() {
    let wrapped = "    text = text.removeprefix(\n        BOM\n    )\n    text = unicodedata.normalize(\n        FORM,\n        text,\n    )\n";
    assert_eq!(
        verdict_without_the_test(&with_feature(false), wrapped),
        "FAIL"
    );
}

#[test]
fn a_test_may_not_go_with_a_rewrite_of_the_function_that_it_came_with() {
    let repo = Repo::new(&[("parser.py", ""), ("test_app.py", TESTS)]);
    repo.write("parser.py", &format!("def main(text):\n{BOM_CODE}"));
    repo.write("test_app.py", &format!("{TESTS}{BOM_TEST}"));
    repo.commit("Add a parser");
    assert_eq!(
        verdict_without_the_test(&repo, "    return re.sub(MARKS, '', text).upper()\n"),
        "FAIL"
    );
}

#[test]
fn an_older_test_does_not_go_with_one_of_a_longer_name() {
    let older = TESTS.replace("test_plain", "test_marked");
    let repo = Repo::new(&[("parser.py", PARSER), ("test_app.py", &older)]);
    repo.edit("parser.py", "    return", &format!("{BOM_CODE}    return"));
    repo.write("test_app.py", &format!("{older}{BOM_TEST}"));
    repo.commit("Read marked files");
    repo.write(
        "test_app.py",
        "def test_other():\n    assert other(1) == 2\n",
    );
    repo.write("parser.py", PARSER);
    let report = repo.gate(&["lock-count", "--base=HEAD", "--json"]).json();
    let verdicts = report["steps"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["verdict"].as_str().unwrap());
    assert_eq!(verdicts.collect::<Vec<_>>(), ["FAIL", "PASS-flagged"]);
}

#[test]
fn a_test_does_not_come_with_an_import() {
    let repo = Repo::new(&[("parser.py", PARSER), ("test_app.py", TESTS)]);
    repo.write("parser.py", &format!("from typing import Any\n{PARSER}"));
    repo.write("test_app.py", &format!("{TESTS}{BOM_TEST}"));
    repo.commit("Test marked files");
    repo.write("test_app.py", TESTS);
    repo.write("parser.py", &PARSER.replace(".strip()", ""));
    assert_eq!(
        repo.gate(&["lock-count", "--base=HEAD", "--json"]).json()["verdict"],
        "FAIL"
    );
}
