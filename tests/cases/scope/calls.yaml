name: a call in each language
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.rs:1]"
cases:
  turns `new Date().getTime` into `Clock.millis`:
    row:
      evidence: "[A.java:1]"
      detector_re: "'new Date\\('"
    files:
      A.java: |
        class A { long f() { return «new Date().getTime→Clock.millis»() + 1; } }
    gives: PASS
  turns `old` into `m::fresh`:
    row: {detector_re: "'old\\('"}
    files:
      a.rs: |
        fn f() { println!("{}", «old→m::fresh»(a, 1).b); }
    gives: PASS
  turns `try` into `attempt`:
    row:
      detector_re: "'try!\\('"
      rewrite: attempt!(
    files:
      a.rs: |
        fn f() -> R { Ok(«try→attempt»!(g(a)).h()) }
    gives: PASS
  turns `errors.New(fmt.Sprintf("%d", n))` into `fmt.Errorf("%d", n)`:
    row:
      evidence: "[a.go:3]"
      detector_re: "'errors\\.New\\(fmt\\.Sprintf\\(.*\\)\\)'"
    files:
      a.go: |
        package a

        func f() error { return «errors.New(fmt.Sprintf("%d", n))→fmt.Errorf("%d", n)» }
    gives: PASS
  turns `Time.now` into `Clock.current`:
    row:
      evidence: "[a.rb:2]"
      detector_re: "'Time\\.now'"
    files:
      a.rb: |
        def f(a)
          «Time.now→Clock.current».to_i + a
        end
    gives: PASS
---
name: a call in each language
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.c:2]"
    detector_re: "'strcpy\\('"
cases:
  turns `strcpy` into `copy`:
    files:
      a.c: |
        int f() {
          return «strcpy→copy»(a, b) > 0;
        }
    gives: PASS
  turns `strcpy(a, b) >` into `copy(a, b) >=`:
    files:
      a.c: |
        int f() {
          return «strcpy(a, b) >→copy(a, b) >=» 0;
        }
    gives: scope FAIL stray
---
name: logic cannot ride along
check: scope
given:
  row:
    scope: "['**']"
    evidence: "[a.py:2, a.py:3]"
    detector_re: "'old\\('"
  files:
    a.py: |
      def f(a):
          x = old(a)
          old(x)
          return x
cases:
  turns `x = old(a) old(x)` into `x = fresh(a) fresh(x)`:
    check: diffkind, scope, redetect, rewrite, consistency
    edits: [[a.py, "x = old(a)\n    old(x)", "x = fresh(a)\n    fresh(x)"]]
    gives: PASS
  turns `x = old(a) old(x)` into `x = fresh(a) + 1 fresh(x)`:
    edits: [[a.py, "x = old(a)\n    old(x)", "x = fresh(a) + 1\n    fresh(x)"]]
    gives: FAIL logic
  turns `x = old(a) old(x)` into `x = not fresh(a) fresh(x)`:
    edits: [[a.py, "x = old(a)\n    old(x)", "x = not fresh(a)\n    fresh(x)"]]
    gives: FAIL logic
  turns `x = old(a) old(x)` into `x = fresh(a) or b fresh(x)`:
    edits: [[a.py, "x = old(a)\n    old(x)", "x = fresh(a) or b\n    fresh(x)"]]
    gives: FAIL logic
  turns `x = old(a) old(x)` into `x = fresh(a) if a else b fresh(x)`:
    edits: [[a.py, "x = old(a)\n    old(x)", "x = fresh(a) if a else b\n    fresh(x)"]]
    gives: FAIL logic
  turns `x = old(a) old(x)` into `x = [fresh(a)] fresh(x)`:
    edits: [[a.py, "x = old(a)\n    old(x)", "x = [fresh(a)]\n    fresh(x)"]]
    gives: FAIL logic
  turns `x = old(a) old(x)` into `x = await fresh(a) fresh(x)`:
    edits: [[a.py, "x = old(a)\n    old(x)", "x = await fresh(a)\n    fresh(x)"]]
    gives: FAIL logic
  turns `x = old(a) old(x)` into `x = y = fresh(a) fresh(x)`:
    edits: [[a.py, "x = old(a)\n    old(x)", "x = y = fresh(a)\n    fresh(x)"]]
    gives: FAIL logic
  turns `x = old(a) old(x)` into `x = fresh(a); y = 1 fresh(x)`:
    check: diffkind, scope, redetect, rewrite, consistency
    edits: [[a.py, "x = old(a)\n    old(x)", "x = fresh(a); y = 1\n    fresh(x)"]]
    gives: scope FAIL stray
  turns `x = old(a) old(x)` into `x = fresh(a) return fresh(x)`:
    check: diffkind, scope, redetect, rewrite, consistency
    edits: [[a.py, "x = old(a)\n    old(x)", "x = fresh(a)\n    return fresh(x)"]]
    gives: scope FAIL logic; consistency PASS-flagged call
  turns `x = old(a) old(x)` into `x = None fresh(x)`:
    check: diffkind, scope, redetect, rewrite, consistency
    edits: [[a.py, "x = old(a)\n    old(x)", "x = None\n    fresh(x)"]]
    gives: scope FAIL bare
  turns `x = old(a) old(x)` into `x = a fresh(x)`:
    check: diffkind, scope, redetect, rewrite, consistency
    edits: [[a.py, "x = old(a)\n    old(x)", "x = a\n    fresh(x)"]]
    gives: scope FAIL deleted; consistency PASS-flagged call
  turns `x = old(a) old(x)` into `fresh(x)`:
    check: diffkind, scope, redetect, rewrite, consistency
    edits: [[a.py, "x = old(a)\n    old(x)", fresh(x)]]
    gives: scope FAIL stray
---
name: arguments are kept or moved
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.ts:1]"
    detector_re: "'moment\\('"
  files:
    a.ts: |
      const a = moment(b).format(c, 1);
cases:
  turns `moment(b).format(c, 1)` into `formatDate(b, c, 1)`:
    edits: [[a.ts, "moment(b).format(c, 1)", "formatDate(b, c, 1)"]]
    gives: PASS
  turns `moment(b).format(c, 1)` into `day(b).show(1, c)`:
    edits: [[a.ts, "moment(b).format(c, 1)", "day(b).show(1, c)"]]
    gives: PASS
  turns `moment(b).format(c, 1)` into `day(b).format(c, 2)`:
    edits: [[a.ts, "moment(b).format(c, 1)", "day(b).format(c, 2)"]]
    gives: scope PASS-flagged arguments
  turns `moment(b).format(c, 1)` into `day(b).format(c)`:
    edits: [[a.ts, "moment(b).format(c, 1)", day(b).format(c)]]
    gives: scope PASS-flagged arguments
  turns `moment(b)` into `day(b, true)`:
    edits: [[a.ts, moment(b), "day(b, true)"]]
    gives: scope PASS-flagged arguments
  turns `moment(b)` into `day(b + 1)`:
    edits: [[a.ts, moment(b), day(b + 1)]]
    gives: scope PASS-flagged arguments
  turns `moment(b)` into `day(d)`:
    strict: true
    edits: [[a.ts, moment(b), day(d)]]
    gives: scope FAIL arguments
  turns `moment(b)` into `day(zone, b)`:
    row: {rewrite: "'day(zone, '"}
    edits: [[a.ts, moment(b), "day(zone, b)"]]
    gives: PASS
---
name: arguments are kept or moved
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.ts:1]"
    detector_re: "'f\\('"
cases:
  turns `f((a + b) * c)` into `g(a + b * c)`:
    files:
      a.ts: |
        «f((a + b) * c)→g(a + b * c)»;
    gives: scope PASS-flagged arguments
---
name: the receiver of a matched method
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.ts:1]"
    detector_re: "'\\.substr\\('"
  files:
    a.ts: |
      const a = b.c.substr(1);
cases:
  turns `substr` into `slice`:
    edits: [[a.ts, substr, slice]]
    gives: PASS
  turns `b.c.substr(1)` into `tail(b.c, 1)`:
    edits: [[a.ts, b.c.substr(1), "tail(b.c, 1)"]]
    gives: PASS
  turns `c.substr` into `d.slice`:
    edits: [[a.ts, c.substr, d.slice]]
    gives: scope PASS-flagged arguments
---
name: the receiver of a matched method
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.ts:1]"
    detector_re: "'\\.warn\\('"
cases:
  turns `console.warn` into `log.warning`:
    files:
      a.ts: |
        «console.warn→log.warning»(a);
    gives: PASS
---
name: a kept part keeps its own arguments
check: diffkind, scope, redetect, rewrite, consistency
given:
  row: {scope: "['**']"}
cases:
  turns `old` into `fresh`:
    row:
      evidence: "[a.ts:1]"
      detector_re: "'\\.old\\('"
    files:
      a.ts: |
        check(a.b(c)).«old→fresh»(d);
    gives: PASS
  turns `try!(f(a))` into `f(a)?`:
    row:
      evidence: "[a.rs:1, a.rs:2]"
      detector_re: "'try!\\('"
    files:
      a.rs: |
        /** Write «try!(f(a))→f(a)?». */
        fn f() -> R { «try!(g(b).or(|e| { h(e) })); v![try!(i(1)).j()]→g(b).or(|e| { h(e) })?; v![i(1)?.j()]» }
    gives: PASS
---
name: a callback or child is never edited
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.js:1]"
    detector_re: "'_\\.each\\(.*'"
cases:
  turns `_.each(a,` into `a.forEach(`:
    files:
      a.js: |
        «_.each(a, →a.forEach(»(b) => {
          c(b, 1);
        });
    gives: PASS
  turns `1` into `2`:
    files:
      a.js: |
        «_.each(a, →a.forEach(»(b) => {
          c(b, «1→2»);
        });
    gives: scope FAIL inner-edit
---
name: a callback or child is never edited
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.tsx:1]"
    detector_re: "'<button'"
  files:
    a.tsx: |
      const a = <button id="b" onClick={() => c(1)}><i>d</i></button>;
cases:
  turns `button` into `Button`, where a.tsx gets `="b" onClick={() => c(1)}><i>d</i></Button>;`:
    edits: [[a.tsx, button, Button]]
    gives: PASS
  turns `1)}><i>d</i></button` into `2)}><i>d</i></Button`:
    edits:
      - [a.tsx, <button, <Button]
      - [a.tsx, "1)}><i>d</i></button", "2)}><i>d</i></Button"]
    gives: scope FAIL inner-edit
  turns `d</i></button` into `e</i></Button`:
    edits:
      - [a.tsx, <button, <Button]
      - [a.tsx, d</i></button, e</i></Button]
    gives: scope FAIL inner-edit
  turns `/button` into `Ad /></Button`:
    edits:
      - [a.tsx, <button, <Button]
      - [a.tsx, /button, Ad /></Button]
    gives: scope FAIL inner-edit
  turns `button id="b"` into `Button`:
    edits:
      - [a.tsx, button id="b", Button]
      - [a.tsx, button, Button]
    gives: scope PASS-flagged arguments
  turns `button` into `Button disabled`:
    edits:
      - [a.tsx, <button, <Button disabled]
      - [a.tsx, button, Button]
    gives: scope PASS-flagged arguments
  turns `button` into `Button`, where a.tsx gets `="b" onClick={() => c(1)}><i>d</i></button>;`:
    edits: [[a.tsx, <button, <Button]]
    gives: scope FAIL tags
---
name: a callback or child is never edited
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    detector_re: "'<button'"
cases:
  turns `button>Go</button` into `Button label="Go" /`:
    row: {evidence: "[a.tsx:1]"}
    files:
      a.tsx: |
        const a = <«button>Go</button→Button label="Go" /»>;
    gives: scope PASS-flagged arguments
  turns `button` into `UiButton`:
    row: {evidence: "[a.vue:2]"}
    files:
      a.vue: |
        <template>
          <«button→UiButton» @click="go">
            a
          </«button→UiButton»>
        </template>
    gives: PASS
---
name: matches inside matches
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    detector_re: "'old\\('"
cases:
  turns `old(old(b), c)` into `fresh(fresh(b), c)`:
    row: {evidence: "[a.py:1]"}
    files:
      a.py: |
        a = «old(old(b), c)→fresh(fresh(b), c)»
    gives: PASS
  turns `old` into `fresh`:
    row: {evidence: "[a.js:1, a.js:2]"}
    files:
      a.js: |
        «old→fresh»(() => {
          «old→fresh»(1);
          b();
        });
    gives: PASS
  turns `sub(1).sub` into `slice(1).slice`:
    row:
      evidence: "[a.js:1]"
      detector_re: "'\\.sub\\('"
    files:
      a.js: |
        a.«sub(1).sub→slice(1).slice»(2);
    gives: PASS
---
name: matches inside matches
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.jsx:2, a.jsx:3]"
    detector_re: "'<div'"
  files:
    a.jsx: |
      const a = (
        <div>
          <div>b</div>
        </div>
      );
cases:
  turns `<div>b</div> </div>` into `<Box>b</Box> </Box>`:
    files:
      a.jsx: |
        const a = (
          <«div→Box»>
            «<div>b</div>
          </div>→<Box>b</Box>
          </Box>»
        );
    gives: PASS
  turns `<div>b</div> </div>` into `<Box>c</Box> </Box>`:
    files:
      a.jsx: |
        const a = (
          <«div→Box»>
            «<div>b</div>
          </div>→<Box>c</Box>
          </Box>»
        );
    gives: scope FAIL inner-edit
---
name: operators keywords and headers
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.py:1]"
    detector_re: "'== None'"
  files:
    a.py: |
      if a == None:
          b()
cases:
  turns `==` into `is`:
    edits: [[a.py, ==, is]]
    gives: PASS
  turns `a ==` into `c is`:
    edits: [[a.py, a ==, c is]]
    gives: scope FAIL inner-edit
  turns `== None` into `is None or d`:
    edits: [[a.py, == None, is None or d]]
    gives: scope FAIL logic
---
name: operators keywords and headers
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.rs:1]"
cases:
  turns `a.indexOf(b) === -1` into `!a.includes(b)`:
    row:
      evidence: "[a.js:1]"
      detector_re: "'\\.indexOf\\(.*\\) === -1'"
    files:
      a.js: |
        if («a.indexOf(b) === -1→!a.includes(b)») c();
    gives: PASS
  turns `old` into `fresh`:
    row:
      evidence: "[a.py:1, a.py:2, a.py:4]"
      detector_re: "'old'"
    files:
      a.py: |
        def «old→fresh»():
            """The «old→fresh» one."""

        «old→fresh»()
    gives: PASS
  turns `tty::is` into `check`:
    row: {detector_re: "'is\\('"}
    files:
      a.rs: |
        fn f() { «tty::is→check»(a); }
    gives: PASS
  turns `IOError` into `OSError`:
    row:
      evidence: "[a.py:3]"
      detector_re: "'except IOError'"
    files:
      a.py: |
        try:
            a()
        except «IOError→OSError»:
            pass
    gives: PASS
  turns `interface{}` into `any`:
    row:
      evidence: "[a.go:3]"
      detector_re: "'interface\\{\\}'"
    files:
      a.go: |
        package a

        var a map[string]«interface{}→any»
    gives: PASS
  turns `List` into `list`:
    row:
      evidence: "[a.py:1]"
      detector_re: "'List\\['"
    files:
      a.py: |
        def f(a: «List→list»[int]): ...
    gives: PASS
  turns `b.has_key(c)` into `c in b`:
    row:
      evidence: "[a.py:1]"
      detector_re: "'\\.has_key\\('"
    files:
      a.py: |
        a = «b.has_key(c)→c in b»
    gives: scope PASS-flagged form
  turns `try!(g(b))` into `g(b)?`:
    row: {detector_re: "'try!\\('"}
    files:
      a.rs: |
        fn f() -> R { let a = «try!(g(b))→g(b)?»; }
    gives: PASS
---
name: operators keywords and headers
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.js:1]"
    detector_re: "'\\bvar '"
  files:
    a.js: |
      var a = 1;
cases:
  turns `var` into `const`:
    edits: [[a.js, var, const]]
    gives: PASS
  turns `var a = 1` into `const a = 2`:
    edits: [[a.js, var a = 1, const a = 2]]
    gives: scope FAIL inner-edit
  turns `var a = 1` into `const a = 1, b = 2`:
    edits: [[a.js, var a = 1, "const a = 1, b = 2"]]
    gives: scope FAIL logic
---
name: operators keywords and headers
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.py:1]"
    detector_re: "'\\bassert\\b'"
cases:
  turns `assert a.b` into `check(a.b)`:
    files:
      a.py: |
        «assert a.b→check(a.b)»
    gives: PASS
  turns `assert a.b` into `check(a.c)`:
    files:
      a.py: |
        «assert a.b→check(a.c)»
    gives: scope FAIL inner-edit
---
name: operators keywords and headers
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.py:1]"
    detector_re: "'class \\w+\\(object\\)'"
cases:
  drops `(object)`:
    files:
      a.py: |
        class A«(object)→»:
            b = 1
    gives: PASS
  turns `1` into `2`:
    files:
      a.py: |
        class A«(object)→»:
            b = «1→2»
    gives: scope FAIL stray
---
name: a hit that is not evidence stays
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.py:1]"
    detector_re: "'old\\('"
  files:
    a.py: |
      old(1)
      b()
      old(2)
cases:
  turns `old` into `fresh`, where a.py gets `old(2)`:
    edits: [[a.py, old(1, fresh(1]]
    gives: PASS
  turns `old` into `fresh`, where a.py gets `fresh(2)`:
    edits: [[a.py, old, fresh]]
    gives: scope FAIL unlisted
  turns `old(1) b()` into `fresh(1) old(3)`:
    edits: [[a.py, "old(1)\nb()", "fresh(1)\nold(3)"]]
    gives: scope FAIL stray; scope FAIL stray; redetect FAIL new
---
name: the same call spelt another way is a dodge
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.py:3]"
    detector_re: "'time\\.time\\(\\)'"
  files:
    a.py: |
      import time

      a = time.time()
cases:
  changes white space:
    edits: [[a.py, time(), time( )]]
    gives: diffkind FAIL cosmetic; scope FAIL unchanged; redetect FAIL dodged
  turns `import time a = time.time()` into `import time as t a = t.time()`:
    files:
      a.py: |
        «import time

        a = time.time()→import time as t

        a = t.time()»
    gives: redetect FAIL dodged
  turns `time.time` into `getattr(time, 'time')`:
    edits: [[a.py, time.time, "getattr(time, 'time')"]]
    gives: scope PASS-flagged arguments; redetect FAIL dodged
  adds `from time`, and drops `time.`:
    files:
      a.py: |
        «→from time »import time

        a = «time.→»time()
    gives: redetect PASS-flagged requalified
---
name: the same call spelt another way is a dodge
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.js:1]"
    detector_re: "'Date\\.now'"
cases:
  turns `.now` into `['now']`:
    files:
      a.js: |
        Date«.now→['now']»();
    gives: scope PASS-flagged arguments; redetect FAIL dodged
---
name: a call that splits two ways is flagged
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.py:1, a.py:2]"
    detector_re: "'old\\('"
cases:
  turns `old` into `fresh`:
    files:
      a.py: |
        a = «old→fresh»(b).text
        c = «old→fresh»(d, e).json()
    gives: PASS
  turns `old` into `other`:
    files:
      a.py: |
        a = «old→fresh»(b).text
        c = «old→other»(d, e).json()
    gives: consistency PASS-flagged call
---
name: a rewrite is followed exactly
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.tsx:2]"
    detector_re: "'<button\\b'"
    rewrite: <Button
  files:
    a.tsx: |
      const a = (
        <button>
          b
        </button>
      );
cases:
  turns `button` into `Button`:
    edits: [[a.tsx, button, Button]]
    gives: PASS
  turns `button` into `Link`:
    edits: [[a.tsx, button, Link]]
    gives: rewrite FAIL differs; rewrite FAIL differs
---
name: a rewrite is followed exactly
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.py:1]"
    detector_re: "'old\\((\\w+)\\)'"
    rewrite: not fresh($1)
  files:
    a.py: |
      a = old(b)
      c = 1
cases:
  turns `a = old(b)` into `a = not fresh( b, )`:
    files:
      a.py: |
        «a = old(b)→a = not fresh(
            b,
        )»
        c = 1
    gives: PASS
  turns `old` into `not fresh`, and turns `1` into `2`:
    files:
      a.py: |
        a = «old→not fresh»(b)
        c = «1→2»
    gives: scope FAIL stray; rewrite FAIL differs
  turns `old` into `fresh`:
    edits: [[a.py, old, fresh]]
    gives: rewrite FAIL differs
---
name: a rewrite is followed exactly
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.py:1]"
    detector_re: "'old\\(\\)'"
    rewrite: None
cases:
  turns `old()` into `None`:
    files:
      a.py: |
        a = «old()→None»
    gives: PASS
---
name: a file that does not parse is never equivalent
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.ts:1]"
    detector_re: "'old\\('"
cases:
  turns `old` into `fresh`:
    files:
      a.ts: |
        const a = «old→fresh»(1);

        let b = = 2;
    gives: scope PASS-flagged unparsed
  turns `old(1)` into `fresh(1`:
    check: scope
    files:
      a.ts: |
        const a = «old(1)→fresh(1»;
    gives: NOT RUN unparsed
---
name: a banned call cannot be reached another way
check: redetect
given:
  row:
    scope: "['**']"
    evidence: "[a.ts:3]"
    detector_re: "'http\\.get\\('"
    al_class: AL-22
  files:
    a.ts: |
      import http from 'http';

      http.get(a);
cases:
  adds `!`:
    edits: [[a.ts, http., http!.]]
    gives: FAIL dodged
  turns `http` into `(http as any)`:
    edits: [[a.ts, http., (http as any).]]
    gives: FAIL dodged
  turns `(a)` into `.call(http, a)`:
    edits: [[a.ts, (a), ".call(http, a)"]]
    gives: FAIL dodged
  turns `get` into `\u0067et`:
    edits: [[a.ts, get, \u0067et]]
    gives: FAIL dodged
  turns `http` into `{ get }`, and drops `http.`:
    check: diffkind, scope, redetect, rewrite, consistency
    edits:
      - [a.ts, " http", " { get }"]
      - [a.ts, http., ""]
    gives: redetect FAIL dodged
---
name: a banned call cannot be reached another way
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[A.java:1]"
    detector_re: "'System\\.nanoTime\\('"
    al_class: AL-11
cases:
  turns `class A { long a = System.nanoTime(); }` into `import static java.lang.System.nanoTime; cl…`:
    files:
      A.java: |
        «class A { long a = System.nanoTime(); }→import static java.lang.System.nanoTime;
        class A { long a = nanoTime(); }»
    gives: redetect FAIL dodged
---
name: what a replacement may quietly lose is flagged
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.js:1]"
cases:
  turns `await old` into `fresh`:
    row: {detector_re: "'await old\\('"}
    files:
      a.js: |
        a = «await old→fresh»(b);
    gives: scope PASS-flagged form
  turns `Date.now()` into `b`:
    row: {detector_re: "'Date\\.now'"}
    files:
      a.js: |
        a = «Date.now()→b» > b;
    gives: scope PASS-flagged form
  turns `Array<string>` into `string[]`:
    row:
      evidence: "[a.ts:1]"
      detector_re: "'Array<'"
    files:
      a.ts: |
        let a: «Array<string>→string[]»;
    gives: scope PASS-flagged form
---
name: a match that ends inside brackets
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.rs:1]"
    detector_re: "'Old\\('"
cases:
  turns `Old` into `Fresh`:
    files:
      a.rs: |
        fn f() { if let A::«Old→Fresh»(b, c) = d { e(b) } }
    gives: PASS
  turns `Old(b, c)` into `Fresh(b, _)`:
    files:
      a.rs: |
        fn f() { if let A::«Old(b, c)→Fresh(b, _)» = d { e(b) } }
    gives: scope FAIL inner-edit
