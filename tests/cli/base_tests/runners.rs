//! The names of tests, read from what real runners printed or wrote. The recordings are in `output/`.

use super::judged;
use crate::common::Repo;
use crate::steps::step;

/// The file of a project's tests, the test that fails, and one that passes.
type Project = [&'static str; 3];

const PYTHON: Project = ["tests/test_cart.py", "Cart::test_adds", "test_fine"];
const SCRIPT: Project = ["test/cart.test.js", "cart > adds up", "is fine"];
const GO: Project = ["cart/cart_test.go", "TestAdds", "TestFine"];
const RUST: Project = ["src/lib.rs", "tests::adds", "fine"];
const JAVA: Project = ["src/test/java/shop/CartTest.java", "adds", "fine"];

/// Each recording, with the names that a report is to give.
const RECORDINGS: [(&str, Project, &str); 17] = [
    ("pytest.txt", PYTHON, "tests/test_cart.py::Cart::test_adds"),
    (
        "pytest-v.txt",
        PYTHON,
        "tests/test_cart.py::Cart::test_adds",
    ),
    ("pytest.xml", PYTHON, "tests.test_cart.Cart.test_adds"),
    ("unittest.txt", PYTHON, "tests.test_cart.Cart.test_adds"),
    ("jest.txt", SCRIPT, "test/cart.test.js::cart › adds up"),
    ("vitest.txt", SCRIPT, "test/cart.test.js::cart > adds up"),
    ("vitest.xml", SCRIPT, "test/cart.test.js::cart > adds up"),
    ("mocha.txt", SCRIPT, "cart > adds up"),
    ("node-tap.txt", SCRIPT, "test/cart.test.js::adds up"),
    ("node-spec.txt", SCRIPT, "test/cart.test.js::adds up"),
    ("go.txt", GO, "TestAdds, TestAdds/two_items"),
    ("cargo.txt", RUST, "tests::adds"),
    ("cargo-q.txt", RUST, "tests::adds"),
    ("maven.txt", JAVA, "shop.CartTest.adds"),
    ("maven.xml", JAVA, "shop.CartTest.adds"),
    ("gradle.txt", JAVA, "CartTest::adds"),
    ("gradle.xml", JAVA, "shop.CartTest.adds"),
];

/// A project whose test command plays `recording` back while the file `state` says `red`.
fn project(recording: &str, [file, failing, passing]: Project, state: &str) -> Repo {
    let path = format!(
        "{}/tests/cli/base_tests/output/{recording}",
        env!("CARGO_MANIFEST_DIR")
    );
    let target = if recording.ends_with(".xml") {
        "> report.xml"
    } else {
        ""
    };
    let script = format!(
        "grep -q red state || exit 0; sed \"s|/shop/test|$PWD/test|\" recorded {target}; exit 1"
    );
    Repo::new(&[
        (".gate.yaml", "commands: {test: sh run.sh}"),
        ("run.sh", &script),
        ("recorded", &std::fs::read_to_string(path).unwrap()),
        ("state", state),
        ("testdata/input", "old"),
        (file, &format!("// {failing}, {passing}\n")),
    ])
}

#[test]
fn each_runners_failures_are_named() {
    for (recording, tests, names) in RECORDINGS {
        let repo = project(recording, tests, "green");
        repo.write("state", "red");
        repo.write("testdata/input", "new");
        let said = format!("red on head: {names} (green on base)");
        step(
            &judged(&repo, &["base-tests"]),
            "base-tests",
            "PASS-flagged",
            &said,
        );
    }
}

#[test]
fn a_claimed_test_is_found_in_each_runners_failures() {
    for (recording, tests @ [file, failing, passing], _) in RECORDINGS {
        let repo = project(recording, tests, "red");
        repo.write("state", "green");
        let claims = [failing, passing].map(|name| format!("--fixes={file}::{name}"));
        let report = judged(&repo, &["base-tests", &claims[0], &claims[1]]);
        step(
            &report,
            "base-tests",
            "PASS",
            &format!("{failing} is red on base"),
        );

        // A quiet Cargo names no test that passes, and has stopped at the first program that failed.
        let verdict = if recording == "cargo-q.txt" {
            "NOT RUN"
        } else {
            "FAIL"
        };
        step(&report, "base-tests", verdict, &format!("::{passing} "));
    }
}

#[test]
fn a_report_that_the_tree_brings_along_is_not_read() {
    let stale = r#"<testsuite><testcase name="stale"><failure/></testcase></testsuite>"#;
    let repo = Repo::new(&[
        (".gate.yaml", "commands: {test: sh tests/a.sh}"),
        ("tests/a.sh", "false"),
        ("report.xml", stale),
    ]);
    repo.write("tests/a.sh", "true");
    let said = "red on head: `sh tests/a.sh` exited with status 1 (red on base too)";
    step(
        &judged(&repo, &["base-tests"]),
        "base-tests",
        "PASS-flagged",
        said,
    );
}
