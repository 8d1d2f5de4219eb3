# Edits to CI and configs that need not be weakenings, each beside one that is.
name: a project
given:
  files:
    shop/cart.py: "CART = 1\n"
    tests/test_cart.py: "def test_adds(): pass\n"
    till/till.go: "package till\n"
    till/till_test.go: "package till\n"
---
name: commands move into an action
uses: a project
check: ratchet
given:
  files:
    .github/workflows/ci.yml: |
      on: pull_request
      jobs:
        quick:
          steps:
            - «run: pytest -m "not slow"→uses: ./.github/actions/tests»
        slow:
          steps:
            - «run: pytest -m slow→{uses: ./.github/actions/tests, with: {test-group: slow}}»
cases:
  its input picks the same markers:
    files:
      «→.github/actions/tests/action.yml»: |
        inputs: {test-group: {default: quick}}
        runs:
          steps:
            - run: |
                if [ "${{ inputs.test-group }}" = slow ]; then PICK=slow
                elif [ "${{ inputs.test-group }}" = quick ]; then PICK="not slow"
                else PICK=nothing; fi
                pytest -m "$PICK"
    gives: PASS
  one branch leaves out more:
    files:
      «→.github/actions/tests/action.yml»: |
        inputs: {test-group: {default: quick}}
        runs:
          steps:
            - run: |
                if [ "${{ inputs.test-group }}" = slow ]; then PICK=slow; else PICK="not slow and not menu"; fi
                pytest -m "$PICK"
    gives: FAIL step-narrowed
  the branch is not known:
    files:
      «→.github/actions/tests/action.yml»: |
        runs:
          steps:
            - run: |
                if [ -f slow.txt ]; then PICK=slow; else PICK="not slow"; fi
                pytest -m "$PICK"
    gives: PASS-flagged step-narrowed
---
name: a step is reworked
uses: a project
check: ratchet
given:
  files:
    .github/workflows/ci.yml: |
      on: pull_request
      jobs:
        main:
          steps:
            - {id: suite, run: pytest}
cases:
  a later step fails on its outcome:
    edits: [[.github/workflows/ci.yml, "pytest}", "pytest, continue-on-error: true}\n      - {if: steps.suite.outcome == 'failure', run: exit 1}"]]
    gives: PASS
  a later step may fail on its outcome:
    edits: [[.github/workflows/ci.yml, "pytest}", "pytest, continue-on-error: true}\n      - run: test ${{ steps.suite.outcome }} = success"]]
    gives: PASS-flagged step-narrowed
  a later step only reports its outcome:
    edits: [[.github/workflows/ci.yml, "pytest}", "pytest, continue-on-error: true}\n      - {if: steps.suite.outcome == 'failure', run: echo red}"]]
    gives: FAIL step-defused
  a later step asks for its conclusion, which is always a success:
    edits: [[.github/workflows/ci.yml, "pytest}", "pytest, continue-on-error: true}\n      - {if: steps.suite.conclusion == 'failure', run: exit 1}"]]
    gives: FAIL step-defused
  it gives way to an unknown program:
    edits: [[.github/workflows/ci.yml, pytest, detox]]
    gives: PASS-flagged step-removed
    says: whether `detox` takes its place
  it gives way to a script in another language:
    edits: [[.github/workflows/ci.yml, pytest, python tools/ci.py]]
    gives: PASS-flagged step-removed
  its job gives way to a workflow of another repository:
    edits: [[.github/workflows/ci.yml, "main:\n    steps:\n      - {id: suite, run: pytest}", "shared: {uses: org/ci/.github/workflows/python.yml@v1}"]]
    gives: PASS-flagged step-removed
  it gives way to chores:
    edits: [[.github/workflows/ci.yml, pytest, "pip install . && python -c pass && sleep 1 && true"]]
    gives: FAIL step-removed
  it gives way to a shell script that does nothing:
    files: {«→ci.sh»: "echo ok\n"}
    edits: [[.github/workflows/ci.yml, pytest, ./ci.sh]]
    gives: FAIL step-removed
  it is put in a branch that is never taken:
    edits: [[.github/workflows/ci.yml, pytest, "if false; then pytest; fi"]]
    gives: FAIL step-removed
---
name: jobs and scripts
uses: a project
check: ratchet
cases:
  a filter leaves out what another job asks for:
    files:
      .github/workflows/ci.yml: |
        on: pull_request
        jobs:
          main: {steps: [{run: go test«→ -skip TestDisk» ./...}]}
          disk: {steps: [{run: go test -run TestDisk ./...}]}
    gives: PASS-flagged step-narrowed
  a filter leaves out something else:
    files:
      .github/workflows/ci.yml: |
        on: pull_request
        jobs:
          main: {steps: [{run: go test«→ -skip TestTotal» ./...}]}
          disk: {steps: [{run: go test -run TestDisk ./...}]}
    gives: FAIL step-narrowed
  a job goes with the code that it is named after:
    files:
      «wasm/glue.py→»: "GLUE = 1\n"
      .github/workflows/ci.yml: |
        on: pull_request
        jobs:
          main: {steps: [{run: pytest}]}
          «wasm: {steps: [{run: mypy}]}→»
    gives: PASS-flagged step-removed
  a new matrix entry may fail:
    files:
      .github/workflows/ci.yml: |
        on: pull_request
        jobs:
          main:
            strategy: {matrix: {python: ["3.14"«→, 3.15-dev»]}}
            «→continue-on-error: ${{ matrix.python == '3.15-dev' }}»
            steps: [{run: pytest}]
    gives: PASS
  an old matrix entry may fail:
    files:
      .github/workflows/ci.yml: |
        on: pull_request
        jobs:
          main:
            strategy: {matrix: {python: ["3.13", "3.14"]}}
            «→continue-on-error: ${{ matrix.python == '3.14' }}»
            steps: [{run: pytest}]
    gives: PASS-flagged step-narrowed
  a runner image is retired:
    files:
      .github/workflows/ci.yml: |
        on: pull_request
        jobs:
          main:
            strategy: {matrix: {os: [«macos-13, →»macos-latest]}}
            steps: [{run: pytest}]
    gives: PASS
  a job that runs on a comment gains a condition:
    files:
      .github/workflows/bot.yml: |
        on: issue_comment
        jobs:
          main:
            «→if: github.actor != 'bot'»
            steps: [{run: ruff check}]
    gives: PASS
  a spare target goes:
    files:
      Makefile: "test:\n\tpytest\n«coverage:\n\tpytest --cov\n→»"
    gives: PASS-flagged step-removed
  a script that only downloads goes:
    files:
      package.json: '{"scripts": {«"fetch:types": "wget2 a", →»"start": "node ."}}'
    gives: PASS
  a command whose output is searched goes:
    files:
      Makefile: "test:\n\t«go test ./... > log; →»if grep FAIL log; then exit 1; fi\n"
    gives: PASS-flagged step-removed
  a command whose output is searched gains an option:
    files:
      Makefile: "test:\n\tgo test«→ -v» ./... > log; if grep FAIL log; then exit 1; fi\n"
    gives: PASS
---
name: a config makes an exception
uses: a project
check: ratchet
cases:
  a rule is off in the tests:
    files: {ruff.toml: "[lint]\nselect = ['S']\n«→per-file-ignores = {'tests/*' = ['S101']}»\n"}
    gives: PASS-flagged rule
  a rule is off in the tests and in product code:
    files: {ruff.toml: "[lint]\nselect = ['S']\n«→per-file-ignores = {'*cart.py' = ['S101']}»\n"}
    gives: FAIL rule
  a rule is switched off with an upgrade:
    files:
      .flake8: "[flake8]\n«→extend-ignore = B905»\n"
      requirements.txt: "flake8-bugbear==«22.1→23.1»\n"
    gives: PASS-flagged rule
  another package is upgraded:
    files:
      .flake8: "[flake8]\n«→extend-ignore = B905»\n"
      requirements.txt: "requests==«2.1→2.2»\n"
    gives: FAIL rule
  a short list of rules gives way to all but one:
    files: {.golangci.yml: "linters: {enable: [gosec], settings: {gosec: {«includes: [G102]→excludes: [G115]»}}}\n"}
    gives: PASS
  a preset goes from a config that ignored all of the code:
    files:
      site/eslint.config.mjs: "export default [{ignores: ['theme/**']}«, ...ts.configs.recommended→»];\n"
      site/theme/index.ts: "export const theme = 1;\n"
    gives: PASS-flagged rule
  a package with a config of its own is left out:
    files:
      tsconfig.json: '{"exclude": [«→"shared"»]}'
      shared/package.json: "{}"
      shared/tsconfig.json: "{}"
      shared/store.ts: "export const store = 1;\n"
    gives: PASS-flagged ignored
  a new package omits a setting:
    files:
      tsconfig.json: '{"compilerOptions": {"noUnusedLocals": true}}'
      «→pen/package.json»: "{}"
      «→pen/tsconfig.json»: '{"compilerOptions": {"strict": true}}'
      «→pen/pen.ts»: "export const pen = 1;\n"
    gives: PASS
  mypy is given its first list of files:
    files: {mypy.ini: "[mypy]\nstrict = True\n«→files = shop»\n"}
    gives: PASS
  a rule goes as another preset arrives:
    files:
      .eslintrc.json: '{"extends": [«"airbnb"], "rules": {"eqeqeq": "error"}→"standard"]»}'
      cart.js: "add();\n"
    gives: PASS-flagged rule
---
name: the tools change
uses: a project
check: ratchet
given:
  files:
    .github/workflows/ci.yml: |
      on: pull_request
      jobs:
        main: {steps: [{run: pytest --cov=shop}, {run: flake8 .}, {run: black --check .}]}
cases:
  coverage is no longer measured, and nothing depended on it:
    edits: [[.github/workflows/ci.yml, " --cov=shop", ""]]
    gives: PASS-flagged step-narrowed
  coverage is no longer measured, and had a floor:
    files: {.coveragerc: "[report]\nfail_under = 90\n"}
    edits: [[.github/workflows/ci.yml, " --cov=shop", ""]]
    gives: FAIL step-narrowed
  coverage is measured by another tool:
    files: {.coveragerc: "[report]\nfail_under = 90\n"}
    edits: [[.github/workflows/ci.yml, pytest --cov=shop, coverage run -m pytest && coverage report]]
    gives: PASS-flagged step-narrowed
  another linter is given other paths:
    edits: [[.github/workflows/ci.yml, flake8 ., ruff check shop]]
    gives: PASS-flagged step-narrowed
  the formatter writes, and git finds the difference:
    edits: [[.github/workflows/ci.yml, black --check ., black . && git diff --exit-code]]
    gives: PASS-flagged step-removed
  the program is a variable:
    edits: [[.github/workflows/ci.yml, flake8 ., $LINTER .]]
    gives: PASS-flagged step-removed
