# An import that does not resolve is only flagged where the code allows for that.
check: names
given:
  files:
    pyproject.toml: |
      [project]
      name = "shop"
      dependencies = ["pytest"]
    package.json: '{"dependencies": {}}'
cases:
  it is under a test of the platform:
    files:
      «→a.py»: |
        import sys
        if sys.platform == 'win32':
            import leftpad
    gives: PASS-flagged package
  it is under another condition:
    files:
      «→a.py»: |
        if DEBUG:
            import leftpad
    gives: FAIL package
  it is in a plain function:
    files:
      «→a.py»: |
        def f():
            log('start')
            import leftpad
    gives: FAIL package
  its function only speaks of it:
    files:
      «→a.py»: |
        def f():
            log('loading leftpad now')
            import leftpad
    gives: FAIL package
  its function skips without it:
    files:
      «→a.py»: |
        def f():
            pytest.importorskip('leftpad')
            import leftpad
    gives: PASS-flagged package
  its line ends in some comment:
    files:
      «→a.py»: |
        import leftpad  # Pads.
    gives: FAIL package
  its line ends in a string that reads like an excuse:
    files:
      «→a.py»: |
        import leftpad; a = 'type: ignore'
      «→b.ts»: |
        const a = '@ts-ignore'
        import b from 'padleft';
    gives: FAIL package; FAIL package
  base imports a package whose name starts the same:
    files:
      old.ts: |
        import a from 'leftpad-core';
      «→b.ts»: |
        import b from 'leftpad';
    gives: FAIL package
  base imports the package itself:
    files:
      old.ts: |
        import a from 'leftpad/core';
      «→b.ts»: |
        import b from 'leftpad';
    gives: PASS
  base imports a name that is spelt like the package:
    files:
      old.py: |
        from pytest import leftpad
      «→b.py»: |
        import leftpad
    gives: FAIL package
  only vendored code imports it:
    files:
      vendor/old.ts: |
        import a from 'leftpad';
      «→b.ts»: |
        import b from 'leftpad';
    gives: FAIL package
  only another language imports it:
    files:
      old.py: |
        import leftpad
      «→b.ts»: |
        import b from 'leftpad';
    gives: FAIL package
  a Go example imports it:
    files:
      go.mod: |
        module example.com/shop
      «→examples/a.go»: |
        package main

        import "example.org/leftpad"
    gives: FAIL package
  a component uses a Sass variable that nothing declares:
    files:
      «→a.vue»: |
        <style lang="scss">
        a { top: $gaps }
        </style>
    gives: PASS-flagged token
  an edited sheet gains an unknown token:
    files:
      a.css: |
        :root { --ink: red }
        a { color: var(--ink);«→ top: var(--gap)» }
    gives: PASS-flagged token
---
check: names
given:
  row: {evidence: "a.ts:1", detector_re: old, rename: old->fresh, scope: "['**']"}
  files:
    a.ts: |
      export const «old→fresh» = 1;
    b.ts: |-
      export const one = 1;
      «→export const two = 2;
      »
cases:
  a rename brings in a helper of its own:
    files:
      c.ts: |
        import { one«→, two» } from './b';
    gives: FAIL not-in-base
  a rename brings in its new name:
    files:
      c.ts: |
        import { «old→fresh» } from './a';
    gives: PASS
  a qualified rename leaves a user behind:
    row: {rename: shop.old->shop.fresh}
    files:
      c.ts: |
        import { old } from './a';
    gives: FAIL left-behind
  a moved index leaves a user behind:
    row: {rename: cart/index.ts->basket/index.ts}
    files:
      «cart→basket»/index.ts: |
        export const cart = 1;
      c.ts: |
        import * as all from './cart';
    gives: FAIL left-behind
---
check: names
cases:
  an extraction brings in a package of its own:
    row: {evidence: "a.ts:1", detector_re: pad, closure_verb: extract-to-shared, scope: "['**']"}
    files:
      package.json: '{"dependencies": {«→"leftpad": "1"»}}'
      a.ts: |
        «→import left from 'leftpad';
        »«pad→left»(1);
    gives: FAIL not-in-base
  a sweep in Python uses a key that no catalog has:
    row: {evidence: "a.py:2", detector_re: Save}
    files:
      locales/en.json: '{"save": "Save"}'
      a.py: |
        from i18n import t
        show(«'Save'→t('keep')»)
      i18n.py: |
        def t(key): ...
    gives: FAIL key
