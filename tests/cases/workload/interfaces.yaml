name: a name is added then taken up then removed
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.interface-migration
  files:
    Cargo.toml: |
      [package]
      name = 'a'
    b.py: |
      from time_ import Old
      Old(1)
    go.mod: |
      module a
cases:
  "adds `def Fresh(minute): return minute // 60`":
    files:
      time_.py: |-
        def Old(minute):
            return minute // 60
        «→def Fresh(minute):
            return minute // 60
        »
    gives: PASS
  turns `from time_ import Old Old(1)` into `from time_ import Fresh Fresh(1)`, and turns `Old` into `Fresh`:
    files:
      b.py: |
        «from time_ import Old
        Old(1)→from time_ import Fresh
        Fresh(1)»
      time_.py: |
        def «Old→Fresh»(minute):
            return minute // 60
    gives: FAIL no-overlap
  "drops `def Old(minute): return minute // 60`":
    files:
      time_.py: |
        «def Old(minute):
            return minute // 60
        →»def Fresh(minute):
            return minute // 60
    gives: FAIL still-used
  "turns `from time_ import Old Old(1)` into `from time_ import Fresh Fresh(1)`, and drops `def Old(minute): return minute // 60`":
    files:
      b.py: |
        «from time_ import Old
        Old(1)→from time_ import Fresh
        Fresh(1)»
      time_.py: |
        «def Old(minute):
            return minute // 60
        →»def Fresh(minute):
            return minute // 60
    gives: PASS
  "adds `def Fresh(self, minute): return minute // 60`":
    files:
      b.py: |
        from time_ import Clock
        Clock().Old(1)
      time_.py: |-
        class Clock:
            x = 1
            def Old(self, minute):
                return minute // 60
        «→    def Fresh(self, minute):
                return minute // 60
        »
    gives: PASS
  turns `Old` into `Fresh`, and turns `Old` into `Fresh`, in b.py:
    files:
      b.py: |
        from time_ import Clock
        Clock().«Old→Fresh»(1)
      time_.py: |
        class Clock:
            x = 1
            def «Old→Fresh»(self, minute):
                return minute // 60
    gives: FAIL no-overlap
---
name: a name is added then taken up then removed
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.interface-migration
  files:
    Cargo.toml: |
      [package]
      name = 'a'
    go.mod: |
      module a
cases:
  "drops `def Old(self, minute): return minute // 60`, beside b.py":
    files:
      b.py: |
        from time_ import Clock
        Clock().Old(1)
      time_.py: |
        class Clock:
            x = 1
        «    def Old(self, minute):
                return minute // 60
        →»    def Fresh(self, minute):
                return minute // 60
    gives: FAIL still-used
  "drops `def Old(self, minute): return minute // 60`, in b.py":
    files:
      b.py: |
        from time_ import Clock
        Clock().«Old→Fresh»(1)
      time_.py: |
        class Clock:
            x = 1
        «    def Old(self, minute):
                return minute // 60
        →»    def Fresh(self, minute):
                return minute // 60
    gives: PASS
  "drops `export function Old(minute: number) { return minute / 60; }`, beside b.ts":
    files:
      b.ts: |
        import * as t from './time_';
        t.Old(1);
      time_.ts: |
        export {};
        «export function Old(minute: number) { return minute / 60; }
        →»export function Fresh(minute: number) { return minute / 60; }
    gives: FAIL still-used
  "drops `export function Old(minute: number) { return minute / 60; }`, in b.ts":
    files:
      b.ts: |
        import * as t from './time_';
        t.«Old→Fresh»(1);
      time_.ts: |
        export {};
        «export function Old(minute: number) { return minute / 60; }
        →»export function Fresh(minute: number) { return minute / 60; }
    gives: PASS
  "drops `const Old = (minute: number) => minute / 60; export { Old };`, beside b.ts":
    files:
      b.ts: |
        import { Old } from './time_';
      time_.ts: |
        export {};
        «const Old = (minute: number) => minute / 60;
        export { Old };
        →»const Fresh = (minute: number) => minute / 60;
        export { Fresh };
    gives: FAIL still-used
  "drops `const Old = (minute: number) => minute / 60; export { Old };`, in b.ts":
    files:
      b.ts: |
        import { «Old→Fresh» } from './time_';
      time_.ts: |
        export {};
        «const Old = (minute: number) => minute / 60;
        export { Old };
        →»const Fresh = (minute: number) => minute / 60;
        export { Fresh };
    gives: PASS
  drops `public int Old(int minute) { return minute / 60; }`, beside B.java:
    files:
      B.java: |
        class B { int b = new Clock().Old(1); }
      time_.java: |
        public class Clock {
        «public int Old(int minute) { return minute / 60; }
        →»public int Fresh(int minute) { return minute / 60; }
        }
    gives: FAIL still-used
  drops `public int Old(int minute) { return minute / 60; }`, in B.java:
    files:
      B.java: |
        class B { int b = new Clock().«Old→Fresh»(1); }
      time_.java: |
        public class Clock {
        «public int Old(int minute) { return minute / 60; }
        →»public int Fresh(int minute) { return minute / 60; }
        }
    gives: PASS
  adds `public int Fresh(int minute) { return minute / 60; }`:
    files:
      B.java: |
        class B { int b = new Clock().Old(1); }
      time_.java: |
        public class Clock {
        public int Old(int minute) { return minute / 60; }
        «→public int Fresh(int minute) { return minute / 60; }
        »}
    gives: PASS
  turns `Old` into `Fresh`, and turns `Old` into `Fresh`, in B.java:
    files:
      B.java: |
        class B { int b = new Clock().«Old→Fresh»(1); }
      time_.java: |
        public class Clock {
        public int «Old→Fresh»(int minute) { return minute / 60; }
        }
    gives: FAIL no-overlap
---
name: a name is added then taken up then removed
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.interface-migration
  files:
    Cargo.toml: |
      [package]
      name = 'a'
    b.ts: |
      import * as t from './time_';
      t.Old(1);
    go.mod: |
      module a
cases:
  "adds `export function Fresh(minute: number) { return minute / 60; }`":
    files:
      time_.ts: |-
        export {};
        export function Old(minute: number) { return minute / 60; }
        «→export function Fresh(minute: number) { return minute / 60; }
        »
    gives: PASS
  turns `Old` into `Fresh`, and turns `Old` into `Fresh`, where b.ts has `import * as t from './time_';`:
    files:
      time_.ts: |
        export {};
        export function «Old→Fresh»(minute: number) { return minute / 60; }
    edits: [[b.ts, Old, Fresh]]
    gives: FAIL no-overlap
  "adds `const Fresh = (minute: number) => minute / 60; export { Fresh };`":
    files:
      b.ts: |
        import { Old } from './time_';
      time_.ts: |-
        export {};
        const Old = (minute: number) => minute / 60;
        export { Old };
        «→const Fresh = (minute: number) => minute / 60;
        export { Fresh };
        »
    gives: PASS
  turns `Old` into `Fresh`, and turns `Old` into `Fresh`, where b.ts has `import { Old } from './time_';`:
    files:
      b.ts: |
        import { «Old→Fresh» } from './time_';
      time_.ts: |
        export {};
        const «Old→Fresh» = (minute: number) => minute / 60;
        export { «Old→Fresh» };
    gives: FAIL no-overlap
---
name: a name is added then taken up then removed
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.interface-migration
  files:
    Cargo.toml: |
      [package]
      name = 'a'
    b.js: |
      const { Old } = require('./time_');
    go.mod: |
      module a
cases:
  adds `exports.Fresh = (minute) => minute / 60;`:
    files:
      time_.js: |-
        exports.a = 1;
        exports.Old = (minute) => minute / 60;
        «→exports.Fresh = (minute) => minute / 60;
        »
    gives: PASS
  turns `Old` into `Fresh`, and turns `Old` into `Fresh`, in b.js:
    files:
      time_.js: |
        exports.a = 1;
        exports.«Old→Fresh» = (minute) => minute / 60;
    edits: [[b.js, Old, Fresh]]
    gives: FAIL no-overlap
  drops `exports.Old = (minute) => minute / 60;`, beside b.js:
    files:
      time_.js: |
        exports.a = 1;
        «exports.Old = (minute) => minute / 60;
        →»exports.Fresh = (minute) => minute / 60;
    gives: FAIL still-used
  drops `exports.Old = (minute) => minute / 60;`, in b.js:
    files:
      time_.js: |
        exports.a = 1;
        «exports.Old = (minute) => minute / 60;
        →»exports.Fresh = (minute) => minute / 60;
    edits: [[b.js, Old, Fresh]]
    gives: PASS
---
name: a name is added then taken up then removed
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.interface-migration
  files:
    Cargo.toml: |
      [package]
      name = 'a'
    b.go: |
      package a
      var b = Old(1)
    go.mod: |
      module a
cases:
  adds `func Fresh(minute int) int { return minute / 60 }`:
    files:
      time_.go: |-
        package a
        func Old(minute int) int { return minute / 60 }
        «→func Fresh(minute int) int { return minute / 60 }
        »
    gives: PASS
  turns `Old` into `Fresh`, and turns `Old` into `Fresh`, in b.go:
    files:
      time_.go: |
        package a
        func «Old→Fresh»(minute int) int { return minute / 60 }
    edits: [[b.go, Old, Fresh]]
    gives: FAIL no-overlap
  drops `func Old(minute int) int { return minute / 60 }`, beside b.go:
    files:
      time_.go: |
        package a
        «func Old(minute int) int { return minute / 60 }
        →»func Fresh(minute int) int { return minute / 60 }
    gives: FAIL still-used
  drops `func Old(minute int) int { return minute / 60 }`, in b.go:
    files:
      time_.go: |
        package a
        «func Old(minute int) int { return minute / 60 }
        →»func Fresh(minute int) int { return minute / 60 }
    edits: [[b.go, Old, Fresh]]
    gives: PASS
---
name: a name is added then taken up then removed
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.interface-migration
  files:
    Cargo.toml: |
      [package]
      name = 'a'
    go.mod: |
      module a
    src/lib.rs: |
      pub mod time_;
      fn b() { crate::time_::Old(1); }
cases:
  "adds `pub fn Fresh(minute: u8) -> u8 { minute / 60 }`":
    files:
      src/time_.rs: |-
        pub fn Old(minute: u8) -> u8 { minute / 60 }
        «→pub fn Fresh(minute: u8) -> u8 { minute / 60 }
        »
    gives: PASS
  turns `Old` into `Fresh`, and turns `Old` into `Fresh`, in src/lib.rs:
    files:
      src/time_.rs: |
        pub fn «Old→Fresh»(minute: u8) -> u8 { minute / 60 }
    edits: [[src/lib.rs, Old, Fresh]]
    gives: FAIL no-overlap
  "drops `pub fn Old(minute: u8) -> u8 { minute / 60 }`, beside src/lib.rs":
    files:
      src/time_.rs: |
        «pub fn Old(minute: u8) -> u8 { minute / 60 }
        →»pub fn Fresh(minute: u8) -> u8 { minute / 60 }
    gives: FAIL still-used
  "drops `pub fn Old(minute: u8) -> u8 { minute / 60 }`, in src/lib.rs":
    files:
      src/time_.rs: |
        «pub fn Old(minute: u8) -> u8 { minute / 60 }
        →»pub fn Fresh(minute: u8) -> u8 { minute / 60 }
    edits: [[src/lib.rs, Old, Fresh]]
    gives: PASS
---
name: a name is added then taken up then removed
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.interface-migration
  files:
    Cargo.toml: |
      [package]
      name = 'a'
    b.kt: |
      val b = Old(1)
    go.mod: |
      module a
cases:
  "adds `fun Fresh(minute: Int) = minute / 60`":
    files:
      time_.kt: |-
        fun Old(minute: Int) = minute / 60
        «→fun Fresh(minute: Int) = minute / 60
        »
    gives: PASS
  turns `Old` into `Fresh`, and turns `Old` into `Fresh`, in b.kt:
    files:
      time_.kt: |
        fun «Old→Fresh»(minute: Int) = minute / 60
    edits: [[b.kt, Old, Fresh]]
    gives: FAIL no-overlap
  "drops `fun Old(minute: Int) = minute / 60`, beside b.kt":
    files:
      time_.kt: |
        «fun Old(minute: Int) = minute / 60
        →»fun Fresh(minute: Int) = minute / 60
    gives: FAIL still-used
  "drops `fun Old(minute: Int) = minute / 60`, in b.kt":
    files:
      time_.kt: |
        «fun Old(minute: Int) = minute / 60
        →»fun Fresh(minute: Int) = minute / 60
    edits: [[b.kt, Old, Fresh]]
    gives: PASS
---
name: a private name may change at once
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.interface-migration
cases:
  turns `_old` into `_fresh`:
    files:
      a.py: |
        def «_old→_fresh»(a):
            return a
    gives: PASS
  turns `older` into `fresher`:
    files:
      a.ts: |
        function «old→fresh»(a) { return a; }
        class A { «old→fresh»() {} }
        export default function «older→fresher»() {}
    gives: PASS
  turns `old` into `fresh`, in a.go:
    files:
      a.go: |
        package a
        func «old→fresh»(a int) int { return a }
    gives: PASS
  turns `old` into `fresh`, in a.rs:
    files:
      a.rs: |
        pub(crate) fn «old→fresh»(a: u8) -> u8 { a }
    gives: PASS
  turns `old` into `fresh`, in A.java:
    files:
      A.java: |
        public class A { int «old→fresh»(int a) { return a; } }
    gives: PASS
  turns `test_old` into `test_fresh`:
    files:
      tests/test_a.py: |
        def «test_old→test_fresh»():
            assert 1
    gives: PASS
---
name: an alias or a re export keeps a name
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.interface-migration
  files:
    a.py: |
      X = 1
      def clock(minute):
          return f'{minute // 60}h'
cases:
  turns `clock` into `show`, and adds `clock = show`:
    edits:
      - [a.py, clock, show]
      - [a.py, "60}h'", "60}h'\nclock = show"]
    gives: PASS
  "drops `def clock(minute): return f'{minute // 60}h'`":
    files:
      «→b.py»: |
        def clock(minute):
            return f'{minute // 60}h'
    edits: [[a.py, "def clock(minute):\n    return f'{minute // 60}h'\n", ""]]
    gives: FAIL no-overlap
  "turns `X = 1 def clock(minute): return f'{minute /…` into `from b import clock X = 1`":
    files:
      a.py: |
        «X = 1
        def clock(minute):
            return f'{minute // 60}h'→from b import clock
        X = 1»
      «→b.py»: |
        def clock(minute):
            return f'{minute // 60}h'
    gives: PASS
---
name: an alias or a re export keeps a name
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.interface-migration
cases:
  turns `export const old = 1;` into `export const fresh = 1; export { fresh as o…`:
    files:
      a.ts: |
        «export const old = 1;→export const fresh = 1;
        export { fresh as old };»
      index.ts: |
        export { old } from './a';
    gives: PASS
  deletes a.ts, and adds b.ts with `export const old = 1;`:
    files:
      a.ts: |
        export const old = 1;
      «→b.ts»: |
        export const old = 1;
      index.ts: |
        export { old } from './«a→b»';
    delete: [a.ts]
    gives: PASS
  drops `func Old() {}`, and adds b.go with `package a func Old() {}`:
    files:
      a.go: |-
        package a
        «func Old() {}
        →»
      «→b.go»: |
        package a
        func Old() {}
    gives: PASS
---
name: a successor is known by its body its name or its callers
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.interface-migration
  files:
    a.py: |
      def clock(minute):
          return f'{minute // 60}h'


      X = 1
    c.py: |
      import a
      print(a.X)
cases:
  "adds b.py with `def stamp(at, zone): return zone.render(at)`":
    files:
      «→b.py»: |
        def stamp(at, zone):
            return zone.render(at)
    edits: [[a.py, "def clock(minute):\n    return f'{minute // 60}h'\n", ""]]
    gives: PASS
  "adds b.py with `def stamp(minute): return f'{minute // 60}h'`":
    files:
      «→b.py»: |
        def stamp(minute):
            return f'{minute // 60}h'
    edits: [[a.py, "def clock(minute):\n    return f'{minute // 60}h'\n", ""]]
    gives: FAIL no-overlap
  "turns `def clock(minute): return f'{minute // 60}h…` into `X = 1 def clock_in(at, zone): return zone.r…`":
    files:
      a.py: |
        «def clock(minute):
            return f'{minute // 60}h'


        X = 1→

        X = 1
        def clock_in(at, zone):
            return zone.render(at)»
    gives: FAIL no-overlap
  turns `clock(minute)` into `stamp(at, zone)`:
    edits:
      - [a.py, clock(minute), "stamp(at, zone)"]
      - [a.py, "f'{minute // 60}h'", zone.render(at)]
    gives: PASS-flagged no-overlap
  turns `clock` into `stamp`:
    files:
      c.py: |
        import a
        print(a.«clock→stamp»(1))
    edits:
      - [a.py, clock(minute), "stamp(at, zone)"]
      - [a.py, "f'{minute // 60}h'", zone.render(at)]
    gives: FAIL no-overlap
---
name: only a real use keeps a name alive
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.interface-migration
  files:
    a.md: clock
    a.py: |
      X = 1
      def clock(minute):
          return f'{minute // 60}h'
  edits: [[a.py, "def clock(minute):\n    return f'{minute // 60}h'\n", ""]]
cases:
  "drops `def clock(minute): return f'{minute // 60}h'`, where b.py has `# clock`":
    files:
      b.py: |
        # clock
        print('clock')
    gives: PASS
  "drops `def clock(minute): return f'{minute // 60}h'`, where b.py has `from time import clock`":
    files:
      b.py: |
        from time import clock
        clock()
    gives: PASS
  "drops `def clock(minute): return f'{minute // 60}h'`, where b.py has `def f(clock):`":
    files:
      b.py: |
        def f(clock):
            return clock
    gives: PASS
  "drops `def clock(minute): return f'{minute // 60}h'`, where b.py has `b.clock()`":
    files:
      b.py: |
        b.clock()
    gives: PASS
---
name: only a real use keeps a name alive
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.interface-migration
  files:
    a.py: |
      X = 1
      def clock(minute):
          return f'{minute // 60}h'
  edits: [[a.py, "def clock(minute):\n    return f'{minute // 60}h'\n", ""]]
cases:
  "drops `def clock(minute): return f'{minute // 60}h'`, where tests/test_b.py has `import a`":
    files:
      tests/test_b.py: |
        import a
        a.clock(1)
    gives: FAIL still-used
  "drops `def clock(minute): return f'{minute // 60}h'`, where tests/test_b.py has `from a import *`":
    files:
      tests/test_b.py: |
        from a import *
        clock(1)
    gives: FAIL still-used
  "drops `def clock(minute): return f'{minute // 60}h'`, where tests/test_b.py has `from a import clock as c`":
    files:
      tests/test_b.py: |
        from a import clock as c
    gives: FAIL still-used
---
name: only a real use keeps a name alive
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.interface-migration
  files:
    a.py: |
      X = 1
      def clock(minute):
          return f'{minute // 60}h'
cases:
  "turns `X = 1 def clock(minute): return f'{minute /…` into `X = clock(1)`":
    files:
      a.py: |
        «X = 1
        def clock(minute):
            return f'{minute // 60}h'→X = clock(1)»
    gives: FAIL still-used
  deletes a.py:
    files:
      b.py: |
        from .a import clock
    delete: [a.py]
    gives: FAIL still-used
---
name: a test that is named after a method does not excuse its callers
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.interface-migration
  files:
    CalcTest.java: |
      class CalcTest { @Test void twice() {} }
    Use.java: |
      class Use { int go() { return Calc.twice(2); } }
cases:
  drops `public static int twice(int x) { return x * 2; }`:
    files:
      Calc.java: |
        public class Calc {« public static int twice(int x) { return x * 2; } →  »}
    gives: FAIL still-used
