# A hole keeps its meaning: the form with the brackets that it needs passes, and the bare one fails.
check: rewrite
given:
  row: {evidence: "a.py:1", detector_re: "'times\\(([^,]+), (\\w+)\\)'", rewrite: "'$1 * $2'"}
cases:
  a captured sum has its brackets:
    files: {a.py: "y = «times(a + b, c)→(a + b) * c»\n"}
    gives: PASS
  a captured sum lacks them:
    files: {a.py: "y = «times(a + b, c)→a + b * c»\n"}
    gives: FAIL differs
  a divisor has its brackets:
    files: {a.py: "y = x / «times(a, c)→(a * c)»\n"}
    gives: PASS
  a divisor lacks them:
    files: {a.py: "y = x / «times(a, c)→a * c»\n"}
    gives: FAIL differs
  none are needed:
    files: {a.py: "y = x + «times(a, c)→a * c»\n"}
    gives: PASS
  a person adds a pair that changes nothing:
    files: {a.py: "y = x + «times(a, c)→(a * c)»\n"}
    gives: PASS
  a run of one logical operator may have brackets or not:
    row: {rewrite: "'$2 and $1'", evidence: "[a.py:1, a.py:2]"}
    files: {a.py: "y = «times(a and b, c)→c and (a and b)»\nz = «times(a and b, c)→c and a and b»\n"}
    gives: PASS
  a macro's argument has its brackets:
    row: {evidence: "a.rs:1"}
    files: {a.rs: "fn f() { assert_eq!(«times(a + b, c)→(a + b) * c», 1); }\n"}
    gives: PASS
  a template's expression has its brackets:
    row: {evidence: "a.vue:1"}
    files: {a.vue: "<template>{{ «times(a + b, c)→(a + b) * c» }}</template>\n"}
    gives: PASS
  the grammar takes what the language does not:
    row: {evidence: "a.js:1", rewrite: "'$1 ** $2'"}
    files: {a.js: "y = «times(-a, c)→-a ** c»;\n"}
    gives: FAIL differs
  the bracket opens before the match:
    row: {evidence: "a.js:1", detector_re: "'\\.isEmpty\\(\\)'", rewrite: "'.length === 0'"}
    files: {a.js: "y = !«xs.isEmpty()→(xs.length === 0)»;\n"}
    gives: PASS
  that bracket is left out:
    row: {evidence: "a.js:1", detector_re: "'\\.isEmpty\\(\\)'", rewrite: "'.length === 0'"}
    files: {a.js: "y = !«xs.isEmpty()→xs.length === 0»;\n"}
    gives: FAIL differs
  a language with no grammar may need brackets:
    row: {evidence: "a.kt:1"}
    files: {a.kt: "val y = «times(a + b, c)→a + b * c»\n"}
    gives: PASS-flagged grouping
  a language with no grammar needs none:
    row: {evidence: "a.kt:1"}
    files: {a.kt: "val y = «times(a, c)→a * c»\n"}
    gives: PASS
---
check: rewrite
given:
  row: {evidence: "a.go:3", detector_rule: rule.yml}
  files: {rule.yml: "language: go\nrule: {pattern: 'num.Times($A, $B)'}\nfix: $A * $B\n"}
cases:
  a rule's fix has its brackets:
    files: {a.go: "package a\n\nvar y = x / «num.Times(a+b, c)→((a + b) * c)»\n"}
    gives: PASS
  a rule's fix lacks the inner pair:
    files: {a.go: "package a\n\nvar y = x / «num.Times(a+b, c)→(a + b*c)»\n"}
    gives: FAIL differs
  a rule's fix lacks the outer pair:
    files: {a.go: "package a\n\nvar y = x / «num.Times(a+b, c)→(a + b) * c»\n"}
    gives: FAIL differs
---
# Head follows the rewrite, and the rewrite is in doubt.
check: rewrite
given:
  row: {evidence: "a.py:1"}
cases:
  a comparison turns round on an EQ row:
    row: {detector_re: "'>= 18'", rewrite: "'< 18'"}
    files: {a.py: "y = age «>=→<» 18\n"}
    gives: PASS-flagged other-value
  a comparison turns round on an FN row:
    row: {detector_re: "'>= 18'", rewrite: "'< 18'", proof_class: FN}
    files: {a.py: "y = age «>=→<» 18\n"}
    gives: PASS
  a number becomes another:
    row: {detector_re: "'18'", rewrite: "'21'"}
    files: {a.py: "y = age >= «18→21»\n"}
    gives: PASS-flagged other-value
  a comparison is respelt:
    row: {detector_re: "'== None'", rewrite: "'is None'"}
    files: {a.py: "y = age «==→is» None\n"}
    gives: PASS
  a regex takes the end of a receiver:
    row: {detector_re: "'(\\w+)\\.size\\(\\)'", rewrite: "'len($1)'"}
    files: {a.py: "y = self.«items.size()→len(items)»\n"}
    gives: PASS-flagged torn
  a regex takes all of it:
    row: {detector_re: "'([\\w.]+)\\.size\\(\\)'", rewrite: "'len($1)'"}
    files: {a.py: "y = «self.items.size()→len(self.items)»\n"}
    gives: PASS
  a regex takes the end of a receiver and leaves it in place:
    row: {detector_re: "'(\\w+)\\.size\\(\\)'", rewrite: "'$1.count()'"}
    files: {a.py: "y = self.items.«size→count»()\n"}
    gives: PASS
---
# An import goes below what has to come first.
check: scope
given:
  row: {evidence: a.js, detector_re: "'old\\('", scope: "['*']"}
cases:
  above a directive:
    files: {a.js: "«→import { fresh } from './f';\n»'use strict';\n«old→fresh»(1);\n"}
    gives: FAIL prologue
  below a directive:
    files: {a.js: "'use strict';\n«→import { fresh } from './f';\n»«old→fresh»(1);\n"}
    gives: PASS
  between two directives:
    files: {a.js: "'use strict';\n«→import { fresh } from './f';\n»'use client';\n«old→fresh»(1);\n"}
    gives: FAIL prologue
  above a string that was no directive:
    files: {a.js: "import './e';\n«→import { fresh } from './f';\n»'use client';\n«old→fresh»(1);\n"}
    gives: PASS
  above a function's directive:
    files: {a.js: "function f() {\n«→  const { fresh } = require('./f');\n»  'use strict';\n  «old→fresh»(1);\n}\n"}
    gives: FAIL prologue
  above a pragma of the file:
    files: {a.js: "«→import { fresh } from './f';\n»// @ts-nocheck\n«old→fresh»(1);\n"}
    gives: FAIL prologue
  between a pragma and its line:
    files: {a.js: "// @ts-ignore\n«→import { fresh } from './f';\n»import './e';\n«old→fresh»(1);\n"}
    gives: FAIL prologue
  above a module's docstring:
    row: {evidence: a.py}
    files: {a.py: "«→from f import fresh\n»'''A.'''\n«old→fresh»(1)\n"}
    gives: FAIL prologue
  above a function's docstring:
    row: {evidence: a.py}
    files: {a.py: "def f():\n«→    from f import fresh\n»    '''A.'''\n    «old→fresh»(1)\n"}
    gives: FAIL prologue
  above a future import:
    row: {evidence: a.py}
    files: {a.py: "«→from f import fresh\n»from __future__ import annotations\n«old→fresh»(1)\n"}
    gives: FAIL prologue
  above a shebang:
    row: {evidence: a.py}
    files: {a.py: "«→from f import fresh\n»#!/usr/bin/env python\n«old→fresh»(1)\n"}
    gives: FAIL prologue
  below all three:
    row: {evidence: a.py}
    files: {a.py: "#!/usr/bin/env python\n'''A.'''\nfrom __future__ import annotations\n«→from f import fresh\n»«old→fresh»(1)\n"}
    gives: PASS
  above an inner attribute:
    row: {evidence: a.rs}
    files: {a.rs: "«→use f::fresh;\n»#![no_std]\nfn a() { «old→fresh»(1); }\n"}
    gives: FAIL prologue
  between an attribute and its item:
    row: {evidence: a.rs}
    files: {a.rs: "#[cfg(unix)]\n«→use f::fresh;\n»fn a() { «old→fresh»(1); }\n"}
    gives: FAIL prologue
  above an attribute:
    row: {evidence: a.rs}
    files: {a.rs: "«→use f::fresh;\n»#[cfg(unix)]\nfn a() { «old→fresh»(1); }\n"}
    gives: PASS
  above the package:
    row: {evidence: A.java}
    files: {A.java: "«→import static f.F.fresh;\n»package a;\nclass A { int a = «old→fresh»(1); }\n"}
    gives: FAIL prologue
---
check: scope
given:
  row: {evidence: "a.jsx:1", detector_re: "'<Old'"}
cases:
  a prop changes sides with a spread:
    files: {a.jsx: "y = <«Old {...rest} a=\"1\"→Fresh a=\"1\" {...rest}» />;\n"}
    gives: PASS-flagged spread
  two props change places after a spread:
    files: {a.jsx: "y = <«Old {...rest} a=\"1\" b→Fresh {...rest} b a=\"1\"» />;\n"}
    gives: PASS
---
check: workload
given:
  message: "Tidy\n\nGate-Workload: wp.behavior-preserving-restructure\n"
cases:
  two spreads of an expected value change places:
    files: {a.test.js: "it('a', () => { expect(a()).toEqual({ «...usual, ...own→...own, ...usual» }); });\n"}
    gives: PASS-flagged expectation
  a key changes sides with a spread:
    files: {test_a.py: "def test_a():\n    assert a() == {«'size': 1, **usual→**usual, 'size': 1»}\n"}
    gives: PASS-flagged expectation
  two keys change places after a spread:
    files: {a.test.js: "it('a', () => { expect(a()).toEqual({ ...usual, «a, b→b, a» }); });\n"}
    gives: PASS
---
check: roundtrip
given:
  row: {evidence: "a.js:2", detector_re: "'\"Save\"'"}
  files: {locales/en.json: '{"save": "Save"}'}
cases:
  a message is looked up:
    files: {a.js: "\nshow(«\"Save\"→t('save')»);\n"}
    gives: PASS
  a message is looked up and changed:
    files: {a.js: "\nshow(«\"Save\"→t('save').toUpperCase()»);\n"}
    gives: PASS-flagged processed
  a message is passed through a function:
    files: {a.js: "\nshow(«\"Save\"→shout(t('save'))»);\n"}
    gives: PASS-flagged processed
  the text was changed in the same way:
    files: {a.js: "\nshow(«\"Save\"→t('save')».toUpperCase());\n"}
    gives: PASS
  a constant is changed:
    files: {a.js: "const SAVE = 'Save';\nshow(«\"Save\"→SAVE.toUpperCase()»);\n"}
    gives: PASS-flagged processed
