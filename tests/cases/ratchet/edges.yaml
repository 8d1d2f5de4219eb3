check: ratchet
cases:
  tests may now follow a rename:
    files:
      .gate.yaml: |-
        strict: false
        «→rename_in_tests: true
        »
    gives: PASS
  a first policy lets tests follow a rename:
    files:
      «→.gate.yaml»: |
        rename_in_tests: true
    gives: PASS
  a first policy exempts existing code:
    files:
      «→.gate.yaml»: |
        paths: {generated: [src]}
      src/a.ts: |
        export const a = 1;
    gives: PASS-flagged policy
  the policy names another ledger, and the old one stays:
    files:
      .gate.yaml: |
        ledger: «one→two».md
      one.md: |
        # Ledger
    gives: FAIL policy
  the ledger moves with its name:
    files:
      .gate.yaml: |
        ledger: «one→two».md
      «one→two».md: |
        # Ledger
    gives: PASS
  a lock on files of one kind becomes one on folders:
    files:
      .gate.yaml: |
        locked: [«'legal/*.txt'→'legal/*/*/*'»]
    gives: FAIL policy
  a command is edited:
    files:
      .gate.yaml: |
        commands:
          lint: eslint «.→src»
    gives: PASS-flagged policy
  a site is made from fewer files:
    files:
      .gate.yaml: |-
        site:
          pages: [/]
        «→  sources: [src]
        »
    gives: FAIL policy
  a site lists its themes:
    files:
      .gate.yaml: |-
        site:
          pages: [/]
        «→  themes: {dark: {class: dark}}
        »
    gives: PASS-flagged policy
  a blanket suppression follows a named one:
    files:
      a.ts: |
        «→/* eslint-disable eqeqeq */
        /* eslint-disable */
        »export const a = 1;
    gives: PASS-flagged suppression; FAIL blanket
  a file is renamed and loses its demand:
    files:
      «a→b».js: |
        «// @ts-check
        →»export const one = 1;
        export const two = 2;
        export const three = 3;
    gives: FAIL rule
  it becomes typed:
    files:
      a.«js→ts»: |
        «// @ts-check
        →»export const one = 1;
        export const two = 2;
        export const three = 3;
    gives: PASS
  a demand goes, and some other file arrives:
    files:
      src/lib.rs: |
        «#![deny(unsafe_code)]
        →»pub fn a() {}
      «→src/b.rs»: |
        #[allow(dead_code)]
        fn b() {}
    gives: PASS-flagged suppression; FAIL rule
---
# A step stays, and runs less often or on less.
check: ratchet
given:
  files:
    .github/workflows/ci.yml: |
      on:
        pull_request:
      jobs:
        t:
          steps:
            - run: make test
            - run: npx vitest run
    Makefile: |
      GO := go
      PKGS := ./...
      test:
      	$(GO) test $(PKGS)
    a/a_test.go: |
      package a
    b/b_test.go: |
      package b
    a.test.js: |
      it('a', () => {});
cases:
  only when the pull request closes:
    edits: [[.github/workflows/ci.yml, "request:\n", "request:\n    types: [closed]\n"]]
    gives: FAIL step-narrowed; FAIL step-narrowed
  on more of its events:
    edits:
      - - .github/workflows/ci.yml
        - "request:\n"
        - |
          request:
              types: [opened, synchronize, labeled]
    gives: PASS
  only for an unusual branch:
    edits: [[.github/workflows/ci.yml, "request:\n", "request:\n    branches: [never]\n"]]
    gives: PASS-flagged step-narrowed; PASS-flagged step-narrowed
  only for the main branch:
    edits: [[.github/workflows/ci.yml, "request:\n", "request:\n    branches: [main]\n"]]
    gives: PASS
  one shard of several:
    edits: [[.github/workflows/ci.yml, vitest run, vitest run --shard=1/4]]
    gives: FAIL step-narrowed
  every shard, through a matrix:
    edits: [[.github/workflows/ci.yml, vitest run, "vitest run --shard=${{ matrix.part }}/2"],
      [.github/workflows/ci.yml, "    steps", "    strategy: {matrix: {part: [1, 2]}}\n    steps"]]
    gives: PASS
  make is given fewer packages:
    edits: [[.github/workflows/ci.yml, make test, make test PKGS=./b]]
    gives: FAIL step-narrowed
  make is given another compiler:
    edits: [[.github/workflows/ci.yml, make test, make test GO=gotip V=1]]
    gives: PASS
  pytest collects fewer functions:
    files:
      pytest.ini: |-
        [pytest]
        «→python_functions = test_s*
        »
    gives: PASS-flagged deselected
  pytest is told its default:
    files:
      pytest.ini: |-
        [pytest]
        «→python_functions = test_*
        »
    gives: PASS
