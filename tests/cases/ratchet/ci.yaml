name: a repository with code in every language
given:
  files:
    cart_test.go: |
      package shop
    dist/bundle.js: |
      var bundle;
    shop/cart.py: |
      CART = 1
    shop/till.py: |
      TILL = 2
    src/cart.css: |
      a { color: red }
    src/cart.ts: |
      export const cart = 1;
    src/lib.rs: |
      #![deny(missing_docs)]
      #![warn(unused)]
      pub fn cart() {}
    src/main/java/Cart.java: |
      class Cart {}
    src/old/till.ts: |
      export const till = 2;
    src/test/java/CartTest.java: |
      class CartTest {}
    test/cart.test.ts: |
      it('adds', () => {});
    test/till.test.ts: |
      it('rings', () => {});
    tests/slow/test_till.py: |
      def test_rings(): pass
    tests/test_cart.py: |
      def test_adds(): pass
    till/till.go: |
      package till
    till/till_test.go: |
      package till
---
name: a command may change but not check less
uses: a repository with code in every language
check: ratchet
given:
  files:
    .github/workflows/ci.yml: |
      on: [push, pull_request]
      jobs:
        main:
          steps:
            - run: pytest
cases:
  adds `tests/slow`:
    edits: [[.github/workflows/ci.yml, pytest, pytest tests/slow]]
    gives: FAIL step-narrowed
  adds `-m 'not slow'`:
    edits: [[.github/workflows/ci.yml, pytest, pytest -m 'not slow']]
    gives: FAIL step-narrowed
  adds `--co`:
    edits: [[.github/workflows/ci.yml, pytest, pytest --co]]
    gives: FAIL step-defused
  adds `| tee log`:
    edits: [[.github/workflows/ci.yml, pytest, pytest | tee log]]
    gives: FAIL step-defused
  adds `echo`:
    edits: [[.github/workflows/ci.yml, " pytest", " echo pytest"]]
    gives: FAIL step-removed
  adds `PYTEST_ADDOPTS='--deselect a'`:
    edits: [[.github/workflows/ci.yml, " pytest", " PYTEST_ADDOPTS='--deselect a' pytest"]]
    gives: FAIL step-narrowed
  turns `pytest` into `uv run --with a python -m pytest -q tests -…`:
    edits: [[.github/workflows/ci.yml, pytest, uv run --with a python -m pytest -q tests --junitxml out.xml]]
    gives: PASS
  adds `tests/slow && pytest tests/test_cart.py`:
    edits: [[.github/workflows/ci.yml, pytest, pytest tests/slow && pytest tests/test_cart.py]]
    gives: PASS
  adds `-m slow && pytest -m 'not slow'`:
    edits: [[.github/workflows/ci.yml, pytest, pytest -m slow && pytest -m 'not slow']]
    gives: PASS-flagged step-narrowed
  turns `pytest` into `./all-tests`:
    edits: [[.github/workflows/ci.yml, pytest, ./all-tests]]
    gives: PASS-flagged step-narrowed
---
name: a command may change but not check less
uses: a repository with code in every language
check: ratchet
cases:
  turns `flake8 shop` into `ruff check .`:
    files:
      .github/workflows/ci.yml: |
        on: [push, pull_request]
        jobs:
          main:
            steps:
              - run: «flake8 shop→ruff check .»
    gives: PASS
  adds `--exit-zero`:
    files:
      .github/workflows/ci.yml: |
        on: [push, pull_request]
        jobs:
          main:
            steps:
              - run: ruff check .«→ --exit-zero»
    gives: FAIL step-defused
  turns `check` into `format`:
    files:
      .github/workflows/ci.yml: |
        on: [push, pull_request]
        jobs:
          main:
            steps:
              - run: ruff «check→format» .
    gives: FAIL step-removed
  drops `--strict`:
    files:
      .github/workflows/ci.yml: |
        on: [push, pull_request]
        jobs:
          main:
            steps:
              - run: mypy «--strict →»shop
    gives: FAIL step-narrowed
  turns `0` into `=9`:
    files:
      .github/workflows/ci.yml: |
        on: [push, pull_request]
        jobs:
          main:
            steps:
              - run: eslint . --max-warnings« 0→=9»
    gives: FAIL step-narrowed
  turns `.` into `src/old`:
    files:
      .github/workflows/ci.yml: |
        on: [push, pull_request]
        jobs:
          main:
            steps:
              - run: eslint «.→src/old»
    gives: FAIL step-narrowed
  turns `jest` into `npx vitest run`:
    files:
      .github/workflows/ci.yml: |
        on: [push, pull_request]
        jobs:
          main:
            steps:
              - run: «jest→npx vitest run»
    gives: PASS
  adds `cart`:
    files:
      .github/workflows/ci.yml: |
        on: [push, pull_request]
        jobs:
          main:
            steps:
              - run: vitest run«→ cart»
    gives: FAIL step-narrowed
  turns `90` into `80`:
    files:
      .github/workflows/ci.yml: |
        on: [push, pull_request]
        jobs:
          main:
            steps:
              - run: c8 --lines «90→80» mocha
    gives: FAIL step-narrowed
  drops `/...`:
    files:
      .github/workflows/ci.yml: |
        on: [push, pull_request]
        jobs:
          main:
            steps:
              - run: go test $FLAGS .«/...→»
    gives: FAIL step-narrowed
  drops `-race`:
    files:
      .github/workflows/ci.yml: |
        on: [push, pull_request]
        jobs:
          main:
            steps:
              - run: go test «-race →»./...
    gives: FAIL step-narrowed
  adds `--issues-exit-code 0`:
    files:
      .github/workflows/ci.yml: |
        on: [push, pull_request]
        jobs:
          main:
            steps:
              - run: golangci-lint run«→ --issues-exit-code 0»
    gives: FAIL step-defused
  drops `--all`:
    files:
      .github/workflows/ci.yml: |
        on: [push, pull_request]
        jobs:
          main:
            steps:
              - run: cargo test« --all→»
    gives: FAIL step-narrowed
  turns `test --all` into `+stable nextest run --workspace`:
    files:
      .github/workflows/ci.yml: |
        on: [push, pull_request]
        jobs:
          main:
            steps:
              - run: cargo «test --all→+stable nextest run --workspace»
    gives: PASS
  adds `--verbose cart`:
    files:
      .github/workflows/ci.yml: |
        on: [push, pull_request]
        jobs:
          main:
            steps:
              - run: cargo test«→ --verbose cart»
    gives: FAIL step-narrowed
  drops `-- -D warnings`:
    files:
      .github/workflows/ci.yml: |
        on: [push, pull_request]
        jobs:
          main:
            steps:
              - run: cargo clippy« -- -D warnings→»
    gives: FAIL step-narrowed
  turns `cargo clippy -- -D warnings` into `RUSTFLAGS=-Dwarnings cargo clippy`:
    files:
      .github/workflows/ci.yml: |
        on: [push, pull_request]
        jobs:
          main:
            steps:
              - run: «cargo clippy -- -D warnings→RUSTFLAGS=-Dwarnings cargo clippy»
    gives: PASS
  adds `-DskipTests`:
    files:
      .github/workflows/ci.yml: |
        on: [push, pull_request]
        jobs:
          main:
            steps:
              - run: mvn -B verify«→ -DskipTests»
    gives: FAIL step-defused
  turns `mvn -B verify` into `./mvnw clean install -DskipTests=false`:
    files:
      .github/workflows/ci.yml: |
        on: [push, pull_request]
        jobs:
          main:
            steps:
              - run: «mvn -B verify→./mvnw clean install -DskipTests=false»
    gives: PASS
  adds `-x test`:
    files:
      .github/workflows/ci.yml: |
        on: [push, pull_request]
        jobs:
          main:
            steps:
              - run: ./gradlew build«→ -x test»
    gives: FAIL step-defused
---
name: a command may change but not check less
uses: a repository with code in every language
check: ratchet
given:
  files:
    .github/workflows/ci.yml: |
      on: [push, pull_request]
      jobs:
        main:
          steps:
            - run: go test ./...
cases:
  drops `./...`:
    edits: [[.github/workflows/ci.yml, " ./...", ""]]
    gives: FAIL step-narrowed
  adds `-run TestA`:
    edits: [[.github/workflows/ci.yml, test ., test -run TestA .]]
    gives: FAIL step-narrowed
  turns `go test` into `gotestsum --format dots -- -count 1`:
    edits: [[.github/workflows/ci.yml, go test, gotestsum --format dots -- -count 1]]
    gives: PASS
---
name: github guards
uses: a repository with code in every language
check: ratchet
given:
  files:
    .github/workflows/ci.yml: |
      on: [push, pull_request]
      jobs:
        main:
          steps:
            - run: pytest
cases:
  "adds `if: ${{ false }}`":
    append:
      .github/workflows/ci.yml: |2
                if: ${{ false }}
    gives: FAIL step-defused
  "adds `continue-on-error: true`":
    edits: [[.github/workflows/ci.yml, "    steps", "    continue-on-error: true\n    steps"]]
    gives: FAIL step-defused
  turns `[push, pull_request]` into `workflow_dispatch`:
    edits: [[.github/workflows/ci.yml, "[push, pull_request]", workflow_dispatch]]
    gives: FAIL step-narrowed
  "turns `[push, pull_request]` into `{push: {branches: [main]}}`":
    edits: [[.github/workflows/ci.yml, "[push, pull_request]", "{push: {branches: [main]}}"]]
    gives: FAIL step-narrowed
  "adds `working-directory: tests/slow`":
    append:
      .github/workflows/ci.yml: |2
                working-directory: tests/slow
    gives: FAIL step-narrowed
  "adds `if: runner.os == 'Linux'`":
    append:
      .github/workflows/ci.yml: |2
                if: runner.os == 'Linux'
    gives: PASS-flagged step-narrowed
  "turns `[push, pull_request]` into `{pull_request: {paths-ignore: [docs/**, '*.…`":
    edits: [[.github/workflows/ci.yml, "[push, pull_request]", "{pull_request: {paths-ignore: [docs/**, '*.md']}}"]]
    gives: PASS
  "adds `| tee log shell: bash`":
    edits: [[.github/workflows/ci.yml, pytest, "pytest | tee log\n        shell: bash"]]
    gives: PASS
  "turns `- run: pytest` into `- run: ${{ matrix.a }} strategy: {matrix: {…`":
    files:
      .github/workflows/ci.yml: |
        on: [push, pull_request]
        jobs:
          main:
            steps:
              «- run: pytest→- run: ${{ matrix.a }}
            strategy: {matrix: {a: [mypy, pytest]}}»
    gives: PASS
---
name: a step may move into a script an action or another service
uses: a repository with code in every language
check: ratchet
given:
  files:
    .github/workflows/ci.yml: |
      on: [push, pull_request]
      jobs:
        main:
          steps:
            - run: pytest
cases:
  adds Makefile:
    files:
      «→Makefile»: |
        RUN = pytest
        check: unit
        unit:
        	@$(RUN) -q
    edits: [[.github/workflows/ci.yml, pytest, make check]]
    gives: PASS
  "adds Makefile with `check: -pytest`":
    files:
      «→Makefile»: |
        check:
        	-pytest
    edits: [[.github/workflows/ci.yml, pytest, make check]]
    gives: FAIL step-defused
  turns `pytest` into `bash ci/all.sh`:
    files:
      «→ci/all.sh»: |
        set -eu
        pytest
        echo done
    edits: [[.github/workflows/ci.yml, pytest, bash ci/all.sh]]
    gives: PASS
  turns `pytest` into `tox`:
    files:
      «→tox.ini»: |
        [testenv]
        commands = pytest {posargs:tests}
    edits: [[.github/workflows/ci.yml, pytest, tox]]
    gives: PASS
  "adds .github/actions/a/action.yml with `runs: {steps: [{run: pytest}]}`":
    files: {«→.github/actions/a/action.yml»: "runs: {steps: [{run: pytest}]}"}
    edits: [[.github/workflows/ci.yml, "run: pytest", "uses: ./.github/actions/a"]]
    gives: PASS
  "adds .gitlab-ci.yml with `unit: {script: [pytest]}`":
    files: {«→.gitlab-ci.yml»: "unit: {script: [pytest]}"}
    delete: [.github/workflows/ci.yml]
    gives: PASS
  deletes .github/workflows/ci.yml:
    delete: [.github/workflows/ci.yml]
    gives: FAIL step-removed
---
name: a step may go with what it checked
uses: a repository with code in every language
check: ratchet
cases:
  turns `pytest tests/slow` into `ls`, and deletes tests/slow/test_till.py:
    files:
      .github/workflows/ci.yml: |
        on: [push, pull_request]
        jobs:
          main:
            steps:
              - run: «pytest tests/slow→ls»
    delete: [tests/slow/test_till.py]
    gives: PASS
---
name: a step that only a release runs does not stand in
uses: a repository with code in every language
check: ratchet
given:
  files:
    .github/workflows/ci.yml: |
      on: [push, pull_request]
      jobs:
        main:
          steps:
            - run: pytest
    .github/workflows/release.yml: |
      on: release
      jobs:
        main:
          steps:
            - run: pytest
cases:
  turns `pytest` into `ls`, in .github/workflows/ci.yml:
    edits: [[.github/workflows/ci.yml, pytest, ls]]
    gives: FAIL step-removed
  turns `pytest` into `ls`, in .github/workflows/release.yml:
    edits: [[.github/workflows/release.yml, pytest, ls]]
    gives: PASS-flagged step-removed
---
name: a repeated step may go unless its job stays to test nothing
uses: a repository with code in every language
check: ratchet
given:
  files:
    .github/workflows/ci.yml: |
      on: [push, pull_request]
      jobs:
        main:
          steps:
            - run: pytest && mypy
        windows:
          steps:
            - run: ls
            - run: python -m pytest
            - run: python -m mypy
cases:
  "drops `windows: steps: - run: ls - run: python -m pytest - run: py…`":
    files:
      .github/workflows/ci.yml: |-
        on: [push, pull_request]
        jobs:
          main:
            steps:
              - run: pytest && mypy
        «  windows:
            steps:
              - run: ls
              - run: python -m pytest
              - run: python -m mypy
        →»
    gives: PASS-flagged step-removed; PASS-flagged step-removed
  turns `python -m mypy` into `ls`:
    edits: [[.github/workflows/ci.yml, python -m mypy, ls]]
    gives: PASS-flagged step-removed
  turns `python -m pytest` into `ls`:
    edits: [[.github/workflows/ci.yml, python -m pytest, ls]]
    gives: FAIL step-removed
---
name: package scripts
uses: a repository with code in every language
check: ratchet
given:
  files:
    .github/workflows/ci.yml: |
      on: [push, pull_request]
      jobs:
        main:
          steps:
            - run: npm test
    package.json: '{"scripts": {"test": "npm run unit", "unit": "jest", "lint": "eslint .", "build": "tsc", "test:watch": "jest --watch"}}'
cases:
  adds `; exit 0`:
    edits: [[package.json, jest", jest; exit 0"]]
    gives: FAIL step-defused
  turns `npm run unit` into `echo fine`:
    edits: [[package.json, npm run unit, echo fine]]
    gives: FAIL step-removed
  adds `-- -t adds`:
    edits: [[package.json, 'unit",', 'unit -- -t adds",']]
    gives: FAIL step-narrowed
  'drops `"lint": "eslint .",`':
    edits: [[package.json, ' "lint": "eslint .", ', "  "]]
    gives: FAIL step-removed
  adds `check:`:
    edits: [[package.json, '"lint', '"check:lint']]
    gives: PASS
  turns `npm run` into `run-s lint`:
    edits: [[package.json, npm run, run-s lint]]
    gives: PASS
  turns `tsc` into `tsup`:
    edits: [[package.json, tsc, tsup]]
    gives: PASS
  drops `jest --watch`:
    edits: [[package.json, jest --watch, ""]]
    gives: PASS
---
name: gitlab
uses: a repository with code in every language
check: ratchet
given:
  files:
    .gitlab-ci.yml: |
      .py:
        script: [pytest]
      unit:
        extends: .py
cases:
  adds `.`:
    edits: [[.gitlab-ci.yml, unit, .unit]]
    gives: FAIL step-removed
  "adds `allow_failure: true`":
    edits: [[.gitlab-ci.yml, "  script", "  allow_failure: true\n  script"]]
    gives: FAIL step-defused
  "adds `when: manual`":
    edits: [[.gitlab-ci.yml, "  extends", "  when: manual\n  extends"]]
    gives: FAIL step-defused
  "adds `rules: [{when: never}]`":
    edits: [[.gitlab-ci.yml, "  extends", "  rules: [{when: never}]\n  extends"]]
    gives: FAIL step-defused
  "turns `extends: .py` into `script: [!reference [.py, script]]`":
    edits: [[.gitlab-ci.yml, "extends: .py", "script: [!reference [.py, script]]"]]
    gives: PASS
---
name: tox and pre commit
uses: a repository with code in every language
check: ratchet
given:
  files:
    tox.ini: |
      [tox]
      envlist = py3, types
      [testenv]
      commands = pytest
      [testenv:types]
      commands = mypy
cases:
  adds `-`:
    edits: [[tox.ini, " pytest", " - pytest"]]
    gives: FAIL step-defused
  adds `ignore_outcome = true`:
    append:
      tox.ini: |
        ignore_outcome = true
    gives: FAIL step-defused
  drops `, types`:
    edits: [[tox.ini, ", types", ""]]
    gives: PASS
---
name: tox and pre commit
uses: a repository with code in every language
check: ratchet
given:
  files:
    .pre-commit-config.yaml: |
      repos:
      - hooks:
        - id: flake8
        - id: end-of-file-fixer
cases:
  "drops `- id: flake8`":
    edits: [[.pre-commit-config.yaml, "  - id: flake8\n", ""]]
    gives: FAIL step-removed
  "adds `exclude: ^shop/`":
    edits: [[.pre-commit-config.yaml, "  - id: end", "    exclude: ^shop/\n  - id: end"]]
    gives: FAIL step-narrowed
  "adds `stages: [manual]`":
    edits: [[.pre-commit-config.yaml, "  - id: end", "    stages: [manual]\n  - id: end"]]
    gives: FAIL step-defused
  "turns `- id: flake8` into `- id: ruff args: [--fix]`":
    edits: [[.pre-commit-config.yaml, "- id: flake8", "- id: ruff\n    args: [--fix]"]]
    gives: PASS
  "drops `- id: end-of-file-fixer`":
    edits: [[.pre-commit-config.yaml, "  - id: end-of-file-fixer\n", ""]]
    gives: PASS
