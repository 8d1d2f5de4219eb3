//! Sweeps whose detector is an ast-grep rule.

use super::Sweep;
use crate::finding::Verdict;
use crate::ladder::trial::Trial;

const CALL: &str = "language: ts\nrule: {pattern: 'old($$$A)'}\n";
const CODE: &str = "export function f(a, b) {\n  old(a, '#fff');\n  return old(\n    b,\n    () => a + 1,\n  );\n}\n";

fn by_rule(path: &str, text: &str, rule: &str, lines: &[usize]) -> Sweep {
    let evidence: Vec<_> = lines.iter().map(|line| format!("{path}:{line}")).collect();
    let ledger =
        format!("- id: A1\n  scope: ['**']\n  evidence: [{}]\n  detector_rule: rule.yml\n", evidence.join(", "));
    Sweep {
        trial: Trial { ledger: Some(ledger), ..Trial::new(&[(path, text), ("rule.yml", rule)]) },
        path: path.into(),
    }
}

impl Sweep {
    fn verdict(&self, check: &str) -> Verdict {
        self.trial.judge().unwrap().verdict_for(check).unwrap()
    }
}

#[test]
fn what_a_rule_leaves_open_must_be_kept() {
    let by_kind = "language: ts\nrule: {kind: call_expression, has: {field: function, regex: ^old$}}\n";
    let constrained = "language: ts\nrule: {pattern: '$F($$$)'}\nconstraints: {F: {regex: ^old$}}\n";
    for rule in [CALL, by_kind, constrained] {
        let swept = by_rule("a.ts", CODE, rule, &[2, 3]).edit("old(", "fresh(");
        swept.passes();
        swept.edit("(a, '#fff')", "(a)").gives("scope PASS-flagged arguments");
        swept.edit("a + 1", "a + 2").gives("scope FAIL inner-edit");
    }
}

#[test]
fn an_elements_props_and_children_must_be_kept() {
    let rule = "language: tsx\nrule: {pattern: '<button $$$P>$$$C</button>'}\n";
    let swept =
        by_rule("a.tsx", "const a = <button id=\"b\">Save {c}</button>;\n", rule, &[1]).edit("button", "Button");
    swept.passes();
    swept.edit("Save", "Send").gives("scope FAIL inner-edit");
    swept.edit(" id=\"b\"", "").gives("scope PASS-flagged arguments");
}

#[test]
fn a_captured_receiver_must_be_kept() {
    let rule = "language: python\nrule: {pattern: $D.has_key($K)}\n";
    let sweep = by_rule("a.py", "x = stock.has_key(k)\n", rule, &[1]);
    sweep.edit("has_key", "holds").passes();
    sweep.edit("stock.has_key", "orders.holds").gives("scope PASS-flagged arguments");
}

#[test]
fn a_hit_that_is_left_or_hidden_fails() {
    let half = by_rule("a.ts", CODE, CALL, &[2, 3]).edit("old(a", "fresh(a");
    half.gives("scope FAIL unchanged; redetect FAIL remains");
    assert_eq!(half.edit("old(\n", "old( // ast-grep-ignore\n").verdict("redetect"), Verdict::Fail);
    assert_eq!(by_rule("a.ts", CODE, CALL, &[1]).edit("old(", "fresh(").verdict("redetect"), Verdict::Fail);
}

#[test]
fn head_must_be_what_the_fix_gives() {
    let sweep = by_rule("a.ts", CODE, &format!("{CALL}fix: fresh(true, $$$A)\n"), &[2, 3]);
    let swept = sweep.edit("old(a", "fresh(true, a").edit("old(\n", "fresh(\n    true,\n");
    swept.passes();
    let report = swept.trial.judge().unwrap();
    let detail = &report.steps.iter().find(|step| step.check == "rewrite").unwrap().finding.detail;
    assert_eq!(
        detail,
        "a reviewer may read one rule in place of 1 hunk: head is base with the fix of rule.yml at 2 sites"
    );
    assert_eq!(swept.edit("true, a", "false, a").verdict("rewrite"), Verdict::Fail);
    assert_eq!(swept.edit("a + 1", "a + 2").verdict("rewrite"), Verdict::Fail);
    assert_eq!(sweep.edit("old(", "fresh(").verdict("rewrite"), Verdict::Fail);
}

#[test]
fn a_fix_reaches_nested_matches_and_only_the_evidence() {
    let sweep = by_rule("a.ts", "old(old(1));\nold(2);\n", &format!("{CALL}fix: fresh($$$A)\n"), &[1]);
    sweep.edit("old(old", "fresh(fresh").passes();
    assert_eq!(sweep.edit("old(old", "fresh(old").verdict("rewrite"), Verdict::Fail);
    assert_eq!(sweep.edit("old", "fresh").verdict("rewrite"), Verdict::Fail);
}

#[test]
fn a_fix_also_holds_where_a_regex_is_the_detector() {
    let sweep = by_rule("a.ts", "old(1);\n", &format!("{CALL}fix: fresh($$$A)\n"), &[1]).field("detector_re: old");
    sweep.edit("old", "fresh").passes();
    sweep.edit("old", "other").gives("rewrite FAIL differs");
}

#[test]
fn a_match_with_no_fix_is_not_vouched_for() {
    let rules = format!("{CALL}fix: fresh($$$A)\n---\nlanguage: ts\nrule: {{pattern: 'stale($$$A)'}}\n");
    let both = by_rule("a.ts", "old(1);\nstale(2);\n", &rules, &[1, 2]).edit("old", "fresh").edit("stale", "other");
    both.gives("rewrite PASS-flagged by-hand");
    by_rule("a.ts", "stale(2);\n", &rules, &[1]).edit("stale", "other").gives("rewrite PASS-flagged by-hand");
}

#[test]
fn a_rule_is_held_to_its_cases() {
    let verdict = |cases: &str, canary: &str| {
        let sweep = by_rule("a.ts", "old(1);\n", &format!("{CALL}{cases}"), &[1]).field(&format!("canary: '{canary}'"));
        sweep.edit("old", "fresh").verdict("rule")
    };
    assert_eq!(verdict("valid: [bold(1)]\ninvalid: [old()]", ""), Verdict::Pass);
    assert_eq!(verdict("valid: [old(2)]\ninvalid: [old()]", ""), Verdict::Fail);
    assert_eq!(verdict("valid: [bold(1)]\ninvalid: [a.old()]", ""), Verdict::Fail);
    assert_eq!(verdict("invalid: [old()]", ""), Verdict::Flagged);
    assert_eq!(verdict("", "old(3)"), Verdict::Flagged);
    assert_eq!(verdict("valid: [bold(1)]", ""), Verdict::NotRun);
    assert_eq!(verdict("fix: [", ""), Verdict::NotRun);
}

#[test]
fn a_canary_is_planted_where_the_rule_looks() {
    let rule = "language: ts\nrule: {pattern: 'old($$$)', inside: {kind: function_declaration, stopBy: end}}\n";
    let swept = by_rule("a.ts", CODE, rule, &[2, 3]).edit("old(", "fresh(");
    assert_eq!(swept.field("canary: old(9);").verdict("vacuous"), Verdict::Pass);
    assert_eq!(swept.field("canary: bold(9);").verdict("vacuous"), Verdict::NotRun);
    assert_eq!(swept.beside("b.py", "").field("detector_scope: '*.py'").verdict("vacuous"), Verdict::NotRun);
}

#[test]
fn the_rule_and_its_cases_come_from_base_and_are_locked() {
    let swept =
        by_rule("a.ts", "old(1);\n", CALL, &[1]).beside("rule-test.yml", "valid: [old(2)]").edit("old", "fresh");
    assert_eq!(swept.verdict("lock-paths"), Verdict::Pass);
    let mended = swept.edit_in("rule-test.yml", "old", "bold");
    assert_eq!([mended.verdict("rule"), mended.verdict("lock-paths")], [Verdict::Fail; 2]);
    let mut unborn = swept;
    unborn.trial.base.remove("rule.yml");
    assert_eq!(["rule", "redetect", "rewrite"].map(|check| unborn.verdict(check)), [Verdict::NotRun; 3]);
}
