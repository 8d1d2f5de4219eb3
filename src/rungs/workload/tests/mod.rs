//! Workloads as examples: some files, an edit, and what the rung makes of it.

mod behaviour;
mod documents;
mod migration;

use crate::ladder::trial::Trial;

#[derive(Clone)]
struct Work(Trial);

/// A change to `files` that states `workload` in a trailer.
fn work(workload: &str, files: &[(&str, &str)]) -> Work {
    Work(Trial::new(files)).says(&format!("Change\n\nGate-Workload: {workload}\n"))
}

impl Work {
    fn says(&self, message: &str) -> Self {
        Self(Trial { message: message.into(), ..self.0.clone() })
    }

    #[track_caller]
    fn edit(&self, path: &str, from: &str, to: &str) -> Self {
        Self(self.0.clone().edit(path, from, to).unwrap())
    }

    fn write(&self, path: &str, text: &str) -> Self {
        Self(self.0.clone().write(path, text))
    }

    fn delete(&self, path: &str) -> Self {
        let mut next = self.clone();
        next.0.head.remove(path);
        next
    }

    /// Adds a file to both sides.
    fn beside(&self, path: &str, text: &str) -> Self {
        let mut next = self.write(path, text);
        next.0.base.insert(path.into(), text.into());
        next
    }

    /// Asserts the steps of `check`, as `VERDICT shape` with `; ` between them.
    #[track_caller]
    fn gives_in(&self, check: &str, expected: &str) {
        let report = self.0.judge().unwrap();
        let own: Vec<_> = report.steps.iter().filter(|step| step.check == check).map(|step| &step.finding).collect();
        let mut found: Vec<_> = own.iter().map(|finding| format!("{} {}", finding.verdict, finding.shape)).collect();
        found.dedup();
        let details: Vec<_> = own.iter().map(|finding| finding.located_detail()).collect();
        assert_eq!(found.join("; "), expected, "{details:#?}\n{:#?}", self.0.head);
    }

    #[track_caller]
    fn gives(&self, expected: &str) {
        self.gives_in("workload", expected);
    }

    #[track_caller]
    fn passes(&self) {
        self.gives("PASS pass");
    }
}

const FARE: (&str, &str) = ("fare.py", "def fare(age):\n    return 320\n");
const TEST: (&str, &str) =
    ("tests/test_fare.py", "from fare import fare\n\n\ndef test_adult():\n    assert fare(40) == 320\n");

fn price_rise() -> Work {
    work("", &[FARE, TEST]).edit(FARE.0, "320", "330").edit(TEST.0, "320", "330")
}

#[test]
fn what_is_stated_blocks_and_what_is_guessed_is_flagged() {
    let rise = price_rise();
    rise.says("a\n\ngate-workload: Behaviour-Preserving-Restructure").gives("FAIL expectation");
    for subject in ["refactor: a", "perf(fares): a", "Style: a"] {
        rise.says(subject).gives("PASS-flagged expectation");
    }
    for message in ["fix: a", "Refactor the fares", "refactor!: a", "refactor: a\n\nBREAKING CHANGE: dearer"] {
        rise.says(message).gives("N/A n/a");
    }
    rise.says("refactor: a\n\nGate-Workload: wp.interface-migration").passes();
    Work(Trial { strict: true, ..rise.says("refactor: a").0 }).gives("FAIL expectation");
    rise.says("a\n\nGate-Workload: wp.perf-under-invariant\nGate-Waive: workload: agreed")
        .gives("PASS-flagged expectation; PASS-flagged unmeasured");
}

#[test]
fn a_name_that_is_no_workload_is_not_run() {
    for name in ["wp.bugfix", ""] {
        work(name, &[]).write("a.md", "a").gives("NOT RUN unknown");
    }
}

#[test]
fn the_policy_of_base_may_enforce_or_guess_more() {
    let under =
        |policy: &str, message: &str| price_rise().beside(".gate.yaml", &format!("workloads: {policy}")).says(message);
    under("{enforce: {Fix: wp.issue-to-patch}}", "fix!: a").gives("FAIL untested");
    under("{guess: {fix: wp.issue-to-patch}}", "fix: a").gives("PASS-flagged untested");
    under("{guess: {style: none}}", "style: a").gives("N/A n/a");
    under("{always: wp.env-remediation}", "a").delete(".gate.yaml").gives("FAIL file");
    let error = under("{always: wp.env}", "a").0.judge().unwrap_err().to_string();
    assert!(error.starts_with(".gate.yaml:1") && error.contains("wp.env-remediation"), "{error}");
}

#[test]
fn holding_commits_to_less_loosens_the_policy() {
    let verdict = |old: &str, new: &str| {
        let change = work("", &[FARE, (".gate.yaml", old)]).says("a").write(".gate.yaml", new);
        change.0.judge().unwrap().verdict_for("ratchet").unwrap().blocks()
    };
    let enforced = "workloads: {enforce: {fix: wp.issue-to-patch}}";
    let guessed = "workloads: {guess: {fix: wp.issue-to-patch}}";
    let always = "workloads: {always: wp.issue-to-patch}";
    let tighter_first = [
        (always, enforced),
        (enforced, guessed),
        (guessed, ""),
        ("", "workloads: {guess: {style: none}}"),
        ("max_files: 10", "max_files: 11"),
        ("max_files: 10", ""),
        ("", "paths: {build: [fare.py]}"),
        ("", "paths: {document: ['*.py']}"),
    ];
    for (tight, loose) in tighter_first {
        assert!(verdict(tight, loose) && !verdict(loose, tight), "{tight} to {loose}");
    }
}

#[test]
fn a_measurement_has_two_numbers() {
    let measured = |text: &str| {
        work("", &[FARE])
            .edit(FARE.0, "age", "years")
            .says(&format!("a\n\nGate-Workload: wp.perf-under-invariant\nGate-Measured: {text}"))
    };
    for text in ["baseline 410 ns, result 95 ns", "Baseline: 1,200ms; Result: 0.9s (p50)"] {
        measured(text).passes();
    }
    for text in ["", "much faster", "baseline X, result Y", "baseline 410 ns", "baseline slow, result 95 ns"] {
        measured(text).gives("FAIL unmeasured");
    }
}

#[test]
fn a_sweep_claims_rows_and_may_be_too_large() {
    work("wp.mechanical-sweep", &[FARE]).passes();
    let sweep = work("wp.mechanical-sweep", &[FARE, TEST]).edit(FARE.0, "320", "ADULT");
    sweep.gives("FAIL no-rows");
    let claimed = Work(Trial { ledger: Some("- id: A1\n  evidence: [fare.py:2]\n".into()), ..sweep.0 })
        .beside(".gate.yaml", "max_files: 1");
    claimed.passes();
    claimed.gives_in("claim", "PASS pass");
    claimed.write("b.py", "b").gives_in("claim", "PASS pass; PASS-flagged oversized");
}

#[test]
fn some_workloads_touch_only_some_files() {
    let kinds = [
        (
            "wp.env-remediation",
            &[
                "web/package.json",
                "uv.lock",
                "requirements-dev.txt",
                "Dockerfile",
                ".github/workflows/a.yml",
                "tsconfig.json",
                "vendor/a/b.go",
            ][..],
        ),
        (
            "wp.oracle-construction",
            &[
                "a_test.go",
                "tests/fixtures/package.json",
                "testdata/a.md",
                "tests/out.txt",
                "__snapshots__/a.snap",
                "a.feature",
            ],
        ),
        ("wp.comprehension-report", &["README.md", "docs/a.rst", "docs/img/a.png", "notes.txt", "LICENSE"]),
        (
            "source",
            &[
                "src/a.ts",
                "docs/conf.py",
                "src/logo.png",
                "config/app.yaml",
                "src/app.config.ts",
                "build/a.py",
                "src/build.rs",
                "src/org/gradle/A.java",
            ],
        ),
    ];
    for (workload, _) in &kinds[..3] {
        for (own, path) in kinds.iter().flat_map(|(own, paths)| paths.iter().map(move |path| (own, path))) {
            work(workload, &[]).write(path, "\n").gives(if own == workload { "PASS pass" } else { "FAIL file" });
        }
    }
    work("wp.oracle-construction", &[FARE]).delete(FARE.0).write("tests/fare.py", FARE.1).gives("FAIL file");
    work("wp.env-remediation", &[(".gate.yaml", "paths: {build: [tools]}")]).write("tools/a.sh", "a").passes();
    work("wp.env-remediation", &[("shop/__init__.py", "")]).write("shop/setup.py", "a").gives("FAIL file");
    work("wp.env-remediation", &[("src/a/Cargo.toml", "")]).write("src/a/build.rs", "").passes();
    work("wp.env-remediation", &[(".gate.yaml", "paths: {build: [src/build.rs]}")]).write("src/build.rs", "").passes();
}

#[test]
fn rusts_inline_tests_are_tests() {
    let tests =
        "\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn one() {\n        assert_eq!(super::f(), 1);\n    }\n}\n";
    let tested = work("wp.oracle-construction", &[("src/lib.rs", "fn f() -> u8 { 1 }\n")]).edit(
        "src/lib.rs",
        "}\n",
        &format!("}}\n{tests}"),
    );
    tested.passes();
    let both = tested.edit("src/lib.rs", "{ 1 }", "{ 2 - 1 }");
    both.gives("FAIL file");
    both.says("a\n\nGate-Workload: wp.issue-to-patch").passes();
}
