check: roundtrip
given:
  files:
    tokens.css: |
      :root { --ink: #123; --font-size-sm: 14px }
    _scale.scss: |
      $scale: (1: 4px, 2: 8px);
cases:
  an entry of a map has another value:
    row: {evidence: "a.scss:2", detector_re: 8px}
    files:
      a.scss: |
        @import 'scale';
        a { top: «8px→map-get($scale, 1)» }
    gives: FAIL differs
  only the key of an entry changes:
    row: {evidence: "a.scss:2", detector_re: "'2'"}
    files:
      a.scss: |
        @import 'scale';
        a { top: map-get($scale, «2→1») }
    gives: FAIL differs
  a rename is judged by the tokens of head:
    row: {evidence: "a.css:1", detector_re: --old, rename: --old->--new}
    files:
      a.css: |
        :root { «--old→--new»: 0 } a { top: var(«--old→--new») }
    gives: PASS
  any other sweep is judged by those of base:
    row: {evidence: "a.css:1", detector_re: "'#456'"}
    files:
      a.css: |
        a { color: «#456→var(--ink)» }
    edits: [[tokens.css, "#123", "#456"]]
    gives: FAIL differs
  a functional row swaps a literal for a token of another value:
    row: {evidence: "a.css:1", detector_re: "'#456'", proof_class: FN}
    files:
      a.css: |
        a { color: «#456→var(--ink)» }
    gives: FAIL differs
  a piece of a string becomes a constant of another value:
    row: {evidence: "a.ts:2", detector_re: "'7'"}
    files:
      a.ts: |
        const DAYS = 8;
        show(`in «7→${DAYS}» days`);
    gives: FAIL constant
  it becomes one of the same value:
    row: {evidence: "a.ts:2", detector_re: "'7'"}
    files:
      a.ts: |
        const DAYS = 3 + 4;
        show(`in «7→${DAYS}» days`);
    gives: PASS
  one class becomes two, of which one differs:
    row: {evidence: "a.tsx:1", detector_re: 'p-\[8px\]'}
    files:
      a.tsx: |
        const a = <b className="«p-[8px]→px-2 py-3»" />;
      app.css: |
        @import 'tailwindcss';
        @theme { --spacing: 4px }
    gives: FAIL differs
  two classes become one that differs from the second:
    row: {evidence: "a.tsx:1", detector_re: 'px-\[8px\] py-\[4px\]'}
    files:
      a.tsx: |
        const a = <b className="«px-[8px] py-[4px]→p-2»" />;
      app.css: |
        @import 'tailwindcss';
        @theme { --spacing: 4px }
    gives: FAIL differs
