use super::{FARE, Work, work};

fn report(text: &str) -> Work {
    let files = [
        FARE,
        ("app/(shop)/[id]/page.tsx", "a\n"),
        ("my notes/Île.py", "a\n"),
        ("Makefile", "a:\n"),
        ("pkg/__init__.py", "a\n"),
    ];
    work("wp.comprehension-report", &files).write("docs/a.md", text)
}

#[test]
fn a_citation_is_read_in_any_usual_spelling() {
    let spellings = [
        "At fare.py:N.",
        "(`./fare.py:1-N`)",
        "see:fare.py:N:80",
        "**fare.py:1,N**",
        "_fare.py:N and_",
        "[the fare](../fare.py#L1-LN)",
        "[fare.py:LN](x)",
        "| app/(shop)/[id]/page.tsx:N |",
        "(page.tsx:N)",
        "`my notes/Île.py:N`",
        "Makefile:N",
        "pkg\\__init__.py:N",
        "`__init__.py:N`",
        "`fare.py`:N",
        "요금은 fare.py:N에 있다",
        "见fare.py:N。",
        "```\nfare.py:N\n```",
    ];
    for text in spellings {
        report(&text.replace('N', "1")).passes();
        for line in ["0", "3", "99999999999999999999999"] {
            report(&text.replace('N', line)).gives("FAIL citation");
        }
    }
    for absent in ["fares.py:1", "src/fare.py:1", "../../fare.py:1", "/etc/a.yaml:1", "pkg/a.pyx:1"] {
        report(absent).gives("FAIL citation");
    }
}

#[test]
fn other_colons_cite_nothing() {
    report("At 10:30, localhost:3000, example.com:443, 10.0.0.1:80, https://a.example/b.js:9, python:3.12, ghcr.io/a/b:7, 16:9, fare.py::test, node_modules/a/b.js:9, Node.js:20.1, Node.js:20").passes();
}

#[test]
fn quoted_output_and_old_citations_are_only_flagged() {
    report("```\ngone.py:9: error\n```\n").gives("PASS-flagged citation");
    report("").beside("docs/a.md", "fare.py:9\n").edit("docs/a.md", "\n", "\nMore.\n").gives("PASS-flagged citation");
}

#[test]
fn nobody_approves_their_own_row() {
    const LEDGER: &str = "ai/align/ledger.md";
    let row = "- id: A1\n  evidence: [fare.py:2]\n  assignee: Second.Engineer\n  status: planned\n";
    let signed = |name: &str| format!("{row}  approval: {name}@2026-01-05\n");
    for workload in ["wp.triage-and-route", "wp.change-adjudication"] {
        let base = work(workload, &[FARE, (LEDGER, row)]);
        base.edit(LEDGER, "planned", "routed").write("ai/align/halts/A1.md", "a").write("docs/a.md", "a").passes();
        base.write(LEDGER, &signed("reviewer")).passes();
        base.write(LEDGER, &signed("second-engineer")).gives("FAIL own-approval");
        base.write(LEDGER, &signed("second-engineer").replace("Second.", "Other.")).gives("FAIL own-approval");
        base.write(LEDGER, &signed("reviewer").replace("planned", "fixed")).gives("FAIL own-approval");
        work(workload, &[FARE]).write(LEDGER, &signed("reviewer")).gives("FAIL own-approval");
        base.edit(FARE.0, "320", "330").gives("FAIL file");
    }
    work("wp.comprehension-report", &[(LEDGER, row)]).edit(LEDGER, "planned", "routed").gives("FAIL file");
}
