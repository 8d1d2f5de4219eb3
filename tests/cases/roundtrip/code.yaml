name: a constant equals its literal
check: roundtrip
given:
  row:
    evidence: a.ts:4
    scope: "'**'"
    detector_re: "'''#fff'''"
    closure_verb: replace-with-shared
  files:
    a.ts: |-
      import { colors, space, fontSizes, Kind } from './theme';
      import * as all from './theme';
      import far from 'far';
      f('#fff')
    theme.ts: |-
      const unit = 4;
      export const colors = { white: '#FFFFFF', grey: { 100: '#eee' } } as const;
              export const space = Object.freeze({ s: `${unit * 2}px` });
      export const fontSizes = { s: 8 };
      export enum Kind { Box = 'box' }
cases:
  turns `'#fff'` into `colors.white`:
    files:
      a.ts: |-
        import { colors, space, fontSizes, Kind } from './theme';
        import * as all from './theme';
        import far from 'far';
        f(«'#fff'→colors.white»)
    gives: PASS
    detail: 1 value equal
  turns `'#fff'` into `all.colors.grey[100]`:
    files:
      a.ts: |-
        import { colors, space, fontSizes, Kind } from './theme';
        import * as all from './theme';
        import far from 'far';
        f(«'#fff'→all.colors.grey[100]»)
    gives: FAIL constant
    says: '`all.colors.grey[100]` is "#eee", and it replaces "#fff"'
  turns `'#fff'` into `colors.snow`:
    files:
      a.ts: |-
        import { colors, space, fontSizes, Kind } from './theme';
        import * as all from './theme';
        import far from 'far';
        f(«'#fff'→colors.snow»)
    gives: FAIL unresolved
    says: "`colors` has no member `snow`"
  turns `'#fff'` into `colors['snow']`:
    files:
      a.ts: |-
        import { colors, space, fontSizes, Kind } from './theme';
        import * as all from './theme';
        import far from 'far';
        f(«'#fff'→colors['snow']»)
    gives: FAIL unresolved
---
name: a constant equals its literal
check: roundtrip
given:
  row:
    evidence: a.ts:4
    scope: "'**'"
    detector_re: "'8'"
    closure_verb: replace-with-shared
  files:
    theme.ts: |-
      const unit = 4;
      export const colors = { white: '#FFFFFF', grey: { 100: '#eee' } } as const;
              export const space = Object.freeze({ s: `${unit * 2}px` });
      export const fontSizes = { s: 8 };
      export enum Kind { Box = 'box' }
cases:
  turns `#fff` into `${colors.white}`:
    row: {detector_re: "'#fff'"}
    files:
      a.ts: |-
        import { colors, space, fontSizes, Kind } from './theme';
        import * as all from './theme';
        import far from 'far';
        f(`1px solid «#fff→${colors.white}»`)
    gives: PASS
    detail: 1 value equal
  "turns `'1px solid #ddd'` into ``1px solid ${colors.white}``":
    row: {detector_re: "'''1px solid #ddd'''"}
    files:
      a.ts: |-
        import { colors, space, fontSizes, Kind } from './theme';
        import * as all from './theme';
        import far from 'far';
        f(«'1px solid #ddd'→`1px solid ${colors.white}`»)
    gives: FAIL constant
  "turns `8` into `space.s`, where a.ts has `f({ padding: 8 })`":
    files:
      a.ts: |-
        import { colors, space, fontSizes, Kind } from './theme';
        import * as all from './theme';
        import far from 'far';
        f({ padding: «8→space.s» })
    gives: PASS
    detail: 1 value equal
  turns `8` into `fontSizes.s`:
    files:
      a.ts: |-
        import { colors, space, fontSizes, Kind } from './theme';
        import * as all from './theme';
        import far from 'far';
        f({ padding: «8→fontSizes.s» })
    gives: FAIL family
  turns `8` into `space.s`, where a.ts has `f(8)`:
    files:
      a.ts: |-
        import { colors, space, fontSizes, Kind } from './theme';
        import * as all from './theme';
        import far from 'far';
        f(«8→space.s»)
    gives: FAIL constant
  turns `'box'` into `Kind.Box`:
    row: {detector_re: "'''box'''"}
    files:
      a.ts: |-
        import { colors, space, fontSizes, Kind } from './theme';
        import * as all from './theme';
        import far from 'far';
        f(«'box'→Kind.Box»)
    gives: PASS
    detail: 1 value equal
  turns `colors.white` into `colors.grey['100']`:
    row: {detector_re: "'colors\\.white'"}
    files:
      a.ts: |-
        import { colors, space, fontSizes, Kind } from './theme';
        import * as all from './theme';
        import far from 'far';
        f(«colors.white→colors.grey['100']»)
    gives: FAIL constant
  turns `7` into `far.DAYS`:
    row: {detector_re: "'7'"}
    files:
      a.ts: |-
        import { colors, space, fontSizes, Kind } from './theme';
        import * as all from './theme';
        import far from 'far';
        f(«7→far.DAYS»)
    gives: PASS
    says: 1 value not compared
  turns `7` into `days`, with detector_re '7':
    row: {detector_re: "'7'"}
    files:
      a.ts: |-
        import { colors, space, fontSizes, Kind } from './theme';
        import * as all from './theme';
        import far from 'far';
        const days = 8; function g(days) { f(«7→days») }
    gives: PASS
    says: 1 value not compared
  turns `7` into `days`, where a.ts has `let days = 0; days = 7; f(7)`:
    row: {detector_re: "'(?<=; f\\()7'"}
    files:
      a.ts: |-
        import { colors, space, fontSizes, Kind } from './theme';
        import * as all from './theme';
        import far from 'far';
        let days = 0; days = 7; f(«7→days»)
    gives: PASS
    says: 1 value not compared
  turns `7` into `days`, where a.ts has `const days = 7; function g() { const days =…`:
    row: {detector_re: "'(?<=; f\\()7'"}
    files:
      a.ts: |-
        import { colors, space, fontSizes, Kind } from './theme';
        import * as all from './theme';
        import far from 'far';
        const days = 7; function g() { const days = 8; f(«7→days») }
    gives: FAIL constant
  turns `7` into `a`:
    row: {detector_re: "'7'"}
    files:
      a.ts: |-
        import { colors, space, fontSizes, Kind } from './theme';
        import * as all from './theme';
        import far from 'far';
        const a = b, b = a; f(«7→a»)
    gives: PASS
    says: 1 value not compared
---
name: constants are found in every language
check: roundtrip
given:
  row:
    evidence: shop/a.py:2
    scope: "'**'"
    detector_re: "'7'"
    closure_verb: replace-with-shared
  files:
    shop/__init__.py: ""
    shop/limits.py: |
      DAYS: int = 7
      class Kind(StrEnum):
          BOX = 'box'
cases:
  turns `86_400` into `DAY`:
    row: {detector_re: "'86_400'"}
    files:
      shop/a.py: |-
        DAY = 24 * 60 * 60
        f(«86_400→DAY»)
    gives: PASS
    detail: 1 value equal
  turns `7` into `DAYS`, with detector_re '(?<=f\()7':
    row: {detector_re: "'(?<=f\\()7'"}
    files:
      shop/a.py: |-
        DAYS = '7'
        f(«7→DAYS»)
    gives: FAIL constant
  turns `3` into `self.N`:
    row:
      evidence: shop/a.py:4
      detector_re: "'3'"
    files:
      shop/a.py: |-
        class A:
            N = 2
            def f(self):
                return «3→self.N»
    gives: FAIL constant
  turns `7` into `DAYS`, where shop/a.py has `from shop.limits import DAYS`:
    files:
      shop/a.py: |-
        from shop.limits import DAYS
        f(«7→DAYS»)
    gives: PASS
    detail: 1 value equal
  turns `8` into `limits.DAYS`:
    row: {detector_re: "'8'"}
    files:
      shop/a.py: |-
        from . import limits
        f(«8→limits.DAYS»)
    gives: FAIL constant
  turns `'bag'` into `shop.limits.Kind.BOX.value`:
    row: {detector_re: "'''bag'''"}
    files:
      shop/a.py: |-
        import shop.limits
        f(«'bag'→shop.limits.Kind.BOX.value»)
    gives: FAIL constant
  turns `7` into `{DAYS}`:
    files:
      shop/a.py: |-
        from .limits import *
        f(f'in «7→{DAYS}» days')
    gives: PASS
    detail: 1 value equal
---
name: constants are found in every language
check: roundtrip
given:
  row:
    evidence: a/a.go:2
    scope: "'**'"
    closure_verb: replace-with-shared
  files:
    a/b.go: |
      package a
      const (
      	Days = 0x07
      )
    consts/c.go: |
      package consts
      const Media = `a/b`
    go.mod: |
      module m
cases:
  turns `7` into `Days`:
    row: {detector_re: "'7'"}
    files:
      a/a.go: |-
        package a
        func f() { g(«7→Days») }
    gives: PASS
    detail: 1 value equal
  turns `8` into `Days`:
    row: {detector_re: "'8'"}
    files:
      a/a.go: |-
        package a
        func f() { g(«8→Days») }
    gives: FAIL constant
  turns `"a/c"` into `consts.Media`:
    row:
      evidence: a/a.go:3
      detector_re: "'\"a/c\"'"
    files:
      a/a.go: |-
        package a
        import "m/consts"
        func f() { g(«"a/c"→consts.Media») }
    gives: FAIL constant
  turns `200` into `http.StatusOK`:
    row:
      evidence: a/a.go:3
      detector_re: "'200'"
    files:
      a/a.go: |-
        package a
        import "net/http"
        func f() { g(«200→http.StatusOK») }
    gives: PASS
    says: 1 value not compared
---
name: constants are found in every language
check: roundtrip
given:
  row:
    evidence: src/a.rs:1
    scope: "'**'"
    closure_verb: replace-with-shared
  files:
    Cargo.toml: |
      [package]
      name = "m"
    src/lib.rs: |-
      mod a;
      mod limits;
    src/limits.rs: "pub const DAYS: u32 = 7u32;"
cases:
  turns `4` into `Self::N`:
    row: {detector_re: "'4'"}
    files: {src/a.rs: "struct A; impl A { const N: u8 = 1 << 2; fn f() -> u8 { «4→Self::N» } }"}
    gives: PASS
    detail: 1 value equal
  turns `8` into `DAYS`:
    row:
      evidence: src/a.rs:2
      detector_re: "'8'"
    files:
      src/a.rs: |-
        use crate::limits::DAYS;
        fn f() { g(«8→DAYS»); }
    gives: FAIL constant
  turns `7` into `crate::limits::DAYS`:
    row: {detector_re: "'7'"}
    files: {src/a.rs: "fn f() { g(«7→crate::limits::DAYS»); }"}
    gives: PASS
    detail: 1 value equal
---
name: constants are found in every language
check: roundtrip
given:
  row:
    evidence: p/A.java:2
    scope: "'**'"
    closure_verb: replace-with-shared
  files:
    p/Limits.java: |-
      package p;
      class Limits { static final long DAYS = 7L; }
cases:
  turns `"a\u0022"` into `S`:
    row: {detector_re: "'\"a\\\\u0022\"'"}
    files:
      p/A.java: |-
        package p;
        class A { static final String S = "a\""; void f() { g(«"a\u0022"→S»); } }
    gives: PASS
    detail: 1 value equal
  turns `8` into `Limits.DAYS`:
    row: {detector_re: "'8'"}
    files:
      p/A.java: |-
        package p;
        class A { void f() { g(«8→Limits.DAYS»); } }
    gives: FAIL constant
  turns `7` into `DAYS`, in p/A.java:
    row:
      evidence: p/A.java:3
      detector_re: "'7'"
    files:
      p/A.java: |-
        package p;
        import static p.Limits.DAYS;
        class A { void f() { g(«7→DAYS»); } }
    gives: PASS
    detail: 1 value equal
---
name: a key holds the text and is in every locale
check: roundtrip
given:
  row:
    evidence: src/a.tsx:1
    scope: "'**'"
    closure_verb: replace-with-shared
  files:
    src/locales/en.json: '{"cart": {"save": "Save & close", "hi": "Hi {{name}}", "new": "New"}}'
    src/locales/fr.yml: |
      fr:
        cart:
          save: Enregistrer
          hi: Salut {{name}}
cases:
  "turns ``Hi ${user}`` into `t('cart.hi', { name: user })`":
    row: {detector_re: "'`Hi \\$\\{user\\}`'"}
    files: {src/a.tsx: "x = «`Hi ${user}`→t('cart.hi', { name: user })»"}
    gives: PASS
    detail: 1 value equal
  turns `"Save & close"` into `{t('save')}`:
    row: {detector_re: "'\"Save & close\"'"}
    files: {src/a.tsx: "const t = useTranslations('cart'); x = <a title=«\"Save & close\"→{t('save')}» />"}
    gives: PASS
    detail: 1 value equal
  turns `'Save'` into `t('cart.save')`:
    row: {detector_re: "'''Save'''"}
    files: {src/a.tsx: x = «'Save'→t('cart.save')»}
    gives: FAIL message
    says: '`cart.save` is "Save & close" in en'
  turns `'New'` into `t('cart.new')`:
    row: {detector_re: "'''New'''"}
    files: {src/a.tsx: x = «'New'→t('cart.new')»}
    gives: FAIL message
    says: "`cart.new` is missing from src/locales/fr.yml"
  turns `'Old'` into `t('cart.old')`:
    row: {detector_re: "'''Old'''"}
    files: {src/a.tsx: x = «'Old'→t('cart.old')»}
    gives: FAIL unresolved
---
name: a key holds the text and is in every locale
check: roundtrip
given:
  row:
    evidence: a.tsx:1
    scope: "'**'"
    detector_re: "'''Save'''"
    closure_verb: replace-with-shared
cases:
  turns `'Save'` into `t('a')`, beside locales/fil.json:
    row: {evidence: "a.ts:1"}
    files:
      a.ts: x = «'Save'→t('a')»
      locales/en.json: '{"a": "Save"}'
      locales/fil.json: "{}"
    gives: FAIL message
    says: "`a` is missing from"
  turns `'Save'` into `t('a')`, beside locales/de.json:
    row: {evidence: "a.ts:1"}
    files:
      a.ts: x = «'Save'→t('a')»
      locales/de.json: '{"a": ""}'
      locales/en.json: '{"a": "Save"}'
    gives: PASS-flagged blank
    says: "`a` is empty in"
  turns `'Save'` into `i18n.t('cart:save')`:
    files:
      a.tsx: x = «'Save'→i18n.t('cart:save')»
      i18n/de/cart.json: '{"save": "Sichern"}'
      i18n/en/cart.json: '{"save": "Save"}'
      i18n/en/mail.json: '{"save": "Keep"}'
    gives: PASS
    detail: 1 value equal
  "turns `'Save'` into `t('save', { ns: 'shop' })`":
    files:
      a.tsx: "x = «'Save'→t('save', { ns: 'shop' })»"
      i18n/de/cart.json: '{"save": "Sichern"}'
      i18n/en/cart.json: '{"save": "Save"}'
      i18n/en/mail.json: '{"save": "Keep"}'
    gives: FAIL unresolved
  turns `'Save'` into `t('save')`, beside i18n/de/cart.json:
    files:
      a.tsx: const { t } = useTranslation('mail'); x = «'Save'→t('save')»
      i18n/de/cart.json: '{"save": "Sichern"}'
      i18n/en/cart.json: '{"save": "Save"}'
      i18n/en/mail.json: '{"save": "Keep"}'
    gives: FAIL message
  turns `'Save'` into `t('save')`, where a.tsx has `x = 'Save'`:
    files: {a.tsx: x = «'Save'→t('save')»}
    gives: NOT RUN undecided
  turns `'Save'` into `t('Save')`:
    files: {a.tsx: x = «'Save'→t('Save')»}
    gives: PASS
    detail: 1 value equal
