//! What `fix` writes keeps the code's meaning, and `scan` claims no more than it checked.

use super::*;

const TIMES: [&str; 3] = [
    r"--re=\btimes\(([^,]+), (\w+)\)",
    "--rewrite=$1 * $2",
    "--class=AL-11",
];

#[test]
fn a_regex_rewrite_gets_its_brackets() {
    let before =
        "def total(a, b, n):\n    return times(a + b, n), a / times(b, n), a + times(b, n)\n";
    let after = "def total(a, b, n):\n    return (a + b) * n, a / (b * n), a + b * n\n";
    assert_fixes(&[("a.py", before)], &TIMES, after);
}

#[test]
fn a_statement_that_gains_a_bracket_does_not_continue_the_one_above() {
    let before = "export function f(a, b) {\n  const c = a\n  times(a, b).toFixed(c)\n}\n";
    assert_fixes(
        &[("a.js", before)],
        &TIMES,
        &before.replace("times(a, b)", ";(a * b)"),
    );
}

#[test]
fn a_rules_fix_gets_its_brackets() {
    let rule = "language: ts\nrule: {pattern: 'times($A, $B)'}\nfix: $A * $B\ninvalid: ['times(1, 2)']\nvalid: [a]\n";
    let before = "export const f = (a: number) => -times(a + 1, times(a, 2));\n";
    let after = "export const f = (a: number) => -((a + 1) * (a * 2));\n";
    assert_fixes(
        &[("a.ts", before), ("rule.yml", rule)],
        &["--rule=rule.yml", "--class=AL-11"],
        after,
    );
}

#[test]
fn an_import_goes_below_what_has_to_come_first() {
    let script = (
        "z.js",
        "import { now } from './clock';\nexport const z = now();\n",
    );
    let python = ("z.py", "from clock import now\n\nz = now()\n");
    let (in_script, in_python) = (
        "import { now } from './clock';\n",
        "from clock import now\n",
    );
    // `…` is where the import goes.
    let cases = [
        ("a.js", "// Licence\n'use client';\n\n…\n", in_script),
        ("a.js", "/** @jsx h */\n\n…\nString('b');\n", in_script),
        (
            "a.js",
            "#!/usr/bin/env node\n// @ts-nocheck\n…import './z';\n",
            in_script,
        ),
        ("a.js", "'use client'; import './z';\n…", in_script),
        ("a.js", "…// @ts-ignore\nimport './z';\n", in_script),
        (
            "a.py",
            "#!/usr/bin/env python\n# -*- coding: utf-8 -*-\n…from z import z\n",
            in_python,
        ),
        ("a.py", "\"\"\"A.\"\"\"\n\n…\n", in_python),
        (
            "a.py",
            "\"\"\"A.\"\"\"\nfrom __future__ import annotations\n\n…\n",
            in_python,
        ),
    ];
    for (path, top, import) in cases {
        let before = top.replace("\n…\n", "\n").replace('…', "") + "a = old()\n";
        let clocks = [
            ("clock.js", "export const now = () => 1;\n"),
            ("clock.py", "def now():\n    return 1\n"),
        ];
        let files = [
            (path, before.as_str()),
            script,
            python,
            clocks[0],
            clocks[1],
        ];
        let after = top.replace('…', import) + "a = now()\n";
        assert_fixes(
            &files,
            &[r"--re=\bold\(", "--rewrite=now(", "--class=AL-11"],
            &after,
        );
    }
}

#[test]
fn eq_is_not_said_to_be_checked_where_it_was_not() {
    let repo = Repo::styled(&[("a.py", "def f(age):\n    return age >= 18 and abs(age)\n")]);
    let scan =
        |regex, rewrite| repo.scan(&[regex, rewrite, "--in=a.py", "--class=AL-11", "--dry-run"]);

    scan("--re=abs", "--rewrite=int")
        .assert_says("EQ, assumed: whether the new code means the same is not checked");
    scan("--re=>= 18", "--rewrite=< 18")
        .assert_says("consider FN: a.py:2: the rewrite turns `>= 18` into `< 18`");
}

const GO: (&str, &str) = (
    "a.go",
    "package a\n\nimport (\n\t\"errors\"\n\t\"fmt\"\n)\n\nvar A = errors.New(\"a\")\n\n\
     func f() error {\n\treturn fmt.Errorf(\"b\")\n}\n\nvar C = fmt.Errorf(\"%d\", 1)\n",
);
const GO_RULE: &str = "language: go\nrule: {pattern: fmt.Errorf($S)}\nfix: errors.New($S)\n\
                       invalid: ['fmt.Errorf(\"a\")']\nvalid: ['fmt.Errorf(\"%d\", 1)']\n";
const BY_RULE: [&str; 2] = ["--rule=rule.yml", "--class=AL-11"];

#[test]
fn a_go_pattern_may_be_a_call() {
    assert_fixes(
        &[GO, ("rule.yml", GO_RULE)],
        &BY_RULE,
        &GO.1.replace("fmt.Errorf(\"b\")", "errors.New(\"b\")"),
    );
}

#[test]
fn a_rule_that_misses_its_own_bad_case_is_an_error() {
    let args = [&BY_RULE[..], &["--in=a.go"]].concat();
    let repo = Repo::styled(&[GO, ("rule.yml", GO_RULE)]).with_row(&args);
    repo.edit("rule.yml", "invalid: [", "invalid: ['fmt.Sprintf(\"a\")', ");
    repo.commit("Add a case");

    let missed = "rule.yml:4: the rule misses its own BAD case `fmt.Sprintf(\"a\")`";
    repo.scan(&args).assert_exits(2).assert_says(missed);
    repo.step("detect").assert_exits(4).assert_says(missed);
}
