# A tsconfig that is left with only references checks nothing without `--build`.
check: ratchet
given:
  files:
    package.json: |
      {"scripts": {"typecheck": "tsc --noEmit"}}
    src/a.ts: |
      export const a = 1;
    tsconfig.json: |
      {«"include": ["src"]→"files": [], "references": [{"path": "./tsconfig.app.json"}]»}
    «→tsconfig.app.json»: |
      {"include": ["src"]}
cases:
  the script stays:
    gives: FAIL ignored
  the script builds the references:
    edits:
      - ["package.json", "--noEmit", "-b"]
    gives: PASS
