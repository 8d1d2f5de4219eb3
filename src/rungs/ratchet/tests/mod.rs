//! Each table is one file and edits to it, in a small repository with code in every language.

mod commands;
mod configs;
mod proofs;

use crate::finding::Verdict::{self, Fail, Flagged, NotRun, Pass};
use crate::ladder::trial::Trial;

const SOURCES: [(&str, &str); 16] = [
    ("src/cart.ts", "export const cart = 1;\n"),
    ("src/old/till.ts", "export const till = 2;\n"),
    ("src/cart.css", "a { color: red }\n"),
    ("test/cart.test.ts", "it('adds', () => {});\n"),
    ("test/till.test.ts", "it('rings', () => {});\n"),
    ("dist/bundle.js", "var bundle;\n"),
    ("shop/cart.py", "CART = 1\n"),
    ("shop/till.py", "TILL = 2\n"),
    ("tests/test_cart.py", "def test_adds(): pass\n"),
    ("tests/slow/test_till.py", "def test_rings(): pass\n"),
    ("cart_test.go", "package shop\n"),
    ("till/till.go", "package till\n"),
    ("till/till_test.go", "package till\n"),
    ("src/lib.rs", "#![deny(missing_docs)]\n#![warn(unused)]\npub fn cart() {}\n"),
    ("src/main/java/Cart.java", "class Cart {}\n"),
    ("src/test/java/CartTest.java", "class CartTest {}\n"),
];

fn repository(files: &[(&str, &str)]) -> Trial {
    Trial::new(&[&SOURCES[..], files].concat())
}

/// The rung's verdict, and its details to show when that is wrong.
fn judge(trial: &Trial) -> (Verdict, String) {
    let report = trial.judge().unwrap();
    let own = report.steps.iter().filter(|step| step.check == "ratchet");
    (
        report.verdict_for("ratchet").unwrap(),
        own.map(|step| step.finding.located_detail()).collect::<Vec<_>>().join("; "),
    )
}

#[track_caller]
fn expect(trial: &Trial, expected: Verdict) {
    let (verdict, details) = judge(trial);
    assert_eq!(verdict, expected, "{details}");
}

/// Judges each `(from, to, verdict)` as an edit to the first of `files`.
#[track_caller]
fn edits(files: &[(&str, &str)], cases: &[(&str, &str, Verdict)]) {
    let wrong = cases.iter().filter_map(|(from, to, expected)| {
        let (verdict, details) = judge(&repository(files).edit(files[0].0, from, to).unwrap());
        (verdict != *expected).then(|| format!("{from:?} -> {to:?}: {verdict}, not {expected}: {details}\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}

fn without(mut trial: Trial, path: &str) -> Trial {
    trial.head.remove(path).unwrap();
    trial
}

#[test]
fn the_policy_may_only_tighten() {
    let policy = [(".gate.yaml", "strict: true\nwaivers: false\nlocked: [db/old/**, legal/terms.txt]\n")];
    edits(
        &policy,
        &[
            ("strict: true", "strict: false", Fail),
            ("waivers: false\n", "", Fail),
            ("db/old/**", "db/old/*.sql", Fail),
            ("db/old/**", "db/old/*", Fail),
            ("locked", "lokced", Fail),
            ("locked", "paths: {generated: [src/old]}\nlocked", Fail),
            ("db/old/**, legal/terms.txt", "legal, db/**", Pass),
            ("locked", "paths: {generated: [api]}\ncommand_timeout: 5\nlocked", Pass),
        ],
    );
    expect(&without(repository(&policy), ".gate.yaml"), Fail);
    expect(&repository(&[]).write(".gate.yaml", "rename_in_tests: true\n"), Pass);
}

#[test]
fn a_lint_that_a_crate_demands_may_move_but_not_go() {
    edits(
        &[SOURCES[13]],
        &[
            ("#![deny(missing_docs)]\n", "", Fail),
            ("deny(missing_docs)", "warn(missing_docs)", Fail),
            ("warn(unused)", "deny(unused)", Pass),
            ("deny(missing_docs)", "forbid(unsafe_code, missing_docs)", Pass),
        ],
    );
    let moved = repository(&[]).edit("src/lib.rs", "#![deny(missing_docs)]\n", "").unwrap();
    expect(&moved.write("Cargo.toml", "[lints.rust]\nmissing_docs = 'deny'\n"), Pass);
}

#[test]
fn a_header_added_with_a_suppression_does_not_excuse_it() {
    edits(&[SOURCES[0]], &[("export", "// @generated\n/* eslint-disable */\nexport", Fail)]);
}

#[test]
fn a_strict_run_fails_a_single_suppression() {
    let trial = repository(&[]).edit("shop/cart.py", "1", "1  # noqa: E1").unwrap();
    expect(&trial, Flagged);
    expect(&Trial { strict: true, ..trial }, Fail);
}

#[test]
fn what_cannot_be_parsed_is_not_passed() {
    edits(&[("eslint-suppressions.json", "{}")], &[("}", "", NotRun)]);
    edits(&[("tsconfig.json", "{\"include\": []}")], &[("]", "", NotRun)]);
    edits(&[(".gitlab-ci.yml", "test: {script: [pytest]}")], &[("]", "", NotRun)]);
}

#[test]
fn configs_among_test_data_are_not_in_force() {
    edits(&[("fixtures/a/tsconfig.json", r#"{"compilerOptions": {"strict": true}}"#)], &[("true", "false", Pass)]);
}
