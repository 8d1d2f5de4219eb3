name: styles/tokens.css
given:
  files:
    styles/tokens.css: |-
      :root { --ink: #123; --paper: #fff; --page: var(--paper); --rule: var(--ink); --rgb: 17 34 51; --space-2: 8px;
             --space-4: calc(var(--space-2) * 2); --space-r: 1rem; --font-size-sm: 14px; --odd: 14px; --ring: var(--loop);
             --loop: var(--ring); --both: light-dark(#fff, #000); --weight-bold: 700; --soft: var(--unset, 2px);
             --mixed: color-mix(in srgb, red, blue); --face: 'Inter', serif; }
           .dark { --paper: #000; --only-dark: #fff; --rule: #112233 }
           @media (min-width: 40em) { :root { --page-margin: 12px } }
---
name: the files around styles/_get.scss
given:
  files:
    other.scss: "$gap: 9px; b { top: $gap }"
    styles/_get.scss: |-
      @use 'scale'; @function times($n, $by: scale.$unit) { @return $n * $by; }
                @function size($key) { @if not $key { @error 'no key'; } @return map.get(scale.$font-sizes, $key); }
                @function again($n: again()) { @return again(); }
    styles/_index.scss: "@forward 'scale' as s-*;"
    styles/_scale.scss: |-
      $unit: 4px !default; $unit: 5px !default; $gap: $unit * 2; $half: math.div($gap, 2);
                $ink: #123; $dim: darken($ink, 5%); $font-sizes: (sm: 14px, 'lg': $gap * 3, /* more */ deep: (x: 1px));
---
name: a custom property is compared in every theme
uses: styles/tokens.css
check: roundtrip
given:
  row:
    evidence: a.css:1
    scope: "'**'"
    detector_re: "'white'"
    closure_verb: replace-with-shared
  files: {b.css: ".b { --ink: red }"}
cases:
  turns `rgb(17, 34, 51)` into `var(--ink)`:
    row: {detector_re: "'rgb\\(17, 34, 51\\)'"}
    files: {a.css: "a { color: «rgb(17, 34, 51)→var(--ink)» }"}
    gives: PASS
    detail: 1 value equal
  turns `#123` into `var(--rule)`:
    row: {detector_re: "'#123'"}
    files: {a.css: "a { color: «#123→var(--rule)» }"}
    gives: PASS
    detail: 1 value equal in 2 themes
  turns `#11223380` into `rgb(var(--rgb) / 50%)`:
    row: {detector_re: "'#11223380'"}
    files: {a.css: "a { color: «#11223380→rgb(var(--rgb) / 50%)» }"}
    gives: PASS
    detail: 1 value equal
  turns `#124` into `var(--ink)`:
    row: {detector_re: "'#124'"}
    files: {a.css: "a { color: «#124→var(--ink)» }"}
    gives: FAIL differs
    says: "`var(--ink)` is #112233, and it replaces #112244"
  turns `white` into `var(--page)`:
    files: {a.css: "a { color: «white→var(--page)» }"}
    gives: FAIL differs
    says: "`var(--page)` is #000000 under `.dark`"
  turns `white` into `var(--both)`:
    files: {a.css: "a { color: «white→var(--both)» }"}
    gives: FAIL differs
  turns `white` into `var(--only-dark)`:
    files: {a.css: "a { color: «white→var(--only-dark)» }"}
    gives: FAIL unresolved
  turns `white` into `var(--ring)`:
    files: {a.css: "a { color: «white→var(--ring)» }"}
    gives: FAIL unresolved
  turns `white` into `var(--nothing, white)`:
    files: {a.css: "a { color: «white→var(--nothing, white)» }"}
    gives: FAIL unresolved
  turns `white` into `var(--bs-white)`:
    files: {a.css: "a { color: «white→var(--bs-white)» }"}
    gives: NOT RUN undecided
  turns `#123` into `var(--ink)`:
    row: {detector_re: "'#123'"}
    files: {a.css: "a { --ink: red; color: «#123→var(--ink)» }"}
    gives: FAIL differs
  turns `purple` into `var(--mixed)`:
    row: {detector_re: "'purple'"}
    files: {a.css: "a { color: «purple→var(--mixed)» }"}
    gives: NOT RUN undecided
  turns `Inter, serif` into `var(--face)`:
    row: {detector_re: "'Inter, serif'"}
    files: {a.css: "a { font-family: «Inter, serif→var(--face)» }"}
    gives: PASS
    detail: 1 value equal
  turns `bold` into `var(--weight-bold)`:
    row: {detector_re: "'bold'"}
    files: {a.css: "a { font-weight: «bold→var(--weight-bold)» }"}
    gives: PASS
    detail: 1 value equal
---
name: a garbled reference is no token
uses: styles/tokens.css
check: roundtrip
given:
  row:
    evidence: a.scss:1
    scope: "'**'"
    detector_re: "'#123'"
    closure_verb: replace-with-shared
cases:
  turns `#123` into `var()`:
    files: {a.scss: "a { color: «#123→var()» }"}
    gives: FAIL unresolved
  turns `#123` into `var(ink)`:
    files: {a.scss: "a { color: «#123→var(ink)» }"}
    gives: FAIL unresolved
  turns `#123` into `var(--ink =)`:
    files: {a.scss: "a { color: «#123→var(--ink =)» }"}
    gives: FAIL unresolved
  turns `#123` into `(--ink)`:
    files: {a.scss: "a { color: «#123→(--ink)» }"}
    gives: NOT RUN undecided
  turns `#123` into `vra(--ink)`:
    files: {a.scss: "a { color: «#123→vra(--ink)» }"}
    gives: NOT RUN undecided
  turns `#123` into `css-var(ink)`:
    files: {a.scss: "a { color: «#123→css-var(ink)» }"}
    gives: PASS
    says: 1 value not compared
---
name: a garbled reference is no token
uses: styles/tokens.css
check: roundtrip
given:
  row:
    evidence: a.ts:1
    scope: "'**'"
    detector_re: "'#123'"
    closure_verb: replace-with-shared
cases:
  turns `#123` into `var(--ink]`:
    files: {a.ts: "a = { color: '«#123→var(--ink]»' }"}
    gives: FAIL unresolved
---
name: lengths are evaluated and keep their family
uses: styles/tokens.css
check: roundtrip
given:
  row:
    evidence: a.css:1
    scope: "'**'"
    detector_re: "'8px 16px'"
    closure_verb: replace-with-shared
cases:
  turns `8px 16px` into `var(--space-2) var(--space-4)`:
    files: {a.css: "a { padding: «8px 16px→var(--space-2) var(--space-4)» }"}
    gives: PASS
    detail: 2 values equal
  turns `8px 16px` into `var(--space-4) var(--space-2)`:
    files: {a.css: "a { padding: «8px 16px→var(--space-4) var(--space-2)» }"}
    gives: FAIL differs; FAIL differs
  turns `-8px` into `calc(-1 * var(--space-2))`:
    row: {detector_re: "'-8px'"}
    files: {a.css: "a { margin: «-8px→calc(-1 * var(--space-2))» }"}
    gives: PASS
    detail: 1 value equal
  turns `-8px` into `-var(--space-2)`:
    row: {detector_re: "'-8px'"}
    files: {a.css: "a { margin: «-8px→-var(--space-2)» }"}
    gives: FAIL differs
  turns `calc(100% - 8px)` into `calc(100% - var(--space-2))`:
    row: {detector_re: "'calc\\(100% - 8px\\)'"}
    files: {a.css: "a { top: «calc(100% - 8px)→calc(100% - var(--space-2))» }"}
    gives: PASS
    detail: 1 value equal
  turns `2px` into `var(--soft)`:
    row: {detector_re: "'2px'"}
    files: {a.css: "a { top: «2px→var(--soft)» }"}
    gives: PASS
    detail: 1 value equal
  turns `16px` into `var(--space-r)`:
    row: {detector_re: "'16px'"}
    files: {a.css: "a { padding: «16px→var(--space-r)» }"}
    gives: FAIL differs
  turns `14px` into `var(--font-size-sm)`:
    row: {detector_re: "'14px'"}
    files: {a.css: "a { padding: «14px→var(--font-size-sm)» }"}
    gives: FAIL family
  turns `14px` into `var(--odd)`:
    row: {detector_re: "'14px'"}
    files: {a.css: "a { padding: «14px→var(--odd)» }"}
    gives: PASS
    detail: 1 value equal
  turns `8px` into `var(--space-2)`:
    row: {detector_re: "'8px'"}
    files: {a.css: "a { border-radius: «8px→var(--space-2)» }"}
    gives: FAIL family
---
name: one token for another is compared too
uses: styles/tokens.css
check: roundtrip
given:
  row:
    evidence: a.css:1
    scope: "'**'"
    closure_verb: replace-with-shared
cases:
  turns `var(--paper)` into `var(--page)`:
    row: {detector_re: "'var\\(--paper\\)'"}
    files: {a.css: "a { color: «var(--paper)→var(--page)» }"}
    gives: PASS
    detail: 1 value equal in 2 themes
  turns `--paper` into `--ink`:
    row: {detector_re: "'--paper'"}
    files: {a.css: "a { color: var(«--paper→--ink») }"}
    gives: FAIL differs
  turns `#123` into `var(--ink)`:
    row: {detector_re: "'#123'"}
    files: {a.css: "a { color: var(--paper, «#123→var(--ink)») }"}
    gives: PASS
    detail: 1 value equal
---
name: the own package decides then its dependency
check: roundtrip
given:
  row:
    evidence: apps/shop/a.css:1
    scope: "'**'"
    detector_re: "'#111'"
    closure_verb: replace-with-shared
  files:
    apps/admin/package.json: '{"dependencies": {"ui": "*"}}'
    apps/shop/dist/built.css: ":root { --ink: #999 }"
    apps/shop/theme.css: ":root { --ink: #111 }"
    packages/ui/package.json: '{"name": "ui"}'
    packages/ui/theme.css: ":root { --ink: #222; --rule: #333 }"
cases:
  turns `#111` into `var(--ink)`, in apps/shop/a.css:
    files: {apps/shop/a.css: "a { color: «#111→var(--ink)» }"}
    gives: PASS
    detail: 1 value equal
  turns `#333` into `var(--rule)`:
    row: {detector_re: "'#333'"}
    files: {apps/shop/a.css: "a { color: «#333→var(--rule)» }"}
    gives: PASS
    detail: 1 value equal
  turns `#111` into `var(--ink)`, in apps/admin/a.css:
    row: {evidence: "apps/admin/a.css:1"}
    files: {apps/admin/a.css: "a { color: «#111→var(--ink)» }"}
    gives: FAIL differs
  turns `#222` into `var(--ink)`:
    row:
      evidence: apps/admin/a.css:1
      detector_re: "'#222'"
    files: {apps/admin/a.css: "a { color: «#222→var(--ink)» }"}
    gives: PASS
    detail: 1 value equal
  turns `#111` into `var(--ink)`, in apps/blog/a.css:
    row: {evidence: "apps/blog/a.css:1"}
    files: {apps/blog/a.css: "a { color: «#111→var(--ink)» }"}
    gives: FAIL differs
---
name: a wrapper class can be the root
check: roundtrip
given:
  row:
    evidence: a.scss:1
    scope: "'**'"
    closure_verb: replace-with-shared
  files:
    b.scss: ".app .b { --ink: red; top: 0 }"
    css/theme.scss: |-
      $ink: #123;
      .app { --ink: #{$ink}; --paper: #fff; &.theme--dark { --paper: #000 } }
cases:
  turns `#123` into `var(--ink)`:
    row: {detector_re: "'#123'"}
    files: {a.scss: "a { color: «#123→var(--ink)» }"}
    gives: PASS
    detail: 1 value equal
  turns `#fff` into `var(--paper)`:
    row: {detector_re: "'#fff'"}
    files: {a.scss: "a { color: «#fff→var(--paper)» }"}
    gives: FAIL differs
---
name: a theme may be a file of its own
uses: styles/tokens.css
check: roundtrip
given:
  row:
    evidence: a.css:1
    scope: "'**'"
    detector_re: "'#123'"
    closure_verb: replace-with-shared
cases:
  "turns `#123` into `var(--ink)`, where styles/themes/sea.css has `.sea { --ink: blue }`":
    files:
      a.css: "a { color: «#123→var(--ink)» }"
      styles/themes/sea.css: ".sea { --ink: blue }"
    gives: FAIL differs
  "turns `#123` into `var(--ink)`, where styles/themes/sea.css has `:root { --ink: blue }`":
    files:
      a.css: "a { color: «#123→var(--ink)» }"
      styles/themes/sea.css: ":root { --ink: blue }"
    gives: FAIL differs
---
name: strings and style objects hold css
uses: styles/tokens.css
check: roundtrip
given:
  row:
    evidence: a.tsx:1
    scope: "'**'"
    detector_re: "'8'"
    closure_verb: replace-with-shared
cases:
  "turns `8` into `'var(--space-2)'`, where a.tsx has `x = <a style={{ padding: 8 }} />`":
    files: {a.tsx: "x = <a style={{ padding: «8→'var(--space-2)'» }} />"}
    gives: PASS
    detail: 1 value equal
  "turns `8` into `'var(--space-2)'`, where a.tsx has `x = <a style={{ lineHeight: 8 }} />`":
    files: {a.tsx: "x = <a style={{ lineHeight: «8→'var(--space-2)'» }} />"}
    gives: FAIL differs
  turns `'14px'` into `'var(--font-size-sm)'`:
    row: {detector_re: "'''14px'''"}
    files: {a.tsx: "x = <a style={{ padding: «'14px'→'var(--font-size-sm)'» }} />"}
    gives: FAIL family
  turns `#123` into `var(--ink)`, in a.tsx:
    row: {detector_re: "'#123'"}
    files: {a.tsx: "x = <a style={{ border: '1px solid «#123→var(--ink)»' }} />"}
    gives: PASS
    detail: 1 value equal
  turns `#fff` into `var(--paper)`, in a.tsx:
    row: {detector_re: "'#fff'"}
    files: {a.tsx: "x = css`top: ${a}; color: «#fff→var(--paper)»;`"}
    gives: FAIL differs
---
name: strings and style objects hold css
uses: styles/tokens.css
check: roundtrip
given:
  row:
    evidence: a.vue:1
    scope: "'**'"
    closure_verb: replace-with-shared
cases:
  turns `#fff` into `var(--paper)`, in a.vue:
    row: {detector_re: "'#fff'"}
    files: {a.vue: "<style scoped>a { color: «#fff→var(--paper)» }</style>"}
    gives: FAIL differs
  turns `#123` into `var(--ink)`, in a.vue:
    row: {detector_re: "'#123'"}
    files: {a.vue: '<template><a style="color: «#123→var(--ink)»" /></template>'}
    gives: PASS
    detail: 1 value equal
---
name: sass follows modules maps and defaults
uses: the files around styles/_get.scss
check: roundtrip
given:
  row:
    evidence: src/a.scss:1
    scope: "'**'"
    detector_re: "'8px'"
    closure_verb: replace-with-shared
cases:
  "turns `8px` into `t.$gap`, where src/a.scss has `@use '../styles/scale' as t; a { gap: 8px }`":
    files: {src/a.scss: "@use '../styles/scale' as t; a { gap: «8px→t.$gap» }"}
    gives: PASS
    detail: 1 value equal
  turns `8px` into `t.$gaps`:
    files: {src/a.scss: "@use '../styles/scale' as t; a { gap: «8px→t.$gaps» }"}
    gives: FAIL unresolved
---
name: sass follows modules maps and defaults
uses: the files around styles/_get.scss
check: roundtrip
given:
  row:
    evidence: src/a.scss:1
    scope: "'**'"
    detector_re: "'8px'"
    closure_verb: replace-with-shared
cases:
  turns `4px` into `styles.$s-half`:
    row: {detector_re: "'4px'"}
    files: {src/a.scss: "@use 'styles'; a { gap: «4px→styles.$s-half» }"}
    gives: PASS
    detail: 1 value equal
  turns `-8px` into `-$gap`:
    row: {detector_re: "'-8px'"}
    files: {src/a.scss: "@use '@/styles/scale' as *; a { top: «-8px→-$gap» }"}
    gives: PASS
    detail: 1 value equal
  "turns `8px` into `$gap`, where src/a.scss has `$gap: 2px; a { gap: 8px }`":
    files: {src/a.scss: "$gap: 2px; a { gap: «8px→$gap» }"}
    gives: FAIL differs
  turns `4px` into `scale.$unit`:
    row: {detector_re: "'4px'"}
    files: {src/a.scss: "@use '../styles/scale' with ($unit: 1px); a { gap: «4px→scale.$unit» }"}
    gives: FAIL differs
  turns `8px` into `l.$gap`:
    files: {src/a.scss: "@use 'library' as l; a { gap: «8px→l.$gap» }"}
    gives: NOT RUN undecided
  turns `rgba(17, 34, 51, .5)` into `rgba($ink, 0.5)`:
    row: {detector_re: "'rgba\\(17, 34, 51, \\.5\\)'"}
    files: {src/a.scss: "a { color: «rgba(17, 34, 51, .5)→rgba($ink, 0.5)» }"}
    gives: PASS
    detail: 1 value equal
  turns `#123` into `$dim`:
    row: {detector_re: "'#123'"}
    files: {src/a.scss: "a { color: «#123→$dim» }"}
    gives: NOT RUN undecided
  turns `24px` into `map.get($font-sizes, lg)`:
    row: {detector_re: "'24px'"}
    files: {src/a.scss: "a { font-size: «24px→map.get($font-sizes, lg)» }"}
    gives: PASS
    detail: 1 value equal
  turns `1px` into `map-get($font-sizes, deep, x)`:
    row: {detector_re: "'1px'"}
    files: {src/a.scss: "a { font-size: «1px→map-get($font-sizes, deep, x)» }"}
    gives: PASS
    detail: 1 value equal
  turns `8px` into `#{$gap}`:
    files: {src/a.scss: "a { width: calc(1% + «8px→#{$gap}») }"}
    gives: PASS
    detail: 1 value equal
  "turns `8px` into `$gap`, where src/a.scss has `@media (min-width: 8px) { a { top: 0 } }`":
    files: {src/a.scss: "@media (min-width: «8px→$gap») { a { top: 0 } }"}
    gives: PASS
    detail: 1 value equal
  turns `14px` into `get.size(lg)`:
    row: {detector_re: "'14px'"}
    files: {src/a.scss: "@use '../styles/get'; a { font-size: «14px→get.size(lg)» }"}
    gives: FAIL differs
---
name: sass follows modules maps and defaults
uses: the files around styles/_get.scss
check: roundtrip
given:
  row:
    evidence: src/a.scss:1
    scope: "'**'"
    detector_re: "'8px'"
    closure_verb: replace-with-shared
cases:
  "turns `8px` into `$gap`, where src/a.scss has `a { gap: 8px }`":
    files: {src/a.scss: "a { gap: «8px→$gap» }"}
    gives: PASS
    detail: 1 value equal
  "turns `8px` into `t.$gap`, where src/a.scss has `a { gap: 8px }`":
    files: {src/a.scss: "a { gap: «8px→t.$gap» }"}
    gives: FAIL unresolved
  turns `8px` into `step(2)`:
    files: {src/a.scss: "a { gap: «8px→step(2)» }"}
    gives: PASS
    says: 1 value not compared
  turns `8px` into `times(2)`:
    files: {src/a.scss: "a { gap: «8px→times(2)» }"}
    gives: PASS
    detail: 1 value equal
  turns `8px` into `again()`:
    files: {src/a.scss: "a { gap: «8px→again()» }"}
    gives: NOT RUN undecided
---
name: sass follows modules maps and defaults
uses: the files around styles/_get.scss
check: roundtrip
given:
  row:
    evidence: src/a.scss:1
    scope: "'**'"
    detector_re: "'14px'"
    closure_verb: replace-with-shared
cases:
  turns `14px` into `map.get($font-sizes, sm)`:
    files: {src/a.scss: "a { gap: «14px→map.get($font-sizes, sm)» }"}
    gives: FAIL family
  turns `14px` into `map.get($font-sizes, xl)`:
    files: {src/a.scss: "a { gap: «14px→map.get($font-sizes, xl)» }"}
    gives: FAIL unresolved
---
name: sass follows modules maps and defaults
uses: the files around styles/_get.scss
check: roundtrip
given:
  row:
    evidence: src/a.scss:1
    scope: "'**'"
    detector_re: "'\\$unit'"
    closure_verb: replace-with-shared
cases:
  turns `$unit` into `$half`:
    files: {src/a.scss: "a { gap: «$unit→$half» }"}
    gives: PASS
    detail: 1 value equal
  turns `$unit` into `$gap`:
    files: {src/a.scss: "a { gap: «$unit→$gap» }"}
    gives: FAIL differs
---
name: sass follows modules maps and defaults
check: roundtrip
given:
  row:
    evidence: a.less:1
    scope: "'**'"
    closure_verb: replace-with-shared
  files: {vars.less: "@gap: (@unit * 2); @unit: 4px;"}
cases:
  turns `8px` into `@gap`:
    row: {detector_re: "'8px'"}
    files: {a.less: "@import 'vars'; a { gap: «8px→@gap» }"}
    gives: PASS
    detail: 1 value equal
  turns `9px` into `@gap`:
    row: {detector_re: "'9px'"}
    files: {a.less: "@import 'vars'; a { gap: «9px→@gap» }"}
    gives: FAIL differs
---
name: json tokens stand in for the sheets built from them
check: roundtrip
given:
  row:
    evidence: a.scss:1
    scope: "'**'"
    detector_re: "'red'"
    closure_verb: replace-with-shared
  files:
    .gate.yaml: "tokens: [brand.json]"
    brand.json: '{"gap": {"s": "4px"}}'
    design/base.tokens.json: |-
      {"color": {"$type": "color", "red": {"$value": {"colorSpace": "srgb", "components": [1, 0, 0]}},
              "alert": {"$value": "{color.red}"}, "paper": {"$value": "#fff"}},
              "step": {"$type": "duration", "$value": {"value": 2, "unit": "s"}}}
    design/dark.tokens.json: '{"color": {"paper": {"$value": "#000"}}}'
cases:
  turns `red` into `var(--color-alert)`:
    files: {a.scss: "a { color: «red→var(--color-alert)» }"}
    gives: PASS
    detail: 1 value equal
  turns `red` into `$color-alert`:
    files: {a.scss: "a { color: «red→$color-alert» }"}
    gives: PASS
    detail: 1 value equal
  turns `#fff` into `var(--color-paper)`:
    row: {detector_re: "'#fff'"}
    files: {a.scss: "a { color: «#fff→var(--color-paper)» }"}
    gives: FAIL differs
  turns `2000ms` into `var(--step)`:
    row: {detector_re: "'2000ms'"}
    files: {a.scss: "a { animation-delay: «2000ms→var(--step)» }"}
    gives: PASS
    detail: 1 value equal
  turns `4px` into `var(--gap-s)`:
    row: {detector_re: "'4px'"}
    files: {a.scss: "a { top: «4px→var(--gap-s)» }"}
    gives: PASS
    detail: 1 value equal
---
name: utility classes take their values from the theme
uses: styles/tokens.css
check: roundtrip
given:
  row:
    evidence: a.tsx:1
    scope: "'**'"
    closure_verb: replace-with-shared
  files:
    tailwind.config.js: |-
      const brand = { DEFAULT: '#123', 100: '#eee' };
      export default { theme: { extend: {
              colors: { alert: '#b3263e', danger: '#b3263e', brand, paper: 'var(--paper)', made: make() }, spacing: { 2: '8px' },
              fontSize: { note: ['14px', '20px'] } } } }
cases:
  turns `text-[#b3263e]` into `text-alert`:
    row: {detector_re: "'text-\\[#b3263e\\]'"}
    files: {a.tsx: 'x = <a className="flex «text-[#b3263e]→text-alert»" />'}
    gives: PASS
    detail: 1 value equal
  turns `[#b3263e]` into `alert`:
    row: {detector_re: "'\\[#b3263e\\]'"}
    files: {a.tsx: 'x = <a className="flex hover:text-«[#b3263e]→alert»/50" />'}
    gives: PASS
    detail: 1 value equal
  turns `text-[14px]` into `text-note`:
    row: {detector_re: "'text-\\[14px\\]'"}
    files: {a.tsx: 'x = <a className="flex «text-[14px]→text-note»" />'}
    gives: PASS
    detail: 1 value equal
  turns `-mt-[8px]` into `-mt-2`:
    row: {detector_re: "'-mt-\\[8px\\]'"}
    files: {a.tsx: 'x = <a className="flex «-mt-[8px]→-mt-2»" />'}
    gives: PASS
    detail: 1 value equal
  turns `px-[8px] py-[8px]` into `p-2`:
    row: {detector_re: "'px-\\[8px\\] py-\\[8px\\]'"}
    files: {a.tsx: 'x = <a className="flex «px-[8px] py-[8px]→p-2»" />'}
    gives: PASS
    detail: 2 values equal
  turns `p-[16px]` into `p-4`:
    row: {detector_re: "'p-\\[16px\\]'"}
    files: {a.tsx: 'x = <a className="flex «p-[16px]→p-4»" />'}
    gives: FAIL differs
  turns `p-[1rem]` into `p-4`:
    row: {detector_re: "'p-\\[1rem\\]'"}
    files: {a.tsx: 'x = <a className="flex «p-[1rem]→p-4»" />'}
    gives: PASS
    detail: 1 value equal
  turns `p-[14px]` into `p-[var(--font-size-sm)]`:
    row: {detector_re: "'p-\\[14px\\]'"}
    files: {a.tsx: 'x = <a className="flex «p-[14px]→p-[var(--font-size-sm)]»" />'}
    gives: FAIL family
---
name: utility classes take their values from the theme
uses: styles/tokens.css
check: roundtrip
given:
  row:
    evidence: a.tsx:1
    scope: "'**'"
    detector_re: "'bg-\\[#123\\]'"
    closure_verb: replace-with-shared
  files:
    tailwind.config.js: |-
      const brand = { DEFAULT: '#123', 100: '#eee' };
      export default { theme: { extend: {
              colors: { alert: '#b3263e', danger: '#b3263e', brand, paper: 'var(--paper)', made: make() }, spacing: { 2: '8px' },
              fontSize: { note: ['14px', '20px'] } } } }
cases:
  turns `bg-[#123]` into `bg-brand`:
    files: {a.tsx: 'x = <a className="flex «bg-[#123]→bg-brand»" />'}
    gives: PASS
    detail: 1 value equal
  turns `bg-[#123]` into `bg-brand-100`:
    files: {a.tsx: 'x = <a className="flex «bg-[#123]→bg-brand-100»" />'}
    gives: FAIL differs
---
name: utility classes take their values from the theme
uses: styles/tokens.css
check: roundtrip
given:
  row:
    evidence: a.tsx:1
    scope: "'**'"
    detector_re: "'bg-\\[#fff\\]'"
    closure_verb: replace-with-shared
  files:
    tailwind.config.js: |-
      const brand = { DEFAULT: '#123', 100: '#eee' };
      export default { theme: { extend: {
              colors: { alert: '#b3263e', danger: '#b3263e', brand, paper: 'var(--paper)', made: make() }, spacing: { 2: '8px' },
              fontSize: { note: ['14px', '20px'] } } } }
cases:
  turns `bg-[#fff]` into `bg-paper`:
    files: {a.tsx: 'x = <a className="flex «bg-[#fff]→bg-paper»" />'}
    gives: FAIL differs
  turns `bg-[#fff]` into `bg-white`:
    files: {a.tsx: 'x = <a className="flex «bg-[#fff]→bg-white»" />'}
    gives: PASS
    detail: 1 value equal
  turns `bg-[#fff]` into `bg-made`:
    files: {a.tsx: 'x = <a className="flex «bg-[#fff]→bg-made»" />'}
    gives: NOT RUN undecided
  turns `bg-[#fff]` into `bg-red-500`:
    files: {a.tsx: 'x = <a className="flex «bg-[#fff]→bg-red-500»" />'}
    gives: NOT RUN undecided
  turns `bg-[#fff]` into `bg-alrt`:
    files: {a.tsx: 'x = <a className="flex «bg-[#fff]→bg-alrt»" />'}
    gives: FAIL unresolved
---
name: utility classes take their values from the theme
uses: styles/tokens.css
check: roundtrip
given:
  row:
    evidence: a.tsx:1
    scope: "'**'"
    detector_re: "'bg-alert'"
    closure_verb: replace-with-shared
  files:
    tailwind.config.js: |-
      const brand = { DEFAULT: '#123', 100: '#eee' };
      export default { theme: { extend: {
              colors: { alert: '#b3263e', danger: '#b3263e', brand, paper: 'var(--paper)', made: make() }, spacing: { 2: '8px' },
              fontSize: { note: ['14px', '20px'] } } } }
cases:
  turns `bg-alert` into `bg-danger`:
    files: {a.tsx: x = <a className="flex «bg-alert→bg-danger»" />}
    gives: PASS
    detail: 1 value equal
  turns `bg-alert` into `bg-brand`:
    files: {a.tsx: x = <a className="flex «bg-alert→bg-brand»" />}
    gives: FAIL differs
---
name: utility classes take their values from the theme
uses: styles/tokens.css
check: roundtrip
given:
  row:
    evidence: a.css:1
    scope: "'**'"
    closure_verb: replace-with-shared
  files:
    tailwind.config.js: |-
      const brand = { DEFAULT: '#123', 100: '#eee' };
      export default { theme: { extend: {
              colors: { alert: '#b3263e', danger: '#b3263e', brand, paper: 'var(--paper)', made: make() }, spacing: { 2: '8px' },
              fontSize: { note: ['14px', '20px'] } } } }
cases:
  turns `#eee` into `theme('colors.brand.100')`:
    row: {detector_re: "'#eee'"}
    files: {a.css: "a { color: «#eee→theme('colors.brand.100')» }"}
    gives: PASS
    detail: 1 value equal
  turns `p-[9px]` into `p-2`:
    row: {detector_re: "'p-\\[9px\\]'"}
    files: {a.css: "a { @apply «p-[9px]→p-2»; }"}
    gives: FAIL differs
---
name: utility classes take their values from the theme
check: roundtrip
given:
  row:
    evidence: a.tsx:1
    scope: "'**'"
    closure_verb: replace-with-shared
  files:
    app.css: |-
      @import 'tailwindcss';
      @theme { --spacing: 4px; --color-alert: #b3263e; }
      .dark { --color-alert: red }
cases:
  turns `p-[12px]` into `p-3`:
    row: {detector_re: "'p-\\[12px\\]'"}
    files: {a.tsx: 'x = <a className="flex «p-[12px]→p-3»" />'}
    gives: PASS
    detail: 1 value equal
  turns `bg-[#b3263e]` into `bg-alert`:
    row: {detector_re: "'bg-\\[#b3263e\\]'"}
    files: {a.tsx: 'x = <a className="flex «bg-[#b3263e]→bg-alert»" />'}
    gives: FAIL differs
