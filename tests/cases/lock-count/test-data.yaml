# Snapshots, golden files and fixtures are a part of the tests that read them.
check: lock-count
given:
  files:
    src/cart.ts: |
      export const total = () => «1→2»;
    test/__snapshots__/cart.test.ts.snap: |
      exports[`a 1`] = `1`;

      exports[`c 1`] = `3`;
    testdata/in.txt: |
      one
    tests/expected/out.json: |
      [1, 2]
    tests/cases.json: |
      [{"in": 1, "out": 2}]
    tests/README.md: |
      Run them.
cases:
  a snapshot follows the source:
    edits:
      - ["test/__snapshots__/cart.test.ts.snap", "`1`", "`2`"]
    gives: PASS-flagged snapshot
  it gains an entry:
    edits:
      - ["test/__snapshots__/cart.test.ts.snap", "exports[`c", "exports[`b 1`] = `2`;\n\nexports[`c"]
    gives: PASS
  an input goes:
    delete: ["testdata/in.txt"]
    gives: PASS-flagged snapshot
  an expected list grows:
    edits:
      - ["tests/expected/out.json", "2]", "2, 3]"]
    gives: PASS-flagged snapshot
  a list of cases grows:
    edits:
      - ["tests/cases.json", "}]", "}, {\"in\": 2, \"out\": 4}]"]
    gives: PASS
  a case changes:
    edits:
      - ["tests/cases.json", "2}", "3}"]
    gives: PASS-flagged snapshot
  several files are one finding:
    edits:
      - ["test/__snapshots__/cart.test.ts.snap", "`1`", "`2`"]
      - ["testdata/in.txt", "one", "two"]
    gives: PASS-flagged snapshot
  a new file:
    files:
      «→testdata/more.txt»: |
        two
    gives: PASS
  a document among the tests:
    edits:
      - ["tests/README.md", "Run", "Read"]
    gives: PASS
