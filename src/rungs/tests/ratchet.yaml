check: ratchet
cases:
  tests may now follow a rename:
    files: {.gate.yaml: "strict: false\n«→rename_in_tests: true\n»"}
    gives: PASS
  a first policy lets tests follow a rename:
    files: {«→.gate.yaml»: "rename_in_tests: true\n"}
    gives: PASS
  a first policy exempts existing code:
    files: {«→.gate.yaml»: "paths: {generated: [src]}\n", src/a.ts: "export const a = 1;\n"}
    gives: PASS-flagged policy
  the policy names another ledger, and the old one stays:
    files: {.gate.yaml: "ledger: «one→two».md\n", one.md: "# Ledger\n"}
    gives: FAIL policy
  the ledger moves with its name:
    files: {.gate.yaml: "ledger: «one→two».md\n", «one→two».md: "# Ledger\n"}
    gives: PASS
  a lock on files of one kind becomes one on folders:
    files: {.gate.yaml: "locked: [«'legal/*.txt'→'legal/*/*/*'»]\n"}
    gives: FAIL policy
  a command is edited:
    files: {.gate.yaml: "commands:\n  lint: eslint «.→src»\n"}
    gives: PASS-flagged policy
  a site is made from fewer files:
    files: {.gate.yaml: "site:\n  pages: [/]\n«→  sources: [src]\n»"}
    gives: FAIL policy
  a site lists its themes:
    files: {.gate.yaml: "site:\n  pages: [/]\n«→  themes: {dark: {class: dark}}\n»"}
    gives: PASS-flagged policy
  a blanket suppression follows a named one:
    files: {a.ts: "«→/* eslint-disable eqeqeq */\n/* eslint-disable */\n»export const a = 1;\n"}
    gives: PASS-flagged suppression; FAIL blanket
  a file is renamed and loses its demand:
    files: {«a→b».js: "«// @ts-check\n→»export const one = 1;\nexport const two = 2;\nexport const three = 3;\n"}
    gives: FAIL rule
  it becomes typed:
    files: {a.«js→ts»: "«// @ts-check\n→»export const one = 1;\nexport const two = 2;\nexport const three = 3;\n"}
    gives: PASS
  a demand goes, and some other file arrives:
    files: {src/lib.rs: "«#![deny(unsafe_code)]\n→»pub fn a() {}\n", «→src/b.rs»: "#[allow(dead_code)]\nfn b() {}\n"}
    gives: PASS-flagged suppression; FAIL rule
---
# A step stays, and runs less often or on less.
check: ratchet
given:
  files:
    .github/workflows/ci.yml: "on:\n  pull_request:\njobs:\n  t:\n    steps:\n      - run: make test\n      - run: npx vitest run\n"
    Makefile: "GO := go\nPKGS := ./...\ntest:\n\t$(GO) test $(PKGS)\n"
    a/a_test.go: "package a\n"
    b/b_test.go: "package b\n"
    a.test.js: "it('a', () => {});\n"
cases:
  only when the pull request closes:
    edits: [[.github/workflows/ci.yml, "request:\n", "request:\n    types: [closed]\n"]]
    gives: FAIL step-narrowed; FAIL step-narrowed
  on more of its events:
    edits: [[.github/workflows/ci.yml, "request:\n", "request:\n    types: [opened, synchronize, labeled]\n"]]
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
    files: {pytest.ini: "[pytest]\n«→python_functions = test_s*\n»"}
    gives: PASS-flagged deselected
  pytest is told its default:
    files: {pytest.ini: "[pytest]\n«→python_functions = test_*\n»"}
    gives: PASS
