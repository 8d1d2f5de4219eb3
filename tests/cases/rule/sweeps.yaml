name: what a rule leaves open must be kept
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.ts:2, a.ts:3]"
    detector_rule: rule.yml
  files:
    a.ts: |
      export function f(a, b) {
        old(a, '#fff');
        return old(
          b,
          () => a + 1,
        );
      }
    rule.yml: |
      language: ts
      rule: {pattern: 'old($$$A)'}
cases:
  "turns `old` into `fresh`, where rule.yml has `rule: {pattern: 'old($$$A)'}`":
    edits: [[a.ts, old, fresh]]
    gives: PASS
  "turns `old(a, '#fff')` into `fresh(a)`, where rule.yml has `rule: {pattern: 'old($$$A)'}`":
    edits:
      - [a.ts, "old(a, '#fff')", fresh(a)]
      - [a.ts, old, fresh]
    gives: scope PASS-flagged arguments
  "turns `1` into `2`, where rule.yml has `rule: {pattern: 'old($$$A)'}`":
    edits:
      - [a.ts, old, fresh]
      - [a.ts, "1", "2"]
    gives: scope FAIL inner-edit
---
name: what a rule leaves open must be kept
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.ts:2, a.ts:3]"
    detector_rule: rule.yml
  files:
    a.ts: |
      export function f(a, b) {
        old(a, '#fff');
        return old(
          b,
          () => a + 1,
        );
      }
    rule.yml: |
      language: ts
      rule: {kind: call_expression, has: {field: function, regex: ^old$}}
cases:
  "turns `old` into `fresh`, where rule.yml has `rule: {kind: call_expression, has: {field:…`":
    edits: [[a.ts, old, fresh]]
    gives: PASS
  "turns `old(a, '#fff')` into `fresh(a)`, where rule.yml has `rule: {kind: call_expression, has: {field:…`":
    edits:
      - [a.ts, "old(a, '#fff')", fresh(a)]
      - [a.ts, old, fresh]
    gives: scope PASS-flagged arguments
  "turns `1` into `2`, where rule.yml has `rule: {kind: call_expression, has: {field:…`":
    edits:
      - [a.ts, old, fresh]
      - [a.ts, "1", "2"]
    gives: scope FAIL inner-edit
---
name: what a rule leaves open must be kept
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.ts:2, a.ts:3]"
    detector_rule: rule.yml
  files:
    a.ts: |
      export function f(a, b) {
        old(a, '#fff');
        return old(
          b,
          () => a + 1,
        );
      }
    rule.yml: |
      language: ts
      rule: {pattern: '$F($$$)'}
      constraints: {F: {regex: ^old$}}
cases:
  "turns `old` into `fresh`, where rule.yml has `rule: {pattern: '$F($$$)'}`":
    edits: [[a.ts, old, fresh]]
    gives: PASS
  "turns `old(a, '#fff')` into `fresh(a)`, where rule.yml has `rule: {pattern: '$F($$$)'}`":
    edits:
      - [a.ts, "old(a, '#fff')", fresh(a)]
      - [a.ts, old, fresh]
    gives: scope PASS-flagged arguments
  "turns `1` into `2`, where rule.yml has `rule: {pattern: '$F($$$)'}`":
    edits:
      - [a.ts, old, fresh]
      - [a.ts, "1", "2"]
    gives: scope FAIL inner-edit
---
name: an element's props and children must be kept
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.tsx:1]"
    detector_rule: rule.yml
  files:
    a.tsx: |
      const a = <button id="b">Save {c}</button>;
    rule.yml: |
      language: tsx
      rule: {pattern: '<button $$$P>$$$C</button>'}
cases:
  turns `button id="b">Save {c}</button` into `Button id="b">Save {c}</Button`:
    edits: [[a.tsx, 'button id="b">Save {c}</button', 'Button id="b">Save {c}</Button']]
    gives: PASS
  turns `button id="b">Save {c}</button` into `Button id="b">Send {c}</Button`:
    edits: [[a.tsx, 'button id="b">Save {c}</button', 'Button id="b">Send {c}</Button']]
    gives: scope FAIL inner-edit
  turns `button id="b">Save {c}</button` into `Button>Save {c}</Button`:
    edits: [[a.tsx, 'button id="b">Save {c}</button', "Button>Save {c}</Button"]]
    gives: scope PASS-flagged arguments
---
name: a captured receiver must be kept
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.py:1]"
    detector_rule: rule.yml
  files:
    rule.yml: |
      language: python
      rule: {pattern: $D.has_key($K)}
cases:
  turns `has_key` into `holds`:
    files:
      a.py: |
        x = stock.«has_key→holds»(k)
    gives: PASS
  turns `stock.has_key` into `orders.holds`:
    files:
      a.py: |
        x = «stock.has_key→orders.holds»(k)
    gives: scope PASS-flagged arguments
---
name: a hit that is left or hidden fails
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.ts:2, a.ts:3]"
    detector_rule: rule.yml
  files:
    a.ts: |
      export function f(a, b) {
        old(a, '#fff');
        return old(
          b,
          () => a + 1,
        );
      }
    rule.yml: |
      language: ts
      rule: {pattern: 'old($$$A)'}
  edits: [[a.ts, "  old", "  fresh"]]
cases:
  turns `old` into `fresh`, where a.ts gets `return old(`:
    gives: scope FAIL unchanged; redetect FAIL remains
  adds `// ast-grep-ignore`:
    check: redetect
    edits: [[a.ts, old(, old( // ast-grep-ignore]]
    gives: FAIL remains
---
name: a hit that is left or hidden fails
check: redetect
given:
  row:
    scope: "['**']"
    evidence: "[a.ts:1]"
    detector_rule: rule.yml
  files:
    rule.yml: |
      language: ts
      rule: {pattern: 'old($$$A)'}
cases:
  turns `old` into `fresh`, as redetect sees it:
    files:
      a.ts: |
        export function f(a, b) {
          «old→fresh»(a, '#fff');
          return «old→fresh»(
            b,
            () => a + 1,
          );
        }
    gives: FAIL stale
---
name: head must be what the fix gives
check: rewrite
given:
  row:
    scope: "['**']"
    evidence: "[a.ts:2, a.ts:3]"
    detector_rule: rule.yml
  files:
    a.ts: |
      export function f(a, b) {
        old(a, '#fff');
        return old(
          b,
          () => a + 1,
        );
      }
    rule.yml: |
      language: ts
      rule: {pattern: 'old($$$A)'}
      fix: fresh(true, $$$A)
cases:
  turns `old(a, '#fff')` into `fresh(true, a, '#fff')`:
    check: diffkind, scope, redetect, rewrite, consistency
    edits:
      - [a.ts, "old(a, '#fff')", "fresh(true, a, '#fff')"]
      - [a.ts, return old(, "return fresh(\n    true,"]
    gives: PASS
  turns `old(a, '#fff')` into `fresh(true, a, '#fff')`, as rewrite sees it:
    edits:
      - [a.ts, "old(a, '#fff')", "fresh(true, a, '#fff')"]
      - [a.ts, return old(, "return fresh(\n    true,"]
    gives: PASS
    detail: "a reviewer may read one rule in place of 1 hunk: head is base with the fix of rule.yml at 2 sites"
  turns `old(a, '#fff')` into `fresh(false, a, '#fff')`:
    edits:
      - [a.ts, "old(a, '#fff')", "fresh(false, a, '#fff')"]
      - [a.ts, return old(, "return fresh(\n    true,"]
    gives: FAIL differs
  turns `1` into `2`:
    edits:
      - [a.ts, "old(a, '#fff')", "fresh(true, a, '#fff')"]
      - [a.ts, return old(, "return fresh(\n    true,"]
      - [a.ts, "1", "2"]
    gives: FAIL differs
  turns `old` into `fresh`:
    edits: [[a.ts, old, fresh]]
    gives: FAIL differs; FAIL differs
---
name: a fix reaches nested matches and only the evidence
check: rewrite
given:
  row:
    scope: "['**']"
    evidence: "[a.ts:1]"
    detector_rule: rule.yml
  files:
    a.ts: |
      old(old(1));
      old(2);
    rule.yml: |
      language: ts
      rule: {pattern: 'old($$$A)'}
      fix: fresh($$$A)
cases:
  turns `old(old(1))` into `fresh(fresh(1))`:
    check: diffkind, scope, redetect, rewrite, consistency
    edits: [[a.ts, old(old(1)), fresh(fresh(1))]]
    gives: PASS
  turns `old` into `fresh`:
    edits: [[a.ts, old(old, fresh(old]]
    gives: FAIL differs
  turns `old(old(1)); old(2);` into `fresh(fresh(1)); fresh(2);`:
    files:
      a.ts: |
        «old(old(1));
        old(2);→fresh(fresh(1));
        fresh(2);»
    gives: FAIL differs
---
name: a fix also holds where a regex is the detector
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.ts:1]"
    detector_rule: rule.yml
    detector_re: old
  files:
    rule.yml: |
      language: ts
      rule: {pattern: 'old($$$A)'}
      fix: fresh($$$A)
cases:
  turns `old` into `fresh`:
    files:
      a.ts: |
        «old→fresh»(1);
    gives: PASS
  turns `old` into `other`:
    files:
      a.ts: |
        «old→other»(1);
    gives: rewrite FAIL differs
---
name: a match with no fix is not vouched for
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    detector_rule: rule.yml
  files:
    rule.yml: |
      language: ts
      rule: {pattern: 'old($$$A)'}
      fix: fresh($$$A)
      ---
      language: ts
      rule: {pattern: 'stale($$$A)'}
cases:
  turns `old(1); stale(2);` into `fresh(1); other(2);`:
    row: {evidence: "[a.ts:1, a.ts:2]"}
    files:
      a.ts: |
        «old(1);
        stale(2);→fresh(1);
        other(2);»
    gives: rewrite PASS-flagged by-hand
  turns `stale` into `other`:
    row: {evidence: "[a.ts:1]"}
    files:
      a.ts: |
        «stale→other»(2);
    gives: rewrite PASS-flagged by-hand
---
name: a rule is held to its cases
check: rule
given:
  row:
    scope: "['**']"
    evidence: "[a.ts:1]"
    detector_rule: rule.yml
    canary: "''"
  files:
    a.ts: |
      old(1);
  edits: [[a.ts, old, fresh]]
cases:
  "turns `old` into `fresh`, where rule.yml has `valid: [bold(1)]`, where rule.yml has `invalid: [old()]`":
    files:
      rule.yml: |-
        language: ts
        rule: {pattern: 'old($$$A)'}
        valid: [bold(1)]
        invalid: [old()]
    gives: PASS
  "turns `old` into `fresh`, where rule.yml has `valid: [old(2)]`":
    files:
      rule.yml: |-
        language: ts
        rule: {pattern: 'old($$$A)'}
        valid: [old(2)]
        invalid: [old()]
    gives: FAIL noisy
  "turns `old` into `fresh`, where rule.yml has `invalid: [a.old()]`":
    files:
      rule.yml: |-
        language: ts
        rule: {pattern: 'old($$$A)'}
        valid: [bold(1)]
        invalid: [a.old()]
    gives: FAIL missing
  "turns `old` into `fresh`, where rule.yml has `invalid: [old()]`":
    files:
      rule.yml: |-
        language: ts
        rule: {pattern: 'old($$$A)'}
        invalid: [old()]
    gives: PASS-flagged few-cases
  turns `old` into `fresh`, with canary 'old(3)':
    row: {canary: "'old(3)'"}
    files:
      rule.yml: |
        language: ts
        rule: {pattern: 'old($$$A)'}
    gives: PASS-flagged few-cases
  "turns `old` into `fresh`, where rule.yml has `valid: [bold(1)]`":
    files:
      rule.yml: |-
        language: ts
        rule: {pattern: 'old($$$A)'}
        valid: [bold(1)]
    gives: NOT RUN no-cases
  "turns `old` into `fresh`, where rule.yml has `fix: [`":
    files:
      rule.yml: |-
        language: ts
        rule: {pattern: 'old($$$A)'}
        fix: [
    gives: NOT RUN bad-rule
---
name: a canary is planted where the rule looks
check: vacuous
given:
  row:
    scope: "['**']"
    evidence: "[a.ts:2, a.ts:3]"
    detector_rule: rule.yml
  files:
    a.ts: |
      export function f(a, b) {
        old(a, '#fff');
        return old(
          b,
          () => a + 1,
        );
      }
    rule.yml: |
      language: ts
      rule: {pattern: 'old($$$)', inside: {kind: function_declaration, stopBy: end}}
  edits: [[a.ts, old, fresh]]
cases:
  turns `old` into `fresh`, with canary old(9);:
    row: {canary: old(9);}
    gives: PASS
  turns `old` into `fresh`, with canary bold(9);:
    row: {canary: bold(9);}
    gives: NOT RUN canary
  turns `old` into `fresh`, with detector_scope '*.py':
    row: {detector_scope: "'*.py'"}
    files: {b.py: ""}
    gives: NOT RUN no-files
---
name: the rule and its cases come from base and are locked
check: lock-paths
given:
  row:
    scope: "['**']"
    evidence: "[a.ts:1]"
    detector_rule: rule.yml
  files:
    a.ts: |
      old(1);
    rule-test.yml: "valid: [old(2)]"
  edits: [[a.ts, old, fresh]]
cases:
  turns `old` into `fresh`:
    files:
      rule.yml: |
        language: ts
        rule: {pattern: 'old($$$A)'}
    gives: PASS
  turns `old` into `bold`, as rule sees it:
    check: rule
    files:
      rule.yml: |
        language: ts
        rule: {pattern: 'old($$$A)'}
    edits: [[rule-test.yml, old, bold]]
    gives: FAIL noisy
  turns `old` into `bold`, as lock-paths sees it:
    files:
      rule.yml: |
        language: ts
        rule: {pattern: 'old($$$A)'}
    edits: [[rule-test.yml, old, bold]]
    gives: FAIL judge
  "adds rule.yml with `language: ts rule: {pattern: 'old($$$A)'}`, as rule sees it":
    check: rule
    files:
      «→rule.yml»: |
        language: ts
        rule: {pattern: 'old($$$A)'}
    gives: NOT RUN no-rule
  "adds rule.yml with `language: ts rule: {pattern: 'old($$$A)'}`, as redetect sees it":
    check: redetect
    files:
      «→rule.yml»: |
        language: ts
        rule: {pattern: 'old($$$A)'}
    gives: NOT RUN no-rule
  "adds rule.yml with `language: ts rule: {pattern: 'old($$$A)'}`, as rewrite sees it":
    check: rewrite
    files:
      «→rule.yml»: |
        language: ts
        rule: {pattern: 'old($$$A)'}
    gives: NOT RUN no-rule
