name: styles/tokens.css
given:
  files:
    styles/tokens.css: |-
      :root { --ink: #123; --paper: #fff; --page: var(--paper); --rule: var(--ink); --rgb: 17 34 51; --space-2: 8px;
             --space-4: calc(var(--space-2) * 2); --space-r: 1rem; --font-size-sm: 14px; --odd: 14px; --ring: var(--loop);
             --loop: var(--ring); --both: light-dark(#fff, #000); --weight-bold: 700; --soft: var(--unset, 2px);
             --mixed: color-mix(in srgb, red, blue); --face: 'Inter', serif; }
           .dark { --paper: #000; --only-dark: #fff; --rule: #112233 }
           @media (min-width: 40em) { :root { --space-2: 12px } }
---
name: a rename declares its own name
uses: styles/tokens.css
check: names
given:
  row:
    evidence: a.css:1
    scope: "'**'"
    detector_re: "'--lift'"
    closure_verb: rename
    rename: "--lift->--rise"
  files: {a.css: "a { top: var(--lift) }"}
  edits: [[a.css, lift, rise]]
cases:
  turns `lift` into `rise`, and turns `lift` into `rise`, as names sees it:
    files: {b.css: "b { --«lift→rise»: 1px; left: 0 }"}
    gives: PASS
  turns `lift` into `rise`, and turns `lift` into `rise`, as roundtrip sees it:
    check: roundtrip
    files: {b.css: "b { --«lift→rise»: 1px; left: 0 }"}
    gives: PASS
  turns `lift` into `rise`, as names sees it:
    gives: FAIL token
  turns `lift` into `rise`, as roundtrip sees it:
    check: roundtrip
    gives: PASS
---
name: a functional row may change a constant and not a style
uses: styles/tokens.css
check: names
given:
  row:
    evidence: a.py:1
    scope: "'**'"
    detector_re: "'5'"
    closure_verb: replace-with-shared
    proof_class: FN
cases:
  turns `5` into `LIMIT`, as names sees it:
    files:
      a.py: |
        wait(«5→LIMIT»)
        LIMIT = 30
    gives: PASS
  turns `5` into `LIMIT`, as roundtrip sees it:
    check: roundtrip
    files:
      a.py: |
        wait(«5→LIMIT»)
        LIMIT = 30
    gives: PASS-flagged functional
  turns `9px` into `var(--space-2)`, as names sees it:
    row:
      evidence: a.css:1
      detector_re: "'9px'"
    files: {a.css: "a { top: «9px→var(--space-2)» }"}
    gives: PASS
  turns `9px` into `var(--space-2)`, as roundtrip sees it:
    check: roundtrip
    row:
      evidence: a.css:1
      detector_re: "'9px'"
    files: {a.css: "a { top: «9px→var(--space-2)» }"}
    gives: FAIL differs
---
name: a component's override is no theme in any file
check: roundtrip
given:
  row:
    evidence: a.css:1
    scope: "'**'"
    detector_re: "'#123'"
    closure_verb: replace-with-shared
cases:
  turns `#123` into `var(--ink)`, beside tokens.css:
    files:
      a.css: "a { color: «#123→var(--ink)» }"
      tokens.css: ":root { --ink: #123 } .card { --ink: red }"
    gives: PASS
    detail: 1 value equal
  turns `#123` into `var(--ink)`, beside styles/card.css:
    files:
      a.css: "a { color: «#123→var(--ink)» }"
      styles/card.css: ".card { --ink: red }"
      styles/tokens.css: |-
        :root { --ink: #123; --paper: #fff; --page: var(--paper); --rule: var(--ink); --rgb: 17 34 51; --space-2: 8px;
               --space-4: calc(var(--space-2) * 2); --space-r: 1rem; --font-size-sm: 14px; --odd: 14px; --ring: var(--loop);
               --loop: var(--ring); --both: light-dark(#fff, #000); --weight-bold: 700; --soft: var(--unset, 2px);
               --mixed: color-mix(in srgb, red, blue); --face: 'Inter', serif; }
             .dark { --paper: #000; --only-dark: #fff; --rule: #112233 }
             @media (min-width: 40em) { :root { --space-2: 12px } }
    gives: PASS
    detail: 1 value equal
---
name: a component's own property reaches only its parts
check: roundtrip
given:
  row:
    evidence: a.css:1
    scope: "'**'"
    detector_re: "'#123'"
    closure_verb: replace-with-shared
  files:
    card.css: ".card { --edge: #123; top: 0 }"
    shell.css: ".app { --rim: #123; top: 0 }"
cases:
  "turns `#123` into `var(--edge)`, where a.css has `.a { color: #123 }`":
    files: {a.css: ".a { color: «#123→var(--edge)» }"}
    gives: FAIL unresolved
    says: "`--edge` is declared only inside `.card`, in card.css"
  turns `#123` into `var(--rim)`:
    files: {a.css: ".a { color: «#123→var(--rim)» }"}
    gives: PASS
    detail: 1 value equal
  "turns `#123` into `var(--edge)`, where a.css has `.card .a { color: #123 }`":
    files: {a.css: ".card .a { color: «#123→var(--edge)» }"}
    gives: PASS
    detail: 1 value equal
  "turns `#123` into `var(--edge)`, where a.css has `.card__title { color: #123 }`":
    files: {a.css: ".card__title { color: «#123→var(--edge)» }"}
    gives: PASS
    detail: 1 value equal
---
name: a component's own property reaches only its parts
check: roundtrip
given:
  row: {closure_verb: replace-with-shared}
cases:
  turns `'#123'` into `'var(--edge)'`:
    row:
      evidence: Card.tsx:1
      scope: "'**'"
      detector_re: "'''#123'''"
    files:
      Card.tsx: "x = <a style={{ color: «'#123'→'var(--edge)'» }} />"
      card.css: ".card { --edge: #123; top: 0 }"
      shell.css: ".app { --rim: #123; top: 0 }"
    gives: PASS
    detail: 1 value equal
  turns `9px` into `var(--edge)`:
    check: names
    row:
      evidence: a.css:1
      detector_re: 9px
    files:
      a.css: ".a { top: «9px→var(--edge)» }"
      card.module.css: ".box { --edge: 9px; left: 0 }"
    gives: FAIL token
---
name: sass and less each load their own file
check: roundtrip
given:
  row:
    scope: "'**'"
    closure_verb: replace-with-shared
  files:
    _v.scss: "$gap: 8px;"
    v.less: "@gap: 9px;"
    w.less: "@gap: 2px;"
    w.scss: "$gap: 1px;"
cases:
  turns `8px` into `v.$gap`:
    row:
      evidence: a.scss:1
      detector_re: "'8px'"
    files: {a.scss: "@use 'v'; a { gap: «8px→v.$gap» }"}
    gives: PASS
    detail: 1 value equal
  turns `2px` into `@gap`:
    row:
      evidence: a.less:1
      detector_re: "'2px'"
    files: {a.less: "@import 'w'; a { gap: «2px→@gap» }"}
    gives: PASS
    detail: 1 value equal
