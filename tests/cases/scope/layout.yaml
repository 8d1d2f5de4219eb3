name: the statement of a hit may be rewrapped
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.py:1, a.py:3]"
    detector_re: "'old\\('"
  files:
    a.py: |
      if old(a) and b:
          c = 1
      d = old(e) + 1
      f = 2
cases:
  turns `if old(a) and b:` into `if ( fresh(a) and b ):`:
    files:
      a.py: |
        «if old(a) and b:→if (
            fresh(a)
            and b
        ):»
            c = 1
        «d = old(e) + 1→d = (
            fresh(
                e,
            )
            + 1
        )»
        f = 2
    gives: PASS
  turns `c = 1 d = old(e) + 1` into `c = 1 d = fresh(e) + 1`:
    edits:
      - [a.py, if old(, if fresh(]
      - [a.py, "c = 1\nd = old(e) + 1", "c  =  1\nd = fresh(e) + 1"]
    gives: PASS
  turns `f = 2` into `f = ( 2 )`:
    files:
      a.py: |
        if «old→fresh»(a) and b:
            c = 1
        d = «old→fresh»(e) + 1
        «f = 2→f = (
            2
        )»
    gives: scope FAIL layout; scope FAIL layout
  turns `old(e) + 1` into `fresh(e) + 1`:
    edits:
      - [a.py, if old(, if fresh(]
      - [a.py, old(e) + 1, "fresh(e) + 1\n"]
    gives: scope FAIL layout
---
name: the statement of a hit may be rewrapped
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    detector_re: "'#abc'"
cases:
  turns `a.map(|x| old(x)).b();` into `a .map(|x| { fresh(x) }) .b();`:
    row:
      evidence: "[a.rs:2, a.rs:4]"
      detector_re: "'old\\('"
    files:
      a.rs: |
        fn f() {
            «a.map(|x| old(x)).b();→a
                .map(|x| {
                    fresh(x)
                })
                .b();»
            match c {
                «D => old(e),→D => {
                    fresh(e)
                }»
            }
        }
    gives: PASS
  turns `return <p>a <b c="#abc" /></p>;` into `return ( <p> a{" "} <b c={ink} /> </p> );`:
    row: {evidence: "[a.jsx:2]"}
    files:
      a.jsx: |
        function f() {
          «return <p>a <b c="#abc" /></p>;→return (
            <p>
              a{" "}
              <b c={ink} />
            </p>
          );»
        }
    gives: PASS
  "turns `a { color: #abc; }` into `a { color: var(--ink); }`":
    row: {evidence: "[a.css:1]"}
    files:
      a.css: |
        «a { color: #abc; }→a {
          color: var(--ink);
        }»
    gives: PASS
---
name: only the header of a compound statement may
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.js:1]"
    detector_re: "'old\\('"
cases:
  turns `if (old(a)) {` into `if ( fresh(a) ) {`:
    files:
      a.js: |
        «if (old(a)) {→if (
          fresh(a)
        ) {»
          b(1, 2);
        }
    gives: PASS
  turns `old` into `fresh`, and turns `b(1, 2);` into `b( 1, 2, );`:
    files:
      a.js: |
        if («old→fresh»(a)) {
          «b(1, 2);→b(
            1,
            2,
          );»
        }
    gives: scope FAIL layout; scope FAIL layout; scope FAIL layout
---
name: brackets must be redundant
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.js:1]"
    detector_re: "'old\\('"
cases:
  turns `old(a) + b * c` into `fresh(a) + (b * c)`:
    files:
      a.js: |
        x = «old(a) + b * c→fresh(a) + (b * c)»;
    gives: PASS
  turns `old(a) + b` into `(fresh(a) + b)`:
    files:
      a.js: |
        x = «old(a) + b→(fresh(a) + b)» * c;
    gives: scope FAIL stray
---
name: brackets must be redundant
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.py:1]"
    detector_re: "'old\\('"
cases:
  turns `(old(a) or b)` into `fresh(a) or b`:
    files:
      a.py: |
        x = not «(old(a) or b)→fresh(a) or b»
    gives: scope FAIL stray
  turns `old(a)` into `fresh(a),`:
    files:
      a.py: |
        x = («old(a)→fresh(a),»)
    gives: scope FAIL logic
---
name: the block around a hit may be realigned
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.go:4]"
    detector_re: "'Old'"
  files:
    a.go: |
      package a

      type T struct {
      	A   Old // a
      	Bcd int // b
      }

      var x = 1
  edits: [[a.go, Old, Longer]]
cases:
  realigns the next field:
    edits: [[a.go, "int ", "int    "]]
    gives: PASS
  respaces another statement:
    edits: [[a.go, "x ", "x  "]]
    gives: scope FAIL layout
---
name: comments and line endings stay
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.py:2]"
    detector_re: "'old\\('"
  files:
    a.py: |
      # one
      a = old()  # two

      b = 1
cases:
  "turns `# one a = old() # two` into `# uno a = fresh() # two`":
    edits: [[a.py, "# one\na = old()  # two", "# uno\na = fresh()  # two"]]
    gives: scope FAIL stray
  "turns `old() # two` into `fresh()`":
    edits: [[a.py, "old()  # two", fresh()]]
    gives: scope FAIL stray
  takes CRLF:
    edits:
      - [a.py, old, fresh]
      - [a.py, "\n", "\r\n"]
    gives: scope FAIL layout; scope FAIL layout; scope FAIL layout
  changes white space:
    edits:
      - [a.py, old, fresh]
      - [a.py, "1\n", "1"]
    gives: scope FAIL layout
---
name: a suppression may go with its hit
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    detector_re: "'old\\('"
cases:
  "turns `old() # noqa: DTZ003` into `fresh()`":
    row: {evidence: "[a.py:1]"}
    files:
      a.py: |
        a = «old()  # noqa: DTZ003→fresh()»
    gives: PASS
  turns `// eslint-disable-next-line no-old old();` into `fresh();`:
    row: {evidence: "[a.ts:3]"}
    files:
      a.ts: |
        a();
        «// eslint-disable-next-line no-old
        old();→fresh();»
    gives: PASS
---
name: indentation that is read is no white space
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.py:1]"
    detector_re: "'old\\('"
  files:
    a.py: |
      old()
    b.py: |
      if a:
          b()
          c()
    c.yml: |
      a:
        b: 1
        c: 2
  edits: [[a.py, old, fresh]]
cases:
  changes white space, in b.py:
    edits: [[b.py, "    c", c]]
    gives: scope FAIL stray
  changes white space, in c.yml:
    edits: [[c.yml, "  c", c]]
    gives: scope FAIL stray
  narrows all indentation of b.py:
    edits: [[b.py, "    b()\n    c()", "  b()\n  c()"]]
    gives: diffkind FAIL cosmetic; scope FAIL layout; scope FAIL layout
---
name: space that means something stays
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.jsx:1]"
    detector_re: "'#abc'"
  files:
    a.jsx: |
      const a = <p c="#abc">Sum: <b>1</b> due &amp; late</p>;
cases:
  "turns `const a = <p c=\"#abc\">Sum: <b>1</b> due &am…` into `const a = <p c={ink}> Sum:{' '} <b>1</b> du…`":
    files:
      a.jsx: |
        «const a = <p c="#abc">Sum: <b>1</b> due &amp; late</p>;→const a = <p c={ink}>
          Sum:{' '}
          <b>1</b> due
          &amp; late
        </p>;»
    gives: PASS
  'turns `const a = <p c="#abc">Sum: <b>1</b> due &am…` into `const a = <p c={ink}>Sum: <b>1</b> due &amp…`':
    files:
      a.jsx: |
        «const a = <p c="#abc">Sum: <b>1</b> due &amp; late</p>;→const a = <p c={ink}>Sum:
          <b>1</b> due &amp; late</p>;»
    gives: scope FAIL stray
  'turns `"#abc">Sum: <b>1</b>` into `{ink}>Sum: <b>1</b>`':
    edits: [[a.jsx, '"#abc">Sum: <b>1</b> ', "{ink}>Sum: <b>1</b>"]]
    gives: scope FAIL stray
---
name: space that means something stays
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    detector_re: "'old\\('"
cases:
  turns `old(1) + o?.a` into `fresh(1) + (o?.a)`:
    row: {evidence: "[a.js:1]"}
    files:
      a.js: |
        x = «old(1) + o?.a→fresh(1) + (o?.a)».b;
    gives: scope FAIL stray; scope FAIL stray
  turns `old(1) + a -` into `fresh(1) + a -`:
    row: {evidence: "[a.c:1]"}
    files:
      a.c: |
        x = «old(1) + a - →fresh(1) + a -»-b;
    gives: scope FAIL stray
  turns `egrep a b` into `rg a b`:
    row:
      evidence: "[a.sh:1]"
      detector_re: "'egrep'"
    files:
      a.sh: |
        «egrep a b →rg a b
        »halt
    gives: scope FAIL stray
  turns `with io.open(a) as b, c:` into `with ( open(a) as b, c, ):`:
    row:
      evidence: "[a.py:3]"
      detector_re: "'io\\.open'"
    files:
      a.py: |
        import io

        «with io.open(a) as b, c:→with (
            open(a) as b,
            c,
        ):»
            pass
    gives: PASS
