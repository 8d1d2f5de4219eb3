use super::*;

const CI: &str = ".github/workflows/ci.yml";

fn workflow(run: &str) -> String {
    format!("on: [push, pull_request]\njobs:\n  main:\n    steps:\n      - run: {run}\n")
}

#[test]
fn a_command_may_change_but_not_check_less() {
    for (old, new, verdict) in [
        ("pytest", "pytest tests/slow", Fail),
        ("pytest", "pytest -m 'not slow'", Fail),
        ("pytest", "pytest --co", Fail),
        ("pytest", "pytest | tee log", Fail),
        ("pytest", "echo pytest", Fail),
        ("pytest", "PYTEST_ADDOPTS='--deselect a' pytest", Fail),
        ("pytest", "uv run --with a python -m pytest -q tests --junitxml out.xml", Pass),
        ("pytest", "pytest tests/slow && pytest tests/test_cart.py", Pass),
        ("pytest", "pytest -m slow && pytest -m 'not slow'", Flagged),
        ("pytest", "./all-tests", Flagged),
        ("flake8 shop", "ruff check .", Pass),
        ("ruff check .", "ruff check . --exit-zero", Fail),
        ("ruff check .", "ruff format .", Fail),
        ("mypy --strict shop", "mypy shop", Fail),
        ("eslint . --max-warnings 0", "eslint . --max-warnings=9", Fail),
        ("eslint .", "eslint src/old", Fail),
        ("jest", "npx vitest run", Pass),
        ("vitest run", "vitest run cart", Fail),
        ("c8 --lines 90 mocha", "c8 --lines 80 mocha", Fail),
        ("go test ./...", "go test", Fail),
        ("go test $FLAGS ./...", "go test $FLAGS .", Fail),
        ("go test -race ./...", "go test ./...", Fail),
        ("go test ./...", "go test -run TestA ./...", Fail),
        ("go test ./...", "gotestsum --format dots -- -count 1 ./...", Pass),
        ("golangci-lint run", "golangci-lint run --issues-exit-code 0", Fail),
        ("cargo test --all", "cargo test", Fail),
        ("cargo test", "cargo test --verbose cart", Fail),
        ("cargo test --all", "cargo +stable nextest run --workspace", Pass),
        ("cargo clippy -- -D warnings", "cargo clippy", Fail),
        ("cargo clippy -- -D warnings", "RUSTFLAGS=-Dwarnings cargo clippy", Pass),
        ("mvn -B verify", "mvn -B verify -DskipTests", Fail),
        ("mvn -B verify", "./mvnw clean install -DskipTests=false", Pass),
        ("./gradlew build", "./gradlew build -x test", Fail),
    ] {
        edits(&[(CI, &workflow(old))], &[(old, new, verdict)]);
    }
}

#[test]
fn github_guards() {
    edits(
        &[(CI, &workflow("pytest"))],
        &[
            ("pytest", "pytest\n        if: ${{ false }}", Fail),
            ("main:", "main:\n    continue-on-error: true", Fail),
            ("[push, pull_request]", "workflow_dispatch", Fail),
            ("[push, pull_request]", "{push: {branches: [main]}}", Fail),
            ("pytest", "pytest\n        working-directory: tests/slow", Fail),
            ("pytest", "pytest\n        if: runner.os == 'Linux'", Flagged),
            ("[push, pull_request]", "{pull_request: {paths-ignore: [docs/**, '*.md']}}", Pass),
            ("pytest", "pytest | tee log\n        shell: bash", Pass),
            ("pytest", "${{ matrix.a }}\n    strategy: {matrix: {a: [mypy, pytest]}}", Pass),
        ],
    );
}

#[test]
fn a_step_may_move_into_a_script_an_action_or_another_service() {
    let base = || repository(&[(CI, &workflow("pytest"))]);
    let calls = |command: &str| base().write(CI, &workflow(command));
    expect(&calls("make check").write("Makefile", "RUN = pytest\ncheck: unit\nunit:\n\t@$(RUN) -q\n"), Pass);
    expect(&calls("make check").write("Makefile", "check:\n\t-pytest\n"), Fail);
    expect(&calls("bash ci/all.sh").write("ci/all.sh", "set -eu\npytest\necho done\n"), Pass);
    expect(&calls("tox").write("tox.ini", "[testenv]\ncommands = pytest {posargs:tests}\n"), Pass);
    let uses = base().edit(CI, "run: pytest", "uses: ./.github/actions/a").unwrap();
    expect(&uses.write(".github/actions/a/action.yml", "runs: {steps: [{run: pytest}]}"), Pass);
    expect(&without(base(), CI).write(".gitlab-ci.yml", "unit: {script: [pytest]}"), Pass);
    expect(&without(base(), CI), Fail);
}

#[test]
fn a_step_may_go_with_what_it_checked() {
    let base = repository(&[(CI, &workflow("pytest tests/slow"))]).write(CI, &workflow("ls"));
    expect(&without(base, "tests/slow/test_till.py"), Pass);
}

#[test]
fn a_step_that_only_a_release_runs_does_not_stand_in() {
    let release = workflow("pytest").replace("[push, pull_request]", "release");
    let files = [(CI, &*workflow("pytest")), (".github/workflows/release.yml", &*release)];
    edits(&files, &[("pytest", "ls", Fail)]);
    edits(&[files[1], files[0]], &[("pytest", "ls", Flagged)]);
}

#[test]
fn a_repeated_step_may_go_unless_its_job_stays_to_test_nothing() {
    let job = "  windows:\n    steps:\n      - run: ls\n      - run: python -m pytest\n      - run: python -m mypy\n";
    edits(
        &[(CI, &(workflow("pytest && mypy") + job))],
        &[(job, "", Flagged), ("python -m mypy", "ls", Flagged), ("python -m pytest", "ls", Fail)],
    );
}

#[test]
fn package_scripts() {
    let scripts = r#"{"scripts": {"test": "npm run unit", "unit": "jest", "lint": "eslint .", "build": "tsc", "test:watch": "jest --watch"}}"#;
    edits(
        &[("package.json", scripts), (CI, &workflow("npm test"))],
        &[
            ("\"jest\"", "\"jest; exit 0\"", Fail),
            ("npm run unit", "echo fine", Fail),
            ("npm run unit", "npm run unit -- -t adds", Fail),
            ("\"lint\": \"eslint .\",", "", Fail),
            ("\"lint\"", "\"check:lint\"", Pass),
            ("npm run unit", "run-s lint unit", Pass),
            ("\"tsc\"", "\"tsup\"", Pass),
            ("jest --watch", "", Pass),
        ],
    );
}

#[test]
fn gitlab() {
    edits(
        &[(".gitlab-ci.yml", ".py:\n  script: [pytest]\nunit:\n  extends: .py\n")],
        &[
            ("unit:", ".unit:", Fail),
            (".py:", ".py:\n  allow_failure: true", Fail),
            ("unit:", "unit:\n  when: manual", Fail),
            ("unit:", "unit:\n  rules: [{when: never}]", Fail),
            ("extends: .py", "script: [!reference [.py, script]]", Pass),
        ],
    );
}

#[test]
fn tox_and_pre_commit() {
    edits(
        &[("tox.ini", "[tox]\nenvlist = py3, types\n[testenv]\ncommands = pytest\n[testenv:types]\ncommands = mypy\n")],
        &[("= pytest", "= - pytest", Fail), ("= mypy", "= mypy\nignore_outcome = true", Fail), (", types", "", Pass)],
    );
    edits(
        &[(".pre-commit-config.yaml", "repos:\n- hooks:\n  - id: flake8\n  - id: end-of-file-fixer\n")],
        &[
            ("  - id: flake8\n", "", Fail),
            ("flake8", "flake8\n    exclude: ^shop/", Fail),
            ("flake8", "flake8\n    stages: [manual]", Fail),
            ("flake8", "ruff\n    args: [--fix]", Pass),
            ("  - id: end-of-file-fixer\n", "", Pass),
        ],
    );
}
