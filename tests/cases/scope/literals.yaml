name: a value in each stylesheet language
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.css:1]"
    detector_re: "'#abc'"
cases:
  turns `#abc` into `var(--ink)`:
    files:
      a.css: |
        @media (width >= 40rem) { a { color: «#abc→var(--ink)» } }
    gives: PASS
  turns `8px` into `$gap`:
    row:
      evidence: "[a.scss:2]"
      detector_re: "'8px'"
    files:
      a.scss: |
        .a {
          &:hover { top: -«8px→$gap»; }
        }
    gives: PASS
  turns `#abc` into `$ink`:
    row: {evidence: "[a.sass:2]"}
    files:
      a.sass: |
        .a
          color: «#abc→$ink»
          top: 0
    gives: PASS
  turns `#abc` into `@ink`:
    row: {evidence: "[a.less:1]"}
    files:
      a.less: |
        .a { color: fade(«#abc→@ink», 50%); }
    gives: PASS
  turns `rgba(0, 0, 0, .5)` into `var(--veil)`:
    row: {detector_re: "'rgba\\('"}
    files:
      a.css: |
        a { color: «rgba(0, 0, 0, .5)→var(--veil)»; }
    gives: PASS
  turns `old` into `new`:
    row: {detector_re: "'--old'"}
    files:
      a.css: |
        a { color: var(--«old→new»); }
    gives: PASS
  turns `8px 8px` into `var(--gap) var(--gap)`:
    row: {detector_re: "'8px'"}
    files:
      a.css: |
        a { margin: «8px 8px→var(--gap) var(--gap)»; }
    gives: PASS
---
name: a value in each stylesheet language
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.scss:1]"
    detector_re: "'16px'"
cases:
  turns `16px` into `$gap * 2`:
    files:
      a.scss: |
        .a { margin: «16px→$gap * 2» 0; }
    gives: PASS
  turns `16px` into `space(2)`:
    files:
      a.scss: |
        .a { margin: «16px→space(2)»; }
    gives: PASS
---
name: the rest of a declaration stays
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.css:2]"
    detector_re: "'#abc'"
  files:
    a.css: |
      a {
        border: 1px solid #abc;
      }
cases:
  "turns `1px solid #abc` into `2px solid var(--ink)`":
    edits: [[a.css, "1px solid #abc", 2px solid var(--ink)]]
    gives: scope FAIL stray
  turns `#abc` into `var(--ink) !important`:
    edits: [[a.css, "#abc", var(--ink) !important]]
    gives: scope FAIL logic
  turns `#abc` into `var(--ink) inset`:
    edits: [[a.css, "#abc", var(--ink) inset]]
    gives: scope FAIL logic
  "turns `border: 1px solid #abc;` into `border: 1px solid var(--ink); top: 0;`":
    edits: [[a.css, "border: 1px solid #abc;", "border: 1px solid var(--ink);\n  top: 0;"]]
    gives: scope FAIL stray
  turns `abc` into `000`:
    edits: [[a.css, abc, "000"]]
    gives: scope FAIL bare
  turns `#abc` into `red`:
    edits: [[a.css, "#abc", red]]
    gives: scope FAIL bare
  turns `#abc` into `inherit`:
    edits: [[a.css, "#abc", inherit]]
    gives: scope FAIL bare
  turns `#abc` into `rgb(1 2 3)`:
    edits: [[a.css, "#abc", rgb(1 2 3)]]
    gives: scope FAIL bare
---
name: a detector that matches the property too frees only the literal
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.css:1]"
    detector_re: "'color:\\s*#abc'"
cases:
  turns `#abc` into `var(--ink)`:
    files:
      a.css: |
        a { color: «#abc→var(--ink)»; }
    gives: PASS
  "turns `color: #abc` into `background: var(--ink)`":
    files:
      a.css: |
        a { «color: #abc→background: var(--ink)»; }
    gives: scope FAIL stray
---
name: a detector that matches the property too frees only the literal
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.ts:1]"
    detector_re: "'color: ''#abc'''"
cases:
  turns `'#abc'` into `theme.ink`:
    files:
      a.ts: |
        const s = { color: «'#abc'→theme.ink» };
    gives: PASS
  "turns `color: '#abc'` into `fill: 'var(--ink)'`":
    files:
      a.ts: |
        const s = { «color: '#abc'→fill: 'var(--ink)'» };
    gives: scope FAIL stray
---
name: a whole string
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.tsx:1]"
    detector_re: "'#abc'"
  files:
    a.tsx: |
      const a = <b fill="#abc" c={f('#abc')} />;
cases:
  turns `"#abc" c={f('#abc')}` into `{ink} c={f(ink)}`:
    edits: [[a.tsx, "\"#abc\" c={f('#abc')}", "{ink} c={f(ink)}"]]
    gives: PASS
  turns `"#abc" c={f('#abc')}` into `"var(--ink)" c={f('var(--ink)')}`:
    edits: [[a.tsx, "\"#abc\" c={f('#abc')}", "\"var(--ink)\" c={f('var(--ink)')}"]]
    gives: PASS
  turns `"#abc" c={f('#abc')}` into `"#000" c={f('#000')}`:
    edits: [[a.tsx, "\"#abc\" c={f('#abc')}", "\"#000\" c={f('#000')}"]]
    gives: scope FAIL bare; scope FAIL bare
  "turns `\"#abc\" c={f('#abc')}` into `{ink} c={f(dark ? ink : paper)}`":
    edits: [[a.tsx, "\"#abc\" c={f('#abc')}", "{ink} c={f(dark ? ink : paper)}"]]
    gives: scope FAIL logic
  turns `"#abc" c={f('#abc')}` into `{ink} c={f(undefined)}`:
    edits: [[a.tsx, "\"#abc\" c={f('#abc')}", "{ink} c={f(undefined)}"]]
    gives: scope FAIL bare
---
name: part of a string
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.ts:1]"
    detector_re: "'#abc'"
  files:
    a.ts: |
      const a = '1px solid #abc';
cases:
  turns `#abc` into `var(--ink)`:
    edits: [[a.ts, "#abc", var(--ink)]]
    gives: PASS
  "turns `'1px solid #abc'` into ``1px solid ${theme.ink}``":
    edits: [[a.ts, "'1px solid #abc'", "`1px solid ${theme.ink}`"]]
    gives: PASS
  "turns `'1px solid #abc'` into `'1px solid ' + theme.ink`":
    edits: [[a.ts, "'1px solid #abc'", "'1px solid ' + theme.ink"]]
    gives: PASS
  "turns `1px solid #abc` into `2px solid var(--ink)`":
    edits: [[a.ts, "1px solid #abc", 2px solid var(--ink)]]
    gives: scope FAIL stray
  "turns `#abc` into `var(--ink); top: 0`":
    edits: [[a.ts, "#abc", "var(--ink); top: 0"]]
    gives: scope FAIL logic
  "turns `'1px solid #abc'` into `theme.ink`":
    edits: [[a.ts, "'1px solid #abc'", theme.ink]]
    gives: scope PASS-flagged whole-string
---
name: part of a string
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.py:1]"
    detector_re: "'#abc'"
cases:
  "turns `'1px solid #abc'` into `f'1px solid {INK}'`":
    files:
      a.py: |
        a = «'1px solid #abc'→f'1px solid {INK}'»
    gives: PASS
---
name: a styled template
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.ts:3, a.ts:4]"
    detector_re: "'#abc'"
  files:
    a.ts: |
      const A = styled.a`
        top: ${b};
        color: #abc;
        fill: #abc;
      `;
cases:
  turns `#abc` into `${theme.ink}`:
    edits: [[a.ts, "#abc", "${theme.ink}"]]
    gives: PASS
  turns `top` into `left`, and turns `#abc` into `var(--ink)`:
    edits:
      - [a.ts, top, left]
      - [a.ts, "#abc", var(--ink)]
    gives: scope FAIL stray
  turns `#abc` into `${(p) => p.theme.ink}`:
    edits: [[a.ts, "#abc", "${(p) => p.theme.ink}"]]
    gives: PASS
---
name: a utility class
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.tsx:1]"
    detector_re: "'#abc'"
  files:
    a.tsx: |
      const a = <b className="m-1 hover:text-[#abc] p-2" />;
cases:
  turns `[#abc]` into `ink`:
    edits: [[a.tsx, "[#abc]", ink]]
    gives: PASS
  turns `text-[#abc]` into `bg-ink`:
    edits: [[a.tsx, "text-[#abc]", bg-ink]]
    gives: scope FAIL logic
  turns `[#abc] p-2` into `ink p-3`:
    edits: [[a.tsx, "[#abc] p-2", ink p-3]]
    gives: scope FAIL stray
---
name: a utility class
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.tsx:1]"
    detector_re: "'bg-red-500'"
cases:
  turns `red-500` into `alert`:
    files:
      a.tsx: |
        cn('bg-«red-500→alert»', b);
    gives: PASS
---
name: text between tags
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.tsx:1]"
    detector_re: "'>Save it<'"
cases:
  turns `Save it` into `{t('save')}`:
    files:
      a.tsx: |
        const a = <b id="c">«Save it→{t('save')}»</b>;
    gives: PASS
  turns `Save` into `Keep`:
    files:
      a.tsx: |
        const a = <b id="c">«Save→Keep» it</b>;
    gives: scope FAIL bare
---
name: text between tags
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.vue:2]"
    detector_re: "'Save'"
cases:
  turns `Save` into `{{ $t('save') }}`:
    files:
      a.vue: |
        <template>
          <b>«Save→{{ $t('save') }}»</b>
        </template>
    gives: PASS
---
name: the blocks of a component
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.svelte:2, a.svelte:4, a.svelte:6]"
    detector_re: "'#abc'"
  files:
    a.svelte: |
      <script>
        let a = '#abc';
      </script>
      <p style="color: #abc">{a}</p>
      <style>
        p { color: #abc; }
      </style>
cases:
  turns `#abc` into `var(--ink)`, in a.svelte:
    edits: [[a.svelte, "#abc", var(--ink)]]
    gives: PASS
  turns `a = '#abc'` into `b = 'var(--ink)'`, in a.svelte:
    edits:
      - [a.svelte, a = '#abc', b = 'var(--ink)']
      - [a.svelte, "#abc", var(--ink)]
    gives: scope FAIL stray
  'turns `"color: #abc">{a}` into `"color: var(--ink)">{b}`, in a.svelte':
    edits:
      - [a.svelte, "'#abc", "'var(--ink)"]
      - [a.svelte, '"color: #abc">{a}', '"color: var(--ink)">{b}']
      - [a.svelte, "#abc", var(--ink)]
    gives: scope FAIL stray
---
name: the blocks of a component
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.vue:2, a.vue:4, a.vue:6]"
    detector_re: "'#abc'"
  files:
    a.vue: |
      <script>
        let a = '#abc';
      </script>
      <p style="color: #abc">{a}</p>
      <style>
        p { color: #abc; }
      </style>
cases:
  turns `#abc` into `var(--ink)`, in a.vue:
    edits: [[a.vue, "#abc", var(--ink)]]
    gives: PASS
  turns `a = '#abc'` into `b = 'var(--ink)'`, in a.vue:
    edits:
      - [a.vue, a = '#abc', b = 'var(--ink)']
      - [a.vue, "#abc", var(--ink)]
    gives: scope FAIL stray
  'turns `"color: #abc">{a}` into `"color: var(--ink)">{b}`, in a.vue':
    edits:
      - [a.vue, "'#abc", "'var(--ink)"]
      - [a.vue, '"color: #abc">{a}', '"color: var(--ink)">{b}']
      - [a.vue, "#abc", var(--ink)]
    gives: scope FAIL stray
---
name: a respelt value is a dodge
check: redetect
given:
  row:
    scope: "['**']"
    evidence: "[a.ts:1]"
    detector_re: "'#aabbcc'"
  files:
    a.ts: |
      const a = '#aabbcc';
cases:
  turns `aabbcc` into `abc`:
    edits: [[a.ts, aabbcc, abc]]
    gives: FAIL dodged
  turns `#aabbcc` into `rgb(170 187 204)`:
    edits: [[a.ts, "#aabbcc", rgb(170 187 204)]]
    gives: FAIL dodged
  turns `aabbcc` into `aab' + 'bcc`:
    edits: [[a.ts, aabbcc, aab' + 'bcc]]
    gives: FAIL dodged
  turns `#aabbcc` into `\x23aabbcc`:
    edits: [[a.ts, "#aabbcc", \x23aabbcc]]
    gives: FAIL dodged
  turns `'#aabbcc'` into `['#aa', 'bbcc'].join('')`:
    edits: [[a.ts, "'#aabbcc'", "['#aa', 'bbcc'].join('')"]]
    gives: FAIL dodged
  "turns `#aabbcc` into `var(--ink, #abc)`":
    check: diffkind, scope, redetect, rewrite, consistency
    edits: [[a.ts, "#aabbcc", "var(--ink, #abc)"]]
    gives: redetect FAIL dodged
  turns `const a = '#aabbcc';` into `const a = INK; const INK = '#AABBCC';`:
    check: diffkind, scope, redetect, rewrite, consistency
    edits: [[a.ts, const a = '#aabbcc';, "const a = INK;\nconst INK = '#AABBCC';"]]
    gives: scope FAIL stray; redetect FAIL dodged
---
name: a respelt value is a dodge
check: diffkind, scope, redetect, rewrite, consistency
given:
  row: {scope: "['**']"}
cases:
  turns `86400` into `86_400`:
    row:
      evidence: "[a.py:1]"
      detector_re: "'86400'"
    files:
      a.py: |
        wait(«86400→86_400»)
    gives: scope FAIL bare; redetect FAIL dodged
  turns `'#fff'` into `theme.white`:
    row:
      evidence: "[a.ts:1]"
      detector_re: "'#fff'"
    files:
      a.ts: |
        a(«'#fff'→theme.white», 'text-white');
    gives: PASS
  turns `FFF` into `fff`:
    row:
      evidence: "[a.css:1]"
      detector_re: "'#FFF'"
      rewrite: "'#fff'"
    files:
      a.css: |
        a { color: #«FFF→fff»; }
    gives: PASS
---
name: a longer string is another value
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.py:1]"
    detector_re: "'\\bmap\\b'"
cases:
  turns `'map'` into `name('map2')`:
    files:
      a.py: |
        load(«'map'→name('map2')»)
    gives: PASS
---
name: one value has one replacement in a role
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.css:1, a.css:2]"
    detector_re: "'#777'"
cases:
  "turns `#777` into `var(--a)`, and turns `#777` into `var(--b)`, where a.css has `b { color: #777; }`":
    files:
      a.css: |
        a { color: «#777→var(--a)»; }
        b { color: «#777→var(--b)»; }
    gives: consistency FAIL split
  "turns `#777` into `var(--a)`, and turns `#777` into `var(--b)`, where a.css has `b { border-top-color: #777; }`":
    files:
      a.css: |
        a { color: «#777→var(--a)»; }
        b { border-top-color: «#777→var(--b)»; }
    gives: PASS
  "turns `#777` into `var(--a)`, and turns `#777` into `var(--b)`, where a.css has `b:hover { color: #777; }`":
    files:
      a.css: |
        a { color: «#777→var(--a)»; }
        b:hover { color: «#777→var(--b)»; }
    gives: PASS
---
name: one value has one replacement in a role
check: diffkind, scope, redetect, rewrite, consistency
given:
  row: {scope: "['**']"}
cases:
  turns `8px` into `var(--a)`, and turns `8px` into `var(--b)`:
    row:
      evidence: "[a.css:1, a.css:2]"
      detector_re: "'8px'"
    files:
      a.css: |
        a { padding-top: «8px→var(--a)»; }
        b { padding: 0 «8px→var(--b)»; }
    gives: consistency FAIL split
  turns `a = 7 b = 7` into `a = DAYS b = WEEK`:
    row:
      evidence: "[a.py:1, a.py:2]"
      detector_re: "'7'"
    files:
      a.py: |
        «a = 7
        b = 7→a = DAYS
        b = WEEK»
    gives: consistency FAIL split
---
name: an approved visible change may use a literal or drop the hit
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.css:2]"
    detector_re: "'15px'"
    proof_class: VC
    approval: a@2026-01-01
  files:
    a.css: |
      a {
        top: 15px;
        left: 0;
      }
cases:
  turns `15px` into `16px`:
    edits: [[a.css, 15px, 16px]]
    gives: PASS
  "drops `top: 15px;`":
    edits: [[a.css, "  top: 15px;\n", ""]]
    gives: PASS
  "turns `top: 15px` into `right: 16px`":
    edits: [[a.css, "top: 15px", "right: 16px"]]
    gives: scope FAIL stray
---
name: a key that spells its text is no dodge
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.tsx:1]"
    detector_re: "'Close'"
cases:
  turns `"Close"` into `{t("close")}`:
    files:
      a.tsx: |
        const a = <p title=«"Close"→{t("close")}» />;
    gives: PASS
  turns `"Close"` into `{upper("close")}`:
    files:
      a.tsx: |
        const a = <p title=«"Close"→{upper("close")}» />;
    gives: redetect FAIL dodged
---
name: a component may gain the hook that its keys need
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.tsx:2]"
    detector_re: "'Save'"
  files:
    a.tsx: |
      function A() {
        return <p>Save</p>;
      }
      function B() {
        return null;
      }
cases:
  turns `return <p>Save</p>;` into `const { t } = useTranslation('cart'); retur…`:
    files:
      a.tsx: |
        «→import { useTranslation } from 'x';
        »function A() {
          «return <p>Save</p>;→const { t } = useTranslation('cart');

          return <p>{t('a')}</p>;»
        }
        function B() {
          return null;
        }
    gives: scope PASS-flagged translator
  turns `Save` into `{t('a')}`, and adds `const { t } = useTranslation();`:
    edits:
      - [a.tsx, function A, "import { useTranslation } from 'x';\nfunction A"]
      - [a.tsx, Save, "{t('a')}"]
      - [a.tsx, "B() {", "B() {\n  const { t } = useTranslation();\n"]
    gives: scope FAIL import; scope FAIL stray
  turns `return <p>Save</p>;` into `const { t } = useTranslation(track()); retu…`:
    files:
      a.tsx: |
        «→import { useTranslation } from 'x';
        »function A() {
          «return <p>Save</p>;→const { t } = useTranslation(track());

          return <p>{t('a')}</p>;»
        }
        function B() {
          return null;
        }
    gives: scope FAIL import; scope FAIL stray
  turns `return <p>Save</p>;` into `const { t } = useTranslation(), b = track()…`:
    files:
      a.tsx: |
        «→import { useTranslation } from 'x';
        »function A() {
          «return <p>Save</p>;→const { t } = useTranslation(), b = track();

          return <p>{t('a')}</p>;»
        }
        function B() {
          return null;
        }
    gives: scope FAIL import; scope FAIL stray
  turns `return <p>Save</p>;` into `const { t, b = track() } = useTranslation()…`:
    files:
      a.tsx: |
        «→import { useTranslation } from 'x';
        »function A() {
          «return <p>Save</p>;→const { t, b = track() } = useTranslation();

          return <p>{t('a')}</p>;»
        }
        function B() {
          return null;
        }
    gives: scope FAIL import; scope FAIL stray
---
name: a sentence with a value in it becomes one message
check: diffkind, scope, redetect, rewrite, consistency
given:
  row:
    scope: "['**']"
    evidence: "[a.tsx:1]"
    detector_re: "'Hello .*!'"
  files:
    a.tsx: |
      const a = <p id="b">Hello {name}!</p>;
    locales/en.json: '{"hi": "Hello {{name}}!", "bye": "Bye {{name}}!"}'
cases:
  turns `Hello {name}!` into `{t('hi', { name })}`:
    edits: [[a.tsx, "Hello {name}!", "{t('hi', { name })}"]]
    gives: scope PASS-flagged arguments
  turns `"b">Hello {name}!` into `"c">{t('hi', { name })}`:
    edits: [[a.tsx, '"b">Hello {name}!', "\"c\">{t('hi', { name })}"]]
    gives: scope PASS-flagged arguments; scope FAIL stray
  turns `Hello {name}!` into `{t('hi', { name })}`, as roundtrip sees it:
    check: roundtrip
    edits: [[a.tsx, "Hello {name}!", "{t('hi', { name })}"]]
    gives: PASS
  turns `Hello {name}!` into `{t('bye', { name })}`:
    check: roundtrip
    edits: [[a.tsx, "Hello {name}!", "{t('bye', { name })}"]]
    gives: FAIL message
