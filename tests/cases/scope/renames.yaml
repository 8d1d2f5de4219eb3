name: every reference in scope listed or not
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.py:3]"
    detector_re: "'def old'"
    closure_verb: rename
    rename: old->fresh
  files:
    a.py: |
      __all__ = ['old']

      def old(a):
          """See old."""
          return old_one(a)  # old
cases:
  turns `old` into `fresh`, where a.py gets `__all__ = ['fresh']`:
    edits:
      - [a.py, "'old", "'fresh"]
      - [a.py, " old(", " fresh("]
    gives: PASS
  turns `old` into `fresh`, where a.py gets `"""See fresh."""`:
    edits:
      - [a.py, "'old", "'fresh"]
      - [a.py, " old(", " fresh("]
      - [a.py, " old.", " fresh."]
      - [a.py, "# old", "# fresh"]
    gives: PASS
  turns `old_one` into `fresh_one`:
    edits:
      - [a.py, "'old", "'fresh"]
      - [a.py, " old(", " fresh("]
      - [a.py, old_one, fresh_one]
    gives: scope FAIL stray
  turns `old` into `fresh one`:
    edits:
      - [a.py, "'old", "'fresh"]
      - [a.py, " old(", " fresh("]
      - [a.py, "# old", "# fresh one"]
    gives: scope FAIL stray
  turns `old` into `fresh`, where a.py gets `__all__ = ['old']`:
    edits: [[a.py, " old(", " fresh("]]
    gives: scope FAIL missed
  turns `old` into `fresh`, where b.py has `import a`:
    files:
      b.py: |
        import a

        a.old(1)
    edits:
      - [a.py, "'old", "'fresh"]
      - [a.py, " old(", " fresh("]
    gives: scope FAIL missed
  turns `old` into `fresh`, where b.py has `from a import old`:
    files:
      b.py: |
        from a import old
    edits:
      - [a.py, "'old", "'fresh"]
      - [a.py, " old(", " fresh("]
    gives: scope FAIL missed
  turns `old` into `fresh`, and turns `old` into `fresh`, in b.md:
    files:
      b.md: |
        Call `«old→fresh»` first.
    edits:
      - [a.py, "'old", "'fresh"]
      - [a.py, " old(", " fresh("]
    gives: PASS
  turns `old` into `fresh`, and turns `old` into `fresh`, in b.py:
    files:
      b.py: |
        # Call «old→fresh» first.
        b = 1
    edits:
      - [a.py, "'old", "'fresh"]
      - [a.py, " old(", " fresh("]
    gives: PASS
---
name: a namesake is no reference
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.py:1]"
    detector_re: "'def old'"
    closure_verb: rename
    rename: old->fresh
  files:
    a.py: |
      def old(): ...
  edits: [[a.py, old, fresh]]
cases:
  turns `old` into `fresh`, where b.py has `import os`:
    files:
      b.py: |
        import os

        os.old()
    gives: PASS
  turns `old` into `fresh`, where b.py has `def f(old):`:
    files:
      b.py: |
        def f(old):
            return old
    gives: PASS
  turns `old` into `fresh`, where b.py has `b.old = 1`:
    files:
      b.py: |
        b.old = 1
    gives: scope PASS-flagged namesake
---
name: a namesake is no reference
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    closure_verb: rename
    rename: old->fresh
cases:
  turns `old` into `fresh`, where a.py has `class A:`:
    row:
      evidence: "[a.py:2]"
      detector_re: "'def old'"
    files:
      a.py: |
        class A:
            def «old→fresh»(self): ...

        b.old()
    gives: scope FAIL missed
  turns `old` into `fresh`, with detector_re 'f\(old':
    row:
      evidence: "[a.py:1]"
      detector_re: "'f\\(old'"
    files:
      a.py: |
        def f(«old→fresh»):
            return old
    gives: scope FAIL missed
  turns `old` into `fresh`, in a.rs:
    row:
      evidence: "[a.rs:1]"
      detector_re: "'fn old'"
    files:
      a.rs: |
        fn «old→fresh»() {}
        fn f() { assert!(old()); }
    gives: scope FAIL missed
---
name: the formatter and shorthands follow
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    closure_verb: rename
    rename: old->fresh
cases:
  turns `b, old` into `fresh, b`:
    row:
      evidence: "[a.ts:1]"
      detector_re: "'old(?= } from)'"
    files:
      a.ts: |
        import { «b, old→fresh, b» } from './b';

        «f({ old }, old.c);→f(
          { old: fresh },
          fresh.c,
        );»
      b.ts: |
        export const b = 1, «old→fresh» = 2;
    gives: PASS
  turns `/// Calls old and /// more.` into `/// Calls fresh /// and more.`:
    row:
      evidence: "[a.rs:3]"
      detector_re: "'fn old'"
    files:
      a.rs: |
        «/// Calls old and
        /// more.→/// Calls fresh
        /// and more.»
        fn «old() { println!("{old}"); }→fresh() { println!("{fresh}"); }»
    gives: PASS
  turns `old int b int` into `fresh int b int`:
    row:
      evidence: "[a.go:4]"
      detector_re: "'old'"
    files:
      a.go: |
        package a

        type T struct {
        	«old int
        	b   int→fresh int
        	b     int»
        }
    gives: PASS
---
name: a name that other programs see is flagged
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.py:1]"
    detector_re: "'old'"
    closure_verb: rename
    rename: old->fresh
cases:
  turns `old` into `fresh`, where a.rs has `#[derive(Serialize)]`:
    row: {evidence: "[a.rs:3]"}
    files:
      a.rs: |
        #[derive(Serialize)]
        struct A {
            «old→fresh»: u8,
        }
    gives: scope PASS-flagged serialised
  turns `old` into `fresh`, in a.rs:
    row: {evidence: "[a.rs:2]"}
    files:
      a.rs: |
        struct A {
            «old→fresh»: u8,
        }
    gives: PASS
  turns `old = process.env.old` into `fresh = process.env.fresh`:
    row: {evidence: "[a.js:1]"}
    files:
      a.js: |
        const «old = process.env.old→fresh = process.env.fresh»;
    gives: scope PASS-flagged serialised
  turns `old = os.environ['old']` into `fresh = os.environ['fresh']`:
    files:
      a.py: |
        «old = os.environ['old']→fresh = os.environ['fresh']»
    gives: scope PASS-flagged serialised
  turns `old` into `fresh`, in a.py:
    row: {detector_re: "'old ='"}
    files:
      a.py: |
        «old→fresh» = 1
        print('too «old→fresh» now')
    gives: scope FAIL message
---
name: several pairs and qualified names
check: diffkind, scope, redetect, rewrite, consistency
given:
  row: {scope: "['**']"}
cases:
  drops `/ioutil`, and turns `ioutil.ReadAll, Old` into `io.Slurp, New`:
    row:
      evidence: "[a.go:5]"
      detector_re: "'ReadAll|Old'"
      rename: "[ioutil.ReadAll -> io.Slurp, Old->New]"
    files:
      a.go: |
        package a

        import "io«/ioutil→»"

        var a, b = «ioutil.ReadAll, Old→io.Slurp, New»
    gives: PASS
  "turns `old: 1; top: var(--old)` into `new: 1; top: var(--new)`":
    row:
      evidence: "[a.css:1]"
      detector_re: "'--old(?!-)'"
      rename: "--old->--new"
    files:
      a.css: |
        a { --«old: 1; top: var(--old)→new: 1; top: var(--new)»; left: var(--old-x); }
    gives: PASS
---
name: a file moves and its importers follow
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[src/a.ts:1]"
    detector_re: "'Old'"
    rename: src/Old.ts->src/lib/fresh.ts
  files:
    src/Old.ts: |
      import c from './c';

      export const b = () => c;
      export const d = 1;
    src/a.ts: |
      import { b } from './Old';

      b();
    src/c.ts: |
      export default 1;
  edits: [[src/a.ts, Old, lib/fresh]]
cases:
  adds src/lib/fresh.ts, where src/lib/fresh.ts gets `export const d = 1;`:
    files:
      «→src/lib/fresh.ts»: |
        import c from '../c';

        export const b = () => c;
        export const d = 1;
    delete: [src/Old.ts]
    gives: PASS
  adds src/lib/fresh.ts, where src/lib/fresh.ts gets `export const d = 2;`:
    files:
      «→src/lib/fresh.ts»: |
        import c from '../c';

        export const b = () => c;
        export const d = 2;
    delete: [src/Old.ts]
    gives: scope FAIL stray
  adds src/lib/other.ts:
    check: scope
    files:
      «→src/lib/other.ts»: |
        import c from '../c';

        export const b = () => c;
        export const d = 1;
    delete: [src/Old.ts]
    gives: FAIL moved
---
name: a file moves and its importers follow
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[src/lib.rs:1]"
    detector_re: "'mod old'"
    rename: src/old.rs->src/fresh.rs
  files:
    src/old.rs: |
      pub struct A;
cases:
  adds src/fresh.rs with `pub struct A;`:
    files:
      «→src/fresh.rs»: |
        pub struct A;
      src/lib.rs: |
        «mod old;

        use old::A;→mod fresh;

        use fresh::A;»

        fn f() -> A { «old→fresh»::g() }
    delete: [src/old.rs]
    gives: PASS
---
name: only a name is renamed and not onto another
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    rename: old->fresh
cases:
  turns `and` into `or`:
    row:
      evidence: "[a.py:1]"
      detector_re: "'and'"
      rename: and->or
    files:
      a.py: |
        a = b «and→or» c
    gives: scope FAIL stray
  turns `old` into `fresh`, in a.py:
    row:
      evidence: "[a.py:1, a.py:2]"
      detector_re: "'old'"
      closure_verb: rename
    files:
      a.py: |
        def f(«old→fresh», fresh2):
            return «old→fresh» / fresh
    gives: scope PASS-flagged collision
  turns `old` into `fresh`, in a.rs:
    row:
      evidence: "[a.rs:2]"
      detector_re: "'let old'"
      closure_verb: rename
    files:
      a.rs: |
        fn f() {
            let «old→fresh» = 1;
            println!("{old}");
        }
    gives: scope FAIL missed
---
name: a field that other programs see is flagged
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.go:3]"
    detector_re: "'Old'"
    rename: Old->Fresh
cases:
  turns `Old` into `Fresh`, where a.go has `var b, _ = json.Marshal(A{})`:
    files:
      a.go: |
        package a
        type A struct {
        	«Old→Fresh» int
        }
        var b, _ = json.Marshal(A{})
    gives: scope PASS-flagged serialised
  turns `Old` into `Fresh`, where a.go has `Old int`:
    files:
      a.go: |
        package a
        type A struct {
        	«Old→Fresh» int
        }
    gives: PASS
  turns `Old` into `Fresh`, where a.go has `Old int `validate:"min=1"``:
    files:
      a.go: |
        package a
        type A struct {
        	«Old→Fresh» int `validate:"min=1"`
        }
    gives: scope PASS-flagged serialised
  turns `Old` into `Fresh`, where a.go has `Old int `json:"n"``:
    files:
      a.go: |
        package a
        type A struct {
        	«Old→Fresh» int `json:"n"`
        }
    gives: PASS
---
name: a field that other programs see is flagged
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.py:3]"
    detector_re: "'Old'"
    rename: Old->Fresh
cases:
  turns `Old` into `Fresh`, where a.py has `b = asdict(A(1))`:
    files:
      a.py: |
        @dataclass
        class A:
            «Old→Fresh»: int
        b = asdict(A(1))
    gives: scope PASS-flagged serialised
  turns `Old` into `Fresh`, in a.py:
    files:
      a.py: |
        @dataclass
        class A:
            «Old→Fresh»: int
    gives: PASS
---
name: a field that other programs see is flagged
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.ts:1]"
    detector_re: "'Old'"
    rename: Old->Fresh
cases:
  turns `Old` into `Fresh`, where a.ts has `const { Old } = process.env;`:
    files:
      a.ts: |
        const { «Old→Fresh» } = process.env;
    gives: scope PASS-flagged serialised
  turns `Old` into `Fresh`, where a.ts has `const { Old } = options;`:
    files:
      a.ts: |
        const { «Old→Fresh» } = options;
    gives: PASS
  turns `Old` into `Fresh`, where a.ts has `use(req.body.Old);`:
    files:
      a.ts: |
        use(req.body.«Old→Fresh»);
    gives: scope PASS-flagged serialised
  turns `Old` into `Fresh`, where a.ts has `use(page.body.Old);`:
    files:
      a.ts: |
        use(page.body.«Old→Fresh»);
    gives: PASS
