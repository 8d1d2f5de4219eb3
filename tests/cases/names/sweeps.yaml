name: a forgotten import fails
check: names
given:
  row:
    evidence: "[a.tsx:1]"
    scope: "['**']"
    detector_re: OLD
    closure_verb: replace-with-shared
  files:
    a.tsx: |-
      import { at as stamp } from 'x';
      const g = (now) => now;
      function f({ zone }) { return OLD; }
    b.ts: track();
    env.d.ts: "declare const BUILD: string;"
cases:
  turns `OLD` into `stamp(zone, g, BUILD, track(), new URL(wind…`:
    edits: [[a.tsx, OLD, "stamp(zone, g, BUILD, track(), new URL(window.a), { key: 1 }, <div />, (n) => n.b)"]]
    gives: PASS
  turns `OLD` into `now()`, in a.tsx:
    edits: [[a.tsx, OLD, now()]]
    gives: FAIL unbound
    says: nothing imports or defines `now`
  turns `OLD` into `at()`:
    edits: [[a.tsx, OLD, at()]]
    gives: FAIL unbound
    says: "`at`"
  turns `OLD` into `LIMIT`:
    edits: [[a.tsx, OLD, LIMIT]]
    gives: FAIL unbound
    says: "`LIMIT`"
  turns `OLD` into `<Text />`:
    edits: [[a.tsx, OLD, <Text />]]
    gives: FAIL unbound
    says: "`Text`"
---
name: a forgotten import fails
check: names
given:
  row:
    evidence: "[a.py:1]"
    scope: "['**']"
    detector_re: OLD
    closure_verb: replace-with-shared
  files: {b.py: "def stamp(): ..."}
cases:
  turns `OLD` into `stamp(len(zone), tz=[n for n in zone])`:
    files:
      a.py: |-
        from b import *
        def f(zone):
            return «OLD→stamp(len(zone), tz=[n for n in zone])»
    gives: PASS
  turns `OLD` into `clock.now()`:
    files:
      a.py: |-
        from b import *
        def f(zone):
            return «OLD→clock.now()»
    gives: FAIL unbound
    says: "`clock`"
---
name: a forgotten import fails
check: names
given:
  row:
    evidence: "[a.go:1]"
    scope: "['**']"
    detector_re: OLD
    closure_verb: replace-with-shared
  files:
    a.go: |-
      package a
      func f(n int) T { return OLD }
    b.go: |-
      package a
      func stamp() {}
cases:
  "turns `OLD` into `stamp(len(n), T{Key: n})`":
    edits: [[a.go, OLD, "stamp(len(n), T{Key: n})"]]
    gives: PASS
  turns `OLD` into `clock.Now()`:
    edits: [[a.go, OLD, clock.Now()]]
    gives: FAIL unbound
    says: "`clock`"
  turns `OLD` into `now()`, in a.go:
    edits: [[a.go, OLD, now()]]
    gives: FAIL unbound
    says: "`now`"
---
name: a forgotten import fails
check: names
given:
  row:
    evidence: "[src/lib.rs:1]"
    scope: "['**']"
    detector_re: OLD
    closure_verb: replace-with-shared
  files:
    src/lib.rs: |-
      mod b { pub fn stamp() {} }
      use b::*;
      fn f(n: u8) { OLD }
cases:
  turns `OLD` into `stamp(Some(n), |m| m, vec![n])`:
    edits: [[src/lib.rs, OLD, "stamp(Some(n), |m| m, vec![n])"]]
    gives: PASS
  turns `OLD` into `now()`, in src/lib.rs:
    edits: [[src/lib.rs, OLD, now()]]
    gives: FAIL unbound
    says: "`now`"
  turns `OLD` into `Clock::now()`:
    edits: [[src/lib.rs, OLD, "Clock::now()"]]
    gives: FAIL unbound
    says: "`Clock`"
---
name: a forgotten import fails
check: names
given:
  row:
    evidence: "[p/A.java:1]"
    scope: "['**']"
    detector_re: OLD
    closure_verb: replace-with-shared
  files:
    p/A.java: |-
      package p;
      class A { void f(int n) { OLD; } }
    p/B.java: |-
      package p;
      class B {}
cases:
  turns `OLD` into `B.of(Math.abs(n), java.time.Instant.now())`:
    edits: [[p/A.java, OLD, "B.of(Math.abs(n), java.time.Instant.now())"]]
    gives: PASS
  turns `OLD` into `Clock.now()`:
    edits: [[p/A.java, OLD, Clock.now()]]
    gives: FAIL unbound
    says: "`Clock`"
  turns `OLD` into `now()`, in p/A.java:
    edits: [[p/A.java, OLD, now()]]
    gives: FAIL unbound
    says: "`now`"
---
name: a prop must be in a closed type
check: names
given:
  row:
    evidence: "[a.tsx:1]"
    scope: "['**']"
    detector_re: OLD
    closure_verb: replace-with-shared
  files:
    a.tsx: |-
      import Fast, { Button, Chip, Field, Link, Box } from './kit';
      const a = OLD;
    kit.tsx: |-
      interface Base { size?: number }
      interface Props extends Base { tone: string; onPress(): void }
      export function Button({ tone }: Props) {}
      export const Chip: React.FC<Omit<Props, 'size'> & { round: true }> = () => null;
      export const Field = forwardRef<Element, Pick<Props, 'tone'>>(() => null);
      export const Link = (props: Props & React.ComponentProps<'a'>) => null;
      export const Box = (props: { [key: string]: string }) => null;
      export default memo(Button);
cases:
  turns `OLD` into `<Button key='a' size={1} onPress={a} data-i…`:
    edits: [[a.tsx, OLD, "<Button key='a' size={1} onPress={a} data-id='b' />"]]
    gives: PASS
  turns `OLD` into `<Link href='a'><Box any='b' /><Chip round /…`:
    edits: [[a.tsx, OLD, <Link href='a'><Box any='b' /><Chip round /><Button.Icon name='c' /></Link>]]
    gives: PASS
  turns `OLD` into `<Button variant='a' />`:
    edits: [[a.tsx, OLD, <Button variant='a' />]]
    gives: FAIL prop
    says: "`Button` has no prop `variant`"
  turns `OLD` into `<Chip size={1} />`:
    edits: [[a.tsx, OLD, "<Chip size={1} />"]]
    gives: FAIL prop
    says: "`size`"
  turns `OLD` into `<Field onPress={a}>b</Field>`:
    edits: [[a.tsx, OLD, "<Field onPress={a}>b</Field>"]]
    gives: FAIL prop
    says: "`onPress`"
  turns `OLD` into `<Fast variant='a' />`:
    edits: [[a.tsx, OLD, <Fast variant='a' />]]
    gives: FAIL prop
    says: "`variant`"
---
name: a sweep uses only what base has
check: names
given:
  row:
    evidence: "[a.ts:1]"
    scope: "['**']"
    detector_re: OLD
  files:
    a.ts: OLD;
    clock.ts: export const day = 1;
    package.json: "{}"
cases:
  turns `OLD;` into `import { now } from './clock'; now;`, and adds `, now = 2`, with closure_verb replace-with-shared:
    row: {closure_verb: replace-with-shared}
    files:
      a.ts: |-
        «OLD;→import { now } from './clock';
        now;»
    edits: [[clock.ts, = 1;, "= 1, now = 2;"]]
    gives: FAIL not-in-base
    says: "`now` of clock.ts comes with this change"
  turns `OLD;` into `import { now } from './clock'; now;`, and adds `, now = 2`, with closure_verb extract-to-shared:
    row: {closure_verb: extract-to-shared}
    files:
      a.ts: |-
        «OLD;→import { now } from './clock';
        now;»
    edits: [[clock.ts, = 1;, "= 1, now = 2;"]]
    gives: PASS
  turns `OLD;` into `import { now } from './clock'; now;`, and adds `, now = 2`, with closure_verb inline-magic-to-named-const:
    row: {closure_verb: inline-magic-to-named-const}
    files:
      a.ts: |-
        «OLD;→import { now } from './clock';
        now;»
    edits: [[clock.ts, = 1;, "= 1, now = 2;"]]
    gives: PASS
  "turns `OLD` into `import 'dates'`, and adds `\"dependencies\": {\"dates\": \"1\"}`":
    files: {package.json: '{«→"dependencies": {"dates": "1"}»}'}
    edits: [[a.ts, OLD, import 'dates']]
    gives: FAIL not-in-base
    says: the package `dates`
  turns `OLD;` into `try { require('dates'); } catch {}`:
    edits: [[a.ts, OLD;, "try { require('dates'); } catch {}"]]
    gives: FAIL package
---
name: a renamed name leaves no user behind
check: names
given:
  row:
    evidence: "[clock.py:1]"
    scope: "['**']"
    detector_re: OLD
    rename: getNow->now
cases:
  turns `getNow` into `now`, and turns `getNow` into `now`, beside b.py:
    files:
      a.py: from clock import «getNow→now»
      b.py: |-
        import clock
        clock.getNow()
      clock.py: "def «getNow→now»(): ..."
    gives: FAIL left-behind
    says: "the rename breaks this: clock.py does not export `getNow`"
  turns `getNow` into `now`, and turns `getNow` into `now`, in b.py:
    files:
      a.py: from clock import «getNow→now»
      b.py: |-
        import clock
        clock.«getNow→now»()
      clock.py: "def «getNow→now»(): ..."
    gives: PASS
  turns `getNow` into `now`:
    row: {evidence: "[a.go:1]"}
    files:
      a.go: |-
        package a
        func «getNow→now»() {}
      b.go: |-
        package a
        func f() { getNow() }
    gives: FAIL left-behind
    says: "`getNow`"
---
name: a moved file leaves no importer behind
check: names
given:
  row:
    evidence: "[Clock.ts:1]"
    scope: "['**']"
    detector_re: OLD
    rename: Clock.ts->time.ts
  files:
    Clock.ts: export const now = 1;
    b.ts: import { now } from './Clock';
cases:
  deletes Clock.ts, and turns `Clock` into `time`, beside b.ts:
    files:
      a.ts: import { now } from './«Clock→time»';
      «→time.ts»: export const now = 1;
    delete: [Clock.ts]
    gives: FAIL left-behind
    says: the rename breaks this
  deletes Clock.ts, and turns `Clock` into `time`, in b.ts:
    files:
      a.ts: import { now } from './«Clock→time»';
      «→time.ts»: export const now = 1;
    edits: [[b.ts, Clock, time]]
    delete: [Clock.ts]
    gives: PASS
---
name: a member must be in a closed object
check: names
given:
  row:
    evidence: "[a.ts:1]"
    scope: "['**']"
    detector_re: OLD
    closure_verb: replace-with-shared
  files:
    a.ts: |-
      import { tones, wide, keyed, late, joined, hub, Kind } from './kit';
      f(OLD);
    kit.ts: |-
      export const tones = { warn: 'a', deep: { 'x-y': 1 }, pick() {} } as const;
      export enum Kind { Box }
      export const wide = { ...far, a: 1 }, keyed = { [far]: 1 }, late = { a: 1 }, joined = { a: 1 }, hub = { a: 1 };
      late.b = 2;
      Object.assign(joined, far);
    plugin.ts: |-
      import { hub } from './kit';
      hub.b = 2;
cases:
  turns `OLD` into `tones.warn.length, tones.deep['x-y'], tones…`:
    edits: [[a.ts, OLD, "tones.warn.length, tones.deep['x-y'], tones.pick(), tones.toString(), Kind.Box"]]
    gives: PASS
  turns `OLD` into `wide.b, keyed.b, late.b, joined.b, hub.b`:
    edits: [[a.ts, OLD, "wide.b, keyed.b, late.b, joined.b, hub.b"]]
    gives: PASS
  turns `OLD` into `tones.gone`:
    edits: [[a.ts, OLD, tones.gone]]
    gives: FAIL member
    says: "`tones` has no member `gone`"
  turns `OLD` into `tones.choose(1)`:
    edits: [[a.ts, OLD, tones.choose(1)]]
    gives: FAIL member
    says: "`choose`"
  turns `OLD` into `tones.deep.z`:
    edits: [[a.ts, OLD, tones.deep.z]]
    gives: FAIL member
    says: "`tones.deep` has no member `z`"
  turns `OLD` into `Kind.Bag`:
    edits: [[a.ts, OLD, Kind.Bag]]
    gives: FAIL member
    says: "`Bag`"
---
name: a member must be in a closed object
check: names
given:
  row:
    evidence: "[a.py:1]"
    scope: "['**']"
    detector_re: OLD
    closure_verb: replace-with-shared
  files:
    kit.py: |
      TONES = {'warn': 1}
      WIDE = {**far, 'a': 1}
      class Kind(Enum):
          BOX = 1
      class Row(Model):
          a = 1
cases:
  turns `OLD` into `TONES.get('a'), TONES['warn'], WIDE['b'], K…`:
    files:
      a.py: |-
        from kit import TONES, WIDE, Kind, Row
        f(«OLD→TONES.get('a'), TONES['warn'], WIDE['b'], Kind.BOX.name, Row.objects»)
    gives: PASS
  turns `OLD` into `Kind.BAG`:
    files:
      a.py: |-
        from kit import TONES, WIDE, Kind, Row
        f(«OLD→Kind.BAG»)
    gives: FAIL member
    says: "`BAG`"
---
name: a mixin comes from the sass file and not its namesakes
check: names
given:
  row:
    evidence: "[a.scss:1]"
    scope: "['**']"
    detector_re: OLD
    closure_verb: replace-with-shared
  files:
    _v.scss: "@mixin pad { top: 0 }"
    v.css: ""
    v.less: ""
cases:
  turns `OLD` into `v.pad`:
    files:
      a.scss: |-
        @use 'v';
        a { @include «OLD→v.pad»; }
    gives: PASS
  turns `OLD` into `v.gone`:
    files:
      a.scss: |-
        @use 'v';
        a { @include «OLD→v.gone»; }
    gives: FAIL name
    says: "`gone`"
---
name: a name after a dot in a macro is a member
check: names
given:
  row:
    evidence: "[src/lib.rs:1]"
    scope: "['**']"
    detector_re: OLD
    closure_verb: replace-with-shared
  files:
    src/lib.rs: 'pub fn f(a: i32) { println!("{:?}", OLD); }'
cases:
  a method of a group:
    edits: [[src/lib.rs, OLD, "(a - 1).abs().pow(2)"]]
    gives: PASS
  a method of an array and of a string:
    edits: [[src/lib.rs, OLD, '[a].len() + "a".len()']]
    gives: PASS
  a function that nothing defines:
    edits: [[src/lib.rs, OLD, "abs(a - 1)"]]
    gives: FAIL unbound
