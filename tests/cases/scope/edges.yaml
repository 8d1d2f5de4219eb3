check: scope
given:
  row: {evidence: "a.css:1", detector_re: "'#123'", scope: "['**']"}
  files:
    a.css: |
      a { color: «#123→var(--ink)» }
cases:
  a baseline in scope grows:
    files: {eslint-suppressions.json: '{"a.ts": {"eqeqeq": {"count": «1→2»}}}'}
    gives: FAIL baseline
  a binary in scope changes:
    files: {logo.png: "\0«a→b»"}
    gives: FAIL opaque
  a byte order mark arrives:
    edits: [[a.css, "a {", "\uFEFFa {"]]
    gives: FAIL encoding
  an empty file is added:
    files: {«→b.css»: ""}
    gives: FAIL added
  an empty file is deleted:
    files: {«b.css→»: ""}
    gives: FAIL deleted
  the declared scope is empty:
    message: |
      Sweep

      Gate-Scope:
    gives: NOT RUN glob
---
# Text in markup gives way to code.
check: scope
given:
  row: {evidence: "a.tsx:1", detector_re: Save}
  files:
    a.tsx: |
      export const A = () => <b>Save</b>;
cases:
  a message:
    edits: [[a.tsx, Save, "{t('save')}"]]
    gives: PASS
  another text in braces:
    edits: [[a.tsx, Save, "{'Delete'}"]]
    gives: FAIL bare
  nothing in braces:
    edits: [[a.tsx, Save, "{null}"]]
    gives: FAIL bare
  the message twice:
    edits: [[a.tsx, Save, "{t('save')}{t('save')}"]]
    gives: FAIL logic
  another text in Vue:
    row: {evidence: "a.vue:1"}
    files:
      a.vue: |
        <template><b>«Save→{{ 'Delete' }}»</b></template>
    gives: FAIL bare
  a message in Vue:
    row: {evidence: "a.vue:1"}
    files:
      a.vue: |
        <template><b>«Save→{{ $t('save') }}»</b></template>
    gives: PASS
