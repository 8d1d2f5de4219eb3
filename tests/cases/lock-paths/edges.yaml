check: lock-paths
given:
  row: {evidence: "a.css:1", detector_re: "'#123'", scope: "['**']"}
  files:
    a.css: |
      a { color: «#123→var(--ink)» }
cases:
  the policy is edited:
    files:
      .gate.yaml: |
        strict: «false→true»
    gives: FAIL judge
  a locked path is edited:
    files:
      .gate.yaml: |
        locked: [legal]
      legal/terms.txt: |
        «one→two»
    gives: FAIL locked
  a baseline grows:
    files: {tests/eslint-suppressions.json: '{"a.ts": {"eqeqeq": {"count": «1→2»}}}'}
    gives: FAIL judge
  a baseline shrinks:
    files: {tests/eslint-suppressions.json: '{"a.ts": {"eqeqeq": {"count": «2→1»}}}'}
    gives: PASS
---
check: lock-paths
given:
  row: {evidence: "tokens.css:2", detector_re: "'#123'", scope: "['**']"}
  files:
    .gate.yaml: |
      tokens: [tokens.css, tokens.txt]
    tokens.css: |
      :root { --ink: #112233; --pen: blue; }
      a { color: «#123→var(--ink)» }
cases:
  a rule in the sheet of tokens is swept:
    gives: PASS-flagged token-sheet
  a token changes with it:
    edits: [[tokens.css, blue, red]]
    gives: FAIL judge
  the sheet is not cited:
    row: {evidence: "a.css:1"}
    gives: FAIL judge
  the tokens of a cited source cannot be read:
    row: {evidence: "[tokens.css:2, tokens.txt:1]"}
    files:
      tokens.txt: |
        ink «#123→INK»
    gives: PASS-flagged token-sheet; FAIL judge
---
check: lock-paths
given:
  row: {evidence: "a.py:1", detector_re: def old, rename: old->fresh, scope: "['**']"}
  files:
    .gate.yaml: |
      rename_in_tests: true
    a.py: |
      def «old→fresh»(): ...
    test_a.py: |
      from a import «old→fresh»

      def test_a():
          assert «old→fresh»() == 1
cases:
  a test follows the rename:
    gives: PASS-flagged renamed-test
  the test also expects something else:
    edits: [[test_a.py, "1", "2"]]
    gives: FAIL judge
  the test is outside the scope:
    row: {scope: a.py}
    gives: FAIL judge
  a fixture follows the rename:
    files:
      fixtures/b.py: |
        from a import «old→fresh»
    gives: FAIL judge; PASS-flagged renamed-test
  a test is added:
    files:
      «→test_b.py»: |
        def test_b():
            assert 2 > 1
    gives: PASS-flagged renamed-test; FAIL judge
  a test that holds only the old name is deleted:
    files:
      «test_b.py→»: |
        old
    gives: PASS-flagged renamed-test; FAIL judge
---
check: lock-paths
given:
  files:
    .gate.yaml: |
      rename_in_tests: true
    a.py: |
      DAY = 86400

      def «old→fresh»(): ...
    test_a.py: |
      from a import DAY, «old→fresh»

      def test_a():
          assert «old→fresh»() == «86400→DAY»
    ai/align/ledger.md: |
      - id: A1
        evidence: [a.py:3]
        detector_re: def old
        rename: old->fresh
        scope: [a.py, test_a.py]
      - id: A2
        evidence: [test_a.py:4]
        detector_re: '86400'
cases:
  another row sweeps the test too:
    message: |
      Sweep

      Gate-Row: A1
      Gate-Row: A2
    gives: FAIL judge
  only a row that renames nothing sweeps the test:
    message: |
      Sweep

      Gate-Row: A2
    files:
      test_a.py: |
        from a import DAY

        def test_a():
            assert day() == «86400→DAY»
    gives: FAIL judge
