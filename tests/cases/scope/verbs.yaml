name: remove takes the cited code and no more
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.py:4, a.py:9]"
    detector_re: "'dbg\\.log'"
    closure_verb: remove
  files:
    a.py: |
      import dbg

      def f(a):
          dbg.log(
              a,
          )
          dbg.keep(a, trace=True)
          if a:
              dbg.log(1)
cases:
  drops `dbg.log( a, )`, and turns `dbg.log(1)` into `pass`:
    files:
      a.py: |
        import dbg

        def f(a):
        «    dbg.log(
                a,
            )
        →»    dbg.keep(a, trace=True)
            if a:
                «dbg.log(1)→pass»
    gives: PASS
  "turns `dbg.log( a, ) dbg.keep(a, trace=True) if a:…` into `if a: pass`":
    files:
      a.py: |
        import dbg

        def f(a):
            «dbg.log(
                a,
            )
            dbg.keep(a, trace=True)
            if a:
                dbg.log(1)→if a:
                pass»
    gives: scope FAIL stray
---
name: remove takes the cited code and no more
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.py:7]"
    detector_re: "'trace=True'"
    closure_verb: remove
  files:
    a.py: |
      import dbg

      def f(a):
          dbg.log(
              a,
          )
          dbg.keep(a, trace=True)
          if a:
              dbg.log(1)
cases:
  drops `, trace=True`:
    edits: [[a.py, ", trace=True", ""]]
    gives: PASS
  drops `a, trace=True`:
    edits: [[a.py, "a, trace=True", ""]]
    gives: scope FAIL stray
---
name: remove takes the cited code and no more
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.py:1]"
    closure_verb: remove
cases:
  drops `old`:
    row:
      evidence: "[a.tsx:1]"
      detector_re: "'old'"
    files:
      a.tsx: |
        const a = <b «old →»c="d" />;
    gives: PASS
  drops `if (DEBUG) { pay(); }`:
    row:
      evidence: "[a.js:1]"
      detector_re: "'DEBUG'"
    files:
      a.js: |
        «if (DEBUG) {
          pay();
        }
        →»b();
    gives: scope FAIL deleted
  drops `// Unused. function old() { a(); }`:
    row:
      evidence: "[a.js:2]"
      detector_re: "'function old'"
    files:
      a.js: |
        «// Unused.
        function old() {
          a();
        }
        →»b();
    gives: PASS
  drops `from __future__ import division`:
    row: {detector_re: "'__future__'"}
    files:
      a.py: |
        «from __future__ import division

        →»a = 1
    gives: PASS
  turns `text_type(b)` into `b`:
    row: {detector_re: "'text_type\\('"}
    files:
      a.py: |
        a = «text_type(b)→b»
    gives: PASS
---
name: cited comments go
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.js:1, a.js:4]"
    detector_re: "'was:'"
    closure_verb: rename-comment-out
  files:
    a.js: |
      // was: old
      a();
      // Keep.
      b(); // was: older
cases:
  "drops `// was: old`, and drops `// was: older`":
    edits:
      - [a.js, "// was: old\n", ""]
      - [a.js, " // was: older", ""]
    gives: PASS
  "turns `// was: old a(); // Keep. b(); // was: older` into `a(); b();`":
    files:
      a.js: |
        «// was: old
        a();
        // Keep.
        b(); // was: older→a();
        b();»
    gives: scope FAIL stray
---
name: a copy goes only if it is one
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.ts:2]"
    detector_re: "'function tidy'"
    closure_verb: dedupe
  files:
    a.ts: |
      // A copy.
      function tidy(raw: string) {
        return raw.trim() + '!';
      }

      export const a = tidy('b');
    lib.ts: |
      export const clean = (text: string) => {
        return text.trim() + "!";
      };
cases:
  "turns `// A copy. function tidy(raw: string) { ret…` into `import { clean } from './lib';`, where a.ts has `return raw.trim() + '!';`":
    files:
      a.ts: |
        «// A copy.
        function tidy(raw: string) {
          return raw.trim() + '!';
        }→import { clean } from './lib';»

        export const a = «tidy→clean»('b');
    gives: PASS
  "turns `// A copy. function tidy(raw: string) { ret…` into `import { clean as tidy } from './lib';`":
    files:
      a.ts: |
        «// A copy.
        function tidy(raw: string) {
          return raw.trim() + '!';
        }→import { clean as tidy } from './lib';»

        export const a = tidy('b');
    gives: PASS
  turns `tidy('b')` into `clean('c')`:
    files:
      a.ts: |
        «// A copy.
        function tidy(raw: string) {
          return raw.trim() + '!';
        }→import { clean } from './lib';»

        export const a = «tidy('b')→clean('c')»;
    gives: scope FAIL stray
  "turns `// A copy. function tidy(raw: string) { ret…` into `import { clean } from 'lodash';`":
    files:
      a.ts: |
        «// A copy.
        function tidy(raw: string) {
          return raw.trim() + '!';
        }→import { clean } from 'lodash';»

        export const a = «tidy→clean»('b');
    gives: scope NOT RUN no-original
---
name: a copy goes only if it is one
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    closure_verb: dedupe
cases:
  "turns `// A copy. function tidy(raw: string) { ret…` into `import { clean } from './lib';`, where a.ts has `return raw.trimEnd() + '!';`":
    row:
      evidence: "[a.ts:2]"
      detector_re: "'function tidy'"
    files:
      a.ts: |
        «// A copy.
        function tidy(raw: string) {
          return raw.trimEnd() + '!';
        }→import { clean } from './lib';»

        export const a = «tidy→clean»('b');
      lib.ts: |
        export const clean = (text: string) => {
          return text.trim() + "!";
        };
    gives: scope FAIL diverged
  turns `func tidy(s string) string { return s }` into `import "m/text"`:
    row:
      evidence: "[a/a.go:3]"
      detector_re: "'func tidy'"
    files:
      a/a.go: |
        package a

        «func tidy(s string) string { return s }→import "m/text"»

        var b = «tidy→text.Tidy»("c")
      go.mod: |
        module m
      text/t.go: |
        package text

        func Tidy(s string) string { return s }
    gives: PASS
---
name: a definition left with no reference may go
check: scope
given:
  row:
    scope: "['**']"
    evidence: "[a.py:13]"
    detector_re: "'= _slug\\('"
  files:
    a.py: |
      import re


      # Ours.
      def _slug(a):
          return re.sub(a)


      def other():
          return 1


      b = _slug(c)
cases:
  "turns `import re # Ours. def _slug(a): return re.s…` into `from text import slug`":
    files:
      a.py: |
        «import re


        # Ours.
        def _slug(a):
            return re.sub(a)→from text import slug»


        def other():
            return 1


        b = «_slug→slug»(c)
    gives: PASS
  "turns `def other(): return 1 b = _slug(c)` into `b = slug(c)`":
    check: diffkind, scope, redetect, rewrite, consistency
    files:
      a.py: |
        import re


        # Ours.
        def _slug(a):
            return re.sub(a)


        «def other():
            return 1


        b = _slug(c)→b = slug(c)»
    gives: scope FAIL stray
  "turns `import re # Ours. def _slug(a): return re.s…` into `from text import slug`, beside b.py":
    files:
      a.py: |
        «import re


        # Ours.
        def _slug(a):
            return re.sub(a)→from text import slug»


        def other():
            return 1


        b = «_slug→slug»(c)
      b.py: |
        from a import _slug
    gives: FAIL import; FAIL stray
---
name: a definition left with no reference may go
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.py:2]"
    detector_re: "'old\\('"
cases:
  "drops `def f(): return old()`":
    files:
      a.py: |
        «def f():
            return old()


        →»b = 1
    gives: scope FAIL deleted
---
name: a wrapper moves to its sole caller
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.py:1]"
    detector_re: "'def twice'"
    closure_verb: inline
  files:
    a.py: |
      def twice(n):
          return n * 2


      b = twice(c)
cases:
  "turns `def twice(n): return n * 2 b = twice(c)` into `b = c * 2`":
    files:
      a.py: |
        «def twice(n):
            return n * 2


        b = twice(c)→b = c * 2»
    gives: PASS
  "turns `def twice(n): return n * 2 b = twice(c)` into `b = c * 3`":
    files:
      a.py: |
        «def twice(n):
            return n * 2


        b = twice(c)→b = c * 3»
    gives: scope FAIL inlined
  "turns `def twice(n): return n * 2 b = twice(c)` into `b = c * 2`, where a.py has `d = twice(e)`":
    files:
      a.py: |
        «def twice(n):
            return n * 2


        b = twice(c)→b = c * 2»
        d = twice(e)
    gives: scope FAIL callers
---
name: an added block uses the cited idiom
check: scope
given:
  row:
    scope: "['**']"
    evidence: "[a.tsx:3]"
    detector_re: "'<Drop'"
    closure_verb: add-gate
    idiom_cited: auth.tsx:1
  files:
    a.tsx: |
      function A() {
        return <p>
          <Drop />
        </p>;
      }
    auth.tsx: |
      export function Can() {}
      export function can() {}
cases:
  adds `import { Can } from './auth';`:
    files:
      a.tsx: |
        «→import { Can } from './auth';

        »function A() {
          return <p>
            «<Drop />→<Can do="drop">
              <Drop />
            </Can>»
          </p>;
        }
    gives: PASS
  turns `<Drop />` into `{isAdmin && <Drop />}`:
    edits: [[a.tsx, <Drop />, "{isAdmin && <Drop />}"]]
    gives: FAIL idiom
---
name: an added block uses the cited idiom
check: scope
given:
  row:
    scope: "['**']"
    evidence: "[a.py:2]"
    detector_re: "'drop\\('"
    closure_verb: add-gate
    idiom_cited: auth.tsx:2
  files:
    a.py: |
      def f(a):
          drop(a)
          return a
    auth.tsx: |
      export function Can() {}
      export function can() {}
cases:
  adds `if can(a):`:
    edits: [[a.py, "    drop", "    if can(a):\n        drop"]]
    gives: PASS
  "adds `if not can(a): raise Denied()`":
    files:
      a.py: |
        def f(a):
        «→    if not can(a):
                raise Denied()
        »    drop(a)
            return a
    gives: PASS
  adds `@can('drop')`:
    edits: [[a.py, "def ", "@can('drop')\ndef "]]
    gives: PASS
  adds `can(a) wipe.all = 1`:
    files:
      a.py: |
        def f(a):
        «→    can(a)
            wipe.all = 1
        »    drop(a)
            return a
    gives: FAIL idiom
  adds `can(a)`, and turns `a` into `1`:
    edits:
      - [a.py, "    drop", "    can(a)\n    drop"]
      - [a.py, " a", " 1"]
    gives: FAIL stray
---
name: a definition or a value gets a home
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.py:1]"
    detector_re: "'def slug'"
    closure_verb: extract-to-shared
  files:
    a.py: |
      def slug(a):
          return a.lower()


      b = slug(c)
  edits: [[a.py, "def slug(a):\n    return a.lower()", from text import slug]]
cases:
  adds text.py, where text.py gets `return a.lower()`:
    files:
      «→text.py»: |
        """Text."""


        def slug(a):
            return a.lower()
    gives: PASS
  adds text.py, where text.py gets `return a.upper()`:
    files:
      «→text.py»: |
        """Text."""


        def slug(a):
            return a.upper()
    gives: scope FAIL diverged; scope FAIL stray
---
name: a definition or a value gets a home
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.py:2]"
    detector_re: "'86400'"
    closure_verb: inline-magic-to-named-const
cases:
  adds `DAY = 86400`:
    files:
      a.py: |
        «→DAY = 86400


        »def f():
            return «86400→DAY»
    gives: PASS
  adds `DAY = 86400 WEEK = 7`:
    files:
      a.py: |
        «→DAY = 86400
        WEEK = 7


        »def f():
            return «86400→DAY»
    gives: scope FAIL stray
---
name: a bump stays within its major version
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[package.json:2]"
    detector_re: "'1\\.2\\.0'"
    closure_verb: bump-dep
cases:
  turns `2` into `3`, and turns `2` into `3`:
    files:
      package.json: |
        {
          "a": "^1.«2→3».0"
        }
      yarn.lock: |
        a 1.«2→3».0
    gives: PASS
  turns `1.2` into `2.0`:
    files:
      package.json: |
        {
          "a": "^«1.2→2.0».0"
        }
      yarn.lock: |
        a 1.«2→3».0
    gives: scope FAIL major
---
name: a verb limits what may replace a hit
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.py:1]"
    detector_re: "'old\\('"
  files:
    a.py: |
      old(a)
  edits: [[a.py, old, fresh]]
cases:
  turns `old` into `fresh`, with closure_verb remove:
    row: {closure_verb: remove}
    gives: scope FAIL verb
  turns `old` into `fresh`, with closure_verb rename-comment-out:
    row: {closure_verb: rename-comment-out}
    gives: scope FAIL verb
  turns `old` into `fresh`, with closure_verb inline:
    row: {closure_verb: inline}
    gives: scope FAIL verb
  turns `old` into `fresh`, with closure_verb inline-magic-to-named-const:
    row: {closure_verb: inline-magic-to-named-const}
    gives: scope FAIL verb
  turns `old` into `fresh`, with closure_verb add-gate:
    row: {closure_verb: add-gate}
    gives: scope FAIL verb
  turns `old` into `fresh`, with closure_verb parameterize:
    row: {closure_verb: parameterize}
    gives: scope FAIL verb
  turns `old` into `fresh`, with closure_verb dedupe:
    row: {closure_verb: dedupe}
    gives: scope PASS-flagged verb
  turns `old` into `fresh`, with closure_verb extract-to-shared:
    row: {closure_verb: extract-to-shared}
    gives: scope PASS-flagged verb
  turns `old` into `fresh`, with closure_verb rename:
    row: {closure_verb: rename}
    gives: scope PASS-flagged verb
  turns `old` into `fresh`, with closure_verb bump-dep:
    row: {closure_verb: bump-dep}
    gives: scope FAIL major
  turns `old` into `fresh`, with closure_verb escape:
    row:
      closure_verb: escape
      idiom_cited: b.py:1
    files:
      b.py: |
        def fresh(a): ...
    gives: PASS
---
name: a gate that does more than guard is flagged
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.js:2]"
    detector_re: "'^  drop\\('"
    closure_verb: add-gate
    idiom_cited: b.js:1
  files:
    a.js: |
      function f(u) {
        drop(u);
      }
    b.js: |
      function can() {}
cases:
  adds `if (can(u))`:
    edits: [[a.js, "  drop", "  if (can(u)) drop"]]
    gives: PASS
  adds `if (can(u) || true)`:
    edits: [[a.js, "  drop", "  if (can(u) || true) drop"]]
    gives: scope PASS-flagged beyond-idiom
  adds `if (can(u) && wipe())`:
    edits: [[a.js, "  drop", "  if (can(u) && wipe()) drop"]]
    gives: scope PASS-flagged beyond-idiom
